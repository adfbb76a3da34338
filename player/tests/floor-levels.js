// A small level for each mechanic of the floor of ice, which the library and the browser both play.

import { slidegen } from "./harness.js";

const read = (keys, rows) => {
  const text = `kind: ice\n${keys.join("\n")}\n\n${rows.replaceAll("/", "\n")}\n`;
  return JSON.parse(slidegen("export", text, "--to", "json", "--out", "-")).levels[0];
};

/** Each with the ways to send the ruby that win it, and a word of its lesson. */
export const FLOOR_LEVELS = {
  rough: { level: read(["rough: 2,0 2,1"], "R.../..*./...."), ways: "RD", word: "Gravel" },
  arrows: { level: read(["arrows: down 2,0"], "R.../..../..*."), ways: "R", word: "arrow" },
  portals: {
    level: read(["portals: 3,0 to 1,1; 1,1 to 3,0"], "R.../..../.*.."),
    ways: "RD",
    word: "portal",
  },
  coins: { level: read(["coins: 0,1"], "R..*/..../...."), ways: "DUR", word: "coin" },
  wrap: { level: read(["edge: wrap"], "R#*./..../...."), ways: "L", word: "other side" },
};
