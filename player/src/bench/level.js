// How the bench shows one level.

/** @import { Level } from "../types.js" */
/** @import { BenchLevel } from "./pack.js" */

import { html } from "../dom.js";
import { gradeTag } from "../page/badges.js";
import { figureOf } from "../page/card.js";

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

/** @type {(plays: NonNullable<BenchLevel["plays"]>) => string} As in "spike, 2.1×". */
export const surpriseInWords = ({ surprise, verdict }) =>
  `${verdict ? `${verdict}, ` : ""}${surprise.toFixed(1)}×`;

/** @type {(plays: NonNullable<BenchLevel["plays"]>) => HTMLElement} */
export const surpriseTag = (plays) =>
  html("span", { class: `surprise ${plays.verdict}` }, surpriseInWords(plays));
