package dev.kickabout.agent.internal;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.agent.internal.context.DecisionContext;
import dev.kickabout.agent.internal.context.ParameterSet;
import dev.kickabout.agent.internal.context.PlayerSetup;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.Touch;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** A situation that a test sets by hand: one of three, on a Standard Platform League pitch. */
public final class Stage {
  public static final Pitch PITCH = PitchFile.builtIn("spl");
  public static final Fixture FIXTURE = new Fixture(PITCH, 600, false, 0.75, 1);
  public static final FieldPoint THEIR_GOAL = new FieldPoint(4.5, 0);

  private final Map<String, Double> parameters = new HashMap<>();
  private final Map<String, OtherPlayer> players = new LinkedHashMap<>();
  private Body body = PlainBody.WALKER;
  private Optional<Fixture> fixture = Optional.of(FIXTURE);
  private int teamSize = 3;
  private int shirt = 2;
  private String line = "attack";
  private Vector home = Vector.ZERO;
  private FieldPoint self = new FieldPoint(-0.3, 0);
  private Ball ball = new Ball(new FieldPoint(-0.1, 0), Vector.ZERO, 0, Covariance.ZERO, 0);
  private GameState game = GameState.FREE_PLAY;
  private Optional<Touch> touch = Optional.empty();
  private List<Message> heard = List.of();
  private List<Option> options = List.of();
  private double time;

  public Stage body(Body chosen) {
    body = chosen;
    return this;
  }

  public Stage shirt(int number) {
    shirt = number;
    return this;
  }

  /** The line of the formation that everybody belongs to, whose place is on the centre spot. */
  public Stage line(String name) {
    line = name;
    return this;
  }

  /** Moves that place toward a touchline, by a share of the half width. */
  public Stage aside(double share) {
    home = new Vector(0, share);
    return this;
  }

  /** No referee and no pitch, and only their goal. */
  public Stage street() {
    fixture = Optional.empty();
    return this;
  }

  public Stage withOffside() {
    fixture = Optional.of(new Fixture(PITCH, 600, true, 0.75, 1));
    return this;
  }

  /** The game that networks learn: eleven a side on the 2D league's pitch, with offside. */
  public Stage elevenASide() {
    teamSize = 11;
    fixture = Optional.of(new Fixture(PitchFile.builtIn("soccer-2d"), 600, true, 9.15, 1));
    return this;
  }

  public Stage set(String parameter, double value) {
    parameters.put(parameter, value);
    return this;
  }

  public Stage self(double x, double y) {
    self = new FieldPoint(x, y);
    return this;
  }

  public Stage ball(double x, double y) {
    ball = new Ball(new FieldPoint(x, y), Vector.ZERO, 0, Covariance.ZERO, 0);
    return this;
  }

  /** The ball on a spot, with the player just behind it. */
  public Stage atBall(double x, double y) {
    return ball(x, y).self(x - 0.2, y);
  }

  /** The ball sets off, played by somebody else. */
  public Stage rolling(double x, double y) {
    ball = new Ball(ball.position(), new Vector(x, y), 0, Covariance.ZERO, 0);
    return this;
  }

  /** The player feels its own kick, which it takes to hit with a chance. The ball is not moved. */
  public Stage swing(double x, double y, double chance) {
    touch = Optional.of(new Touch(new Vector(x, y), 0.05, time, chance));
    return this;
  }

  public Stage mate(int number, double x, double y) {
    return player(Team.OURS, number, x, y);
  }

  /** Their number 1 keeps goal. */
  public Stage rival(int number, double x, double y) {
    return player(Team.THEIRS, number, x, y);
  }

  private Stage player(Team team, int number, double x, double y) {
    Mover mover = new Mover(new FieldPoint(x, y), Vector.ZERO, OptionalDouble.empty());
    players.put(
        team + " " + number, new OtherPlayer(team, number, number == 1, mover, Covariance.ZERO, 0));
    return this;
  }

  public Stage game(PlayMode mode, Team restart) {
    game = new GameState(mode, restart, game.ours(), game.theirs(), time);
    return this;
  }

  public Stage score(int ours, int theirs) {
    game = new GameState(game.mode(), game.restart(), ours, theirs, time);
    return this;
  }

  public Stage hear(Message message) {
    heard = List.of(message);
    return this;
  }

  public Stage offer(Option... offered) {
    options = List.of(offered);
    return this;
  }

  public Briefing briefing() {
    return new Briefing(shirt, teamSize, body, fixture);
  }

  /** One cycle later. What was felt or heard since the last is in it, and in no later one. */
  public DecisionContext next() {
    time += 0.1;
    ball =
        new Ball(
            body.ball().positionAfter(ball.position(), ball.velocity(), 0.1),
            body.ball().velocityAfter(ball.velocity(), 0.1),
            0,
            Covariance.ZERO,
            0);
    Percept percept =
        new Percept(
            time,
            Odometry.STILL,
            Optional.empty(),
            touch,
            heard,
            game,
            Condition.FRESH,
            Optional.empty());
    touch = Optional.empty();
    heard = List.of();
    Belief belief =
        new Belief(
            time,
            new Self(new Pose(self, 0), Vector.ZERO, 0, Covariance.ZERO, 0, false),
            Optional.of(ball),
            List.copyOf(players.values()),
            List.of(),
            fixture.map(Fixture::pitch),
            Pose.ORIGIN,
            0);
    SemanticMap map =
        new SemanticMap(
            List.of(),
            Map.of(),
            Optional.of(goalOf(Team.THEIRS)),
            fixture.map(any -> goalOf(Team.OURS)));
    Formation formation =
        new Formation(
            "one place",
            List.of(new Formation.Position(line, home, Vector.ZERO, new Vector(-0.5, 0))));
    PlayerSetup setup =
        new PlayerSetup(
            briefing(),
            any -> formation,
            role -> new ParameterSet(parameters, body),
            any -> options,
            Map.of(),
            Map.of());
    return DecisionContext.first(
        setup, new DecisionContext.Senses(body, percept, belief, map), "full-field", "striker");
  }

  private Mouth goalOf(Team team) {
    return Mouth.facing(
        fixture.map(Fixture::pitch).orElse(PITCH).goalOf(team), FieldPoint.ORIGIN, false);
  }
}
