package dev.kickabout.agent.internal.rules;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.rules.Monitor;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.zone.State;
import java.util.HashMap;
import java.util.Map;

/** Where the rules let each player be in one cycle. */
public final class ZonePermissions {
  private static final int MOST_ZONES_COMBINED = 8;

  private final RuleContext context;
  private final Map<Stance, Integer> faults = new HashMap<>();
  private final Map<Integer, Integer> fewest = new HashMap<>();

  private record Stance(int shirt, long zones) {}

  ZonePermissions(RuleContext context) {
    this.context = context;
  }

  /** Whether any rule says where a player may be. */
  public boolean confines(int shirt) {
    RuleSet rules = context.rules();
    return shirt >= 1 && shirt <= rules.team().size() && rules.zonesNamedFor(shirt) != 0;
  }

  /** The room that a player leaves to a border, for its own error and its way to a stop. */
  public double marginMetres() {
    Situation situation = context.situation();
    Build build = situation.body().build();
    return 2 * build.radius()
        + Math.min(2 * situation.self().error().spread(), 4 * build.radius())
        + build.topSpeed() * (build.cycle() + build.latency());
  }

  public boolean allows(int shirt, FieldPoint spot, double margin) {
    return !confines(shirt)
        || RuleContext.ring(spot, margin).stream()
            .allMatch(near -> faults(shirt, context.zonesAt(shirt, near)) <= fewest(shirt));
  }

  /** Whether the player's being there would also let a goal count. */
  public boolean suitsGoal(FieldPoint spot, double margin) {
    int self = context.self();
    return RuleContext.ring(spot, margin).stream()
        .allMatch(
            near -> context.rules().zonesAmissForGoal(self, context.zonesAt(self, near)) == 0);
  }

  /** The faults that no move of this player can mend. */
  private int fewest(int shirt) {
    return fewest.computeIfAbsent(
        shirt,
        first -> {
          long named = context.rules().zonesNamedFor(shirt);
          long present = context.hypotheses().get(0).past().state().zonesOf(shirt);
          int least = Math.min(faults(shirt, 0), faults(shirt, present));
          long zones = Long.bitCount(named) <= MOST_ZONES_COMBINED ? named : 0;
          for (; zones != 0 && least > 0; zones = (zones - 1) & named) {
            least = Math.min(least, faults(shirt, zones));
          }
          return least;
        });
  }

  /** Of a stay that lasts as long as leaving takes, while the ball rolls on. */
  private int faults(int shirt, long zones) {
    return faults.computeIfAbsent(
        new Stance(shirt, zones),
        first -> {
          Rollout rollout = context.rollout(context.hypotheses().get(0));
          Monitor past = rollout.past();
          past.observe(past.state().with(shirt, zones));
          int count = past.faults(past.state(), context.binding());
          rollout.elapse(context.graceSeconds());
          Situation situation = context.situation();
          situation
              .ball()
              .map(
                  ball ->
                      situation
                          .body()
                          .ball()
                          .positionAfter(ball.position(), ball.velocity(), context.graceSeconds()))
              .ifPresent(later -> rollout.put(State.BALL, later));
          return count + past.faults(past.state(), context.binding());
        });
  }
}
