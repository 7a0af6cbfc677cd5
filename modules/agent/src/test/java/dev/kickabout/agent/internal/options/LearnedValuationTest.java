package dev.kickabout.agent.internal.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.learned.LearnedOutcomes;
import dev.kickabout.agent.internal.learned.Perceptron;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

/** The search with a network that gives every option the same chance and worth. */
class LearnedValuationTest {
  private static final float SURE_LOGIT = 30;
  private static final double WORTH_GOALS = 0.2;

  private final Stage stage =
      new Stage()
          .elevenASide()
          .atBall(20, 0)
          .rival(1, 50, 0)
          .rival(2, 40, 9)
          .set("search.dribble", 0.5)
          .set("search.loyalty", 0);

  private Searched under(Ruling ruling) {
    float[][] layer = new float[LearnedOutcomes.INPUTS + 1][LearnedOutcomes.OUTPUTS];
    layer[LearnedOutcomes.INPUTS] = new float[] {SURE_LOGIT, (float) (10 * WORTH_GOALS), 0};
    Extensions network =
        new Extensions(
            List.of(), List.of(), Optional.of(new Perceptron(List.<float[][]>of(layer))));
    Rules rules =
        new Rules() {
          @Override
          public Ruling on(Option option) {
            return ruling;
          }
        };
    return new Searched(Searched.finder(network), stage.next().withRules(rules, 0));
  }

  private double carry(int setback) {
    return under(new Ruling(true, 0, "", 0, setback, true, 0))
        .best(Option.Aim.CARRY)
        .orElseThrow()
        .value();
  }

  @Test
  void theNetworkGivesTheWorthAndEachStepThatARuleAddsTakesFromIt() {
    assertThat(carry(0)).isCloseTo(WORTH_GOALS, within(1e-6));
    assertThat(carry(1)).isLessThan(carry(0));
    assertThat(carry(2)).isLessThan(carry(1));
  }

  @Test
  void whereNoGoalWouldBeLawfulTheNetworkServesOnlyInOurHalf() {
    Ruling noShot = new Ruling(true, 0, "", 0, 0, false, 0);
    DoubleSupplier worth = () -> under(noShot).best(Option.Aim.CARRY).orElseThrow().value();
    assertThat(worth.getAsDouble()).isNotCloseTo(WORTH_GOALS, within(0.01));
    stage.atBall(-20, 0);
    assertThat(worth.getAsDouble()).isCloseTo(WORTH_GOALS, within(1e-6));
  }

  @Test
  void anAttemptIsTheOptionThatWasTakenAndNoOtherAction() {
    Searched searched = under(Ruling.FREE);
    Option taken = searched.best();
    assertThat(searched.finder().attempt(searched.situation(), taken.action()))
        .hasValueSatisfying(
            attempt -> {
              assertThat(attempt.shirt()).isEqualTo(2);
              assertThat(attempt.features()).hasSize(LearnedOutcomes.INPUTS);
            });
    assertThat(searched.finder().attempt(searched.situation(), new Action.Tackle(0))).isEmpty();
  }
}
