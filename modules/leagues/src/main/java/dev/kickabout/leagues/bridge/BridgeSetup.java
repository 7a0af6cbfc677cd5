package dev.kickabout.leagues.bridge;

import dev.kickabout.bodies.Bodies;
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads the body and the pitch that a bridge is started with. */
public final class BridgeSetup {
  private BridgeSetup() {}

  /** The walking robot that a YAML file describes; the word {@code nao} needs no file. */
  public static Humanoid body(Path file) {
    if (file.toString().equalsIgnoreCase(Humanoid.NAME) && !Files.exists(file)) {
      return new Humanoid();
    }
    Entry root = Entry.parse(TextFile.read(file));
    if (Bodies.read(root) instanceof Humanoid humanoid) {
      return humanoid;
    }
    throw root.error(
        "the bridge drives only bodies that walk and turn",
        "Leave 'name' out, and give the figures in which the robot differs from a NAO.");
  }

  /** A built-in pitch, or the one in a YAML file. */
  public static Pitch pitch(String nameOrPath) {
    String name = nameOrPath.toLowerCase(Locale.ROOT);
    if (PitchFile.BUILT_IN.contains(name)) {
      return PitchFile.builtIn(name);
    }
    if (!name.contains(".") && !Files.exists(Path.of(nameOrPath))) {
      throw InputException.unknown(Place.of("--pitch"), "pitch", nameOrPath, PitchFile.BUILT_IN);
    }
    return PitchFile.read(TextFile.read(Path.of(nameOrPath)));
  }
}
