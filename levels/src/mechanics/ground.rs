//! What the mechanics of the floor of ice share: rough patches, arrows, portals, coins and wrapping.

use super::blockers::checked_set;
use super::mechanic::ensure;
use crate::layout::{Cell, Layout, Motion};
use crate::text::{list, place};

/// Refuses `what` on a board that tilts, where no rule says how it would act on several pieces.
pub(super) fn check_motion(layout: &Layout, what: &str) -> Result<(), String> {
    ensure!(layout.motion == Motion::Single, "a board that tilts cannot have {what}");
    Ok(())
}

/// Checks that the `cells` of the things that are called `noun` are on the floor, each once.
pub(super) fn check_cells<'a>(
    layout: &Layout,
    cells: impl IntoIterator<Item = &'a Cell>,
    noun: &str,
) -> Result<(), String> {
    let cells = checked_set(layout, cells, noun)?;
    if cells.is_empty() {
        return Ok(());
    }
    check_motion(layout, &format!("any {noun}"))?;
    match layout.blockers.iter().find(|&&cell| cells.contains(cell)) {
        Some(cell) => Err(format!("the {noun} at {cell} is on a blocker")),
        None => Ok(()),
    }
}

/// As [`check_cells`], for things that act on a piece. A cell has only one of those.
pub(super) fn check_alone<'a>(
    layout: &Layout,
    cells: impl IntoIterator<Item = &'a Cell> + Clone,
    noun: &str,
) -> Result<(), String> {
    check_cells(layout, cells.clone(), noun)?;
    for &cell in cells {
        let things = [
            ("hole", layout.holes.iter().any(|it| it.cell == cell)),
            ("rough patch", layout.rough.contains(&cell)),
            ("arrow", layout.arrows.iter().any(|it| it.cell == cell)),
        ];
        if let Some((other, _)) = things.iter().find(|it| it.1 && it.0 != noun) {
            return Err(format!("the {noun} at {cell} shares its cell with the {other} there"));
        }
    }
    Ok(())
}

/// The value of a line that lists `cells`, unless there are none.
pub(super) fn write_cells(cells: &[Cell]) -> Option<String> {
    list(cells.iter().copied().map(place), " ")
}
