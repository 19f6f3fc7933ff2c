// The layout in IndexedDB: a row for each file, and a revision that goes up with every change.

const VERSION = 1;
/** A tab that is frozen in the middle of a transaction must not hang this one. */
const PATIENCE_MS = 10_000;

/** @typedef {{path: string, revision: number, bytes: Uint8Array<ArrayBuffer>}} Row */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function soon(promise) {
  return new Promise((resolve, reject) => {
    const late = setTimeout(reject, PATIENCE_MS, new DOMException("no answer", "TimeoutError"));
    promise.then(resolve, reject).finally(() => clearTimeout(late));
  });
}

/** @param {string} name */
export async function open(name) {
  const opening = indexedDB.open(name, VERSION);
  opening.onupgradeneeded = () => {
    const files = opening.result.createObjectStore("files", { keyPath: "path" });
    files.createIndex("revision", "revision");
    opening.result.createObjectStore("facts");
  };
  const database = await soon(answer(opening));
  database.onversionchange = () => database.close();
  return database;
}

/** While one is open, no other tab reads or writes. */
export class Transaction {
  #transaction;
  #ended;
  revision = 0;

  /** @param {IDBDatabase} database */
  constructor(database) {
    const all = database.transaction(["files", "facts"], "readwrite", { durability: "strict" });
    this.#transaction = all;
    /** @type {Promise<unknown>} The error, if there was one. */
    this.#ended = new Promise((resolve) => {
      all.oncomplete = () => resolve(undefined);
      all.onabort = () => resolve(all.error ?? new DOMException("aborted", "AbortError"));
    });
  }

  /** @param {IDBDatabase} database */
  static async begin(database) {
    const it = new Transaction(database);
    it.revision = (await soon(answer(it.#transaction.objectStore("facts").get("revision")))) ?? 0;
    return it;
  }

  /**
   * @param {number} revision
   * @returns {Promise<[Row[], IDBValidKey[]]>} The rows written since, and every path that is left.
   */
  changesSince(revision) {
    const files = this.#transaction.objectStore("files");
    const later = IDBKeyRange.lowerBound(revision, true);
    return Promise.all([answer(files.index("revision").getAll(later)), answer(files.getAllKeys())]);
  }

  /** @param {[string, Uint8Array | undefined][]} changes All are stored, or none is. */
  async commit(changes) {
    const files = this.#transaction.objectStore("files");
    try {
      if (changes.length) this.#transaction.objectStore("facts").put(++this.revision, "revision");
      for (const [path, bytes] of changes) {
        if (bytes) files.put({ path, revision: this.revision, bytes });
        else files.delete(path);
      }
    } catch (error) {
      this.#transaction.abort();
      throw error;
    }
    const error = await this.#ended;
    if (error) throw error;
  }
}
