package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.geometry.Vector;
import dev.kickabout.leagues.internal.SExpression;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Takes off a player who has all but used up the half's stamina. A coach is not told stamina, so it
 * adds up the dashes that the players' velocities show.
 */
final class Substitutions {
  private static final double SPENT_SHARE = 0.93;

  /** A slower substitute is not worth a shorter rest of the last half, or of an earlier one. */
  private static final double LEAST_SECONDS = 15;

  private static final double LEAST_SECONDS_EARLIER = 60;

  private static final double FULL_POWER = 100;

  private final ServerParameters parameters;
  private final String teamName;
  private final Map<Integer, Legs> onPitch = new TreeMap<>();
  private final Deque<Integer> bench;
  private int left;
  private boolean worthwhile;
  private double secondsLeft = Double.POSITIVE_INFINITY;

  private final class Legs {
    private final double decay;
    private final double pushPerPower;
    private Vector velocity = Vector.ZERO;
    private double spent;

    Legs(int type) {
      Map<String, Double> figures = parameters.body(type).figures();
      decay = parameters.body(type).momentumShare();
      pushPerPower =
          figures.getOrDefault("dash-power-rate", 1.0) * figures.getOrDefault("effort-max", 1.0);
    }

    void see(Vector now) {
      spent += Math.min(FULL_POWER, now.times(1 / decay).minus(velocity).length() / pushPerPower);
      velocity = now;
    }
  }

  /**
   * Starts from the line-up.
   *
   * @param types by shirt
   * @param bench the types that are left, the best first
   */
  Substitutions(
      ServerParameters parameters,
      String teamName,
      Map<Integer, Integer> types,
      List<Integer> bench) {
    this.parameters = parameters;
    this.teamName = teamName;
    this.bench = new ArrayDeque<>(bench);
    types.forEach((shirt, type) -> onPitch.put(shirt, new Legs(type)));
    left = (int) parameters.rule("subs_max", 3);
  }

  /** Takes in a {@code see_global}. */
  void see(SExpression sight) {
    double clock = sight.whole(1) * parameters.body(0).build().cycle();
    double now = parameters.secondsLeftInHalf(clock);
    boolean lastHalf = clock >= parameters.normalSeconds() - parameters.halfSeconds();
    worthwhile = now > (lastHalf ? LEAST_SECONDS : LEAST_SECONDS_EARLIER);
    if (now > secondsLeft) {
      onPitch.values().forEach(legs -> legs.spent = 0);
    }
    secondsLeft = now;
    for (SExpression thing : sight.from(2)) {
      SExpression name = thing.part(0);
      if (name.head().equals("p") && name.word(1).equals(teamName)) {
        Optional.ofNullable(onPitch.get(name.whole(2)))
            .ifPresent(legs -> legs.see(new Vector(thing.number(3), thing.number(4))));
      }
    }
  }

  /** The change to ask for at a stoppage, if any. */
  Optional<String> wanted() {
    double capacity = parameters.rule("stamina_capacity", 130_600);
    if (left <= 0 || bench.isEmpty() || capacity <= 0 || !worthwhile) {
      return Optional.empty();
    }
    return onPitch.entrySet().stream()
        .filter(player -> player.getValue().spent > SPENT_SHARE * capacity)
        .max(Comparator.comparingDouble(player -> player.getValue().spent))
        .map(player -> "(change_player_type " + player.getKey() + " " + bench.getFirst() + ")");
  }

  /** Takes in the server's word that a change was made. */
  void made(int shirt, int type) {
    if (bench.remove(type)) {
      left--;
      onPitch.put(shirt, new Legs(type));
    }
  }
}
