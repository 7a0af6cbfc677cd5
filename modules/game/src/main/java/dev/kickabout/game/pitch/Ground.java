package dev.kickabout.game.pitch;

/** What a scene is played on. */
public enum Ground {
  CARPET(1),
  GRASS(1.4),
  ASPHALT(0.85),
  FLOOR(0.75);

  private final double resistance;

  Ground(double resistance) {
    this.resistance = resistance;
  }

  /** How hard it slows a humanoid's ball, compared with carpet. */
  public double resistance() {
    return resistance;
  }
}
