// Makes the day's level, makes a wrong move in it, takes a hint and wins. It runs in Node and in a
// page.

/** @import { Move } from "slidegen" */
import { start } from "slidegen";

const date = globalThis.process?.argv[2] ?? new Date().toISOString().slice(0, 10);
const slidegen = await start();

// One seed and generator version give every player the same level.
const recipe = "count = 1\npar = 12\nempty = 7";
const [level] = (await slidegen.call({ call: "generate", recipe, seed: date })).levels;
console.log(`The level of ${date} is ${level.id}, with par ${level.par}`);

/** @type {(move: Move) => string} */
const words = (move) => ("path" in move ? `${move.piece} ${move.path}` : "");

const { legal } = await slidegen.call({ call: "play", level });
for (const move of legal) {
  const hint = await slidegen.call({ call: "hint", level, after: [move] });
  if (hint.status !== "solved") throw new Error(hint.reason);
  // After a right move, fewer than par are left.
  if (hint.to_go < (level.par ?? 0)) continue;
  console.log(
    `${words(move)} is wrong. The hint is ${words(hint.moves[0])}, with ${hint.to_go} to go`,
  );

  const end = await slidegen.call({ call: "play", level, moves: [move, ...hint.moves] });
  console.log(`${end.won ? "Won" : "Not won"} in ${end.count} moves`);
  break;
}
