package dev.kickabout.rules.internal.automaton;

/**
 * One subformula, worked out from gates before it.
 *
 * @param first an operand's gate; or an event's ordinal, a zone's subject, or the lead's sign
 * @param second the other operand's gate, or a zone's index
 * @param least a counter's least count, a timer's milliseconds, or the shirts that may touch
 * @param most a counter's greatest count, or the shirts that may have passed
 */
record RuleGate(Op op, int first, int second, long least, long most) {
  /** A mask of shirts that any player fits, known or not. */
  static final long ANYBODY = -1;

  /** Those from {@code YESTERDAY} on have a cell of memory. */
  enum Op {
    TRUE,
    EVENT,
    IN,
    LEAD,
    NOT,
    AND,
    YESTERDAY,
    SINCE,
    COUNT,
    WITHIN
  }

  static RuleGate of(Op op, int first, int second) {
    return new RuleGate(op, first, second, 0, 0);
  }

  boolean remembers() {
    return op.compareTo(Op.YESTERDAY) >= 0;
  }

  /** The greatest value of its cell. A timer that has it has run out. */
  int ceiling() {
    return (int)
        switch (op) {
          case COUNT -> most == Long.MAX_VALUE ? least : most + 1;
          case WITHIN -> least + 1;
          default -> 1;
        };
  }

  int operands() {
    return switch (op) {
      case TRUE, EVENT, IN, LEAD -> 0;
      case NOT, YESTERDAY, WITHIN -> 1;
      case AND, SINCE, COUNT -> 2;
    };
  }
}
