// What the page has to tell the game. `src/platform/web/page.rs` reads it.

/**
 * @typedef {{kind: "back" | "full-screen-left" | "storage-full" | "unreachable" | "updated"}
 *   | {kind: "link", address: string}
 *   | {kind: "pasted", text: string}
 *   | {kind: "copied", link: boolean}
 *   | {kind: "not-copied"}
 *   | {kind: "sight", hidden: boolean}
 *   | {kind: "storage-refused" | "search-failed" | "unreadable", cause: string}
 *   | {kind: "too-large", limit: number}} News
 */

/** @type {News[]} */
const unheard = [];
/** @type {((json: string) => void) | undefined} */
let hear;

/** @param {News} news */
export function tell(news) {
  // Half of a surrogate pair is no text to Rust.
  const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  if (hear) hear(JSON.stringify(news, whole));
  else unheard.push(news);
}

/** @param {(json: string) => void} listener */
export function listenForNews(listener) {
  hear = listener;
  for (const news of unheard.splice(0)) tell(news);
}
