package dev.kickabout.game.geometry;

import org.hipparchus.util.FastMath;

/** The uncertainty of a point or a velocity on the ground: a symmetric 2 by 2 matrix. */
public record Covariance(double xx, double xy, double yy) {
  public static final Covariance ZERO = new Covariance(0, 0, 0);

  public static Covariance round(double sigma) {
    return new Covariance(sigma * sigma, 0, sigma * sigma);
  }

  /** One standard deviation along a direction and another across it, as polar noise gives. */
  public static Covariance oriented(Vector direction, double alongSigma, double acrossSigma) {
    Vector unit = direction.withLength(1);
    double along = alongSigma * alongSigma;
    double across = acrossSigma * acrossSigma;
    double x = unit.x();
    double y = unit.y();
    return new Covariance(
        along * x * x + across * y * y, (along - across) * x * y, along * y * y + across * x * x);
  }

  public Covariance plus(Covariance other) {
    return new Covariance(xx + other.xx, xy + other.xy, yy + other.yy);
  }

  public Covariance times(double factor) {
    return new Covariance(xx * factor, xy * factor, yy * factor);
  }

  public Vector times(Vector vector) {
    return new Vector(xx * vector.x() + xy * vector.y(), xy * vector.x() + yy * vector.y());
  }

  public double determinant() {
    return xx * yy - xy * xy;
  }

  public Covariance inverse() {
    double determinant = determinant();
    return new Covariance(yy / determinant, -xy / determinant, xx / determinant);
  }

  public Covariance rotated(double radians) {
    double cos = FastMath.cos(radians);
    double sin = FastMath.sin(radians);
    double mixed = 2 * cos * sin * xy;
    return new Covariance(
        cos * cos * xx - mixed + sin * sin * yy,
        cos * sin * (xx - yy) + (cos * cos - sin * sin) * xy,
        sin * sin * xx + mixed + cos * cos * yy);
  }

  /** The squared Mahalanobis length of an error. */
  public double surprise(Vector error) {
    return inverse().times(error).dot(error);
  }

  /** The standard deviation along a direction. */
  public double sigmaAlong(Vector direction) {
    Vector unit = direction.withLength(1);
    return Math.sqrt(Math.max(0, times(unit).dot(unit)));
  }

  /** The root of the mean squared error. */
  public double spread() {
    return Math.sqrt(xx + yy);
  }
}
