//! Rough patches. One under a goal makes that catch. It comes and goes with the goal, and is not
//! counted.

use super::{Mechanic, MustMatter, ground};

pub(crate) static ROUGH: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.rough),
    list: |layout| layout.rough.len(),
    is_at: |layout, index| layout.pieces.iter().all(|it| it.goal != Some(layout.rough[index])),
    add: |draft| ground::any_site(draft).map(|cell| draft.layout.rough.push(cell)),
    remove: |layout, index| _ = layout.rough.remove(index),
    reserve: |draft, cells| cells.remove(draft.layout.rough.iter().copied()),
    floor_cells: |layout, index| vec![layout.rough[index]],
    must_matter: Some(MustMatter {
        measure: "spare_rough",
        remark: "spare rough cell",
        ..MustMatter::NEW
    }),
    ..ground::ON_ICE
};
