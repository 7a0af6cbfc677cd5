package dev.kickabout.cli;

import dev.kickabout.game.input.InputException;
import java.util.concurrent.locks.LockSupport;

/** What is to be done if the process is told to end while this is open. */
final class CtrlC implements AutoCloseable {
  private final Thread hook;
  private volatile boolean pressed;

  CtrlC(Runnable lastDeed, Output output) {
    hook =
        new Thread(
            () -> {
              pressed = true;
              try {
                lastDeed.run();
              } catch (InputException failure) {
                output.warn(String.valueOf(failure.getMessage()));
              }
            },
            "Ctrl-C");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Stops the calling thread for good once the process is ending. */
  void holdIfPressed() {
    while (pressed) {
      LockSupport.park();
    }
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException ending) {
      pressed = true;
      holdIfPressed();
    }
  }
}
