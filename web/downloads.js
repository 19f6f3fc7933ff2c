// The site's own files.

import { tell } from "./news.js";

const LONGEST_WAIT_MS = 8000;

/** @type {Uint8Array} */
let first = new Uint8Array();
/** @type {Map<string, Promise<Uint8Array>>} */
const underWay = new Map();

/** @param {Uint8Array} zip */
export function setFirstAssets(zip) {
  first = zip;
}

export function firstAssets() {
  return first;
}

/**
 * Keeps trying until it succeeds, and tells the player once that it has to.
 * @param {string} path
 */
export function download(path) {
  const coming = underWay.get(path) ?? insist(path).finally(() => underWay.delete(path));
  underWay.set(path, coming);
  return coming;
}

/** @param {string} path */
async function insist(path) {
  for (let tries = 0; ; tries++) {
    try {
      const response = await fetch(new URL(path, import.meta.url));
      // A hotel's or a café's network may answer with a page of its own.
      const isOurs = response.ok && !response.headers.get("Content-Type")?.includes("html");
      if (isOurs) return new Uint8Array(await response.arrayBuffer());
    } catch {}
    if (tries === 1) tell({ kind: "unreachable" });
    await new Promise((go) => setTimeout(go, Math.min(500 * 2 ** tries, LONGEST_WAIT_MS)));
  }
}
