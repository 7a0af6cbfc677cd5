"""Trains the network on folders of labelled pictures, on a GPU if there is one.

Example: python train.py photos/train rendered --backgrounds rooms --steps 8000 --out eyes.pt
"""

import argparse
import copy
import math
import random
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import checkpoint
import cv2
import numpy as np
import torch
from crops import Crops
from loss import false_alarms, losses, targets_for
from muon import Muon
from network import Network
from pictures import BUILT_IN_KINDS, BadDataError, kinds_of, read_backgrounds, read_labelled

BATCHES = [(128, 32), (192, 16), (480, 3), (128, 32), (192, 16), (320, 6)]
"""Side and count of the crops, in turn. Small crops hold more objects; large ones hold near robots."""

REPORT_EVERY = 200
AVERAGED_STEPS = 400
"""What is saved is a running mean of the weights, which is of use before the rate has fallen."""


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+", help="each with images/ and labels/")
    parser.add_argument("--backgrounds", type=Path, help="pictures that hold no pitch and none of the kinds")
    parser.add_argument("--start", type=Path, help="a checkpoint or an exported model to go on from")
    parser.add_argument("--out", type=Path, required=True, help="the checkpoint to write")
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--minutes", type=float, default=math.inf, help="hasten the schedule to end in this time")
    parser.add_argument("--rate", type=float, default=0.006, help="the greatest learning rate")
    parser.add_argument("--decay", type=float, default=0.7, help="the share of the steps over which it falls to 0")
    parser.add_argument("--settle", type=float, default=0.3, help="the last share of the steps, with fixed statistics")
    parser.add_argument("--emphasis", type=_emphasis, nargs="*", default=[], metavar="SOURCE|KIND|SOURCE:KIND=FACTOR")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def _emphasis(text: str) -> tuple[str, float]:
    name, _, factor = text.partition("=")
    return name, float(factor)


def learn(network: Network, crops: Crops, step: int, device: torch.device) -> torch.Tensor:
    """Takes the gradient of one batch, and returns its losses."""
    side, count = BATCHES[step % len(BATCHES)]
    batch = [crops.draw(side) for _ in range(count)]
    targets = targets_for(batch, network.kinds)
    pixels = torch.from_numpy(np.stack([crop.pixels for crop in batch])).to(device).permute(0, 3, 1, 2)
    # Without hardware for it, bfloat16 is far slower than float32.
    halved = device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    with torch.autocast(device.type, torch.bfloat16, enabled=halved):
        *kinds, field = network(pixels.to(torch.bfloat16 if halved else torch.float32))
    objects = torch.stack(kinds, 1).float()
    parts = losses(objects, field.float(), targets)
    network.zero_grad()
    torch.autograd.backward(parts.sum())
    torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
    for index, x, y in false_alarms(objects, targets):
        crops.remember_mistake(batch[index], x, y)
    return parts.detach().cpu()


def follow(mean: Network, network: Network, share: float) -> None:
    for old, new in zip(mean.state_dict().values(), network.state_dict().values(), strict=True):
        if old.is_floating_point():
            old.lerp_(new, share)


@dataclass(frozen=True)
class Schedule:
    """It ends after the steps or the minutes, whichever comes first."""

    steps: int
    minutes: float
    rate: float
    decay: float
    settle: float = 0.3
    """A batch's statistics betray the size of its crops, and in use the network has no such hint."""


def train(network: Network, crops: Crops, chosen: Schedule, out: Path) -> None:
    """Writes a checkpoint to `out` now and then, and at the end."""
    cv2.setNumThreads(0)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device)
    muon = Muon([weights for weights in network.parameters() if weights.ndim == 2])
    adam = torch.optim.Adam([weights for weights in network.parameters() if weights.ndim != 2])
    mean = copy.deepcopy(network)
    recent = []
    step, done, start = 0, 0.0, time.monotonic()
    while done < 1:
        step += 1
        network.train(done < 1 - chosen.settle)
        recent.append(learn(network, crops, step, device))
        rate = adam.param_groups[0]["lr"] = chosen.rate * min(1, step / 60, (1 - done) / chosen.decay)
        muon.step(rate)
        adam.step()
        follow(mean, network, max(1 / AVERAGED_STEPS, min(1, 10 / step)))
        done = max(step / chosen.steps, (time.monotonic() - start) / 60 / chosen.minutes)
        if step % REPORT_EVERY == 0 or done >= 1:
            heat, box, line, carpet = torch.stack(recent).mean(0).tolist()
            recent.clear()
            print(
                f"step {step}/{chosen.steps}, {time.process_time():.0f} s of CPU: "
                f"heat {heat:.3f}, box {box:.3f}, line {line:.3f}, carpet {carpet:.3f}",
                file=sys.stderr,
            )
            checkpoint.save(mean, out)


def main(chosen: argparse.Namespace) -> None:
    torch.manual_seed(chosen.seed)
    torch.set_num_threads(chosen.threads)
    chosen.out.parent.mkdir(parents=True, exist_ok=True)
    kinds = list(dict.fromkeys([*BUILT_IN_KINDS, *(kind for folder in chosen.folders for kind in kinds_of(folder))]))
    network = checkpoint.load(chosen.start, kinds) if chosen.start else Network(kinds)
    pictures = [picture for folder in chosen.folders for picture in read_labelled(folder)]
    pictures += read_backgrounds(chosen.backgrounds) if chosen.backgrounds else []
    crops = Crops(pictures, dict(chosen.emphasis), random.Random(chosen.seed))
    schedule = Schedule(chosen.steps, chosen.minutes, chosen.rate, chosen.decay, chosen.settle)
    train(network, crops, schedule, chosen.out)


if __name__ == "__main__":
    try:
        main(options())
    except (BadDataError, OSError) as fault:
        print(fault, file=sys.stderr)
        sys.exit(2)
