// The chapters of a pack, as the picker shows them.

/** @import { Level } from "../types.js" */

import { count, html } from "../dom.js";
import { progressOf } from "../progress.js";
import { passes } from "./filter.js";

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
  const earned = shown.flatMap((level) => progressOf(level).stars ?? []);
  const stars = earned.reduce((sum, it) => sum + it, 0);
  const part = shown.length < levels.length ? `${shown.length.toLocaleString("en")} of ` : "";
  const won = earned.length > 0 ? ` · ${earned.length.toLocaleString("en")} won` : "";
  return `${part}${count(levels.length, "level")}${won} · ${stars} of ${count(3 * shown.length, "star")}`;
}

/**
 * @param {string | undefined} name
 * @param {Level[]} levels Those of the whole pack.
 */
export function chapterHeading(name, levels) {
  const own = levels.filter((level) => level.chapter === name);
  const title = html("h2", {}, name ?? "Other levels");
  return html("li", { class: "chapter" }, title, html("p", {}, tally(own)));
}
