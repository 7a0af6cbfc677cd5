package dev.kickabout.cli;

/** The exit statuses that every command shares. */
final class Exit {
  static final int DONE = 0;
  static final int NO = 1;
  static final int BAD_INPUT = 2;
  static final int GAVE_UP = 3;
  static final int OUR_FAULT = 4;

  private Exit() {}
}
