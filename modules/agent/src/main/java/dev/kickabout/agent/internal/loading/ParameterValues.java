package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * A playbook's parameters.
 *
 * @param settings in rising order of precedence
 * @param ranges the parameters that may be tuned, each with the bounds to tune it within
 */
public record ParameterValues(List<Setting> settings, List<Parameter> ranges) {
  /** Whom a value is for, from the widest to the narrowest. */
  private enum Scope {
    TEAM,
    BODIES,
    ROLES,
    PLAYERS
  }

  private record Setting(Scope scope, String who, String name, double value) {}

  /** Reads {@code parameters.yaml}. Whatever a playbook sets beats all that it extends. */
  static ParameterValues read(
      Layers layers, Map<String, Parameter> declared, Collection<String> roles) {
    List<Setting> settings = new ArrayList<>();
    List<Entry> versions = layers.versions("parameters.yaml");
    for (Entry file : versions) {
      file.only("team", "bodies", "roles", "players", "tune");
      for (Scope scope : Scope.values()) {
        file.find(Entry.wordFor(scope))
            .map(section -> scope == Scope.TEAM ? Map.of("", section) : section.map())
            .orElse(Map.of())
            .forEach(
                (who, values) -> {
                  requireKnown(scope, who, values, roles);
                  values
                      .map()
                      .forEach(
                          (name, value) -> {
                            Parameter parameter = declared(declared, name, value);
                            settings.add(
                                new Setting(
                                    scope,
                                    who,
                                    name,
                                    value.number(parameter.least(), parameter.most())));
                          });
                });
      }
    }
    List<Parameter> ranges = new ArrayList<>();
    Layers.merged(Layers.sections(versions, "tune"))
        .forEach(
            (name, range) -> {
              Parameter parameter = declared(declared, name, range);
              double least = range.pair().get(0).number(parameter.least(), parameter.most());
              ranges.add(
                  new Parameter(
                      name,
                      parameter.standard(),
                      least,
                      range.pair().get(1).number(least, parameter.most())));
            });
    return new ParameterValues(List.copyOf(settings), List.copyOf(ranges));
  }

  private static void requireKnown(
      Scope scope, String who, Entry values, Collection<String> roles) {
    if (scope == Scope.ROLES && !roles.contains(who)) {
      throw InputException.unknown(values.place(), "role", who, roles);
    }
    if (scope == Scope.PLAYERS && !who.matches("[1-9]\\d?")) {
      throw values.error(
          "'" + who + "' is no shirt number", "Name a player by a number from 1 to 99.");
    }
  }

  private static Parameter declared(Map<String, Parameter> declared, String name, Entry entry) {
    return Optional.ofNullable(declared.get(name))
        .orElseThrow(
            () -> InputException.unknown(entry.place(), "parameter", name, declared.keySet()));
  }

  /** The value of each parameter for one player in one role. */
  public ToDoubleFunction<Parameter> valuesFor(String body, String role, int number) {
    Map<String, Double> values = new HashMap<>();
    for (Setting setting : settings) {
      String who =
          switch (setting.scope()) {
            case TEAM -> "";
            case BODIES -> body;
            case ROLES -> role;
            case PLAYERS -> Integer.toString(number);
          };
      if (setting.who().equals(who)) {
        values.put(setting.name(), setting.value());
      }
    }
    return parameter -> {
      Double value = values.get(parameter.name());
      return value == null ? parameter.standard() : value;
    };
  }
}
