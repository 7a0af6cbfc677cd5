package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.Message;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Spells a message's 62 bits in the ten characters that a player may say. */
final class SayCodec2d {
  private static final String ALPHABET =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ().+-*/?<>_ ";
  private static final int LENGTH = 10;

  private SayCodec2d() {}

  static String spell(Message message) {
    char[] letters = new char[LENGTH];
    long rest = message.bits() & ((1L << Message.SIZE) - 1);
    for (int place = LENGTH - 1; place >= 0; place--) {
      letters[place] = ALPHABET.charAt((int) (rest % ALPHABET.length()));
      rest /= ALPHABET.length();
    }
    return new String(letters);
  }

  /** The message that these characters spell, if they spell one. */
  static Optional<Message> read(String said) {
    if (said.length() != LENGTH || !StringUtils.containsOnly(said, ALPHABET)) {
      return Optional.empty();
    }
    long bits = 0;
    for (int place = 0; place < LENGTH; place++) {
      bits = bits * ALPHABET.length() + ALPHABET.indexOf(said.charAt(place));
    }
    return bits >> Message.SIZE == 0 ? Optional.of(new Message(bits)) : Optional.empty();
  }
}
