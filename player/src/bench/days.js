// The days on which a game would have no daily level, or two.

/** @import { Snapshot } from "./pack.js" */

import { button, count, html } from "../dom.js";
import { inWords } from "../page/dates.js";

/** The most faults of each sort that are listed above the cards. Every card shows its own. */
const MAX_LISTED = 4;

/** @type {(gap: Snapshot["days"]["empty"][number]) => string} */
export const gapInWords = ({ first, days }) =>
  days === 1 ? inWords(first) : `${count(days, "day")} from ${inWords(first)}`;

/**
 * What is wrong with the day of each level, by its number.
 * @param {Snapshot} snapshot
 * @returns {Map<number, string>}
 */
export function dayFaults({ days }) {
  const faults = new Map(
    days.empty.map((it) => [it.before, `After ${count(it.days, "empty day")}`]),
  );
  for (const number of days.doubled) faults.set(number, "Doubled day");
  return faults;
}

/**
 * A line for each sort of fault, with buttons that lead to them.
 * @param {Snapshot} snapshot
 * @param {(number: number) => void} reach
 */
export function dayReport({ days, levels }, reach) {
  /** @type {(heading: string, items: [string, number][]) => HTMLElement[]} */
  const line = (heading, items) => {
    const shown = items.slice(0, MAX_LISTED);
    const links = shown.map(([text, at]) =>
      button(text, undefined, () => reach(at), { class: "link" }),
    );
    const more = items.length > shown.length && `and ${items.length - shown.length} more`;
    return items.length > 0 ? [html("p", {}, html("b", {}, heading), ...links, more)] : [];
  };
  const doubled = new Map(days.doubled.map((it) => [inWords(levels[it - 1].date ?? ""), it]));
  return [
    ...line(
      "No level on",
      days.empty.map((it) => [gapInWords(it), it.before]),
    ),
    ...line("More than one level on", [...doubled]),
  ];
}
