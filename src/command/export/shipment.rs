//! The levels on their way out: choosing them, and proving what is written about them.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};
use slidegen::{Level, Outcome, Pack, Puzzle, Solution};
use slidegen_generator::Standard;

use super::{Export, blocks, sudoku};
use crate::command::Status;
use crate::command::console::{self, Progress, count};
use crate::command::grade::marks;
use crate::command::search::{self, Search};

/// A refusal lists this many levels.
const MAX_LISTED: usize = 20;

/// A level that a format cannot hold.
pub struct Misfit {
    /// Its index among the levels that were checked.
    pub index: usize,
    pub cause: String,
}

pub struct Shipment {
    /// The input, with only the levels to write.
    pub pack: Pack,
    /// The number that each has in the input.
    pub numbers: Vec<usize>,
    standards: Vec<Standard>,
}

impl Shipment {
    /// Reads the selected levels, and refuses or leaves out those that are `misfits`.
    pub fn read(export: &Export, misfits: impl Fn(&[Level]) -> Vec<Misfit>) -> Result<Self> {
        let (mut pack, places) = export.selection.read_in_pack()?;
        let standards = export.marking.standards(&pack);
        let selected = &pack.levels[places.clone()];
        export.check_flags(selected)?;
        let misfits = misfits(selected);
        let named = |Misfit { index, cause }: &Misfit| {
            format!("{}: {cause}", selected[*index].label(places.start + index + 1))
        };
        let is_any_fit = misfits.len() < selected.len();
        let can_go_on = misfits.is_empty() || (export.skip_unfit && is_any_fit);
        if !can_go_on {
            let mut lines: Vec<String> = misfits.iter().take(MAX_LISTED).map(named).collect();
            if misfits.len() > MAX_LISTED {
                lines.push(format!("... and {} more", misfits.len() - MAX_LISTED));
            }
            bail!(
                "this format cannot hold {}, so nothing is written:\n  {}\n{}",
                count(misfits.len(), "level"),
                lines.join("\n  "),
                if is_any_fit {
                    "Add --skip-unfit to write the rest."
                } else {
                    "Choose another --to."
                }
            );
        }
        misfits.iter().for_each(|it| console::warn(format_args!("left out {}", named(it))));

        let unfit: HashSet<usize> = misfits.iter().map(|it| places.start + it.index).collect();
        let chosen = std::mem::take(&mut pack.levels).into_iter().enumerate();
        let chosen = chosen.filter(|(place, _)| places.contains(place) && !unfit.contains(place));
        let numbers: Vec<usize>;
        (numbers, pack.levels) = chosen.map(|(place, level)| (place + 1, level)).unzip();
        // The recipe makes the whole pack, so it would be a false record of a part.
        if numbers.len() < standards.len() {
            (pack.recipe, pack.incomplete) = (None, false);
        }
        let standards = numbers.iter().map(|number| standards[number - 1]).collect();
        Ok(Self { pack, numbers, standards })
    }

    /// Replaces each level's par, grade, stars and solution with proven ones, or with none. A
    /// solution that is not proven shortest gives a length, and leaves a grade that may be right.
    pub fn prove(&mut self, search: &Search) -> Result<Status> {
        let Self { pack: Pack { levels, .. }, numbers, standards } = self;
        let options = search.start()?;
        let progress = Progress::new("Solving", levels.len());
        let outcomes = marks::solve(levels, |index| numbers[index], &options, &progress)?;
        drop(progress);

        let status = outcomes.iter().map(Status::of_grading).max().unwrap_or(Status::Done);
        let mut regraded = 0;
        for (index, (level, outcome)) in levels.iter_mut().zip(outcomes).enumerate() {
            report(level, numbers[index], &outcome);
            let ((par, length), standard) = (marks::par_and_length(&outcome), standards[index]);
            let possible = marks::possible_grades(level, &outcome, standard.bands);
            let (solution, possible) = match outcome {
                Outcome::Found(Solution::Sudoku(_)) => (None, None),
                Outcome::Solved(solution) | Outcome::Found(solution) => (Some(solution), possible),
                Outcome::Unsolvable | Outcome::Limit { .. } => (None, None),
            };
            let own =
                level.grade.filter(|own| possible.as_ref().is_some_and(|it| it.contains(own)));
            let grade = own.or(marks::only(possible));
            let stars = par.map(|par| standard.stars.stars(par));
            regraded += usize::from(differs(level.grade, grade) || differs(level.stars, stars));
            if let Puzzle::Blocks(board) = &level.puzzle
                && differs(level.solution.as_ref(), solution.as_ref())
            {
                level.extras = blocks::without_moves(&level.extras, board);
            }
            (level.par, level.length, level.solution) = (par, length, solution);
            (level.grade, level.stars) = (grade, stars);
        }
        if regraded > 0 {
            let levels = count(regraded, "level");
            console::warn(format_args!("the grade or stars of {levels} differ from the input's"));
        }
        Ok(status)
    }

    /// Takes off each `thumbnail` that would name no file from `folder`, where the JSON goes.
    pub fn drop_lost_thumbnails(&mut self, folder: Option<&Path>) -> usize {
        let is_lost = |path: &mut String| !folder.is_some_and(|it| it.join(path).is_file());
        self.pack.levels.iter_mut().filter_map(|level| level.thumbnail.take_if(is_lost)).count()
    }
}

/// Names a level that gets neither a par nor a length, or not what it claims.
pub fn report(level: &Level, number: usize, outcome: &Outcome<Solution>) {
    let label = level.label(number);
    if level.puzzle.sudoku().is_some() {
        return sudoku::report(level, &label, outcome);
    }
    match (marks::par_and_length(outcome), level.par, level.length) {
        ((None, None), ..) => {
            let why = search::why_no_par(level, outcome).unwrap_or_default();
            console::note(format_args!("{label} gets no par: {why}"));
        }
        ((Some(par), _), Some(claimed), _) if claimed != par => {
            console::warn(format_args!(
                "{label} claims par {claimed}, but gets its true par, {par}"
            ));
        }
        ((_, Some(length)), Some(claimed), _) => console::warn(format_args!(
            "{label} claims par {claimed}, but gets only a length, {length}, since --algorithm rows \
             proves no par"
        )),
        ((_, Some(length)), _, Some(claimed)) if claimed != length => {
            console::warn(format_args!(
                "{label} claims length {claimed}, but gets length {length}"
            ));
        }
        _ => {}
    }
}

fn differs<T: PartialEq>(claimed: Option<T>, proven: Option<T>) -> bool {
    claimed.zip(proven).is_some_and(|(claimed, proven)| claimed != proven)
}
