/** Turns clicks, keys and links into moves of the viewer. */

import { byId, holdWhilePressed, typed } from "./dom.js";
import { copyLink } from "./link.js";
import { KINDS } from "./marks.js";
import { distance, labelOf, same } from "./poses.js";
/** @import {Viewer} from "./viewer.js" */

const LEAP_SECONDS = 5;
const ZOOM_STEP = 1.5;

/** @param {Viewer} viewer */
export function listen(viewer) {
  listenToButtons(viewer);
  listenToPanels(viewer);
  const keys = keysOf(viewer);
  addEventListener("keydown", (event) => {
    const act = keys.get(event.key.toLowerCase());
    if (act && !isTaken(event) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      act(event.shiftKey);
    }
  });
  holdWhilePressed(viewer.changed);
}

/**
 * Whether a key means something to the control that has the focus.
 *
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target }) {
  const owners = [
    "textarea, select, input:not([type=range], [type=checkbox])",
    ...(key === " " ? ["button:focus-visible, input[type=checkbox], summary"] : []),
    ...(key.startsWith("Arrow") ? [".scrolls"] : []),
  ];
  return target instanceof Element && target.matches(owners.join());
}

/** @param {Viewer} viewer */
function listenToButtons(viewer) {
  const { playhead, ground } = viewer;
  const clicks = {
    play: () => playhead.toggle(),
    back: () => playhead.step(-1),
    forward: () => playhead.step(1),
    live: () => playhead.follow(),
    link: () => copyLink(viewer),
    "to-ball": () => chooseAtBall(viewer),
    "zoom-in": () => ground.zoomBy(ZOOM_STEP),
    "zoom-out": () => ground.zoomBy(1 / ZOOM_STEP),
  };
  for (const [id, act] of Object.entries(clicks)) {
    byId(id).addEventListener("click", act);
  }
  const scrub = typed("scrub", HTMLInputElement);
  scrub.addEventListener("input", () => {
    playhead.playing = false;
    playhead.seek(scrub.valueAsNumber);
  });
  byId("routine").addEventListener("change", viewer.changed);
  byId("speed").addEventListener("change", () => shiftSpeed(viewer, 0));
}

/** @param {Viewer} viewer */
function listenToPanels(viewer) {
  const { run, playhead, ground } = viewer;
  addEventListener("click", (event) => {
    const time = attributeAt(event, "data-time");
    if (time) {
      playhead.playing = false;
      playhead.seek(Number(time));
    }
    const player = run.players.find((one) => labelOf(one) === attributeAt(event, "data-player"));
    if (player) {
      run.choose(player);
    }
    const panel = attributeAt(event, "aria-controls");
    if (panel) {
      viewer.open(panel);
    }
  });
  for (const type of ["pointerover", "focusin"]) {
    addEventListener(type, (event) => {
      const focus = attributeAt(event, "data-behaviour");
      if (focus !== ground.focus) {
        ground.focus = focus;
        viewer.changed();
      }
    });
  }
}

/**
 * @param {Event} event
 * @param {string} name
 */
function attributeAt({ target }, name) {
  return (target instanceof Element && target.closest(`[${name}]`)?.getAttribute(name)) || "";
}

/**
 * @param {Viewer} viewer
 * @returns {Map<string, (shift: boolean) => void>}
 */
function keysOf(viewer) {
  const { run, playhead, ground } = viewer;
  /** @type {(way: number) => (shift: boolean) => void} */
  const go = (way) => (shift) =>
    shift ? playhead.seek(playhead.time + way * LEAP_SECONDS) : playhead.step(way);
  return new Map([
    ["arrowleft", go(-1)],
    ["arrowright", go(1)],
    [" ", () => playhead.toggle()],
    [",", () => goToMark(viewer, -1)],
    [".", () => goToMark(viewer, 1)],
    ["home", () => playhead.seek(run.index.start)],
    ["end", () => playhead.seek(run.index.end)],
    ["s", () => shiftSpeed(viewer, -1)],
    ["f", () => shiftSpeed(viewer, 1)],
    ["p", () => shiftPlayer(viewer, -1)],
    ["n", () => shiftPlayer(viewer, 1)],
    ["b", () => chooseAtBall(viewer)],
    ["+", () => ground.zoomBy(ZOOM_STEP)],
    ["=", () => ground.zoomBy(ZOOM_STEP)],
    ["-", () => ground.zoomBy(1 / ZOOM_STEP)],
    ["?", () => byId("keys").togglePopover()],
  ]);
}

/**
 * @param {Viewer} viewer
 * @param {number} way
 */
function goToMark({ marks, playhead }, way) {
  const ahead = marks.filter(({ time, kind }) => kind in KINDS && way * (time - playhead.time) > 0);
  playhead.playing = false;
  playhead.seek(ahead.at(way > 0 ? 0 : -1)?.time ?? playhead.time);
}

/**
 * @param {Viewer} viewer
 * @param {number} steps
 */
function shiftSpeed({ playhead }, steps) {
  const speed = typed("speed", HTMLSelectElement);
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + steps));
  playhead.speed = Number(speed.value);
}

/**
 * @param {Viewer} viewer
 * @param {number} steps
 */
function shiftPlayer({ run }, steps) {
  const place = run.players.findIndex((one) => same(one, run.who));
  const next = run.players.at((place + steps) % run.players.length);
  if (next) {
    run.choose(next);
  }
}

/** @param {Viewer} viewer */
function chooseAtBall({ run, playhead }) {
  if (run.frames.length > 0) {
    const { players, roster, ball } = run.at(playhead.time).frame;
    const gaps = players.map((pose) => distance(pose, ball));
    const nearest = roster[gaps.indexOf(Math.min(...gaps))];
    if (nearest) {
      run.choose(nearest);
    }
  }
}
