import { anchorOnPlayer } from "./alignment.js";
import { byId, penOf, typed } from "./dom.js";
import { Easel } from "./easel.js";
import { drawOptions } from "./options.js";
import { drawBelief, drawChoice, drawShapes, drawView, drawVotes } from "./overlay.js";
import { distance, poseIn } from "./poses.js";
import { drawSurface } from "./surface.js";
import { between, drawBall, drawPlayers, drawProps, drawTrail } from "./truth.js";
/** @import {Run} from "./run.js" */
/** @import {Extent, Frame, Moment, Who} from "./types.js" */

const MOST_ZOOM = 12;
const PICKING_PIXELS = 26;

/** The radius of a player of whom only the truth is known, as in a 2D log. */
const USUAL_RADIUS = 0.3;

/** The ground from above: the truth, and the chosen player's mind over it. */
export class Ground {
  /** The behaviour that the viewer points at. */
  focus = "";
  /** @type {{centre: number[], draw: (easel: Easel) => void} | undefined} What is drawn in place of the match. */
  board;
  #zoom = 1;
  #canvas = typed("ground", HTMLCanvasElement);
  #pen = penOf(this.#canvas);
  #size = [1, 1];
  /** @type {{easel: Easel, frame: Frame} | undefined} */
  #drawn;

  /**
   * @param {Run} run
   * @param {() => void} changed
   */
  constructor(run, changed) {
    this.run = run;
    this.changed = changed;
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = [Math.max(1, contentRect.width), Math.max(1, contentRect.height)];
      changed();
    }).observe(this.#canvas);
    byId("layers").addEventListener("change", changed);
    this.#canvas.addEventListener("click", (click) => this.#pick([click.offsetX, click.offsetY]));
  }

  /** The one that was last drawn on. */
  get easel() {
    return this.#drawn?.easel;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#zoom = Math.max(1, Math.min(MOST_ZOOM, this.#zoom * factor));
    this.changed();
  }

  /** @param {Moment} moment */
  draw({ time, who, seat, choice, mind: told }) {
    const frame = between(this.run.frames, time);
    const easel = this.#easel(frame, who);
    const mind = told?.differs ? undefined : told;
    const radius = this.run.index.seats[0]?.radius ?? USUAL_RADIUS;
    /** @type {(layer: string) => boolean} */
    const on = (layer) => typed(`layer-${layer}`, HTMLInputElement).checked;
    drawSurface(easel, this.run.index);
    this.#drawn = { easel, frame };
    if (this.board) {
      this.board.draw(easel);
      return;
    }
    drawTrail(easel, this.run.frames, time);

    if (choice && seat) {
      easel.anchor =
        choice.onPitch || on("drift")
          ? choice.anchor
          : anchorOnPlayer(this.run.frames, choice, seat);
      if (mind && on("view")) {
        drawView(easel, mind, choice);
      }
      if (mind && on("belief")) {
        drawShapes(easel, mind, false, this.focus);
      }
      if (on("belief")) {
        drawBelief(easel, mind, choice, radius, seat.team);
      }
      if (mind && on("jury")) {
        drawShapes(easel, mind, true, this.focus);
        drawVotes(easel, mind, this.focus);
      }
      if (mind && on("options")) {
        drawOptions(easel, mind, this.focus);
      }
      if (on("choice")) {
        drawChoice(easel, choice);
      }
      easel.anchor = [0, 0, 0];
    }
    drawProps(easel, frame);
    drawPlayers(easel, frame, who, radius);
    drawBall(easel, frame);
  }

  /**
   * @param {Frame} frame
   * @param {Who | undefined} who
   */
  #easel(frame, who) {
    const [width, height] = this.#size;
    const [across, down] = this.#size.map((pixels) => Math.round(pixels * devicePixelRatio));
    if (this.#canvas.width !== across || this.#canvas.height !== down) {
      Object.assign(this.#canvas, { width: across, height: down });
    }
    this.#pen.setTransform(across / width, 0, 0, down / height, 0, 0);
    const subject = this.board?.centre ?? poseIn(frame, who) ?? frame.ball;
    return new Easel(this.#pen, width, height, zoomed(this.run.index.extent, this.#zoom, subject));
  }

  /** @param {number[]} click */
  #pick(click) {
    if (this.#drawn && !this.board) {
      const { easel, frame } = this.#drawn;
      const gaps = frame.players.map((pose) => distance(easel.onScreen(pose), click));
      const least = Math.min(...gaps);
      if (least < PICKING_PIXELS) {
        this.run.choose(frame.roster[gaps.indexOf(least)]);
      }
    }
  }
}

/**
 * The part of an extent, at a zoom, that is as nearly centred on a point as it can be.
 *
 * @param {Extent} extent
 * @param {number} zoom
 * @param {number[]} point
 * @returns {Extent}
 */
function zoomed({ left, bottom, right, top }, zoom, [x = 0, y = 0]) {
  const [length, width] = [(right - left) / zoom, (top - bottom) / zoom];
  const west = Math.max(left, Math.min(right - length, x - length / 2));
  const south = Math.max(bottom, Math.min(top - width, y - width / 2));
  return { left: west, bottom: south, right: west + length, top: south + width };
}
