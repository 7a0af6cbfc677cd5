/** The panel of the match's figures. */

import { clockText } from "./clock.js";
import { byId, faint, fill, html, svg } from "./dom.js";
import { heatMap } from "./heat.js";
import { teamName } from "./marks.js";
import { compose, distance, poseIn } from "./poses.js";
import { placeAt } from "./series.js";
/** @import {Run} from "./run.js" */
/** @import {Figures, Index} from "./types.js" */

const CHART = { height: 120, left: 44, top: 8, bottom: 18 };

/** @type {[keyof Figures, string][]} */
const COUNTS = [
  ["goals", "goals"],
  ["shots", "shots"],
  ["passes", "passes"],
  ["losses", "balls lost"],
  ["touches", "touches"],
  ["fouls", "fouls"],
];

/** @param {Run} run */
export function showFigures(run) {
  const width = byId("figures").clientWidth - 28;
  fill("figures", [run.frames, run.choices, width], () => [
    section(
      "The match",
      run.index.believed
        ? [faint("Possession, shots and passes need the truth: view the server's log.")]
        : versus(run.index),
    ),
    section("Where play was", [html("div", { class: "maps" }, ...heatMaps(run))]),
    ...(run.choices.length > 0 && !run.index.believed ? [localisation(run, width)] : []),
  ]);
}

/**
 * @param {string} title
 * @param {Element[]} content
 * @param {string} aside
 */
function section(title, content, aside = "") {
  return html("section", {}, html("h2", {}, title, html("span", {}, aside)), ...content);
}

/** @param {Index} index */
function versus({ teams }) {
  const held = teams.map(({ figures }) => figures.possession);
  const shares = held.map((seconds) => Math.round((100 * seconds) / (held[0] + held[1] || 1)));
  return [
    versusRow("possession", shares, "%"),
    ...COUNTS.map(([key, name]) =>
      versusRow(
        name,
        teams.map(({ figures }) => figures[key]),
        "",
      ),
    ),
  ];
}

/**
 * @param {string} name
 * @param {number[]} values ours and theirs
 * @param {string} unit
 */
function versusRow(name, values, unit) {
  const [ours, theirs] = values.map((value, team) => [
    html("b", {}, value + unit),
    html("i", {
      class: `team-${team}`,
      style: `width: ${(100 * value) / Math.max(1, ...values)}%`,
    }),
  ]);
  return html("div", { class: "versus" }, ...ours, html("span", {}, name), ...theirs.reverse());
}

/** @param {Run} run */
function heatMaps({ index, frames, players, who }) {
  const open = frames.filter(({ mode }) => mode === "play on");
  const maps = [
    heatMap(
      index,
      open.map(({ ball }) => ball).filter((ball) => ball.length > 0),
      "the ball",
    ),
  ];
  if (who) {
    const path = open.map((frame) => poseIn(frame, who)).filter((pose) => pose !== undefined);
    maps.push(heatMap(index, path, `number ${who.number} of ${teamName(index, who.team)}`));
  }
  for (const team of [0, 1].filter(
    (team) => players.filter((one) => one.team === team).length > 1,
  )) {
    const poses = open.flatMap((frame) =>
      frame.players.filter((_, at) => frame.roster[at].team === team),
    );
    maps.push(heatMap(index, poses, teamName(index, team)));
  }
  return maps;
}

/**
 * @param {Run} run
 * @param {number} width in pixels
 */
function localisation({ index, frames, choices, who }, width) {
  const errors = choices.flatMap(({ time, pose, anchor }) => {
    const truth = poseIn(frames[Math.max(0, placeAt(frames, time))], who);
    return truth ? [[time, distance(compose(anchor, pose), truth)]] : [];
  });
  const sorted = errors.map(([, error]) => error).sort((one, other) => one - other);
  const mean = sorted.reduce((sum, error) => sum + error, 0) / (sorted.length || 1);
  const high = sorted[Math.floor(0.99 * sorted.length)] ?? 0;
  return section(
    `Localisation error of number ${who?.number}`,
    [chart(index, errors, Math.max(0.01, 1.2 * high), width)],
    `mean ${mean.toFixed(2)} m, worst ${(sorted.at(-1) ?? 0).toFixed(2)} m`,
  );
}

/**
 * @param {Index} index
 * @param {number[][]} samples times and metres
 * @param {number} most metres on the chart
 * @param {number} width in pixels
 */
function chart({ start, end }, samples, most, width) {
  const { height, left, top, bottom } = CHART;
  /** @type {(time: number) => number} */
  const x = (time) => left + ((width - left) * (time - start)) / (end - start || 1);
  /** @type {(metres: number) => number} */
  const y = (metres) => top + (height - top - bottom) * (1 - Math.min(1, metres / most));
  const rules = [0, most / 2, most].flatMap((metres) => [
    svg("line", { x1: left, x2: width, y1: y(metres), y2: y(metres) }),
    svg("text", { x: left - 4, y: y(metres) + 4, "text-anchor": "end" }, `${metres.toFixed(2)} m`),
  ]);
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": "Localisation error over time",
    },
    ...rules,
    svg("text", { x: left, y: height - 3 }, clockText(start)),
    svg("text", { x: width, y: height - 3, "text-anchor": "end" }, clockText(end)),
    svg("polyline", {
      points: samples
        .map(([time, metres]) => `${x(time).toFixed(1)},${y(metres).toFixed(1)}`)
        .join(" "),
    }),
  );
}
