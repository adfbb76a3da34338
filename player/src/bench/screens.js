// The bench's screens for one board: arranging it, watching its solution, and trying a variant.
//
// Each has an address such as `#arrange/7/ID`, with the number and the id of its level.

/** @import { Context, Frame, Level } from "../types.js" */
/** @import { BoardScreen } from "../page/board-screen.js" */
/** @import { Change, OpenPack, Snapshot } from "./pack.js" */

import { button, capital, html } from "../dom.js";
import { keyOf } from "../progress.js";
import { arrangeScreen } from "../sliding/arrange.js";
import { SlidingGame } from "../sliding/game.js";
import { solve } from "../solver.js";
import { SudokuGame } from "../sudoku/game.js";
import { draftFrom, nameOf, noteDraft } from "./drafts.js";
import { placeIn } from "./pack.js";
import { TAKINGS, variantOnTrial } from "./variants.js";

/**
 * @typedef {object} Visit
 * @property {OpenPack} pack
 * @property {Snapshot} snapshot The pack when the screen was opened.
 * @property {number} number The one that the address gives, which may be out of date.
 * @property {string} id
 * @property {(snapshot: Snapshot, change: Change) => Promise<string | undefined>} deliver
 *   Makes a change and returns to the pack, or gives why it could not.
 * @property {AbortSignal} signal
 */

/** @type {(screen: "arrange" | "solution", number: number, level: Level) => string} */
export const addressOf = (screen, number, { id }) =>
  `#${screen}/${number}/${encodeURIComponent(id)}`;

/**
 * The number that the level with this `id` has, or 0. Ids may repeat in a pack made by hand.
 * @param {Snapshot} snapshot
 * @param {{ id: string, number: number }} visit
 */
function numberOf({ levels }, { id, number }) {
  return levels[number - 1]?.id === id ? number : levels.findIndex((it) => it.id === id) + 1;
}

/** @type {(title: string, number: number, visit: Visit) => Frame} */
const frameOf = (title, number, { snapshot, signal }) => ({
  hasSolver: true,
  title,
  packName: snapshot.name,
  back: `#${number}`,
  signal,
});

/** @param {Visit} visit */
function arrange(visit) {
  const { pack, snapshot, id, deliver } = visit;
  const own = numberOf(snapshot, visit);
  const [start, number] = [snapshot.levels[own - 1] ?? draftFrom(id)?.start, own || visit.number];
  if (!start || start.kind === "sudoku") return undefined;
  const draft = { pack: snapshot.name, number, start };
  noteDraft(draft);
  /** @type {(action: "insert" | "substitute") => (puzzle: Level) => Promise<string | undefined>} */
  const act = (action) => async (puzzle) => {
    const now = pack.snapshot ?? snapshot;
    // The level that it started from may have gone meanwhile, and the draft must still find a place.
    const place = numberOf(now, { id, number });
    if (!place && action === "substitute") return "its level is gone, so it can only be inserted.";
    noteDraft(draft, puzzle.id);
    return deliver(now, { action, levels: [place || Math.min(number, now.levels.length)], puzzle });
  };
  const instead = own ? [{ label: "Use instead", act: act("substitute") }] : [];
  const finishes = [...instead, { label: "Insert", act: act("insert") }];
  const frame = frameOf(own ? (start.name ?? `Level ${number}`) : "Draft", number, visit);
  return arrangeScreen(start, frame, { draft: nameOf(start), finishes, keepsDraft: true });
}

/**
 * A game that starts afresh, and leaves the designer's own game of that level alone.
 * @param {Level} level
 * @param {Frame} frame
 */
function trial(level, frame) {
  /** @type {Context} */
  const context = {
    ...frame,
    hasSolver: false,
    arrange: frame.back,
    earlier: [],
    startsAfresh: true,
    addOwnLevel() {},
  };
  const copy = { ...level, hash: `trial-${keyOf(level)}`, limits: undefined };
  const game =
    copy.kind === "sudoku" ? new SudokuGame(copy, context) : new SlidingGame(copy, context);
  frame.signal.addEventListener("abort", () => game.history.forget());
  return game;
}

/** @param {Visit} visit */
async function solution(visit) {
  const { pack, snapshot, signal } = visit;
  const place = placeIn(snapshot, numberOf(snapshot, visit));
  if (!place) return undefined;
  let level = (await pack.inspect("level", place, signal)).levels?.[0];
  if (level && !["solution", "moves", "answer"].some((key) => level && key in level)) {
    const { level: solved, reason } = await solve(level, signal);
    level = solved ?? { ...level, unsolvable: reason };
  }
  if (!level || signal.aborted) return undefined;
  const game = trial(
    level,
    frameOf(place.level.name ?? `Level ${place.number}`, place.number, visit),
  );
  (game instanceof SudokuGame ? game.solve : game.guide.solve).click();
  return game.screen;
}

/** @param {Visit} visit */
function variant(visit) {
  const { place, level } = variantOnTrial(visit.id) ?? {};
  if (!place || !level) return undefined;
  const { screen } = trial(level, frameOf(`Like level ${place.number}`, place.number, visit));
  /** @type {HTMLElement[]} */
  const buttons = TAKINGS.map(([label, action]) =>
    button(label, undefined, async () => {
      const work = visit.deliver(place.snapshot, { action, levels: [place.number], puzzle: level });
      const failure = await screen.wait("Working…", buttons, work);
      if (failure) screen.say(capital(failure));
    }),
  );
  screen.add(html("div", { class: "actions" }, ...buttons));
  return screen;
}

/** @type {Map<string, (visit: Visit) => BoardScreen | undefined | Promise<BoardScreen | undefined>>} */
export const SCREENS = new Map(Object.entries({ arrange, solution, variant }));
