package dev.kickabout.match;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.setplay.Routine;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges on the truth whether our set plays go as they were drawn. */
public final class SetPlayJudge implements Spectator {
  /** How far a player or a pass may be from its spot, as a share of the pitch's length. */
  private static final double SLACK_SHARE = 0.04;

  private final List<Attempt> attempts = new ArrayList<>();
  private @Nullable Playbook playbook;
  private Optional<Briefing> briefing = Optional.empty();
  private Optional<Routine> running = Optional.empty();
  private Optional<FieldPoint> ball = Optional.empty();
  private double slackMetres;
  private int received;
  private boolean taken;

  /**
   * One of our restarts that had a set play.
   *
   * @param departure the first way in which play left the drawing; empty if it never did
   */
  public record Attempt(String name, double time, String departure) {}

  @Override
  public void begin(Match match, Optional<Pitch> pitch) {
    playbook = match.home();
    slackMetres = SLACK_SHARE * pitch.map(known -> known.layout().length()).orElse(0.0);
  }

  @Override
  public Player seat(Seat seat, long seed, Player player) {
    briefing = briefing.or(() -> Optional.of(seat.briefing()));
    return player;
  }

  @Override
  public void cycle(Truth truth, Decision first) {
    for (Event event : truth.events()) {
      switch (event.type()) {
        case RESTART -> begin(event, truth);
        case KICK, CATCH -> running.ifPresent(routine -> touch(routine, event, truth));
        case GOAL -> running.ifPresent(routine -> end("a goal came before the last pass"));
        default -> {}
      }
    }
    ball = truth.ball().map(Truth.TrueBall::position);
  }

  public List<Attempt> attempts() {
    return List.copyOf(attempts);
  }

  private void begin(Event restart, Truth truth) {
    running =
        truth
            .ball()
            .filter(any -> restart.team() == Team.OURS)
            .flatMap(
                placed ->
                    Objects.requireNonNull(playbook)
                        .routine(briefing.orElseThrow(), truth.game(), placed.position()));
    running.ifPresent(
        routine ->
            attempts.add(new Attempt(routine.play().name(), truth.time(), "play stopped first")));
    received = 0;
    taken = false;
  }

  private void touch(Routine routine, Event touch, Truth truth) {
    int holder = received == 0 ? routine.taker() : routine.legs().get(received - 1).receiver();
    if (touch.team() != Team.OURS) {
      end("their " + touch.number() + " got to the ball");
    } else if (!taken) {
      taken = true;
      Optional<String> fault =
          touch.number() == holder
              ? misplaced(routine, truth)
              : Optional.of("our " + touch.number() + " took it");
      fault.or(() -> Optional.of("").filter(done -> routine.legs().isEmpty())).ifPresent(this::end);
    } else if (touch.number() != holder) {
      Routine.Leg leg = routine.legs().get(received++);
      if (touch.number() != leg.receiver()) {
        end("pass " + received + " went to " + touch.number() + ", not " + leg.receiver());
      } else if (ball.filter(at -> at.distanceTo(leg.way().to()) > slackMetres).isPresent()) {
        end("pass " + received + " was met away from its spot");
      } else if (received == routine.legs().size()) {
        end("");
      }
    }
  }

  /** At the kick, a player may be on its spot, or on a run that has begun by then. */
  private Optional<String> misplaced(Routine routine, Truth truth) {
    return truth.players().stream()
        .filter(player -> player.team() == Team.OURS && player.number() != routine.taker())
        .filter(
            player ->
                Optional.ofNullable(routine.parts().get(player.number()))
                    .filter(
                        part ->
                            new Segment(part.at(), part.spotAfter(0))
                                    .distanceTo(player.pose().position())
                                > slackMetres)
                    .isPresent())
        .findFirst()
        .map(player -> "our " + player.number() + " was not in its place");
  }

  private void end(String departure) {
    Attempt begun = attempts.get(attempts.size() - 1);
    attempts.set(attempts.size() - 1, new Attempt(begun.name(), begun.time(), departure));
    running = Optional.empty();
  }
}
