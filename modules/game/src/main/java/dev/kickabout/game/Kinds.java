package dev.kickabout.game;

import java.util.Set;

/** The kinds of thing that Kickabout itself knows. A playbook may name any others. */
public final class Kinds {
  public static final String BALL = "ball";
  public static final String GOALPOST = "goalpost";
  public static final String CAN = "can";
  public static final String BOTTLE = "bottle";
  public static final String CONE = "cone";
  public static final String ROBOT = "robot";

  /** The perceptor of a pitch's lines and marks goes by this name. */
  public static final String FIELD = "field";

  /** A flag or other mark that a league names. */
  public static final String FLAG = "flag";

  /** Where two lines meet as an L. */
  public static final String CORNER = "l-junction";

  /** Where two lines meet as a T. */
  public static final String TEE = "t-junction";

  /** Where two lines cross. */
  public static final String CROSS = "x-junction";

  public static final String PENALTY_MARK = "penalty-mark";

  /** The middle of the centre circle. */
  public static final String CIRCLE = "centre-circle";

  /** The marks of a pitch, which the {@link #FIELD} perceptor reports. */
  public static final Set<String> MARKS = Set.of(FLAG, CORNER, TEE, CROSS, PENALTY_MARK, CIRCLE);

  private Kinds() {}
}
