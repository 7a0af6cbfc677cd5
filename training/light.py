"""Changes of light, lens and sensor."""

import math
import random

import cv2
import numpy as np
from pictures import Array

LEVELS = np.arange(256, dtype=np.float32)[:, None] / 255
NOISE_SIDE = 512


def turned_hue(pixels: Array, angle: float, saturation: float) -> Array:
    """Turns the colours round the grey axis and scales their distance from it."""
    grey = np.full((3, 3), 1 / 3)
    across = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) / math.sqrt(3)
    return cv2.transform(pixels, grey + saturation * (math.cos(angle) * (np.eye(3) - grey) + math.sin(angle) * across))


class Light:
    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        numbers = np.random.default_rng(chance.getrandbits(32))
        noise = numbers.normal(0, 24, (NOISE_SIDE, NOISE_SIDE, 1)) + numbers.normal(0, 12, (NOISE_SIDE, NOISE_SIDE, 3))
        self.noise = np.clip(noise + 128, 0, 255).astype(np.uint8)

    def vary(self, pixels: Array) -> Array:
        chance = self.chance
        saturation = 0 if chance.random() < 0.04 else chance.uniform(0.55, 1.45)
        pixels = turned_hue(pixels, chance.gauss(0, 0.2), saturation)
        gains = math.exp(chance.gauss(0, 0.3)) * np.exp([chance.gauss(0, 0.1) for _ in range(3)])
        # A dark picture made darker would show nothing.
        gains *= max(1, 45 / (float(pixels[::8, ::8].mean()) * gains.mean() + 15))
        if chance.random() < 0.15:
            pixels, gains = self._shaded(pixels), gains * chance.uniform(1, 2.2)
        elif chance.random() < 0.1:
            gains *= chance.choice([0.45, 2])
        curve = LEVELS ** math.exp(chance.gauss(0, 0.22)) * gains + chance.gauss(0, 0.04)
        pixels = cv2.LUT(pixels, np.clip(curve * 255, 0, 255).astype(np.uint8)[None])
        lens = chance.random()
        if lens < 0.15:
            pixels = cv2.blur(pixels, (chance.choice([3, 3, 5, 7]), chance.choice([1, 3])))
        elif lens < 0.3:
            pixels = cv2.addWeighted(pixels, 1.8, cv2.blur(pixels, (3, 3)), -0.8, 0)
        elif lens < 0.4:
            pixels = cv2.GaussianBlur(pixels, (5, 5), chance.uniform(0.6, 1.3))
        if chance.random() < 0.4:
            side, strength = len(pixels), chance.uniform(0.03, 0.25)
            top, left = chance.randrange(NOISE_SIDE - side), chance.randrange(NOISE_SIDE - side)
            noise = self.noise[top : top + side, left : left + side]
            pixels = cv2.addWeighted(pixels, 1, noise, strength, -128 * strength)
        return pixels

    def _shaded(self, pixels: Array) -> Array:
        """Sun through a window leaves bands of deep shadow with sharp edges."""
        chance, side = self.chance, len(pixels)
        angle, period = chance.uniform(0, math.pi), chance.uniform(60, 400)
        steps = np.arange(side, dtype=np.float32) * 2 * math.pi / period
        wave = np.sin(np.add.outer(steps * math.sin(angle), steps * math.cos(angle)) + chance.uniform(0, 2 * math.pi))
        shadow = np.clip(0.5 + wave * period / chance.uniform(8, 50), 0, 1)
        shaded: Array = (pixels * (1 - chance.uniform(0.45, 0.8) * shadow[..., None])).astype(np.uint8)
        return shaded
