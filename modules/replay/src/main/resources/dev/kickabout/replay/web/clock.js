/** The run's clock, which goes on through stoppages, and the referee's beside it. */

/** @import {Index} from "./types.js" */

/** @param {number} seconds */
export function clockText(seconds) {
  const tenths = Math.round(Math.max(0, seconds) * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/**
 * The seconds that `68.8`, `68.8s` or `1:08.8` stands for; not a number if it is none of these.
 *
 * @param {string} text
 */
export function secondsIn(text) {
  const parts = /^\s*((?:\d+:){0,2}\d*\.?\d+)\s*s?\s*$/i.exec(text)?.[1].split(":");
  return parts?.reduce((sum, part) => 60 * sum + Number(part), 0) ?? NaN;
}

/**
 * @param {Index} index
 * @param {number} clock the referee's, in seconds
 */
export function refereeText({ cycleSeconds }, clock) {
  return cycleSeconds ? `cycle ${Math.round(clock / cycleSeconds)}` : `referee ${clockText(clock)}`;
}
