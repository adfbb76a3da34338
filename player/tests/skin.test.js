// Boards in a skin.

import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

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

const SPRITES = fileURLToPath(new URL("../../examples/skin", import.meta.url));

const hasRimOfCars = (within) => within.locator('.surround [fill="#9aa1ab"]').first().waitFor();

onPage("a served pack is played and curated in the skin that its recipe names", async (page, t) => {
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
  await hasRimOfCars(page.locator(".board"));
  assert.equal(await page.locator(".board .arrows").count(), 0);
  await hears(page, /^A car drives only along its length\..* bring the red car to/);
  await press(page, "Solve");
  await page.locator(".solution li").last().getByText("The red car").waitFor();
  await press(page, "Arrange");
  await press(page, "Red car");
  assert.doesNotMatch(await page.locator("main").ariaSnapshot(), /\b(ruby|block)\b/i);
  await page.goto(await serve(t, "cars", "--edit"));
  await hasRimOfCars(page.locator(".level-card"));
  await page.goto(await serve(t, "cars", "--edit", "--skin", SPRITES));
  await page.locator(".level-card .piece use").first().waitFor();
});

onPage("one drawing follows the page from the dark theme to the light one", async (page, t) => {
  await page.goto(await serve(t, "R.*"));
  const rim = () =>
    page
      .locator(".board .surround path")
      .nth(2)
      .evaluate((it) => getComputedStyle(it).fill);
  assert.equal(await rim(), "rgb(170, 180, 207)");
  await press(page, "Switch between light and dark");
  assert.equal(await rim(), "rgb(58, 66, 99)");
});

onPage(
  "a sprite is dragged even by a clear corner, and other shapes are drawn as ever",
  async (page) => {
    slidegen("export", "R.*/aa./a..", "--to", "html", "--out", "game.html", "--skin", SPRITES);
    await page.goto(pathToFileURL(join(scratch, "game.html")).href);
    await page.locator(".board .tray").waitFor();
    assert.equal(await page.locator(".board .piece:has(use)").count(), 1);
    await drag(page, cellsAlong({ x: -0.38, y: -0.38 }, "R"));
    assert.equal(await figure(page, "Moves"), "1");
    await drag(page, cellsAlong({ x: 1, y: 0 }, "R"));
    await wins(page, 3);
  },
);

onPage("every kind has a skin's art, and each drawing that it uses is there", async (page) => {
  const kinds = ["vaults", "doors", "ice", "tilt", "tiles", "sudoku"];
  const pack = packOf(kinds.map((name) => ({ ...starter(name).levels[2], chapter: undefined })));
  const pictures = new Set();
  for (const [index, skin] of ["gems", "wood", "ink", SPRITES].entries()) {
    slidegen("export", pack, "--to", "html", "--out", `${index}.html`, "--skin", skin);
    await page.goto(pathToFileURL(join(scratch, `${index}.html`)).href);
    await page
      .locator(".card .tray[viewBox]")
      .nth(kinds.length - 1)
      .waitFor();
    const { drawn, missing } = await page.evaluate(() => {
      const ids = document.body.getHTML().match(/(?<=(url\(|href=")#)d[\da-f]+\b/g);
      const drawn = [...document.querySelectorAll(".card .tray")].map((it) => it.getHTML());
      return { drawn, missing: ids.filter((id) => !document.getElementById(id)) };
    });
    drawn.forEach((it) => pictures.add(it));
    assert.deepEqual([pictures.size, missing], [kinds.length * (index + 1), []], skin);
  }
});
