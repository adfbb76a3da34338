// The chapters of a pack, as the picker shows them.

/** @import { Level } from "../types.js" */

import { count, html } from "../dom.js";
import { progressOf } from "../progress.js";
import { passes } from "./filter.js";

export const NO_CHAPTER = "Other levels";

/**
 * Whether the levels have chapters that headings can show. Where chapters are much mixed, a heading
 * would stand over every card or two.
 * @param {Level[]} levels
 */
export function isInChapters(levels) {
  const runs = levels.filter(
    (it, index) => index === 0 || it.chapter !== levels[index - 1].chapter,
  );
  const names = new Set(runs.map((it) => it.chapter));
  return runs.some((it) => it.chapter !== undefined) && runs.length <= 2 * names.size;
}

/**
 * Counts the levels that the filter shows, as in "10 of 50 levels · 4 won · 12 of 30 stars".
 * @param {Level[]} levels
 */
export function tally(levels) {
  const shown = levels.filter(passes);
  const wins = shown.filter((level) => progressOf(level).stars !== undefined).length;
  const part = shown.length < levels.length ? `${shown.length.toLocaleString("en")} of ` : "";
  const won = wins > 0 ? ` · ${wins.toLocaleString("en")} won` : "";
  return `${part}${count(levels.length, "level")}${won} · ${starTally(shown)}`;
}

/**
 * As in "12 of 30 stars".
 * @param {Level[]} levels
 */
export function starTally(levels) {
  const stars = levels.reduce((sum, level) => sum + (progressOf(level).stars ?? 0), 0);
  return `${stars} of ${count(3 * levels.length, "star")}`;
}

/**
 * @param {string | undefined} name
 * @param {Level[]} levels Those of the whole pack.
 */
export function chapterHeading(name, levels) {
  const own = levels.filter((level) => level.chapter === name);
  const title = html("h2", {}, name ?? NO_CHAPTER);
  return html("li", { class: "chapter" }, title, html("p", {}, tally(own)));
}
