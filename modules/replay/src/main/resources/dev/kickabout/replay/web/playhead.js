import { placeAt } from "./series.js";
/** @import {Run} from "./run.js" */

/** A live run arrives a second at a time, so smooth play keeps this many seconds behind it. */
const LIVE_LAG = 1.5;

/** Where in the run the viewer is, and whether that moves. */
export class Playhead {
  playing = false;
  following = false;
  speed = 1;

  /**
   * @param {Run} run
   * @param {() => void} moved
   */
  constructor(run, moved) {
    this.run = run;
    this.moved = moved;
    this.time = run.index.start;
  }

  /** @param {number} time */
  seek(time) {
    this.following = false;
    this.#moveTo(time);
  }

  /** @param {number} frames how many to go on, or back if negative */
  step(frames) {
    const all = this.run.frames;
    const place = placeAt(all, this.time) + frames;
    this.playing = false;
    this.seek(all[Math.max(0, Math.min(all.length - 1, place))]?.time ?? this.time);
  }

  toggle() {
    const { start, end, live } = this.run.index;
    this.playing = !this.playing;
    this.seek(this.playing && this.time >= end && !live ? start : this.time);
  }

  follow() {
    this.following = this.playing = true;
    this.moved();
  }

  /** @param {number} seconds that have passed for the viewer */
  advance(seconds) {
    if (!this.playing) {
      return;
    }
    const { end, live } = this.run.index;
    const behind = this.following && live && end - this.time > 2 * LIVE_LAG;
    this.#moveTo(behind ? end - LIVE_LAG : this.time + seconds * this.speed);
    this.playing = live || this.time < end;
  }

  /** @param {number} time */
  #moveTo(time) {
    this.time = Math.max(this.run.index.start, Math.min(this.run.index.end, time));
    this.moved();
  }
}
