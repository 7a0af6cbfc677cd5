package dev.kickabout.leagues.internal.soccer3d;

import dev.kickabout.leagues.internal.Garbled;
import dev.kickabout.leagues.internal.Term;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** For {@code dev/fuzz/run}: a 3D server's messages, one a line, read by each kind of body. */
public final class MessageFuzzer {
  private static final Viewer VIEWER = new Viewer("Ours", 4, false);

  private MessageFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    for (Rig rig : List.of(new SphereRig(), new NaoRig(), new T1Rig(new Limp()))) {
      new String(input, StandardCharsets.ISO_8859_1).lines().forEach(line -> read(line, rig));
    }
  }

  private static void read(String line, Rig rig) {
    try {
      Term message = new Term("", Term.parse(line));
      Viewer.of(message.get("GS"), "Ours", 4);
      new Voice(VIEWER).hear(message);
      rig.sense(
          message.get("time").get("now").number(1),
          message,
          Announcer.read(message.get("GS"), VIEWER),
          VIEWER);
    } catch (Garbled expected) {
      // A session counts it and goes on.
    }
    if (rig.commands().matches(".*(NaN|Infinity).*")) {
      throw new AssertionError(rig.commands());
    }
  }

  private static final class Limp implements WalkingPolicy {
    @Override
    public float[] act(float[] observation) {
      return new float[MOTORS];
    }

    @Override
    public void reset() {}

    @Override
    public void close() {}
  }
}
