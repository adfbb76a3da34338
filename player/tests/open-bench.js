// A small campaign on the bench of `play --edit`, for the tests that edit it.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before } from "node:test";

import { hears, press, scratch, serve, slidegen, useBrowser } from "./harness.js";

const RECIPE = `
name = "Campaign"
size = "4x4"
seed = "bench"
first_date = "2027-01-01"
[[chapters]]
name = "Meadow"
count = 3
par = "4..6"
[[chapters]]
name = "<b>Cave</b>"
count = 3
par = "7..9"
`;
export const [MEADOW, CAVE] = ["Meadow", "<b>Cave</b>"];

export function useBench() {
  useBrowser();
  before(() => {
    writeFileSync(join(scratch, "campaign.toml"), RECIPE);
    slidegen("generate", "--recipe", "campaign.toml", "--out", "original");
  });
}

let copies = 0;

/** Opens the bench on a copy of the campaign, which `prepare` may change first. */
export async function open(page, t, prepare = () => {}, ...flags) {
  const folder = `copy-${copies++}`;
  const file = join(scratch, folder, "pack.json");
  cpSync(join(scratch, "original"), join(scratch, folder), { recursive: true });
  prepare(file);
  const saved = () => JSON.parse(readFileSync(file)).levels;
  const [address, old] = [await serve(t, folder, "--edit", ...flags), saved()];
  await page.goto(address);
  await card(page, 1).waitFor();
  /** The number that each level had at first, or 0 for a new one. */
  const order = () => saved().map((level) => old.findIndex((it) => it.id === level.id) + 1);
  return { folder, file, address, old, saved, order };
}

export const card = (page, number) => page.locator(`[data-number="${number}"] button`);
export const selected = (page) =>
  page.locator("li:has([aria-current])").getAttribute("data-number");

export async function act(page, number, label) {
  await card(page, number).click();
  await press(page, label);
}

export async function undo(page) {
  await press(page, "Undo");
  await hears(page, "Took back");
}

/** Makes the pack one of these levels. */
export const holding =
  (...levels) =>
  (file) =>
    writeFileSync(file, JSON.stringify({ format: 1, levels }));
