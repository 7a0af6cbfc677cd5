package dev.kickabout.bodies;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.proxy.ProxyNao;
import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds bodies: the built-in ones, those in files, and each {@link Body} service. */
public final class Bodies {
  /** The robots that ship as files. */
  public static final List<String> SHIPPED =
      List.of("nao", "k1", "t1", "t1-mujoco", "turtlebot", "middle-size");

  private Bodies() {}

  /**
   * A body with its usual figures.
   *
   * @throws InputException if there is none of that name
   */
  public static Body named(String name) {
    if (name.equals(ProxyNao.NAME)) {
      return new ProxyNao();
    }
    if (SHIPPED.contains(name) && !name.equals(Humanoid.NAME)) {
      return BodyFile.read(
          Entry.parse(TextFile.builtIn("bodies/" + name + ".yaml").orElseThrow()), new Humanoid());
    }
    return Optional.ofNullable(coded().get(name))
        .orElseThrow(() -> InputException.unknown(Place.of(name), "body", name, names()));
  }

  /**
   * The body that a user gives on the command line: a built-in name, or a YAML file.
   *
   * @throws InputException if there is none, or it could not play
   */
  public static Body load(String nameOrPath) {
    String name = nameOrPath.toLowerCase(Locale.ROOT);
    if (Files.isRegularFile(Path.of(nameOrPath)) || isPath(nameOrPath)) {
      return read(Entry.parse(TextFile.read(Path.of(nameOrPath))));
    }
    if (!names().contains(name)) {
      throw InputException.unknown(Place.of(nameOrPath), "body", nameOrPath, names());
    }
    return named(name);
  }

  /**
   * The body that a value in another file gives: a name, a file, or figures.
   *
   * @param beside opens a file that is named relative to the one that holds the value
   */
  public static Body read(Entry entry, Function<String, TextFile> beside) {
    return read(
        entry.isMap() || !isPath(entry.text()) ? entry : Entry.parse(beside.apply(entry.path())));
  }

  /**
   * The body that a file describes: a name, or figures such as {@code {name: k1, forward-speed:
   * 0.4}}. With no name they start from a NAO's.
   */
  public static Body read(Entry entry) {
    Optional<Entry> name = entry.isMap() ? entry.find("name") : Optional.of(entry);
    Body body = named(name.map(word -> word.oneOf("body", names())).orElse(Humanoid.NAME));
    return entry.isMap() ? BodyFile.read(entry, body) : body;
  }

  /** A robot with the changes that a body's file gives, whatever body that file names. */
  public static Humanoid changed(Humanoid robot, Entry file) {
    return (Humanoid) BodyFile.read(file, robot);
  }

  private static boolean isPath(String text) {
    return text.matches("(?is).*([/\\\\].*|\\.(ya?ml|json|txt))");
  }

  /** Those that a scene may name; {@code proxy-nao} plays only on SimSpark. */
  private static List<String> names() {
    return Stream.concat(SHIPPED.stream(), coded().keySet().stream()).distinct().toList();
  }

  private static Map<String, Body> coded() {
    Map<String, Body> bodies = new LinkedHashMap<>();
    Stream.of(new Humanoid(), new Sphere(), new Disc())
        .forEach(body -> bodies.put(body.name(), body));
    try {
      ServiceLoader.load(Body.class).forEach(body -> bodies.putIfAbsent(body.name(), body));
    } catch (ServiceConfigurationError broken) {
      throw new InputException(
          Place.of("the class path"),
          "cannot load a body: " + broken.getMessage(),
          "Compile it for Java 17, public and with a public constructor of no arguments.");
    }
    return bodies;
  }
}
