/** The marks and the levels along the scrubber, and the same marks as a story. */

import { clockText, refereeText } from "./clock.js";
import { faint, fill, html, typed } from "./dom.js";
import { KINDS, ROUTINE } from "./marks.js";
import { labelOf } from "./poses.js";
/** @import {Mark} from "./marks.js" */
/** @import {Run} from "./run.js" */
/** @import {Choice, Frame, Index} from "./types.js" */

/** Of the marks of one kind, the timeline shows one in each of this many stretches. */
const SLOTS = 160;
const MOST_IN_STORY = 3000;

/**
 * @param {Run} run
 * @param {Mark[]} marks
 */
export function showTimeline({ index, frames, choices }, marks) {
  /** @type {(time: number) => number} */
  const share = (time) => (time - index.start) / (index.end - index.start || 1);
  fill("marks", [marks], () => {
    const slots = new Map(
      marks
        .toReversed()
        .map((mark) => [
          `${mark.kind} ${mark.line?.team} ${Math.round(share(mark.time) * SLOTS)}`,
          mark,
        ]),
    );
    const order = Object.keys(KINDS);
    return [...slots.values()]
      .filter(({ kind }) => kind in KINDS)
      .sort((one, other) => order.indexOf(other.kind) - order.indexOf(one.kind))
      .map((mark) => pin(mark, share(mark.time)));
  });
  fill("mark-key", [marks], () =>
    Object.entries(KINDS)
      .filter(([kind]) => marks.some((mark) => mark.kind === kind))
      .map(([kind, name]) => html("span", {}, html("i", { class: `mark ${kind}` }), name)),
  );
  fill("bands", [marks], () =>
    (choices.length > 0 ? levelBands(choices) : possessionBands(frames)).map(
      ({ time, text, style, name }, at, bands) => {
        const [left, right] = [time, bands[at + 1]?.time ?? index.end].map(
          (edge) => 100 * share(edge),
        );
        return html(
          "div",
          { class: name, style: `left: ${left}%; width: ${right - left}%; ${style}` },
          text,
        );
      },
    ),
  );
}

/** @param {Choice[]} choices */
function levelBands(choices) {
  const starts = choices.filter((choice, at) => choice.level !== choices[at - 1]?.level);
  const levels = [...new Set(starts.map(({ level }) => level))];
  return starts.map(({ time, level }) => ({
    time,
    text: level,
    name: "",
    style: `--rank: ${levels.indexOf(level) % 5}`,
  }));
}

/**
 * Who touched the ball last, for a run that has no levels to show.
 *
 * @param {Frame[]} frames
 */
function possessionBands(frames) {
  return frames
    .flatMap(({ time, events }) =>
      events
        .filter(({ type }) => type === "kick" || type === "catch")
        .map(({ team }) => ({ time, text: "", name: `held-${team}`, style: "" })),
    )
    .filter((band, at, all) => band.name !== all[at - 1]?.name);
}

/**
 * @param {Index} index
 * @param {Mark[]} marks
 */
export function showStory(index, marks) {
  const all = typed("routine", HTMLInputElement).checked;
  const asked = marks.filter(({ kind }) => all || !ROUTINE.includes(kind));
  const told = asked.length > MOST_IN_STORY ? asked.filter(({ kind }) => kind !== "news") : asked;
  // A live run brings new marks several times a second, and mostly the same ones.
  fill("lines", [told.map(keyOf).join()], () => {
    const lines = told.map((mark) =>
      html(
        "li",
        {},
        html(
          "button",
          { ...targetOf(mark), "data-key": keyOf(mark) },
          html("time", {}, clockText(mark.time)),
          glyph(mark),
          mark.text,
          html(
            "span",
            { class: "faint" },
            mark.line && index.cycleSeconds ? refereeText(index, mark.line.clock) : "",
          ),
        ),
      ),
    );
    return lines.length > 0 ? lines : [faint("Nothing has happened.")];
  });
}

/** @param {Mark} mark */
function keyOf({ time, text }) {
  return `${time} ${text}`;
}

/**
 * A click goes to where the deed was decided on, such as the shot of a goal, and to who did it.
 *
 * @param {Mark} mark
 * @returns {Record<string, string | number>}
 */
function targetOf({ time, line }) {
  return line?.number
    ? { "data-time": line.since, "data-player": labelOf(line) }
    : { "data-time": line?.since ?? time };
}

/**
 * @param {Mark} mark
 * @param {number} share of the way along the timeline
 */
function pin(mark, share) {
  const attributes = {
    class: mark.line ? "referee" : "",
    style: `left: ${100 * share}%`,
    title: `${clockText(mark.time)} ${mark.text}`,
    tabindex: -1,
    ...targetOf(mark),
  };
  return html("button", attributes, glyph(mark));
}

/** @param {Mark} mark */
function glyph({ kind, line }) {
  return html("i", { class: `mark ${kind in KINDS ? kind : "news"} side-${line?.team}` });
}
