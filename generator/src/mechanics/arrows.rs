//! Arrows, which turn a sliding piece.

use slidegen_levels::board::{Arrow, Direction};

use super::{Mechanic, MustMatter, ground};
use crate::layouts::Draft;

pub(crate) static ARROWS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.arrows),
    list: |layout| layout.arrows.len(),
    add,
    remove: |layout, index| _ = layout.arrows.remove(index),
    reserve: |draft, cells| cells.remove(draft.layout.arrows.iter().map(|it| it.cell)),
    floor_cells: |layout, index| vec![layout.arrows[index].cell],
    must_matter: Some(MustMatter {
        measure: "spare_arrows",
        remark: "spare arrow",
        ..MustMatter::NEW
    }),
    ..ground::ON_ICE
};

/// One that points straight at the frame or at a rock would only be an odd rough patch.
fn add(draft: &mut Draft) -> Option<()> {
    let (cell, layout) = (ground::any_site(draft)?, &mut draft.layout);
    let leads_on = |&way: &Direction| {
        layout.beyond(cell, way).is_some_and(|next| !layout.blockers.contains(&next))
    };
    let way = *draft.dice.pick(&Vec::from_iter(Direction::ALL.into_iter().filter(leads_on)))?;
    layout.arrows.push(Arrow::new(cell, way));
    Some(())
}
