/** Finds the moments that are worth going to. */

/** @import {Choice, Frame, Index} from "./types.js" */

/**
 * @typedef {object} Mark
 * @property {number} time
 * @property {keyof typeof KINDS | "news"} kind
 * @property {string} text
 * @property {number} [team] if it is the referee's and not the player's
 */

/** The kinds that the timeline shows, and what its key calls them. */
export const KINDS = {
  goal: "goal",
  restart: "restart",
  foul: "foul",
  change: "scene changes",
  level: "new level",
  plan: "new plan",
  violation: "violation",
};

/**
 * @param {Index} index
 * @param {Frame[]} frames
 * @param {Choice[]} choices
 * @returns {Mark[]}
 */
export function marksOf(index, frames, choices) {
  const calls = frames.flatMap((frame) =>
    frame.events.flatMap((event) => callMarks(index, frame, event)),
  );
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
 * @param {Index} index
 * @param {Frame} frame
 * @param {Frame["events"][number]} event
 * @returns {Mark[]}
 */
function callMarks(index, { time, mode, score }, { type, team, detail }) {
  const name = teamName(index, team);
  switch (type) {
    case "goal":
      return [{ time, team, kind: "goal", text: `Goal for ${name}: ${score.join(" – ")}` }];
    case "restart":
      return [{ time, team, kind: "restart", text: `${detail || mode} for ${name}` }];
    case "foul":
      return [{ time, team, kind: "foul", text: `${detail || "foul"} by ${name}` }];
    case "shoot out":
      return [
        {
          time,
          team,
          kind: detail === "scored" ? "goal" : "restart",
          text: `Penalty ${detail} by ${name}`,
        },
      ];
    case "scene change":
      return [{ time, team, kind: "change", text: detail || "the scene changes" }];
    default:
      return [];
  }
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
    text,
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
