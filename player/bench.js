// Times the page in Chromium: how soon it starts, and how soon the bench shows each edit.
//
//   cargo build --release && node player/bench.js FOLDER...
//
// Each FOLDER is a pack's, and only a copy of it is edited. SLIDEGEN names another command, and
// CHROMIUM another browser.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "playwright-core";

const TURNS = 5;
const command = process.env.SLIDEGEN ?? join(import.meta.dirname, "../target/release/slidegen");
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/** The median of some times. */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(0);

/** Runs `work` on a page of `slidegen play`, once that shows the picture of a level. */
async function playing(args, work = async () => {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(300_000);
  const began = performance.now();
  const server = spawn(command, ["play", ...args, "--port", "0", "--no-open"]);
  try {
    const [address] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    await page.goto(String(address), { waitUntil: "commit" });
    await page.waitForFunction(() => document.querySelector("li .tray[viewBox]"));
    const start = performance.now() - began;
    await work(page);
    return start;
  } finally {
    server.kill();
    await page.close();
  }
}

/**
 * Runs in the page. Presses a button or a key, and gives the time until the edit is on the screen,
 * and how much of that came after the server's answer.
 */
async function timeEdit(control) {
  const notice = document.querySelector(".notice");
  const isDone = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${control} made no edit`)), 60_000);
    const check = () => ["done", "trouble"].includes(notice.dataset.tone) && resolve();
    new MutationObserver(check).observe(notice, { attributes: true });
  });
  // Undo also says what it would take back.
  const buttons = [...document.querySelectorAll("button")];
  const button = buttons.find((it) => it.textContent.startsWith(control));
  const key = new KeyboardEvent("keydown", { key: control, shiftKey: true, bubbles: true });
  performance.clearResourceTimings();
  const began = performance.now();
  if (button) button.click();
  else document.querySelector(".level-card[aria-current]").dispatchEvent(key);
  await isDone;
  // The first frame draws it, and is over when the second begins.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const answer = performance.getEntriesByType("resource").find((it) => it.name.includes("/edit"));
  return [performance.now() - began, performance.now() - answer.responseEnd];
}

async function timeEdits(page) {
  const edits = { move: "ArrowRight", remove: "Remove", undo: "Undo", replace: "Replace" };
  const times = Object.fromEntries(Object.keys(edits).map((name) => [name, []]));
  // They take turns, since a large pack keeps only a few edits to undo.
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [name, control] of Object.entries(edits)) {
      // The selected level is measured after each edit, which would hold up the next.
      await page.locator(".measures dl").waitFor();
      times[name].push(await page.evaluate(timeEdit, control));
    }
  }
  for (const [name, own] of Object.entries(times)) {
    const [whole, redraw] = [0, 1].map((part) => median(own.map((it) => it[part])));
    console.log(`  ${name}: ${whole} ms, of which ${redraw} ms to redraw`);
  }
}

const browser = await chromium.launch({ executablePath });
const scratch = mkdtempSync(join(tmpdir(), "slidegen-"));
try {
  for (const [index, folder] of process.argv.slice(2).entries()) {
    const copy = join(scratch, String(index));
    cpSync(folder, copy, { recursive: true });
    console.log(folder);
    console.log(`  the player starts in ${(await playing([copy])).toFixed(0)} ms`);
    const start = await playing([copy, "--edit"], timeEdits);
    console.log(`  the bench starts in ${start.toFixed(0)} ms`);
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
