//! Blockers, which on ice are called rocks.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, CellSet, Layout};

use super::{Mechanic, MustMatter, building_sites};
use crate::layouts::{Draft, Floor, Mirror, SMALL_BOARD, walled_off};

/// The most columns and rows of a board of ice whose floor must matter.
const SMALL_ICE_SIDE: u8 = 8;

pub(crate) static BLOCKERS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.blockers),
    key_counts_template: true,
    list: |layout| layout.blockers.len(),
    is_at: |layout, index| !layout.outside.contains(&layout.blockers[index]),
    usual: |Draft { floor, layout, .. }| match layout.kind {
        // A maze is large, and its slides should be long.
        Kind::Ice if floor.has_catching_goal => floor.open_cells() / 7,
        Kind::Ice => floor.open_cells() / 5,
        // Among doors, any that are not pillars in a pattern look like rubble.
        Kind::Doors if floor.pattern.is_none() => 0,
        Kind::Doors if !floor.blocker_sets.iter().any(|set| are_pillars(floor, set)) => 0,
        _ => floor.open_cells() / 12,
    },
    add: |draft| add(draft, usize::MAX, None),
    remove: |layout, index| _ = layout.blockers.remove(index),
    images: Some(|layout, pattern, index| {
        let cells = pattern.cells(layout.blockers[index]);
        (0..layout.blockers.len()).filter(|&it| cells.contains(&layout.blockers[it])).collect()
    }),
    change_weight: |draft| if draft.layout.kind == Kind::Ice { 8 } else { 0 },
    must_matter: Some(MustMatter {
        kinds: &[Kind::Blocks, Kind::Ice],
        measure: "spare_blockers",
        remark: "spare blocker",
        is_waived: |settings| match settings.kind() {
            Kind::Ice => settings.decoys == Some(true),
            _ => settings.allow_spare_blockers.or(settings.allow_spare) == Some(true),
        },
        is_suspect: |layout, _, _| !is_floor_scenery(layout),
        group,
        only_hinders: true,
        ..MustMatter::NEW
    }),
    ..Mechanic::NEW
};

/// Whether `layout` is so large that its blockers and walls need not matter.
pub(crate) fn is_floor_scenery(layout: &Layout) -> bool {
    match layout.kind {
        Kind::Ice => layout.width.max(layout.height) > SMALL_ICE_SIDE,
        _ => layout.area() - layout.outside.len() > SMALL_BOARD,
    }
}

/// Adds a blocker with any that the symmetry ties to it, and at most so many. It lies `across`
/// those cells, if they are given.
pub(crate) fn add(draft: &mut Draft, most: usize, across: Option<&CellSet>) -> Option<()> {
    let sites = building_sites(draft);
    let fits = |set: &&Vec<Cell>| {
        set.len() <= most
            && set.iter().all(|&cell| sites.contains(cell))
            && across.is_none_or(|across| set.iter().any(|&cell| across.contains(cell)))
    };
    let mut sets = Vec::from_iter(draft.floor.blocker_sets.iter().filter(fits));
    if draft.layout.kind == Kind::Doors && sets.iter().any(|set| are_pillars(draft.floor, set)) {
        sets.retain(|set| are_pillars(draft.floor, set));
    }
    if draft.floor.has_catching_goal {
        sets = Vec::from_iter(roomiest(&sets, draft));
    }
    // Among doors, no later step would mend a cell that is walled off.
    let walled = |layout: &Layout| (layout.kind == Kind::Doors).then(|| walled_off(layout).len());
    let (count, before) = (draft.layout.blockers.len(), walled(&draft.layout));
    while !sets.is_empty() {
        draft.layout.blockers.extend(sets.swap_remove(draft.dice.below(sets.len())));
        if walled(&draft.layout) <= before {
            return Some(());
        }
        draft.layout.blockers.truncate(count);
    }
    None
}

/// Of a few of these `sets`, the one with the fewest blockers near it. The many rocks of a maze would
/// otherwise lie in clumps, with bare ice between.
fn roomiest<'a>(sets: &[&'a Vec<Cell>], draft: &mut Draft) -> Option<&'a Vec<Cell>> {
    let (blockers, dice) = (&draft.layout.blockers, &mut draft.dice);
    let crowd = |set: &&Vec<Cell>| blockers.iter().filter(|it| it.distance(set[0]) <= 3).count();
    (0..3).filter_map(|_| dice.pick(sets).copied()).min_by_key(crowd)
}

/// Whether blockers on these `cells` would stand free of the frame.
fn are_pillars(floor: &Floor, cells: &[Cell]) -> bool {
    let is_open = |x: Option<u8>, y: Option<u8>| {
        x.zip(y).is_some_and(|(x, y)| floor.playable.contains(Cell::new(x, y)))
    };
    let around = |at: u8| [at.checked_sub(1), Some(at), Some(at + 1)].into_iter();
    cells.iter().all(|cell| around(cell.x).all(|x| around(cell.y).all(|y| is_open(x, y))))
}

/// Among blocks, those that touch form one obstacle. On ice, a rock goes with its images.
fn group(layout: &Layout, indices: Vec<usize>) -> Vec<Vec<usize>> {
    if layout.kind == Kind::Ice {
        return Mirror::of_floor(layout)
            .group(indices, |it, rock| BLOCKERS.with_images(layout, it, rock));
    }
    let groups = CellSet::from_iter(indices.iter().map(|&it| layout.blockers[it])).groups();
    let members = |cells: Vec<Cell>| {
        indices.iter().copied().filter(|&it| cells.contains(&layout.blockers[it])).collect()
    };
    groups.into_iter().map(members).collect()
}
