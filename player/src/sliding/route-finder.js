// Finding the way to the goal from where a player stands.

/** @import { Context, Level, Move, Position, SlidingLevel } from "../types.js" */
/** @import { Attempt } from "./attempt.js" */

import { capital } from "../dom.js";
import { complete, solve } from "../server.js";
import { positionOf } from "./kinds.js";

const NONE = "There is no solution from here.";

/**
 * @typedef {object} Route
 * @property {Move[]} before The moves that led to its start.
 * @property {Position} start
 * @property {Move[]} moves
 * @property {boolean} isShortest
 */

/**
 * The route of the solution that `level` holds, if that solves it.
 * @param {Level | undefined} level
 * @param {Move[]} before
 * @returns {Route | undefined}
 */
function routeOf(level, before) {
  if (!level || level.kind === "sudoku") return undefined;
  const start = positionOf(level);
  const moves = start.storedSolution();
  const isShortest = level.par === moves?.length;
  return moves && start.after(moves)?.isSolved() ? { before, start, moves, isShortest } : undefined;
}

/** @type {(route: Route, position: Position) => number} */
export const indexOnRoute = (route, position) => route.start.movesUntil(route.moves, position);

export class RouteFinder {
  /** @type {Route | undefined} The solution that the level came with. */
  #stored;
  /** @type {Route | undefined} */
  #last;

  /**
   * @param {SlidingLevel} level
   * @param {Context} context
   */
  constructor(level, context) {
    this.level = level;
    this.context = context;
    this.#stored = routeOf(level, []);
  }

  get canHelp() {
    return this.context.hasServer || this.#stored !== undefined;
  }

  /**
   * A route through the current position, or why there is none. If there is no solver, or it finds
   * nothing, this is the stored solution, even if the player has left it.
   * @param {Attempt} attempt
   * @param {AbortSignal} signal
   * @returns {Promise<Route | string>}
   */
  async route({ now, done }, signal) {
    if (!this.context.hasServer) return this.#stored ?? NONE;
    const before = [...done];
    // The search for the level's par may have the answer already.
    const first = await complete(this.level, this.context.signal);
    if (first?.status === "unsolvable") return capital(first.reason ?? NONE);
    this.#last ??= routeOf(first?.level, []);
    // Keeping to one route matters where it is not a shortest: new ones could lead in circles.
    if (this.#last && indexOnRoute(this.#last, now) >= 0) return this.#last;

    const { level, reason } = await solve(now.level, signal);
    if (signal.aborted) return NONE;
    const [found, stored] = [routeOf(level, before), this.#stored];
    const place = stored && !found?.isShortest ? indexOnRoute(stored, now) : -1;
    const left = stored && place >= 0 ? stored.moves.length - place : Infinity;
    this.#last = found && found.moves.length <= left ? found : stored;
    return this.#last ?? capital(reason ?? NONE);
  }
}
