// Measures the module beside the command, in one run.
//
//   cargo build --release && node runtime/js/build.js && node runtime/js/bench.js [LEVELS...]
//
// Each file of LEVELS is solved too. SLIDEGEN and SLIDEGEN_WASM name another command or module.

/** @import { Level, Move } from "./slidegen.js" */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { load } from "./slidegen.js";

const target = join(import.meta.dirname, "../../target");
const command = process.env.SLIDEGEN ?? join(target, "release/slidegen");
const module = readFileSync(process.env.SLIDEGEN_WASM ?? join(target, "npm/slidegen.wasm"));
const slidegen = await load(module);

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
  console.log(
    `hints: half within ${half} ms, 99% within ${most} ms (target 20), all within ${all} ms`,
  );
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
    `solving ${name}: ${ours.toFixed(0)} ms, natively ${theirs.toFixed(0)} ms: ${ratio} times (target 2.5)`,
  );
}

const [raw, zipped, brotli] = [
  module,
  gzipSync(module, { level: 9 }),
  brotliCompressSync(module),
].map((bytes) => Math.round(bytes.length / 1000));
console.log(`the module: ${raw} KB, gzipped ${zipped} KB (target 600), with Brotli ${brotli} KB`);

const recipe = "size = '5x5'\ncount = 300\ncurve = '6..80'\nseed = 1";
const { levels } = slidegen.call({ call: "generate", recipe });
timeHints(levels);
compare("that campaign", levels);
for (const file of process.argv.slice(2)) {
  compare(file, JSON.parse(native("", "export", file, "--to", "json", "--out", "-")).levels);
}
