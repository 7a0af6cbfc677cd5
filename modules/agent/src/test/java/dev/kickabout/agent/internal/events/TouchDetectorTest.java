package dev.kickabout.agent.internal.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.TeamSheet;
import dev.kickabout.rules.event.PlayEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a player makes of the ball's course and of who was near it. */
class TouchDetectorTest {
  private static final int UNKNOWN = 4;

  private final Stage stage = new Stage().self(-3, -2).ball(0, 0);
  private final TouchDetector detector = new TouchDetector();

  private Optional<TouchEvidence> afterRolling(double x, double y) {
    detector.sense(stage.next(), UNKNOWN);
    detector.sense(stage.next(), UNKNOWN);
    return detector.sense(stage.rolling(x, y).next(), UNKNOWN);
  }

  @Test
  void aBallThatSetsOffFromATeammateWasPlayedByThatOne() {
    stage.mate(3, -0.2, 0).rival(2, 2, 2);
    TouchEvidence seen = afterRolling(1.5, 0).orElseThrow();
    assertThat(seen.mate()).isEqualTo(3);
    assertThat(seen.ours()).isBetween(0.9, 0.96);
    assertThat(seen.theirs()).isLessThan(0.01);
    assertThat(seen.rivalSeen()).isFalse();
    assertThat(detector.sense(stage.next(), UNKNOWN)).as("one kick is counted once").isEmpty();
  }

  @Test
  void betweenTwoPlayersItIsEven() {
    stage.mate(3, -0.2, 0).rival(2, 0, 0.2);
    TouchEvidence seen = afterRolling(1.5, 0).orElseThrow();
    assertThat(seen.ours()).isCloseTo(seen.theirs(), within(1e-6)).isBetween(0.45, 0.5);
    assertThat(seen.unclaimed(0.1).theirs()).as("once no teammate owns up").isBetween(0.8, 0.9);
    assertThat(seen.unclaimed(0.1).ours()).isBetween(0.07, 0.1);
    assertThat(seen.explained().theirs()).isZero();
  }

  @Test
  void withNobodyNearItIsLikelierAnErrorOfSight() {
    TouchEvidence seen = afterRolling(1.5, 0).orElseThrow();
    assertThat(seen.ours() + seen.theirs()).isBetween(0.05, 0.15);
    assertThat(seen.mate()).isEqualTo(UNKNOWN);
  }

  @Test
  void aBallThatRollsOnPastAnOpponentWasNotTouched() {
    stage.rolling(1.5, 0).rival(2, 0.4, 0.1);
    assertThat(Stream.generate(() -> detector.sense(stage.next(), UNKNOWN)).limit(12))
        .allMatch(Optional::isEmpty);
  }

  @Test
  void aBallThatStopsAtAnOpponentHasMostlyOnlyBouncedOff() {
    stage.rolling(1.5, 0).rival(2, 0.4, 0);
    assertThat(afterRolling(0, 0).orElseThrow().theirs()).isBetween(0.1, 0.15);
  }

  @Test
  void somebodyWhoStandsAtASlowBallMayHaveNudgedIt() {
    stage.rival(2, 0.2, 0).set("contact.soft-touches", 2);
    assertThat(afterRolling(0, 0).orElseThrow().theirs())
        .isCloseTo(1 - Math.exp(-0.2), within(1e-6));
  }

  @Test
  void theRefereesMovingTheBallIsNoTouch() {
    stage.rival(2, 0.2, 0).game(PlayMode.KICK_IN, Team.THEIRS);
    assertThat(afterRolling(1.5, 0)).isEmpty();
  }

  @Test
  void aBallIsOnTheCourseOfAKnownKickUntilSomethingTurnsIt() {
    KnownCourse course =
        new KnownCourse(0.1, new RuleMessage.Kick(FieldPoint.ORIGIN, new Vector(1.5, 0)));
    stage.rolling(1.5, 0).rival(2, 0.7, 0.1);
    assertThat(course.departure(stage.next())).as("too soon to say").isEmpty();
    IntStream.range(0, 4).forEach(cycle -> stage.next());
    assertThat(course.departure(stage.next()).orElseThrow()).isLessThan(0.01);
    Situation turned = stage.rolling(0, 1.3).next();
    assertThat(course.departure(turned).orElseThrow()).isGreaterThan(1.6);
    assertThat(TouchDetector.offCourse(turned, course, UNKNOWN).theirs()).isBetween(0.5, 0.6);
  }

  @Test
  void withoutARefereeAGoalIsSeenAndCountedOnceWhenItIsCalledToo() {
    RefereeEvents events = new RefereeEvents();
    stage.street().ball(4, 0).rolling(1.5, 0);
    List<PlayEvent> heard = new ArrayList<>();
    IntStream.range(0, 8).forEach(cycle -> heard.addAll(events.sense(stage.next())));
    heard.addAll(events.sense(stage.score(1, 0).next()));
    assertThat(heard).containsExactly(PlayEvent.RESTART, PlayEvent.GOAL);
  }

  @Test
  void aTeammateIsNumberedByWhereItSaysItIsAndOneOutOfSightIsAdded() {
    TeammateIdentification identification = new TeammateIdentification();
    Belief belief = stage.street().mate(0, 0.1, 2).next().belief();
    Optional<FieldPoint> goal = Optional.of(Stage.THEIR_GOAL);
    identification.hear(new RuleMessage.Here(1, 3, OptionalDouble.of(Math.PI)), belief, goal);
    identification.hear(new RuleMessage.Here(3, 2, OptionalDouble.of(Math.PI / 2)), belief, goal);
    assertThat(identification.number(belief).players())
        .extracting(OtherPlayer::number, mate -> Math.round(10 * mate.position().x()))
        .containsExactly(tuple(3, 1L), tuple(1, -30L));
    IntStream.range(0, 45).forEach(cycle -> stage.next());
    assertThat(identification.number(stage.next().belief()).players())
        .as("once the word is stale")
        .extracting(OtherPlayer::number)
        .containsExactly(0);
  }

  @Test
  void whereAPlayerIsGetsThroughAMessage() {
    RuleSet rules =
        Rulebook.ofOptions(List.of("!pass")).bind(TeamSheet.inLines(List.of("", "", "")));
    RuleMessageCodec codec = new RuleMessageCodec(rules, stage.street().briefing());
    RuleMessage.Here here =
        (RuleMessage.Here)
            codec.decode(codec.encode(new RuleMessage.Here(3, 2.5, OptionalDouble.of(-1))));
    assertThat(here.shirt()).isEqualTo(3);
    assertThat(here.metres()).isCloseTo(2.5, within(0.02));
    assertThat(here.bearing().orElseThrow()).isCloseTo(-1, within(0.01));
  }
}
