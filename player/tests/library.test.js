// The page has its own rules, so that it can play with no server. These walks hold them to the
// library's, which the WebAssembly module's call `play` gives.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { load } from "../../runtime/js/slidegen.js";
import { boardTools } from "../src/board/editor.js";
import { NAMED, firstReason } from "../src/board/mechanics/index.js";
import { BoardPosition } from "../src/board/position.js";
import { cellsAlong, isOn, plus } from "../src/cells.js";
import { puzzleOf } from "../src/levels.js";
import { asMove, oneByOne } from "../src/sliding/moves.js";
import { Run } from "../src/sliding/run.js";
import { MECHANIC_LEVELS, levelOf } from "./door-levels.js";
import { FLOOR_LEVELS } from "./floor-levels.js";
import { WASM, dice, slidegen, starter } from "./harness.js";

const runtime = await load(readFileSync(WASM));
const [LEVELS_A_PACK, STEPS] = [4, 25];

/** Boards with what the starter packs may lack. */
const OTHERS = [
  "Ra.b/#-../c.c* vertical: b",
  "R../a.. goals: R 1,0; a 2,1",
  "kind: doors\nmetric: slide\ncolours: red a b u; blue c\ndoors: red top 0,0 3; red left 2,2 1; blue right 3,0 3\nlocks: b 1\ndoor locks: blue 2\n\nubu.\nuuuc\ng#a.\n",
  "kind: ice\nedge: open\ngoals: R 2,1\n\nR..a\n....\n#.b.\n",
].map((text) => JSON.parse(slidegen("export", text, "--to", "json", "--out", "-")).levels[0]);

const EXAMPLES = { ...MECHANIC_LEVELS, ...FLOOR_LEVELS };

const COLOURS = ["red", "blue", undefined];

/** A door level after random strokes of Arrange, most of which add mechanics. */
function arranged(seed) {
  const roll = dice(seed);
  const any = (list) => list[roll(list.length)];
  const { tools, kits } = boardTools("doors", () => COLOURS[roll(7) % 3]);
  const doors = ["red left 0 0 3", "red top 0 0 2", "blue right 3 1 3", "blue bottom 2 3 2"];
  const colours = Object.fromEntries(
    [..."abcde"].map((id, at) => [id, { colour: COLOURS[at % 2] }]),
  );
  let level = levelOf("a.b./..b./cc.d/c.e.", doors, colours, any(["drag", "slide"]));
  for (let strokes = 0; strokes < 14; strokes++) {
    const tool = roll(5) ? any(kits)[roll(6) ? "add" : "take"] : any(tools);
    const path = Array.from({ length: roll(4) }, () => any("UDLR")).join("");
    const cells = cellsAlong({ x: roll(4), y: roll(4) }, path);
    if (!cells.every((cell) => isOn(level, cell))) continue;
    const point = plus(cells[0], { x: any([-0.2, 0.5, 0.5, 0.5, 1.2]), y: 0.5 });
    const next = tool.use(level, { cells, point, isByEdge: !roll(4), text: any(["10", "011"]) });
    if (typeof next !== "string") level = JSON.parse(JSON.stringify(puzzleOf(next)));
  }
  return level;
}

/** The same for ice, whose strokes mostly add to the floor. */
function arrangedOnIce(seed) {
  const roll = dice(seed);
  const any = (list) => list[roll(list.length)];
  const { tools, kits } = boardTools("ice", () => any(["green", undefined]));
  let level = { ...puzzleOf(OTHERS[3]), edge: any(["wall", "open", "wrap"]) };
  for (let strokes = 0; strokes < 16; strokes++) {
    const tool = roll(2) ? any(kits)[roll(6) ? "add" : "take"] : any(tools);
    const path = Array.from({ length: roll(3) }, () => any("UDLR")).join("");
    const cells = cellsAlong({ x: roll(4), y: roll(3) }, path);
    if (!cells.every((cell) => isOn(level, cell))) continue;
    const next = tool.use(level, { cells, isByEdge: !roll(4) });
    if (typeof next !== "string") level = next;
  }
  return JSON.parse(JSON.stringify(puzzleOf(level)));
}

const DRAFTS = Array.from({ length: 120 }, (_, seed) => [
  arranged(7919 * seed),
  arrangedOnIce(7919 * seed),
])
  .flat()
  .filter((draft) => !firstReason(({ lacks }) => lacks?.(draft)));

const LEVELS = readdirSync(new URL("../../levels/packs", import.meta.url))
  .filter((file) => file.endsWith(".json"))
  .flatMap((file) => starter(file.replace(".json", "")).levels.slice(-LEVELS_A_PACK))
  .filter((level) => level.pieces)
  .concat(
    OTHERS,
    Object.values(EXAMPLES).map((it) => it.level),
  )
  .concat(DRAFTS);

/** The key of each position that one move leads to, by the page's rules. */
function oneMoveOn(start) {
  const keys = new Set();
  for (const piece of start.level.motion === "tilt" ? [""] : start.corners().keys()) {
    // On ice, a slide may come round to where it began.
    const [queue, seen] = [[[start, ""]], new Set(start.metric === "whole" ? [] : [start.key()])];
    for (const [position, path] of queue) {
      for (const way of "UDLR") {
        const { move, level, ending } = position.send(piece, way);
        const [next, longer] = [new BoardPosition(level), path + move?.path];
        if (!move || seen.has(next.key())) continue;
        if (oneByOne(start.metric, { piece, path: longer }).length > 1) continue;
        keys.add(next.key());
        seen.add(next.key());
        if (start.metric !== "whole" && !ending) queue.push([next, longer]);
      }
    }
  }
  return keys;
}

test("the levels of the walks have every mechanic that a player is taught", () => {
  for (const [name, { isIn }] of Object.entries(NAMED)) assert.ok(!isIn || LEVELS.some(isIn), name);
});

test("Arrange adds every mechanic, and keeps a level valid", () => {
  for (const level of DRAFTS) {
    const answer = runtime.call({ call: "play", level, moves: [] });
    assert.deepEqual(answer.pieces, level.pieces, JSON.stringify([answer.reason, level]));
  }
  const listed = new Set(DRAFTS.flatMap((draft) => draft.mechanics ?? []));
  assert.deepEqual(listed, new Set(["door_locks", ...Object.keys(EXAMPLES)]));
});

test("the page names a level's mechanics as the library does", () => {
  for (const { level } of Object.values(EXAMPLES)) {
    const proven = runtime.call({ call: "prove", level }).level;
    assert.deepEqual(puzzleOf(level).mechanics, proven.mechanics);
  }
});

test("on random walks the page allows the library's moves and no others, to the same effect", () => {
  const roll = dice(28);
  for (const level of LEVELS) {
    let position = new BoardPosition(level);
    for (const moves = []; moves.length < STEPS;) {
      const answer = runtime.call({ call: "play", level: puzzleOf(level), moves });
      const { won, pieces, legal } = answer;
      const where = JSON.stringify([level.id ?? level, moves]);
      assert.deepEqual([position.isSolved(), position.level.pieces], [won, pieces], where);
      assert.deepEqual(position.level.coins, answer.coins, where);
      const run = new Run(new BoardPosition(level));
      run.play(moves.map(asMove));
      assert.equal(run.trail.count, answer.count, where);
      if (won) break;
      const nexts = legal.map((move) => position.after([asMove(move)]));
      assert.deepEqual(new Set(nexts.map((it) => it?.key())), oneMoveOn(position), where);
      if (legal.length === 0) break;
      // Exits are rare among all moves, and locks count them. So half the steps take one.
      const exit = nexts.findIndex((it) => it.ending || it.level.pieces.length < pieces.length);
      const chosen = exit >= 0 && roll(2) ? exit : roll(legal.length);
      moves.push(legal[chosen]);
      position = nexts[chosen];
    }
  }
});
