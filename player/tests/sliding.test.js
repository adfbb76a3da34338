import assert from "node:assert/strict";

import { BoardPosition } from "../src/board/position.js";
import { cellsAlong } from "../src/cells.js";
import {
  ARROWS,
  PHONE,
  clickCell,
  drag,
  figure,
  hears,
  keys,
  onPage,
  packOf,
  pixel,
  press,
  serve,
  starter,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

for (const [index, name] of [
  [1, "ruby"],
  [3, "klotski"],
  [4, "rush"],
]) {
  onPage(`dragging wins a ${name} level at par, and the stars are kept`, async (page, t) => {
    await page.goto(`${await serve(t)}#${index}`);
    await page.getByRole("link", { name: /^Level 1 / }).click();
    const [level] = starter(name).levels;
    let position = new BoardPosition(level);
    for (const move of level.solution) {
      await drag(
        page,
        cellsAlong(position.level.pieces.find((it) => it.id === move.piece).cells[0], move.path),
      );
      position = position.after([move]);
    }
    await wins(page, 3);
    assert.equal(await figure(page, "Moves"), String(level.par));
    await page.getByRole("dialog").getByRole("link", { name: "Next" }).click();
    await page.getByRole("heading", { name: "Level 2" }).waitFor();
    await page.reload();
    await page.getByRole("link", { name: "All levels" }).click();
    await page.getByRole("link", { name: /^Level 1 3 of 3 stars/ }).waitFor();
  });
}

onPage("a piece follows the pointer between cells, but not through another", async (page, t) => {
  await page.goto(await serve(t, "R..a/###*/###."));
  const ruby = page.locator(".board [data-piece=R]");
  const place = () => ruby.evaluate((it) => new DOMMatrix(it.style.transform).e);
  const reach = async (x) => page.mouse.move(...Object.values(await pixel(page, { x, y: 0 })));
  await reach(0);
  await page.mouse.down();
  await reach(1.3);
  assert.ok(Math.abs((await place()) - 1.3) < 0.02);
  await reach(3.4);
  assert.equal(await place(), 2);
  await reach(0.8);
  await page.mouse.up();
  assert.deepEqual([await place(), await figure(page, "Moves")], [1, "1"]);
});

onPage("the keyboard alone wins a block level, with undo and redo", async (page, t) => {
  await page.goto(await serve(t, "Ra*/#.#"));
  await page.locator(".board").waitFor();
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return figure(page, "Moves");
  };
  assert.equal(await type("ArrowRight"), "0");
  assert.equal(await type("Space", "ArrowDown", "Space", "ArrowRight"), "2");
  assert.equal(await type("z", "Control+z", "z"), "0");
  assert.equal(await type("y", "Control+Shift+z"), "2");
  await page.reload();
  assert.equal(await figure(page, "Moves"), "2");
  assert.equal(await type("ArrowLeft", "ArrowRight", "ArrowRight"), "5");
  await wins(page, 2);
  await press(page, "Play again");
  assert.equal(await figure(page, "Moves"), "0");
});

onPage("Space picks a piece after a click, and presses a button after Tab", async (page, t) => {
  await page.goto(await serve(t, "R...*/a...."));
  const chosen = () => page.locator(".board .chosen").getAttribute("data-piece");
  await keys(page, "RRR");
  await press(page, "Undo");
  await keys(page, " ");
  assert.deepEqual([await figure(page, "Moves"), await chosen()], ["2", "a"]);
  await page.getByRole("heading").click();
  await keys(page, " ");
  assert.equal(await chosen(), "R");
  for (const key of ["Tab", "Space", "Space"]) await page.keyboard.press(key);
  assert.deepEqual([await figure(page, "Moves"), await chosen()], ["0", "R"]);
});

onPage("a hint after a wrong move comes from where the board stands", async (page, t) => {
  await page.goto(await serve(t, ".R.*/####"));
  await drag(page, cellsAlong({ x: 1, y: 0 }, "L"));
  await press(page, "Hint");
  await hears(page, "Move the ruby right. 3 moves to go.");
  await press(page, "Make this move");
  await page.keyboard.press("h");
  await hears(page, "2 moves to go.");
  assert.equal(await figure(page, "Moves"), "2");
});

onPage("a solution can be jumped about in, played and undone", async (page, t) => {
  await page.goto(`${await serve(t)}#1/1`);
  const { par } = starter("ruby").levels[0];
  await press(page, "Solve");
  const lines = page.getByRole("region", { name: "Solution" }).getByRole("listitem");
  await lines
    .nth(par - 2)
    .getByRole("button")
    .click();
  assert.deepEqual([await lines.count(), await figure(page, "Moves")], [par + 1, String(par - 2)]);
  await press(page, "Play");
  await wins(page, 0);
  await press(page, "Look at the board");
  await press(page, "Undo");
  assert.equal(await figure(page, "Moves"), String(par - 1));
  assert.equal(
    await lines
      .nth(par - 1)
      .getByRole("button")
      .getAttribute("aria-current"),
    "step",
  );
});

onPage("arrow keys win a tile level at par", async (page, t) => {
  await page.goto(`${await serve(t)}#5/2`);
  await page.locator(".board").waitFor();
  for (const way of starter("tiles").levels[1].moves) await page.keyboard.press(ARROWS[way]);
  await wins(page, 3);
});

onPage("a click slides a tile that is in line with the hole, under any face", async (page, t) => {
  await page.goto(await serve(t, "1 2 3/4 5 6/0 7 8"));
  await press(page, "Letters");
  await page.getByRole("img", { name: "Tile H, at row 3, column 3" }).waitFor();
  await press(page, "Picture");
  assert.equal(await page.locator(".board .tile use").count(), 8);
  const numbers = page.locator(".name-tag:visible");
  assert.equal(await numbers.count(), 0);
  await press(page, "Hint");
  await hears(page, "Move tile 7 left.");
  assert.deepEqual(await numbers.allTextContents(), [..."12345678"]);
  await clickCell(page, { x: 1, y: 1 });
  assert.equal(await figure(page, "Moves"), "0");
  await clickCell(page, { x: 2, y: 2 });
  await wins(page, 3);
});

onPage(
  "a tile puzzle too large for a par gets a length, and hints that lead home",
  async (page, t) => {
    const reversed = Array.from(
      { length: 49 },
      (_, index) => (48 - index) % 48 || (index ? 0 : 48),
    );
    await page.goto(await serve(t, reversed.join(" ")));
    await page.locator('[data-figure="Solvable in"]').waitFor();
    const length = Number(await figure(page, "Solvable in"));
    await press(page, "Hint");
    await press(page, "Make this move");
    await press(page, "Hint");
    await hears(page, `${length - 1} moves to go this way`);
  },
);

onPage(
  "a finger plays on a phone, where every tool fits the screen",
  async (page, t) => {
    await page.goto(await serve(t, "R../##./*.. metric: drag"));
    const tools = await page.getByRole("group", { name: "Tools" }).boundingBox();
    assert.ok(tools.y + tools.height <= PHONE.viewport.height);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );
    const screen = await page.context().newCDPSession(page);
    for (const [index, cell] of cellsAlong({ x: 0, y: 0 }, "RRDDLL").entries()) {
      const type = index ? "touchMove" : "touchStart";
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [await pixel(page, cell)],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await wins(page, 3);
  },
  PHONE,
);

onPage("a win earns one star where no par is known", async (page, t) => {
  await page.route("**/api/solve*", (route) => route.fulfill({ json: { status: "limit" } }));
  await page.goto(await serve(t, "R*"));
  await drag(page, cellsAlong({ x: 0, y: 0 }, "R"));
  await wins(page, 1);
});

onPage("hints keep to one solution where it is not proven shortest", async (page, t) => {
  await page.route("**/api/solve*", async (route) => {
    const json = await (await route.fetch()).json();
    for (const key of ["par", "stars", "grade"]) delete json.level[key];
    await route.fulfill({ json });
  });
  await page.route("**/api/hint*", (route) => route.fulfill({ json: { status: "limit" } }));
  await page.goto(await serve(t, "Raa/b#./..* metric: drag"));
  for (const left of ["2 moves", "1 move"]) {
    await press(page, "Hint");
    await hears(page, `${left} to go this way`);
    await press(page, "Make this move");
  }
  await wins(page, 1);
});

onPage("a hint that takes back the last drag says so", async (page, t) => {
  const level = {
    kind: "blocks",
    width: 3,
    height: 2,
    metric: "drag",
    blockers: [
      { x: 0, y: 1 },
      { x: 2, y: 1 },
    ],
    pieces: [
      { id: "R", type: "ruby", cells: [{ x: 0, y: 0 }] },
      { id: "a", type: "diamond", cells: [{ x: 1, y: 1 }] },
    ],
    goals: [{ piece: "R", x: 2, y: 0 }],
  };
  await page.goto(await serve(t, packOf([level])));
  await drag(page, cellsAlong({ x: 1, y: 1 }, "U"));
  await press(page, "Hint");
  await hears(page, /^Take back your last move, and it will not count: .* Then 1 move to go\./);
  await press(page, "Make this move");
  assert.equal(await figure(page, "Moves"), "0");
  await drag(page, cellsAlong({ x: 0, y: 0 }, "RR"));
  await wins(page, 3);
});
