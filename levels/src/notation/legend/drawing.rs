//! Things on cells, which is what both a grid of marks and a map come to, and the level that they make.

use serde_json::value::RawValue;

use super::floor::Floor;
use super::thing::{Class, Thing};
use super::{Legend, assemble};
use crate::notation::grid::drawn::{self, Picture};
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};
use crate::{Kind, Level, Pack, Place};

/// A column and a row of a drawing, whose board may begin anywhere.
pub type Spot = (i32, i32);

/// A thing, and all the cells that have it.
#[derive(Clone, Debug)]
pub struct Placed {
    /// What it is.
    pub thing: Thing,
    /// Where it is.
    pub spots: Vec<Spot>,
    /// The mark that stands for it, after which pieces are named.
    pub mark: String,
    /// What messages call it, as in `the mark "x"`.
    pub title: String,
    /// Whether it is one object, whatever its class says of cells that touch or do not.
    pub is_object: bool,
}

/// One level of a game's own file.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    /// What is on it.
    pub placed: Vec<Placed>,
    /// Keys of the text grid, which win over the legend's.
    pub keys: Vec<(String, String)>,
    /// The game's own data, as JSON.
    pub extra: Option<Box<RawValue>>,
    /// The columns and rows in which a cell with nothing on it is empty, unless there is any `floor`.
    pub size: Option<(i32, i32)>,
    /// What was odd but did no harm.
    pub warnings: Vec<String>,
    /// What may be the cause, if it makes no level.
    pub suspicion: String,
}

/// Why a level could not even be drawn.
#[derive(Clone, Debug)]
pub struct Undrawn {
    /// Its name, or its file's.
    pub title: Option<String>,
    /// What is wrong.
    pub cause: String,
}

impl Drawing {
    /// Whether `key` is one of the text grid's. It is refused if it may be a slip for a rule.
    pub fn is_key(key: &str) -> Result<bool, String> {
        match drawn::meant(key).filter(|it| drawn::is_rule(it)) {
            Some(meant) if !drawn::is_key(key) => {
                Err(format!("the property {key:?} may be a rule; did you mean {meant:?}?"))
            }
            _ => Ok(drawn::is_key(key)),
        }
    }

    fn level(mut self, legend: &Legend, warnings: &mut Vec<String>) -> Result<Level, String> {
        warnings.append(&mut self.warnings);
        let is_given = |key: &str| self.keys.iter().any(|it| drawn::is_same_key(&it.0, key));
        let shared = legend.keys.iter().filter(|it| !is_given(&it.0));
        let keys = Vec::from_iter(self.keys.iter().chain(shared).cloned());
        let kind = drawn::kind(&keys)?.unwrap_or_else(|| self.plain_kind());
        let floor = Floor::of(&mut self)?;
        let picture = match kind {
            Kind::Tiles | Kind::Sudoku => Picture::Rows(numbers(&self, &floor, kind)?),
            _ => Picture::Layout(assemble::layout(&self, &floor, kind, warnings)?.into()),
        };
        let mut level = drawn::level(kind, &keys, picture, warnings)?;
        self.extra.into_iter().for_each(|it| level.extras.push(Place::Top, "extra".into(), it));
        Ok(level)
    }

    /// Its kind, where no key gives that. Ice must be named, since its things do not show it.
    fn plain_kind(&self) -> Kind {
        let has = |class| self.placed.iter().any(|it| it.thing.class == class);
        match () {
            () if has(Class::Door) => Kind::Doors,
            () if has(Class::Number) => Kind::Tiles,
            () => Kind::Blocks,
        }
    }
}

/// The levels of some `drawings`, each with what to call it if it is invalid.
pub fn read_drawings(
    drawings: impl IntoIterator<Item = Result<(Option<String>, Drawing), Undrawn>>,
    legend: Option<&Legend>,
) -> Result<Reading, ReadError> {
    let (mut tally, none) = (Tally::default(), Legend::default());
    for drawing in drawings {
        tally.make_room(1)?;
        let mut warnings = Vec::new();
        let level = |(title, mut it): (_, Drawing)| {
            let suspicion = std::mem::take(&mut it.suspicion);
            (title, it.level(legend.unwrap_or(&none), &mut warnings).map_err(|it| it + &suspicion))
        };
        match drawing.map(level) {
            Ok((_, Ok(level))) => tally.accept(level, warnings),
            Ok((title, Err(cause))) | Err(Undrawn { title, cause }) => tally.reject(title, cause),
        }
    }
    tally.finish(Pack::default())
}

/// The rows of a tile puzzle or a Sudoku, as the text grid has them.
fn numbers(drawing: &Drawing, floor: &Floor, kind: Kind) -> Result<Vec<String>, String> {
    let mut rows = vec![vec!["0"; floor.width.into()]; floor.height.into()];
    for Placed { thing, spots, title, .. } in &drawing.placed {
        let number = match (thing.class, thing.get("number")) {
            (Class::Number, Some(number)) => number,
            (Class::Empty | Class::Floor, _) => continue,
            (Class::Outside, _) if spots.iter().all(|&it| floor.cell(it).is_none()) => continue,
            _ => return Err(format!("{title} must be a number or empty in {}", kind.a_level())),
        };
        for cell in spots.iter().filter_map(|&it| floor.cell(it)) {
            rows[usize::from(cell.y)][usize::from(cell.x)] = number;
        }
    }
    Ok(rows.iter().map(|row| row.join(" ")).collect())
}
