"""Who gets to the ball first, as one player sees it: `InterceptTable` and `DutyAssignment` in small."""

from typing import NamedTuple

import jax.numpy as jnp
from jax import Array

from . import physics as p
from .physics import PLAYERS
from .sight import View

STEPS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24, 30)
NEVER = 99.0


class Race(NamedTuple):
    """Times are cycles. `focus` is where the ball will next be played, and `block` where to cut off its carrier."""

    own: Array
    mate: Array
    rival: Array
    focus: Array
    block: Array
    first: Array
    defending: Array


def course(ball: Array, velocity: Array, cycles: Array) -> Array:
    return p.confined(ball + p.times(velocity, p.rolled(cycles)), -0.5)


def meetings(at: Array, drift: Array, ball: Array, velocity: Array) -> Array:
    """The cycle in which each player can be at the ball."""
    steps = jnp.array(STEPS[1:], jnp.float32)[:, None]
    spots = course(ball, velocity, steps)
    can = p.square(spots - drift) < (p.REACH + p.run_range(steps + 0.25)) ** 2
    at_last = jnp.maximum(STEPS[-1], p.run_cycles(p.length(spots[-1] - drift)))
    return jnp.where(p.length(at - ball) < p.REACH, 0, jnp.minimum(jnp.where(can, steps, NEVER).min(0), at_last))


def _chase(view: View, taken: Array, cycles: Array, pace: Array) -> tuple[Array, Array]:
    """When each of ours, and where this one, cuts off a rival who takes the ball and carries it on."""
    out = (taken.real + p.HALF_LENGTH) / p.HALF_LENGTH
    way = p.point(-p.HALF_LENGTH, taken.imag * jnp.clip(out - 0.3, 0, 0.6)) - taken
    steps = jnp.array(STEPS, jnp.float32)[:, None]
    spots = taken + p.limited(way, pace * steps)
    can = p.square(spots - view.drift[:PLAYERS]) < (p.REACH / 2 + p.run_range(cycles + 1 + steps)) ** 2
    late = STEPS[-1] + p.length(spots[-1] - view.drift[:PLAYERS])
    more = jnp.where(can, steps, late).min(0)
    return more + 0.05 * p.length(view.at[:PLAYERS] - taken), taken + p.limited(way, pace * more[view.shirt])


def race(view: View, out_of_it: Array, before: tuple[Array, Array], called: Array, pace: Array) -> Race:
    """`out_of_it` marks those of all 22 who cannot play the ball, and `before` is the last `first` and `defending`."""
    cycles = meetings(view.at, view.drift, view.ball, view.ball_velocity) + 0.9 * view.doubt * 0.25
    cycles = jnp.where(out_of_it, NEVER, cycles)
    own, rival = cycles[view.shirt], cycles[PLAYERS:].min()
    keepers = p.in_own_box(course(view.ball, view.ball_velocity, cycles[0])) & (cycles[0] + 3.5 < rival)
    others = (jnp.arange(PLAYERS) != view.shirt) & ((jnp.arange(PLAYERS) > 0) | keepers)
    mate = jnp.where(others, cycles[:PLAYERS], NEVER).min()
    ours = jnp.minimum(own, mate)
    focus = course(view.ball, view.ball_velocity, jnp.minimum(ours, rival))
    defending = jnp.where(abs(rival - ours) > 0.6, rival < ours, before[1])
    chase, block = _chase(view, focus, rival, pace)
    rest = jnp.where(
        (jnp.arange(PLAYERS) != view.shirt) & (jnp.arange(PLAYERS) > 0) & ~out_of_it[:PLAYERS], chase, NEVER
    )
    start = (before[0] + 1.0 * called) * (0.6 + 0.08 * mate)
    nearer = (
        p.length(view.at[view.shirt] - focus) <= jnp.where(others, p.length(view.at[:PLAYERS] - focus), NEVER).min()
    )
    wins = own < mate + start + 0.3 * nearer
    first = jnp.where(rival < ours, chase[view.shirt] < rest.min() + before[0] * (0.6 + 0.08 * rest.min()), wins)
    spot = course(view.ball, view.ball_velocity, own)
    shot = p.runs_into_goal(-view.ball, -view.ball_velocity, 2) & (p.length(view.ball_velocity) > 1.5)
    comes = (own + 2 * ~p.in_own_box(spot) < jnp.minimum(rival, mate) + 0.6) & (spot.real < -28) & (abs(spot.imag) < 26)
    first = jnp.where(view.shirt == 0, shot | comes | (p.in_own_box(spot) & (own <= 2)), first)
    return Race(own, mate, rival, focus, block, first & ~out_of_it[view.shirt], defending)


def interception(view: View, reach: Array) -> tuple[Array, Array]:
    """The way that a player must make good to meet the ball, and whether it can step there without a turn."""
    steps = jnp.array([*range(1, 13), 14, 16, 19, 22, 26, 32], jnp.float32)
    spots = view.ball + p.times(view.ball_velocity, p.rolled(steps))
    coast = (1 - p.PLAYER_DECAY**steps) * p.COAST
    need = spots - view.at[view.shirt] - p.times(view.velocity[view.shirt], coast)
    cosine = p.dot(p.unit(need), view.heading)
    run = 0.63 * p.COAST * (steps - p.PLAYER_DECAY * coast)
    sidestep = run * p.sidestep_rate(cosine)
    turning = run - jnp.clip((1 - cosine) * 1.1, 0, 1.3) * 0.63 * coast
    slack = reach + jnp.maximum(sidestep, turning) - p.length(need) - 50 * (p.inside(spots) < -1)
    margin = jnp.where(steps == 1, 0.05, 0.2)
    chosen = jnp.argmax(jnp.where(slack > margin, 100 - steps, slack))
    steps_aside = (sidestep > turning) | ((steps <= 2) & (reach + sidestep - p.length(need) > 0.3))
    return need[chosen], steps_aside[chosen]
