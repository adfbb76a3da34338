// A pack's worlds: the runs of levels that share a chapter.

/** @import { Level } from "../types.js" */

import { count } from "../dom.js";

/** @typedef {{ chapter: string | undefined, first: number, levels: Level[] }} World */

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
