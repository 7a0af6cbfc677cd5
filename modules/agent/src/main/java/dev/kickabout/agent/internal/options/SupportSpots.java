package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.OpenShot;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.internal.analysis.TeamShape;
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
final class SupportSpots {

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

  SupportSpots(Extensions extensions) {
    this.extensions = extensions;
  }

  /** None for a player who has no business near the ball. */
  Optional<Option> best(GameAnalysis analysis) {
    SearchParameters parameters = analysis.parameters(SearchParameters.class);
    FieldPoint place = analysis.isContested() ? analysis.place() : besideTheBall(analysis);
    double reach = 0.75 * OpenShot.longestKick(analysis.situation());
    if (analysis.isContested()
        && (analysis.duty().defending()
            || analysis.line() == TeamShape.Line.DEFENCE
            || place.distanceTo(analysis.focus())
                > reach + analysis.metres(parameters.spaceRadiusPercent()))) {
      return Optional.empty();
    }
    if (analysis.situation().time() - chosenAt >= parameters.spaceReviewSeconds()) {
      review(analysis, place);
      chosenAt = analysis.situation().time();
    }
    FieldPoint spot = spot(analysis, place, offset);
    return chosen.map(option -> move(analysis, option.kind(), spot).worth(option.value()));
  }

  /**
   * A short pass away, to one side of the ball's way to the goal; with no goal, at its own corner.
   */
  private static FieldPoint besideTheBall(GameAnalysis analysis) {
    FieldPoint ball = analysis.focus();
    double away = SHORT_PASS * OpenShot.longestKick(analysis.situation());
    FieldPoint corner = analysis.situation().belief().start().position();
    return analysis
        .board()
        .area()
        .target()
        .map(Mouth::middle)
        .map(
            goal ->
                ball.plus(
                    Vector.polar(
                        away,
                        ball.directionTo(goal)
                            + Math.copySign(
                                ASIDE, new Segment(ball, goal).leftOf(analysis.here())))))
        .orElse(ball.toward(corner, Scalars.clamp(ball.distanceTo(corner), away, 1.7 * away)));
  }

  private static FieldPoint spot(GameAnalysis analysis, FieldPoint place, Vector offset) {
    FieldPoint inside =
        analysis
            .board()
            .area()
            .confine(place.plus(offset), 3 * analysis.board().metresPerPercent());
    return analysis.isContested() ? analysis.shape().onside(inside) : inside;
  }

  private static Option move(GameAnalysis analysis, String kind, FieldPoint spot) {
    return new Option(
        kind,
        new Action.Move(spot, spot.directionTo(analysis.focus()), 1),
        analysis.here(),
        analysis.board().runModel().seconds(analysis.here().distanceTo(spot)),
        List.of(Outcome.of(Outcome.Result.LOOSE, 1, spot)),
        0);
  }

  private void review(GameAnalysis analysis, FieldPoint place) {
    double radius =
        analysis.metres(analysis.parameters(SearchParameters.class).spaceRadiusPercent());
    Map<Vector, String> tried =
        new LinkedHashMap<>(Map.of(offset, chosen.map(Option::kind).orElse("move")));
    for (int step = 0; step <= 2 * DIRECTIONS; step++) {
      tried.putIfAbsent(
          step == 0
              ? Vector.ZERO
              : Vector.polar(step % 2 == 0 ? radius : radius / 2, Math.PI * step / DIRECTIONS),
          "move");
    }
    extensions.options(analysis, analysis.focus()).stream()
        .filter(option -> option.aim() == Option.Aim.MOVE)
        .forEach(option -> tried.put(place.to(option.to()), option.kind()));
    OpponentModel opponents = OpponentModel.of(analysis);
    Passing passing = new Passing(analysis, KickTolerance.of(analysis, false));
    Evaluation evaluation = Evaluation.of(analysis, new TimeCost(analysis), opponents);
    Vector before = offset;
    chosen = Optional.empty();
    tried.forEach(
        (step, kind) -> {
          FieldPoint spot = spot(analysis, place, step);
          Option move = move(analysis, kind, spot);
          if (analysis.situation().rules().on(move).permitted()) {
            double blocked = evaluation.lost(analysis.focus().blend(spot, 0.5));
            double pass =
                passing.toWaiting(analysis.focus(), spot, opponents).stream()
                    .filter(option -> mayReceive(analysis, option))
                    .mapToDouble(evaluation::ofForeseen)
                    .max()
                    .orElse(blocked);
            double cost =
                STRAYING * step.length()
                    + RUNNING * analysis.here().distanceTo(spot)
                    + CROWDING * crowding(analysis, spot, radius)
                    - ROOM * Math.min(radius, opponents.room(spot));
            double value =
                Math.max(pass, blocked)
                    + PROMISE * evaluation.ours(spot)
                    - cost / (radius + analysis.board().metresPerPercent());
            Option valued =
                extensions.revalued(
                    analysis, move.worth(value + (step.equals(before) ? RUNNING / 2 : 0)));
            if (chosen.filter(best -> best.value() >= valued.value()).isEmpty()) {
              chosen = Optional.of(valued);
              offset = step;
            }
          }
        });
  }

  private static boolean mayReceive(GameAnalysis analysis, Option pass) {
    return analysis.situation().rules().mayReceive(pass.from(), pass.to());
  }

  /** By how many metres the spot is too near to the ball or a teammate. */
  private static double crowding(GameAnalysis analysis, FieldPoint spot, double radius) {
    double nearest = spot.distanceTo(analysis.focus());
    for (PlayerState mate : analysis.board().mates()) {
      nearest = Math.min(nearest, mate.at().distanceTo(spot));
    }
    return Math.max(0, radius - nearest);
  }
}
