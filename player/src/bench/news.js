// What the bench says of an edit, while it runs and once it is made.

/** @import { Change, Snapshot } from "./pack.js" */

import { count } from "../dom.js";
import { inWords } from "../page/dates.js";

/** The edits that search, and so may take long enough to be cancelled. */
export const SEARCHES = ["replace", "add", "insert", "substitute"];

/** @type {(numbers: number[]) => string} */
export const levelsInWords = (numbers) =>
  numbers.length === 1 ? `level ${numbers[0]}` : count(numbers.length, "level");

/** @param {Change} change */
export function whileRunning({ action, levels = [] }) {
  if (action === "replace") return `Looking for another ${levelsInWords(levels)}…`;
  if (action === "add") return "Looking for a new level…";
  return SEARCHES.includes(action) ? "Proving the new level…" : "Saving…";
}

/**
 * @param {Change} change
 * @param {Snapshot} before
 * @param {number[]} numbers Those that its levels now have.
 */
export function onceMade({ action, levels = [], chapter, name, date }, before, numbers) {
  const [them, [now, other]] = [levelsInWords(levels), numbers];
  const days = levels.flatMap((number) => before.levels[number - 1].date ?? []);
  const staying =
    days.length === 1 ? ` Its date stays ${inWords(days[0])}.` : days[0] && " Their dates stay.";
  const dated = () =>
    other
      ? `Levels ${now} and ${other} have swapped dates.`
      : `Level ${now} ${date ? `is on ${inWords(date)}` : "has no date"}.`;
  /** @type {Record<Change["action"], () => string>} */
  const words = {
    replace: () => `Replaced ${them}.`,
    substitute: () => `Replaced ${them}.`,
    add: () => `Added level ${now}.`,
    insert: () => `Inserted level ${now}.`,
    remove: () => `Removed ${them}.`,
    rename: () => `Renamed ${them}.`,
    move: () => `Moved ${them} to ${now}.${staying ?? ""}`,
    order: () =>
      now ? `Reordered ${levelsInWords(numbers)}.${staying ?? ""}` : "They are in that order.",
    date: dated,
    rename_world: () => `Renamed ${chapter} to ${name}.`,
    move_world: () => `Moved ${chapter}.`,
    remove_world: () => `Removed ${chapter}.`,
    undo: () => `Took back ${before.undo}.`,
    redo: () => `Redid ${before.redo}.`,
  };
  return words[action]();
}
