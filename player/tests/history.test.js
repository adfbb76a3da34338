// Right counts and no lost work: every step can be undone, also after a reload and from another tab.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { cellsAlong } from "../src/cells.js";
import { History } from "../src/history.js";
import { Run } from "../src/sliding/run.js";
import { Tiles } from "../src/tiles/rules.js";
import {
  drag,
  figure,
  hears,
  keys,
  onPage,
  packOf,
  press,
  scratch,
  serve,
  slidegen,
  starter,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

const solution = (page) => page.getByRole("region", { name: "Solution" });
const line = (page, made) =>
  solution(page).getByRole("listitem").nth(made).getByRole("button").click();
const stars = (page) => page.locator('[data-figure="Stars"] [role=img]').getAttribute("aria-label");

function exported(input, name = "game.html") {
  try {
    slidegen("export", input, "--to", "html", "--out", name);
  } catch (error) {
    // That is the exit code of a pack with an unsolvable level.
    assert.equal(error.status, 1);
  }
  return pathToFileURL(join(scratch, name)).href;
}

for (const [board, wrong, par] of [
  [".R..*/#####", "L", 3],
  ["1 2 3/4 5 6/0 7 8", "D", 2],
]) {
  onPage(
    `Solve lists the way from where ${board} stands, whatever was asked before`,
    async (page, t) => {
      await page.goto(await serve(t, board));
      await keys(page, wrong);
      await press(page, "Hint");
      await hears(page, `${par + 1} moves to go`);
      for (const name of ["Restart", "Solve"]) await press(page, name);
      assert.equal(
        await solution(page).getByRole("heading").innerText(),
        `Shortest solution\n${par} moves`,
      );
      await line(page, 2);
      assert.equal(await figure(page, "Moves"), "2");
    },
  );
}

onPage(
  "undoing a jump gives the stars back, and the list says what costs them",
  async (page, t) => {
    await page.goto(await serve(t, "R....*/######"));
    await keys(page, "RR");
    await press(page, "Solve");
    await solution(page).getByText("costs the stars").waitFor();
    await line(page, 1);
    assert.equal(await stars(page), "0 of 3 stars");
    await page.reload();
    await press(page, "Undo");
    await keys(page, "RRR");
    await wins(page, 3);
  },
);

onPage("a jump over one's own moves is free both ways, and keeps Redo", async (page, t) => {
  await page.goto(await serve(t, "R....*/######"));
  await press(page, "Solve");
  await solution(page).waitFor();
  await keys(page, "RRR");
  await line(page, 0);
  await press(page, "Redo");
  assert.equal(await figure(page, "Moves"), "1");
  await line(page, 3);
  assert.deepEqual([await figure(page, "Moves"), await stars(page)], ["3", "3 of 3 stars"]);
  await press(page, "Undo");
  assert.equal(await figure(page, "Moves"), "1");
});

for (const isServed of [true, false]) {
  onPage(
    `a hint finishes a slide for free, ${isServed ? "with" : "without"} a solver`,
    async (page, t) => {
      const rush = "..B...AAB...CC......................";
      await page.goto(isServed ? await serve(t, rush) : exported(rush));
      await drag(page, cellsAlong({ x: 2, y: 0 }, "D"));
      await press(page, "Hint");
      await hears(page, /for free: block B down.* 1 move to go/);
      // The arrow keys have followed the hint.
      await press(page, "Make this move");
      await press(page, "Hint");
      await hears(page, "Move the ruby right 4. 1 move to go.");
      await keys(page, "RRRR");
      await wins(page, 3);
      assert.equal(await figure(page, "Moves"), "2");
    },
  );
}

onPage("an exported page marks a level that has no solution", async (page) => {
  await page.goto(`${exported("R#/#*")}#1`);
  await page.getByRole("link", { name: /unsolvable/ }).click();
  await hears(page, "Unsolvable");
  assert.deepEqual([await figure(page, "Par"), await stars(page)], ["None", "0 of 3 stars"]);
});

onPage(
  "levels with one id keep their own progress, and what was stored by id carries over",
  async (page) => {
    const level = (tiles) => [{ kind: "tiles", id: "1", width: 2, height: 2, tiles }];
    const one = exported(packOf(level([1, 2, 0, 3])), "one.html");
    const two = exported(packOf(level([0, 2, 1, 3])), "two.html");
    await page.goto(one);
    await keys(page, "L");
    await wins(page, 3);
    await page.goto(`${two}#1`);
    await page.getByRole("link", { name: /0 of 3 stars/ }).waitFor();

    const old = {
      stars: 2,
      best: 3,
      game: { moves: [{ piece: "1", path: "U" }], wasShown: false },
    };
    await page.evaluate(
      (old) => localStorage.setItem("slidegen:level:1", JSON.stringify(old)),
      old,
    );
    await page.reload();
    await page.getByRole("link", { name: /2 of 3 stars.*Won Unfinished/ }).click();
    assert.equal(await figure(page, "Moves"), "1");
    await keys(page, "L");
    await wins(page, 3);
  },
);

const GIVENS = starter("sudoku").levels[0].givens;
const EMPTY = GIVENS.replace(/\d/g, "").length;
const filled = async (page) => EMPTY - Number(await figure(page, "Empty"));

/** Writes a 1 into each of these empty cells, which are counted from the first. */
async function write(page, ...blanks) {
  const cells = [...GIVENS].flatMap((mark, cell) => (mark === "." ? [cell] : []));
  for (const blank of blanks) {
    await page.getByRole("gridcell").nth(cells[blank]).click();
    await page.keyboard.press("1");
  }
}

onPage(
  "a Sudoku's Restart and Solve are undone after a reload, a digit at a time",
  async (page, t) => {
    await page.goto(await serve(t, GIVENS));
    await hears(page, "The first hint costs a star");
    await write(page, 0, 1, 2);
    for (const [name, count] of [
      ["Restart", 0],
      ["Solve", EMPTY],
    ]) {
      await press(page, name);
      await page
        .locator('[data-figure="Empty"] dd')
        .getByText(String(EMPTY - count), { exact: true })
        .waitFor();
      await page.reload();
      assert.equal(await filled(page), count);
      await press(page, "Undo");
      assert.deepEqual([await filled(page), await stars(page)], [3, "3 of 3 stars"]);
    }
    await page.reload();
    await press(page, "Undo");
    assert.equal(await filled(page), 2);
  },
);

onPage("two tabs play one game", async (page, t) => {
  const [address, other] = [await serve(t, GIVENS), await page.context().newPage()];
  for (const tab of [page, other]) await tab.goto(address);
  await write(page, 0, 1);
  await other
    .locator('[data-figure="Empty"]')
    .getByText(String(EMPTY - 2))
    .waitFor();
  await write(other, 2);
  await page
    .locator('[data-figure="Empty"]')
    .getByText(String(EMPTY - 3))
    .waitFor();
  await page.reload();
  assert.equal(await filled(page), 3);
});

onPage(
  "a Sudoku that was stored without a history goes on, and Undo does not blank it",
  async (page, t) => {
    await page.goto(`${await serve(t)}#6`);
    const digits = [...GIVENS.replace(".", "1")].map((it) => Number(it) || 0);
    const sheet = { digits, notes: digits.map(() => 0), origins: digits.map(() => "own") };
    const stored = [
      `slidegen:level:${starter("sudoku").levels[0].id}`,
      JSON.stringify({ game: { sheet, hints: 2 } }),
    ];
    await page.evaluate((stored) => localStorage.setItem(...stored), stored);
    await page.locator(".card").first().click();
    await page.getByRole("grid").waitFor();
    await keys(page, "z");
    assert.deepEqual([await filled(page), await figure(page, "Hints")], [1, "2"]);
  },
);

onPage("a very long game is kept, and one that is too long says so", async (page, t) => {
  await page.goto(await serve(t, "1 2 3/4 0 5/7 8 6"));
  await keys(page, "L");
  await page.evaluate(() => {
    const name = Object.keys(localStorage).find((it) => it.includes(":game:"));
    const rows = [[-1, 0]];
    for (let made = 0; made < 14_999; made++) rows.push([made, 0, ["5", "LR"[made % 2]]]);
    localStorage.setItem(name, JSON.stringify({ index: 0, snapshots: { order: [14_999], rows } }));
  });
  await page.reload();
  await keys(page, "R");
  await page.reload();
  assert.equal(await figure(page, "Moves"), "15,000");
  await keys(page, "L");
  await hears(page, "too long to keep");
});

onPage("full storage is told of", async (page, t) => {
  await page.goto(await serve(t, "R.*/###"));
  await page.evaluate(() => {
    for (let size = 1 << 22, name = 0; size >= 1;) {
      try {
        localStorage.setItem(String(name++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await keys(page, "R");
  await page.getByRole("alert").filter({ hasText: "storage is full" }).waitFor();
});

onPage("a player's own picture outlasts a reload, and is shown finished", async (page, t) => {
  slidegen("render", "R*", "--out", "own.png", "--size", "64");
  await page.goto(await serve(t, "1 2/0 3"));
  await press(page, "Picture");
  await page.getByRole("img", { name: "The finished picture" }).waitFor();
  await page.locator("input[type=file]").setInputFiles(join(scratch, "own.png"));
  await page.getByRole("button", { name: "Use the built-in one" }).waitFor();
  await page.reload();
  assert.match(await page.locator("#picture image").getAttribute("href"), /^data:image\/jpeg/);
  await press(page, "Use the built-in one");
  assert.equal(await page.locator("#picture image").count(), 0);
});

onPage(
  "a board that is solved says so after a reload, and a won level is marked",
  async (page, t) => {
    const { answer } = starter("sudoku").levels[0];
    const levels = [
      { kind: "tiles", width: 2, height: 2, tiles: [1, 2, 0, 3] },
      { kind: "sudoku", givens: `.${answer.slice(1)}` },
    ];
    const address = await serve(t, packOf(levels));
    for (const [place, key, words] of [
      [1, "L", "Solved in 1 move. Par is 1."],
      [2, answer[0], "Solved with no hints."],
    ]) {
      await page.goto(`${address}#1/${place}`);
      await keys(page, key);
      await wins(page, 3);
      await page.reload();
      await hears(page, words);
      assert.equal(await page.locator(".board.won").count(), 1);
    }
    await page.goto(`${address}#1/1`);
    await page.getByRole("img", { name: "Won with 3 stars, in 1 move" }).waitFor();
    assert.deepEqual(
      [await figure(page, "Moves"), await page.locator(".board.won").count()],
      ["0", 0],
    );
  },
);

test("going back is undoing, also to where no snapshot is left", () => {
  const run = new Run(
    new Tiles({ kind: "tiles", width: 4, height: 2, tiles: [0, 1, 2, 3, 4, 5, 6, 7] }, String),
  );
  run.play(["1", "2", "3"].map((piece) => ({ piece, path: "L" })));
  const { history, trail } = run;
  for (const [kept, counts] of [
    [
      [0, 1, 2, 3],
      [0, 1, 2, 3],
    ],
    [
      [0, 3],
      [0, 1, 2, 3],
    ],
    [[3], [2, 3]],
  ]) {
    Object.assign(history, new History(kept.map((it) => trail.lineage()[it])));
    run.undoTo(trail.undone(1));
    assert.deepEqual([run.trail.count, history.snapshots.map((it) => it.count)], [2, counts]);
  }
});
