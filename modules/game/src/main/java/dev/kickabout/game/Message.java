package dev.kickabout.game;

/**
 * What a player says to its team. Every league can carry this much: ten characters of the 2D
 * league's alphabet hold 62 bits.
 *
 * @param bits from 0 up to, but not including, 2 to the power of {@link #SIZE}
 */
public record Message(long bits) {
  public static final int SIZE = 62;
}
