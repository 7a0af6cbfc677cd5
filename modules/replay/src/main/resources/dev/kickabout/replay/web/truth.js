/** Draws the world as it was. */

import { CHALK, INK, TEAMS, THING } from "./colours.js";
import { compose, distance, same, wrap } from "./poses.js";
import { placeAt } from "./series.js";
/** @import {Easel} from "./easel.js" */
/** @import {Frame, Who} from "./types.js" */

const TRAIL_SECONDS = 2;
const BALL_RADIUS = 0.05;

/** What moves faster than this, in metres a second, was put in its place and did not go there. */
const CARRIED_SPEED = 45;

/**
 * The frame at a time, with the players and the ball part of the way to the next one.
 *
 * @param {Frame[]} frames
 * @param {number} time
 * @returns {Frame}
 */
export function between(frames, time) {
  const place = Math.max(0, placeAt(frames, time));
  const [frame, next] = [frames[place], frames[place + 1]];
  if (!next || next.players.length !== frame.players.length) {
    return frame;
  }
  const seconds = next.time - frame.time;
  const share = Math.max(0, time - frame.time) / seconds;
  /** @type {(from: number[], to: number[], angles: boolean) => number[]} */
  const blend = (from, to, angles) =>
    distance(from, to) < CARRIED_SPEED * seconds
      ? from.map(
          (value, at) => value + share * (angles && at > 1 ? wrap(to[at] - value) : to[at] - value),
        )
      : from;
  return {
    ...frame,
    ball: blend(frame.ball, next.ball, false),
    players: frame.players.map((pose, at) => blend(pose, next.players[at], true)),
  };
}

/**
 * @param {Easel} easel
 * @param {Frame[]} frames
 * @param {number} time
 */
export function drawTrail(easel, frames, time) {
  for (let at = placeAt(frames, time); at > 0 && frames[at].time > time - TRAIL_SECONDS; at--) {
    const [from, to] = [frames[at - 1], frames[at]];
    if (distance(from.ball, to.ball) < CARRIED_SPEED * (to.time - from.time)) {
      const alpha = 0.5 * (1 - (time - to.time) / TRAIL_SECONDS);
      easel.line([from.ball, to.ball], { stroke: "#fff", width: 2, alpha });
    }
  }
}

/**
 * @param {Easel} easel
 * @param {Frame} frame
 */
export function drawProps(easel, { goals, things }) {
  for (const { from, to, team } of goals) {
    easel.line([from, to], { stroke: team < 2 ? TEAMS[1 - team] : CHALK, width: 3, alpha: 0.7 });
  }
  for (const { kind, at, radius } of things) {
    const fill = kind === "goalpost" ? "#fff" : THING;
    easel.circle(at, easel.atLeast(radius, easel.scale > 30 ? 4.5 : 2.5), { fill, stroke: INK });
  }
}

/**
 * @param {Easel} easel
 * @param {Frame} frame
 * @param {Who | undefined} chosen
 * @param {number} metres a body's radius
 */
export function drawPlayers(easel, frame, chosen, metres) {
  const radius = easel.atLeast(metres, easel.width < 500 ? 6 : 8.5);
  frame.roster.forEach((shirt, at) => {
    const pose = frame.players[at];
    const ink = { fill: TEAMS[shirt.team], stroke: INK, alpha: shirt.out ? 0.4 : 1 };
    if (same(shirt, chosen) && frame.roster.length > 1) {
      easel.circle(pose, radius + 5 / easel.scale, { stroke: "#fff", width: 2 });
    }
    const nose = [
      [0.5, 0.75],
      [1.6, 0],
      [0.5, -0.75],
    ];
    easel.line(
      nose.map(([x, y]) => compose(pose, [x * radius, y * radius])),
      { ...ink, fill: "#fff" },
    );
    if (shirt.team === 1) {
      easel.square(pose, radius * 0.92, ink);
    } else {
      easel.circle(pose, radius, ink);
    }
    easel.lettering(
      pose,
      String(shirt.number),
      Math.round(Math.min(16, radius * easel.scale * 1.2)),
    );
  });
}

/**
 * A ball in the air is drawn above its shadow, with its height.
 *
 * @param {Easel} easel
 * @param {Frame} frame
 */
export function drawBall(easel, { ball }) {
  if (ball.length === 0) {
    return;
  }
  const [x, y, height] = ball;
  const radius = easel.atLeast(BALL_RADIUS, easel.width < 500 ? 3.5 : 4.5);
  if (height * easel.scale > 2) {
    easel.circle(ball, radius, { fill: "#000", alpha: 0.45 });
    easel.line([ball, [x, y + height]], { stroke: CHALK });
    easel.label([x, y + height], `${height.toFixed(1)} m high`, "#fff");
  }
  easel.circle([x, y + height], radius, { fill: "#fff", stroke: INK, width: 1.5 });
}
