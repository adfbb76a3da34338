// What the bench says of a level's measures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { remarks } from "../src/bench/measures.js";

test("every broken quality rule is named, whatever its mechanic", () => {
  const measures = { spare: ["a", "b"], spare_gates: 0, spare_door_locks: [2], colours: 3 };
  assert.deepEqual(remarks(measures, "doors"), ["It has 2 spare pieces, 1 spare door lock."]);
  assert.deepEqual(remarks({ spare_hidden: ["a"] }, "doors"), [
    "It has 1 needlessly hidden piece.",
  ]);
});
