package dev.kickabout.simulator.internal.disc;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.disc.Quantisation;
import dev.kickabout.bodies.disc.SeenObject;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.GameBall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/** What one disc sees: all that is in its cone, and all that is near, rounded as on the server. */
final class DiscEyes {
  /** Motion and shirt numbers show up to the first distance, and by chance up to the second. */
  private static final double CLEAR = 20;

  private static final double BLURRED = 40;

  private final Arena arena;
  private final Actor actor;
  private final Disc body;
  private final List<Mark> marks;
  private final Quantisation quantisation;
  private final RandomGenerator random;
  private @Nullable List<Truth.TrueThing> furnished;
  private List<Mark> all = List.of();

  DiscEyes(Arena arena, Actor actor, Disc body, List<Mark> marks, RandomGenerator random) {
    this.arena = arena;
    this.actor = actor;
    this.body = body;
    this.marks = marks;
    this.quantisation = new Quantisation(body, false);
    this.random = random;
  }

  Look look(Odometry felt, double width) {
    Pose face = new Pose(actor.position(), actor.heading() + actor.headYaw());
    Vector forward = Vector.polar(1, face.heading());
    double edge = FastMath.cos(width / 2);
    Predicate<FieldPoint> inView =
        spot -> face.position().to(spot).dot(forward) > edge * face.position().distanceTo(spot);
    List<Sighting> seen = new ArrayList<>();
    for (Mark mark : marksAndThings()) {
      if (inView.test(mark.position())) {
        seen.add(
            quantisation.mark(
                mark,
                quantisation.glimpse(face.toRobot(mark.position()), true),
                felt,
                RobotPoint.HERE));
      }
    }
    GameBall ball = arena.ball();
    if (ball.present()) {
      glimpse(face, new Mover(ball.position(), ball.velocity(), OptionalDouble.empty()), inView)
          .ifPresent(
              glimpse ->
                  seen.add(
                      quantisation.mover(
                          Kinds.BALL, Identity.NONE, glimpse, felt, RobotPoint.HERE)));
    }
    for (Actor other : arena.actors()) {
      OptionalDouble heading = OptionalDouble.of(Angles.wrap(other.heading() - face.heading()));
      glimpse(face, new Mover(other.position(), other.velocity(), heading), inView)
          .filter(glimpse -> other != actor)
          .ifPresent(
              glimpse -> {
                Identity who =
                    inView.test(other.position()) ? identity(other, glimpse) : Identity.NONE;
                seen.add(quantisation.mover(Kinds.ROBOT, who, glimpse, felt, RobotPoint.HERE));
              });
    }
    View view = new View(felt.headYaw(), width, 0, body.eyes().range(), Set.of());
    return new Look(arena.time(), view, List.copyOf(seen), List.of());
  }

  /** A pitch's posts are among both its marks and the arena's things, and are seen once. */
  private List<Mark> marksAndThings() {
    if (furnished == arena.things()) {
      return all;
    }
    furnished = arena.things();
    all = new ArrayList<>(marks);
    for (Truth.TrueThing thing : furnished) {
      if (marks.stream().noneMatch(mark -> mark.position().distanceTo(thing.position()) < 0.01)) {
        all.add(new Mark(thing.kind(), "", thing.position()));
      }
    }
    return all;
  }

  private Optional<SeenObject> glimpse(Pose face, Mover mover, Predicate<FieldPoint> inView) {
    double distance = face.position().distanceTo(mover.position());
    boolean ahead = inView.test(mover.position());
    if (!ahead && distance > body.feltWithin()) {
      return Optional.empty();
    }
    RobotPoint at = face.toRobot(mover.position());
    if (!ahead || distance > random.nextDouble(CLEAR, BLURRED)) {
      return Optional.of(quantisation.glimpse(at, false));
    }
    Vector relative = mover.velocity().minus(actor.velocity()).rotated(-face.heading());
    return Optional.of(
        quantisation.glimpse(at, relative.times(body.build().cycle()), mover.heading()));
  }

  private Identity identity(Actor other, SeenObject glimpse) {
    Team team = other.team() == actor.team() ? Team.OURS : Team.THEIRS;
    int number = glimpse.change().isPresent() ? other.number() : 0;
    return new Identity("", team, number, number == 1 && other.isKeeper());
  }
}
