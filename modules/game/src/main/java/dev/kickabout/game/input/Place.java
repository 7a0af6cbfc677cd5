package dev.kickabout.game.input;

/**
 * A place in a user's file, which is named as the user wrote it.
 *
 * @param line counts from 1; 0 stands for the whole file
 */
public record Place(String file, int line) {
  public static Place of(Object file) {
    return new Place(file.toString(), 0);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line;
  }
}
