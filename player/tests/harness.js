// The real command and a real Chromium, for the tests that play the page.
//
// SLIDEGEN names the executable, if that is not the workspace's debug build, SLIDEGEN_WASM the
// module, if that is not the one last built, and CHROMIUM the browser, if that is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const executable = process.env.SLIDEGEN ?? join(root, "target/debug/slidegen");

export const WASM = process.env.SLIDEGEN_WASM ?? join(root, "target/npm/slidegen.wasm");

export const starter = (name) => JSON.parse(readFileSync(join(root, `levels/packs/${name}.json`)));

export const scratch = mkdtempSync(join(tmpdir(), "slidegen-"));
const env = { ...process.env, SLIDEGEN_CACHE: join(scratch, "cache") };
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const slidegen = (...args) =>
  execFileSync(executable, args, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });

/** Writes a pack of `levels`, and gives its file. */
export function packOf(levels) {
  writeFileSync(join(scratch, "pack.json"), JSON.stringify({ format: 1, levels }));
  return "pack.json";
}

/** Gives numbers below a limit, from a linear congruential generator. */
export const dice = (seed) => (limit) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
};

export const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** Serves `input`, or the starter packs, until the test `t` ends. Gives the address. */
export async function serve(t, ...input) {
  const args = ["play", ...input, "--port", "0", "--no-open"];
  const server = spawn(executable, args, {
    cwd: scratch,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  assert.match(String(line), /^http:/);
  return String(line).trim();
}

let browser;

export function useBrowser() {
  before(async () => {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
    const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
    assert.ok(executablePath, "install Chromium, or name it in CHROMIUM");
    browser = await chromium.launch({ executablePath });
  });
  after(() => browser.close());
}

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/**
 * A test with a page of its own, which may log no error and load nothing from elsewhere. Motion is
 * off unless it asks for it, since every click would wait for its target to come to rest.
 */
export function onPage(name, body, options = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const [page, faults] = [await context.newPage(), []];
    page.setDefaultTimeout(15_000);
    page.on("console", (it) => ["error", "warning"].includes(it.type()) && faults.push(it.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      const isLocal = /^(http:\/\/127\.0\.0\.1:|file:|data:|blob:)/.test(request.url());
      if (!isLocal) faults.push(`it asked for ${request.url()}`);
    });
    try {
      await body(page, t);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Presses a key for each letter. U, D, L and R are the arrows, and a line break is Enter. */
export async function keys(page, letters) {
  await page.locator(".board").waitFor();
  for (const letter of letters) await page.keyboard.press(ARROWS[letter] ?? letter);
}

/** From here on the page's time stands at `time`, unless `page.clock` moves it. */
export async function stopClock(page, time = "2027-01-01T12:00:00Z") {
  await page.clock.install({ time: Date.parse(time) - 60_000 });
  await page.clock.pauseAt(time);
}

export const figure = (page, name) => page.locator(`[data-figure="${name}"] dd`).innerText();

/** Waits until the page says something that matches `text`. */
export const hears = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

/** Waits for the win dialog, and checks its stars. */
export const wins = (page, stars) =>
  page
    .getByRole("dialog")
    .getByRole("img", { name: `${stars} of 3 stars` })
    .waitFor();

/** Where on the screen the middle of a cell of the sliding board is. */
export const pixel = (page, { x, y }) =>
  page.locator(".board:not([aria-busy]) .tray").evaluate(
    (tray, [x, y]) => {
      const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(tray.getScreenCTM());
      return { x: point.x, y: point.y };
    },
    [x, y],
  );

export async function clickCell(page, cell) {
  const { x, y } = await pixel(page, cell);
  await page.mouse.click(x, y);
}

/** Drags the mouse through these cells. */
export async function drag(page, cells) {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await pixel(page, cell);
    await page.mouse.move(x, y, { steps: index ? 3 : 1 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
