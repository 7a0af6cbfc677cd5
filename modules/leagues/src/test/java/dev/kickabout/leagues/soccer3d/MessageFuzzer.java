package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.proxy.ProxyNao;
import dev.kickabout.leagues.internal.MalformedMessage;
import dev.kickabout.leagues.internal.SExpression;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** For {@code dev/fuzz/run}: a 3D server's messages, one a line, read by each kind of body. */
public final class MessageFuzzer {
  private static final TeamPerspective VIEWER = new TeamPerspective("Ours", 4, false);

  private MessageFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    for (BodyAdapter adapter :
        List.of(
            new SphereAdapter(),
            new NaoAdapter(new ProxyNao()),
            new T1Adapter(new T1Skills(Map.of()), Optional.empty(), T1Adapter.usual()))) {
      new String(input, StandardCharsets.ISO_8859_1).lines().forEach(line -> read(line, adapter));
    }
  }

  private static void read(String line, BodyAdapter adapter) {
    try {
      SExpression message = new SExpression("", SExpression.parse(line));
      TeamPerspective.of(message.get("GS"), "Ours", 4);
      new SayCodec3d(VIEWER).hear(message);
      adapter.sense(
          message.get("time").get("now").number(1),
          message,
          GameStateReader.read(message.get("GS"), VIEWER),
          VIEWER);
    } catch (MalformedMessage expected) {
      // A session counts it and goes on.
    }
    if (adapter.commands().matches(".*(NaN|Infinity).*")) {
      throw new AssertionError(adapter.commands());
    }
  }
}
