/** Opens the run, and follows it if it is live. */

import { listen } from "./controls.js";
import { attend, readDocument, served } from "./documents.js";
import { byId, setText } from "./dom.js";
import { resume } from "./link.js";
import { Viewer } from "./viewer.js";
/** @import {Run} from "./run.js" */

const POLL_MILLISECONDS = 400;

/**
 * Chooses, if nobody is chosen, the player with most to show.
 *
 * @param {Run} run
 */
async function chooseSomebody(run) {
  const [first] = run.index.seats.toSorted(
    (one, other) =>
      other.mind.length - one.mind.length || one.team - other.team || other.touches - one.touches,
  );
  if (first && !run.who) {
    await run.choose(first);
  }
}

/** @param {Viewer} viewer */
async function keepUp(viewer) {
  try {
    while (viewer.run.index.live) {
      await pause();
      await viewer.run.refresh();
      await chooseSomebody(viewer.run);
    }
    viewer.ended = true;
  } catch {
    viewer.run.index.live = false;
  }
  viewer.changed();
}

function pause() {
  return new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
}

async function open() {
  let index;
  while (!(index = await readDocument("index"))) {
    setText("title", "Waiting for the players…");
    await pause();
  }
  const viewer = new Viewer(index);
  const { run, playhead } = viewer;
  await run.load();
  viewer.open(run.index.seats.length > 0 || run.index.live ? "mind" : "figures");
  const linked = resume(viewer);
  await chooseSomebody(run);
  if (served) {
    attend(viewer.changed);
  }
  listen(viewer);
  // Shown only now, or an early click would be lost.
  byId("main").hidden = false;
  requestAnimationFrame(viewer.animate);
  if (run.index.live) {
    keepUp(viewer);
  }
  if (!linked && run.index.live) {
    playhead.follow();
  } else if (!linked && !matchMedia("(prefers-reduced-motion)").matches) {
    playhead.toggle();
  }
}

open().catch((failure) => {
  byId("notice").hidden = false;
  setText(
    "notice",
    `This page cannot be shown (${failure}). It needs a browser from 2024 or later.`,
  );
});
