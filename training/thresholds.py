"""Chooses each kind's threshold on pictures that the network was not trained on.

Example: python thresholds.py eyes.pt gathered/val
"""

import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import checkpoint
import cv2
import numpy as np
import torch
from network import STRIDE, UNIT_PIXELS, Network
from pictures import Array, BadDataError, Box, Picture, read_labelled

CANDIDATES = [round(0.3 + 0.025 * step, 3) for step in range(25)]
MOST_FALSE_ALARMS = 0.015
"""For each picture that does not hold the kind."""

LEAST_PIXELS = 10
"""Smaller boxes count neither for nor against."""


@dataclass
class Tally:
    """The confidences of one kind's detections."""

    right: list[float] = field(default_factory=list)
    wrong: list[float] = field(default_factory=list)
    boxes: int = 0

    def at(self, threshold: float) -> tuple[float, float]:
        """Precision and recall."""
        right, wrong = (sum(confidence > threshold for confidence in part) for part in (self.right, self.wrong))
        return right / max(1, right + wrong), right / max(1, self.boxes)

    def f1(self, threshold: float) -> float:
        precision, recall = self.at(threshold)
        return 2 * precision * recall / max(1e-9, precision + recall)


def _common(one: Array, others: Array) -> Array:
    sides = np.minimum(one[2:], others[:, 2:]) - np.maximum(one[:2], others[:, :2])
    area: Array = np.maximum(0, sides).prod(1)
    return area


def _area(boxes: Array) -> Array:
    area: Array = (boxes[..., 2:] - boxes[..., :2]).prod(-1)
    return area


def _overlap(one: Array, others: Array) -> Array:
    overlap: Array = _common(one, others) / (_area(one) + _area(others) - _common(one, others) + 1e-9)
    return overlap


def detections(planes: Array, picture: Picture) -> list[tuple[float, Array]]:
    """Confidences and boxes, most confident first, much as NetworkPerceptor.java finds them."""
    chances = 1 / (1 + np.exp(-planes[0]))
    rows, columns = np.nonzero(chances > 0.2)
    size = UNIT_PIXELS * np.exp(planes[3:, rows, columns].T)
    centre = (np.column_stack([columns, rows]) + 0.5) * STRIDE + planes[1:3, rows, columns].T * size
    boxes = np.clip(np.hstack([centre - size / 2, centre + size / 2]), 0, 2 * picture.pixels.shape[1::-1])
    left, found = chances[rows, columns], []
    while len(left) and left.max() > CANDIDATES[0]:
        best = boxes[left.argmax()]
        overlap = _overlap(best, boxes)
        found.append((float(left.max()), np.average(boxes, 0, (overlap > 0.5) * left**2 + 1e-12)))
        inside = _common(best, boxes) > 0.7 * np.minimum(_area(best), _area(boxes))
        others = (overlap <= 0.3) & ~inside & (left < left.max())
        boxes, left = boxes[others], left[others]
    return found


def _count(found: list[tuple[float, Array]], labels: list[Box], tally: Tally) -> None:
    free = np.array([[box.left, box.top, box.right, box.bottom] for box in labels]).reshape(-1, 4)
    tally.boxes += sum(max(box.width, box.height) >= LEAST_PIXELS for box in labels)
    for confidence, box in found:
        overlap = _overlap(box, free)
        hit = overlap.max(initial=0) >= 0.5
        if hit:
            box, free = free[overlap.argmax()], np.delete(free, overlap.argmax(), 0)
        if (box[2:] - box[:2]).max() >= LEAST_PIXELS:
            (tally.right if hit else tally.wrong).append(confidence)


def tallies(network: Network, pictures: list[Picture]) -> dict[str, dict[str, Tally]]:
    """By kind and source. Under the source "", `boxes` counts the pictures without the kind."""
    counted: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
    network.eval()
    for picture in pictures:
        rows, columns = picture.pixels.shape[:2]
        padded = cv2.copyMakeBorder(picture.pixels, 0, -rows % 32, 0, -columns % 32, cv2.BORDER_REPLICATE)
        with torch.no_grad():
            outputs = network(torch.from_numpy(padded)[None].permute(0, 3, 1, 2).float())
        for kind, output in zip(network.kinds, outputs, strict=False):
            if kind not in picture.unknown:
                found = detections(output[0].numpy(), picture)
                labels = [box for box in picture.boxes if box.kind == kind]
                _count(found, labels, counted[kind][picture.source])
                if not labels:
                    counted[kind][""].boxes += 1
                    counted[kind][""].wrong += [confidence for confidence, _ in found]
    return counted


def best_threshold(by_source: dict[str, Tally]) -> float:
    """That with the best mean F1 over the sources, among those that raise few false alarms."""
    holding = [tally for source, tally in by_source.items() if source and tally.boxes]
    without = by_source[""]

    def merit(threshold: float) -> float:
        alarms = sum(confidence > threshold for confidence in without.wrong) / max(1, without.boxes)
        mean = sum(tally.f1(threshold) for tally in holding) / max(1, len(holding))
        # Where several do as well, the middle of the range is the safest.
        return mean - 2 * max(0, alarms - MOST_FALSE_ALARMS) - 0.02 * abs(threshold - 0.55)

    return max(CANDIDATES, key=merit)


def report(counted: dict[str, dict[str, Tally]]) -> dict[str, float]:
    """Prints each kind's figures, and returns its threshold."""
    chosen = {}
    for kind, by_source in counted.items():
        threshold = chosen[kind] = best_threshold(by_source)
        alarms = sum(confidence > threshold for confidence in by_source[""].wrong)
        print(f"{kind}={threshold}: {alarms} false alarms in {by_source[''].boxes} pictures without one")
        for source, tally in by_source.items():
            if source and tally.boxes:
                precision, recall = tally.at(threshold)
                print(f"  {source}: precision {precision:.2f}, recall {recall:.2f} of {tally.boxes}")
    return chosen


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        report(tallies(checkpoint.load(Path(sys.argv[1]), []), read_labelled(Path(sys.argv[2]))))
    except (BadDataError, OSError) as fault:
        print(fault, file=sys.stderr)
        sys.exit(2)
