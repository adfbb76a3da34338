// Playing a Sudoku.

/** @import { Context, SudokuLevel } from "../types.js" */

import { directionOf } from "../cells.js";
import { button, capital, count, enable, html } from "../dom.js";
import { History } from "../history.js";
import { BoardScreen } from "../page/board-screen.js";
import { showWinDialog } from "../page/win.js";
import { complete, generate, solve } from "../server.js";
import { saveProgress, saveWin, progressOf } from "../store.js";
import { Grid } from "./grid.js";
import { PEERS, digitsOf, isSolved, nameOf, plainHint } from "./rules.js";

/**
 * All that is written in the grid.
 * @typedef {object} SudokuState
 * @property {number[]} digits
 * @property {number[]} notes Each cell's pencil marks, as bits.
 * @property {("own" | "shown" | "corrected")[]} origins Who wrote each digit.
 */

const KEYBOARD_HELP =
  "Arrow keys move, 1 to 9 enter, Delete clears and N takes notes. Z undoes, Y redoes and H hints.";

/** @type {(hints: number) => number} */
const starsFor = (hints) => (hints === 0 ? 3 : hints <= 3 ? 2 : 1);

export class SudokuGame {
  #hints = 0;
  /** Whether the solver has filled the grid in this attempt. */
  #wasShown = false;
  /** @type {SudokuState | undefined} What it wrote, which no dialog should cover. */
  #solversSheet;
  #isNoting = false;
  /** @type {number[]} */
  #pattern = [];

  /**
   * @param {SudokuLevel} level
   * @param {Context} context
   */
  constructor(level, context) {
    this.level = level;
    this.context = context;
    const givens = digitsOf(level.givens);
    /** @type {SudokuState} */
    this.blank = { digits: givens, notes: givens.map(() => 0), origins: givens.map(() => "own") };
    this.history = new History(this.blank);
    this.grid = new Grid(givens, () => this.grid.show(this.history.now, this.#pattern));
    this.screen = new BoardScreen(context, this.grid.element);
    this.undo = button("Undo", "undo", () => this.#change((it) => it.undo()));
    this.redo = button("Redo", "redo", () => this.#change((it) => it.redo()));
    this.restart = button("Restart", "restart", () => this.#restart());
    this.hint = button("Hint", "hint", () => this.#hint());
    this.solve = button("Solve", "solve", () => this.#solve());
    this.pad = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((it) =>
      button(String(it), undefined, () => this.#enter(it)),
    );
    this.#assemble();
    this.#resume();
    this.grid.chosen = Math.max(0, this.history.now.digits.indexOf(0));
    this.#show();
    this.screen.say("Fill every row, column and box with 1 to 9.");
    if (context.hasServer) this.#answer().then(() => context.signal.aborted || this.#show());
  }

  #assemble() {
    const { screen, context, level } = this;
    const notes = button("Notes", "pencil", () => {
      this.#isNoting = !this.#isNoting;
      notes.setAttribute("aria-pressed", String(this.#isNoting));
    });
    notes.setAttribute("aria-pressed", "false");
    const clear = button("Clear", "erase", () => this.#enter(0));
    const fresh = button("New", "add", async () => {
      const asked = generate({ preset: "sudoku", grade: level.grade }, context.signal);
      const { level: made, reason = "" } = await screen.wait("Making a puzzle…", [fresh], asked);
      if (made) context.addOwnLevel(made);
      else screen.say(capital(reason));
    });
    screen.addInput(
      html(
        "div",
        { class: "pad-keys", role: "group", "aria-label": "Digits" },
        ...this.pad,
        clear,
        notes,
      ),
    );
    screen.setTools(this.undo, this.redo, this.restart);
    if (context.hasServer || level.answer) screen.setTools(this.hint, this.solve);
    if (context.hasServer) screen.setTools(fresh);
    screen.explainKeys(KEYBOARD_HELP);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const way = directionOf(event);
      if (way) this.grid.go(way);
      else if (/^[1-9]$/.test(event.key)) this.#enter(Number(event.key));
      else if (["Delete", "Backspace"].includes(event.key)) this.#enter(0);
      else return false;
      return true;
    };
    screen.listen(onKey, { z: this.undo, y: this.redo, h: this.hint, n: notes });
  }

  /** Goes on with the game that was left unfinished, if that is one of these givens. */
  #resume() {
    const { sheet, hints, wasShown } = Object(progressOf(this.level).game);
    /** @type {(list: unknown, test: (item: number) => boolean) => boolean} */
    const isList = (list, test) => Array.isArray(list) && list.length === 81 && list.every(test);
    const isWhole =
      isList(sheet?.digits, (it) => Number.isInteger(it) && it >= 0 && it <= 9) &&
      isList(sheet.notes, Number.isInteger) &&
      isList(sheet.origins, (it) => typeof it === "string");
    if (!isWhole || this.blank.digits.some((given, cell) => given && sheet.digits[cell] !== given))
      return;
    this.history.push(sheet);
    [this.#hints, this.#wasShown] = [Number(hints) || 0, Boolean(wasShown)];
  }

  #show() {
    const { history, level } = this;
    const { digits } = history.now;
    this.grid.show(history.now, this.#pattern);
    const figures = { Empty: digits.filter((digit) => !digit).length, Hints: this.#hints };
    this.screen.setFigures(figures, this.#wasShown ? 0 : starsFor(this.#hints), level.grade);
    enable(this.undo, history.canUndo);
    enable(this.redo, history.canRedo);
    const isBegun = history.now !== this.blank || this.#hints > 0 || this.#wasShown;
    enable(this.restart, isBegun);
    for (const it of [this.hint, this.solve]) enable(it, !isSolved(digits));
    this.pad.forEach((key, index) => {
      key.classList.toggle("spent", digits.filter((digit) => digit === index + 1).length >= 9);
    });
    const isKept = isBegun && !isSolved(digits);
    const game = isKept
      ? { sheet: history.now, hints: this.#hints, wasShown: this.#wasShown }
      : undefined;
    if (game || progressOf(level).game) saveProgress(level, { game });
  }

  /** @param {(history: History<SudokuState>) => void} change */
  #change(change) {
    change(this.history);
    this.#pattern = [];
    this.screen.say("");
    this.#show();
    const { now } = this.history;
    if (now === this.#solversSheet || !isSolved(now.digits)) return;
    const stars = this.#wasShown ? undefined : starsFor(this.#hints);
    if (stars !== undefined) saveWin(this.level, stars);
    const help = this.#hints ? `With ${count(this.#hints, "hint")}.` : "With no hints.";
    const text = this.#wasShown ? "You have seen the answer." : help;
    showWinDialog(this.context, { stars, text, again: () => this.#restart() });
  }

  #restart() {
    [this.#hints, this.#wasShown] = [0, false];
    this.#change(() => (this.history = new History(this.blank)));
  }

  /**
   * Writes a digit, or 0 for none, and rubs it out of the notes around.
   * @param {number} cell
   * @param {number} digit
   * @param {SudokuState["origins"][number]} origin
   */
  #write(cell, digit, origin) {
    const { digits, notes, origins } = structuredClone(this.history.now);
    [digits[cell], notes[cell], origins[cell]] = [digit, 0, origin];
    for (const peer of PEERS[cell]) notes[peer] &= ~(1 << digit);
    this.#change((it) => it.push({ digits, notes, origins }));
  }

  /** @param {number} digit */
  #enter(digit) {
    const [cell, { now }] = [this.grid.chosen, this.history];
    if (this.blank.digits[cell]) return this.screen.say("That digit is given, and cannot change.");
    if (this.#isNoting && digit) {
      if (now.digits[cell]) return;
      const notes = now.notes.map((marks, it) => (it === cell ? marks ^ (1 << digit) : marks));
      this.#change((it) => it.push({ ...now, notes }));
    } else if (digit !== now.digits[cell] || now.notes[cell]) {
      this.#write(cell, digit, "own");
    }
    this.screen.announce(this.grid.cells[cell].getAttribute("aria-label") ?? "");
  }

  /** The answer's digits. If there is none, it says why. */
  async #answer() {
    const asked = this.context.hasServer
      ? await complete(this.level, this.context.signal)
      : undefined;
    if (this.context.signal.aborted) return undefined;
    if (asked?.reason) this.screen.say(capital(asked.reason));
    return this.level.answer === undefined ? undefined : digitsOf(this.level.answer);
  }

  async #hint() {
    const [answer, { now }] = [await this.#answer(), this.history];
    // Without a grade it has several answers, and no digit can be called wrong.
    if (!answer || !this.level.grade || isSolved(now.digits)) return;
    const wrong = now.digits.findIndex((digit, cell) => digit && digit !== answer[cell]);
    if (wrong >= 0) {
      // Repeating the same hint does not count as another.
      if (String(this.#pattern) !== String([wrong])) this.#hints++;
      this.#pattern = [wrong];
      this.grid.choose(wrong);
      this.#show();
      return this.screen.say(
        `${nameOf(wrong)} is not ${now.digits[wrong]}. Clear it before you go on.`,
      );
    }

    let { cell, pattern, reason } = plainHint(now.digits, answer);
    let lines = [`${nameOf(cell)} is ${answer[cell]}, ${reason}.`];
    if (this.context.hasServer) {
      const asked = solve({ ...this.level, givens: now.digits.join("") }, this.context.signal);
      const { steps = [] } = await this.screen.wait("Thinking…", [this.hint], asked);
      const placed = steps[steps.length - 1]?.placement;
      if (placed) [cell, pattern] = [placed.cell, steps.flatMap((step) => step.pattern)];
      if (placed) lines = steps.map(({ technique, text }) => `${capital(technique)}: ${text}.`);
    }
    if (now !== this.history.now || this.context.signal.aborted) return;
    this.#hints++;
    this.#write(cell, answer[cell], "shown");
    this.#pattern = pattern;
    this.grid.choose(cell);
    this.#show();
    this.screen.say(lines.join("\n"));
  }

  async #solve() {
    let answer = await this.#answer();
    const { now } = this.history;
    const { digits, origins } = now;
    if (answer && !this.level.grade && this.context.hasServer) {
      // Of several answers, one that keeps the player's digits is the fair one to show.
      const asked = solve({ ...this.level, givens: digits.join("") }, this.context.signal);
      const { level } = await this.screen.wait("Thinking…", [this.solve], asked);
      if (level?.kind === "sudoku" && level.answer) answer = digitsOf(level.answer);
    }
    if (!answer || now !== this.history.now || this.context.signal.aborted) return;
    const marked = origins.map((origin, cell) =>
      digits[cell] === answer[cell] ? origin : digits[cell] ? "corrected" : "shown",
    );
    this.#wasShown = true;
    const sheet = { digits: answer, notes: this.blank.notes, origins: marked };
    this.#solversSheet = sheet;
    this.#change((it) => it.push(sheet));
    const corrected = marked.filter((origin) => origin === "corrected").length;
    const news = corrected
      ? `It corrected ${count(corrected, "cell")}, ringed in gold.`
      : "None of your digits was wrong.";
    this.screen.say(`The solver has filled the grid. ${news}`);
  }
}
