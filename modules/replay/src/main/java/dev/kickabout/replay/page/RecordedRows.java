package dev.kickabout.replay.page;

import dev.kickabout.game.GameState;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TrueGoal;
import dev.kickabout.game.truth.Truth.TruePlayer;
import dev.kickabout.game.truth.Truth.TrueThing;
import dev.kickabout.replay.recording.Choice;
import dev.kickabout.replay.recording.Picture;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rows of what a recording holds: the truth, a player's choices and its camera frames. */
record RecordedRows(Rounding rounding) {
  Series.Row truth(Truth truth) {
    GameState game = truth.game();
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("clock", Rounding.plain(game.clock()));
    row.put("mode", words(game.mode()));
    row.put("restart", game.restart().ordinal());
    row.put("score", List.of(game.ours(), game.theirs()));
    row.put("ball", truth.ball().map(this::ball).orElse(new double[0]));
    row.put("roster", truth.players().stream().map(RecordedRows::shirt).toList());
    row.put("players", truth.players().stream().map(this::player).toList());
    row.put("things", truth.things().stream().map(this::thing).toList());
    row.put("goals", truth.goals().stream().map(this::goal).toList());
    row.put("events", truth.events().stream().map(RecordedRows::event).toList());
    return new Series.Row(truth.time(), row);
  }

  Series.Row choice(Choice choice) {
    Choice.Bearings bearings = choice.bearings();
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("pose", rounding.pose(bearings.pose()));
    row.put("ball", bearings.ball().map(rounding::point).orElse(new double[0]));
    row.put("onPitch", bearings.onPitch());
    row.put("frame", bearings.frame());
    row.put("level", choice.level());
    row.put("role", choice.role());
    row.put("goal", choice.goal());
    row.put("task", choice.task());
    row.put("news", choice.news());
    Action action = choice.intent().action();
    row.put("action", action.getClass().getSimpleName().toLowerCase(Locale.ROOT));
    row.put("aim", aim(action));
    return new Series.Row(choice.time(), row);
  }

  static Series.Row picture(Picture picture) {
    return new Series.Row(
        picture.time(), Map.of("jpeg", picture.jpeg(), "detections", picture.detections()));
  }

  /** A kick's direction and speed, or the spot that another action is about. */
  private double[] aim(Action action) {
    if (action instanceof Action.Kick kick) {
      return new double[] {Rounding.plain(kick.direction()), Rounding.plain(kick.speed())};
    }
    if (action instanceof Action.Move move) {
      return rounding.point(move.to());
    }
    return action instanceof Action.Place place ? rounding.point(place.at()) : new double[0];
  }

  private double[] ball(TrueBall ball) {
    FieldPoint at = ball.position();
    return new double[] {
      rounding.metres(at.x()), rounding.metres(at.y()), Rounding.plain(ball.height())
    };
  }

  private double[] player(TruePlayer player) {
    double[] numbers = Arrays.copyOf(rounding.pose(player.pose()), 4);
    numbers[3] = Rounding.plain(player.headYaw());
    return numbers;
  }

  private static Shirt shirt(TruePlayer player) {
    return new Shirt(player.team().ordinal(), player.number(), player.penalised());
  }

  private Prop thing(TrueThing thing) {
    return new Prop(thing.kind(), spot(thing.position()), rounding.metres(thing.radius()));
  }

  private Mouth goal(TrueGoal goal) {
    return new Mouth(
        spot(goal.mouth().from()), spot(goal.mouth().to()), goal.scoresFor().ordinal());
  }

  /** A list, not an array, so that an unmoved thing equals itself in the row before. */
  private List<Double> spot(FieldPoint point) {
    return List.of(rounding.metres(point.x()), rounding.metres(point.y()));
  }

  private static Incident event(Event event) {
    return new Incident(
        words(event.type()), event.team().ordinal(), event.number(), event.detail());
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  record Shirt(int team, int number, boolean out) {}

  record Prop(String kind, List<Double> at, double radius) {}

  record Mouth(List<Double> from, List<Double> to, int team) {}

  record Incident(String type, int team, int number, String detail) {}
}
