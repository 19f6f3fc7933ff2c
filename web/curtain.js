// What covers the canvas: the progress bar, or a sentence that says why there is no game.
// Its words are here, since the game's own may never arrive.

const WORDS = {
  en: {
    noWebGl2: "Teahouse needs WebGL2, which this browser lacks or has switched off.",
    tooOld: "This browser is too old for Teahouse. Please update it, or try another.",
    notLoaded: "Teahouse could not be loaded. Check the connection and try again.",
    crashed: "Teahouse has stopped by a fault of its own. Your games are kept.",
    again: "Load again",
  },
  zh: {
    noWebGl2: "茶馆需要 WebGL2，这个浏览器不支持或已将它关闭。",
    tooOld: "这个浏览器版本太旧，无法运行茶馆。请更新，或换一个浏览器。",
    notLoaded: "茶馆没能加载。请检查网络后再试。",
    crashed: "茶馆出错停止了。你的进度还在。",
    again: "重新加载",
  },
  ja: {
    noWebGl2: "茶館には WebGL2 が必要ですが、このブラウザーでは使えません。",
    tooOld: "このブラウザーは古いため茶館を動かせません。更新するか、別のものをお試しください。",
    notLoaded: "茶館を読み込めませんでした。接続を確かめて、もう一度お試しください。",
    crashed: "茶館が不具合で止まりました。進行は残っています。",
    again: "再読み込み",
  },
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(tag));
}

function words() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("lang") ?? "";
  const codes = [linked, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  return WORDS[/** @type {keyof typeof WORDS} */ (codes.find((code) => code in WORDS) ?? "en")];
}

/** @param {number} bytes How many more have come. */
export function progress(bytes) {
  element("progress").value += bytes;
}

let hasStopped = false;

export function raiseCurtain() {
  element("div").hidden = !hasStopped;
}

/**
 * Only the first cause is shown, since the others follow from it.
 * @param {"noWebGl2" | "tooOld" | "notLoaded" | "crashed"} why
 * @param {string} [cause] With one, trying again is offered.
 * @param {() => void} again
 */
export function stopWith(why, cause, again = () => location.reload()) {
  if (hasStopped) return;
  hasStopped = true;
  element("div").hidden = false;
  element("progress").hidden = true;
  element("p").textContent = words()[why];
  element("small").textContent = cause ?? "";
  const button = { textContent: words().again, hidden: !cause, onclick: again };
  Object.assign(element("button"), button);
}
