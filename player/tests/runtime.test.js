// An exported page that holds the WebAssembly module, opened from disk.

import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { cellsAlong } from "../src/cells.js";
import {
  WASM,
  clickCell,
  drag,
  hears,
  onPage,
  packOf,
  press,
  scratch,
  slidegen,
  starter,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

function exported(input, ...flags) {
  slidegen("export", input, "--to", "html", "--out", "game.html", "--runtime", WASM, ...flags);
  return pathToFileURL(join(scratch, "game.html")).href;
}

onPage("a hint and Solve go on from a move that is off the stored solution", async (page) => {
  await page.goto(exported("..R.*/....."));
  await drag(page, cellsAlong({ x: 2, y: 0 }, "DL"));
  await press(page, "Hint");
  await hears(page, "4 moves to go");
  await press(page, "Solve");
  await press(page, "Play");
  await page.getByRole("dialog").waitFor();
});

onPage("a board is arranged, proven and played", async (page) => {
  await page.goto(exported("R../..*"));
  await press(page, "Arrange");
  await hears(page, "Solvable: par 3");
  await press(page, "Blocker");
  await clickCell(page, { x: 1, y: 0 });
  await clickCell(page, { x: 1, y: 1 });
  await hears(page, "Unsolvable");
  await press(page, "Undo");
  await hears(page, "Solvable: par 3");
  await press(page, "Play it");
  await page.getByText("Your levels").waitFor();
  await drag(page, cellsAlong({ x: 0, y: 0 }, "DRR"));
  await wins(page, 3);
});

onPage("the module draws what is arranged, in the page's skin", async (page) => {
  const sprites = fileURLToPath(new URL("../../examples/skin", import.meta.url));
  await page.goto(`${exported("R../..*", "--skin", sprites)}#1/1/arrange`);
  await press(page, "Block");
  await clickCell(page, { x: 0, y: 1 });
  await page.locator(".board [data-piece=a] use").first().waitFor();
});

onPage("a new level is made, and a Sudoku's hint has its reasoning", async (page) => {
  await page.goto(exported(packOf(starter("sudoku").levels.slice(0, 2))));
  for (const name of ["New level", "Sudoku", "Medium", "Make it"]) await press(page, name);
  await page.getByText("Your levels").waitFor();
  assert.equal(await page.locator(".grade").innerText(), "medium");
  await press(page, "Hint");
  await hears(page, /single/i);
});
