"""Fits the options' network by experience replay, since play is too slow to use each choice once."""

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array, lax

from . import networks
from .networks import OPTION_SIZES, Layers
from .rollout import OptionSamples

KEPT, STEPS, BATCH, RATE = 600_000, 24, 1024, 3e-3
ADAM = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(0.03))


def loss(layers: Layers, batch: OptionSamples) -> Array:
    logit, won, lost = networks.outcomes(layers, batch.features)
    error = (jnp.where(batch.succeeded, won, lost) - batch.worth) / networks.GOALS
    return jnp.mean(batch.counts * (0.3 * optax.sigmoid_binary_cross_entropy(logit, batch.succeeded) + error**2))


@jax.jit
def _steps(layers: Layers, moments: optax.OptState, batches: Array, pace: Array) -> tuple[Layers, optax.OptState]:
    def step(state: tuple[Layers, optax.OptState], rows: Array) -> tuple[tuple[Layers, optax.OptState], None]:
        batch = OptionSamples(rows[:, 3:], rows[:, 0] > 0, rows[:, 1] > 0, rows[:, 2])
        change, moments = ADAM.update(jax.grad(loss)(state[0], batch), state[1], state[0])
        return (jax.tree.map(lambda old, by: old - pace * RATE * by, state[0], change), moments), None

    return lax.scan(step, (layers, moments), batches)[0]


class Rehearsal:
    def __init__(self, layers: Layers, seed: int) -> None:
        self.moments = ADAM.init(layers)
        self.random = np.random.default_rng(seed)
        self.rows = np.zeros((KEPT, 3 + OPTION_SIZES[0]), np.float32)
        self.count = 0

    def improve(self, layers: Layers, samples: OptionSamples, pace: Array) -> Layers:
        """Keeps the new samples, and learns from a draw of all. While they are few it takes small steps."""
        labels = np.stack([samples.counts, samples.succeeded, samples.worth], -1)
        new = np.concatenate([labels, samples.features], -1)[np.asarray(samples.counts)]
        self.rows[(self.count + np.arange(len(new))) % KEPT] = new
        self.count += len(new)
        batches = self.rows[self.random.integers(max(1, min(self.count, KEPT)), size=(STEPS, BATCH))]
        improved: Layers
        improved, self.moments = _steps(layers, self.moments, batches, pace * min(1, 6 * self.count / KEPT))
        return improved
