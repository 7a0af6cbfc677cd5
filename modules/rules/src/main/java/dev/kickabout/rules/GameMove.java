package dev.kickabout.rules;

/**
 * One move of the game that the rules are planned in.
 *
 * @param subject the shirt that touches the ball, or the cell of the timer that runs out
 * @param region where the ball is afterwards
 */
record GameMove(Kind kind, int subject, long region) {

  /** Those up to {@code GOAL} are ours to choose. */
  enum Kind {
    TOUCH(1),
    PASS(1),
    BACK_PASS(1),
    OUR_ROLL(0),
    GOAL(1),
    THEIR_TOUCH(3),
    THEIR_ROLL(0),
    RESTART(3),
    CONCEDED(9),
    TIME_OUT(1);

    private final int steps;

    Kind(int steps) {
      this.steps = steps;
    }

    /** How far it counts for on the way to a goal: giving the ball up is a long way round. */
    int steps() {
      return steps;
    }
  }

  boolean isOurs() {
    return kind.compareTo(Kind.GOAL) <= 0;
  }

  String describe(Regions regions) {
    return switch (kind) {
      case TOUCH -> subject + " touches the ball";
      case PASS -> "a pass to " + subject;
      case BACK_PASS -> "a backward pass to " + subject;
      case OUR_ROLL, THEIR_ROLL -> "the ball is " + regions.describe(region);
      case GOAL -> "we score";
      case THEIR_TOUCH -> "they touch the ball";
      case RESTART -> "a restart";
      case CONCEDED -> "they score";
      case TIME_OUT -> "time passes";
    };
  }
}
