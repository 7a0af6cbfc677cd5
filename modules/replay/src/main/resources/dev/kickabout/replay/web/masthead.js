/** What stands round the ground and the panels: title, score, warnings, clock and players. */

import { clockText, refereeText } from "./clock.js";
import { served, server } from "./documents.js";
import { byId, fill, html, setText, typed } from "./dom.js";
import { teamName } from "./marks.js";
import { labelOf, same } from "./poses.js";
/** @import {Playhead} from "./playhead.js" */
/** @import {Run} from "./run.js" */
/** @import {Frame, Index, Who} from "./types.js" */

const OVER = "The run is over. All of it can be looked into here for as long as the page is open.";
const GONE =
  "The server has stopped, so only what was loaded is shown. To see it all, give the recording to 'kickabout view'.";

/**
 * @param {Run} run
 * @param {string} badLink what is wrong with the address, or empty
 * @param {boolean} ended whether a live run has come to its end
 */
export function showMasthead(run, badLink, ended) {
  const { index, players, who } = run;
  document.title = `${index.title} · Kickabout`;
  document.body.classList.toggle("mindless", index.seats.length === 0 && !index.live);
  setText("title", index.title);
  setText("subtitle", index.shootOut || (index.seed && `seed ${index.seed}`));
  setText("home", teamName(index, 0));
  setText("away", index.teams[1].name || (players.length > 1 ? "opponents" : "no opponent"));
  const notice = server.gone
    ? GONE
    : [badLink, ended ? OVER : "", noticeOf(index)].filter(Boolean).join(" ");
  byId("tab-set-play").hidden = index.pitch.length === 0;
  setText("notice", notice);
  byId("notice").hidden = !notice;
  byId("drift").hidden = index.pitch.length > 0 || index.believed;
  byId("players").hidden = players.length < 2;
  fill("players", [players, who], () =>
    [0, 1].map((team) =>
      html("div", {}, ...players.filter((one) => one.team === team).map((one) => chip(run, one))),
    ),
  );
}

/** @param {Index} index */
function noticeOf({ live, whole, believed, end, chunks }) {
  return [
    live && chunks.length === 0 ? "Waiting for play to begin…" : "",
    live || whole
      ? ""
      : `This run is cut short or damaged. It is shown up to where it ends, at ${clockText(end)}.`,
    believed
      ? "No truth was recorded, so the players and the ball are drawn where the players believed them to be."
      : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Run} run
 * @param {Who} player
 */
function chip({ index, who }, player) {
  const held = index.seats.some((seat) => same(seat, player) && (served || seat.mind.length > 0));
  const plain = held || index.seats.length === 0;
  const name = `Number ${player.number} of ${teamName(index, player.team)}`;
  const attributes = {
    class: `team-${player.team}${plain ? "" : " outline"}`,
    title: plain ? name : `${name}: its mind is not in this page`,
    "aria-pressed": same(player, who),
    "aria-label": name,
    "data-key": labelOf(player),
    "data-player": labelOf(player),
  };
  return html("button", attributes, String(player.number));
}

/**
 * @param {Index} index
 * @param {Frame} frame
 * @param {Playhead} playhead
 */
export function showClock(index, { score, mode, restart, clock }, { time, playing, following }) {
  setText("score", score.join(" – "));
  const taken = restart < 2 && mode.includes("kick");
  setText("mode", mode === "play on" ? "" : taken ? `${mode}, ${teamName(index, restart)}` : mode);
  setText("clock", `${clockText(time)} / ${clockText(index.end)}`);
  setText(
    "referee",
    index.cycleSeconds || (clock > 0 && Math.abs(clock - time) > 0.5)
      ? refereeText(index, clock)
      : "",
  );
  Object.assign(typed("scrub", HTMLInputElement), {
    min: index.start,
    max: index.end,
    value: time,
  });
  byId("play").setAttribute("aria-label", playing ? "Pause" : "Play");
  byId("live").hidden = !index.live;
  byId("live").setAttribute("aria-pressed", String(following));
}
