// Finding the way to the goal from where a player stands.

/** @import { Context, Level, Move, Position, SlidingLevel } from "../types.js" */
/** @import { Answer } from "../solver.js" */
/** @import { Run } from "./run.js" */
/** @import { Trail } from "./trail.js" */
import { hasLength } from "../levels.js";
import { complete, solve, solveAfter } from "../solver.js";
import { positionOf } from "./kinds.js";
import { annotated, canLengthen, lengthens, waysOf } from "./moves.js";

/**
 * Moves that solve a position.
 * @typedef {{ start: Position, moves: Move[], isShortest: boolean }} Solution
 */

/**
 * A solution from some point of a game. Its moves are annotated, and the first may only finish the
 * player's last one.
 * @typedef {Solution & { base: Trail }} Route
 */

/** @type {(solution: Solution, position: Position) => number} */
export const indexOn = ({ start, moves }, position) => start.movesUntil(moves, position);

/** @type {(route: Route) => boolean} Whether its first move costs nothing. */
export const startsFree = ({ base, moves }) =>
  moves.length > 0 && lengthens(base.metric, base.last?.move, moves[0]);

/**
 * How many of its moves count. A move that takes back the last counts for nothing, and the move after
 * that may then finish an earlier one for free.
 * @param {Route} route
 */
export function costOf({ base, moves }) {
  let [trail, free] = [base, 0];
  for (; free < moves.length; free++) {
    const next = trail.after([moves[free]]);
    if (next.count > trail.count) break;
    trail = next;
  }
  return moves.length - free;
}

export class RouteFinder {
  /** @type {Solution | undefined} The one that the level came with. */
  #stored;
  /** @type {Solution | undefined} The last that the solver gave. */
  #found;

  /**
   * @param {SlidingLevel} level
   * @param {Context} context
   */
  constructor(level, context) {
    this.level = level;
    this.context = context;
    this.#stored = solutionOf(level);
  }

  get canHelp() {
    return this.context.hasSolver || this.#stored !== undefined;
  }

  /**
   * The best route from where the game stands, or why there is none. If there is no solver, or it
   * gives up, this is the stored solution, from the last point at which the player was on it.
   * @param {Run} run
   * @param {AbortSignal} signal
   * @returns {Promise<Route | Answer>}
   */
  async route(run, signal) {
    const [stored, { trail, position }] = [this.#stored, run];
    const joined = stored && join(stored, trail, position);
    // A length is the best that a longer search has found.
    if (joined && hasLength(this.level)) return joined;
    const solved = this.context.hasSolver ? await this.#ask(run, signal) : undefined;
    if (solved && "moves" in solved && solved.isShortest) return solved;
    if (solved && "base" in solved)
      return joined && costOf(joined) < costOf(solved) ? joined : solved;
    if (joined) return joined;

    const mayGoBack = stored && (!solved || solved.status === "limit");
    const left = mayGoBack && run.latestWhere((it) => indexOn(stored, it) >= 0);
    return (left && join(stored, ...left)) || solved || { status: "unsolvable" };
  }

  /**
   * @param {Run} run
   * @param {AbortSignal} signal
   * @returns {Promise<Route | Answer>}
   */
  async #ask(run, signal) {
    const { trail, position } = run;
    // The search for the level's par may have the answer already.
    const first = await complete(this.level, this.context.signal);
    if (first && ["unsolvable", "failed"].includes(first.status)) return first;
    if (signal.aborted) return { status: "failed" };
    this.#found ??= solutionOf(first?.level);

    // Keeping to one solution matters where it is not a shortest: new ones could lead in circles.
    const kept = this.#found && join(this.#found, trail, position);
    // Where a move can be lengthened, the best way on depends on the last one.
    const last = canLengthen(position.metric) ? trail.last?.move : undefined;
    const mayGoOn = last !== undefined && !last.ending;
    if (kept && !(mayGoOn && kept.isShortest)) return kept;
    // Only the whole game tells how far back the way out of a dead end lies.
    const hasDeadEnds = ["doors", "ice"].includes(this.level.kind);
    const proof = hasLength(this.level) ? "solvable" : undefined;
    if (last || hasDeadEnds || proof) {
      const asked =
        last && !hasDeadEnds
          ? solveAfter(run.positionBeforeLastMove().level, [last], signal, proof)
          : solveAfter(run.start.level, trail.countedMoves(), signal, proof);
      const { moves, isShortest = false, ...answer } = await asked;
      if (!moves) return answer;
      const found = { start: position, moves: annotated(position, moves), isShortest };
      if (!(mayGoOn && isShortest)) this.#found = found;
      return { ...found, base: trail };
    }
    const answer = await solve(position.level, signal);
    this.#found = solutionOf(answer.level) ?? this.#found;
    return (this.#found && join(this.#found, trail, position)) ?? answer;
  }
}

/**
 * The solution that `level` holds, if that solves it.
 * @param {Level | undefined} level
 * @returns {Solution | undefined}
 */
function solutionOf(level) {
  if (!level || level.kind === "sudoku") return undefined;
  const start = positionOf(level);
  const moves = start.storedSolution();
  if (!moves || !start.after(moves)?.isSolved()) return undefined;
  return { start, moves, isShortest: level.par === moves.length };
}

/**
 * The rest of a `solution` from the position of a trail, if that is on it or gets there by going on
 * with its last move.
 * @param {Solution} solution
 * @param {Trail} base
 * @param {Position} start
 * @returns {Route | undefined}
 */
function join(solution, base, start) {
  const last = base.last?.move;
  /** @type {{ index: number, first: Move[] }} */
  let best = { index: indexOn(solution, start), first: [] };
  const mayGoOn = last && !last.ending && canLengthen(start.metric);
  for (const piece of mayGoOn ? (start.groupOf?.(last.piece) ?? [last.piece]) : []) {
    for (const { position, path } of waysOf(start, piece)) {
      const [move, index] = [{ piece, path, group: last?.group }, indexOn(solution, position)];
      if (index > best.index && lengthens(start.metric, last, move))
        best = { index, first: [move] };
    }
  }
  if (best.index < 0) return undefined;
  const moves = annotated(start, best.first.concat(solution.moves.slice(best.index)));
  return { base, start, moves, isShortest: solution.isShortest };
}
