"""The task of walking at a commanded velocity. docs/league-3d.md lists what the policy sees.

The policy only ever swings the left leg: during the other step, all that it sees and does is mirrored.
"""

from dataclasses import dataclass

import mujoco
import numpy as np

from .robot import CYCLE_SECONDS, HEAD, LEGS, STANCE, STANDING_METRES, Array, Robots, heading_of, rotated, up_of

STEP_CYCLES = 14
RADIANS_PER_ACTION = 0.25
OBSERVED, PRIVILEGED = 52, 12
"""Inputs of the policy, and those that only the critic has besides."""

LEG_SIGNS = np.array([1, -1, -1, 1, 1, -1] * 2)
OTHER_LEG = np.roll(np.arange(12), 6)
FASTEST = np.array([1.6, 0.7, 2.2])
FASTEST_BACK = 0.9
QUICKEST_CHANGE = np.array([2.0, 2.0, 10.0]) * CYCLE_SECONDS
ANKLE_METRES = 0.03


@dataclass(frozen=True)
class Outcome:
    reward: Array
    failed: Array
    ended: Array
    """Whether the episode is over, failed or not."""


class Walk:
    episode_cycles = 600

    def __init__(self, model: mujoco.MjModel, count: int, seed: int) -> None:
        self.robots, self.count = Robots(model, count), count
        self.chance = np.random.default_rng(seed)
        self.difficulty = 1.0
        """Scales the commands and the pushes."""
        self.cycle, self.age = np.zeros(count, int), np.zeros(count, int)
        self.wanted, self.command, self.pace, self.tilt_error = (np.zeros((count, 3)) for _ in range(4))
        self.action, self.pending = np.zeros((count, 12)), np.zeros((count, 12))
        self.upper = np.tile(STANCE[: LEGS.start], (count, 1))
        self.gaze = np.zeros((count, 2))
        self.late = np.ones(count, bool)
        self.tally: dict[str, list[float]] = {}
        self.restart(np.ones(count, bool))
        self.age = self.chance.integers(self.episode_cycles, size=count)

    def restart(self, which: Array) -> None:
        """Most start in the stance; the rest as the server beams them, with straight legs."""
        robots, chance, count = self.robots, self.chance, int(which.sum())
        state = np.zeros((count, robots.state.shape[1]))
        state[:, 1 : 1 + robots.model.nq] = robots.model.qpos0
        bent = chance.random(count) < 0.7
        angles = STANCE[-robots.model.nu :] + chance.normal(0, 0.04, (count, robots.model.nu))
        state[:, robots.angles] = angles * bent[:, None]
        state[bent, robots.position.stop - 1] = STANDING_METRES + 0.01
        state[bent, robots.velocity] = chance.normal(0, 0.15, (bent.sum(), 3)) * [1, 1, 0]
        robots.state[which] = robots.felt[which] = state
        robots.feet[which] = [[0.05, 0.1, ANKLE_METRES], [0.05, -0.1, ANKLE_METRES]]
        self.cycle[which], self.age[which] = STEP_CYCLES * chance.integers(2, size=count), 0
        self.command[which] = self.pace[which] = self.action[which] = 0
        self.pending[which] = state[:, robots.angles][:, -12:]
        self.tilt_error[which] = chance.normal(0, 0.02, (count, 3)) * [1, 1, 0]
        # By default the server acts a cycle late; with --sequential it does not.
        self.late[which] = chance.random(count) < 0.85
        self._order(which)

    def _order(self, which: Array) -> None:
        count = int(which.sum())
        wanted = self.chance.uniform(-1, 1, (count, 3)) * (self.chance.random((count, 3)) < 0.75)
        wanted[self.chance.random(count) < 0.25, 0] = 1.5
        wanted /= np.maximum(1, np.linalg.norm(wanted, axis=1, keepdims=True))
        wanted *= FASTEST
        wanted[wanted[:, 0] < 0, 0] *= FASTEST_BACK / FASTEST[0]
        self.wanted[which] = wanted * self.difficulty

    def steer(self) -> None:
        self._order(self.chance.random(self.count) < 0.008)

    def ball_features(self) -> Array:
        """Whether there is a kick to make, the ball's x and y, and the kick's direction and speed."""
        return np.zeros((self.count, 5))

    def secrets(self) -> Array:
        """Two more numbers for the critic."""
        return np.zeros((self.count, 2))

    def _mirror(self, legs: Array) -> Array:
        return np.where((self.cycle >= STEP_CYCLES)[:, None], legs[:, OTHER_LEG] * LEG_SIGNS, legs)

    def observe(self) -> Array:
        robots, chance, felt = self.robots, self.chance, self.robots.felt
        side = np.where(self.cycle < STEP_CYCLES, 1.0, -1.0)[:, None]
        one = np.ones_like(side)
        polar, axial = np.hstack([one, side, one]), np.hstack([side, one, side])
        planar = np.hstack([one, side, side])
        phase = np.pi * (self.cycle % STEP_CYCLES) / STEP_CYCLES
        heading = heading_of(felt[:, robots.quaternion])
        velocity = felt[:, robots.velocity]
        heights = robots.feet[:, :, 2]
        return np.column_stack(
            [
                2 * self._mirror(felt[:, robots.angles][:, -12:] - STANCE[LEGS]),
                0.15 * self._mirror(felt[:, robots.speeds][:, -12:] + chance.normal(0, 0.1, (self.count, 12))),
                0.5 * self._mirror(self.action),
                0.7 * felt[:, robots.spin] * axial,
                4 * (up_of(felt[:, robots.quaternion]) + self.tilt_error - [0, 0, 1]) * polar,
                self.command * planar * [1.5, 2, 0.8],
                np.sin(phase),
                np.cos(phase),
                self.ball_features() * np.hstack([one, one, side, side, one]) * [1, 3, 5, 3, 0.4],
                2 * np.column_stack([rotated(velocity, -heading), velocity[:, 2]]) * polar,
                3 * (self.pace - self.command) * planar,
                15 * np.where(side > 0, heights, heights[:, ::-1]) - 1,
                15 * (felt[:, robots.position][:, 2] - STANDING_METRES),
                self.late,
                self.secrets(),
            ]
        ).astype(np.float32)

    def step(self, action: Array) -> Outcome:
        robots, chance = self.robots, self.chance
        phase = np.pi * (self.cycle % STEP_CYCLES) / STEP_CYCLES
        lift, stride = 0.25 * np.sin(phase), 0.2 * self.command[:, 0] * np.cos(phase)
        # A plain stepping pattern, which the policy only has to correct.
        pattern = np.zeros((self.count, 12))
        pattern[:, [0, 3, 4, 6, 10]] = np.column_stack([stride - lift, 2 * lift, -stride - lift, -stride, stride])
        before, self.action = self.action, self._mirror(action)
        targets = STANCE[LEGS] + self._mirror(pattern) + RADIANS_PER_ACTION * self.action
        late = self.late | (chance.random(self.count) < 0.05)
        applied, self.pending = np.where(late[:, None], self.pending, targets), targets
        self._push()
        before_heading = heading_of(robots.state[:, robots.quaternion])
        robots.advance(self._with_upper_body(applied)[:, None])
        heading = heading_of(robots.state[:, robots.quaternion])
        turn = ((heading - before_heading + np.pi) % (2 * np.pi) - np.pi) / CYCLE_SECONDS
        velocity = rotated(robots.state[:, robots.velocity], -heading)
        self.pace += 0.15 * (np.column_stack([velocity, turn]) - self.pace)
        up = up_of(robots.state[:, robots.quaternion])
        failed = (up[:, 2] < 0.7) | (robots.state[:, robots.position][:, 2] < 0.45)
        reward = self.tracking() + self._style(up, heading, phase, before)
        self.cycle, self.age = (self.cycle + 1) % (2 * STEP_CYCLES), self.age + 1
        outcome = self.judge(np.maximum(0, reward), failed)
        self.steer()
        self.command += np.clip(self.wanted - self.command, -QUICKEST_CHANGE, QUICKEST_CHANGE)
        return outcome

    def _with_upper_body(self, legs: Array) -> Array:
        if self.robots.model.nu == 12:
            return legs
        glance = self.chance.random(self.count) < 0.03
        self.gaze[glance] = self.chance.uniform([-1.4, 0], [1.4, 1.1], (glance.sum(), 2))
        self.upper[:, HEAD] += np.clip(self.gaze - self.upper[:, HEAD], -0.1, 0.1)
        return np.hstack([self.upper, legs])

    def _push(self) -> None:
        pushed = self.chance.random(self.count) < self.pushes_per_cycle()
        shove = self.chance.normal(0, 0.3 * self.difficulty, (pushed.sum(), 6)) * [1, 1, 0, 1, 1, 2]
        self.robots.state[pushed, self.robots.velocity.start : self.robots.spin.stop] += shove

    def pushes_per_cycle(self) -> float:
        return 0.005

    def tracking(self) -> Array:
        error = np.square(self.pace - self.command)
        along, turning = error[:, :2].sum(1), error[:, 2]
        self.note("speed error", np.sqrt(along))
        self.note("turn error", np.sqrt(turning))
        reward: Array = 0.6 * np.exp(-along / 0.3) + 0.5 * np.exp(-along / 0.03)
        return reward + 0.25 * np.exp(-turning / 0.8) + 0.3 * np.exp(-turning / 0.08)

    def _style(self, up: Array, heading: Array, phase: Array, before: Array) -> Array:
        robots, state = self.robots, self.robots.state
        heights = robots.feet[:, :, 2] - ANKLE_METRES
        swinging, standing = np.where((self.cycle < STEP_CYCLES)[:, None], heights, heights[:, ::-1]).T
        off_beat = np.square(np.minimum(0, swinging - 0.06 * np.sin(phase))) + np.square(standing)
        apart = rotated(robots.feet[:, 0] - robots.feet[:, 1], -heading)[:, 1]
        legs = state[:, robots.angles][:, -12:]
        reward: Array = (
            0.3
            + 0.4 * np.exp(-off_beat / 0.025**2)
            - 4 * np.square(up[:, :2]).sum(1)
            - 0.03 * np.square(state[:, robots.spin][:, :2]).sum(1)
            - 20 * np.square(state[:, robots.position][:, 2] - STANDING_METRES + 0.01)
            - 0.012 * np.square(self.action - before).sum(1)
            - 0.002 * np.square(self.action).sum(1)
            - 4 * np.maximum(0, np.abs(apart - 0.21) - 0.07) * np.where(apart < 0.21, 1, 0.2)
            - 0.5 * np.square(legs[:, [2, 8]]).sum(1)
        )
        return reward

    def judge(self, reward: Array, failed: Array) -> Outcome:
        self.note("falls a minute", failed * 60 / CYCLE_SECONDS)
        return Outcome(reward, failed, failed | (self.age >= self.episode_cycles))

    def note(self, name: str, values: Array) -> None:
        total = self.tally.setdefault(name, [0, 0])
        total[0] += float(values.sum())
        total[1] += len(values)
