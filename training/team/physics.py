"""The 2D league's pitch, ball and runners, in metres and cycles. A vector is a complex number."""

import jax.numpy as jnp
from jax import Array, lax

HALF_LENGTH, HALF_WIDTH, HALF_GOAL = 52.5, 34.0, 7.01
BOX_X, BOX_Y = 36.0, 20.16
PLAYERS = 11
BALL_DECAY, PLAYER_DECAY = 0.94, 0.4
DRAG = 1 - BALL_DECAY
COAST = 1 / (1 - PLAYER_DECAY)
TOP_SPEED, LAG, REACH, RADIUS = 1.03, 1.25, 1.1, 0.3
WIDEST_STRIDE = 0.5


def square(vector: Array) -> Array:
    return vector.real**2 + vector.imag**2


def length(vector: Array) -> Array:
    return jnp.sqrt(square(vector))


def times(vector: Array, factor: Array | float) -> Array:
    return lax.complex(vector.real * factor, vector.imag * factor)


def unit(vector: Array) -> Array:
    return times(vector, lax.rsqrt(square(vector) + 1e-9))


def limited(vector: Array, most: Array | float) -> Array:
    return times(vector, jnp.minimum(1, most * lax.rsqrt(square(vector) + 1e-9)))


def dot(one: Array, other: Array) -> Array:
    return one.real * other.real + one.imag * other.imag


def cross(one: Array, other: Array) -> Array:
    return one.real * other.imag - one.imag * other.real


def point(x: Array | float, y: Array | float) -> Array:
    return lax.complex(*jnp.broadcast_arrays(jnp.float32(x), jnp.float32(y)))


def confined(spot: Array, margin: float = 0) -> Array:
    x, y = HALF_LENGTH - margin, HALF_WIDTH - margin
    return point(jnp.clip(spot.real, -x, x), jnp.clip(spot.imag, -y, y))


def inside(spot: Array) -> Array:
    return jnp.minimum(HALF_LENGTH - abs(spot.real), HALF_WIDTH - abs(spot.imag))


def in_own_box(spot: Array) -> Array:
    return (spot.real < -BOX_X) & (abs(spot.imag) < BOX_Y)


def rolled(cycles: Array) -> Array:
    """The way of a ball that leaves at a speed of 1."""
    return (1 - BALL_DECAY**cycles) / DRAG


def cycles_to_roll(speed: Array, metres: Array) -> Array:
    return jnp.log(jnp.maximum(1 - DRAG * metres / speed, 0.02)) / jnp.log(BALL_DECAY)


def run_range(cycles: Array) -> Array:
    """How far a player gets from rest."""
    return TOP_SPEED * (jnp.sqrt(jnp.maximum(cycles, 0) ** 2 + LAG**2) - LAG)


def run_cycles(metres: Array) -> Array:
    at_speed = jnp.maximum(metres, 0) / TOP_SPEED
    return jnp.sqrt(at_speed * (at_speed + 2 * LAG))


def runs_into_goal(start: Array, velocity: Array, margin: float) -> Array:
    """Of the goal at +x."""
    cycles = (HALF_LENGTH - start.real) / jnp.maximum(velocity.real, 1e-6)
    return (cycles < 1 / DRAG) & (abs(start.imag + cycles * velocity.imag) < HALF_GOAL + margin)


def sidestep_rate(cosine: Array) -> Array:
    return 0.4 + 0.6 * jnp.maximum(cosine, 0) ** 3 + 0.3 * jnp.maximum(-cosine, 0) ** 3


def steer(heading: Array, velocity: Array, way: Array, thrust: Array, sidestep: Array) -> tuple[Array, Array]:
    """The push and the new heading of a runner who strides, turns on the spot or steps aside."""
    along = unit(way + 1e-4 * heading)
    bearing = jnp.arctan2(cross(heading, along), dot(heading, along))
    widest = jnp.pi / (1 + 5 * length(velocity))
    turned = unit(heading * jnp.exp(1j * jnp.clip(bearing, -widest, widest)))
    gain = jnp.clip(1 - 0.55 * abs(bearing) - 0.1 * bearing**2, 0, 1) * (abs(bearing) < 2 * WIDEST_STRIDE)
    rate = jnp.where(sidestep, sidestep_rate(dot(heading, along)), gain)
    return times(along, thrust * rate), jnp.where(sidestep, heading, turned)
