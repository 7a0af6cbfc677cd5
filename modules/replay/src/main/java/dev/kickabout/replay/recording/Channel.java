package dev.kickabout.replay.recording;

/**
 * Names the blocks that belong together.
 *
 * @param kind what they hold; readers pass over kinds that they do not know
 * @param seat whose they are; 0 for those that are nobody's
 */
record Channel(char kind, int seat) {
  static final Channel HEADER = new Channel('H', 0);
  static final Channel SEATS = new Channel('S', 0);
  static final Channel TRUTH = new Channel('T', 0);
  static final Channel ORDERS = new Channel('O', 0);
  static final Channel END = new Channel('E', 0);

  static Channel percepts(int seat) {
    return new Channel('P', seat);
  }

  static Channel choices(int seat) {
    return new Channel('C', seat);
  }

  static Channel pictures(int seat) {
    return new Channel('J', seat);
  }
}
