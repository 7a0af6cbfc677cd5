import { INK } from "./colours.js";
import { compose } from "./poses.js";
/** @import {Extent} from "./types.js" */

/** @typedef {{fill?: string, stroke?: string, width?: number, dash?: number[], alpha?: number}} Ink */

const FONT = "Inter, system-ui, sans-serif";

/** Draws on a canvas in metres, with lines and letters whose sizes stay in pixels. */
export class Easel {
  /** The pose on the ground of the frame that places are given in. */
  anchor = [0, 0, 0];
  /** @type {{left: number, top: number, width: number}[]} */
  #labels = [];

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} width in pixels
   * @param {number} height in pixels
   * @param {Extent} extent all of which fits on the canvas
   */
  constructor(pen, width, height, { left, bottom, right, top }) {
    this.pen = pen;
    this.width = width;
    this.height = height;
    /** Pixels in a metre. */
    this.scale = Math.min(width / (right - left), height / (top - bottom));
    this.centre = [(left + right) / 2, (bottom + top) / 2];
  }

  /** @param {number[]} point */
  onScreen(point) {
    const [x, y] = compose(this.anchor, point);
    return [
      this.width / 2 + (x - this.centre[0]) * this.scale,
      this.height / 2 - (y - this.centre[1]) * this.scale,
    ];
  }

  /**
   * The inverse of onScreen, while there is no anchor.
   *
   * @param {number[]} pixel
   */
  onGround([x, y]) {
    return [
      this.centre[0] + (x - this.width / 2) / this.scale,
      this.centre[1] - (y - this.height / 2) / this.scale,
    ];
  }

  /**
   * A length in metres, or that of some pixels if that is more.
   *
   * @param {number} metres
   * @param {number} pixels
   */
  atLeast(metres, pixels) {
    return Math.max(metres, pixels / this.scale);
  }

  /**
   * @param {number[][]} points
   * @param {Ink} ink
   */
  line(points, ink) {
    this.pen.beginPath();
    for (const point of points) {
      const [x, y] = this.onScreen(point);
      this.pen.lineTo(x, y);
    }
    this.#paint(ink);
  }

  /**
   * @param {number[]} centre
   * @param {number} radius
   * @param {Ink} ink
   */
  circle(centre, radius, ink) {
    this.ellipse(centre, radius, radius, 0, ink);
  }

  /**
   * @param {number[]} centre
   * @param {number} long
   * @param {number} short
   * @param {number} direction
   * @param {Ink} ink
   */
  ellipse(centre, long, short, direction, ink) {
    const [x, y] = this.onScreen(centre);
    const [along, across] = [Math.abs(long) * this.scale, Math.abs(short) * this.scale];
    this.pen.beginPath();
    this.pen.ellipse(x, y, along, across, this.#turn(direction), 0, 2 * Math.PI);
    this.#paint(ink);
  }

  /**
   * @param {number[]} centre
   * @param {number} half of its side
   * @param {Ink} ink
   */
  square(centre, half, ink) {
    const [x, y] = this.onScreen(centre);
    const size = half * this.scale;
    this.pen.beginPath();
    this.pen.roundRect(x - size, y - size, 2 * size, 2 * size, size * 0.45);
    this.#paint(ink);
  }

  /**
   * @param {number[]} centre
   * @param {number} direction of its middle
   * @param {number} angle
   * @param {number} near
   * @param {number} far
   * @param {Ink} ink
   */
  sector(centre, direction, angle, near, far, ink) {
    const [x, y] = this.onScreen(centre);
    const [from, to] = [this.#turn(direction + angle / 2), this.#turn(direction - angle / 2)];
    const reach = Math.min(Math.abs(far) * this.scale, this.width + this.height);
    this.pen.beginPath();
    this.pen.arc(x, y, reach, from, to);
    this.pen.arc(x, y, Math.abs(near) * this.scale, to, from, true);
    this.pen.closePath();
    this.#paint(ink);
  }

  /**
   * @param {number[]} numbers the x and y of each in turn
   * @param {number} pixels their radius
   * @param {Ink} ink
   */
  dots(numbers, pixels, ink) {
    this.pen.beginPath();
    for (let at = 0; at < numbers.length; at += 2) {
      const [x, y] = this.onScreen([numbers[at], numbers[at + 1]]);
      this.pen.moveTo(x + pixels, y);
      this.pen.arc(x, y, pixels, 0, 2 * Math.PI);
    }
    this.#paint(ink);
  }

  /**
   * @param {number[]} from
   * @param {number[]} to
   * @param {Ink} ink
   */
  arrow(from, to, ink) {
    const tip = [to[0], to[1], Math.atan2(to[1] - from[1], to[0] - from[0])];
    const barb = (5 + 1.5 * (ink.width ?? 1)) / this.scale;
    this.line([from, to], ink);
    this.line([compose(tip, [-barb, barb / 2]), to, compose(tip, [-barb, -barb / 2])], {
      ...ink,
      dash: [],
    });
  }

  /**
   * @param {number[]} point of its middle
   * @param {string} text
   * @param {number} pixels
   */
  lettering(point, text, pixels) {
    const [x, y] = this.onScreen(point);
    Object.assign(this.pen, {
      font: `700 ${pixels}px ${FONT}`,
      textAlign: "center",
      textBaseline: "middle",
    });
    this.pen.fillStyle = INK;
    this.pen.fillText(text, x, y + 0.5);
  }

  /**
   * Writes beside a point, where no earlier label is; if there is no such place, not at all.
   *
   * @param {number[]} point
   * @param {string} text
   * @param {string} colour
   */
  label(point, text, colour) {
    const [x, y] = this.onScreen(point);
    const pen = this.pen;
    Object.assign(pen, { font: `500 11px ${FONT}`, textAlign: "left", textBaseline: "middle" });
    const width = pen.measureText(text).width + 8;
    const left = x + 10 + width > this.width ? x - 10 - width : x + 10;
    const top = [y - 22, y + 7, y - 39, y + 24].find((top) =>
      this.#labels.every(
        (old) =>
          Math.abs(old.top - top) > 16 || old.left > left + width || left > old.left + old.width,
      ),
    );
    if (text && top !== undefined) {
      this.#labels.push({ left, top, width });
      pen.beginPath();
      pen.roundRect(left, top, width, 16, 4);
      this.#paint({ fill: INK, alpha: 0.6 });
      pen.fillStyle = colour;
      pen.fillText(text, left + 4, top + 8.5);
    }
  }

  /** @param {number} direction */
  #turn(direction) {
    return -(direction + this.anchor[2]);
  }

  /** @param {Ink} ink */
  #paint({ fill, stroke, width = 1, dash = [], alpha = 1 }) {
    const pen = this.pen;
    pen.globalAlpha = alpha;
    if (fill) {
      pen.fillStyle = fill;
      pen.fill();
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.lineJoin = "round";
      pen.setLineDash(dash);
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }
}
