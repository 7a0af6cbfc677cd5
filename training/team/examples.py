"""Writes the moments, with their features, that `FeaturesTest` holds the Java code to."""

import argparse
import json
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

from . import features
from . import physics as p
from .options import options
from .sight import View

MOMENTS = 4


def _spots(random: np.random.Generator, count: int, x: float, y: float) -> Array:
    return p.point(*jnp.asarray(random.uniform(-1, 1, (2, count)) * [[x], [y]]).round(2))


def _plain(array: Array) -> list[float]:
    """A vector takes two numbers."""
    values = np.asarray(array).ravel()
    return [round(float(value), 4) for value in (values.view(np.float32) if np.iscomplexobj(values) else values)]


def _moment(seed: int) -> dict[str, list[float]]:
    random = np.random.default_rng(seed)
    at, shirt = 10 + _spots(random, 2 * p.PLAYERS, 30, 28), jnp.array(2 + 2 * seed)
    lie, velocity, heading = _spots(random, 3, 0.7, 0.7)
    doubt = jnp.asarray(random.uniform(0, 3, 2 * p.PLAYERS).round(2))
    paces, odd = _spots(random, 2 * p.PLAYERS, 0.3, 0.3), jnp.array(seed % 2 == 1)
    view = View(
        at, paces, doubt, shirt, p.unit(heading), jnp.array(0.6), at[shirt] + lie, velocity, jnp.array(25.0), odd
    )
    tried = jax.jit(options)(jax.random.key(seed), view, jnp.array(5.0))
    chosen = np.array([random.choice(np.flatnonzero(tried.kind == kind)) for kind in np.unique(tried.kind)])
    tried = jax.tree.map(lambda each: each[chosen], tried)
    parts = {**view._asdict(), **tried._asdict(), "of_options": jax.jit(features.of_options)(view, tried)}
    return {name: _plain(value) for name, value in parts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="moments.json, among the agent's test resources")
    moments = [json.dumps(_moment(seed), separators=(",", ":")) for seed in range(MOMENTS)]
    parser.parse_args().file.write_text("[" + ",\n".join(moments) + "]\n")


if __name__ == "__main__":
    main()
