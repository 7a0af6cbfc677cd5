/** Arithmetic on poses, which are arrays of x, y and heading. */

/** @import {Frame, Who} from "./types.js" */

/** @param {number} angle */
export function wrap(angle) {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * A point or a pose that is given in a frame, as seen from outside that frame.
 *
 * @param {number[]} frame
 * @param {number[]} inside
 */
export function compose([x, y, turn], [ahead, left, heading = 0]) {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [x + cos * ahead - sin * left, y + sin * ahead + cos * left, turn + heading];
}

/**
 * @param {Who | undefined} one
 * @param {Who | undefined} other
 */
export function same(one, other) {
  return one?.team === other?.team && one?.number === other?.number;
}

/**
 * As options and links name a player.
 *
 * @param {Who} who
 */
export function labelOf(who) {
  return `${who.team === 1 ? "theirs-" : ""}${who.number}`;
}

/**
 * @param {Frame} frame
 * @param {Who | undefined} who
 * @returns {number[] | undefined}
 */
export function poseIn(frame, who) {
  return frame.players[frame.roster.findIndex((shirt) => same(shirt, who))];
}
