package dev.kickabout.leagues.soccer3d;

/** A learnt walk for the T1, run once in each of the server's cycles. It serves one robot. */
public interface WalkingPolicy extends AutoCloseable {
  int OBSERVATIONS = 82;
  int MOTORS = 23;

  /** One action for each motor; docs/league-3d.md lists the observations. */
  float[] act(float[] observation);

  /** Forgets what it remembers of earlier cycles, as after a beam. */
  void reset();

  @Override
  void close();
}
