// Keeps files in memory level with a database that other tabs change too.

import { open, Transaction } from "./database.js";
import { Files } from "./files.js";

const RETRY_MS = 5000;

/** @typedef {[string, Uint8Array<ArrayBuffer> | undefined][]} Changes */

export class Shelf {
  files = new Files((path) => this.#note(path));
  #name;
  #report;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The database's, when the files were last level with it. */
  #revision = 0;
  #turns = Promise.resolve();
  /** @type {Set<string>} The paths that the next commit will store. */
  #changed = new Set();
  /** @type {Set<string>[]} Each is tried again alone, so that a huge pack holds up no save. */
  #refused = [];
  #isOutOfReach = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {string} name The database's.
   * @param {(error: unknown) => void} report Called when storing begins to fail.
   */
  constructor(name, report) {
    this.#name = name;
    this.#report = report;
  }

  /**
   * Does some work on files that are level with the database, and stores what it changes, all in
   * one transaction. With no database, the work is done all the same.
   * @param {() => void} work
   */
  turn(work = () => {}) {
    this.#turns = this.#turns.then(() => this.#takeTurn(work)).catch(reportError);
    return this.#turns;
  }

  /** @returns {Changes} What the database has refused so far. */
  unstored() {
    return this.#withContent(this.#refused.flatMap((paths) => [...paths]));
  }

  /** @param {Changes} changes */
  restore(changes) {
    for (const [path, bytes] of changes) this.files.write(path, bytes);
  }

  /** @param {string} path */
  #note(path) {
    if (!this.#changed.size) this.turn();
    this.#changed.add(path);
    for (const paths of this.#refused) paths.delete(path);
  }

  /** @param {() => void} work */
  async #takeTurn(work) {
    const transaction = await this.#catchUp();
    work();
    const paths = this.#changed;
    this.#changed = new Set();
    try {
      if (!transaction) return this.#keepForLater(paths);
      await transaction.commit(this.#withContent([...paths]));
      this.#revision = transaction.revision;
    } catch (error) {
      this.#complain(error);
      this.#keepForLater(paths);
    }
  }

  async #catchUp() {
    if (this.#isOutOfReach) return undefined;
    try {
      const transaction = await this.#begin();
      // A lower revision means that the browser's data were cleared.
      if (transaction.revision < this.#revision) {
        for (const path of this.files.paths()) this.#changed.add(path);
        this.#revision = 0;
      }
      if (transaction.revision !== this.#revision) {
        this.#adopt(...(await transaction.changesSince(this.#revision)));
        this.#revision = transaction.revision;
      }
      return transaction;
    } catch (error) {
      this.#isOutOfReach = true;
      this.#complain(error);
      return undefined;
    }
  }

  async #begin() {
    // A phone may cut the connection of a page that is out of sight.
    const onTheOld = this.#database && (await Transaction.begin(this.#database).catch(() => {}));
    if (onTheOld) return onTheOld;
    this.#database?.close();
    this.#database = await open(this.#name);
    return Transaction.begin(this.#database);
  }

  /**
   * @param {import("./database.js").Row[]} rows
   * @param {IDBValidKey[]} paths
   */
  #adopt(rows, paths) {
    const pending = [this.#changed, ...this.#refused];
    const isOurs = (/** @type {string} */ path) => pending.some((paths) => paths.has(path));
    const stored = new Set(paths);
    for (const path of this.files.paths()) {
      if (!stored.has(path) && !isOurs(path)) this.files.mirror(path, undefined);
    }
    for (const { path, bytes } of rows) {
      const ours = isOurs(path) ? this.files.read(path) : undefined;
      for (const paths of pending) paths.delete(path);
      this.files.mirror(path, bytes);
      // Both tabs have changed it, and this one could not store that in time. Both are kept.
      if (ours && indexedDB.cmp(ours, bytes)) this.files.write(this.#beside(path, stored), ours);
    }
  }

  /**
   * @param {string} path
   * @param {Set<IDBValidKey>} taken
   */
  #beside(path, taken) {
    for (let number = 2; ; number++) {
      const other = path.replace(/(\.[^./]*)?$/, `-${number}$1`);
      if (!taken.has(other) && !this.files.isFile(other)) return other;
    }
  }

  /**
   * @param {string[]} paths
   * @returns {Changes}
   */
  #withContent(paths) {
    return paths.map((path) => [path, this.files.read(path)]);
  }

  /** @param {unknown} error */
  #complain(error) {
    if (this.#retry === undefined) this.#report(error);
  }

  /** @param {Set<string>} paths */
  #keepForLater(paths) {
    this.#refused = [...this.#refused, paths].filter((paths) => paths.size);
    this.#retry ??= setTimeout(() => this.#tryAgain(), RETRY_MS);
  }

  async #tryAgain() {
    this.#isOutOfReach = false;
    await this.turn();
    for (const paths of [...this.#refused]) {
      await this.turn(() => {
        for (const path of paths) this.#note(path);
      });
    }
    this.#retry = undefined;
    if (this.#isOutOfReach || this.#refused.some((paths) => paths.size)) {
      this.#keepForLater(new Set());
    }
  }
}
