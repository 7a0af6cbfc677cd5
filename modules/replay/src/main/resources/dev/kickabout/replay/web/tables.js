/** The parts of a mind that are lists: the levels, the goal's subformulas and the jury. */

import { colourOf } from "./colours.js";
import { faint, html } from "./dom.js";
/** @import {Mind} from "./types.js" */

/** A δ beyond this stands for "cannot fit at all". */
const ENDLESS = 1000;

const OPERATORS = { O: "once", H: "always so far", Y: "a step before", S: "ever since" };

/**
 * Each level's δ as a bar, with its limit at the mark in the middle.
 *
 * @param {Mind} mind
 * @param {string} chosen
 */
export function levelTable({ levels, deltas }, chosen) {
  if (levels.length === 0) {
    return [faint("This player weighs no levels.")];
  }
  return levels
    .map(([level, refusal], at) => {
      const [delta, limit] = deltas[at];
      const verdict = level === chosen ? "chosen" : refusal || "fits";
      return html(
        "div",
        {
          class: level === chosen ? "row lit" : "row",
          title: `δ ${delta}, limit ${limit}: ${verdict}`,
        },
        html("span", { class: "name" }, level),
        bar(0, delta > 0 ? Math.min(1, delta / limit / 2) : 0, delta > limit),
        html("span", { class: "value" }, delta < ENDLESS ? delta.toFixed(1) : "∞"),
        html("span", { class: "name faint" }, verdict),
      );
    })
    .reverse();
}

/** @param {Mind} mind */
export function formulaTable({ formula }) {
  if (formula.length === 0) {
    return [faint("This level has no goal for it.")];
  }
  const rows = formula.map(({ text, words, depth, holds }) =>
    html(
      "div",
      {
        class: holds ? "part-row holds" : "part-row",
        style: `padding-left: ${depth * 11}px`,
        title: text,
      },
      html(
        "span",
        { role: "img", "aria-label": holds ? "holds" : "does not hold" },
        holds ? "✓" : "✗",
      ),
      html("span", {}, words),
    ),
  );
  const [{ text }] = formula;
  const signs = Object.entries(OPERATORS).filter(([sign]) =>
    new RegExp(`\\b${sign}\\b`).test(text),
  );
  const key = signs.map(([sign, meaning]) => ` ${sign} is “${meaning}”.`).join("");
  return [...rows, html("p", { class: "faint" }, "As a formula: ", html("code", {}, text), key)];
}

/** @param {Mind} mind */
export function juryTable({ jurors, votes, drawn }) {
  if (jurors.length === 0) {
    return [faint("No behaviour was asked.")];
  }
  const all = jurors.map((juror, at) => ({ juror, vote: votes[at] }));
  const speaking = all.filter(({ juror, vote }) => juror[2] || vote[0] !== 0 || vote[1] !== 0);
  const silent = all.filter((one) => !speaking.includes(one)).map(({ juror }) => juror[0]);
  const notes = [
    drawn.length > 0 ? "◉ on the ground is the point drawn from the pool." : "",
    silent.length > 0 ? `No wish: ${silent.join(", ")}.` : "",
  ];
  const heads = ["", "", "go there", "kick or act", ""].map((text) =>
    html("span", { class: "head" }, text),
  );
  return [
    html("div", { class: "row faint" }, ...heads),
    ...speaking.map(({ juror, vote }) => voteRow(juror, vote)),
    faint(notes.join(" ")),
  ];
}

/**
 * @param {Mind["jurors"][number]} juror
 * @param {number[]} vote
 */
function voteRow([behaviour, subsumedBy, won], [location, kick]) {
  return html(
    "div",
    {
      class: `row${won ? " lit" : ""}${subsumedBy ? " subsumed" : ""}`,
      title: `${behaviour}: location desire ${location}, kick desire ${kick}`,
      "data-behaviour": behaviour,
      "data-key": behaviour,
      tabindex: 0,
    },
    html("span", { class: "swatch", style: `background: ${colourOf(behaviour)}` }),
    html("span", { class: "name" }, behaviour),
    ...[location, kick].map((desire) =>
      bar(0.5 + Math.min(0, desire) / 2, Math.abs(desire) / 2, desire < 0),
    ),
    html(
      "span",
      { class: "verdict faint" },
      won ? "won" : subsumedBy && `subsumed by ${subsumedBy}`,
    ),
  );
}

/**
 * @param {number} from a share of the bar's length
 * @param {number} length a share of the bar's length
 * @param {boolean} against
 */
function bar(from, length, against) {
  const style = `left: ${100 * from}%; width: ${100 * length}%`;
  return html("span", { class: "bar" }, html("i", { class: against ? "against" : "", style }));
}
