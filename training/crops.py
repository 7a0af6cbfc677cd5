"""Draws square training crops from the pictures."""

import math
import random
from collections import defaultdict, deque
from dataclasses import dataclass, replace

import cv2
import numpy as np
from cutouts import Cutouts
from light import Light, turned_hue
from pictures import Array, Box, Picture

LINE_STRIDE = 4
WIDE_CROP = 300
ON_AN_OBJECT, ON_A_MISTAKE = 0.58, 0.17
"""Shares of the crops; the rest fall anywhere."""


@dataclass(frozen=True)
class Spot:
    picture: Picture
    x: float
    y: float
    radius: float = 0
    """Of what should show whole."""


@dataclass(frozen=True)
class Crop:
    picture: Picture
    to_crop: Array
    """The affine map from the picture's pixels."""
    pixels: Array
    boxes: list[Box]
    doubtful: list[Box]
    """Objects of which too little shows to be either wanted or wrong."""
    surface: Array
    """The planes of `Surface.labels`, at `LINE_STRIDE`."""


class Crops:
    def __init__(self, pictures: list[Picture], emphasis: dict[str, float], chance: random.Random) -> None:
        self.chance = chance
        self.pictures = pictures
        self.cutouts = Cutouts(pictures, chance)
        self.light = Light(chance)
        self.mistakes: deque[Spot] = deque(maxlen=1500)
        self.grounds = [picture for picture in pictures if picture.no_pitch and not picture.boxes]
        self.objects = [(picture, box) for picture in pictures for box in picture.boxes]
        self.picture_odds = _odds([(picture.source, "", 1) for picture in pictures], emphasis)
        # Near things are few, and matter most. Far ones come along in the crops of their neighbours.
        sized = [(picture.source, box.kind, max(box.width, box.height, 1) ** 0.7) for picture, box in self.objects]
        self.object_odds = _odds(sized, emphasis)

    def draw(self, side: int) -> Crop:
        spot, scale = self._choose(side)
        crop = self._cut(spot, scale, side)
        if self.chance.random() < 0.4:
            self.cutouts.paste_decoy(crop.pixels, crop.boxes + crop.doubtful)
        while self.chance.random() < 0.4:
            if box := self.cutouts.paste_object(crop.pixels, crop.boxes + crop.doubtful):
                crop.boxes.append(box)
                shrunk = Box("", *(edge / LINE_STRIDE for edge in (box.left, box.top, box.right, box.bottom)))
                shrunk.cut_from(crop.surface)[..., 0] = 0
        return replace(crop, pixels=self.light.vary(crop.pixels))

    def remember_mistake(self, crop: Crop, x: float, y: float) -> None:
        """Has later crops return to a place where the network raised a false alarm."""
        source_x, source_y = cv2.invertAffineTransform(crop.to_crop) @ np.array([x, y, 1])
        self.mistakes.append(Spot(crop.picture, source_x, source_y))

    def _choose(self, side: int) -> tuple[Spot, float]:
        chance = self.chance
        scale = min(1.9, max(0.55, math.exp(chance.gauss(0, 0.27))))
        way = chance.random()
        if side > WIDE_CROP and way < 0.85 and self.objects:
            # Only here does a near thing fit at its own size.
            offered = chance.choices(self.objects, cum_weights=self.object_odds, k=side // 40)
            picture, box = max(offered, key=lambda pair: max(pair[1].width, pair[1].height))
            longest = max(box.width, box.height)
            return Spot(picture, *box.centre, longest / 2), min(chance.uniform(0.9, 1.6), 1.1 * side / longest)
        if way < ON_AN_OBJECT and self.objects:
            picture, box = chance.choices(self.objects, cum_weights=self.object_odds)[0]
            longest = max(box.width, box.height)
            if longest > 100 and chance.random() < 0.4:
                scale = chance.uniform(0.4, 0.8)
            scale = max(min(scale, max(0.4, 0.85 * side / longest)), min(1.5, 10 / max(longest, 1)))
            return Spot(picture, *box.centre, longest / 2), scale
        if way < ON_AN_OBJECT + ON_A_MISTAKE and len(self.mistakes) > 100:
            return chance.choice(self.mistakes), scale
        picture = chance.choices(self.pictures, cum_weights=self.picture_odds)[0]
        rows, columns = picture.pixels.shape[:2]
        return Spot(picture, chance.uniform(0, columns), chance.uniform(0, rows)), scale

    def _cut(self, spot: Spot, scale: float, side: int) -> Crop:
        picture = spot.picture
        to_crop = self._placing(spot, scale, side)
        pixels = _warp(picture.pixels, to_crop, side)
        surface = np.zeros((side // LINE_STRIDE, side // LINE_STRIDE, 3), np.uint8)
        surface[..., 2] = 255 * picture.no_pitch
        if self.chance.random() < (0.5 if picture.no_pitch else 0.15):
            # The few brands of can, and the few teams and balls, must not be known by their colours.
            pixels = turned_hue(pixels, self.chance.uniform(-math.pi, math.pi), self.chance.uniform(0.7, 1.8))
        elif picture.surface:
            surface = _warp(picture.surface.labels, to_crop / LINE_STRIDE, side // LINE_STRIDE)
            if self.grounds and self.chance.random() < 0.18:
                bare = _warp(picture.surface.bare, to_crop, side).astype(np.float32) / 255
                pixels = cv2.blendLinear(self._ground(side), pixels, bare, 1 - bare)
                surface[..., 2] = 0
        boxes: list[Box] = []
        doubtful: list[Box] = []
        for box in picture.boxes:
            whole = _moved(box, to_crop)
            seen = Box(box.kind, max(0, whole.left), max(0, whole.top), min(side, whole.right), min(side, whole.bottom))
            if min(seen.width, seen.height) > 1:
                enough = seen.width * seen.height > 0.45 * whole.width * whole.height
                large = max(seen.width, seen.height) >= 7 and min(seen.width, seen.height) >= 4
                (boxes if enough and large else doubtful).append(seen)
        return Crop(picture, to_crop, pixels, boxes, doubtful, surface)

    def _placing(self, spot: Spot, scale: float, side: int) -> Array:
        """Puts the spot somewhere in the crop, and keeps the crop inside the picture where it fits."""
        chance = self.chance
        stretch = math.exp(chance.gauss(0, 0.05))
        scales = np.array([scale * stretch, scale / stretch])
        size = np.array(spot.picture.pixels.shape[1::-1])
        reach = np.minimum(side / 2 / scales, size / 2)
        aside = np.array([chance.uniform(-1, 1), chance.uniform(-1, 1)]) * np.maximum(0, 0.9 * reach - spot.radius)
        centre = np.clip(np.array([spot.x, spot.y]) + aside, reach, size - reach)
        roll = chance.gauss(0, 0.06)
        if (
            {box.kind for box in spot.picture.boxes} <= {"can", "bottle"}
            and spot.picture.no_pitch
            and chance.random() < 0.3
        ):
            roll += chance.gauss(math.pi / 2, 0.3)
        turn = np.array([[math.cos(roll), -math.sin(roll)], [math.sin(roll), math.cos(roll)]])
        linear = turn * scales * [chance.choice([-1, 1]), 1]
        return np.column_stack([linear, side / 2 - linear @ centre])

    def _ground(self, side: int) -> Array:
        source = self.chance.choice(self.grounds).pixels
        top, left = (self.chance.randrange(max(1, length - side // 2)) for length in source.shape[:2])
        return cv2.resize(source[top : top + side // 2, left : left + side // 2], (side, side))


def _odds(members: list[tuple[str, str, float]], emphasis: dict[str, float]) -> list[float]:
    """Takes sources, kinds and weights. The share of a source's kind grows with the cube root of its number."""
    groups: dict[tuple[str, str], list[float]] = defaultdict(list)
    for source, kind, weight in members:
        groups[source, kind].append(weight)
    shares = {
        group: math.prod(emphasis.get(name, 1) for name in (*group, ":".join(group))) * len(own) ** (1 / 3) / sum(own)
        for group, own in groups.items()
    }
    weights = [shares[source, kind] * weight for source, kind, weight in members]
    return [float(total) for total in np.cumsum(weights)]


def _warp(planes: Array, to_crop: Array, side: int) -> Array:
    # Our coordinates count from a pixel's corner, and OpenCV's from its centre.
    centred = to_crop.copy()
    centred[:, 2] += to_crop[:, :2].sum(axis=1) / 2 - 0.5
    return cv2.warpAffine(planes, centred, (side, side), borderMode=cv2.BORDER_REPLICATE)


def _moved(box: Box, to_crop: Array) -> Box:
    """The box keeps its shape under the slight roll, as that of a rounded object does."""
    x, y = to_crop @ np.array([*box.centre, 1])
    across, down = np.hypot(to_crop[:, 0] * box.width / 2, to_crop[:, 1] * box.height / 2)
    return Box(box.kind, x - across, y - down, x + across, y + down)
