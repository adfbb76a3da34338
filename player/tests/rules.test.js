import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { BoardPosition } from "../src/board/position.js";
import { positionOf } from "../src/sliding/kinds.js";
import { cheapestMove } from "../src/sliding/moves.js";
import { costOf } from "../src/sliding/route-finder.js";
import { Run } from "../src/sliding/run.js";
import { clashes, digitsOf, isSolved, plainHint } from "../src/sudoku/rules.js";
import { Tiles } from "../src/tiles/rules.js";
import { slidegen, starter } from "./harness.js";

const packs = readdirSync(new URL("../../levels/packs", import.meta.url))
  .filter((file) => file.endsWith(".json"))
  .map((file) => file.replace(".json", ""));

/** The level that the command reads from `text`. */
const read = (text) => JSON.parse(slidegen("export", text, "--to", "json", "--out", "-")).levels[0];

const moves = (text) => text.split(" ").map((it) => ({ piece: it[0], path: it.slice(1) }));

for (const name of packs) {
  test(`the solutions of the ${name} pack replay, in as many moves`, () => {
    const { levels } = starter(name);
    assert.ok(levels.length > 0);
    for (const level of levels) {
      if (level.kind === "sudoku") {
        const [digits, answer] = [digitsOf(level.givens), digitsOf(level.answer)];
        while (digits.includes(0)) {
          assert.ok(!isSolved(digits));
          const { cell } = plainHint(digits, answer);
          assert.equal(digits[cell], 0);
          digits[cell] = answer[cell];
        }
        assert.ok(isSolved(digits), level.id);
        continue;
      }
      const start = positionOf(level);
      const [solution, run] = [start.storedSolution(), new Run(start)];
      // A cell at a time, as from the keyboard.
      for (const [index, { piece, path }] of solution.entries()) {
        assert.ok(!run.position.isSolved());
        assert.equal(start.movesUntil(solution, run.position), index);
        const steps = level.kind === "ice" ? [path] : path;
        for (const way of steps) assert.ok(run.play([{ piece, path: way }]), level.id);
      }
      assert.ok(run.position.isSolved(), level.id);
      assert.equal(run.trail.count, level.par, level.id);
      while (run.history.canUndo) run.history.undo();
      assert.deepEqual(run.position.level, level);
      while (run.history.canRedo) run.history.redo();
      assert.ok(run.position.isSolved());
    }
  });
}

test("edges, blockers, gates, axes and other pieces stop a piece", () => {
  const board = new BoardPosition(read("Ra.b/#-../...* vertical: b"));
  for (const illegal of ["RU", "RL", "RD", "RR", "aD", "bL", "zU", "aX"]) {
    assert.equal(board.after(moves(illegal)), null, illegal);
  }
  assert.ok(board.after(moves("aR RRDDRR")).isSolved());
});

test("every goal must hold at once", () => {
  const board = new BoardPosition(read("R../a.. goals: R 1,0; a 2,1"));
  assert.ok(!board.after(moves("RR")).isSolved());
  assert.ok(board.after(moves("RR aRR")).isSolved());
});

test("each metric counts the same cells in its own way", () => {
  const counted = (metric, text) => {
    const run = new Run(new BoardPosition(read(`R../.../..* metric: ${metric}`)));
    run.play(moves(text));
    return run.trail.count;
  };
  assert.deepEqual(
    ["step", "slide", "drag"].map((it) => counted(it, "RR RRD")),
    [3, 2, 1],
  );
  assert.deepEqual(
    ["step", "slide", "drag"].map((it) => counted(it, "RR RL")),
    [2, 2, 0],
  );
});

test("a route costs nothing for a take-back, or for finishing the drag before that", () => {
  const run = new Run(new BoardPosition(read("R..*/a.../b... metric: drag")));
  run.play(moves("RR aR"));
  const cost = (text) => costOf({ base: run.trail, moves: moves(text) });
  assert.deepEqual(["RRR", "aR RRR", "aL RRR", "aL bR RRR"].map(cost), [1, 1, 0, 2]);
});

test("a drag costs no more than the best way to where it ends", () => {
  const board = (metric) => new BoardPosition(read(`R../.../..* metric: ${metric}`));
  assert.equal(cheapestMove(board("step"), { piece: "R", path: "DRRUL" }).path, "R");
  assert.match(cheapestMove(board("slide"), { piece: "R", path: "RDRD" }).path, /^(RRDD|DDRR)$/);
  assert.equal(cheapestMove(board("drag"), { piece: "R", path: "RDLU" }).path, "");
});

test("only a tile beside the hole slides, and only into it", () => {
  const board = new Tiles(read("1 2 3/4 0 6/7 5 8"));
  for (const illegal of ["1R", "5D", "2U", "5UU"]) assert.equal(board.after(moves(illegal)), null);
  assert.deepEqual(board.pushesFrom({ x: 0, y: 0 }), []);
  assert.deepEqual(board.after(moves("6L")).pushesFrom({ x: 0, y: 1 }), moves("6R 4R"));
  assert.equal(board.movesUntil(moves("5U 8L"), board.after(moves("2D"))), -1);
});

test("a cell counts the cells that it clashes with", () => {
  const counts = clashes(digitsOf("5.5......".padEnd(72, ".") + "5.......5"));
  assert.deepEqual(
    [0, 2, 72, 80, 1].map((cell) => counts[cell]),
    [2, 1, 2, 1, 0],
  );
});
