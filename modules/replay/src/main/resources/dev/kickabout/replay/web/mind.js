/** The panel that says why the chosen player does what it does. */

import { conceptGraph, outcomes, policyGraph } from "./diagram.js";
import { served, server } from "./documents.js";
import { byId, fill, html, setText } from "./dom.js";
import { optionTable } from "./options.js";
import { formulaTable, juryTable, levelTable } from "./tables.js";
/** @import {Choice, Index, Mind, Moment} from "./types.js" */

/** @type {Record<string, string>} */
const DOINGS = {
  stand: "stands still",
  move: "moves to a spot",
  place: "takes its place",
  intercept: "goes for the ball",
  kick: "goes to kick the ball",
  shield: "shields the ball",
  catch: "goes to catch the ball",
  tackle: "tackles",
};

/**
 * @param {Moment} moment
 * @param {Index} index
 */
export function showMind(moment, index) {
  const { who, choice } = moment;
  const mind = moment.mind?.differs ? undefined : moment.mind;
  const doing = choice && `Number ${who?.number} ${DOINGS[choice.action] ?? choice.action}.`;
  setText(
    "sentence",
    mind?.sentence || doing || "No decision of this player was recorded by this moment.",
  );
  const goal = mind?.formula.length ? "" : choice?.goal;
  // Without the mind there are no words for the playbook's names, so the action's own name stands.
  const task = mind?.task ?? choice?.task.replace(/^\(|[ )].*/g, "");
  fill("facts", [choice?.level, choice?.role, task, goal], () => facts(choice, task, goal));
  const notice = mind || !choice ? [] : whyNoMind(moment);
  byId("mind-notice").hidden = notice.length === 0;
  fill("mind-notice", notice, () =>
    notice.map((text, at) => (at % 2 ? html("code", {}, text) : text)),
  );
  byId("reasons").hidden = !mind;
  if (mind && choice) {
    showReasons(mind, choice);
    fill("options", [mind.options], () => optionTable(mind));
    byId("to-ball").hidden = mind.options.length > 0 || index.seats.length < 2;
  }
}

/**
 * @param {Choice | undefined} choice
 * @param {string | undefined} task
 * @param {string | undefined} goal
 */
function facts(choice, task, goal) {
  return Object.entries({
    level: choice?.level,
    role: choice?.role,
    task,
    goal,
  }).flatMap(([name, value]) =>
    value ? [html("div", {}, html("dt", {}, name), html("dd", {}, value))] : [],
  );
}

/**
 * @param {Moment} moment
 * @returns {string[]} plain words and code, in turn
 */
function whyNoMind({ time, seat, mind }) {
  if (mind?.differs) {
    return [
      "Today's code decides otherwise here, so only what was recorded is shown. ",
      mind.differs,
    ];
  }
  if (!seat || seat.excuse) {
    return ["Only what was recorded is shown. ", seat?.excuse ?? ""];
  }
  if (server.gone) {
    return ["The server has stopped. To see this mind, run ", "kickabout view RECORDING --serve"];
  }
  const [from, to] = seat.mind;
  if (served || (time >= from && time < to)) {
    return ["Working out this player's mind…"];
  }
  return [
    "This file does not hold this mind. To see every one, run ",
    "kickabout view RECORDING --serve",
    "; to add this one to the file, ",
    `--player ${seat.label}`,
  ];
}

/**
 * @param {Mind} mind
 * @param {Choice} choice
 */
function showReasons(mind, { level }) {
  fill("concepts", [mind.conceptGraph, mind.concepts], () => conceptGraph(mind));
  fill("levels", [mind.levels, mind.deltas, level], () => levelTable(mind, level));
  fill("formula", [mind.formula], () => formulaTable(mind));
  fill("jury", [mind.jurors, mind.votes, mind.drawn], () => juryTable(mind));
  const shown = mind.policyGraph.boxes.length;
  setText(
    "policy-size",
    shown < mind.policySize ? `the next ${shown} of ${mind.policySize} states` : "policy",
  );
  fill("outcomes", [mind.policyGraph, mind.policyNode], () => outcomes(mind));
  if (fill("policy", [mind.policyGraph, mind.policyNode], () => policyGraph(mind))) {
    centreLitNode(byId("policy"));
  }
}

/**
 * Scrolls only the diagram's own box, which scrollIntoView would not keep to.
 *
 * @param {HTMLElement} box
 */
function centreLitNode(box) {
  const node = box.querySelector("g.lit")?.getBoundingClientRect();
  if (node) {
    const { x, y, width, height } = box.getBoundingClientRect();
    box.scrollBy(
      node.x + node.width / 2 - x - width / 2,
      node.y + node.height / 2 - y - height / 2,
    );
  }
}
