"""Reads a match's folder from the series benchmark: who touched the ball when, and what our players meant."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

PLAYERS, CYCLES_PER_SECOND = 11, 10
# Of a player in a log: state, x, y, and the counts of kicks, catches and tackles.
PLAYER = re.compile(r"\(\([lr] \d+\) \d+ (\w+) (\S+) (\S+) [^c]*\(c (\d+) \d+ \d+ (\d+) \d+ \d+ \d+ \d+ (\d+)")
KICK_FAULT, CATCH, TACKLE_FAULT = 0x4, 0x10, 0x2000
KICK_REACH, TACKLE_REACH = 1.25, 2.3


class Touches(NamedTuple):
    """Spots are complex, in metres, in the frame in which we attack to the right. Our players come first."""

    cycle: np.ndarray
    player: np.ndarray
    ball: np.ndarray
    at: np.ndarray
    restart: np.ndarray
    # 1 where we score before the next touch, and -1 where they do.
    goal: np.ndarray

    @property
    def sign(self) -> np.ndarray:
        return np.where(self.player < PLAYERS, 1, -1)


class Attempts(NamedTuple):
    cycle: np.ndarray
    player: np.ndarray
    features: np.ndarray


def touches(folder: Path) -> Touches:
    """Leaves out the cycles in which two players play the ball."""
    cycles, balls, modes, rows, mode = [], [], [], [], ""
    for line in (folder / "rcssserver.rcg").read_text().splitlines():
        words = line[:90].replace(")", " ").split()
        if line.startswith("(playmode"):
            mode = words[2]
        elif line.startswith("(show"):
            cycles.append(int(words[1]))
            balls.append(complex(float(words[3]), -float(words[4])))
            modes.append(mode)
            rows.append([(int(state, 16), *rest) for state, *rest in PLAYER.findall(line)])
    table, ball, called = np.array(rows, float), np.array(balls), np.array(modes)
    goals = np.diff((called == "goal_l").astype(int)).clip(0) - np.diff((called == "goal_r").astype(int)).clip(0)
    at = table[..., 1] - 1j * table[..., 2]
    if json.loads((folder / "result.json").read_text())["side"] == "right":
        table, at, ball, goals = np.roll(table, PLAYERS, 1), -np.roll(at, PLAYERS, 1), -ball, -goals
    state, gap = table[1:, :, 0].astype(int), abs(at - ball[:, None])[:-1]
    kicked, caught, tackled = np.moveaxis(np.diff(table[..., 3:], axis=0) > 0, -1, 0)
    touched = kicked & (gap < KICK_REACH) & (state & KICK_FAULT == 0)
    touched |= tackled & (gap < TACKLE_REACH) & (state & TACKLE_FAULT == 0)
    touched |= caught & (state & CATCH > 0)
    steps = np.flatnonzero(touched.sum(1) == 1)
    return Touches(
        np.array(cycles)[steps],
        touched[steps].argmax(1),
        ball[steps],
        at[steps],
        called[steps] != "play_on",
        np.add.reduceat(goals, steps),
    )


def attempts(folder: Path) -> Attempts:
    rows = json.loads((folder / "attempts.json").read_text())
    rows.sort(key=lambda row: row["clock"])
    return Attempts(
        np.array([round(CYCLES_PER_SECOND * row["clock"]) for row in rows]),
        np.array([row["shirt"] - 1 for row in rows]),
        np.array([row["features"] for row in rows], np.float32),
    )
