"""Writes a run's networks as the files that a playbook lists under `learned`."""

import argparse
import base64
from pathlib import Path

import numpy as np

from .learn import load
from .networks import Layers


def text(gives: str, layers: Layers) -> str:
    """A row for each input and one of biases, as 16-bit counts of the layer's step."""
    lines = ["# Written by training/team/export.py.", "format: 1", "body: disc", f"gives: {gives}", "layers:"]
    for weights, bias in layers:
        rows = np.vstack([weights, bias])
        step = float(abs(rows).max()) / 32767
        lines += [f"  - step: {step:.12f}", "    rows:"]
        lines += [f'      - "{base64.b64encode(row.tobytes()).decode()}"' for row in np.rint(rows / step).astype(">i2")]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="from team.learn")
    parser.add_argument("folder", type=Path, help="gets disc-options.yaml and disc-places.yaml")
    options = parser.parse_args()
    nets = load(options.weights)
    options.folder.mkdir(parents=True, exist_ok=True)
    for gives, layers in (("options", nets.options), ("places", nets.places)):
        if layers:
            (options.folder / f"disc-{gives}.yaml").write_text(text(gives, layers))


if __name__ == "__main__":
    main()
