//! The columns for a level's grade, stars and limits.

use std::collections::HashMap;

use slidegen_generator::{Editor, Scoring, Standard};
use slidegen_levels::words::count;

use super::Listed;
use crate::edit::Edit;
use crate::edit::replace::proven_copies;
use crate::error::{Result, message};
use crate::table::Row;
use crate::{Control, Grade, Level, Pin, PlayLimits, Stars, Table};

pub(super) const HEADINGS: [&str; 6] =
    ["grade", "three_stars", "two_stars", "one_star", "limit_moves", "limit_seconds"];

/// A value of a row: `None` if the table lacks its column, and `Some(None)` if the cell is empty.
type Cell<T> = Option<Option<T>>;

/// What one row says of its level. A level's stars change together, and so do its limits.
pub(super) struct Tuned {
    cells: Cells,
    /// The moves that the level is graded by, and its grade if it has no such moves.
    basis: (Option<u32>, Option<Grade>),
    /// The values whose cells show what the level had, before it joined any other chapter.
    untouched: Vec<Pin>,
}

#[derive(Clone, Copy)]
struct Cells {
    grade: [Cell<Grade>; 1],
    stars: [Cell<u32>; 3],
    limits: [Cell<u32>; 2],
}

/// What each of the `listed` rows says. The `columns` are those of the [`HEADINGS`].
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
        let [three, two, one, moves, seconds] = counts;
        let grade = grade.map(|column| read_grade(table, row, column)).transpose()?;
        Ok(Cells { grade: [grade], stars: [three, two, one], limits: [moves, seconds] })
    };
    let cells = listed.iter().map(cells).collect::<Result<Vec<_>>>()?;
    let is_scored = columns.iter().any(Option::is_some);
    let indices = Vec::from_iter(listed.iter().map(|it| it.1).filter(|_| is_scored));
    let proven = proven_copies(editor, &indices, edit.proof, &edit.options, control);
    let proven = HashMap::<usize, Level>::from_iter(proven);

    let tuned = |(&(_, index), cells): (&Listed, Cells)| {
        let standard = editor.standard(index);
        let level = &editor.levels()[index];
        let basis = proven.get(&index).unwrap_or(level);
        let basis = (basis.graded_moves(), basis.grade);
        Tuned {
            cells,
            basis,
            untouched: cells.agreeing(level, worked_out(level, basis, &standard)),
        }
    };
    Ok(listed.iter().zip(cells).map(tuned).collect())
}

impl Cells {
    /// The values whose cells show what `level` has. An export shows the `usual` ones, where a
    /// level's own were changed and not pinned, so those count too.
    fn agreeing(&self, level: &Level, usual: Scoring) -> Vec<Pin> {
        let shown = [Scoring::of(level), usual.under_pins_of(level)];
        let each = [
            (Pin::Grade, shown.iter().any(|it| agree(self.grade, [it.grade]))),
            (Pin::Stars, shown.iter().any(|it| agree(self.stars, of_stars(it.stars)))),
            (Pin::Limits, shown.iter().any(|it| agree(self.limits, of_limits(it.limits)))),
        ];
        each.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }
}

impl Tuned {
    /// Gives `level` these values, and pins those that are not what its `standard` gives. Says which
    /// of them are pinned only because they are those of the chapter that it has left.
    pub fn set(self, level: &mut Level, standard: &Standard) -> Result<Vec<Pin>, String> {
        let usual = worked_out(level, self.basis, standard);
        let agreeing = self.cells.agreeing(level, usual);
        let changes = |pin| !agreeing.contains(&pin);
        if !level.puzzle.kind().has_par() && (changes(Pin::Stars) || changes(Pin::Limits)) {
            return Err("a Sudoku has no stars or limits".into());
        }
        let within_reach = |heading: &str, most: u32| match self.basis.0 {
            Some(moves) if most < moves => {
                Err(format!("{heading} is {most}, but the level's solution takes {moves} moves"))
            }
            _ => Ok(()),
        };
        if changes(Pin::Grade) {
            level.grade = self.cells.grade[0].flatten().or(usual.grade);
            pin(level, Pin::Grade, level.grade != usual.grade);
        }
        if changes(Pin::Stars) {
            let cells = self.cells.stars;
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
        if changes(Pin::Limits) {
            let [moves, seconds] = self.cells.limits;
            level.limits.moves = moves.unwrap_or(level.limits.moves);
            level.limits.seconds = seconds.unwrap_or(level.limits.seconds);
            level.limits.moves.map_or(Ok(()), |most| within_reach("limit_moves", most))?;
            pin(level, Pin::Limits, level.limits != usual.limits);
        }
        Ok(self
            .untouched
            .into_iter()
            .filter(|&it| changes(it) && level.pinned.contains(&it))
            .collect())
    }
}

/// Says what levels keep of the chapters that they have left, as [`Tuned::set`] gave it for each.
pub(super) fn warn_of_kept(kept: &[Vec<Pin>], control: &Control) {
    for (pin, thing) in [(Pin::Grade, "grade"), (Pin::Stars, "stars"), (Pin::Limits, "limits")] {
        let levels = kept.iter().filter(|it| it.contains(&pin)).count();
        if levels > 0 {
            let levels = count(levels, "level");
            control.warn(message!(
                "the table pins the old chapter's {thing} on {levels}; to follow the new chapter, \
                 `undo` and leave the {thing} out of the table"
            ));
        }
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

/// Whether those `cells` that the table has hold these `values`.
fn agree<T: Copy + PartialEq, const N: usize>(cells: [Cell<T>; N], values: [Option<T>; N]) -> bool {
    cells.into_iter().zip(values).all(|(cell, value)| cell.is_none_or(|it| it == value))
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
