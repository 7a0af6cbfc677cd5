package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.OpenShot;
import dev.kickabout.agent.internal.analysis.PlayingArea;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import java.util.List;

/**
 * What an option is worth where nobody contests a pitch. Then the goal is sure in the end, and an
 * option is judged by the metres of walking that it takes and leaves.
 */
final class OpenEvaluation implements Evaluation {
  /** The value of no walking at all, and the hardest kicks of walking that cost one goal. */
  private static final double AT_HAND = 0.3;

  private static final double KICKS_A_GOAL = 10;

  /**
   * As shares of the hardest kick: lining up for one more, losing the ball, a step the wrong way.
   */
  private static final double KICK_COST = 0.4;

  private static final double LOSS_COST = 1.5;
  private static final double SETBACK_COST = 2;
  private static final double FLANK = 0.12;
  private static final double RISKED_SIGMAS = 3;

  private final Situation situation;
  private final TacticsBoard board;
  private final PlayingArea area;
  private final double unit;
  private final double sigma;

  OpenEvaluation(GameAnalysis analysis) {
    situation = analysis.situation();
    board = analysis.board();
    area = board.area();
    unit = OpenShot.longestKick(situation);
    sigma = OpenShot.sigma(situation);
  }

  @Override
  public double value(Option option, Ruling ruling) {
    if (option.aim() == Option.Aim.SHOT) {
      return 1;
    }
    FieldPoint ball = option.from();
    Vector kick = ball.to(option.to()).limitedTo(unit);
    double lineUp =
        board.body().secondsToKick(board.self().mover(), ball, kick.direction())
            * board.build().topSpeed();
    double onward =
        (2 * remaining(ball.plus(kick))
                + remaining(ball.plus(kick.rotated(1.4 * sigma).times(1.1)))
                + remaining(ball.plus(kick.rotated(-1.4 * sigma).times(0.9))))
            / 4;
    double detours =
        hazards(ball, kick)
            + (option.aim() == Option.Aim.CARRY ? 0 : KICK_COST)
            + LOSS_COST * (1 - option.chance())
            + SETBACK_COST * ruling.setback();
    return worth(kick.length() + lineUp + onward + unit * detours);
  }

  @Override
  public double ofForeseen(Option pass) {
    return pass.chance() * ours(pass.to()) + (1 - pass.chance()) * lost(pass.to());
  }

  @Override
  public double ours(FieldPoint spot) {
    return worth(remaining(spot));
  }

  @Override
  public double lost(FieldPoint spot) {
    return worth(remaining(spot) + (1 + KICK_COST + LOSS_COST) * unit);
  }

  @Override
  public double onward(FieldPoint spot) {
    return spot.directionTo(area.target().map(mouth -> staging(mouth, spot)).orElse(home()));
  }

  private double worth(double metres) {
    return AT_HAND - metres / (KICKS_A_GOAL * unit);
  }

  private double hazards(FieldPoint ball, Vector kick) {
    double hazards = 0;
    for (Mouth avoided : area.avoided()) {
      for (double off = -RISKED_SIGMAS; off <= RISKED_SIGMAS; off++) {
        Vector stray = kick.rotated(off * sigma).withLength(1.4 * kick.length() + 0.1 * unit);
        hazards +=
            avoided.line().crossing(new Segment(ball, ball.plus(stray))).isPresent()
                ? 10 / (1 + off * off)
                : 0;
      }
    }
    double radius = board.build().radius();
    Segment path = new Segment(ball, ball.plus(kick));
    FieldPoint stance = board.body().stance(ball, kick.direction()).position();
    for (FieldPoint thing : area.obstacles()) {
      hazards += path.distanceTo(thing) < radius ? KICK_COST : 0;
      hazards += stance.distanceTo(thing) < 1.5 * radius ? 2 * KICK_COST : 0;
      hazards += path.to().distanceTo(thing) < 3 * radius ? KICK_COST / 2 : 0;
    }
    return hazards;
  }

  /** A guess at the walking still to do with the ball at a spot. */
  private double remaining(FieldPoint spot) {
    if (area.target().isEmpty()) {
      return spot.distanceTo(home()) / 3 - Math.min(situation.room(spot), 0.7 * unit);
    }
    Mouth mouth = area.target().get();
    double difficulty = OpenShot.difficulty(situation, mouth, spot);
    if (difficulty < 1) {
      // A little less than a carry over the same ground, and more the likelier a miss.
      return spot.distanceTo(mouth.middle()) * 0.9 + difficulty * difficulty * KICK_COST * unit / 2;
    }
    double outside =
        situation
            .belief()
            .pitch()
            .map(pitch -> spot.distanceTo(pitch.confine(spot, 0)))
            .orElse(0.0);
    FieldPoint staging = staging(mouth, spot);
    double way =
        mouth.from(spot).depth(spot) > 0
            ? spot.distanceTo(staging)
            : roundAPost(mouth, spot, staging) + KICK_COST * unit;
    return way + staging.distanceTo(mouth.middle()) + KICK_COST * unit * (1 + way / unit) + outside;
  }

  /** With no goal, play had best stay where the team began. */
  private FieldPoint home() {
    return situation.belief().start().position();
  }

  private double roundAPost(Mouth mouth, FieldPoint spot, FieldPoint staging) {
    double least = Double.POSITIVE_INFINITY;
    for (FieldPoint post : List.of(mouth.line().from(), mouth.line().to())) {
      FieldPoint flank = post.toward(mouth.middle(), -FLANK * unit);
      least = Math.min(least, spot.distanceTo(flank) + flank.distanceTo(staging));
    }
    return least;
  }

  private FieldPoint staging(Mouth mouth, FieldPoint spot) {
    return mouth.from(spot).inFront(Math.min(0.8 * mouth.width(), 0.4 * unit));
  }
}
