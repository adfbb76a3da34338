import assert from "node:assert/strict";
import { join } from "node:path";

import { cellsAlong } from "../src/cells.js";
import {
  clickCell,
  drag,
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

const SHAPED = "R.~~/..~~/#..* outside: ~; exit: right";

const exit = (page) => page.locator(".board .exit");

/** Whether the floor, with the sill of any exit, lies under a place on the board. */
const isFloor = (page, x, y) =>
  page.locator(".board .surround").evaluate(
    (part, [x, y]) => {
      const place = new DOMPoint(x, y).matrixTransform(
        part.transform.baseVal.consolidate().matrix.inverse(),
      );
      const top = [...part.children].findLast((it) => it.isPointInFill(place));
      return top?.getAttribute("fill") === part.lastElementChild.getAttribute("fill");
    },
    [x, y],
  );

/** What `show` prints of the level that the Download button gives. */
async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  await download.saveAs(join(scratch, "shaped.json"));
  return slidegen("show", "shaped.json");
}

onPage("an exit takes the place of the flag and the dashed goal", async (page, t) => {
  await page.goto(await serve(t, SHAPED));
  await exit(page).waitFor();
  assert.equal(await page.locator(".board :is(.flag, .border)").count(), 0);
});

onPage("a piece's letter lies above every mark, and moves with the piece", async (page, t) => {
  await page.goto(await serve(t, "R.a/##. goal: 2,0"));
  await page.locator(".board .flag").waitFor();
  await press(page, "Hint");
  const tag = page.locator(".board .tray > :last-child", { hasText: "a" });
  await tag.waitFor();
  await drag(page, cellsAlong({ x: 2, y: 0 }, "D"));
  assert.equal(await tag.evaluate((it) => it.style.transform), "translate(2px, 1px)");
});

onPage("the frame follows the outline and is open at the exit", async (page, t) => {
  await page.goto(await serve(t, SHAPED));
  await exit(page).waitFor();
  // The one blocker has its mortar and its bricks, and the cells outside have neither.
  assert.equal(await page.locator(".board .blocker").count(), 2);
  assert.deepEqual([await isFloor(page, 1.5, 0.5), await isFloor(page, 3, 1)], [true, false]);
  assert.deepEqual([await isFloor(page, 4.1, 2.5), await isFloor(page, -0.1, 1.5)], [true, false]);

  await drag(page, cellsAlong({ x: 0, y: 0 }, "RDD"));
  await press(page, "Arrange");
  await hears(page, "Solvable: par 2");
  assert.match(await downloaded(page), /outside: 2,0 3,0 2,1 3,1\nexit: right\n/);
  await press(page, "Play it");
  await page.getByText("Your levels").waitFor();
  await press(page, "Hint");
  await page.locator(".board .hinted").waitFor();
  assert.deepEqual([await exit(page).count(), await isFloor(page, 3, 1)], [1, false]);
});

onPage("a board with an exit is played to the end", async (page, t) => {
  await page.goto(await serve(t, SHAPED));
  await drag(page, cellsAlong({ x: 0, y: 0 }, "RDDRR"));
  await wins(page, 3);
});

onPage("arranging drops an exit that no longer fits, and reshapes the outline", async (page, t) => {
  await page.goto(await serve(t, SHAPED));
  await press(page, "Arrange");
  await drag(page, cellsAlong({ x: 2, y: 0 }, "L"));
  await hears(page, "There is nothing there to move.");
  await press(page, "Goal");
  await clickCell(page, { x: 1, y: 1 });
  await hears(page, "Solvable: par 2");
  await exit(page).waitFor();

  await press(page, "Outline");
  await clickCell(page, { x: 2, y: 1 });
  await exit(page).waitFor({ state: "detached" });
  await hears(page, "Solvable: par 2");
  assert.match(await downloaded(page), /outside: 2,0 3,0 3,1\npar/);
  await press(page, "Undo");
  await exit(page).waitFor();
});
