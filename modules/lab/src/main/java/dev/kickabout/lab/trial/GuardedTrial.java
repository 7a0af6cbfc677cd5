package dev.kickabout.lab.trial;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Team;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Outcome;
import dev.kickabout.match.SetPlayJudge;
import dev.kickabout.match.Spectator;
import dev.kickabout.match.review.MatchPage;
import dev.kickabout.simulator.Scene;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One trial on a thread of its own, so that a behaviour that throws or hangs fails only its match.
 */
public final class GuardedTrial implements Spectator {
  /** No cycle of any team takes this long unless something hangs. */
  public static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Trial trial;
  private final JobInputs inputs;
  private final Optional<Path> page;
  private volatile double reached = -1;
  private int ownGoals;

  private GuardedTrial(Trial trial, JobInputs inputs, Optional<Path> page) {
    this.page = page;
    this.trial = trial;
    this.inputs = inputs;
  }

  public static TrialResult play(Trial trial, JobInputs inputs, Duration patience)
      throws InterruptedException {
    return play(trial, inputs, Optional.empty(), patience);
  }

  /** The same, leaving a page of the run if it is given a place. */
  static TrialResult play(Trial trial, JobInputs inputs, Optional<Path> page, Duration patience)
      throws InterruptedException {
    return new GuardedTrial(trial, inputs, page).watch(patience);
  }

  @Override
  public void cycle(Truth truth, Decision first) {
    reached = truth.time();
    for (Event event : truth.events()) {
      ownGoals +=
          event.type() == Event.Type.GOAL
                  && event.team() == Team.THEIRS
                  && event.detail().equals("own goal")
              ? 1
              : 0;
    }
  }

  private TrialResult watch(Duration patience) throws InterruptedException {
    FutureTask<TrialResult> match = new FutureTask<>(this::playThrough);
    Thread thread = new Thread(match, "match " + trial.id());
    thread.setDaemon(true);
    thread.start();
    double before;
    do {
      before = reached;
      try {
        return match.get(patience.toMillis(), TimeUnit.MILLISECONDS);
      } catch (ExecutionException failure) {
        return TrialResult.failed(trial, String.valueOf(failure.getCause()));
      } catch (TimeoutException expected) {
        // A match may take long; only one that stands still has hung.
      }
    } while (reached > before);
    String where =
        Stream.of(thread.getStackTrace())
            .filter(frame -> frame.getModuleName() == null)
            .findFirst()
            .map(frame -> " in " + frame.getClassName())
            .orElse("");
    abandon(thread);
    return TrialResult.failed(trial, "hung" + where);
  }

  /** A match shares nothing that changes, so stopping its thread can leave nothing broken. */
  @SuppressWarnings({"deprecation", "removal"})
  private static void abandon(Thread thread) {
    try {
      thread.stop();
    } catch (UnsupportedOperationException fromJava20) {
      thread.interrupt();
    }
  }

  private TrialResult playThrough() {
    Scene scene = inputs.scene(trial.scene()).withNoise(trial.noise());
    Playbook home = inputs.playbook(trial.home());
    Playbook away = trial.away().equals(trial.home()) ? home : inputs.playbook(trial.away());
    SetPlayJudge setPlays = new SetPlayJudge();
    Outcome outcome =
        playOut(
            new Match(
                scene,
                home,
                away,
                trial.seed(),
                trial.seconds() > 0 ? OptionalDouble.of(trial.seconds()) : OptionalDouble.empty()),
            setPlays);
    List<Integer> ranks =
        outcome.levels().stream().map(change -> home.levels().indexOf(change.level())).toList();
    int falls =
        (int)
            IntStream.range(1, ranks.size())
                .filter(index -> ranks.get(index) < ranks.get(index - 1))
                .count();
    return new TrialResult(
            trial.id(),
            outcome.ours(),
            outcome.theirs(),
            outcome.level(),
            falls,
            ownGoals,
            outcome.achieved(),
            outcome.seconds(),
            String.join("; ", outcome.faults()))
        .judged(outcome.rules(), outcome.theirRules())
        .withSetPlays(setPlays.attempts());
  }

  private Outcome playOut(Match match, SetPlayJudge setPlays) {
    if (page.isEmpty()) {
      return match.play(this, setPlays);
    }
    try (MatchPage replay = new MatchPage(page.get())) {
      Outcome outcome = match.play(this, setPlays, replay);
      replay.write();
      return outcome;
    }
  }
}
