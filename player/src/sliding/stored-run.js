// Keeping the game of a sliding puzzle from one visit to the next.
//
// Trails share most of their moves, so they are stored as a table. Each row has the row of its parent,
// whether the solver helped, and the moves that it adds.

/** @import { Move, Position, SlidingLevel } from "../types.js" */
/** @import { Codec } from "../history.js" */
import { StoredHistory } from "../history.js";
import { keyOf, progressOf } from "../progress.js";
import { positionOf } from "./kinds.js";
import { annotated } from "./moves.js";
import { Run } from "./run.js";
import { Trail } from "./trail.js";

/** @typedef {[parent: number, isAssisted: number, ...moves: [string, string][]]} Row */

/** The longest game that is kept, since every step stores all of its moves again. */
const MAX_MOVES = 15_000;

/**
 * The game of `level` as it was left, and the history by which to store it.
 * @param {SlidingLevel} level
 */
export function storedRun(level) {
  const start = positionOf(level);
  const history = new StoredHistory(
    `game:${keyOf(level)}`,
    codec(start),
    firstTrails(level, start),
  );
  return { run: new Run(start, history), history };
}

/**
 * The start, and any legal game that a page which kept no history has left.
 * @param {SlidingLevel} level
 * @param {Position} start
 */
function firstTrails(level, start) {
  const run = new Run(start);
  const { moves, wasShown } = Object(progressOf(level).game);
  if (Array.isArray(moves) && moves.every(isMove)) run.play(moves, Boolean(wasShown));
  return run.history.snapshots;
}

/** @type {(move: Move) => boolean} */
const isMove = (move) => typeof move?.piece === "string" && typeof move.path === "string";

/**
 * @param {Position} start
 * @returns {Codec<Trail>}
 */
const codec = (start) => ({
  write(trails) {
    if (trails.some((trail) => trail.count > MAX_MOVES)) return undefined;
    /** @type {Map<Trail | undefined, number>} */
    const places = new Map([[undefined, -1]]);
    /** @type {Row[]} */
    const rows = [];
    /** @param {Trail} trail */
    const place = (trail) => {
      const missing = [];
      for (let it = trail; !places.has(it); it = /** @type {Trail} */ (it.parent)) missing.push(it);
      for (const it of missing.reverse()) {
        const moves = it.moves.map(
          ({ piece, path }) => /** @type {[string, string]} */ ([piece, path]),
        );
        places.set(
          it,
          rows.push([places.get(it.parent) ?? -1, Number(it.isAssisted), ...moves]) - 1,
        );
      }
      return places.get(trail);
    };
    return { order: trails.map(place), rows };
  },

  /** @param {{ order: number[], rows: Row[] }} stored */
  read({ order, rows }) {
    const lastChild = new Map(rows.map(([parent], index) => [parent, index]));
    const [trails, positions] = [[new Trail(start.metric)], new Map([[0, start]])];
    for (const [index, [parent, isAssisted, ...pairs]] of [...rows.entries()].slice(1)) {
      const moves = pairs.map(([piece, path]) => ({ piece, path }));
      const before = positions.get(parent);
      const position = moves.every(isMove) && before?.after(moves);
      if (!before || !position) throw new Error("a stored move is illegal");
      trails.push(trails[parent].after(annotated(before, moves), Boolean(isAssisted)));
      // A board may be huge, so only the positions that are still needed are held.
      if (lastChild.has(index)) positions.set(index, position);
      if (lastChild.get(parent) === index) positions.delete(parent);
    }
    if (!order.every((row) => trails[row] instanceof Trail)) throw new Error("a trail is missing");
    return order.map((row) => trails[row]);
  },
});
