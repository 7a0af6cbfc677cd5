"""What the three networks minimise."""

import jax.numpy as jnp
import optax
from jax import Array

from . import networks
from .choice import Habits
from .networks import Networks
from .rollout import CriticSamples, OptionSamples, PlaceSamples, Samples

CLIP, HOMING = 0.2, 0.0001
# Gradients in half precision would otherwise round to nothing.
LOSS_SCALE = 3e4


def mean_where(values: Array, counts: Array) -> Array:
    return jnp.where(counts, values, 0).sum() / (counts.sum() + 1)


def option_loss(layers: networks.Layers, batch: OptionSamples) -> Array:
    logit, won, lost = networks.outcomes(layers, batch.features)
    error = (jnp.where(batch.succeeded, won, lost) - batch.worth) / networks.GOALS
    return mean_where(0.3 * optax.sigmoid_binary_cross_entropy(logit, batch.succeeded) + error**2, batch.counts)


def _place_loss(layers: networks.Layers, batch: PlaceSamples, noise: Array) -> Array:
    mean = networks.METRES * networks.apply(layers, batch.features)
    ratio = jnp.exp(
        ((batch.action - batch.mean) ** 2 - (batch.action - mean) ** 2).sum(-1).clip(-9, 9) / (2 * noise**2)
    )
    gain = jnp.minimum(ratio * batch.advantage, ratio.clip(1 - CLIP, 1 + CLIP) * batch.advantage)
    return mean_where(HOMING * (mean**2).sum(-1) - gain, batch.counts)


def _critic_loss(layers: networks.Layers, batch: CriticSamples) -> Array:
    return ((networks.apply(layers, batch.features)[..., 0] - batch.target) ** 2).mean()


def loss(nets: Networks, batch: Samples, habits: Habits) -> tuple[Array, Array]:
    places = _place_loss(nets.places, batch.places, habits.noise_metres) if nets.places else 0
    parts = jnp.stack([option_loss(nets.options, batch.options), places, _critic_loss(nets.critic, batch.critic)])
    return LOSS_SCALE * parts.sum(), parts
