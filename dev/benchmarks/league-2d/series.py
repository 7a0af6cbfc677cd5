#!/usr/bin/env python3
"""Play whole matches against another team on rcssserver, with sides swapped, and give the record.

The server listens on every interface, so run this in a network namespace of its own:

  unshare -n sh -c 'ip link set lo up && dev/benchmarks/league-2d/series.py \
      --server path/to/rcssserver --opponent ". path/to/start.sh; wait" --matches 40'
"""

import argparse
import contextlib
import json
import math
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

LAUNCHER = Path(__file__).resolve().parents[3] / "kickabout"
RULES = {
    "auto_mode": "true",
    "nr_extra_halfs": "0",
    "penalty_shoot_outs": "false",
    "connect_wait": "2000",
    "kick_off_wait": "100",
    "game_over_wait": "10",
    "synch_micro_sleep": "400",
    "game_log_fixed": "true",
    "text_log_fixed": "true",
}
PLAYERS = 11
JOIN_SECONDS = 120
LEAVE_SECONDS = 15
Z_95 = 1.96


@dataclass
class Result:
    """One match. It is void unless all 22 players joined and ours played to the whistle."""

    side: str
    void: bool
    join: dict[str, object]
    score: list[int]
    our_cpu_seconds: float
    their_cpu_seconds: float
    our_megabytes: float


@contextlib.contextmanager
def running(command: list[str], folder: Path, name: str) -> Iterator[int]:
    """Run a command in a process group of its own, which is ended afterwards."""
    with (folder / f"{name}.out").open("w") as out, (folder / f"{name}.err").open("w") as err:
        fresh = {**os.environ, "RCSS_CONF_DIR": str(folder)}
        process = subprocess.Popen(command, cwd=folder, env=fresh, stdout=out, stderr=err, start_new_session=True)
    try:
        yield process.pid
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        # The next match's server needs the ports.
        process.wait(LEAVE_SECONDS)


def finish(pid: int, seconds: float = math.inf) -> tuple[float, float]:
    """Wait for a process; give the CPU seconds and peak megabytes of it and its children, or NaN."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        ended, _, usage = os.wait4(pid, os.WNOHANG)
        if ended:
            return round(usage.ru_utime + usage.ru_stime, 1), round(usage.ru_maxrss / 1024)
        time.sleep(0.2)
    return math.nan, math.nan


def joined(folder: Path) -> int:
    return (folder / "server.out").read_text(errors="replace").count(") player (")


def play(options: argparse.Namespace, side: str, folder: Path) -> Result:
    folder.mkdir(parents=True)
    rules = {**RULES, "synch_mode": str(not options.real_time).lower()}
    server = [str(options.server.resolve()), *(f"server::{name}={value}" for name, value in rules.items())]
    teams = {
        "ours": [str(LAUNCHER), "join", "2d", "--team", options.team, "--json", "--attempts", "attempts.json"],
        "theirs": ["bash", "-c", options.opponent],
    }
    with contextlib.ExitStack() as stack:
        stack.enter_context(running(server, folder, "server"))
        time.sleep(1)
        pids = {}
        for name in sorted(teams, reverse=side == "right"):
            pids[name] = stack.enter_context(running(teams[name], folder, name))
            deadline = time.monotonic() + JOIN_SECONDS
            while not joined(folder) and time.monotonic() < deadline:
                time.sleep(0.1)
        our_seconds, megabytes = finish(pids["ours"])
        their_seconds, _ = finish(pids["theirs"], LEAVE_SECONDS)
    answer = json.loads((folder / "ours.out").read_text() or "{}")
    void = not answer or joined(folder) != 2 * PLAYERS
    result = Result(side, void, answer, answer.get("score", [0, 0]), our_seconds, their_seconds, megabytes)
    (folder / "result.json").write_text(json.dumps(asdict(result)))
    return result


def wilson(points: float, matches: int) -> tuple[float, float]:
    """The 95% interval of a share (Wilson 1927)."""
    centre = points + Z_95**2 / 2
    spread = Z_95 * math.sqrt(points * (matches - points) / matches + Z_95**2 / 4)
    return (centre - spread) / (matches + Z_95**2), (centre + spread) / (matches + Z_95**2)


def summary(results: list[Result]) -> str:
    scores = [result.score for result in results if not result.void]
    if not scores:
        return f"All {len(results)} matches were void."
    wins = sum(ours > theirs for ours, theirs in scores)
    draws = sum(ours == theirs for ours, theirs in scores)
    least, most = wilson(wins + draws / 2, len(scores))
    return (
        f"Won {wins}, drew {draws}, lost {len(scores) - wins - draws}, void {len(results) - len(scores)}; "
        f"goals {sum(score[0] for score in scores)}-{sum(score[1] for score in scores)}; "
        f"share of points {least:.0%} to {most:.0%} at 95%, with a draw as half."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--server", type=Path, required=True, help="the rcssserver program, version 19")
    parser.add_argument("--opponent", required=True, help="a shell command that starts the other team and waits")
    parser.add_argument("--team", default="kickabout", help="our playbook: a built-in name or an absolute path")
    parser.add_argument("--matches", type=int, default=2)
    parser.add_argument("--first", choices=("left", "right"), default="left", help="our side in the first match")
    parser.add_argument("--real-time", action="store_true", help="play at 10 cycles a second")
    parser.add_argument("--out", type=Path, default=Path("runs", time.strftime("series-%Y%m%d-%H%M%S")))
    options = parser.parse_args()
    subprocess.run([LAUNCHER, "--version"], check=True, stdout=subprocess.DEVNULL)
    sides = sorted(("left", "right"), reverse=options.first == "right")
    results = []
    for index in range(options.matches):
        results.append(play(options, sides[index % 2], options.out.resolve() / str(index + 1)))
        print(json.dumps(asdict(results[-1])), flush=True)
    print(summary(results))


if __name__ == "__main__":
    main()
