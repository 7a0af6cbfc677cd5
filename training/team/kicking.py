"""How an option is carried out, and how a rival spoils it."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array

from . import physics as p
from .features import least_first
from .options import DRIBBLE, SHIELD, Options, speed_at_once
from .physics import PLAYERS
from .sight import View, noise

POCKETS = (0.7, 0.5 + 0.45j, 0.5 - 0.45j, 0.15 + 0.7j, 0.15 - 0.7j)
MOST_DASHES, SHIELDED = 5, 0.88


class Kick(NamedTuple):
    """`dashes` follow a dribble's touch, and `wound_up` is the velocity that the next cycle's kick is to give."""

    velocity: Array
    dashes: Array
    wound_up: Array


def _nudge(view: View, along: Array) -> tuple[Array, Array]:
    """A dribble's touch and the dashes after it, as long and as far ahead as the nearest rivals allow."""
    dashes = jnp.repeat(jnp.arange(1.0, MOST_DASHES + 1), len(POCKETS))
    pockets = jnp.tile(jnp.array(POCKETS), MOST_DASHES)
    turning = jnp.clip((1 - p.dot(along, view.heading)) * 1.1, 0, 1.3)
    run = jnp.maximum(p.TOP_SPEED * (dashes - turning - 0.67 * (1 - p.PLAYER_DECAY**dashes)), 0)
    velocity = p.times(view.drift[view.shirt] + along * (run + pockets) - view.ball, 1 / p.rolled(dashes + 1))
    cycles = jnp.minimum(jnp.arange(1.0, MOST_DASHES + 2)[:, None], dashes + 1)
    course = view.ball + p.times(velocity, p.rolled(cycles))
    near = PLAYERS + least_first(p.square(view.at[PLAYERS:] - view.ball - 2 * along), 3)
    gaps = p.length(course - view.drift[near, None, None]) - view.doubt[near, None, None] - p.run_range(cycles)
    threat = jnp.clip((p.REACH + 0.95 - gaps.min((0, 1))) / 1.3, 0, 2)
    best = (0.05 * dashes + 0.04 * pockets.real - threat - (p.inside(course[-1] + 2 * velocity) < 0)).argmax()
    return velocity[best], dashes[best]


def kick(view: View, option: Options) -> Kick:
    then = view.at[view.shirt] + view.velocity[view.shirt]
    rivals = view.at[PLAYERS:] + view.velocity[PLAYERS:]
    rival = rivals[p.square(rivals - then).argmin()]
    away, pressed = p.unit(then - rival), p.length(then - rival) < 3.2
    along = p.unit(option.spot - view.ball)
    dribbled, dashes = _nudge(view, along)
    held = then + SHIELDED * away - view.ball
    teed = then + 0.6 * p.unit(along + 1.2 * pressed * away) - view.ball
    winds_up = option.winds_up & ~view.restart
    sent = p.times(along, jnp.minimum(option.speed, speed_at_once(view, along)))
    velocity = jnp.select([option.kind == DRIBBLE, option.kind == SHIELD, winds_up], [dribbled, held, teed], sent)
    wound_up = p.times(along, winds_up * jnp.minimum(option.speed, 2.85))
    return Kick(velocity, jnp.where(option.kind == DRIBBLE, dashes, 0).astype(int), wound_up)


def strayed(key: Array, velocity: Array, before: Array) -> Array:
    """The server's noise grows with the power, and a kicker misjudges a ball that comes fast."""
    return velocity + p.times(noise(key, ()), 0.012 + 0.018 * p.length(velocity - before) + 0.015 * p.length(before))


def tackle_chances(at: Array, heading: Array, ball: Array) -> Array:
    lie = (ball - at) * heading.conj()
    return jnp.where(lie.real > 0, jnp.maximum(1 - (lie.real / 2) ** 8 - (lie.imag / 1.25) ** 8, 0), 0)


def tackled(key: Array, heading: Array, ball: Array) -> Array:
    """The push of a tackle, in the tackler's frame: upfield, and off the middle before its own goal."""
    wanted = p.unit(1 + 1j * jnp.sign(ball.imag) * (ball.real < -30))
    along = p.unit(heading + 1.05 * wanted) * jnp.exp(1j * jax.random.uniform(key, minval=-0.7, maxval=0.7))
    return p.times(along, 2.5 * (1 - jnp.arccos(jnp.clip(p.dot(along, heading), -1, 1)) / jnp.pi))
