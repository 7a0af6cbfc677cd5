package dev.kickabout.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.PoseFix;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

/** Little Green BATS, section 2.2: one mark, the weighted mean of all, and the Kalman filter. */
class StadiumLocalisationTest {
  private static final double SECONDS =
      Double.parseDouble(System.getProperty("stadium.seconds", "120"));

  /** The squared Mahalanobis distance within which 95% of honest errors in the plane lie. */
  private static final double BAND = 5.99;

  private final DoubleSummaryStatistics oneMark = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics weightedMean = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics filter = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics normalised = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics inBand = new DoubleSummaryStatistics();
  private final List<Moment> moments = new ArrayList<>();

  private record Moment(Briefing briefing, Percept percept, Self self) {}

  @Test
  void eachStageBeatsTheOneBeforeAndTheFilterKnowsItsError() {
    Playbook paper = Playbook.load("paper");
    new Match(Scene.load("stadium"), paper, paper, 1, OptionalDouble.of(SECONDS))
        .play(new Surveyor());

    System.out.printf(
        Locale.ROOT,
        "position error in m over %d looks: one mark %.3f, weighted mean %.3f, filter %.3f;"
            + " normalised squared error %.2f (2 is honest), %.1f%% within the 95%% ellipse%n",
        filter.getCount(),
        oneMark.getAverage(),
        weightedMean.getAverage(),
        filter.getAverage(),
        normalised.getAverage(),
        100 * inBand.getAverage());
    assertThat(weightedMean.getAverage()).isLessThan(0.8 * oneMark.getAverage());
    assertThat(filter.getAverage()).isLessThan(0.8 * weightedMean.getAverage());
    assertThat(normalised.getAverage()).isBetween(1.3, 2.7);
    assertThat(inBand.getAverage()).isBetween(0.92, 0.99);
  }

  private void measure(Moment moment, FieldPoint truth) {
    Look look = moment.percept().look().orElseThrow();
    List<Sighting> marks =
        look.sightings().stream().filter(one -> !one.identity().name().isEmpty()).toList();
    if (marks.isEmpty() || moment.self().lost()) {
      return;
    }
    Sighting any = marks.get((int) (filter.getCount() % marks.size()));
    oneMark.accept(fromOneLook(moment, look, List.of(any)).distanceTo(truth));
    weightedMean.accept(fromOneLook(moment, look, marks).distanceTo(truth));
    Vector error = truth.to(moment.self().position());
    double surprise = moment.self().error().surprise(error);
    filter.accept(error.length());
    normalised.accept(surprise);
    inBand.accept(surprise < BAND ? 1 : 0);
  }

  /** A model with no past, which is told only its heading, as the paper's player knows it. */
  private static FieldPoint fromOneLook(Moment moment, Look look, List<Sighting> marks) {
    Percept percept =
        new Percept(
            look.time(),
            Odometry.STILL,
            Optional.of(new Look(look.time(), look.view(), marks, List.of())),
            Optional.empty(),
            List.of(),
            GameState.FREE_PLAY,
            Condition.FRESH,
            Optional.of(new PoseFix(moment.self().pose(), 100, 1e-4)));
    return new WorldModel(moment.briefing(), List.of())
        .update(percept, Sketch.NONE)
        .self()
        .position();
  }

  /** Holds each of our players' estimates against the truth of its cycle. */
  private final class Surveyor implements Spectator {
    @Override
    public Player seat(Seat seat, long seed, Player player) {
      return (percept, sketch) -> {
        Decision decision = player.step(percept, sketch);
        if (seat.team() == Team.OURS) {
          moments.add(new Moment(seat.briefing(), percept, decision.belief().self()));
        }
        return decision;
      };
    }

    @Override
    public void cycle(Truth truth, Decision first) {
      for (Moment moment : moments) {
        truth.players().stream()
            .filter(
                player ->
                    player.team() == Team.OURS && player.number() == moment.briefing().number())
            .forEach(player -> measure(moment, player.pose().position()));
      }
      moments.clear();
    }
  }
}
