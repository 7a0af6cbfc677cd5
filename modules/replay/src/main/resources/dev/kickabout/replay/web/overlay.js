/** Draws a player's mind over the ground. Places are in its frame R, to which the easel is anchored. */

import { BELIEF, INK, TEAMS, colourOf } from "./colours.js";
import { compose, distance } from "./poses.js";
/** @import {Easel, Ink} from "./easel.js" */
/** @import {Choice, Mind} from "./types.js" */

const SIGMAS = 2;
const DASH = [4, 3];
const MOST_NAMED_THINGS = 8;
const SHORTEST_ARROW_PIXELS = 12;

/** On a whole pitch this narrow, the labels of the stages would hide the play. */
const NARROW_PIXELS = 500;

/** A kick's arrow is as long as the ball would come in this time at its first speed. */
const KICK_SECONDS = 0.7;

/**
 * @param {Easel} easel
 * @param {Mind} mind
 * @param {Choice} choice
 */
export function drawView(easel, { view, sightings, lines }, { pose }) {
  if (view.length === 0) {
    return;
  }
  const [direction, angle, near, far] = view;
  if (angle < 6.2) {
    easel.sector(pose, pose[2] + direction, angle, near, far, {
      fill: angle < 2 ? "#fff19622" : "#fff19614",
      stroke: "#fff19640",
    });
  }
  easel.dots(sightings, 2, { fill: BELIEF });
  for (let at = 0; at < lines.length; at += 4) {
    easel.line([lines.slice(at, at + 2), lines.slice(at + 2, at + 4)], {
      stroke: BELIEF,
      width: 2,
      alpha: 0.6,
    });
  }
}

/**
 * Without the mind, only the recorded places of the player and the ball are known.
 *
 * @param {Easel} easel
 * @param {Mind | undefined} mind
 * @param {Choice} choice
 * @param {number} radius of the player's body
 * @param {number} team
 */
export function drawBelief(easel, mind, { pose, ball, onPitch }, radius, team) {
  const ink = { stroke: BELIEF, width: 1.5, dash: DASH };
  const body = easel.atLeast(radius, 8.5) + 2 / easel.scale;
  drawEllipse(easel, mind?.self ?? pose.slice(0, 2), body, ink);
  easel.line([compose(pose, [body, 0]), compose(pose, [body + 9 / easel.scale, 0])], {
    ...ink,
    dash: [],
  });
  if (ball.length > 0) {
    drawEllipse(easel, mind?.ball ?? ball, easel.atLeast(0.07, 8), ink);
  }
  if (!mind) {
    return;
  }
  if (mind.lost) {
    easel.label(pose, "lost", BELIEF);
  }
  mind.others.forEach((other, at) => {
    const stroke = mind.teams[at] === 2 ? TEAMS[2] : TEAMS[mind.teams[at] ^ team];
    drawEllipse(easel, other, body, { stroke, dash: DASH, alpha: 0.55 });
    easel.square(other, 3 / easel.scale, { fill: stroke });
  });
  mind.things.forEach((thing, at) => {
    drawEllipse(easel, thing, easel.atLeast(0, onPitch ? 5 : 9), ink);
    if (!onPitch && mind.things.length <= MOST_NAMED_THINGS) {
      easel.label(thing, mind.kinds[at], BELIEF);
    }
  });
}

/**
 * @param {Easel} easel
 * @param {number[]} ellipse
 * @param {number} least radius, so that a sure belief does not hide under the thing itself
 * @param {Ink} ink
 */
function drawEllipse(easel, [x, y, long = 0, short = 0, direction = 0], least, ink) {
  const most = easel.width / easel.scale;
  const [along, across] = [long, short].map((sigma) =>
    Math.min(most, Math.max(least, SIGMAS * sigma)),
  );
  easel.ellipse([x, y], along, across, direction, ink);
}

/**
 * Draws the shapes of the stages, or else those of the behaviours.
 *
 * @param {Easel} easel
 * @param {Mind} mind
 * @param {boolean} ofBehaviours
 * @param {string} focus a behaviour that is pointed at, or empty
 */
export function drawShapes(easel, mind, ofBehaviours, focus) {
  mind.captions.forEach(([kind, author, label], at) => {
    const juror = mind.jurors.find(([behaviour]) => behaviour === author);
    if (Boolean(juror) !== ofBehaviours || (ofBehaviours && focus && focus !== author)) {
      return;
    }
    const [x, y, ...rest] = mind.shapes[at];
    const stroke = juror ? colourOf(author) : BELIEF;
    const leading = !juror || juror[2] || focus === author;
    const ink = { stroke, width: 1.5, alpha: leading ? 1 : 0.45, dash: juror ? [] : DASH };
    if (kind === "circle") {
      easel.circle([x, y], easel.atLeast(rest[0], 4), ink);
    } else if (kind === "arrow") {
      easel.arrow([x, y], rest, ink);
    } else {
      easel.line([[x, y], rest], { ...ink, width: 2.5 });
    }
    if (leading && (juror || easel.width > NARROW_PIXELS || easel.scale > 30)) {
      easel.label(
        kind === "circle" ? [x, y] : [(x + rest[0]) / 2, (y + rest[1]) / 2],
        label,
        stroke,
      );
    }
  });
}

/**
 * @param {Easel} easel
 * @param {Mind} mind
 * @param {string} focus a behaviour that is pointed at, or empty
 */
export function drawVotes(easel, mind, focus) {
  mind.jurors.forEach(([behaviour, subsumedBy, , kicks], at) => {
    const [locationDesire, kickDesire, direction, ...particles] = mind.votes[at];
    if (focus && focus !== behaviour) {
      return;
    }
    const colour = colourOf(behaviour);
    const alpha = subsumedBy && !focus ? 0.25 : 0.9;
    const pixels = 1.2 + 1.6 * Math.abs(locationDesire);
    easel.dots(
      particles,
      pixels,
      locationDesire < 0 ? { stroke: colour, alpha } : { fill: colour, alpha },
    );
    if (kicks && kickDesire !== 0 && mind.ball.length > 0) {
      const ball = [mind.ball[0], mind.ball[1], direction];
      const tip = compose(ball, [(20 + 45 * Math.abs(kickDesire)) / easel.scale, 0]);
      easel.arrow(ball, tip, {
        stroke: colour,
        width: 1.5,
        alpha,
        dash: kickDesire < 0 ? [2, 3] : [],
      });
    }
  });
  if (mind.drawn.length > 0) {
    easel.dots(mind.drawn, 4, { fill: INK, stroke: "#fff", width: 2 });
  }
}

/**
 * @param {Easel} easel
 * @param {Choice} choice
 */
export function drawChoice(easel, { action, aim, pose, ball }) {
  const ink = { stroke: "#fff", width: 2 };
  if (action === "kick" && ball.length > 0) {
    const tip = compose([ball[0], ball[1], aim[0]], [easel.atLeast(aim[1] * KICK_SECONDS, 24), 0]);
    easel.arrow(ball, tip, { ...ink, width: 3 });
    easel.label(tip, "kick", "#fff");
  } else if (action === "move" || action === "place") {
    if (distance(pose, aim) * easel.scale > SHORTEST_ARROW_PIXELS) {
      easel.arrow(pose, aim, ink);
    }
  } else if (action !== "stand" && ball.length > 0) {
    easel.arrow(pose, ball, ink);
  }
}
