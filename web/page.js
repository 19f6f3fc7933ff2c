// The page round the canvas: its sight, its keys, its screen, and starting it afresh.

import { reloadCarrying } from "./address.js";
import { element, stopWith } from "./curtain.js";
import { tell } from "./news.js";
import { home } from "./storage.js";

/** The game's own keys, which the browser would act on as well. */
const KEYS = ["Tab", "F1", "F11", " ", "Backspace", "/", "'"];
const SHORTCUTS = ["s", "o", "z", "y"];
/** Graphics that are lost again this soon will not last, and reloading would never end. */
const SHORTEST_LIFE_MS = 1500;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let alarm;
let isRestarting = false;
const sight = { total: 0, countedUntil: 0, isHidden: false };
/** @type {() => string} */
export let readSaves;

export function isInAWorker() {
  return typeof document === "undefined";
}

export function languages() {
  return [...navigator.languages];
}

export function isTouchedByHabit() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @param {() => string} read */
export function offerSaves(read) {
  readSaves = read;
}

/**
 * @param {() => void} ring
 * @param {number | undefined} milliseconds
 */
export function setAlarm(ring, milliseconds) {
  clearTimeout(alarm);
  if (milliseconds !== undefined) alarm = setTimeout(ring, Math.ceil(milliseconds));
}

export function millisecondsInSight() {
  const now = performance.now();
  if (!sight.isHidden) sight.total += now - sight.countedUntil;
  Object.assign(sight, { countedUntil: now, isHidden: document.hidden });
  return sight.total;
}

export function canFillTheScreen() {
  return Boolean(document.fullscreenEnabled);
}

/** @param {boolean} isWanted */
export async function fillTheScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    tell({ kind: "full-screen-left" });
  }
}

/** @param {string} cause */
export function reportPanic(cause) {
  console.error(cause);
  stopWith("crashed", cause, restart);
}

export async function restart() {
  // The game stops its clock, and hands that in, as it does when it goes out of sight.
  tell({ kind: "sight", hidden: true });
  await new Promise(requestAnimationFrame);
  await home.turn();
  isRestarting = true;
  reloadCarrying(home.unstored());
}

export function watchPage() {
  const canvas = element("canvas");
  const began = performance.now();
  const prevent = (/** @type {Event} */ event) => event.preventDefault();
  canvas.addEventListener("contextmenu", prevent);
  canvas.addEventListener("wheel", prevent, { passive: false });
  // Safari would zoom the whole page for a pinch.
  canvas.addEventListener("gesturestart", prevent);
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("keydown", (key) => {
    const own = key.ctrlKey || key.metaKey ? SHORTCUTS : KEYS;
    if (own.includes(key.key.length === 1 ? key.key.toLowerCase() : key.key)) prevent(key);
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    prevent(event);
    const isLooping = history.state?.wasRestarted && performance.now() - began < SHORTEST_LIFE_MS;
    if (isLooping) stopWith("noWebGl2", "webglcontextlost", restart);
    else restart();
  });
  // Asks the browser not to clear the games when it is short of room.
  canvas.addEventListener("pointerup", () => navigator.storage?.persist?.(), { once: true });
  const tellSight = () => tell({ kind: "sight", hidden: document.hidden });
  document.addEventListener("visibilitychange", millisecondsInSight);
  document.addEventListener("visibilitychange", tellSight);
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) tell({ kind: "full-screen-left" });
  });
  addEventListener("beforeunload", (event) => {
    if (!isRestarting && home.unstored().length) prevent(event);
  });
}
