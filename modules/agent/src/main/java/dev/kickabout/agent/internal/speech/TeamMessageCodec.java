package dev.kickabout.agent.internal.speech;

import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes a report as one number in a mixed radix, with places as shares of the pitch. */
public final class TeamMessageCodec {
  private static final int NUMBERS = 12;
  private static final int BALL_X = 1023;
  private static final int BALL_Y = 701;
  private static final int SPEEDS = 127;
  private static final int SPOT_X = 331;
  private static final int SPOT_Y = 221;

  /** The errors that a report can own up to, in hundredths of the pitch's length. */
  private static final double[] SIGMAS = {0.15, 0.6, 2.5};

  /**
   * Further opponents lie within so many hundredths of the pitch from the subject, on each axis.
   */
  public static final double NEARBY = 24;

  public static final int MOST_OPPONENTS = 2;
  private static final int OFFSETS = 89;
  private static final double BORDER = 1.06;

  /** No report is written as this number or a greater one. */
  public static final long FIRST_UNUSED =
      2L
          * NUMBERS
          * TeamMessage.Topic.values().length
          * NUMBERS
          * SPOT_X
          * SPOT_Y
          * (SIGMAS.length + 1)
          * BALL_X
          * BALL_Y
          * SPEEDS
          * SPEEDS;

  private final double halfLength;
  private final double halfWidth;
  private final double kickSpeed;
  private final double unit;

  public TeamMessageCodec(Pitch pitch, double kickSpeed) {
    this.halfLength = BORDER * pitch.halfLength();
    this.halfWidth = BORDER * pitch.halfWidth();
    this.kickSpeed = kickSpeed;
    this.unit = pitch.layout().length() / 100;
  }

  /** The error of a spot that is not the ball's, on each axis. */
  double spotSigma() {
    return 2 * halfLength / SPOT_X;
  }

  public Message encode(TeamMessage report) {
    MixedRadix digits = new MixedRadix(0);
    digits.put(report.speaker() < NUMBERS ? report.speaker() : 0, NUMBERS);
    digits.put(report.claims() ? 1 : 0, 2);
    digits.put(report.subject().topic().ordinal(), TeamMessage.Topic.values().length);
    digits.put(report.subject().number() < NUMBERS ? report.subject().number() : 0, NUMBERS);
    digits.put(report.subject().at().x(), halfLength, SPOT_X);
    digits.put(report.subject().at().y(), halfWidth, SPOT_Y);
    report
        .ball()
        .filter(ball -> ball.sigma() <= SIGMAS[SIGMAS.length - 1] * unit)
        .ifPresentOrElse(ball -> putBall(digits, ball), () -> putOpponents(digits, report));
    return new Message(digits.number());
  }

  private void putBall(MixedRadix digits, TeamMessage.BallNews ball) {
    int grade = 0;
    while (ball.sigma() > SIGMAS[grade] * unit) {
      grade++;
    }
    digits.put(grade + 1, SIGMAS.length + 1);
    digits.put(ball.at().x(), halfLength, BALL_X);
    digits.put(ball.at().y(), halfWidth, BALL_Y);
    digits.put(ball.velocity().x(), kickSpeed, SPEEDS);
    digits.put(ball.velocity().y(), kickSpeed, SPEEDS);
  }

  private void putOpponents(MixedRadix digits, TeamMessage report) {
    digits.put(0, SIGMAS.length + 1);
    for (TeamMessage.Subject opponent : report.opponents()) {
      Vector offset = report.subject().at().to(opponent.at());
      digits.put(1 + (opponent.number() < NUMBERS ? opponent.number() : 0), NUMBERS + 1);
      digits.put(offset.x(), NEARBY * unit, OFFSETS);
      digits.put(offset.y(), NEARBY * unit, OFFSETS);
    }
  }

  private List<TeamMessage.Subject> opponents(MixedRadix digits, FieldPoint near) {
    List<TeamMessage.Subject> opponents = new ArrayList<>();
    for (int index = 0; index < MOST_OPPONENTS; index++) {
      int number = digits.take(NUMBERS + 1) - 1;
      Vector offset =
          new Vector(digits.take(NEARBY * unit, OFFSETS), digits.take(NEARBY * unit, OFFSETS));
      if (number >= 0) {
        opponents.add(
            new TeamMessage.Subject(TeamMessage.Topic.OPPONENT, number, near.plus(offset)));
      }
    }
    return opponents;
  }

  /** Every message reads as some report. */
  public TeamMessage decode(Message message) {
    MixedRadix digits = new MixedRadix(message.bits());
    int speaker = digits.take(NUMBERS);
    boolean claims = digits.take(2) == 1;
    TeamMessage.Topic topic =
        TeamMessage.Topic.values()[digits.take(TeamMessage.Topic.values().length)];
    TeamMessage.Subject subject =
        new TeamMessage.Subject(
            topic,
            digits.take(NUMBERS),
            new FieldPoint(digits.take(halfLength, SPOT_X), digits.take(halfWidth, SPOT_Y)));
    int grade = digits.take(SIGMAS.length + 1);
    if (grade == 0) {
      return new TeamMessage(
          speaker, claims, Optional.empty(), subject, opponents(digits, subject.at()));
    }
    FieldPoint at = new FieldPoint(digits.take(halfLength, BALL_X), digits.take(halfWidth, BALL_Y));
    Vector velocity = new Vector(digits.take(kickSpeed, SPEEDS), digits.take(kickSpeed, SPEEDS));
    return new TeamMessage(
        speaker,
        claims,
        Optional.of(new TeamMessage.BallNews(at, velocity, SIGMAS[grade - 1] * unit)),
        subject,
        List.of());
  }
}
