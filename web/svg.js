// Draws SVG pictures, with a module that only those who have such pictures wait for.

import { download } from "./downloads.js";

/** @type {((svg: string, side: number) => Uint8Array | undefined) | undefined} */
let drawer;

/** @type {Promise<void> | undefined} */
let loading;

async function load() {
  const [{ default: init, draw }, packed, font] = await Promise.all([
    import("./teahouse_svg.js"),
    download("svg.wasm.gzip"),
    download("assets/whole-font.ttf"),
  ]);
  const plain = new Blob([packed.slice()]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(plain).arrayBuffer() });
  drawer = (svg, side) => draw(svg, side, svg.includes("text") ? font : new Uint8Array());
}

/**
 * Ends when the game can draw whatever SVG these files hold, in a zip too.
 * @param {import("./files.js").Files} files
 */
export async function prepareForSvg(files) {
  const start = (/** @type {string} */ path) => files.read(path)?.subarray(0, 64);
  const mayBeOne = (/** @type {string} */ path) =>
    /^(PK|\s*<)/.test(new TextDecoder().decode(start(path)));
  if ([...files.paths()].some(mayBeOne)) {
    loading ??= load();
    await loading;
  }
}

/**
 * @param {string} svg
 * @param {number} side
 */
export function drawSvg(svg, side) {
  // Another tab may have added the first picture.
  loading ??= load();
  try {
    return drawer?.(svg, side);
  } catch {
    return undefined;
  }
}
