import { align } from "./alignment.js";
import { readDocument } from "./documents.js";
import { labelOf, same } from "./poses.js";
import { Series, placeAt } from "./series.js";
/** @import {Choice, Frame, Index, Mind, Moment, Picture, Seat, Who} from "./types.js" */

/** A view or a camera frame stays on show for this long, in seconds, if no other follows. */
const AFTERIMAGE = 1;

/** What is known of the run, and of the chosen player in it. */
export class Run {
  /** @type {Frame[]} */
  frames = [];
  /** @type {Who[]} */
  players = [];
  /** @type {Choice[]} */
  choices = [];
  /** @type {Who | undefined} */
  who;
  /** @type {Series<Frame>} */
  #truth = new Series("truth");
  /** @type {{choices: Series<Choice>, minds: Series<Mind>, pictures: Series<Picture>} | undefined} */
  #chosen;

  /**
   * @param {Index} index
   * @param {() => void} changed called whenever more has been loaded
   */
  constructor(index, changed) {
    this.index = index;
    this.changed = changed;
  }

  /** @returns {Seat | undefined} */
  get seat() {
    return this.index.seats.find((seat) => same(seat, this.who));
  }

  async load() {
    this.frames = await this.#truth.all(this.index.chunks);
    const rosters = new Set(this.frames.map((frame) => frame.roster));
    const everyone = [this.index.seats, ...rosters].flat();
    const players = [...new Map(everyone.map((who) => [labelOf(who), who])).values()];
    if (players.length !== this.players.length) {
      this.players = players.sort(
        (one, other) => one.team - other.team || one.number - other.number,
      );
    }
    await this.#loadChoices();
  }

  /** Takes in what has been played since. */
  async refresh() {
    this.index = await readDocument("index");
    for (const series of [this.#truth, ...Object.values(this.#chosen ?? {})]) {
      series.expire();
    }
    await this.load();
  }

  /** @param {Who} who */
  async choose(who) {
    this.who = who;
    this.choices = [];
    const label = this.seat?.label;
    this.#chosen = label
      ? {
          choices: new Series(`choices/${label}`),
          minds: new Series(`minds/${label}`),
          pictures: new Series(`pictures/${label}`),
        }
      : undefined;
    await this.#loadChoices();
  }

  /**
   * What has been loaded of a moment; the rest is asked for. There must be a frame.
   *
   * @param {number} time
   * @returns {Moment}
   */
  at(time) {
    const choice = this.choices[placeAt(this.choices, time)];
    const minds = this.#recent(this.#chosen?.minds, time);
    const mind = minds.at(-1);
    const look = minds.findLast((row) => !row.differs && row.view.length > 0);
    return {
      time,
      frame: this.frames[Math.max(0, placeAt(this.frames, time))],
      who: this.who,
      seat: this.seat,
      choice,
      mind:
        mind && look
          ? { ...mind, view: look.view, sightings: look.sightings, lines: look.lines }
          : mind,
      picture: this.#recent(this.#chosen?.pictures, time).at(-1),
    };
  }

  async #loadChoices() {
    const [chosen, seat] = [this.#chosen, this.seat];
    const choices = (await chosen?.choices.all(this.index.chunks)) ?? [];
    if (seat && chosen === this.#chosen && this.frames.length > 0) {
      align(choices, this.frames, seat);
      this.choices = choices;
    }
    this.changed();
  }

  /**
   * The rows just before a time.
   *
   * @template {{time: number}} Row
   * @param {Series<Row> | undefined} series
   * @param {number} time
   */
  #recent(series, time) {
    if (!series) {
      return [];
    }
    const chunk = Math.floor(time / this.index.chunkSeconds);
    const near = [chunk - 1, chunk, chunk + 1].filter((index) => this.index.chunks.includes(index));
    series.keepNear(chunk);
    for (const index of near.filter((index) => !series.asked(index))) {
      series.load(index).then(this.changed, this.changed);
    }
    const rows = near.flatMap((index) => series.rows(index) ?? []);
    return rows.slice(placeAt(rows, time - AFTERIMAGE) + 1, placeAt(rows, time) + 1);
  }
}
