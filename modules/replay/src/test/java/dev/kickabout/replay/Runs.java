package dev.kickabout.replay;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TruePlayer;
import dev.kickabout.game.truth.Truth.TrueThing;
import dev.kickabout.replay.page.PlayerSource;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recorder;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** Small recorded runs of scripted players, who walk along +x toward a ball. */
public final class Runs {
  public static final String MARKUP = "</script><b>x";
  public static final double CYCLE = 0.1;

  /** Where player 1 really starts. It takes that to be the origin, facing +x. */
  public static final Pose START = new Pose(new FieldPoint(1, -2), Math.PI / 2);

  /** Revives the players as they were recorded. */
  public static final PlayerSource SAME = (header, seat) -> player(seat.number(), Double.MAX_VALUE);

  private static final double SPEED = 0.1;
  private static final FieldPoint BALL = new FieldPoint(3, 0);

  private Runs() {}

  public static Header header() {
    return new Header(
        MARKUP,
        7,
        "asphalt",
        Optional.empty(),
        List.of(new Header.Side(Team.OURS, MARKUP, Map.of("playbook.yaml", "name: ä"))));
  }

  /** A body with no more to it than a recorder asks for. */
  public static Briefing briefing(int number) {
    Map<String, Object> answers =
        Map.of(
            "name",
            "nao",
            "figures",
            Map.of("radius", 0.15),
            "build",
            new Build(CYCLE, 0, 0.15, 1, 1, 0, 1, 0, 0));
    Object body =
        Proxy.newProxyInstance(
            Body.class.getClassLoader(),
            new Class<?>[] {Body.class},
            (self, method, arguments) -> answers.get(method.getName()));
    return new Briefing(number, 2, (Body) body, Optional.empty());
  }

  /** Records two players for some seconds. */
  public static Path record(Path file, int seconds, boolean withTruth) {
    try (Recorder recorder = Recorder.create(file, header())) {
      play(recorder, seat(recorder), 0, seconds, withTruth);
    }
    return file;
  }

  public static List<Player> seat(Recorder recorder) {
    return Stream.of(1, 2)
        .map(
            number ->
                recorder.seat(
                    Team.OURS, briefing(number), number, player(number, Double.MAX_VALUE)))
        .toList();
  }

  public static void play(
      Recorder recorder, List<Player> players, int from, int to, boolean withTruth) {
    for (int cycle = 10 * from; cycle < 10 * to; cycle++) {
      Percept percept = percept(cycle / 10.0);
      players.forEach(player -> player.step(percept, Sketch.NONE));
      if (withTruth) {
        recorder.truth(truth(cycle));
      }
    }
  }

  public static Percept percept(double time) {
    Sighting ball =
        Sighting.of(
            Kinds.BALL,
            new RobotPoint(3 - SPEED * time, 0),
            new SightingError.Normal(Covariance.round(0.1)));
    Look look = new Look(time, new View(0, 1, 0.2, 5, Set.of()), List.of(ball), List.of());
    return Percept.of(time, Odometry.STILL, Optional.of(look));
  }

  /** A player who finds a level at second 2, and who stands still from a given time on. */
  public static Player player(int number, double stopping) {
    return (percept, sketch) -> {
      double time = percept.time();
      String level = time < 2 ? "ball" : "one-goal";
      explain(sketch, number, time, level);
      Action action = time < stopping ? new Action.Move(BALL, 0, 1) : new Action.Stand();
      Pose pose = new Pose(new FieldPoint(SPEED * time, 0), 0);
      Belief belief =
          new Belief(
              time,
              new Self(pose, Vector.ZERO, 0, Covariance.round(0.05), 0, false),
              Optional.of(new Ball(BALL, Vector.ZERO, 0, Covariance.round(0.1), 0)),
              List.of(),
              List.of(new Thing(0, MARKUP, new FieldPoint(2, 1), Covariance.round(0.1), 0)),
              Optional.empty(),
              Pose.ORIGIN,
              0);
      Intent intent = new Intent(action, new Gaze(BALL, 1), Optional.empty(), Set.of());
      List<String> news =
          time == 2
              ? List.of("level one-goal", "policy of 2 rules")
              : time == 3 ? List.of("goal violated") : List.of();
      return new Decision(intent, belief, level, "striker", "O(scored)", "(reach-ball)", news);
    };
  }

  private static void explain(Sketch sketch, int number, double time, String level) {
    sketch.explain(
        new Explanation.Summary("Player " + number + " thinks of second " + (int) time + "."));
    sketch.explain(
        new Explanation.Concepts(
            List.of(new Explanation.Concept(MARKUP, 2, 0), new Explanation.Concept("goal", 0, 1)),
            List.of(new Explanation.Relation(MARKUP, "is-part-of", "goal"))));
    sketch.explain(
        new Explanation.Levels(
            level,
            List.of(
                new Explanation.Fit(level, 0.25, 1, ""),
                new Explanation.Fit("full-field", Double.POSITIVE_INFINITY, 1, "no lines"))));
    sketch.explain(
        new Explanation.Formula(
            List.of(
                new Explanation.Subformula("O(scored)", 0, time > 4),
                new Explanation.Subformula("scored", 1, false))));
    sketch.explain(
        new Explanation.Policy(
            List.of("(reach-ball)", "(kick)", "goal"),
            List.of(
                new Explanation.Outcome(0, 1, "near"),
                new Explanation.Outcome(1, 1, ""),
                new Explanation.Outcome(1, 2, "scored")),
            time < 4 ? 0 : 1));
    sketch.explain(
        new Explanation.Jury(
            List.of(
                new Explanation.Vote(
                    "myOwn", 0.5, List.of(BALL), 0, OptionalDouble.empty(), "", true),
                new Explanation.Vote(
                    "shoot", 0, List.of(), 1, OptionalDouble.of(1), "myOwn", false)),
            Optional.of(BALL)));
    sketch.draw("myOwn", new Shape.Circle(MARKUP, BALL, 0.5));
  }

  /** Player 2 kicks at second 1, and there is a goal at second 5. */
  private static Truth truth(int cycle) {
    double time = cycle / 10.0;
    List<TruePlayer> players =
        Stream.of(1, 2)
            .map(
                number ->
                    new TruePlayer(
                        Team.OURS,
                        number,
                        START.moved(new RobotPoint(SPEED * time, 1 - number), 0),
                        Vector.ZERO,
                        0,
                        false))
            .toList();
    List<Event> events =
        switch (cycle) {
          case 10 -> List.of(new Event(Event.Type.KICK, Team.OURS, 2, ""));
          case 50 -> List.of(new Event(Event.Type.GOAL, Team.OURS, 0, ""));
          default -> List.of();
        };
    return new Truth(
        time,
        new GameState(PlayMode.PLAY_ON, Team.NEITHER, cycle < 50 ? 0 : 1, 0, time),
        Optional.of(new TrueBall(START.toField(new RobotPoint(3, 0)), Vector.ZERO, 0)),
        players,
        List.of(new TrueThing(0, MARKUP, FieldPoint.ORIGIN, 0.05)),
        List.of(),
        events);
  }
}
