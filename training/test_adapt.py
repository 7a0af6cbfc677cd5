"""Reading real matches, and what is learnt from them."""

import json
import tempfile
import unittest
from pathlib import Path

import numpy as np
from team import adapt, logs, worth
from team.options import DRIBBLE, PASS, SHOT


def write_match(folder, side, script):
    """Each row of the script is a cycle: the mode, and who of the 22 kicks the ball, which lies at (10, 5)."""
    lines, kicks = [], [0] * 22
    for cycle, (mode, kicker) in enumerate(script, 1):
        players = [
            f"(({'lr'[index // 11]} {index % 11 + 1}) 0 0x1 {10.5 if index == kicker else -30} 5 0 0 0 0 (v h 60)"
            f" (fp 0 0) (s 8000 1 1 130600) (c {kicks[index]} 0 0 0 0 0 0 0 0 0 0 0))"
            for index in range(22)
        ]
        lines += [f"(playmode {cycle} {mode})", f"(show {cycle} ((b) 10 5 0 0) {' '.join(players)})"]
        if kicker is not None:
            kicks[kicker] += 1
    (folder / "rcssserver.rcg").write_text("\n".join(lines))
    (folder / "result.json").write_text(json.dumps({"side": side}))


def touches(side, script):
    with tempfile.TemporaryDirectory() as folder:
        write_match(Path(folder), side, script)
        return logs.touches(Path(folder))


def on(*kickers):
    return [("play_on", kicker) for kicker in kickers]


def attempts(*rows):
    cycles, players, kinds = map(np.array, zip(*rows, strict=True))
    return logs.Attempts(cycles, players, np.eye(59)[kinds])


class LogsTest(unittest.TestCase):
    def test_the_right_team_is_turned_round_and_comes_first(self):
        match = touches("right", [*on(12, None, 3, None), ("goal_l", None), ("kick_off_r", 13), *on(None)])
        self.assertEqual(match.player.tolist(), [1, 14, 2])
        self.assertEqual(match.goal.tolist(), [0, -1, 0])
        self.assertEqual(match.restart.tolist(), [False, False, True])
        self.assertEqual(match.ball[0], -10 + 5j)


class LabelTest(unittest.TestCase):
    def test_a_pass_is_judged_past_the_touch_that_sets_it_up(self):
        match = touches("left", on(1, 1, None, 2, 2, None, 15, None))
        meant = attempts((1, 1, PASS), (2, 1, PASS), (4, 2, DRIBBLE), (5, 2, PASS))
        samples = adapt.label(match, meant, np.arange(5) / 10)
        self.assertEqual(samples.succeeded.tolist(), [True, True, True, False])
        np.testing.assert_allclose(samples.worth, [0.2, 0.2, 0.3, 0.4])

    def test_a_dropped_pass_does_not_count_and_a_shot_needs_a_goal(self):
        match = touches("left", [*on(1, 1, 2, 3, None), ("goal_l", None), ("kick_off_r", 12), *on(None)])
        meant = attempts((1, 1, PASS), (2, 1, DRIBBLE), (3, 2, SHOT), (4, 3, SHOT))
        samples = adapt.label(match, meant, np.zeros(5))
        self.assertEqual(samples.counts.tolist(), [False, True, True, True])
        self.assertEqual(samples.succeeded.tolist()[2:], [False, True])


class WorthTest(unittest.TestCase):
    def test_a_touch_that_always_ends_in_a_goal_is_worth_nearly_one(self):
        match = touches("left", [*on(1, None), ("goal_l", None)] * 30 + on(None))
        np.testing.assert_allclose(worth.features(match) @ worth.fit([match]), 1, atol=0.05)
