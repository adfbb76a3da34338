import assert from "node:assert/strict";

import { figure, hears, onPage, press, serve, starter, useBrowser, wins } from "./harness.js";

useBrowser();

const GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const cell = (page, index) => page.getByRole("gridcell").nth(index);

async function write(page, index, key) {
  await cell(page, index).click();
  await page.keyboard.press(key);
}

onPage("keys and the pad win a Sudoku", async (page, t) => {
  await page.goto(`${await serve(t)}#6/1`);
  const [{ givens, answer }] = starter("sudoku").levels;
  const last = givens.lastIndexOf(".");
  await cell(page, 0).click();
  for (let index = 0; index < last; index++) {
    if (givens[index] === ".") await page.keyboard.press(answer[index]);
    await page.keyboard.press("ArrowRight");
    if (index % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await press(page, answer[last]);
  await wins(page, 3);
});

onPage("givens are locked, only 1 to 9 enter, and arrows wrap round", async (page, t) => {
  await page.goto(await serve(t, GIVENS));
  for (const key of ["1", "Delete"]) await write(page, 0, key);
  assert.equal(await cell(page, 0).getAttribute("aria-label"), "row 1, column 1: 5, given");
  for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  assert.equal(await cell(page, 80).getAttribute("aria-selected"), "true");
  for (const key of ["4", "0", "a", "."]) await write(page, 2, key);
  assert.equal(await cell(page, 2).innerText(), "4");
  await page.keyboard.press("Delete");
  assert.equal(await cell(page, 2).innerText(), "");
  for (const key of ["n", "1", "2", "n"]) await page.keyboard.press(key);
  await page.reload();
  assert.match(await cell(page, 2).getAttribute("aria-label"), /empty, notes 1 2$/);
});

onPage("a clashing cell turns red, and darker with more clashes", async (page, t) => {
  await page.goto(await serve(t, GIVENS));
  const colour = async (index) => {
    const text = await cell(page, index).evaluate(
      (it) => getComputedStyle(it, "::before").backgroundColor,
    );
    return text.match(/[\d.]+/g).map(Number);
  };
  await write(page, 2, "7");
  const [red, green] = await colour(2);
  assert.ok(red > 3 * green);
  await write(page, 3, "7");
  assert.ok((await colour(2))[0] < red);
  assert.match(await cell(page, 2).getAttribute("aria-label"), /clashes with 2/);
});

onPage("a hint names a wrong digit, and then gives a step with its reason", async (page, t) => {
  await page.goto(await serve(t, GIVENS));
  await write(page, 2, "1");
  await press(page, "Hint");
  await hears(page, "r1c3 is not 1.");
  await press(page, "Clear");
  await press(page, "Hint");
  await hears(page, "r1c6 is 8. Hidden single in a box: box 2 has no other place for it.");
  assert.deepEqual([await cell(page, 5).innerText(), await figure(page, "Hints")], ["8", "2"]);
});

onPage("Solve marks the cells that it corrected, and New makes another", async (page, t) => {
  await page.goto(await serve(t, GIVENS));
  await write(page, 2, "1");
  await write(page, 3, "6");
  await press(page, "Solve");
  await hears(page, "It corrected 1 cell");
  const corrected = page.getByRole("gridcell", { name: "corrected" });
  assert.equal(await corrected.getAttribute("aria-label"), "row 1, column 3: 4, corrected");
  assert.equal(await figure(page, "Empty"), "0");
  await press(page, "Undo");
  assert.equal(await cell(page, 2).innerText(), "1");
  await press(page, "New");
  await page.getByText("Your levels").waitFor();
  assert.ok(Number(await figure(page, "Empty")) > 30);
});
