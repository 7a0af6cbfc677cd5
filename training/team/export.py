"""Writes a run's network for options as the file that a playbook lists under `learned`."""

import argparse
import base64
from pathlib import Path

import jax.numpy as jnp
import numpy as np
import yaml

from .learn import load
from .networks import Layers


def text(layers: Layers) -> str:
    """A row for each input and one of biases, as 16-bit counts of the layer's step."""
    lines = ["# Written by training/team.", "format: 1", "body: disc", "layers:"]
    for weights, bias in layers:
        rows = np.vstack([weights, bias])
        step = float(abs(rows).max()) / 32767
        lines += [f"  - step: {step:.12f}", "    rows:"]
        lines += [f'      - "{base64.b64encode(row.tobytes()).decode()}"' for row in np.rint(rows / step).astype(">i2")]
    return "\n".join(lines) + "\n"


def read(file: Path) -> Layers:
    layers = []
    for layer in yaml.safe_load(file.read_text())["layers"]:
        rows = layer["step"] * jnp.array(
            [np.frombuffer(base64.b64decode(row), ">i2").tolist() for row in layer["rows"]]
        )
        layers.append((rows[:-1], rows[-1]))
    return layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="from team.learn")
    parser.add_argument("file", type=Path, help="such as playbooks/kickabout/learned/disc.yaml")
    options = parser.parse_args()
    options.file.write_text(text(load(options.weights).options))


if __name__ == "__main__":
    main()
