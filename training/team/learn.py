"""Learns by self-play: options by regression on what followed them, places by PPO (Schulman et al. 2017)."""

import argparse
import math
import pickle
import time
from pathlib import Path
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array, lax, vmap

from . import networks, referee, rollout, shape
from .choice import Habits
from .losses import LOSS_SCALE, loss, mean_where
from .networks import Networks
from .rehearsal import Rehearsal
from .rollout import OptionSamples, Samples
from .state import Match, Style

MATCHES, MINIBATCHES = 4096, 8
RATES = Networks(1.5e-3, 4e-4, 5e-4)  # type: ignore[arg-type]
WARM_UP, REPORT_SECONDS, MATCH_CYCLES = 60, 20, 6000
KINDS = ("pass", "dribble", "carry", "shot", "shield", "clear")
ADAM = optax.chain(optax.zero_nans(), optax.scale_by_adam(b2=0.99))


class Learner(NamedTuple):
    key: Array
    nets: Networks
    moments: optax.OptState
    matches: Match


@jax.jit
def iterate(
    learner: Learner, styles: Style, habits: Habits, pace: Array
) -> tuple[Learner, Array, Array, OptionSamples]:
    key, playing = jax.random.split(learner.key)
    keys = jax.random.split(playing, len(styles.spars))
    matches, samples, tally = vmap(rollout.play, (0, None, None, 0, 0))(
        keys, learner.nets, habits, learner.matches, styles
    )

    def improve(
        state: tuple[Networks, optax.OptState], batch: Samples
    ) -> tuple[tuple[Networks, optax.OptState], Array]:
        gradient, parts = jax.grad(loss, has_aux=True)(state[0], batch, habits)
        steps, moments = ADAM.update(jax.tree.map(lambda each: each.clip(-LOSS_SCALE, LOSS_SCALE), gradient), state[1])
        rates = (RATES[0] if state[0].places else 0, RATES[1] * habits.trust**2, RATES[2])
        layers = [
            [
                (weights - pace * rate * step[0], bias - pace * rate * step[1])
                for (weights, bias), step in zip(net, each, strict=True)
            ]
            for net, each, rate in zip(state[0], steps, rates, strict=True)
        ]
        return (Networks(*layers), moments), parts

    batches = jax.tree.map(lambda each: each.reshape(MINIBATCHES, -1, *each.shape[1:]), samples)
    (nets, moments), losses = lax.scan(improve, (learner.nets, learner.moments), batches)
    offset = mean_where(jnp.linalg.norm(samples.places.mean, axis=-1), samples.places.counts)
    return Learner(key, nets, moments, matches), tally.mean(0), jnp.append(losses.mean(0), offset), samples.options


def save(nets: Networks, file: Path) -> None:
    file.write_bytes(pickle.dumps(jax.device_get(tuple(nets))))


def load(file: Path) -> Networks:
    return Networks(*pickle.loads(file.read_bytes()))


def _report(tally: np.ndarray, losses: np.ndarray) -> str:
    """All counts are for a match, of both teams."""
    scale = MATCH_CYCLES / (rollout.TURNS * rollout.HELD)
    goals, scored, conceded, sparring, tackles, stamina = tally[12:]
    kinds = " ".join(
        f"{kind} {scale * tally[i]:.0f}@{tally[6 + i] / (tally[i] + 1e-9):.2f}" for i, kind in enumerate(KINDS)
    )
    return (
        f"goals {scale * goals:.1f} sparring {scale * scored / sparring:.2f}-{scale * conceded / sparring:.2f} {kinds} "
        f"tackles {scale * tackles:.0f} stamina {stamina:.2f} "
        f"losses {losses[0]:.3f} {losses[2]:.3f} offset {losses[3]:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, required=True, help="of learning; the rate falls over them")
    parser.add_argument("--matches", type=int, default=MATCHES, help="played side by side; a multiple of 8")
    parser.add_argument("--start", type=Path, help="an earlier run's weights")
    parser.add_argument(
        "--noise", type=float, nargs=2, default=(1.8, 1.5), help="metres on places, at first and at last"
    )
    parser.add_argument("--caution", type=float, nargs=2, default=(0.025, 0.008), help="goals, at first and at last")
    parser.add_argument("--values-only", action="store_true", help="learn no places, which take a GPU")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True, help="for the weights")
    options = parser.parse_args()
    keys = jax.random.split(jax.random.key(options.seed), 3)
    nets = jax.jit(networks.untrained)(keys[0])
    if options.start:
        nets = Networks(*(known or new for known, new in zip(load(options.start), nets, strict=True)))
    styles = jax.jit(vmap(shape.styles))(jax.random.split(keys[1], options.matches))
    if options.values_only:
        styles = styles._replace(spars=jax.random.bernoulli(keys[0], 0.5, styles.spars.shape))
        nets = nets._replace(places=[])
    matches = jax.jit(vmap(referee.kick_off))(styles, jnp.arange(options.matches) % 2)
    learner = Learner(keys[2], nets, ADAM.init(nets), matches)
    # Weak types would change after the first iteration, and have it compiled twice.
    learner = learner._replace(matches=jax.tree.map(lambda each: each.astype(each.dtype), matches))
    began, reported, done, iterations = math.inf, 0.0, 0.0, 0
    tallies, rehearsal = [], Rehearsal(nets.options, options.seed)
    while done < 1:
        trust = 1.0 if options.start else min(1.0, iterations / WARM_UP)
        noise, caution = (np.interp(done, (0, 1), span) for span in (options.noise, options.caution))
        habits = Habits(*map(jnp.float32, (0.001 - 0.0005 * done, noise, caution, trust)))
        pace = jnp.float32(min(1, (iterations + 1) / 10, 0.05 + 2.5 * (1 - done)) * (options.matches / MATCHES) ** 0.25)
        learner, tally, losses, samples = iterate(learner, styles, habits, pace)
        if options.values_only:
            layers = rehearsal.improve(learner.nets.options, samples, pace)
            learner = learner._replace(nets=learner.nets._replace(options=layers))
        tallies.append(np.asarray(tally))
        iterations += 1
        began = min(began, time.monotonic())
        seconds = time.monotonic() - began
        done = seconds / (60 * options.minutes)
        if seconds >= reported or done >= 1:
            print(f"{seconds:.0f} s, {iterations}:", _report(np.mean(tallies, 0), np.asarray(losses)), flush=True)
            reported, tallies = seconds + REPORT_SECONDS, []
            save(learner.nets, options.out)


if __name__ == "__main__":
    main()
