import assert from "node:assert/strict";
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
