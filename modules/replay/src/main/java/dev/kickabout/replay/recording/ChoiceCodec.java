package dev.kickabout.replay.recording;

import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;

/** The bytes of a choice. */
final class ChoiceCodec {
  private ChoiceCodec() {}

  static void write(Encoder out, Choice choice) {
    Intent intent = choice.intent();
    writeAction(out.exact(choice.time()), intent.action());
    out.point(intent.gaze().at()).exact(intent.gaze().width());
    out.maybe(intent.say(), (to, message) -> to.bits(message.bits())).set(intent.asleep());
    out.text(choice.level()).text(choice.role()).text(choice.goal()).text(choice.task());
    out.list(choice.news(), Encoder::text);
    PerceptCodec.writeGame(out, choice.game());
    Choice.Bearings bearings = choice.bearings();
    out.roughPoint(bearings.pose().position()).rough(bearings.pose().heading());
    out.maybe(bearings.ball(), Encoder::roughPoint);
    out.flag(bearings.onPitch()).count(bearings.frame());
  }

  static Choice read(Decoder in) {
    return new Choice(
        in.exact(),
        new Intent(
            readAction(in),
            new Gaze(in.point(), in.exact()),
            in.maybe(from -> new Message(from.bits())),
            in.set()),
        in.text(),
        in.text(),
        in.text(),
        in.text(),
        in.list(Decoder::text),
        PerceptCodec.readGame(in),
        new Choice.Bearings(
            new Pose(in.roughPoint(), in.rough()),
            in.maybe(Decoder::roughPoint),
            in.flag(),
            in.count()));
  }

  private static void writeAction(Encoder out, Action action) {
    if (action instanceof Action.Move move) {
      out.text("move").point(move.to()).exact(move.facing()).exact(move.effort());
    } else if (action instanceof Action.Kick kick) {
      out.text("kick").exact(kick.direction()).exact(kick.speed());
      out.exact(kick.elevation()).exact(kick.tolerance());
    } else if (action instanceof Action.Place place) {
      out.text("place").point(place.at());
    } else if (action instanceof Action.Shield shield) {
      out.text("shield").point(shield.from());
    } else if (action instanceof Action.Tackle tackle) {
      out.text("tackle").exact(tackle.direction());
    } else if (action instanceof Action.Intercept) {
      out.text("intercept");
    } else if (action instanceof Action.Catch) {
      out.text("catch");
    } else if (action instanceof Action.Stand) {
      out.text("stand");
    } else {
      throw new IllegalArgumentException("cannot record " + action);
    }
  }

  private static Action readAction(Decoder in) {
    String name = in.text();
    return switch (name) {
      case "move" -> new Action.Move(in.point(), in.exact(), in.exact());
      case "kick" -> new Action.Kick(in.exact(), in.exact(), in.exact(), in.exact());
      case "place" -> new Action.Place(in.point());
      case "shield" -> new Action.Shield(in.point());
      case "tackle" -> new Action.Tackle(in.exact());
      case "intercept" -> new Action.Intercept();
      case "catch" -> new Action.Catch();
      case "stand" -> new Action.Stand();
      default -> throw new IllegalArgumentException("unknown action " + name);
    };
  }
}
