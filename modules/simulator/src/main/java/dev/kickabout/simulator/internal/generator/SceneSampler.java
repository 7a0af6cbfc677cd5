package dev.kickabout.simulator.internal.generator;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Ground;
import dev.kickabout.simulator.internal.scene.Span;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Draws scenes until one is sound and ends at the wanted level. */
public final class SceneSampler {
  private static final List<String> CLUTTER =
      List.of("box", "bench", "bush", "shoe", Kinds.ROBOT, Kinds.CAN, Kinds.GOALPOST);
  private static final int MOST_CLUTTER = 6;
  private static final double OPPONENT_CHANCE = 0.2;

  /** The opponent, or the player, starts this much nearer to its own goal than to the other. */
  private static final double NEARER = 1;

  private final RandomGenerator random;

  /** How a scene comes to its last level. */
  private enum Story {
    STILL,
    ARRIVAL,
    REMOVAL
  }

  /** What is drawn once, so that drafts that are thrown away do not make any of it rarer. */
  private record Plot(
      ExpectedLevel level, Story story, double time, double goalWidth, boolean opponent) {
    /** The span of what the last level needs. */
    Span needed() {
      return story == Story.ARRIVAL ? new Span(time, Double.POSITIVE_INFINITY) : SceneDraft.ALWAYS;
    }

    /** The span of what is taken away. */
    Span doomed() {
      return new Span(0, time);
    }
  }

  public SceneSampler(RandomGenerator random) {
    this.random = random;
  }

  public SceneDraft invent(ExpectedLevel level) {
    boolean opponent =
        level.compareTo(ExpectedLevel.TWO_GOALS) >= 0 && random.nextDouble() < OPPONENT_CHANCE;
    Story story =
        opponent
            ? Story.STILL
            : pick(List.of(Story.STILL, Story.STILL, Story.ARRIVAL, Story.REMOVAL));
    Plot plot = new Plot(level, story, random.nextInt(10, 41), goalWidth(), opponent);
    SceneDraft draft = draw(plot);
    while (!draft.isSound() || !draft.lastLevel().equals(Optional.of(level))) {
      draft = draw(plot);
    }
    for (int left = random.nextInt(MOST_CLUTTER + 1); left > 0; left--) {
      String kind = pick(CLUTTER);
      boolean postOnPitch = level == ExpectedLevel.FULL_FIELD && kind.equals(Kinds.GOALPOST);
      draft.addIfHarmless(postOnPitch ? Kinds.CAN : kind, around(draft.start(), 6));
    }
    return draft;
  }

  private SceneDraft draw(Plot plot) {
    if (plot.level() == ExpectedLevel.FULL_FIELD) {
      return onPitch(plot);
    }
    SceneDraft draft =
        new SceneDraft(
            pick(List.of(Ground.values())), false, new Pose(FieldPoint.ORIGIN, direction()));
    switch (plot.level()) {
      case NO_BALL -> withoutBall(draft, plot);
      case BALL -> withoutGoal(draft, plot);
      case ONE_GOAL -> oneGoal(draft, plot);
      default -> twoGoals(draft, plot, plot.needed());
    }
    return draft;
  }

  private void withoutBall(SceneDraft draft, Plot plot) {
    if (plot.story() == Story.REMOVAL) {
      draft.add(Kinds.BALL, around(draft.start(), 6), plot.doomed());
    }
    if (random.nextBoolean()) {
      addGoal(draft, anyMouth(draft, plot), Team.OURS, SceneDraft.ALWAYS, plot.needed());
    }
  }

  private void withoutGoal(SceneDraft draft, Plot plot) {
    draft.add(Kinds.BALL, around(draft.start(), 6), plot.needed());
    if (plot.story() == Story.REMOVAL) {
      addGoal(draft, anyMouth(draft, plot), Team.OURS, SceneDraft.ALWAYS, plot.doomed());
    } else if (random.nextBoolean()) {
      FieldPoint can = around(draft.start(), 6);
      draft.add(Kinds.CAN, can, SceneDraft.ALWAYS);
      draft.add(
          Kinds.CAN,
          can.plus(Vector.polar(random.nextDouble(0.07, ExpectedLevel.WIDEST_CLUMP), direction())),
          SceneDraft.ALWAYS);
    }
  }

  private void oneGoal(SceneDraft draft, Plot plot) {
    if (plot.story() == Story.REMOVAL) {
      twoGoals(draft, plot, plot.doomed());
      return;
    }
    Segment mouth = anyMouth(draft, plot);
    addGoal(
        draft,
        mouth,
        Team.OURS,
        random.nextBoolean() ? SceneDraft.ALWAYS : plot.needed(),
        plot.needed());
    draft.add(Kinds.BALL, around(draft.start().blend(mouth.middle(), 0.5), 3.5), SceneDraft.ALWAYS);
  }

  /** The far goal is always there, so that the goal to score in never changes. */
  private void twoGoals(SceneDraft draft, Plot plot, Span nearGoal) {
    double half = random.nextDouble(2, 4);
    double axis = direction();
    RobotPoint fromStart =
        new RobotPoint(random.nextDouble(NEARER, half - 0.3), random.nextDouble(-1.5, 1.5));
    Pose centre = new Pose(new Pose(draft.start(), axis).toField(fromStart), axis);
    addGoal(
        draft,
        mouth(centre.toField(new RobotPoint(half, 0)), askew(axis), plot.goalWidth()),
        Team.OURS,
        SceneDraft.ALWAYS,
        SceneDraft.ALWAYS);
    addGoal(
        draft,
        mouth(centre.toField(new RobotPoint(-half, 0)), askew(axis), goalWidth()),
        Team.THEIRS,
        SceneDraft.ALWAYS,
        nearGoal);
    draft.add(Kinds.BALL, around(centre.position(), half - 0.5), SceneDraft.ALWAYS);
    if (plot.opponent()) {
      draft.addOpponent(
          centre.toField(
              new RobotPoint(random.nextDouble(NEARER, half - 0.3), random.nextDouble(-1.5, 1.5))));
    }
  }

  private SceneDraft onPitch(Plot plot) {
    FieldPoint start = new FieldPoint(-random.nextDouble(NEARER, 4), random.nextDouble(-2.7, 2.7));
    SceneDraft draft =
        new SceneDraft(
            pick(List.of(Ground.CARPET, Ground.GRASS)), true, new Pose(start, direction()));
    draft.add(
        Kinds.BALL,
        new FieldPoint(random.nextDouble(-3.8, 3.8), random.nextDouble(-2.7, 2.7)),
        plot.needed());
    if (plot.story() == Story.REMOVAL) {
      draft.add(Kinds.CAN, around(start, 4), plot.doomed());
    }
    if (plot.opponent()) {
      draft.addOpponent(new FieldPoint(random.nextDouble(NEARER, 3), random.nextDouble(-2, 2)));
    }
    return draft;
  }

  /** The goal counts while its second post stands. */
  private void addGoal(
      SceneDraft draft, Segment mouth, Team scoresFor, Span firstPost, Span secondPost) {
    List<String> posts = List.of(Kinds.GOALPOST, Kinds.CAN);
    draft.add(pick(posts), mouth.from(), firstPost);
    draft.add(pick(posts), mouth.to(), secondPost);
    draft.addGoal(mouth, scoresFor, secondPost);
  }

  private Segment anyMouth(SceneDraft draft, Plot plot) {
    return mouth(around(draft.start(), 6), direction(), plot.goalWidth());
  }

  private static Segment mouth(FieldPoint middle, double facing, double width) {
    Vector half = Vector.polar(width / 2, facing).left();
    return new Segment(middle.plus(half), middle.plus(half.times(-1)));
  }

  private double goalWidth() {
    return random.nextDouble(ExpectedLevel.NARROWEST_GOAL + 0.02, ExpectedLevel.WIDEST_GOAL - 0.02);
  }

  private double askew(double axis) {
    return axis + Math.toRadians(random.nextDouble(-15, 15));
  }

  private FieldPoint around(FieldPoint centre, double furthest) {
    return centre.plus(Vector.polar(random.nextDouble(furthest), direction()));
  }

  private double direction() {
    return random.nextDouble(-Math.PI, Math.PI);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
