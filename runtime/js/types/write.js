// Writes the pack's types into the three bindings. With `--check`, fails if one is out of date.
//
//   node runtime/js/types/write.js
//
// In C# and Dart they are the end of the binding, which so stays one file to copy.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { format } from "prettier";

import { csharp } from "./csharp.js";
import { dart } from "./dart.js";
import { typescript } from "./typescript.js";

const COMMAND = "node runtime/js/types/write.js";
const MARKER = `// The rest is written from docs/pack.schema.json by \`${COMMAND}\`.\n`;

const bindings = {
  "js/pack.d.ts": `\n${await format(typescript, { parser: "typescript", printWidth: 100 })}`,
  "csharp/Slidegen.cs": csharp,
  "dart/slidegen.dart": dart,
};

for (const [file, types] of Object.entries(bindings)) {
  const path = join(import.meta.dirname, "../..", file);
  // Git may have checked it out with Windows' line endings.
  const old = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  const text = old.split(MARKER)[0] + MARKER + types;
  if (text === old) continue;
  if (process.argv.includes("--check")) {
    console.error(`The types in runtime/${file} are not those of the schema. Run: ${COMMAND}`);
    process.exitCode = 1;
  } else writeFileSync(path, text);
}
