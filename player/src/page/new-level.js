// Having the generator make a level.

/** @import { Context, Grade, Level } from "../types.js" */
/** @import { BoardScreen } from "./board-screen.js" */

import { button, capital, choice, enable, html } from "../dom.js";
import { generate } from "../solver.js";
import { GRADES } from "./badges.js";
import { showDialog } from "./dialog.js";

/** @type {Record<string, string[]>} The sizes on offer for each preset, the usual one first. */
const SIZES = {
  ruby: ["5x5", "4x4", "6x6"],
  klotski: ["4x5"],
  rush: ["6x6"],
  doors: ["6x6", "5x5", "7x7"],
  jam: ["6x8", "7x7", "6x6"],
  parking: ["8x8", "7x7"],
  ice: ["8x8", "6x6", "7x7"],
  tilt: ["5x5"],
  robots: ["16x16"],
  lockout: ["5x5"],
  maze: ["12x12", "10x10", "16x16"],
  tiles: ["3x3", "4x4", "5x5"],
  sudoku: ["9x9"],
};

/** @type {{ preset: string, size: string, grade: Grade }} It stays as it was last asked for. */
const request = { preset: "ruby", size: "5x5", grade: "medium" };

/**
 * @param {(level: Level) => void} addOwnLevel
 * @param {AbortSignal} signal
 */
export function askForLevel(addOwnLevel, signal) {
  /** @type {<V extends string>(values: V[]) => [V, string][]} */
  const named = (values) => values.map((value) => [value, capital(value).replace(/(\d)x/, "$1×")]);
  const sizes = html("div");
  const offerSizes = () => {
    const offered = named([...SIZES[request.preset]].sort());
    sizes.replaceChildren(choice("Size", offered, request.size, (size) => (request.size = size)));
  };
  const presets = choice("Kind", named(Object.keys(SIZES)), request.preset, (preset) => {
    Object.assign(request, { preset, size: SIZES[preset][0] });
    offerSizes();
  });
  const grades = choice("Grade", named(GRADES), request.grade, (grade) => (request.grade = grade));
  const status = html("p", { role: "status" });
  const asking = new AbortController();
  const make = async () => {
    enable(go, false);
    status.textContent = "Making a level…";
    const { level, reason = "", status: outcome } = await generate(request, asking.signal);
    enable(go, true);
    status.textContent = capital(reason);
    go.replaceChildren(...(outcome === "failed" ? ["Retry"] : label));
    if (level && dialog.open) addOwnLevel(level);
  };
  const go = button("Make it", "add", make, { class: "primary" });
  const label = [...go.childNodes];
  const actions = html(
    "div",
    { class: "actions" },
    button("Cancel", undefined, () => dialog.close()),
    go,
  );
  offerSizes();
  const dialog = showDialog("New level", signal, presets, sizes, grades, status, actions);
  dialog.addEventListener("close", () => asking.abort());
}

/**
 * The tool that makes another level like the one on the `screen`.
 * @param {BoardScreen} screen
 * @param {Context} context
 * @param {() => Parameters<typeof generate>[0]} wanted
 */
export function newLevelButton(screen, context, wanted) {
  const make = async () => {
    const answer = await screen.wait(
      "Making a puzzle…",
      [tool],
      generate(wanted(), context.signal),
    );
    if (context.signal.aborted) return;
    if (answer.level) context.addOwnLevel(answer.level);
    else screen.report(answer, make);
  };
  const tool = button("New", "add", make);
  return tool;
}
