package dev.kickabout.game;

/** Whose a player, a goal or a restart is, from the point of view of whoever holds the value. */
public enum Team {
  OURS,
  THEIRS,
  /** Nobody's, or not known. */
  NEITHER;

  public Team other() {
    return switch (this) {
      case OURS -> THEIRS;
      case THEIRS -> OURS;
      case NEITHER -> NEITHER;
    };
  }
}
