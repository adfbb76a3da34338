// Builds the npm package, and prints the path of its tarball.
//
//   node runtime/js/build.js
//
// Rust needs the target wasm32-unknown-unknown.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const [here, root] = [import.meta.dirname, join(import.meta.dirname, "../..")];

/** @type {(folder: string, command: string) => string} Gives what it prints. */
function run(folder, command) {
  const [program, ...args] = command.split(" ");
  // On Windows, npm is a batch file.
  const shell = process.platform === "win32";
  const stdio = /** @type {const} */ (["ignore", "pipe", "inherit"]);
  return execFileSync(program, args, { cwd: folder, shell, stdio: [...stdio], encoding: "utf8" });
}

if (!existsSync(run(root, `rustc --print target-libdir --target ${TARGET}`).trim())) {
  console.error(`Rust lacks the target ${TARGET}. Run: rustup target add ${TARGET}`);
  process.exit(2);
}
const built = JSON.parse(run(root, "cargo metadata --format-version 1 --no-deps")).target_directory;

const folder = join(built, "npm");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
const cargo = `cargo rustc --locked -p slidegen-runtime --crate-type cdylib --profile wasm --target ${TARGET}`;
for (const [file, command] of [
  ["light.wasm", `${cargo} --features light`],
  ["slidegen.wasm", cargo],
]) {
  run(root, command);
  copyFileSync(join(built, TARGET, "wasm/slidegen_runtime.wasm"), join(folder, file));
}
for (const file of ["LICENSE-APACHE", "LICENSE-MIT"])
  copyFileSync(join(root, file), join(folder, file));
for (const file of [
  "package.json",
  "README.md",
  "slidegen.js",
  "example.js",
  "index.d.ts",
  "pack.d.ts",
])
  copyFileSync(join(here, file), join(folder, file));

const tsc = join(here, "node_modules/typescript/bin/tsc");
if (!existsSync(tsc)) run(here, "npm ci --no-audit --no-fund");
const flags =
  "--allowJs --declaration --emitDeclarationOnly --strict --skipLibCheck --target es2023 --module nodenext";
execFileSync(process.execPath, [tsc, ...flags.split(" "), "slidegen.js"], {
  cwd: folder,
  stdio: "inherit",
});

console.log(join(folder, run(folder, "npm pack --silent").trim()));
