// Starts the game in the page, once its module and its first assets are there.

// This one comes first, since it must see the sound being set up.
import "./sound.js";
import { firstSceneShown, takeCarried, watchHistory } from "./address.js";
import { element, raiseCurtain } from "./curtain.js";
import { setFirstAssets } from "./downloads.js";
import { tell } from "./news.js";
import { readSaves, watchPage } from "./page.js";
import { watchDrops } from "./picker.js";
import { prepareSearches } from "./searches.js";
import { watchPasting } from "./sharing.js";
import { home } from "./storage.js";
import { prepareForSvg } from "./svg.js";
import init from "./teahouse.js";

/** The engine draws a scene's layout and its textures in the frames after its first. */
const SETTLING_FRAMES = 3;

/**
 * Ends when the first scene is drawn and takes input.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} assets
 */
export async function play(module, assets) {
  setFirstAssets(assets);
  const carried = takeCarried();
  await home.turn(() => home.restore(carried));
  await prepareForSvg(home.files);
  prepareSearches(module, assets);
  for (const watch of [watchPage, watchHistory, watchDrops, watchPasting]) watch();
  await init({ module_or_path: module });
  await firstSceneShown;
  for (let frame = 0; frame < SETTLING_FRAMES; frame++) await new Promise(requestAnimationFrame);
  raiseCurtain();
  element("canvas").focus();
  // Without it the game only lacks its offline copy, as it does on plain http.
  keepOffline().catch(console.warn);
}

/** @returns {Promise<object[]>} What `teahouse saves --json` prints. */
export async function saves() {
  let json = "[]";
  await home.turn(() => {
    json = readSaves();
  });
  return JSON.parse(json);
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const registration = await workers.register("service-worker.js");
  const ownFolder = new URL("./", import.meta.url).href;
  workers.addEventListener("message", ({ data: newestFolder }) => {
    if (newestFolder !== ownFolder) tell({ kind: "updated" });
  });
  workers.startMessages();
  // An installed game may stay open for weeks. Offline, there is nothing to update.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}
