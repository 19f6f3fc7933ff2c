// A game's link goes out by the system's sheet or the clipboard, and a friend's comes in by a paste.

import { element } from "./curtain.js";
import { tell } from "./news.js";

/** The game asks for what Ctrl+V brought in its next frame. */
const FRESH_MS = 2000;

/** @type {{text: string, at: number} | undefined} */
let pasted;

/** @param {string} fragment */
export async function shareLink(fragment) {
  const url = location.origin + location.pathname + fragment;
  try {
    return await navigator.share({ title: document.title, url });
  } catch (error) {
    // The player has closed the sheet. Any other error means that there is none.
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  await copyText(url, true);
}

/** @param {string} text */
export async function copyText(text, link = false) {
  tell((await copy(text)) ? { kind: "copied", link } : { kind: "not-copied" });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // On plain http there is only the old way, which copies what is selected.
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    area.style.cssText = "position: fixed; top: 0; opacity: 0";
    document.body.append(area);
    area.select();
    const worked = document.execCommand("copy");
    area.remove();
    element("canvas").focus();
    return worked;
  }
}

/**
 * A page may not read the clipboard unasked, so a button gets a box to paste into.
 * @param {string} question
 */
export function askForPaste(question) {
  setTimeout(() => {
    const text =
      pasted && performance.now() - pasted.at < FRESH_MS ? pasted.text : prompt(question);
    pasted = undefined;
    if (text !== null) tell({ kind: "pasted", text });
  });
}

export function watchPasting() {
  document.addEventListener("paste", (event) => {
    pasted = { text: event.clipboardData?.getData("text") ?? "", at: performance.now() };
  });
}
