"""Measures our T1 on the real RCSSServerMJ, which runs in this process so that its truth can be read.

Examples: python t1_trials.py walk --seconds 600
          python t1_trials.py match --players 3 --side right --opponent 'python run_player.py --port {port} -n {number}'
Build first with ./kickabout --version. Options after -- go to `join 3d`.
"""

import argparse
import dataclasses
import json
import math
import shlex
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from rcsssmj.games.soccer.server.soccer_server import SoccerSimServer
from rcsssmj.games.soccer.sim.soccer_sim import SoccerSimulation
from rcsssmj.games.soccer.soccer_fields import create_soccer_field
from rcsssmj.games.soccer.soccer_rules import SoccerRules, create_soccer_rule_book
from rcsssmj.sim.sim_object import SimObject

ROOT = Path(__file__).resolve().parents[3]
CYCLE_SECONDS = 0.02
FALLING, STANDING = 0.6, 0.95
"""Cosines of the torso's lean."""


def upright(robot: SimObject) -> float:
    return float(1 - 2 * (robot.xquat[1] ** 2 + robot.xquat[2] ** 2))


class Watch:
    """Counts falls and keeps the first robot's track. The drills add to it."""

    def __init__(self, sim: SoccerSimulation, side: int) -> None:
        self.sim, self.side = sim, side
        self.chance = np.random.default_rng(1)
        self.track: dict[int, tuple[float, float]] = {}
        self.fell_at: dict[int, float] = {}
        self.rises: list[float] = []
        self.modes: Counter[str] = Counter()
        self.furthest: dict[int, float] = {}

    def robot(self) -> SimObject:
        return self.sim.get_players(self.side)[1]

    def velocity(self, thing: SimObject) -> NDArray[np.float64]:
        velocity: NDArray[np.float64] = self.sim.mj_data.joint(thing.root_joint_name).qvel
        return velocity

    def cycle(self, clock: float) -> None:
        sign = 1 - 2 * self.side
        mode = self.sim.game_state.play_mode.value
        self.modes[mode] += 1
        self.track[round(self.sim.sim_time / CYCLE_SECONDS)] = tuple(sign * self.robot().xpos[:2])
        for number, robot in self.sim.get_players(self.side).items():
            if upright(robot) < FALLING:
                self.fell_at.setdefault(number, clock)
            elif number in self.fell_at and upright(robot) > STANDING and robot.xpos[2] > 0.6:
                self.rises.append(round(clock - self.fell_at.pop(number), 2))
            if mode == "PlayOn":
                self.furthest[number] = max(self.furthest.get(number, -99), round(float(sign * robot.xpos[0]), 2))

    def figures(self) -> dict[str, Any]:
        state = self.sim.game_state
        return {
            "score": [state.left_team_score, state.right_team_score][:: 1 - 2 * self.side],
            "falls": len(self.rises) + len(self.fell_at),
            "seconds in each mode": {mode: round(count * CYCLE_SECONDS) for mode, count in self.modes.items()},
            "furthest x in open play": self.furthest,
        }


class Walk(Watch):
    """Every 100 s the referee also puts the robot beside the pitch, to see that it finds itself."""

    def __init__(self, sim: SoccerSimulation, side: int) -> None:
        super().__init__(sim, side)
        self.sprint: list[Any] = []

    def cycle(self, clock: float) -> None:
        super().cycle(clock)
        self.sim.request_drop_ball((26, 17))
        if self.modes.total() % round(100 / CYCLE_SECONDS) == 0:
            self.sim.referee._penalize(self.robot())
        if 2 <= clock <= 12:
            self.sprint.append(self.robot().xpos[:2].copy())

    def figures(self) -> dict[str, Any]:
        speed = np.linalg.norm(self.sprint[-1] - self.sprint[0]) / CYCLE_SECONDS / (len(self.sprint) - 1)
        return {"metres a second": round(float(speed), 2), "falls": super().figures()["falls"]}


class GetUp(Watch):
    """Shoves the walking robot over, in any direction. A fall within 1.5 s of rising counts as a failure."""

    def __init__(self, sim: SoccerSimulation, side: int) -> None:
        super().__init__(sim, side)
        self.down_at = self.shoved_at = 0.0
        self.relapses = 0

    def cycle(self, clock: float) -> None:
        was_down = bool(self.fell_at)
        super().cycle(clock)
        self.sim.request_drop_ball((26, 17))
        self.relapses += bool(self.fell_at) and not was_down and self.down_at > self.shoved_at
        if self.fell_at:
            self.down_at = clock
        elif clock > max(self.down_at, self.shoved_at) + 1.5:
            self.shoved_at, angle = clock, self.chance.uniform(0, 2 * math.pi)
            self.velocity(self.robot())[:2] += 2 * np.array([math.cos(angle), math.sin(angle)])

    def figures(self) -> dict[str, Any]:
        quick = sum(seconds <= 5 for seconds in self.rises) - self.relapses
        return {"falls": len(self.rises), "up within 5 s": quick, "relapses": self.relapses, "seconds": self.rises}


class Kick(Watch):
    """Every 15 s, lays the ball 2 m before the robot. It is to go 2.4 radians further round each time."""

    def __init__(self, sim: SoccerSimulation, side: int) -> None:
        super().__init__(sim, side)
        self.spot = np.zeros(2)
        self.laid, self.reached_at, self.kicked_at = -1, math.inf, math.inf
        self.kicks: list[list[float]] = []
        # A ball that crosses a line is to roll on.
        sim.referee._check_location_triggers = lambda: None

    def cycle(self, clock: float) -> None:
        super().cycle(clock)
        ball, robot = self.sim.ball.xpos[:2], self.robot().xpos[:2]
        if np.linalg.norm(self.velocity(self.sim.ball)[:2]) > 0.1:
            self.kicked_at = min(self.kicked_at, clock)
        if np.linalg.norm(ball - robot) < 1:
            self.reached_at = min(self.reached_at, clock)
        if clock // 15 > self.laid:
            if self.laid >= 0:
                way = complex(*(ball - self.spot)) * np.exp(-2.4j * self.laid)
                seconds = self.kicked_at - self.reached_at if self.kicked_at < math.inf else 15
                self.kicks.append([round(float(part), 1) for part in (abs(way), np.degrees(np.angle(way)), seconds)])
            w, x, y, z = self.robot().xquat
            heading = math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))
            self.spot = robot + 2 * np.array([math.cos(heading), math.sin(heading)])
            self.sim.request_drop_ball(tuple(self.spot))
            self.laid, self.reached_at, self.kicked_at = self.laid + 1, math.inf, math.inf

    def figures(self) -> dict[str, Any]:
        metres, degrees, seconds = np.array(self.kicks).T
        return {
            "kicks": len(self.kicks),
            "median metres": float(np.median(metres)),
            "8 m, within 10 degrees": int(((metres >= 8) & (np.abs(degrees) <= 10)).sum()),
            "within 4 s of coming within 1 m": int((seconds <= 4).sum()),
            "falls": super().figures()["falls"],
            "metres, degrees, seconds": self.kicks,
        }


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("trial", choices=["walk", "get-up", "kick", "match"])
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--side", choices=["left", "right"], default="left")
    parser.add_argument("--opponent", help="starts one player; {port} and {number} are filled in")
    parser.add_argument("--port", type=int, default=60000)
    parser.add_argument("more", nargs="*")
    return parser.parse_intermixed_args()


def commands(chosen: argparse.Namespace) -> list[list[list[str]]]:
    """For each team, in the order of joining, its programs."""
    if chosen.trial == "match":
        join = ["join", "3d", "--body=t1", "--name=Ours", "--host=127.0.0.1", "--patience=60", "--json"]
        ours = [str(ROOT / "kickabout"), *join, f"--port={chosen.port}", f"--players={chosen.players}", *chosen.more]
    else:
        drill = str(Path(__file__).with_name("T1Drill.java"))
        ours = [
            "java",
            "-XX:+UseSerialGC",
            "-cp",
            f"{ROOT}/target/launch/current/*",
            drill,
            chosen.trial,
            str(chosen.port),
        ]
    if not chosen.opponent:
        return [[ours]]
    theirs = [shlex.split(chosen.opponent.format(port=chosen.port, number=n + 1)) for n in range(chosen.players)]
    return [[ours], theirs] if chosen.side == "left" else [theirs, [ours]]


def beliefs(lines: list[str], track: dict[int, tuple[float, float]]) -> dict[str, Any]:
    """Each line of T1Drill has the time, the believed place, and the body's milliseconds since the last."""
    rows = np.array([line.split() for line in lines if line[:1].isdigit()], float)
    rows = rows[[round(moment / CYCLE_SECONDS) in track for moment in rows[:, 0]]]
    errors = [math.dist(row[1:3], track[round(row[0] / CYCLE_SECONDS)]) for row in rows]
    millis = rows[1:, 3] / (np.diff(rows[:, 0]) / CYCLE_SECONDS)
    return {
        "position error: median, 99%, most": np.percentile(errors, [50, 99, 100]).round(2).tolist(),
        "body's ms a cycle: mean, 99%": [round(millis.mean(), 2), round(np.percentile(millis, 99), 2)],
    }


def main(chosen: argparse.Namespace, printed: IO[str]) -> None:
    rules = SoccerRules(**{**dataclasses.asdict(create_soccer_rule_book("ssim")), "half_time": chosen.seconds})
    sim = SoccerSimulation(field=create_soccer_field(rules.default_field_version.value), rules=rules)
    server = SoccerSimServer(
        sim=sim, host="127.0.0.1", agent_port=chosen.port, monitor_port=chosen.port + 1, real_time=False, render=False
    )
    side = int(chosen.side == "right")
    watch = {"walk": Walk, "get-up": GetUp, "kick": Kick, "match": Watch}[chosen.trial](sim, side)
    teams, started, step = commands(chosen), list[subprocess.Popen[bytes]](), sim.step
    joined, waited = 0, 0

    def stepped(monitor_commands: list[object]) -> None:
        nonlocal joined, waited
        step(monitor_commands)
        mode = sim.game_state.play_mode.value
        if mode not in ("BeforeKickOff", "GameOver"):
            watch.cycle(sim.game_state.play_time)
        elif mode == "GameOver" or len(list(sim.sim_agents)) == joined * chosen.players:
            if joined < len(teams):
                out = printed if joined == side else subprocess.DEVNULL
                started.extend(subprocess.Popen(command, stdout=out) for command in teams[joined])
                joined += 1
            elif (waited := waited + 1) == 100:
                sim.request_kick_off(0)
            elif waited == 110:
                server.shutdown()
        elif not list(sim.sim_agents):
            # With nobody to wait for, the server would take a whole core.
            time.sleep(0.05)

    sim.step = stepped
    try:
        server.run()
    finally:
        for process in started:
            try:
                process.wait(2)
            except subprocess.TimeoutExpired:
                process.kill()
    printed.seek(0)
    lines = printed.read().splitlines()
    more = json.loads(lines[-1]) if chosen.trial == "match" else beliefs(lines, watch.track)
    print(json.dumps({**more, **watch.figures()}))


if __name__ == "__main__":
    with tempfile.TemporaryFile("w+") as file:
        main(options(), file)
