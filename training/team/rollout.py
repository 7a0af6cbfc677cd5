"""Plays many matches for a while, and works out what each choice led to."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array, lax, vmap

from . import arena, features, networks
from . import physics as p
from .arena import Played
from .choice import Habits
from .networks import Networks
from .options import SHOT
from .state import NOBODY, SIGNS, Match, Style

HELD, TURNS = 3, 32
DISCOUNT, SMOOTHING = 0.998, 0.94
STAMINA_COST = 0.01


class OptionSamples(NamedTuple):
    features: Array
    counts: Array
    succeeded: Array
    worth: Array


class PlaceSamples(NamedTuple):
    features: Array
    counts: Array
    mean: Array
    action: Array
    advantage: Array


class CriticSamples(NamedTuple):
    features: Array
    target: Array


class Samples(NamedTuple):
    """The first axis is time."""

    options: OptionSamples
    places: PlaceSamples
    critic: CriticSamples


class Judged(NamedTuple):
    features: Array
    sign: Array
    focus: Array
    value: Array


def half(array: Array) -> Array:
    """A GPU is much quicker in half precision, and a CPU much slower."""
    return array.astype(jnp.float16) if jax.default_backend() == "gpu" else array


def _judge(nets: Networks, match: Match, style: Style) -> Judged:
    row, sign, focus = networks.truth(match, style)
    row = half(row)
    value = networks.GOALS * networks.apply(nets.critic, row)[0] + networks.rough_worth(focus)
    return Judged(row, sign, focus, sign * value)


def consequences(played: Played, values: Array, last: Array) -> tuple[Array, Array, Array]:
    """For each cycle: its lambda-return, who has the ball after its touch (or -1), and the return from then."""

    def back(later: tuple[Array, ...], now: tuple[Array, ...]) -> tuple[tuple[Array, ...], tuple[Array, ...]]:
        (value_next, return_next, owner, worth), (value, goal, stopped_for, toucher) = later, now
        result = jnp.where(goal != 0, goal, DISCOUNT * (SMOOTHING * return_next + (1 - SMOOTHING) * value_next))
        owner = jnp.where(stopped_for >= 0, stopped_for, owner)
        worth = jnp.where(stopped_for >= 0, result, DISCOUNT * worth)
        touched = toucher >= 0
        before = (value, result, jnp.where(touched, toucher, owner), jnp.where(touched, (value + result) / 2, worth))
        return before, (result, owner, worth)

    end: tuple[Array, ...] = (last, last, jnp.array(NOBODY), last)
    cycles: tuple[Array, ...] = (values, played.goal, played.stopped_for, played.toucher)
    returns, owners, worths = lax.scan(back, end, cycles, reverse=True)[1]
    return returns, owners, worths


def _tally(played: Played, options: OptionSamples, style: Style, match: Match) -> Array:
    """Sums for the progress report."""
    kinds = played.kind[:, None] == jnp.arange(6)
    goals = jnp.stack([played.goal > 0, played.goal < 0]).sum(1)
    sparring = style.spars[1] & ~style.spars[0]
    rest = [goals.sum(), *(goals * sparring), sparring, played.tackle.sum(), match.stamina[:, 1:].mean()]
    tried = kinds & options.counts[:, None]
    return jnp.concatenate([tried.sum(0), (tried & options.succeeded[:, None]).sum(0), jnp.stack(rest)])


def _places(key: Array, layers: networks.Layers, habits: Habits, match: Match, style: Style) -> tuple[Array, ...]:
    """The features, the network's answer, the same with noise, and that as vectors. With no network all are 0."""
    if not layers:
        none = jnp.zeros((2, p.PLAYERS, 2))
        return none, none, none, 0 * match.at
    view, race, role = arena.read(match, style)
    rows = half(vmap(vmap(features.of_place))(view, race, role))
    mean = networks.METRES * networks.apply(layers, rows)
    action = mean + habits.noise_metres * jax.random.normal(key, mean.shape)
    return rows, mean, action, p.point(action[..., 0], features.side_of(race) * action[..., 1])


def play(key: Array, nets: Networks, habits: Habits, match: Match, style: Style) -> tuple[Match, Samples, Array]:
    """One match, for `TURNS` choices of place that are each held for `HELD` cycles."""

    def turn(match: Match, key: Array) -> tuple[Match, tuple[Played, Judged, Array, Array, Array, Array]]:
        keys = jax.random.split(key, HELD + 1)
        rows, mean, action, offsets = _places(keys[0], nets.places, habits, match, style)

        def cycle(match: Match, key: Array) -> tuple[Match, tuple[Played, Judged]]:
            after, played = arena.step(key, nets, habits, match, style, offsets)
            return after, (played, _judge(nets, match, style))

        after, (played, judged) = lax.scan(cycle, match, keys[1:])
        return after, (played, judged, rows, mean, action, match.stamina)

    match, (turns, judged, rows, mean, action, stamina) = lax.scan(turn, match, jax.random.split(key, TURNS))
    played, each = jax.tree.map(lambda array: array.reshape(TURNS * HELD, *array.shape[2:]), (turns, judged))
    returns, owner, worth = consequences(played, each.value, _judge(nets, match, style).value)
    worth *= 1 - 2 * played.chooser
    succeeded = (owner == played.chooser) & ((played.kind != SHOT) | (worth > 0.9))
    options = OptionSamples(played.features, (played.chooser >= 0) & (owner >= 0), succeeded, worth)
    # Without this the few cycles before a goal would drown all that can be learnt in midfield.
    stakes = 0.012 * (1 + 5 * jnp.exp(-p.length(judged.focus[:, 0] - p.HALF_LENGTH) / 12))
    gain = ((returns - each.value)[::HELD] / stakes).clip(-8, 8)
    cost = STAMINA_COST * turns.power.mean(1) * (2 - 1.6 * stamina)
    advantage = gain[:, None, None] * jnp.array(SIGNS)[:, None] - cost
    places = PlaceSamples(rows, turns.placed.any(1), mean, action, advantage)
    target = (each.sign * returns - networks.rough_worth(each.focus)) / networks.GOALS
    return match, Samples(options, places, CriticSamples(each.features, target)), _tally(played, options, style, match)
