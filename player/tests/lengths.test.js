// Levels that have a length in place of a par, on the page and on the bench.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { cellsAlong } from "../src/cells.js";
import {
  clickCell,
  drag,
  figure,
  hears,
  onPage,
  packOf,
  press,
  scratch,
  serve,
  slidegen,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

const exported = (board, ...flags) =>
  JSON.parse(slidegen("export", board, "--to", "json", "--out", "-", ...flags)).levels[0];

/** Two steps solve it, and its solution takes four. */
function padded() {
  const solution = [..."DRUR"].map((path) => ({ piece: "R", path }));
  const stars = { three: 4, two: 6, one: 10 };
  return { ...exported("R.*/..."), par: undefined, length: 4, at_least: 1, stars, solution };
}

const neverSaysPar = async (page) =>
  assert.doesNotMatch(await page.locator("body").innerText(), /\bpar\b|perfect/i);

onPage("hints follow the stored solution, which earns three stars", async (page, t) => {
  await page.goto(await serve(t, packOf([padded()])));
  assert.equal(await figure(page, "Solvable in"), "4");
  for (const left of ["4 moves", "3 moves", "2 moves", "1 move"]) {
    await press(page, "Hint");
    await hears(page, `${left} to go this way`);
    await press(page, "Make this move");
  }
  await wins(page, 3);
  await page.getByRole("dialog").getByText("as few as the best known solution").waitFor();
  await neverSaysPar(page);
});

onPage("a player may beat the length, and has hints off the solution", async (page, t) => {
  const level = padded();
  level.solution = [..."DRRU"].map((path) => ({ piece: "R", path }));
  await page.goto(await serve(t, packOf([level])));
  await drag(page, cellsAlong({ x: 0, y: 0 }, "R"));
  await press(page, "Hint");
  await hears(page, "1 move to go.");
  await press(page, "Make this move");
  await wins(page, 3);
  await page.getByRole("dialog").getByText("2 fewer than the best known solution").waitFor();
  await neverSaysPar(page);
});

onPage("the ids that a solution speaks of are readable on a large board", async (page, t) => {
  const rows = ["Ra*", ...Array(15).fill("")].map((row) => row.padEnd(16, "."));
  await page.goto(await serve(t, packOf([exported(rows.join("/"))])));
  await press(page, "Solve");
  const tag = page.locator(".name-tag text");
  await tag.waitFor();
  assert.ok(await tag.evaluate((it) => 100 * it.getScreenCTM().a >= 14));
});

const SHUFFLE = "23 13 22 4 20/6 14 5 3 2/11 9 7 1 17/10 24 19 21 12/8 18 16 15 0";

onPage("the bench inserts a 5×5 tile level with its length", async (page, t) => {
  const level = exported(SHUFFLE, "--algorithm", "rows");
  mkdirSync(join(scratch, "tiles"));
  const file = join(scratch, "tiles", "pack.json");
  writeFileSync(file, JSON.stringify({ format: 1, levels: [level] }));
  page.setDefaultTimeout(60_000);
  await page.goto(await serve(t, "tiles", "--edit"));
  await page.locator('[data-number="1"] button').click();
  await press(page, "Arrange");
  await hears(page, "Solvable in");
  for (const cell of [0, 1, 1, 2]) await clickCell(page, { x: cell, y: 0 });
  await hears(page, "Solvable in");
  await press(page, "Insert");
  await hears(page, "Inserted level 2");
  const { par, length, at_least, moves, stars } = JSON.parse(readFileSync(file)).levels[1];
  assert.deepEqual([par, moves.length, stars.three], [undefined, length, length]);
  assert.ok(at_least < length);
  assert.equal(await figure(page, "at_least"), String(at_least));
});
