package dev.kickabout.leagues.soccer3d;

/** The turns of one player and its server: an answer goes out, and a percept comes in. */
final class Exchange {
  private final FramedSocket channel;
  private final boolean answersFirst;
  private boolean missed;

  /**
   * Takes turns on a channel.
   *
   * @param answersFirst whether each percept is answered before it is read, with what was decided
   *     on the one before
   */
  Exchange(FramedSocket channel, boolean answersFirst) {
    this.channel = channel;
    this.answersFirst = answersFirst;
  }

  String swap(String answer) {
    if (!answersFirst) {
      missed = channel.isBehind();
      channel.send(answer);
      return channel.receive();
    }
    String percept = channel.receive();
    missed = channel.isBehind();
    // An answer to an old percept would let the server run yet further ahead.
    if (!missed) {
      channel.send(answer);
    }
    return percept;
  }

  /** Whether the server had gone on before the last answer could leave. */
  boolean missed() {
    return missed;
  }
}
