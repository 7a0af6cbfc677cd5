package dev.kickabout.agent.internal.tracking;

import dev.kickabout.agent.internal.estimation.MotionFilter;
import dev.kickabout.agent.internal.estimation.PoseCorrection;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.SensorPose;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Sighting;
import java.util.OptionalDouble;

/** Another player, as of the moment when it was last seen or heard of. */
final class PlayerTrack {
  /** The sightings that a noisy sensor must give of a player without a number or a team. */
  private static final int BORNE_OUT = 4;

  /** The close sightings in a row without a shirt that make a player a dummy. */
  private static final int BARE = 6;

  /**
   * A player's velocity says something about its next so many seconds, and about fewer where its
   * body keeps little momentum.
   */
  private static final double PERSISTENCE = 1.5;

  /** A seen heading is reported for this many seconds. */
  private static final double HEADING_LASTS = 0.5;

  private final double topSpeed;
  private final double momentumShare;

  /** Its velocity is the pace over the ground. */
  private MotionFilter motion;

  private Team team = Team.NEITHER;
  private int number;
  private boolean keeper;
  private double seenAt;
  private double heading;
  private double headingAt = Double.NEGATIVE_INFINITY;
  private int sightings;
  private int bareSightings;
  private double misses;

  PlayerTrack(FieldPoint at, Covariance error, Body body, double time) {
    topSpeed = body.build().topSpeed();
    momentumShare = body.momentumShare();
    motion = new MotionFilter(at, error, Vector.ZERO, topSpeed / 2);
    seenAt = time;
  }

  Team team() {
    return team;
  }

  int number() {
    return number;
  }

  double seenAt() {
    return seenAt;
  }

  double misses() {
    return misses;
  }

  boolean isBorneOut() {
    return sightings >= BORNE_OUT;
  }

  void miss(double coverage) {
    misses += coverage;
  }

  void shift(PoseCorrection shift) {
    motion.shift(shift);
    heading = Angles.wrap(heading + shift.turn());
  }

  boolean couldBe(Identity identity) {
    return (team == identity.team() || team == Team.NEITHER || identity.team() == Team.NEITHER)
        && (number == identity.number() || number == 0 || identity.number() == 0);
  }

  FieldPoint positionAt(double time) {
    double seconds = Math.max(0, time - seenAt);
    return motion.position().plus(motion.velocity().times(seconds * decay(seconds)));
  }

  Covariance errorAt(double time) {
    double run = 0.4 * topSpeed * Math.max(0, time - seenAt);
    return motion.error().plus(Covariance.round(run));
  }

  /** Takes in a sight, and starts afresh from one that is out of this player's reach. */
  void see(RangeBearing sight, SensorPose from, double time) {
    Sighting source = sight.source();
    FieldPoint seen = from.place(sight);
    double reach = topSpeed * (time - seenAt) + 4 * Math.sqrt(sight.alongVariance()) + 0.5;
    if (sightings == 0
        || seen.distanceTo(motion.position()) > reach + 3 * motion.error().spread()) {
      motion = new MotionFilter(seen, from.noise(sight), Vector.ZERO, topSpeed / 2);
    } else {
      predict(time - seenAt);
      motion.see(sight, from, 1);
    }
    source.motion().ifPresent(velocity -> motion.see(asPace(velocity), from));
    if (source.heading().isPresent()) {
      heading = Angles.wrap(from.pose().heading() + source.heading().getAsDouble());
      headingAt = time;
    }
    name(source.identity());
    count(time, worth(sight));
  }

  private Sighting.Motion asPace(Sighting.Motion seen) {
    return new Sighting.Motion(
        seen.velocity().times(1 / momentumShare),
        seen.error().times(1 / (momentumShare * momentumShare)));
  }

  /**
   * Notes a sighting from near enough to show a shirt. A thing that keeps showing none wears none.
   */
  void inspect(Identity identity) {
    bareSightings = identity.team() == Team.NEITHER ? bareSightings + 1 : 0;
    if (bareSightings >= BARE) {
      team = Team.NEITHER;
      number = 0;
    }
  }

  void hear(Identity identity, FieldPoint at, double sigma, double time) {
    Vector velocity = motion.velocity().times(decay(Math.max(0, time - seenAt)));
    motion = new MotionFilter(at, Covariance.round(sigma), velocity, topSpeed / 2);
    name(identity);
    count(time, BORNE_OUT);
  }

  private static int worth(RangeBearing sight) {
    Identity identity = sight.source().identity();
    if (sight.precise() || identity.number() != 0) {
      return BORNE_OUT;
    }
    return identity.team() == Team.NEITHER ? 1 : BORNE_OUT / 2;
  }

  private void count(double time, int worth) {
    seenAt = time;
    sightings = Math.min(BORNE_OUT, sightings + worth);
    misses = 0;
  }

  private void name(Identity identity) {
    team = identity.team() == Team.NEITHER ? team : identity.team();
    number = identity.number() == 0 ? number : identity.number();
    keeper = identity.keeper() || (keeper && identity.number() == 0);
  }

  private void predict(double seconds) {
    double decay = decay(seconds);
    motion.set(positionAt(seenAt + seconds), motion.velocity().times(decay));
    motion.carryErrors(seconds * decay, decay);
    motion.jolt(0.4 * topSpeed * topSpeed * (1 - decay * decay), seconds);
  }

  private double decay(double seconds) {
    return 1 / (1 + seconds / (PERSISTENCE * momentumShare));
  }

  OtherPlayer at(double time) {
    double age = Math.max(0, time - seenAt);
    Mover mover =
        new Mover(
            positionAt(time),
            motion.velocity().times(decay(age)).limitedTo(topSpeed).times(momentumShare),
            time - headingAt <= HEADING_LASTS
                ? OptionalDouble.of(heading)
                : OptionalDouble.empty());
    return new OtherPlayer(team, number, keeper, mover, errorAt(time), age);
  }
}
