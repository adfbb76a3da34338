// Playing a block or tile level.

/** @import { Context, Move, SlidingLevel } from "../types.js" */

import { describeCell } from "../cells.js";
import { button, capital, count, enable, html } from "../dom.js";
import { BoardScreen } from "../page/board-screen.js";
import { showWinDialog } from "../page/win.js";
import { complete, isUnsolvable } from "../server.js";
import { saveProgress, saveWin, progressOf } from "../store.js";
import { facePicker } from "../tiles/faces.js";
import { objectiveOf, targetPicture } from "./objective.js";
import { arrange } from "./arrange.js";
import { Board } from "./board.js";
import { RouteFinder, indexOnRoute } from "./route-finder.js";
import { listenForMoves } from "./input.js";
import { positionOf } from "./kinds.js";
import { Attempt, describeMove } from "./attempt.js";
import { SolutionList } from "./solution.js";

const KEYBOARD_HELP = {
  blocks: "Space picks the next piece that can move, and the arrow keys move it.",
  tiles: "The arrow keys push a tile into the hole.",
};
/** The longest unfinished game that is kept for the next visit. */
const MAX_SAVED_MOVES = 2000;

/**
 * The stars that a win in so many moves earns. A level that sets none has the usual factors,
 * and one whose par is not known gives a single star, since no win can be called a best one.
 * @param {SlidingLevel} level
 * @param {number} moves
 */
export function starsFor({ stars, par, length }, moves) {
  const aim = par ?? length;
  const usual = aim === undefined ? [moves] : [aim, 1.5 * aim, 2.5 * aim];
  const most = stars ? [stars.three, stars.two, stars.one] : usual;
  return most.filter((limit) => moves <= Math.ceil(limit)).length;
}

export class SlidingGame {
  /** Whether the solver has made any of the moves that are done or can be redone. */
  #wasShown = false;
  /** @type {number | undefined} The timer of the solution's next move, while it plays. */
  #playing;
  /** Withdraws the question to the solver, once the board has changed. */
  #asking = new AbortController();

  /**
   * @param {SlidingLevel} level
   * @param {Context} context
   */
  constructor(level, context) {
    this.level = level;
    this.context = context;
    this.attempt = new Attempt(positionOf(level));
    this.routeFinder = new RouteFinder(level, context);
    this.board = new Board(level, KEYBOARD_HELP[level.kind]);
    this.list = new SolutionList(
      (made) => this.#jump(made),
      () => this.#togglePlay(),
      () => this.screen.focus(),
    );
    this.screen = new BoardScreen(context, this.board.element);
    this.undo = button("Undo", "undo", () => this.#step(this.attempt.undo(), "Undid a move."));
    this.redo = button("Redo", "redo", () => this.#step(this.attempt.redo(), "Redid a move."));
    this.restart = button("Restart", "restart", () => this.#restart());
    this.hint = button("Hint", "hint", () => this.#hint());
    this.solve = button("Solve", "solve", () => this.#solve());
    this.#assemble();
    this.#resume();
    this.#changed();
    this.screen.say(objectiveOf(level));
    if (!context.hasServer) return;
    complete(level, context.signal).then((answer) => {
      this.#showFigures();
      if (answer?.reason) this.screen.say(capital(answer.reason));
    });
  }

  #assemble() {
    const { screen, board, level, context } = this;
    const editor = button("Arrange", "pencil", () => {
      this.#pause();
      this.#asking.abort();
      arrange(this.attempt.now.level, context, screen);
    });
    screen.setTools(this.undo, this.redo, this.restart);
    if (this.routeFinder.canHelp) screen.setTools(this.hint, this.solve);
    if (context.hasServer) screen.setTools(editor);
    const target = html("div", { class: "target" }, targetPicture(level));
    screen.add(target);
    const redraw = () => {
      target.replaceChildren(targetPicture(level) ?? "");
      screen.say("");
      board.redraw(this.attempt.now.level);
      if (this.list.route) this.list.open(this.list.route);
      this.#changed();
    };
    if (level.kind === "tiles") screen.add(facePicker(redraw, (text) => screen.say(text)));
    screen.add(this.list.element);
    screen.explainKeys(`${KEYBOARD_HELP[level.kind]} Z undoes, Y redoes, R restarts and H hints.`);

    const onKey = listenForMoves(board, {
      position: () => this.attempt.now,
      interrupt: () => this.#pause(),
      play: (moves) => this.#play(moves),
    });
    screen.listen(onKey, { z: this.undo, y: this.redo, r: this.restart, h: this.hint });
    board.element.addEventListener("chosen", (event) => {
      const piece = event instanceof CustomEvent ? event.detail : "";
      const corner = this.attempt.now.corners().get(piece);
      if (corner) screen.announce(`${this.attempt.now.name(piece)}, at ${describeCell(corner)}`);
    });
    context.signal.addEventListener("abort", () => {
      this.#pause();
      this.#asking.abort();
    });
  }

  /** Goes on with the game that was left unfinished, if it is still a legal one. */
  #resume() {
    const { moves, wasShown } = Object(progressOf(this.level).game);
    const isMove = (/** @type {Move} */ it) =>
      typeof it?.piece === "string" && typeof it.path === "string";
    if (Array.isArray(moves) && moves.every(isMove))
      this.#wasShown = this.attempt.play(moves) && !!wasShown;
  }

  /**
   * Brings the screen and the saved game up to date with the attempt. Returns how long the board
   * will animate.
   * @param {Move} [move] The move that has just been made.
   */
  #changed(move) {
    const { attempt, list, level } = this;
    const isSolved = attempt.now.isSolved();
    this.#asking.abort();
    this.board.suggest(attempt.now);
    this.#showFigures();
    enable(this.undo, attempt.done.length > 0);
    enable(this.redo, attempt.undone.length > 0);
    enable(this.restart, attempt.done.length > 0);
    for (const it of [this.hint, this.solve]) enable(it, !isSolved);
    if (list.route) list.mark(indexOnRoute(list.route, attempt.now));
    const isKept = !isSolved && attempt.done.length > 0 && attempt.done.length <= MAX_SAVED_MOVES;
    const game = isKept ? { moves: attempt.done, wasShown: this.#wasShown } : undefined;
    if (game || progressOf(level).game) saveProgress(level, { game });
    return this.board.show(attempt.now, move);
  }

  #showFigures() {
    const { par, length, grade } = this.level;
    const moves = this.attempt.done.length;
    const aim = par === undefined && length !== undefined ? "Solvable in" : "Par";
    const isHopeless = isUnsolvable(this.level);
    const stars = isHopeless || (this.#wasShown && moves > 0) ? 0 : starsFor(this.level, moves);
    this.screen.setFigures(
      { Moves: moves, [aim]: isHopeless ? "None" : (par ?? length ?? "?") },
      stars,
      grade,
    );
  }

  /** @param {Move[]} moves */
  #play(moves) {
    const isFresh = this.attempt.done.length === 0;
    if (moves.length === 0 || !this.attempt.play(moves))
      return this.screen.announce("That is blocked.");
    if (isFresh) this.#wasShown = false;
    const { attempt, list, context } = this;
    if (context.hasServer && list.route && indexOnRoute(list.route, attempt.now) < 0) list.close();
    this.#changed();
    this.screen.say("");
    this.screen.announce(
      `${describeMove(attempt.now, moves[moves.length - 1])}. ${count(attempt.done.length, "move")}.`,
    );
    this.#checkWin();
  }

  /**
   * @param {Move | undefined} move What undoing or redoing did.
   * @param {string} news
   */
  #step(move, news) {
    this.#pause();
    this.#changed(move);
    this.screen.say("");
    this.screen.announce(`${news} ${count(this.attempt.done.length, "move")}.`);
    this.#checkWin();
  }

  #restart() {
    this.attempt.rewind();
    this.#step(undefined, "Restarted.");
  }

  #checkWin() {
    const { level, attempt } = this;
    if (!attempt.now.isSolved() || attempt.done.length === 0) return;
    const stars = this.#wasShown ? undefined : starsFor(level, attempt.done.length);
    if (stars !== undefined) saveWin(level, stars, attempt.done.length);
    const par = level.par === undefined ? "" : ` Par is ${level.par}.`;
    const text = `${count(attempt.done.length, "move")}.${par}`;
    showWinDialog(this.context, { stars, text, again: () => this.#restart() });
  }

  /** The route from here, if there is one and the player has not moved on while it was sought. */
  async #route() {
    this.#pause();
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    const route = await this.screen.wait(
      "Thinking…",
      [this.hint, this.solve],
      this.routeFinder.route(this.attempt, signal),
    );
    for (const it of [this.hint, this.solve]) enable(it, !this.attempt.now.isSolved());
    if (signal.aborted) return undefined;
    if (typeof route !== "string") return route;
    this.screen.say(route);
    return undefined;
  }

  async #hint() {
    const route = await this.#route();
    if (!route) return;
    const { attempt, screen } = this;
    const made = indexOnRoute(route, attempt.now);
    if (made < 0) {
      const undos = attempt.undosUntil((position) => indexOnRoute(route, position) >= 0);
      const goBack = () => {
        for (let left = undos; left > 0; left--) attempt.undo();
        this.#step(undefined, `Undid ${count(undos, "move")}.`);
        this.#hint();
      };
      const text = `You have left the stored solution. Undo ${count(undos, "move")} to get back on it.`;
      return screen.say(text, button("Go back", undefined, goBack));
    }
    const [move, left] = [route.moves[made], count(route.moves.length - made, "move")];
    const make = () => {
      this.#play([move]);
      this.board.show(attempt.now, move);
    };
    this.board.suggest(attempt.now, move);
    const rest = route.isShortest
      ? `${left} to go.`
      : `${left} to go this way; there may be a shorter one.`;
    screen.say(
      `Move ${describeMove(attempt.now, move)}. ${rest}`,
      button("Make this move", undefined, make),
    );
  }

  async #solve() {
    const route = await this.#route();
    if (!route) return;
    this.list.open(route);
    this.list.mark(indexOnRoute(route, this.attempt.now));
    // On a phone it opens below the tools.
    this.list.element.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} made */
  #jump(made) {
    const { route } = this.list;
    if (!route) return;
    this.#pause();
    this.#wasShown ||= made > 0;
    this.attempt.restart([...route.before, ...route.moves.slice(0, made)]);
    this.#changed();
    this.screen.say("");
  }

  #togglePlay() {
    const { route } = this.list;
    if (!route || this.#playing !== undefined) return this.#pause();
    this.screen.say("");
    let made = indexOnRoute(route, this.attempt.now);
    const startsOver = made < 0 || made === route.moves.length;
    if (startsOver) this.#jump((made = 0));
    const next = () => {
      if (this.list.route !== route || made === route.moves.length) {
        this.#pause();
        return this.#checkWin();
      }
      const move = route.moves[made++];
      this.#wasShown = true;
      this.attempt.play([move]);
      this.#playing = setTimeout(next, this.#changed(move) + 140);
    };
    this.list.showPlaying(true);
    this.#playing = setTimeout(next, startsOver ? 500 : 0);
  }

  #pause() {
    clearTimeout(this.#playing);
    this.#playing = undefined;
    this.list.showPlaying(false);
  }
}
