package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Message;
import dev.kickabout.leagues.internal.SExpression;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/**
 * Spells a team's messages in ten bytes, which is all that RCSSServerMJ carries. It does not say
 * who spoke, so the first two tell the team and the speaker.
 */
final class SayCodec3d {
  private static final int BYTES = Short.BYTES + Long.BYTES;
  private static final int SHIRT_BITS = 0xF;

  private final TeamPerspective perspective;
  private final short tag;

  SayCodec3d(TeamPerspective perspective) {
    this.perspective = perspective;
    this.tag = (short) ((perspective.left() ? 0xC1A0 : 0x5E30) | perspective.number());
  }

  String spell(Message message) {
    return Base64.getEncoder()
        .encodeToString(ByteBuffer.allocate(BYTES).putShort(tag).putLong(message.bits()).array());
  }

  /**
   * What teammates say in one cycle's {@code (hear T t bearing text)} or {@code (MIC hear ...)}.
   */
  List<Message> hear(SExpression message) {
    List<SExpression> speeches = new ArrayList<>();
    for (SExpression part : message.parts()) {
      if (part.head().equals("hear") && part.word(1).equals(perspective.team())) {
        speeches.add(part);
      } else if (part.head().equals("MIC")) {
        speeches.addAll(part.from(2));
      }
    }
    return speeches.stream()
        .flatMap(speech -> read(speech.word(Math.max(0, speech.size() - 1))).stream())
        .toList();
  }

  private Optional<Message> read(String text) {
    if (!text.matches("[A-Za-z0-9+/]{14}==")) {
      return Optional.empty();
    }
    ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text));
    int difference = bytes.getShort() ^ tag;
    long bits = bytes.getLong();
    return difference > 0 && difference <= SHIRT_BITS && bits >>> Message.SIZE == 0
        ? Optional.of(new Message(bits))
        : Optional.empty();
  }
}
