package dev.kickabout.replay.spectator;

import dev.kickabout.game.Team;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.rules.Breach;
import dev.kickabout.rules.Rule;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One line of a match's account.
 *
 * @param time on the run's clock, which goes on through stoppages
 * @param clock the referee's, in seconds
 * @param since when what led to it began, such as the shot before a goal
 * @param team whose doing it is; for a goal, whose player last played the ball
 * @param shirt of that team's player, or 0
 */
public record Happening(
    double time, double clock, double since, Kind kind, Team team, int shirt, String text) {

  /** What happened. */
  public enum Kind {
    TOUCH,
    PASS,
    LOSS,
    SHOT,
    CATCH,
    GOAL,
    RESTART,
    FOUL,
    /** Half time, or the final whistle. */
    PERIOD,
    SCENE_CHANGE,
    ORDER,
    BREACH;

    /** Whether it comes too often in a match to be told unasked. */
    public boolean isRoutine() {
      return compareTo(LOSS) <= 0;
    }
  }

  static Happening at(Truth truth, Kind kind, Team team, int shirt, String text) {
    return new Happening(truth.time(), truth.game().clock(), truth.time(), kind, team, shirt, text);
  }

  /** A team has broken a rule. */
  public static Happening of(Truth truth, Team team, Breach breach, Narration names) {
    String by = breach.shirt() == 0 ? "" : " by " + names.player(team, breach.shirt());
    return at(
        truth,
        Kind.BREACH,
        team,
        breach.shirt(),
        names.owner(team) + " rule '" + breach.rule().name() + "' is broken" + by);
  }

  /** The orders that were dropped and given between two moments. */
  public static List<Happening> of(Truth truth, List<Order> before, List<Order> now) {
    Stream<String> dropped =
        before.stream()
            .filter(order -> !now.contains(order))
            .map(order -> "order '" + order.name() + "' is dropped");
    Stream<String> given =
        now.stream()
            .filter(order -> !before.contains(order))
            .map(
                order ->
                    "order '"
                        + order.name()
                        + "': "
                        + StringUtils.uncapitalize(StringUtils.chop(Rule.of(order).sentence())));
    return Stream.concat(dropped, given)
        .map(text -> at(truth, Kind.ORDER, Team.OURS, 0, text))
        .toList();
  }
}
