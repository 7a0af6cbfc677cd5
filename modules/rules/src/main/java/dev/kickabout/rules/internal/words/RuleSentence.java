package dev.kickabout.rules.internal.words;

import dev.kickabout.rules.internal.syntax.RuleNode;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Says what a rule asks for, given that it must hold at every step. */
public final class RuleSentence {
  private RuleSentence() {}

  public static String of(RuleNode rule) {
    return StringUtils.capitalize(demand(rule, new Clauses(RulePhrases::of))) + ".";
  }

  private static String demand(RuleNode node, Clauses clauses) {
    return switch (node.kind()) {
      case HISTORICALLY -> demand(node.part(0), clauses);
      case AND ->
          node.parts().stream()
              .map(part -> demand(part, clauses))
              .collect(Collectors.joining("; "));
      case NOT -> never(node.part(0), clauses);
      case IMPLIES -> onlyIf(node.part(0), node.part(1), clauses);
      case OR ->
          node.part(0).kind() == RuleNode.Kind.NOT
              ? onlyIf(node.part(0).part(0), rest(node), clauses)
              : "at all times " + clauses.of(node);
      default -> "at all times, " + clauses.of(node);
    };
  }

  private static RuleNode rest(RuleNode node) {
    return node.parts().size() == 2
        ? node.part(1)
        : RuleNode.of(node.kind(), node.parts().stream().skip(1).toArray(RuleNode[]::new));
  }

  private static String never(RuleNode node, Clauses clauses) {
    boolean single =
        node.kind() == RuleNode.Kind.ATOM
            || (node.kind() == RuleNode.Kind.AND && Clauses.essential(node).size() == 1);
    if (!single) {
      return "it must never be that " + clauses.of(node);
    }
    return clauses
        .negated(node)
        .replaceFirst(" do not ", " never ")
        .replaceFirst(" does not (touch|pass)", " never $1es")
        .replaceFirst(" is not ", " is never ");
  }

  private static String onlyIf(RuleNode premise, RuleNode conclusion, Clauses clauses) {
    boolean event =
        premise.kind() == RuleNode.Kind.ATOM
            && premise.words().get(0).matches("(goal|pass|backward|touch)(_.*)?");
    return event
        ? clauses.of(premise) + " only if " + clauses.of(conclusion)
        : "whenever " + clauses.of(premise) + ", " + clauses.of(conclusion);
  }
}
