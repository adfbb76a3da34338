import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { allCells, cellsAlong, holds, plus } from "../src/cells.js";
import { boardTools } from "../src/board/editor.js";
import { ICE_RULES } from "../src/board/mechanics/surround.js";
import { walls } from "../src/board/mechanics/walls.js";
import { BoardPosition } from "../src/board/position.js";
import { Run } from "../src/sliding/run.js";
import {
  PHONE,
  clickCell,
  dice,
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

/** A level from its rows, and more keys. `G` is a green marble, and `*` the goal of `R`. */
function levelOf(rows, keys) {
  const lines = rows.split("/");
  const size = { width: lines[0].length, height: lines.length };
  const marked = (mark) => allCells(size).filter(({ x, y }) => lines[y][x] === mark);
  const piece = (id) => ({
    id,
    axis: "both",
    cells: marked(id),
    colour: id === "G" ? "green" : undefined,
  });
  return {
    kind: "ice",
    ...size,
    motion: "single",
    edge: "wall",
    blockers: marked("#"),
    walls: [],
    holes: marked("@").map((cell) => ({ ...cell, colour: "green" })),
    pieces: [...new Set(rows.match(/[a-zA-Z]/g))].map(piece),
    goals: marked("*").map((cell) => ({ piece: "R", ...cell })),
    ...keys,
  };
}

const packIn = (folder) => JSON.parse(readFileSync(join(scratch, folder, "pack.json")));

/** The fewest moves that win by the page's rules, if any do. */
function parOf(level) {
  const queue = [[new BoardPosition(level), 0]];
  const seen = new Set([queue[0][0].key()]);
  for (const [position, moves] of queue) {
    if (position.isSolved()) return moves;
    for (const piece of level.motion === "tilt" ? [""] : position.corners().keys()) {
      for (const way of "UDLR") {
        const next = new BoardPosition(position.send(piece, way).level);
        if (!seen.has(next.key())) queue.push([next, moves + 1]);
        seen.add(next.key());
      }
    }
  }
  return undefined;
}

/** A small board with any mix of the rules. */
function randomLevel(roll) {
  const pick = (list) => list[roll(list.length)];
  const rules = pick([{}, { edge: "open" }, { motion: "tilt" }]);
  const level = levelOf("..../..../..../....", rules);
  const free = allCells(level);
  const take = (cell = pick(free)) =>
    free.splice(
      free.findIndex((it) => holds([cell], it)),
      1,
    )[0];
  for (const id of "abc") {
    const cells = [take()];
    const second = plus(
      cells[0],
      pick([
        { x: 1, y: 0 },
        { x: 0, y: 1 },
        { x: 2, y: 1 },
      ]),
    );
    if (id !== "a" && roll(2) && holds(free, second)) cells.push(take(second));
    level.pieces.push({
      id,
      cells,
      axis: pick(["both", "both", "both", "both", "horizontal", "vertical"]),
    });
  }
  level.blockers.push(take());
  level.holes.push({ ...take(), colour: "green" }, { ...take(), colour: pick(["green", "red"]) });
  if (roll(2)) level.pieces[0].colour = "green";
  else level.goals.push({ piece: "a", ...pick(free) });
  while (level.walls.length < 4) {
    const wall = { ...pick(allCells(level)), side: pick(["top", "right", "bottom", "left"]) };
    const more = [...level.walls, wall];
    if (!walls.clash({ ...level, walls: more })) level.walls = more;
  }
  return level;
}

test("the page's rules give the solver's pars on boards with every mix of rules", () => {
  const roll = dice(7);
  const levels = Array.from({ length: 300 }, () => randomLevel(roll));
  // The exit code is 1, since some are unsolvable.
  let output;
  assert.throws(
    () => slidegen("solve", packOf(levels), "--json"),
    (error) => ((output = error.stdout), error.status === 1),
  );
  const answers = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    levels.map(parOf),
    answers.map((it) => it.par),
  );
  const solved = levels
    .map((level, index) => ({ ...level, solution: answers[index].solution }))
    .filter((it) => it.solution);
  for (const start of solved.map((it) => new BoardPosition(it)))
    assert.ok(start.after(start.storedSolution()).isSolved());
  assert.equal(new Set(solved.map((it) => it.motion + it.edge)).size, 3);
});

test("the solutions of every preset replay, a whole move at a time", () => {
  for (const preset of ["ice", "tilt", "robots", "lockout"]) {
    slidegen(
      "generate",
      "--preset",
      preset,
      "--par",
      "5..7",
      "--count",
      "3",
      "--seed",
      "page",
      "--out",
      preset,
    );
    for (const level of packIn(preset).levels) {
      const run = new Run(new BoardPosition(level));
      for (const { piece, path } of run.start.storedSolution()) {
        assert.deepEqual(run.position.send(piece, path[0]).move, { piece, path });
        for (const wrong of [path.slice(1), path + path[0]])
          assert.ok(!run.play([{ piece, path: wrong }]));
        assert.ok(run.play([{ piece, path }]));
      }
      assert.deepEqual([run.position.isSolved(), run.trail.count], [true, level.par]);
    }
  }
});

test("a wall is drawn along a stroke, and the keyboard steps through a cell's", () => {
  const wallsOf = (level) => level.walls.map((it) => `${it.side} ${it.x} ${it.y}`).join(", ");
  const [bare, toggleWalls] = [levelOf(".../..."), walls.tools.ice[0].use];
  const drawn = toggleWalls(bare, {
    cells: cellsAlong({ x: 2, y: 0 }, "L"),
    point: { x: 2.5, y: 0.9 },
  });
  assert.equal(wallsOf(drawn), "bottom 1 0, bottom 2 0");
  assert.equal(
    wallsOf(toggleWalls(drawn, { cells: [{ x: 1, y: 1 }], point: { x: 1.5, y: 1.1 } })),
    "bottom 2 0",
  );
  let level = bare;
  const steps = [0, 1, 2, 3].map(() =>
    wallsOf((level = toggleWalls(level, { cells: [{ x: 1, y: 1 }] }))),
  );
  assert.deepEqual(steps, ["right 1 1", "bottom 1 1", "bottom 1 1, right 1 1", ""]);
});

onPage("an open edge refuses a slide, and a hint leads out of a dead end", async (page, t) => {
  await page.goto(await serve(t, packOf([levelOf("R..a/..*./..b.", { edge: "open" })])));
  await hears(page, /slides until.*The edge stops nothing/);
  await keys(page, "D");
  await hears(page, "The ruby cannot go down: nothing would stop it.");
  await page.locator(".board path.warning").waitFor();
  await drag(page, cellsAlong({ x: 3, y: 0 }, "L"));
  await hears(page, "No move is left.");
  await page.reload();
  await keys(page, "h");
  await hears(page, "This is a dead end");
  await press(page, "Undo 1 move");
  await hears(page, "Move the ruby right 2. 2 moves to go.");
  await keys(page, "R");
  // A swipe on bare ice sends the piece that was last chosen.
  await drag(page, cellsAlong({ x: 0, y: 1 }, "D"));
  await wins(page, 3);
});

onPage("a goal has its flag, covered or free, until the ruby is there", async (page, t) => {
  await page.goto(await serve(t, "kind: ice\ngoals: R 2,0\n\n..a\nR..\n"));
  const flag = page.locator(".board .flag");
  await flag.waitFor();
  await drag(page, cellsAlong({ x: 2, y: 0 }, "L"));
  assert.equal(await flag.getAttribute("class"), "flag");
  await drag(page, cellsAlong({ x: 0, y: 1 }, "R"));
  await keys(page, "U");
  await flag.waitFor({ state: "hidden" });
});

onPage("helpers bear their ids, and the last four moves leave tracks", async (page, t) => {
  await page.goto(await serve(t, packOf([levelOf("R..a/.*../b...")])));
  assert.equal(await page.locator("[data-piece=b] .letter text").last().textContent(), "b");
  const tracks = () =>
    page.locator(".track").evaluateAll((all) =>
      all.map((it) => {
        const { points } = it.querySelector("polyline");
        const ends = [points[0], points[points.length - 1]].map(({ x, y }) => `${x},${y}`);
        return `${it.querySelector("text")?.textContent ?? "R"} ${ends.join(" ")}`;
      }),
    );
  await drag(page, cellsAlong({ x: 3, y: 0 }, "D"));
  await drag(page, cellsAlong({ x: 0, y: 0 }, "R"));
  const first = ["a 3.5,0.5 3.5,2.5", "R 0.5,0.5 3.5,0.5"];
  assert.deepEqual(await tracks(), first);
  await keys(page, "LRL");
  await page.reload();
  await page.locator(".track").first().waitFor();
  assert.deepEqual((await tracks()).slice(0, 2), [first[1], "R 3.5,0.5 0.5,0.5"]);
  await keys(page, "zzz");
  assert.deepEqual(await tracks(), first);
  await keys(page, "r");
  assert.deepEqual(await tracks(), []);
});

onPage("each arrow of a tilting board tilts it, and a tap on the ice does not", async (page, t) => {
  await page.goto(await serve(t, packOf([levelOf("R..../..*../.....", { motion: "tilt" })])));
  await clickCell(page, { x: 3, y: 1 });
  for (const [arrow, place] of [
    [{ x: 4.7, y: 1 }, "row 1, column 5"],
    [{ x: 2, y: 2.7 }, "row 3, column 5"],
    [{ x: -0.7, y: 1 }, "row 3, column 1"],
    [{ x: 2, y: -0.7 }, "row 1, column 1"],
  ]) {
    await clickCell(page, arrow);
    await page.getByRole("img", { name: `The ruby, at ${place}` }).waitFor();
  }
  assert.equal(await figure(page, "Moves"), "4");
});

test("an outline takes the walls that it cuts off, and has no place on an open edge", () => {
  const outline = boardTools("ice", () => undefined).tools.find((it) => it.name === "Outline");
  const kept = [
    { x: 1, y: 1, side: "right" },
    { x: 0, y: 0, side: "top" },
  ];
  const cutOff = [
    { x: 1, y: 0, side: "right" },
    { x: 2, y: 0, side: "right" },
    { x: 3, y: 0, side: "top" },
  ];
  const level = levelOf("R.../#..*", { walls: [...kept, ...cutOff] });
  const stroke = { cells: cellsAlong({ x: 2, y: 0 }, "R") };
  const shaped = outline.use(level, stroke);
  assert.deepEqual([shaped.outside, shaped.walls], [stroke.cells, kept]);
  const open = ICE_RULES.apply(shaped, "Open edge");
  assert.deepEqual([open.outside, open.blockers], [undefined, level.blockers]);
  assert.match(outline.use(open, stroke), /open edge has no frame/);
  assert.deepEqual(ICE_RULES.apply(shaped, "Tilting").outside, stroke.cells);
});

/** Tilting right at once would drop the grey marble. Par is 2. */
const TILT = levelOf("G#./a.@/...", { motion: "tilt" });

onPage(
  "an exported board is tilted by touch, and plays its solution",
  async (page) => {
    slidegen("export", packOf([TILT]), "--to", "html", "--out", "tilt.html");
    await page.goto(pathToFileURL(join(scratch, "tilt.html")).href);
    const touch = await page.context().newCDPSession(page);
    const swipe = async (way) => {
      for (const [index, cell] of cellsAlong({ x: 1, y: 1 }, way).entries()) {
        const [type, touchPoints] = [index ? "touchMove" : "touchStart", [await pixel(page, cell)]];
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe("R");
    await hears(page, "Grey marble a would fall into the hole");
    await swipe("D");
    await press(page, "Hint");
    await hears(page, "Tilt right. 1 move to go.");
    assert.equal(await page.locator(".board path.advice").count(), 2);
    await press(page, "Restart");
    await press(page, "Solve");
    await page.getByRole("button", { name: "Tilt down" }).click();
    await press(page, "Play");
    await page.locator("[data-piece=G]").waitFor({ state: "hidden" });
    await page.getByRole("dialog").filter({ hasText: "2 moves" }).waitFor();
  },
  { ...PHONE, reducedMotion: "no-preference" },
);

onPage("walls, rocks, holes, goals, colours and rules are arranged", async (page, t) => {
  await page.goto(`${await serve(t, packOf([levelOf("R.*./..../....")]))}#1/1/arrange`);
  const use = async (tool, cells, verdict) => {
    await press(page, tool);
    await (Array.isArray(cells) ? drag(page, cells) : clickCell(page, cells));
    await hears(page, verdict);
  };
  await use("Wall", { x: 2.4, y: 0 }, "par 1");
  await use("Goal", cellsAlong({ x: 0, y: 0 }, "RRDD"), "par 2");
  await use("Remove", { x: 2.4, y: 0 }, "Unsolvable");
  await press(page, "Undo");
  await press(page, "green");
  await use("Piece", { x: 3, y: 2 }, "Make a hole for the green pieces.");
  await use("Hole", { x: 3, y: 0 }, "par 3");
  await use("Rock", { x: 3, y: 0 }, "A hole and a rock cannot share a cell.");
  await press(page, "Open edge");
  await hears(page, "Unsolvable");
  await press(page, "Undo");
  await page.getByRole("button", { name: "Framed", pressed: true }).waitFor();
  await use("Move", cellsAlong({ x: 3, y: 0 }, "D"), "par 3");
  await press(page, "Tilting");
  await hears(page, "par 3");
  await press(page, "Play it");
  await page.getByRole("button", { name: "Hint" }).waitFor();
  await keys(page, "URD");
  await wins(page, 3);
});

onPage("the bench measures dead ends, and the page makes a level of robots", async (page, t) => {
  slidegen("generate", "--preset", "lockout", "--par", "6", "--count", "1", "--out", "bench");
  await page.goto(`${await serve(t, "bench", "--edit")}#1`);
  assert.match(await figure(page, "dead_end_share"), /^[\d.]+%$/);
  await page.goto(await serve(t));
  for (const name of ["New level", "Robots", "Easy", "Make it"]) await press(page, name);
  await page.getByRole("application", { name: "16 by 16" }).waitFor();
});
