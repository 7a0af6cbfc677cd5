#!/usr/bin/env python3
"""Play NAOs on SimSpark through magmaFatProxy, on each side in turn, and give the record.

With --opponent each run is a half, and without it a lone NAO has two minutes to score. The left team
kicks off. Server and proxy listen on every interface, so run this in a network namespace of its own:

  unshare -n sh -c 'ip link set lo up && dev/benchmarks/league-3d/naos.py \
      --server path/to/rcssserver3d --proxy path/to/magmaFatProxy.jar --runs 6 \
      --opponent "java -cp lib/* magma.robots.RoboCupClient --playerid={shirt} --port=3110 --thinClient"'
"""

import argparse
import contextlib
import csv
import json
import os
import shlex
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from simspark import HOST, Link, Monitor

HERE = Path(__file__).resolve().parent
AGENT_PORT = 3100
MONITOR_PORT = 3200
PROXY_PORT = 3110
HALF_SECONDS = 300
LONE_SECONDS = 120
JOIN_SECONDS = 120
FRAMES_PER_SECOND = 25
LINE_UP_SECONDS = 8
FRAMES_PER_ROW = 3


@dataclass
class Result:
    """A run is void if a robot was missing at its start or end, or the server fell silent."""

    side: str
    void: bool
    ours: int = 0
    theirs: int = 0
    seconds: float = 0
    our_charges: int = 0
    their_charges: int = 0


@contextlib.contextmanager
def running(command: list[str], folder: Path, name: str) -> Iterator[None]:
    with (folder / f"{name}.log").open("w") as log:
        # The server keeps settings under the home folder, where the user's own would change the game.
        fresh = {**os.environ, "HOME": str(folder)} if name == "server" else None
        process = subprocess.Popen(command, cwd=folder, env=fresh, stdout=log, stderr=log)
    try:
        yield
    finally:
        process.kill()
        process.wait()


def await_that(condition: Callable[[], bool], meanwhile: Callable[[], None]) -> None:
    deadline = time.monotonic() + JOIN_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("a program did not start")
        meanwhile()


def await_port(port: int) -> None:
    """Asks the kernel, since the proxy would take a caller for a player."""
    listening = ["ss", "-Hltn", f"sport = :{port}"]
    await_that(lambda: bool(subprocess.check_output(listening)), lambda: time.sleep(0.1))


def claim_left_side() -> None:
    """The first team to join is the left one, even after its player has gone."""
    with contextlib.closing(Link(AGENT_PORT)) as link:
        for message in ("(scene rsg/agent/nao/nao.rsg)", "(init (unum 1)(teamname Nobody))", "", ""):
            link.send(message + "(syn)")
            link.receive()


class Run:
    """One half or try, on a fresh server."""

    def __init__(self, options: argparse.Namespace, side: str, folder: Path, stack: contextlib.ExitStack) -> None:
        self.options, self.side, self.folder, self.stack = options, side, folder, stack
        self.other = "Right" if side == "Left" else "Left"
        self.size = len(options.shirts) if options.opponent else 1
        # The proxy waits only 20 ms for a player, so the players come before the server at a busy core.
        self.start("server", ["nice", str(options.server.resolve()), "--script-path", str(HERE / "lockstep.rb")])
        await_port(MONITOR_PORT)
        ports = [f"--serverport={AGENT_PORT}", f"--monitorport={MONITOR_PORT}", f"--proxyport={PROXY_PORT}"]
        self.start("proxy", ["java", "-jar", str(options.proxy.resolve()), f"--server={HOST}", *ports, "--daemon"])
        await_port(PROXY_PORT)
        self.monitor = Monitor(MONITOR_PORT)
        stack.callback(self.monitor.link.close)

    def start(self, name: str, command: list[str]) -> None:
        self.stack.enter_context(running(command, self.folder, name))

    def await_robots(self, side: str, count: int) -> None:
        await_that(lambda: self.monitor.robots(side) == count, self.monitor.follow)

    def line_up(self) -> None:
        for side in ("Left", "Right"):
            if side == self.side:
                join = ["join", "3d", "--body", "nao", "--team", self.options.team, "--players", str(self.size)]
                record = ["--out", "minds"] if self.options.record else []
                self.start("ours", [str(self.options.launcher.resolve()), *join, *record, "--patience", "60"])
                self.await_robots(side, self.size)
            elif self.options.opponent:
                for count, shirt in enumerate(self.options.shirts, 1):
                    self.start(f"theirs-{shirt}", shlex.split(self.options.opponent.format(shirt=shirt)))
                    self.await_robots(side, count)
                    self.wait(1)
            elif side == "Left":
                claim_left_side()
        self.wait(LINE_UP_SECONDS)

    def wait(self, seconds: int) -> None:
        for _ in range(seconds * FRAMES_PER_SECOND):
            self.monitor.follow()

    def is_over(self) -> bool:
        scored_alone = not self.options.opponent and self.monitor.goals(self.side) > 0
        return scored_alone or self.monitor.time() >= (self.options.seconds or self.default_seconds()) - 0.05

    def default_seconds(self) -> float:
        return HALF_SECONDS if self.options.opponent else LONE_SECONDS

    def play(self) -> Result:
        monitor = self.monitor
        self.line_up()
        monitor.link.send("(kickOff Left)" if self.options.opponent else f"(kickOff {self.side})")
        with (self.folder / "truth.csv").open("w", newline="") as file:
            truth = csv.writer(file)
            truth.writerow(["time", "mode", "thing", "x", "y", "z", "upright"])
            while not self.is_over():
                for _ in range(FRAMES_PER_ROW):
                    monitor.follow()
                for name, at in monitor.places.items():
                    truth.writerow([monitor.time(), monitor.mode(), name, at.x, at.y, at.z, at.upright])
        rivals = self.size if self.options.opponent else 0
        void = (monitor.robots(self.side), monitor.robots(self.other)) != (self.size, rivals)
        goals = monitor.goals(self.side), monitor.goals(self.other)
        charges = monitor.charges(self.side), monitor.charges(self.other)
        return Result(self.side, void, *goals, round(monitor.time()), *charges)


def play(options: argparse.Namespace, side: str, folder: Path) -> Result:
    folder.mkdir(parents=True)
    with contextlib.ExitStack() as stack:
        try:
            return Run(options, side, folder, stack).play()
        except OSError as fault:
            (folder / "void.txt").write_text(f"{fault}\n")
            return Result(side, True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--server", type=Path, required=True, help="the rcssserver3d program")
    parser.add_argument("--proxy", type=Path, required=True, help="magmaFatProxy's jar")
    parser.add_argument("--opponent", help="a command that starts the other team's player {shirt}")
    parser.add_argument("--shirts", type=int, nargs="+", default=[1, 3, 8, 10, 11], help="theirs; we field as many")
    parser.add_argument("--team", default="kickabout", help="our playbook: a built-in name or an absolute path")
    parser.add_argument("--launcher", type=Path, default=HERE.parents[2] / "kickabout", help="for another build")
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--seconds", type=float, help="end each run early")
    parser.add_argument("--first", choices=("Left", "Right"), default="Left", help="our side in the first run")
    parser.add_argument("--record", action="store_true", help="keep our players' minds too")
    parser.add_argument("--out", type=Path, default=Path("runs", time.strftime("naos-%Y%m%d-%H%M%S")))
    options = parser.parse_args()
    subprocess.run([options.launcher.resolve(), "--version"], check=True, stdout=subprocess.DEVNULL)
    sides = sorted(("Left", "Right"), reverse=options.first == "Right")
    results = []
    for index in range(options.runs):
        results.append(play(options, sides[index % 2], options.out.resolve() / str(index + 1)))
        print(json.dumps(asdict(results[-1])), flush=True)
    played = [result for result in results if not result.void]
    print(
        f"Goals {sum(result.ours for result in played)}-{sum(result.theirs for result in played)} "
        f"in {len(played)} runs; {len(results) - len(played)} void."
    )


if __name__ == "__main__":
    main()
