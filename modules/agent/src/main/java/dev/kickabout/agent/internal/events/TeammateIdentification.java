package dev.kickabout.agent.internal.events;

import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Puts shirt numbers to the teammates in view, from where each says that it is. Without a common
 * frame that is told from the ball.
 */
public final class TeammateIdentification {
  private static final double MEMORY_SECONDS = 4;

  /**
   * A teammate that is only heard may be this far off, as a share of its distance from the ball.
   */
  private static final double HEARSAY_ERROR = 0.15;

  private final Map<Integer, Heard> heard = new TreeMap<>();

  private record Heard(double time, FieldPoint ball, double metres, Optional<FieldPoint> at) {
    double distanceTo(FieldPoint seen) {
      return at.map(seen::distanceTo).orElseGet(() -> Math.abs(ball.distanceTo(seen) - metres));
    }
  }

  private record Pair(int shirt, OtherPlayer seen, double metres) {}

  public void hear(RuleMessage.Here here, Belief belief, Optional<FieldPoint> goal) {
    belief
        .ball()
        .map(Ball::position)
        .ifPresent(
            ball ->
                heard.put(
                    here.shirt(),
                    new Heard(
                        belief.time(),
                        ball,
                        here.metres(),
                        goal.filter(any -> here.bearing().isPresent())
                            .map(
                                middle ->
                                    ball.plus(
                                        Vector.polar(
                                            here.metres(),
                                            ball.directionTo(middle)
                                                + here.bearing().getAsDouble()))))));
  }

  /** The belief with those numbers, and with the teammates that are heard but not seen. */
  public Belief number(Belief belief) {
    heard.values().removeIf(word -> belief.time() - word.time() > MEMORY_SECONDS);
    if (heard.isEmpty()) {
      return belief;
    }
    List<OtherPlayer> players = new ArrayList<>(belief.players());
    Set<Integer> unseen = new TreeSet<>(heard.keySet());
    players.stream()
        .filter(player -> player.team() == Team.OURS)
        .forEach(known -> unseen.remove(known.number()));
    for (Pair pair : pairs(belief)) {
      int index = players.indexOf(pair.seen());
      if (index >= 0 && unseen.remove(pair.shirt())) {
        OtherPlayer seen = pair.seen();
        players.set(
            index,
            new OtherPlayer(
                Team.OURS, pair.shirt(), false, seen.mover(), seen.error(), seen.age()));
      }
    }
    // Every teammate has answered, so whoever else looks like one is a stale sighting.
    players.removeIf(player -> player.team() == Team.OURS && player.number() == 0);
    unseen.forEach(
        shirt -> players.add(unseen(shirt, Objects.requireNonNull(heard.get(shirt)), belief)));
    return new Belief(
        belief.time(),
        belief.self(),
        belief.ball(),
        List.copyOf(players),
        belief.things(),
        belief.pitch(),
        belief.start(),
        belief.frame());
  }

  private List<Pair> pairs(Belief belief) {
    List<Pair> pairs = new ArrayList<>();
    heard.forEach(
        (shirt, word) ->
            belief.players().stream()
                .filter(seen -> seen.team() == Team.OURS && seen.number() == 0)
                .map(
                    seen ->
                        new Pair(
                            shirt,
                            seen,
                            word.distanceTo(seen.position()) + seen.error().spread() / 2))
                .filter(
                    pair ->
                        word.distanceTo(pair.seen().position())
                            < 0.4 + 3 * HEARSAY_ERROR * word.metres())
                .forEach(pairs::add));
    pairs.sort(Comparator.comparingDouble(Pair::metres));
    return pairs;
  }

  /** Known only by its distance, it is put beyond the ball with an error as large as that. */
  private static OtherPlayer unseen(int shirt, Heard word, Belief belief) {
    FieldPoint at =
        word.at().orElseGet(() -> word.ball().toward(belief.self().position(), -word.metres()));
    return new OtherPlayer(
        Team.OURS,
        shirt,
        false,
        new Mover(at, Vector.ZERO, OptionalDouble.empty()),
        Covariance.round(word.metres() * (word.at().isPresent() ? HEARSAY_ERROR : 1) + 0.01),
        belief.time() - word.time());
  }
}
