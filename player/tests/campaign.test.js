import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { onPage, packOf, press, scratch, serve, slidegen, starter, useBrowser } from "./harness.js";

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
  "today's puzzle is that of the player's own calendar",
  async (page, t) => {
    await page.clock.setFixedTime("2027-03-03T02:00:00Z");
    const days = levels.slice(0, 6).map((level, index) => ({
      ...level,
      date: `2027-03-0${index + 1}`,
      chapter: index % 2 ? "Even" : "Odd",
    }));
    await page.goto(await serve(t, packOf(days)));
    assert.match(await page.locator(".card").first().innerText(), /Mon 1 Mar 2027\s+Odd/);
    assert.match(await page.locator(".card.today").innerText(), /Level 2\s+Today/);
    assert.equal(await page.locator(".chapter").count(), 0);
    await page.getByRole("link", { name: "Today’s puzzle" }).click();
    await page.getByRole("heading", { name: "Level 2" }).waitFor();
  },
  { timezoneId: "America/Los_Angeles" },
);
