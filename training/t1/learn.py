"""Trains the walk or the kick, and writes a checkpoint with the policy beside it in ONNX.

Example, from the folder training: python -m t1.learn walk --samples 12e6 --out walk.pt
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
import torch

from .kick import Kick
from .ppo import HORIZON, Learner, Ppo
from .robot import build
from .walk import OBSERVED, Walk

ROBOTS = 384
REPORT_EVERY = 50
MODELS = {"coarse": (True, 0.01), "rough": (True, 0.005), "exact": (False, 0.005)}
"""Whether each is rough, and its step in seconds."""


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("skill", choices=["walk", "kick"])
    parser.add_argument("--samples", type=float, required=True, help="cycles of experience")
    parser.add_argument("--start", type=Path, help="a checkpoint to go on from; the kick starts from the walk")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--model", choices=list(MODELS), default="coarse", help="from the fastest to the server's own")
    parser.add_argument("--noise", type=float, nargs=2, default=[0.5, 0.25], help="on actions, at first and at last")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def learn(chosen: argparse.Namespace) -> None:
    torch.manual_seed(chosen.seed)
    torch.set_num_threads(1)
    kicks = chosen.skill == "kick"
    rough, seconds = MODELS[chosen.model]
    model = build(rough=rough, ball=kicks, seconds=seconds)
    task = (Kick if kicks else Walk)(model, ROBOTS, chosen.seed)
    learner = Learner()
    if chosen.start:
        learner.load_state_dict(torch.load(chosen.start, weights_only=True))
    else:
        # A walk never sees a ball, and a kick that starts from it should at first ignore one.
        for network in (learner.policy, learner.critic):
            network.get_parameter("0.weight").data[:, OBSERVED - 5 : OBSERVED] = 0
    ppo = Ppo(learner, task, 0.993 if kicks else 0.98)
    iterations = round(chosen.samples / ROBOTS / HORIZON)
    for iteration in range(1, iterations + 1):
        done = iteration / iterations
        task.difficulty = 1 if chosen.start else min(1, 0.4 + 2 * done)
        ppo.iterate(float(np.interp(done, [0, 1], chosen.noise)), 1e-3 * min(iteration / 30, 1.03 - done))
        if iteration % REPORT_EVERY == 0 or iteration == iterations:
            means = ", ".join(f"{name} {total / max(1, count):.3f}" for name, (total, count) in task.tally.items())
            print(f"{done:.0%}, {time.process_time():.0f} s, rate {ppo.rate:.0e}: {means}", file=sys.stderr)
            task.tally.clear()
            torch.save(learner.state_dict(), chosen.out)
            learner.export(chosen.out.with_suffix(".onnx"))


if __name__ == "__main__":
    learn(options())
