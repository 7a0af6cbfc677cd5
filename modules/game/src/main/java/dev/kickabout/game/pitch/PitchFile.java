package dev.kickabout.game.pitch;

import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.TextFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads a pitch's YAML file. */
public final class PitchFile {
  public static final List<String> BUILT_IN =
      List.of("spl", "hsl-small", "hsl-middle", "hsl-large", "sphere-2006", "soccer-2d", "mujoco");

  private static final int FORMAT = 1;
  private static final double LONGEST = 200;

  private PitchFile() {}

  public static Pitch builtIn(String name) {
    return read(TextFile.builtIn("pitches/" + name + ".yaml").orElseThrow());
  }

  /**
   * The pitch that a value in another file names: a built-in one, or a file that ends in .yaml.
   *
   * @param beside opens a file that is named relative to the one that holds {@code reference}
   */
  public static Pitch named(Entry reference, Function<String, TextFile> beside) {
    return reference.word().matches(".*\\.ya?ml")
        ? read(beside.apply(reference.path()))
        : builtIn(reference.oneOf("pitch", BUILT_IN));
  }

  public static Pitch read(TextFile file) {
    Entry root =
        Entry.parse(file)
            .format(FORMAT)
            .only(
                "format",
                "name",
                "length",
                "width",
                "border",
                "line-width",
                "goal",
                "penalty-area",
                "goal-area",
                "circle-radius",
                "penalty-mark",
                "marks");
    double length = root.get("length").number(1, LONGEST);
    double width = root.get("width").number(1, LONGEST);
    Entry goal = root.get("goal").only("width", "height", "depth", "post-radius");
    Layout layout =
        new Layout(
            length,
            width,
            root.number("border", 0, 20, 0.7),
            root.number("line-width", 0.01, 1, 0.05),
            new Layout.GoalFrame(
                goal.get("width").number(0.2, width),
                goal.number("height", 0.1, 5, 0.8),
                goal.number("depth", 0, 5, 0.5),
                goal.number("post-radius", 0.01, 0.5, 0.05)),
            area(root.find("penalty-area"), length, width),
            area(root.find("goal-area"), length, width),
            root.number("circle-radius", 0, Math.min(length, width) / 2, 0),
            root.number("penalty-mark", 0, length / 2, 0));
    return Pitch.of(root.find("name").map(Entry::word).orElse("pitch"), layout)
        .withMarks(root.list("marks").stream().map(PitchFile::mark).toList());
  }

  private static Area area(Optional<Entry> entry, double length, double width) {
    return entry
        .map(area -> area.only("depth", "width"))
        .map(
            area ->
                new Area(
                    area.get("depth").number(0.1, length / 2),
                    area.get("width").number(0.1, width)))
        .orElse(Area.NONE);
  }

  private static Mark mark(Entry entry) {
    entry.only("kind", "name", "at");
    return new Mark(
        entry.get("kind").word(),
        entry.find("name").map(Entry::text).orElse(""),
        entry.get("at").point());
  }
}
