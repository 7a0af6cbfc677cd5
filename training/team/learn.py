"""Learns by self-play: a critic by TD(lambda), and options by regression on what followed them."""

import argparse
import pickle
from pathlib import Path
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array, lax, vmap

from . import networks, referee, rollout, shape
from .choice import Habits
from .networks import Layers, Networks
from .rehearsal import Rehearsal
from .rollout import CriticSamples, OptionSamples
from .state import Match, Style

MINIBATCHES, RATE, MOST_PACE = 8, 5e-4, 0.42
WARM_UP, REPORT_ROUNDS, MATCH_CYCLES = 60, 20, 6000
KINDS = ("pass", "dribble", "carry", "shot", "shield", "clear")
ADAM = optax.scale_by_adam(b2=0.99)


class Learner(NamedTuple):
    key: Array
    nets: Networks
    moments: optax.OptState
    matches: Match


def _critic_loss(layers: Layers, batch: CriticSamples) -> Array:
    return ((networks.apply(layers, batch.features)[..., 0] - batch.target) ** 2).mean()


@jax.jit
def iterate(learner: Learner, styles: Style, habits: Habits, pace: Array) -> tuple[Learner, Array, OptionSamples]:
    """Plays on, and improves the critic."""
    key, playing = jax.random.split(learner.key)
    keys = jax.random.split(playing, len(styles.spars))
    play = vmap(rollout.play, (0, None, None, 0, 0))
    matches, samples, tally = play(keys, learner.nets, habits, learner.matches, styles)

    def improve(
        state: tuple[Layers, optax.OptState], batch: CriticSamples
    ) -> tuple[tuple[Layers, optax.OptState], None]:
        change, moments = ADAM.update(jax.grad(_critic_loss)(state[0], batch), state[1])
        return (jax.tree.map(lambda old, by: old - pace * RATE * by, state[0], change), moments), None

    batches = jax.tree.map(lambda each: each.reshape(MINIBATCHES, -1, *each.shape[1:]), samples.critic)
    critic, moments = lax.scan(improve, (learner.nets.critic, learner.moments), batches)[0]
    return Learner(key, learner.nets._replace(critic=critic), moments, matches), tally.mean(0), samples.options


def save(nets: Networks, file: Path) -> None:
    file.write_bytes(pickle.dumps(jax.device_get(tuple(nets))))


def load(file: Path) -> Networks:
    return Networks(*pickle.loads(file.read_bytes()))


def _report(tally: np.ndarray) -> str:
    """Counts are for a match, of both teams, each with the share that came off."""
    scale = MATCH_CYCLES / rollout.CYCLES
    goals, tackles, stamina = tally[12:]
    kinds = (f"{kind} {scale * tally[i]:.0f} ({tally[6 + i] / (tally[i] + 1e-9):.0%})" for i, kind in enumerate(KINDS))
    return f"goals {scale * goals:.1f}, {', '.join(kinds)}, tackles {scale * tackles:.0f}, stamina {stamina:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help=f"of {rollout.CYCLES} cycles in every match")
    parser.add_argument("--matches", type=int, default=128, help="played side by side; a multiple of 8")
    parser.add_argument("--start", type=Path, help="an earlier run's weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True, help="for the weights")
    options = parser.parse_args()
    keys = jax.random.split(jax.random.key(options.seed), 3)
    nets = load(options.start) if options.start else jax.jit(networks.untrained)(keys[0])
    styles = jax.jit(vmap(shape.styles))(jax.random.split(keys[1], options.matches))
    matches = jax.jit(vmap(referee.kick_off))(styles, jnp.arange(options.matches) % 2)
    # Weak types would change in the first round, and have it compiled twice.
    matches = jax.tree.map(lambda each: each.astype(each.dtype), matches)
    learner = Learner(keys[2], nets, ADAM.init(nets.critic), matches)
    tallies, rehearsal = [], Rehearsal(nets.options, options.seed)
    for count in range(1, options.rounds + 1):
        done = count / options.rounds
        trust = 1.0 if options.start else min(1.0, count / WARM_UP)
        habits = Habits(*map(jnp.float32, (0.001 - 0.0005 * done, 0.015 - 0.007 * done, trust)))
        pace = jnp.float32(MOST_PACE * min(1, count / 10, 0.05 + 2.5 * (1 - done)))
        learner, tally, samples = iterate(learner, styles, habits, pace)
        layers = rehearsal.improve(learner.nets.options, samples, pace)
        learner = learner._replace(nets=learner.nets._replace(options=layers))
        tallies.append(np.asarray(tally))
        if count % REPORT_ROUNDS == 0 or count == options.rounds:
            print(f"{count}: {_report(np.mean(tallies[-REPORT_ROUNDS:], 0))}", flush=True)
            save(learner.nets, options.out)


if __name__ == "__main__":
    main()
