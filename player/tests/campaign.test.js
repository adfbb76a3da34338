import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import {
  PHONE,
  keys,
  onPage,
  packOf,
  press,
  scratch,
  serve,
  slidegen,
  starter,
  stopClock,
  useBrowser,
} from "./harness.js";

useBrowser();

const MARKUP = "</script><b>Caves";
const { levels } = starter("ruby");

onPage("the picker heads each chapter, whose own data stays out of the page", async (page) => {
  const chapters = [{ name: "Meadow", extra: "secret ending" }, { name: MARKUP }];
  const some = [0, 1, 2, levels.findIndex((it) => it.grade === "hard")].map((it, index) => ({
    ...levels[it],
    chapter: chapters[index >> 1].name,
  }));
  writeFileSync(
    join(scratch, "worlds.json"),
    JSON.stringify({ format: 1, chapters, levels: some }),
  );
  slidegen("export", "worlds.json", "--to", "html", "--out", "worlds.html");
  assert.doesNotMatch(readFileSync(join(scratch, "worlds.html"), "utf8"), /secret ending/);

  await page.goto(pathToFileURL(join(scratch, "worlds.html")).href);
  const shown = () => page.locator(".cards :is(h2, .name)").allTextContents();
  assert.deepEqual(await shown(), ["Meadow", "Level 1", "Level 2", MARKUP, "Level 3", "Level 4"]);
  assert.equal(await page.locator(".chapter p").first().innerText(), "2 levels · 0 of 6 stars");
  assert.equal(await page.locator("b, .today").count(), 0);
  await press(page, "hard");
  assert.deepEqual(await shown(), [MARKUP, "Level 4"]);
});

onPage(
  "today's puzzle is that of the player's own calendar, also after midnight",
  async (page, t) => {
    await stopClock(page, "2027-03-03T07:59:30Z");
    const days = levels.slice(0, 6).map((level, index) => ({
      ...level,
      date: `2027-03-0${index + 1}`,
      chapter: index % 2 ? "Even" : "Odd",
    }));
    await page.goto(await serve(t, packOf(days)));
    assert.match(await page.locator(".card").first().innerText(), /Mon 1 Mar 2027\s+Odd/);
    assert.match(await page.locator(".card:has(.today)").innerText(), /Level 2\s+Today/);
    assert.equal(await page.locator(".chapter").count(), 0);
    const daily = page.getByRole("link", { name: "Today’s puzzle" });
    assert.equal(await daily.getAttribute("href"), "#1/2");
    await page.clock.runFor(30_000);
    assert.match(await page.locator(".card:has(.today)").innerText(), /Level 3\s+Today/);

    // No timer has fired in a tab that slept.
    await page.clock.setSystemTime("2027-03-04T20:00:00Z");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    assert.equal(await daily.getAttribute("href"), "#1/4");
    await daily.click();
    await page.getByRole("heading", { name: "Level 4" }).waitFor();
    assert.match(await page.locator(".titles p").innerText(), /Even\s+Today$/);
    await page.clock.fastForward("24:00:00");
    assert.match(await page.locator(".titles p").innerText(), /Even\s+Thu 4 Mar 2027$/);
  },
  { timezoneId: "America/Los_Angeles" },
);

onPage(
  "a long campaign opens on its worlds, and a level leads back to its own",
  async (page, t) => {
    const [level] = JSON.parse(slidegen("export", "1 2/0 3", "--to", "json", "--out", "-")).levels;
    const many = Array.from({ length: 60 }, (_, index) => ({
      ...level,
      id: `${index}`,
      chapter: ["Meadow", "Coast", MARKUP][Math.floor(index / 20)],
    }));
    await page.goto(await serve(t, packOf(many)));
    const worlds = page.getByRole("list", { name: "Worlds" }).getByRole("link");
    assert.deepEqual(await worlds.locator("h2").allInnerTexts(), ["Meadow", "Coast", MARKUP]);
    await worlds.nth(1).click();
    await page.getByRole("link", { name: "Next world" }).click();
    const names = await page.locator(".card .name").allTextContents();
    assert.deepEqual([names[0], names.length], ["Level 41", 20]);

    await page.getByRole("link", { name: "Worlds" }).click();
    assert.equal(await page.locator(":focus h2").innerText(), MARKUP);
    await page.getByLabel("Level number").fill("55");
    await press(page, "Go");
    assert.equal(await page.locator(".titles p").innerText(), MARKUP);
    await keys(page, "L");
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "All levels" }).click();
    assert.equal(await page.locator(":focus .name").innerText(), "Level 55");
    await page.getByRole("link", { name: "Worlds" }).click();
    await worlds.getByText("Levels 41–60 · 3 of 60 stars").waitFor();
    assert.equal(await page.locator("b").count(), 0);
  },
  PHONE,
);
