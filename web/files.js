// Files in memory, by paths with a slash between their names. They answer at once, as Rust asks.

export class Files {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  #files = new Map();
  /** @type {Map<string, Set<string>>} The names in each folder. An empty one is not there. */
  #folders = new Map();
  #changed;

  /** @param {(path: string) => void} [changed] Given by whoever makes the files last. */
  constructor(changed) {
    this.#changed = changed;
  }

  get isLasting() {
    return this.#changed !== undefined;
  }

  paths() {
    return [...this.#files.keys()];
  }

  /** @param {string} path */
  isFile(path) {
    return this.#files.has(path);
  }

  /** @param {string} path */
  isFolder(path) {
    return this.#folders.has(path);
  }

  /** @param {string} path */
  read(path) {
    return this.#files.get(path);
  }

  /** @param {string} folder */
  list(folder) {
    const names = this.#folders.get(folder);
    return names && [...names];
  }

  /**
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer> | undefined} bytes Nothing removes the file.
   */
  write(path, bytes) {
    this.mirror(path, bytes);
    this.#changed?.(path);
  }

  /** @param {string} path Of a file, or of a folder with all that is in it. */
  remove(path) {
    for (const file of this.#below(path)) this.write(file, undefined);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  rename(from, to) {
    for (const file of this.#below(from)) {
      const bytes = this.read(file);
      this.write(file, undefined);
      this.write(to + file.slice(from.length), bytes);
    }
  }

  /**
   * As `write`, for a change that was made elsewhere.
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer> | undefined} bytes
   */
  mirror(path, bytes) {
    if (bytes) this.#files.set(path, bytes);
    else this.#files.delete(path);
    const names = path.split("/");
    while (names.length > 1) {
      const inner = names.join("/");
      const name = names.pop() ?? "";
      const folder = names.join("/");
      const listed = this.#folders.get(folder) ?? new Set();
      if (this.isFile(inner) || this.isFolder(inner)) listed.add(name);
      else listed.delete(name);
      if (listed.size) this.#folders.set(folder, listed);
      else this.#folders.delete(folder);
    }
  }

  /**
   * @param {string} path
   * @returns {string[]}
   */
  #below(path) {
    const inside = (this.list(path) ?? []).flatMap((name) => this.#below(`${path}/${name}`));
    return this.isFile(path) ? [path, ...inside] : inside;
  }
}
