import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { cellsAlong } from "../src/cells.js";
import { paletteOf } from "../src/doors/palette.js";
import { withDoor, withFittingDoors } from "../src/doors/placing.js";
import { Doors } from "../src/doors/rules.js";
import { graded } from "../src/levels.js";
import { Run } from "../src/sliding/run.js";
import {
  ARROWS,
  PHONE,
  clickCell,
  drag,
  figure,
  hears,
  onPage,
  packOf,
  pixel,
  press,
  scratch,
  serve,
  slidegen,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

/** A level from its rows, its doors as in "red top 0 0 2", and more keys for some of its pieces. */
function levelOf(rows, doors, keys, metric = "drag") {
  const lines = rows.split("/");
  const cells = lines.flatMap((line, y) => [...line].map((mark, x) => ({ mark, x, y })));
  const marked = (mark) => cells.filter((it) => it.mark === mark).map(({ x, y }) => ({ x, y }));
  return {
    kind: "doors",
    width: lines[0].length,
    height: lines.length,
    metric,
    blockers: marked("#"),
    doors: doors
      .map((door) => door.split(" "))
      .map(([colour, side, x, y, length]) => ({ colour, x: +x, y: +y, side, length: +length })),
    pieces: [...new Set(rows.match(/[a-z]/g))].map((id) => ({
      id,
      axis: "both",
      cells: marked(id),
      ...keys[id],
    })),
  };
}

const [RED, BLUE] = [{ colour: "red" }, { colour: "blue" }];
const moves = (text) => text.split(" ").map((it) => ({ piece: it[0], path: it.slice(1) }));

/** Checks that the `solution` wins, and that each of the `illegal` games is refused. */
function holdsTo(level, solution, ...illegal) {
  assert.ok(new Doors(level).after(moves(solution))?.isSolved(), solution);
  for (const text of illegal) assert.equal(new Doors(level).after(moves(text)), null, text);
}

test("a piece leaves by one more step, wholly within one door of its colour", () => {
  const level = levelOf("a.b/...", ["red right 2 0 1", "blue right 2 1 1"], { a: RED });
  holdsTo(level, "bD aRRR", "bD aRRRR", "aDRRR", "bR", "aU", "aX");
  assert.ok(!new Doors(level).after(moves("bD aRR")).isSolved());
  const doors = ["red top 0 0 1", "red top 1 0 1", "red bottom 0 0 3"];
  holdsTo(levelOf("aa.", doors, { a: RED }), "aD", "aU");
});

test("nothing may lie in the hollow of a U", () => {
  const doors = ["red top 0 0 3", "blue top 1 0 1"];
  holdsTo(levelOf("ubu/uuu", doors, { u: RED, b: BLUE }), "bU uU", "uU");
  assert.equal(new Doors(levelOf("u#u/uuu", doors, { u: RED })).after(moves("uU")), null);
});

test("an inner door opens onto a blocker from one side", () => {
  holdsTo(levelOf("a#b/...", ["red right 0 0 1"], { a: RED, b: RED }), "aR bDLLUR", "bL");
});

test("axes and locks hold at the door too", () => {
  const doors = ["red top 0 0 2", "red left 0 0 1"];
  holdsTo(levelOf("a./..", doors, { a: { ...RED, axis: "horizontal" } }), "aL", "aU");
  const locked = levelOf("ab/..", doors, { a: { ...RED, locked_until: 1 }, b: RED });
  holdsTo(locked, "bU aU", "aU", "aD", "bD aD");
});

test("the step out lengthens a move where the metric allows", () => {
  for (const [metric, door, path, count] of [
    ["drag", "red top 2 0 1", "RRU", 1],
    ["slide", "red top 2 0 1", "RRU", 2],
    ["slide", "red right 2 0 1", "RRR", 1],
  ]) {
    const run = new Run(new Doors(levelOf("a..", [door], { a: RED }, metric)));
    for (const way of path) assert.ok(run.play([{ piece: "a", path: way }]));
    assert.deepEqual([run.position.isSolved(), run.trail.count], [true, count]);
  }
});

test("other names take the unused looks in order, and a pack's bands count detours", () => {
  const doors = ["teal", "blue", "constructor", "amber"].map((colour) => ({ colour }));
  const places = Object.fromEntries(paletteOf({ doors, pieces: [{}] }));
  assert.deepEqual(places, { amber: 0, blue: 1, constructor: 2, teal: 3 });
  const scale = { bands: { medium: 3, hard: 6, expert: 9 }, stars: { three: 1, two: 2, one: 3 } };
  assert.equal(graded({ kind: "doors", par: 14, detours: 3 }, scale).grade, "medium");
});

test("a door is redrawn, cuts others short, and goes with its edge", () => {
  const doorsOf = (level) =>
    level.doors.map((it) => `${it.colour} ${it.side} ${it.x} ${it.y} ${it.length}`);
  const level = levelOf("..../.#../....", ["red top 0 0 3", "blue right 3 1 2"], {});
  const stroke = { cells: cellsAlong({ x: 3, y: 0 }, "L") };
  assert.deepEqual(doorsOf(withDoor(level, stroke, "red")), ["blue right 3 1 2", "red top 2 0 2"]);
  assert.equal(doorsOf(withDoor(level, stroke, "pink"))[0], "red top 0 0 2");
  const onTheWall = { cells: [{ x: 1, y: 1 }], point: { x: 1.9, y: 1.5 } };
  assert.equal(doorsOf(withDoor(level, onTheWall, "red"))[2], "red left 2 1 1");
  const resized = withFittingDoors(level, { ...level, width: 5, height: 2 });
  assert.deepEqual(doorsOf(resized), ["red top 0 0 3", "blue right 4 1 1"]);
});

/** Grey block g must make way for a, and b is locked until that has left. Par is 3. */
const LEVEL = levelOf("a.g/b#.", ["red right 2 0 1", "<b>blue bottom 0 1 1"], {
  a: RED,
  b: { colour: "<b>blue", locked_until: 1 },
});

const shown = (page) =>
  page.locator(".board .piece:visible").evaluateAll((all) => all.map((it) => it.dataset.piece));
const keys = async (page, ways) => {
  for (const way of ways) await page.keyboard.press(ARROWS[way] ?? way);
};

onPage(
  "blocks are dragged out, locks count down, and the history brings them back",
  async (page, t) => {
    await page.goto(await serve(t, packOf([LEVEL])));
    await hears(page, /door of its colour.*padlock.*Grey blocks/);
    await drag(page, cellsAlong({ x: 0, y: 1 }, "D"));
    await hears(page, "<b>blue block b is locked: 1 more block must leave first.");
    await drag(page, cellsAlong({ x: 2, y: 0 }, "R"));
    await hears(page, "the door is only for red blocks");
    await drag(page, cellsAlong({ x: 2, y: 0 }, "D"));
    await drag(page, cellsAlong({ x: 0, y: 0 }, "RRR"));
    await page.locator("[data-piece=a]").waitFor({ state: "hidden" });
    assert.equal(await page.locator(".board .padlock").count(), 0);
    await page.reload();
    assert.deepEqual([await shown(page), await figure(page, "Moves")], [["g", "b"], "2"]);
    await press(page, "Undo");
    assert.deepEqual(await shown(page), ["a", "g", "b"]);
    assert.equal(await page.locator(".board .padlock").textContent(), "1");
    await press(page, "Redo");
    await drag(page, cellsAlong({ x: 0, y: 1 }, "D"));
    await wins(page, 3);
  },
  { reducedMotion: "no-preference" },
);

onPage("the keyboard reaches par, and a hint finishes a move", async (page, t) => {
  await page.goto(await serve(t, packOf([LEVEL])));
  await keys(page, "  D RRh");
  await hears(page, "Finish your move, for free: red block a out on the right. 1 move to go.");
  await keys(page, "Rh");
  await hears(page, "Move <b>blue block b out at the bottom.");
  await keys(page, "D");
  await wins(page, 3);
});

onPage(
  "an exported page is played by touch, and plays its solution",
  async (page) => {
    slidegen("export", packOf([LEVEL]), "--to", "html", "--out", "doors.html");
    await page.goto(pathToFileURL(join(scratch, "doors.html")).href);
    const touch = await page.context().newCDPSession(page);
    for (const cells of [cellsAlong({ x: 2, y: 0 }, "D"), cellsAlong({ x: 0, y: 0 }, "RRR")]) {
      for (const [index, cell] of cells.entries()) {
        const [type, touchPoints] = [index ? "touchMove" : "touchStart", [await pixel(page, cell)]];
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await page.locator("[data-piece=a]").waitFor({ state: "hidden" });
    await press(page, "Restart");
    await press(page, "Solve");
    await page.getByRole("button", { name: "Red block a right 2, out on the right" }).click();
    assert.deepEqual(await shown(page), ["g", "b"]);
    await press(page, "Play");
    await page.getByRole("dialog").filter({ hasText: "3 moves" }).waitFor();
  },
  PHONE,
);

onPage("blocks, colours, doors and locks are arranged", async (page, t) => {
  const level = levelOf("a../...", ["red right 2 0 1"], { a: RED });
  await page.goto(`${await serve(t, packOf([level]))}#1/1/arrange`);
  const use = async (tool, cell, verdict) => {
    await press(page, tool);
    await clickCell(page, cell);
    await hears(page, verdict);
  };
  await press(page, "No colour");
  await use("Block", { x: 2, y: 0 }, "par 2 with 1 detour, easy");
  await press(page, "green");
  await use("Colour", { x: 2, y: 0 }, "Draw a door for the green blocks.");
  await press(page, "Door");
  await drag(page, cellsAlong({ x: 1, y: 1.8 }, "R"));
  await hears(page, "par 2 with 0 detours");
  await use("Lock", { x: 2, y: 0 }, "Unsolvable");
  await use("Unlock", { x: 2, y: 0 }, "par 2");
  await use("Axis", { x: 2, y: 0 }, "Unsolvable");
  await press(page, "Undo");
  await use("Remove", { x: 2.8, y: 0 }, "Draw a door for the red blocks.");
  await press(page, "Undo");
  await press(page, "Wider");
  await use("Outline", { x: 0, y: 1 }, "par 2");
  await press(page, "Play it");
  await page.getByRole("button", { name: "Hint" }).waitFor();
  await drag(page, cellsAlong({ x: 2, y: 0 }, "DD"));
  await drag(page, cellsAlong({ x: 0, y: 0 }, "RRRR"));
  await wins(page, 3);
});

onPage("the bench measures a door level, and replaces it by detours", async (page, t) => {
  slidegen("generate", "--preset", "doors", "--detours", "0", "--count", "1", "--out", "bench");
  await page.goto(`${await serve(t, "bench", "--edit")}#1`);
  await page.getByRole("heading", { name: "Detours by level" }).waitFor();
  assert.equal(await figure(page, "bottlenecks"), "0");
  await press(page, "Other detours");
  await page.getByLabel("Detours", { exact: true }).fill("1");
  await page.keyboard.press("Enter");
  await page.getByText(/Level 1 · par \d+ · 1 detour/).waitFor();
  assert.equal(JSON.parse(readFileSync(join(scratch, "bench/pack.json"))).levels[0].detours, 1);
});

onPage("the generator makes a parking level", async (page, t) => {
  await page.goto(await serve(t));
  for (const name of ["New level", "Parking", "Easy", "Make it"]) await press(page, name);
  await page.locator(".board .door").first().waitFor();
});
