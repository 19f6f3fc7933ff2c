// What the page uses of the script that `wasm-bindgen` writes.

export default function init(from: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;

export function installModel(weights: Uint8Array): void;

export function performSearch(
  performer: number,
  request: Uint8Array,
  progress: (percent: number) => void,
): Uint8Array;
