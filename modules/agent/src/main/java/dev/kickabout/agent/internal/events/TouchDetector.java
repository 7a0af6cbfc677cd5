package dev.kickabout.agent.internal.events;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/** Works out from the ball's course, and from who was near it, whether others have played it. */
public final class TouchDetector {

  /** A filter needs about this long to take a kick in. */
  private static final double SETTLING_SECONDS = 0.5;

  /** How likely somebody unnoticed was at the ball, against 1 for a player who was seen there. */
  private static final double UNNOTICED = 0.03;

  /** The same for a change of course that is only an error of sight. */
  private static final double MISJUDGED = 0.06;

  private static final double NEGLIGIBLE = 0.005;

  private final Deque<Fix> fixes = new ArrayDeque<>();
  private double quietUntil = Double.NEGATIVE_INFINITY;

  private record Fix(double time, Ball ball, List<OtherPlayer> players) {}

  private record Suspect(double closeness, int shirt, FieldPoint at) {}

  /** Forgets the ball's course, which the player's own touch or the referee has changed. */
  void interrupt(Situation situation) {
    fixes.clear();
    quietUntil = situation.time() + situation.body().build().latency();
  }

  /** To be called in every cycle. */
  Optional<TouchEvidence> sense(Situation situation, int unknownShirt) {
    double now = situation.time();
    PlayMode mode = situation.game().mode();
    if (situation.ball().isEmpty() || (mode != PlayMode.PLAY_ON && mode != PlayMode.GOAL_KICK)) {
      fixes.clear();
      return Optional.empty();
    }
    Ball ball = situation.ball().get();
    Fix present = new Fix(now, ball, situation.belief().players());
    Optional<TouchEvidence> evidence =
        fixes.isEmpty() || now <= quietUntil
            ? Optional.empty()
            : weigh(situation, present, unknownShirt);
    if (evidence.filter(seen -> seen.jolt().ours() + seen.jolt().theirs() > 0).isPresent()) {
      fixes.clear();
    }
    fixes.add(present);
    while (now - fixes.getFirst().time() > SETTLING_SECONDS) {
      fixes.removeFirst();
    }
    return evidence;
  }

  private Optional<TouchEvidence> weigh(Situation situation, Fix present, int unknownShirt) {
    Fix earlier = fixes.getFirst();
    Fix last = fixes.getLast();
    double seconds = present.time() - last.time();
    boolean fresh = present.ball().age() < last.ball().age() + seconds / 2;
    double kick = fresh ? kickChance(situation, earlier, present) : 0;
    FieldPoint from = last.ball().position();
    Segment way = kick > 0 ? unwatched(situation, earlier, present) : new Segment(from, from);
    Suspect mate = suspect(situation, Team.OURS, way, last, present);
    Suspect rival = suspect(situation, Team.THEIRS, way, last, present);
    // Whoever plays a ball that is being watched is seen there too.
    double blind = Math.max(earlier.ball().age(), last.ball().age());
    double unnoticed = UNNOTICED * (0.1 + blind / (blind + 2 * SETTLING_SECONDS));
    double rivals = rival.closeness() + (hasOpponents(situation) ? unnoticed : 0);
    double mates = mate.closeness() + (situation.briefing().teamSize() > 1 ? unnoticed : 0);
    double suspects = rivals + mates + MISJUDGED;
    // Any touch would show on a ball that outruns the players.
    boolean slow = last.ball().velocity().length() < situation.body().build().topSpeed();
    EventParameters parameters = situation.parameters(EventParameters.class);
    double rate = fresh ? parameters.softTouchesPerSecond() : parameters.unseenTouchesPerSecond();
    double soft = !slow ? 0 : 1 - FastMath.exp(-seconds * rate);
    TouchEvidence evidence =
        new TouchEvidence(
            kick > 0 ? earlier.time() - earlier.ball().age() : last.time(),
            present.time(),
            mate.closeness() > rival.closeness() ? mate.at() : rival.at(),
            mate.shirt() == 0 ? unknownShirt : mate.shirt(),
            rival.closeness() > 0.3,
            new TouchEvidence.Odds(kick * mates / suspects, kick * rivals / suspects),
            new TouchEvidence.Odds(soft * mate.closeness(), soft * rival.closeness()));
    return Optional.of(evidence).filter(seen -> seen.ours() + seen.theirs() > NEGLIGIBLE);
  }

  /** Who turned a ball that has left the course of a known kick, at a moment that went unseen. */
  static TouchEvidence offCourse(Situation situation, KnownCourse course, int unknownShirt) {
    Fix now =
        new Fix(situation.time(), situation.ball().orElseThrow(), situation.belief().players());
    Segment way = course.way(situation);
    Suspect mate = suspect(situation, Team.OURS, way, now);
    Suspect rival = suspect(situation, Team.THEIRS, way, now);
    double rivals = rival.closeness() + (hasOpponents(situation) ? UNNOTICED : 0);
    double share =
        (1 - situation.parameters(EventParameters.class).bounceChance() / 2)
            / (rivals + mate.closeness() + MISJUDGED);
    return new TouchEvidence(
        course.time() + 2 * situation.body().build().cycle(),
        situation.time(),
        mate.closeness() > rival.closeness() ? mate.at() : rival.at(),
        mate.shirt() == 0 ? unknownShirt : mate.shirt(),
        true,
        new TouchEvidence.Odds(share * mate.closeness(), share * rivals),
        TouchEvidence.Odds.NONE);
  }

  /** How surely an opponent is within reach of a spot, from 0 to 1. */
  static double rivalCloseness(Situation situation, FieldPoint spot) {
    return situation.ball().stream()
        .map(ball -> new Fix(situation.time(), ball, situation.belief().players()))
        .mapToDouble(
            now -> suspect(situation, Team.THEIRS, new Segment(spot, spot), now).closeness())
        .sum();
  }

  private static boolean hasOpponents(Situation situation) {
    return situation.briefing().fixture().isPresent()
        || situation.belief().players().stream().anyMatch(other -> other.team() == Team.THEIRS);
  }

  /** How surely the ball has left its course by more than a bump or our own error explains. */
  private static double kickChance(Situation situation, Fix earlier, Fix present) {
    EventParameters parameters = situation.parameters(EventParameters.class);
    BallModel model = situation.body().ball();
    Ball before = earlier.ball();
    Ball now = present.ball();
    double seconds = present.time() - earlier.time();
    Vector expected = model.velocityAfter(before.velocity(), seconds);
    double astray =
        model
                .positionAfter(before.position(), before.velocity(), seconds)
                .distanceTo(now.position())
            - 2 * now.error().spread()
            - Math.min(before.error().spread(), situation.body().build().reach())
            - 0.2 * model.travel(before.velocity().length(), seconds + before.age());
    double change =
        Math.max(
            now.velocity().minus(expected).length() - 0.2 * expected.length(),
            astray > 0 ? model.speedFor(astray, 0) : 0);
    double threshold = parameters.joltFactor() * situation.body().build().topSpeed();
    if (change < 0.8 * threshold) {
      return 0;
    }
    double farther =
        before.position().distanceTo(now.position())
            - model.travel(before.velocity().length(), seconds)
            - 2 * now.error().spread();

    boolean faster =
        now.velocity().length() > expected.length() + threshold / 2
            || (before.velocity().length() < threshold / 2
                && farther > model.range(threshold)
                && isSteady(before, situation));
    return Math.min(0.99, change / threshold - 0.35) * (faster ? 1 : 1 - parameters.bounceChance());
  }

  /** Whether the ball had been seen to lie there, and was not merely expected to. */
  private static boolean isSteady(Ball ball, Situation situation) {
    return ball.error().spread() < 2 * situation.body().build().reach();
  }

  /** The stretch of its old course on which the ball went unseen. */
  private static Segment unwatched(Situation situation, Fix earlier, Fix present) {
    BallModel model = situation.body().ball();
    Ball ball = earlier.ball();
    return new Segment(
        ball.position().plus(ball.velocity().times(-Math.min(ball.age(), SETTLING_SECONDS))),
        model.positionAfter(ball.position(), ball.velocity(), present.time() - earlier.time()));
  }

  /** The player of a team who was likeliest within reach of a stretch, at either moment. */
  private static Suspect suspect(Situation situation, Team team, Segment way, Fix... moments) {
    double reach = situation.body().build().reach();
    Suspect best = new Suspect(0, 0, way.to());
    for (Fix moment : moments) {
      for (OtherPlayer player : moment.players()) {
        boolean counts =
            player.team() == team
                || (team == Team.THEIRS
                    && player.team() == Team.NEITHER
                    && situation.briefing().fixture().isPresent());
        double sigma = reach / 3 + player.error().spread() / 2 + moment.ball().error().spread() / 2;
        double beyond = Math.max(0, way.distanceTo(player.position()) - reach) / sigma;
        if (counts && beyond < 4) {
          double closeness =
              FastMath.exp(-beyond * beyond / 2) * Math.min(1, Scalars.square(1.5 * reach / sigma));
          if (closeness > best.closeness()) {
            best = new Suspect(closeness, player.number(), way.nearestTo(player.position()));
          }
        }
      }
    }
    return best;
  }
}
