import { BELIEF, INK } from "./colours.js";
import { penOf, typed } from "./dom.js";
/** @import {Picture} from "./types.js" */

const WIDTH = 480;

/** The inset with the player's camera frame, and a box round each thing that it found there. */
export class Camera {
  #canvas = typed("camera", HTMLCanvasElement);
  /** @type {Picture | undefined} */
  #shown;

  /** @param {Picture | undefined} picture */
  show(picture) {
    if (picture === this.#shown) {
      return;
    }
    this.#shown = picture;
    if (!picture) {
      this.#canvas.hidden = true;
      return;
    }
    const image = new Image();
    image.onload = () => picture === this.#shown && this.#draw(image, picture);
    image.src = `data:image/jpeg;base64,${picture.jpeg}`;
  }

  /**
   * @param {HTMLImageElement} image
   * @param {Picture} picture
   */
  #draw(image, { detections }) {
    const height = Math.round((WIDTH * image.height) / image.width);
    Object.assign(this.#canvas, { width: WIDTH, height, hidden: false });
    const pen = penOf(this.#canvas);
    pen.drawImage(image, 0, 0, WIDTH, height);
    Object.assign(pen, {
      strokeStyle: BELIEF,
      lineWidth: 3,
      font: "600 18px system-ui, sans-serif",
    });
    for (const { kind, left, top, right, bottom } of detections) {
      const [x, y] = [left * WIDTH, top * height];
      pen.strokeRect(x, y, (right - left) * WIDTH, (bottom - top) * height);
      const baseline = Math.max(18, y - 6);
      pen.fillStyle = BELIEF;
      pen.fillRect(x - 1.5, baseline - 17, pen.measureText(kind).width + 8, 22);
      pen.fillStyle = INK;
      pen.fillText(kind, x + 2, baseline);
    }
  }
}
