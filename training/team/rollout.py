"""Plays many matches for a while, and works out what each choice led to."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array, lax

from . import arena, networks
from .arena import Played
from .choice import Habits
from .networks import Networks
from .options import SHOT
from .state import NOBODY, Match, Style

CYCLES = 96
DISCOUNT, SMOOTHING = 0.998, 0.94


class OptionSamples(NamedTuple):
    features: Array
    counts: Array
    succeeded: Array
    worth: Array


class CriticSamples(NamedTuple):
    features: Array
    target: Array


class Samples(NamedTuple):
    """The first axis is time."""

    options: OptionSamples
    critic: CriticSamples


class Judged(NamedTuple):
    features: Array
    sign: Array
    focus: Array
    value: Array


def _judge(nets: Networks, match: Match, style: Style) -> Judged:
    row, sign, focus = networks.truth(match, style)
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


def _tally(played: Played, options: OptionSamples, match: Match) -> Array:
    """Sums for the progress report."""
    kinds = played.kind[:, None] == jnp.arange(6)
    rest = [abs(played.goal).sum(), played.tackle.sum(), match.stamina[:, 1:].mean()]
    tried = kinds & options.counts[:, None]
    return jnp.concatenate([tried.sum(0), (tried & options.succeeded[:, None]).sum(0), jnp.stack(rest)])


def play(key: Array, nets: Networks, habits: Habits, match: Match, style: Style) -> tuple[Match, Samples, Array]:
    """One match, for `CYCLES` more."""

    def cycle(match: Match, key: Array) -> tuple[Match, tuple[Played, Judged]]:
        after, played = arena.step(key, nets, habits, match, style)
        return after, (played, _judge(nets, match, style))

    match, (played, each) = lax.scan(cycle, match, jax.random.split(key, CYCLES))
    returns, owner, worth = consequences(played, each.value, _judge(nets, match, style).value)
    worth *= 1 - 2 * played.chooser
    succeeded = (owner == played.chooser) & ((played.kind != SHOT) | (worth > 0.9))
    options = OptionSamples(played.features, (played.chooser >= 0) & (owner >= 0), succeeded, worth)
    target = (each.sign * returns - networks.rough_worth(each.focus)) / networks.GOALS
    return match, Samples(options, CriticSamples(each.features, target)), _tally(played, options, match)
