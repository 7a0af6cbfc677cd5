package dev.kickabout.agent.internal.shield;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.body.Mover;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A situation that a test sets by hand: number 2 of three, on a Standard Platform League pitch. */
public final class Stage implements Situation {
  static final Pitch PITCH = PitchFile.builtIn("spl");
  public static final Fixture FIXTURE = new Fixture(PITCH, 600, false, 0.75, 1);

  private FieldPoint self = new FieldPoint(-0.3, 0);
  private FieldPoint ball = new FieldPoint(-0.1, 0);
  private List<Option> options = List.of();

  /** Walks at 0.3 m/s, and needs a touch to set up any kick that is not rough. */
  public record Walker() implements Body, BallModel {
    @Override
    public String name() {
      return "walker";
    }

    @Override
    public Map<String, Double> figures() {
      return Map.of();
    }

    @Override
    public Body with(Map<String, Double> figures) {
      return this;
    }

    @Override
    public Build build() {
      return new Build(0.1, 0, 0.1, 0.3, 0.25, 0, 2, 0.05, 0);
    }

    @Override
    public Eyes eyes() {
      return new Eyes(List.of(1.0), 2, 5, 7);
    }

    @Override
    public BallModel ball() {
      return this;
    }

    @Override
    public double secondsToReach(Mover from, FieldPoint to, double within) {
      return Math.max(0, from.position().distanceTo(to) - within) / 0.3;
    }

    @Override
    public double secondsToKick(Mover from, FieldPoint at, double direction) {
      return secondsToReach(from, at, 0.25);
    }

    @Override
    public Pose stance(FieldPoint at, double direction) {
      return new Pose(at, direction);
    }

    @Override
    public boolean canKick(Pose from, FieldPoint at) {
      return from.position().distanceTo(at) < 0.25;
    }

    @Override
    public Action.Kick inOneTouch(Action.Kick kick) {
      return new Action.Kick(kick.direction(), kick.speed(), 0, 1);
    }

    @Override
    public double radius() {
      return 0.05;
    }

    @Override
    public double travel(double speed, double seconds) {
      return 2 * (speed - speedAfter(speed, seconds));
    }

    @Override
    public double speedAfter(double speed, double seconds) {
      return speed * Math.exp(-seconds / 2);
    }

    @Override
    public double secondsTo(double speed, double distance) {
      return -2 * Math.log(Math.max(0, 1 - distance / 2 / speed));
    }

    @Override
    public double speedFor(double distance, double arrivalSpeed) {
      return arrivalSpeed + distance / 2;
    }

    @Override
    public double wobble(double speed) {
      return 0;
    }
  }

  void place(FieldPoint player, FieldPoint lying) {
    self = player;
    ball = lying;
  }

  public void offer(Option... offered) {
    options = List.of(offered);
  }

  @Override
  public List<Option> options() {
    return options;
  }

  @Override
  public Briefing briefing() {
    return new Briefing(2, 3, body(), Optional.of(FIXTURE));
  }

  @Override
  public Body body() {
    return new Walker();
  }

  @Override
  public Percept percept() {
    return Percept.of(0, Odometry.STILL, Optional.empty());
  }

  @Override
  public Belief belief() {
    return new Belief(
        0,
        new Self(new Pose(self, 0), Vector.ZERO, 0, Covariance.ZERO, 0, false),
        Optional.of(new Ball(ball, Vector.ZERO, 0, Covariance.ZERO, 0)),
        List.of(),
        List.of(),
        Optional.of(PITCH),
        Pose.ORIGIN,
        0);
  }

  @Override
  public SemanticMap map() {
    Function<Team, Optional<Mouth>> goal =
        team -> Optional.of(Mouth.facing(PITCH.goalOf(team), FieldPoint.ORIGIN, false));
    return new SemanticMap(List.of(), Map.of(), goal.apply(Team.THEIRS), goal.apply(Team.OURS));
  }

  @Override
  public String level() {
    return "full-field";
  }

  @Override
  public String role() {
    return "striker";
  }

  @Override
  public Optional<Task> task() {
    return Optional.empty();
  }

  @Override
  public int episode() {
    return 0;
  }

  @Override
  public double goalMetAt() {
    return Double.NEGATIVE_INFINITY;
  }

  @Override
  public Formation formation() {
    return new Formation("none", List.of());
  }

  @Override
  public double value(Parameter parameter) {
    return parameter.standard();
  }
}
