package dev.kickabout.cli;

import dev.kickabout.agent.playbook.Proof;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.Entry;
import dev.kickabout.match.Match;
import dev.kickabout.rules.Finding;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.RuleCheck;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.simulator.Scene;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description =
        "Check a playbook's files, prove that each level has a policy, and that its rules can be kept.",
    footer = "%nExample: kickabout check my-team --rule '!pass'")
final class CheckCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private RuleOptions rules;

  @Parameters(
      paramLabel = "P",
      arity = "0..1",
      description = "kickabout (the default), paper, starter or a folder.")
  private String team = "kickabout";

  @Option(
      names = "--scene",
      paramLabel = "S",
      description =
          "Prove the rules for this scene's team and pitch, with its own rules (default: league-2d).")
  private String scene = "league-2d";

  private record Row(
      String level,
      String role,
      String goal,
      String verdict,
      int rules,
      List<String> preferences) {}

  @Override
  public Integer call() {
    Match match = Match.of(Scene.load(scene), rules.load(team), 1);
    RuleSet ruleSet = match.rules(Team.OURS);
    List<Proof> proofs = match.home().prove();
    List<Proof> failed = tellLevels(proofs);
    List<Finding> findings = new RuleCheck(ruleSet, match.scene().pitch()).run();
    findings.forEach(this::tell);
    boolean faulty = findings.stream().anyMatch(finding -> finding.verdict().isFault());
    boolean open =
        findings.stream().anyMatch(finding -> finding.verdict() == Finding.Verdict.GAVE_UP);
    output.result(
        new TreeMap<>(
            Map.of(
                "sound", failed.isEmpty() && !faulty && !open,
                "goals", proofs.stream().map(CheckCommand::row).toList(),
                "rules", findings.stream().map(CheckCommand::json).toList())));
    if (faulty || !failed.stream().allMatch(Proof::gaveUp)) {
      return Exit.NO;
    }
    return open || !failed.isEmpty() ? Exit.GAVE_UP : Exit.DONE;
  }

  private List<Proof> tellLevels(List<Proof> proofs) {
    for (Proof proof : proofs) {
      int size = proof.rules().orElse(0);
      output.say(proof.level() + ", " + proof.role() + ": " + proof.goal());
      output.say(
          proof.rules().isPresent()
              ? "  policy of " + size + (size == 1 ? " rule" : " rules")
              : proof.gaveUp() ? "  gave up: too many states" : "  no policy");
      proof
          .preferences()
          .forEach(part -> output.say("  only a preference, since opponents have a say: " + part));
      proof
          .stuckAt()
          .ifPresent(
              atoms ->
                  output.say(
                      "  none for an episode that begins with "
                          + (atoms.isEmpty() ? "nothing true" : String.join(" ", atoms))));
    }
    List<Proof> failed = Proof.withoutAlternative(proofs);
    failed.forEach(
        proof ->
            output.warn(
                "Level "
                    + proof.level()
                    + " has no policy for the "
                    + proof.role()
                    + ": "
                    + proof.goal()
                    + "\n  Loosen the formula, or give the domain an action that brings it about."));
    if (failed.isEmpty()) {
      output.say("Every level has a policy.");
    }
    return failed;
  }

  private static Row row(Proof proof) {
    return new Row(
        proof.level(),
        proof.role(),
        proof.goal(),
        proof.gaveUp() ? "gave-up" : proof.rules().isPresent() ? "solved" : "unsolvable",
        proof.rules().orElse(0),
        proof.preferences());
  }

  private void tell(Finding finding) {
    Stream<String> sentences =
        finding.rules().size() == 1 ? Stream.of(finding.rules().get(0).sentence()) : Stream.empty();
    String text =
        Stream.of(
                Stream.of(finding.subject()),
                sentences,
                Stream.of(finding.words()),
                finding.examples().stream().map("  "::concat))
            .flatMap(lines -> lines)
            .collect(Collectors.joining("\n  "));
    if (finding.verdict().isFault()) {
      output.warn(text);
    } else {
      output.say(text);
    }
  }

  private static Map<String, Object> json(Finding finding) {
    return new TreeMap<>(
        Map.of(
            "rule", finding.rules().stream().map(Rule::formula).collect(Collectors.joining(" ; ")),
            "names", finding.rules().stream().map(Rule::name).toList(),
            "verdict", Entry.wordFor(finding.verdict()),
            "examples", finding.examples()));
  }
}
