package dev.kickabout.leagues.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibrcscMessagesTest {
  /** A ball at (-2.1, 0.1) in the team's frame that runs back at 19 metres a second. */
  private static final String SAID = "bIBWAK";

  private final LibrcscMessages librcscMessages = new LibrcscMessages();

  @Test
  void readsABallInTheCodeOfLibrcsc() {
    BallReport report = LibrcscMessages.read(SAID).orElseThrow();

    assertThat(report.at().distanceTo(new FieldPoint(-2.1, 0.1))).isLessThan(0.1);
    assertThat(report.velocity().minus(new Vector(-19, 0)).length()).isLessThan(0.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "b", "bab", "b####a", "Rabcdefghi"})
  void readsNothingInOtherSpeech(String said) {
    assertThat(LibrcscMessages.read(said)).isEmpty();
  }

  @Test
  void trustsReportsOnlyWhileTheyAgreeWithWhatIsSeen() {
    assertThat(passedOnAfter(0, FieldPoint.ORIGIN)).isEmpty();
    assertThat(passedOnAfter(5, FieldPoint.ORIGIN)).hasSize(1);
    assertThat(passedOnAfter(5, new FieldPoint(30, 0))).isEmpty();
  }

  private List<BallReport> passedOnAfter(int cycles, FieldPoint seen) {
    Self self = new Self(Pose.ORIGIN, Vector.ZERO, 0, Covariance.ZERO, 0, false);
    Ball ball = new Ball(seen, Vector.ZERO, 0, Covariance.ZERO, 0);
    List<BallReport> passedOn = List.of();
    for (int cycle = 0; cycle <= cycles; cycle++) {
      librcscMessages.hear(SExpression.parse("(hear 5 0 our 6 \"" + SAID + "\")").get(0));
      passedOn = librcscMessages.trusted();
      librcscMessages.check(
          new Belief(
              0, self, Optional.of(ball), List.of(), List.of(), Optional.empty(), Pose.ORIGIN, 0));
    }
    return passedOn;
  }
}
