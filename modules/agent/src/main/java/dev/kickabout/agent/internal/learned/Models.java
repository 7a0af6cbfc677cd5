package dev.kickabout.agent.internal.learned;

import java.util.Optional;

/** The networks that a playbook has for one body. */
public record Models(Optional<Perceptron> options, Optional<Perceptron> places) {
  public static final Models NONE = new Models(Optional.empty(), Optional.empty());

  /** What a network is for, with the numbers of its inputs and outputs. */
  public enum Kind {
    OPTIONS(59, 3),
    PLACES(138, 2);

    private final int inputs;
    private final int outputs;

    Kind(int inputs, int outputs) {
      this.inputs = inputs;
      this.outputs = outputs;
    }

    public int inputs() {
      return inputs;
    }

    public int outputs() {
      return outputs;
    }
  }

  public Models with(Kind kind, Perceptron network) {
    return kind == Kind.OPTIONS
        ? new Models(Optional.of(network), places)
        : new Models(options, Optional.of(network));
  }
}
