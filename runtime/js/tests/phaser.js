// Plays the Phaser example with the mouse, as its hints say.

/* global game, round */

import assert from "node:assert/strict";
import { join } from "node:path";

import { createServer } from "vite";

import { newPage } from "./browser.js";

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** `look` is called with the page, and a name, wherever there is something to see. */
export async function play(t, root, look = () => {}) {
  const server = { host: "127.0.0.1", port: 0, fs: { allow: [join(root, "..")] } };
  const vite = await (await createServer({ root, server, logLevel: "error" })).listen();
  t.after(() => vite.close());
  const [page, faults] = [await newPage(t, { viewport: { width: 720, height: 1200 } }), []];
  page.on("pageerror", (error) => faults.push(error.message));

  const open = async () => {
    await page.goto(vite.resolvedUrls.local[0]);
    await page.evaluate(async () => {
      const { game } = await import("/src/main.js");
      Object.assign(globalThis, { game, round: () => game.scene.getScene("play").round });
    });
  };
  const press = async (name) => {
    const find = (name) => {
      const [scene] = game.scene.getScenes(true);
      const found = scene?.children.list.findLast((it) => it.name === name);
      return found && scene.input._list.includes(found) && [found.x, found.y];
    };
    await page.mouse.click(...(await (await page.waitForFunction(find, name)).jsonValue()));
  };
  const now = () => page.evaluate(() => round().now);
  const dragAsHinted = async () => {
    const { x, y, size, path } = await page.evaluate(() => {
      const { scene, level, now, board } = round();
      const [{ piece, path }] = scene.rules.call({ call: "hint", level, state: now.state }).moves;
      const [cell] = now.pieces.find((it) => it.id === piece).cells;
      const size = 100 * board.layer.scale;
      const [x, y] = ["x", "y"].map((axis) => board.layer[axis] + (cell[axis] + 0.5) * size);
      return { x, y, size, path };
    });
    const finger = [x, y];
    await page.mouse.move(...finger);
    await page.mouse.down();
    for (const letter of path) {
      STEPS[letter].forEach((step, axis) => (finger[axis] += step * size));
      await page.mouse.move(...finger);
    }
    await page.mouse.up();
  };

  await open();
  await press("Level 1");
  await press("Hint");
  await page.waitForFunction(() => round().ghost?.active);
  await look(page, "hint");
  await dragAsHinted();
  assert.equal((await now()).count, 1);
  await press("Undo");
  assert.equal((await now()).count, 0);
  const par = await page.evaluate(() => round().level.par);
  for (let move = 0; move < par; move++) await dragAsHinted();
  const { won, stars } = await now();
  assert.deepEqual({ won, stars }, { won: true, stars: 3 });
  await look(page, "won");

  // The win has opened the second level for good.
  await open();
  await look(page, "menu");
  await press("Level 2");
  await page.waitForFunction(() => round()?.index === 1);
  await dragAsHinted();
  await page.evaluate(() => round().tick(round().seconds));
  await press("Again");
  await page.waitForFunction(() => round().phase === "ready");
  assert.deepEqual(faults, []);
}
