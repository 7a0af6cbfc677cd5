package dev.kickabout.lab.trial;

import java.util.stream.Collectors;

/**
 * One run of one scene, which gives the same result wherever it is played.
 *
 * @param id unique within its job
 * @param seconds 0 for the scene's own length
 * @param noise the factor on the scene's noise
 */
public record Trial(
    String id,
    String scene,
    Competitor home,
    Competitor away,
    long seed,
    double seconds,
    double noise) {
  /** Begins the scene of a match on RCSSServerMJ. One on rcssserver has no scene. */
  public static final String MUJOCO = "RCSSServerMJ, a side of ";

  /** The command that plays it again, for a POSIX shell. */
  public String command(boolean withOpponent) {
    return "kickabout play "
        + quoted(scene)
        + " --team "
        + quoted(home.playbook())
        + (withOpponent ? " --opponent " + quoted(away.playbook()) : "")
        + home.rules().stream().map(rule -> " --rule " + quoted(rule)).collect(Collectors.joining())
        + away.rules().stream()
            .map(rule -> " --opponent-rule " + quoted(rule))
            .collect(Collectors.joining())
        + " --seed "
        + seed
        + (seconds > 0 ? " --seconds " + seconds : "")
        + (noise == 1 ? "" : " --noise " + noise);
  }

  private static String quoted(String word) {
    return word.matches("[\\w./:][\\w./:-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
