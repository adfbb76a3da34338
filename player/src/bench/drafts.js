// The boards that were arranged on the bench. The browser keeps each until it is discarded, whatever
// becomes of the level that it started from, or of the level that it was made into.

/** @import { Level, SlidingLevel } from "../types.js" */
/** @import { Snapshot } from "./pack.js" */

import { button, html } from "../dom.js";
import { puzzleOf } from "../levels.js";
import { thumbnail } from "../page/card.js";
import { showDialog } from "../page/dialog.js";
import { draftUnder } from "../sliding/arrange.js";
import { load, save } from "../store.js";

const INDEX = "bench-drafts";

/**
 * @typedef {object} Draft
 * @property {string} pack The name of its pack.
 * @property {number} number That of its first level, when it was last arranged.
 * @property {SlidingLevel} start That level.
 * @property {{ id: string, board: string }} [delivered] The level that it last became.
 */

/** @type {(start: Level) => string} What the history of a draft is stored under. */
export const nameOf = (start) => `bench:${start.hash ?? start.id}`;

/** @returns {Draft[]} */
function all() {
  const drafts = load(INDEX);
  return Array.isArray(drafts) ? drafts.filter((it) => it?.start?.id) : [];
}

/** @type {(draft: Draft) => SlidingLevel | undefined} Nothing, if it was never changed. */
const boardOf = ({ start }) => {
  const board = draftUnder(nameOf(start));
  return JSON.stringify(board) === JSON.stringify(puzzleOf(start)) ? undefined : board;
};

/** @type {(id: string) => Draft | undefined} The draft from the level with this id. */
export const draftFrom = (id) => all().find((it) => it.start.id === id);

/**
 * Notes that a draft is being arranged, or has just been made into the level with the id `madeInto`.
 * @param {Draft} draft
 * @param {string} [madeInto]
 */
export function noteDraft(draft, madeInto) {
  const { delivered } = madeInto
    ? { delivered: { id: madeInto, board: JSON.stringify(boardOf(draft)) } }
    : (draftFrom(draft.start.id) ?? {});
  const others = all().filter((it) => it.start.id !== draft.start.id && boardOf(it));
  save(INDEX, [{ ...draft, delivered }, ...others]);
}

/**
 * The drafts of a pack that are not in it, the latest first.
 * @param {Snapshot} snapshot
 */
export function openDrafts({ name, levels }) {
  return all().flatMap((draft) => {
    const [board, { delivered }] = [draft.pack === name && boardOf(draft), draft];
    if (!board) return [];
    const isIn =
      delivered?.board === JSON.stringify(board) && levels.some((it) => it.id === delivered.id);
    return isIn ? [] : { draft, board };
  });
}

/**
 * @param {Snapshot} snapshot
 * @param {(draft: Draft) => void} open
 * @param {AbortSignal} signal
 */
export function showDrafts(snapshot, open, signal) {
  const items = openDrafts(snapshot).map(({ draft, board }) => {
    const name = nameOf(draft.start);
    const [number, history] = [
      snapshot.levels.findIndex((it) => it.id === draft.start.id) + 1,
      load(name),
    ];
    // A slip of the finger must not cost it, so the same button brings it back.
    const discard = button("Discard", undefined, () => {
      const isKept = item.classList.toggle("discarded") === false;
      save(name, isKept ? history : undefined);
      discard.textContent = isKept ? "Discard" : "Keep after all";
    });
    const item = html(
      "li",
      {},
      html("span", { class: "art" }, thumbnail(board)),
      html("span", { class: "level-facts" }, number ? `From level ${number}` : "Its level is gone"),
      button("Open", undefined, () => {
        save(name, history);
        open(draft);
      }),
      discard,
    );
    return item;
  });
  const close = button("Close", undefined, () => dialog.close());
  const list = html("ul", { class: "variants" }, ...items);
  const dialog = showDialog("Drafts", signal, list, html("div", { class: "actions" }, close));
  dialog.classList.add("variants-dialog");
  return dialog;
}
