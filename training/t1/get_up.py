"""Finds keyframes that stand a fallen T1 up, with CMA-ES (Hansen 2016), and writes them in YAML.

Example, from the folder training: python -m t1.get_up front --out get-up-front.yaml
"""

import argparse
import sys
import time
from pathlib import Path

import cma
import mujoco
import numpy as np

from .robot import CYCLE_SECONDS, STANCE, Array, Robots, build, up_of

MOTORS = (
    "he1 he2 lae1 lae2 lae3 lae4 rae1 rae2 rae3 rae4 te1 lle1 lle2 lle3 lle4 lle5 lle6 rle1 rle2 rle3 rle4 rle5 rle6"
)
FLAT = np.array([0, 0, 0, -1.4, 0, 0, 0, 1.4, 0, 0, *[0] * 13])
"""The pose in which a robot falls and comes to rest."""

LEFT = [2, 3, 4, 5, 11, 12, 13, 14, 15, 16]
RIGHT = [6, 7, 8, 9, 17, 18, 19, 20, 21, 22]
MIRROR = np.array([1, -1, 1, -1, 1, -1, -1, 1, 1, -1])
LEAST = np.array([-3.3, -1.45, -2.2, -2.4, -1.8, -0.1, -0.6, 0, -0.87, -0.44, 0.2])
MOST = np.array([1.2, 0.5, 2.2, 0, 1.2, 1.2, 1, 2.34, 0.35, 0.2, 0.7])
"""Of a keyframe: the left arm's and the left leg's angles, and the seconds that it takes to get there."""

RISING_SECONDS, CYCLES = 0.7, 185
HEAD_ABOVE_TORSO = 0.4

FIRST_GUESSES = {
    "front": [
        [-3.2, 0.4, 1.5, -1.4, 0.7, 0, 0, 2.3, -0.8, 0, 0.43],
        [0, -1.3, 1.3, -0.5, -1.8, 0, 0, 2.34, -0.8, 0, 0.66],
        [0, -1.1, 0.3, -0.5, -0.8, 0.1, 0, 2.34, -0.87, 0, 0.35],
        [0, -1.1, 0.3, -0.5, -0.8, 0.1, 0, 2.34, -0.87, 0, 0.25],
        [0.4, -1.1, 0.3, -0.5, 0, 0.1, 0, 2.34, -0.87, 0, 0.3],
        [-0.2, -1.1, 0, -0.3, -1.7, 0.05, 0, 2.25, -0.87, 0, 0.55],
    ],
    "back": [
        [1.2, -1.0, 0, -1.5, -1.5, 0.2, 0.1, 0, 0, -0.1, 0.4],
        [1.1, -1.3, 0.5, -0.2, -1.8, 0.1, 0.2, 0.5, 0, 0, 0.3],
        [0.6, -1.4, 0.4, 0, -1.5, 0.2, 0, 2.3, -0.4, 0, 0.35],
        [1.1, -1.4, 0.5, 0, -0.55, 0.2, 0.2, 2.34, -0.87, -0.1, 0.3],
        [-1.3, -1.2, 0.3, -0.8, -1.8, 0, 0, 2.1, -0.87, 0, 0.4],
    ],
}
"""Kneel and rock back into a squat; or sit up on the hands and rock forward. Neither works as it is."""


def keyframes(genes: Array) -> Array:
    """Rows of seconds and 23 angles, from genes between 0 and 1."""
    frames = LEAST + (MOST - LEAST) * np.clip(genes, 0, 1).reshape(-1, len(LEAST))
    rows = np.zeros((len(frames), 23))
    rows[:, LEFT], rows[:, RIGHT] = frames[:, :-1], frames[:, :-1] * MIRROR
    return np.column_stack([[*frames[:, -1], RISING_SECONDS], np.vstack([rows, STANCE])])


def targets(frames: Array) -> Array:
    ends = np.cumsum([0, *frames[:, 0]])
    times = CYCLE_SECONDS * np.arange(1, CYCLES + 1)
    return np.column_stack([np.interp(times, ends, joint) for joint in np.vstack([FLAT, frames[:, 1:]]).T])


def fallen(model: mujoco.MjModel, side: str, count: int, chance: np.random.Generator) -> Array:
    """Robots that were shoved over, a second later. The server's skill waits about as long."""
    robots = Robots(model, 2 * count + 6)
    robots.state[:, 1 : 1 + model.nq] = model.qpos0
    robots.state[:, robots.angles] = STANCE + chance.normal(0, 0.15, (robots.count, 23))
    robots.state[:, robots.velocity] = chance.normal(
        [1.2 if side == "front" else -1.2, 0, 0], [0.3, 0.7, 0], (robots.count, 3)
    )
    robots.advance(np.tile(FLAT, (robots.count, 75, 1)))
    ahead = up_of(robots.state[:, robots.quaternion])[:, 0]
    lying: Array = robots.state[ahead < -0.9 if side == "front" else ahead > 0.9]
    return lying[:count]


def merit(model: mujoco.MjModel, motions: list[Array], starts: Array, shake: Array) -> tuple[Array, Array]:
    """For each motion, its mean score over the starts, and the share of them from which it stands."""
    robots = Robots(model, len(motions) * len(starts))
    robots.state = np.tile(starts, (len(motions), 1))
    wanted = np.repeat([targets(frames) for frames in motions], len(starts), axis=0)
    wanted += np.tile(shake, (len(motions), 1))[:, None]
    over_feet = []
    for part in np.array_split(wanted, CYCLES // 5, axis=1):
        robots.advance(part)
        torso, up = robots.state[:, robots.position], up_of(robots.state[:, robots.quaternion])
        feet = robots.feet.mean(1)
        away = np.linalg.norm(torso[:, :2] - feet[:, :2], axis=1)
        over_feet.append(torso[:, 2] + HEAD_ABOVE_TORSO * up[:, 2] - 1.5 * np.maximum(0.05, away) - feet[:, 2])
    heights = np.array(over_feet)
    stands = (torso[:, 2] > 0.6) & (up[:, 2] > 0.97)
    sway = np.linalg.norm(robots.state[:, robots.spin], axis=1)
    score = np.sort(heights, axis=0)[-4:].mean(0) + 0.7 * heights.mean(0) + stands * (1 - 0.3 * np.minimum(1, sway))
    return score.reshape(len(motions), -1).mean(1), stands.reshape(len(motions), -1).mean(1)


def evolve(
    model: mujoco.MjModel, side: str, genes: Array, sigma: float, generations: int, trials: int, seed: int
) -> Array:
    """With several trials, each has another start and small errors in the joints."""
    chance = np.random.default_rng(seed)
    starts = fallen(model, side, 1 if trials == 1 else 40, chance)
    search = cma.CMAEvolutionStrategy(genes, sigma, {"popsize": 24, "seed": seed, "verbose": -9})
    for generation in range(1, generations + 1):
        candidates = search.ask()
        shake = chance.normal(0, 0.02 * (trials > 1), (trials, 23))
        scores, stands = merit(model, list(map(keyframes, candidates)), chance.choice(starts, trials), shake)
        search.tell(candidates, list(np.square(candidates - np.clip(candidates, 0, 1)).sum(1) - scores))
        if generation % 10 == 0:
            progress = f"{generation}, {time.process_time():.0f} s: best {scores.max():.2f}, mean {scores.mean():.2f}"
            print(f"{progress}, {stands.mean():.0%} stand", file=sys.stderr)
        if stands.mean() > (0.6 if trials == 1 else 0.97):
            break
    return np.array(search.mean)


def write(frames: Array, title: str, file: Path) -> None:
    lines = [f"# {title}; angles in degrees.", "format: 1", "keyframes:"]
    for seconds, *angles in frames:
        named = [f"{motor}: {np.degrees(angle):.1f}" for motor, angle in zip(MOTORS.split(), angles, strict=True)]
        groups = [f"seconds: {seconds:.3f}", *map(", ".join, (named[2:10], named[11:17], named[17:]))]
        lines.append("  - {" + ",\n     ".join(groups) + "}")
    file.write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("side", choices=list(FIRST_GUESSES), help="the one on which it lies")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument(
        "--generations", type=int, nargs=2, default=[150, 30], help="to find a way, and to make it sure"
    )
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    genes = ((np.array(FIRST_GUESSES[chosen.side]) - LEAST) / (MOST - LEAST)).ravel()
    fast, exact = build(rough=False, ball=False, falls=True, seconds=0.01), build(rough=False, ball=False, falls=True)
    genes = evolve(fast, chosen.side, genes, 0.05, chosen.generations[0], 1, chosen.seed)
    genes = evolve(exact, chosen.side, genes, 0.015, chosen.generations[1], 2, chosen.seed)
    frames = keyframes(genes)
    starts = fallen(exact, chosen.side, 40, np.random.default_rng(chosen.seed + 1))
    print(f"stands from {merit(exact, [frames], starts, np.zeros((len(starts), 23)))[1][0]:.0%} of {len(starts)} falls")
    write(frames, f"From lying on its {chosen.side}. Found by training/t1/get_up.py", chosen.out)


if __name__ == "__main__":
    main()
