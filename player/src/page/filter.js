// The picker's filter. It holds for every pack, for the way to the next level, and for later visits.

/** @import { Grade, Level } from "../types.js" */
import { choice } from "../dom.js";
import { load, save } from "../store.js";
import { GRADES } from "./badges.js";

/** @type {Grade | "all"} */
let wanted = GRADES.find((grade) => grade === load("filter")) ?? "all";

/** The grade that is shown, unless all are. */
export const wantedGrade = () => (wanted === "all" ? undefined : wanted);

/** @type {(level: Level) => boolean} */
export const passes = (level) => wanted === "all" || level.grade === wanted;

/**
 * The index of the next level that the filter shows. From one that it hides, that is just the next.
 * @param {Level[]} levels
 * @param {number} index
 */
export function nextIndex(levels, index) {
  const next = levels.findIndex(
    (it, later) => later > index && (passes(it) || !passes(levels[index])),
  );
  return next < 0 ? undefined : next;
}

/** @param {() => void} changed */
export function filterButtons(changed) {
  /** @type {[Grade | "all", string][]} */
  const options = [
    ["all", "All"],
    ...GRADES.map((it) => /** @type {[Grade, string]} */ ([it, it])),
  ];
  return choice("Show the grade", options, wanted, (chosen) => {
    save("filter", (wanted = chosen));
    changed();
  });
}
