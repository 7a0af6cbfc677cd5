package dev.kickabout.simulator;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TruePlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Runs a scene with players that are handed the truth and do as a test tells them. */
public final class Puppets {
  private final Simulation simulation;
  private final List<Event> events = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(1);
  private BiFunction<Seat, Belief, Action> orders = (seat, belief) -> new Action.Stand();
  private Predicate<Seat> talks = seat -> false;
  private Set<String> asleep = Set.of();
  private Function<Belief, FieldPoint> gaze =
      belief -> belief.self().pose().toField(new RobotPoint(5, 0));
  private double blur;
  private boolean blind;

  public Puppets(Scene scene, long seed, double seconds) {
    simulation = new Simulation(scene, seed, OptionalDouble.of(seconds));
  }

  public static Puppets in(String yaml) {
    return new Puppets(Scene.parse(new TextFile("test.yaml", yaml)), 1, 600);
  }

  /** Places and directions are in each player's own team's frame. */
  public Puppets order(BiFunction<Seat, Belief, Action> given) {
    orders = given;
    return this;
  }

  /** One player does this, and all others stand. */
  public Puppets order(Team team, int number, Action action) {
    return order(
        (seat, belief) ->
            seat.team() == team && seat.briefing().number() == number
                ? action
                : new Action.Stand());
  }

  public Puppets standStill() {
    return order((seat, belief) -> new Action.Stand());
  }

  /** The players do not know of each other, and so do not walk round each other. */
  public Puppets blind() {
    blind = true;
    return this;
  }

  public Puppets talk(Predicate<Seat> who) {
    talks = who;
    return this;
  }

  public Puppets sleep(Set<String> kinds) {
    asleep = kinds;
    return this;
  }

  public Puppets lookAt(FieldPoint spot) {
    gaze = belief -> spot;
    return this;
  }

  /** The ball is believed to be off by this share of its distance, anew in each cycle. */
  public Puppets blur(double share) {
    blur = share;
    return this;
  }

  public Simulation simulation() {
    return simulation;
  }

  public Truth truth() {
    return simulation.truth();
  }

  public GameState game() {
    return truth().game();
  }

  public FieldPoint ball() {
    return truth().ball().orElseThrow().position();
  }

  public TruePlayer player(Team team, int number) {
    return truth().players().stream()
        .filter(player -> player.team() == team && player.number() == number)
        .findFirst()
        .orElseThrow();
  }

  public Percept percept(int seat) {
    return simulation.percept(simulation.seats().get(seat));
  }

  /** All that has happened so far. */
  public List<Event> events(Event.Type type) {
    return events.stream().filter(event -> event.type() == type).toList();
  }

  public Puppets run(double seconds) {
    until(seconds, truth -> false);
    return this;
  }

  /** Runs until something holds, and says whether it did in time. */
  public boolean until(double seconds, Predicate<Truth> condition) {
    double end = truth().time() + seconds - 1e-6;
    while (!simulation.over() && truth().time() < end) {
      if (condition.test(step())) {
        return true;
      }
    }
    return false;
  }

  public boolean until(double seconds, PlayMode mode) {
    return until(seconds, truth -> truth.game().mode() == mode);
  }

  public boolean until(double seconds, Event.Type type) {
    return until(seconds, truth -> truth.events().stream().anyMatch(event -> event.type() == type));
  }

  public Truth step() {
    Truth before = truth();
    for (Seat seat : simulation.seats()) {
      Belief belief = belief(seat, before);
      Optional<Message> say =
          talks.test(seat) ? Optional.of(new Message(seat.briefing().number())) : Optional.empty();
      Intent intent =
          new Intent(orders.apply(seat, belief), new Gaze(gaze.apply(belief), 1), say, asleep);
      simulation.act(seat, new Decision(intent, belief, "", "", "", "", List.of()));
    }
    simulation.advance();
    Truth after = truth();
    events.addAll(after.events());
    return after;
  }

  private Belief belief(Seat seat, Truth truth) {
    int sign = seat.team() == Team.OURS ? 1 : -1;
    UnaryOperator<FieldPoint> turn = point -> sign > 0 ? point : point.mirrored();
    TruePlayer me = truth.players().get(simulation.seats().indexOf(seat));
    Pose pose = sign > 0 ? me.pose() : me.pose().mirrored();
    List<OtherPlayer> others = new ArrayList<>();
    for (TruePlayer other : truth.players()) {
      if (other != me && !blind) {
        Mover mover =
            new Mover(
                turn.apply(other.pose().position()),
                other.velocity().times(sign),
                OptionalDouble.empty());
        others.add(
            new OtherPlayer(
                sign > 0 ? other.team() : other.team().other(),
                other.number(),
                false,
                mover,
                Covariance.ZERO,
                0));
      }
    }
    return new Belief(
        truth.time(),
        new Self(pose, me.velocity().times(sign), me.headYaw(), Covariance.ZERO, 0, false),
        truth
            .ball()
            .map(
                ball ->
                    new Ball(
                        blurred(turn.apply(ball.position()), pose),
                        ball.velocity().times(sign),
                        ball.height(),
                        Covariance.ZERO,
                        0)),
        others,
        truth.things().stream()
            .map(
                thing ->
                    new Thing(
                        thing.id(), thing.kind(), turn.apply(thing.position()), Covariance.ZERO, 0))
            .toList(),
        simulation.pitch(),
        Pose.ORIGIN,
        0);
  }

  private FieldPoint blurred(FieldPoint ball, Pose self) {
    return ball.plus(
        new Vector(random.nextGaussian(), random.nextGaussian())
            .times(blur * self.position().distanceTo(ball)));
  }
}
