// The bench of `play --edit`. Each action is checked against pack.json on disk.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, figure, hears, onPage, press, scratch, slidegen, starter } from "./harness.js";
import { CAVE, MEADOW, act, card, holding, open, selected, undo, useBench } from "./open-bench.js";

useBench();

async function fill(page, label, value) {
  await page.getByRole("dialog").getByLabel(label).fill(value);
  await page.keyboard.press("Enter");
}

/** A point of the screen, so far `across` the width of something. */
async function within(locator, across) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height / 2 };
}

const TALL = { viewport: { width: 1280, height: 1000 } };

onPage("it shows the worlds, and the measures of the level at a point", async (page, t) => {
  const { folder } = await open(page, t);
  assert.deepEqual(await page.locator(".world h2").allInnerTexts(), [MEADOW, CAVE]);
  assert.match(await card(page, 2).innerText(), /2 Jan 2027/);
  const { x, y } = await within(page.locator(".curve svg"), 0.76);
  await page.mouse.click(x, y);
  assert.equal(await selected(page), "5");
  const { positions } = JSON.parse(slidegen("grade", folder, "--level", "5", "--json"));
  const shown = await page.locator('[data-figure="positions"] dd').innerText();
  assert.equal(shown, positions.toLocaleString("en"));
});

onPage(
  "a level is replaced at its par or another, and that is undone and redone",
  async (page, t) => {
    const { old, saved, order } = await open(page, t);
    await act(page, 2, "Replace");
    await hears(page, "Replaced level 2");
    assert.deepEqual(order(), [1, 0, 3, 4, 5, 6]);
    assert.deepEqual([saved()[1].par, saved()[1].date], [old[1].par, old[1].date]);
    await act(page, 3, "Other par");
    await fill(page, "Par", "10");
    await hears(page, "Replaced level 3");
    assert.equal(saved()[2].par, 10);
    const [undoing, replaced] = [page.getByRole("button", { name: "Undo" }), saved()];
    assert.match(await undoing.innerText(), /replacing level 3/);
    await page.keyboard.down("Control");
    await page.keyboard.down("z");
    await hears(page, "Took back replacing level 3.");
    // The key is still down, so this is its repeat.
    await page.keyboard.down("z");
    await page.keyboard.up("z");
    await page.keyboard.press("Shift+Z");
    await page.keyboard.up("Control");
    await hears(page, "Redid replacing level 3.");
    assert.deepEqual(saved(), replaced);
    await undo(page);
    await undo(page);
    assert.deepEqual(saved(), old);
    assert.equal(await undoing.isDisabled(), true);
    await press(page, "Redo");
    await hears(page, "Redid replacing level 2.");
  },
);

onPage("a par that cannot be had is explained, and a long search is cancelled", async (page, t) => {
  const { old, saved } = await open(page, t, (file) => {
    const pack = JSON.parse(readFileSync(file));
    // The search for a Cave that is out of reach would outlast this test.
    Object.assign(pack.recipe.batches[0].chapters[1], { effort: 10_000, size: "7x7" });
    writeFileSync(file, JSON.stringify(pack));
  });
  await act(page, 1, "Other par");
  await fill(page, "Par", "9999");
  await hears(page, /^Could not make 1 level on 4x4 with par 9999: .*The pack is as it was/);
  await act(page, 6, "Other par");
  await fill(page, "Par", "900");
  await page.locator(".notice").getByRole("button", { name: "Cancel" }).click();
  await hears(page, "Cancelled.");
  assert.deepEqual(saved(), old);
});

onPage("a variant is tried, and is inserted or takes a level's place", async (page, t) => {
  const { old, saved, order } = await open(page, t);
  // So small a board may have fewer variants than are sought, and the server then takes all its time.
  page.setDefaultTimeout(45_000);
  await act(page, 3, "More like this");
  const tryFirst = () => page.getByRole("button", { name: "Try it" }).first().click();
  await tryFirst();
  await page.getByRole("button", { name: "Hint" }).waitFor();
  const id = page.url().split("/").at(-1);
  await page.goBack();
  await tryFirst();
  await press(page, "Insert after");
  await hears(page, "Inserted level 4");
  assert.deepEqual(order(), [1, 2, 3, 0, 4, 5, 6]);
  assert.deepEqual([saved()[3].id, saved()[3].par, saved()[3].chapter], [id, old[2].par, MEADOW]);
  await undo(page);

  await act(page, 4, "More like this");
  await page.getByRole("button", { name: "Use instead" }).first().click();
  await hears(page, "Replaced level 4");
  assert.deepEqual(order(), [1, 2, 3, 0, 5, 6]);
  const { par, chapter, date } = saved()[3];
  assert.deepEqual([par, chapter, date], [old[3].par, CAVE, old[3].date]);
});

onPage("dates are set and swapped, and empty and doubled days show", async (page, t) => {
  const { saved } = await open(page, t, (file) => {
    writeFileSync(file, readFileSync(file, "utf8").replace("2027-01-02", "2027-01-03"));
  });
  const days = () => saved().map((it) => Number(it.date.slice(8)));
  assert.match(await page.locator(".days").innerText(), /No level on\s+Sat 2 Jan[^]*Sun 3 Jan/);
  assert.match(await card(page, 3).innerText(), /Doubled day/);
  await act(page, 2, "Date");
  await fill(page, "Date", "2027-01-02");
  await hears(page, "Level 2 is on Sat 2 Jan 2027");
  assert.doesNotMatch(await page.locator("main").innerText(), /No level on|Doubled/);
  await card(page, 5).click({ modifiers: ["Control"] });
  await press(page, "Swap dates");
  await hears(page, "Levels 2 and 5 have swapped dates");
  assert.deepEqual(days(), [1, 5, 3, 4, 2, 6]);
});

onPage("several levels move as one, and an emptied world stays", async (page, t) => {
  const { file, old, saved, order } = await open(page, t);
  const worlds = () => page.locator(".world h2").allInnerTexts();
  await card(page, 1).click();
  await card(page, 3).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Shift+ArrowRight");
  await hears(page, "Moved 3 levels to 1. Their dates stay.");
  assert.deepEqual([await worlds(), saved()[0].chapter], [[MEADOW, CAVE], CAVE]);
  await act(page, 6, "Select more");
  await card(page, 4).click();
  await page.locator(".room").click();
  await hears(page, "Moved 2 levels to 1");
  assert.deepEqual([order(), saved()[1].chapter], [[4, 6, 1, 2, 3, 5], MEADOW]);

  await press(page, `Rename ${MEADOW}`);
  await fill(page, "Name", "Field");
  await hears(page, "Renamed Meadow to Field");
  await press(page, "Rename Field");
  await fill(page, "Name", CAVE);
  await hears(page, /^The pack or its recipe has another world/);
  await press(page, "Move Field");
  await page.getByRole("combobox").selectOption(`After ${CAVE}`);
  await page.getByRole("dialog").getByRole("button", { name: "Move" }).click();
  await hears(page, "Moved Field");
  assert.deepEqual(
    [order(), await worlds()],
    [
      [1, 2, 3, 5, 4, 6],
      [CAVE, "Field"],
    ],
  );

  await act(page, 6, "Add new");
  await hears(page, "Added level 7");
  assert.deepEqual([saved()[6].par, saved()[6].chapter], [old[5].par, "Field"]);
  await card(page, 5).click({ modifiers: ["Shift"] });
  await press(page, "Remove");
  await press(page, "Remove Field");
  await hears(page, "Removed Field");
  assert.deepEqual(JSON.parse(readFileSync(file)).chapters, [{ name: CAVE }]);
});

onPage("plays stand on the curve, which stays in view, and can order a world", async (page, t) => {
  const { levels } = JSON.parse(readFileSync(join(scratch, "original/pack.json")));
  const rows = levels.map(({ id, par }, index) => `${id},${par * (index === 1 ? 12 : 3)}`);
  writeFileSync(join(scratch, "plays.csv"), ["id,seconds", ...rows].join("\n"));
  const { order } = await open(page, t, undefined, "--plays", "plays.csv");
  assert.match(await card(page, 2).innerText(), /spike, 4\.0×/);
  assert.match(await page.locator(".stems.spike").getAttribute("d"), /^M[^M]*$/);
  await card(page, 6).click();
  await page.reload();
  await card(page, 6).and(page.locator("[aria-current]")).waitFor();
  assert.ok((await page.evaluate("scrollY")) > 100);
  assert.ok((await page.locator(".curve").boundingBox()).y > 60);
  await page.getByRole("button", { name: "Order by plays" }).first().click();
  await hears(page, "Reordered 2 levels");
  assert.deepEqual(order(), [1, 3, 2, 4, 5, 6]);
});

onPage("a name stays text, and a double click removes one level", async (page, t) => {
  const { saved, order } = await open(page, t);
  const name = "<img src=x> & `co`";
  await act(page, 1, "Rename");
  await fill(page, "Name", name);
  await hears(page, "Renamed");
  assert.equal(saved()[0].name, name);
  assert.equal(await page.locator(".inspector h2").innerText(), name);
  await card(page, 2).click();
  await page.getByRole("button", { name: "Remove" }).dblclick({ delay: 90 });
  await hears(page, /Removed level 2.*1 day without a level, from 2027-01-02\.$/);
  assert.deepEqual(order(), [1, 3, 4, 5, 6]);
});

onPage(
  "a card is dragged into another world, and Escape ends a drag",
  async (page, t) => {
    const { saved, order } = await open(page, t);
    const carry = async (number, other, across) => {
      const [from, to] = [
        await within(card(page, number), 0.5),
        await within(card(page, other), across),
      ];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
    };
    await carry(2, 6, 0.8);
    assert.equal(await page.locator(".dragged").innerText(), "Its date stays Sat 2 Jan 2027");
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await carry(1, 4, 0.2);
    await page.mouse.up();
    await hears(page, "Moved level 1 to 3");
    assert.deepEqual([order(), saved()[2].chapter], [[2, 3, 1, 4, 5, 6], CAVE]);
    await carry(6, 2, 1.6);
    await page.mouse.up();
    await hears(page, "Moved level 6 to 3");
    assert.deepEqual([order(), saved()[2].chapter], [[2, 3, 6, 1, 4, 5], MEADOW]);
  },
  TALL,
);

onPage(
  "a finger drags a card by its grip, and a tap shows its actions",
  async (page, t) => {
    const { order } = await open(page, t);
    const from = await within(card(page, 1).locator(".grip"), 0.5);
    const to = await within(card(page, 2), 0.8);
    const session = await page.context().newCDPSession(page);
    // A finger that lifts at speed starts a fling, and Chromium spends the next tap on ending that.
    // So each event says that it came half a second after the last.
    let timestamp = Date.now() / 1000 - 2;
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: (timestamp += 0.5),
      });
    await touch("touchStart", from);
    await touch("touchMove", { x: from.x + 30, y: from.y - 30 });
    await touch("touchMove", to);
    await touch("touchEnd");
    await hears(page, "Moved level 1 to 2");
    assert.deepEqual(order(), [2, 1, 3, 4, 5, 6]);
    await card(page, 6).tap();
    await page.getByRole("button", { name: "Remove" }).tap();
    await hears(page, "Removed level 6");
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 375);
  },
  PHONE,
);

onPage("the keyboard moves a level over a border, and then past the next", async (page, t) => {
  const { saved, order } = await open(page, t);
  await card(page, 2).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+ArrowRight");
  await hears(page, "Moved level 3 to 3");
  assert.equal(saved()[2].chapter, CAVE);
  await page.keyboard.press("Shift+ArrowRight");
  await hears(page, "Moved level 3 to 4");
  assert.deepEqual(order(), [1, 2, 4, 3, 5, 6]);
  await press(page, "Move");
  await fill(page, "New number", "1");
  await hears(page, "Moved level 4 to 1");
  assert.deepEqual([order(), saved()[0].chapter], [[3, 1, 2, 4, 5, 6], MEADOW]);
  await page.keyboard.press("Control+z");
  await hears(page, "Took back");
  assert.deepEqual(order(), [1, 2, 4, 3, 5, 6]);
});

onPage("after an outside change, no edit hits the wrong level", async (page, t) => {
  const { folder, order } = await open(page, t);
  await act(page, 2, "Rename");
  await page.locator(".measures dl").waitFor();
  slidegen("edit", folder, "--remove", "1");
  await fill(page, "Name", "Wrong");
  await hears(page, "The pack had changed");
  assert.deepEqual(order(), [2, 3, 4, 5, 6]);
  assert.doesNotMatch(await page.locator(".worlds").innerText(), /Wrong|Level 6/);
  assert.equal(await selected(page), "1");
});

onPage("an edit whose answer never comes is not made twice by Retry", async (page, t) => {
  await page.clock.install();
  const { order } = await open(page, t);
  const made = new Promise((resolve) => {
    page.route("**/api/bench/edit*", (route) => route.fetch().then(resolve), { times: 1 });
  });
  await card(page, 2).click();
  // Measures that came after the edit would bring the new pack, and leave nothing to retry.
  await page.locator(".measures dl").waitFor();
  await press(page, "Remove");
  await made;
  await page.clock.fastForward(60_000);
  await press(page, "Retry");
  await hears(page, "The pack had changed");
  assert.deepEqual(order(), [1, 3, 4, 5, 6]);
});

onPage(
  "Play opens the level as it now is, Back returns, and its solution shows",
  async (page, t) => {
    const { old } = await open(page, t);
    await act(page, 5, "Rename");
    await fill(page, "Name", "Fresh");
    await hears(page, "Renamed");
    await press(page, "Play");
    await page.locator(".board").waitFor();
    assert.match(page.url(), /\/play#1\/5$/);
    assert.match(await page.locator("h1").innerText(), /Fresh/);
    await page.goBack();
    await card(page, 5).and(page.locator("[aria-current]")).waitFor();
    await press(page, "Solution");
    await page.locator(".solution li").nth(old[4].par).click();
    assert.equal(await figure(page, "Moves"), String(old[4].par));
  },
);

onPage("a Sudoku is replaced by grade, and the last level can come back", async (page, t) => {
  const { saved } = await open(page, t, holding(starter("sudoku").levels[0]));
  await page.locator('[data-figure="technique"]').waitFor();
  const starts = await page
    .locator(".axis-label")
    .evaluateAll((all) => all.map((it) => it.getBBox().x));
  assert.ok(Math.min(...starts) >= 0, `a grade is cut off: ${starts}`);
  await act(page, 1, "Other grade");
  await page.getByRole("combobox").selectOption("medium");
  await page.getByRole("dialog").getByRole("button", { name: "Replace" }).click();
  await hears(page, "Replaced level 1");
  assert.equal(saved()[0].grade, "medium");
  await press(page, "Remove");
  await page.getByText("This pack has no levels.").waitFor();
  await undo(page);
  assert.equal(saved().length, 1);
});

onPage("of thousands of cards, only those near the screen are made, and once", async (page, t) => {
  await open(page, t, (file) => {
    const { levels } = JSON.parse(readFileSync(file));
    const many = Array.from({ length: 3000 }, (_, it) => ({ ...levels[it % 6], id: `l${it}` }));
    writeFileSync(file, JSON.stringify({ format: 1, levels: many }));
  });
  // An empty block is as high as a full one, so the page keeps its length.
  const heights = (lists) => new Set(lists.map((it) => it.offsetHeight)).size;
  assert.equal(await page.locator(".world ul").evaluateAll(heights), 1);
  await card(page, 1).click();
  await page.keyboard.press("End");
  const picture = await card(page, 3000).locator(".art svg").elementHandle();
  await page.keyboard.press("ArrowLeft");
  await press(page, "Remove");
  await hears(page, "Removed level 2999");
  assert.equal(
    await picture.evaluate((it) => it.isConnected && it.closest("li").dataset.number),
    "2999",
  );
  assert.ok((await page.locator(".worlds li").count()) <= 180);
  assert.ok((await page.locator(".worlds .art > svg").count()) < 100);
});
