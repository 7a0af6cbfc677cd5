"""Scores `kickabout see` on the validation photographs, beside the cascades.

Example: python dev/benchmarks/vision/accuracy.py ../shared/vision
"""

import csv
import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFilter

LAUNCHER = Path(__file__).resolve().parents[3] / "kickabout"
KINDS = ["ball", "goalpost", "can", "robot"]
Row = dict[str, str]


def see(split: Path, team: str, reports: Path) -> Path:
    with reports.open("w") as file:
        subprocess.run([LAUNCHER, "see", split / "images", "--json", "--team", team], stdout=file, check=True)
    return reports


def show(title: str, data: Path, split: Path, reports: Path, kinds: list[str]) -> None:
    scored = subprocess.run([sys.executable, data / "score.py", split, reports], capture_output=True, check=True)
    figures: dict[str, Any] = json.loads(scored.stdout)
    for kind in kinds:
        of_kind = figures[kind]
        if kind == "field" and of_kind["images"]:
            print(f"{title:22} field     right {of_kind['accuracy']:.3f} of {of_kind['images']}")
        elif kind != "field" and (of_kind["boxes"] or of_kind["false_alarms"]):
            print(
                f"{title:22} {kind:9} precision {of_kind['precision']:.3f} recall {of_kind['recall']:.3f} "
                f"of {of_kind['boxes']}, false alarms {of_kind['false_alarms']} in {of_kind['absent_images']}"
            )


def new_split(folder: Path, rows: list[Row]) -> Path:
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    with (folder / "manifest.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, ["image", "labelled", "absent", "field"], extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return folder


def label_file(split: Path, row: Row) -> Path:
    return (split / "labels" / row["image"]).with_suffix(".txt")


def cutouts(val: Path, rows: list[Row], kind: str) -> list[Image.Image]:
    """Every box of a kind, however small, blurred or hidden."""
    found = []
    for row in rows:
        with Image.open(val / "images" / row["image"]) as picture:
            for line in label_file(val, row).read_text().splitlines():
                number, x, y, width, height = map(float, line.split())
                if KINDS[int(number)] == kind:
                    left, right = ((x + side * width / 2) * picture.width for side in (-1, 1))
                    top, bottom = ((y + side * height / 2) * picture.height for side in (-1, 1))
                    found.append(picture.crop((left, top, right, bottom)))
    return found


def pasted(val: Path, rows: list[Row], kind: str, field: str, folder: Path) -> Path:
    """Each object of a kind at its own size, low in a picture whose `field` is as given."""
    chance = random.Random(1)
    grounds = [row for row in rows if row["field"] == field and kind in row["absent"].split()]
    objects = cutouts(val, rows, kind)
    made = [{"image": f"{index}.png", "labelled": kind, "absent": "", "field": ""} for index in range(len(objects))]
    split = new_split(folder, made)
    for row, cutout in zip(made, objects, strict=True):
        ground = Image.open(val / "images" / chance.choice(grounds)["image"]).convert("RGB")
        outline = Image.new("L", cutout.size)
        if kind == "ball":
            ImageDraw.Draw(outline).ellipse((0, 0, *cutout.size), fill=255)
        else:
            ImageDraw.Draw(outline).rounded_rectangle((0, 0, *cutout.size), min(cutout.size) / 4, fill=255)
        left = round(chance.random() * (ground.width - cutout.width))
        top = round(chance.uniform(0.5, 1) * (ground.height - cutout.height))
        ground.paste(cutout, (left, top), outline.filter(ImageFilter.GaussianBlur(0.7)))
        ground.save(split / "images" / row["image"], compress_level=1)
        x, y = (left + cutout.width / 2) / ground.width, (top + cutout.height / 2) / ground.height
        size = f"{cutout.width / ground.width} {cutout.height / ground.height}"
        label_file(split, row).write_text(f"{KINDS.index(kind)} {x} {y} {size}\n")
    return split


def baseline_playbook(data: Path, folder: Path) -> str:
    """The baseline cascade with the 20 neighbours at which it does best."""
    folder.mkdir()
    cascade = (data / "baseline" / "ball_cascade.xml").read_text()
    (folder / "ball.xml").write_text(cascade.replace("<stageType>", "<neighbours>20</neighbours><stageType>", 1))
    (folder / "playbook.yaml").write_text("format: 1\nextends: kickabout\nperceptors: {ball: ball.xml}\n")
    return str(folder)


def main(data: Path, work: Path) -> None:
    val = data / "val"
    with (data / "manifest.csv").open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["split"] == "val"]
    reports = see(val, "kickabout", work / "network.jsonl")
    show("network", data, val, reports, [*KINDS, "field"])
    for source in sorted({row["image"].split("_")[0] for row in rows}):
        own = [row for row in rows if row["image"].startswith(source)]
        split = new_split(work / source, own)
        for row in own:
            shutil.copy(label_file(val, row), split / "labels")
        show(f"network on {source}", data, split, reports, [*KINDS, "field"])
    for kind, field in (("ball", "false"), ("can", "true")):
        split = pasted(val, rows, kind, field, work / kind)
        show("network, pasted", data, split, see(split, "kickabout", work / "pasted.jsonl"), [kind])
    show("our cascades", data, val, see(val, "paper", work / "paper.jsonl"), ["ball", "can"])
    baseline = baseline_playbook(data, work / "baseline")
    show("baseline cascade", data, val, see(val, baseline, work / "baseline.jsonl"), ["ball"])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
