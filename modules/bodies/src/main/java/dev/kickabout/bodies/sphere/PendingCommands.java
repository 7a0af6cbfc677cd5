package dev.kickabout.bodies.sphere;

import dev.kickabout.game.geometry.Vector;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** The commands that have been sent and have yet to act, and the drive that is in force. */
final class PendingCommands {
  /** A command that is due at the very moment of a percept acts just after it. */
  private static final double INSTANT = 1e-6;

  private final Sphere body;
  private final Deque<Due> waiting = new ArrayDeque<>();
  private Vector inForce = Vector.ZERO;

  /** A command and when it acts. */
  record Due(double time, SphereCommand command) {}

  PendingCommands(Sphere body) {
    this.body = body;
  }

  void send(double time, SphereCommand command) {
    waiting.add(new Due(time + body.build().latency(), command));
  }

  Iterable<Due> waiting() {
    return waiting;
  }

  /** Where the commands take a sphere between two times. */
  MotionState carry(MotionState start, double from, double to) {
    MotionState glide = start;
    Vector drive = inForce;
    double time = from;
    for (Due due : waiting) {
      if (due.time() >= to) {
        break;
      }
      if (due.time() > time + INSTANT) {
        glide = body.drive().after(glide, drive, due.time() - time);
        time = due.time();
      }
      drive = due.command().drive();
    }
    return body.drive().after(glide, drive, to - time);
  }

  /** Hands over and forgets the commands that have acted by a time. */
  void retire(double time, Consumer<Due> acted) {
    while (!waiting.isEmpty() && waiting.element().time() < time - INSTANT) {
      inForce = waiting.element().command().drive();
      acted.accept(waiting.remove());
    }
  }
}
