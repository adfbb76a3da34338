// Measures the module beside the C library and the command, in one run.
//
//   cargo build --release && node runtime/js/build.js && node runtime/js/bench.js [LEVELS...]
//
// Each file of LEVELS is solved too. SLIDEGEN, SLIDEGEN_WASM and SLIDEGEN_LIBRARIES name another
// command, module or folder of native libraries. It needs a C compiler.

/** @import { Level, Move } from "./index.js" */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { load } from "./slidegen.js";

const root = join(import.meta.dirname, "../..");
const target = join(root, "target");
const libraries = process.env.SLIDEGEN_LIBRARIES ?? join(target, "release");
const command = process.env.SLIDEGEN ?? join(target, "release/slidegen");
const path = process.env.SLIDEGEN_WASM ?? join(target, "npm/slidegen.wasm");
const [module, lightModule] = [path, join(path, "../light.wasm")].map((it) => readFileSync(it));
const [slidegen, light] = await Promise.all([load(module), load(lightModule)]);

/** @type {(work: () => unknown) => number} */
function milliseconds(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** @type {(input: string, ...args: string[]) => string} */
const native = (input, ...args) =>
  execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });

/** @param {Level[]} levels */
function timeHints(levels) {
  let chance = 1;
  const times = levels.map((level) => {
    /** @type {Move[]} */
    const after = [];
    while (after.length < 3) {
      const { legal } = slidegen.call({ call: "play", level, moves: after });
      chance = (chance * 48271) % 2147483647;
      after.push(legal[chance % legal.length]);
    }
    return milliseconds(() => slidegen.call({ call: "hint", level, after }));
  });
  times.sort((one, other) => one - other);
  const [half, most, all] = [0.5, 0.99, 1].map((share) =>
    times[Math.ceil(share * times.length) - 1].toFixed(1),
  );
  console.log(`hints: half within ${half} ms, 99% within ${most} ms, all within ${all} ms`);
}

/** @type {(name: string, levels: Level[]) => void} The best of three turns counts. */
function compare(name, levels) {
  const solveAll = (/** @type {Level[]} */ levels) =>
    native(JSON.stringify({ format: 1, levels }), "solve", "-", "--json", "--threads", "1");
  const times = [1, 2, 3].map(() => [
    milliseconds(() =>
      levels.forEach((level) => {
        const answer = slidegen.call({ call: "solve", level, max_memory: 2e9 });
        if (answer.status !== "solved" || answer.par !== level.par)
          throw new Error(`${level.id}: the pars differ`);
      }),
    ),
    milliseconds(() => solveAll(levels)) - milliseconds(() => solveAll([])),
  ]);
  const [ours, theirs] = [0, 1].map((side) => Math.min(...times.map((it) => it[side])));
  const ratio = (ours / theirs).toFixed(2);
  console.log(
    `solving ${name}: ${ours.toFixed(0)} ms, natively ${theirs.toFixed(0)} ms: ${ratio} times`,
  );
}

/** Builds the program that gives each of its arguments to the C library, and gives its path. */
function buildAsk() {
  const [ask, library] = [join(target, "ask"), join(libraries, "libslidegen_runtime.a")];
  const args = ["-I", "runtime/include", "runtime/c/ask.c", library, "-lm", "-o", ask];
  execFileSync("cc", args, { cwd: root });
  return ask;
}

/**
 * Prints the mean time of each call, over the levels of a starter pack. The best of three turns counts.
 * @param {string} preset
 * @param {string} ask
 */
function timeCalls(preset, ask) {
  /** @type {Level[]} */
  const levels = JSON.parse(readFileSync(join(root, `levels/packs/${preset}.json`), "utf8")).levels;
  /** @type {Record<string, (level: Level, seed: number) => object>} */
  const calls = {
    play: (level) => ({ level }),
    hint: (level) => ({ level }),
    solve: (level) => ({ level }),
    prove: (level) => ({ level }),
    new_level: (_, seed) => ({ preset, grade: "medium", seed }),
  };
  const inC = (/** @type {string[]} */ texts) =>
    milliseconds(() => execFileSync(ask, texts, { stdio: "ignore" }));
  for (const [call, keys] of Object.entries(calls)) {
    // The quick calls are repeated, so that starting a process counts for little.
    const all = call === "new_level" ? levels : Array(10).fill(levels).flat();
    const requests = all.map((level, index) => ({ call, ...keys(level, index) }));
    const turns = [1, 2, 3].map(() => [
      milliseconds(() => requests.forEach((it) => slidegen.call(/** @type {any} */ (it)))),
      inC(requests.map((it) => JSON.stringify(it))),
      inC([]),
    ]);
    const [ours, whole, idle] = [0, 1, 2].map((side) => Math.min(...turns.map((it) => it[side])));
    const [wasm, c] = [ours, whole - idle].map((time) => (time / requests.length).toFixed(3));
    console.log(`${call}, ${preset}: ${wasm} ms, in C ${c} ms`);
  }
}

/** @type {(name: string, levels: Level[]) => void} The best of three turns counts. */
function compareLight(name, levels) {
  const hintAll = (/** @type {typeof slidegen} */ it) =>
    milliseconds(() => levels.forEach((level) => it.call({ call: "hint", level })));
  const turns = [1, 2, 3].map(() => [light, slidegen].map(hintAll));
  const [ours, full] = [0, 1].map((side) => Math.min(...turns.map((it) => it[side])).toFixed(0));
  console.log(`hints for ${name}: light ${ours} ms, full ${full} ms`);
}

for (const [name, bytes] of Object.entries({ full: module, light: lightModule })) {
  const forms = [bytes, gzipSync(bytes, { level: 9 }), brotliCompressSync(bytes)];
  const [raw, zipped, brotli] = forms.map((it) => Math.round(it.length / 1000));
  console.log(`the ${name} module: ${raw} KB, gzipped ${zipped} KB, with Brotli ${brotli} KB`);
}

const ask = buildAsk();
for (const preset of ["ruby", "doors", "ice", "tiles", "sudoku"]) timeCalls(preset, ask);

const recipe = "size = '5x5'\ncount = 300\ncurve = '6..80'\nseed = 1";
const { levels } = slidegen.call({ call: "generate", recipe });
timeHints(levels);
compare("that campaign", levels);
compareLight("that campaign", levels);
for (const file of process.argv.slice(2)) {
  const { levels } = JSON.parse(native("", "export", file, "--to", "json", "--out", "-"));
  compare(file, levels);
  compareLight(file, levels);
}
