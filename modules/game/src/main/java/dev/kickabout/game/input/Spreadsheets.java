package dev.kickabout.game.input;

/** Keeps users' words from being run by a program that opens a table. */
public final class Spreadsheets {
  private Spreadsheets() {}

  /** A spreadsheet would run a cell that begins like a formula. */
  public static String inert(String text) {
    return text.matches("(?s)\\s*[=+\\-@].*") ? "'" + text : text;
  }
}
