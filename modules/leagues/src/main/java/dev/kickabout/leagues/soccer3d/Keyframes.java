package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.TextFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A motion of the T1 from lying flat, through poses that are joined by straight lines. */
final class Keyframes {
  private static final int FORMAT = 1;
  private static final int MOST_FRAMES = 1000;
  private static final double LONGEST_SECONDS = 10;

  private final List<double[]> poses = new ArrayList<>(List.<double[]>of(Posture.FLAT.angles()));
  private final List<Double> times = new ArrayList<>(List.of(0.0));

  /** Reads the form that docs/league-3d.md gives. */
  Keyframes(TextFile file) {
    Entry frames = Entry.parse(file).format(FORMAT).only("format", "keyframes").get("keyframes");
    if (frames.list().isEmpty() || frames.list().size() > MOST_FRAMES) {
      throw frames.error(
          "must list from 1 to " + MOST_FRAMES + " keyframes",
          "Write each as '- {seconds: 0.5, lle4: 90}'.");
    }
    List<String> keys = Stream.concat(Stream.of("seconds"), T1Joints.MOTORS.stream()).toList();
    for (Entry frame : frames.list()) {
      frame.only(keys);
      double[] pose = poses.get(poses.size() - 1).clone();
      for (int motor = 0; motor < pose.length; motor++) {
        pose[motor] =
            Math.toRadians(
                frame.number(T1Joints.MOTORS.get(motor), -360, 360, Math.toDegrees(pose[motor])));
      }
      poses.add(pose);
      times.add(seconds() + frame.get("seconds").number(BodyAdapter.STEP, LONGEST_SECONDS));
    }
  }

  double seconds() {
    return times.get(times.size() - 1);
  }

  /** After its end it holds the last pose. */
  Posture at(double time) {
    int next = 1;
    while (next < times.size() - 1 && times.get(next) < time) {
      next++;
    }
    double[] from = poses.get(next - 1);
    double[] to = poses.get(next);
    double share =
        Math.min(1, (time - times.get(next - 1)) / (times.get(next) - times.get(next - 1)));
    double[] angles = new double[from.length];
    Arrays.setAll(angles, motor -> from[motor] + share * (to[motor] - from[motor]));
    return Posture.of(angles);
  }
}
