// Playing by a level's limits of moves and time.

import assert from "node:assert/strict";

import {
  figure,
  hears,
  keys,
  onPage,
  packOf,
  press,
  serve,
  slidegen,
  starter,
  stopClock,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

/** Par is 2: down, and then right by three cells. */
const [CORNER] = JSON.parse(
  slidegen("export", "R.##/...* metric: slide", "--to", "json", "--out", "-"),
).levels;

const left = (page) => page.locator(".limits p").innerText();
const theSwitch = (page) => page.getByRole("switch", { name: "Limits" });

const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

onPage(
  "moves are limited only for a player who asks, in a pack that has limits",
  async (page, t) => {
    const levels = [{ ...CORNER, limits: { moves: 2 } }, starter("ruby").levels[0]];
    await page.goto(`${await serve(t, packOf(levels))}#1/1`);
    await keys(page, "RLR");
    assert.deepEqual([await theSwitch(page).isChecked(), await left(page)], [false, ""]);
    await keys(page, "r");
    await page.getByRole("link", { name: "All levels" }).click();
    await theSwitch(page).click();
    await page.locator(".card").first().click();
    assert.equal(await left(page), "2 moves left");

    await keys(page, "RD");
    await hears(page, "You have lost: no moves are left.");
    await keys(page, "zRh");
    assert.equal(await figure(page, "Moves"), "2");
    await press(page, "Try again");
    await keys(page, "zy");
    assert.equal(await left(page), "2 moves left");

    // The last move can still be lengthened, a key at a time.
    await keys(page, "DRR");
    assert.equal(await left(page), "0 moves left");
    await keys(page, "R");
    await wins(page, 3);
    await page.getByRole("dialog").getByRole("link", { name: "Next" }).click();
    await page.getByRole("heading", { name: "Level 2" }).waitFor();
    assert.equal(await theSwitch(page).count(), 0);
  },
);

onPage("the clock runs only while the board is played, and outlasts a reload", async (page, t) => {
  const levels = [30, 70].map((seconds) => ({ ...CORNER, id: `${seconds}`, limits: { seconds } }));
  await stopClock(page);
  await page.goto(`${await serve(t, packOf(levels))}#1/1`);
  const after = (seconds) => page.clock.runFor(1000 * seconds).then(() => left(page));
  await theSwitch(page).click();
  assert.equal(await after(5), "0:30 left");
  await keys(page, "R");
  assert.equal(await after(2), "0:28 left");

  const dialog = "document.body.appendChild(document.createElement('dialog')).showModal()";
  const pauses = [
    [() => setHidden(page, true), () => setHidden(page, false)],
    [() => page.evaluate(dialog), () => page.locator("dialog").evaluate((it) => it.remove())],
    [() => press(page, "Solve"), () => press(page, "Close the solution")],
    [() => press(page, "Arrange"), () => press(page, "Cancel")],
    [() => theSwitch(page).click(), () => page.reload().then(() => theSwitch(page).click())],
  ];
  for (const [turn, [pause, resume]] of pauses.entries()) {
    await pause();
    await page.clock.runFor(60_000);
    await resume();
    assert.equal(await after(1), `0:${27 - turn} left`, String(pause));
  }
  await page.reload();
  assert.equal(await after(22), "0:01 left");
  assert.equal(await after(1), "0:00 left");
  await hears(page, "You have lost: the time is up.");
  await keys(page, "D");
  assert.equal(await figure(page, "Moves"), "1");
  await press(page, "Try again");
  assert.deepEqual([await after(5), await figure(page, "Moves")], ["0:30 left", "0"]);

  await page.getByRole("link", { name: "Skip to the next level" }).click();
  await keys(page, "R");
  assert.equal(await after(1), "1:09 left");
});
