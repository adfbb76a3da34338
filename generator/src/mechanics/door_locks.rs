//! Door locks: a door takes nothing until so many pieces have left.

use super::{Mechanic, MustMatter, Needs, marks};
use crate::layouts::Draft;

pub(super) static DOOR_LOCKS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.door_locks),
    list: |layout| layout.doors.len(),
    is_at: |layout, door| layout.doors[door].conditions.locked_until > 0,
    cells: Some(marks::door_cells),
    add,
    remove: |layout, door| layout.doors[door].conditions.locked_until = 0,
    must_matter: Some(MustMatter {
        name: Some(|_, door| (door + 1).into()),
        ..MustMatter::on_a_piece("spare_door_locks", "spare lock on door")
    }),
    // The first piece needs a door that is open.
    needs: |count| Needs { doors: count + 1, ..Needs::pieces(2) },
    ..Mechanic::OF_DOORS
};

fn add(draft: &mut Draft) -> Option<()> {
    let open = Some(marks::open_doors(&draft.layout)).filter(|open| open.len() > 1)?;
    let door = marks::choose(&DOOR_LOCKS, draft, open, |it, &door| marks::door_cells(it, door))?;
    draft.layout.doors[door].conditions.locked_until = marks::any_wait(draft)?;
    Some(())
}
