package dev.kickabout.game;

/** What the referee has called, in words that all leagues share. */
public enum PlayMode {
  /** Play has not begun, or a goal was scored; players may be placed in their own half. */
  BEFORE_KICK_OFF,
  /** Players walk to their kick-off places. */
  READY,
  /** Players stand still and wait for the whistle. */
  SET,
  KICK_OFF,
  /** Also the mode where there is no referee. */
  PLAY_ON,
  KICK_IN,
  CORNER_KICK,
  GOAL_KICK,
  FREE_KICK,
  INDIRECT_FREE_KICK,
  PENALTY_KICK,
  /** Nobody may play the ball; a restart will follow. */
  STOPPED,
  OVER;

  /** Whether players take their places for a kick-off that is not yet called. */
  public boolean isLiningUp() {
    return this == BEFORE_KICK_OFF || this == READY || this == SET;
  }

  /** Whether a kick-off is being lined up for, or is called and not yet taken. */
  public boolean awaitsKickOff() {
    return isLiningUp() || this == KICK_OFF;
  }

  /** Whether one team alone may play the ball. */
  public boolean isRestart() {
    return switch (this) {
      case KICK_OFF, KICK_IN, CORNER_KICK, GOAL_KICK, FREE_KICK, INDIRECT_FREE_KICK, PENALTY_KICK ->
          true;
      default -> false;
    };
  }
}
