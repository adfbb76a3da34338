// The snapshot of a sliding puzzle: the moves that lead to it from the start.

/** @import { Counting, Move } from "../types.js" */
import { cellsAlong, same } from "../cells.js";
import { lengthens } from "./moves.js";

/**
 * A move as the metric counts it, with all those before it.
 * @typedef {{ move: Move, number: number, before: Counted | undefined }} Counted
 */

const ORIGIN = { x: 0, y: 0 };

/** It never changes, and shares all but its last moves with the trail that it grew from. */
export class Trail {
  /**
   * @param {Counting} metric
   * @param {Trail} [parent] None, for the start.
   * @param {Move[]} moves Those made since then, annotated.
   * @param {boolean} bySolver Whether the solver made them.
   */
  constructor(metric, parent, moves = [], bySolver = false) {
    this.metric = metric;
    this.parent = parent;
    this.moves = moves;
    /** @type {boolean} Whether the solver made any move since the start, which forfeits the stars. */
    this.isAssisted = bySolver || parent?.isAssisted === true;
    /** @type {Counted | undefined} */
    this.last = moves.reduce((last, move) => counted(metric, last, move), parent?.last);
  }

  /** How many moves count. */
  get count() {
    return this.last?.number ?? 0;
  }

  /** @param {Move[]} moves */
  after(moves, bySolver = false) {
    return new Trail(this.metric, this, moves, bySolver);
  }

  /** The moves that count, from the first. */
  countedMoves() {
    const moves = [];
    for (let it = this.last; it; it = it.before) moves.push(it.move);
    return moves.reverse();
  }

  /** @param {number} moves Gives where taking back so many of those that count leads. */
  undone(moves) {
    return this.lineage().findLast((it) => it.count <= this.count - moves);
  }

  /** The trails that it grew through, from the start to itself. */
  lineage() {
    /** @type {Trail[]} */
    const trails = [];
    for (let it = /** @type {Trail | undefined} */ (this); it; it = it.parent) trails.push(it);
    return trails.reverse();
  }
}

/**
 * Counts a move after the `last`. That may make several moves, or only lengthen the last, so that a
 * player who uses the keyboard can reach par too.
 * @param {Counting} metric
 * @param {Counted | undefined} last
 * @param {Move} move
 */
function counted(metric, last, { piece, path, group, ending }) {
  for (const way of metric === "whole" ? [path] : path) {
    const step = { piece, path: way, group };
    if (!last || !lengthens(metric, last.move, step)) {
      last = { move: step, number: (last?.number ?? 0) + 1, before: last };
      continue;
    }
    const longer = last.move.path + way;
    // A piece that is dragged back to where it began has made no move.
    const isBack = same(cellsAlong(ORIGIN, longer)[longer.length], ORIGIN);
    last = isBack ? last.before : { ...last, move: { ...step, path: longer } };
  }
  return ending && last ? { ...last, move: { ...last.move, ending } } : last;
}
