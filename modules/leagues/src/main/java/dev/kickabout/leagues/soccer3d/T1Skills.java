package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.input.Binaries;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.onnx.OnnxModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.Validate;

/** The policies and motions by which a T1 moves: our own, with any that the user replaces. */
final class T1Skills {
  private static final List<String> NAMES = List.of("walk", "kick", "get-up-front", "get-up-back");
  private static final int MOST_MEGABYTES = 16;

  private final OnnxModel walk;
  private final OnnxModel kick;
  private final Keyframes fromFront;
  private final Keyframes fromBack;

  /**
   * Reads the skills.
   *
   * @param files for the name of a skill, the file that takes the place of ours
   * @throws InputException if a name is unknown, or a file is no such skill
   */
  T1Skills(Map<String, Path> files) {
    for (String name : files.keySet()) {
      if (!NAMES.contains(name)) {
        throw InputException.unknown(Place.of("--skill"), "skill", name, NAMES);
      }
    }
    walk = policy("walk", files);
    kick = policy("kick", files);
    fromFront = motion("get-up-front", files);
    fromBack = motion("get-up-back", files);
  }

  private static OnnxModel policy(String name, Map<String, Path> files) {
    Path file = files.get(name);
    if (file == null) {
      return new OnnxModel(Binaries.builtIn("t1/" + name + ".onnx"));
    }
    try {
      OnnxModel model = new OnnxModel(Binaries.read(file, MOST_MEGABYTES));
      int actions = model.run(new float[Stride.OBSERVATIONS]).length;
      Validate.isTrue(actions == Stride.ACTIONS, "it gives %d numbers", actions);
      return model;
    } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException unfit) {
      throw new InputException(
          Place.of(file),
          "is no policy for the " + name + ": " + unfit.getMessage(),
          "It must be dense layers in ONNX that take 52 numbers to 12, as docs/league-3d.md describes.");
    }
  }

  private static Keyframes motion(String name, Map<String, Path> files) {
    Path file = files.get(name);
    return new Keyframes(
        file == null
            ? TextFile.builtIn("t1/" + name + ".yaml").orElseThrow()
            : TextFile.read(file));
  }

  OnnxModel walk() {
    return walk;
  }

  OnnxModel kick() {
    return kick;
  }

  Keyframes fromFront() {
    return fromFront;
  }

  Keyframes fromBack() {
    return fromBack;
  }
}
