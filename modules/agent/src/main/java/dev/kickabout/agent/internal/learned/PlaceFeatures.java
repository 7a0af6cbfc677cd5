package dev.kickabout.agent.internal.learned;

import static dev.kickabout.agent.internal.learned.Inputs.lane;
import static dev.kickabout.agent.internal.learned.Inputs.near;
import static dev.kickabout.agent.internal.learned.Inputs.squash;

import dev.kickabout.agent.internal.analysis.TeamShape;
import dev.kickabout.agent.internal.learned.Snapshot.Runner;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Describes what a player who is off the ball has round it. */
final class PlaceFeatures {
  /** The metres of a wish for which a player sprints, and the most that its place pulls by. */
  static final double FARTHEST_PULL = 5;

  private static final int NEAR_MATES = 6;
  private static final int NEAR_RIVALS = 7;
  private static final int DEEP_RIVALS = 3;
  private static final double MOST_CYCLES = 30;
  private static final List<Vector> STEPS_ASIDE =
      List.of(
          Vector.ZERO, new Vector(3, 0), new Vector(-3, 0), new Vector(0, 3), new Vector(0, -3));

  private final Snapshot view;
  private final FieldPoint here;
  private final List<Runner> others;
  private final Inputs inputs;

  /** The cycles until each is at the ball, and where it will next be played. */
  record Race(double own, double mate, double rival, FieldPoint focus, boolean defending) {}

  /** {@code home} is the place with the ball on the centre spot. */
  record Role(FieldPoint place, FieldPoint home, TeamShape.Line line) {
    Vector pull(FieldPoint here) {
      return here.to(place).limitedTo(FARTHEST_PULL);
    }
  }

  private PlaceFeatures(Snapshot view, Race race) {
    this.view = view;
    here = view.own().at();
    others =
        IntStream.range(1, Snapshot.PLAYERS)
            .filter(index -> index != view.self())
            .mapToObj(view.mates()::get)
            .toList();
    inputs = new Inputs(Models.Kind.PLACES, race.focus());
  }

  static Inputs of(Snapshot view, Race race, Role role) {
    PlaceFeatures features = new PlaceFeatures(view, race);
    features.addSelf(role);
    features.addRace(race);
    features.addPlayers(race.focus());
    return features.inputs;
  }

  private void addSelf(Role role) {
    inputs.add(here, 25, 25);
    inputs.add(view.own().velocity(), 0.3, 0.3);
    inputs.add(view.heading(), 1, 1);
    inputs.add(2 * view.reserve() - 1);
    inputs.add(role.pull(here), 4, 4);
    inputs.add(here.to(role.place()), 10, 10);
    inputs.add(role.home(), 15, 15);
    for (TeamShape.Line line : TeamShape.Line.values()) {
      inputs.add(role.line() == line);
    }
  }

  private void addRace(Race race) {
    addOffsets(List.of(view.ball()));
    inputs.add(view.ballVelocity(), 1.5, 1.5);
    inputs.add(race.focus(), 25, 25);
    addOffsets(List.of(race.focus()));
    double own = Math.min(race.own(), MOST_CYCLES);
    double mate = Math.min(race.mate(), MOST_CYCLES);
    double rival = Math.min(race.rival(), MOST_CYCLES);
    inputs.add(2 * near(own, 6));
    inputs.add(2 * near(mate, 4));
    inputs.add(2 * near(rival, 4));
    inputs.add(2 * squash(rival - Math.min(own, mate), 3));
    inputs.add(race.defending());
    inputs.add(view.restart());
    inputs.add(view.line() / 25);
    inputs.add(2 * squash(view.line() - here.x(), 4));
    inputs.add(2 * squash(here.x() - least(other -> other.at().x()), 4));
    List<FieldPoint> rivals = spots(view.rivals());
    for (Vector step : STEPS_ASIDE) {
      inputs.add(2 * squash(lane(race.focus(), here.plus(inputs.mirrored(step)), rivals), 3));
    }
  }

  private void addPlayers(FieldPoint focus) {
    List<Runner> mates = nearest(others, here, NEAR_MATES);
    addOffsets(spots(mates));
    addVectors(mates, mate -> mate.velocity().times(1 / 0.3));
    List<Runner> close = nearest(view.rivals(), here, NEAR_RIVALS);
    addOffsets(spots(close));
    addVectors(close, rival -> rival.velocity().times(1 / 0.3));
    close.forEach(rival -> inputs.add(rival.doubt() / 2));
    close.forEach(this::addCover);
    close.forEach(rival -> inputs.add(2 * near(rival.at().distanceTo(focus), 4)));
    List<Runner> deep = nearest(view.rivals(), Snapshot.OUR_GOAL, DEEP_RIVALS);
    addOffsets(spots(deep));
    deep.forEach(this::addCover);
  }

  private void addCover(Runner rival) {
    inputs.add(2 * near(least(other -> other.at().distanceTo(rival.at())), 4));
  }

  private void addOffsets(List<FieldPoint> spots) {
    addVectors(spots, spot -> here.to(spot).times(2 / (here.distanceTo(spot) + 6)));
    spots.forEach(spot -> inputs.add(2 * near(here.distanceTo(spot), 6)));
  }

  /** Every x, and then every y. */
  private <T> void addVectors(List<T> things, Function<T, Vector> vector) {
    things.forEach(thing -> inputs.add(vector.apply(thing).x()));
    things.forEach(thing -> inputs.add(inputs.side() * vector.apply(thing).y()));
  }

  private double least(ToDoubleFunction<Runner> measure) {
    return others.stream().mapToDouble(measure).min().orElseThrow();
  }

  private static List<FieldPoint> spots(List<Runner> runners) {
    return runners.stream().map(Runner::at).toList();
  }

  private static List<Runner> nearest(List<Runner> runners, FieldPoint spot, int count) {
    return runners.stream()
        .sorted(Comparator.comparingDouble(runner -> Inputs.square(runner.at(), spot)))
        .limit(count)
        .toList();
  }
}
