package dev.kickabout.agent.internal.context;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.parameter.ParameterRecords;
import dev.kickabout.agent.parameter.ParameterSpec;
import dev.kickabout.game.body.Body;
import java.util.IdentityHashMap;
import java.util.Map;

/** The parameters of one player in one role. It serves one thread. */
public final class ParameterSet {
  private final Map<String, Double> stated;
  private final Body body;
  private final Map<Class<?>, Record> filled = new IdentityHashMap<>();

  /** What the playbook has not stated is as is usual for the body. */
  public ParameterSet(Map<String, Double> stated, Body body) {
    this.stated = stated;
    this.body = body;
  }

  public double value(Parameter parameter) {
    return stated.getOrDefault(parameter.name(), parameter.standard());
  }

  public double value(ParameterSpec spec) {
    return stated.getOrDefault(spec.key(), spec.usualFor(body));
  }

  public <T extends Record> T get(Class<T> type) {
    Record known = filled.get(type);
    if (known == null) {
      known = ParameterRecords.fill(type, this::value);
      filled.put(type, known);
    }
    return type.cast(known);
  }
}
