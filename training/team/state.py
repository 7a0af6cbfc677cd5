"""A match and its teams. Arrays begin with the team, then the player, and are in that team's frame."""

from typing import NamedTuple

import jax.numpy as jnp
from jax import Array

from .physics import PLAYERS

NOBODY = -1


class Style(NamedTuple):
    """What differs from team to team, so that nothing is learnt about one opponent alone."""

    home: Array
    follow: Array
    line: Array
    thrust: Array
    reach: Array
    regain: Array
    ball_sight: Array
    player_sight: Array
    least_tackle: Array
    block_pace: Array
    highest_defence: Array
    spars: Array


class Beliefs(NamedTuple):
    """Each player's own. The last axis of `at`, `pace` and `age` has its team, then the other."""

    at: Array
    pace: Array
    age: Array
    ball: Array
    ball_velocity: Array


class Touch(NamedTuple):
    """What the last kick has set going. Players are numbered from 0 to 21."""

    kicker: Array
    receiver: Array
    way: Array
    dashes: Array
    wound_up: Array


class Match(NamedTuple):
    """The ball is in the first team's frame. A barred player is offside or has taken the restart."""

    at: Array
    velocity: Array
    heading: Array
    stamina: Array
    down: Array
    barred: Array
    first: Array
    defending: Array
    ball: Array
    ball_velocity: Array
    last_team: Array
    restart: Array
    wait: Array
    touch: Touch
    beliefs: Beliefs


def for_teams(vector: Array) -> Array:
    return jnp.stack([vector, -vector])


def both(vectors: Array) -> Array:
    """For each team, its own players and then the others, in its frame."""
    return jnp.concatenate([vectors, -vectors[::-1]], axis=1)


def index_of_players() -> Array:
    return jnp.arange(2 * PLAYERS).reshape(2, PLAYERS)


def is_keeper() -> Array:
    return jnp.arange(PLAYERS) == 0
