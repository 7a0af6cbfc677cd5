import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.match.Match;
import dev.kickabout.match.Outcome;
import dev.kickabout.simulator.Scene;
import java.util.List;
import java.util.Locale;

/** Plays the solo scenes from pixels alone. Arguments: a playbook, the first and the last seed. */
final class Loop {
  private static final List<List<String>> SCENES_AND_LEVELS =
      List.of(
          List.of("ball", "ball"),
          List.of("posts", "one-goal"),
          List.of("cans", "one-goal"),
          List.of("two-goals", "two-goals"),
          List.of("spl", "full-field"));

  public static void main(String[] arguments) {
    Playbook playbook = Playbook.load(arguments[0]);
    for (int seed = Integer.parseInt(arguments[1]);
        seed <= Integer.parseInt(arguments[2]);
        seed++) {
      for (List<String> scene : SCENES_AND_LEVELS) {
        Outcome outcome = Match.of(Scene.load(scene.get(0)), playbook, seed).playByCamera();
        boolean passed = outcome.achieved() && outcome.level().equals(scene.get(1));
        System.out.printf(
            Locale.ROOT,
            "%-9s seed %2d %s at %s after %.1f s%n",
            scene.get(0),
            seed,
            passed ? "passed" : "FAILED",
            outcome.level(),
            outcome.seconds());
      }
    }
  }
}
