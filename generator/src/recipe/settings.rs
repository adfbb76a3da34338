//! What a user asks for, in layers: a preset under a file under a chapter under flags.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use slidegen_levels::board::{Axis, Edge, Metric, Motion};
use slidegen_levels::words::number;
use slidegen_levels::{Bands, Date, Grade, Kind, StarFactors, named};

use super::fences::unfenced;
use super::lenient::{some_curve, some_date, some_json, some_number, some_numbers, some_text};
use super::values::{Drawing, GoalArea, Size, Span};
use super::{
    Order, Preset, RecipeError, Requirements, Symmetry, Target, Template, Thumbnails, calendar,
};

/// How levels are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Explore all that a solved layout can reach, and pick the start at the par wanted.
    #[default]
    Guided,
    /// Fill a board at random, and keep it if its par happens to fit.
    Random,
}

named!(Strategy, "strategy", { Guided => "guided", Random => "random" });

/// When two levels count as the same. Each rule includes those after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repeats {
    /// When one can be reached from the other. The default for blocks and ice.
    #[default]
    Reachable,
    /// When one lies on the other's solution.
    Solution,
    /// When one is a mirror image or a turn of the other. The default for Sudoku, where the digits
    /// may be renumbered too.
    Mirror,
    /// Only when they are equal but for labels, so that they would share an id. The default for
    /// tiles.
    Identical,
}

named!(Repeats, "rule for repeats", { Reachable => "reachable", Solution => "solution", Mirror => "mirror", Identical => "identical" });

/// A shape that the generator may place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ShapeRule {
    /// Its cells.
    pub cells: Drawing,
    /// How often it is tried, against the other shapes' weights.
    #[serde(default = "one", deserialize_with = "number")]
    pub weight: u16,
    /// The ways that it may slide, as drawn.
    #[serde(default)]
    pub axis: Axis,
    /// Whether its turns and mirror images are placed too. They share its weight.
    #[serde(default)]
    pub turn: bool,
    /// How many pieces of this shape a level has, where not any number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<Span>,
    /// The fewest cells of a board on which it is placed.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_number")]
    pub min_board: Option<u16>,
}

fn one() -> u16 {
    1
}

macro_rules! settings {
    ($($(#[$attribute:meta])+ $key:ident: $type:ty,)+) => {
        /// The keys of a recipe or of one of its chapters. A key that is left out comes from the
        /// layer below.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Settings {
            $($(#[$attribute])+ #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)+
        }

        impl Settings {
            #[cfg(test)]
            pub(crate) const KEYS: &[&str] = &[$(stringify!($key)),+];

            /// The names of the keys that have a value.
            pub(crate) fn given_keys(&self) -> impl Iterator<Item = &'static str> {
                [$(self.$key.is_some().then_some(stringify!($key))),+].into_iter().flatten()
            }

            /// Clears each key whose name is not to be kept.
            pub(crate) fn retain(&mut self, keep: impl Fn(&str) -> bool) {
                $(self.$key.take_if(|_| !keep(stringify!($key)));)+
            }

            fn or(&self, below: &Self) -> Self {
                Self { $($key: self.$key.clone().or_else(|| below.$key.clone()),)+ }
            }
        }
    };
}

settings! {
    /// The name of the pack, or of a chapter.
    name: String,
    /// A game's own data, for the pack or for a chapter.
    #[serde(deserialize_with = "some_json")]
    extra: Value,
    /// Any text. The same recipe and seed give the same levels.
    #[serde(deserialize_with = "some_text")]
    seed: String,
    /// The recipe that supplies the keys left out.
    preset: Preset,
    /// How many levels to make.
    #[serde(deserialize_with = "some_number")]
    count: usize,
    /// The size of the board.
    size: Size,
    /// What counts as one move.
    metric: Metric,
    /// The pars allowed. Levels spread over them as far as they can.
    par: Span,
    /// The first and last par of an even rise or [fall](Span::curve).
    #[serde(deserialize_with = "some_curve")]
    curve: Span,
    /// Exact pars in playing order, over and over.
    #[serde(deserialize_with = "some_numbers")]
    pars: Vec<u32>,
    /// Percentages of the curve's par in playing order, over and over.
    #[serde(deserialize_with = "some_numbers")]
    rhythm: Vec<u32>,
    /// The first and last detours of an even rise or fall, for doors.
#[serde(deserialize_with = "some_curve")]
detours: Span,
/// The grade of every level.
    grade: Grade,
    /// The grades of Sudoku in playing order, over and over.
    grades: Vec<Grade>,
    /// The order of the levels within each chapter.
    order: Order,
    /// The date of the first level. Each other is a day after the one before it.
    #[serde(deserialize_with = "some_date")]
    first_date: Date,
    /// How levels are found.
    strategy: Strategy,
    /// How many times longer than usual to look for a level before giving up.
    #[serde(deserialize_with = "some_number")]
    effort: u32,
    /// How numbered tiles must end.
    target: Target,
    /// How many cells of a Sudoku are given.
    givens: Span,
    /// The pattern of a Sudoku's givens, or of a board's blockers.
    symmetry: Symmetry,
    /// The ruby's shape.
    ruby: Drawing,
    /// The ways that the ruby may slide.
    ruby_axis: Axis,
    /// Where the ruby's goal may be.
    goal: GoalArea,
    /// Whether no piece may start on the ruby's goal.
    open_goal: bool,
    /// Whether the frame is drawn open beside a goal that lies against it.
    exit: bool,
    /// How many pieces have a goal, the ruby among them.
    goals: Span,
    /// How many cells are gates.
    gates: Span,
    /// A picture of the start, with gaps to fill. It gives the size too.
    template: Template,
    /// Ranges that the measures of each level must lie in.
    require: Requirements,
    /// How many cells are empty.
    empty: Span,
    /// How many cells are blockers.
    blockers: Span,
    /// The percentage of levels that get an opal.
    #[serde(deserialize_with = "some_number")]
    opals: u8,
    /// The other pieces.
    shapes: Vec<ShapeRule>,
    /// How many colours a door level has, or the marbles on ice.
colours: Span,
/// How many doors it has.
doors: Span,
/// How many cells a door lies along.
door_width: Span,
/// The doors of every level, as in `red right 5,0 2; blue top 0,0 3`.
fixed_doors: String,
/// How many pieces have no colour, and never leave.
colourless: Span,
/// How many pieces are locked.
locks: Span,
/// How many pieces are put on an axis that their shape does not give them.
axes: Span,
    /// What a move on ice sets going.
    motion: Motion,
    /// Whether the edge of an ice board stops a piece.
    edge: Edge,
    /// How many pieces on ice have no goal and no colour.
    stoppers: Span,
    /// How many pieces must fall into holes.
    marbles: Span,
    /// How many holes there are.
    holes: Span,
    /// How many walls there are, beside those of corners and the fixed ones.
    walls: Span,
    /// How many pairs of walls form an L.
    corners: Span,
    /// The walls of every level, as in `right 1,0 4,2; bottom 3,3`.
    fixed_walls: String,
    /// Whether the player of an ice level may get stuck. Left out, only easy levels rule that out.
    dead_ends: bool,
    /// Whether a small ice board may have rocks and walls that do not matter.
    decoys: bool,
/// Whether a level may have a piece that can never move.
    allow_frozen: bool,
    /// Whether a level may have a piece that neither moves in its solution nor adds to its par.
    allow_spare: bool,
    /// Whether an opal may be such that fixing it in place leaves par as it is.
    allow_spare_opals: bool,
    /// Whether the gates may be such that lifting them leaves par as it is.
    allow_spare_gates: bool,
    /// Whether a second goal may be such that dropping it leaves par as it is.
    allow_spare_goals: bool,
    /// Whether a small board may have blockers such that lifting them leaves par as it is.
    allow_spare_blockers: bool,
    /// Whether two levels may have most of their pieces in the same places.
    allow_similar: bool,
    /// Whether blockers may cut part of the board off from the rest.
    allow_walled: bool,
    /// When two levels count as the same.
    repeats: Repeats,
    /// The lowest par of each grade.
    bands: Bands,
    /// The multiples of par that earn stars.
    stars: StarFactors,
    /// How the pack's thumbnails look.
thumbnails: Thumbnails,
/// Parts of the pack, made in order, each with keys of its own.
    chapters: Vec<Settings>,
}

/// The ways to say how hard levels are. A chapter takes one.
pub(super) const DIFFICULTY_KEYS: &[&str] = &["par", "curve", "grade", "pars", "grades", "detours"];

impl Settings {
    /// These settings, with those that they leave out taken from `below`.
    ///
    /// The keys for difficulty say one thing in several ways, so any of them hides the others, and
    /// all but a curve hide a rhythm. A template hides a size and makes room for its blockers, and
    /// ranges in `require` hide only those on the same measures.
    pub(crate) fn over(&self, below: &Self) -> Self {
        let mut joined = self.or(below);
        joined.thumbnails =
            Thumbnails::layered(self.thumbnails.as_ref(), below.thumbnails.as_ref());
        if let Some((own, below)) = self.require.as_ref().zip(below.require.as_ref()) {
            joined.require = Some(own.over(below));
        }
        if let Some(template) = self.template.as_ref().filter(|_| self.size.is_none()) {
            joined.size = Some(template.size());
        }
        if let Some(template) = self.template.as_ref().filter(|_| self.blockers.is_none()) {
            let drawn = template.cells("#").len() as u32;
            let widened = |it: Span| Span::new(it.low(), it.high().map(|high| high.max(drawn)));
            joined.blockers = below.blockers.map(widened);
        }
        if self.has_difficulty() {
            (joined.par, joined.curve, joined.grade) = (self.par, self.curve, self.grade);
            (joined.pars, joined.grades) = (self.pars.clone(), self.grades.clone());
            joined.detours = self.detours;
            joined
                .rhythm
                .take_if(|_| self.curve.or(self.detours).is_none() && self.rhythm.is_none());
        }
        joined
    }

    pub(crate) fn has_difficulty(&self) -> bool {
        self.given_keys().any(|key| DIFFICULTY_KEYS.contains(&key))
    }

    /// These settings without a difficulty, and without what arranges levels in a pack.
    pub(crate) fn of_the_boards(&self) -> Self {
        let mut settings = Self { rhythm: None, order: None, ..self.of_a_chapter() };
        settings.retain(|key| !DIFFICULTY_KEYS.contains(&key));
        settings
    }

    /// The kind of puzzle that they make, which the preset decides.
    pub(crate) fn kind(&self) -> Kind {
        self.preset.unwrap_or_default().kind()
    }

    /// These settings without the keys that a pack does not share with its chapters.
    pub(crate) fn of_a_chapter(&self) -> Self {
        Self {
            name: None,
            extra: None,
            seed: None,
            first_date: None,
            thumbnails: None,
            chapters: None,
            ..self.clone()
        }
    }

    /// These settings for one level of any par.
    pub(crate) fn of_a_hunt(&self) -> Self {
        Self { count: Some(1), ..self.of_the_boards() }
    }

    /// Lays `flags` over these settings and over each of their chapters. A `first_date` moves the
    /// dates that they have, or else dates every level.
    #[must_use]
    pub fn overridden(&self, flags: &Self) -> Self {
        let mut settings = flags.over(self);
        let shared = flags.of_a_chapter();
        settings.chapters.iter_mut().flatten().for_each(|chapter| *chapter = shared.over(chapter));
        if let Some(first) = flags.first_date {
            settings.first_date = self.first_date;
            let own = settings.chapters.iter_mut().flatten().map(|it| &mut it.first_date);
            if !calendar::shift(first, own.chain([&mut settings.first_date]).collect()) {
                settings.first_date = Some(first);
            }
        }
        settings
    }

    /// Reads a recipe written in TOML, which may stand in a Markdown fence.
    pub fn from_toml(text: &str) -> Result<Self, RecipeError> {
        // A string of several lines may hold what looks like a fence.
        Self::from_bare_toml(text).or_else(|_| Self::from_bare_toml(&unfenced(text)))
    }

    fn from_bare_toml(text: &str) -> Result<Self, RecipeError> {
        toml::from_str(text).map_err(|error| {
            let cause = RecipeError::from_serde(error.message());
            match error.span().and_then(|span| text.as_bytes().get(..span.start)) {
                Some(before) => {
                    cause.within(&format!("line {}", before.split(|&byte| byte == b'\n').count()))
                }
                None => cause,
            }
        })
    }
}
