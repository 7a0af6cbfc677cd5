package dev.kickabout.replay.recording;

import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TrueGoal;
import dev.kickabout.game.truth.Truth.TruePlayer;
import dev.kickabout.game.truth.Truth.TrueThing;

/** The bytes of a moment of truth. */
final class TruthCodec {
  private TruthCodec() {}

  static void write(Encoder out, Truth truth) {
    PerceptCodec.writeGame(out.exact(truth.time()), truth.game());
    out.maybe(
        truth.ball(),
        (to, ball) ->
            writeVelocity(to.roughPoint(ball.position()), ball.velocity()).rough(ball.height()));
    out.list(truth.players(), TruthCodec::writePlayer);
    out.list(
        truth.things(),
        (to, thing) ->
            to.count(thing.id())
                .text(thing.kind())
                .roughPoint(thing.position())
                .rough(thing.radius()));
    out.list(
        truth.goals(),
        (to, goal) ->
            to.roughPoint(goal.mouth().from())
                .roughPoint(goal.mouth().to())
                .word(goal.scoresFor()));
    out.list(
        truth.events(),
        (to, event) ->
            to.word(event.type()).word(event.team()).count(event.number()).text(event.detail()));
  }

  static Truth read(Decoder in) {
    return new Truth(
        in.exact(),
        PerceptCodec.readGame(in),
        in.maybe(from -> new TrueBall(from.roughPoint(), readVelocity(from), from.rough())),
        in.list(TruthCodec::readPlayer),
        in.list(from -> new TrueThing(from.count(), from.text(), from.roughPoint(), from.rough())),
        in.list(
            from -> new TrueGoal(new Segment(from.roughPoint(), from.roughPoint()), from.team())),
        in.list(
            from ->
                new Event(
                    Event.Type.valueOf(from.text()), from.team(), from.count(), from.text())));
  }

  private static void writePlayer(Encoder out, TruePlayer player) {
    out.word(player.team()).count(player.number());
    out.roughPoint(player.pose().position()).rough(player.pose().heading());
    writeVelocity(out, player.velocity()).rough(player.headYaw()).flag(player.penalised());
  }

  private static TruePlayer readPlayer(Decoder in) {
    return new TruePlayer(
        in.team(),
        in.count(),
        new Pose(in.roughPoint(), in.rough()),
        readVelocity(in),
        in.rough(),
        in.flag());
  }

  private static Encoder writeVelocity(Encoder out, Vector velocity) {
    return out.rough(velocity.x()).rough(velocity.y());
  }

  private static Vector readVelocity(Decoder in) {
    return new Vector(in.rough(), in.rough());
  }
}
