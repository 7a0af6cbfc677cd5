package dev.kickabout.leagues.soccer3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SensesTest {
  private static final TeamPerspective RIGHT = new TeamPerspective("Ours", 4, false);

  private static SExpression message(String text) {
    return new SExpression("", SExpression.parse(text));
  }

  @ParameterizedTest
  @CsvSource({
    "BeforeKickOff, BEFORE_KICK_OFF, OURS",
    "Goal_Right, BEFORE_KICK_OFF, THEIRS",
    "KickOff_Left, KICK_OFF, THEIRS",
    "PlayOn, PLAY_ON, NEITHER",
    "KickIn_Right, KICK_IN, OURS",
    "goal_kick_left, GOAL_KICK, THEIRS",
    "corner_kick_right, CORNER_KICK, OURS",
    "offside_left, FREE_KICK, THEIRS",
    "free_kick_right, INDIRECT_FREE_KICK, OURS",
    "direct_free_kick_right, FREE_KICK, OURS",
    "penalty_shoot_left, PENALTY_KICK, THEIRS",
    "something_new, STOPPED, NEITHER"
  })
  void readsPlayModesForTheRightTeamAtHalfTime(String name, PlayMode mode, Team restart) {
    assertThat(
            GameStateReader.read(
                message("(GS (sl 1) (sr 3) (t 300) (pm " + name + "))").get("GS"), RIGHT))
        .isEqualTo(new GameState(mode, restart, 3, 1, 300));
  }

  @Test
  void hearsTeammatesButNeitherItselfNorOpponents() {
    Message largest = new Message((1L << Message.SIZE) - 1);
    SayCodec3d own = new SayCodec3d(RIGHT);
    String mate = new SayCodec3d(new TeamPerspective("Ours", 11, false)).spell(largest);
    String opponent = new SayCodec3d(new TeamPerspective("Them", 11, true)).spell(largest);
    assertThat(own.hear(message("(hear Ours 1.0 30 " + mate + ")(hear Them 1.0 30 " + mate + ")")))
        .containsExactly(largest);
    assertThat(
            own.hear(
                message(
                    "(MIC hear (0 "
                        + own.spell(largest)
                        + ")(5 "
                        + opponent
                        + ")(9 "
                        + mate
                        + ")(7 junk))")))
        .containsExactly(largest);
  }

  @Test
  void countsATurnAboutTheVerticalWhileLeaning() {
    ComplementaryFilter balance = new ComplementaryFilter();
    double turned = 0;
    for (int cycle = 1; cycle <= 25; cycle++) {
      turned += balance.update(new Vector3(0, 1, 0), Vector3.ZERO, BodyAdapter.STEP);
    }
    assertThat(turned).isCloseTo(0, within(1e-9));
    assertThat(balance.level(Vector3.AHEAD, 0, 0).z()).isCloseTo(-Math.sin(0.5), within(1e-9));
    for (int cycle = 1; cycle <= 50; cycle++) {
      turned += balance.update(balance.up(), balance.up().times(9.81), BodyAdapter.STEP);
    }
    assertThat(turned).isCloseTo(1, within(1e-9));
  }

  @Test
  void findsOutFromTheAccelerometerThatItLiesDown() {
    ComplementaryFilter balance = new ComplementaryFilter();
    IntStream.range(0, 500)
        .forEach(cycle -> balance.update(Vector3.ZERO, new Vector3(9.81, 0, 0), BodyAdapter.STEP));
    assertThat(balance.isDown()).isTrue();
  }

  @Test
  void keepsTheTakerOfARestartOffTheBallUntilAnotherIsAtIt() {
    SecondTouch rule = new SecondTouch(new Briefing(2, 11, new Sphere(), Optional.empty()));
    rule.note(true, new GameState(PlayMode.KICK_IN, Team.OURS, 0, 0, 0), 0);
    assertThat(rule.applyTo(chasing(2, 5), GameState.FREE_PLAY).intent().action())
        .isEqualTo(new Action.Stand());
    assertThat(rule.applyTo(chasing(3, 0.3), GameState.FREE_PLAY).intent().action())
        .isEqualTo(new Action.Intercept());
  }

  private static Decision chasing(double time, double otherFromBall) {
    Mover other = new Mover(new FieldPoint(otherFromBall, 0), Vector.ZERO, OptionalDouble.empty());
    Belief belief =
        new Belief(
            time,
            new Self(Pose.ORIGIN, Vector.ZERO, 0, Covariance.ZERO, 0, false),
            Optional.of(new Ball(FieldPoint.ORIGIN, Vector.ZERO, 0, Covariance.ZERO, 0)),
            List.of(new OtherPlayer(Team.THEIRS, 5, false, other, Covariance.ZERO, 0)),
            List.of(),
            Optional.empty(),
            Pose.ORIGIN,
            0);
    return new Decision(
        new Intent(
            new Action.Intercept(), new Gaze(FieldPoint.ORIGIN, 1), Optional.empty(), Set.of()),
        belief,
        "",
        "",
        "",
        "",
        List.of());
  }
}
