// What the page uses of the script that `wasm-bindgen` writes for `crates/svg`.

export default function init(from: { module_or_path: ArrayBuffer }): Promise<unknown>;

export function draw(svg: string, side: number, font: Uint8Array): Uint8Array | undefined;
