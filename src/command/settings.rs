//! The flags that stand for a recipe's keys.

use std::path::PathBuf;

use anyhow::Result;
use slidegen::board::{Axis, Edge, Metric, Motion};
use slidegen::recipe::{
    Drawing, GoalArea, Order, Preset, Repeats, Requirements, Settings, Size, Span, Strategy,
    Symmetry, Target, read_template,
};
use slidegen::{Bands, Date, Grade, Source};

use super::search::one_of;

const TILES: &str = "Tile puzzles";
const SUDOKU: &str = "Sudoku";

/// What kind of level to make.
#[derive(clap::Args)]
#[command(next_help_heading = "Boards")]
pub struct Boards {
    /// The built-in recipe that supplies what is left out [default: ruby]
    #[arg(long, ignore_case = true, value_parser = one_of::<Preset>(Preset::NAMES))]
    preset: Option<Preset>,
    /// The board's width and height, each from 2 to 32, or to 100 for tiles
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The lowest par of each grade above easy, as in 15,30,60, or for doors the fewest detours
    #[arg(long, value_name = "MEDIUM,HARD,EXPERT")]
    bands: Option<Bands>,
    /// When two levels count as the same, strictest first; the first two are only for blocks and
    /// ice
    #[arg(long, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = one_of::<Repeats>(Repeats::NAMES))]
    repeats: Option<Repeats>,
    /// The pattern of the blockers, or of a Sudoku's givens [default: none, or rotational for
    /// Sudoku]
    #[arg(long, ignore_case = true, value_parser = one_of::<Symmetry>(Symmetry::NAMES))]
    symmetry: Option<Symmetry>,
    #[command(flatten)]
    blocks: Blocks,
    #[command(flatten)]
    doors: Doors,
    #[command(flatten)]
    ice: Ice,
    /// How tiles must end: blank-last, blank-first, snail, or a board [default: blank-last]
    #[arg(long, value_name = "TARGET", help_heading = TILES)]
    target: Option<Target>,
    /// The same as --target blank-first
    #[arg(long, conflicts_with = "target", help_heading = TILES)]
    blank_first: bool,
    /// How many cells are given, as in 36 or 28..32 [default: few]
    #[arg(long, value_name = "A..B", help_heading = SUDOKU)]
    givens: Option<Span>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Sliding blocks; doors and ice take some of these too")]
struct Blocks {
    /// What one move is: one cell, one straight line or one path
    #[arg(long, ignore_case = true, value_parser = one_of::<Metric>(Metric::NAMES))]
    metric: Option<Metric>,
    /// How many cells are empty
    #[arg(long, value_name = "A..B")]
    empty: Option<Span>,
    /// How many cells are blockers, which never move
    #[arg(long, value_name = "A..B")]
    blockers: Option<Span>,

    /// A picture of the start: ? to fill, . empty, # blocker, - gate, ~ outside, * goal, and
    /// letters for pieces
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
    /// The share of levels that get an opal, a piece whose cells do not all touch
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    opals: Option<u8>,
    /// The ruby's shape, as in x, xx or xx/xx
    #[arg(long, value_name = "SHAPE")]
    ruby: Option<Drawing>,
    /// The ways that the ruby may slide
    #[arg(long, value_name = "AXIS", ignore_case = true)]
    #[arg(value_parser = one_of::<Axis>(Axis::NAMES))]
    ruby_axis: Option<Axis>,
    /// Where its goal is: anywhere, edge, corner, centre, top, bottom, left, right, or cells, as in
    /// "0,0 4,2"
    #[arg(long, value_name = "PLACE")]
    goal: Option<GoalArea>,
    /// How many pieces have a goal, the ruby among them
    #[arg(long, value_name = "A..B")]
    goals: Option<Span>,
    /// How many cells are gates, which only the ruby may enter
    #[arg(long, value_name = "A..B")]
    gates: Option<Span>,
    /// A range for a measure that `grade` gives, such as "detours=2.."; it may be repeated
    #[arg(long, value_name = "MEASURE=A..B")]
    require: Vec<Requirements>,
    #[command(flatten)]
    switches: Switches,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Doors")]
struct Doors {
    /// How many colours a level has, from 1 to 8; also those of marbles on ice
    #[arg(long, visible_alias = "colors", value_name = "A..B")]
    colours: Option<Span>,
    /// How many doors it has [default: about one for each colour]
    #[arg(long, value_name = "A..B")]
    doors: Option<Span>,
    /// How many cells a door lies along
    #[arg(long, value_name = "A..B")]
    door_width: Option<Span>,
    /// The doors of every level, as in "red right 5,0 2; blue top 0,0 3"
    #[arg(long, value_name = "DOORS", conflicts_with_all = ["colours", "doors", "door_width"])]
    fixed_doors: Option<String>,
    /// How many pieces have no colour, and never leave
    #[arg(long, alias = "colorless", value_name = "A..B")]
    colourless: Option<Span>,
    /// How many pieces are locked until some others have left
    #[arg(long, value_name = "A..B")]
    locks: Option<Span>,
    /// How many pieces are put on an axis
    #[arg(long, value_name = "A..B")]
    axes: Option<Span>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Ice")]
struct Ice {
    /// Whether a move sends one piece, or tilts the board
    #[arg(long, ignore_case = true, value_parser = one_of::<Motion>(Motion::NAMES))]
    motion: Option<Motion>,
    /// Whether the edge stops a piece
    #[arg(long, ignore_case = true, value_parser = one_of::<Edge>(Edge::NAMES))]
    edge: Option<Edge>,
    /// How many pieces have no goal and no colour
    #[arg(long, value_name = "A..B")]
    stoppers: Option<Span>,
    /// How many pieces must fall into holes
    #[arg(long, value_name = "A..B")]
    marbles: Option<Span>,
    /// How many holes there are
    #[arg(long, value_name = "A..B")]
    holes: Option<Span>,
    /// How many thin walls there are
    #[arg(long, value_name = "A..B")]
    walls: Option<Span>,
    /// How many pairs of walls form an L
    #[arg(long, value_name = "A..B")]
    corners: Option<Span>,
    /// The walls of every level, as in "right 1,0 4,2; bottom 3,3"
    #[arg(long, value_name = "WALLS")]
    fixed_walls: Option<String>,
    #[command(flatten)]
    switches: IceSwitches,
}

/// Declares flags that each set the recipe's key of their name. Each also takes `=false`, to undo
/// what a recipe says.
macro_rules! switches {
    ($name:ident: $(#[doc = $help:literal] $key:ident,)+) => {
        #[derive(clap::Args)]
        struct $name {
            $(
                #[arg(long, help = $help.trim().trim_end_matches('.'))]
                #[arg(value_name = "BOOL", hide_possible_values = true)]
                #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
                $key: Option<bool>,
            )+
        }

        impl $name {
            fn set(&self, settings: &mut Settings) {
                $(settings.$key = self.$key;)+
            }
        }
    };
}

switches! {
    Switches:
    /// Start with no piece on the ruby's goal [default: on easy levels].
    open_goal,
    /// Draw the frame open beside a goal that lies against it.
    exit,
    /// Allow a piece that can never move.
    allow_frozen,
    /// Allow a piece that neither moves in the solution nor adds to par.
    allow_spare,
    /// Allow an opal that could be fixed in place.
    allow_spare_opals,
    /// Allow gates that add nothing to par.
    allow_spare_gates,
    /// Allow a second goal that adds nothing to par.
    allow_spare_goals,
    /// Allow blockers that add nothing to par on a board of up to 6x6.
    allow_spare_blockers,
    /// Allow blockers to cut off part of the board.
    allow_walled,
    /// Allow two levels with most of their pieces in the same places.
    allow_similar,
}

switches! {
    IceSwitches:
    /// Whether the player may get stuck; =false rules it out [default: on all but easy levels].
    dead_ends,
    /// Allow rocks and walls that do not change par on a board of up to 8x8.
    decoys,
}

/// How hard the levels are to be, and how to look for them.
#[derive(clap::Args)]
#[command(next_help_heading = "Difficulty")]
pub struct Difficulty {
    /// Spread the pars over this range, as in 10..40, 25 or 60.. [default: easy to hard]
    #[arg(long, value_name = "A..B", group = "how hard")]
    par: Option<Span>,
    /// Raise or lower the par evenly from exactly A to exactly B
    #[arg(long, value_name = "A..B", group = "how hard", value_parser = Span::curve)]
    curve: Option<Span>,
    /// Give the levels exactly these pars, over and over, as in 15,18,22
    #[arg(long, value_name = "LIST", group = "how hard", value_delimiter = ',')]
    pars: Option<Vec<u32>>,
    /// For doors: raise or lower the detours evenly from exactly A to exactly B [default: 0 to
    /// about 12]
    #[arg(long, value_name = "A..B", group = "how hard", value_parser = Span::curve)]
    detours: Option<Span>,
    /// Vary the curve by these percentages, over and over, as in 100,110,130,70
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    rhythm: Option<Vec<u32>>,
    /// Make every level of this grade. It also suits Sudoku, which has no par
    #[arg(long, group = "how hard", ignore_case = true)]
    #[arg(value_parser = one_of::<Grade>(Grade::NAMES))]
    grade: Option<Grade>,
    /// Give Sudoku these grades, over and over, as in easy,easy,hard
    #[arg(
        long,
        value_name = "LIST",
        group = "how hard",
        value_delimiter = ',',
        ignore_case = true
    )]
    #[arg(value_parser = one_of::<Grade>(Grade::NAMES), hide_possible_values = true)]
    grades: Option<Vec<Grade>>,
    /// Pick starts from explored boards, or fill or shuffle boards blindly [default: guided]
    #[arg(long, ignore_case = true, value_parser = one_of::<Strategy>(Strategy::NAMES))]
    strategy: Option<Strategy>,
    /// Look N times as long for a level before giving up [default: 1]
    #[arg(long, value_name = "N")]
    effort: Option<u32>,
}

/// Where the levels go in the pack.
#[derive(clap::Args)]
#[command(next_help_heading = "Order")]
pub struct Arrangement {
    /// The order of the levels; planned is as a curve or a list says, and else rising [default:
    /// planned]
    #[arg(long, ignore_case = true, value_parser = one_of::<Order>(Order::NAMES))]
    order: Option<Order>,
    /// Give each level a date, a day apart from this one, as in 2027-01-01
    #[arg(long, value_name = "DATE")]
    first_date: Option<Date>,
}

impl Boards {
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = self.blocks.settings()?;
        settings.preset = self.preset;
        settings.size = self.size;
        settings.target = self.target.clone().or(self.blank_first.then_some(Target::BlankFirst));
        settings.givens = self.givens;
        settings.symmetry = self.symmetry;
        settings.bands = self.bands;
        settings.repeats = self.repeats;
        self.doors.set(&mut settings);
        self.ice.set(&mut settings);
        Ok(settings)
    }
}

impl Blocks {
    fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        settings.metric = self.metric;
        settings.empty = self.empty;
        settings.blockers = self.blockers;
        settings.opals = self.opals;
        let template = self.template.as_ref().map(|path| read_template(&Source::file(path)?));
        settings.template = template.transpose()?;
        settings.ruby = self.ruby.clone();
        settings.ruby_axis = self.ruby_axis;
        settings.goal = self.goal.clone();
        settings.goals = self.goals;
        settings.gates = self.gates;
        settings.require = self.require.iter().cloned().reduce(|earlier, it| it.over(&earlier));
        self.switches.set(&mut settings);
        Ok(settings)
    }
}

impl Doors {
    fn set(&self, settings: &mut Settings) {
        settings.colours = self.colours;
        settings.doors = self.doors;
        settings.door_width = self.door_width;
        settings.fixed_doors = self.fixed_doors.clone();
        settings.colourless = self.colourless;
        settings.locks = self.locks;
        settings.axes = self.axes;
    }
}

impl Ice {
    fn set(&self, settings: &mut Settings) {
        (settings.motion, settings.edge) = (self.motion, self.edge);
        (settings.stoppers, settings.marbles) = (self.stoppers, self.marbles);
        (settings.holes, settings.walls, settings.corners) = (self.holes, self.walls, self.corners);
        settings.fixed_walls = self.fixed_walls.clone();
        self.switches.set(settings);
    }
}

impl Difficulty {
    /// `settings` with these flags added.
    pub fn with(&self, mut settings: Settings) -> Settings {
        settings.par = self.par;
        settings.curve = self.curve;
        settings.detours = self.detours;
        settings.grade = self.grade;
        settings.pars = self.pars.clone();
        settings.rhythm = self.rhythm.clone();
        settings.grades = self.grades.clone();
        settings.strategy = self.strategy;
        settings.effort = self.effort;
        settings
    }
}

impl Arrangement {
    /// `settings` with these flags added.
    pub fn with(&self, mut settings: Settings) -> Settings {
        (settings.order, settings.first_date) = (self.order, self.first_date);
        settings
    }
}

/// Where a user sets the recipe's `key`.
pub fn place_of(key: &str) -> String {
    match key {
        "shapes" => "shapes, in a --recipe".into(),
        _ => format!("--{}", key.replace('_', "-")),
    }
}
