package dev.kickabout.agent.internal.shield;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.rules.RuleForecast;
import dev.kickabout.agent.internal.rules.ZonePermissions;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Bends a player's moves round the ground that the rules forbid it. */
final class ZoneAvoidance {
  private static final int DIRECTIONS = 16;
  private static final double GROWTH = 1.3;
  private static final int RINGS = 24;
  private static final int WAY_POINTS = 8;

  /** A spot is chosen this many margins from a border, and a way may come as near as one. */
  private static final double BERTH = 1.5;

  private static final double LOOKAHEAD_MARGINS = 5;

  private final ZonePermissions zonePermissions;
  private final Situation situation;
  private final int self;
  private final double margin;
  private final boolean attacking;

  ZoneAvoidance(RuleForecast forecast) {
    zonePermissions = forecast.zones();
    situation = forecast.context().situation();
    self = forecast.context().self();
    margin = zonePermissions.marginMetres();
    attacking =
        forecast.context().hypotheses().get(0).possession().last().team() == Team.OURS
            && situation.ball().filter(ball -> ball.position().x() > 0).isPresent();
  }

  /** Whether the player may set off straight for a spot. */
  boolean isClear(FieldPoint to) {
    FieldPoint here = situation.self().position();
    double length = Math.min(here.distanceTo(to), LOOKAHEAD_MARGINS * margin);
    return !zonePermissions.confines(self)
        || IntStream.rangeClosed(0, WAY_POINTS)
            .allMatch(
                step ->
                    zonePermissions.allows(
                        self, here.toward(to, length * step / WAY_POINTS), 0.7 * margin));
  }

  Action.Move bend(Action.Move move) {
    if (!zonePermissions.confines(self)) {
      return move;
    }
    FieldPoint here = situation.self().position();
    if (!zonePermissions.allows(self, here, 0.7 * margin)) {
      return new Action.Move(lawful(here), move.facing(), 1);
    }
    FieldPoint to = lawful(move.to());
    if (attacking) {
      to =
          nearest(to, spot -> allows(spot) && zonePermissions.suitsGoal(spot, BERTH * margin))
              .orElse(to);
    }
    for (int step = 0; step < DIRECTIONS; step++) {
      double turn = (step % 2 == 0 ? 1 : -1) * Math.ceil(step / 2.0) * 2 * Math.PI / DIRECTIONS;
      FieldPoint way =
          step == 0
              ? to
              : here.plus(here.to(to).rotated(turn).limitedTo(LOOKAHEAD_MARGINS * margin));
      if (isClear(way)) {
        return way.equals(move.to()) ? move : new Action.Move(way, move.facing(), move.effort());
      }
    }
    return new Action.Move(here, move.facing(), move.effort());
  }

  /** The spot itself, or the nearest on which the player may be. */
  FieldPoint lawful(FieldPoint spot) {
    return nearest(spot, this::allows).orElse(spot);
  }

  private boolean allows(FieldPoint spot) {
    return zonePermissions.allows(self, spot, BERTH * margin);
  }

  private Optional<FieldPoint> nearest(FieldPoint spot, Predicate<FieldPoint> wanted) {
    if (wanted.test(spot)) {
      return Optional.of(spot);
    }
    Optional<Pitch> pitch = situation.belief().pitch();
    double radius = margin / 2;
    for (int ring = 0; ring < RINGS; ring++, radius *= GROWTH) {
      List<FieldPoint> found = new ArrayList<>();
      for (int step = 0; step < DIRECTIONS; step++) {
        FieldPoint tried = spot.plus(Vector.polar(radius, 2 * Math.PI * step / DIRECTIONS));
        FieldPoint inside = pitch.map(on -> on.confine(tried, 0)).orElse(tried);
        if (wanted.test(inside)) {
          found.add(drawnBack(inside, spot, wanted));
        }
      }
      if (!found.isEmpty()) {
        return found.stream().min(Comparator.comparingDouble(spot::distanceTo));
      }
    }
    return Optional.empty();
  }

  /** By bisection, as far from a wanted spot toward an unwanted one as is still wanted. */
  private static FieldPoint drawnBack(
      FieldPoint good, FieldPoint bad, Predicate<FieldPoint> wanted) {
    double share = 0;
    for (double step = 0.5; step > 0.02; step /= 2) {
      share += wanted.test(good.blend(bad, share + step)) ? step : 0;
    }
    return good.blend(bad, share);
  }
}
