// Hands that are quick or clumsy, small screens, and finding one's way about.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cellsAlong } from "../src/cells.js";
import { MECHANIC_LEVELS } from "./door-levels.js";
import {
  PHONE,
  clickCell,
  drag,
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

const named = (page, name) => page.getByRole("button", { name, exact: true });

const ONE_PUSH = { kind: "tiles", width: 2, height: 2, tiles: [1, 2, 0, 3], par: 1 };

onPage("a row of tiles is dragged as one, and a short swipe is enough", async (page, t) => {
  await page.goto(await serve(t, "0 1 2/4 5 3/7 8 6"));
  await drag(page, cellsAlong({ x: 2, y: 0 }, "L"));
  assert.equal(await figure(page, "Moves"), "2");
  // A swipe that is taken back is none.
  await drag(
    page,
    [1, 0.6, 0.85].map((y) => ({ x: 2, y })),
  );
  assert.equal(await figure(page, "Moves"), "2");
  await drag(
    page,
    [2, 1.75].map((y) => ({ x: 2, y })),
  );
  await wins(page, 3);
  await press(page, "Look at the board");
  await press(page, "New");
  await page.getByText("Your levels").waitFor();
  assert.equal(await page.locator(".board .tile").count(), 8);
});

onPage("a short swipe moves a block, and a blocked move shows", async (page, t) => {
  await page.goto(await serve(t, "R.a/##*"));
  await drag(
    page,
    [0, 0.25].map((x) => ({ x, y: 0 })),
  );
  assert.equal(await figure(page, "Moves"), "1");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".board .blocked").getAttribute("data-piece"), "R");
});

/** Its events say that they are 80 ms apart, however long a busy machine takes to send them. */
async function doubleClick(page, name) {
  await named(page, name).hover();
  const box = await named(page, name).boundingBox();
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left" };
  const [devtools, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const turn of [0, 1, 2, 3]) {
    await devtools.send("Input.dispatchMouseEvent", {
      ...at,
      type: turn % 2 ? "mouseReleased" : "mousePressed",
      clickCount: turn < 2 ? 1 : 2,
      timestamp: start + 0.08 * turn,
    });
    // The page has had a frame in which to show what the press did.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

onPage("the second half of a double click does nothing", async (page, t) => {
  const address = await serve(t);
  await page.goto(`${address}#6/1`);
  await doubleClick(page, "Hint");
  await hears(page, /^r\dc\d is \d\./);
  assert.equal(await figure(page, "Hints"), "1");
  assert.ok((await page.locator(".pattern").count()) > 0);
  assert.equal(await page.locator(".conclusion[data-origin=shown]").count(), 1);

  await page.goto(`${address}#1/1`);
  await doubleClick(page, "Arrange");
  await hears(page, "Solvable");
  assert.equal(await page.locator(".palette [aria-pressed=true]").innerText(), "Move");

  await page.goto(`${address}#1`);
  await doubleClick(page, "New level");
  assert.equal(await page.locator("dialog[open]").count(), 1);
});

onPage(
  "a key works at once after a dialog closes",
  async (page, t) => {
    await page.goto(await serve(t, "R.*/###"));
    await drag(page, cellsAlong({ x: 0, y: 0 }, "RR"));
    await wins(page, 3);
    // A closed dialog stays in the page until the next frame.
    await page.getByRole("dialog").evaluate((dialog) => {
      dialog.close();
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "z" }));
    });
    assert.equal(await figure(page, "Moves"), "1");
  },
  { reducedMotion: "no-preference" },
);

onPage("a key that follows a click at once reaches the screen that it opened", async (page, t) => {
  const address = await serve(t, packOf([starter("tiles").levels[0], ONE_PUSH]));
  // In one task, as when a busy browser puts input ahead of the events that it has queued.
  const clickAndPush = (control) =>
    control.evaluate((element) => {
      element.click();
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    });
  for (const [start, control] of [
    ["#1", page.locator('.card[href="#1/2"]')],
    ["#1/1", page.getByRole("link", { name: "Skip to the next level" })],
    ["#1/2/arrange", named(page, "Cancel")],
  ]) {
    await page.goto(address + start);
    await clickAndPush(control);
    await wins(page, 3);
  }
});

onPage("quick clicks on Undo each undo", async (page, t) => {
  await page.goto(await serve(t, "R...*/#####"));
  await drag(page, cellsAlong({ x: 0, y: 0 }, "RRR"));
  await named(page, "Undo").dblclick();
  assert.equal(await figure(page, "Moves"), "1");
});

for (const [name, options] of Object.entries({ "a phone": PHONE, "a desktop": {} })) {
  onPage(
    `on ${name}, no control moves when something is said`,
    async (page, t) => {
      const address = await serve(t);
      const places = () =>
        page
          .locator("main button:not(.talk button)")
          .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y + scrollY));
      for (const [level, act, text] of [
        ["#5/3", () => press(page, "Hint"), "to go"],
        ["#6/12", () => press(page, "Hint"), /r\dc\d/],
        ["#5/3/arrange", () => drag(page, cellsAlong({ x: 0, y: 0 }, "R")), "Unsolvable"],
      ]) {
        await page.goto(address + level);
        await page.reload();
        const before = await places();
        await act();
        await hears(page, text);
        assert.deepEqual(await places(), before, level);
      }
    },
    options,
  );
}

for (const [name, options] of Object.entries({ "a phone": PHONE, "a desktop": {} })) {
  onPage(
    `on ${name}, a hint is shown and the open solution keeps its place`,
    async (page, t) => {
      await page.goto(await serve(t, "R..*/####"));
      await press(page, "Solve");
      await page.locator(".solution").waitFor();
      await press(page, "Hint");
      await hears(page, "3 moves to go");
      assert.equal(await page.locator(".solution").isVisible(), options !== PHONE);
      await press(page, "Make this move");
      await page.locator(".solution li:nth-child(2) [aria-current]").waitFor();
    },
    { ...options, reducedMotion: "no-preference" },
  );
}

for (const viewport of [PHONE.viewport, { width: 320, height: 568 }]) {
  onPage(
    `at ${viewport.width} pixels, dialogs, hints and the playing line are on the screen`,
    async (page, t) => {
      const address = await serve(t);
      const isInSight = async (selector) => {
        const boxes = await page
          .locator(selector)
          .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
        assert.ok(boxes.length > 0, selector);
        for (const { left, right, top, bottom } of boxes)
          assert.ok(
            left >= 0 && top >= 0 && right <= viewport.width && bottom <= viewport.height,
            selector,
          );
      };
      await page.goto(address);
      await press(page, "New level");
      await isInSight("dialog, dialog button");
      assert.ok(await page.locator("dialog").evaluate((it) => it.scrollWidth <= it.clientWidth));

      await page.goto(`${address}#6/1`);
      for (const name of ["Notes", "5"]) await press(page, name);
      assert.ok(
        await page
          .locator(".notes")
          .evaluate((it) => parseFloat(getComputedStyle(it).fontSize) >= 10),
      );
      await press(page, "Hint");
      await hears(page, /r\dc\d/);
      await isInSight(".board, .talk");

      await page.goto(`${address}#5/1`);
      await named(page, "New").waitFor();
      await isInSight(".tools button");
      const spilling = await page
        .locator(".tools button")
        .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
      assert.equal(spilling, 0);

      await page.goto(`${address}#1/8`);
      await press(page, "Solve");
      await press(page, "Play");
      await page.locator(".solution li:nth-child(n + 7) [aria-current]").waitFor();
      await press(page, "Pause");
      await isInSight(".board, .solution [aria-current]");
    },
    { ...PHONE, viewport },
  );
}

onPage(
  "on a phone, no rule, hint or verdict is cut off",
  async (page, t) => {
    const steps = Array(4).fill({
      technique: "pointing pair",
      text: "why ".repeat(30),
      pattern: [],
    });
    const json = {
      status: "solved",
      steps: [...steps, { ...steps[0], placement: { cell: 2, digit: 3 } }],
    };
    const levels = [
      MECHANIC_LEVELS.cycles.level,
      starter("sudoku").levels[0],
      starter("tiles").levels[2],
    ];
    const address = await serve(t, packOf(levels));
    const isWhole = (part) =>
      page.locator(part).evaluate((it) => it.scrollHeight <= it.clientHeight);

    await page.goto(`${address}#1/1`);
    await hears(page, "turns the dials");
    assert.ok(await isWhole(".talk"));
    await page.goto(`${address}#1/3/arrange`);
    await hears(page, "Solvable");
    await drag(page, cellsAlong({ x: 0, y: 0 }, "R"));
    await hears(page, "Unsolvable");
    assert.ok(await isWhole(".verdict"));
    await page.route("**/api/solve?*", (it) => it.fulfill({ json }));
    await page.goto(`${address}#1/2`);
    await press(page, "Hint");
    await hears(page, "Pointing pair");
    assert.ok(await isWhole(".talk"));
  },
  PHONE,
);

onPage("a corrected cell keeps its ring while it is chosen", async (page, t) => {
  const [{ givens, answer }] = starter("sudoku").levels;
  await page.goto(await serve(t, givens));
  await press(page, String((answer[givens.indexOf(".")] % 9) + 1));
  await press(page, "Solve");
  const cell = page.locator("[data-origin=corrected][aria-selected=true]");
  assert.match(await cell.evaluate((it) => getComputedStyle(it, "::before").boxShadow), /inset/);
});

onPage("opals and gates are explained where they first appear", async (page, t) => {
  await page.goto(await serve(t, "o.o/R-*/..."));
  await hears(page, /^Linked pearls are one piece.*A golden lattice is a gate/);
});

onPage(
  "the picker marks and counts levels, and its filter holds for Next and a reload",
  async (page, t) => {
    const level = (grade, index) => ({
      kind: "tiles",
      id: `${index}`,
      width: 2,
      height: 2,
      tiles: [0, 2, 1, 3],
      grade,
    });
    await page.goto(await serve(t, packOf(["hard", "easy", "hard"].map(level))));
    await press(page, "hard");
    await page.reload();
    await page.getByText("2 of 3 levels · 0 of 6 stars").waitFor();
    await page.locator(".card").first().click();
    await clickCell(page, { x: 0, y: 1 });
    await clickCell(page, { x: 1, y: 1 });
    await page.getByRole("dialog").getByRole("link", { name: "Next" }).click();
    await page.getByRole("heading", { name: "Level 3" }).waitFor();
    await page.keyboard.press("ArrowUp");
    await page.getByRole("link", { name: "All levels" }).click();
    await page.getByText("2 of 3 levels · 1 won · 3 of 6 stars").waitFor();
    assert.deepEqual(await page.locator(".states").allTextContents(), ["Won", "Unfinished"]);
    await page.locator(".card").first().click();
    assert.equal(await figure(page, "Moves"), "0");
  },
);

onPage("one's own levels are renamed, downloaded and deleted", async (page, t) => {
  await page.goto(await serve(t, "R.*/###"));
  await press(page, "Arrange");
  await hears(page, "Solvable");
  await press(page, "Play it");
  await page.getByText("Your levels").waitFor();
  await page.getByRole("link", { name: "All levels" }).click();
  const options = page.getByRole("button", { name: /^Rename, download or delete/ });
  await options.click();
  await page.getByLabel("Name", { exact: true }).fill("<b>Mine");
  await page.keyboard.press("Enter");
  await page.reload();
  await page.getByRole("link", { name: /^<b>Mine/ }).waitFor();

  await options.click();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(JSON.parse(readFileSync(await file.path())).name, "<b>Mine");
  for (const name of ["Delete", "Delete it"]) await press(page, name);
  await page.reload();
  assert.equal(await page.getByText("Your levels").count(), 0);
});

onPage("a server that hangs is given up on, and can be asked again", async (page, t) => {
  await page.clock.install();
  await page.goto(await serve(t, packOf([{ ...starter("tiles").levels[2], moves: undefined }])));
  await page.route("**/api/solve?*", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest(/api\/solve/), press(page, "Hint")]);
  await page.clock.fastForward(23_000);
  await hears(page, "The server does not answer");
  await press(page, "Retry");
  await hears(page, "to go");
});
