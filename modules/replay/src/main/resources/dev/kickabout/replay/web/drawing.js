/** A set play while it is drawn, and the file that it is saved as. Places are metres on the pitch. */

/** @import {Pitch} from "./types.js" */

/** @typedef {{to: number[], after: number, delay: number}} DrawnRun */
/** @typedef {{name: string, shirt: number, at: number[], runs: DrawnRun[]}} Part a shirt of 0 is anybody's */

export class Drawing {
  /** @type {Part} The ball lies where the taker is. */
  taker = { name: "taker", shirt: 0, at: [0, 0], runs: [] };
  /** @type {Part[]} */
  others = [];
  /** @type {Part[]} The receivers, in order. */
  passes = [];
  #added = 0;

  /** @param {Pitch["layout"]} layout */
  constructor(layout) {
    this.layout = layout;
  }

  get parts() {
    return [this.taker, ...this.others];
  }

  /**
   * The nearest spot on the pitch, to about a thousandth of its length.
   *
   * @param {number[]} point
   */
  snap(point) {
    const steps = this.layout.length > 30 ? 10 : 100;
    return [this.layout.length / 2, this.layout.width / 2].map(
      (half, axis) =>
        Math.trunc(
          Math.max(-half, Math.min(half, point[axis] || 0)) * steps +
            Math.sign(point[axis] || 0) * 1e-6,
        ) / steps,
    );
  }

  /** @param {number[]} at */
  add(at) {
    const part = { name: `p${++this.#added}`, shirt: 0, at: this.snap(at), runs: [] };
    this.others.push(part);
    return part;
  }

  /** @param {Part} part */
  remove(part) {
    this.others = this.others.filter((other) => other !== part);
    this.keepPasses(this.passes.includes(part) ? this.passes.indexOf(part) : this.passes.length);
  }

  /** @param {number} count */
  keepPasses(count) {
    this.passes = this.passes.slice(0, count);
    for (const run of this.parts.flatMap(({ runs }) => runs)) {
      run.after = Math.min(run.after, this.passes.length);
    }
  }

  /** @param {Part} part */
  passTo(part) {
    if (part !== (this.passes.at(-1) ?? this.taker)) {
      this.passes.push(part);
    }
  }

  /**
   * A run that begins as the last pass so far is struck.
   *
   * @param {Part} part
   * @param {number[]} to
   */
  run(part, to) {
    const run = { to: this.snap(to), after: this.passes.length, delay: 0 };
    part.runs.push(run);
    return run;
  }

  /** The ball's way, from the restart to the last receiver. */
  way() {
    const ends = this.passes.map(
      (part, pass) => inOrder(part).findLast(({ after }) => after <= pass + 1)?.to ?? part.at,
    );
    return [this.taker.at, ...ends];
  }

  /** @param {Record<string, string>} settings the fields of the form */
  yaml({ restart, side, zone, anchor, wait, seconds, shoot }) {
    const ours = side === "ours";
    /** @type {(part: Part) => string} */
    const line = (part) => {
      const runs = inOrder(part).map(
        ({ to, after, delay }) => `{to: ${pair(to)}, after: ${ours ? after : 0}, delay: ${delay}}`,
      );
      const fields = [
        part.shirt ? `shirt: ${part.shirt}` : "",
        part === this.taker ? "" : `at: ${pair(part.at)}`,
        anchor === "pitch" ? "" : `anchor: ${anchor}`,
        runs.length > 0 ? `runs: [${runs.join(", ")}]` : "",
      ];
      return `  ${part.name}: {${fields.filter(Boolean).join(", ")}}`;
    };
    const attack = [
      `wait: ${Number(wait)}`,
      `passes: [${this.passes.map(({ name }) => name).join(", ")}]`,
      `shoot: ${Boolean(shoot)}`,
      `give-up: {seconds: ${Number(seconds)}}`,
    ];
    return [
      "format: 1",
      `restart: ${restart}`,
      `for: ${side}`,
      `pitch: ${pair([this.layout.length, this.layout.width])}`,
      `ball: ${pair(this.taker.at)}`,
      ...(zone ? [`zone: ${zone}`] : []),
      "players:",
      ...(ours ? this.parts : this.others).map(line),
      ...(ours ? attack : []),
      "",
    ].join("\n");
  }
}

/** @param {Part} part */
export function inOrder({ runs }) {
  return runs.toSorted((one, other) => one.after - other.after || one.delay - other.delay);
}

/** @param {number[]} point */
function pair([x, y]) {
  return `[${x}, ${y}]`;
}
