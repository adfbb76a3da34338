// Playing a Sudoku.

/** @import { Context, SudokuLevel } from "../types.js" */
/** @import { Sheet } from "./sheet.js" */
import { directionOf } from "../cells.js";
import { button, capital, count, enable, html } from "../dom.js";
import { BoardScreen } from "../page/board-screen.js";
import { newLevelButton } from "../page/new-level.js";
import { showWinDialog } from "../page/win.js";
import { saveUnfinished, saveWin } from "../progress.js";
import { complete, solve } from "../solver.js";
import { speakOf } from "../wording.js";
import { Grid } from "./grid.js";
import { digitsOf, isSolved, nameOf, plainHint } from "./rules.js";
import { blankSheet, isBegun, starsFor, storedSheets, withDigit } from "./sheet.js";

const KEYBOARD_HELP =
  "Arrow keys move, 1 to 9 enter, Delete clears and N takes notes. Z undoes, Y redoes and H hints.";
const OBJECTIVE = "Fill every row, column and box with 1 to 9.";
const HINT_COST = "The first hint costs a star, and the fourth another.";
const SOLVE_COST = "Solve costs all three.";

export class SudokuGame {
  #isNoting = false;
  /** @type {{ sheet: Sheet, cell: number, pattern: number[] } | undefined} The last hint's cells. */
  #lit;

  /**
   * @param {SudokuLevel} level
   * @param {Context} context
   */
  constructor(level, context) {
    const history = storedSheets(level);
    speakOf();
    this.level = level;
    this.context = context;
    this.history = history;
    this.blank = blankSheet(level);
    this.grid = new Grid(this.blank.digits, () => this.#showGrid());
    this.screen = new BoardScreen(context, this.grid.element);
    this.undo = button("Undo", "undo", () => this.#step(() => history.undo()));
    this.redo = button("Redo", "redo", () => this.#step(() => history.redo()));
    this.restart = button("Restart", "restart", () => this.#push(this.blank));
    this.hint = button("Hint", "hint", () => this.#hint(), { title: HINT_COST });
    this.solve = button("Solve", "solve", () => this.#solve(), { title: SOLVE_COST });
    this.pad = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((it) =>
      button(String(it), undefined, () => this.#enter(it), { "data-repeats": "digit" }),
    );
    this.#assemble();

    if (context.startsAfresh && isBegun(history.now, this.blank)) this.#push(this.blank);
    this.grid.chosen = Math.max(0, history.now.digits.indexOf(0));
    this.#show();
    const costs = this.hint.parentNode ? ` ${HINT_COST} ${SOLVE_COST}` : "";
    this.screen.rest(level.unsolvable ? capital(level.unsolvable) : OBJECTIVE + costs);
    this.#tellEnd();
    history.follow(() => this.#show(), context.signal);
    // Whoever comes back to a level that they have won wants to play it again.
    context.signal.addEventListener("abort", () => this.#isWon() && history.forget());
    if (context.hasSolver) this.#complete();
  }

  #assemble() {
    const { screen, context, level } = this;
    const toggleNotes = () => {
      this.#isNoting = !this.#isNoting;
      notes.setAttribute("aria-pressed", String(this.#isNoting));
    };
    const notes = button("Notes", "pencil", toggleNotes, {
      "aria-pressed": "false",
      "data-repeats": "notes",
    });
    const clear = button("Clear", "erase", () => this.#enter(0));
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
    if (context.hasSolver || level.answer) screen.setTools(this.hint, this.solve);
    const wanted = () => ({ preset: "sudoku", grade: level.grade });
    if (context.hasSolver) screen.setTools(newLevelButton(screen, context, wanted));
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

  /** Brings the whole screen up to date with the history. */
  #show() {
    const { history } = this;
    const { digits } = history.now;
    this.screen.say("");
    this.#tellEnd();
    this.#showGrid();
    this.#showFigures();
    enable(this.undo, history.canUndo);
    enable(this.redo, history.canRedo);
    enable(this.restart, isBegun(history.now, this.blank));
    for (const it of [this.hint, this.solve]) enable(it, !isSolved(digits));
    this.pad.forEach((key, index) => {
      key.classList.toggle("spent", digits.filter((digit) => digit === index + 1).length >= 9);
    });
  }

  /** Says so if the grid is solved as it stands. */
  #tellEnd() {
    const { digits, hints, isAssisted } = this.history.now;
    const how = isAssisted ? "by the solver" : `with ${hints ? count(hints, "hint") : "no hints"}`;
    this.screen.showWin(isSolved(digits) ? `Solved ${how}.` : undefined);
  }

  #showGrid() {
    const { now } = this.history;
    const lit = this.#lit?.sheet === now ? this.#lit : undefined;
    this.grid.show(now, lit ?? { cell: now.mistake, pattern: [] });
  }

  #showFigures() {
    const { now } = this.history;
    const figures = { Empty: now.digits.filter((digit) => !digit).length, Hints: now.hints };
    this.screen.setFigures(figures, this.level.unsolvable ? 0 : starsFor(now), this.level);
  }

  #isWon() {
    return isSolved(this.history.now.digits) && !this.history.now.isAssisted;
  }

  /**
   * Changes the history, stores it and shows the result.
   * @param {() => void} change
   */
  #step(change) {
    change();
    const { now } = this.history;
    this.history.save();
    saveUnfinished(this.level, isBegun(now, this.blank) && !isSolved(now.digits));
    this.#show();
    if (!this.#isWon()) return;
    saveWin(this.level, starsFor(now));
    this.#showFigures();
    const text = now.hints ? `With ${count(now.hints, "hint")}.` : "With no hints.";
    showWinDialog(this.context, { stars: starsFor(now), text, again: () => this.restart.click() });
  }

  /** @param {Sheet} sheet */
  #push(sheet) {
    this.#step(() => this.history.push(sheet));
  }

  /** @param {number} digit */
  #enter(digit) {
    const [cell, { now }] = [this.grid.chosen, this.history];
    if (this.blank.digits[cell]) return this.screen.say("That digit is given, and cannot change.");
    if (this.#isNoting && digit) {
      if (now.digits[cell]) return;
      this.#push({ ...now, notes: now.notes.with(cell, now.notes[cell] ^ (1 << digit)) });
    } else if (digit !== now.digits[cell] || now.notes[cell]) {
      this.#push(withDigit(now, cell, digit, "own"));
    }
    this.screen.announce(this.grid.cells[cell].getAttribute("aria-label") ?? "");
  }

  async #complete() {
    await this.#answer(() => this.#complete());
    this.#showFigures();
  }

  /**
   * The answer's digits. If there is none, it says why.
   * @param {() => void} retry
   */
  async #answer(retry) {
    const { context, level } = this;
    const asked = context.hasSolver ? await complete(level, context.signal) : undefined;
    if (context.signal.aborted) return undefined;
    if (asked?.reason) this.screen.report(asked, retry);
    return level.answer === undefined ? undefined : digitsOf(level.answer);
  }

  /**
   * What the solver makes of `sheet`, or nothing if the game has moved on by the time that it answers.
   * @param {Sheet} sheet
   */
  async #ask(sheet) {
    const { context, level, screen } = this;
    const asked = solve({ ...level, givens: sheet.digits.join("") }, context.signal);
    const answer = await screen.wait("Thinking…", [this.hint, this.solve], asked);
    for (const it of [this.hint, this.solve]) enable(it, !isSolved(this.history.now.digits));
    return sheet === this.history.now && !context.signal.aborted ? answer : undefined;
  }

  async #hint() {
    const [answer, { now }] = [await this.#answer(() => this.#hint()), this.history];
    // Without a grade it has several answers, and no digit can be called wrong.
    if (!answer || !this.level.grade || isSolved(now.digits)) return;
    const mistake = now.digits.findIndex((digit, cell) => digit && digit !== answer[cell]);
    if (mistake >= 0) {
      // Repeating the same hint does not count as another.
      if (now.mistake !== mistake) this.#push({ ...now, hints: now.hints + 1, mistake });
      this.grid.choose(mistake);
      return this.screen.say(
        `${nameOf(mistake)} is not ${now.digits[mistake]}. Clear it before you go on.`,
      );
    }

    let { cell, pattern, reason } = plainHint(now.digits, answer);
    let text = `${nameOf(cell)} is ${answer[cell]}, ${reason}.`;
    if (this.context.hasSolver) {
      const asked = await this.#ask(now);
      if (!asked) return;
      if (asked.status === "failed") return this.screen.report(asked, () => this.#hint());
      const { steps = [] } = asked;
      const placed = steps.at(-1)?.placement;
      if (placed) {
        [cell, pattern] = [placed.cell, steps.flatMap((step) => step.pattern)];
        // The outcome comes first, so the last step need not say it again.
        const outcome = `${nameOf(cell)} is ${placed.digit}`;
        const reasons = steps.map(
          (step) => `${capital(step.technique)}: ${step.text.replace(`${outcome}, since `, "")}.`,
        );
        text = `${outcome}. ${reasons.join("\n")}`;
      }
    }
    const sheet = withDigit({ ...now, hints: now.hints + 1 }, cell, answer[cell], "shown");
    this.#lit = { sheet, cell, pattern };
    this.grid.choose(cell);
    this.#push(sheet);
    this.screen.say(text);
  }

  async #solve() {
    let answer = await this.#answer(() => this.#solve());
    const { now } = this.history;
    if (answer && !this.level.grade && this.context.hasSolver) {
      // Of several answers, one that keeps the player's digits is the fair one to show.
      const asked = await this.#ask(now);
      if (!asked) return;
      if (asked.level?.kind === "sudoku" && asked.level.answer)
        answer = digitsOf(asked.level.answer);
    }
    if (!answer) return;
    const origins = now.origins.map((origin, cell) =>
      now.digits[cell] === answer[cell] ? origin : now.digits[cell] ? "corrected" : "shown",
    );
    this.#push({
      digits: answer,
      notes: this.blank.notes,
      origins,
      hints: now.hints,
      isAssisted: true,
    });
    const corrected = origins.filter((origin) => origin === "corrected").length;
    const news = corrected
      ? `It corrected ${count(corrected, "cell")}, ringed in gold.`
      : "None of your digits was wrong.";
    this.screen.say(`The solver has filled the grid. ${news} Undo brings your own back.`);
  }
}
