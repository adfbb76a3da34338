// Arrange mode: changing a board, and hearing at once what the solver makes of it.

/** @import { Cell, Context, Level, SlidingLevel } from "../types.js" */
/** @import { Icon } from "../dom.js" */
/** @import { Answer } from "../server.js" */

import { BLOCK_TOOLS, whatIsMissing } from "../blocks/edit.js";
import { button, capital, choice, count, enable, html } from "../dom.js";
import { History } from "../history.js";
import { BoardScreen } from "../page/board-screen.js";
import { solve } from "../server.js";
import { TILE_TOOLS } from "../tiles/edit.js";
import { Board } from "./board.js";
import { listenForStrokes } from "./strokes.js";

/**
 * @template L
 * @typedef {object} Tool
 * @property {string} name
 * @property {Icon} icon
 * @property {string} help
 * @property {boolean} [carries] Whether it takes something from one cell to another.
 * @property {(level: L, stroke: Cell[]) => L | string} use
 *   The level after a stroke through these cells, or why that cannot be done.
 */

const KEYBOARD_HELP =
  "The arrow keys move the cursor, and Enter uses the tool. With Shift they draw.";

/**
 * Shows arrange mode in place of the `game`'s screen, until it is done or cancelled.
 * @param {SlidingLevel} level
 * @param {Context} context
 * @param {BoardScreen} game
 */
export function arrange(level, context, game) {
  const tools = /** @type {Tool<SlidingLevel>[]} */ (
    level.kind === "blocks" ? BLOCK_TOOLS : TILE_TOOLS
  );
  const [history, board] = [new History(level), new Board(level, KEYBOARD_HELP)];
  const screen = new BoardScreen(
    { ...context, title: "Arrange", packName: context.title, next: undefined },
    board.element,
  );
  const verdict = html("p", { class: "verdict", role: "status" });
  let tool = tools[0];
  /** @type {Level | undefined} The board as the solver gave it back, while that is current. */
  let judged;
  let asking = new AbortController();

  const undo = button("Undo", "undo", () => travel(() => history.undo()));
  const redo = button("Redo", "redo", () => travel(() => history.redo()));
  const download = button("Download", "download", () => judged && offer(judged));
  const play = button("Play it", "play", () => judged && context.addOwnLevel(judged), {
    class: "primary",
  });
  const cancel = button("Cancel", "close", () => {
    asking.abort();
    screen.giveWayTo(game);
  });

  /** Withdraws the last question, so that quick changes do not queue up behind each other. */
  async function judge() {
    asking.abort();
    asking = new AbortController();
    const signal = AbortSignal.any([asking.signal, context.signal]);
    const asked = history.now;
    const missing = asked.kind === "blocks" ? whatIsMissing(asked) : undefined;
    /** @type {Answer} */
    const answer = missing ? { status: "invalid", reason: missing } : await solve(asked, signal);
    if (signal.aborted) return;
    judged = answer.level;
    verdict.dataset.status = answer.status;
    verdict.textContent = sentence(answer);
    for (const it of [download, play]) enable(it, judged !== undefined);
  }

  /** @param {() => void} change What to do to the history. */
  function travel(change) {
    change();
    changed();
  }

  function changed() {
    board.redraw(history.now);
    judged = undefined;
    verdict.dataset.status = "waiting";
    verdict.textContent = "Solving…";
    enable(undo, history.canUndo);
    enable(redo, history.canRedo);
    for (const it of [download, play]) enable(it, false);
    screen.say(tool.help);
    judge();
  }

  const strokes = listenForStrokes(board, level, {
    carries: () => tool.carries === true,
    announce: (text) => screen.announce(text),
    current: () => history.now,
    preview(stroke) {
      const result = stroke.length > 0 ? tool.use(history.now, stroke) : history.now;
      board.redraw(typeof result === "string" ? history.now : result);
      return typeof result === "string" ? result : undefined;
    },
    finish(stroke) {
      const result = tool.use(history.now, stroke);
      if (typeof result !== "string") return travel(() => history.push(result));
      board.redraw(history.now);
      screen.say(result);
    },
  });

  screen.setSummary(verdict);
  if (tools.length > 1) {
    /** @type {[string, string, Icon][]} */
    const options = tools.map(({ name, icon }) => [name, name, icon]);
    const palette = choice("Tool", options, tool.name, (name) => {
      tool = tools.find((it) => it.name === name) ?? tool;
      strokes.drop();
      screen.say(tool.help);
    });
    palette.className = "tools palette";
    screen.setSummary(verdict, palette);
  }
  screen.setTools(undo, redo, download);
  screen.add(html("div", { class: "actions" }, cancel, play));
  screen.explainKeys(KEYBOARD_HELP);
  screen.listen(strokes.onKey, { z: undo, y: redo });
  game.giveWayTo(screen);
  changed();
}

/** @param {Answer} answer */
function sentence({ status, level, reason = "" }) {
  if (status !== "solved" || !level) return capital(reason);
  if (level.par === 0) return "Already solved: par 0.";
  if (level.par !== undefined) return `Solvable: par ${level.par}, ${level.grade}.`;
  return `Solvable in ${count(level.length ?? 0, "move")}. ${capital(reason)}`;
}

/**
 * Has the browser save `level` as a file that every command reads.
 * @param {Level} level
 */
function offer(level) {
  const file = new Blob([`${JSON.stringify(level, null, 2)}\n`], { type: "application/json" });
  const link = html("a", { href: URL.createObjectURL(file), download: `level-${level.id}.json` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
