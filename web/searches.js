// Hands each search to a Web Worker of its own, so that a long one keeps no other waiting.

import { download } from "./downloads.js";
import { tell } from "./news.js";

/** Most searches that are no longer wanted end within this, which spares starting a new worker. */
const GRACE_MS = 300;
const RETRY_MS = 3000;
/** A module's memory never shrinks, so a worker that has grown past this is let go. */
const MOST_IDLE_BYTES = 48 << 20;

/**
 * @typedef {{module: WebAssembly.Module, assets: Uint8Array}} Start
 * @typedef {{performer: number, request: Uint8Array, needs: string, weights?: Uint8Array}} Task
 * @typedef {{percent: number} | {answer: Uint8Array, bytes: number} | {failure: string}} Report
 * @typedef {{worker: Worker, hasModel: boolean, isBroken: boolean}} Searcher
 * @typedef {(news?: number | Uint8Array) => boolean} Hear Says whether the search is still wanted.
 */

/** @type {Start} */
let start;
/** @type {Searcher | undefined} */
let idle;
/** @type {Promise<Uint8Array> | undefined} */
let weights;

/**
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} assets
 */
export function prepareSearches(module, assets) {
  start = { module, assets };
  idle = hire();
}

/** @returns {Searcher} */
function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const searcher = { worker, hasModel: false, isBroken: false };
  worker.addEventListener("error", () => {
    searcher.isBroken = true;
  });
  worker.postMessage(start);
  return searcher;
}

/**
 * @param {number} performer
 * @param {Uint8Array} request
 * @param {string} needs
 * @param {Hear} hear
 */
export async function startSearch(performer, request, needs, hear) {
  if (needs === "model") weights ??= download("weights.bin");
  // Waiting also lets the frame that asked come to its end.
  const model = await (needs === "model" ? weights : undefined);
  for (let tries = 0; hear(); tries++) {
    const searcher = idle && !idle.isBroken ? idle : hire();
    idle = undefined;
    const task = { performer, request, needs, weights: searcher.hasModel ? undefined : model };
    searcher.hasModel ||= model !== undefined;
    if (await follow(searcher, task, hear)) return;
    if (tries === 0) tell({ kind: "unreachable" });
    await new Promise((go) => setTimeout(go, RETRY_MS));
  }
}

/**
 * @param {Searcher} searcher
 * @param {Task} task
 * @param {Hear} hear
 * @returns {Promise<boolean>} Whether the worker's script could be loaded.
 */
function follow(searcher, task, hear) {
  const { worker } = searcher;
  return new Promise((resolve) => {
    const watch = setInterval(() => hear() || end(false), GRACE_MS);
    const end = (/** @type {boolean} */ isFit) => {
      clearInterval(watch);
      if (isFit && !idle) idle = searcher;
      else worker.terminate();
      resolve(!searcher.isBroken);
    };
    worker.onerror = () => end(false);
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("percent" in data) return void hear(data.percent);
      end("answer" in data && data.bytes <= MOST_IDLE_BYTES);
      if ("answer" in data) hear(data.answer);
      else tell({ kind: "search-failed", cause: data.failure });
    };
    worker.postMessage(task);
  });
}
