// The two databases: the player's home, which the page uses, and the cache, which the workers use.

import { tell } from "./news.js";
import { Shelf } from "./shelf.js";

export const home = new Shelf("teahouse", (error) => {
  const cause = error instanceof Error ? error.name : String(error);
  tell(
    cause === "QuotaExceededError" ? { kind: "storage-full" } : { kind: "storage-refused", cause },
  );
});

/** What it cannot keep is merely made again. */
export const cache = new Shelf("teahouse-cache", () => {});

export function homeFiles() {
  return home.files;
}

export function cacheFiles() {
  return cache.files;
}

/** @param {() => void} work */
export function takeTurn(work) {
  home.turn(work);
}
