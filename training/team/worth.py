"""What having the ball was worth in real matches: a linear critic of each touch, by LSTD(lambda)."""

import numpy as np

from .logs import PLAYERS, Touches

DISCOUNT, RIDGE = 0.998, 0.3
# For each cycle: how much of a return is what really followed, and not the critic's view of it.
SMOOTHING = 0.96
GOAL = 52.5
GRID = (np.linspace(-GOAL, GOAL, 9)[:, None] + 1j * np.array([0, 12, 24, 33])).ravel()
GRID_METRES, CLOSING = 9, 0.35


def _open(start: np.ndarray, ends: np.ndarray, rivals: np.ndarray) -> np.ndarray:
    """From 0 to 1: how free the way of a firm kick to each end is."""
    way = (ends - start)[..., None]
    local = (rivals - start)[:, None] * np.exp(-1j * np.angle(way))
    along = local.real.clip(0, abs(way))
    free: np.ndarray = 1 / (1 + np.exp(-(abs(local - along) - CLOSING * along - 1).min(-1)))
    return free


def features(match: Touches) -> np.ndarray:
    """In the frame of the team that touches, with the sign that makes the value ours."""
    sign = match.sign[:, None]
    ball, at = sign * match.ball[:, None], np.where(sign > 0, match.at, -np.roll(match.at, PLAYERS, 1))
    mates, rivals = at[:, 1:PLAYERS], at[:, PLAYERS:]
    grid = np.exp(-0.5 * (abs(ball.real + 1j * abs(ball.imag) - GRID) / GRID_METRES) ** 2)
    metres = abs(ball - GOAL)
    close, near, home = np.exp(-metres / 6), np.exp(-metres / 14), np.exp(-abs(ball + GOAL) / 16)
    line = np.maximum(np.sort(rivals.real)[:, -2:-1], ball.real)
    free = _open(ball, mates, rivals) * (mates.real < line + 0.5) * (abs(abs(mates - ball) - 17) < 14)
    traits = [
        np.exp(-abs(rivals - ball).min(1) / 2),
        np.exp(-abs(rivals - ball - 5 * (GOAL - ball) / metres).min(1) / 4),
        np.exp(-(abs(rivals - GOAL) < metres).sum(1) / 3),
        np.tanh(free.sum(1)),
        ((rivals.real < ball.real).sum(1) - (mates.real < ball.real).sum(1)) / 5,
        match.restart,
        match.sign / 2,
    ]
    shot = _open(ball, GOAL + np.array([-6j, 0, 6j]), rivals).max(1, keepdims=True)
    threat = (free * np.exp(-abs(mates - GOAL) / 10)).max(1, keepdims=True)
    columns = [grid / grid.sum(1, keepdims=True), close, near, home, shot * close, shot * near, 3 * threat]
    columns += [np.stack(traits, 1) * weight for weight in (1, 2 * near, 2 * home)]
    signed: np.ndarray = sign * np.concatenate(columns, 1)
    return signed


def _fading(match: Touches) -> tuple[np.ndarray, np.ndarray]:
    """From each touch to the next: the discount, which a goal ends, and the smoothing."""
    cycles = np.diff(match.cycle)
    return np.append(DISCOUNT**cycles, 0) * (match.goal == 0), np.append(SMOOTHING**cycles, 0)


def fit(matches: list[Touches]) -> np.ndarray:
    left, right = [], []
    for match in matches:
        rows, (discount, smoothing) = features(match), _fading(match)
        traces = rows.copy()
        for index in range(1, len(rows)):
            traces[index] += discount[index - 1] * smoothing[index - 1] * traces[index - 1]
        left.append(traces.T @ (rows - discount[:, None] * np.roll(rows, -1, 0)))
        right.append(traces.T @ match.goal)
    weights: np.ndarray = np.linalg.solve(
        np.sum(left, 0) + RIDGE * len(matches) * np.eye(len(right[0])), np.sum(right, 0)
    )
    return weights


def at_touches(match: Touches, weights: np.ndarray) -> np.ndarray:
    """In goals for us: half the critic's view of each touch, and half its lambda-return."""
    values, (discount, smoothing) = features(match) @ weights, _fading(match)
    returns = match.goal.astype(float)
    for index in reversed(range(len(values) - 1)):
        later = smoothing[index] * returns[index + 1] + (1 - smoothing[index]) * values[index + 1]
        returns[index] += discount[index] * later
    blend: np.ndarray = (values + returns) / 2
    return blend
