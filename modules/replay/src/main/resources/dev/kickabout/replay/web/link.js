/** The moment, the player and the panel: in an address, and across a reload. */

import { secondsIn } from "./clock.js";
import { setText } from "./dom.js";
import { labelOf } from "./poses.js";
/** @import {Viewer} from "./viewer.js" */

/**
 * Goes to where the page was before a reload, or else to what its address names.
 *
 * @param {Viewer} viewer
 * @returns {boolean} whether that is a moment
 */
export function resume(viewer) {
  const reloaded = performance
    .getEntriesByType("navigation")
    .some((entry) => entry.toJSON().type === "reload");
  const before = reloaded ? sessionStorage.getItem(location.href) : null;
  addEventListener("pagehide", () =>
    sessionStorage.setItem(location.href, `${placeOf(viewer)}&panel=${viewer.panel}`),
  );
  addEventListener("hashchange", () => follow(viewer, location.hash.slice(1)));
  return follow(viewer, before ?? location.hash.slice(1));
}

/**
 * @param {Viewer} viewer
 * @param {string} place as in `t=1:08.8&player=7` or `cycle=688`
 */
function follow(viewer, place) {
  const { run, playhead } = viewer;
  const link = new URLSearchParams(place);
  const label = link
    .get("player")
    ?.toLowerCase()
    .replace(/^ours-/, "");
  const player = run.players.find((one) => labelOf(one) === label);
  if (player) {
    run.choose(player);
  }
  viewer.open(link.get("panel") ?? viewer.panel);
  const clock = secondsIn(link.get("cycle") ?? "") * (run.index.cycleSeconds || NaN);
  const time = link.has("t")
    ? secondsIn(link.get("t") ?? "")
    : (run.frames.find((frame) => frame.clock > clock - 0.001)?.time ?? NaN);
  viewer.badLink =
    link.has("t") && Number.isNaN(time)
      ? `The address names no time that can be read. Write #t=68.8 or #t=1:08.8.`
      : "";
  if (Number.isFinite(time)) {
    playhead.playing = false;
    playhead.seek(time);
  }
  return Number.isFinite(time);
}

/**
 * A page that follows a live run goes on following it.
 *
 * @param {Viewer} viewer
 */
function placeOf({ run, playhead }, moment = !(playhead.following && run.index.live)) {
  const time = moment ? [`t=${Number(playhead.time.toFixed(3))}`] : [];
  return [...time, ...(run.who ? [`player=${labelOf(run.who)}`] : [])].join("&");
}

/** @param {Viewer} viewer */
export async function copyLink(viewer) {
  history.replaceState(null, "", `#${placeOf(viewer, true)}`);
  try {
    await navigator.clipboard.writeText(location.href);
    setText("link", "Copied");
  } catch {
    setText("link", "It is in the address bar");
  }
  setTimeout(() => setText("link", "Copy link"), 2000);
}
