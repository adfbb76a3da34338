// One attempt at a sliding puzzle: the moves so far, counted in its metric.

/** @import { Metric, Move, Position } from "../types.js" */

import { DIRECTIONS, same, cellsAlong } from "../cells.js";

/**
 * Adds `move` to the moves that are `done`, as the metric counts it. That may make several moves, or
 * only lengthen the last, so that a player who uses the keyboard can reach par too.
 * @param {Metric} metric
 * @param {Move[]} done
 * @param {Move} move
 */
function count(metric, done, { piece, path }) {
  for (const way of path) {
    const last = done[done.length - 1];
    const goesOn = metric === "drag" || (metric === "slide" && last?.path[0] === way);
    if (!goesOn || last?.piece !== piece) {
      done.push({ piece, path: way });
      continue;
    }
    const [longer, origin] = [last.path + way, { x: 0, y: 0 }];
    // A piece that is dragged back to where it began has made no move.
    if (same(cellsAlong(origin, longer)[longer.length], origin)) done.pop();
    else done[done.length - 1] = { piece, path: longer };
  }
}

/** @type {(move: Move) => Move} */
const reversed = ({ piece, path }) => ({
  piece,
  path: [...path]
    .reverse()
    .map((way) => DIRECTIONS[way].back)
    .join(""),
});

export class Attempt {
  /** @type {Move[]} */
  done = [];
  /** @type {Move[]} The last to be undone comes last. */
  undone = [];

  /** @param {Position} start */
  constructor(start) {
    this.start = start;
    this.now = start;
  }

  /**
   * Makes the moves if all are legal, and says whether they were.
   * @param {Move[]} moves
   */
  play(moves) {
    const next = this.now.after(moves);
    if (!next) return false;
    for (const move of moves) count(this.now.metric, this.done, move);
    [this.now, this.undone] = [next, []];
    return true;
  }

  /** Takes the last move back, and gives the move that did so. */
  undo() {
    const last = this.done.pop();
    if (!last) return undefined;
    this.undone.push(last);
    this.now = this.now.after([reversed(last)]) ?? this.now;
    return reversed(last);
  }

  /** Makes the last move that was taken back, and gives it. */
  redo() {
    const move = this.undone.pop();
    if (!move) return undefined;
    this.done.push(move);
    this.now = this.now.after([move]) ?? this.now;
    return move;
  }

  /** Goes back to the start. The moves can be redone, so a slip of the finger loses nothing. */
  rewind() {
    this.undone = this.undone.concat(this.done.reverse());
    [this.now, this.done] = [this.start, []];
  }

  /** @param {Move[]} moves The moves to have made from the start. */
  restart(moves = []) {
    [this.now, this.done, this.undone] = [this.start, [], []];
    this.play(moves);
  }

  /**
   * The fewest moves to undo for a position that passes `test`, or -1.
   * @param {(position: Position) => boolean} test
   */
  undosUntil(test) {
    let position = this.now;
    for (let undos = 0; ; undos++) {
      if (test(position)) return undos;
      if (undos === this.done.length) return -1;
      position = position.after([reversed(this.done[this.done.length - 1 - undos])]) ?? position;
    }
  }
}

/**
 * The cheapest way to bring `piece` to where `path` ends: in the fewest moves, and then the fewest
 * cells. So a drag that hesitates or takes a detour costs nothing extra.
 * @param {Position} position
 * @param {Move} wandering
 * @returns {Move}
 */
export function cheapestMove(position, { piece, path }) {
  const goal = cellsAlong({ x: 0, y: 0 }, path)[path.length];
  const queue = [{ position, path: "", x: 0, y: 0 }];
  const seen = new Set(["0 0"]);
  for (const from of queue) {
    if (same(from, goal)) return { piece, path: from.path };
    for (const way of Object.keys(DIRECTIONS)) {
      let now = from;
      do {
        const next = now.position.after([{ piece, path: way }]);
        if (!next) break;
        now = {
          position: next,
          path: now.path + way,
          x: now.x + DIRECTIONS[way].x,
          y: now.y + DIRECTIONS[way].y,
        };
        if (!seen.has(`${now.x} ${now.y}`)) queue.push(now);
        seen.add(`${now.x} ${now.y}`);
      } while (position.metric === "slide");
    }
  }
  return { piece, path };
}

/**
 * A move in words, as in "block a right 2, down".
 * @param {Position} position
 * @param {Move} move
 */
export function describeMove(position, { piece, path }) {
  const runs = path.match(/(.)\1*/g) ?? [];
  const legs = runs.map(
    (run) => DIRECTIONS[run[0]].word + (run.length > 1 ? ` ${run.length}` : ""),
  );
  return `${position.name(piece)} ${legs.join(", ")}`;
}
