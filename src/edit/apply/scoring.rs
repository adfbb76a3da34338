//! The columns for a level's grade, stars and limits.

use std::collections::HashMap;

use slidegen_generator::{Editor, Scoring, Standard};

use super::Listed;
use crate::edit::Edit;
use crate::edit::replace::proven_copies;
use crate::error::Result;
use crate::table::Row;
use crate::{Control, Grade, Level, Pin, PlayLimits, Stars, Table};

pub(super) const HEADINGS: [&str; 6] =
    ["grade", "three_stars", "two_stars", "one_star", "limit_moves", "limit_seconds"];

/// A value of a row: `None` if the table lacks its column, and `Some(None)` if the cell is empty.
type Cell<T> = Option<Option<T>>;

/// What one row changes. A level's stars change together, and so do its limits.
pub(super) struct Tuned {
    grade: Cell<Grade>,
    stars: Option<[Cell<u32>; 3]>,
    limits: Option<[Cell<u32>; 2]>,
    /// The moves that the level is graded by, and its grade if it has no such moves.
    basis: (Option<u32>, Option<Grade>),
}

/// What each of the `listed` rows changes. The `columns` are those of the [`HEADINGS`].
pub(super) fn read(
    editor: &mut Editor,
    table: &Table,
    listed: &[Listed],
    columns: [Option<usize>; 6],
    edit: &Edit,
    control: &Control,
) -> Result<Vec<Tuned>> {
    let [grade, numbers @ ..] = columns;
    let cells = |&(row, _): &Listed| {
        let mut counts = [None; 5];
        for (cell, column) in counts.iter_mut().zip(numbers) {
            *cell = column.map(|it| table.count(row, it)).transpose()?;
        }
        Ok((grade.map(|column| read_grade(table, row, column)).transpose()?, counts))
    };
    let cells = listed.iter().map(cells).collect::<Result<Vec<_>>>()?;
    let is_scored = columns.iter().any(Option::is_some);
    let indices = Vec::from_iter(listed.iter().map(|it| it.1).filter(|_| is_scored));
    let proven = proven_copies(editor, &indices, edit.proof, &edit.options, control);
    let proven = HashMap::<usize, Level>::from_iter(proven);

    let tuned =
        |(&(_, index), (grade, [three, two, one, moves, seconds])): (&Listed, (_, [_; 5]))| {
            let standard = editor.standard(index);
            let level = &editor.levels()[index];
            let basis = proven.get(&index).unwrap_or(level);
            let basis = (basis.graded_moves(), basis.grade);
            // An export shows the second of these, where a level's own were changed and not pinned.
            let shown =
                [Scoring::of(level), worked_out(level, basis, &standard).under_pins_of(level)];
            Tuned {
                grade: changed([grade], shown.map(|it| [it.grade])).and_then(|[it]| it),
                stars: changed([three, two, one], shown.map(|it| of_stars(it.stars))),
                limits: changed([moves, seconds], shown.map(|it| of_limits(it.limits))),
                basis,
            }
        };
    Ok(listed.iter().zip(cells).map(tuned).collect())
}

impl Tuned {
    /// Gives `level` these values, and pins those that are not what its `standard` gives.
    pub fn set(self, level: &mut Level, standard: &Standard) -> Result<(), String> {
        let usual = worked_out(level, self.basis, standard);
        if !level.puzzle.kind().has_par() && (self.stars.is_some() || self.limits.is_some()) {
            return Err("a Sudoku has no stars or limits".into());
        }
        let within_reach = |heading: &str, most: u32| match self.basis.0 {
            Some(moves) if most < moves => {
                Err(format!("{heading} is {most}, but the level's solution takes {moves} moves"))
            }
            _ => Ok(()),
        };
        if let Some(grade) = self.grade {
            level.grade = grade.or(usual.grade);
            pin(level, Pin::Grade, level.grade != usual.grade);
        }
        if let Some(cells) = self.stars {
            let [own, usual_ones] = [level.stars, usual.stars].map(of_stars);
            level.stars = match [0, 1, 2].map(|it| cells[it].unwrap_or(own[it]).or(usual_ones[it]))
            {
                [Some(three), Some(two), Some(one)] if three <= two && two <= one => {
                    within_reach("three_stars", three)?;
                    Some(Stars { three, two, one })
                }
                [Some(three), Some(two), Some(one)] => {
                    return Err(format!(
                        "fewer stars may not allow fewer moves, but three_stars, two_stars and \
                         one_star would be {three}, {two} and {one}"
                    ));
                }
                [None, None, None] => None,
                _ => return Err("its level has no par, so give all three stars or none".into()),
            };
            pin(level, Pin::Stars, level.stars != usual.stars);
        }
        if let Some([moves, seconds]) = self.limits {
            level.limits.moves = moves.unwrap_or(level.limits.moves);
            level.limits.seconds = seconds.unwrap_or(level.limits.seconds);
            level.limits.moves.map_or(Ok(()), |most| within_reach("limit_moves", most))?;
            pin(level, Pin::Limits, level.limits != usual.limits);
        }
        Ok(())
    }
}

fn read_grade(table: &Table, row: &Row, column: usize) -> Result<Option<Grade>> {
    let cell = Some(row.text(column)).filter(|it| !it.is_empty());
    cell.map(|it| it.parse().map_err(|cause| table.fault(row, cause))).transpose()
}

fn worked_out(level: &Level, basis: (Option<u32>, Option<Grade>), standard: &Standard) -> Scoring {
    match basis {
        (Some(moves), _) => standard.scoring(level, moves),
        (None, grade) => Scoring { grade, ..Scoring::default() },
    }
}

/// The `cells`, unless they agree with one of the ways in which the level is `shown`.
fn changed<T: Copy + PartialEq, const N: usize>(
    cells: [Cell<T>; N],
    shown: [[Option<T>; N]; 2],
) -> Option<[Cell<T>; N]> {
    let agrees =
        |own: &[Option<T>; N]| cells.iter().zip(own).all(|(a, b)| a.is_none_or(|a| a == *b));
    (!shown.iter().any(agrees)).then_some(cells)
}

fn of_stars(stars: Option<Stars>) -> [Option<u32>; 3] {
    stars.map_or([None; 3], |Stars { three, two, one }| [three, two, one].map(Some))
}

fn of_limits(PlayLimits { moves, seconds }: PlayLimits) -> [Option<u32>; 2] {
    [moves, seconds]
}

fn pin(level: &mut Level, pin: Pin, is_pinned: bool) {
    match is_pinned {
        true => level.pinned.insert(pin),
        false => level.pinned.remove(&pin),
    };
}
