package dev.kickabout.rules;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The team that rules are bound to.
 *
 * @param roles the shirts that each role's word stands for in a rule
 */
public record TeamSheet(int size, Map<String, List<Integer>> roles) {
  public static final int MOST_PLAYERS = 20;

  /** The words for each line of a formation. */
  private static final Map<String, List<String>> WORDS =
      Map.of(
          "goal", List.of("keeper"),
          "defence", List.of("defence", "defender"),
          "midfield", List.of("midfield", "midfielder", "supporter"),
          "attack", List.of("attack", "attacker", "striker"));

  /**
   * A team whose roles follow from its formation.
   *
   * @param lines each shirt's, from number 1; a line with another name is a role of that name
   */
  public static TeamSheet inLines(List<String> lines) {
    Map<String, List<Integer>> roles = new TreeMap<>();
    Stream.concat(WORDS.keySet().stream(), lines.stream())
        .forEach(
            line ->
                WORDS
                    .getOrDefault(line, List.of(line))
                    .forEach(word -> roles.put(word, shirts(lines, line::equals))));
    roles.put("outfield", shirts(lines, line -> !line.equals("goal")));
    roles.put("team", shirts(lines, line -> true));
    return new TeamSheet(lines.size(), Collections.unmodifiableMap(roles));
  }

  private static List<Integer> shirts(List<String> lines, Predicate<String> wanted) {
    return IntStream.rangeClosed(1, lines.size())
        .filter(shirt -> wanted.test(lines.get(shirt - 1)))
        .boxed()
        .toList();
  }
}
