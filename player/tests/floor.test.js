// The floor of ice, as a player and a designer meet it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BoardPosition } from "../src/board/position.js";
import { cellsAlong } from "../src/cells.js";
import { FLOOR_LEVELS } from "./floor-levels.js";
import {
  clickCell,
  drag,
  hears,
  keys,
  onPage,
  packOf,
  press,
  serve,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

const packOfFloors = (levels) => packOf(levels.map((it) => ({ ...it, id: undefined })));
const shown = (page, layer) => page.locator(`.board .${layer}:not(.off)`).count();

test("a slide that would never end is refused", () => {
  const { refusal } = new BoardPosition(FLOOR_LEVELS.wrap.level).send("R", "D");
  assert.equal(refusal, "the ruby cannot go down: it would never stop.");
});

for (const [name, { level, ways, word }] of Object.entries(FLOOR_LEVELS)) {
  onPage(
    `a level with ${name} is explained, hinted and won`,
    async (page, t) => {
      await page.goto(await serve(t, packOfFloors([level])));
      await hears(page, word);
      await press(page, "Hint");
      await hears(page, new RegExp(`${ways.length} moves? to go`));
      assert.equal(await page.locator(".board polyline.advice").count(), name === "wrap" ? 2 : 1);
      await keys(page, ways);
      await wins(page, 3);
    },
    { reducedMotion: "no-preference" },
  );
}

onPage("a coin goes when it is taken, and comes back with an undo", async (page, t) => {
  await page.goto(await serve(t, packOfFloors([FLOOR_LEVELS.coins.level])));
  await page.getByRole("img", { name: "A coin on row 2, column 1" }).waitFor();
  await keys(page, "RLD");
  assert.equal(await shown(page, "coin"), 0);
  await press(page, "Undo");
  assert.equal(await shown(page, "coin"), 1);
});

onPage("a portal shows in a corner while the ruby rests on it", async (page, t) => {
  await page.goto(await serve(t, packOfFloors([FLOOR_LEVELS.portals.level])));
  await page
    .getByRole("img", { name: "A portal on row 1, column 4, to row 2, column 2" })
    .waitFor();
  assert.equal(await shown(page, "covered"), 0);
  await keys(page, "R");
  assert.equal(await shown(page, "covered"), 1);
});

onPage("the floor is arranged", async (page, t) => {
  await page.goto(`${await serve(t, "kind: ice\n\nR...\n..*.\n....\n")}#1/1/arrange`);
  const use = async (kit, cells, verdict) => {
    await page.getByRole("combobox", { name: "Mechanic" }).selectOption(kit);
    await (Array.isArray(cells) ? drag(page, cells) : clickCell(page, cells));
    await hears(page, verdict);
  };
  await use("Arrows", cellsAlong({ x: 2, y: 0 }, "D"), "Unsolvable");
  await use("Rough", { x: 2, y: 0 }, "A cell has only one");
  await use("Rough", { x: 2, y: 1 }, "par 1");
  await use("Coins", { x: 0, y: 2 }, "par 3");
  await use("Portals", cellsAlong({ x: 0, y: 1 }, "DRRR"), "par 4");
  await press(page, "Move");
  await drag(page, cellsAlong({ x: 0, y: 1 }, "R"));
  await page.getByRole("img", { name: "row 3, column 4, to row 2, column 2" }).waitFor();
  await press(page, "Tilting");
  await hears(page, "tilts cannot have");
  await press(page, "Wrapping");
  await hears(page, "Solvable");
});
