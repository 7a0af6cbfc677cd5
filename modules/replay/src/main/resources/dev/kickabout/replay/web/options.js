/** What a player at the ball could have done: side by side in a table, and on the ground. */

import { INK } from "./colours.js";
import { faint, html } from "./dom.js";
/** @import {Easel} from "./easel.js" */
/** @import {Alternative, Mind} from "./types.js" */

const PERMITTED = "#7fe6dc";
const REFUSED = "#ff9ad5";

/** @param {Mind} mind */
export function optionTable({ options }) {
  if (options.length === 0) {
    return [faint("It is not about to play the ball, so it weighs no kicks.")];
  }
  const heads = ["", "option", "value", "comes off", "breaks a rule", ""];
  const best = Math.max(...options.filter(({ refusedBy }) => !refusedBy).map(({ value }) => value));
  const rows = options.map((option, at) =>
    html(
      "tr",
      {
        class: option.chosen ? "lit" : option.refusedBy ? "refused" : "",
        "data-behaviour": letterOf(at),
        "data-key": letterOf(at),
        tabindex: 0,
      },
      html("th", {}, letterOf(at)),
      ...[
        nameOf(option),
        option.value.toFixed(3),
        percent(option.chance),
        percent(option.risk),
        verdictOf(option, best),
      ].map((text) => html("td", {}, text)),
    ),
  );
  return [html("table", {}, html("tr", {}, ...heads.map((text) => html("th", {}, text))), ...rows)];
}

/**
 * @param {Easel} easel
 * @param {Mind} mind
 * @param {string} focus the letter of an option that is pointed at; anything else leaves all alike
 */
export function drawOptions(easel, { options }, focus) {
  const focused = options.some((_, at) => letterOf(at) === focus);
  options.forEach(({ way, chosen, refusedBy }, at) => {
    const colour = chosen ? "#fff" : refusedBy ? REFUSED : PERMITTED;
    const alpha = focused && focus !== letterOf(at) ? 0.2 : 0.95;
    const [from, to] = [way.slice(0, 2), way.slice(2)];
    easel.line([from, to], {
      stroke: colour,
      width: chosen ? 2.5 : 1.5,
      dash: refusedBy ? [2, 4] : [],
      alpha,
    });
    easel.dots(to, 7, { fill: colour, stroke: INK, alpha });
    easel.lettering(to, letterOf(at), 10);
  });
}

/** @param {number} place */
function letterOf(place) {
  return String.fromCharCode(65 + place);
}

/** @param {Alternative} option */
function nameOf({ kind, receiver }) {
  return receiver ? `${kind} to ${receiver}` : kind;
}

/**
 * @param {Alternative} option
 * @param {number} best the greatest value that the rules permit
 */
function verdictOf({ chosen, refusedBy, value }, best) {
  if (chosen || refusedBy) {
    return chosen ? "chosen" : `forbidden by “${refusedBy}”`;
  }
  return value < best ? "worth less" : "best, but the policy or the jury wants another";
}

/** @param {number} share */
function percent(share) {
  return `${Math.round(100 * share)}%`;
}
