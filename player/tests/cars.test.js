// Car parks, and the words that go with a skin.

import assert from "node:assert/strict";
import { test } from "node:test";

import { isCarPark } from "../src/board/cars.js";
import { boardTools } from "../src/board/editor.js";
import { cellsAlong } from "../src/cells.js";
import { speakOf, useSkinWords, worded } from "../src/wording.js";
import { levelOf } from "./door-levels.js";
import {
  hears,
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

test("every parking level is a car park, and no other starter level is", () => {
  assert.ok(starter("parking").levels.every(isCarPark));
  for (const name of ["doors", "jam", "rush"])
    assert.ok(!starter(name).levels.some(isCarPark), name);
});

test("in a car park, Arrange draws a bar as a car", () => {
  const { use } = boardTools("doors", () => "red", true).tools.find((it) => it.name === "Block");
  const axisOf = (path) =>
    use(levelOf("../..", [], {}), { cells: cellsAlong({ x: 0, y: 0 }, path) }).pieces[0].axis;
  assert.deepEqual(["R", "D", "RD", ""].map(axisOf), ["horizontal", "vertical", "both", "both"]);
});

test("a skin's words keep to the grammar, and leave a colour's name alone", () => {
  useSkinWords({ ruby: "owl", piece: "box", hasPearls: false, hasCars: false });
  speakOf(starter("ruby").levels[0]);
  assert.equal(
    worded("Draw a ruby. Blocks and an opal are blocked by a blocker."),
    "Draw an owl. Boxes and a cluster are blocked by a blocker.",
  );
  speakOf(starter("doors").levels[0]);
  assert.equal(worded("ruby block a"), "ruby box a");
});

/** Drags along a row. Its events bear their own times, which a busy machine cannot stretch. */
async function stroke(page, y, stops) {
  const [devtools, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  const events = [[...stops[0], "Pressed"], ...stops.slice(1, -1), [...stops.at(-1), "Released"]];
  for (const [x, milliseconds, type = "Moved"] of events) {
    await devtools.send("Input.dispatchMouseEvent", {
      ...(await pixel(page, { x, y })),
      type: `mouse${type}`,
      button: "left",
      timestamp: start + milliseconds / 1000,
    });
  }
}

onPage(
  "a flick drives a car until it stops or leaves, and a drag parks it",
  async (page, t) => {
    const [across, down] = ["horizontal", "vertical"].map((axis) => ({ colour: "green", axis }));
    const doors = ["green right 6 0 3", "green bottom 6 2 1"];
    const lot = levelOf(
      "aa...../bb....c/......c",
      doors,
      { a: across, b: across, c: down },
      "slide",
    );
    await page.goto(await serve(t, packOf([lot])));
    await hears(page, /^Get each car out.* Flick one.* A car drives only along its length/);
    await page.getByRole("img", { name: "A door for green cars" }).first().waitFor();
    assert.equal(await page.locator(".board :is(.arrows, .symbol)").count(), 0);
    const isAt = (text) => page.getByRole("img", { name: `Green car ${text}` }).waitFor();

    // prettier-ignore
    const [drag, flick, swipe] = [
      [[0, 0], [1, 40], [1, 400]],
      [[1, 0], [1.5, 20], [2, 40]],
      [[0, 0], [0.3, 400], [0.3, 800]],
    ];
    await stroke(page, 1, drag);
    await isAt("b, at row 2, column 2");
    await stroke(page, 1, flick);
    await isAt("b, at row 2, column 5");
    await stroke(page, 0, swipe);
    await page.locator(".piece.gone[data-piece=a]").waitFor({ state: "attached" });
    for (const text of ["Move green car c", "Move green car b"]) {
      await page.keyboard.press("h");
      await hears(page, text);
      await press(page, "Make this move");
    }
    await wins(page, 2);
  },
  { reducedMotion: "no-preference" },
);
