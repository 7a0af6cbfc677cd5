import { html, menu, valueOf } from "./dom.js";
/** @import {Drawing, DrawnRun, Part} from "./drawing.js" */

/** A drawn set play as fields, so that all of it can be read and changed with the keyboard. */
export class PartFields {
  /**
   * @param {Drawing} drawing
   * @param {() => void} edited called when a value has changed
   * @param {() => void} rebuilt called when a field has come or gone
   */
  constructor(drawing, edited, rebuilt) {
    this.drawing = drawing;
    this.edited = edited;
    this.rebuilt = rebuilt;
  }

  rows() {
    const { drawing } = this;
    return [
      ...drawing.parts.flatMap((part) => [
        this.#partRow(part),
        ...part.runs.map((run, at) => this.#runRow(part, run, at)),
      ]),
      html(
        "div",
        { class: "fields" },
        this.#button("Add a player", "Add a player", () =>
          drawing.add([drawing.layout.length / 3, 0]),
        ),
        `Passes: ${[drawing.taker, ...drawing.passes].map(({ name }) => name).join(" → ")}`,
        this.#button("Take the last pass back", "Undo a pass", () =>
          drawing.keepPasses(Math.max(0, drawing.passes.length - 1)),
        ),
      ),
    ];
  }

  /** @param {Part} part */
  #partRow(part) {
    const { drawing } = this;
    return html(
      "div",
      { class: "fields" },
      html("b", {}, part.name),
      ...this.#spot(part.name, part.at),
      "shirt",
      this.#number(`${part.name} shirt`, part.shirt || "", (value) => (part.shirt = value), {
        min: 1,
        max: 20,
        placeholder: "any",
      }),
      this.#button(`Pass to ${part.name}`, "Pass to", () => drawing.passTo(part)),
      this.#button(`Add a run for ${part.name}`, "Run", () =>
        drawing.run(part, [part.at[0] + drawing.layout.length / 20, part.at[1]]),
      ),
      part === drawing.taker
        ? ""
        : this.#button(`Remove ${part.name}`, "✕", () => drawing.remove(part)),
    );
  }

  /**
   * @param {Part} part
   * @param {DrawnRun} run
   * @param {number} at
   */
  #runRow(part, run, at) {
    const label = `${part.name} run ${at + 1}`;
    const cues = ["the call", ...this.drawing.passes.map((_, pass) => `pass ${pass + 1}`)].map(
      (cue, after) => [String(after), cue],
    );
    const when = menu(
      { "aria-label": `${label} after`, "data-key": `${label} after` },
      cues,
      String(run.after),
    );
    when.addEventListener("change", () => {
      run.after = Number(valueOf(when));
      this.edited();
    });
    return html(
      "div",
      { class: "fields run" },
      "runs to",
      ...this.#spot(label, run.to),
      this.#number(`${label} delay`, run.delay, (value) => (run.delay = value), {
        min: 0,
        max: 30,
        step: "any",
      }),
      "s after",
      when,
      this.#button(`Remove ${label}`, "✕", () => part.runs.splice(at, 1)),
    );
  }

  /**
   * @param {string} label
   * @param {number[]} point
   */
  #spot(label, point) {
    return ["x", "y"].map((axis, at) =>
      this.#number(
        `${label} ${axis}`,
        point[at],
        (value) => point.splice(0, 2, ...this.drawing.snap(point.with(at, value))),
        { step: "any" },
      ),
    );
  }

  /**
   * @param {string} label
   * @param {number | string} value
   * @param {(value: number) => void} set
   * @param {object} limits
   */
  #number(label, value, set, limits) {
    const input = html("input", {
      type: "number",
      value,
      "aria-label": label,
      "data-key": label,
      ...limits,
    });
    input.addEventListener("input", () => {
      set(Number(valueOf(input)));
      this.edited();
    });
    return input;
  }

  /**
   * @param {string} label
   * @param {string} text
   * @param {() => void} act
   */
  #button(label, text, act) {
    const element = html(
      "button",
      { type: "button", "aria-label": label, "data-key": label },
      text,
    );
    element.addEventListener("click", () => {
      act();
      this.rebuilt();
    });
    return element;
  }
}
