package dev.kickabout.game.camera;

/**
 * Finds one kind of thing in pictures. A playbook's {@code lib/} may offer its own through {@link
 * java.util.ServiceLoader}. An instance serves one thread.
 */
public interface Perceptor {
  /** One of {@link dev.kickabout.game.Kinds}, or any concept that a playbook names. */
  String kind();

  /** The same pixels must always give the same findings. */
  Findings perceive(Frame frame);
}
