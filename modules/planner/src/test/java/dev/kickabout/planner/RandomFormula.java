package dev.kickabout.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A formula over the atoms p0, p1, ..., judged on whole traces straight from the definitions. */
record RandomFormula(String operator, List<RandomFormula> parts, int atom) {
  private static final List<String> UNARY = List.of("!", "Y", "O", "H");
  private static final List<String> BINARY = List.of("&", "&", "|", "->", "<->", "S");

  static RandomFormula draw(SplittableRandom random, int atoms, int depth) {
    int kind = depth == 0 ? 0 : random.nextInt(7);
    if (kind == 0) {
      String leaf = random.nextInt(12) == 0 ? (random.nextBoolean() ? "start" : "true") : "p";
      return new RandomFormula(leaf, List.of(), random.nextInt(atoms));
    }
    List<String> operators = kind < 4 ? UNARY : BINARY;
    List<RandomFormula> parts = new ArrayList<>();
    while (parts.size() < (kind < 4 ? 1 : 2)) {
      parts.add(draw(random, atoms, depth - 1));
    }
    return new RandomFormula(operators.get(random.nextInt(operators.size())), parts, 0);
  }

  /** Each state of the trace has one bit for each atom. */
  boolean holds(List<Integer> trace, int at) {
    IntPredicate first = time -> parts.get(0).holds(trace, time);
    IntPredicate second = time -> parts.get(1).holds(trace, time);
    return switch (operator) {
      case "p" -> (trace.get(at) >> atom & 1) == 1;
      case "true" -> true;
      case "start" -> at == 0;
      case "!" -> !first.test(at);
      case "&" -> first.test(at) && second.test(at);
      case "|" -> first.test(at) || second.test(at);
      case "->" -> !first.test(at) || second.test(at);
      case "<->" -> first.test(at) == second.test(at);
      case "Y" -> at > 0 && first.test(at - 1);
      case "O" -> IntStream.rangeClosed(0, at).anyMatch(first);
      case "H" -> IntStream.rangeClosed(0, at).allMatch(first);
      default ->
          IntStream.rangeClosed(0, at)
              .anyMatch(k -> second.test(k) && IntStream.rangeClosed(k + 1, at).allMatch(first));
    };
  }

  /** The value of every subformula at the trace's end. Traces that agree on it have one future. */
  String signature(List<Integer> trace) {
    StringBuilder values = new StringBuilder(holds(trace, trace.size() - 1) ? "1" : "0");
    parts.forEach(part -> values.append(part.signature(trace)));
    return values.toString();
  }

  @Override
  public String toString() {
    return switch (parts.size()) {
      case 0 -> operator.equals("p") ? "p" + atom : operator;
      case 1 -> operator + "(" + parts.get(0) + ")";
      default -> "(" + parts.get(0) + ") " + operator + " (" + parts.get(1) + ")";
    };
  }
}
