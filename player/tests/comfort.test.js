// What a player expects without being told: fair stars, a kept place, and no lost work.

import assert from "node:assert/strict";

import {
  PHONE,
  figure,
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

const hasFocus = (locator) => locator.evaluate((it) => it === document.activeElement);

onPage("undoing the solver's moves frees the stars, and redoing them does not", async (page, t) => {
  await page.goto(await serve(t, "R.*/###"));
  for (const name of ["Solve", "Play"]) await press(page, name);
  await wins(page, 0);
  for (const name of ["Play again", "Redo", "Redo"]) await press(page, name);
  await wins(page, 0);
  for (const name of ["Look at the board", "Undo", "Undo", "Close the solution"])
    await press(page, name);
  assert.ok(await hasFocus(page.locator(".board")));
  for (const key of ["ArrowRight", "r", "y", "ArrowRight"]) await page.keyboard.press(key);
  await wins(page, 3);
});

onPage("a double click on the last tile leaves the win to be seen", async (page, t) => {
  await page.goto(await serve(t, "1 2/0 3"));
  const { x, y } = await pixel(page, { x: 1, y: 1 });
  // The dialog stays at the start of its entrance, however slow the machine.
  await page.evaluate(() => {
    const sheet = document.styleSheets[0];
    sheet.insertRule(
      "dialog.win, dialog.win::backdrop { animation-play-state: paused !important }",
    );
  });
  await page.mouse.dblclick(x + 60, y + 60);
  assert.equal(await page.locator("dialog[open]").count(), 1);
});

onPage("nothing moves for a player who asks for less motion", async (page, t) => {
  const address = await serve(t);
  for (const screen of ["#1", "#1/1", "#1/1/arrange", "#5/1", "#6/1"]) {
    await page.goto(address + screen);
    const moving = await page.locator("body *").evaluateAll((all) =>
      all.flatMap((element) =>
        ["", "::before", "::after"]
          .filter((part) => {
            const { animationName, transitionDuration } = getComputedStyle(element, part);
            return animationName !== "none" || transitionDuration !== "0s";
          })
          .map((part) => element.localName + part),
      ),
    );
    assert.deepEqual(moving, [], screen);
  }
});

function longPack() {
  const [level] = starter("tiles").levels;
  return packOf(Array.from({ length: 150 }, (_, index) => ({ ...level, id: `${index}` })));
}

onPage("the picker grows when its end is reported far and near at once", async (page, t) => {
  await page.addInitScript(() => {
    window.IntersectionObserver = class extends IntersectionObserver {
      constructor(report, options) {
        super((entries) => report([{ isIntersecting: false }, ...entries]), options);
      }
    };
  });
  await page.goto(await serve(t, longPack()));
  await page.locator(".card").last().scrollIntoViewIfNeeded();
  await page.getByRole("link", { name: /^Level 60 / }).waitFor();
});

onPage("the picker comes back to the level that was left", async (page, t) => {
  await page.goto(`${await serve(t, longPack())}#1/140`);
  await page.getByRole("link", { name: "All levels" }).click();
  const card = page.getByRole("link", { name: /^Level 140 / });
  await card.locator("svg.tray").waitFor();
  assert.ok(await hasFocus(card));
  assert.ok((await card.boundingBox()).y < page.viewportSize().height);
});

onPage("a level tells of an unusual target, and of being solved already", async (page, t) => {
  const board = { kind: "tiles", width: 2, height: 2 };
  const levels = [
    { ...board, tiles: [1, 0, 2, 3], target: [0, 1, 2, 3] },
    { ...board, tiles: [1, 2, 3, 0] },
  ];
  await page.goto(`${await serve(t, packOf(levels))}#1/1`);
  await page.getByRole("img", { name: "The target: hole, 1, 2, 3" }).waitFor();
  await page.getByRole("link", { name: "Skip to the next level" }).click();
  await hears(page, "solved as it starts");
  assert.equal(await page.getByRole("figure").count(), 0);
});

onPage(
  "a Sudoku charges once for a hint, and Restart always gives the stars back",
  async (page, t) => {
    const { givens, answer } = starter("sudoku").levels[0];
    await page.goto(`${await serve(t)}#6/1`);
    await press(page, String((answer[givens.indexOf(".")] % 9) + 1));
    for (const name of ["Hint", "Hint"]) await press(page, name);
    assert.equal(await figure(page, "Hints"), "1");
    for (const name of ["Solve", "Undo", "Undo", "Restart"]) await press(page, name);
    await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  },
);

onPage("Solve corrects no digit that one of several answers has", async (page, t) => {
  await page.goto(await serve(t, packOf([{ kind: "sudoku", givens: "12".padEnd(81, ".") }])));
  for (const key of ["8", "ArrowRight", "3"]) await page.locator(":focus").press(key);
  await press(page, "Solve");
  await hears(page, "None of your digits was wrong.");
});

onPage(
  "on a phone on its side, the board and every tool fit the screen",
  async (page, t) => {
    const address = await serve(t);
    for (const level of ["#5/1", "#6/1"]) {
      await page.goto(address + level);
      await page.getByRole("button", { name: level === "#6/1" ? "Notes" : "Letters" }).waitFor();
      for (const part of [".board", ".tools"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y + height <= 360, `${part} of ${level}`);
      }
    }
  },
  { ...PHONE, viewport: { width: 740, height: 360 } },
);
