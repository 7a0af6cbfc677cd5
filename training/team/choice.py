"""How the player at the ball picks an option."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array, vmap
from jax.custom_batching import custom_vmap

from . import features, networks
from .networks import Layers
from .options import CLEARANCE, SHOT, Options, options
from .sight import View

RANDOM_SHARE, SERVED_SHARE = 0.04, 0.22


class Habits(NamedTuple):
    """How training plays. `caution` adds to the cost of a lost ball, and `trust` is the learned values' share.

    Without caution a young team finds the ball worth nothing, since it does nothing with it, and kicks it away.
    """

    noise_goals: Array
    caution: Array
    trust: Array


def _best(layers: Layers, habits: Habits, key: Array, view: View, rival: Array) -> tuple[Options, Array]:
    keys = jax.random.split(key, 3)
    tried = options(keys[0], view, rival)
    rows = features.of_options(view, tried)
    logit, won, lost = networks.outcomes(layers, rows)
    chance = jax.nn.sigmoid(logit)
    margin = jnp.minimum(rows[:, features.MARGIN], rows[:, features.MARGIN + 1])
    rough = jax.nn.sigmoid(4 * margin + 0.5) * jnp.where(tried.kind == CLEARANCE, 0.3, 1)
    gain = jnp.where(tried.kind == SHOT, 0.6, networks.rough_worth(tried.spot))
    prior = rough * gain - (1 - rough) * networks.rough_worth(-view.ball)
    value = habits.trust * (chance * won + (1 - chance) * (lost - habits.caution)) + (1 - habits.trust) * prior
    # Now and then anything that is not hopeless is tried, so that no option keeps a wrong value.
    scale = jnp.where(jax.random.uniform(keys[1]) < RANDOM_SHARE, 8, 1) * habits.noise_goals
    scale *= 1 + 25 * jnp.maximum(networks.rough_worth(view.ball) - 0.03, 0)
    value += scale * jax.random.gumbel(keys[2], value.shape)
    best = (value - 10 * ~tried.possible - (margin < -0.9)).argmax()
    return jax.tree.map(lambda each: each[best], tried), rows[best]


@custom_vmap
def choose(
    layers: Layers, habits: Habits, due: Array, key: Array, view: View, rival: Array
) -> tuple[Options, Array, Array]:
    """The option, its features, and whether a choice was made."""
    return *_best(layers, habits, key, view, rival), due


@choose.def_vmap
def _choose_where_due(
    count: int, _: object, layers: Layers, habits: Habits, due: Array, key: Array, view: View, rival: Array
) -> tuple[object, object]:
    """The search is most of the work, and few matches need one in a cycle. Any beyond a share wait for the next."""
    searches = int(SERVED_SHARE * count) + 4
    rank = jnp.cumsum(due) - 1
    which = jnp.nonzero(due, size=searches, fill_value=0)[0]
    some = jax.tree.map(lambda each: each[which], (key, view, rival))
    found = vmap(_best, (None, None, 0, 0, 0))(layers, habits, *some)
    answer = *jax.tree.map(lambda each: each[rank.clip(0, searches - 1)], found), due & (rank < searches)
    return answer, jax.tree.map(lambda _: True, answer)
