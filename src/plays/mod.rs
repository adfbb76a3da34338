//! Correcting par by what a game's own players did.
//!
//! A level's *effort* is what it takes to win it: the length of a win, in seconds and in moves, times
//! the attempts that one win costs. Each of those figures is fitted to difficulty by itself, since
//! each rests on another number of plays.

mod advice;
mod fit;
mod tally;

use std::collections::HashMap;

use fit::{Fitted, Sample, fit};
use tally::Tally;

use crate::error::Result;
use crate::selection::standards;
use crate::{Control, Grading, Kind, Level, Pack, Phase, Table, prove};

/// From this surprise on a level is a spike, and up to its inverse a walk-over.
const SPIKE: f64 = 1.5;

/// How hard a pack's players found its levels.
///
/// ```
/// use slidegen::{Control, Grading, Pack, Plays, Source, Table};
///
/// let pack = Pack::starters().remove(0);
/// let seconds = |index: usize| pack.levels[index].par.unwrap() * if index == 4 { 9 } else { 3 };
/// let rows = (0..20).map(|index| format!("{},{}\n", pack.levels[index].id, seconds(index)));
/// let text = format!("id,seconds\n{}", String::from_iter(rows));
/// let table = Table::read(&Source::stream("plays.csv", text.as_bytes())?)?;
///
/// let plays = Plays::new(&table, &pack, &Grading::default(), &Control::default())?;
/// assert!(plays.surprise(&pack.levels[4]).unwrap() > 2.5);
/// assert_eq!(plays.surprise(&pack.levels[20]), None);
/// # Ok::<(), slidegen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plays(HashMap<String, Measured>);

#[derive(Clone, Copy, Debug)]
struct Measured {
    surprise: f64,
    /// The logarithm of its effort.
    effort: f64,
}

impl Plays {
    /// Reads a `table` with an `id` column, and any of `attempts`, `wins`, `seconds` and `moves`.
    ///
    /// It goes by the pars that the `pack` states, and solves the levels that state none. Rows of
    /// other levels are left out, with a warning.
    pub fn new(table: &Table, pack: &Pack, grading: &Grading, control: &Control) -> Result<Self> {
        let tallies = tally::read(table, &pack.levels, control)?;
        let played = pack.levels.iter().zip(1..).filter(|it| tallies.contains_key(&it.0.id));
        let (stated, bare): (Vec<_>, Vec<_>) = played.partition(|it| difficulty(it.0).is_some());
        let proven = proven(pack, bare, grading, control);
        let levels = Vec::from_iter(stated.into_iter().map(|it| it.0).chain(&proven));

        let mut measured = HashMap::new();
        // Detours, moves and grades are not on one scale.
        for &kind in Kind::ALL {
            let own = levels.iter().filter(|level| level.puzzle.kind() == kind);
            let (ids, difficulties): (Vec<&String>, Vec<u32>) =
                own.filter_map(|&level| Some((&level.id, difficulty(level)?))).unzip();
            let by = |figure: fn(Tally) -> Option<Sample>| {
                fit(&difficulties, &Vec::from_iter(ids.iter().map(|&id| figure(tallies[id]))))
            };
            let fits = [Tally::tries, Tally::seconds, Tally::moves].map(by);
            for (index, id) in ids.iter().enumerate() {
                let own = fits.each_ref().map(|fit| fit.as_ref().map(|it| it[index]));
                measured.extend(Measured::of(own).map(|it| (String::clone(id), it)));
            }
        }
        Ok(Self(measured))
    }

    /// The effort of `level`, as a multiple of what its pack's levels of that difficulty take. It is
    /// nearer to 1 the fewer plays it rests on, and `None` without any.
    pub fn surprise(&self, level: &Level) -> Option<f64> {
        self.0.get(&level.id).map(|it| it.surprise)
    }
}

impl Measured {
    /// That of a level whose tries, seconds and moves were fitted so, if it has any of them.
    fn of([tries, seconds, moves]: [Option<Fitted>; 3]) -> Option<Self> {
        // Seconds and moves measure the same thing, so their mean counts.
        let mean = |of: fn(Fitted) -> Option<f64>| match [seconds, moves].map(|it| of(it?)) {
            [Some(one), Some(other)] => Some((one + other) / 2.0),
            [one, other] => one.or(other),
        };
        let sum = |of: fn(Fitted) -> Option<f64>| {
            [tries.and_then(of), mean(of)].into_iter().flatten().reduce(|a, b| a + b)
        };
        let (usual, excess) = (sum(|it| Some(it.usual))?, sum(|it| it.excess)?);
        let surprise = (excess.exp() * 100.0).round().clamp(1.0, 1e9) / 100.0;
        Some(Self { surprise, effort: usual + excess })
    }
}

/// What a level with this `surprise` is called, if it stands out.
pub(crate) fn verdict(surprise: f64) -> Option<&'static str> {
    (surprise >= SPIKE).then_some("spike").or((surprise <= 1.0 / SPIKE).then_some("walk-over"))
}

/// What a level's grade follows from, or for a Sudoku that grade.
fn difficulty(level: &Level) -> Option<u32> {
    match level.puzzle.kind().has_par() {
        true => level.difficulty(),
        false => level.grade.map(|grade| grade as u32),
    }
}

/// The `bare` levels of `pack`, each of which comes with its number, as solving shows them to be.
fn proven(pack: &Pack, bare: Vec<(&Level, usize)>, how: &Grading, control: &Control) -> Vec<Level> {
    if bare.is_empty() {
        return Vec::new();
    }
    let (levels, numbers): (Vec<Level>, Vec<usize>) =
        bare.into_iter().map(|(level, number)| (level.clone(), number)).unzip();
    let all = standards(pack, how.bands, &Control::default());
    let own = Vec::from_iter(numbers.iter().map(|number| all[number - 1]));
    control.begin(Phase::Solving, levels.len());
    let answers = prove::solve(&levels, &numbers, &own, how.proof, &how.options, control);
    answers.iter().zip(&own).map(|(answer, standard)| prove::marked(answer, standard)).collect()
}
