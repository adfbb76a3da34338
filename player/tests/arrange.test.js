import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { cellsAlong } from "../src/cells.js";
import {
  clickCell,
  drag,
  figure,
  hears,
  onPage,
  press,
  scratch,
  serve,
  slidegen,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

onPage("exchanging two tiles makes a board unsolvable, and says why", async (page, t) => {
  await page.goto(await serve(t, "1 2 3/4 5 6/7 0 8"));
  await press(page, "Arrange");
  await hears(page, "Solvable: par 1");
  await clickCell(page, { x: 0, y: 0 });
  await clickCell(page, { x: 1, y: 0 });
  await hears(page, /Unsolvable: it has 1 inversion/);
  assert.equal(
    await page.getByRole("button", { name: "Play it" }).getAttribute("aria-disabled"),
    "true",
  );
  await drag(page, cellsAlong({ x: 0, y: 1 }, "R"));
  await hears(page, /Solvable: par \d\d/);
  await press(page, "Undo");
  await hears(page, "Unsolvable");
  await press(page, "Cancel");
  await page.keyboard.press("ArrowLeft");
  await wins(page, 3);
});

onPage("blocks, blockers and the goal are added, moved and removed", async (page, t) => {
  await page.goto(await serve(t, "R.../..../...*"));
  await drag(page, cellsAlong({ x: 0, y: 0 }, "D"));
  await press(page, "Arrange");
  await hears(page, "Solvable: par 4");

  await press(page, "Blocker");
  await drag(page, cellsAlong({ x: 2, y: 0 }, "DD"));
  await hears(page, "Unsolvable");
  await press(page, "Remove");
  await clickCell(page, { x: 2, y: 0 });
  await hears(page, "Solvable: par 6");
  await clickCell(page, { x: 3, y: 2 });
  await hears(page, "Place the ruby's goal.");
  await press(page, "Goal");
  await clickCell(page, { x: 2, y: 1 });
  await hears(page, "There is no room there.");
  await clickCell(page, { x: 3, y: 0 });
  await hears(page, "Solvable: par 4");
  await press(page, "Block");
  await drag(page, cellsAlong({ x: 1, y: 0 }, "D"));
  await hears(page, "Solvable: par 5");
  await press(page, "Move");
  await drag(page, cellsAlong({ x: 3, y: 0 }, "D"));
  await hears(page, "Solvable: par 6");

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  await download.saveAs(join(scratch, "arranged.json"));
  assert.match(slidegen("verify", "arranged.json"), /no faults/);
  assert.match(
    slidegen("show", "arranged.json"),
    /goals: R 3,1\npar: 6\n[^]*\n\.a\.\.\nRa#\.\n\.\.#\./,
  );

  await press(page, "Play it");
  await page.getByText("Your levels").waitFor();
  assert.deepEqual([await figure(page, "Moves"), await figure(page, "Par")], ["0", "6"]);
});

onPage("a stroke that changes nothing keeps Redo", async (page, t) => {
  await page.goto(`${await serve(t, "1 2 3/4 5 6/7 0 8")}#1/1/arrange`);
  await drag(page, cellsAlong({ x: 0, y: 0 }, "R"));
  await press(page, "Undo");
  await drag(page, cellsAlong({ x: 0, y: 0 }, "RL"));
  const redo = page.getByRole("button", { name: "Redo" });
  assert.equal(await redo.getAttribute("aria-disabled"), "false");
});

onPage("the keyboard alone arranges a board", async (page, t) => {
  await page.goto(await serve(t, "R../.../..*"));
  await press(page, "Arrange");
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await hears(page, "Solvable: par 3");
  await press(page, "Blocker");
  for (const key of ["ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.down("Shift");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.up("Shift");
  await hears(page, "Unsolvable");
});

onPage("a draft outlasts a reload, Back and Cancel, with its Undo", async (page, t) => {
  await page.goto(await serve(t, "R.../...*"));
  await press(page, "Arrange");
  await drag(page, cellsAlong({ x: 0, y: 0 }, "R"));
  const leaveBy = (leave) => () => leave().then(() => press(page, "Arrange"));
  for (const interrupt of [
    () => page.reload(),
    leaveBy(() => page.goBack()),
    leaveBy(() => press(page, "Cancel")),
  ]) {
    await interrupt();
    await hears(page, "the draft that you left");
    await hears(page, "Solvable: par 3");
  }
  await press(page, "Undo");
  await hears(page, "Solvable: par 4");
});

onPage("a solution that is not proven shortest is told by its length", async (page, t) => {
  await page.route("**/api/solve?*", async (route) => {
    const json = await (await route.fetch()).json();
    for (const key of ["par", "stars", "grade"]) delete json.level[key];
    await route.fulfill({ json: { ...json, reason: "the fewest moves are out of reach." } });
  });
  await page.goto(`${await serve(t, "Ra./..*")}#1/1/arrange`);
  await hears(page, "Solvable in 3 moves. The fewest moves are out of reach.");
});

onPage("a board that the solver gives up on is still downloaded", async (page, t) => {
  const json = { status: "limit", reason: "the search gave up." };
  await page.route("**/api/solve?*", (it) => it.fulfill({ json }));
  await page.goto(`${await serve(t, "Ra./..*")}#1/1/arrange`);
  await hears(page, "The search gave up.");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.match(slidegen("solve", await download.path()), /par 3/);
});

onPage(
  "a goal over a block is moved and removed, and the block is taken by its edge",
  async (page, t) => {
    await page.goto(`${await serve(t, "R.a/... goal: 2,0")}#1/1/arrange`);
    const block = () => page.locator(".board [data-piece=a]").evaluate((it) => it.style.transform);
    await drag(page, cellsAlong({ x: 2, y: 0 }, "L"));
    await hears(page, "Solvable: par 1");
    await press(page, "Undo");
    await drag(page, cellsAlong({ x: 2.4, y: 0 }, "D"));
    await hears(page, "Solvable: par 2");
    for (const name of ["Undo", "Remove"]) await press(page, name);
    await clickCell(page, { x: 2, y: 0 });
    await hears(page, "Place the ruby's goal.");
    assert.equal(await block(), "translate(2px, 0px)");
  },
);

onPage("a board is resized and outlined, and no tool leaves a goal off it", async (page, t) => {
  await page.goto(`${await serve(t, "R../.../..*")}#1/1/arrange`);
  await press(page, "Blocker");
  await clickCell(page, { x: 2, y: 2 });
  await hears(page, "There is no room there.");
  await press(page, "Ruby");
  await drag(page, cellsAlong({ x: 0, y: 0 }, "R"));
  await hears(page, "Solvable: par 3");
  for (const name of ["Shorter", "Wider", "Outline"]) await press(page, name);
  await drag(page, cellsAlong({ x: 3, y: 0 }, "D"));
  await press(page, "Exit");
  await clickCell(page, { x: 1, y: 1 });
  await hears(page, "Solvable: par 2");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.match(
    slidegen("show", await download.path()),
    /size: 4x2\n[^]*goals: R 1,1\noutside: 3,0 3,1\nexit: right\n/,
  );
});

onPage("an arranged board is graded by its pack's bands and stars", async (page, t) => {
  const scale =
    "bands = { medium = 2, hard = 3, expert = 4 }\nstars = { three = 2, two = 3, one = 4 }";
  writeFileSync(
    join(scratch, "own.toml"),
    `size = "4x4"\ncount = 1\npar = 9\nseed = "1"\n${scale}`,
  );
  slidegen("generate", "--recipe", "own.toml", "--out", "own", "--no-thumbnails");
  await page.goto(`${await serve(t, "own")}#1/1/arrange`);
  await hears(page, "Solvable: par 9, expert.");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path())).stars, {
    three: 18,
    two: 27,
    one: 36,
  });
});
