"""The inputs of the options' network. `OptionFeatures` in Java gives the same, as a test holds it to."""

import jax.numpy as jnp
from jax import Array

from . import physics as p
from .options import PASS, SHIELD, Options
from .physics import PLAYERS
from .sight import View

PROBES = (5, 3.5 + 3.5j, 3.5 - 3.5j, 5j, -5j, -5, 11)
FAR = 99.0
# The column of the least margin over a field player; that over the keeper follows.
MARGIN = 15


def near(metres: Array, scale: float) -> Array:
    return scale / (scale + metres)


def squash(value: Array, scale: float) -> Array:
    return value / (scale + abs(value))


def lane(start: Array, end: Array, rivals: Array) -> Array:
    """The metres by which the best placed of the rivals, on the first axis, misses a firm pass."""
    way = end - start
    along, to = p.unit(way), rivals - start
    ahead = p.dot(along, to)
    at = jnp.clip(ahead, 0, p.length(way))
    return (jnp.sqrt((ahead - at) ** 2 + p.cross(along, to) ** 2) - 0.35 * at).min(0) - 1


def _along(view: View, tried: Options) -> Array:
    return jnp.where(tried.kind == SHIELD, 1, p.unit(tried.spot - view.ball))


def _margins(view: View, tried: Options) -> Array:
    """By how many metres each rival falls short of each kick, where its chance is best."""
    metres, along = p.length(tried.spot - view.ball), _along(view, tried)
    to = view.drift[PLAYERS:, None] - view.ball
    ahead, aside = p.dot(along, to), abs(p.cross(along, to))
    square = jnp.minimum(jnp.maximum(ahead, tried.speed), metres)
    least = jnp.hypot(ahead - metres, aside) - p.run_range(tried.cycles - 1)
    for step in range(3):
        at = jnp.minimum(square + step * jnp.maximum(aside / 2, (metres - square) / 4), metres)
        cycles = jnp.minimum(tried.cycles, at / jnp.maximum(tried.speed - 0.55 * p.DRAG * at, 0.1))
        least = jnp.minimum(least, jnp.sqrt((ahead - at) ** 2 + aside**2) - p.run_range(cycles - 1))
    return least - p.REACH


def _of_way(view: View, tried: Options, side: Array) -> list[Array]:
    way, rivals = tried.spot - view.ball, view.drift[PLAYERS:]
    along = _along(view, tried)
    margins = _margins(view, tried)
    worst = margins[1:].argmin(0) + 1
    nearest = rivals[p.square(rivals - view.ball).argmin()] - view.ball
    run = tried.spot - view.drift[tried.taker]
    lost = rivals[worst]
    return [
        *(tried.kind == kind for kind in range(6)),
        tried.winds_up,
        view.restart,
        view.ball.real / 30,
        side * view.ball.imag / 20,
        way.real / 12,
        side * way.imag / 12,
        p.length(way) / 12,
        tried.speed / 2,
        tried.cycles / 10,
        2 * squash(margins[1:].min(0), 2),
        2 * squash(margins[0], 2),
        2 * squash((margins - view.doubt[PLAYERS:, None]).min(0), 2),
        (1 - squash(margins, 1)).sum(0) / 4,
        view.doubt[PLAYERS:][worst] / 2,
        lost.real / 30,
        side * lost.imag / 20,
        2 * near(p.length(nearest), 2),
        p.dot(p.unit(nearest), along),
        p.dot(view.heading, along),
        jnp.where(tried.kind == PASS, 0, view.reserve),
        p.length(run) / 8,
        squash(tried.cycles - p.run_cycles(p.length(run)), 3),
        3 * p.dot(view.velocity[tried.taker], p.unit(run)),
        view.doubt[tried.taker] / 2,
        2 * near(jnp.maximum(view.line - view.at[tried.taker].real, 0), 2),
    ]


def _of_sequel(view: View, tried: Options, side: Array) -> list[Array]:
    spot, rivals = tried.spot, view.drift[PLAYERS:, None]
    mates = view.drift[1:PLAYERS, None]
    other = jnp.arange(1, PLAYERS)[:, None] != tried.taker
    to_goal = p.length(spot - p.HALF_LENGTH)
    rooms = [p.square(rivals[1:] - spot - p.point(each.real, side * each.imag)).min(0) for each in (0j, *PROBES)]
    posts = [lane(spot, p.point(p.HALF_LENGTH, side * y), rivals) for y in (-6, 0, 6)]
    apart = p.length(mates - spot)
    free = other * (apart < 32) * (mates.real < jnp.maximum(view.line, spot.real) + 1)
    free *= (1 + squash(lane(spot, mates, rivals[..., None]), 1)) / 2
    keeper = rivals[0, 0] - spot
    return [
        spot.real / 30,
        side * spot.imag / 20,
        4 * near(to_goal, 8),
        4 * near(p.length(spot + p.HALF_LENGTH), 8),
        squash(p.inside(spot), 2),
        squash(view.line - spot.real, 5),
        *(2 * near(jnp.sqrt(room), 4) for room in rooms),
        near(p.square(rivals[1:] - spot), 25).sum(0) / 2,
        (1 + squash(to_goal - p.length(rivals[1:] - p.HALF_LENGTH), 2)).sum(0) / 10,
        3 * near(p.length(keeper), 6),
        side * rivals[0, 0].imag / 6,
        *(2 * squash(post, 3) for post in posts),
        2 * near(jnp.where(other, apart, FAR).min(0), 6),
        free.sum(0) / 2,
        5 * (free * near(p.square(mates - p.HALF_LENGTH), 200)).max(0),
        (free * jnp.maximum(mates.real - spot.real + 5, 0)).max(0) / 8,
        near(p.square(mates - p.HALF_LENGTH), 300).sum(0) / 2,
        (1 + squash(view.ball.real - mates[:, 0].real, 3)).sum(0) / 10,
        (1 + squash(view.ball.real - rivals[1:, 0].real, 3)).sum(0) / 10,
    ]


def of_options(view: View, tried: Options) -> Array:
    """A row for each option, mirrored so that its spot is on the left."""
    side = jnp.where(tried.spot.imag < 0, -1.0, 1.0)
    columns = _of_way(view, tried, side) + _of_sequel(view, tried, side)
    return jnp.stack([jnp.broadcast_to(column, side.shape).astype(jnp.float32) for column in columns], -1)


def least_first(keys: Array, count: int) -> Array:
    """The indices of the least few. Counting ranks is far quicker on a GPU than a sort."""
    order = jnp.arange(len(keys))
    before = (keys[:, None] < keys) | ((keys[:, None] == keys) & (order[:, None] < order))
    return ((before.sum(0)[:, None] == jnp.arange(count)) * order[:, None]).sum(0)
