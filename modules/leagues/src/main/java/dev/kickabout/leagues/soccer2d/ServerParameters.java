package dev.kickabout.leagues.soccer2d;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.leagues.internal.SExpression;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the server has said of its rules and player types, over the defaults of version 19. */
final class ServerParameters {
  /** Each player may speak in every cycle, though each hears only one teammate. */
  private static final double MESSAGES_PER_SECOND = 110;

  private static final double RESTART_DISTANCE = 9.15;

  private final Disc standard = new Disc();
  private final Map<String, Double> rules = new HashMap<>();
  private final SortedMap<Integer, Map<String, Double>> types = new TreeMap<>();

  /** Takes in {@code server_param}, {@code player_param} or {@code player_type}. */
  void read(SExpression message) {
    Map<String, Double> values = new HashMap<>();
    for (SExpression pair : message.from(1)) {
      pair.findNumber(1).ifPresent(value -> values.put(pair.head(), value));
    }
    if (message.head().equals("player_type")) {
      types.put(message.get("id").whole(1), values);
    } else {
      rules.putAll(values);
    }
  }

  double rule(String name, double otherwise) {
    return rules.getOrDefault(name, otherwise);
  }

  boolean synchronous() {
    return rule("synch_mode", 0) != 0;
  }

  /** Whether a draw goes on to extra time or penalties. */
  boolean breaksTies() {
    return rule("nr_extra_halfs", 2) > 0 || rule("penalty_shoot_outs", 1) != 0;
  }

  double halfSeconds() {
    return rule("half_time", 300);
  }

  double normalSeconds() {
    return halfSeconds() * rule("nr_normal_halfs", 2);
  }

  /** The seconds left in the half, normal or extra, that a clock reading falls in. */
  double secondsLeftInHalf(double clock) {
    boolean extra = clock >= normalSeconds();
    double half = extra ? rule("extra_half_time", 100) : halfSeconds();
    return half <= 0
        ? Double.POSITIVE_INFINITY
        : half - (extra ? clock - normalSeconds() : clock) % half;
  }

  Set<Integer> types() {
    return types.keySet();
  }

  boolean hasAllTypes() {
    return types.size() >= rule("player_types", 18);
  }

  /** The body of a player type; a type that was never described has the default figures. */
  Disc body(int type) {
    Map<String, Double> figures = new HashMap<>();
    for (Map<String, Double> source : List.of(rules, types.getOrDefault(type, Map.of()))) {
      source.forEach(
          (name, value) -> {
            String figure = name.replace('_', '-');
            if (standard.takes(figure, value)) {
              figures.put(figure, value);
            }
          });
    }
    return standard.with(figures);
  }

  /** The league's pitch, without its flags. */
  Pitch pitch() {
    Pitch standardPitch = PitchFile.builtIn("soccer-2d");
    Layout usual = standardPitch.layout();
    Layout.GoalFrame goal = usual.goal();
    return Pitch.of(
        standardPitch.name(),
        new Layout(
            usual.length(),
            usual.width(),
            usual.border(),
            usual.lineWidth(),
            new Layout.GoalFrame(
                rule("goal_width", goal.width()), goal.height(), goal.depth(), goal.postRadius()),
            usual.penaltyArea(),
            usual.goalArea(),
            usual.circleRadius(),
            usual.penaltyMark()));
  }

  Fixture fixture(Pitch pitch) {
    return new Fixture(
        pitch, normalSeconds(), rule("use_offside", 1) != 0, RESTART_DISTANCE, MESSAGES_PER_SECOND);
  }
}
