package dev.kickabout.agent.world;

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
final class BallTracker {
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
  private final BallTracks tracks = new BallTracks();
  private final Deque<Touch> touches = new ArrayDeque<>();
  private final Drift drift = new Drift();
  private final Flight flight = new Flight();
  private Body body;
  private Sensor sensor = Sensor.NOISY;
  private boolean phantoms;
  private double touchedAt = Double.NEGATIVE_INFINITY;
  private @Nullable BallTrack belief;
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

  BallTracker(Body body, boolean refereed) {
    this.body = body;
    this.refereed = refereed;
  }

  void refit(Map<String, Double> figures) {
    body = body.with(figures);
  }

  Drift drift() {
    return drift;
  }

  /** Notes our own kick, with its push along the axes of R. */
  void touch(Touch touch) {
    touches.add(touch);
    touchedAt = touch.time();
  }

  /** Moves what was seen after a moment. */
  void shift(Shift shift, double seenAfter) {
    for (BallTrack track : tracks.all()) {
      if (track.seenAt() > seenAfter) {
        track.motion().shift(shift);
      }
    }
    if (belief != null && belief.seenAt() > seenAfter) {
      belief.motion().shift(shift);
    }
  }

  void forget() {
    tracks.clear();
    touches.clear();
    belief = null;
  }

  /** Takes a teammate's word if it is much more exact than our own, or newer and different. */
  void hear(Report report) {
    if (report.time() < touchedAt) {
      return;
    }
    advance(report.time());
    if (belief == null || isMissing() || trackOf(report).outweighs(belief)) {
      place(report);
    }
  }

  /** Takes somebody's word as it is. */
  void place(Report report) {
    time = Math.max(time, report.time());
    touches.removeIf(touch -> touch.time() < report.time());
    belief = trackOf(report);
    tracks.replace(belief.branch(1), 0.05);
    drift.clear();
    flight.land();
  }

  private BallTrack trackOf(Report report) {
    double speedSigma = Math.min(report.sigma(), body.build().kickSpeed() / 4);
    MotionFilter motion =
        new MotionFilter(
            report.at(), Covariance.round(report.sigma()), report.velocity(), speedSigma);
    BallTrack track = new BallTrack(motion, 1, report.time(), BallTrack.BORNE_OUT);
    track.roll(body.ball(), time - report.time(), false);
    return track;
  }

  /** Weighs one picture. */
  void see(Picture picture, Viewpoint from, Crowd crowd) {
    List<BallTrack> played = playedByOthers(picture.time() - time, crowd);
    advance(picture.time());
    tracks.all().addAll(played);
    Function<FieldPoint, Covariance> drifted = drift.charge(from);
    for (BallTrack track : tracks.all()) {
      track.motion().blur(drifted.apply(track.motion().position()), Covariance.ZERO);
    }
    List<Sight> sights = picture.balls();
    List<BallTrack> explanations = new ArrayList<>();
    for (Sight sight : sights) {
      phantoms |= sights.size() > 1;
      sensor =
          sight.bounds() != null || (sight.precise() && !phantoms) ? Sensor.PRECISE : Sensor.NOISY;
      explain(sight, picture.view(), from, explanations);
    }
    if (sensor == Sensor.PRECISE && !sights.isEmpty()) {
      tracks.all().forEach(track -> track.weigh(sensor.missed));
    } else {
      tracks.all().forEach(track -> track.weigh(chanceOfMiss(track, picture, from, crowd)));
    }
    tracks.all().addAll(explanations);
    tracks.tidy(time);
    BallTrack best = tracks.belief();
    belief = best == null && refereed ? belief : best;
    if (best != null && best.seenAt() == time && !sights.isEmpty()) {
      drift.clear();
      flight.see(sights.get(0), time);
    }
  }

  private List<BallTrack> playedByOthers(double seconds, Crowd crowd) {
    if (seconds <= 0 || belief == null || !touches.isEmpty()) {
      return List.of();
    }
    List<BallTrack> played = new ArrayList<>();
    double hardest = body.build().kickSpeed();
    for (BallTrack track : tracks.all()) {
      if (track.weight() < 0.02 || (sensor == Sensor.NOISY && time - track.seenAt() > 3)) {
        continue;
      }
      FieldPoint at = track.motion().position();
      Crowd.Threat threat =
          crowd.threatTo(new Segment(at, at.plus(track.motion().velocity().times(seconds))));
      double chance = 1 - FastMath.exp(-PLAYED * threat.closeness() * seconds);
      if (chance > 0.005) {
        double lean = refereed ? threat.lean() / 2 : 0;
        BallTrack dribbled = track.branch(chance * (1 - KICKS));
        dribbled.play(body.ball(), seconds, DRIBBLE_PACE * hardest, DRIBBLE_SPREAD * hardest, lean);
        BallTrack kicked = track.branch(chance * KICKS);
        kicked.play(body.ball(), seconds, 0, KICK_SPREAD * hardest, lean);
        Collections.addAll(played, dribbled, kicked);
        track.weigh(1 - chance);
      }
    }
    return played;
  }

  /** Rolls every track on to a moment, through our own kicks. */
  void advance(double until) {
    while (!touches.isEmpty() && touches.getFirst().time() < until - 1e-6) {
      Touch touch = touches.removeFirst();
      roll(touch.time());
      tracks.tidy(time);
      for (BallTrack track : List.copyOf(tracks.all())) {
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
    for (BallTrack track : tracks.all()) {
      track.roll(body.ball(), seconds, flight.isUp(time));
    }
    if (belief != null) {
      belief.roll(body.ball(), seconds, false);
    }
    tracks.leak(Math.min(0.5, TAKEN * seconds));
    time = until;
  }

  private double chanceOfMiss(BallTrack track, Picture picture, Viewpoint from, Crowd crowd) {
    MotionFilter motion = track.motion();
    Expected expected = Expected.of(from, motion.position(), PoseFilter.NO_SLOT, motion.error());
    // Squared, because picture after picture leaves the same part of its spread unseen.
    double coverage = Scalars.square(picture.chanceInView(Kinds.BALL, expected));
    if (sensor == Sensor.NOISY && picture.view().covers(Kinds.BALL, expected.spot(), 0)) {
      coverage = Math.max(coverage, VAGUE_COVERAGE);
    }
    if (coverage > 0 && sensor == Sensor.NOISY && crowd.hides(motion.position())) {
      coverage /= 4;
    }
    return 1 - coverage * (1 - sensor.missed);
  }

  /** Adds a track for each way in which this sight could be the ball. */
  private void explain(Sight sight, View view, Viewpoint from, List<BallTrack> explanations) {
    double depth = Math.min(view.far(), Math.max(body.eyes().range(), sight.range()));
    double area = Math.max(0.1, view.width()) * Math.max(0.3, sight.range()) * Math.max(1, depth);
    double odds = (1 - sensor.missed) * area / sensor.falseBalls;
    double kickSigma = KICK_SPREAD * body.build().kickSpeed();
    for (BallTrack track : tracks.all()) {
      explanations.add(seen(track.branch(odds), sight, from));
    }
    if (!tracks.all().isEmpty()) {
      BallTrack best = tracks.all().get(0);
      double unseen = Scalars.clamp(time - best.seenAt(), body.build().cycle(), 2);
      BallTrack kicked = best.branch(odds * KICKED_UNSEEN * unseen);
      kicked.motion().jolt(kickSigma * kickSigma, unseen);
      kicked.doubt();
      explanations.add(seen(kicked, sight, from));
    }
    MotionFilter motion =
        new MotionFilter(from.place(sight), from.noise(sight), Vector.ZERO, kickSigma);
    double density = view.width() / (2 * Math.PI) / area;
    BallTrack fresh = new BallTrack(motion, tracks.elsewhere() * odds * density, time, 0);
    explanations.add(counted(fresh, sight, from));
  }

  private BallTrack seen(BallTrack track, Sight sight, Viewpoint from) {
    FieldPoint before = track.motion().position();
    track.weigh(track.motion().see(sight, from, 0));
    if (before.distanceTo(track.motion().position()) > LEAP * (1 + sight.range())) {
      track.doubt();
    }
    return counted(track, sight, from);
  }

  private BallTrack counted(BallTrack track, Sight sight, Viewpoint from) {
    sight.source().motion().ifPresent(motion -> track.weigh(track.motion().see(motion, from)));
    track.count(time, sensor == Sensor.PRECISE);
    return track;
  }

  Optional<FieldPoint> restingPlace() {
    return Optional.ofNullable(belief)
        .map(BallTrack::motion)
        .map(
            motion ->
                body.ball()
                    .positionAfter(motion.position(), motion.velocity(), Double.POSITIVE_INFINITY));
  }

  /** Whether its place was looked at and it was not there. */
  boolean isMissing() {
    return tracks.elsewhere() > 0.9;
  }

  Optional<Ball> at(double now) {
    if (belief == null) {
      return Optional.empty();
    }
    BallTrack ahead = belief.branch(1);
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
