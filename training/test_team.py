"""The parts of the self-play arena that could teach a team something false."""

import unittest

import jax
import jax.numpy as jnp
import numpy as np
from team import physics as p
from team import referee, rollout, shape
from team.arena import Played
from team.sight import offside_line

STYLE = jax.jit(shape.styles)(jax.random.key(1))
MATCH = jax.jit(referee.kick_off)(STYLE, jnp.array(0))
JUDGE = jax.jit(referee.judge)


def judged(ball, velocity, last_team):
    match = MATCH._replace(ball=p.point(*ball), ball_velocity=p.point(*velocity), last_team=jnp.array(last_team))
    after, goal, team = JUDGE(match, STYLE, jnp.array(-1), jnp.array(-1))
    return int(goal), int(team), complex(after.ball)


class RefereeTest(unittest.TestCase):
    def test_a_goal_counts_by_where_the_ball_crossed_the_line(self):
        self.assertEqual(judged((53.5, 7.5), (2, 2), 0), (1, 0, 0))
        self.assertEqual(judged((-53.5, 6.5), (-2, -2), 1), (0, 0, -47 + 9j))

    def test_a_defender_who_puts_the_ball_behind_gives_a_corner(self):
        self.assertEqual(judged((53, -20), (1, 0), 1), (0, 0, 51.5 - 33j))

    def test_a_ball_in_play_stops_nothing(self):
        self.assertEqual(judged((10, 33), (1, 1), 1), (0, -1, 10 + 33j))

    def test_offside_is_by_the_second_last_opponent_or_the_ball(self):
        rivals = jnp.array([50, 12, 30 + 9j])
        self.assertEqual([float(offside_line(rivals, p.point(x, 0))) for x in (5, 40)], [30, 40])


class ConsequencesTest(unittest.TestCase):
    def test_a_choice_is_judged_by_the_next_touch_or_goal(self):
        none = jnp.zeros(5)
        played = Played(*[none] * 7)._replace(
            toucher=jnp.array([0, -1, 1, -1, 0]),
            stopped_for=jnp.array([-1, -1, -1, 1, -1]),
            goal=jnp.array([0.0, 0, 0, -1, 0]),
        )
        returns, owner, worth = rollout.consequences(played, none, jnp.array(0.5))
        self.assertEqual(owner.tolist(), [1, 1, 1, 1, -1])
        np.testing.assert_allclose([returns[3], worth[2]], [-1, -rollout.DISCOUNT])
