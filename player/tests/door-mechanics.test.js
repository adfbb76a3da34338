// The door mechanics of format 2, as a player and a designer meet them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { pieceWith } from "../src/board/layout.js";
import { BoardPosition } from "../src/board/position.js";
import { cellsAlong } from "../src/cells.js";
import { annotated, cheapestMove, describeMove } from "../src/sliding/moves.js";
import { Run } from "../src/sliding/run.js";
import { MECHANIC_LEVELS, levelOf, twoDoors } from "./door-levels.js";
import {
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

/** Drags each move of `text` from the start of `level`. One that is refused changes nothing. */
async function play(page, level, text) {
  let position = new BoardPosition(level);
  for (const move of moves(text)) {
    await drag(page, cellsAlong(pieceWith(position.level, move.piece).cells[0], move.path));
    position = position.after([move]) ?? position;
  }
}

const labelOf = (page, id) => page.locator(`.board [data-piece=${id}]`).getAttribute("aria-label");
const numbers = (page, layer) => page.locator(`.board .${layer}:not(.off) text`).allTextContents();

test("a layer that comes off ends the move", () => {
  const start = new BoardPosition(MECHANIC_LEVELS.layers.level);
  assert.equal(start.after(moves("aLLLR")), null);
  const run = new Run(start);
  for (const way of "LLLRRR") assert.ok(run.play([{ piece: "a", path: way }]));
  assert.deepEqual([run.position.isSolved(), run.trail.count], [true, 2]);
  assert.deepEqual(
    annotated(start, moves("aLLL aRRR")).map((move) => describeMove(start, move)),
    [
      "red block a left 2, into the door on the left to shed a layer",
      "blue block a right 2, out on the right",
    ],
  );
});

test("a move goes on with any piece of its group", () => {
  const run = new Run(new BoardPosition(MECHANIC_LEVELS.joined.level));
  assert.ok(run.play(moves("bL aL aL")));
  assert.deepEqual([run.trail.count, [...run.position.corners().keys()]], [1, ["b"]]);
});

test("a drag sheds its layer at the door that the hand chose", () => {
  const doors = ["red right 0 0 1", "red top 1 1 1"];
  const start = new BoardPosition(levelOf("a#/..", doors, { a: { ...RED, layers: ["red"] } }));
  assert.equal(cheapestMove(start, { piece: "a", path: "DRU" }).path, "DRU");
});

test("no word gives a hidden colour away", () => {
  const said = ["red", "blue"].map((colour) => {
    const hidden = { colour, hidden_until: 1, layers: [colour] };
    const start = new BoardPosition(twoDoors("a/b", { a: hidden, b: RED }));
    const later = annotated(start, moves("aL")).map((move) => describeMove(start, move));
    return [start.notes("a"), later, ...[..."LR"].map((way) => start.send("a", way).refusal)];
  });
  assert.deepEqual(said[0], said[1]);
});

for (const [name, { level, ...told }] of Object.entries(MECHANIC_LEVELS)) {
  onPage(`a level with ${name} is explained, and is won by drags`, async (page, t) => {
    await page.goto(await serve(t, packOf([level])));
    await hears(page, told.lesson);
    await play(page, level, told.tried);
    await hears(page, told.refusal);
    assert.equal(await labelOf(page, "a"), told.label);
    await play(page, level, told.solution);
    await wins(page, 3);
  });
}

onPage(
  "a mechanic is explained first where it is new, and no more once it is learnt",
  async (page, t) => {
    const { star_pieces: stars, bombs } = MECHANIC_LEVELS;
    const later = twoDoors("a.b", { a: { ...RED, leave_by: 1 }, b: BLUE });
    await page.goto(`${await serve(t, packOf([stars.level, bombs.level, later]))}#1/2`);
    await hears(page, /^A bomb counts down/);
    await play(page, bombs.level, bombs.solution);
    await page.getByRole("dialog").getByRole("link", { name: "Next" }).click();
    await hears(page, /^Drag each coloured block[^.]*. A piece's whole path is one move.$/);
  },
);

onPage(
  "joined blocks follow a pointer as one, and come apart at their count",
  async (page, t) => {
    const link = { ...RED, joined: "A", joined_until: 1 };
    const level = twoDoors(".a.c/.b..", { a: link, b: link, c: BLUE });
    await page.goto(await serve(t, packOf([level])));
    const [from, to] = [await pixel(page, { x: 1, y: 1 }), await pixel(page, { x: 0.6, y: 1 })];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    const left = (id) =>
      page.locator(`[data-piece=${id}]`).evaluate((it) => new DOMMatrix(it.style.transform).e);
    assert.ok((await left("a")) < 0.7);
    assert.equal(await left("a"), await left("b"));
    await page.mouse.up();
    assert.match(await labelOf(page, "a"), /column 1; is joined to red block b for 1 more exit/);
    await drag(page, cellsAlong({ x: 3, y: 0 }, "R"));
    assert.equal(await page.locator(".board .chain:not(.off)").count(), 0);
    await drag(page, cellsAlong({ x: 0, y: 1 }, "R"));
    assert.equal(await labelOf(page, "a"), "Red block a, at row 1, column 1");
  },
  { reducedMotion: "no-preference" },
);

onPage("layers come off by the keyboard, and are kept, undone and hinted", async (page, t) => {
  await page.goto(await serve(t, packOf([MECHANIC_LEVELS.layers.level])));
  await keys(page, " LLh");
  await hears(
    page,
    "for free: red block a into the door on the left to shed a layer. 1 move to go",
  );
  await keys(page, "L");
  await page.reload();
  assert.equal(await labelOf(page, "a"), "Blue block a, at row 1, column 1");
  await keys(page, "z");
  assert.match(await labelOf(page, "a"), /^Red.*has blue inside/);
  await keys(page, "yh");
  await hears(page, "Move blue block a right 2, out on the right. 1 move to go.");
  await keys(page, "RRR");
  await wins(page, 3);
  assert.equal(await figure(page, "Moves"), "2");
});

onPage("a hint leads out of the dead end of a cycle", async (page, t) => {
  const level = twoDoors("a.b/g..", { a: RED, b: BLUE }, { doors: [{ cycle: "10" }] });
  await page.goto(await serve(t, packOf([level])));
  await play(page, level, "bR gR");
  await press(page, "Hint");
  await hears(page, "This is a dead end");
  await press(page, "Undo 2 moves");
  await hears(page, "Move red block a out on the left. 2 moves to go.");
  // The dead end lies ahead, and not behind.
  await keys(page, "z");
  assert.equal(await figure(page, "Moves"), "0");
  await keys(page, "yy");
  assert.equal(await figure(page, "Moves"), "2");
});

onPage("a bomb that cannot leave in time is a loss, with no solver too", async (page) => {
  const pieces = {
    a: { ...RED, leave_by: 2, needs: ["gold"] },
    b: BLUE,
    c: { ...BLUE, key: "gold" },
  };
  const level = twoDoors("a.b/..c", pieces);
  slidegen("export", packOf([level]), "--to", "html", "--out", "bomb.html");
  await page.goto(pathToFileURL(join(scratch, "bomb.html")).href);
  await play(page, level, "bR");
  assert.deepEqual(await numbers(page, "bomb"), ["1"]);
  await page.reload();
  await hears(page, "You have lost: the bomb on red block a can no longer leave in time.");
  await press(page, "Go back");
  assert.equal(await page.locator(".board.lost").count(), 0);
  await press(page, "Solve");
  await press(page, "Play");
  await page.getByRole("dialog").filter({ hasText: "Solved by the solver" }).waitFor();
});

onPage("the solver tells unasked of a bomb that is shut in at its last count", async (page, t) => {
  const level = twoDoors("ca.b", { a: { ...RED, leave_by: 2 }, b: BLUE, c: RED });
  await page.goto(await serve(t, packOf([level])));
  await play(page, level, "bR");
  await hears(page, "This is a dead end");
  await press(page, "Go back");
  await play(page, level, "cL aLL bR");
  await wins(page, 3);
});

onPage("each mechanic is added, changed and taken away in Arrange", async (page, t) => {
  const level = twoDoors("a..b/c..d/....", { a: RED, b: BLUE, c: RED, d: BLUE });
  await page.goto(`${await serve(t, packOf([level]))}#1/1/arrange`);
  const saved = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    await download.saveAs(join(scratch, "saved.json"));
    return JSON.parse(readFileSync(join(scratch, "saved.json")));
  };
  const choose = (label) => page.getByLabel("Mechanic").selectOption({ label });
  const [a, b, c, d] = level.pieces.map((it) => it.cells[0]);
  const [redDoor, floor] = [
    { x: -0.7, y: 0 },
    { x: 1, y: 2 },
  ];
  const strokes = [
    ["Keys", [c, a], "No key", [a]],
    ["Cycles", [redDoor], "No cycle", [redDoor]],
    ["Layers", [b], "No layer", [b]],
    ["Links", [b, d], "Part", [d]],
    ["Hidden", [d], "Show", [d]],
    ["Stars", [redDoor], "No star", [redDoor]],
    ["Crates", [floor], "No crate", [floor]],
    ["Paint", [floor], "Wipe", [floor]],
    ["Bombs", [a], "Shorten", [a]],
  ];
  for (const [kit, cells] of strokes) {
    await choose(kit);
    if (kit === "Cycles") await page.getByLabel("Beats").fill("1110");
    await drag(page, cells);
  }
  await choose("Locks");
  await clickCell(page, floor);
  await hears(page, "Solvable");
  const full = await saved();
  assert.deepEqual(new Set(full.mechanics), new Set(Object.keys(MECHANIC_LEVELS)));
  assert.deepEqual([full.format, full.doors[0].cycle, full.crates[0].locked_until], [2, "1110", 2]);

  for (const [kit, , tool, cells] of strokes) {
    await choose(kit);
    await press(page, tool);
    await drag(page, cells);
  }
  await hears(page, "Solvable: par 4");
  const plain = await saved();
  assert.deepEqual([plain.format ?? 1, plain.pieces, plain.doors], [1, level.pieces, level.doors]);
});
