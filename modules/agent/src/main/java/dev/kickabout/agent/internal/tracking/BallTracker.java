package dev.kickabout.agent.internal.tracking;

import dev.kickabout.agent.internal.estimation.MotionFilter;
import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.OdometryDrift;
import dev.kickabout.agent.internal.estimation.PoseCorrection;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PredictedSighting;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.SensorPose;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Touch;
import dev.kickabout.game.percept.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/**
 * Follows the ball with a few Kalman filters that compete: it rolled on, somebody dribbled or
 * kicked it, our own kick missed, it was put elsewhere. Like the pose filter it stays at the moment
 * of the last picture.
 */
public final class BallTracker {
  /** How often a second it is played from within reach, kicked by somebody unseen, and taken. */
  private static final double PLAYED = 4;

  private static final double KICKED_UNSEEN = 0.02;
  private static final double TAKEN = 0.01;

  /** The share of touches that are kicks; the others stop the ball or dribble it. */
  private static final double KICKS = 0.15;

  /** As shares of the hardest kick: the spread of a kick and of a dribble, and a dribble's pace. */
  private static final double KICK_SPREAD = 0.4;

  private static final double DRIBBLE_SPREAD = 0.12;
  private static final double DRIBBLE_PACE = 0.2;

  /**
   * A sighting that moves a track by this share of its range, plus as many metres, may be false.
   */
  private static final double LEAP = 0.15;

  /** A track too vague for any view to hold is worn down by looking at its middle. */
  private static final double VAGUE_COVERAGE = 0.4;

  private final boolean refereed;
  private final BallHypotheses tracks = new BallHypotheses();
  private final Deque<Touch> touches = new ArrayDeque<>();
  private final OdometryDrift drift = new OdometryDrift();
  private final BallHeight flight = new BallHeight();
  private Body body;
  private Sensor sensor = Sensor.NOISY;
  private boolean phantoms;
  private double touchedAt = Double.NEGATIVE_INFINITY;
  private @Nullable BallHypothesis belief;
  private double time = Double.NEGATIVE_INFINITY;

  /** What to expect of a sensor, going by the errors that it gives. */
  private enum Sensor {
    NOISY(0.35, 0.05, 0.1),
    PRECISE(0.1, 1e-6, 0.03);

    private final double missed;
    private final double falseBalls;

    /** A player that places the ball this well misses this share of its kicks. */
    private final double kicksMissed;

    Sensor(double missed, double falseBalls, double kicksMissed) {
      this.missed = missed;
      this.falseBalls = falseBalls;
      this.kicksMissed = kicksMissed;
    }
  }

  public BallTracker(Body body, boolean refereed) {
    this.body = body;
    this.refereed = refereed;
  }

  public void refit(Map<String, Double> figures) {
    body = body.with(figures);
  }

  public OdometryDrift drift() {
    return drift;
  }

  /** Notes our own kick, with its push along the axes of R. */
  public void touch(Touch touch) {
    touches.add(touch);
    touchedAt = touch.time();
  }

  /** Moves what was seen after a moment. */
  public void shift(PoseCorrection shift, double seenAfter) {
    for (BallHypothesis track : tracks.all()) {
      if (track.seenAt() > seenAfter) {
        track.motion().shift(shift);
      }
    }
    if (belief != null && belief.seenAt() > seenAfter) {
      belief.motion().shift(shift);
    }
  }

  public void forget() {
    tracks.clear();
    touches.clear();
    belief = null;
  }

  /** Takes a teammate's word if it is much more exact than our own, or newer and different. */
  public void hear(HeardBall report) {
    if (report.time() < touchedAt) {
      return;
    }
    advance(report.time());
    if (belief == null || isMissing() || trackOf(report).outweighs(belief)) {
      place(report);
    }
  }

  /** Takes somebody's word as it is. */
  public void place(HeardBall report) {
    time = Math.max(time, report.time());
    touches.removeIf(touch -> touch.time() < report.time());
    belief = trackOf(report);
    tracks.replace(belief.branch(1), 0.05);
    drift.clear();
    flight.land();
  }

  private BallHypothesis trackOf(HeardBall report) {
    double speedSigma = Math.min(report.sigma(), body.build().kickSpeed() / 4);
    MotionFilter motion =
        new MotionFilter(
            report.at(), Covariance.round(report.sigma()), report.velocity(), speedSigma);
    BallHypothesis track = new BallHypothesis(motion, 1, report.time(), BallHypothesis.BORNE_OUT);
    track.roll(body.ball(), time - report.time(), false);
    return track;
  }

  /** Weighs one picture. */
  public void see(Observations observations, SensorPose from, NearbyPlayers nearbyPlayers) {
    List<BallHypothesis> played = playedByOthers(observations.time() - time, nearbyPlayers);
    advance(observations.time());
    tracks.all().addAll(played);
    Function<FieldPoint, Covariance> drifted = drift.charge(from);
    for (BallHypothesis track : tracks.all()) {
      track.motion().blur(drifted.apply(track.motion().position()), Covariance.ZERO);
    }
    List<RangeBearing> sights = observations.balls();
    List<BallHypothesis> explanations = new ArrayList<>();
    for (RangeBearing sight : sights) {
      phantoms |= sights.size() > 1;
      sensor =
          sight.bounds() != null || (sight.precise() && !phantoms) ? Sensor.PRECISE : Sensor.NOISY;
      explain(sight, observations.view(), from, explanations);
    }
    if (sensor == Sensor.PRECISE && !sights.isEmpty()) {
      tracks.all().forEach(track -> track.weigh(sensor.missed));
    } else {
      tracks
          .all()
          .forEach(track -> track.weigh(chanceOfMiss(track, observations, from, nearbyPlayers)));
    }
    tracks.all().addAll(explanations);
    tracks.tidy(time);
    BallHypothesis best = tracks.belief();
    belief = best == null && refereed ? belief : best;
    if (best != null && best.seenAt() == time && !sights.isEmpty()) {
      drift.clear();
      flight.see(sights.get(0), time);
    }
  }

  private List<BallHypothesis> playedByOthers(double seconds, NearbyPlayers nearbyPlayers) {
    if (seconds <= 0 || belief == null || !touches.isEmpty()) {
      return List.of();
    }
    List<BallHypothesis> played = new ArrayList<>();
    double hardest = body.build().kickSpeed();
    for (BallHypothesis track : tracks.all()) {
      if (track.weight() < 0.02 || (sensor == Sensor.NOISY && time - track.seenAt() > 3)) {
        continue;
      }
      FieldPoint at = track.motion().position();
      NearbyPlayers.Threat threat =
          nearbyPlayers.threatTo(
              new Segment(at, at.plus(track.motion().velocity().times(seconds))));
      double chance = 1 - FastMath.exp(-PLAYED * threat.closeness() * seconds);
      if (chance > 0.005) {
        double lean = refereed ? threat.lean() / 2 : 0;
        BallHypothesis dribbled = track.branch(chance * (1 - KICKS));
        dribbled.play(body.ball(), seconds, DRIBBLE_PACE * hardest, DRIBBLE_SPREAD * hardest, lean);
        BallHypothesis kicked = track.branch(chance * KICKS);
        kicked.play(body.ball(), seconds, 0, KICK_SPREAD * hardest, lean);
        Collections.addAll(played, dribbled, kicked);
        track.weigh(1 - chance);
      }
    }
    return played;
  }

  /** Rolls every track on to a moment, through our own kicks. */
  public void advance(double until) {
    while (!touches.isEmpty() && touches.getFirst().time() < until - 1e-6) {
      Touch touch = touches.removeFirst();
      roll(touch.time());
      tracks.tidy(time);
      for (BallHypothesis track : List.copyOf(tracks.all())) {
        tracks.all().add(track.branch(sensor.kicksMissed));
        track.weigh(1 - sensor.kicksMissed);
        track.push(touch);
      }
      if (belief != null) {
        belief.push(touch);
      }
    }
    roll(until);
  }

  private void roll(double until) {
    if (until <= time) {
      return;
    }
    double seconds = Double.isFinite(time) ? until - time : 0;
    for (BallHypothesis track : tracks.all()) {
      track.roll(body.ball(), seconds, flight.isUp(time));
    }
    if (belief != null) {
      belief.roll(body.ball(), seconds, false);
    }
    tracks.leak(Math.min(0.5, TAKEN * seconds));
    time = until;
  }

  private double chanceOfMiss(
      BallHypothesis track,
      Observations observations,
      SensorPose from,
      NearbyPlayers nearbyPlayers) {
    MotionFilter motion = track.motion();
    PredictedSighting expected =
        PredictedSighting.of(from, motion.position(), PoseFilter.NO_SLOT, motion.error());
    // Squared, because picture after picture leaves the same part of its spread unseen.
    double coverage = Scalars.square(observations.chanceInView(Kinds.BALL, expected));
    if (sensor == Sensor.NOISY && observations.view().covers(Kinds.BALL, expected.spot(), 0)) {
      coverage = Math.max(coverage, VAGUE_COVERAGE);
    }
    if (coverage > 0 && sensor == Sensor.NOISY && nearbyPlayers.hides(motion.position())) {
      coverage /= 4;
    }
    return 1 - coverage * (1 - sensor.missed);
  }

  /** Adds a track for each way in which this sight could be the ball. */
  private void explain(
      RangeBearing sight, View view, SensorPose from, List<BallHypothesis> explanations) {
    double depth = Math.min(view.far(), Math.max(body.eyes().range(), sight.range()));
    double area = Math.max(0.1, view.width()) * Math.max(0.3, sight.range()) * Math.max(1, depth);
    double odds = (1 - sensor.missed) * area / sensor.falseBalls;
    double kickSigma = KICK_SPREAD * body.build().kickSpeed();
    for (BallHypothesis track : tracks.all()) {
      explanations.add(seen(track.branch(odds), sight, from));
    }
    if (!tracks.all().isEmpty()) {
      BallHypothesis best = tracks.all().get(0);
      double unseen = Scalars.clamp(time - best.seenAt(), body.build().cycle(), 2);
      BallHypothesis kicked = best.branch(odds * KICKED_UNSEEN * unseen);
      kicked.motion().jolt(kickSigma * kickSigma, unseen);
      kicked.doubt();
      explanations.add(seen(kicked, sight, from));
    }
    MotionFilter motion =
        new MotionFilter(from.place(sight), from.noise(sight), Vector.ZERO, kickSigma);
    double density = view.width() / (2 * Math.PI) / area;
    BallHypothesis fresh = new BallHypothesis(motion, tracks.elsewhere() * odds * density, time, 0);
    explanations.add(counted(fresh, sight, from));
  }

  private BallHypothesis seen(BallHypothesis track, RangeBearing sight, SensorPose from) {
    FieldPoint before = track.motion().position();
    track.weigh(track.motion().see(sight, from, 0));
    if (before.distanceTo(track.motion().position()) > LEAP * (1 + sight.range())) {
      track.doubt();
    }
    return counted(track, sight, from);
  }

  private BallHypothesis counted(BallHypothesis track, RangeBearing sight, SensorPose from) {
    sight.source().motion().ifPresent(motion -> track.weigh(track.motion().see(motion, from)));
    track.count(time, sensor == Sensor.PRECISE);
    return track;
  }

  public Optional<FieldPoint> restingPlace() {
    return Optional.ofNullable(belief)
        .map(BallHypothesis::motion)
        .map(
            motion ->
                body.ball()
                    .positionAfter(motion.position(), motion.velocity(), Double.POSITIVE_INFINITY));
  }

  /** Whether its place was looked at and it was not there. */
  boolean isMissing() {
    return tracks.elsewhere() > 0.9;
  }

  public Optional<Ball> at(double now) {
    if (belief == null) {
      return Optional.empty();
    }
    BallHypothesis ahead = belief.branch(1);
    double reached = time;
    for (Touch touch : touches) {
      ahead.roll(body.ball(), touch.time() - reached, flight.isUp(reached));
      ahead.push(touch);
      reached = Math.max(reached, touch.time());
    }
    ahead.roll(body.ball(), now - reached, flight.isUp(reached));
    MotionFilter motion = ahead.motion();
    double age = Math.max(0, now - ahead.seenAt());
    Covariance error = motion.error();
    if (refereed && isMissing()) {
      error = error.plus(Covariance.round(Math.min(age, 5) * body.build().kickSpeed() / 4));
    }
    return Optional.of(
        new Ball(motion.position(), motion.velocity(), flight.heightAt(now), error, age));
  }
}
