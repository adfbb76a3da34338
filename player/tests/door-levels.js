// Small door levels for the tests, and one for each mechanic of format 2.

/** A level from its rows, its doors as in "red top 0 0 2", and more keys for some of its pieces. */
export function levelOf(rows, doors, keys, metric = "drag") {
  const lines = rows.split("/");
  const cells = lines.flatMap((line, y) => [...line].map((mark, x) => ({ mark, x, y })));
  const marked = (mark) => cells.filter((it) => it.mark === mark).map(({ x, y }) => ({ x, y }));
  return {
    kind: "doors",
    width: lines[0].length,
    height: lines.length,
    metric,
    blockers: marked("#"),
    doors: doors
      .map((door) => door.split(" "))
      .map(([colour, side, x, y, length]) => ({ colour, x: +x, y: +y, side, length: +length })),
    pieces: [...new Set(rows.match(/[a-z]/g))].map((id) => ({
      id,
      axis: "both",
      cells: marked(id),
      ...keys[id],
    })),
  };
}

const [RED, BLUE] = [{ colour: "red" }, { colour: "blue" }];

/** Red leaves at the top left, and blue at the top right. `more` has keys for each door. */
export function twoDoors(rows, pieces, { doors = [], ...more } = {}) {
  const last = rows.split("/")[0].length - 1;
  const level = levelOf(rows, ["red left 0 0 1", `blue right ${last} 0 1`], pieces);
  const keyed = level.doors.map((door, index) => ({ ...door, ...doors[index] }));
  return { format: 2, ...level, doors: keyed, ...more };
}

/**
 * For each mechanic, a `level` and what is said of it: its `lesson`, the `label` of piece a, and the
 * `refusal` of a move that is `tried` first. The moves that win it at par are its `solution`.
 */
export const MECHANIC_LEVELS = {
  keys: {
    level: twoDoors(
      "c.b/a..",
      { a: { ...RED, needs: ["gold"] }, b: { ...BLUE, key: "gold" }, c: { ...RED, key: "silver" } },
      { doors: [{}, { needs: ["silver"] }] },
    ),
    lesson: "block with a key",
    label: "Red block a, at row 2, column 1; is locked: the gold key must leave first",
    tried: "aR",
    refusal: "Red block a is locked: the gold key must leave first.",
    solution: "cL bR aUL",
  },
  cycles: {
    level: twoDoors(
      "a.b/.c.",
      { a: RED, b: BLUE, c: { ...RED, cycle: "011" } },
      { doors: [{ cycle: "011" }] },
    ),
    lesson: "turns the dials",
    label: "Red block a, at row 1, column 1",
    tried: "aL",
    refusal: "the door is shut for now: it opens after 1 more block.",
    solution: "bR aL cULL",
  },
  layers: {
    level: twoDoors("..a/...", { a: { ...RED, layers: ["blue"] } }),
    lesson: "another colour inside",
    label: "Red block a, at row 1, column 3; has blue inside",
    tried: "aR",
    refusal: "the door is only for blue blocks",
    solution: "aLLL aRRR",
  },
  joined: {
    level: twoDoors("..a./...b", { a: { ...RED, joined: "A" }, b: { ...RED, joined: "A" } }),
    lesson: "Linked blocks move as one",
    label: "Red block a, at row 1, column 3; is joined to red block b",
    tried: "bU",
    refusal: "Red block b is joined to red block a, which cannot go up.",
    solution: "aLLL bULL",
  },
  hidden: {
    level: twoDoors("b.a/...", { a: { ...BLUE, hidden_until: 1 }, b: RED }),
    lesson: "An icy block moves",
    label: "Icy block a, at row 1, column 3; shows its colour after 1 more block",
    tried: "aR",
    refusal: "Icy block a cannot leave here: 1 more block must leave before its ice melts.",
    solution: "bL aR",
  },
  star_pieces: {
    level: twoDoors(
      "a../...",
      { a: { ...RED, star: true } },
      { doors: [{}, { ...RED, star: true }] },
    ),
    lesson: "star medal",
    label: "Red block a, at row 1, column 1; has a star",
    tried: "aL",
    refusal: "it needs a door with a star",
    solution: "aRRR",
  },
  paint: {
    level: twoDoors("..a/...", { a: RED }, { paint: [{ x: 1, y: 0, ...BLUE }] }),
    lesson: "painted floor",
    label: "Red block a, at row 1, column 3",
    tried: "aL",
    refusal: "Red block a cannot go left: the paint is only for blue blocks.",
    solution: "aDLLUL",
  },
  crates: {
    level: twoDoors(
      "a.b/...",
      { a: RED, b: BLUE },
      {
        crates: [
          {
            cells: [
              { x: 0, y: 0 },
              { x: 1, y: 0 },
            ],
            locked_until: 1,
          },
        ],
      },
    ),
    lesson: "wooden crate",
    label:
      "Red block a, at row 1, column 1; is under a crate that is locked: 1 more block must leave first",
    tried: "bL",
    refusal: "Blue block b cannot go left: it meets a crate that is locked",
    solution: "bR aL",
  },
  bombs: {
    level: twoDoors("a.b/...", { a: { ...RED, leave_by: 1 }, b: BLUE }),
    lesson: "A bomb counts down",
    label: "Red block a, at row 1, column 1; has a bomb, and must leave next",
    tried: "bR",
    refusal: "that would set off the bomb on red block a, which must leave next.",
    solution: "aL bR",
  },
};
