/** Draws what never moves: the ground and its lines. */

import { CHALK, groundColour } from "./colours.js";
/** @import {Easel} from "./easel.js" */
/** @import {Index, Pitch} from "./types.js" */

const STRIPES = 12;

/**
 * @param {Easel} easel
 * @param {Index} index
 */
export function drawSurface(easel, { ground, pitch }) {
  easel.pen.fillStyle = groundColour(ground);
  easel.pen.fillRect(0, 0, easel.width, easel.height);
  if (pitch.length > 0) {
    drawStripes(easel, pitch[0]);
    drawLines(easel, pitch[0]);
  } else {
    drawGrid(easel);
  }
}

/**
 * @param {Easel} easel
 * @param {Pitch} pitch
 */
export function drawLines(easel, { layout, lines }) {
  const ink = { stroke: CHALK, width: Math.max(1, layout.lineWidth * easel.scale * 0.6) };
  for (const { from, to } of lines) {
    easel.line(
      [
        [from.x, from.y],
        [to.x, to.y],
      ],
      ink,
    );
  }
  easel.circle([0, 0], layout.circleRadius, ink);
  for (const end of [-1, 1]) {
    const [x, y] = [(end * layout.length) / 2, layout.goal.width / 2];
    const back = x + end * layout.goal.depth;
    easel.line(
      [
        [x, y],
        [back, y],
        [back, -y],
        [x, -y],
      ],
      { ...ink, fill: "#ffffff22" },
    );
    if (layout.penaltyMark > 0) {
      easel.dots([x - end * layout.penaltyMark, 0], ink.width, { fill: CHALK });
    }
  }
}

/**
 * @param {Easel} easel
 * @param {Pitch} pitch
 */
function drawStripes(easel, { layout }) {
  const width = layout.length / STRIPES;
  for (let stripe = 0; stripe < STRIPES; stripe++) {
    const [x, y] = easel.onScreen([stripe * width - layout.length / 2, layout.width / 2]);
    easel.pen.fillStyle = stripe % 2 ? "#ffffff07" : "#ffffff10";
    easel.pen.fillRect(x, y, width * easel.scale, layout.width * easel.scale);
  }
}

/**
 * Open ground has no lines to judge sizes by, so it gets a grid and a scale.
 *
 * @param {Easel} easel
 */
function drawGrid(easel) {
  const metres = 10 ** Math.ceil(Math.log10(28 / easel.scale));
  const pixels = metres * easel.scale;
  const [originX, originY] = easel.onScreen([0, 0]);
  const { pen, width, height } = easel;
  pen.fillStyle = "#ffffff12";
  for (let x = originX % pixels; x < width; x += pixels) {
    pen.fillRect(Math.round(x), 0, 1, height);
  }
  for (let y = originY % pixels; y < height; y += pixels) {
    pen.fillRect(0, Math.round(y), width, 1);
  }
  Object.assign(pen, {
    fillStyle: CHALK,
    font: "11px system-ui, sans-serif",
    textAlign: "left",
    textBaseline: "bottom",
  });
  pen.fillRect(12, height - 14, pixels, 2);
  pen.fillText(`${metres} m`, 12, height - 17);
}
