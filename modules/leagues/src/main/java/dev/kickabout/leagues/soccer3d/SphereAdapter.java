package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.bodies.sphere.SphereCommand;
import dev.kickabout.bodies.sphere.SphereEyes;
import dev.kickabout.bodies.sphere.SphereReckoning;
import dev.kickabout.bodies.sphere.SphereSkills;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** A sphere of 2006 on SimSpark, as servers/sphere defines it. It thinks whenever it sees. */
final class SphereAdapter implements BodyAdapter {
  private static final double MATCH_SECONDS = 600;
  private static final double MESSAGES_PER_SECOND = 2.5;
  private static final double FULL_POWER = 100;

  /** A beam has acted, and the sphere has landed, by the next look but one. */
  private static final double BEAM_SECONDS = 0.5;

  private final Sphere body = new Sphere().with(Map.of("latency", STEP));
  private final SphereSkills skills = new SphereSkills(body);
  private final SphereReckoning reckoning = new SphereReckoning(body);
  private OptionalDouble panReading = OptionalDouble.empty();
  private boolean knowsPan;
  private boolean beamed;
  private double beamedAt = Double.NEGATIVE_INFINITY;
  private boolean kicks;
  private String commands = "";

  @Override
  public Body body() {
    return body;
  }

  @Override
  public List<String> greeting(String team, int number) {
    return List.of(
        "(scene kickabout/sphere.rsg)(syn)",
        "(init (unum " + number + ")(teamname " + team + "))(syn)");
  }

  @Override
  public Fixture fixture(TeamPerspective perspective) {
    Pitch pitch = PitchFile.builtIn("sphere-2006");
    return new Fixture(
        perspective.withFlags(pitch),
        MATCH_SECONDS,
        true,
        pitch.layout().circleRadius(),
        MESSAGES_PER_SECOND);
  }

  @Override
  public int settlingCycles() {
    return 0;
  }

  @Override
  public Optional<Feeling> sense(
      double time, SExpression message, GameState game, TeamPerspective perspective) {
    // The server turns the right team's drive and beam half round, but not its camera.
    message
        .find("AgentState")
        .ifPresent(
            state -> {
              panReading =
                  OptionalDouble.of(
                      Math.toRadians(state.get("pan_tilt").number(1))
                          + (perspective.left() ? 0 : Math.PI));
              knowsPan = true;
            });
    Optional<SExpression> see = message.find("See");
    if (see.isEmpty() || !knowsPan) {
      return Optional.empty();
    }
    boolean carried = beamed;
    Odometry odometry = reckoning.odometry(time, panReading);
    if (beamed) {
      reckoning.stopped();
    }
    beamed = false;
    panReading = OptionalDouble.empty();
    List<Sighting> sightings =
        see.get().from(1).stream()
            .flatMap(thing -> sighting(thing, odometry.headYaw(), perspective).stream())
            .toList();
    Look look = new Look(time, SphereEyes.view(odometry.headYaw(), Set.of()), sightings, List.of());
    return Optional.of(
        new Feeling(odometry, look, reckoning.takeTouch(), carried, Optional.empty()));
  }

  private Optional<Sighting> sighting(SExpression thing, double pan, TeamPerspective perspective) {
    String name = thing.head();
    if (name.equals("P")) {
      return perspective
          .identify(thing)
          .flatMap(
              who ->
                  WireNumbers.middleOf(thing)
                      .map(ray -> SphereEyes.sighting(Kinds.ROBOT, who, under(ray, pan), 0)));
    }
    return thing
        .find("pol")
        .map(WireNumbers::polar)
        .map(
            ray -> {
              if (name.equals("B")) {
                double height = Math.max(0, ray.z() + body.build().radius() - body.ball().radius());
                return SphereEyes.sighting(Kinds.BALL, Identity.NONE, under(ray, pan), height);
              }
              return SphereEyes.sighting(
                  name.startsWith("G") ? Kinds.GOALPOST : Kinds.FLAG,
                  Identity.mark(name),
                  under(ray, pan),
                  0);
            });
  }

  private static RobotPoint under(Vector3 ray, double pan) {
    Vector ground = new Vector(ray.x(), ray.y()).rotated(pan);
    return new RobotPoint(ground.x(), ground.y());
  }

  @Override
  public void obey(Decision decision, GameState game) {
    double time = decision.belief().time();
    SphereCommand command = skills.command(decision.intent(), decision.belief());
    reckoning.sent(time, command);
    kicks = command.kick().isPresent();
    Vector drive = command.drive().times(FULL_POWER);
    StringBuilder text = new StringBuilder(WireNumbers.command("drive", drive.x(), drive.y(), 0));
    if (command.pan() != 0) {
      text.append(WireNumbers.command("pantilt", Math.toDegrees(command.pan()), 0));
    }
    command
        .kick()
        .ifPresent(
            kick ->
                text.append(
                    WireNumbers.command(
                        "kick", Math.toDegrees(kick.elevation()), FULL_POWER * kick.power())));
    text.append(command.catches() ? "(catch)" : "");
    if (command.beam().isPresent()
        && game.mode() == PlayMode.BEFORE_KICK_OFF
        && time > beamedAt + BEAM_SECONDS) {
      text.append(
          WireNumbers.command("beam", command.beam().get().x(), command.beam().get().y(), 0));
      beamed = true;
      beamedAt = time;
    }
    commands = text.toString();
  }

  @Override
  public String commands() {
    String once = commands;
    commands = "";
    return once;
  }

  @Override
  public boolean kicks() {
    return kicks;
  }
}
