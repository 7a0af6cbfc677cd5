"""Fits the options' network to matches on the real server, starting from what it learnt by self-play."""

import argparse
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array

from . import export, logs, networks, worth
from .logs import PLAYERS, Attempts, Touches
from .networks import Layers
from .options import CLEARANCE, PASS, SHOT
from .rehearsal import loss
from .rollout import OptionSamples

KINDS, HELD_OUT = 6, 4
STEPS, BATCH, RATE = 800, 512, 1e-3
# A touch that comes later than this, in cycles, did not follow from the attempt.
LONGEST = 250
# Shots are few, and their chance decides most.
SHOT_WEIGHT = 8
SENT = (PASS, SHOT, CLEARANCE)


def label(match: Touches, meant: Attempts, worths: np.ndarray) -> OptionSamples:
    """Who had the ball next, and what that was worth. A kick that was set up and then dropped does not count."""
    kinds = meant.features[:, :KINDS].argmax(1)
    rows = []
    for cycle, player, kind in zip(meant.cycle, meant.player, kinds, strict=True):
        first = int(np.searchsorted(match.cycle, cycle))
        later = match.cycle > cycle
        if kind in SENT:
            later &= match.player != player
        end = int(later.argmax())
        others = (meant.player == player) & (meant.cycle > cycle) & (meant.cycle < match.cycle[end]) & (kinds != kind)
        played = ((match.cycle == cycle) & (match.player == player)).any()
        counts = later.any() and (kind not in SENT or (played and not others.any()))
        goal = match.goal[first:end].sum()
        kept = goal > 0 or (goal == 0 and kind != SHOT and match.player[end] < PLAYERS)
        rows.append((counts and match.cycle[end] - cycle < LONGEST, kept, goal or worths[end]))
    counts, succeeded, value = (jnp.array(column) for column in zip(*rows, strict=True))
    return OptionSamples(jnp.asarray(meant.features), counts, succeeded, value)


def _joined(parts: list[OptionSamples]) -> OptionSamples:
    whole: OptionSamples = jax.tree.map(lambda *columns: np.concatenate(columns), *parts)
    counted: OptionSamples = jax.tree.map(lambda column: column[whole.counts], whole)
    return counted


def levelled(layers: Layers, samples: OptionSamples) -> Layers:
    """Strong opponents lower the worth of everything alike, which changes no choice and so needs no learning."""
    _, won, lost = networks.outcomes(layers, samples.features)
    shift = jnp.mean(samples.worth - jnp.where(samples.succeeded, won, lost)) / networks.GOALS
    return [*layers[:-1], (layers[-1][0], layers[-1][1] + shift * jnp.array([0, 1, 1]))]


def tempered(layers: Layers, samples: OptionSamples, trust: float) -> OptionSamples:
    """Blends what followed with what was expected. A team that is outplayed would else learn to waste time."""
    _, won, lost = networks.outcomes(layers, samples.features)
    return samples._replace(worth=trust * samples.worth + (1 - trust) * jnp.where(samples.succeeded, won, lost))


def fit(start: Layers, samples: OptionSamples, stiffness: float, seed: int) -> Layers:
    """Matches show only the options that were taken, so the weights are held near to where they started."""
    adam = optax.adam(optax.cosine_decay_schedule(RATE, STEPS))
    samples = jax.tree.map(jnp.asarray, samples._replace(counts=1 + (SHOT_WEIGHT - 1) * samples.features[:, SHOT]))

    def cost(layers: Layers, rows: Array) -> Array:
        moved = optax.tree.norm(optax.tree.sub(layers, start), squared=True)
        total: Array = loss(layers, jax.tree.map(lambda column: column[rows], samples)) + stiffness * moved
        return total

    def step(state: tuple[Layers, optax.OptState], rows: Array) -> tuple[tuple[Layers, optax.OptState], None]:
        change, moments = adam.update(jax.grad(cost)(state[0], rows), state[1])
        return (optax.apply_updates(state[0], change), moments), None

    batches = jax.random.randint(jax.random.key(seed), (STEPS, BATCH), 0, len(samples.worth))
    return jax.lax.scan(step, (start, adam.init(start)), batches)[0][0]


def errors(layers: Layers, samples: OptionSamples) -> str:
    logit, won, lost = networks.outcomes(layers, samples.features)
    nats = optax.sigmoid_binary_cross_entropy(logit, samples.succeeded).mean()
    goals = jnp.sqrt(jnp.mean((jnp.where(samples.succeeded, won, lost) - samples.worth) ** 2))
    return f"log loss of the chance {nats:.4f}, RMS error of the worth {goals:.4f} goals"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", type=Path, help="a network's file, such as playbooks/kickabout/learned/disc.yaml")
    parser.add_argument("matches", type=Path, nargs="+", help="folders from series.py, one for each match")
    parser.add_argument("--stiffness", type=float, default=0.008, help="the cost of a weight's squared change")
    parser.add_argument("--trust", type=float, default=0.35, help="the real matches' share in the worths, from 0 to 1")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True, help="for the fitted network's file")
    options = parser.parse_args()
    if len(options.matches) < HELD_OUT:
        parser.error(f"give at least {HELD_OUT} matches, since one in {HELD_OUT} is held out")
    if options.out.exists():
        parser.error(f"{options.out} exists already; name a new file with --out")
    matches = [logs.touches(folder) for folder in options.matches]
    critic = worth.fit(matches)
    parts = [
        label(match, logs.attempts(folder), worth.at_touches(match, critic))
        for match, folder in zip(matches, options.matches, strict=True)
    ]
    whole, held = _joined(parts), _joined(parts[::HELD_OUT])
    rest = _joined([part for index, part in enumerate(parts) if index % HELD_OUT])
    start = levelled(export.read(options.start), whole)
    print(f"{len(whole.worth)} attempts. On the {len(held.worth)} that are held out:")
    print(f"before: {errors(start, held)}")
    trial, final = (
        fit(start, tempered(start, samples, options.trust), options.stiffness, options.seed)
        for samples in (rest, whole)
    )
    print(f"after: {errors(trial, held)}")
    options.out.write_text(export.text(final))


if __name__ == "__main__":
    main()
