// Answers that come late or never, and storage that cannot be trusted.

import assert from "node:assert/strict";

import {
  ARROWS,
  figure,
  hears,
  onPage,
  packOf,
  press,
  serve,
  starter,
  useBrowser,
  wins,
} from "./harness.js";

useBrowser();

/** Holds back the page's requests to `route`. Gives a function that lets them go. */
async function holdBack(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/${route}?*`, (it) => released.then(() => it.continue()));
  return release;
}

/** Does `act`, which asks the server something, and checks that `leave` withdraws that request. */
async function withdraws(page, act, leave) {
  const [asked] = await Promise.all([page.waitForRequest(/api\/(solve|generate)/), act()]);
  const [withdrawn] = await Promise.all([page.waitForRequest(/api\/withdraw/), leave()]);
  assert.equal(new URL(withdrawn.url()).search, new URL(asked.url()).search);
}

onPage("what the player no longer waits for is withdrawn, and changes nothing", async (page, t) => {
  const address = await serve(t);
  const releases = [await holdBack(page, "solve"), await holdBack(page, "generate")];
  await page.goto(`${address}#5/2`);
  const push = () => page.keyboard.press(ARROWS[starter("tiles").levels[1].moves[0]]);
  await withdraws(page, () => press(page, "Hint"), push);
  assert.equal(await page.getByRole("status").innerText(), "");
  await withdraws(
    page,
    () => press(page, "Arrange"),
    () => press(page, "Cancel"),
  );

  await page.goto(`${address}#6/1`);
  await withdraws(
    page,
    () => press(page, "New"),
    () => page.goto(`${address}#1`),
  );
  await press(page, "New level");
  await withdraws(
    page,
    () => press(page, "Make it"),
    () => page.goBack(),
  );
  for (const release of releases) release();
  await press(page, "Hint");
  await hears(page, /r\dc\d/);
  assert.equal(page.url(), `${address}#6/1`);
});

/** Wins a level in one move, while the solver's answer is held back. Gives what lets that go. */
async function winEarly(page, t) {
  const release = await holdBack(page, "solve");
  await page.goto(await serve(t, "R*/##"));
  await page.locator(".board").press("ArrowRight");
  await hears(page, "Solved. Working out the par…");
  return release;
}

onPage("a win that comes before the par waits for it", async (page, t) => {
  const release = await winEarly(page, t);
  await press(page, "Undo");
  await press(page, "Redo");
  release();
  await wins(page, 3);
  assert.equal(await page.locator("dialog").count(), 1);
  assert.equal(
    await page.locator("aside [role=status]").textContent(),
    "Solved in 1 move. Par is 1.",
  );
});

onPage("a win that is left before the par comes gets its stars then", async (page, t) => {
  const release = await winEarly(page, t);
  await page.getByRole("link", { name: "All levels" }).click();
  await page.getByText("1 of 3 stars").waitFor();
  release();
  await page.getByText("3 of 3 stars").waitFor();
  await page.locator(".card").getByRole("img", { name: "3 of 3 stars" }).waitFor();
});

onPage("where the solver gives up, a hint follows the stored solution", async (page, t) => {
  const json = { status: "limit", reason: "the search gave up." };
  await page.route("**/api/solve?*", (it) => it.fulfill({ json }));
  await page.goto(`${await serve(t)}#1/1`);
  await press(page, "Hint");
  await hears(page, `${starter("ruby").levels[0].par} moves to go.`);
});

onPage("damaged storage is passed over", async (page, t) => {
  await page.goto(`${await serve(t)}#6`);
  const { id, givens } = starter("sudoku").levels[0];
  const digits = [...givens].map((it) => Number(it) || "x");
  const whole = { kind: "tiles", id: "kept", width: 2, height: 2, tiles: [1, 2, 0, 3] };
  const kept = {
    own: [null, 7, { kind: "blocks" }, { kind: "sudoku" }, whole],
    [`level:${id}`]: { stars: "many", game: { sheet: { digits, notes: givens, origins: givens } } },
  };
  await page.evaluate((kept) => {
    for (const name in kept) localStorage.setItem(`slidegen:${name}`, JSON.stringify(kept[name]));
  }, kept);
  await page.reload();
  await page.getByText(/ · 0 of \d+ stars/).waitFor();
  await page.locator(".card").first().click();
  assert.equal(await figure(page, "Empty"), String(digits.filter((it) => it === "x").length));
  await page.goBack();
  await page.getByRole("link", { name: "Your levels" }).click();
  await page.getByText("1 level ·").waitFor();
});

onPage("with storage blocked, stars last while the page is open", async (page, t) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new Error("blocked");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto(await serve(t, "R*/##"));
  await page.locator(".board").press("ArrowRight");
  await wins(page, 3);
  await page.keyboard.press("Enter");
  await page.getByText("3 of 3 stars").waitFor();
});

onPage("a filter takes in levels as they are graded", async (page, t) => {
  const release = await holdBack(page, "solve");
  const levels = [
    [1, 2, 0, 3],
    [2, 1, 3, 0],
    [1, 0, 3, 2],
  ];
  await page.goto(
    await serve(t, packOf(levels.map((tiles) => ({ kind: "tiles", width: 2, height: 2, tiles })))),
  );
  await press(page, "easy");
  await page.getByText("Still grading").waitFor();
  release();
  await page.getByRole("link", { name: /^Level 3/ }).waitFor();
  assert.equal(await page.locator(".card").count(), 2);
  await press(page, "All");
  await page.getByRole("link", { name: /^Level 2.*unsolvable/ }).click();
  assert.equal(await figure(page, "Par"), "None");
});
