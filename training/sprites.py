"""Draws balls, cans, bottles and cones of every colour, and things that only look like them."""

import math
import random
import string

import cv2
import numpy as np
from light import turned_hue
from pictures import Array

SIDE = 96
"""Pixels along a sprite's longer side. Its planes are blue, green, red and opacity."""

DECOY = "decoy"
GOLDEN = (1 + math.sqrt(5)) / 2
_CORNERS = np.array([np.roll([0, one, GOLDEN], turn) for turn in range(3) for one in (-1, 1)]) / math.hypot(1, GOLDEN)


class Sprites:
    def __init__(self, scraps: list[Array], labels: list[Array], chance: random.Random) -> None:
        """`scraps` are pictures of anything, and `labels` are cut from real cans."""
        self.scraps, self.labels, self.chance = scraps, labels, chance
        self.numbers = np.random.default_rng(chance.getrandbits(32))

    def draw(self, kind: str) -> Array:
        """Takes `ball`, `can`, `bottle`, `cone` or `DECOY`."""
        makers = {"ball": self._ball, "can": self._can, "bottle": self._bottle, "cone": self._cone, DECOY: self._decoy}
        sprite: Array = np.clip(makers[kind](), 0, 255).astype(np.uint8)
        if kind in ("can", "bottle", DECOY) and self.chance.random() < 0.22:
            sprite = _turned(sprite, self.chance.choice([90, -90, self.chance.uniform(0, 360)]))
        left, top, width, height = cv2.boundingRect((sprite[..., 3] > 60).astype(np.uint8))
        return sprite[top : top + height, left : left + width]

    def _colour(self) -> Array:
        chance = self.chance
        hsv = np.array([[[chance.uniform(0, 179), chance.uniform(130, 255), chance.uniform(110, 255)]]], np.uint8)
        return np.array(cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)[0, 0], np.float32)

    def _grey(self, least: float, most: float) -> Array:
        return np.full(3, self.chance.uniform(least, most), np.float32)

    def _ball(self) -> Array:
        chance = self.chance
        y, x = (np.mgrid[:SIDE, :SIDE].astype(np.float32) + 0.5) * 2 / SIDE - 1
        radius = np.hypot(x, y)
        normal = np.dstack([x, y, np.sqrt(np.maximum(0, 1 - radius**2))])
        place = normal @ np.linalg.qr(self.numbers.normal(size=(3, 3)))[0]
        white = chance.random() < 0.55
        bright = [np.array(bgr, np.float32) for bgr in ((30, 220, 235), (20, 110, 245), (50, 235, 200))]
        paint = np.zeros((SIDE, SIDE, 3), np.float32)
        paint[:] = self._grey(200, 250) if white else chance.choice([*bright, self._colour(), self._colour()])
        nearness = np.sort(np.abs(place @ _CORNERS.T), axis=2)
        apart = nearness[..., -1] - nearness[..., -2]
        style = chance.random()
        if style < 0.35:
            ink = self._grey(10, 50) if chance.random() < 0.5 else self._colour()
            paint[(apart > chance.uniform(0.17, 0.3)) & (apart < chance.choice([0.36, 1, 1]))] = ink
        elif style < 0.85 or white:
            for _ in range(chance.randint(1, 3)):
                wave = np.sin(place @ self.numbers.normal(0, chance.uniform(1.5, 4), (3, 3)) + chance.random()).sum(2)
                band = np.abs(wave - chance.uniform(-1, 1)) < chance.uniform(0.08, 0.45)
                paint[band] = chance.choice([self._colour(), self._colour(), self._grey(10, 60), self._grey(200, 250)])
        paint[(apart < 0.012) | (np.abs(apart - 0.24) < 0.008)] *= chance.uniform(0.55, 1)
        return np.dstack([self._lit(paint, normal), np.clip((1 - radius) * SIDE / 2 + 0.5, 0, 1) * 255])

    def _lit(self, paint: Array, normal: Array) -> Array:
        chance = self.chance
        lamp = np.array([chance.gauss(0, 0.5), -chance.uniform(0.2, 1.2), chance.uniform(0.3, 1)], np.float32)
        facing = np.maximum(0, normal @ (lamp / np.linalg.norm(lamp)))[..., None]
        ambient = chance.uniform(0.25, 0.7)
        sheen = chance.uniform(0, 130) * (facing / max(1e-3, float(facing.max()))) ** chance.uniform(10, 60)
        lit: Array = paint * (ambient + (1.1 - ambient) * facing) + sheen
        return lit

    def _print(self) -> Array:
        """A label, as a square that is wrapped round the half in view."""
        chance = self.chance
        if self.labels and chance.random() < 0.65:
            label = cv2.resize(chance.choice(self.labels), (SIDE, SIDE))
            return turned_hue(label, chance.choice([0, chance.uniform(-math.pi, math.pi)]), chance.uniform(0.8, 1.4))
        label = np.zeros((SIDE, SIDE, 3), np.uint8)
        label[:] = chance.choice([self._colour(), self._colour(), self._grey(20, 240)])
        for _ in range(chance.randint(1, 4)):
            centre, axes = ((chance.randrange(most), chance.randrange(most)) for most in (SIDE, 40))
            cv2.ellipse(label, centre, axes, chance.uniform(0, 180), 0, 360, self._colour().tolist(), cv2.FILLED)
        for _ in range(chance.randint(1, 4)):
            word = "".join(chance.choices(string.ascii_letters, k=6))
            ink = chance.choice([self._grey(220, 255), self._grey(0, 40), self._colour()]).tolist()
            at = chance.randrange(-10, 30), chance.randrange(10, SIDE)
            cv2.putText(label, word, at, chance.randrange(8), chance.uniform(0.3, 1.2), ink, chance.randint(1, 3))
        return np.rot90(label, chance.randrange(2))

    def _lathed(self, outline: list[tuple[float, float]], paint: Array, lid: Array | None) -> Array:
        """A solid of revolution. `outline` has (depth from the top, radius), as shares of the height."""
        depths, radii = np.array(outline, np.float32).T
        tilt = self.chance.uniform(0.03, 0.5) if lid is not None else self.chance.uniform(0.03, 0.25)
        height = SIDE / max(1 + tilt * (radii[0] + radii[-1]), 2 * radii.max())
        y, x = np.mgrid[:SIDE, :SIDE].astype(np.float32) + 0.5
        x, y = (x - SIDE / 2) / height, y / height - tilt * radii[0]
        depth = y
        for _ in range(2):
            radius = np.interp(depth, depths, radii).astype(np.float32)
            across = np.clip(x / radius, -1, 1)
            depth = y - tilt * radius * np.sqrt(1 - across**2)
        opacity = np.clip((radius - np.abs(x)) * height + 0.5, 0, 1) * (depth >= 0) * (depth <= 1)
        column = ((across + 1) / 2 * (SIDE - 1)).astype(np.float32)
        side = cv2.remap(paint, column, np.clip(depth * SIDE, 0, SIDE - 1).astype(np.float32), cv2.INTER_LINEAR)
        colour = self._lit(side[..., :3], np.dstack([across, np.zeros_like(x), np.sqrt(1 - across**2)]))
        sprite = np.dstack([colour, opacity * side[..., 3]]).astype(np.float32)
        if lid is not None:
            ring = np.hypot(x, y / tilt) / radii[0]
            sprite[ring < 1] = [*lid, 255]
            sprite[ring < 0.85, :3] *= self.chance.uniform(0.5, 0.9)
            sprite[np.hypot(x - 0.2 * radii[0], y / tilt) < 0.3 * radii[0], :3] *= self.chance.uniform(0.3, 1)
        return sprite

    def _plain(self, colour: Array, opacity: float = 255) -> Array:
        return np.full((SIDE, SIDE, 4), [*colour, opacity], np.float32)

    def _can(self) -> Array:
        radius = 0.5 / self.chance.choice([1.5, 1.75, 1.75, 1.85, 2.2, 2.5, 2.55])
        metal = self._grey(140, 235)
        paint = self._plain(metal)
        paint[3:-3, :, :3] = self._print()[3:-3]
        outline = [(0, 0.84), (0.03, 0.82), (0.1, 1), (0.94, 1), (1, 0.8)]
        return self._lathed([(depth, share * radius) for depth, share in outline], paint, metal)

    def _bottle(self) -> Array:
        chance = self.chance
        radius, neck = 0.5 / chance.uniform(2.7, 4.2), chance.uniform(0.3, 0.5)
        shoulder = chance.uniform(0.25, 0.45)
        waist = chance.choice([1, 1, 0.88])
        outline = [(0, neck), (0.4 * shoulder, neck), (0.75 * shoulder, 0.82), (shoulder, 1), (0.7, waist)]
        outline += [(0.85, 1), (0.97, 1), (1, 0.85)]
        if chance.random() < 0.5:
            paint = self._plain(self._grey(150, 240) * [1, 0.97, 0.92], chance.uniform(70, 170))
            paint[..., 3] += cv2.resize(self.numbers.normal(0, 35, (24, 7)), (SIDE, SIDE))
            paint[:, :7, 3] = paint[:, -7:, 3] = 210
        else:
            paint = self._plain(chance.choice([self._colour(), self._colour() * 0.3, self._grey(15, 240)]))
        if chance.random() < 0.85:
            top = round(SIDE * chance.uniform(shoulder, 0.55))
            rows = slice(top, top + chance.randint(16, 36))
            paint[rows] = np.dstack([self._print(), np.full((SIDE, SIDE), 255)])[rows]
        paint[: chance.randint(5, 9)] = [*chance.choice([self._colour(), self._grey(20, 250)]), 255]
        return self._lathed([(depth, share * radius) for depth, share in outline], paint, None)

    def _cone(self) -> Array:
        chance = self.chance
        orange = np.array([chance.uniform(0, 60), chance.uniform(50, 130), chance.uniform(215, 255)], np.float32)
        colour = orange if chance.random() < 0.7 else self._colour()
        paint = self._plain(colour)
        for band in range(chance.choice([0, 0, 1, 2, 2])):
            top = chance.randint(16, 26) + 30 * band
            paint[top : top + chance.randint(10, 20), :, :3] = self._grey(200, 255)
        radius = chance.uniform(0.15, 0.27)
        sprite = self._lathed([(0, 0.035), (1, radius)], paint, None)
        base = np.zeros((SIDE + 16, SIDE, 4), np.float32)
        turn, tilt = chance.uniform(0, math.pi / 2) + np.arange(4) * math.pi / 2, chance.uniform(0.08, 0.35)
        reach = min(SIDE / 2, chance.uniform(1.6, 1.9) * radius * SIDE)
        corners = np.column_stack([SIDE / 2 + reach * np.cos(turn), SIDE - 4 + tilt * reach * np.sin(turn)])
        ink = colour * chance.uniform(0.7, 1) if chance.random() < 0.7 else self._grey(15, 60)
        for lift, shade in ((2, 0.6), (0, 1)):
            cv2.fillConvexPoly(base, (corners + np.array([0, lift])).astype(np.int32), [*(ink * shade).tolist(), 255])
        shows = sprite[..., 3] > 127
        base[:SIDE][shows] = sprite[shows]
        return base

    def _decoy(self) -> Array:
        """A cup, a glass, a carton, a bollard, a flat disc, a sign or a rag."""
        chance = self.chance
        if chance.random() < 0.4:
            return self._sign() if chance.random() < 0.45 else self._rag()
        paint = self._plain(chance.choice([self._colour(), self._grey(30, 250)]))
        style = chance.random()
        if style < 0.14:
            glass = self._plain(self._grey(150, 250), chance.uniform(15, 80))
            glass[..., 3] += cv2.resize(self.numbers.normal(0, 30, (3, 12)), (SIDE, SIDE))
            glass[:, :5, 3] = glass[:, -5:, 3] = glass[:2, :, 3] = glass[-8:, :, 3] = chance.uniform(110, 220)
            radius = chance.uniform(0.18, 0.33)
            return self._lathed([(0, radius), (1, radius * chance.uniform(0.8, 1))], glass, None)
        if style < 0.24:
            top = chance.uniform(0.36, 0.55)
            return self._lathed([(0, top), (1, top * chance.uniform(0.55, 0.8))], paint, self._grey(30, 250))
        if style < 0.32:
            radius = chance.uniform(0.04, 0.1)
            return self._lathed([(0, radius), (1, radius)], self._plain(self._colour()), None)
        if style < 0.45 and self.scraps:
            paint[..., :3] = cv2.resize(chance.choice(self.scraps), (SIDE, SIDE))
        elif style < 0.6:
            paint[..., :3] = self._print()
        elif style < 0.8:
            paint[30:60, 25:70, :3] *= chance.uniform(0.6, 1)
        if style < 0.8:
            paint[:, : chance.randint(0, 25), :3] *= 0.6
            return cv2.resize(paint, (chance.randint(45, SIDE), SIDE))
        disc = np.zeros((SIDE, SIDE), np.uint8)
        cv2.ellipse(disc, (48, 48), (46, chance.randint(10, 30)), chance.gauss(0, 15), 0, 360, [255], cv2.FILLED)
        paint[..., 3] = disc
        return paint

    def _sign(self) -> Array:
        chance = self.chance
        ink = np.zeros((SIDE, SIDE), np.uint8)
        word = "".join(chance.choices(string.digits + string.ascii_uppercase, k=chance.randint(1, 2)))
        cv2.putText(ink, word, (4, 70), chance.choice([0, 2, 3]), 2, [255], chance.randint(5, 12))
        paint = self._plain(chance.choice([self._colour(), self._grey(200, 255)]))
        paint[..., 3] = ink
        return paint

    def _rag(self) -> Array:
        """A shirt, a bag or a lamp: of a ball's colours, but not round."""
        chance = self.chance
        yellow = np.array([chance.uniform(10, 90), 230, 240], np.float32)
        paint = self._plain(chance.choice([self._colour(), yellow, self._grey(210, 255)]))
        folds = self.numbers.normal(0.9, 0.12, (chance.randint(2, 6), chance.randint(2, 9)))
        paint[..., :3] *= cv2.resize(folds, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)[..., None]
        count = chance.choice([4, 4, 5, 7, 9])
        turns = (np.arange(count) + self.numbers.uniform(0, 0.5, count)) * 2 * math.pi / count + chance.random()
        reach = self.numbers.uniform(22, 47, (count, 1))
        outline = np.zeros((SIDE, SIDE), np.uint8)
        cv2.fillPoly(outline, [(48 + reach * np.column_stack([np.cos(turns), np.sin(turns)])).astype(np.int32)], [255])
        paint[..., 3] = outline
        return paint


def _turned(sprite: Array, degrees: float) -> Array:
    padded = cv2.copyMakeBorder(sprite, 24, 24, 24, 24, cv2.BORDER_CONSTANT)
    rows, columns = padded.shape[:2]
    side = max(rows, columns)
    turn = cv2.getRotationMatrix2D((columns / 2, rows / 2), degrees, 1)
    turn[:, 2] += [(side - columns) / 2, (side - rows) / 2]
    return cv2.warpAffine(padded, turn, (side, side))
