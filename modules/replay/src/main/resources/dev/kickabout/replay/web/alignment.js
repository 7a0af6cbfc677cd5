/** Lays a player's own frame R over the true ground. */

import { compose, distance, poseIn, wrap } from "./poses.js";
import { placeAt } from "./series.js";
/** @import {Choice, Frame, Seat} from "./types.js" */

const PITCH_ENDS = [
  [0, 0, 0],
  [0, 0, Math.PI],
];

/**
 * Sets each choice's anchor. It is fixed when R is, so that drift shows as an error.
 *
 * @param {Choice[]} choices
 * @param {Frame[]} frames
 * @param {Seat} seat
 */
export function align(choices, frames, seat) {
  choices.forEach((choice, at) => {
    const before = choices[at - 1];
    const kept = before?.frame === choice.frame && (before.onPitch || !choice.onPitch);
    choice.anchor = kept ? before.anchor : anchorOf(choice, truePose(frames, choice, seat), seat);
  });
}

/**
 * The anchor that puts a choice's pose on the true one. Off a pitch a player acts only on where
 * things are from itself, and this shows that without the drift of its frame.
 *
 * @param {Frame[]} frames
 * @param {Choice} choice
 * @param {Seat} seat
 */
export function anchorOnPlayer(frames, choice, seat) {
  return pinned(choice.pose, truePose(frames, choice, seat));
}

/**
 * @param {number[]} pose
 * @param {number[]} truth
 */
function pinned(pose, truth) {
  const turn = truth[2] - pose[2];
  const [x, y] = compose([0, 0, turn], pose);
  return [truth[0] - x, truth[1] - y, turn];
}

/**
 * @param {Frame[]} frames
 * @param {Choice} choice
 * @param {Seat} seat
 */
function truePose(frames, choice, seat) {
  return poseIn(frames[Math.max(0, placeAt(frames, choice.time))], seat) ?? choice.pose;
}

/**
 * @param {Choice} choice
 * @param {number[]} truth
 * @param {Seat} seat
 */
function anchorOf({ pose, onPitch }, truth, seat) {
  if (!onPitch) {
    return pinned(pose, truth);
  }
  if (seat.refereed) {
    return PITCH_ENDS[seat.team];
  }
  // With no referee to name its side, a player may have taken either end for its own.
  const [straight, mirrored] = PITCH_ENDS.map((end) => {
    const believed = compose(end, pose);
    return distance(believed, truth) + Math.abs(wrap(believed[2] - truth[2]));
  });
  return PITCH_ENDS[straight <= mirrored ? 0 : 1];
}
