package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Lines;
import dev.kickabout.agent.internal.team.board.Opening;
import dev.kickabout.agent.internal.team.board.Piece;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the spot near the player's place to which a pass would be worth most. */
final class Spaces {
  private static final Parameter RADIUS = new Parameter("space.radius", 14, 0, 50);
  private static final Parameter REVIEW = new Parameter("space.review-seconds", 2, 0, 30);

  static final List<Parameter> PARAMETERS = List.of(RADIUS, REVIEW);

  private static final int DIRECTIONS = 8;

  /**
   * In goals: for a whole radius of room, of way from the place, of way to run, and of crowding.
   */
  private static final double ROOM = 0.03;

  private static final double STRAYING = 0.008;
  private static final double RUNNING = 0.006;
  private static final double CROWDING = 0.06;

  /** The share of a spot's worth that counts even while no pass can get there. */
  private static final double PROMISE = 0.3;

  /**
   * With no formation: how far from the ball, as a share of the hardest kick, and how far aside.
   */
  private static final double SHORT_PASS = 0.4;

  private static final double ASIDE = Math.toRadians(75);

  private final Extensions extensions;
  private Vector offset = Vector.ZERO;
  private Optional<Option> chosen = Optional.empty();
  private double chosenAt = Double.NEGATIVE_INFINITY;

  Spaces(Extensions extensions) {
    this.extensions = extensions;
  }

  /** None for a player who has no business near the ball. */
  Optional<Option> best(Play play) {
    FieldPoint place = play.isContested() ? play.place() : besideTheBall(play);
    double reach = 0.75 * Opening.longestKick(play.situation());
    if (play.isContested()
        && (play.duty().defending()
            || play.line() == Lines.Line.DEFENCE
            || place.distanceTo(play.focus()) > reach + play.metres(RADIUS))) {
      return Optional.empty();
    }
    if (play.situation().time() - chosenAt >= play.value(REVIEW)) {
      review(play, place);
      chosenAt = play.situation().time();
    }
    FieldPoint spot = spot(play, place, offset);
    return chosen.map(option -> move(play, option.kind(), spot).worth(option.value()));
  }

  /**
   * A short pass away, to one side of the ball's way to the goal; with no goal, at its own corner.
   */
  private static FieldPoint besideTheBall(Play play) {
    FieldPoint ball = play.focus();
    double away = SHORT_PASS * Opening.longestKick(play.situation());
    FieldPoint corner = play.situation().belief().start().position();
    return play.board()
        .field()
        .target()
        .map(Mouth::middle)
        .map(
            goal ->
                ball.plus(
                    Vector.polar(
                        away,
                        ball.directionTo(goal)
                            + Math.copySign(ASIDE, new Segment(ball, goal).leftOf(play.here())))))
        .orElse(ball.toward(corner, Scalars.clamp(ball.distanceTo(corner), away, 1.7 * away)));
  }

  private static FieldPoint spot(Play play, FieldPoint place, Vector offset) {
    FieldPoint inside = play.board().field().confine(place.plus(offset), 3 * play.board().unit());
    return play.isContested() ? play.lines().onside(inside) : inside;
  }

  private static Option move(Play play, String kind, FieldPoint spot) {
    return new Option(
        kind,
        new Action.Move(spot, spot.directionTo(play.focus()), 1),
        play.here(),
        play.board().pace().seconds(play.here().distanceTo(spot)),
        List.of(Outcome.of(Outcome.Result.LOOSE, 1, spot)),
        0);
  }

  private void review(Play play, FieldPoint place) {
    double radius = play.metres(RADIUS);
    Map<Vector, String> tried =
        new LinkedHashMap<>(Map.of(offset, chosen.map(Option::kind).orElse("move")));
    for (int step = 0; step <= 2 * DIRECTIONS; step++) {
      tried.putIfAbsent(
          step == 0
              ? Vector.ZERO
              : Vector.polar(step % 2 == 0 ? radius : radius / 2, Math.PI * step / DIRECTIONS),
          "move");
    }
    extensions.options(play, play.focus()).stream()
        .filter(option -> option.aim() == Option.Aim.MOVE)
        .forEach(option -> tried.put(place.to(option.to()), option.kind()));
    Opposition opposition = Opposition.of(play);
    Passing passing = new Passing(play, Aiming.of(play, false));
    Evaluation evaluation =
        new Appraisal(play, new Timing(play), opposition, extensions).evaluation();
    Vector before = offset;
    chosen = Optional.empty();
    tried.forEach(
        (step, kind) -> {
          FieldPoint spot = spot(play, place, step);
          Option move = move(play, kind, spot);
          if (play.situation().rules().on(move).permitted()) {
            double blocked = evaluation.lost(play.focus().blend(spot, 0.5));
            double pass =
                passing.toWaiting(play.focus(), spot, opposition).stream()
                    .filter(option -> mayReceive(play, option))
                    .mapToDouble(evaluation::ofForeseen)
                    .max()
                    .orElse(blocked);
            double cost =
                STRAYING * step.length()
                    + RUNNING * play.here().distanceTo(spot)
                    + CROWDING * crowding(play, spot, radius)
                    - ROOM * Math.min(radius, opposition.room(spot));
            double value =
                Math.max(pass, blocked)
                    + PROMISE * evaluation.ours(spot)
                    - cost / (radius + play.board().unit());
            Option valued =
                extensions.revalued(
                    play, move.worth(value + (step.equals(before) ? RUNNING / 2 : 0)));
            if (chosen.filter(best -> best.value() >= valued.value()).isEmpty()) {
              chosen = Optional.of(valued);
              offset = step;
            }
          }
        });
  }

  private static boolean mayReceive(Play play, Option pass) {
    return play.situation().rules().mayReceive(pass.from(), pass.to());
  }

  /** By how many metres the spot is too near to the ball or a teammate. */
  private static double crowding(Play play, FieldPoint spot, double radius) {
    double nearest = spot.distanceTo(play.focus());
    for (Piece mate : play.board().mates()) {
      nearest = Math.min(nearest, mate.at().distanceTo(spot));
    }
    return Math.max(0, radius - nearest);
  }
}
