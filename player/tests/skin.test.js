// Boards in a skin.

import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { cellsAlong } from "../src/cells.js";
import {
  drag,
  figure,
  onPage,
  packOf,
  scratch,
  serve,
  slidegen,
  starter,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

const SPRITES = fileURLToPath(new URL("../../examples/skin", import.meta.url));

onPage("a served pack is played in the skin that its recipe names", async (page, t) => {
  slidegen(
    "generate",
    "--out",
    "cars",
    "--preset",
    "rush",
    "--count",
    "1",
    "--par",
    "3",
    "--seed",
    "1",
    "--skin",
    "cars",
  );
  await page.goto(await serve(t, "cars"));
  await page.locator(".board").waitFor();
  const count = (selector) => page.locator(`.board ${selector}`).count();
  assert.equal(await count(".piece > .skinned"), await count(".piece"));
  assert.equal(await count(".arrows"), 0);
  const rim = page.locator(".board .rim").first();
  assert.equal(await rim.evaluate((it) => getComputedStyle(it).fill), "rgb(154, 161, 171)");
});

onPage(
  "a sprite is dragged even by a clear corner, and other shapes are drawn as ever",
  async (page) => {
    slidegen("export", "R.*/aa./a..", "--to", "html", "--out", "game.html", "--skin", SPRITES);
    await page.goto(pathToFileURL(join(scratch, "game.html")).href);
    assert.equal(await page.locator(".board .piece:has(.skinned)").count(), 1);
    await drag(page, cellsAlong({ x: -0.38, y: -0.38 }, "R"));
    assert.equal(await figure(page, "Moves"), "1");
    await drag(page, cellsAlong({ x: 1, y: 0 }, "R"));
    await wins(page, 3);
  },
);

onPage("every kind has a skin's art, and each drawing that it uses is there", async (page) => {
  const kinds = ["vaults", "doors", "ice", "tilt", "tiles", "sudoku"];
  const pack = packOf(kinds.map((name) => ({ ...starter(name).levels[2], chapter: undefined })));
  for (const [index, skin] of ["wood", "ink", SPRITES].entries()) {
    slidegen("export", pack, "--to", "html", "--out", `${index}.html`, "--skin", skin);
    await page.goto(pathToFileURL(join(scratch, `${index}.html`)).href);
    await page
      .locator(".card .tray")
      .nth(kinds.length - 1)
      .waitFor();
    const used = await page
      .locator(".card")
      .evaluateAll((cards) =>
        cards.map((card) =>
          [...card.querySelectorAll(".skinned")].map((it) => it.getBBox().width > 0),
        ),
      );
    assert.ok(
      used.every((card) => card.length > 8 && card.every(Boolean)),
      skin,
    );
  }
});
