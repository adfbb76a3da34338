// A pack's worlds: the runs of levels that share a chapter.

/** @import { Level } from "../types.js" */
/** @import { BenchLevel, Snapshot } from "./pack.js" */

import { count } from "../dom.js";

/** @typedef {{ chapter: string | undefined, first: number, levels: BenchLevel[] }} World */

/**
 * Where chapters are much mixed, a heading would stand over every card or two, so all the levels
 * are then one world without a chapter.
 * @param {Level[]} levels
 * @returns {World[]}
 */
export function worldsOf(levels) {
  /** @type {World[]} */
  const worlds = [];
  levels.forEach((level, index) => {
    const last = worlds.at(-1);
    if (last && last.chapter === level.chapter) last.levels.push(level);
    else worlds.push({ chapter: level.chapter, first: index + 1, levels: [level] });
  });
  const isMixed = worlds.length > 2 * new Set(worlds.map((it) => it.chapter)).size + 1;
  return isMixed ? [{ chapter: undefined, first: 1, levels }] : worlds;
}

/**
 * The worlds of a pack, with those that have no levels. Each of those follows the world that it
 * follows in the pack's list.
 * @param {Snapshot} snapshot
 */
export function withEmptyWorlds({ levels, worlds: names }) {
  const [worlds, used] = [worldsOf(levels), new Set(levels.map((it) => it.chapter))];
  names.forEach((chapter, index) => {
    if (used.has(chapter)) return;
    const place = index && worlds.findLastIndex((it) => it.chapter === names[index - 1]) + 1;
    const first = worlds[place]?.first ?? levels.length + 1;
    worlds.splice(place, 0, { chapter, first, levels: [] });
  });
  return worlds;
}

/** @type {(world: World, all: World[]) => string} */
export const nameOf = (world, all) =>
  world.chapter ?? (all.length > 1 ? "Other levels" : "All levels");

/**
 * As in "50 levels · par 4–12".
 * @param {Level[]} levels
 */
export function summary(levels) {
  const rangeOf = (/** @type {"par" | "length"} */ key) => {
    const all = levels.flatMap((it) => it[key] ?? []).sort((a, b) => a - b);
    return all.length > 0 ? ` · ${key} ${[...new Set([all[0], all.at(-1)])].join("–")}` : "";
  };
  return count(levels.length, "level") + rangeOf("par") + rangeOf("length");
}
