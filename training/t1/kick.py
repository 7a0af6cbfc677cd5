"""The task of stepping up to a ball and kicking it in stride, in a given direction and at a given speed."""

import mujoco
import numpy as np

from .robot import BALL_RADIUS, CYCLE_SECONDS, Array, heading_of, rotated
from .walk import Outcome, Walk

HARDEST_SPEED = 4.5
"""Speeds are those of the ball once it has stopped sliding and rolls, in m/s."""

FOOT_ASIDE_METRES = 0.1
MEASURED_AFTER, RECOVERED_AFTER, GIVEN_UP_AFTER = 5, 24, 200
"""Cycles: the first two from the touch, and the last from the ball's appearing."""

PRIZE = 130
PARKED = [0, 30, BALL_RADIUS]


def approach(ball: Array, direction: Array) -> Array:
    """The velocity that leads the nearer foot through the ball. T1Kick.java does the same."""
    along, across = rotated(ball, -direction).T
    aside = across - np.copysign(FOOT_ASIDE_METRES, across)
    ready = np.exp(-np.square(aside / 0.12) - np.square(direction / 0.35))
    onward = np.clip(2 * (along - 0.55), -0.3, 0.8)
    velocity = np.column_stack([onward + ready * (0.8 - onward), np.clip(2.5 * aside, -0.5, 0.5)])
    return np.column_stack([rotated(velocity, direction), np.clip(3 * direction, -1.5, 1.5)])


class Kick(Walk):
    """Each robot walks a little, meets a ball, kicks it and walks on, again and again."""

    episode_cycles = 1500

    def __init__(self, model: mujoco.MjModel, count: int, seed: int) -> None:
        self.aim, self.speed = np.zeros(count), np.ones(count)
        self.sight_error, self.rolling = np.zeros((count, 2)), np.zeros((count, 2))
        self.since_ball, self.since_touch = np.zeros(count, int), np.zeros(count, int)
        """The first is negative before the ball appears, and the second before it is touched."""
        super().__init__(model, count, seed)

    def restart(self, which: Array) -> None:
        super().restart(which)
        self._park(which)

    def _park(self, which: Array) -> None:
        robots = self.robots
        robots.state[which, robots.ball] = robots.state[which, robots.position] * [1, 1, 0] + PARKED
        robots.state[which, robots.ball_velocity] = 0
        self.since_ball[which], self.since_touch[which] = -self.chance.integers(4, 24, which.sum()), -1
        self._order(which)
        self.wanted[which] *= 0.7
        # Half come round the ball sideways, as a player does who has to line up.
        circling = which & (self.chance.random(self.count) < 0.5)
        self.wanted[circling] = np.outer(self.chance.choice([-1, 1], circling.sum()), [0, 0.55, -0.8])

    def _serve(self, which: Array) -> None:
        robots, chance, count = self.robots, self.chance, int(which.sum())
        heading = heading_of(robots.state[which, robots.quaternion])
        bearing = chance.normal(0, 0.3, count)
        nearest = 0.45 + 0.4 * np.maximum(0, self.pace[which, 0])
        reach = np.column_stack([nearest + 0.1 + 0.45 * chance.random(count) ** 2, np.zeros(count)])
        spot = robots.state[which, robots.position][:, :2] + rotated(reach, heading + bearing)
        velocity = chance.normal(0, 0.3, (count, 2)) * (chance.random((count, 1)) < 0.25)
        robots.state[which, 1:8] = np.column_stack([spot, np.tile([BALL_RADIUS, 1, 0, 0, 0], (count, 1))])
        spin = velocity[:, ::-1] * [-1, 1] / BALL_RADIUS
        robots.state[which, robots.ball_velocity] = np.column_stack([velocity, np.zeros(count), spin, np.zeros(count)])
        self.aim[which] = heading + bearing + chance.uniform(-0.7, 0.7, count)
        self.speed[which] = np.minimum(HARDEST_SPEED, chance.uniform(1, 7, count))
        self.sight_error[which] = chance.normal(0, 0.008, (count, 2))
        self.rolling[which] = velocity

    def _kicking(self) -> Array:
        kicking: Array = (self.since_ball >= 0) & (self.since_touch < MEASURED_AFTER)
        return kicking

    def _relative(self) -> tuple[Array, Array]:
        robots, state = self.robots, self.robots.state
        heading = heading_of(state[:, robots.quaternion])
        ball = rotated(state[:, robots.ball] - state[:, robots.position], -heading) + self.sight_error
        return ball, (self.aim - heading + np.pi) % (2 * np.pi) - np.pi

    def ball_features(self) -> Array:
        ball, direction = self._relative()
        ball += self.chance.normal(0, 0.006, ball.shape)
        features = np.column_stack([np.ones(self.count), ball - [0.5, 0], direction, self.speed - 3])
        return np.where(self._kicking()[:, None], features, 0)

    def secrets(self) -> Array:
        touched = (self.since_touch >= 0) & self._kicking()
        return np.column_stack([touched, 3 * touched * self._worth()[0]])

    def steer(self) -> None:
        kicking = self._kicking()
        self.wanted[kicking] = approach(*self._relative())[kicking]
        self.wanted[self.since_touch >= MEASURED_AFTER] = [0.5, 0, 0]

    def pushes_per_cycle(self) -> float:
        return 0.001

    def tracking(self) -> Array:
        reward: Array = 0.3 + 0.3 * super().tracking()
        return reward

    def _roll(self) -> Array:
        """Sliding keeps the angular momentum about the point on the ground, so that fixes the later roll."""
        state = self.robots.state
        w, axis = state[:, 4:5], state[:, 5:8]
        velocity, own_spin = np.split(state[:, self.robots.ball_velocity], 2, axis=1)
        spin = own_spin + 2 * np.cross(axis, np.cross(axis, own_spin) + w * own_spin)
        roll: Array = (5 * velocity[:, :2] + 2 * BALL_RADIUS * spin[:, 1::-1] * [1, -1]) / 7
        return roll

    def _worth(self) -> tuple[Array, Array, Array]:
        along, across = rotated(self._roll(), -self.aim).T
        speed, error = np.hypot(along, across), np.degrees(np.abs(np.arctan2(across, along)))
        strength = np.clip(1 - np.abs(speed - self.speed) / self.speed, 0, 1) ** 2
        aim = 0.35 * np.exp(-np.square(error / 25)) + 0.65 * np.exp(-np.square(error / 8))
        return strength * aim, speed, error

    def judge(self, reward: Array, failed: Array) -> Outcome:
        roll = self._roll()
        touched = (self.since_ball > 0) & (np.linalg.norm(roll - self.rolling, axis=1) > 0.1)
        self.rolling = roll
        self.since_touch[(self.since_touch >= 0) | touched] += 1
        self.since_ball += 1
        measured = self.since_touch == MEASURED_AFTER
        worth, speed, error = self._worth()
        hard = measured & (self.speed == HARDEST_SPEED)
        self.note("worth", worth[measured])
        self.note("hardest", speed[hard])
        self.note("within 10 degrees", error[hard] < 10)
        self.note("seconds", self.since_ball[measured] * CYCLE_SECONDS)
        self._park((self.since_touch > RECOVERED_AFTER) | (self.since_ball > GIVEN_UP_AFTER))
        self._serve(self.since_ball == 0)
        return super().judge(0.7 * reward + PRIZE * worth * measured, failed)
