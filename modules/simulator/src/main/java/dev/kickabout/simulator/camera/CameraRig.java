package dev.kickabout.simulator.camera;

import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Camera;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Lens;
import dev.kickabout.game.camera.NaoCameras;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The look of one simulation, and the cameras of the robots in it. */
public final class CameraRig {
  private static final double BALL_RADIUS = 0.05;

  /** The error in the tilt that a robot reports, in radians: standing, and more for each m/s. */
  private static final double STANDING_TILT_SIGMA = Math.toRadians(0.1);

  private static final double WALKING_TILT_SIGMA = Math.toRadians(0.8);

  private static final double BARREL_DISTORTION = -0.06;

  private final Optional<Pitch> pitch;
  private final long seed;
  private final RandomGenerator chance;
  private final Renderer renderer;
  private final Sensor sensor;
  private final Map<Truth.TrueThing, SceneObject> things = new HashMap<>();
  private final Map<Lens, PlacedCamera.Slopes> slopes = new HashMap<>();
  private final Map<Lens, Canvas> canvases = new HashMap<>();

  /**
   * Builds a hall round the origin.
   *
   * @param ground carpet, grass, asphalt or floor
   * @param room how far from the origin the ground is free of clutter, in metres
   */
  public CameraRig(String ground, Optional<Pitch> pitch, double room, long seed) {
    this.pitch = pitch;
    this.seed = seed;
    chance = new SplittableRandom(seed);
    renderer = new Renderer(new Hall(ground, pitch, room + 2, chance), chance);
    sensor = new Sensor(chance);
  }

  /**
   * What a player's cameras see: the upper at 640 by 480 pixels, then the lower at 320 by 240.
   *
   * @param headPitch downward, in radians
   * @param panSpeed how fast its head turns over the ground, in radians a second
   */
  public List<Shot> shoot(Truth truth, Truth.TruePlayer viewer, double headPitch, double panSpeed) {
    List<SceneObject> figures = figures(truth, viewer);
    double sigma = STANDING_TILT_SIGMA + WALKING_TILT_SIGMA * viewer.velocity().length();
    double nod = sigma * chance.nextGaussian();
    double sway = sigma * chance.nextGaussian();
    List<Shot> shots = new ArrayList<>();
    for (Camera mounted :
        List.of(
            NaoCameras.upper(640, 480, viewer.headYaw(), headPitch),
            NaoCameras.lower(320, 240, viewer.headYaw(), headPitch))) {
      PlacedCamera view = vantage(tilted(mounted, nod, sway), viewer.pose());
      Frame frame = sensor.expose(draw(figures, view), view.lens(), truth.time(), panSpeed);
      shots.add(new Shot(frame, tilted(mounted, 0, 0)));
    }
    return shots;
  }

  public List<SceneObject> figures(Truth truth, Truth.TruePlayer viewer) {
    List<SceneObject> figures = new ArrayList<>();
    truth
        .ball()
        .ifPresent(ball -> figures.add(Props.ball(ball.position(), ball.height(), BALL_RADIUS)));
    things.keySet().retainAll(new HashSet<>(truth.things()));
    for (Truth.TrueThing thing : truth.things()) {
      figures.add(
          things.computeIfAbsent(
              thing, it -> Props.thing(it, new SplittableRandom(31 * seed + it.id()))));
    }
    for (Truth.TruePlayer player : truth.players()) {
      if (!player.equals(viewer)) {
        figures.add(Robots.of(player, truth.time()));
      }
    }
    for (Team team : List.of(Team.OURS, Team.THEIRS)) {
      pitch.ifPresent(it -> figures.add(Props.goalFrame(it.goalOf(team), it.layout().goal())));
    }
    return figures;
  }

  public PlacedCamera vantage(Camera camera, Pose robot) {
    return new PlacedCamera(
        camera, robot, slopes.computeIfAbsent(camera.lens(), PlacedCamera.Slopes::of));
  }

  /** The canvas is drawn over by the next picture through the same lens. */
  public Canvas draw(List<SceneObject> figures, PlacedCamera view) {
    Canvas canvas = canvases.computeIfAbsent(view.lens(), Canvas::new);
    renderer.draw(figures, view, canvas);
    return canvas;
  }

  private static Camera tilted(Camera camera, double nod, double sway) {
    return new Camera(
        camera.lens().distorted(BARREL_DISTORTION, 0),
        camera.over(),
        camera.height(),
        camera.yaw(),
        camera.pitch() + nod,
        sway);
  }
}
