// Sees whether this browser can run the game, and shows how far the download is.

import { progress, stopWith } from "./curtain.js";

/** A module whose one function uses SIMD. */
const SIMD_PROBE = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
]);

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * @param {string} name
 * @returns {Promise<ReadableStream<BufferSource>>}
 */
async function fetchCounted(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, out) {
      progress(chunk.length);
      out.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** It is packed beforehand, since many web servers send WebAssembly as it is. */
async function fetchModule() {
  const packed = await fetchCounted("teahouse.wasm.gzip");
  const headers = { "Content-Type": "application/wasm" };
  const plain = packed.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(plain, { headers }));
}

async function fetchAssets() {
  return new Uint8Array(await new Response(await fetchCounted("assets.zip")).arrayBuffer());
}

/** @returns {Promise<typeof import("./game.js") | undefined>} */
async function start() {
  if (!window.DecompressionStream || !window.WebAssembly?.validate(SIMD_PROBE)) {
    return void stopWith("tooOld");
  }
  if (!hasWebGl2()) return void stopWith("noWebGl2");
  try {
    const parts = await Promise.all([import("./game.js"), fetchModule(), fetchAssets()]);
    const [game, module, assets] = parts;
    await game.play(module, assets);
    return game;
  } catch (error) {
    return void stopWith("notLoaded", String(error));
  }
}

const game = start().then((game) => game ?? /** @type {Promise<never>} */ (new Promise(() => {})));
const teahouse = {
  ready: game.then(() => true),
  saves: () => game.then((game) => game.saves()),
};
Object.assign(window, { teahouse });
