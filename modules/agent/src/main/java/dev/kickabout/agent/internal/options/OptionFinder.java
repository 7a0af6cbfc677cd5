package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.GameAnalyser;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.SetPlayProgress;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.agent.internal.speech.TeamListener;
import dev.kickabout.agent.observer.Attempt;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Sketch;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One player's options, each worked out at most once a cycle, on the street and in the stadium
 * alike.
 */
public final class OptionFinder implements Alternatives {

  private final Extensions extensions;
  private final CycleCache<Optional<GameAnalysis>> analysis;
  private Optional<GameAnalysis> latest = Optional.empty();
  private final CycleCache<BestOptions> choice;
  private final CycleCache<Optional<Option>> tackle;
  private final CycleCache<Optional<Option>> move;

  public OptionFinder(TeamListener listener, SetPlayProgress setPlays, Extensions extensions) {
    this.extensions = extensions;
    OptionChooser chooser = new OptionChooser(extensions);
    SupportSpots supportSpots = new SupportSpots(extensions);
    analysis = new CycleCache<>(new GameAnalyser(listener, setPlays)::read);
    choice = new CycleCache<>(situation -> chooser.choose(analysis(situation).orElseThrow()));
    tackle =
        new CycleCache<>(
            situation -> contested(situation).flatMap(now -> Tackles.best(now, extensions)));
    move = new CycleCache<>(situation -> analysis(situation).flatMap(supportSpots::best));
  }

  /** Absent while the player knows of no ball. */
  public Optional<GameAnalysis> analysis(Situation situation) {
    Optional<GameAnalysis> analysed = analysis.of(situation);
    if (latest.filter(analysis -> analysis.situation() == situation).isEmpty()) {
      latest = analysed.map(analysis -> analysis.in(situation));
    }
    return latest;
  }

  public Optional<GameAnalysis> contested(Situation situation) {
    return analysis(situation).filter(GameAnalysis::isContested);
  }

  public BestOptions choice(GameAnalysis now) {
    return choice.of(now.situation());
  }

  /** The choice of a player who is about to play the ball, and none for any other. */
  public Optional<BestOptions> choiceAtBall(Situation situation) {
    return analysis(situation).filter(now -> now.duty().atBall()).map(this::choice);
  }

  /** A chooser of its own, for play toward another mouth than the goal. */
  public OptionChooser newChooser() {
    return new OptionChooser(extensions);
  }

  public OptionsOnRequest onRequest(GameAnalysis now) {
    return new OptionsOnRequest(now, extensions);
  }

  /** Takes a learner's choice for this cycle's search, so that the team is told of its pass. */
  public void impose(Situation situation, Optional<Option> chosen) {
    choice.set(
        situation,
        new BestOptions(
            chosen.map(option -> Map.of(option.aim(), option)).orElse(Map.of()),
            false,
            () -> chosen.stream().toList()));
  }

  public Optional<Option> tackle(Situation situation) {
    return tackle.of(situation);
  }

  public Optional<Option> move(Situation situation) {
    return move.of(situation);
  }

  /** The best permitted option for each aim, the best of all first. */
  public List<Option> all(Situation situation) {
    Optional<BestOptions> atBall = choiceAtBall(situation);
    return Stream.concat(
            atBall
                .map(best -> best.options().values().stream())
                .orElseGet(() -> move(situation).stream()),
            tackle(situation).stream())
        .sorted(Comparator.comparingDouble(option -> -option.value()))
        .toList();
  }

  /** Tells what was passed over, if this cycle has searched. */
  public void explain(Situation situation, Action taken, Sketch sketch) {
    choice
        .ifKnown(situation)
        .ifPresent(best -> sketch.explain(OptionExplanation.of(best, situation, taken)));
  }

  /** The option behind an action, if the ball is within reach and a network has valued it. */
  public Optional<Attempt> attempt(Situation situation, Action taken) {
    return choice.ifKnown(situation).stream()
        .flatMap(best -> best.options().values().stream())
        .filter(option -> option.action().equals(taken))
        .findFirst()
        .flatMap(
            option ->
                contested(situation)
                    .filter(now -> now.intercepts().own().seconds() == 0)
                    .flatMap(now -> LearnedValuation.of(now, extensions, new TimeCost(now)))
                    .map(
                        valuation ->
                            new Attempt(
                                situation.game().clock(),
                                situation.briefing().number(),
                                option.chance(),
                                valuation.inputs(option))));
  }

  /** The plain shot of a player who is told to shoot, however poor its chance. */
  public static Optional<Option> anyShot(GameAnalysis now) {
    return now.board().area().target().map(goal -> Shots.straight(now, goal));
  }

  @Override
  public Optional<Option> best(Situation situation) {
    return analysis(situation).flatMap(now -> choice(now).best());
  }

  @Override
  public Option foresee(Situation situation, Action action) {
    GameAnalysis now = analysis(situation).orElseThrow();
    return choiceAtBall(situation).stream()
        .flatMap(best -> best.options().values().stream())
        .filter(option -> option.action().equals(action))
        .findFirst()
        .orElseGet(() -> ActionPrediction.of(now, action));
  }
}
