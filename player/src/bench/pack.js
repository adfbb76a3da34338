// The pack as the server last gave it, and the requests that read and change it.

/** @import { Grade, Level } from "../types.js" */

import { post } from "../server.js";

/** @typedef {Level & { plays?: { surprise: number, verdict?: "spike" | "walk-over" } }} BenchLevel */

/**
 * @typedef {object} Snapshot
 * @property {string} version Goes with every request that names a level by its number.
 * @property {string} [undo] What Undo would take back, as in "removing level 3".
 * @property {string} [redo]
 * @property {string} name
 * @property {BenchLevel[]} levels
 * @property {string[]} worlds Their names, with those of the empty ones.
 * @property {{ empty: { first: string, days: number, before: number }[], doubled: number[] }} days
 *   The days with no level, each run before the level with that number; and the levels that share one.
 */

/**
 * A level, and the number that it has in one version of the pack.
 * @typedef {{ snapshot: Snapshot, number: number, level: BenchLevel }} Place
 */

/**
 * @typedef {object} Change
 * @property {"replace" | "add" | "remove" | "move" | "order" | "rename" | "date" | "insert"
 *   | "substitute" | "rename_world" | "move_world" | "remove_world" | "undo" | "redo"} action
 * @property {number[]} [levels]
 * @property {string} [date]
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
 * @property {string} [undo]
 * @property {string} [redo]
 * @property {{ name?: string, levels: (Level | number)[] } & Pick<Snapshot, "worlds" | "days">} [pack]
 *   A number stands for the level that has this index in the version that the request named.
 * @property {number[]} [numbers]
 * @property {string[]} [warnings]
 * @property {Record<string, any>} [measures]
 * @property {Level[]} [levels]
 */

/** How long to wait for each route: somewhat longer than the server lets itself work. */
const SECONDS = { pack: 15, level: 15, measure: 30, variants: 30, edit: 45 };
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
   * @param {"level" | "measure" | "variants"} route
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
   * @param {AbortSignal} cancel The answer still comes, and says whether that was too late.
   */
  edit(snapshot, change, cancel) {
    return this.#ask("edit", snapshot, { change }, NEVER, cancel);
  }

  /**
   * @param {keyof typeof SECONDS} route
   * @param {Snapshot | undefined} shown The pack that the request is about.
   * @param {object} keys
   * @param {AbortSignal} signal
   * @param {AbortSignal} [cancel]
   */
  async #ask(route, shown, keys, signal, cancel) {
    const [before, request] = [this.snapshot, { version: shown?.version, ...keys }];
    /** @type {Reply} */
    const reply = await post(`/api/bench/${route}`, request, signal, SECONDS[route], cancel);
    const { pack, version, undo, redo } = reply;
    // What was read while an edit ran may arrive after that edit's own pack.
    const isOvertaken = route !== "edit" && this.snapshot !== before;
    if (pack && version && version !== this.snapshot?.version && !isOvertaken) {
      const old = shown?.levels ?? [];
      const levels = pack.levels.map((it) => (typeof it === "number" ? old[it] : it));
      this.snapshot = { ...pack, version, undo, redo, name: pack.name ?? "Levels", levels };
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
