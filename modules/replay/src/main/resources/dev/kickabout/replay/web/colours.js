/** The colours on the ground. They stay apart for the common kinds of colour blindness. */

export const TEAMS = ["#56b4e9", "#f5a623", "#c8ced6"];
export const INK = "#10171f";
export const CHALK = "#ffffffb0";
export const BELIEF = "#ffe96b";
export const THING = "#e58fc0";

const BEHAVIOURS = ["#f2a0d0", "#7fe6dc", "#c3b1ff", "#ffb98a", "#a9d3ff", "#d9f28c", "#e6d5b8"];

/** @type {string[]} */
const met = [];

/**
 * The colour of a behaviour or a stage: each new name takes the next one.
 *
 * @param {string} name
 */
export function colourOf(name) {
  if (!met.includes(name)) {
    met.push(name);
  }
  return BEHAVIOURS[met.indexOf(name) % BEHAVIOURS.length];
}

/** @param {string} ground */
export function groundColour(ground) {
  return ground === "asphalt" ? "#3b424b" : ground === "floor" ? "#5d5144" : "#27604a";
}
