import { INK, TEAMS } from "./colours.js";
import { byId, fill, html, setText, typed } from "./dom.js";
import { Drawing, inOrder } from "./drawing.js";
import { PartFields } from "./parts.js";
import { distance } from "./poses.js";
/** @import {Easel} from "./easel.js" */
/** @import {Ground} from "./ground.js" */
/** @import {Run} from "./run.js" */

const GRIP_PIXELS = 16;

/** Where each restart's ball lies at first, in shares of the half length and the half width. */
const USUAL_SPOTS = new Map([
  ["corner-kick", [0.98, 0.97]],
  ["kick-in", [0.6, 1]],
  ["free-kick", [0.55, 0.3]],
  ["indirect-free-kick", [0.55, 0.3]],
  ["goal-kick", [-0.9, 0.27]],
  ["kick-off", [0, 0]],
]);

/** The tactics board, on which a set play is drawn in place of the match. */
export class Board {
  #form = typed("play-form", HTMLFormElement);
  /** @type {Drawing | undefined} */
  #drawing;
  /** @type {number[] | undefined} The point that the pointer is dragging. */
  #held;

  /**
   * @param {Run} run
   * @param {Ground} ground
   */
  constructor(run, ground) {
    this.run = run;
    this.ground = ground;
    const canvas = byId("ground");
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("lostpointercapture", () => (this.#held = undefined));
    this.#form.addEventListener("input", () => this.#edited());
    for (const id of ["play-restart", "play-side"]) {
      byId(id).addEventListener("change", () => this.#placeBall());
    }
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const href = URL.createObjectURL(
        new Blob([byId("play-file").textContent ?? ""], { type: "application/yaml" }),
      );
      html("a", { href, download: `${this.#settings.name}.yaml` }).click();
    });
  }

  /** @param {boolean} shown */
  show(shown) {
    const layout = this.run.index.pitch[0]?.layout;
    if (shown && layout && !this.#drawing) {
      this.#drawing = new Drawing(layout);
      this.#placeBall();
    }
    const drawing = shown ? this.#drawing : undefined;
    this.ground.board = drawing && {
      centre: drawing.taker.at,
      draw: (easel) => this.#draw(easel, drawing),
    };
    document.body.classList.toggle("drawing", Boolean(drawing));
  }

  get #settings() {
    return Object.fromEntries(
      Array.from(new FormData(this.#form), ([name, value]) => [name, String(value)]),
    );
  }

  #placeBall() {
    const { restart, side } = this.#settings;
    const [x, y] = USUAL_SPOTS.get(restart) ?? [0, 0];
    if (this.#drawing) {
      const { length, width } = this.#drawing.layout;
      this.#drawing.taker.at.splice(
        0,
        2,
        ...this.#drawing.snap([((side === "ours" ? x : -x) * length) / 2, (y * width) / 2]),
      );
      this.#rebuilt();
    }
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const [drawing, easel] = [this.#drawing, this.ground.easel];
    if (!this.ground.board || !drawing || !easel) {
      return;
    }
    const point = easel.onGround([event.offsetX, event.offsetY]);
    const grips = drawing.parts.flatMap((part) =>
      [part.at, ...part.runs.map(({ to }) => to)].map((spot) => ({
        part,
        spot,
        gap: distance(spot, point) * easel.scale,
      })),
    );
    const [grip] = grips
      .filter(({ gap }) => gap < GRIP_PIXELS)
      .sort((one, other) => one.gap - other.gap);
    const { tool } = this.#settings;
    if (tool === "place") {
      this.#held = grip?.spot ?? drawing.add(point).at;
    } else if (grip && tool === "run") {
      this.#held = drawing.run(grip.part, point).to;
    } else if (grip) {
      drawing.passTo(grip.part);
    }
    byId("ground").setPointerCapture(event.pointerId);
    this.#rebuilt();
  }

  /** @param {PointerEvent} event */
  #drag({ offsetX, offsetY }) {
    if (this.#held && this.#drawing && this.ground.easel) {
      this.#held.splice(
        0,
        2,
        ...this.#drawing.snap(this.ground.easel.onGround([offsetX, offsetY])),
      );
      this.#rebuilt();
    }
  }

  #rebuilt() {
    const drawing = this.#drawing;
    // A button of these fields may still count as pressed.
    setTimeout(
      () =>
        drawing &&
        fill("parts", [{}], () =>
          new PartFields(
            drawing,
            () => this.#edited(),
            () => this.#rebuilt(),
          ).rows(),
        ),
    );
    this.#edited();
  }

  #edited() {
    const settings = this.#settings;
    setText("play-file", this.#drawing?.yaml(settings) ?? "");
    setText("play-line", `set-plays: [${settings.name}.yaml]`);
    this.ground.changed();
  }

  /**
   * @param {Easel} easel
   * @param {Drawing} drawing
   */
  #draw(easel, drawing) {
    const ours = this.#settings.side === "ours";
    for (const part of drawing.parts) {
      inOrder(part).forEach(({ to }, at, runs) => {
        easel.arrow(runs[at - 1]?.to ?? part.at, to, { stroke: TEAMS[0], width: 2, dash: [5, 4] });
      });
    }
    (ours ? drawing.way() : []).forEach((to, pass, way) => {
      if (pass > 0) {
        easel.arrow(way[pass - 1], to, { stroke: "#fff", width: 2.5 });
        easel.label(
          to.map((value, axis) => (value + way[pass - 1][axis]) / 2),
          `pass ${pass}`,
          "#fff",
        );
      }
    });
    for (const { at, name } of drawing.others) {
      easel.dots(at, 11, { fill: TEAMS[0], stroke: INK });
      easel.lettering(at, name, 10);
    }
    easel.dots(drawing.taker.at, 7, { fill: "#fff", stroke: INK, width: 1.5 });
  }
}
