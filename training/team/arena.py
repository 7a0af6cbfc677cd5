"""One cycle of a match between two teams that play by the networks."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import Array, vmap

from . import kicking, referee, shape
from . import physics as p
from .choice import Habits, choose
from .networks import Networks
from .options import PASS
from .physics import PLAYERS
from .race import Race, race
from .running import FARTHEST_PULL, STAMINA, Run, run
from .sight import View, look, noise, offside_line, views
from .state import NOBODY, Match, Style, Touch, both, for_teams, index_of_players, is_keeper

CATCH, LUNGE, FOUL_CHANCE, DOWN = 1.28, 1.75, 0.1, 10
# With this, tackles are about as frequent as in matches on rcssserver.
LUNGING_SHARE = 0.45


class Played(NamedTuple):
    """One cycle. `chooser` chose the option that `features` describe, and `toucher` played the ball: teams, or -1."""

    features: Array
    kind: Array
    chooser: Array
    toucher: Array
    stopped_for: Array
    goal: Array
    tackle: Array


def read(match: Match, style: Style) -> tuple[View, Race, shape.Role]:
    view = views(match)
    out = match.barred | (match.down > 3) & (match.restart < 0)
    out = jnp.concatenate([out, jnp.zeros_like(out)], 1)
    called = index_of_players() == match.touch.receiver
    each = vmap(vmap(race, (0, None, 0, 0, None)))(view, out, (match.first, match.defending), called, style.block_pace)
    theirs = jnp.arange(2)[:, None] != match.restart
    each = each._replace(defending=jnp.where(match.restart >= 0, theirs, each.defending))
    return view, each, vmap(vmap(shape.role, (None, 0, 0)))(style, view, each)


def _runs(match: Match, style: Style, seen: tuple[View, Race, shape.Role]) -> Run:
    view, each, role = seen
    wish = p.limited(role.place - match.at, FARTHEST_PULL)
    marked = vmap(shape.markers)(style, match.at, -match.at[::-1], each.focus[:, 0], each.first)
    spars = style.spars[:, None] & each.defending
    wish = jnp.where(spars, vmap(vmap(shape.marking_way))(view, each, role, marked), wish)
    runs = vmap(vmap(run))(view, each, wish, style.reach + 0.15 * is_keeper(), style.line)
    dribbles = (index_of_players() == match.touch.kicker) & (match.touch.dashes > 0)
    return Run(
        jnp.where(dribbles, match.touch.way, runs.need),
        jnp.where(dribbles, jnp.minimum(1, match.stamina * STAMINA / 100), runs.power),
        runs.sidestep & ~dribbles,
    )


def _moved(key: Array, match: Match, style: Style, runs: Run, busy: Array) -> Match:
    push, heading = p.steer(match.heading, match.velocity, runs.need, style.thrust * runs.power, runs.sidestep)
    push = jnp.where(busy, 0, push)
    power = runs.power * (p.square(push) > 0)
    step = p.limited(match.velocity + push, 1.05)
    at = match.at + step + p.times(noise(key, step.shape), 0.04 * p.length(step))
    apart = at[..., None] - both(at)[:, None]
    overlap = jnp.maximum(2 * p.RADIUS - p.length(apart), 0) * ~jnp.eye(PLAYERS, 2 * PLAYERS, dtype=bool)
    moved = match._replace(
        at=p.confined(at + p.times(p.unit(apart), overlap / 2).sum(-1), -2),
        velocity=p.times(step, jnp.where(overlap.sum(-1) > 0, -0.04, p.PLAYER_DECAY)),
        heading=jnp.where(busy, match.heading, heading),
        stamina=jnp.clip(match.stamina + (style.regain - 100 * power) / STAMINA, 0, 1),
    )
    return moved._replace(at=referee.kept_off(moved))


def _tackles(key: Array, match: Match, style: Style, each: Race, kickable: Array) -> tuple[Array, Array]:
    """Who lunges, and whose lunge hits."""
    ball = for_teams(match.ball)[:, None]
    chance = kicking.tackle_chances(match.at, match.heading, ball)
    least = style.least_tackle[:, None] * jnp.where(ball.real < -30, 0.85, 1)
    theirs = each.rival < jnp.minimum(each.own, each.mate) + 0.2
    lunges = (chance > least) & theirs & ~kickable.any(1, keepdims=True) & (match.down == 0) & (match.restart < 0)
    nerve, luck = jax.random.uniform(key, (2, *chance.shape))
    lunges &= ~is_keeper() & (nerve < LUNGING_SHARE)
    return lunges, lunges & (luck < 0.95 * chance)


def _catcher(key: Array, match: Match, gap: Array) -> Array:
    ball, rolling = for_teams(match.ball), for_teams(match.ball_velocity)
    lunge = p.runs_into_goal(-ball, -rolling, 0) & (gap[:, 0] < LUNGE) & (jax.random.uniform(key) < 0.55)
    catches = ((gap[:, 0] < CATCH) | lunge) & p.in_own_box(ball) & (jnp.arange(2) != match.last_team)
    return jnp.where(catches.any() & (match.restart < 0), catches.argmax(), NOBODY)


def step(key: Array, nets: Networks, habits: Habits, match: Match, style: Style) -> tuple[Match, Played]:
    keys = jax.random.split(key, 12)
    seen = view, each, _ = read(match, style)
    players, touch = index_of_players(), match.touch
    gap = p.length(for_teams(match.ball)[:, None] - match.at)
    kickable = (gap < style.reach) & (match.down == 0) & (match.wait == 0)
    offence = (kickable & match.barred & (players != touch.kicker)).any(1)
    kickable &= ~match.barred
    contested = kickable.any(1).all()
    ready = kickable & ~((players == touch.kicker) & (touch.dashes > 0) & ~contested)
    kicker = (ready * (1 + jax.random.uniform(keys[0], gap.shape) + each.first * ~contested)).argmax()
    team, kicks = kicker // PLAYERS, ready.any()
    sign = 1.0 - 2 * team
    own, own_race = jax.tree.map(lambda all_players: all_players[team, kicker % PLAYERS], (view, each))
    finishes = (kicker == touch.kicker) & (p.square(touch.wound_up) > 0)
    option, row, served = choose(nets.options, habits, kicks & ~finishes, keys[1], own, own_race.rival)
    kicks &= finishes | served
    kick = kicking.kick(own, option)
    velocity = kicking.strayed(keys[2], jnp.where(finishes, touch.wound_up, sign * kick.velocity), match.ball_velocity)
    velocity = jnp.where(contested, 0.7 * velocity + 0.7 * noise(keys[3], ()), velocity)
    receiver = jnp.where(option.kind == PASS, team * PLAYERS + option.taker, NOBODY)
    begun = Touch(kicker, receiver, p.unit(option.spot - own.ball), kick.dashes * ~contested, sign * kick.wound_up)
    going = touch._replace(dashes=jnp.maximum(touch.dashes - 1, 0), wound_up=0 * touch.wound_up)
    chooses = kicks & ~finishes
    touch = jax.tree.map(lambda new, old: jnp.where(chooses, new, old), begun, going)
    lunges, hits = _tackles(keys[4], match, style, each, kickable)
    tackler, hit = hits.argmax(), hits.any()
    by = tackler // PLAYERS
    push = (1.0 - 2 * by) * kicking.tackled(keys[5], match.heading.ravel()[tackler], for_teams(match.ball)[by])
    velocity = p.limited(jnp.where(kicks, velocity, match.ball_velocity) + hit * push, 3)
    velocity += p.times(noise(keys[6], ()), 0.02 * p.length(velocity))
    foul = hit & kickable.any() & (jax.random.uniform(keys[7]) < FOUL_CHANCE) & (for_teams(match.ball)[by].real > -30)
    line = offside_line(-match.at[1 - team], for_teams(match.ball)[team])
    offside = (players // PLAYERS == team) & (match.at.real > line) & (players != kicker)
    barred = jnp.where(match.restart >= 0, players == kicker, offside)
    busy = lunges | (match.down > 0) | (kicks & (players == kicker))
    runs = _runs(match, style, seen)
    moved = _moved(keys[8], match, style, runs, busy)
    toucher = jnp.where(hit, by, jnp.where(kicks, team, NOBODY))
    slow = p.square(velocity) < 0.01
    moved = moved._replace(
        down=jnp.where(lunges, DOWN, jnp.maximum(match.down - 1, 0)),
        barred=jnp.where(kicks, barred, match.barred) & ~hit & ~slow,
        first=each.first,
        defending=each.defending,
        ball=match.ball + velocity,
        ball_velocity=p.BALL_DECAY * velocity,
        last_team=jnp.where(toucher >= 0, toucher, match.last_team),
        restart=jnp.where(kicks | (match.wait == 0), NOBODY, match.restart),
        wait=jnp.maximum(match.wait - 1, 0),
        touch=jax.tree.map(lambda none, kept: jnp.where(hit, none, kept), referee.no_touch(), touch),
    )
    caught = _catcher(keys[9], match, gap)
    fouled = jnp.where(offence.any(), 1 - offence.argmax(), jnp.where(foul, 1 - by, NOBODY))
    after, goal, stopped_for = referee.judge(moved, style, caught, fouled)
    # A ball that both teams kick goes anywhere, which the last option must answer for.
    toucher = jnp.where(contested, 1 - match.last_team, jnp.where(chooses, team, NOBODY))
    stopped_for = jnp.where(stopped_for >= 0, stopped_for, jnp.where(hit, by, NOBODY))
    chooser = jnp.where(chooses & (caught < 0), team, NOBODY)
    played = Played(row, option.kind, chooser, toucher, stopped_for, goal, hit)
    return after._replace(beliefs=look(keys[10], after, style)), played
