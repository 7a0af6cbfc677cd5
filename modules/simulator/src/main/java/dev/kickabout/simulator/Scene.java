package dev.kickabout.simulator;

import dev.kickabout.game.Team;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.pitch.Ground;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.simulator.internal.scene.SceneFile;
import dev.kickabout.simulator.internal.scene.Setting;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place to play: its ground, pitch, things and players, and what changes as time goes by. */
public final class Scene {
  public static final List<String> BUILT_IN =
      List.of(
          "ball",
          "posts",
          "cans",
          "two-goals",
          "spl",
          "spl-match",
          "hsl-small",
          "hsl-small-foundation",
          "hsl-middle",
          "hsl-middle-foundation",
          "hsl-large",
          "hsl-large-foundation",
          "stadium",
          "league-2d",
          "league-3d");

  private static final Pattern GENERATED =
      Pattern.compile("generated:(-?\\d{1,19})(?::(\\d(?:\\.\\d+)?))?");

  private final TextFile file;
  private final String name;
  private final Map<String, TextFile> named;
  private final Setting setting;

  private Scene(String name, TextFile file, Map<String, TextFile> named, Setting setting) {
    this.name = name;
    this.file = file;
    this.named = Collections.unmodifiableMap(named);
    this.setting = setting;
  }

  /**
   * A built-in scene, a YAML file, or {@code generated:SEED} with perhaps {@code :NOISE} after it.
   *
   * @throws InputException if there is no such scene, or its file is wrong
   */
  public static Scene load(String nameOrPath) {
    String word = nameOrPath.toLowerCase(Locale.ROOT);
    if (BUILT_IN.contains(word)) {
      return read(word, TextFile.builtIn("scenes/" + word + ".yaml").orElseThrow(), Path.of(""));
    }
    if (word.equals("generated") || word.startsWith("generated:")) {
      return generated(word);
    }
    Path path = Path.of(nameOrPath);
    if (!Files.exists(path) && !nameOrPath.matches(".*[./\\\\].*")) {
      throw InputException.unknown(Place.of(nameOrPath), "scene", nameOrPath, BUILT_IN);
    }
    return read(nameOrPath, TextFile.read(path), path.resolveSibling(""));
  }

  /** A scene from its text; the files that it names are looked for in the working folder. */
  public static Scene parse(TextFile file) {
    return read(file.name(), file, Path.of(""));
  }

  private static Scene read(String name, TextFile file, Path folder) {
    Map<String, TextFile> named = new LinkedHashMap<>();
    Function<String, TextFile> beside =
        path -> named.computeIfAbsent(path, first -> TextFile.read(folder.resolve(path)));
    return new Scene(name, file, named, SceneFile.read(file, beside, Map.of()));
  }

  private static Scene generated(String name) {
    Matcher parts = GENERATED.matcher(name);
    if (!parts.matches()) {
      throw new InputException(
          Place.of(name),
          "is not the name of a generated scene",
          "Write generated:7 for seed 7, or generated:7:2 for the same with twice the noise.");
    }
    double noise = parts.group(2) == null ? 1 : Double.parseDouble(parts.group(2));
    return parse(
        new TextFile(name, SceneGenerator.yaml(new BigInteger(parts.group(1)).longValue(), noise)));
  }

  /** What {@link #load} takes to give this scene again. */
  public String name() {
    return name;
  }

  /** The text of its file. */
  public String yaml() {
    return file.text();
  }

  /** The kinds that its author typed, each with its first place; none for a generated scene. */
  public Map<String, Place> kinds() {
    if (GENERATED.matcher(file.name()).matches()) {
      return Map.of();
    }
    Map<String, Place> kinds = new LinkedHashMap<>();
    for (Entry object : Entry.parse(file).list("objects")) {
      kinds.putIfAbsent(object.get("kind").word(), object.get("kind").place());
    }
    return kinds;
  }

  public Ground ground() {
    return setting.ground();
  }

  /** The files of pitches and bodies that it names, by the paths that it gives. */
  public Map<String, TextFile> files() {
    return named;
  }

  /** The same scene as its file has it, but for the bodies of some teams. */
  public Scene withBodies(Map<Team, Body> bodies) {
    return new Scene(
        name,
        file,
        named,
        SceneFile.read(file, path -> Objects.requireNonNull(named.get(path)), bodies));
  }

  /** That of our first player. */
  public Body body() {
    return setting.body();
  }

  public boolean hasOpponents() {
    return setting.hasOpponents();
  }

  /** Whether two teams play for a result: there are opponents, and a way to score. */
  public boolean isMatch() {
    return hasOpponents()
        && (setting.venue().isPresent()
            || !setting.goals().isEmpty()
            || setting.game().hasPoints());
  }

  /** Whether it has rules of its own, or two teams and nothing but the ball to play for. */
  public boolean isInvented() {
    return !rulebook(Team.OURS).isEmpty() || !rulebook(Team.THEIRS).isEmpty();
  }

  /**
   * What a team is told of the game. Opponents who have no way to score play for the ball itself.
   */
  public Rulebook rulebook(Team team) {
    Rulebook stated = setting.game().of(team);
    boolean idle =
        team == Team.THEIRS
            && hasOpponents()
            && stated.point().isEmpty()
            && setting.venue().isEmpty()
            && setting.goals().isEmpty();
    return idle ? stated.withPoint(Optional.of(Rule.of("touch", Place.of(name)))) : stated;
  }

  /** The pitch at its least size. */
  public Optional<Pitch> pitch() {
    return setting.venue().map(Setting.Venue::pitch);
  }

  /** The level at which a player should end, if the scene says so. */
  public Optional<String> rightLevel() {
    return setting.level();
  }

  /** The same scene with each of a robot's errors multiplied by a factor. */
  public Scene withNoise(double factor) {
    return new Scene(name, file, named, setting.withNoise(factor));
  }

  Setting setting() {
    return setting;
  }
}
