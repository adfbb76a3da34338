// Playing a level of blocks, doors, ice or tiles.

/** @import { Context, Move, SlidingLevel } from "../types.js" */
/** @import { Trail } from "./trail.js" */
import { BoardPosition, isOnIce } from "../board/position.js";
import { TRACKS } from "../board/tracks.js";
import { button, capital, count, enable, html } from "../dom.js";
import { BoardScreen } from "../page/board-screen.js";
import { Limits } from "../page/limits.js";
import { newLevelButton } from "../page/new-level.js";
import { showWinDialog } from "../page/win.js";
import { saveUnfinished, saveWin } from "../progress.js";
import { complete } from "../solver.js";
import { facePicker } from "../tiles/faces.js";
import { Board } from "./board.js";
import { Guide } from "./guide.js";
import { listenForMoves } from "./input.js";
import { LossWatch } from "./loss.js";
import { annotated, describeMove, describePiece } from "./moves.js";
import { noteAsLearnt, objectiveOf, targetPicture } from "./objective.js";
import { starsFor } from "./stars.js";
import { storedRun } from "./stored-run.js";

const KEYBOARD_HELP = {
  blocks: "Space picks the next piece that can move, and the arrow keys move it.",
  doors: "Space picks the next block that can move, and the arrow keys move it or take it out.",
  ice: "Space picks the next piece that can move, and the arrow keys send it.",
  tilt: "The arrow keys tilt the board.",
  tiles: "The arrow keys push a tile into the hole.",
};

/** @param {SlidingLevel} level */
const keyboardHelp = (level) =>
  KEYBOARD_HELP[level.kind === "ice" && level.motion === "tilt" ? "tilt" : level.kind];

/**
 * @param {SlidingLevel} level
 * @param {number} moves
 */
function winInWords({ par, length }, moves) {
  const made = count(moves, "move");
  if (par !== undefined) return `${made}. Par is ${par}.`;
  if (length === undefined) return `${made}.`;
  if (moves < length) return `${made}, ${length - moves} fewer than the best known solution!`;
  if (moves === length) return `${made}, as few as the best known solution.`;
  return `${made}. It can be done in ${length}.`;
}

export class SlidingGame {
  /** Whether the solver has yet to say what the level lacks. */
  #isAsking = false;
  /** Whether a win has come meanwhile. Its dialog waits, since its stars depend on the par. */
  #isWinWaiting = false;
  /** @type {LossWatch} */
  #loss = new LossWatch(this);

  /**
   * @param {SlidingLevel} level
   * @param {Context} context
   */
  constructor(level, context) {
    const { run, history } = storedRun(level);
    this.level = level;
    this.context = context;
    this.run = run;
    this.history = history;
    this.board = new Board(level, keyboardHelp(level));
    this.screen = new BoardScreen(context, this.board.element);
    this.input = listenForMoves(this.board, {
      level,
      position: () => run.position,
      interrupt: () => this.guide.pause(),
      play: (moves) => this.play(moves),
      refuse: (piece, way) => this.#refuse(piece, way),
    });
    /** @type {Guide} */
    this.guide = new Guide(this);
    this.undo = button("Undo", "undo", () => this.step(() => history.undo(), "Undid a step."));
    this.redo = button("Redo", "redo", () => this.step(() => history.redo(), "Redid a step."));
    this.restart = button("Restart", "restart", () => this.#startAgain("Restarted."));
    /** @type {Limits} */
    this.limits = new Limits(
      level,
      () => this.#standing(),
      () => this.#show(),
      context.signal,
    );
    this.#assemble();

    if (context.startsAfresh && run.trail.count > 0) this.#startAgain("");
    this.#show();
    this.screen.rest(objectiveOf(level, context.earlier));
    this.#tellEnd();
    history.follow(() => {
      this.guide.pause();
      this.#show();
    }, context.signal);
    // Whoever comes back to a level that they have won wants to play it again.
    context.signal.addEventListener("abort", () => {
      if (!this.#isWon()) return;
      history.forget();
      this.limits.reset();
    });
    if (context.hasSolver) this.#complete();
  }

  #assemble() {
    const { screen, board, level, context, guide } = this;
    if (this.limits.element) screen.setSummary(this.limits.element);
    screen.setTools(this.undo, this.redo, this.restart, ...guide.buttons);
    if (context.hasSolver) {
      screen.setTools(button("Arrange", "pencil", () => (location.hash = context.arrange)));
    }
    screen.add(guide.list.element);
    if (level.kind === "tiles") this.#assembleTiles();
    screen.explainKeys(`${keyboardHelp(level)} Z undoes, Y redoes, R restarts and H hints.`);
    screen.listen(this.input.onKey, { z: this.undo, y: this.redo, r: this.restart, h: guide.hint });
    board.element.addEventListener("chosen", (event) => {
      const [piece, { position }] = [event instanceof CustomEvent ? event.detail : "", this.run];
      const corner = position.corners().get(piece);
      if (corner) screen.announce(describePiece(position, piece, corner));
    });
  }

  #assembleTiles() {
    const { screen, level, context } = this;
    // A shuffle that is too large for a par is followed by another such.
    const grade = () => (level.par === undefined ? undefined : level.grade);
    const wanted = () => ({
      preset: "tiles",
      size: `${level.width}x${level.height}`,
      grade: grade(),
    });
    if (context.hasSolver) screen.setTools(newLevelButton(screen, context, wanted));
    const target = html("div", { class: "target" }, targetPicture(level));
    const redraw = () => {
      target.replaceChildren(targetPicture(level) ?? "");
      this.board.redraw(this.run.position.level);
      this.guide.close();
      this.#show();
    };
    screen.add(facePicker(redraw, (text) => screen.say(text)));
    screen.add(target);
  }

  /** Has the solver supply what the level lacks. */
  async #complete() {
    this.#isAsking = true;
    const answer = await complete(this.level, this.context.signal);
    this.#isAsking = false;
    if (this.context.signal.aborted) return;
    this.#showFigures();
    if (this.run.position.isSolved()) {
      if (this.#isWinWaiting) this.screen.say("");
      this.#tellEnd();
      if (this.#isWinWaiting) this.celebrate();
    }
    if (answer?.reason) this.screen.report(answer, () => this.#complete());
  }

  /**
   * @param {string} piece
   * @param {string} [way]
   */
  #refuse(piece, way = "") {
    const { position } = this.run;
    const { refusal, mishap } =
      position instanceof BoardPosition && way ? position.send(piece, way) : {};
    if (position.metric === "whole") this.board.warn(position, mishap);
    if (refusal) this.screen.say(capital(refusal));
    else this.screen.announce(`${capital(position.name(piece))} is blocked.`);
    this.#tellEnd();
  }

  #standing() {
    const { run, guide } = this;
    const { count: moves, isAssisted } = run.trail;
    const [isSolved, winsForFree] = [run.position.isSolved(), () => run.winsForFree()];
    return { moves, isAssisted, isSolved, winsForFree, isWatching: guide.isWatched };
  }

  /** @param {string} news */
  #startAgain(news) {
    const { run, history, limits } = this;
    limits.reset();
    // With a fresh clock, there must be no way back into the last try.
    this.step(() => (limits.isOn ? history.reset(run.trail.lineage()[0]) : run.restart()), news);
  }

  /** Says so if the game is won or lost as it now stands. */
  #tellEnd() {
    const { level, run, guide } = this;
    const { count: moves, isAssisted } = run.trail;
    // On a phone, anything that is said takes the place of an open solution.
    const isWon = run.position.isSolved() && moves > 0 && !guide.list.route;
    const words = `Solved ${isAssisted ? "by the solver " : ""}in ${winInWords(level, moves)}`;
    this.#loss.tell();
    const why = this.limits.whyLost();
    this.screen.showWin(isWon && !why ? words : undefined);
    this.board.element.classList.toggle("over", why !== undefined);
    if (!why) return;
    const retry = button("Try again", "restart", () => this.restart.click(), { class: "primary" });
    this.screen.say(`You have lost: ${why}.`, retry);
  }

  /**
   * Makes a player's moves.
   * @param {Move[]} moves
   */
  play(moves) {
    if (this.limits.whyLost()) return;
    this.limits.start();
    const last = annotated(this.run.position, moves)[moves.length - 1];
    this.step(() => this.run.play(moves), `${describeMove(this.run.position, last)}.`);
  }

  /**
   * Takes a step that a player has asked for.
   * @param {() => void} change What to do to the history.
   * @param {string} news What a screen reader says of it.
   */
  step(change, news) {
    this.guide.pause();
    this.guide.isWatched = false;
    this.apply(change);
    this.screen.announce(`${news} ${count(this.run.trail.count, "move")}.`);
    this.celebrate();
  }

  /**
   * @param {string} label
   * @param {Trail} trail Where it goes back to.
   * @param {() => void} [then]
   */
  backButton(label, trail, then) {
    return button(label, undefined, () => {
      this.step(() => this.run.undoTo(trail), "Went back.");
      then?.();
    });
  }

  /**
   * Changes the history, stores it and shows the result. Gives how long the board will animate.
   * @param {() => void} change
   */
  apply(change) {
    const { run, history, level } = this;
    const before = run.trail;
    change();
    const isKept = history.save();
    saveUnfinished(level, run.trail.count > 0 && !run.position.isSolved());
    const { parent, moves } = run.trail;
    const duration = this.#show(parent === before && moves.length === 1 ? moves[0] : undefined);
    if (!isKept) this.screen.say("This game is too long to keep. A reload loses its latest moves.");
    return duration;
  }

  /** Ends the level, if it is solved. */
  celebrate() {
    const { level, run } = this;
    const { count: moves, isAssisted } = run.trail;
    if (!run.position.isSolved() || moves === 0 || this.limits.whyLost()) return;
    const stars = isAssisted ? undefined : starsFor(level, moves);
    if (stars !== undefined) {
      saveWin(level, stars, moves);
      noteAsLearnt(level);
      this.#showFigures();
    }
    this.#isWinWaiting = this.#isAsking;
    if (this.#isWinWaiting) return this.screen.say("Solved. Working out the par…");
    const [text, canBeBettered] = [winInWords(level, moves), level.par === undefined];
    showWinDialog(this.context, { stars, text, canBeBettered, again: () => this.restart.click() });
  }

  #isWon() {
    return this.run.position.isSolved() && !this.run.trail.isAssisted && !this.limits.whyLost();
  }

  /**
   * Brings the whole screen up to date with the history.
   * @param {Move} [move] The move that has just been made.
   */
  #show(move) {
    const { run, history, limits } = this;
    limits.update();
    const isStuck =
      run.position instanceof BoardPosition && history.canUndo && run.position.isStuck();
    this.screen.say(isStuck ? "No move is left. Undo, or restart." : "");
    this.#showFigures();
    enable(this.undo, history.canUndo && !limits.whyLost());
    enable(this.redo, history.canRedo && !limits.whyLost());
    enable(this.restart, run.trail.parent !== undefined || limits.isBegun);
    this.guide.update();
    this.#tellEnd();
    if (isOnIce(run.start) && run.start.level.motion !== "tilt")
      this.board.showTracks(run.lastMoves(TRACKS));
    return this.board.show(run.position, move);
  }

  #showFigures() {
    const { par, length, unsolvable } = this.level;
    const { count: moves, isAssisted } = this.run.trail;
    const aim = par === undefined && length !== undefined ? "Solvable in" : "Par";
    const figures = { Moves: moves, [aim]: unsolvable ? "None" : (par ?? length ?? "?") };
    this.screen.setFigures(
      figures,
      unsolvable || isAssisted || this.limits.whyLost() ? 0 : starsFor(this.level, moves),
      this.level,
    );
  }
}
