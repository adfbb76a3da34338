// A level's measures, which are those of `slidegen grade`, in words.

import { count, html } from "../dom.js";
import { surpriseInWords } from "./level.js";

/** Each measure's key, label and meaning. A level has only those of its kind. */
const FIGURES = [
  ["plays", "Surprise", "Players’ effort, as a multiple of what levels of this difficulty take"],
  ["stars", "Stars", "The most moves that earn three, two and one"],
  ["limits", "Limits", "The most that a player may take"],
  ["pinned", "Pinned", "What was set for this level, and does not follow from its par"],
  ["at_least", "At least", "No solution has fewer moves"],
  ["positions", "Positions", "The positions that can be reached"],
  ["dead_ends", "Dead ends", "The positions from which the level cannot be won"],
  ["dead_end_share", "Dead end share", "Their part of all positions"],
  ["moves_to_dead_end", "Moves to a dead end", "The fewest moves that lead into one"],
  ["wrong_turns", "Wrong turns", "The stops at which a wrong move looks better than the right one"],
  ["shortest_solutions", "Shortest solutions", "How many solutions are as short as par"],
  ["pieces_moved", "Pieces moved", "The pieces that the solution moves"],
  ["ruby_moves_away", "Moves away", "The solution's moves that take the ruby from its goal"],
  ["detours", "Detours", "The fewest such moves in any shortest solution"],
  ["bottlenecks", "Bottlenecks", "The runs of detours in the solution"],
  ["free_pieces", "Free pieces", "The pieces that can leave before any detour"],
  ["release", "Release", "The part of the pieces that leaves after the last detour"],
  ["colours", "Colours", "The colours of its pieces and doors"],
  ["used", "Board used", "The part of the board that moving pieces cover"],
  ["manhattan", "Manhattan distance", "The rows and columns between each tile and its home"],
  ["lower_bound", "Lower bound", "No solution can be shorter"],
  ["inversions", "Inversions", "The pairs of tiles that are out of order"],
  ["misplaced", "Misplaced tiles", "The tiles that are not home"],
  ["technique", "Hardest technique", "It sets the grade"],
  ["given_count", "Givens", "The digits that are given"],
];

/** What a door level means by detours. */
const DOOR_DETOURS = "The moves by which no piece leaves or loses a layer. They set the grade";

/**
 * What to call one thing that breaks the quality rule with this key. A mechanic's own rule needs no
 * entry if its key is a plural, as in `spare_gates`.
 * @type {Record<string, string | undefined>}
 */
const RULES = {
  frozen: "frozen piece",
  spare: "spare piece",
  unused_doors: "unused door",
  spare_hidden: "needlessly hidden piece",
  spare_joined: "needlessly joined piece",
  spare_paint: "spare painted area",
  spare_rough: "spare rough cell",
  walled_off: "walled-off cell",
};

/** @type {(number: number) => string} */
const figure = (number) =>
  number.toLocaleString("en", number < 1e9 ? {} : { notation: "scientific" });

/**
 * @param {Record<string, any>} measures
 * @param {string} key
 * @returns {string | undefined}
 */
function valueOf(measures, key) {
  const [value, over] = [measures[key], measures[`${key}_over`]];
  if (value === undefined) return over === undefined ? undefined : `over ${figure(over)}`;
  if (key === "stars") return `${value.three} / ${value.two} / ${value.one}`;
  if (key === "plays") return surpriseInWords(value);
  if (key === "pinned") return value.join(", ");
  if (key === "limits") {
    const limits = [
      value.moves && count(value.moves, "move"),
      value.seconds && `${value.seconds} s`,
    ];
    return limits.filter(Boolean).join(", ");
  }
  if (key === "pieces_moved") return `${value} of ${measures.pieces}`;
  if (["used", "dead_end_share", "release"].includes(key)) return `${figure(value)}%`;
  return typeof value === "number" ? figure(value) : String(value);
}

/** @param {Record<string, any>} measures */
export function measureList(measures) {
  const rows = FIGURES.flatMap(([key, label, meaning]) => {
    const title = key === "detours" && "colours" in measures ? DOOR_DETOURS : meaning;
    const value = valueOf(measures, key);
    const row = { title, "data-figure": key };
    return value ? html("div", row, html("dt", {}, label), html("dd", {}, value)) : [];
  });
  return html("dl", {}, ...rows);
}

/**
 * The quality rules that it breaks, and whether any was too costly to check.
 * @param {Record<string, any>} measures
 * @param {string} kind
 */
export function remarks(measures, kind) {
  const broken = Object.entries(measures).flatMap(([key, value]) => {
    const noun = RULES[key] ?? /^(spare_.+)s$/.exec(key)?.[1].replaceAll("_", " ");
    const number = value?.length ?? value;
    return noun && number > 0 ? count(number, noun) : [];
  });
  const costly = ["spare", kind === "ice" ? "dead_ends" : "detours"];
  // Without a par, no search would tell.
  const isOpen =
    "pieces" in measures && !("length" in measures) && !costly.every((key) => key in measures);
  return [
    broken.length > 0 && `It has ${broken.join(", ")}.`,
    measures.repeat_of && `It repeats level ${measures.repeat_of}.`,
    isOpen && "Some measures take too long to find here.",
  ].filter(Boolean);
}
