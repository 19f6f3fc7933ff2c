// An HTML input over each of the game's text fields. It shows only while it is typed in.

import { element } from "./curtain.js";

/** @typedef {{id: string, area: number[], text: string, limit: number | null}} Field */

/** @type {Map<string, HTMLInputElement>} */
const inputs = new Map();
/** @type {(id: string, text: string, isEntered: boolean) => void} */
let take;

/** @param {typeof take} listener */
export function listenForTyping(listener) {
  take = listener;
  // Until then the canvas gets the touches, so that a drag on a field scrolls. A phone shows its
  // keyboard only for a focus that is given within the tap's own event.
  element("canvas").addEventListener("click", ({ clientX: x, clientY: y }) => {
    for (const [id, input] of inputs) {
      const { left, right, top, bottom } = input.getBoundingClientRect();
      if (x < left || x > right || y < top || y > bottom) continue;
      input.focus();
      take(id, input.value, false);
    }
  });
}

/** @param {string} json The fields that can be reached now. */
export function showFields(json) {
  /** @type {Field[]} */
  const fields = JSON.parse(json);
  // Tab and a phone keyboard's arrows follow the page's order, and the engine lists them in none.
  fields.sort((one, other) => one.area[1] - other.area[1] || one.area[0] - other.area[0]);
  // Moving the focus sets off the engine's listeners, which must not run within its frame.
  setTimeout(() => {
    const gone = [...inputs].filter(([id]) => !fields.some((field) => field.id === id));
    for (const [id, input] of gone) {
      if (input === document.activeElement) element("canvas").focus();
      input.remove();
      inputs.delete(id);
    }
    /** @type {HTMLInputElement | null} */
    let next = null;
    for (const field of fields.reverse()) {
      next = inputs.get(field.id) ?? addInput(field.id, next);
      place(next, field);
    }
  });
}

/**
 * @param {HTMLInputElement} input
 * @param {Field} field
 */
function place(input, { area, text, limit }) {
  const canvas = element("canvas");
  const [left, top, width, height] = area.map(
    (at) => `${(at * canvas.clientWidth) / canvas.width}px`,
  );
  Object.assign(input.style, { left, top, width, height });
  if (limit) input.maxLength = limit;
  if (input !== document.activeElement) input.value = text;
}

/**
 * @param {string} id
 * @param {HTMLInputElement | null} next
 */
function addInput(id, next) {
  const input = document.createElement("input");
  Object.assign(input, { enterKeyHint: "done", autocomplete: "off", spellcheck: false });
  input.addEventListener("input", () => take(id, input.value, false));
  input.addEventListener("keydown", (key) => {
    const isSaving = (key.ctrlKey || key.metaKey) && key.key === "s";
    if (key.isComposing || !(isSaving || ["Enter", "Escape"].includes(key.key))) return;
    key.preventDefault();
    element("canvas").focus();
    if (key.key === "Enter") take(id, input.value, true);
    // The engine must have taken the typing in first.
    if (isSaving) requestAnimationFrame(() => requestAnimationFrame(pressSave));
  });
  element("main").insertBefore(input, next);
  inputs.set(id, input);
  return input;
}

/** The engine sees only the canvas's keys, and learns of Ctrl only from an event of its own. */
function pressSave() {
  const control = { key: "Control", code: "ControlLeft" };
  const letter = { key: "s", code: "KeyS", ctrlKey: true };
  const canvas = element("canvas");
  canvas.dispatchEvent(new KeyboardEvent("keydown", { ...control, ctrlKey: true }));
  canvas.dispatchEvent(new KeyboardEvent("keydown", letter));
  canvas.dispatchEvent(new KeyboardEvent("keyup", letter));
  canvas.dispatchEvent(new KeyboardEvent("keyup", control));
}
