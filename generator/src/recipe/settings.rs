//! Every key of a recipe, declared once.
//!
//! A declaration gives a field of [`Settings`], which is also the key's name in TOML and JSON. Its
//! comment is the help of its flag, and the [`Key`] after it says how the flag takes a value and
//! which kinds of puzzle take the key. A pack records its keys in the order that they have here.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use slidegen_levels::Kind::{self, Blocks, Doors, Ice, Sudoku, Tiles};
use slidegen_levels::board::{Axis, Edge, Metric, Motion};
use slidegen_levels::{Bands, Date, Grade, LimitFactors, Proof, StarFactors};

use super::key::Topic::{self, Difficulty, Pack, Search};
use super::key::{Flag, Key, file, in_files, list, parsed, range, switch, text, word};
use super::lenient::{some_date, some_json, some_number, some_numbers, some_text};
use super::values::some_curve;
use super::{
    Drawing, GoalArea, OneOf, Order, Preset, RecipeError, Repeats, Requirements, ShapeRule, Size,
    Span, Strategy, Symmetry, Target, Template, Thumbnails,
};

const ALL: &[Kind] = Kind::ALL;
const BOARDS: &[Kind] = &[Blocks, Doors, Ice];
const WITH_PAR: &[Kind] = &[Blocks, Doors, Ice, Tiles];

macro_rules! settings {
    ($($(#[doc = $help:literal])+ $(#[serde($($serde:tt)+)])? $name:ident: $type:ty = $key:expr,)+) => {
        /// The keys of a recipe or of one of its chapters. A key that is left out comes from the
        /// layer below.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Settings {$(
            $(#[doc = $help])+
            #[serde(skip_serializing_if = "Option::is_none" $(, $($serde)+)?)]
            pub $name: Option<$type>,
        )+}

        impl Settings {
            /// Every key. Internal to slidegen.
            #[doc(hidden)]
            pub const KEYS: &[Key] =
                &[$(Key { name: stringify!($name), help: concat!($($help),+), ..$key }),+];

            /// The keys that have a value.
            pub(crate) fn given_keys(&self) -> impl Iterator<Item = &'static Key> {
                let given = Self::KEYS.iter().zip([$(self.$name.is_some()),+]);
                given.filter_map(|(key, is_given)| is_given.then_some(key))
            }

            /// Clears each key that is not to be kept.
            pub(crate) fn retain(&mut self, keep: impl Fn(&Key) -> bool) {
                let mut kept = Self::KEYS.iter().map(keep);
                $(if kept.next() == Some(false) { self.$name = None; })+
            }

            /// Each of these keys, or else that of `below`.
            pub(super) fn or(&self, below: &Self) -> Self {
                Self { $($name: self.$name.clone().or_else(|| below.$name.clone()),)+ }
            }
        }
    };
}

settings! {
    /// The name of the pack.
    name: String = text("TEXT", ALL).about(Pack),
    /// A game's own data, for the pack or for a chapter.
    #[serde(deserialize_with = "some_json")]
    extra: Value = in_files(ALL),
    /// A game's own data, which each level gets as its `extra`.
    #[serde(deserialize_with = "some_json")]
    level_extra: Value = in_files(ALL),
    /// Any text; the same seed gives the same levels.
    #[serde(deserialize_with = "some_text")]
    seed: String = text("TEXT", ALL).about(Pack).common().by_default("drawn, and recorded"),
    /// The built-in recipe that supplies what is left out.
    preset: Preset = word(Preset::NAMES, ALL).common().by_default("ruby"),
    /// How many levels to make.
    #[serde(deserialize_with = "some_number")]
    count: usize = text("N", ALL).about(Pack).common().by_default("30, or 10 with --like"),
    /// The board's width and height, each from 2 to 32, or to 100 for tiles. With a list, as in
    /// 6x8,7x7, each level has one of them.
    size: OneOf<Size> = text("WxH", ALL).common(),
    /// What one move is: one cell, one straight line or one path.
    metric: Metric = word(Metric::NAMES, &[Blocks, Doors]),

    /// Spread the pars over this range, as in 10..40, 25 or 60.. for no upper end.
    par: Span = range(WITH_PAR).about(Difficulty).common().by_default("easy to hard"),
    /// Raise or lower the par evenly from exactly A to exactly B.
    #[serde(deserialize_with = "some_curve")]
    curve: Span = range(WITH_PAR).about(Difficulty).common(),
    /// Give the levels exactly these pars, over and over, as in 15,18,22.
    #[serde(deserialize_with = "some_numbers")]
    pars: Vec<u32> = list(WITH_PAR).about(Difficulty),
    /// Vary the curve by these percentages, over and over, as in 100,110,130,70.
    #[serde(deserialize_with = "some_numbers")]
    rhythm: Vec<u32> = list(WITH_PAR).about(Search),
    /// Raise or lower the detours evenly from exactly A to exactly B.
    #[serde(deserialize_with = "some_curve")]
    detours: Span = range(&[Doors]).about(Difficulty).by_default("0 to about 12"),
    /// Make every level of this grade.
    grade: Grade = word(Grade::NAMES, ALL).about(Difficulty).common(),
    /// Give the levels these grades, over and over, as in easy,easy,hard.
    grades: Vec<Grade> = list(&[Sudoku]).about(Difficulty),
    /// Make the first N levels of each chapter tiny ones that teach what is new in it.
    #[serde(deserialize_with = "some_number")]
    lessons: usize = text("N", BOARDS).about(Topic::Order).by_default("0"),
    /// The order of the levels; planned is as a curve or a list says, and else rising.
    order: Order = word(Order::NAMES, ALL).about(Topic::Order).by_default("planned"),
    /// Give each level a date, a day apart from this one, as in 2027-01-01.
    #[serde(deserialize_with = "some_date")]
    first_date: Date = text("DATE", ALL).about(Topic::Order),
    /// Pick starts from explored boards, or fill or shuffle boards blindly.
    strategy: Strategy = word(Strategy::NAMES, &[Blocks, Tiles]).about(Search).by_default("guided"),
    /// Look N times as long for a level before giving up.
    #[serde(deserialize_with = "some_number")]
    effort: u32 = text("N", ALL).about(Search).by_default("1"),

    /// How the tiles must end: blank-last, blank-first, snail, or a board.
    target: Target = text("TARGET", &[Tiles]).by_default("blank-last"),
    /// How many cells are given, as in 36 or 28..32.
    givens: Span = range(&[Sudoku]).by_default("few"),
    /// The percentage of levels whose board gets a generated outline.
    #[serde(deserialize_with = "some_number")]
    outlines: u8 = text("PERCENT", BOARDS),
    /// The percentage of levels whose pieces, blockers and doors start in a symmetric pattern.
    #[serde(deserialize_with = "some_number")]
    symmetric_starts: u8 = text("PERCENT", BOARDS),
    /// The pattern of symmetric starts and of the outlines, blockers and doors that are generated, or
    /// of a Sudoku's givens.
    symmetry: Symmetry = word(Symmetry::NAMES, &[Blocks, Doors, Ice, Sudoku])
        .by_default("it varies, or rotational for Sudoku"),

    /// The ruby's shape, as in x, xx or xx/xx.
    ruby: Drawing = text("SHAPE", &[Blocks, Ice]),
    /// The ways that the ruby may slide.
    ruby_axis: Axis = word(Axis::NAMES, &[Blocks, Ice]),
    /// Where the ruby's goal is: anywhere, edge, corner, centre, top, bottom, left, right, or
    /// cells, as in "0,0 4,2".
    goal: GoalArea = text("PLACE", &[Blocks, Ice]),
    /// Start with no piece on the ruby's goal.
    open_goal: bool = switch(&[Blocks]).by_default("on easy levels"),
    /// Start the ruby in the half of the board that is far from its goal.
    far_start: bool = switch(&[Blocks]),
    /// Draw the frame open beside a goal that lies against it.
    exit: bool = switch(&[Blocks]),
    /// How many pieces have a goal, the ruby among them.
    goals: Span = range(&[Blocks, Ice]),
    /// How many cells are gates, which only the ruby may enter.
    gates: Span = range(&[Blocks]),
    /// A picture of the start: ? to fill, . empty, # blocker, - gate, ~ outside, * goal, and
    /// letters for pieces. Give a file, or rows parted by /, as in "~??~/????/????". If it is
    /// repeated, each level has one of them.
    template: OneOf<Template> = file(BOARDS),
    /// A range for a measure that `grade` gives, such as "detours=2.."; it may be repeated.
    require: Requirements = parsed::<Requirements>(Flag::List("MEASURE=A..B"), BOARDS),
    /// How many cells are empty.
    empty: Span = range(&[Blocks, Doors]),
    /// How many cells are blockers, which never move.
    blockers: Span = range(BOARDS),
    /// The percentage of levels that get an opal, a piece whose cells do not all touch.
    #[serde(deserialize_with = "some_number")]
    opals: u8 = text("PERCENT", &[Blocks]),
    /// The shapes of the other pieces.
    shapes: Vec<ShapeRule> = in_files(BOARDS),

    /// How many colours the pieces or the marbles of a level have, from 1 to 10.
    colours: Span = range(&[Doors, Ice]).alias("colors"),
    /// How many doors a level has.
    doors: Span = range(&[Doors]).by_default("about one for each colour"),
    /// How many cells a door lies along.
    door_width: Span = range(&[Doors]),
    /// The doors of every level, as in "red right 5,0 2; blue top 0,0 3".
    fixed_doors: String = text("DOORS", &[Doors]).conflicts(&["colours", "doors", "door_width"]),
    /// How many pieces have no colour, and never leave.
    colourless: Span = range(&[Doors]).alias("colorless"),
    /// How many pieces are locked until some others have left.
    locks: Span = range(&[Doors]),
    /// How many doors are locked until some pieces have left.
    door_locks: Span = range(&[Doors]),
    /// How many pieces have a key, which a piece, a door or a crate needs.
    keys: Span = range(&[Doors]),
    /// How many pieces and doors open and shut by turns. A door that changes colour counts as two.
    cycles: Span = range(&[Doors]),
    /// How many pieces have other colours under their own.
    layers: Span = range(&[Doors]),
    /// How many pairs of pieces move as one.
    joined: Span = range(&[Doors]),
    /// How many pieces hide their colour until some others have left.
    hidden: Span = range(&[Doors]),
    /// How many pieces take only a door with a star.
    star_pieces: Span = range(&[Doors]),
    /// How many patches of paint there are, which only pieces of their colour may cross.
    paint: Span = range(&[Doors]),
    /// How many crates shut pieces in until they open.
    crates: Span = range(&[Doors]),
    /// How many pieces must be among the first to leave.
    bombs: Span = range(&[Doors]),
    /// How many pieces are put on an axis that their shape does not give them.
    axes: Span = range(&[Doors]),
    /// How many different mechanics a level has, of those from colourless to axes that the recipe allows.
    mechanics: Span = range(&[Doors]),

    /// Whether a move sends one piece, or tilts the board.
    motion: Motion = word(Motion::NAMES, &[Ice]),
    /// Whether the edge stops a piece, must not be needed to, or lets it back in on the other side.
    edge: Edge = word(Edge::NAMES, &[Ice]),
    /// How many pieces have no goal and no colour.
    stoppers: Span = range(&[Ice]),
    /// How many pieces must fall into holes.
    marbles: Span = range(&[Ice]),
    /// How many holes there are.
    holes: Span = range(&[Ice]),
    /// How many thin walls there are, beside those of corners and the fixed ones.
    walls: Span = range(&[Ice]),
    /// How many pairs of walls form an L.
    corners: Span = range(&[Ice]),
    /// The walls of every level, as in "right 1,0 4,2; bottom 3,3".
    fixed_walls: String = text("WALLS", &[Ice]),
    /// Make the goal rough, so that it catches a piece that passes.
    catching_goal: bool = switch(&[Ice]),
    /// How many cells are rough, and stop a piece, beside any goal that catches.
    rough: Span = range(&[Ice]),
    /// How many arrows turn a sliding piece.
    arrows: Span = range(&[Ice]),
    /// How many pairs of portals lead to each other.
    portals: Span = range(&[Ice]),
    /// How many coins must be taken.
    coins: Span = range(&[Ice]),
    /// Whether the player may get stuck.
    dead_ends: bool = switch(&[Doors, Ice]).by_default("yes, but not on easy levels of ice"),
    /// Fill out a sparse board of blocks with pieces that do not change par, or allow such rocks
    /// and walls on ice of up to 8x8.
    decoys: bool = switch(&[Blocks, Ice]),

    /// Allow a piece that can never move.
    allow_frozen: bool = switch(&[Blocks]),
    /// Allow a piece that neither moves in the solution nor adds to par.
    allow_spare: bool = switch(&[Blocks, Ice]),
    /// Allow an opal that could be fixed in place.
    allow_spare_opals: bool = switch(&[Blocks]),
    /// Allow gates that add nothing to par.
    allow_spare_gates: bool = switch(&[Blocks]),
    /// Allow a second goal that adds nothing to par.
    allow_spare_goals: bool = switch(&[Blocks]),
    /// Allow blockers that add nothing to par on a board of up to 6x6.
    allow_spare_blockers: bool = switch(&[Blocks]),
    /// Allow two levels with most of their pieces in the same places, or that play much alike.
    allow_similar: bool = switch(BOARDS),
    /// Allow blockers to cut off part of the board.
    allow_walled: bool = switch(&[Blocks]),
    /// When two levels count as the same, strictest first; the first two are only for blocks and
    /// ice.
    repeats: Repeats = word(Repeats::NAMES, ALL),

    /// The lowest par of each grade above easy, as in 15,30,60, or for doors the fewest detours.
    bands: Bands = parsed::<Bands>(Flag::Text("MEDIUM,HARD,EXPERT"), WITH_PAR),
    /// Whether each level needs a proven par. With solvable, one whose par is out of reach gets the
    /// length of a short solution instead.
    proof: Proof = word(Proof::NAMES, BOARDS).by_default("shortest"),
    /// The multiples of par that earn stars.
    stars: StarFactors = in_files(WITH_PAR),
    /// The moves and the seconds that a player may take, as multiples of par, as in
    /// moves=1.8,seconds=3.5; or none.
    limits: LimitFactors = parsed::<LimitFactors>(Flag::Text("MULTIPLES"), WITH_PAR)
        .by_default("none, or seconds=3.7 for jam"),
    /// How the pack's thumbnails look.
    thumbnails: Thumbnails = in_files(ALL),
    /// Parts of the pack, made in order, each with keys of its own.
    chapters: Vec<Settings> = in_files(ALL),
}

impl Settings {
    /// Sets `key` from the `text` of its flag. Internal to slidegen.
    #[doc(hidden)]
    pub fn set(&mut self, key: &Key, text: &str) -> Result<(), RecipeError> {
        let value = (key.read)(text).map_err(RecipeError::new)?;
        let alone = Self::deserialize(Value::from_iter([(key.name, value)]));
        *self = alone.map_err(|error| RecipeError::new(error.to_string()))?.or(self);
        Ok(())
    }
}
