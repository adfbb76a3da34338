// How the bench shows one level.

/** @import { Level } from "../types.js" */

import { count, html } from "../dom.js";
import { gradeTag } from "../page/badges.js";
import { draw } from "../sliding/kinds.js";
import { drawSudoku } from "../sudoku/art.js";

const PIXELS = 160;

/** @param {Level} level */
export function thumbnail(level) {
  const picture = level.kind === "sudoku" ? drawSudoku(level) : draw(level, PIXELS).picture;
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/**
 * As in "par 12".
 * @param {Level} level
 */
export function figureOf(level) {
  if (level.kind === "sudoku") return count(level.givens.replace(/[.0]/g, "").length, "given");
  if (level.par !== undefined) return `par ${level.par}`;
  return level.length === undefined ? "no par" : count(level.length, "move");
}

/**
 * What the levels of its kind are graded by, and made to order by.
 * @param {Level} level
 */
export const difficultyKeyOf = ({ kind }) =>
  kind === "sudoku" ? "grade" : kind === "doors" ? "detours" : "par";

/** @type {(level: Level) => HTMLElement} */
export const facts = (level) =>
  html(
    "span",
    { class: "level-facts" },
    html("span", {}, figureOf(level)),
    level.grade && gradeTag(level.grade),
  );
