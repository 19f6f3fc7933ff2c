// Does searches, one after the other, on the same module as the page.

import { setFirstAssets } from "./downloads.js";
import { cache } from "./storage.js";
import init, { installModel, performSearch } from "./teahouse.js";

/** @type {Promise<{memory: WebAssembly.Memory}>} */
let instance;

/** @param {import("./searches.js").Report} news */
function report(news) {
  postMessage(news);
}

/** @param {import("./searches.js").Task} task */
async function perform({ performer, request, needs, weights }) {
  const { memory } = await instance;
  if (weights) installModel(weights);
  if (needs === "cache") await cache.turn();
  const answer = performSearch(performer, request, (percent) => report({ percent }));
  // The next search may go to another worker.
  if (needs === "cache") await cache.turn();
  report({ answer, bytes: memory.buffer.byteLength });
}

/** @param {MessageEvent<import("./searches.js").Start | import("./searches.js").Task>} message */
self.onmessage = ({ data }) => {
  if ("module" in data) {
    setFirstAssets(data.assets);
    instance = init({ module_or_path: data.module });
  } else {
    perform(data).catch((error) => report({ failure: String(error) }));
  }
};
