import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { showFigures } from "./figures.js";
import { Ground } from "./ground.js";
import { marksOf } from "./marks.js";
import { showClock, showMasthead } from "./masthead.js";
import { showMind } from "./mind.js";
import { OrderDesk } from "./orders.js";
import { Playhead } from "./playhead.js";
import { showRules } from "./rules.js";
import { Run } from "./run.js";
import { showStory, showTimeline } from "./timeline.js";
/** @import {Mark} from "./marks.js" */
/** @import {Index, Moment} from "./types.js" */

const PANELS = ["mind", "story", "rules", "set-play", "figures"];

/** While playing, text is renewed only this often, in milliseconds: nobody reads faster. */
const TEXT_PERIOD = 150;

/** Keeps all parts of the page showing the moment at the playhead. */
export class Viewer {
  /** @type {Mark[]} */
  marks = [];
  /** Whether a live run has come to its end. */
  ended = false;
  badLink = "";
  panel = "mind";
  #camera = new Camera();

  #stale = true;
  #lastFrame = 0;
  #lastText = 0;
  /** @type {unknown[]} */
  #marked = [];

  changed = () => {
    this.#stale = true;
  };

  /** @param {Index} index */
  constructor(index) {
    this.run = new Run(index, this.changed);
    this.playhead = new Playhead(this.run, this.changed);
    this.ground = new Ground(this.run, this.changed);
    this.desk = new OrderDesk(this.run);
    this.board = new Board(this.run, this.ground);
  }

  /** @param {string} panel */
  open(panel) {
    this.panel = PANELS.includes(panel) ? panel : this.panel;
    this.board.show(this.panel === "set-play");
    for (const name of PANELS) {
      byId(name).hidden = name !== this.panel;
      byId(`tab-${name}`).setAttribute("aria-selected", String(name === this.panel));
    }
    this.changed();
  }

  /** @param {number} now in milliseconds */
  animate = (now) => {
    requestAnimationFrame(this.animate);
    // A tab that was hidden goes on from where it was.
    this.playhead.advance(Math.min(0.25, (now - this.#lastFrame) / 1000));
    this.#lastFrame = now;
    if (!this.#stale) {
      return;
    }
    this.#stale = false;
    const moment = this.run.frames.length > 0 ? this.run.at(this.playhead.time) : undefined;
    if (moment) {
      this.ground.draw(moment);
      this.#camera.show(moment.picture);
    }
    if (!this.playhead.playing || now - this.#lastText > TEXT_PERIOD) {
      this.#lastText = now;
      this.#showText(moment);
    }
  };

  /** @param {Moment | undefined} moment */
  #showText(moment) {
    const { index, frames, choices } = this.run;
    showMasthead(this.run, this.badLink, this.ended);
    this.desk.show();
    if (!moment) {
      return;
    }
    if (frames !== this.#marked[0] || choices !== this.#marked[1]) {
      this.#marked = [frames, choices];
      this.marks = marksOf(index, choices);
    }
    showClock(index, moment.frame, this.playhead);
    showTimeline(this.run, this.marks);
    if (this.panel === "mind") {
      showMind(moment, index);
    } else if (this.panel === "story") {
      showStory(index, this.marks);
    } else if (this.panel === "rules") {
      showRules(index, moment.time);
    } else if (this.panel === "figures") {
      showFigures(this.run);
    }
  }
}
