package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.context.ParameterSet;
import dev.kickabout.agent.parameter.ParameterRecords;
import dev.kickabout.agent.parameter.ParameterSpec;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A playbook's parameters.
 *
 * @param settings in rising order of precedence
 * @param ranges the parameters that may be tuned, each with the bounds to tune it within
 */
public record ParameterValues(
    List<Setting> settings, List<Parameter> ranges, Map<String, ParameterSpec> declared) {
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
      Layers layers, Map<String, ParameterSpec> declared, Collection<String> roles) {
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
                            ParameterSpec parameter = declared(declared, name, value);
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
    Map<String, Parameter> ranges = new LinkedHashMap<>();
    for (Entry section : Layers.sections(versions, "tune")) {
      if (section.isMap()) {
        section
            .map()
            .forEach(
                (name, bounds) ->
                    ranges.put(name, within(declared(declared, name, bounds), bounds)));
      } else {
        section.list().stream()
            .map(name -> declared(declared, name.word(), name))
            .forEach(
                spec ->
                    ranges.put(
                        spec.key(),
                        new Parameter(
                            spec.key(), spec.usual(), spec.tuneLeast(), spec.tuneMost())));
      }
    }
    return new ParameterValues(List.copyOf(settings), List.copyOf(ranges.values()), declared);
  }

  private static Parameter within(ParameterSpec spec, Entry bounds) {
    double least = bounds.pair().get(0).number(spec.least(), spec.most());
    return new Parameter(
        spec.key(), spec.usual(), least, bounds.pair().get(1).number(least, spec.most()));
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

  private static ParameterSpec declared(
      Map<String, ParameterSpec> declared, String name, Entry entry) {
    return Optional.ofNullable(declared.get(name))
        .orElseThrow(
            () -> InputException.unknown(entry.place(), "parameter", name, declared.keySet()));
  }

  /** The value of each parameter for one player in one role. */
  public ParameterSet of(Body body, String role, int number) {
    return new ParameterSet(stated(body.name(), role, number), body);
  }

  /** A record's values for nobody in particular. */
  public <T extends Record> T ofTheTeam(Class<T> type) {
    Map<String, Double> stated = stated("", "", 0);
    return ParameterRecords.fill(type, spec -> stated.getOrDefault(spec.key(), spec.usual()));
  }

  private Map<String, Double> stated(String body, String role, int number) {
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
    return values;
  }
}
