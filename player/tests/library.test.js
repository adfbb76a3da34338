// The page has its own rules, so that it can play with no server. These walks hold them to the
// library's, which the WebAssembly module's call `play` gives.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { load } from "../../runtime/js/slidegen.js";
import { NAMED } from "../src/board/mechanics/index.js";
import { BoardPosition } from "../src/board/position.js";
import { puzzleOf } from "../src/levels.js";
import { asMove, oneByOne } from "../src/sliding/moves.js";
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

const LEVELS = readdirSync(new URL("../../levels/packs", import.meta.url))
  .filter((file) => file.endsWith(".json"))
  .flatMap((file) => starter(file.replace(".json", "")).levels.slice(-LEVELS_A_PACK))
  .filter((level) => level.pieces)
  .concat(OTHERS);

/** The key of each position that one move leads to, by the page's rules. */
function oneMoveOn(start) {
  const keys = new Set();
  for (const piece of start.level.motion === "tilt" ? [""] : start.corners().keys()) {
    const queue = [[start, ""]];
    for (const [position, path] of queue) {
      for (const way of "UDLR") {
        const { move, level } = position.send(piece, way);
        const [next, longer] = [new BoardPosition(level), path + move?.path];
        if (!move || keys.has(next.key()) || next.key() === start.key()) continue;
        if (oneByOne(start.metric, { piece, path: longer }).length > 1) continue;
        keys.add(next.key());
        if (start.metric !== "whole") queue.push([next, longer]);
      }
    }
  }
  return keys;
}

test("the levels of the walks have every mechanic that a player is taught", () => {
  for (const [name, { isIn }] of Object.entries(NAMED)) assert.ok(!isIn || LEVELS.some(isIn), name);
});

test("on random walks the page allows the library's moves and no others, to the same effect", () => {
  const roll = dice(28);
  for (const level of LEVELS) {
    let position = new BoardPosition(level);
    for (const moves = []; moves.length < STEPS;) {
      const { won, pieces, legal } = runtime.call({ call: "play", level: puzzleOf(level), moves });
      const where = JSON.stringify([level.id, moves]);
      assert.deepEqual([position.isSolved(), position.level.pieces], [won, pieces], where);
      if (won) break;
      const nexts = legal.map((move) => position.after([asMove(move)]));
      assert.deepEqual(new Set(nexts.map((it) => it?.key())), oneMoveOn(position), where);
      if (legal.length === 0) break;
      // Exits are rare among all moves, and locks count them. So half the steps take one.
      const exit = nexts.findIndex((it) => it.level.pieces.length < pieces.length);
      const chosen = exit >= 0 && roll(2) ? exit : roll(legal.length);
      moves.push(legal[chosen]);
      position = nexts[chosen];
    }
  }
});
