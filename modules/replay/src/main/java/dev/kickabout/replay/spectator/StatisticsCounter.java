package dev.kickabout.replay.spectator;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts a match's {@link TeamStatistics} from the lines of its {@link MatchAccount}. */
public final class StatisticsCounter {
  private final Map<Team, Double> possession = new EnumMap<>(Team.class);
  private final Map<List<Object>, Integer> counts = new HashMap<>();
  private Optional<ShootOutScore> shootOut = Optional.empty();
  private GameState game = GameState.FREE_PLAY;
  private double time;

  StatisticsCounter() {}

  void elapse(Truth truth, Optional<Team> holder) {
    if (truth.game().mode() == PlayMode.PLAY_ON) {
      holder.ifPresent(team -> possession.merge(team, truth.time() - time, Double::sum));
    }
    time = truth.time();
    game = truth.game();
  }

  void add(Happening happening) {
    Happening.Kind kind =
        happening.kind() == Happening.Kind.CATCH ? Happening.Kind.TOUCH : happening.kind();
    counts.merge(List.of(happening.team(), kind), 1, Integer::sum);
    counts.merge(List.of(happening.team(), kind, happening.shirt()), 1, Integer::sum);
  }

  void add(Event penalty) {
    shootOut = Optional.of(shootOut.orElse(new ShootOutScore(0, 0)).after(penalty));
  }

  public TeamStatistics of(Team team) {
    return new TeamStatistics(
        team == Team.OURS ? game.ours() : game.theirs(),
        Math.rint(possession.getOrDefault(team, 0.0) * 10) / 10,
        count(team, Happening.Kind.SHOT),
        count(team, Happening.Kind.PASS),
        count(team, Happening.Kind.LOSS),
        count(team, Happening.Kind.TOUCH),
        count(team, Happening.Kind.FOUL));
  }

  public Optional<ShootOutScore> shootOut() {
    return shootOut;
  }

  public int touches(Team team, int number) {
    return count(team, Happening.Kind.TOUCH, number);
  }

  private int count(Object... key) {
    return counts.getOrDefault(List.of(key), 0);
  }
}
