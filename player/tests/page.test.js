import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { cellsAlong } from "../src/cells.js";
import {
  drag,
  figure,
  hears,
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

const NAME = "</script><b><!-- data -->";

/** A file of one level of each kind, with no pars or solutions. */
function mixedPack() {
  const corridor = JSON.parse(slidegen("export", ".R.*/####", "--to", "json", "--out", "-"))
    .levels[0];
  const levels = [
    { ...corridor, name: NAME, par: undefined, stars: undefined, solution: undefined },
    { kind: "tiles", width: 2, height: 2, tiles: [1, 2, 0, 3] },
    { kind: "sudoku", givens: starter("sudoku").levels[0].givens },
  ];
  writeFileSync(join(scratch, "mixed.json"), JSON.stringify({ format: 1, name: NAME, levels }));
  return "mixed.json";
}

onPage("the picker shows each starter pack, and filters by grade", async (page, t) => {
  await page.goto(await serve(t));
  const cards = page.locator(".card");
  for (const name of [
    "corners",
    "klotski",
    "rush",
    "tiles",
    "sudoku",
    "vaults",
    "parking",
    "ruby",
  ]) {
    const pack = starter(name);
    await page.getByRole("link", { name: pack.name }).click();
    await page.locator("[aria-current]").filter({ hasText: pack.name }).waitFor();
    assert.equal(await cards.locator(".tray").count(), pack.levels.length);
  }
  await press(page, "hard");
  const hard = starter("ruby").levels.filter((level) => level.grade === "hard");
  const facts = await cards.locator(".facts").allTextContents();
  assert.deepEqual(
    facts,
    hard.map((level) => `par ${level.par}hard`),
  );
});

onPage("the generator makes a new level of the kind and grade asked for", async (page, t) => {
  await page.goto(await serve(t));
  for (const name of ["New level", "Tiles", "Hard", "Make it"]) await press(page, name);
  await page.getByText("Your levels").waitFor();
  assert.equal(await page.locator(".grade").innerText(), "hard");
  assert.equal(await page.locator(".board .tile").count(), 8);
});

onPage("levels without a par get one, and their names stay text", async (page, t) => {
  await page.goto(await serve(t, mixedPack()));
  await page.getByRole("link", { name: /par 1 easy/ }).waitFor();
  assert.equal(await page.getByRole("heading").innerText(), NAME);
  assert.equal(await page.locator("b").count(), 0);
});

onPage(
  "the page follows the system's theme until the player picks one",
  async (page, t) => {
    await page.goto(await serve(t));
    const backdrop = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await backdrop(), "rgb(18, 22, 39)");
    await press(page, "Switch between light and dark");
    await page.reload();
    assert.equal(await backdrop(), "rgb(250, 251, 254)");
  },
  { colorScheme: "dark" },
);

onPage("an exported file plays from disk, with hints from the stored solutions", async (page) => {
  slidegen("export", mixedPack(), "--to", "html", "--out", "game.html");
  await page.goto(pathToFileURL(join(scratch, "game.html")).href);
  const needsSolver = page.getByRole("button", { name: /^(New|New level|Arrange)$/ });
  assert.equal(await page.title(), NAME);
  assert.equal(await needsSolver.count(), 0);
  await page.locator(".card").filter({ hasText: NAME }).click();
  await page.locator(".board").waitFor();
  assert.deepEqual([await needsSolver.count(), await page.locator("b").count()], [0, 0]);

  await drag(page, cellsAlong({ x: 1, y: 0 }, "L"));
  await press(page, "Hint");
  await hears(page, "Undo 1 move to get back on it.");
  await press(page, "Go back");
  await hears(page, "Move the ruby right. 2 moves to go.");
  await drag(page, cellsAlong({ x: 1, y: 0 }, "RR"));
  await wins(page, 3);

  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Level 2" }).waitFor();
  await page.keyboard.press("ArrowLeft");
  await wins(page, 3);

  await page.keyboard.press("Enter");
  await page.getByRole("grid").waitFor();
  const empty = Number(await figure(page, "Empty"));
  await press(page, "Hint");
  await hears(page, /r\dc\d is \d, since box \d has no other place for it/);
  assert.deepEqual([await figure(page, "Empty"), await needsSolver.count()], [`${empty - 1}`, 0]);
});

onPage(
  "a large pack comes with the art of its first levels, and asks for the rest",
  async (page, t) => {
    const { levels } = starter("klotski");
    const many = Array.from({ length: 301 }, (_, it) => ({ ...levels[0], id: `l${it}` }));
    const [address, asked] = [await serve(t, packOf(many)), []];
    page.on("request", (it) => it.url().includes("/api/art") && asked.push(it.postDataJSON()));
    for (const number of [300, 301]) {
      await page.goto(`${address}#1/${number}`);
      await page.getByRole("heading", { name: `Level ${number}` }).waitFor();
      await page.locator(".board:not([aria-busy]) .tray[viewBox]").waitFor();
    }
    assert.deepEqual(
      asked.flatMap((it) => it.levels.map((level) => level.id)),
      ["l300"],
    );
  },
);
