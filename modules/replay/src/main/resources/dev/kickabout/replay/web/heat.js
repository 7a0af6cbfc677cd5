import { groundColour } from "./colours.js";
import { html, penOf } from "./dom.js";
import { Easel } from "./easel.js";
import { drawLines } from "./surface.js";
/** @import {Index} from "./types.js" */

const WIDTH = 480;
const CELL_PIXELS = 12;

/** How much of a visit goes to the cell itself, and to its neighbours on each side. */
const BLUR = [1, 4, 6, 4, 1];

/**
 * A map that is brighter where more of the points are.
 *
 * @param {Index} index
 * @param {number[][]} points
 * @param {string} caption
 */
export function heatMap({ extent, pitch, ground }, points, caption) {
  const shape = (extent.top - extent.bottom) / (extent.right - extent.left);
  const height =
    CELL_PIXELS * Math.round((WIDTH * Math.max(0.5, Math.min(0.8, shape))) / CELL_PIXELS);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const easel = new Easel(penOf(canvas), WIDTH, height, extent);
  easel.pen.fillStyle = `color-mix(in srgb, ${groundColour(ground)} 35%, #0d1420)`;
  easel.pen.fillRect(0, 0, WIDTH, height);
  easel.pen.drawImage(
    glow(
      points.map((point) => easel.onScreen(point)),
      height,
    ),
    0,
    0,
    WIDTH,
    height,
  );
  pitch.forEach((lines) => drawLines(easel, lines));
  return html("figure", {}, canvas, html("figcaption", {}, caption));
}

/**
 * A pixel for each cell.
 *
 * @param {number[][]} pixels
 * @param {number} height
 */
function glow(pixels, height) {
  const [columns, rows] = [WIDTH / CELL_PIXELS, height / CELL_PIXELS];
  const visits = new Float32Array(columns * rows);
  for (const [x, y] of pixels) {
    const [column, row] = [Math.floor(x / CELL_PIXELS), Math.floor(y / CELL_PIXELS)];
    if (column >= 0 && column < columns && row >= 0 && row < rows) {
      visits[row * columns + column]++;
    }
  }
  const heat = visits.map((_, cell) => blurred(visits, columns, cell));
  const most = Math.max(1, ...heat);
  const image = new ImageData(columns, rows);
  heat.forEach((value, cell) => {
    // The root keeps one long wait on a spot from putting all else in the dark.
    const share = Math.sqrt(value / most);
    image.data.set([90 + 330 * share, 110 + 135 * share, 255 - 190 * share, 400 * share], 4 * cell);
  });
  const canvas = new OffscreenCanvas(columns, rows);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * @param {Float32Array} visits
 * @param {number} columns
 * @param {number} cell
 */
function blurred(visits, columns, cell) {
  let sum = 0;
  BLUR.forEach((down, row) =>
    BLUR.forEach((across, step) => {
      const column = (cell % columns) + step - 2;
      if (column >= 0 && column < columns) {
        sum += down * across * (visits[cell + (row - 2) * columns + step - 2] ?? 0);
      }
    }),
  );
  return sum;
}
