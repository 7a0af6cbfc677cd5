package dev.kickabout.agent.internal.localisation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.PoseCorrection;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** When the pose is trusted, doubted and replaced, with exact sightings all round. */
class LocaliserTest implements Localiser.Listener {
  private static final Pose START = new Pose(new FieldPoint(-2, 1), 0.4);

  private final List<String> told = new ArrayList<>();
  private Localiser localiser = new Localiser(Optional.empty(), List.of(Stage.PITCH), this);
  private double time;

  @Override
  public void reframed(PoseCorrection shift, Optional<PitchIndex> chart) {
    told.add("reframed");
  }

  @Override
  public void relocated(PoseCorrection shift, double sureAt) {
    told.add("relocated");
  }

  @Override
  public void guessedEnd(double sureAt, boolean carried) {
    told.add(carried ? "carried" : "slipped");
  }

  @Override
  public void knewEnd() {
    told.add("knew");
  }

  @Override
  public void uprooted() {
    told.add("uprooted");
  }

  private void look(int pictures, List<Sighting> sightings) {
    for (int picture = 0; picture < pictures; picture++) {
      time += 0.1;
      localiser.see(
          Observations.of(
              new Look(time, new View(0, 2 * Math.PI, 0, 9, Set.of()), sightings, List.of()), 0));
    }
  }

  private void lookFrom(Pose pose, int pictures) {
    look(
        pictures,
        Stage.PITCH.marks().stream()
            .filter(mark -> mark.position().distanceTo(pose.position()) < 3.5)
            .map(mark -> sighting(mark.kind(), pose.toRobot(mark.position())))
            .toList());
  }

  private static Sighting sighting(String kind, RobotPoint at) {
    return Sighting.of(kind, at, SightingError.polar(at, 0.03, 0.01));
  }

  private double errorFrom(Pose pose) {
    return localiser.filter().pose().position().distanceTo(pose.position());
  }

  @Test
  void aPitchIsRecognisedOnlyAfterSixPicturesAndTheStartIsInOurHalf() {
    lookFrom(START.mirrored(), 5);
    assertThat(localiser.pitchIndex()).isEmpty();
    lookFrom(START.mirrored(), 3);
    assertThat(told).containsExactly("reframed");
    assertThat(errorFrom(START)).isLessThan(0.02);
    assertThat(localiser.start().position().distanceTo(START.position())).isLessThan(0.02);
    assertThat(localiser.wasConfirmedAt(time)).isTrue();
  }

  @Test
  void aPlayerWhoIsMovedUnawaresDoubtsAndThenTakesTheNearerOfTheTwoPoses() {
    Pose moved = new Pose(new FieldPoint(-2.5, -1), 0.9);
    lookFrom(START, 10);
    lookFrom(moved, 1);
    assertThat(localiser.isSure()).isFalse();
    assertThat(localiser.wasConfirmedAt(time)).isFalse();
    lookFrom(moved, 12);
    assertThat(told).containsExactly("reframed", "carried", "relocated");
    assertThat(errorFrom(moved)).isLessThan(0.02);
    assertThat(localiser.isSure()).isTrue();
  }

  @Test
  void aPenalisedPlayerTakesItsOwnHalfThoughTheOtherIsNearer() {
    localiser = new Localiser(Optional.of(Stage.FIXTURE), List.of(), this);
    assertThat(localiser.isLost()).isTrue();
    lookFrom(START, 10);
    localiser.swapEnds(0);
    assertThat(errorFrom(START.mirrored())).isLessThan(0.02);
    Pose bench = new Pose(new FieldPoint(-3, 2.9), -1.5);
    localiser.expectOwnHalf();
    for (int picture = 0; picture < 14; picture++) {
      lookFrom(bench, 1);
    }
    assertThat(errorFrom(bench)).isLessThan(0.02);
    assertThat(told).endsWith("knew", "relocated");
  }

  @Test
  void twoFalseSightingsASecondRaiseNoDoubtButTenDo() {
    List<Sighting> phantom = List.of(sighting(Kinds.CORNER, new RobotPoint(0.6, 0)));
    lookFrom(START, 10);
    for (int round = 0; round < 20; round++) {
      look(1, phantom);
      look(4, List.of());
    }
    assertThat(localiser.isSure()).isTrue();
    look(8, phantom);
    assertThat(List.of(localiser.isSure(), localiser.isLost())).containsExactly(false, false);
    look(20, phantom);
    assertThat(localiser.isLost()).isTrue();
    look(190, List.of());
    assertThat(localiser.pitchIndex()).isPresent();
    look(15, List.of());
    assertThat(localiser.pitchIndex()).as("after 20 s with no pitch in sight").isEmpty();
    assertThat(localiser.frame()).isEqualTo(2);
    assertThat(told).endsWith("uprooted");
  }
}
