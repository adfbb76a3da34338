// A game of a sliding puzzle: its history of trails, and the steps that add to that.

/** @import { Move, Position } from "../types.js" */
/** @import { Route } from "./route-finder.js" */
import { History } from "../history.js";
import { annotated, canLengthen, lengthens, oneByOne, waysOf } from "./moves.js";
import { Trail } from "./trail.js";

export class Run {
  /** @type {{ trail: Trail, position: Position } | undefined} The last that was worked out. */
  #known;

  /**
   * @param {Position} start
   * @param {History<Trail>} history
   */
  constructor(start, history = new History([new Trail(start.metric)])) {
    this.start = start;
    this.history = history;
  }

  get trail() {
    return this.history.now;
  }

  /** Where the pieces stand. Positions are replayed and not kept, since a board may be huge. */
  get position() {
    const { trail } = this;
    if (this.#known?.trail !== trail) {
      const known = this.#known?.trail === trail.parent ? this.#known : undefined;
      const moves = known ? trail.moves : trail.lineage().flatMap((it) => it.moves);
      this.#known = { trail, position: replayed(known?.position ?? this.start, moves) };
    }
    return /** @type {{ position: Position }} */ (this.#known).position;
  }

  /** Whether going on with the last move, which costs nothing, can solve the level. */
  winsForFree() {
    const { trail, position } = this;
    const last = trail.last?.move;
    if (!last || !canLengthen(position.metric) || last.ending) return false;
    return (position.groupOf?.(last.piece) ?? [last.piece]).some((piece) =>
      [...waysOf(position, piece)].some(
        (way) =>
          way.position.isSolved() &&
          lengthens(position.metric, last, { piece, path: way.path, group: last.group }),
      ),
    );
  }

  /** Where the pieces stood before the last move that counts. */
  positionBeforeLastMove() {
    return replayed(this.start, this.trail.countedMoves().slice(0, -1));
  }

  /**
   * The latest moves that count, the oldest first, each with the position before it.
   * @param {number} most
   * @returns {[Position, Move][]}
   */
  lastMoves(most) {
    const moves = this.trail.countedMoves();
    let position = replayed(this.start, moves.slice(0, -most));
    return moves.slice(-most).map((move) => {
      const before = position;
      position = replayed(before, [move]);
      return [before, move];
    });
  }

  /**
   * Makes the moves if all are legal, and says whether they were. Each is a step to undo.
   * @param {Move[]} moves
   */
  play(moves, bySolver = false) {
    const position = this.position.after(moves);
    if (!position) return false;
    const parts = moves.flatMap((it) => oneByOne(this.start.metric, it));
    for (const move of annotated(this.position, parts))
      this.history.push(this.trail.after([move], bySolver));
    this.#known = { trail: this.trail, position };
    return true;
  }

  restart() {
    this.goTo(this.#line()[0]);
  }

  /**
   * Undoes all that led on from an earlier `trail`, so that Undo goes farther back from there.
   * @param {Trail} trail
   */
  undoTo(trail) {
    const { history } = this;
    const [line, past] = [trail.lineage(), history.snapshots.slice(0, history.index + 1)];
    const depths = new Map(line.map((it, depth) => [it, depth]));
    const index = past.findLastIndex((it) => depths.has(it));
    // A jump, or the limit on what is stored, may have left it without a snapshot.
    const missing = line.slice((depths.get(past[index]) ?? line.length - 2) + 1);
    history.snapshots.splice(index + 1, 0, ...missing);
    history.index = index + missing.length;
  }

  /**
   * Goes back or on to a trail of this game. Undo returns from there, and Redo makes the moves that
   * followed it.
   * @param {Trail} trail
   */
  goTo(trail) {
    const line = this.#line();
    if (trail !== this.trail) this.history.push(trail, line.slice(line.indexOf(trail) + 1));
  }

  /**
   * Goes to where so many moves of a `route` are `made`. If the game has been there, it returns, at no
   * cost. If not, the solver makes the moves.
   * @param {Route} route
   * @param {number} made
   */
  jump({ base, start, moves }, made) {
    const [line, goal] = [this.#line(), replayed(start, moves.slice(0, made)).key()];
    for (const [trail, position] of positionsAlong(line.slice(line.indexOf(base)), start)) {
      if (position.key() === goal) return this.goTo(trail);
    }
    const here = start.movesUntil(moves, this.position);
    const [from, done] = here >= 0 && here < made ? [this.trail, here] : [base, 0];
    this.history.push(from.after(moves.slice(done, made), true));
  }

  /**
   * The latest trail that led here whose position passes `test`, with that position.
   * @param {(position: Position) => boolean} test
   */
  latestWhere(test) {
    let found;
    for (const stop of positionsAlong(this.trail.lineage(), this.start))
      if (test(stop[1])) found = stop;
    return found;
  }

  /** The trails from the start to now, and on as far as redoing only adds moves. */
  #line() {
    const line = this.trail.lineage();
    for (const trail of this.history.future) {
      if (trail.parent !== line[line.length - 1]) break;
      line.push(trail);
    }
    return line;
  }
}

/** @type {(position: Position, moves: Move[]) => Position} For moves that are known to be legal. */
const replayed = (position, moves) => position.after(moves) ?? position;

/**
 * @param {Trail[]} line Trails that each grew from the one before.
 * @param {Position} position That of the first.
 * @returns {Generator<[Trail, Position]>}
 */
function* positionsAlong(line, position) {
  for (const [index, trail] of line.entries()) {
    if (index > 0) position = replayed(position, trail.moves);
    yield [trail, position];
  }
}
