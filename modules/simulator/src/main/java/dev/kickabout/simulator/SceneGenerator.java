package dev.kickabout.simulator;

import dev.kickabout.simulator.internal.generator.ExpectedLevel;
import dev.kickabout.simulator.internal.generator.SceneSampler;
import java.util.SplittableRandom;

/**
 * Makes up scenes for one NAO: clutter, goals of every width on every bearing, things that come and
 * go, and opponents. Each says under {@code level} which level of the built-in playbooks is right
 * at its end. Any five seeds in a row give each level once.
 */
public final class SceneGenerator {
  private SceneGenerator() {}

  /**
   * The text of a scene file.
   *
   * @param noise a factor on the usual noise
   */
  public static String yaml(long seed, double noise) {
    ExpectedLevel wanted =
        ExpectedLevel.values()[Math.floorMod(seed, ExpectedLevel.values().length)];
    // Split, so that a run with the same seed does not draw the same numbers.
    return new SceneSampler(new SplittableRandom(~seed).split()).invent(wanted).yaml(seed, noise);
  }
}
