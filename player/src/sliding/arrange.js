// Arrange mode: changing a board, and hearing at once what the solver makes of it.

/** @import { Cell, Frame, Level, SlidingLevel } from "../types.js" */
/** @import { Icon } from "../dom.js" */
/** @import { Codec } from "../history.js" */
/** @import { Answer } from "../solver.js" */
/** @import { Fixture } from "../board/mechanics/mechanic.js" */
import { boardEditor } from "../board/editor.js";
import { button, capital, choice, count, enable, html } from "../dom.js";
import { StoredHistory } from "../history.js";
import { download, isWhole, puzzleOf } from "../levels.js";
import { BoardScreen } from "../page/board-screen.js";
import { solve } from "../solver.js";
import { TILE_EDITOR } from "../tiles/edit.js";
import { worded } from "../wording.js";
import { Board } from "./board.js";
import { palette } from "./palette.js";
import { sizeButtons } from "./size-buttons.js";
import { listenForStrokes } from "./strokes.js";

/**
 * @typedef {object} Stroke
 * @property {Cell[]} cells Those that a pointer or the cursor went through.
 * @property {boolean} isByEdge Whether it began at the edge of the first.
 * @property {Cell} [point] Where a pointer began it, or the cursor if that was on the rim.
 * @property {Cell} [endsOnRim] The step from its last cell to the rim, if it ends out there.
 * @property {Fixture[]} [picked] What it began on beside any piece, the topmost first.
 * @property {string} [colour] The one that is chosen to paint in.
 * @property {string} [text] What is typed in the field of the tool's kit.
 */

/**
 * @template L
 * @typedef {object} Tool
 * @property {string} name
 * @property {Icon} icon
 * @property {string} help
 * @property {boolean} [carries] Whether it takes something from one cell to another.
 * @property {boolean} [reachesRim] Whether a stroke may go onto the rim, as onto the nearest cell.
 * @property {(level: L, stroke: Stroke) => L | string} use
 *   The level after a stroke, or why that cannot be done.
 */

/**
 * The tools of a mechanic that is chosen from a menu.
 * @template L
 * @typedef {object} Kit
 * @property {string} name
 * @property {Tool<L>} add It adds the mechanic, or more of it.
 * @property {Tool<L>} take
 * @property {{ label: string, first: string }} [field] Text that its tools go by.
 */

/**
 * How the boards of one kind are arranged.
 * @template L
 * @typedef {object} Editor
 * @property {Tool<L>[]} tools
 * @property {Kit<L>[]} [kits]
 * @property {HTMLElement} [settings] What the tools go by, to show beside them.
 * @property {Rules<L>} [rules]
 * @property {[number, number]} sides The fewest and the most cells of a side.
 * @property {(level: L, width: number, height: number) => L} resize
 * @property {(level: L) => L} [clear] Takes everything off a board.
 * @property {(level: L) => string | undefined} whatIsMissing What it needs before it is a puzzle.
 */

/**
 * The sets of rules that a board may be played by.
 * @template L
 * @typedef {object} Rules
 * @property {string[]} names
 * @property {(level: L) => string} of
 * @property {(level: L, name: string) => L} apply
 */

const KEYBOARD_HELP =
  "The arrow keys move the cursor, and Enter uses the tool. With Shift they draw.";

/** @type {Codec<SlidingLevel>} */
const DRAFTS = {
  write: (levels) => levels,
  read(levels) {
    if (!levels.every(isWhole)) throw new Error("a stored draft is damaged");
    return levels;
  },
};

/**
 * The board of the draft that is stored under this `name`, if there is one.
 * @param {string} name
 * @returns {SlidingLevel | undefined}
 */
export const draftUnder = (name) => new StoredHistory(name, DRAFTS, []).now;

/**
 * The screen that arranges a board, starting from `level` or from the draft that was left.
 * @param {SlidingLevel} level
 * @param {Frame} frame Cancel goes `back`, and keeps the draft.
 * @param {object} options
 * @param {string} options.draft What the draft is stored under.
 * @param {{ label: string, act: (level: Level) => Promise<string | undefined> }[]} options.finishes
 *   What can be done with a proven board, the usual thing last. Each gives why it failed, if it did.
 * @param {boolean} [options.keepsDraft] Whether the draft stays even after that.
 */
export function arrangeScreen(level, frame, { draft, finishes, keepsDraft = false }) {
  const editor = /** @type {Editor<SlidingLevel>} */ (
    level.kind === "tiles" ? TILE_EDITOR : boardEditor(level)
  );
  const first = puzzleOf(level);
  const history = new StoredHistory(draft, DRAFTS, [first]);
  const board = new Board(history.now, KEYBOARD_HELP);
  const screen = new BoardScreen(frame, board.element);
  const verdict = html("p", { class: "verdict", role: "status" });
  let tool = editor.tools[0];
  /** @type {Level | undefined} The board as the solver gave it back, while that is current. */
  let judged;
  let asking = new AbortController();

  const undo = button("Undo", "undo", () => step(() => history.undo()));
  const redo = button("Redo", "redo", () => step(() => history.redo()));
  const reset = button("Start over", "restart", () => step(() => history.push(first)));
  const cleared = () => puzzleOf(editor.clear?.(history.now) ?? history.now);
  const clear = button("Clear all", "sweep", () => change(cleared()));
  const offer = button("Download", "download", () => download(judged ?? history.now));
  const dones = finishes.map(({ label, act }, index) =>
    index + 1 < finishes.length
      ? button(label, undefined, () => deliver(act))
      : button(label, "play", () => deliver(act), { class: "primary" }),
  );
  const cancel = button("Cancel", "close", () => (location.hash = frame.back));
  const sizes = sizeButtons(editor.sides, (width, height) =>
    change(editor.resize(history.now, width, height)),
  );
  const { rules } = editor;
  const rulesChoice =
    rules &&
    choice(
      "Rules",
      rules.names.map((name) => [name, name]),
      rules.of(first),
      (name) => {
        if (name !== rules.of(history.now)) change(rules.apply(history.now, name));
      },
    );

  /** @param {(level: Level) => Promise<string | undefined>} act */
  async function deliver(act) {
    if (!judged) return;
    const failure = await screen.wait("Working…", dones, act(judged));
    if (failure) screen.say(capital(failure));
    else if (!keepsDraft) history.forget();
  }

  /** Withdraws the last question, so that quick changes do not queue up behind each other. */
  async function judge() {
    asking.abort();
    asking = new AbortController();
    const signal = AbortSignal.any([asking.signal, frame.signal]);
    const [{ now }, missing] = [history, editor.whatIsMissing(history.now)];
    // A pack's bands for tiles hold for its own size, and those for ice for its own rules.
    const isLike =
      now.kind === "tiles"
        ? now.width === level.width && now.height === level.height
        : rules?.of(now) === rules?.of(level);
    const asked = { ...now, scale: isLike ? level.scale : undefined };
    judged = undefined;
    verdict.dataset.status = "waiting";
    verdict.textContent = "Solving…";
    for (const it of dones) enable(it, false);
    enable(offer, !missing);
    /** @type {Answer} */
    const answer = missing ? { status: "invalid", reason: missing } : await solve(asked, signal);
    if (signal.aborted) return;
    judged = answer.level;
    verdict.dataset.status = answer.status;
    verdict.textContent = worded(sentence(answer));
    for (const it of dones) enable(it, judged !== undefined);
    enable(offer, answer.status !== "invalid");
    if (answer.status === "failed")
      screen.report({ ...answer, reason: "your draft is kept." }, show);
  }

  /** @param {SlidingLevel} next It may need another format than the last. */
  const change = (next) => step(() => history.push(puzzleOf(next)));

  /** @param {() => void} act What to do to the history. */
  function step(act) {
    act();
    history.save();
    show();
  }

  function show() {
    board.redraw(history.now);
    strokes.drop();
    sizes.show(history.now);
    for (const it of rulesChoice?.children ?? [])
      it.setAttribute("aria-pressed", String(it.textContent === rules?.of(history.now)));
    enable(undo, history.canUndo);
    enable(redo, history.canRedo);
    enable(reset, isChanged());
    enable(clear, differs(cleared(), history.now));
    screen.say("");
    judge();
  }

  const tools = palette(editor.tools, editor.kits ?? [], (chosen) => {
    tool = chosen;
    strokes.drop();
    screen.rest(tool.help);
  });
  /** @param {Stroke} stroke Gives the puzzle after it, which may need another format, or why not. */
  function outcomeOf(stroke) {
    const result = tool.use(history.now, { ...stroke, text: tools.text() });
    return typeof result === "string" ? result : puzzleOf(result);
  }

  const isChanged = () => differs(history.now, first);
  const strokes = listenForStrokes(board, {
    carries: () => tool.carries === true,
    reachesRim: () => tool.reachesRim === true,
    announce: (text) => screen.announce(text),
    current: () => history.now,
    preview(stroke) {
      const result = stroke.cells.length > 0 ? outcomeOf(stroke) : history.now;
      board.redraw(typeof result === "string" ? history.now : result);
      return typeof result === "string" ? result : undefined;
    },
    finish(stroke) {
      const result = outcomeOf(stroke);
      const isRefused = typeof result === "string";
      // A stroke that changes nothing is no step, and so leaves Redo as it is.
      if (!isRefused && differs(result, history.now)) return change(result);
      board.redraw(history.now);
      screen.say(isRefused ? result : "");
    },
  });

  screen.setSummary(verdict);
  if (editor.settings) screen.addInput(editor.settings);
  if (editor.tools.length > 1) screen.addInput(tools.element);
  screen.element.classList.add("arrange");
  screen.setTools(undo, redo, reset, ...(editor.clear ? [clear] : []), offer);
  if (rulesChoice) screen.add(rulesChoice);
  screen.add(sizes.element);
  screen.add(html("div", { class: "actions" }, cancel, ...dones));
  screen.explainKeys(KEYBOARD_HELP);
  screen.listen(strokes.onKey, { z: undo, y: redo });
  history.follow(show, frame.signal);
  show();
  screen.rest(tool.help);
  if (isChanged())
    screen.say("This is the draft that you left. Start over takes the board as it stands.");
  return screen;
}

/** @type {(one: SlidingLevel, other: SlidingLevel) => boolean} */
const differs = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/** @param {Answer} answer */
function sentence({ status, level, reason = "" }) {
  if (status !== "solved" || !level) return capital(reason);
  if (level.par === 0) return "Already solved: par 0.";
  const detours = level.detours === undefined ? "" : ` with ${count(level.detours, "detour")}`;
  if (level.par !== undefined) return `Solvable: par ${level.par}${detours}, ${level.grade}.`;
  const length = "solution" in level ? level.solution?.length : level.length;
  const grade = level.grade && level.stars ? `${detours}, ${level.grade}` : "";
  return `Solvable in ${count(length ?? 0, "move")}${grade}. ${capital(reason)}`;
}
