"""Reads folders of labelled pictures."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import yaml
from numpy.typing import NDArray
from surface import Surface, surface_of

Array = NDArray[Any]

BUILT_IN_KINDS = ["ball", "goalpost", "can", "robot", "bottle", "cone"]
USUAL_CLASSES = BUILT_IN_KINDS[:4]
"""Those of a folder that names none."""

LONGEST_SIDE = 640
SUFFIXES = {".jpg", ".jpeg", ".png"}


class BadDataError(Exception):
    """A fault in a user's folder. The message names the file, the cause and the remedy."""


@dataclass(frozen=True)
class Box:
    """In pixels."""

    kind: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def cut_from(self, pixels: Array) -> Array:
        """A view of the pixels inside."""
        return pixels[max(0, round(self.top)) : round(self.bottom), max(0, round(self.left)) : round(self.right)]


@dataclass(frozen=True)
class Picture:
    source: str
    """Pictures from one place. Each source gets its share of training, however many it has."""
    pixels: Array
    boxes: list[Box]
    unknown: frozenset[str]
    """Kinds that may be there without a box, on which no loss is taken."""
    surface: Surface | None
    """None where the picture is known to show no pitch, or nothing is known of that."""
    no_pitch: bool


def kinds_of(folder: Path) -> list[str]:
    """The kinds that the class numbers of a folder's labels stand for."""
    if file := _near(folder, "classes.txt"):
        names = file.read_text(encoding="utf-8-sig").splitlines()
    elif file := _near(folder, "data.yaml"):
        try:
            listed = yaml.safe_load(file.read_bytes())["names"]
        except (yaml.YAMLError, KeyError, TypeError) as fault:
            raise BadDataError(f"{file}: has no list of names\n  Write one, as in 'names: [cone, shoe]'.") from fault
        names = list(listed.values() if isinstance(listed, dict) else listed)
    else:
        return USUAL_CLASSES
    return ["-".join(str(name).lower().split()) for name in names if str(name).strip()]


def _near(folder: Path, name: str) -> Path | None:
    places = (folder, folder / "labels", folder.resolve().parent)
    return next((place / name for place in places if (place / name).is_file()), None)


def read_labelled(folder: Path) -> list[Picture]:
    """Reads images/, labels/ and masks/. Without a manifest, only the folder's own kinds are known."""
    kinds = kinds_of(folder)
    manifest = _read_manifest(folder)
    pictures = []
    images, labels = (folder / "images", folder / "labels") if (folder / "images").is_dir() else (folder, folder)
    for file in _picture_files(images):
        row = manifest.get(file.stem, {"labelled": " ".join(kinds), "absent": "", "field": ""})
        pixels = _read_pixels(file)
        boxes = _read_boxes(labels / f"{file.stem}.txt", kinds, pixels)
        known = {*row["labelled"].split(), *row["absent"].split()}
        surface = None
        if row["field"] in ("true", "unknown"):
            hidden = np.zeros(pixels.shape[:2], np.uint8)
            for box in boxes:
                box.cut_from(hidden)[:] = 1
            surface = surface_of(pixels, hidden, folder / "masks" / f"{file.stem}.png")
        source = file.stem.split("_")[0] if manifest else str(folder)
        unknown = frozenset(BUILT_IN_KINDS) - known
        pictures.append(Picture(source, pixels, boxes, unknown, surface, row["field"] == "false"))
    return pictures


def read_backgrounds(folder: Path) -> list[Picture]:
    """Reads pictures that hold no pitch and no object of any kind."""
    return [Picture("backgrounds", _read_pixels(file), [], frozenset(), None, True) for file in _picture_files(folder)]


def _picture_files(folder: Path) -> list[Path]:
    files = sorted(file for file in folder.glob("*") if file.suffix.lower() in SUFFIXES)
    if not files:
        raise BadDataError(f"{folder}: no pictures\n  Put JPEG or PNG files there.")
    return files


def _read_manifest(folder: Path) -> dict[str, dict[str, str]]:
    file = _near(folder, "manifest.csv")
    if not file:
        return {}
    with file.open(newline="", encoding="utf-8-sig") as lines:
        rows = csv.DictReader(lines)
        if not {"image", "labelled", "absent", "field"} <= set(rows.fieldnames or []):
            raise BadDataError(f"{file}:1: a column is missing\n  Begin with: image,labelled,absent,field")
        return {Path(row["image"]).stem: row for row in rows}


def _read_pixels(file: Path) -> Array:
    pixels = cv2.imread(str(file))
    if pixels is None:
        raise BadDataError(f"{file}: not a readable picture\n  Replace or remove it.")
    shrink = LONGEST_SIDE / max(pixels.shape)
    return cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA) if shrink < 1 else pixels


def _read_boxes(file: Path, kinds: list[str], pixels: Array) -> list[Box]:
    """YOLO's format, in which a picture without a file holds nothing, and a box may be given by an outline."""
    rows, columns = pixels.shape[:2]
    lines = file.read_text(encoding="utf-8-sig").splitlines() if file.exists() else []
    boxes = []
    for number, line in enumerate(lines, start=1):
        words = line.partition("#")[0].replace(",", " ").replace(";", " ").split()
        if not words:
            continue
        try:
            kind, shares = int(words[0]), np.array(words[1:], float).reshape(-1, 2)
            if kind not in range(len(kinds)) or len(shares) < 2 or not (np.abs(shares - 0.5) <= 0.51).all():
                raise ValueError("out of range")
        except ValueError as fault:
            raise BadDataError(
                f"{file}:{number}: not a box ({fault})\n"
                f"  Write a class from 0 to {len(kinds) - 1}, then centre x, centre y, width and height from 0 to 1."
            ) from fault
        corners = shares if len(shares) > 2 else shares[0] + np.outer([-0.5, 0.5], shares[1])
        (left, top), (right, bottom) = corners.min(0) * [columns, rows], corners.max(0) * [columns, rows]
        if right > left and bottom > top:
            boxes.append(Box(kinds[kind], left, top, right, bottom))
    return boxes
