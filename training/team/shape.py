"""Formations, the keeper's place, and man marking."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import jax
import jax.numpy as jnp
from jax import Array

from . import physics as p
from .physics import PLAYERS
from .race import Race
from .sight import View, noise
from .state import Style

FORMATIONS = Path(__file__).resolve().parents[2] / "playbooks/kickabout/formations"
DRAWN_FROM = ("4-3-3", "4-3-3", "4-3-3", "4-3-3", "4-4-2", "3-3-4")
LINES = {"goal": 0, "defence": 0, "midfield": 1, "attack": 2}
DEEPEST, COVER, PUSH, ONSIDE = 4.7, 8.4, 3.7, 1.05
SPARRING_SHARE = 0.5


class Role(NamedTuple):
    """`line` is 0, 1 or 2 from the defence up."""

    place: Array
    line: Array


def _formation(name: str) -> list[list[float]]:
    players = ElementTree.parse(FORMATIONS / f"{name}.xml").getroot()
    keys = ("x", "y", "follow-x", "follow-y")
    return [[*(float(each.get(key, 0)) for key in keys), LINES[each.attrib["line"]]] for each in players]


def styles(key: Array) -> Style:
    """Two teams. One that spars marks man to man, and any other keeps its zones."""
    keys = iter(jax.random.split(key, 16))

    def between(least: float, most: float, *shape: int) -> Array:
        return jax.random.uniform(next(keys), (2, *shape), minval=least, maxval=most)

    table = jnp.array([_formation(name) for name in DRAWN_FROM])
    rows = table[jax.random.randint(next(keys), (2,), 0, len(DRAWN_FROM))]
    home = p.point(rows[..., 0] * p.HALF_LENGTH, rows[..., 1] * p.HALF_WIDTH * between(0.9, 1.25, 1))
    return Style(
        home + p.times(noise(next(keys), (2, PLAYERS)), between(0, 2, 1)),
        p.point(rows[..., 2], rows[..., 3]),
        rows[..., 4].astype(int),
        between(0.6, 0.66, PLAYERS),
        between(1.03, 1.18, PLAYERS),
        between(41, 47, PLAYERS),
        between(0.55, 0.9),
        between(0.85, 1.35),
        between(0.75, 0.95),
        between(0.5, 0.9),
        between(-5, 5),
        between(0, 1) < SPARRING_SHARE,
    )


def places(style: Style, focus: Array, defending: Array, line: Array) -> Array:
    """Of one team, as `TeamShape` gives them."""
    x = style.home.real + style.follow.real * focus.real
    back = jnp.minimum(x, jnp.minimum(style.highest_defence, focus.real - COVER))
    x = jnp.where(style.line == 0, back, x + PUSH * ~defending)
    least = jnp.where(style.line == 0, 1, 2) * DEEPEST - p.HALF_LENGTH
    x = jnp.clip(x, least, p.HALF_LENGTH - jnp.where(style.line == 2, 1.2, 2.4) * DEEPEST)
    funnel = 1 - 0.5 * jnp.clip((abs(x) / p.HALF_LENGTH - 0.45) / 0.43, 0, 1)
    y = (style.home.imag + style.follow.imag * focus.imag) * funnel
    return p.confined(p.point(jnp.minimum(x, line - ONSIDE), y), 2)


def role(style: Style, view: View, race: Race) -> Role:
    place = places(style, race.focus, race.defending, view.line)
    return Role(place[view.shirt], style.line[view.shirt])


def keepers_place(ball: Array) -> Array:
    left, right = (p.length(ball + p.HALF_LENGTH - 1j * y) for y in (p.HALF_GOAL, -p.HALF_GOAL))
    foot = p.point(-p.HALF_LENGTH, p.HALF_GOAL * (right - left) / (right + left))
    metres = p.length(ball - foot)
    depth = jnp.minimum(3.8 + 6.7 * jnp.clip(metres / p.HALF_LENGTH - 0.5, 0, 1), 0.6 * metres)
    return foot + p.times(p.unit(ball - foot), depth)


def markers(style: Style, at: Array, rivals: Array, focus: Array, presser: Array) -> Array:
    """For a team, whom each marks, or -1. The most dangerous is marked first, by whoever is nearest."""
    place = places(style, focus, jnp.array(True), jnp.array(p.HALF_LENGTH))
    danger = p.length(rivals + p.HALF_LENGTH) + 0.3 * p.length(rivals - focus)
    holder = p.square(rivals - focus).argmin()
    cost = p.length((0.3 * place + 0.7 * at)[:, None] - rivals) + 0.6 * danger + 6 * (style.line == 2)[:, None]
    order = jnp.arange(PLAYERS)
    allowed = (p.length(place[:, None] - rivals) < 19) & (order != holder) & (order > 0)
    cost = jnp.where(allowed & ((order > 1) & ~presser)[:, None], cost, jnp.inf)
    marked = jnp.full(PLAYERS, -1)
    for _ in range(3):
        mutual = (cost == cost.min(0)) & (cost == cost.min(1, keepdims=True)) & jnp.isfinite(cost)
        marked = jnp.where(mutual.any(1), mutual.argmax(1), marked)
        cost = jnp.where(mutual.any(0) | mutual.any(1, keepdims=True), jnp.inf, cost)
    return marked


def marking_way(view: View, race: Race, own: Role, marked: Array) -> Array:
    """Goal side of its man and a little toward the ball; a defender keeps near the line."""
    rival = view.at[PLAYERS + marked] + 4 * view.velocity[PLAYERS + marked]
    danger = jnp.clip((34 - p.length(rival + p.HALF_LENGTH)) / 15, 0, 1)
    goalward, ballward = p.unit(-p.HALF_LENGTH - rival), p.unit(race.focus - rival)
    back = rival + p.times(goalward, 2.4 - 1.7 * danger) + p.times(ballward, 0.3 + 0.7 * danger)
    back = p.point(jnp.clip(back.real, own.place.real - 3, own.place.real + 7 + 14 * danger), back.imag)
    spot = jnp.where(own.line == 0, back, rival + 1.4 * ballward + 0.8 * goalward)
    way = jnp.where(marked < 0, own.place, spot) - view.at[view.shirt]
    return p.times(way, jnp.where(marked < 0, 1, 1.5 + 1.5 * danger))
