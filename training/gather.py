"""Lays out the public pictures that the model card lists as train/, val/ and test/, split by hall.

Example: python gather.py PHOTOGRAPHS CLONES gathered
PHOTOGRAPHS has train/, val/ and manifest.csv. CLONES has a clone of each repository, under its own name.
"""

import csv
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
from pictures import BUILT_IN_KINDS, LONGEST_SIDE

Label = tuple[str, float, float, float, float]
"""Kind, centre x, centre y, width and height, as fractions of the picture."""

ALL = " ".join(BUILT_IN_KINDS)
DRINKS_ROOMS = {
    "train": [range(0, 493, 2), range(833, 999, 2)],
    "val": [range(602, 715, 2)],
    "test": [range(510, 596, 2), range(735, 826, 2)],
}
SPORTS_CLASSES = {32, 34, 35, 38}
"""COCO's ball, bat, glove and racket. A picture with one of them may hold a ball without a box."""


@dataclass(frozen=True)
class Item:
    split: str
    name: str
    file: Path
    labels: list[Label]
    labelled: str
    absent: str
    field: str
    longest_side: int = LONGEST_SIDE


def yolo(file: Path, kinds: dict[int, str]) -> list[Label]:
    rows = [line.split() for line in file.read_text().splitlines()] if file.exists() else []
    return [
        (kinds[int(row[0])], float(row[1]), float(row[2]), float(row[3]), float(row[4]))
        for row in rows
        if row and int(row[0]) in kinds
    ]


def enclosing(kind: str, xs: list[float], ys: list[float], width: int, height: int) -> Label:
    left, right = max(0, min(xs)) / width, min(width, max(xs)) / width
    top, bottom = max(0, min(ys)) / height, min(height, max(ys)) / height
    return kind, (left + right) / 2, (top + bottom) / 2, right - left, bottom - top


def photographs(folder: Path) -> Iterator[Item]:
    """All but `drinks` and `litter`, which are read from their sources for the bottles' boxes."""
    with (folder / "manifest.csv").open(newline="") as lines:
        for row in csv.DictReader(lines):
            name, split = Path(row["image"]).stem, folder / row["split"]
            if not name.startswith(("drinks", "litter")):
                labels = yolo(split / "labels" / f"{name}.txt", dict(enumerate(BUILT_IN_KINDS)))
                absent = row["absent"] + " bottle cone"
                file = split / "images" / row["image"]
                yield Item(row["split"], name, file, labels, row["labelled"], absent, row["field"])


def spl_test(clone: Path) -> Iterator[Item]:
    """The two robots whose recordings are in neither of the other splits."""
    for file in sorted((clone / "inference/orig_img").glob("*.png")):
        if file.name.startswith(("oisin", "pip")):
            boxes = clone / "inference/test_set_ball/labels" / f"{file.stem}.txt"
            labels = yolo(boxes, {0: "ball", 1: "robot", 2: "goalpost"})
            yield Item("test", f"spl_{file.stem}", file, labels, "ball goalpost robot", "can bottle cone", "")


def middle_size(clone: Path) -> Iterator[Item]:
    for number, file in enumerate(sorted(clone.glob("20*/*/*.jpg"))):
        date, robot = file.parts[-3:-1]
        if not file.with_suffix(".txt").exists():
            continue
        split = {"2022": "val", "2023": "test"}.get(date[:4], "train")
        labels = yolo(file.with_suffix(".txt"), {0: "ball", 1: "robot"})
        posts = yolo(file.with_suffix(".txt"), {4: "goalpost"})
        # The source boxes whole posts, loosely. Only an upright one's box tells where its foot is.
        feet_known = split == "train" and all(height * 800 > 2.6 * width * 608 for *_, width, height in posts)
        if feet_known:
            for kind, x, y, width, height in posts:
                tall = 0.75 * width * 608 / 800
                labels.append((kind, x, y + height / 2 - 0.55 * tall, 0.75 * width, tall))
        labelled = "ball robot goalpost" if feet_known else "ball robot"
        # Labelling carpet and lines by colour is slow, and a fifth of these pictures teaches enough.
        field = "true" if split == "train" and number % 5 == 0 else ""
        yield Item(split, f"msl_{date}_{robot}_{file.stem}", file, labels, labelled, "can bottle cone", field)


def drinks(clone: Path) -> Iterator[Item]:
    boxes = defaultdict(list)
    with (clone / "drinks/labels_train.csv").open(newline="") as lines:
        for row in csv.DictReader(lines):
            xs, ys = ([float(row[axis + end]) for end in ("min", "max")] for axis in "xy")
            if row["class"] != "0":
                boxes[row["filename"]].append(enclosing("bottle" if row["class"] == "1" else "can", xs, ys, 640, 480))
    for split, rooms in DRINKS_ROOMS.items():
        for number in (number for room in rooms for number in room):
            file = clone / "drinks" / f"{number:07d}.jpg"
            if file.name in boxes:
                absent = "ball goalpost robot cone"
                yield Item(split, f"drinks_{number}", file, boxes[file.name], "can bottle", absent, "false")


def litter(clone: Path) -> Iterator[Item]:
    """The source's own `train` holds turned and noisy copies, which serve only to train."""
    for file in sorted(clone.glob("yolov5_obb/oriented_object/*/images/*.jpg")):
        if re.match(r"(IMG)?20220531|frame", file.name):
            split = "train"
        elif file.parts[-3] != "train" and file.name.startswith("20220615"):
            split = "test" if file.name.startswith("20220615_0") else "val"
        else:
            continue
        height, width = _pixels(file).shape[:2]
        labels = []
        for row in map(str.split, (file.parents[1] / "labelTxt" / f"{file.stem}.txt").read_text().splitlines()):
            if kind := {"drink-cans": "can", "bottle": "bottle"}.get(row[8]):
                corners = [float(number) for number in row[:8]]
                labels.append(enclosing(kind, corners[::2], corners[1::2], width, height))
        name = "litter_" + file.stem.replace(".", "")[-40:]
        yield Item(split, name, file, labels, "can bottle", "ball goalpost robot cone", "false")


def shop(clone: Path) -> Iterator[Item]:
    """One of the three copies of each picture. The cans fill them, so they are made small."""
    originals = {file.name.split(".rf.")[0]: file for file in sorted(clone.glob("data/*/images/*.jpg"))}
    for number, file in enumerate(originals.values()):
        labels = yolo(file.parents[1] / "labels" / f"{file.stem}.txt", {0: "can"})
        yield Item("train", f"shop_{number}", file, labels, "can", "ball goalpost robot cone", "false", 224)


def everyday(clone: Path) -> Iterator[Item]:
    for file in sorted(clone.glob("images/*/*.jpg")):
        boxes = clone / "object_detection/labels" / file.parent.name / f"{file.stem}.txt"
        if not yolo(boxes, dict.fromkeys(SPORTS_CLASSES, "ball")):
            labels = yolo(boxes, {39: "bottle"})
            yield Item("train", f"coco_{file.stem}", file, labels, "bottle", ALL.replace(" bottle", ""), "false")


def cones(clone: Path) -> Iterator[Item]:
    """They have no licence, so they only measure."""
    for part in ("val", "test"):
        for file in sorted(clone.glob(f"TraCon_dataset/images/{part}/*")):
            labels = yolo(clone / "TraCon_dataset/labels" / part / f"{file.stem}.txt", {0: "cone"})
            yield Item(part, f"cones_{file.stem}", file, labels, "cone", "ball goalpost can robot", "")


def _pixels(file: Path) -> cv2.typing.MatLike:
    pixels = cv2.imread(str(file))
    if pixels is None:
        sys.exit(f"{file}: not a readable picture")
    return pixels


def write(items: list[Item], folder: Path) -> None:
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    (folder / "classes.txt").write_text("\n".join(BUILT_IN_KINDS) + "\n")
    with (folder / "manifest.csv").open("w", newline="") as lines:
        manifest = csv.writer(lines)
        manifest.writerow(["image", "labelled", "absent", "field"])
        for item in items:
            image = folder / "images" / f"{item.name}{item.file.suffix}"
            image.write_bytes(item.file.read_bytes())
            if item.longest_side < LONGEST_SIDE:
                pixels = _pixels(image)
                shrink = item.longest_side / max(pixels.shape)
                cv2.imwrite(str(image), cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA))
            (folder / "labels" / f"{item.name}.txt").write_text(
                "".join(
                    f"{BUILT_IN_KINDS.index(kind)} {' '.join(f'{min(1, max(0, part)):.5f}' for part in box)}\n"
                    for kind, *box in item.labels
                )
            )
            manifest.writerow([image.name, item.labelled, item.absent, item.field])


def main(labelled: Path, clones: Path, out: Path) -> None:
    items = [
        *photographs(labelled),
        *spl_test(clones / "yolo_models_rc23"),
        *middle_size(clones / "robocup_ml"),
        *drinks(clones / "drinks"),
        *litter(clones / "trash_detection_finetune"),
        *shop(clones / "CAN_DETECTION"),
        *everyday(clones / "coco128_yolo"),
        *cones(clones / "Cone-Detection"),
    ]
    for split in ("train", "val", "test"):
        write([item for item in items if item.split == split], out / split)
        masks = out / split / "masks"
        masks.mkdir(exist_ok=True)
        for mask in (labelled / split).glob("masks/*.png"):
            (masks / mask.name).write_bytes(mask.read_bytes())


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
