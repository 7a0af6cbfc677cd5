
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.camera.PerceptorBinding;
import dev.kickabout.vision.ground.Sizes;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Kits;
import dev.kickabout.game.camera.NaoCameras;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.match.Match;
import dev.kickabout.simulator.Scene;
import dev.kickabout.vision.MediaFiles;
import dev.kickabout.vision.Perceptors;
import dev.kickabout.vision.ground.ProcessedShot;
import dev.kickabout.vision.ground.Surveyor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Times the perceptors beside the baseline cascade, then the closed loop.
 *
 * <pre>
 * taskset -c 0 java -cp 'target/launch/current/*' dev/benchmarks/vision/Speed.java ../shared/vision
 * </pre>
 */
final class Speed {
  private static final int FRAMES = 40;
  private static final Set<String> ALL_BUT_BALL =
      Set.of(Kinds.GOALPOST, Kinds.CAN, Kinds.BOTTLE, Kinds.CONE, Kinds.ROBOT, Kinds.FIELD);

  private final List<Frame> frames = new ArrayList<>();

  public static void main(String[] arguments) {
    Path data = Path.of(arguments[0]);
    Speed speed = new Speed();
    speed.readPitches(data.resolve("val/images"));
    speed.timePerceptors(data.resolve("baseline/ball_cascade.xml"));
    timeLoop("cans");
    timeLoop("spl");
  }

  private void readPitches(Path folder) {
    new MediaFiles(List.of(folder), System.err::println)
        .read(
            page -> {
              if (page.file().getFileName().toString().startsWith("spl")
                  && page.frame().width() == 640
                  && frames.size() < FRAMES) {
                frames.add(page.frame());
              }
            },
            done -> {});
  }

  private void timePerceptors(Path baselineFile) {
    Playbook playbook = Playbook.load("kickabout");
    PerceptorBinding cascade = PerceptorBinding.to(Perceptors.CASCADE);
    Surveyor surveyor = new Surveyor(Kits.BLUE_AGAINST_RED, Sizes.of(playbook.widths(), new Humanoid(), playbook.pitches()));
    try (Perceptors network = Perceptors.of(Map.of(), playbook.concepts(), List.of());
        Perceptors baseline =
            Perceptors.of(Map.of(Kinds.BALL, PerceptorBinding.to(baselineFile.toString())), Set.of(), List.of());
        Perceptors cascades =
            Perceptors.of(
                Map.of(Kinds.BALL, cascade, Kinds.CAN, cascade), Set.of(), List.of())) {
      for (Set<String> asleep : List.of(Set.<String>of(), Set.of(Kinds.FIELD), ALL_BUT_BALL)) {
        time(
            "network, to metres, " + asleep.size() + " asleep",
            frame -> {
              Shot shot = new Shot(frame, NaoCameras.upper(640, 480, 0, 0.31));
              surveyor.look(
                  0, List.of(new ProcessedShot(shot, network.perceive(frame, asleep))), asleep);
            });
      }
      time("baseline cascade, ball", frame -> baseline.perceive(frame, ALL_BUT_BALL));
      time("our cascades and the network, all five", frame -> cascades.perceive(frame, Set.of()));
      time("the same with the can asleep", frame -> cascades.perceive(frame, Set.of(Kinds.CAN)));
      time("our cascade, ball", frame -> cascades.perceive(frame, ALL_BUT_BALL));
    }
  }

  private void time(String what, Consumer<Frame> work) {
    frames.forEach(work);
    double[] milliseconds =
        frames.stream()
            .mapToDouble(frame -> 1000 * seconds(() -> work.accept(frame)))
            .sorted()
            .toArray();
    System.out.printf(
        Locale.ROOT,
        "%-42s median %5.1f ms, slowest %5.1f ms%n",
        what,
        milliseconds[milliseconds.length / 2],
        milliseconds[milliseconds.length - 1]);
  }

  private static void timeLoop(String scene) {
    Match match = Match.of(Scene.load(scene), Playbook.load("kickabout"), 1);
    double[] simulated = new double[1];
    double taken = seconds(() -> simulated[0] = match.playByCamera().seconds());
    System.out.printf(
        Locale.ROOT,
        "play %s --eyes camera: %.2f s for each of %.1f simulated seconds%n",
        scene,
        taken / simulated[0],
        simulated[0]);
  }

  private static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }
}
