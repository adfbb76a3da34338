// The package's example, wherever people would run it.

import assert from "node:assert/strict";
import { copyFileSync, cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { browse } from "./browser.js";
import { play } from "./phaser.js";
import { folder, installed, run, tool, write } from "./harness.js";

const DATE = "2027-01-01";
const expected = run("node", "node_modules/slidegen/example.js", DATE);
copyFileSync(join(installed, "example.js"), join(folder, "example.js"));

/** What the page `index.html` under `root` logs in Chromium, up to the example's last line. */
async function logOf(t, root) {
  const [{ page, address }, lines] = [await browse(t, root), []];
  await page.clock.setFixedTime(`${DATE}T12:00Z`);
  page.on("console", (line) => lines.push(`${line.text()}\n`));
  page.on("pageerror", (error) => console.error(error));
  await Promise.all([
    page.waitForEvent("console", (line) => line.text().includes(" in ")),
    page.goto(address),
  ]);
  return lines.join("");
}

test("the example runs in Node", () => {
  assert.match(expected, /with par 12\n.+ is wrong.+ to go\nWon in 1[34] moves\n$/);
});

test("it runs from a plain script in Chromium", async (t) => {
  write(
    "index.html",
    `<script type="importmap">{"imports": {"slidegen": "./node_modules/slidegen/slidegen.js"}}</script>
    <script type="module" src="example.js"></script>`,
  );
  assert.equal(await logOf(t, folder), expected);
});

test("it runs once Vite has bundled and minified it", async (t) => {
  write("index.html", '<script type="module" src="example.js"></script>');
  run(tool("vite"), "build");
  assert.equal(await logOf(t, join(folder, "dist")), expected);
});

test("under esbuild an error says what to do, and then the module is fetched once", async (t) => {
  write(
    "bundled.js",
    `import { load, start } from "slidegen";
    const [fetched, realFetch] = [[], fetch];
    globalThis.fetch = (address) => (fetched.push(address), realFetch(address));
    const fail = (source) => load(source).catch((error) => console.log(error.message));
    const address = "node_modules/slidegen/slidegen.wasm";
    (async () => {
      await fail();
      await fail("index.html");
      const [worker] = await Promise.all([start(address), load(address)]);
      await worker.call({ call: "generate", recipe: "count = 1" });
      console.log("Loaded in " + fetched.filter((it) => it === address).length);
    })();`,
  );
  write("index.html", '<script src="bundle.js"></script>');
  run(tool("esbuild"), "bundled.js", "--bundle", "--minify", "--outfile=bundle.js");
  const [unknown, wrong, loaded] = (await logOf(t, folder)).split("\n");
  assert.match(unknown, /^cannot load slidegen.wasm: .+ copy node_modules/);
  assert.match(wrong, /^cannot load index.html: it is not WebAssembly.+ copy node_modules/);
  assert.equal(loaded, "Loaded in 1");
});

test("TypeScript knows the keys of each call, answer and kind of level", () => {
  write(
    "typed.ts",
    `import { load, type Door, type Level, type Pack } from "slidegen";
    declare const level: Level;
    const slidegen = await load();
    export const won: boolean = slidegen.call({ call: "play", level }).won;
    slidegen.call({ call: "generate", level });
    slidegen.call({ call: "hint", level }).to_go;
    declare const pack: Pack;
    export const doors: Door[] | undefined = level.doors;
    export const chapter: string | undefined = pack.chapters?.[0].name;
    export const goal: string = level.kind === "blocks" ? level.goals[0].piece : "";
    export const lock: number | undefined = level.pieces?.[0].locked_until;
    export const own: unknown = level.music;
    level.goals[0];`,
  );
  const check = () => run(tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
  assert.throws(check, ({ stdout }) => {
    assert.deepEqual(stdout.match(/^[^ ]+\(\d+/gm), ["typed.ts(5", "typed.ts(6", "typed.ts(13"]);
    return true;
  });
});

test("the Phaser example is well typed, and its first level is won by dragging", async (t) => {
  const [own, game] = [join(import.meta.dirname, ".."), join(folder, "game")];
  const filter = (path) => !/(node_modules|public|dist)$/.test(path);
  cpSync(join(own, "../../examples/phaser"), game, { recursive: true, filter });
  for (const name of ["phaser", "vite"])
    symlinkSync(join(own, "node_modules", name), join(folder, "node_modules", name));
  run(tool("tsc"), "--project", game);
  const recipe = "--preset jam --count 2 --par 5..12 --seed 1 --no-thumbnails".split(" ");
  run(process.env.SLIDEGEN, "generate", ...recipe, "--out", "game/public/pack");
  run(
    process.env.SLIDEGEN,
    "render",
    "game/public/pack",
    "--atlas",
    "--out",
    "game/public/sprites",
  );
  await play(t, game);
});
