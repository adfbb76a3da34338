// The rest is written from docs/pack.schema.json by `node runtime/js/types/write.js`.

/** A level. Its `kind` tells which keys it has. */
export type Level = AnyOf<BlockLevel | TileLevel | SudokuLevel | DoorLevel | IceLevel> &
  Record<string, unknown>;

/** A piece of a block, door or ice level. */
export type Piece = AnyOf<BlockPiece | DoorPiece | IcePiece>;

/** A piece and its path, a tilt's path alone, or a Sudoku's cell and digit. */
export type Move = Slide | Entry;

/** An arrow. */
export type Arrow = {
  /** The way that a piece goes on. */
  way: "up" | "down" | "left" | "right";
  /** The column of its cell, from 0 at the left. */
  x: number;
  /** The row of its cell, from 0 at the top. */
  y: number;
};

/** Rigid pieces slide into free cells until every goal holds at once. */
export type BlockLevel = {
  /** Beside `length`: no solution has fewer moves. */
  at_least?: number;
  /** Cells that nothing may cover. */
  blockers?: Cell[];
  /** The name of its chapter. */
  chapter?: string;
  /** The day on which it is the daily puzzle. */
  date?: string;
  /** The side of the frame that is drawn open beside the ruby's goal. It changes no rule. */
  exit?: "top" | "right" | "bottom" | "left";
  /** The game's own data, of any type. */
  extra?: unknown;
  /** Cells that only the ruby may cover. */
  gates?: Cell[];
  /** Where the top-left corner of a piece's bounding box must end. A piece has at most one, and a ruby must. */
  goals: Goal[];
  /** How hard it is. */
  grade?: "easy" | "medium" | "hard" | "expert";
  /** The number of rows. */
  height: number;
  /** What a game keys saves on. Where it is left out, it is a hash of the puzzle. */
  id?: string;
  /** The kind of puzzle. */
  kind: "blocks";
  /** In place of `par`: the moves of its solution, which are not proven the fewest. */
  length?: number;
  /** What a player may take. */
  limits?: LevelLimits;
  /** How far one move takes a piece: one cell (step), straight on (slide) or by any path (drag). */
  metric: "step" | "slide" | "drag";
  /** A name for people. */
  name?: string;
  /** Those of the blockers that are drawn as lying outside the board. It changes no rule. */
  outside?: Cell[];
  /** The fewest moves that solve it. */
  par?: number;
  /** The pieces where they start. Each is some cells that move as one. */
  pieces: AnyOf<BlockPiece, Piece>[];
  /** What a designer has set, and so does not follow from its par. A game can ignore it. */
  pinned?: ("grade" | "stars" | "limits")[];
  /** A solution in `par` moves, or else in `length`. */
  solution?: Slide[];
  /** What earns stars. */
  stars?: Stars;
  /** The path of its picture, from the folder of this file. */
  thumbnail?: string;
  /** The number of columns. */
  width: number;
};

/** A square of the board. */
export type Cell = {
  /** The column of the square, from 0 at the left. */
  x: number;
  /** The row of the square, from 0 at the top. */
  y: number;
};

/** A named part of the pack, such as a world. */
export type Chapter = {
  /** The game's own data, of any type. */
  extra?: unknown;
  /** What its levels give as their `chapter`. */
  name: string;
};

/** A crate. */
export type Crate = {
  /** The cells that it covers. */
  cells: Cell[];
  /** It is shut before this many pieces have left. */
  locked_until?: number;
  /** It is shut while a piece with any of these keys is on the board. */
  needs?: string[];
};

/** A door. */
export type Door = {
  /** The colour of the pieces that it lets out. */
  colour: string;
  /** It is open only while the character at (exits modulo the length) is 1. */
  cycle?: string;
  /** The number of its cells, which run right or down from the first. */
  length: number;
  /** It takes nothing before this many pieces have left. */
  locked_until?: number;
  /** It takes nothing while a piece with any of these keys is on the board. */
  needs?: string[];
  /** The side of its cells along which it lies. */
  side: "top" | "right" | "bottom" | "left";
  /** Whether it takes star pieces, as well as the others of its colour. */
  star?: boolean;
  /** The column of its first cell, from 0 at the left. */
  x: number;
  /** The row of its first cell, from 0 at the top. */
  y: number;
};

/** Coloured pieces slide into free cells, and leave through doors of their colour. */
export type DoorLevel = {
  /** Beside `length`: no solution has fewer moves. */
  at_least?: number;
  /** Cells that nothing may cover. */
  blockers?: Cell[];
  /** The name of its chapter. */
  chapter?: string;
  /** Lids over some cells. Until one is open, no piece under it moves, and none enters or leaves across it. */
  crates?: Crate[];
  /** The day on which it is the daily puzzle. */
  date?: string;
  /** The moves of its solution by which no piece leaves or loses a layer. */
  detours?: number;
  /** The ways out. Each lies along one side of a run of cells, and beyond it is the edge or a blocker. */
  doors?: Door[];
  /** The game's own data, of any type. */
  extra?: unknown;
  /** 2 if it has `mechanics`. */
  format?: number;
  /** How hard it is. */
  grade?: "easy" | "medium" | "hard" | "expert";
  /** The number of rows. */
  height: number;
  /** What a game keys saves on. Where it is left out, it is a hash of the puzzle. */
  id?: string;
  /** The kind of puzzle. */
  kind: "doors";
  /** In place of `par`: the moves of its solution, which are not proven the fewest. */
  length?: number;
  /** What a player may take. */
  limits?: LevelLimits;
  /** Those of its mechanics that format 1 lacks. */
  mechanics?: (
    | "door_locks"
    | "keys"
    | "cycles"
    | "layers"
    | "joined"
    | "hidden"
    | "star_pieces"
    | "paint"
    | "crates"
    | "bombs"
  )[];
  /** How far one move takes a piece: one cell (step), straight on (slide) or by any path (drag). */
  metric: "slide" | "drag";
  /** A name for people. */
  name?: string;
  /** Those of the blockers that are drawn as lying outside the board. It changes no rule. */
  outside?: Cell[];
  /** Cells that only pieces of one colour may come to cover, or leave across. */
  paint?: Paint[];
  /** The fewest moves that solve it. */
  par?: number;
  /** The pieces where they start. Each is some cells that move as one. */
  pieces: AnyOf<DoorPiece, Piece>[];
  /** What a designer has set, and so does not follow from its par. A game can ignore it. */
  pinned?: ("grade" | "stars" | "limits")[];
  /** A solution in `par` moves, or else in `length`. */
  solution?: Slide[];
  /** What earns stars. */
  stars?: Stars;
  /** The path of its picture, from the folder of this file. */
  thumbnail?: string;
  /** The number of columns. */
  width: number;
};

/** A piece. */
export type DoorPiece = {
  /** The ways that it may slide. */
  axis?: "both" | "horizontal" | "vertical";
  /** The cells that it covers at the start. */
  cells: Cell[];
  /** The colour of the doors or holes that take it. With one it must leave, and without one it never does. */
  colour?: string;
  /** It can move only while the character at (exits modulo the length) is 1. */
  cycle?: string;
  /** Before this many pieces have left, its colour is not shown and no door takes it. */
  hidden_until?: number;
  /** What goals and moves call it. No other piece of the level has the same. */
  id: string;
  /** The name of its group. Pieces of one group move as one, and leave one at a time. */
  joined?: string;
  /** It is free of its group once this many pieces have left. */
  joined_until?: number;
  /** While it is on the board, whatever needs this key is shut. */
  key?: string;
  /** The colours under its `colour`, outermost first. The step that would take it out takes off its outer colour instead, and ends the move. */
  layers?: string[];
  /** It has a bomb, and must be among the first this many pieces to leave. */
  leave_by?: number;
  /** It cannot move before this many pieces have left. */
  locked_until?: number;
  /** It cannot move while a piece with any of these keys is on the board. */
  needs?: string[];
  /** Whether only a door with a star takes it. */
  star?: boolean;
};

/** Where a piece must end. */
export type Goal = {
  /** The id of the piece. */
  piece: string;
  /** The column of its top-left corner, from 0 at the left. */
  x: number;
  /** The row of its top-left corner, from 0 at the top. */
  y: number;
};

/** A hole. */
export type Hole = {
  /** The colour of the pieces that it takes. */
  colour: string;
  /** The column of its cell, from 0 at the left. */
  x: number;
  /** The row of its cell, from 0 at the top. */
  y: number;
};

/** Pieces slide until something stops them. */
export type IceLevel = {
  /** Cells that turn a sliding piece, if it has one cell and no axis. */
  arrows?: Arrow[];
  /** Beside `length`: no solution has fewer moves. */
  at_least?: number;
  /** Cells that nothing may cover. */
  blockers?: Cell[];
  /** The name of its chapter. */
  chapter?: string;
  /** Up to 32 cells, each of which a piece with a goal must come to cover. */
  coins?: Cell[];
  /** The day on which it is the daily puzzle. */
  date?: string;
  /** Whether the edge stops a piece (wall), no move may depend on it (open), or a piece comes back in on the other side (wrap, which needs format 2). */
  edge?: "wall" | "open" | "wrap";
  /** The game's own data, of any type. */
  extra?: unknown;
  /** 2 if it has `mechanics`. */
  format?: number;
  /** Where the top-left corner of a piece's bounding box must end. A piece has at most one, and a ruby must. */
  goals?: Goal[];
  /** How hard it is. */
  grade?: "easy" | "medium" | "hard" | "expert";
  /** The number of rows. */
  height: number;
  /** Cells that take one-cell pieces of their colour. No other one-cell piece may enter. */
  holes?: Hole[];
  /** What a game keys saves on. Where it is left out, it is a hash of the puzzle. */
  id?: string;
  /** The kind of puzzle. */
  kind: "ice";
  /** In place of `par`: the moves of its solution, which are not proven the fewest. */
  length?: number;
  /** What a player may take. */
  limits?: LevelLimits;
  /** Those of its mechanics that format 1 lacks. */
  mechanics?: ("rough" | "arrows" | "portals" | "coins" | "wrap")[];
  /** Whether a move sends one piece (single) or all of them (tilt). */
  motion?: "single" | "tilt";
  /** A name for people. */
  name?: string;
  /** Those of the blockers that are drawn as lying outside the board. It changes no rule. */
  outside?: Cell[];
  /** The fewest moves that solve it. */
  par?: number;
  /** The pieces where they start. Each is some cells that move as one. */
  pieces: AnyOf<IcePiece, Piece>[];
  /** What a designer has set, and so does not follow from its par. A game can ignore it. */
  pinned?: ("grade" | "stars" | "limits")[];
  /** Cells that put a piece of one cell on another, where it stops. Each leads one way. */
  portals?: Portal[];
  /** Cells on which a piece stops, as soon as it comes to cover one. */
  rough?: Cell[];
  /** A solution in `par` moves, or else in `length`. */
  solution?: Slide[];
  /** What earns stars. */
  stars?: Stars;
  /** The path of its picture, from the folder of this file. */
  thumbnail?: string;
  /** Walls between cells, which no piece crosses or straddles. */
  walls?: Wall[];
  /** The number of columns. */
  width: number;
};

/** A piece. */
export type IcePiece = {
  /** The ways that it may slide. */
  axis?: "both" | "horizontal" | "vertical";
  /** The cells that it covers at the start. */
  cells: Cell[];
  /** The colour of the doors or holes that take it. With one it must leave, and without one it never does. */
  colour?: string;
  /** What goals and moves call it. No other piece of the level has the same. */
  id: string;
};

/** The most that a player may take before the level is lost. */
export type LevelLimits = {
  /** The most moves. */
  moves?: number;
  /** The most seconds. */
  seconds?: number;
};

/** One piece sliding along a path. */
export type Slide = {
  /** One of U, D, L and R for each cell travelled. A tilt has one. */
  path: string;
  /** The id of the piece. A tilt has none. */
  piece?: string;
};

/** Levels in playing order. */
export type Pack = {
  /** The parts that its levels name, in playing order. */
  chapters?: Chapter[];
  /** The game's own data, of any type. */
  extra?: unknown;
  /** The highest pack format among its levels. */
  format: number;
  /** Whether it has fewer levels than its recipe asks for. */
  incomplete?: boolean;
  /** The levels, in playing order. */
  levels: Level[];
  /** A name for people. */
  name?: string;
  /** The generator's record of how it made the pack. A game can ignore it. */
  recipe?: Recipe;
};

/** A painted cell. */
export type Paint = {
  /** The colour of the pieces that may cross it. */
  colour: string;
  /** The column of its cell, from 0 at the left. */
  x: number;
  /** The row of its cell, from 0 at the top. */
  y: number;
};

/** A piece. */
export type BlockPiece = {
  /** The ways that it may slide. */
  axis?: "both" | "horizontal" | "vertical";
  /** The cells that it covers at the start. */
  cells: Cell[];
  /** What goals and moves call it. No other piece of the level has the same. */
  id: string;
  /** Exactly one piece is the ruby. A diamond's cells are all connected, and an opal's are not. */
  type: "ruby" | "diamond" | "opal";
};

/** A portal. */
export type Portal = {
  /** The column of the cell that it leads to. */
  to_x: number;
  /** The row of that cell. */
  to_y: number;
  /** The column of its cell, from 0 at the left. */
  x: number;
  /** The row of its cell, from 0 at the top. */
  y: number;
};

/** The most moves that earn each number of stars. */
export type Stars = {
  /** The most moves for one star. */
  one: number;
  /** The most moves for three stars. */
  three: number;
  /** The most moves for two stars. */
  two: number;
};

/** Each row, column and box must come to hold 1 to 9 once. */
export type SudokuLevel = {
  /** The filled grid, row by row. */
  answer?: string;
  /** The name of its chapter. */
  chapter?: string;
  /** The day on which it is the daily puzzle. */
  date?: string;
  /** The game's own data, of any type. */
  extra?: unknown;
  /** The cells, row by row, with a full stop for an empty one. */
  givens: string;
  /** How hard it is. */
  grade?: "easy" | "medium" | "hard" | "expert";
  /** What a game keys saves on. Where it is left out, it is a hash of the puzzle. */
  id?: string;
  /** The kind of puzzle. */
  kind: "sudoku";
  /** A name for people. */
  name?: string;
  /** What a designer has set, and so does not follow from its par. A game can ignore it. */
  pinned?: ("grade" | "stars" | "limits")[];
  /** The path of its picture, from the folder of this file. */
  thumbnail?: string;
};

/** A numbered tile puzzle. */
export type TileLevel = {
  /** Beside `length`: no solution has fewer moves. */
  at_least?: number;
  /** The name of its chapter. */
  chapter?: string;
  /** The day on which it is the daily puzzle. */
  date?: string;
  /** The game's own data, of any type. */
  extra?: unknown;
  /** How hard it is. */
  grade?: "easy" | "medium" | "hard" | "expert";
  /** The number of rows. */
  height: number;
  /** What a game keys saves on. Where it is left out, it is a hash of the puzzle. */
  id?: string;
  /** The kind of puzzle. */
  kind: "tiles";
  /** In place of `par`: the moves of its solution, which are not proven the fewest. */
  length?: number;
  /** What a player may take. */
  limits?: LevelLimits;
  /** A solution: for each move, the way that the tile goes. */
  moves?: string;
  /** A name for people. */
  name?: string;
  /** The fewest moves that solve it. */
  par?: number;
  /** What a designer has set, and so does not follow from its par. A game can ignore it. */
  pinned?: ("grade" | "stars" | "limits")[];
  /** What earns stars. */
  stars?: Stars;
  /** How the tiles must end, if not as 1, 2, ... with the blank last. */
  target?: number[];
  /** The path of its picture, from the folder of this file. */
  thumbnail?: string;
  /** The tiles, row by row, with 0 for the blank. */
  tiles: number[];
  /** The number of columns. */
  width: number;
};

/** A wall. */
export type Wall = {
  /** The side of the cell along which it lies. */
  side: "top" | "right" | "bottom" | "left";
  /** The column of a cell that it lies along, from 0 at the left. */
  x: number;
  /** The row of a cell that it lies along, from 0 at the top. */
  y: number;
};

/** How a pack was made. */
export type Recipe = {
  seed?: string;
  batches: Batch[];
};

/** The levels that one run made. */
export type Batch = {
  /** The generator's version. */
  generator: number;
};

/** A digit written into a Sudoku. */
export type Entry = {
  /** A Sudoku's cell, from 0 to 80. */
  cell: number;
  /** The digit for that cell, or 0 to rub one out. */
  digit: number;
};

type KeyOfAny<T> = T extends unknown ? keyof T : never;

/** A union in which the keys of any member may be read, and are undefined in the others. */
type AnyOf<T, All = T> = T extends unknown
  ? T & { [Key in Exclude<KeyOfAny<All>, keyof T>]?: undefined }
  : never;

// Without this, a declaration file exports its helpers too.
export {};
