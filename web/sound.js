// A browser keeps sound off until the page is touched. The engine never asks again, so this does.

/** @type {AudioContext[]} */
const contexts = [];

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
}

function follow() {
  for (const context of contexts) {
    // With no audio device, the game is merely silent.
    (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  }
}

for (const event of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
  document.addEventListener(event, follow, true);
}
