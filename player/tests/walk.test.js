// A seeded walk over every control, with reloads. A plain model says what the page must show.
//
// The model keeps each snapshot whole, as a list of single steps, and shares no code with the history.

import assert from "node:assert/strict";
import { BoardPosition } from "../src/board/position.js";
import { cellsAlong } from "../src/cells.js";
import { Tiles } from "../src/tiles/rules.js";
import { dice, drag, onPage, packOf, serve, starter, useBrowser } from "./harness.js";

useBrowser();

const STEPS = 70;
const WAYS = { up: "U", down: "D", left: "L", right: "R" };

class Model {
  at = 0;

  constructor(first) {
    this.states = [first];
  }

  get now() {
    return this.states[this.at];
  }

  push(state, future = []) {
    this.states = [...this.states.slice(0, ++this.at), state, ...future];
  }

  controls = {
    Undo: () => (this.at = Math.max(0, this.at - 1)),
    Redo: () => (this.at = Math.min(this.states.length - 1, this.at + 1)),
  };
}

/** Clicks a button even if it is disabled, as a player can. */
const click = (page, name) =>
  page.getByRole("button", { name, exact: true }).click({ force: true });

/** What the page shows, and what a new page makes of what is stored. */
const shown = (page) =>
  page.evaluate(() => {
    const text = (name) => document.querySelector(`[data-figure="${name}"] dd`)?.textContent;
    const tools = [...document.querySelectorAll(".tools button")];
    const isOn = (name) => tools.find((it) => it.textContent === name).ariaDisabled !== "true";
    return {
      count: Number(text("Moves") ?? text("Hints")),
      stars: parseInt(document.querySelector('[data-figure="Stars"] [role=img]').ariaLabel),
      canUndo: isOn("Undo"),
      canRedo: isOn("Redo"),
      board: [...document.querySelectorAll(".board .piece, [role=gridcell]")]
        .map((it) =>
          it.dataset.piece ? `${it.dataset.piece} ${it.style.transform}` : it.textContent,
        )
        .sort(document.querySelector(".piece") ? undefined : () => 0),
    };
  });

/** Takes random `actions`, and holds the page to what the model `expects` after each. */
async function walk(page, roll, model, actions, expects) {
  const everywhere = {
    reload: () => page.reload(),
    ...Object.fromEntries(
      Object.entries(model.controls).map(([name, act]) => [
        name,
        () => click(page, name).then(act),
      ]),
    ),
  };
  const [all, log] = [Object.entries({ ...everywhere, ...actions }), []];
  for (let step = 0; step < STEPS; step++) {
    const [name, act] = all[roll(all.length)];
    log.push(name);
    await page.locator(".board").waitFor();
    await act();
    if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
    const expected = {
      ...expects(),
      canUndo: model.at > 0,
      canRedo: model.at + 1 < model.states.length,
    };
    assert.deepEqual(await shown(page), expected, log.join(" "));
  }
  assert.equal(new Set(log).size, all.length, "some control was never used");
}

/** The moves that count among single steps, in the metrics step and slide. */
const count = (metric, steps) =>
  steps.filter((it, index) => {
    const last = steps[index - 1];
    return metric === "step" || last?.piece !== it.piece || last.path !== it.path;
  }).length;

/** The moves of a line such as "Block a right 2". */
function stepsOf(text, level) {
  const [, name, way, cells = 1] = text.match(/(\w+) (up|down|left|right)(?: (\d+))?/);
  const piece = name === "ruby" ? level.pieces.find((it) => it.type === "ruby").id : name;
  return Array(Number(cells)).fill({ piece, path: WAYS[way] });
}

for (const [name, number, seed] of [
  ["ruby", 5, 1],
  ["rush", 1, 2],
  ["tiles", 2, 3],
]) {
  onPage(`a walk over a ${name} level`, async (page, t) => {
    const [level, roll] = [starter(name).levels[number], dice(seed)];
    const start = level.kind === "blocks" ? new BoardPosition(level) : new Tiles(level);
    // A state is a list of strides, each of which is the steps of one thing that the player did.
    const model = new Model([]);
    const steps = (state) => state.flatMap((stride) => stride.steps);
    const position = (state = model.now) => start.after(steps(state));
    const stride = (steps, bySolver) => model.push([...model.now, { steps, bySolver }]);

    /** Every state from the start to now, and on while redoing only adds to it. */
    const line = () => {
      const states = [...model.now.keys()]
        .map((length) => model.now.slice(0, length))
        .concat([model.now]);
      for (const state of model.states.slice(model.at + 1)) {
        const last = states.at(-1);
        if (state.length !== last.length + 1 || !last.every((it, index) => it === state[index]))
          break;
        states.push(state);
      }
      return states;
    };
    const goTo = (length) =>
      length !== model.now.length && model.push(line()[length], line().slice(length + 1));

    const move = async () => {
      const legal = [...position().corners().keys()]
        .flatMap((piece) => [..."UDLR"].map((path) => ({ piece, path })))
        .filter((it) => position().after([it]));
      const step = legal[roll(legal.length)];
      await drag(page, cellsAlong(position().corners().get(step.piece), step.path));
      stride([step], false);
    };
    const hint = async () => {
      if (position().isSolved()) return;
      await click(page, "Hint");
      const text = await page.getByRole("status").filter({ hasText: "to go" }).innerText();
      await click(page, "Make this move");
      stride(stepsOf(text, level), false);
    };
    const jump = async () => {
      if (position().isSolved()) return;
      await click(page, "Solve");
      const lines = page.locator(".solution:visible li button");
      await lines.first().waitFor();
      const route = (await lines.allInnerTexts()).slice(1).map((text) => stepsOf(text, level));
      const base = model.now;
      for (const made of [roll(route.length + 1), roll(route.length + 1)]) {
        await lines.nth(made).click();
        const keyAt = (index) => position(base).after(route.slice(0, index).flat()).key();
        const own = line().findIndex(
          (it, length) => length >= base.length && position(it).key() === keyAt(made),
        );
        const here = [...route.keys(), route.length].findIndex(
          (it) => keyAt(it) === position().key(),
        );
        if (own >= 0) goTo(own);
        else if (here < made) stride(route.slice(here, made).flat(), true);
        else model.push([...base, { steps: route.slice(0, made).flat(), bySolver: true }]);
      }
    };
    const restart = () => click(page, "Restart").then(() => goTo(0));
    const arrange = async () => {
      if (position().isSolved()) return;
      await click(page, "Arrange");
      await click(page, "Cancel");
      await page.locator(".figures").waitFor();
    };

    await page.goto(await serve(t, packOf([level])));
    await walk(page, roll, model, { move, again: move, hint, jump, restart, arrange }, () => {
      const moves = count(start.metric, steps(model.now));
      const earned = Object.values(level.stars).filter((most) => moves <= most).length;
      const board = [...position().corners()].map(
        ([id, { x, y }]) => `${id} translate(${x}px, ${y}px)`,
      );
      return {
        count: moves,
        stars: model.now.some((it) => it.bySolver) ? 0 : earned,
        board: board.sort(),
      };
    });
  });
}

onPage("a walk over a Sudoku", async (page, t) => {
  const [level, roll] = [starter("sudoku").levels[0], dice(4)];
  const blank = { cells: [...level.givens].map((it) => it.replace(".", "")), hints: 0 };
  const model = new Model(blank);
  const open = [...blank.cells.keys()].filter((cell) => !blank.cells[cell]);
  const isSolved = () => model.now.cells.join("") === level.answer;
  const put = (cell, text, more) =>
    model.push({ ...model.now, cells: model.now.cells.with(cell, text), told: undefined, ...more });

  const enter = (isClearing) => async () => {
    const [cell, digit] = [open[roll(4)], isClearing ? "" : String(1 + roll(9))];
    await page.getByRole("gridcell").nth(cell).click();
    await click(page, digit || "Clear");
    if (model.now.cells[cell] !== digit) put(cell, digit);
  };
  const hint = async () => {
    if (isSolved()) return;
    await click(page, "Hint");
    const text = await page
      .getByRole("status")
      .filter({ hasText: /r\dc\d/ })
      .innerText();
    const [, row, column, isMistake] = text.match(/^r(\d)c(\d) is (not)?/);
    const [cell, { hints, told }] = [9 * (row - 1) + (column - 1), model.now];
    if (!isMistake) put(cell, level.answer[cell], { hints: hints + 1 });
    else if (told !== cell) model.push({ ...model.now, hints: hints + 1, told: cell });
    // The same words must not pass for those of the next hint.
    await page.reload();
  };
  const solve = async () => {
    if (isSolved()) return;
    await click(page, "Solve");
    await page.getByRole("status").filter({ hasText: "has filled" }).waitFor();
    model.push({ cells: [...level.answer], hints: model.now.hints, bySolver: true });
  };
  const restart = async () => {
    await click(page, "Restart");
    const { cells, hints, bySolver } = model.now;
    if (hints || bySolver || String(cells) !== String(blank.cells)) model.push(blank);
  };

  await page.goto(await serve(t, packOf([level])));
  await walk(
    page,
    roll,
    model,
    { enter: enter(false), clear: enter(true), hint, solve, restart },
    () => {
      const { cells, hints, bySolver } = model.now;
      return { count: hints, stars: bySolver ? 0 : 3 - (hints > 0) - (hints > 3), board: cells };
    },
  );
});
