// The module in Node.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import {
  ENDLESS,
  SlidegenError,
  folder,
  installed,
  load,
  run,
  start,
  starter,
  write,
} from "./harness.js";

const slidegen = await load();
const ask = (request) => run(process.env.SLIDEGEN_ASK, request);

// Larger boards are searched at other widths here than natively.
const RECIPES = [
  ...[
    "ruby",
    "klotski",
    "doors",
    "jam",
    "parking",
    "ice",
    "tilt",
    "lockout",
    "tiles",
    "sudoku",
  ].map((preset) => `preset = '${preset}'\ncount = 4`),
  "preset = 'rush'\ncount = 4\npar = '5..20'",
  "preset = 'robots'\ncount = 2\npar = '6..8'",
  "size = 8\ncount = 2\npar = 20",
  "count = 2\npar = 20\nrequire = { detours = '1..' }",
  "preset = 'tilt'\nsize = 7\ncount = 2\nstoppers = 7\npar = 12",
];

for (const [index, recipe] of RECIPES.entries()) {
  test(`the command, C and WebAssembly give the same bytes for ${recipe.replaceAll("\n", ", ")}`, () => {
    write("recipe.toml", recipe);
    run(
      process.env.SLIDEGEN,
      "generate",
      "--recipe",
      "recipe.toml",
      "--seed",
      "same",
      "--no-thumbnails",
      "--out",
      `${index}`,
    );
    const pack = readFileSync(join(folder, `${index}/pack.json`), "utf8");
    const request = JSON.stringify({ call: "generate", recipe, seed: "same" });
    assert.equal(slidegen.callText(request), pack);
    assert.equal(ask(request), pack);

    const lines = run(process.env.SLIDEGEN, "solve", `${index}`, "--level", "1", "--json");
    const level = JSON.parse(pack).levels[0];
    assert.equal(`${slidegen.callText(JSON.stringify({ call: "solve", level }))}\n`, lines);
  });
}

test("a request that is cut short, or has a zero in it, gets an error", () => {
  const request = JSON.stringify({ call: "hint", level: starter("doors").levels[0] });
  for (let end = 0; end < request.length; end += 7) {
    assert.ok(JSON.parse(slidegen.callText(request.slice(0, end))).error);
  }
  assert.ok(JSON.parse(slidegen.callText(`${request}\0`)).error);
  assert.throws(() => slidegen.call({ call: "é" }), SlidegenError);
});

test("a module that could not be loaded is tried again", async () => {
  const path = join(folder, "late.wasm");
  await assert.rejects(load(path), { name: "SlidegenError", message: /cannot load .+late.wasm/ });
  copyFileSync(join(installed, "slidegen.wasm"), path);
  await load(path);
  await assert.rejects(load(new Response("", { status: 404 })), /status 404/);
});

test("a search stops at its memory limit", () => {
  const answer = slidegen.call({ call: "solve", level: ENDLESS, max_memory: 5e6 });
  assert.deepEqual([answer.status, answer.limit], ["limit", "memory"]);
});

test("where there is less memory than the limit, that is an answer and the next call works", () => {
  const requests = [
    { call: "solve", level: ENDLESS, max_memory: 4e9 },
    { call: "solve", level: starter("ruby").levels[0] },
  ];
  write(
    "starved.js",
    `import { load } from "slidegen"; const slidegen = await load();
    for (const request of ${JSON.stringify(requests)}) console.log(slidegen.callText(JSON.stringify(request)));`,
  );
  const [starved, next] = run("node", "--wasm-max-mem-pages=400", "starved.js").trim().split("\n");
  assert.match(JSON.parse(starved).error, /^out of memory/);
  assert.equal(JSON.parse(next).status, "solved");
});

test("a worker answers in turn, and a call can be cancelled while it waits or runs", async () => {
  const [worker, level] = [await start(), starter("ice").levels[0]];
  const [first, second] = [new AbortController(), new AbortController()];
  const endless = { call: "generate", recipe: "count = 5000" };
  const [running, waiting] = [first, second].map(({ signal }) => worker.call(endless, { signal }));
  const last = worker.call({ call: "solve", level });
  second.abort();
  await assert.rejects(waiting, { name: "AbortError" });
  setTimeout(() => first.abort(), 100);
  await assert.rejects(running, { name: "AbortError" });
  assert.equal((await last).par, level.par);
  await assert.rejects(worker.call({ call: "solve" }), /needs a `level`/);
  await assert.rejects(worker.call(endless, { signal: first.signal }), { name: "AbortError" });
  worker.stop();
  assert.equal((await worker.call({ call: "play", level })).count, 0);
});

test("the light module plays and hints as the full one does, within 500 KB gzipped", async () => {
  const bytes = readFileSync(join(installed, "light.wasm"));
  const light = await load(bytes);
  for (const level of ["doors", "ice", "klotski"].map((name) => starter(name).levels[1])) {
    for (const request of [
      { call: "hint", level },
      { call: "play", level, reach: true },
    ])
      assert.deepEqual(light.call(request), slidegen.call(request));
  }
  assert.throws(() => light.call({ call: "generate", recipe: "" }), /use slidegen.wasm/);
  const [level] = starter("sudoku").levels;
  assert.throws(() => light.call({ call: "play", level }), /for sudoku, use slidegen.wasm/);
  const size = gzipSync(bytes, { level: 9 }).length;
  assert.ok(size <= 500_000, `it has ${size} bytes`);
});
