package dev.kickabout.bodies;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.proxy.ProxyNao;
import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.body.FigureException;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Finds bodies by name: the built-in ones, and each {@link Body} service on the class path. */
public final class Bodies {
  private Bodies() {}

  /**
   * A body with its usual figures.
   *
   * @throws InputException if there is none of that name
   */
  public static Body named(String name) {
    Map<String, Body> all = simulated();
    all.put(ProxyNao.NAME, new ProxyNao());
    return Optional.ofNullable(all.get(name))
        .orElseThrow(() -> InputException.unknown(Place.of(name), "body", name, all.keySet()));
  }

  /**
   * The body that a value in a file describes: a name, or figures such as {@code {name: nao,
   * forward-speed: 0.4}}. With no name they are a NAO's.
   */
  public static Body read(Entry entry) {
    Optional<Entry> name = entry.isMap() ? entry.find("name") : Optional.of(entry);
    Body body =
        named(name.map(word -> word.oneOf("body", simulated().keySet())).orElse(Humanoid.NAME));
    if (!entry.isMap()) {
      return body;
    }
    entry
        .only(Stream.concat(Stream.of("format", "name"), body.figures().keySet().stream()).toList())
        .format(1);
    Map<String, Double> changes = new LinkedHashMap<>();
    for (String figure : body.figures().keySet()) {
      entry.find(figure).ifPresent(value -> changes.put(figure, value.number(-1e9, 1e9)));
    }
    try {
      return body.with(changes);
    } catch (FigureException wrong) {
      throw entry
          .find(wrong.figure())
          .orElse(entry)
          .error(
              String.valueOf(wrong.getMessage()),
              "Change it, or leave it out to keep the usual figure.");
    }
  }

  /** Those that a scene may name; {@code proxy-nao} plays only on SimSpark. */
  private static Map<String, Body> simulated() {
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
