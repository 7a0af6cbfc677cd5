"""Runs `kickabout see --score` on each source of a split that training/gather.py made.

Example: python dev/benchmarks/vision/accuracy.py gathered/test --sources spl msl --team my-yolo
"""

import argparse
import json
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

LAUNCHER = Path(__file__).resolve().parents[3] / "kickabout"
LEAST_PIXELS = {"msl": 12}
"""The Middle Size pictures have boxes of a few pixels, in which nothing can be made out."""


def score(split: Path, source: str, team: str, work: Path) -> dict[str, Any]:
    folder = work / source
    (folder / "images").mkdir(parents=True)
    (folder / "labels").symlink_to(split / "labels")
    for name in ("classes.txt", "manifest.csv"):
        shutil.copy(split / name, folder)
    for picture in split.glob(f"images/{source}_*"):
        (folder / "images" / picture.name).symlink_to(picture)
    options = ["--team", team, "--out", str(folder), f"--least-pixels={LEAST_PIXELS.get(source, 0)}"]
    ran = subprocess.run(
        [str(LAUNCHER), "see", "--score", "--json", str(folder), *options], capture_output=True, check=True
    )
    kinds: dict[str, Any] = json.loads(ran.stdout)["kinds"]
    return kinds


def main(chosen: argparse.Namespace, work: Path) -> None:
    split = chosen.split.resolve()
    sources = chosen.sources or sorted({picture.name.split("_")[0] for picture in split.glob("images/*")})
    alarms, without = Counter[str](), Counter[str]()
    for source in sources:
        for kind, figures in score(split, source, chosen.team, work).items():
            alarms[kind] += figures["false_alarms"]
            without[kind] += figures["pictures_without"]
            if figures["boxes"] or figures["false_alarms"]:
                print(
                    f"{source:8} {kind:9} precision {figures['precision']:.2f}, recall {figures['recall']:.2f} "
                    f"of {figures['boxes']}; {figures['false_alarms']} false alarms in {figures['pictures_without']}"
                )
    for kind in without:
        print(f"{kind}: {alarms[kind]} false alarms in {without[kind]} pictures without one")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("split", type=Path)
    parser.add_argument("--sources", nargs="*")
    parser.add_argument("--team", default="kickabout")
    with tempfile.TemporaryDirectory() as scratch:
        main(parser.parse_args(), Path(scratch))
