package dev.kickabout.cli;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.RuleRecord;
import dev.kickabout.rules.Rulebook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** The option that gives our team rules, and the way that commands tell how they fared. */
final class RuleOptions {
  @Option(
      names = "--rule",
      paramLabel = "F",
      description =
          "A rule for our team, such as '!(pass & backward)'. May be repeated. See docs/rules.md.")
  private List<String> formulas = new ArrayList<>();

  /** Checked for their syntax. */
  List<String> formulas() {
    return rulebook().rules().stream().map(Rule::formula).toList();
  }

  Rulebook rulebook() {
    return Rulebook.ofOptions(formulas);
  }

  Playbook load(String playbook) {
    return Playbook.load(playbook).told(rulebook());
  }

  static String tell(RuleRecord record) {
    String name =
        "Rule " + (record.rule().isNamed() ? record.rule().name() : record.rule().formula());
    return name
        + (record.broken() == 0
            ? ": kept."
            : ": broken " + (record.broken() == 1 ? "once." : record.broken() + " times."))
        + "\n  "
        + record.rule().sentence();
  }

  static List<Map<String, Object>> json(List<RuleRecord> records) {
    return records.stream().map(RuleOptions::json).toList();
  }

  private static Map<String, Object> json(RuleRecord record) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("rule", record.rule().formula());
    fields.put("broken", record.broken());
    fields.put("name", record.rule().name());
    fields.put("sentence", record.rule().sentence());
    fields.put(
        "breaches",
        record.breaches().stream()
            .map(
                breach ->
                    new TreeMap<String, Object>(
                        Map.of("time", breach.time(), "player", breach.shirt())))
            .toList());
    return fields;
  }
}
