// The exported file, opened from disk in Firefox and in WebKit.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { BROWSERS, launch } from "./browsers.js";
import { WASM, packOf, scratch, slidegen } from "./harness.js";
import { KINDS } from "./plays.js";
import { becomes, until } from "./webdriver.js";

const kinds = Object.values(KINDS);
slidegen("export", packOf(kinds.map((it) => it.level)), "--to", "html", "--out", "game.html");
const file = join(scratch, "game.html");
const GAME = pathToFileURL(file).href;

slidegen(
  "export",
  "R../..*",
  "--to",
  "html",
  "--out",
  "solver.html",
  "--runtime",
  WASM,
  "--skin",
  "wood",
);

/** Notes a page's errors where they outlast a reload. */
function recordErrors() {
  const note = (...parts) =>
    sessionStorage.setItem(
      "errors",
      `${sessionStorage.getItem("errors") ?? ""}${parts.join(" ")}\n`,
    );
  addEventListener("error", (it) => note(it.message ?? `${it.target.tagName} did not load`), true);
  addEventListener("unhandledrejection", (it) => note(it.reason));
  addEventListener("securitypolicyviolation", (it) => note(it.violatedDirective, it.blockedURI));
  console.error = console.warn = note;
}

// WebDriver can neither read the console nor run a script before a page's own, so the file gets one.
const recorder = `<script>(${recordErrors})()</script>`;
writeFileSync(
  file,
  readFileSync(file, "utf8").replace("<head>", () => `<head>${recorder}`),
);

const takeErrors = (page) =>
  page.evaluate(() => {
    const errors = sessionStorage.getItem("errors") ?? "";
    sessionStorage.removeItem("errors");
    return errors;
  });

const THREE_STARS = '[role=img][aria-label="3 of 3 stars"]';

/** Opens the picker with nothing saved, and from there the level of `kind`. */
async function open(page, kind) {
  await page.goto(GAME);
  await page.find(".card");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await becomes(() => wonCards(page), [...kinds].fill(false));
  await page.click(`.card[href$="/${kinds.indexOf(kind) + 1}"]`);
  await page.find(".board > *");
}

/** For each card of the picker, whether it shows three stars. */
const wonCards = (page) =>
  page.evaluate(
    (stars) => [...document.querySelectorAll(".card")].map((it) => !!it.querySelector(stars)),
    THREE_STARS,
  );

/** The counter, and the board as a screen reader is told it. */
const gameOn = (page, kind) =>
  page.evaluate(
    (counter) => ({
      count: document.querySelector(`[data-figure="${counter}"] dd`)?.textContent ?? null,
      board: [...document.querySelectorAll(".board :is([role=img], [role=gridcell])")]
        .map((it) => it.getAttribute("aria-label"))
        .sort(),
    }),
    kind.counter,
  );

/** Makes `moves`, each once the last has counted. Gives the game before each, and after the last. */
async function play(page, kind, moves) {
  const games = [await gameOn(page, kind)];
  for (const move of moves) {
    const { count, board } = games.at(-1);
    await move(page);
    await until(`move ${games.length} to count`, async () => {
      return (await gameOn(page, kind)).count !== count;
    });
    games.push(await gameOn(page, kind));
    assert.notDeepEqual(games.at(-1).board, board);
  }
  return games;
}

for (const [browserName, start] of Object.entries(BROWSERS)) {
  describe(`an exported file in ${browserName}`, () => {
    let browser;
    before(async () => (browser = await launch(start)));
    after(() => browser?.stop());

    /** A test in which the page may log no error. */
    const onPage = (name, body) =>
      test(name, async () => {
        try {
          await body(browser.page);
        } finally {
          assert.equal(await takeErrors(browser.page), "");
        }
      });

    onPage("an error would be noticed, even from before a reload", async (page) => {
      await page.goto(GAME);
      await page.evaluate(async () => {
        const src = "data:text/javascript,console.error('logged'); throw new Error('thrown')";
        const script = Object.assign(document.createElement("script"), { type: "module", src });
        await new Promise((done) => (document.head.appendChild(script).onload = done));
      });
      await page.reload();
      assert.match(await takeErrors(page), /^logged\n.+\n$/);
    });

    onPage("the art takes its colours from either theme", async (page) => {
      await open(page, KINDS.blocks);
      const colours = await page.evaluate(() =>
        ["dark", "light"].flatMap((theme) => {
          document.documentElement.dataset.theme = theme;
          const stop = document.querySelector("stop[stop-color^=light-dark]");
          const rim = document.querySelectorAll(".board .surround path")[2];
          return [getComputedStyle(rim).fill, getComputedStyle(stop).stopColor];
        }),
      );
      assert.deepEqual([colours[0], colours[2]], ["rgb(58, 66, 99)", "rgb(170, 180, 207)"]);
      assert.notEqual(colours[1], colours[3]);
    });

    for (const [name, kind] of Object.entries(KINDS)) {
      for (const [input, movesOf] of Object.entries(kind.inputs)) {
        onPage(`${name}: ${input} win, and the stars outlast a reload`, async (page) => {
          await open(page, kind);
          await play(page, kind, movesOf(kind.level));
          await page.find(`dialog[open] ${THREE_STARS}`);
          await page.goto(GAME);
          await page.reload();
          await becomes(
            () => wonCards(page),
            kinds.map((it) => it === kind),
          );
        });
      }

      onPage(`${name}: an unfinished game and its Undo outlast a reload`, async (page) => {
        const moves = Object.values(kind.inputs)[0](kind.level);
        await open(page, kind);
        const games = await play(page, kind, moves.slice(0, 2));
        await page.reload();
        await becomes(() => gameOn(page, kind), games.pop());
        for (const game of games.reverse()) {
          await page.click("button", "Undo");
          await becomes(() => gameOn(page, kind), game);
        }
      });
    }

    test("with the runtime, it proves a board that is arranged", async () => {
      const { page } = browser;
      await page.goto(`${pathToFileURL(join(scratch, "solver.html")).href}#1/1/arrange`);
      await until("the par", () =>
        page.evaluate(() => document.body.innerText.includes("Solvable: par 3")),
      );
    });

    onPage("dragging a piece selects no text, even out over the page", async (page) => {
      for (const kind of kinds) {
        await open(page, kind);
        for (const text of ["h1", "[data-figure]", "[role=group] button"]) {
          const [start, end] = [await page.find(".board"), await page.find(text)];
          await page.drag([start, { x: start.x + 30, y: start.y }, end, { ...end, x: end.x + 30 }]);
          assert.equal(await page.evaluate(() => String(getSelection())), "");
        }
      }
    });
  });
}
