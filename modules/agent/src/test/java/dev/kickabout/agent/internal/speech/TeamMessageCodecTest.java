package dev.kickabout.agent.internal.speech;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Area;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class TeamMessageCodecTest {
  private final TeamMessageCodec codec =
      new TeamMessageCodec(
          Pitch.of(
              "test",
              new Layout(
                  105,
                  68,
                  5,
                  0.1,
                  new Layout.GoalFrame(14, 2, 2, 0.06),
                  Area.NONE,
                  Area.NONE,
                  9,
                  0)),
          30);

  @Property(seed = "1", tries = 300)
  void aReportFitsAMessageAndComesBackAlmostUnchanged(
      @ForAll @IntRange(min = 1, max = 11) int number,
      @ForAll TeamMessage.Topic topic,
      @ForAll @DoubleRange(min = -55, max = 55) double x,
      @ForAll @DoubleRange(min = -36, max = 36) double y,
      @ForAll @DoubleRange(min = -30, max = 30) double speed) {
    FieldPoint spot = new FieldPoint(x, y);
    Vector velocity = new Vector(-speed, speed);
    Message message =
        codec.encode(
            new TeamMessage(
                number,
                true,
                Optional.of(new TeamMessage.BallNews(spot, velocity, 2)),
                new TeamMessage.Subject(topic, 12 - number, spot.mirrored()),
                List.of()));

    TeamMessage heard = codec.decode(message);

    assertThat(message.bits()).isBetween(0L, (1L << Message.SIZE) - 1);
    assertThat(
            List.of(
                heard.speaker(), heard.claims(), heard.subject().topic(), heard.subject().number()))
        .isEqualTo(List.of(number, true, topic, 12 - number));
    assertThat(heard.subject().at().distanceTo(spot.mirrored())).isLessThan(0.25);
    assertThat(heard.ball().orElseThrow().at().distanceTo(spot)).isLessThan(0.08);
    assertThat(heard.ball().orElseThrow().velocity().minus(velocity).length()).isLessThan(0.35);
  }

  @Property(seed = "1", tries = 300)
  void anyMessageReadsAsAReportNearThePitch(
      @ForAll @LongRange(min = 0, max = (1L << Message.SIZE) - 1) long bits) {
    assertThat(codec.decode(new Message(bits)).subject().at().distanceTo(FieldPoint.ORIGIN))
        .isLessThan(67);
  }

  @Test
  void aBallThatIsHardlyKnownIsLeftOut() {
    TeamMessage vague =
        new TeamMessage(
            3,
            false,
            Optional.of(new TeamMessage.BallNews(FieldPoint.ORIGIN, Vector.ZERO, 10)),
            new TeamMessage.Subject(TeamMessage.Topic.TEAMMATE, 3, FieldPoint.ORIGIN),
            List.of());

    assertThat(codec.decode(codec.encode(vague)).ball()).isEmpty();
    assertThat(codec.decode(codec.encode(vague)).opponents()).isEmpty();
  }

  @Property(seed = "1", tries = 300)
  void opponentsTakeTheRoomOfAnAbsentBall(
      @ForAll @IntRange(min = 0, max = 11) int number,
      @ForAll @DoubleRange(min = -25, max = 25) double offset) {
    FieldPoint here = new FieldPoint(30, -8);
    List<TeamMessage.Subject> seen =
        List.of(
            new TeamMessage.Subject(
                TeamMessage.Topic.OPPONENT, 11 - number, here.plus(new Vector(-offset, 3))),
            new TeamMessage.Subject(
                TeamMessage.Topic.OPPONENT, number, here.plus(new Vector(offset, offset))));
    TeamMessage.Subject self = new TeamMessage.Subject(TeamMessage.Topic.TEAMMATE, 11, here);

    Message message = codec.encode(new TeamMessage(11, false, Optional.empty(), self, seen));

    assertThat(message.bits()).isBetween(0L, TeamMessageCodec.FIRST_UNUSED - 1);
    assertThat(codec.decode(message).opponents())
        .zipSatisfy(
            seen,
            (heard, said) -> {
              assertThat(heard.number()).isEqualTo(said.number());
              assertThat(heard.at().distanceTo(said.at())).isLessThan(0.65);
            });
  }
}
