/** The moments that are worth going to: the match's own account, and the chosen player's news. */

/** @import {Choice, Index, Line} from "./types.js" */

/**
 * @typedef {object} Mark
 * @property {number} time
 * @property {string} kind one of KINDS or of ROUTINE, or "news"
 * @property {string} text
 * @property {Line} [line] if it is of the account and not the player's
 */

/** The kinds that the timeline shows, and what its key calls them. */
export const KINDS = {
  goal: "goal",
  order: "order",
  breach: "rule broken",
  shot: "shot",
  restart: "restart",
  foul: "foul",
  "scene-change": "scene changes",
  level: "new level",
  plan: "new plan",
  violation: "violation",
};

/** The kinds that the story tells only when asked. */
export const ROUTINE = ["touch", "pass", "loss"];

/**
 * @param {Index} index
 * @param {Choice[]} choices
 * @returns {Mark[]}
 */
export function marksOf({ story }, choices) {
  const calls = story.map((line) => ({ time: line.time, kind: line.kind, text: line.text, line }));
  const thoughts = choices.flatMap((choice, at) => thoughtMarks(choice, choices[at - 1]));
  return [...calls, ...thoughts].sort((one, other) => one.time - other.time);
}

/**
 * @param {Index} index
 * @param {number} team
 */
export function teamName(index, team) {
  return index.teams[team]?.name || ["ours", "theirs", "nobody"][team];
}

/**
 * @param {Choice} choice
 * @param {Choice | undefined} before
 * @returns {Mark[]}
 */
function thoughtMarks({ time, level, news }, before) {
  /** @type {Mark[]} */
  const marks = news.map((text) => ({
    time,
    text: text.replace(/^goal .* \(in words: (.*)\)$/, "aims at this: $1"),
    kind: /violat/.test(text) ? "violation" : /policy of/.test(text) ? "plan" : "news",
  }));
  if (level !== before?.level) {
    const told = marks.find(({ text }) => text === `level ${level}`);
    if (told) {
      told.kind = "level";
    } else {
      marks.unshift({ time, kind: "level", text: `level ${level}` });
    }
  }
  return marks;
}
