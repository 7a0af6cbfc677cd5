package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows the referee's calls for one team. Calls that it does not know change nothing. */
final class RefereeCalls {
  private static final Pattern SIDED = Pattern.compile("([a-z_]+?)_([lr])(?:_(\\d{1,4}))?");
  private static final Map<String, PlayMode> RESTARTS =
      Map.of(
          "kick_off", PlayMode.KICK_OFF,
          "kick_in", PlayMode.KICK_IN,
          "corner_kick", PlayMode.CORNER_KICK,
          "goal_kick", PlayMode.GOAL_KICK,
          "free_kick", PlayMode.FREE_KICK,
          "indirect_free_kick", PlayMode.INDIRECT_FREE_KICK,
          "penalty_kick", PlayMode.PENALTY_KICK,
          "penalty_ready", PlayMode.PENALTY_KICK);
  private static final Set<String> OFFENCES =
      Set.of(
          "offside",
          "foul_charge",
          "foul_push",
          "foul_multiple_attack",
          "foul_ballout",
          "back_pass",
          "free_kick_fault",
          "catch_fault",
          "illegal_defense");

  /** The clock may run this many cycles into a stoppage before we take a call to be lost. */
  private static final int GRACE = 3;

  private final Side side;
  private final ShootOut shootOut;
  private PlayMode mode = PlayMode.BEFORE_KICK_OFF;
  private Team restart;
  private Side kicksOffHalf = Side.LEFT;
  private int ours;
  private int theirs;
  private int calledAt = -1;
  private int halfCalledAt = -1;
  private boolean caught;
  private boolean afterGoal;

  RefereeCalls(Side side) {
    this.side = side;
    shootOut = new ShootOut(side);
    restart = team(Side.LEFT);
  }

  void hear(int cycle, String call) {
    Matcher sided = SIDED.matcher(call);
    if (sided.matches()) {
      hear(cycle, sided.group(1), Side.of(sided.group(2)).orElseThrow(), sided.group(3));
      return;
    }
    switch (call) {
      case "play_on", "drop_ball" -> enter(cycle, PlayMode.PLAY_ON, Team.NEITHER);
      case "before_kick_off" -> enter(cycle, PlayMode.BEFORE_KICK_OFF, team(kicksOffHalf));
      case "half_time", "time_extended" -> {
        kicksOffHalf = cycle == halfCalledAt ? kicksOffHalf : kicksOffHalf.other();
        halfCalledAt = cycle;
        enter(cycle, PlayMode.BEFORE_KICK_OFF, team(kicksOffHalf));
      }
      case "time_over", "time_up", "time_up_without_a_team" ->
          enter(cycle, PlayMode.OVER, Team.NEITHER);
      default -> {}
    }
  }

  private void hear(int cycle, String call, Side whose, @Nullable String count) {
    Team team = team(whose);
    shootOut.hear(cycle, call, whose);
    PlayMode restartMode = RESTARTS.get(call);
    if (call.equals("penalty_ready") && team == Team.OURS) {
      // Unlike the taker of a restart, this one may run with the ball.
      enter(cycle, PlayMode.PLAY_ON, Team.NEITHER);
    } else if (restartMode != null) {
      enter(cycle, restartMode, team);
    } else if (OFFENCES.contains(call)) {
      enter(cycle, PlayMode.STOPPED, team.other());
    } else if (call.equals("goal") && count != null) {
      ours = team == Team.OURS ? Integer.parseInt(count) : ours;
      theirs = team == Team.THEIRS ? Integer.parseInt(count) : theirs;
      enter(cycle, PlayMode.BEFORE_KICK_OFF, team.other());
      afterGoal = true;
    } else if (call.equals("goalie_catch_ball")) {
      caught = team == Team.OURS;
    } else if (call.equals("penalty_taken")) {
      enter(cycle, PlayMode.PLAY_ON, Team.NEITHER);
    } else if (Set.of("penalty_setup", "penalty_miss", "penalty_score").contains(call)) {
      enter(cycle, PlayMode.STOPPED, team);
    }
  }

  private void enter(int cycle, PlayMode entered, Team taker) {
    if (mode != PlayMode.OVER && (cycle >= calledAt || calledAt - cycle > Senses.LATEST)) {
      mode = entered;
      restart = taker;
      calledAt = cycle;
      afterGoal = false;
      caught &= entered == PlayMode.FREE_KICK;
    }
  }

  /** Plays on once the clock shows that the call which ended a stoppage or a restart was lost. */
  void tick(int cycle, double longestRestart) {
    // The answer to init gives the mode, but not since when it has held.
    calledAt = calledAt < 0 ? cycle : calledAt;
    boolean clockStands = !clockRuns();
    double longest = clockStands ? GRACE : longestRestart + GRACE;
    boolean waiting = clockStands || (mode.isRestart() && longestRestart > 0);
    if (waiting && !shootOut.begun() && cycle - calledAt > longest) {
      enter(cycle, PlayMode.PLAY_ON, Team.NEITHER);
    }
  }

  /** Whether a half has yet to begin. */
  boolean awaitsHalf() {
    return mode == PlayMode.BEFORE_KICK_OFF && !afterGoal;
  }

  boolean clockRuns() {
    return mode == PlayMode.PLAY_ON || mode.isRestart();
  }

  /** Takes the score from the server's answer, since the call of a goal may have been lost. */
  void score(int ourGoals, int theirGoals) {
    ours = ourGoals;
    theirs = theirGoals;
  }

  /** Whether the ball is in our keeper's hands. */
  boolean keeperHoldsBall() {
    return caught && mode == PlayMode.FREE_KICK;
  }

  ShootOut shootOut() {
    return shootOut;
  }

  GameState state(double clock) {
    return new GameState(mode, restart, ours, theirs, clock);
  }

  private Team team(Side whose) {
    return whose == side ? Team.OURS : Team.THEIRS;
  }
}
