package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.policy.LearnedPolicy;
import dev.kickabout.agent.internal.policy.Pilot;
import dev.kickabout.agent.learning.Spaces;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.onnx.OnnxModel;
import dev.kickabout.rules.TeamSheet;
import dev.kickabout.rules.zone.PitchZone;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads the learned policies that {@code playbook.yaml} names. */
final class PoliciesFile {
  private static final int MOST_CELLS = 10_000;
  private static final int MOST_CYCLES = 1000;
  private static final int MOST_PLAYERS = 2 * TeamSheet.MOST_PLAYERS;
  private static final int MOST_THINGS = 100;

  private PoliciesFile() {}

  /** A playbook's own come before those that it inherits. */
  static List<LearnedPolicy> read(Layers layers, Set<String> roles) {
    List<LearnedPolicy> policies = new ArrayList<>();
    for (Layer layer : layers.all()) {
      policies.addAll(
          0,
          layer.index().list("policies").stream()
              .map(entry -> policy(layer, entry, roles))
              .toList());
    }
    return List.copyOf(policies);
  }

  private static LearnedPolicy policy(Layer layer, Entry entry, Set<String> roles) {
    boolean taped = entry.find("tape").isPresent();
    List<String> keys =
        new ArrayList<>(List.of("actions", "teammates", "opponents", "things", "memory", "shirts"));
    keys.addAll(
        taped
            ? List.of("tape", "shield")
            : List.of("file", "cycles", "body", "roles", "modes", "zones"));
    entry.only(keys);
    Spaces spaces =
        new Spaces(
            entry
                .find("actions")
                .map(actions -> actions.oneOf("level of action", Spaces.Actions.class))
                .orElse(Spaces.Actions.OPTIONS),
            count(entry, "teammates", MOST_PLAYERS),
            count(entry, "opponents", MOST_PLAYERS),
            count(entry, "things", MOST_THINGS),
            entry.list("memory").stream()
                .map(
                    kept ->
                        new Spaces.Memory(
                            kept.only("rule", "cells").get("rule").text().strip(),
                            count(kept, "cells", MOST_CELLS)))
                .toList());
    List<Integer> shirts =
        entry.list("shirts").stream().map(shirt -> shirt.whole(1, TeamSheet.MOST_PLAYERS)).toList();
    List<String> bodies = entry.list("body").stream().map(Entry::word).toList();
    return new LearnedPolicy(
        spaces,
        briefing -> admits(shirts, briefing.number()) && admits(bodies, briefing.body().name()),
        applies(entry, roles),
        entry.find("shield").map(Entry::flag).orElse(true),
        taped ? tape(layer, entry.get("tape"), spaces) : network(layer, entry, spaces));
  }

  private static Predicate<Situation> applies(Entry entry, Set<String> known) {
    List<String> roles =
        entry.list("roles").stream().map(role -> role.oneOf("role", known)).toList();
    List<PlayMode> modes =
        entry.list("modes").stream().map(mode -> mode.oneOf("mode", PlayMode.class)).toList();
    List<PitchZone> zones =
        entry.list("zones").stream().map(zone -> zone.oneOf("zone", PitchZone.class)).toList();
    return situation ->
        admits(roles, situation.role())
            && admits(modes, situation.game().mode())
            && (zones.isEmpty()
                || zones.stream().anyMatch(zone -> holdsBall(zone, situation.belief())));
  }

  private static boolean holdsBall(PitchZone zone, Belief belief) {
    return belief
        .pitch()
        .flatMap(
            pitch ->
                belief.ball().filter(ball -> zone.contains(ball.position(), Terrain.of(pitch))))
        .isPresent();
  }

  private static <T> boolean admits(List<T> listed, T value) {
    return listed.isEmpty() || listed.contains(value);
  }

  private static int count(Entry entry, String key, int most) {
    return entry.find(key).map(value -> value.whole(0, most)).orElse(0);
  }

  private static Function<Body, Pilot> network(Layer layer, Entry entry, Spaces spaces) {
    Entry file = entry.get("file");
    OnnxModel network;
    int outputs;
    try {
      network = new OnnxModel(layer.model(file));
      outputs = network.run(new float[spaces.observationSize()]).length;
    } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException unfit) {
      throw file.error(
          "'"
              + file.text()
              + "' cannot play on "
              + spaces.observationSize()
              + " observed numbers: "
              + unfit.getMessage(),
          "Export dense layers with their weights in one file, as docs/python.md describes.");
    }
    if (spaces.actions() == Spaces.Actions.OPTIONS) {
      requireWidth(file, outputs, spaces.picks().size());
    }
    int cycles = entry.find("cycles").map(value -> value.whole(1, MOST_CYCLES)).orElse(1);
    return body -> {
      requireWidth(file, outputs, spaces.actionNames(body).size());
      return Pilot.of(network, spaces.actions(), cycles);
    };
  }

  private static void requireWidth(Entry file, int given, int needed) {
    if (given != needed) {
      throw file.error(
          "'"
              + file.text()
              + "' gives "
              + given
              + " numbers, where the player's actions need "
              + needed,
          "Keep the 'actions', 'teammates' and 'body' that it was trained with.");
    }
  }

  /** A line for each cycle, as a saved episode keeps its learners' actions. */
  private static Function<Body, Pilot> tape(Layer layer, Entry file, Spaces spaces) {
    List<String> lines = layer.named(file).text().lines().filter(line -> !line.isBlank()).toList();
    return body -> {
      int count = spaces.actionNames(body).size();
      boolean options = spaces.actions() == Spaces.Actions.OPTIONS;
      List<float[]> tape = lines.stream().map(PoliciesFile::numbers).toList();
      if (tape.isEmpty()
          || tape.stream()
              .anyMatch(
                  action ->
                      options
                          ? action.length != 1 || action[0] < 0 || action[0] >= count
                          : action.length != count)) {
        throw file.error(
            "'" + file.text() + "' has lines that are no actions", "Save the episode again.");
      }
      return Pilot.of(tape);
    };
  }

  /** None, if any word is no number. */
  private static float[] numbers(String line) {
    String[] words = line.strip().split(" +", -1);
    float[] numbers = new float[words.length];
    for (int index = 0; index < words.length; index++) {
      numbers[index] = NumberUtils.toFloat(words[index], Float.NaN);
      if (!Float.isFinite(numbers[index])) {
        return new float[0];
      }
    }
    return numbers;
  }
}
