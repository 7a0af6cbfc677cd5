package dev.kickabout.leagues.soccer3d;

import java.util.List;

/**
 * How a match went for the players of this process.
 *
 * @param score ours, then theirs
 * @param cycles the percepts that the first player was sent
 * @param missedCycles summed over the players: answers that left after the next percept had come
 * @param serverErrors messages that could not be read; the 3D servers send no errors of their own
 */
public record Match3dResult(
    List<Integer> score, int players, int cycles, int missedCycles, int serverErrors) {}
