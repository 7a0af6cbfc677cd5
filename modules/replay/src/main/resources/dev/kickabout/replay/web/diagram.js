/** Draws the graphs that come laid out: the concepts and the policy. */

import { faint, html, svg } from "./dom.js";
/** @import {Diagram, Mind} from "./types.js" */

/** A diagram shrinks to fit its box, but no further than this; then the box scrolls. */
const LEAST_SCALE = 0.62;
const LINE_PIXELS = 12;

/** @param {Mind} mind */
export function conceptGraph({ conceptGraph: graph, concepts }) {
  if (graph.boxes.length === 0) {
    return [faint("This player keeps no concept graph.")];
  }
  const wires = graph.wires.map((wire) =>
    line(wire, "concept", wire.label === "is-a" ? "" : "part"),
  );
  const boxes = graph.boxes.map((place) => {
    const { name, seen, deduced } = concepts[place.id];
    const node = box(place, seen ? "lit" : deduced ? "deduced" : "absent");
    node.append(svg("title", {}, `${name}: ${seen} seen, ${deduced} deduced`));
    if (seen + deduced > 1) {
      const corner = {
        class: "count",
        transform: `translate(${place.x + place.width - 1} ${place.y + 1})`,
      };
      node.append(
        svg("g", corner, svg("circle", { r: 7 }), svg("text", { y: 3 }, String(seen + deduced))),
      );
    }
    return node;
  });
  return [frame(graph, "concept", [...wires, ...boxes])];
}

/** @param {Mind} mind */
export function policyGraph({ policyGraph: graph, policyNode }) {
  if (graph.boxes.length === 0) {
    return [faint("No policy is in force, so the jury plays without a task.")];
  }
  const next = graph.wires.filter((wire) => wire.from === policyNode);
  const rest = graph.wires.filter((wire) => wire.from !== policyNode);
  return [
    frame(graph, "policy", [
      ...rest.map((wire) => line(wire, "policy", "")),
      ...next.map((wire) => line(wire, "policy", "lit")),
      ...graph.boxes.map((place) => box(place, place.id === policyNode ? "lit" : "")),
    ]),
  ];
}

/**
 * How the present task may end, and what the policy does then.
 *
 * @param {Mind} mind
 */
export function outcomes({ policyGraph: graph, policyNode }) {
  return graph.wires
    .filter((wire) => wire.from === policyNode)
    .map(({ to, label }) => {
      const name = graph.boxes.find(({ id }) => id === to)?.lines[0] ?? "";
      return html(
        "li",
        {},
        `${label || "no change"} → `,
        html("b", {}, to === policyNode ? "again" : name),
      );
    });
}

/**
 * @param {Diagram} graph
 * @param {string} name of its arrowhead
 * @param {Element[]} parts
 */
function frame({ width, height }, name, parts) {
  const head = svg(
    "marker",
    {
      id: `${name}-head`,
      markerUnits: "userSpaceOnUse",
      markerWidth: 7,
      markerHeight: 7,
      refX: 7,
      refY: 3.5,
      orient: "auto",
    },
    svg("path", { d: "M0 0L7 3.5L0 7z" }),
  );
  const style = `width: clamp(${width * LEAST_SCALE}px, 100%, ${width * 0.92}px)`;
  return svg("svg", { class: "diagram", viewBox: `0 0 ${width} ${height}`, style }, head, ...parts);
}

/**
 * @param {Diagram["wires"][number]} wire
 * @param {string} name of its arrowhead
 * @param {string} style
 */
function line({ points, label }, name, style) {
  const attributes = { class: style, points: points.join(" "), "marker-end": `url(#${name}-head)` };
  return svg("polyline", attributes, svg("title", {}, label));
}

/**
 * @param {Diagram["boxes"][number]} place
 * @param {string} style
 */
function box({ x, y, width, height, lines }, style) {
  const texts = lines.map((text, at) =>
    svg("text", { x: x + width / 2, y: y + 16 + at * LINE_PIXELS }, text),
  );
  return svg("g", { class: style }, svg("rect", { x, y, width, height, rx: 6 }), ...texts);
}
