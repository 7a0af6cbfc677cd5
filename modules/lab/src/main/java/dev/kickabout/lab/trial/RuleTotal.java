package dev.kickabout.lab.trial;

import dev.kickabout.game.input.Place;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.RuleRecord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** How often a rule was broken, in one trial or in many. */
public record RuleTotal(String rule, int broken) {
  public static List<RuleTotal> of(List<RuleRecord> records) {
    return records.stream()
        .map(record -> new RuleTotal(record.rule().formula(), record.broken()))
        .toList();
  }

  public static List<RuleTotal> sum(Stream<List<RuleTotal>> trials) {
    Map<String, Integer> totals = new LinkedHashMap<>();
    trials.flatMap(List::stream).forEach(one -> totals.merge(one.rule, one.broken, Integer::sum));
    return totals.entrySet().stream()
        .map(total -> new RuleTotal(total.getKey(), total.getValue()))
        .toList();
  }

  public String sentence(String team) {
    return team
        + (broken == 0 ? " kept the rule " : " broke the rule ")
        + rule
        + (broken == 0 ? "." : broken == 1 ? " once." : " " + broken + " times.")
        + " In words: "
        + StringUtils.uncapitalize(Rule.of(rule, Place.of("rule")).sentence());
  }
}
