import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { OUTWARD } from "../src/board/layout.js";
import { cellsAlong, plus, times } from "../src/cells.js";
import { doors } from "../src/board/mechanics/doors.js";
import { BoardPosition } from "../src/board/position.js";
import { graded } from "../src/levels.js";
import { Run } from "../src/sliding/run.js";
import { levelOf } from "./door-levels.js";
import {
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
  scratch,
  serve,
  slidegen,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

const [RED, BLUE] = [{ colour: "red" }, { colour: "blue" }];
const moves = (text) => text.split(" ").map((it) => ({ piece: it[0], path: it.slice(1) }));

/** Checks that the `solution` wins, and that each of the `illegal` games is refused. */
function holdsTo(level, solution, ...illegal) {
  assert.ok(new BoardPosition(level).after(moves(solution))?.isSolved(), solution);
  for (const text of illegal) assert.equal(new BoardPosition(level).after(moves(text)), null, text);
}

test("a piece leaves by one more step, wholly within one door of its colour", () => {
  const level = levelOf("a.b/...", ["red right 2 0 1", "blue right 2 1 1"], { a: RED });
  holdsTo(level, "bD aRRR", "bD aRRRR", "aDRRR", "bR", "aU", "aX");
  assert.ok(!new BoardPosition(level).after(moves("bD aRR")).isSolved());
  const doors = ["red top 0 0 1", "red top 1 0 1", "red bottom 0 0 3"];
  holdsTo(levelOf("aa.", doors, { a: RED }), "aD", "aU");
});

test("nothing may lie in the hollow of a U", () => {
  const doors = ["red top 0 0 3", "blue top 1 0 1"];
  holdsTo(levelOf("ubu/uuu", doors, { u: RED, b: BLUE }), "bU uU", "uU");
  assert.equal(new BoardPosition(levelOf("u#u/uuu", doors, { u: RED })).after(moves("uU")), null);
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
    const run = new Run(new BoardPosition(levelOf("a..", [door], { a: RED }, metric)));
    for (const way of path) assert.ok(run.play([{ piece: "a", path: way }]));
    assert.deepEqual([run.position.isSolved(), run.trail.count], [true, count]);
  }
});

test("a pack's bands count detours", () => {
  const scale = { bands: { medium: 3, hard: 6, expert: 9 }, stars: { three: 1, two: 2, one: 3 } };
  assert.equal(graded({ kind: "doors", par: 14, detours: 3 }, scale).grade, "medium");
});

const doorsOf = (level) =>
  level.doors.map((it) => `${it.colour} ${it.side} ${it.x} ${it.y} ${it.length}`);

test("a door is redrawn, cuts others short, and goes with its edge", () => {
  const withDoor = (level, stroke, colour) =>
    doors.tools.doors[0].use(level, { ...stroke, colour });
  const level = levelOf("..../.#../....", ["red top 0 0 3", "blue right 3 1 2"], {});
  const stroke = { cells: cellsAlong({ x: 3, y: 0 }, "L") };
  assert.deepEqual(doorsOf(withDoor(level, stroke, "red")), ["blue right 3 1 2", "red top 2 0 2"]);
  assert.equal(doorsOf(withDoor(level, stroke, "pink"))[0], "red top 0 0 2");
  const onTheWall = { cells: [{ x: 1, y: 1 }], point: { x: 1.9, y: 1.5 } };
  assert.equal(doorsOf(withDoor(level, onTheWall, "red"))[2], "red left 2 1 1");
  const resized = doors.refit(level, { ...level, width: 5, height: 2 });
  assert.deepEqual(doorsOf(resized), ["red top 0 0 3", "blue right 4 1 1"]);
});

/** Grey block g must make way for a, and b is locked until that has left. Par is 3. */
const LEVEL = levelOf("a.g/b#.", ["red right 2 0 1", "<b>blue bottom 0 1 1"], {
  a: RED,
  b: { colour: "<b>blue", locked_until: 1 },
});

async function shown(page) {
  await page.locator(".board .tray").waitFor();
  return page
    .locator(".board .piece:visible")
    .evaluateAll((all) => all.map((it) => it.dataset.piece));
}
const padlocks = (page) => page.locator(".board .padlock:visible text").allTextContents();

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
    assert.equal(await page.locator(".board .padlock:visible").count(), 0);
    await page.reload();
    assert.deepEqual([await shown(page), await figure(page, "Moves")], [["g", "b"], "2"]);
    await press(page, "Undo");
    assert.deepEqual(await shown(page), ["a", "g", "b"]);
    assert.deepEqual(await padlocks(page), ["1"]);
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

/** The board that is being arranged, as the browser keeps it. */
const draftOf = (page) =>
  page.evaluate(() => {
    const name = Object.keys(localStorage).find((it) => it.includes("draft:"));
    const { snapshots, index } = JSON.parse(localStorage[name]);
    return snapshots[index];
  });

onPage("doors are carried by pointer and by keys, and the board is cleared", async (page, t) => {
  const doors = ["red top 0 0 2", "blue right 3 0 1"];
  const level = levelOf("a..b/..../.##./....", doors, { a: RED, b: BLUE });
  await page.goto(`${await serve(t, packOf([level]))}#1/1/arrange`);
  const hasDoors = async (...wanted) => assert.deepEqual(doorsOf(await draftOf(page)), wanted);

  // The rim is the only way to a door that a block lies against.
  await keys(page, "U\nRRR\n");
  await hasDoors("red top 2 0 2", "blue right 3 0 1");
  await keys(page, "\nR\n");
  await hears(page, "There is no room there.");
  await keys(page, "\nU\n");
  await hears(page, "There is no room there.");
  await drag(page, [
    { x: 3.7, y: 0 },
    { x: 1, y: 1 },
  ]);
  await hasDoors("red top 2 0 2", "blue bottom 1 1 1");
  await keys(page, "D\nD\n");
  await hasDoors("red top 2 0 2", "blue bottom 1 3 1");
  await clickCell(page, { x: 3, y: -0.7 });
  await clickCell(page, { x: -0.7, y: 2 });
  await hasDoors("red left 0 1 2", "blue bottom 1 3 1");
  await drag(page, [
    { x: -0.7, y: 0 },
    { x: 1, y: 0 },
  ]);
  await hears(page, "There is nothing there to move.");

  const before = await draftOf(page);
  await press(page, "Clear all");
  await hears(page, "Draw a coloured block.");
  assert.deepEqual(await draftOf(page), { ...before, blockers: [], doors: [], pieces: [] });
  await press(page, "Undo");
  assert.deepEqual(await draftOf(page), before);
});

/** The blue door opens once both red blocks have left. */
const SHUT =
  "kind: doors\ncolours: red a b; blue c\ndoors: red left 0,0 1; blue right 2,0 1\ndoor locks: blue 2\n\nabc\n...\n";

/** What the Download button saves. */
async function downloaded(page, name = "Download") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  await download.saveAs(join(scratch, "saved.json"));
  return JSON.parse(readFileSync(join(scratch, "saved.json")));
}

for (const home of ["served", "exported"]) {
  onPage(
    `a door's lock counts down until the level is won, on a page that is ${home}`,
    async (page, t) => {
      slidegen("export", SHUT, "--to", "html", "--out", "shut.html");
      const file = pathToFileURL(join(scratch, "shut.html")).href;
      await page.goto(home === "served" ? await serve(t, SHUT) : file);
      await hears(page, "A door's padlock opens once");
      await drag(page, cellsAlong({ x: 2, y: 0 }, "R"));
      await hears(page, "cannot leave here: the door is locked: 2 more blocks must leave first.");
      assert.deepEqual(await padlocks(page), ["2"]);
      await drag(page, cellsAlong({ x: 0, y: 0 }, "L"));
      assert.deepEqual(await padlocks(page), ["1"]);
      await press(page, "Hint");
      await hears(page, "Move red block b left, out on the left. 2 moves to go.");
      await press(page, "Make this move");
      assert.deepEqual(await padlocks(page), []);
      await press(page, "Undo");
      assert.deepEqual(await padlocks(page), ["1"]);
      await press(page, "Redo");
      await drag(page, cellsAlong({ x: 2, y: 0 }, "R"));
      await wins(page, 3);
    },
  );
}

onPage("a door is locked in Arrange, and is then saved in format 2", async (page, t) => {
  const level = levelOf("ab", ["red left 0 0 1", "blue right 1 0 1"], { a: RED, b: BLUE });
  await page.goto(`${await serve(t, packOf([level]))}#1/1/arrange`);
  await hears(page, "Solvable: par 2");
  assert.equal((await downloaded(page)).format ?? 1, 1);
  await press(page, "Lock");
  for (const verdict of ["Solvable: par 2", "no door can open"]) {
    await clickCell(page, { x: 1.8, y: 0 });
    await hears(page, verdict);
  }
  assert.equal((await downloaded(page)).format, 2);
  assert.match(slidegen("show", "saved.json"), /door locks: blue 2/);
  await press(page, "Unlock");
  await clickCell(page, { x: 1.8, y: 0 });
  await hears(page, "Solvable: par 2");
  await press(page, "Play it");
  await page.getByRole("img", { name: "The blue door is locked until 1 more" }).waitFor();
  await page.getByRole("link", { name: "All levels" }).click();
  assert.equal((await downloaded(page, "Download all")).format, 2);
});

onPage("the bench inserts a level with a locked door", async (page, t) => {
  slidegen(
    "generate",
    "--preset",
    "doors",
    "--detours",
    "0",
    "--count",
    "1",
    "--seed",
    "1",
    "--out",
    "shut",
  );
  const packOnDisk = () => JSON.parse(readFileSync(join(scratch, "shut/pack.json")));
  const [{ doors, pieces, solution }] = packOnDisk().levels;
  const first = pieces.find((it) => it.id === solution[0].piece).colour;
  const door = doors.find((it) => it.colour !== first);
  await page.goto(`${await serve(t, "shut", "--edit")}#arrange/1/${packOnDisk().levels[0].id}`);
  await press(page, "Lock");
  await clickCell(page, plus(door, times(OUTWARD[door.side], 0.8)));
  await page.locator(".board .padlock:visible").waitFor();
  await hears(page, "Solvable");
  await press(page, "Insert");
  await page.locator('[data-number="2"] .padlock:visible').waitFor();
  assert.deepEqual([packOnDisk().format, packOnDisk().levels[1].mechanics], [2, ["door_locks"]]);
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
