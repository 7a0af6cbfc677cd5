"""Pastes objects on other pictures, so that the ground cannot stand in for the object."""

import math
import random

import cv2
import numpy as np
from light import turned_hue
from pictures import Array, Box, Picture
from sprites import DECOY, Sprites

LEAST_SIDE = 22
"""Smaller objects carry too much of their own ground to be cut out."""

DRAWN = {"ball": 4, "can": 4, "bottle": 1.5, "cone": 1.5}
"""The kinds of which there are sprites, and their odds."""

SPRITES_KEPT = 600
RENEWED = 0.03
"""Sprites take long to draw, so a stock of each kind is kept, and this share of the pastes renews one."""


class Cutouts:
    def __init__(self, pictures: list[Picture], chance: random.Random) -> None:
        self.chance = chance
        self.backgrounds = [picture for picture in pictures if not picture.boxes and not picture.unknown]
        self.by_kind: dict[str, dict[str, list[Array]]] = {}
        for picture in pictures:
            for box in picture.boxes:
                if _can_be_cut(box, picture):
                    sources = self.by_kind.setdefault(box.kind, {})
                    sources.setdefault(picture.source, []).append(box.cut_from(picture.pixels))
        cans = [can for source in self.by_kind.get("can", {}).values() for can in source]
        labels = [_label_of(can) for can in cans if len(can) > 1.4 * can.shape[1] > 55]
        self.sprites = Sprites([picture.pixels for picture in self.backgrounds], labels, chance)
        self.drawn = {kind: odds for kind, odds in DRAWN.items() if any(kind not in one.unknown for one in pictures)}
        """Only kinds that the pictures label: a user's own kind might look just like another sprite."""
        self.stock: dict[str, list[Array]] = {kind: [] for kind in [*DRAWN, DECOY]}

    def paste_object(self, pixels: Array, taken: list[Box]) -> Box | None:
        """Pastes an object where it hides none of `taken`."""
        if self.drawn and self.chance.random() < 0.7:
            kind = self.chance.choices(list(self.drawn), list(self.drawn.values()))[0]
            return self._paste(kind, self._sprite(kind), pixels, taken)
        if not self.by_kind:
            return None
        kind = self.chance.choice(list(self.by_kind))
        cutout = self.chance.choice(self.chance.choice(list(self.by_kind[kind].values())))
        if kind == "can":
            cutout = turned_hue(cutout, self.chance.uniform(-math.pi, math.pi), self.chance.uniform(0.4, 1.3))
            if self.chance.random() < 0.15:
                cutout = cv2.rotate(cutout, cv2.ROTATE_90_CLOCKWISE)
        return self._paste(kind, self._outlined(kind, cutout), pixels, taken)

    def paste_decoy(self, pixels: Array, taken: list[Box]) -> None:
        """Pastes a scrap of background in an object's outline, so that a seam gives nothing away."""
        if self.drawn and self.chance.random() < 0.65:
            self._paste(DECOY, self._sprite(DECOY), pixels, taken)
        elif self.backgrounds:
            source = self.chance.choice(self.backgrounds).pixels
            kind = self.chance.choice(["ball", "can"])
            width = self.chance.randint(16, 70)
            top, left = (self.chance.randrange(max(1, side - 2 * width)) for side in source.shape[:2])
            height = width if kind == "ball" else 2 * width
            self._paste(kind, self._outlined(kind, source[top : top + height, left : left + width]), pixels, taken)

    def _sprite(self, kind: str) -> Array:
        stock = self.stock[kind]
        if len(stock) < SPRITES_KEPT:
            stock.append(self.sprites.draw(kind))
            return stock[-1]
        index = self.chance.randrange(len(stock))
        if self.chance.random() < RENEWED:
            stock[index] = self.sprites.draw(kind)
        return stock[index]

    def _outlined(self, kind: str, cutout: Array) -> Array:
        squareness = 2 if kind == "ball" else self.chance.uniform(3, 10)
        return np.dstack([cutout, (255 * _outline(cutout.shape[1], len(cutout), squareness)).astype(np.uint8)])

    def _paste(self, kind: str, cutout: Array, pixels: Array, taken: list[Box]) -> Box | None:
        least = 10 if kind in ("ball", DECOY) else 15
        longest = math.exp(self.chance.uniform(math.log(least), math.log(0.7 * len(pixels))))
        scale = min(2.2, longest / max(cutout.shape))
        height, width = (max(4, round(side * scale)) for side in cutout.shape[:2])
        if height >= len(pixels) or width >= len(pixels):
            return None
        top, left = self.chance.randrange(len(pixels) - height), self.chance.randrange(len(pixels) - width)
        box = Box(kind, left, top, left + width, top + height)
        if any(_overlap(box, other) for other in taken):
            return None
        if kind != DECOY and max(width, height) < 2.2 * least and not _on_open_ground(box, pixels):
            return None
        scaled = cv2.resize(cutout, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
        under = box.cut_from(pixels)
        # An object in a dark corner is dark too.
        gain = self.chance.uniform(0.7, 1.25) * min(1.1, (under.mean() / 120 + 0.05) ** 0.4)
        colour = cv2.convertScaleAbs(scaled[..., :3], alpha=gain)
        if self.chance.random() < 0.6:
            colour = cv2.GaussianBlur(colour, (3, 3), self.chance.uniform(0.4, 0.9))
        if self.chance.random() < 0.6:
            self._cast_shadow(box, pixels)
        opacity = scaled[..., 3].astype(np.float32) / 255
        under[:] = cv2.blendLinear(colour, under, opacity, 1 - opacity)
        return box

    def _cast_shadow(self, box: Box, pixels: Array) -> None:
        middle, half = box.centre[0] + self.chance.gauss(0, 0.15) * box.width, 0.6 * box.width
        depth = min(box.width, box.height) * self.chance.uniform(0.15, 0.3)
        ground = Box("", middle - half, box.bottom - 1.4 * depth, middle + half, box.bottom + 0.6 * depth)
        under = ground.cut_from(pixels)
        if under.size:
            shade = np.outer(np.hanning(len(under)), np.hanning(under.shape[1])) ** 0.6
            under[:] = under * (1 - self.chance.uniform(0.2, 0.7) * shade[..., None])


def _on_open_ground(box: Box, pixels: Array) -> bool:
    """Elsewhere a small thing cannot be told from a lamp or a letter, and would teach false alarms."""
    below = Box("", box.left - box.width, box.bottom, box.right + box.width, box.bottom + 14).cut_from(pixels)
    if not below.size:
        return False
    mean, spread = cv2.meanStdDev(below)
    blue, green, red = mean.ravel()
    return bool(green > 1.15 * max(blue, red) and spread.mean() < 0.3 * green)


def _label_of(can: Array) -> Array:
    rows, columns = can.shape[:2]
    return can[rows // 8 : -rows // 8, columns // 5 : -columns // 5]


def _can_be_cut(box: Box, picture: Picture) -> bool:
    """Whole, large enough, and of a kind that fills its box."""
    rows, columns = picture.pixels.shape[:2]
    whole = box.left > 1 and box.top > 1 and box.right < columns - 1 and box.bottom < rows - 1
    alone = not any(_overlap(box, other) for other in picture.boxes if other is not box)
    tilted_can = box.kind == "can" and max(box.width, box.height) < 1.55 * min(box.width, box.height)
    oval_ball = box.kind == "ball" and not 0.85 < box.width / max(1, box.height) < 1.18
    fills = box.kind not in ("goalpost", "robot", "bottle", "cone") and not tilted_can and not oval_ball
    return whole and alone and fills and min(box.width, box.height) >= LEAST_SIDE


def _overlap(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def _outline(width: int, height: int, squareness: float) -> Array:
    """A superellipse with a soft edge: an ellipse at 2, nearly a rectangle at 10."""
    across = np.abs((np.arange(width, dtype=np.float32) + 0.5) * 2 / width - 1) ** squareness
    down = np.abs((np.arange(height, dtype=np.float32) + 0.5) * 2 / height - 1) ** squareness
    radius = (across[None, :] + down[:, None]) ** (1 / squareness)
    opacity: Array = np.clip((0.98 - radius) * min(width, height) / 2 + 0.4, 0, 1).astype(np.float32)
    return opacity
