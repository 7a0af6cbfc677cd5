package dev.kickabout.simulator.camera;

import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Lens;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.hipparchus.util.FastMath;

/** Turns a drawn picture into a camera's: exposed in light that changes, blurred and noisy. */
public final class Sensor {
  private static final double EXPOSURE_SECONDS = 0.004;
  private static final int WIDEST_SMEAR = 7;
  private static final int NOISE_LENGTH = 1 << 14;

  private final RandomGenerator chance;
  private final byte[] noise = new byte[NOISE_LENGTH];
  private final double[] gains = new double[3];
  private final double phase;

  public Sensor(RandomGenerator chance) {
    this.chance = chance;
    double sigma = chance.nextDouble(1.5, 5);
    for (int index = 0; index < noise.length; index++) {
      noise[index] = (byte) Math.round(sigma * chance.nextGaussian());
    }
    double exposure = chance.nextDouble(0.75, 1.1);
    Arrays.setAll(gains, colour -> exposure * chance.nextDouble(0.92, 1.08));
    phase = chance.nextDouble(2 * Math.PI);
  }

  /** {@code panSpeed} is how fast the camera turns, in radians a second. */
  public Frame expose(Canvas canvas, Lens lens, double time, double panSpeed) {
    // Clouds pass in about twenty seconds.
    double daylight = 1 + 0.2 * FastMath.sin(phase + time / 3);
    double swept = Math.abs(panSpeed) * EXPOSURE_SECONDS * lens.focalX();
    int half = Math.min(WIDEST_SMEAR, (int) swept + 2) / 2;
    int[] scales =
        Arrays.stream(gains)
            .mapToInt(gain -> (int) (4096 * gain * daylight / (2 * half + 2)))
            .toArray();
    byte[] bgr = new byte[3 * canvas.colours.length];
    for (int row = 0; row < canvas.height; row++) {
      exposeRow(canvas, row * canvas.width, half, scales, bgr);
    }
    return new Frame(canvas.width, canvas.height, bgr);
  }

  /** Averages each pixel, counted twice, with {@code half} neighbours to either side. */
  private void exposeRow(Canvas canvas, int first, int half, int[] scales, byte[] bgr) {
    int[] colours = canvas.colours;
    int last = first + canvas.width - 1;
    int grain = chance.nextInt(NOISE_LENGTH);
    long window = 0;
    for (int pixel = first - half; pixel <= first + half; pixel++) {
      window += spread(colours[Math.max(first, Math.min(last, pixel))]);
    }
    for (int pixel = first; pixel <= last; pixel++) {
      long sum = window + spread(colours[pixel]);
      for (int part = 0; part < 3; part++) {
        int level =
            ((int) (sum >> 16 * part & 0xFFFF) * scales[part] >> 12)
                + noise[grain++ & NOISE_LENGTH - 1];
        bgr[3 * pixel + part] = (byte) Math.max(0, Math.min(255, level));
      }
      window +=
          spread(colours[Math.min(last, pixel + half + 1)])
              - spread(colours[Math.max(first, pixel - half)]);
    }
  }

  /** Gives each part of a colour sixteen bits, so that one addition sums all three. */
  private static long spread(int colour) {
    return (long) (colour & 0xFF0000) << 16 | (long) (colour & 0xFF00) << 8 | colour & 0xFF;
  }
}
