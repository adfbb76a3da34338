//! What a mechanic may add. It fills in the parts that concern it, and leaves the rest to
//! [`Mechanic::NEW`].

use std::fmt::{self, Write};
use std::str::FromStr;

use super::key::{Key, Line};
use crate::Kind;
use crate::layout::{Cell, Colour, Direction, Layout, Piece, Turn};

/// A rule that may object to a step, and then says why.
type Objection = Option<fn(&Step) -> Option<String>>;

type Barring = fn(&Step, usize) -> Option<String>;

type Meeting = fn(&Step, Cell) -> Result<Option<Arrival>, String>;

pub(crate) struct Mechanic {
    /// Its name in a level's `mechanics`, and in messages.
    pub name: &'static str,
    pub kinds: &'static [Kind],
    /// The first pack format that has it.
    pub format: u32,
    pub is_used: fn(&Layout) -> bool,
    /// Whether it only says how to draw the board.
    pub is_decoration: bool,

    pub keys: &'static [Key],
    pub lines: &'static [Line],
    /// Checks its parts, in a layout whose pieces lie on the board and off each other.
    pub check: fn(&Layout) -> Result<(), String>,
    /// Says what is valid, but most likely a slip.
    pub doubt: fn(&Layout) -> Option<String>,
    /// Adds to the text that an id is the hash of. Games key saves on ids, so what this adds may
    /// never change, and a new mechanic must add nothing where it is not used.
    pub describe: fn(&Layout, &mut Description),
    /// Mirrors or turns its parts. The size and the pieces' shapes are still as they were.
    pub turn: fn(&mut Layout, Turn),

    /// Why the piece cannot go that way at all, not even out.
    pub holds: Objection,
    /// What on the floor ahead stops the piece.
    pub stops: Objection,
    /// Why the door with this index, which the piece pushes against, does not let it out.
    pub bars: Option<Barring>,
    /// What the floor does to a piece that has just slid from this corner, or why it may not come there.
    pub meets: Option<Meeting>,
    /// What follows when the piece with this index has come from this corner, on ice.
    pub after_step: Option<fn(&mut Layout, usize, Cell)>,
    /// What follows when a piece has left the board.
    pub after_exit: fn(&mut Layout),
    /// What must still happen before the level is won.
    pub unmet: Option<fn(&Layout) -> Option<Unmet>>,
    /// Whether taking a piece into a door early could cost moves. Unless it can, a search need try
    /// no other move while a piece can leave.
    pub can_exits_harm: bool,
    /// Whether, in a layout that uses it, a move can leave no way to win where there was one.
    pub has_dead_ends: fn(&Layout) -> bool,
    /// Why the level has no solution, if its parts make that plain.
    pub why_unsolvable: fn(&Layout) -> Option<String>,
}

impl Mechanic {
    /// A mechanic that adds nothing yet, and under which exits are taken to harm.
    pub const NEW: Self = Self {
        name: "",
        kinds: Kind::BOARDS,
        format: 2,
        is_used: |_| true,
        is_decoration: false,
        keys: &[],
        lines: &[],
        check: |_| Ok(()),
        doubt: |_| None,
        describe: |_, _| {},
        turn: |_, _| {},
        holds: None,
        stops: None,
        bars: None,
        meets: None,
        after_step: None,
        after_exit: |_| {},
        unmet: None,
        can_exits_harm: true,
        has_dead_ends: |_| false,
        why_unsolvable: |_| None,
    };

    /// The same for a mechanic of pack format 1.
    pub const ORIGINAL: Self = Self { format: 1, can_exits_harm: false, ..Self::NEW };
}

/// What keeps a level from being won. A piece is given by its index.
pub(crate) enum Unmet {
    OffItsGoal(usize),
    StillThere(usize),
    CoinLeft(Cell),
}

/// What becomes of a sliding piece, unless it just goes on.
pub(crate) enum Arrival {
    Rests,
    Falls,
    Turns(Direction),
    /// It is put on this cell, and rests there.
    Jumps(Cell),
}

/// A piece that is about to go one cell.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    pub layout: &'a Layout,
    pub index: usize,
    pub way: Direction,
    /// Whether anyone will read an objection. A search meets millions, and reads none.
    pub explains: bool,
}

impl<'a> Step<'a> {
    pub fn piece(&self) -> &'a Piece {
        &self.layout.pieces[self.index]
    }

    /// Those of the cells that the piece would cover that are on the board.
    pub fn ahead(&self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let Self { layout, way, .. } = *self;
        self.piece().cells().filter_map(move |it| layout.beyond(it, way))
    }

    /// The cells that the piece would pass over on its way into the door with this index, within
    /// which it must lie.
    pub fn way_out(&self, door: usize) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let (Self { layout, way, .. }, door) = (*self, &self.layout.doors[door]);
        let next = move |cell: &Cell| {
            cell.step(way).filter(|&it| layout.contains(it) && door.cells().all(|it| it != *cell))
        };
        self.piece().cells().flat_map(move |cell| std::iter::successors(next(&cell), next))
    }

    /// The words of an objection.
    pub fn because(&self, reason: fmt::Arguments) -> String {
        if self.explains { reason.to_string() } else { String::new() }
    }
}

/// The text that an id is the hash of: a heading, lines about the floor, and a line for each piece.
pub(crate) struct Description {
    pub heading: String,
    pub lines: String,
    /// For each piece, the words before its cells and those after them.
    pub pieces: Vec<(String, String)>,
    /// For each door and each crate, what mechanics say of it. All that stands on one line, since
    /// several may lie in one place.
    pub doors: Vec<String>,
    pub crates: Vec<String>,
}

impl Description {
    /// Adds a line of some `words` and `cells`.
    pub fn line(&mut self, words: impl fmt::Display, cells: impl IntoIterator<Item = Cell>) {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        _ = write!(self.lines, "{words}");
        cells.iter().for_each(|cell| _ = write!(self.lines, " {},{}", cell.x, cell.y));
        self.lines.push('\n');
    }

    /// Adds a word before the cells of each piece.
    pub fn each_piece<T: fmt::Display>(&mut self, layout: &Layout, word: fn(&Piece) -> T) {
        for ((before, _), piece) in self.pieces.iter_mut().zip(&layout.pieces) {
            _ = write!(before, " {}", word(piece));
        }
    }

    /// A colour's name after its length in bytes, so that no name can pass for the text around it.
    pub fn colour(colour: Option<&Colour>) -> String {
        let name = colour.map_or("", Colour::name);
        format!("{}:{name}", name.len())
    }
}

/// Returns this message as an error unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err(format!($($message)+));
        }
    };
}
pub(super) use ensure;

/// Checks that `cell` is on the board. `what` lies there, as in "the wall at".
pub(super) fn check_on_board(
    layout: &Layout,
    what: impl fmt::Display,
    cell: Cell,
) -> Result<(), String> {
    let Layout { width, height, .. } = layout;
    ensure!(layout.contains(cell), "{what} {cell} is off the {width}×{height} board");
    Ok(())
}

/// Sets `place` to the value that `word` names.
pub(super) fn set_word<T: FromStr<Err: ToString>>(place: &mut T, word: &str) -> Result<(), String> {
    *place = word.trim_matches('"').parse().map_err(|error: T::Err| error.to_string())?;
    Ok(())
}
