"""Trains on a few drawn pictures, as a user who adds a kind would."""

import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import checkpoint
import cv2
import numpy as np
import torch
from crops import Crops
from cutouts import DRAWN
from network import STRIDE
from pictures import BUILT_IN_KINDS, BadDataError, Box, read_labelled
from sprites import DECOY, Sprites

SHIPPED = Path(__file__).parents[1] / "training/models/eyes.onnx"
ORANGE = (0, 110, 255)


class TrainingTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "images").mkdir()
        (self.folder / "labels").mkdir()
        (self.folder / "classes.txt").write_text("Orange Disc\r\n\r\n")
        for number, (x, y) in enumerate([(100, 80), (200, 150), (150, 120)]):
            pixels = np.full((256, 320, 3), 90, np.uint8)
            cv2.circle(pixels, (x, y), 15, ORANGE, cv2.FILLED)
            cv2.imwrite(str(self.folder / "images" / f"{number}.png"), pixels)
            (self.folder / "labels" / f"{number}.txt").write_text(f"0 {x / 320} {y / 256} {30 / 320} {30 / 256}\r\n")

    def test_a_new_kind_is_learnt_and_exported_beside_the_old(self) -> None:
        team, script = self.folder / "team", Path(__file__).with_name("teach.py")
        subprocess.run([sys.executable, script, self.folder, "--steps", "50", "--out", team], check=True)
        model = team / "taught.onnx"
        self.assertIn("orange-disc: taught.onnx", (team / "playbook.yaml").read_text())

        network = cv2.dnn.readNet(str(model))
        self.assertCountEqual(network.getUnconnectedOutLayersNames(), [*BUILT_IN_KINDS, "orange-disc", "field"])
        network.setInput(cv2.dnn.blobFromImage(read_labelled(self.folder)[0].pixels))
        heat = network.forward("orange-disc")[0, 0]
        row, column = divmod(int(heat.argmax()), heat.shape[1])
        self.assertLess(np.hypot((column + 0.5) * STRIDE - 100, (row + 0.5) * STRIDE - 80), 12)

    def test_the_shipped_model_is_restored_as_opencv_runs_it(self) -> None:
        blob = cv2.dnn.blobFromImage(read_labelled(self.folder)[0].pixels)
        shipped = cv2.dnn.readNet(str(SHIPPED))
        shipped.setInput(blob)

        restored = checkpoint.load(SHIPPED, []).eval()(torch.tensor(blob))[0]

        np.testing.assert_allclose(restored.detach().numpy(), shipped.forward("ball"), atol=0.02)

    def test_boxes_follow_their_objects_into_crops(self) -> None:
        crops = Crops(read_labelled(self.folder), {}, random.Random(1))
        for crop in [crops.draw(128) for _ in range(40)]:
            for box in crop.boxes:
                x, y = box.centre
                self.assertGreater(np.abs(crop.pixels[int(y), int(x)] - np.median(crop.pixels, (0, 1))).max(), 10)

    def test_an_outline_in_roboflows_layout_gives_its_box(self) -> None:
        (self.folder / "classes.txt").unlink()
        (self.folder / "data.yaml").write_text("names:\n  0: shoe\n")
        (self.folder / "labels" / "0.txt").write_text("0 0.25 0.5 0.5 0.25 0.75 0.75\n")
        self.assertEqual(read_labelled(self.folder)[0].boxes, [Box("shoe", 80, 64, 240, 192)])

    def test_every_sprite_fills_its_box(self) -> None:
        sprites = Sprites([], [], random.Random(1))
        for kind in [*DRAWN, DECOY] * 20:
            opaque = sprites.draw(kind)[..., 3] > 60
            self.assertTrue(all(edge.any() for edge in (opaque[0], opaque[-1], opaque[:, 0], opaque[:, -1])), kind)

    def test_a_box_in_pixels_is_refused_with_its_line(self) -> None:
        (self.folder / "labels" / "1.txt").write_text("\n0 200 150 30 30\n")
        with self.assertRaisesRegex(BadDataError, r"1\.txt:2: not a box"):
            read_labelled(self.folder)
