"""Stoppages and restarts. A restart takes a short wait, and gives back the stamina of a real one."""

import jax
import jax.numpy as jnp
from jax import Array

from . import physics as p
from .physics import PLAYERS
from .running import STAMINA
from .sight import known
from .state import NOBODY, Match, Style, Touch, for_teams, is_keeper

WAIT, KEEP_OFF, REST = 18, 9.15, 1400


def no_touch() -> Touch:
    return Touch(jnp.array(NOBODY), jnp.array(NOBODY), p.point(0, 0), jnp.array(0), p.point(0, 0))


def lined_up(style: Style) -> Array:
    spread = p.point(jnp.minimum(0.6 * style.home.real - 8, -1), style.home.imag)
    return jnp.where(is_keeper(), -50, spread)


def kick_off(style: Style, team: Array) -> Match:
    at, ball = lined_up(style), p.point(0, 0)
    none = jnp.zeros((2, PLAYERS))
    flags = none > 0
    match = Match(
        at, 0 * at, 0 * at + 1, none + 0.8, none.astype(int), flags, flags, flags,
        ball, ball, team, team, team, no_touch(), known(at, ball),
    )  # fmt: skip
    return restarted(match, team, ball, jnp.array(False))


def restarted(match: Match, team: Array, ball: Array, by_keeper: Array) -> Match:
    spot = for_teams(ball)[team]
    taker = jnp.where(by_keeper, 0, (p.square(match.at[team] - spot) + 1e6 * is_keeper()).argmin())
    takes = (jnp.arange(2)[:, None] == team) & (jnp.arange(PLAYERS) == taker)
    inward = p.unit(10 - spot)
    return match._replace(
        at=jnp.where(takes, spot - 0.45 * inward, match.at),
        velocity=jnp.where(takes, 0, match.velocity),
        heading=jnp.where(takes, inward, match.heading),
        stamina=jnp.minimum(1, match.stamina + REST / STAMINA),
        down=jnp.where(takes, WAIT, 0),
        barred=match.barred & False,
        ball=ball,
        ball_velocity=0 * ball,
        last_team=team,
        restart=team,
        wait=jnp.array(WAIT),
        touch=no_touch(),
    )


def kept_off(match: Match) -> Array:
    """Where the players stand once the referee has moved those who are too near to a restart."""
    ball = for_teams(match.ball)[:, None]
    theirs = (match.restart >= 0) & (jnp.arange(2)[:, None] != match.restart)
    at = jnp.where(theirs & (p.length(match.at - ball) < KEEP_OFF), ball + KEEP_OFF * p.unit(match.at - ball), match.at)
    return jnp.where(theirs & p.in_own_box(-ball) & p.in_own_box(-at), p.point(p.BOX_X, at.imag), at)


def judge(match: Match, style: Style, caught: Array, fouled: Array) -> tuple[Match, Array, Array]:
    """Gives the match, the first team's goal (1, 0 or -1), and whose ball or goal it is if play has stopped.

    `caught` is the team whose keeper holds the ball, and `fouled` the one that has a free kick.
    """
    ball = match.ball
    back = (abs(ball.real) - p.HALF_LENGTH) / jnp.maximum(abs(match.ball_velocity.real), 1e-3)
    crossed = ball.imag - jnp.minimum(back, 1.1) * match.ball_velocity.imag
    over = abs(ball.real) > p.HALF_LENGTH + 0.085
    defender = (ball.real > 0).astype(int)
    goal = over & (abs(crossed) < p.HALF_GOAL - 0.1) & (caught < 0)
    corner = over & (match.last_team == defender)
    out = abs(ball.imag) > p.HALF_WIDTH + 0.085
    x, y = jnp.sign(ball.real), jnp.sign(ball.imag)
    cases = [caught >= 0, goal, fouled >= 0, corner, over, out]
    team = jnp.select(cases, [caught, defender, fouled, 1 - defender, defender, 1 - match.last_team], NOBODY)
    outside_box = jnp.where(p.in_own_box(-abs(ball.real) + 1j * ball.imag), p.point(35 * x, ball.imag), ball)
    spots = [p.point(39 * x, 10 * y), 0 * ball, outside_box, p.point(51.5 * x, 33 * y), p.point(47 * x, 9 * y), ball]
    spot = p.confined(jnp.select(cases, spots, ball), 0.1)
    lined = match._replace(at=jnp.where(goal, lined_up(style), match.at))
    stopped = restarted(lined, jnp.maximum(team, 0), spot, (caught >= 0) | (over & ~goal & ~corner))
    beliefs = jax.tree.map(lambda new, old: jnp.where(goal, new, old), known(stopped.at, spot), match.beliefs)
    after = jax.tree.map(lambda new, old: jnp.where(team >= 0, new, old), stopped, match)
    return after._replace(beliefs=beliefs), goal * x, jnp.where(goal, 1 - defender, team)
