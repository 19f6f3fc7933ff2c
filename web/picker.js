// Files that the player picks or drops, and files for the player to keep.

import { element } from "./curtain.js";
import { Files } from "./files.js";
import { tell } from "./news.js";
import { prepareForSvg } from "./svg.js";

/** All of it is held in memory, and a phone ends a page that takes much more. */
const MOST_MIB = 256;
const MOST_FILES = 10_000;
/** The game shows no picture larger. */
const PHOTO_SIDE = 2560;
/** The folder of what is handed over, and so the first name of a pack of loose files. */
const OPENED = "My pack";
const PICTURE = /\.(png|jpe?g|jfif|webp|gif|bmp|svg|hei[cf]|avif)$/i;

/** @typedef {[path: string, file: File][]} Handed */

/** @type {((files: Files, path: string) => void) | undefined} */
let take;

/** @param {(files: Files, path: string) => void} listener */
export function listenForFiles(listener) {
  take = listener;
}

/** @param {string} accept */
export function showPicker(accept) {
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  if (accept === "folder") input.webkitdirectory = true;
  else Object.assign(input, { accept, multiple: accept !== "image/*" });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    handOver(Promise.resolve(files.map((file) => [file.webkitRelativePath || file.name, file])));
  };
  document.body.append(input);
  input.click();
}

export function watchDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const found = items.map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return filesBelow(entry, { left: MOST_FILES });
      return /** @type {Handed} */ (file ? [[file.name, file]] : []);
    });
    handOver(Promise.all(found).then((lists) => lists.flat()));
  });
}

/**
 * @param {FileSystemEntry} entry
 * @param {{left: number}} allowed
 * @returns {Promise<Handed>}
 */
async function filesBelow(entry, allowed) {
  if (allowed.left-- < 0) throw new RangeError(`> ${MOST_FILES}`);
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[entry.fullPath.slice(1), await new Promise((go, fail) => file.file(go, fail))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Handed} */
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((go, fail) => reader.readEntries(go, fail));
    if (!some.length) return found;
    for (const inner of some) found.push(...(await filesBelow(inner, allowed)));
  }
}

/** @param {Promise<Handed>} coming */
async function handOver(coming) {
  element("canvas").focus();
  const files = new Files();
  try {
    const handed = await coming;
    if (handed.reduce((bytes, [, file]) => bytes + file.size, 0) > MOST_MIB << 20) {
      return tell({ kind: "too-large", limit: MOST_MIB });
    }
    for (const [path, file] of handed) {
      const content = handed.length === 1 && file.type === "image/jpeg" ? await shrunk(file) : file;
      files.write(`${OPENED}/${path}`, new Uint8Array(await content.arrayBuffer()));
    }
    await prepareForSvg(files);
  } catch (error) {
    return tell({ kind: "unreadable", cause: String(error) });
  }
  const names = files.list(OPENED) ?? [];
  // One file is meant, or a level with its picture. Anything more makes a pack.
  const others = names.filter((name) => !PICTURE.test(name));
  const isPair = names.length === 2 && others.length === 1;
  const meant = names.length === 1 ? names[0] : isPair && others[0];
  if (names.length) take?.(files, meant ? `${OPENED}/${meant}` : OPENED);
}

/**
 * The browser decodes a camera's 50 megapixels off the page's thread and outside the game's memory.
 * A file that it cannot decode is left for the game to explain.
 * @param {Blob} photo
 */
async function shrunk(photo) {
  const image = await createImageBitmap(photo).catch(() => undefined);
  const scale = image ? PHOTO_SIDE / Math.max(image.width, image.height) : 1;
  if (!image || scale >= 1) return photo;
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  const context = canvas.getContext("2d");
  if (!context) return photo;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function offerFile(name, bytes) {
  const type = name.endsWith(".csv") ? "text/csv" : "application/zip";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // A phone asks first whether to download, and needs the file until it is answered.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}
