// The one record of a game or a draft: a list of snapshots, and which of them is now.
//
// Every step adds a snapshot, be it a move, a restart or the solver's answer, and a screen derives all
// that it shows from the present one. So any step can be undone, and no move need be played backwards.

import { load, save, watch } from "./store.js";

/** The most snapshots that are stored on either side of the present one, and the most characters. */
const MAX_STORED = 1000;
const MAX_TEXT = 300_000;

/** @template T */
export class History {
  /** @param {T[]} snapshots The last is now. */
  constructor(snapshots) {
    this.snapshots = snapshots;
    this.index = snapshots.length - 1;
  }

  get now() {
    return this.snapshots[this.index];
  }

  /** What redoing would go through. */
  get future() {
    return this.snapshots.slice(this.index + 1);
  }

  get canUndo() {
    return this.index > 0;
  }

  get canRedo() {
    return this.index + 1 < this.snapshots.length;
  }

  /**
   * @param {T} snapshot
   * @param {T[]} future What can be redone from there.
   */
  push(snapshot, future = []) {
    this.snapshots.length = ++this.index;
    for (const it of [snapshot].concat(future)) this.snapshots.push(it);
  }

  /** @param {T} snapshot The only one from here on. */
  reset(snapshot) {
    [this.snapshots, this.index] = [[snapshot], 0];
  }

  undo() {
    if (this.canUndo) this.index--;
  }

  redo() {
    if (this.canRedo) this.index++;
  }
}

/**
 * How snapshots are stored.
 * @template T
 * @typedef {object} Codec
 * @property {(snapshots: T[]) => unknown} write Nothing, if they are too large.
 * @property {(stored: any) => T[]} read It throws if that is damaged.
 */

/**
 * A history that outlasts the page, and that all tabs share.
 * @template T
 * @extends {History<T>}
 */
export class StoredHistory extends History {
  #name;
  #codec;
  #first;
  /** What was stored when it last looked. */
  #seen = "null";

  /**
   * @param {string} name
   * @param {Codec<T>} codec
   * @param {T[]} first The snapshots to start from, if none are stored.
   */
  constructor(name, codec, first) {
    super([...first]);
    this.#name = name;
    this.#codec = codec;
    this.#first = first;
    this.#read();
  }

  /**
   * Follows what other tabs do, and then calls `show`.
   * @param {() => void} show
   * @param {AbortSignal} signal
   */
  follow(show, signal) {
    watch(this.#name, () => this.#read() && show(), signal);
  }

  /**
   * Stores the present snapshot, and as many around it as there is room for. Gives false if the
   * codec refuses even that one.
   */
  save() {
    for (let reach = MAX_STORED; ; reach >>= 1) {
      const start = Math.max(0, this.index - reach);
      const snapshots = this.#codec.write(this.snapshots.slice(start, this.index + reach + 1));
      const stored = { index: this.index - start, snapshots };
      const text = JSON.stringify(stored);
      if (snapshots !== undefined && (text.length <= MAX_TEXT || reach === 0)) {
        this.#seen = text;
        save(this.#name, stored);
        return true;
      }
      if (reach === 0) return false;
    }
  }

  forget() {
    this.#seen = "null";
    save(this.#name, undefined);
  }

  /** Takes in what is stored, and says whether that was news. */
  #read() {
    const stored = load(this.#name);
    const text = JSON.stringify(stored);
    if (text === this.#seen) return false;
    this.#seen = text;
    try {
      const { index, snapshots } = Object(stored);
      const read = this.#codec.read(snapshots);
      if (!Number.isInteger(index) || !(index in read)) throw new Error("there is no present");
      [this.snapshots, this.index] = [read, index];
    } catch {
      [this.snapshots, this.index] = [this.#first.slice(0, 1), 0];
    }
    return true;
  }
}
