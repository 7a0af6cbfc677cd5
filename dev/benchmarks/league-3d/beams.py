#!/usr/bin/env python3
"""Count the NAOs that fall when they are beamed home. The ball is put into the goal while they run.

Run it in a network namespace of its own, like naos.py.
"""

import argparse
import contextlib
import math
import time
from pathlib import Path

from naos import FRAMES_PER_SECOND, HERE, Run

PLAY_SECONDS = 5
WATCH_SECONDS = 5
UPRIGHT = 0.7
BEAM_METRES = 0.4


class Beams(Run):
    """Our team alone on the pitch."""

    def goal(self, extra_frames: int) -> tuple[int, int, int]:
        """Gives how many stood at the goal, how many of those were beamed, and how many fell."""
        monitor = self.monitor
        monitor.link.send("(ball (pos 6 3 0.05)(vel 0 0 0))(playMode PlayOn)")
        for _ in range(PLAY_SECONDS * FRAMES_PER_SECOND + extra_frames):
            monitor.follow()
        monitor.link.send("(ball (pos 14.9 0 0.05)(vel 4 0 0))")
        standing = {name for name, at in monitor.places.items() if name != "ball" and at.upright > 0.9}
        beamed, fallen = set(), set()
        for _ in range(WATCH_SECONDS * FRAMES_PER_SECOND):
            before = dict(monitor.places)
            monitor.follow()
            for name in standing:
                at, was = monitor.places[name], before[name]
                if math.hypot(at.x - was.x, at.y - was.y) > BEAM_METRES:
                    beamed.add(name)
                if at.upright < UPRIGHT:
                    fallen.add(name)
        return len(standing), len(beamed), len(fallen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", type=Path, required=True, help="the rcssserver3d program")
    parser.add_argument("--proxy", type=Path, required=True, help="magmaFatProxy's jar")
    parser.add_argument("--launcher", type=Path, default=HERE.parents[2] / "kickabout", help="for another build")
    parser.add_argument("--goals", type=int, default=12)
    parser.add_argument("--out", type=Path, default=Path("runs", time.strftime("beams-%Y%m%d-%H%M%S")))
    options = parser.parse_args(namespace=argparse.Namespace(team="kickabout", opponent=None, record=False))
    options.out.mkdir(parents=True)
    with contextlib.ExitStack() as stack:
        run = Beams(options, "Left", options.out.resolve(), stack)
        run.size = 5
        run.line_up()
        counts = [run.goal(extra_frames) for extra_frames in range(options.goals)]
    print("{} stood at a goal, {} were beamed, and {} fell.".format(*map(sum, zip(*counts, strict=True))))


if __name__ == "__main__":
    main()
