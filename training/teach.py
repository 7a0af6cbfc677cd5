"""Fine-tunes our network on a folder of YOLO labels, and makes a playbook that sees with it.

Example: python training/teach.py shoes --out myteam
"""

import argparse
import math
import random
import re
import sys
import tempfile
from pathlib import Path

import checkpoint
import torch
from crops import Crops
from export import export
from pictures import BUILT_IN_KINDS, BadDataError, Picture, kinds_of, read_backgrounds, read_labelled
from thresholds import report, tallies
from train import Schedule, train

SHIPPED = Path(__file__).with_name("models") / "eyes.onnx"
HELD_OUT = 0.15
"""The last pictures by name, which are less like the rest than a random share of a recording would be."""


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="with images/ and labels/")
    parser.add_argument("--out", type=Path, required=True, help="a new folder for the playbook")
    parser.add_argument("--backgrounds", type=Path, help="pictures that hold no pitch and none of the kinds")
    parser.add_argument("--steps", type=int, default=1200, help="several a second on one core")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def check(chosen: argparse.Namespace) -> list[str]:
    if chosen.out.exists():
        raise BadDataError(f"{chosen.out}: is there already\n  Name a new folder. Nothing was changed.")
    if chosen.steps < 1:
        raise BadDataError("--steps: is less than 1\n  Give some hundreds or more.")
    kinds = kinds_of(chosen.folder)
    for kind in kinds:
        if not re.fullmatch(r"[a-z][a-z0-9_-]*", kind) or kind == "field" or hasattr(torch.nn.ModuleDict(), kind):
            raise BadDataError(f"{chosen.folder}: '{kind}' cannot name a kind\n  Give that class another name.")
    return kinds


def split(pictures: list[Picture]) -> tuple[list[Picture], list[Picture]]:
    """Pictures with boxes and without are split apart, since a threshold needs both."""
    kept: list[Picture] = []
    held_out: list[Picture] = []
    for boxed in (True, False):
        group = [picture for picture in pictures if bool(picture.boxes) == boxed]
        count = len(group) - math.ceil(HELD_OUT * len(group))
        kept += group[:count]
        held_out += group[count:]
    return kept, held_out


def teach(chosen: argparse.Namespace) -> None:
    named = check(chosen)
    torch.manual_seed(chosen.seed)
    torch.set_num_threads(chosen.threads)
    pictures = read_labelled(chosen.folder)
    kept, held_out = split(pictures)
    kinds = [kind for kind in named if any(box.kind == kind for one in kept for box in one.boxes)]
    if not kinds:
        raise BadDataError(f"{chosen.folder}: has no boxes to learn from\n  Put a .txt in labels/ for each picture.")
    backgrounds = read_backgrounds(chosen.backgrounds) if chosen.backgrounds else []
    crops = Crops(kept + backgrounds, {}, random.Random(chosen.seed))
    chosen.out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=chosen.out.parent) as scratch:
        trained, playbook = Path(scratch, "taught.pt"), Path(scratch, "playbook")
        train(checkpoint.load(SHIPPED, named), crops, Schedule(chosen.steps, math.inf, 0.002, 0.7), trained)
        print(f"On the {len(held_out)} pictures that were held out, which also set the thresholds:")
        counted = tallies(checkpoint.load(trained, []), held_out)
        playbook.mkdir()
        export(trained, playbook / "taught.onnx", report({kind: counted[kind] for kind in kinds}))
        bindings = "".join(f"  {kind}: taught.onnx\n" for kind in kinds)
        (playbook / "playbook.yaml").write_text(f"format: 1\nextends: kickabout\nperceptors:\n{bindings}")
        if concepts := "".join(f"{kind}:\n" for kind in kinds if kind not in BUILT_IN_KINDS):
            hint = "# Write {is-a: post} after a thing, and two of it make a goal.\n"
            (playbook / "concepts.yaml").write_text(hint + concepts)
        playbook.rename(chosen.out)
    print(f"Try it: kickabout see PICTURES --team {chosen.out}")


if __name__ == "__main__":
    try:
        teach(options())
    except (BadDataError, OSError) as fault:
        print(fault, file=sys.stderr)
        sys.exit(2)
