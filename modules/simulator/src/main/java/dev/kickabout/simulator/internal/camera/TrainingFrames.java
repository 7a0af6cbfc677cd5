package dev.kickabout.simulator.internal.camera;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Camera;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.NaoCameras;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.camera.CameraRig;
import dev.kickabout.simulator.camera.Canvas;
import dev.kickabout.simulator.camera.PlacedCamera;
import dev.kickabout.simulator.camera.Point;
import dev.kickabout.simulator.camera.SceneObject;
import dev.kickabout.simulator.camera.Sensor;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import javax.imageio.ImageIO;
import org.hipparchus.util.FastMath;

/**
 * Writes rendered pictures of random scenes with their labels, as {@code training/} reads them.
 *
 * <p>Arguments: a folder, the number of pictures and a seed.
 */
final class TrainingFrames {
  private static final List<String> KINDS =
      List.of(Kinds.BALL, Kinds.GOALPOST, Kinds.CAN, Kinds.ROBOT);
  private static final List<String> GROUNDS = List.of("carpet", "grass", "asphalt", "floor");
  private static final int PICTURES_PER_HALL = 6;
  private static final int LEAST_PIXELS = 14;

  private final Path folder;
  private final RandomGenerator chance;
  private final StringBuilder manifest = new StringBuilder("image,labelled,absent,field\n");

  private TrainingFrames(Path folder, long seed) {
    this.folder = folder;
    chance = new SplittableRandom(seed);
  }

  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 3) {
      throw new IllegalArgumentException("give a folder, the number of pictures and a seed");
    }
    new TrainingFrames(Path.of(arguments[0]), Long.parseLong(arguments[2]))
        .write(Integer.parseInt(arguments[1]));
  }

  private void write(int count) throws IOException {
    Pitch spl = PitchFile.builtIn("spl");
    for (int first = 0; first < count; first += PICTURES_PER_HALL) {
      Optional<Pitch> pitch = chance.nextDouble() < 0.4 ? Optional.of(spl) : Optional.empty();
      boolean usual = pitch.isPresent() && chance.nextDouble() < 0.6;
      String ground = GROUNDS.get(usual ? 0 : chance.nextInt(GROUNDS.size()));
      double room = chance.nextDouble(pitch.isPresent() ? 5.2 : 2.5, 9);
      String field = pitch.isPresent() ? "true" : ground.equals("carpet") ? "unknown" : "false";
      CameraRig cameraRig = new CameraRig(ground, pitch, room, chance.nextLong());
      for (int number = first; number < Math.min(count, first + PICTURES_PER_HALL); number++) {
        writePicture(
            String.format(Locale.ROOT, "rendered_%05d", number), cameraRig, pitch, room, field);
      }
    }
    WholeFile.write(folder.resolve("manifest.csv"), manifest.toString());
  }

  private void writePicture(
      String name, CameraRig cameraRig, Optional<Pitch> pitch, double room, String field)
      throws IOException {
    double reach = Math.min(room, 4.8);
    Truth.TruePlayer viewer =
        player(
            new FieldPoint(
                chance.nextDouble(-reach, reach), 0.7 * chance.nextDouble(-reach, reach)));
    boolean lower = chance.nextDouble() < 0.2;
    double headPitch = chance.nextDouble(0.1, 0.4);
    Camera camera =
        lower ? NaoCameras.lower(320, 240, 0, headPitch) : NaoCameras.upper(640, 480, 0, headPitch);
    Truth truth = strewn(viewer, pitch, lower ? 0.12 : 0.5, lower ? 0.9 : 7.5, room + 1.5);
    List<SceneObject> figures = cameraRig.figures(truth, viewer);
    PlacedCamera view = cameraRig.vantage(camera, viewer.pose());
    Canvas canvas = cameraRig.draw(figures, view);
    Frame frame =
        new Sensor(chance)
            .expose(canvas, camera.lens(), 0, chance.nextInt(2) * chance.nextDouble(3));
    writeImage("images/" + name + ".jpg", BufferedImage.TYPE_3BYTE_BGR, canvas, frame.bgr());
    WholeFile.write(folder.resolve("labels/" + name + ".txt"), labels(figures, view, canvas));
    if (!field.equals("false")) {
      byte[] mask = new byte[canvas.shows.length];
      for (int pixel = 0; pixel < mask.length; pixel++) {
        mask[pixel] = (byte) (canvas.shows[pixel] < Canvas.FIRST_FIGURE ? canvas.shows[pixel] : 0);
      }
      writeImage("masks/" + name + ".png", BufferedImage.TYPE_BYTE_GRAY, canvas, mask);
    }
    manifest.append(name + ".jpg," + String.join(" ", KINDS) + ",bottle cone," + field + "\n");
  }

  /** A ball, cans, posts and robots in front of the viewer, at ranges from near to far. */
  private Truth strewn(
      Truth.TruePlayer viewer, Optional<Pitch> pitch, double near, double far, double room) {
    List<Truth.TrueThing> things = new ArrayList<>();
    List<Truth.TruePlayer> players = new ArrayList<>();
    List<FieldPoint> taken = new ArrayList<>();
    Optional<Truth.TrueBall> ball = Optional.empty();
    for (Mark mark : pitch.map(Pitch::marks).orElse(List.of())) {
      if (mark.kind().equals(Kinds.GOALPOST)) {
        things.add(new Truth.TrueThing(things.size(), mark.kind(), mark.position(), 0.05));
      }
    }
    for (int tries = chance.nextInt(2, far < 1 ? 5 : 11); tries > 0; tries--) {
      double range = near * FastMath.pow(far / near, Math.sqrt(chance.nextDouble()));
      FieldPoint spot =
          viewer.pose().toField(RobotPoint.polar(range, chance.nextDouble(-0.55, 0.55)));
      if (Math.max(Math.abs(spot.x()), Math.abs(spot.y())) > room
          || taken.stream().anyMatch(other -> other.distanceTo(spot) < 0.2)) {
        continue;
      }
      taken.add(spot);
      double pick = chance.nextDouble();
      if (ball.isEmpty()) {
        ball = Optional.of(new Truth.TrueBall(spot, Vector.ZERO, 0));
      } else if (pick < 0.25 && range > 0.35) {
        players.add(player(spot));
      } else {
        boolean can = pick < 0.72;
        things.add(
            new Truth.TrueThing(
                chance.nextInt(), can ? Kinds.CAN : Kinds.GOALPOST, spot, can ? 0.033 : 0.05));
      }
    }
    return new Truth(
        chance.nextDouble(), GameState.FREE_PLAY, ball, players, things, List.of(), List.of());
  }

  private Truth.TruePlayer player(FieldPoint spot) {
    Pose pose = new Pose(spot, chance.nextDouble(-Math.PI, Math.PI));
    Team team = chance.nextBoolean() ? Team.OURS : Team.THEIRS;
    return new Truth.TruePlayer(
        team, 1, pose, new Vector(chance.nextDouble(0.25), 0), chance.nextDouble(-1, 1), false);
  }

  private static String labels(List<SceneObject> figures, PlacedCamera view, Canvas canvas) {
    StringBuilder labels = new StringBuilder();
    for (int index = 0; index < figures.size(); index++) {
      SceneObject figure = figures.get(index);
      int number = Canvas.FIRST_FIGURE + index;
      Box picture = new Box(0, 0, canvas.width, canvas.height);
      Optional<Box> box =
          figure.kind().equals(Kinds.GOALPOST)
              ? foot(figure, view)
                  .map(foot -> foot.within(picture))
                  .filter(foot -> shown(number, foot, canvas).isPresent())
              : shown(number, picture, canvas);
      if (box.isPresent() && !figure.kind().isEmpty()) {
        Box share = box.orElseThrow().scaled(1.0 / canvas.width, 1.0 / canvas.height);
        labels.append(
            String.format(
                Locale.ROOT,
                "%d %.5f %.5f %.5f %.5f\n",
                KINDS.indexOf(figure.kind()),
                share.centre().x(),
                share.centre().y(),
                share.width(),
                share.height()));
      }
    }
    return labels.toString();
  }

  /** The square round a post's foot, about as large as people draw it on photographs. */
  private static Optional<Box> foot(SceneObject post, PlacedCamera view) {
    Point foot = Point.above(post.spot(), 0);
    double side = 4 + 2.4 * post.radius() * view.lens().focalX() / view.depthOf(foot);
    return view.pixelOf(foot).map(pixel -> Box.around(pixel.x(), pixel.y(), side, side));
  }

  /** The box round those pixels of a region that show a figure, if there are enough of them. */
  private static Optional<Box> shown(int number, Box region, Canvas canvas) {
    IntSummaryStatistics columns = new IntSummaryStatistics();
    IntSummaryStatistics rows = new IntSummaryStatistics();
    for (int row = (int) region.top(); row < (int) region.bottom(); row++) {
      for (int column = (int) region.left(); column < (int) region.right(); column++) {
        if (canvas.shows[row * canvas.width + column] == number) {
          columns.accept(column);
          rows.accept(row);
        }
      }
    }
    return rows.getCount() < LEAST_PIXELS
        ? Optional.empty()
        : Optional.of(
            new Box(columns.getMin(), rows.getMin(), columns.getMax() + 1, rows.getMax() + 1));
  }

  private void writeImage(String name, int type, Canvas canvas, byte[] bytes) throws IOException {
    BufferedImage image = new BufferedImage(canvas.width, canvas.height, type);
    System.arraycopy(
        bytes, 0, ((DataBufferByte) image.getRaster().getDataBuffer()).getData(), 0, bytes.length);
    ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    ImageIO.write(image, name.substring(name.lastIndexOf('.') + 1), encoded);
    WholeFile.write(folder.resolve(name), encoded.toByteArray());
  }
}
