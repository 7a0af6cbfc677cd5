"""What the player at the ball might do: a random part of what `OptionSearch` tries."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array

from . import physics as p
from .physics import PLAYERS
from .sight import View

PASS, DRIBBLE, CARRY, SHOT, SHIELD, CLEARANCE = range(6)
LEADS = (0, 2.6, 2.6, 2.6, 5.8, 5.8, 5.8, 5.8, 10.5, 10.5, 10.5, 17, 17)
CARRIES, SHOTS, CLEARANCES = 36, 9, 8
HARDEST, SOFTEST, ARRIVAL, ONE_TOUCH, DRIBBLE_SPEED = 2.55, 0.93, 1.44, 2.34, 0.9
THROUGH_ANGLE = 1.13
CLEARED = 25.0


class Options(NamedTuple):
    """`taker` is who is to have the ball next, and `winds_up` whether a touch must set the kick up."""

    kind: Array
    spot: Array
    speed: Array
    cycles: Array
    taker: Array
    winds_up: Array
    possible: Array


def speed_at_once(view: View, along: Array) -> Array:
    lie = view.ball - view.at[view.shirt]
    off = jnp.arccos(jnp.clip(p.dot(p.unit(lie), view.heading), -1, 1)) / jnp.pi
    strength = 2.7 * (1 - 0.25 * off - 0.25 * jnp.clip((p.length(lie) - 0.385) / 0.72, 0, 1))
    left = jnp.maximum(strength**2 - p.cross(along, view.ball_velocity) ** 2, 0)
    return jnp.clip(1.05 * (p.dot(along, view.ball_velocity) + jnp.sqrt(left)), 0.1, 3)


def _to_taker(view: View, kind: Array, spot: Array, ready: Array, fastest: Array, taker: Array) -> Options:
    """The hardest kick that is at the spot no sooner than its taker."""
    way = spot - view.ball
    metres, along = p.length(way), p.unit(way)
    speed = jnp.minimum(jnp.minimum(fastest, ARRIVAL + p.DRAG * metres), metres / p.rolled(jnp.maximum(ready, 1e-3)))
    cycles = jnp.maximum(ready, p.cycles_to_roll(speed, 0.98 * metres))
    velocity = p.times(along, speed)
    slow = (kind != PASS) & (speed < DRIBBLE_SPEED)
    possible = (
        (metres < jnp.minimum(36, speed / p.DRAG))
        & (p.inside(spot) > 0)
        & ~p.runs_into_goal(-view.ball, -velocity, 1.5)
        & (slow | ~p.runs_into_goal(view.ball, velocity, 0))
    )
    winds_up = speed > speed_at_once(view, along)
    return Options(jnp.where(slow, DRIBBLE, kind), spot, speed, cycles, taker, winds_up, possible)


def _passes(key: Array, view: View, hurried: Array) -> Options:
    mates = jnp.repeat(jnp.arange(1, PLAYERS), len(LEADS))
    leads = jnp.tile(jnp.array(LEADS), PLAYERS - 1)
    drift, doubt = (jnp.repeat(each[1:PLAYERS], len(LEADS)) for each in (view.drift, view.doubt))
    turn, stretch = jax.random.uniform(key, (2, len(mates)), minval=-1, maxval=1)
    lead = leads * (1 + 0.3 * stretch)
    spot = drift + p.times(jnp.exp(1j * turn * jnp.where(leads < 6, jnp.pi, THROUGH_ANGLE)), lead)
    way = lead + doubt / 2 - p.REACH / 2
    ready = jnp.where(way > 0, 1.3 + p.run_cycles(way), 0)
    fastest = jnp.where(hurried, jnp.minimum(HARDEST, speed_at_once(view, p.unit(spot - view.ball))), HARDEST)
    passes = _to_taker(view, 0 * mates + PASS, spot, ready, fastest, mates)
    onside = drift.real + doubt / 2 < view.line
    fit = (mates != view.shirt) & onside & (passes.speed >= SOFTEST) & (p.length(spot - view.ball) > 4 * p.REACH)
    return passes._replace(possible=passes.possible & fit)


def _carries(key: Array, view: View) -> Options:
    turn, stretch = jax.random.uniform(key, (2, CARRIES), minval=-1, maxval=1)
    metres = jnp.tile(jnp.array([3.15, 3.15, 6.9, 12.6]), CARRIES // 4) * (1 + 0.2 * stretch)
    along = jnp.exp(2j * jnp.pi * (jnp.arange(CARRIES) + turn) / CARRIES)
    spot = view.ball + p.times(along, metres)
    turning = jnp.clip((1 - p.dot(along, view.heading)) * 1.1, 0, 1.3)
    ready = (p.length(spot - view.drift[view.shirt]) - p.REACH / 2) / p.TOP_SPEED + 0.67 + turning + 1.5
    same = jnp.zeros(CARRIES, int)
    carries = _to_taker(view, same + CARRY, spot, ready, same + HARDEST, same + view.shirt)
    return carries._replace(possible=carries.possible & ~view.restart & (view.shirt > 0))


def _kicks(view: View, kind: int, spot: Array, speed: Array, possible: Array) -> Options:
    same = jnp.zeros(len(spot), int)
    way = spot - view.ball
    winds_up = (kind == SHOT) & (speed > speed_at_once(view, p.unit(way)))
    cycles = p.cycles_to_roll(speed, p.length(way))
    return Options(same + kind, spot, speed, cycles, same + view.shirt, winds_up, possible)


def _shots(key: Array, view: View) -> Options:
    shift = jax.random.uniform(key, (SHOTS,))
    aim = p.point(p.HALF_LENGTH, p.HALF_GOAL * 1.9 * ((jnp.arange(SHOTS) + shift) / SHOTS - 0.5))
    near = (p.length(view.ball - p.HALF_LENGTH) < 27.5) & ~view.restart & (view.ball.real < p.HALF_LENGTH)
    speeds = jnp.repeat(jnp.array([ONE_TOUCH, 3.0]), SHOTS)
    return _kicks(view, SHOT, jnp.tile(aim, 2), speeds, jnp.repeat(near, 2 * SHOTS))


def _clearances(key: Array, view: View, pressed: Array) -> Options:
    along = jnp.exp(2j * jnp.pi * (jnp.arange(CLEARANCES) + jax.random.uniform(key)) / CLEARANCES)
    velocity = ONE_TOUCH * along
    safe = ~p.runs_into_goal(-view.ball, -velocity, 7) & ~p.runs_into_goal(view.ball, velocity, 0)
    speed = jnp.full(CLEARANCES, ONE_TOUCH)
    return _kicks(
        view, CLEARANCE, view.ball + CLEARED * along, speed, safe & (pressed | view.restart | (view.shirt == 0))
    )


def options(key: Array, view: View, rival_cycles: Array) -> Options:
    keys = jax.random.split(key, 4)
    pressed = rival_cycles < 4.5
    may_shield = (pressed & ~view.restart & (view.shirt > 0))[None]
    none = jnp.zeros(1)
    shield = Options(jnp.array([SHIELD]), view.ball[None], none, none, view.shirt[None], none > 0, may_shield)
    parts = (
        _passes(keys[0], view, (rival_cycles < 2.8) | view.restart),
        _carries(keys[1], view),
        _shots(keys[2], view),
        _clearances(keys[3], view, pressed),
        shield,
    )
    return Options(*map(jnp.concatenate, zip(*parts, strict=True)))
