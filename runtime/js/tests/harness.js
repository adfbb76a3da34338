// The packed tarball, installed in an empty folder, and the programs to hold it against.
//
// SLIDEGEN_TARBALL, SLIDEGEN and SLIDEGEN_ASK name the tarball, the command and a build of
// `c/ask.c`. `.ci/runtime` sets them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

for (const name of ["SLIDEGEN_TARBALL", "SLIDEGEN", "SLIDEGEN_ASK"])
  assert.ok(process.env[name], `set ${name}`);

export const folder = mkdtempSync(join(tmpdir(), "slidegen-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe", timeout: 120_000 });

export const write = (name, text) => writeFileSync(join(folder, name), text);

write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", "--no-fund", process.env.SLIDEGEN_TARBALL);

export const installed = join(folder, "node_modules/slidegen");
export const { load, start, SlidegenError } = await import(join(installed, "slidegen.js"));

export const tool = (name) => join(import.meta.dirname, "../node_modules/.bin", name);

export const starter = (name) =>
  JSON.parse(readFileSync(join(import.meta.dirname, `../../../levels/packs/${name}.json`)));

/** The middle of a bare board is so hard to stop on that a search fills any memory. */
export const ENDLESS = {
  kind: "ice",
  width: 32,
  height: 32,
  pieces: [..."abcdef"].map((id, x) => ({ id, cells: [{ x: 5 * x, y: 0 }] })),
  goals: [{ piece: "a", x: 16, y: 16 }],
};
