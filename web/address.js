// Keeps an entry in the browser's history for each thing that Back can close.

import { tell } from "./news.js";

/** A browser refuses a larger state for an entry of its history. */
const MOST_CARRIED_BYTES = 8 << 20;

/** @typedef {import("./shelf.js").Changes} Changes */

/** @type {{stepsBack: number, fragment: string} | undefined} */
let wanted;
/** Whether the history is on its way back at the game's own wish. */
let isRewinding = false;
/** @type {(value: unknown) => void} */
let noteFirstScene;

export const firstSceneShown = new Promise((resolve) => {
  noteFirstScene = resolve;
});

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

export function currentAddress() {
  return location.href;
}

/**
 * @param {number} stepsBack
 * @param {string} fragment
 */
export function showAddress(stepsBack, fragment) {
  wanted = { stepsBack, fragment };
  noteFirstScene(undefined);
  bringLevel();
}

function bringLevel() {
  if (!wanted || isRewinding) return;
  const plain = location.pathname + location.search;
  if (depth() > wanted.stepsBack) {
    isRewinding = true;
    return history.go(wanted.stepsBack - depth());
  }
  if (!history.state) history.replaceState({ depth: 0 }, "", plain);
  while (depth() < wanted.stepsBack) {
    history.pushState({ depth: depth() + 1 }, "", plain + wanted.fragment);
  }
  if (location.hash !== wanted.fragment) {
    history.replaceState(history.state, "", plain + wanted.fragment);
  }
}

export function watchHistory() {
  addEventListener("popstate", () => {
    const steps = (wanted?.stepsBack ?? 0) - depth();
    const wasOurs = isRewinding;
    isRewinding = false;
    if (!history.state) {
      tell({ kind: "link", address: location.href });
    } else if (wasOurs || steps <= 0) {
      return bringLevel();
    } else {
      for (let step = 0; step < steps; step++) tell({ kind: "back" });
    }
    // The game says in its next frame where that has led.
    wanted = undefined;
  });
}

/** @param {Changes} unstored It waits in the history's entry, the smallest files first. */
export function reloadCarrying(unstored) {
  let room = MOST_CARRIED_BYTES;
  const size = (/** @type {Changes[number]} */ [, bytes]) => bytes?.length ?? 0;
  const bySize = unstored.sort((one, other) => size(one) - size(other));
  const carried = bySize.filter((file) => {
    room -= size(file);
    return room >= 0;
  });
  history.replaceState({ depth: depth(), carried }, "");
  wanted = undefined;
  isRewinding = true;
  location.reload();
}

/** @returns {Changes} */
export function takeCarried() {
  const carried = history.state?.carried;
  if (carried) history.replaceState({ depth: depth(), wasRestarted: true }, "");
  return carried ?? [];
}
