// The dialog that offers levels like the selected one.

/** @import { Level } from "../types.js" */
/** @import { Asking } from "./dialogs.js" */
/** @import { Place } from "./pack.js" */

import { button, html } from "../dom.js";
import { thumbnail } from "../page/card.js";
import { showDialog } from "../page/dialog.js";
import { facts } from "./level.js";
import { sentence } from "./notice.js";

/** The two ways to take a level into the pack. */
export const TAKINGS = /** @type {const} */ ([
  ["Insert after", "insert"],
  ["Use instead", "substitute"],
]);

/** @type {{ place: Place, levels: Level[] } | undefined} What was on offer when one was played. */
let offered;

/** @type {(id: string) => { place: Place, level: Level } | undefined} */
export function variantOnTrial(id) {
  const level = offered?.levels.find((it) => it.id === id);
  return offered && level && { place: offered.place, level };
}

/**
 * Offers the same variants again, to a designer who has played one and not taken it.
 * @param {Asking} asking
 */
export function resumeOffer(asking) {
  const [last, { snapshot, number }] = [offered, asking.place];
  offered = undefined;
  if (last?.place.snapshot === snapshot && last.place.number === number)
    offerVariants(asking, last.levels);
}

/**
 * @param {Asking} asking
 * @param {Level[]} [found] Those to show, in place of searching.
 */
export function offerVariants({ place, pack, make, signal }, found) {
  const [list, line] = [html("ul", { class: "variants" }), html("p", { role: "status" })];
  const again = button("Find others", "restart", () => search());
  const close = button("Close", undefined, () => dialog.close());
  const actions = html("div", { class: "actions" }, close, again);
  const dialog = showDialog(`More like level ${place.number}`, signal, line, list, actions);
  dialog.classList.add("variants-dialog");
  let searching = new AbortController();
  dialog.addEventListener("close", () => searching.abort());

  /** @type {(puzzle: Level, index: number, levels: Level[]) => HTMLElement} */
  const offer = (puzzle, _, levels) => {
    const play = () => {
      offered = { place, levels };
      location.assign(`#variant/${place.number}/${encodeURIComponent(puzzle.id)}`);
    };
    const takings = TAKINGS.map(([label, action]) =>
      button(label, undefined, () => {
        dialog.close();
        make({ action, levels: [place.number], puzzle });
      }),
    );
    const picture = html("span", { class: "art" }, thumbnail(puzzle));
    return html("li", {}, picture, facts(puzzle), button("Try it", "play", play), ...takings);
  };
  /** @type {(levels: Level[], text: string, leave?: string) => void} */
  const show = (levels, text, leave = "Close") => {
    list.replaceChildren(...levels.map(offer));
    [line.textContent, close.textContent] = [text, leave];
  };
  const NEW = "None of these is in the pack.";
  async function search() {
    searching.abort();
    const own = (searching = new AbortController());
    show([], "Looking for variants…", "Cancel");
    const { status, levels = [], reason } = await pack.inspect("variants", place, own.signal);
    if (own.signal.aborted) return;
    if (status === "stale") return dialog.close();
    const result = levels.length > 0 ? NEW : "No new variant was found.";
    show(
      levels,
      [status === "done" && result, reason && sentence(reason)].filter(Boolean).join(" "),
    );
  }
  if (found) show(found, NEW);
  else search();
}
