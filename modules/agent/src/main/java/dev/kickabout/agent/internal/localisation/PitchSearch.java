package dev.kickabout.agent.internal.localisation;

import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.OdometryStep;
import dev.kickabout.agent.internal.estimation.PoseFilter;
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

  private final List<PitchIndex> pitches;
  private final List<Guess> guesses = new ArrayList<>();
  private int turn;

  /** A pose on a pitch, and how it has fared. */
  static final class Guess {
    private final PitchIndex pitchIndex;
    private final PoseFilter filter;
    private final Map<Object, Integer> sightings = new HashMap<>();
    private double evidence;
    private double explained;
    private double unexplained;
    private int pictures;

    private Guess(PitchIndex pitchIndex, PoseFilter filter) {
      this.pitchIndex = pitchIndex;
      this.filter = filter;
    }

    PitchIndex chart() {
      return pitchIndex;
    }

    PoseFilter filter() {
      return filter;
    }

    private void see(Observations observations) {
      FieldMatch match = FieldMatch.correct(pitchIndex, filter, observations);
      evidence = MEMORY * evidence + match.evidence();
      explained = MEMORY * explained + match.explained();
      unexplained = MEMORY * unexplained + match.unexplained();
      match.features().forEach(feature -> sightings.merge(feature, 1, Integer::sum));
      if (explained < ENOUGH_EXPLAINED * (explained + unexplained)) {
        sightings.clear();
      }
      pictures++;
    }

    private boolean isLike(PitchIndex otherChart, Pose pose) {
      return pitchIndex == otherChart && PoseHypotheses.alike(pitchIndex, filter.pose(), pose);
    }

    private boolean convinces() {
      List<Object> seen =
          sightings.keySet().stream()
              .filter(feature -> sightings.getOrDefault(feature, 0) >= REPEATS)
              .toList();
      List<FieldPoint> posts = pitchIndex.marksOf(Kinds.GOALPOST);
      return pictures >= ENOUGH_PICTURES
          && explained >= ENOUGH_EXPLAINED * (explained + unexplained)
          && seen.size() >= ENOUGH_FEATURES
          && seen.stream().filter(feature -> !posts.contains(feature)).count()
              >= ENOUGH_FEATURES - 1;
    }
  }

  PitchSearch(List<PitchIndex> pitches) {
    this.pitches = pitches;
  }

  void move(OdometryStep stride) {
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
  Optional<Guess> see(Observations observations, PoseFilter own) {
    if (observations.marks().isEmpty() && observations.lines().isEmpty()) {
      return Optional.empty();
    }
    guesses.forEach(guess -> guess.see(observations));
    if (observations.showsField()) {
      pitches.forEach(pitchIndex -> addGuesses(pitchIndex, observations, own));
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

  private void addGuesses(PitchIndex pitchIndex, Observations observations, PoseFilter own) {
    List<Pose> poses = PoseHypotheses.from(pitchIndex, observations);
    poses.removeIf(pose -> guesses.stream().anyMatch(guess -> guess.isLike(pitchIndex, pose)));
    int trials = Math.min(poses.size(), Math.max(8, MOST_TRIALS / pitches.size()));
    for (int trial = 0; trial < trials; trial++) {
      turn = (turn + 1) % poses.size();
      Guess guess = new Guess(pitchIndex, own.withoutLandmarks());
      guess.filter.place(poses.get(turn), 0.04 * pitchIndex.pitch().layout().length(), 0.15);
      guess.see(observations);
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
          && guess.pitchIndex.admits(pose.position())
          && guesses.stream().noneMatch(better -> better.isLike(guess.pitchIndex, pose))) {
        guesses.add(guess);
      }
    }
  }
}
