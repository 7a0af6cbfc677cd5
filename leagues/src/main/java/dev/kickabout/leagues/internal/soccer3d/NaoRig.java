package dev.kickabout.leagues.internal.soccer3d;

import dev.kickabout.bodies.humanoid.Gait;
import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.bodies.internal.proxy.ProxyNao;
import dev.kickabout.bodies.internal.proxy.ProxySkills;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.Touch;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.leagues.internal.Term;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hipparchus.util.FastMath;

/** A NAO on SimSpark, whose walk, kick, head and getting up are magmaFatProxy's. */
final class NaoRig implements Rig {
  private static final double MATCH_SECONDS = 600;
  private static final double MESSAGES_PER_SECOND = 10;

  /** By shirt. Type 4 gets up best; the league allows seven of one type and nine of two. */
  private static final int[] TYPES = {4, 4, 4, 4, 4, 4, 4, 2, 2, 0, 0};

  /** A team hears one message in two cycles, so the shirts take so many turns to speak. */
  private static final int SPEAKERS = 6;

  private static final int SETTLING_CYCLES = 50;
  private static final double FULL_DASH = 100;
  private static final double DASH_TURN_PER_RADIAN = 20;
  private static final double WALK_LAG_SECONDS = 0.4;

  private static final double CAMERA_HEIGHT = 0.5;
  private static final double RANGE_ERROR = 0.001;
  private static final double SWAY_METRES = 0.025;
  private static final double BEARING_SIGMA = Math.toRadians(0.8);

  /** The centre circle comes as ten straight pieces, which the pitch does not list as lines. */
  private static final double SHORTEST_LINE = 1.5;

  private final ProxyNao body = new ProxyNao();
  private final ProxySkills skills = new ProxySkills(body);
  private final Balance balance = new Balance();
  private final Stepping stepping = new Stepping(WALK_LAG_SECONDS);
  private final Beamer beamer = new Beamer();
  private Walk walk = Walk.STILL;
  private String beam = "";
  private String speech = "";
  private boolean maySpeak;
  private Optional<ProxyKick> kick = Optional.empty();
  private double headYaw;
  private double headPitch;

  @Override
  public Body body() {
    return body;
  }

  /**
   * The first {@code init} makes the proxy start its walker, and the server ignores it, as there is
   * no body yet. So the walker is up for the one percept that tells the side, after the second.
   */
  @Override
  public List<String> greeting(String team, int number) {
    String init = "(init (unum " + number + ")(teamname " + team + "))(syn)";
    return List.of("(scene rsg/agent/nao/nao_hetero.rsg " + TYPES[number - 1] + ")" + init, init);
  }

  /** The proxy hangs if it is answered while its walker starts. */
  @Override
  public Duration pauseInGreeting() {
    return Duration.ofMillis(1500);
  }

  /** After 20 ms the proxy lets the server go on without a step of the walker, who may fall. */
  @Override
  public boolean answersFirst() {
    return true;
  }

  @Override
  public Fixture fixture(Viewer viewer) {
    Pitch pitch = PitchFile.builtIn("simspark");
    return new Fixture(
        viewer.withFlags(pitch),
        MATCH_SECONDS,
        false,
        pitch.layout().circleRadius(),
        MESSAGES_PER_SECOND);
  }

  @Override
  public int settlingCycles() {
    return SETTLING_CYCLES;
  }

  @Override
  public Optional<Feeling> sense(double time, Term message, GameState game, Viewer viewer) {
    maySpeak = Math.round(time / STEP) % (2 * SPEAKERS) == 2 * (viewer.number() % SPEAKERS);
    Spatial spin = aheadFirst(message.get("GYR").get("rt")).times(Math.toRadians(1));
    double turn = balance.update(spin, aheadFirst(message.get("ACC").get("a")), STEP);
    boolean held =
        game.mode() == PlayMode.BEFORE_KICK_OFF
            || (game.mode() == PlayMode.KICK_OFF && !game.mayPlayBall());
    stepping.advance(held || balance.isDown() ? Vector.ZERO : walk.velocity(), turn, STEP);
    kick.ifPresent(going -> going.advance(turn));

    Optional<Term> see = message.find("See");
    if (see.isEmpty() || beamer.isUnderWay(time)) {
      return Optional.empty();
    }
    readHead(message);
    // A beam is noisy by up to ten degrees, so the landing is left to the flags.
    boolean carried = beamer.takeLanding().isPresent();
    if (carried) {
      stepping.stop();
      balance.reset();
    }
    return Optional.of(
        new Feeling(
            stepping.take(headYaw),
            look(time, see.get(), viewer),
            touch(time),
            carried,
            Optional.empty()));
  }

  /** A kick is felt once it has been sent, and not when it was decided on. */
  private Optional<Touch> touch(double time) {
    Optional<Touch> felt =
        kick.filter(ProxyKick::isOver).map(over -> over.touch(body.ball(), time));
    kick = kick.filter(going -> !going.isOver());
    return felt;
  }

  /** The torso's own axes run to the right, ahead and up. */
  private static Spatial aheadFirst(Term numbers) {
    Spatial own = Words.triple(numbers);
    return new Spatial(own.y(), -own.x(), own.z());
  }

  private void readHead(Term message) {
    for (Term joint : message.parts()) {
      String name = joint.head().equals("HJ") ? joint.get("n").word(1) : "";
      if (name.equals("hj1")) {
        headYaw = Math.toRadians(joint.get("ax").number(1));
      } else if (name.equals("hj2")) {
        headPitch = -Math.toRadians(joint.get("ax").number(1));
      }
    }
  }

  private Look look(double time, Term see, Viewer viewer) {
    if (balance.isDown()) {
      return new Look(time, new View(headYaw, 0, 0, 0, Set.of()), List.of(), List.of());
    }
    List<Sighting> sightings = new ArrayList<>();
    List<LineSighting> lines = new ArrayList<>();
    for (Term thing : see.from(1)) {
      String name = thing.head();
      if (name.equals("P")) {
        viewer
            .identify(thing)
            .ifPresent(
                who ->
                    Words.middleOf(thing)
                        .ifPresent(ray -> sightings.add(sighting(Kinds.ROBOT, who, ray, 3))));
      } else if (name.equals("L")) {
        line(under(Words.polar(thing.part(1))), under(Words.polar(thing.part(2))))
            .ifPresent(lines::add);
      } else if (name.equals("B")) {
        sightings.add(ball(Words.polar(thing.get("pol"))));
      } else if (name.matches("[FG][12][LR]")) {
        sightings.add(
            sighting(
                name.startsWith("G") ? Kinds.GOALPOST : Kinds.FLAG,
                Identity.mark(name),
                Words.polar(thing.get("pol")),
                1));
      }
    }
    double width = body.eyes().widths().get(0);
    // The view is a cone round the head's axis, so its edges cannot be trusted with the head down.
    double near =
        CAMERA_HEIGHT / FastMath.tan(Scalars.clamp(headPitch + 0.7 * width / 2, 0.1, 1.4));
    return new Look(
        time,
        new View(headYaw, 0.8 * width, near, body.eyes().range(), Set.of()),
        sightings,
        lines);
  }

  private RobotPoint under(Spatial ray) {
    Spatial level = balance.level(ray, headYaw, headPitch);
    return new RobotPoint(level.x(), level.y());
  }

  private Sighting ball(Spatial ray) {
    Sighting under = sighting(Kinds.BALL, Identity.NONE, ray, 1);
    double height =
        CAMERA_HEIGHT + balance.level(ray, headYaw, headPitch).z() - body.ball().radius();
    return new Sighting(
        under.kind(),
        under.identity(),
        under.at(),
        Math.max(0, height),
        under.error(),
        under.motion(),
        under.heading());
  }

  private Sighting sighting(String kind, Identity identity, Spatial ray, double vagueness) {
    RobotPoint at = under(ray);
    Covariance seen =
        SightingError.polar(at, RANGE_ERROR * at.range(), BEARING_SIGMA).covariance(at);
    return Sighting.of(
        kind,
        identity,
        at,
        new SightingError.Normal(seen.plus(Covariance.round(vagueness * SWAY_METRES))));
  }

  private static Optional<LineSighting> line(RobotPoint from, RobotPoint to) {
    double sigma = 2 * SWAY_METRES + BEARING_SIGMA * from.vector().plus(to.vector()).length() / 2;
    return to.vector().minus(from.vector()).length() < SHORTEST_LINE
        ? Optional.empty()
        : Optional.of(new LineSighting(from, to, sigma, 3 * BEARING_SIGMA));
  }

  @Override
  public void obey(Decision decision, GameState game) {
    // The proxy does not feel a beam stand the robot upright, and then topples it again and again.
    beamer
        .consider(decision, game, balance.isSteady())
        .ifPresent(at -> beam = Words.command("beam", at.x(), at.y(), 0));
    walk = balance.isDown() ? Walk.STILL : skills.walk(decision.intent(), decision.belief());
    // The proxy's kick forces play on, whoever the restart belongs to.
    if (!game.mayPlayBall()) {
      kick = Optional.empty();
    } else if (kick.isEmpty() && !balance.isDown()) {
      kick = skills.launch(decision.intent(), decision.belief()).map(ProxyKick::new);
    }
    if (kick.isPresent()) {
      walk = Walk.STILL;
    }
  }

  @Override
  public String commands() {
    String once = beam + (maySpeak ? speech : "");
    beam = "";
    speech = maySpeak ? "" : speech;
    return once + kick.map(ProxyKick::command).orElseGet(this::dash);
  }

  @Override
  public String say(String text) {
    speech = Rig.super.say(text);
    return "";
  }

  private String dash() {
    Gait gait = body.legs().gait();
    return Words.command(
        "proxy dash",
        FULL_DASH * walk.forward() / (walk.forward() >= 0 ? gait.forward() : gait.backward()),
        FULL_DASH * walk.sideways() / gait.sideways(),
        DASH_TURN_PER_RADIAN * walk.turn());
  }

  @Override
  public boolean kicks() {
    return kick.isPresent();
  }
}
