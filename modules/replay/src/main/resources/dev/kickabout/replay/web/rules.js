/** Each rule and order in words, and how it stood over time. */

import { clockText } from "./clock.js";
import { byId, faint, fill, html, setText } from "./dom.js";
import { placeAt } from "./series.js";
/** @import {Index, RuleLane} from "./types.js" */

/** @type {Record<string, string>} */
const STATUSES = {
  kept: "kept",
  "no-goal-yet": "kept, but a goal would break it",
  broken: "broken",
  unjudged: "in force",
  off: "not in force",
};

/**
 * @param {Index} index
 * @param {number} time
 */
export function showRules(index, time) {
  /** @type {(time: number) => string} */
  const along = (moment) => `${(100 * (moment - index.start)) / (index.end - index.start || 1)}%`;
  fill("lanes", [index], () =>
    index.rules.length > 0
      ? index.rules.map((rule, at) => lane(rule, at, along))
      : [faint("The teams play by no rules of their own.")],
  );
  byId("lanes").style.setProperty("--now", along(time));
  byId("lane-key").hidden = index.rules.length === 0;
  index.rules.forEach(({ spans }, at) => {
    if (document.getElementById(`status-${at}`)) {
      setText(`status-${at}`, `now ${STATUSES[spans[placeAt(spans, time)]?.status ?? "off"]}`);
    }
  });
}

/**
 * @param {RuleLane} rule
 * @param {number} number
 * @param {(time: number) => string} along
 */
function lane({ team, name, formula, sentence, spans, broken, breaches }, number, along) {
  const stretches = spans.map(({ time, status }) =>
    html("i", {
      class: status,
      style: `left: ${along(time)}`,
      title: `${clockText(time)} ${STATUSES[status]}`,
    }),
  );
  const marks = breaches.map((time) =>
    html(
      "button",
      {
        style: `left: ${along(time)}`,
        "data-time": time,
        "data-key": `${number} ${time}`,
        "aria-label": `broken at ${clockText(time)}`,
      },
      html("i", { class: "mark breach" }),
    ),
  );
  const judged = spans.every(({ status }) => status !== "unjudged");
  const facts = [
    name === formula ? "" : name,
    team ? "their rule" : "",
    judged ? `broken ${broken} ${broken === 1 ? "time" : "times"}` : "not judged without the truth",
  ];
  return html(
    "div",
    { class: "rule" },
    html("p", {}, sentence),
    html(
      "p",
      { class: "faint" },
      html("code", {}, formula),
      ` ${facts.filter(Boolean).join(" · ")} · `,
      html("b", { id: `status-${number}` }),
    ),
    html("div", { class: "lane" }, ...stretches, ...marks),
  );
}
