// The pack as the server last gave it, and the requests that read and change it.

/** @import { Grade, Level } from "../types.js" */

import { post } from "../server.js";

/**
 * @typedef {object} Snapshot
 * @property {string} version Goes with every request that names a level by its number.
 * @property {boolean} canUndo
 * @property {string} name
 * @property {Level[]} levels
 */

/**
 * A level, and the number that it has in one version of the pack.
 * @typedef {{ snapshot: Snapshot, number: number, level: Level }} Place
 */

/**
 * @typedef {object} Change
 * @property {"replace" | "remove" | "move" | "rename" | "insert" | "substitute" | "undo"} action
 * @property {number} [level]
 * @property {number} [par]
 * @property {number} [detours]
 * @property {Grade} [grade]
 * @property {number} [to]
 * @property {string} [chapter]
 * @property {string} [name]
 * @property {Level} [puzzle]
 */

/**
 * @typedef {object} Reply
 * @property {"done" | "stale" | "refused" | "failed"} status
 * @property {string} [reason]
 * @property {string} [version]
 * @property {boolean} [canUndo]
 * @property {{ name?: string, levels: (Level | number)[] }} [pack] A number stands for the level
 *   that has this index in the version that the request named.
 * @property {number[]} [numbers]
 * @property {string[]} [warnings]
 * @property {Record<string, any>} [measures]
 * @property {Level[]} [levels]
 */

/** How long to wait for each route: somewhat longer than the server lets itself work. */
const SECONDS = { pack: 15, measure: 30, variants: 30, edit: 45 };
const NEVER = new AbortController().signal;

export const STALE =
  "The pack had changed since this page showed it, so nothing more was done. This is the pack as it now is.";

/** Announces each new snapshot with a `change` event. */
export class OpenPack extends EventTarget {
  /** @type {Snapshot | undefined} */
  snapshot;

  /** Fetches the pack, if it has changed. */
  refresh() {
    return this.#ask("pack", this.snapshot, {}, NEVER);
  }

  /**
   * @param {"measure" | "variants"} route
   * @param {Place} place
   * @param {AbortSignal} signal
   */
  inspect(route, { snapshot, number }, signal) {
    return this.#ask(route, snapshot, { level: number }, signal);
  }

  /**
   * It is safe to send an edit again: if the first was made, its version is stale.
   * @param {Snapshot} snapshot The pack that the designer saw when asking for the change.
   * @param {Change} change
   */
  edit(snapshot, change) {
    return this.#ask("edit", snapshot, { change }, NEVER);
  }

  /**
   * @param {keyof typeof SECONDS} route
   * @param {Snapshot | undefined} shown The pack that the request is about.
   * @param {object} keys
   * @param {AbortSignal} signal
   */
  async #ask(route, shown, keys, signal) {
    const [before, request] = [this.snapshot, { version: shown?.version, ...keys }];
    /** @type {Reply} */
    const reply = await post(`/api/bench/${route}`, request, signal, SECONDS[route]);
    const { pack, version, canUndo = false } = reply;
    // What was read while an edit ran may arrive after that edit's own pack.
    const isOvertaken = route !== "edit" && this.snapshot !== before;
    if (pack && version && version !== this.snapshot?.version && !isOvertaken) {
      const old = shown?.levels ?? [];
      const levels = pack.levels.map((it) => (typeof it === "number" ? old[it] : it));
      this.snapshot = { version, canUndo, name: pack.name ?? "Levels", levels };
      this.dispatchEvent(new Event("change"));
    }
    return reply;
  }
}

/**
 * @param {Snapshot} snapshot
 * @param {number} number
 * @returns {Place | undefined}
 */
export function placeIn(snapshot, number) {
  const level = snapshot.levels[number - 1];
  return level && { snapshot, number, level };
}
