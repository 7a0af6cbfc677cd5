package dev.kickabout.agent.internal.learned;

import static dev.kickabout.agent.internal.learned.Inputs.lane;
import static dev.kickabout.agent.internal.learned.Inputs.near;
import static dev.kickabout.agent.internal.learned.Inputs.square;
import static dev.kickabout.agent.internal.learned.Inputs.squash;
import static dev.kickabout.agent.internal.learned.Snapshot.HALF_LENGTH;
import static dev.kickabout.agent.internal.learned.Snapshot.HALF_WIDTH;
import static dev.kickabout.agent.internal.learned.Snapshot.OUR_GOAL;
import static dev.kickabout.agent.internal.learned.Snapshot.PLAYERS;
import static dev.kickabout.agent.internal.learned.Snapshot.THEIR_GOAL;

import dev.kickabout.agent.internal.analysis.RunModel;
import dev.kickabout.agent.internal.learned.Snapshot.Runner;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Describes an option by the ball's way, and by what can follow where it ends. */
final class OptionFeatures {
  static final int COUNT = 59;

  /** The game that was learnt, in metres and cycles. */
  private static final RunModel RUN = new RunModel(1.03, 1.25, 0);

  private static final double REACH = 1.1;
  private static final double MEAN_DRAG = 0.55 * 0.06;
  private static final double LONGEST_PASS = 32;
  private static final double FAR = 99;

  /** Where the room round an option's spot is measured. */
  private static final List<Vector> PROBES =
      List.of(
          Vector.ZERO,
          new Vector(5, 0),
          new Vector(3.5, 3.5),
          new Vector(3.5, -3.5),
          new Vector(0, 5),
          new Vector(0, -5),
          new Vector(-5, 0),
          new Vector(11, 0));

  private final Snapshot view;
  private final List<FieldPoint> rivals;
  private final List<FieldPoint> outfield;
  private final Vector toNearest;

  /** In the order of the network's inputs. */
  enum Kind {
    PASS,
    DRIBBLE,
    CARRY,
    SHOT,
    SHIELD,
    CLEARANCE
  }

  /**
   * One option.
   *
   * @param taker the index of whoever is to have the ball next
   * @param windsUp whether a touch must set the kick up
   */
  record Play(
      Kind kind, FieldPoint spot, double speed, double cycles, int taker, boolean windsUp) {}

  OptionFeatures(Snapshot view) {
    this.view = view;
    rivals = view.rivals().stream().map(Runner::drift).toList();
    outfield = List.copyOf(rivals.subList(1, PLAYERS));
    toNearest =
        view.ball()
            .to(Collections.min(rivals, Comparator.comparingDouble(view.ball()::distanceTo)));
  }

  float[] of(Play play) {
    Inputs inputs = new Inputs(COUNT, play.spot());
    Vector way = view.ball().to(play.spot());
    for (Kind kind : Kind.values()) {
      inputs.add(play.kind() == kind);
    }
    inputs.add(play.windsUp());
    inputs.add(view.restart());
    inputs.add(view.ball(), 30, 20);
    inputs.add(way, 12, 12);
    inputs.add(way.length() / 12);
    inputs.add(play.speed() / 2);
    inputs.add(play.cycles() / 10);
    addRivalsChances(inputs, play);
    addTaker(inputs, play, way.withLength(1));
    addSpot(inputs, play.spot());
    addTeammates(inputs, play);
    return inputs.values();
  }

  /** The index of the teammate who is nearest to a spot. */
  int nearestMate(FieldPoint spot) {
    return IntStream.range(0, PLAYERS)
        .filter(index -> index != view.self())
        .boxed()
        .min(Comparator.comparingDouble(index -> square(view.mates().get(index).drift(), spot)))
        .orElseThrow();
  }

  private void addRivalsChances(Inputs inputs, Play play) {
    Vector along = view.ball().to(play.spot()).withLength(1);
    double[] margins = new double[PLAYERS];
    int worst = 1;
    double doubted = FAR;
    double crowd = 0;
    for (int rival = 0; rival < PLAYERS; rival++) {
      margins[rival] = margin(play, along, view.ball().to(rivals.get(rival)));
      worst = rival > 0 && margins[rival] < margins[worst] ? rival : worst;
      doubted = Math.min(doubted, margins[rival] - view.rivals().get(rival).doubt());
      crowd += 1 - squash(margins[rival], 1);
    }
    inputs.add(2 * squash(margins[worst], 2));
    inputs.add(2 * squash(margins[0], 2));
    inputs.add(2 * squash(doubted, 2));
    inputs.add(crowd / 4);
    inputs.add(view.rivals().get(worst).doubt() / 2);
    inputs.add(rivals.get(worst), 30, 20);
  }

  /** By how many metres an opponent falls short of a kick, where its chance is best. */
  private double margin(Play play, Vector along, Vector toRival) {
    double metres = view.ball().distanceTo(play.spot());
    double ahead = along.dot(toRival);
    double aside = Math.abs(along.cross(toRival));
    double square = Math.min(Math.max(ahead, play.speed()), metres);
    double stride = Math.max(aside / 2, (metres - square) / 4);
    double least = new Vector(ahead - metres, aside).length() - RUN.range(play.cycles() - 1);
    for (int step = 0; step < 3; step++) {
      double at = Math.min(square + step * stride, metres);
      double cycles = Math.min(play.cycles(), at / Math.max(play.speed() - MEAN_DRAG * at, 0.1));
      least = Math.min(least, new Vector(ahead - at, aside).length() - RUN.range(cycles - 1));
    }
    return least - REACH;
  }

  private void addTaker(Inputs inputs, Play play, Vector along) {
    Runner taker = view.mates().get(play.taker());
    Vector run = taker.drift().to(play.spot());
    inputs.add(2 * near(toNearest.length(), 2));
    inputs.add(toNearest.withLength(1).dot(along));
    inputs.add(view.heading().dot(along));
    inputs.add(play.kind() == Kind.PASS ? 0 : view.reserve());
    inputs.add(run.length() / 8);
    inputs.add(squash(play.cycles() - RUN.seconds(run.length()), 3));
    inputs.add(3 * taker.velocity().dot(run.withLength(1)));
    inputs.add(taker.doubt() / 2);
    inputs.add(2 * near(Math.max(view.line() - taker.at().x(), 0), 2));
  }

  private void addSpot(Inputs inputs, FieldPoint spot) {
    double toGoal = spot.distanceTo(THEIR_GOAL);
    inputs.add(spot, 30, 20);
    inputs.add(4 * near(toGoal, 8));
    inputs.add(4 * near(spot.distanceTo(OUR_GOAL), 8));
    inputs.add(
        squash(Math.min(HALF_LENGTH - Math.abs(spot.x()), HALF_WIDTH - Math.abs(spot.y())), 2));
    inputs.add(squash(view.line() - spot.x(), 5));
    for (Vector probe : PROBES) {
      inputs.add(2 * near(room(spot.plus(inputs.mirrored(probe))), 4));
    }
    double crowd = 0;
    double goalSide = 0;
    for (FieldPoint rival : outfield) {
      crowd += near(square(rival, spot), 25);
      goalSide += 1 + squash(toGoal - rival.distanceTo(THEIR_GOAL), 2);
    }
    inputs.add(crowd / 2);
    inputs.add(goalSide / 10);
    inputs.add(3 * near(rivals.get(0).distanceTo(spot), 6));
    inputs.add(inputs.side() * rivals.get(0).y() / 6);
    for (int aim = -6; aim <= 6; aim += 6) {
      inputs.add(
          2 * squash(lane(spot, new FieldPoint(HALF_LENGTH, inputs.side() * aim), rivals), 3));
    }
  }

  private double room(FieldPoint spot) {
    double least = Double.POSITIVE_INFINITY;
    for (FieldPoint rival : outfield) {
      least = Math.min(least, square(rival, spot));
    }
    return Math.sqrt(least);
  }

  /** The passes that may follow, the one back to the kicker among them, and who stays behind. */
  private void addTeammates(Inputs inputs, Play play) {
    FieldPoint spot = play.spot();
    double nearest = FAR;
    double outlets = 0;
    double threat = 0;
    double gain = 0;
    double inAttack = 0;
    double oursBehind = 0;
    double theirsBehind = 0;
    for (int index = 1; index < PLAYERS; index++) {
      FieldPoint mate = view.mates().get(index).drift();
      double apart = index == play.taker() ? FAR : mate.distanceTo(spot);
      nearest = Math.min(nearest, apart);
      if (apart < LONGEST_PASS && mate.x() < Math.max(view.line(), spot.x()) + 1) {
        double free = (1 + squash(lane(spot, mate, rivals), 1)) / 2;
        outlets += free;
        threat = Math.max(threat, free * near(square(mate, THEIR_GOAL), 200));
        gain = Math.max(gain, free * (mate.x() - spot.x() + 5));
      }
      inAttack += near(square(mate, THEIR_GOAL), 300);
      oursBehind += 1 + squash(view.ball().x() - mate.x(), 3);
      theirsBehind += 1 + squash(view.ball().x() - rivals.get(index).x(), 3);
    }
    inputs.add(2 * near(nearest, 6));
    inputs.add(outlets / 2);
    inputs.add(5 * threat);
    inputs.add(gain / 8);
    inputs.add(inAttack / 2);
    inputs.add(oursBehind / 10);
    inputs.add(theirsBehind / 10);
  }
}
