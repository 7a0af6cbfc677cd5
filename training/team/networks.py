"""The two perceptrons: options' outcomes, and a critic that sees the truth."""

from itertools import pairwise
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array

from . import physics as p
from .features import least_first, near, squash
from .options import SHOT
from .physics import PLAYERS
from .race import course, meetings
from .sight import offside_line
from .state import Match, Style, both, for_teams

Layers = list[tuple[Array, Array]]
GOALS = 0.1
OPTION_SIZES, CRITIC_SIZES = (59, 96, 64, 3), (268, 512, 512, 256, 1)


class Networks(NamedTuple):
    options: Layers
    critic: Layers


def _layers(key: Array, sizes: tuple[int, ...]) -> Layers:
    gains = [1.2] * (len(sizes) - 2) + [0.02]
    return [
        (gain * jax.random.normal(each, (inputs, outputs)) / inputs**0.5, jnp.zeros(outputs))
        for each, gain, (inputs, outputs) in zip(jax.random.split(key, len(gains)), gains, pairwise(sizes), strict=True)
    ]


def untrained(key: Array) -> Networks:
    return Networks(*map(_layers, jax.random.split(key), (OPTION_SIZES, CRITIC_SIZES)))


def apply(layers: Layers, inputs: Array) -> Array:
    for weights, bias in layers[:-1]:
        inputs = jax.nn.relu(inputs @ weights + bias)
    return inputs @ layers[-1][0] + layers[-1][1]


def outcomes(layers: Layers, features: Array) -> tuple[Array, Array, Array]:
    """The logit of success, and in goals the worth of success and of failure."""
    answer = apply(layers, features)
    return answer[..., 0], jnp.where(features[..., SHOT] > 0, 1, GOALS * answer[..., 1]), GOALS * answer[..., 2]


def rough_worth(spot: Array) -> Array:
    """Of having the ball, to start from."""
    return 0.02 + 0.0006 * spot.real + 0.25 * jnp.exp(-p.length(spot - 47) / 10)


def truth(match: Match, style: Style) -> tuple[Array, Array, Array]:
    """For the critic: the match as seen by whoever will have the ball, that team's sign, and where it will have it."""
    at, velocity = both(match.at)[0], both(match.velocity)[0]
    cycles = meetings(at, at + p.COAST * velocity, match.ball, match.ball_velocity).reshape(2, PLAYERS)
    cycles = jnp.where(match.barred, 30, jnp.minimum(jnp.maximum(cycles, match.down), 30))
    team = jnp.where(
        match.restart >= 0, match.restart, (cycles.min(1) - 0.5 * (jnp.arange(2) == match.last_team)).argmin()
    )
    sign = 1.0 - 2 * team
    ball, rolling = for_teams(match.ball)[team], for_teams(match.ball_velocity)[team]
    focus = course(ball, rolling, jnp.where(match.restart >= 0, 0, cycles.min()))
    side = jnp.where(focus.imag < 0, -1.0, 1.0)

    def vector(value: Array, scale: Array | float) -> list[Array]:
        return [value.real / scale, side * value.imag / scale]

    line = offside_line(-match.at[1 - team], ball)
    columns = [*vector(ball, 25), *vector(rolling, 1.5), *vector(focus, 25), line / 25, match.restart >= 0]
    columns += [match.wait / 10, *vector(sign * match.touch.wound_up, 2), match.touch.dashes / 3]
    columns += [4 * near(p.length(focus - 52.5), 8), p.runs_into_goal(ball, rolling, 0), match.last_team == team]
    columns += [p.runs_into_goal(-ball, -rolling, 0)]
    for each, turn in ((team, 1), (1 - team, -1)):
        order = least_first(p.square(turn * match.at[each] - focus) + 1e6 * (jnp.arange(PLAYERS) == 0), PLAYERS)
        spots = turn * match.at[each][order]
        apart = p.length(spots - focus)
        room = jnp.sqrt(p.square(spots + turn * match.at[1 - each][:, None]).min(0))
        columns += [*vector(spots, 25), *vector(spots - focus, (apart + 6) / 2), 2 * near(room, 4)]
        columns += [*vector(turn * match.velocity[each][order], 0.3), 2 * match.stamina[each][order] - 1]
        columns += [2 * near(cycles[each][order], 3), match.down[each][order] / 6, 2 * squash(line - spots.real, 4)]
        columns += [style.spars[each], 4 * style.ball_sight[each] - 3, 4 * style.player_sight[each] - 4]
        columns += [style.least_tackle[each], style.block_pace[each]]
    return jnp.concatenate([jnp.atleast_1d(column).astype(jnp.float32) for column in columns]), sign, focus
