"""How a player who does not kick moves: `Challenges`, `Goalkeeping` and the disc's skills in small."""

from typing import NamedTuple

import jax.numpy as jnp
from jax import Array

from . import physics as p
from .race import Race, interception
from .shape import keepers_place
from .sight import View

STAMINA = 5600.0
FARTHEST_PULL = 5.0
LEAST_EFFORT = 0.25
ONSIDE = 0.8


class Run(NamedTuple):
    """`need` is the way beyond coasting, and `power` a share of a full dash."""

    need: Array
    power: Array
    sidestep: Array


def _paced(effort: Array, reserve: Array) -> Array:
    cushion = 0.2 + 0.6 * (1 - effort)
    paced = jnp.where(reserve < cushion, 0.22 * (1 + reserve / cushion), 0.44 + 0.56 * (reserve - cushion) / 0.15)
    return jnp.minimum(jnp.where(effort >= 0.95, 1, jnp.minimum(effort, paced)), reserve * STAMINA / 100)


def run(view: View, race: Race, wish: Array, reach: Array, line: Array) -> Run:
    """A longer `wish` is run for harder. Whoever is first meets the ball, or blocks the rival who has it."""
    here, keeper = view.at[view.shirt], view.shirt == 0
    spot = here + p.limited(wish, 2 * FARTHEST_PULL)
    spot = p.confined(p.point(jnp.minimum(spot.real, view.line - ONSIDE), spot.imag), 0.5)
    effort = jnp.clip(p.length(wish) / FARTHEST_PULL, LEAST_EFFORT, 1)
    spot = jnp.where(keeper, keepers_place(race.focus), jnp.where(race.first, race.block, spot))
    effort = jnp.where(race.first | keeper, 1, effort)
    need = spot - view.drift[view.shirt]
    moves = p.length(need) > 0.25 + 1.5 * (1 - effort)
    power = jnp.minimum(_paced(effort, view.reserve), p.length(need)) * moves
    to_ball = p.unit(race.focus - here)
    upfield = jnp.where(race.defending, -1.0, 1.0)
    facing = jnp.where(keeper, 1j * to_ball, to_ball + 1.1 * upfield * (line != 1))
    facing = jnp.where(keeper & (p.dot(facing, view.heading) < 0), -facing, facing)
    sidestep = moves & (effort >= 0.75) & (p.length(need) < 1.6) & (p.dot(p.unit(facing), view.heading) > 0.8)
    close = p.length(race.block - race.focus) < 1.5 * p.REACH
    closes_down = race.defending & (race.own < 3.3) & ~keeper
    meets = ((race.first & (close | keeper | (race.own <= race.rival + 0.5))) | closes_down) & ~view.restart
    to_meet, aside = interception(view, reach)
    sprint = jnp.minimum(jnp.clip(p.length(to_meet) - 0.35, 0, 0.7) / 0.7, view.reserve * STAMINA / 100)
    return Run(
        jnp.where(meets, to_meet, jnp.where(moves, need, facing)),
        jnp.where(meets, sprint, power),
        jnp.where(meets, aside, sidestep),
    )
