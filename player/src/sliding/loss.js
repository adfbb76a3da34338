// Telling a player, unasked, that a game is lost, and offering the way back.
//
// The rules see a plain loss by themselves. Where a level is at stake, as with a bomb at its last
// count, the solver is asked too. Any other dead end is left for the player, or a hint, to find.

/** @import { SlidingGame } from "./game.js" */
/** @import { Trail } from "./trail.js" */

import { solveAfter } from "../solver.js";

export const DEAD_END = "This is a dead end: the level cannot be won from here.";

export class LossWatch {
  #game;
  /** @type {Trail | undefined} The last that the solver was asked about. */
  #asked;
  #asking = new AbortController();
  /** @type {Trail | undefined} The way back from that, if it is a dead end. */
  #wayBack;

  /** @param {SlidingGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** Says so if the game is lost as it now stands. */
  tell() {
    const { run, screen, board } = this.#game;
    const why = run.position.whyLost?.();
    const isKnown = this.#wayBack && run.trail.lineage().some((it) => it === this.#asked);
    const way = isKnown ? this.#wayBack : why && run.latestWhere((it) => !it.whyLost?.())?.[0];
    board.element.classList.toggle("lost", Boolean(way));
    if (way)
      screen.say(why ? `You have lost: ${why}.` : DEAD_END, this.#game.backButton("Go back", way));
    if (!isKnown && run.position.isAtStake?.()) this.#ask();
  }

  /** Asks about a move by which a door has just changed the board for good. */
  async #ask() {
    const { run, context } = this.#game;
    const { trail } = run;
    const isNews = trail.last?.move.ending && trail !== this.#asked && !trail.isAssisted;
    if (!context.hasSolver || !isNews) return;
    this.#asking.abort();
    [this.#asked, this.#asking, this.#wayBack] = [trail, new AbortController(), undefined];
    const signal = AbortSignal.any([this.#asking.signal, context.signal]);
    const { undo } = await solveAfter(run.start.level, trail.countedMoves(), signal);
    // There is no way back from a loss by the limits.
    if (signal.aborted || !undo || this.#game.limits.whyLost()) return;
    this.#wayBack = trail.undone(undo);
    this.tell();
  }
}
