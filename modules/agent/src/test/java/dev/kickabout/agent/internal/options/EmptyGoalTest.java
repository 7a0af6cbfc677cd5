package dev.kickabout.agent.internal.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import org.junit.jupiter.api.Test;

class EmptyGoalTest {
  private static final FieldPoint IN_PLAY = new FieldPoint(-2, 1);
  private static final FieldPoint OUT_OF_PLAY = new FieldPoint(-2, 3.5);

  private final Stage stage = new Stage().atBall(-3.8, 0).rival(2, -3, 0.3).mate(3, -2, -2);

  private double cost(Option.Aim aim, FieldPoint lostAt) {
    Searched searched = Searched.on(stage);
    return EmptyGoal.cost(searched.analysis(), searched.best(aim).orElseThrow(), lostAt);
  }

  @Test
  void onlyTheKeeperLeavesTheGoalEmptyAndOnlyInPlay() {
    assertThat(cost(Option.Aim.CLEARANCE, IN_PLAY)).isZero();
    stage.shirt(1);
    assertThat(cost(Option.Aim.CLEARANCE, IN_PLAY)).isPositive();
    stage.game(PlayMode.GOAL_KICK, Team.OURS);
    assertThat(cost(Option.Aim.CLEARANCE, IN_PLAY)).isZero();
  }

  @Test
  void aClearanceOverTheLineIsSafeButAPassMayBeCutOffOnItsWayThere() {
    stage.shirt(1);
    assertThat(cost(Option.Aim.CLEARANCE, OUT_OF_PLAY)).isZero();
    assertThat(cost(Option.Aim.PASS, OUT_OF_PLAY)).isPositive();
  }
}
