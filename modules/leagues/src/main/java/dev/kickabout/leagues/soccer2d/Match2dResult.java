package dev.kickabout.leagues.soccer2d;

import java.util.List;

/**
 * How a match on the server went for the players of this process.
 *
 * @param score ours, then theirs
 * @param penalties the same for a shoot-out; empty if there was none
 * @param cycles the server's clock at the end
 * @param missedCycles summed over the players: cycles in which the server had no command in time
 * @param serverErrors the number of {@code (error ...)} replies
 * @param meanThinkingMillis from a cycle's last message to its commands, by the wall clock
 * @param slowThinkingMillis the 99.9th percentile of the same
 */
public record Match2dResult(
    List<Integer> score,
    List<Integer> penalties,
    int players,
    int cycles,
    int missedCycles,
    int serverErrors,
    double meanThinkingMillis,
    double slowThinkingMillis) {}
