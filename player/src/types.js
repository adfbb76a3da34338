// The shapes of the data that the page is given. Levels are as in a pack.

/** @typedef {{ x: number, y: number }} Cell */

/**
 * One piece going along a path of `U`, `D`, `L` and `R`. A tile's id is its number, and a tilt of the
 * whole board has an empty one.
 * @typedef {object} Move
 * @property {string} piece
 * @property {string} path
 * @property {Ending} [ending] Once it is annotated, what a door does at its last step.
 * @property {string} [group] Once it is annotated, that which the piece is joined to.
 * @property {string} [colour] Once it is annotated, that of the piece as it sets out.
 */

/** @typedef {"exit" | "layer"} Ending A door takes a piece, or its outer colour. Either ends a move. */

/** @typedef {"step" | "slide" | "drag"} Metric */
/** @typedef {Metric | "whole"} Counting On ice a move is `whole`: it is never cut or lengthened. */
/** @typedef {"top" | "right" | "bottom" | "left"} Side */
/** @typedef {"easy" | "medium" | "hard" | "expert"} Grade */

/**
 * What a level of any kind may say about its puzzle.
 * @typedef {object} LevelInfo
 * @property {string} id
 * @property {number} [format] That of a pack which holds it, if that is not 1.
 * @property {string[]} [mechanics] Those of format 2 that it has.
 * @property {string} [name]
 * @property {string} [chapter]
 * @property {string} [date] The day on which it is the daily puzzle, as in 2027-01-31.
 * @property {number} [par]
 * @property {number} [detours] For doors, the moves that go into no door. It sets the grade.
 * @property {number} [length] The moves in a solution that is not proven shortest.
 * @property {number} [at_least] Beside a length, no solution has fewer moves.
 * @property {Grade} [grade]
 * @property {Stars} [stars] The most moves that earn them.
 * @property {{ moves?: number, seconds?: number }} [limits] The most that a win may take.
 * @property {string} [hash] That of its puzzle, if its id is something else.
 * @property {Scale} [scale]
 * @property {string} [unsolvable] Why it has no solution, where that is known.
 */

/** @typedef {{ three: number, two: number, one: number }} Stars */

/**
 * The lowest par, or detours, of each grade, and the multiples of par that earn stars, as a pack's recipe has them.
 * @typedef {{ bands: { medium: number, hard: number, expert: number }, stars: Stars }} Scale
 */

/**
 * A piece, a door or a crate is open while all of these hold. Each count, here and in a piece, is of
 * the exits from now on.
 * @typedef {object} Conditions
 * @property {number} [locked_until] How many more pieces must leave.
 * @property {string[]} [needs] The keys that no piece on the board may have.
 * @property {string} [cycle] A beat for each exit, 1 for open and 0 for shut. The first is now.
 */

/** @typedef {Conditions & PieceParts} Piece */
/** @typedef {Conditions & { cells: Cell[] }} Crate */
/** @typedef {Piece | Door | Crate} Waiter */

/**
 * @typedef {object} PieceParts
 * @property {string} id
 * @property {Cell[]} cells
 * @property {"both" | "horizontal" | "vertical"} axis
 * @property {"ruby" | "diamond" | "opal"} [type] Only blocks have one.
 * @property {string} [colour] With one it must leave, by a door or a hole of that colour.
 * @property {string[]} [layers] The colours under that one, outermost first.
 * @property {string} [key] While it is on the board, whatever needs this is shut.
 * @property {string} [joined] The group that it moves with.
 * @property {number} [joined_until] After how many more exits it is free of that.
 * @property {number} [hidden_until] After how many more its colour shows, and a door takes it.
 * @property {boolean} [star] Whether only a door with a star takes it.
 * @property {number} [leave_by] It has a bomb, and must be among so many next exits.
 */

/** @typedef {Cell & { side: Side }} Wall It lies along one side of its cell. */
/** @typedef {Cell & { colour: string }} Hole */
/** @typedef {Cell & { colour: string }} Paint */
/** @typedef {Cell & { way: string }} Arrow It points up, right, down or left. */
/** @typedef {Cell & { to_x: number, to_y: number }} Portal It leads one way. */

/**
 * It lies along one side of `length` cells, which run right or down from its own.
 * @typedef {Cell & Conditions & { colour: string, side: Side, length: number, star?: boolean }} Door
 */

/**
 * A board of blocks, doors or ice. It has only the keys of its kind's mechanics.
 * @typedef {object} BoardParts
 * @property {"blocks" | "doors" | "ice"} kind
 * @property {number} width
 * @property {number} height
 * @property {Piece[]} pieces
 * @property {Cell[]} blockers
 * @property {Metric} [metric]
 * @property {"single" | "tilt"} [motion]
 * @property {"wall" | "open" | "wrap"} [edge]
 * @property {Cell[]} [outside]
 * @property {Side} [exit]
 * @property {Cell[]} [gates]
 * @property {(Cell & { piece: string })[]} [goals]
 * @property {Door[]} [doors]
 * @property {Wall[]} [walls]
 * @property {Hole[]} [holes]
 * @property {Cell[]} [rough]
 * @property {Arrow[]} [arrows]
 * @property {Portal[]} [portals]
 * @property {Cell[]} [coins] Those that have not been taken.
 * @property {Paint[]} [paint]
 * @property {Crate[]} [crates] An open one stays in the list.
 * @property {{ piece?: string, path: string }[]} [solution]
 */

/**
 * @typedef {LevelInfo & BoardParts} BoardLevel
 * @typedef {LevelInfo & {
 *   kind: "tiles", width: number, height: number, tiles: number[], target?: number[], moves?: string,
 * }} TileLevel
 * @typedef {LevelInfo & { kind: "sudoku", givens: string, answer?: string }} SudokuLevel
 * @typedef {BoardLevel | TileLevel} SlidingLevel
 * @typedef {SlidingLevel | SudokuLevel} Level
 * @typedef {{ name?: string, levels: Level[] }} Pack
 * @typedef {{ name: string, address: string, levels: Level[] }} Shelf A tab of the picker.
 */

/**
 * How the pieces of a sliding puzzle stand, and the rules that move them. It never changes.
 * @typedef {object} Position
 * @property {SlidingLevel} level The puzzle as it now stands, under the first level's facts.
 * @property {Counting} metric
 * @property {(moves: Move[]) => Position | null} after Null if any of the moves is illegal.
 * @property {() => boolean} isSolved
 * @property {() => string} key The same for two positions in which every piece stands alike.
 * @property {() => Map<string, Cell>} corners The top-left corner of each piece that has not left.
 * @property {(cell: Cell) => string | undefined} pieceAt
 * @property {(piece: string, colour?: string) => string} name What to call a piece in a sentence.
 * @property {(piece: string) => string[]} [notes] What else can be seen of it, as in "has a star".
 * @property {(piece: string) => string[]} [groupOf] The piece, and all that move with it.
 * @property {() => Move[] | undefined} storedSolution
 * @property {(moves: Move[], wanted: Position) => number} movesUntil
 *   How many of `moves` lead from here to the `wanted` position, at most; or -1.
 * @property {(moves: Move[]) => Move[]} [annotated] Moves from here, with what doors do to them.
 * @property {Ending} [ending] That of the step that led here.
 * @property {() => string | undefined} [whyLost] Why no way on can win, where that is plain.
 * @property {() => boolean} [isAtStake] Whether a dead end here is to be told unasked.
 */

/**
 * A drawing of a sliding puzzle, in which a cell is one unit.
 * @typedef {object} Art
 * @property {SVGSVGElement} picture
 * @property {Map<string, SVGGElement>} pieces Each drawn as if its corner were at the origin.
 * @property {Promise<string | undefined>} ready Settles once it is drawn, or with why it cannot be.
 * @property {(position: Position) => void} [update] Redraws what changes beside the pieces' places.
 */

/**
 * What any screen around a board is given by the page.
 * @typedef {object} Frame
 * @property {boolean} hasSolver
 * @property {string} title
 * @property {string} packName
 * @property {string} [world]
 * @property {string} [date]
 * @property {string} back The address that the screen was reached from.
 * @property {string} [next] The address of the next level.
 * @property {AbortSignal} signal Says that the screen has been left.
 */

/**
 * What a game is given beside that.
 * @typedef {object} GameContext
 * @property {string} arrange The address at which its board is arranged.
 * @property {Level[]} earlier The levels before it in its pack.
 * @property {boolean} startsAfresh Whether to restart a game of it that was left.
 * @property {(level: Level) => void} addOwnLevel Adds a level to the player's own, and opens it.
 * @typedef {Frame & GameContext} Context
 */

export {};
