#!/usr/bin/env python3
"""Count a team's goals in rcssserver's text logs, and those before which it had not passed since the last restart.

Example: benchmarks/league-2d/solo_goals.py Kickabout results/logs/*/*.rcg
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

PLAYER = re.compile(r"\(\(([lr]) (\d+)\) \d+ (0x[0-9a-f]+)")
KICKED, MISSED_KICK, TACKLED, MISSED_TACKLE = 0x2, 0x4, 0x1000, 0x2000


def touched(state: int, before: int) -> bool:
    """A tackle shows for as long as the player lies, and a kick for one cycle."""
    return state & (KICKED | MISSED_KICK) == KICKED or state & ~before & (TACKLED | MISSED_TACKLE) == TACKLED


def goals(log: Path, team: str) -> Iterator[int]:
    """For each goal, how many of the team had touched the ball since the last restart."""
    side = ""
    states: dict[str, int] = {}
    players: set[str] = set()
    with log.open(errors="replace") as lines:
        for line in lines:
            if line.startswith("(team "):
                side = "l" if line.split()[2] == team else "r"
            elif line.startswith("(playmode ") and "play_on" not in line:
                if f" goal_{side})" in line:
                    yield len(players)
                players.clear()
            elif line.startswith("(show "):
                now = {number: int(state, 16) for whose, number, state in PLAYER.findall(line) if whose == side}
                players.update(number for number, state in now.items() if touched(state, states.get(number, 0)))
                states = now


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("team")
    parser.add_argument("logs", type=Path, nargs="+")
    options = parser.parse_args()
    counts = [count for log in options.logs for count in goals(log, options.team)]
    print(f"{len(counts)} goals, of which {counts.count(1)} by one player alone")


if __name__ == "__main__":
    main()
