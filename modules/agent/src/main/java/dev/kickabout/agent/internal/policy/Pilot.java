package dev.kickabout.agent.internal.policy;

import dev.kickabout.agent.learning.Spaces;
import dev.kickabout.game.onnx.OnnxModel;
import java.util.List;

/** Chooses for one player, cycle after cycle. */
public interface Pilot {
  /** The number of one option, or a value for each control. */
  float[] choose(Turn turn);

  /** Asks a network once in so many cycles, and holds its answer meanwhile. */
  static Pilot of(OnnxModel network, Spaces.Actions actions, int cycles) {
    return new Pilot() {
      private float[] held = {};
      private int left;

      @Override
      public float[] choose(Turn turn) {
        if (left-- == 0) {
          float[] output = network.run(turn.observation());
          held = actions == Spaces.Actions.OPTIONS ? best(output, turn.mask()) : finite(output);
          left = cycles - 1;
        }
        return held;
      }
    };
  }

  /** Repeats an action for each cycle, and stays with the last. */
  static Pilot of(List<float[]> tape) {
    return new Pilot() {
      private int cycle;

      @Override
      public float[] choose(Turn turn) {
        return tape.get(Math.min(cycle++, tape.size() - 1));
      }
    };
  }

  private static float[] best(float[] scores, boolean[] mask) {
    int best = 0;
    for (int index = 1; index < mask.length; index++) {
      best = mask[index] && scores[index] > scores[best] ? index : best;
    }
    return new float[] {best};
  }

  private static float[] finite(float[] numbers) {
    for (int index = 0; index < numbers.length; index++) {
      numbers[index] = Float.isNaN(numbers[index]) ? 0 : numbers[index];
    }
    return numbers;
  }
}
