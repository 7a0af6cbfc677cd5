"""What players know. The rates and errors are those of our players' beliefs on rcssserver."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array

from .physics import BALL_DECAY, COAST, PLAYER_DECAY, PLAYERS, length, limited, point, times, unit
from .state import Beliefs, Match, Style, both, for_teams, index_of_players

FELT = 3.0


class View(NamedTuple):
    """One player's picture, as `Snapshot` in Java. Its team comes first, and each keeper first in its team."""

    at: Array
    velocity: Array
    doubt: Array
    shirt: Array
    heading: Array
    reserve: Array
    ball: Array
    ball_velocity: Array
    line: Array
    restart: Array

    @property
    def drift(self) -> Array:
        return self.at + times(self.velocity, COAST)


def noise(key: Array, shape: tuple[int, ...]) -> Array:
    """Uniform, with a standard deviation of 1 on each axis."""
    values = jax.random.uniform(key, (2, *shape), minval=-1.73, maxval=1.73)
    return point(values[0], values[1])


def _each(vectors: Array) -> Array:
    return jnp.broadcast_to(vectors[:, None], (2, PLAYERS, *vectors.shape[1:]))


def known(at: Array, ball: Array) -> Beliefs:
    seen, balls = _each(both(at)), _each(for_teams(ball))
    return Beliefs(seen, 0 * seen, 0 * seen.real, balls, 0 * balls)


def look(key: Array, match: Match, style: Style) -> Beliefs:
    keys = jax.random.split(key, 5)
    before = match.beliefs
    truth, pace = both(match.at)[:, None], times(both(match.velocity)[:, None], 1 / PLAYER_DECAY)
    way = truth - match.at[..., None]
    distance = length(way)
    # Whoever has the ball looks round it, and the others toward it.
    toward_ball = length(truth - for_teams(match.ball)[:, None, None]) < 12
    rate = jnp.where(match.first[..., None], 0.3 / (1 + (distance / 24) ** 2), 0.15 + 0.2 * toward_ball)
    itself = jnp.eye(PLAYERS, 2 * PLAYERS, dtype=bool)
    seen = (jax.random.uniform(keys[0], way.shape) < rate * style.player_sight[:, None, None]) | (distance < FELT)
    error = noise(keys[1], way.shape)
    at = truth + way * point(0.024 * error.real, 0.006 * error.imag)
    felt = jnp.where(
        itself, pace, limited(0.95 * pace + times(error * 1j, jnp.minimum(0.06 + 0.01 * distance, 0.3)), 1.05)
    )
    return Beliefs(
        jnp.where(seen, at, before.at + 0.85 * before.pace),
        jnp.where(seen, felt, 0.85 * before.pace),
        jnp.where(seen, 0, before.age + 1),
        *_look_at_ball(keys[2:], match, style),
    )


def _look_at_ball(keys: Array, match: Match, style: Style) -> tuple[Array, Array]:
    before = match.beliefs
    ball, velocity = for_teams(match.ball)[:, None], for_teams(match.ball_velocity)[:, None]
    way = ball - match.at
    distance = length(way)
    called = index_of_players() == match.touch.receiver
    rate = jnp.where(called, 0.88, style.ball_sight[:, None] + 0.2 * (distance < 8))
    seen = (jax.random.uniform(keys[0], way.shape) < rate) | (distance < FELT) | (match.wait > 0)
    far = jnp.minimum(distance, jnp.where(called, 4, 10))
    error, wobble = noise(keys[1], way.shape), noise(keys[2], way.shape)
    at = ball + unit(way) * times(point(0.016 * error.real, 0.005 * error.imag), far)
    speed = velocity + times(wobble, (0.01 + 0.004 * far) * jnp.minimum(1, length(velocity)))
    return (
        jnp.where(seen, at, before.ball + before.ball_velocity),
        jnp.where(seen, speed, BALL_DECAY * before.ball_velocity),
    )


def offside_line(rivals: Array, ball: Array) -> Array:
    x = rivals.real
    last = x.max(-1, keepdims=True)
    return jnp.maximum(jnp.where(x < last, x, 0).max(-1), jnp.maximum(ball.real, 0))


def views(match: Match) -> View:
    beliefs = match.beliefs
    shirts = jnp.broadcast_to(jnp.arange(PLAYERS), match.first.shape)
    distance = length(beliefs.at - match.at[..., None])
    doubt = jnp.minimum(4.2, jnp.sqrt((0.26 * beliefs.age) ** 2 + (0.012 * distance) ** 2))
    return View(
        beliefs.at,
        times(beliefs.pace, PLAYER_DECAY),
        doubt,
        shirts,
        match.heading,
        match.stamina,
        beliefs.ball,
        beliefs.ball_velocity,
        offside_line(beliefs.at[..., PLAYERS:], beliefs.ball),
        jnp.broadcast_to(match.restart >= 0, shirts.shape),
    )
