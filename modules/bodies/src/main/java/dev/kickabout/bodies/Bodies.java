package dev.kickabout.bodies;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.proxy.ProxyNao;
import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The built-in bodies, by name. */
public final class Bodies {
  /** Those that a scene may name; {@code proxy-nao} plays only on SimSpark. */
  public static final List<String> NAMES = List.of(Humanoid.NAME, Sphere.NAME, Disc.NAME);

  private Bodies() {}

  /**
   * A body with its usual figures.
   *
   * @throws InputException if there is none of that name
   */
  public static Body named(String name) {
    return switch (name) {
      case Humanoid.NAME -> new Humanoid();
      case Sphere.NAME -> new Sphere();
      case Disc.NAME -> new Disc();
      case ProxyNao.NAME -> new ProxyNao();
      default -> throw InputException.unknown(Place.of(name), "body", name, NAMES);
    };
  }

  /**
   * The body that a value in a file describes: a name, or figures such as {@code {name: nao,
   * forward-speed: 0.4}}. With no name they are a NAO's.
   */
  public static Body read(Entry entry) {
    if (!entry.isMap()) {
      return named(entry.oneOf("body", NAMES));
    }
    Body body =
        named(entry.find("name").map(name -> name.oneOf("body", NAMES)).orElse(Humanoid.NAME));
    entry
        .only(Stream.concat(Stream.of("format", "name"), body.figures().keySet().stream()).toList())
        .format(1);
    Map<String, Double> changes = new LinkedHashMap<>();
    for (String figure : body.figures().keySet()) {
      entry.find(figure).ifPresent(value -> changes.put(figure, value.number(-1e9, 1e9)));
    }
    try {
      return body.with(changes);
    } catch (IllegalArgumentException wrong) {
      String cause = String.valueOf(wrong.getMessage());
      Entry culprit =
          changes.keySet().stream()
              .filter(figure -> cause.contains("'" + figure + "'"))
              .findFirst()
              .map(entry::get)
              .orElse(entry);
      throw culprit.error(cause, "Change it, or leave it out to keep the usual figure.");
    }
  }
}
