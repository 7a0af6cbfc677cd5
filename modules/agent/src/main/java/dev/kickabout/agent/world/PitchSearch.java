package dev.kickabout.agent.world;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds on which pitch, and where on it, the player stands, from nameless lines and marks. Each
 * guess is a pose filter of its own, and guesses compete on how well they go on explaining what is
 * seen. The two ends look alike, so a guess stands for its mirror image too.
 */
final class PitchSearch {
  private static final int MOST_GUESSES = 24;

  /** New guesses that are tried on one picture; the next picture goes on with others. */
  private static final int MOST_TRIALS = 60;

  /** Evidence fades by this factor with each picture, so that a late guess can catch up. */
  private static final double MEMORY = 0.95;

  /** A guess wins with this many different features, this share explained, and this lead. */
  private static final int ENOUGH_FEATURES = 5;

  private static final double ENOUGH_EXPLAINED = 0.8;
  private static final double ENOUGH_LEAD = 20;
  private static final int ENOUGH_PICTURES = 6;

  /** A feature counts once it was seen this often; false sightings do not repeat. */
  private static final int REPEATS = 3;

  private final List<Chart> charts;
  private final List<Guess> guesses = new ArrayList<>();
  private int turn;

  /** A pose on a pitch, and how it has fared. */
  static final class Guess {
    private final Chart chart;
    private final PoseFilter filter;
    private final Map<Object, Integer> sightings = new HashMap<>();
    private double evidence;
    private double explained;
    private double unexplained;
    private int pictures;

    private Guess(Chart chart, PoseFilter filter) {
      this.chart = chart;
      this.filter = filter;
    }

    Chart chart() {
      return chart;
    }

    PoseFilter filter() {
      return filter;
    }

    private void see(Picture picture) {
      FieldMatch match = FieldMatch.correct(chart, filter, picture);
      evidence = MEMORY * evidence + match.evidence();
      explained = MEMORY * explained + match.explained();
      unexplained = MEMORY * unexplained + match.unexplained();
      match.features().forEach(feature -> sightings.merge(feature, 1, Integer::sum));
      if (explained < ENOUGH_EXPLAINED * (explained + unexplained)) {
        sightings.clear();
      }
      pictures++;
    }

    private boolean isLike(Chart otherChart, Pose pose) {
      return chart == otherChart && PoseGuesses.alike(chart, filter.pose(), pose);
    }

    private boolean convinces() {
      List<Object> seen =
          sightings.keySet().stream()
              .filter(feature -> sightings.getOrDefault(feature, 0) >= REPEATS)
              .toList();
      List<FieldPoint> posts = chart.marksOf(Kinds.GOALPOST);
      return pictures >= ENOUGH_PICTURES
          && explained >= ENOUGH_EXPLAINED * (explained + unexplained)
          && seen.size() >= ENOUGH_FEATURES
          && seen.stream().filter(feature -> !posts.contains(feature)).count()
              >= ENOUGH_FEATURES - 1;
    }
  }

  PitchSearch(List<Chart> charts) {
    this.charts = charts;
  }

  void move(Stride stride) {
    guesses.forEach(guess -> guess.filter.move(stride));
  }

  void clear() {
    guesses.clear();
  }

  /**
   * Weighs a picture, and gives the guess that has won, if one has.
   *
   * @param own the player's filter, for what it has learnt about the odometry
   */
  Optional<Guess> see(Picture picture, PoseFilter own) {
    if (picture.marks().isEmpty() && picture.lines().isEmpty()) {
      return Optional.empty();
    }
    guesses.forEach(guess -> guess.see(picture));
    if (picture.showsField()) {
      charts.forEach(chart -> addGuesses(chart, picture, own));
    }
    prune();
    if (guesses.isEmpty()) {
      return Optional.empty();
    }
    Guess best = guesses.get(0);
    double rival = guesses.size() > 1 ? Math.max(0, guesses.get(1).evidence) : 0;
    return best.evidence - rival >= ENOUGH_LEAD && best.convinces()
        ? Optional.of(best)
        : Optional.empty();
  }

  private void addGuesses(Chart chart, Picture picture, PoseFilter own) {
    List<Pose> poses = PoseGuesses.from(chart, picture);
    poses.removeIf(pose -> guesses.stream().anyMatch(guess -> guess.isLike(chart, pose)));
    int trials = Math.min(poses.size(), Math.max(8, MOST_TRIALS / charts.size()));
    for (int trial = 0; trial < trials; trial++) {
      turn = (turn + 1) % poses.size();
      Guess guess = new Guess(chart, own.withoutLandmarks());
      guess.filter.place(poses.get(turn), 0.04 * chart.pitch().layout().length(), 0.15);
      guess.see(picture);
      guesses.add(guess);
    }
  }

  private void prune() {
    List<Guess> all = new ArrayList<>(guesses);
    all.sort(Comparator.comparingDouble(guess -> -guess.evidence));
    guesses.clear();
    for (Guess guess : all) {
      Pose pose = guess.filter.pose();
      if (guesses.size() < MOST_GUESSES
          && guess.explained > guess.unexplained
          && guess.chart.admits(pose.position())
          && guesses.stream().noneMatch(better -> better.isLike(guess.chart, pose))) {
        guesses.add(guess);
      }
    }
  }
}
