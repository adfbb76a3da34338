//! Door locks: a door takes nothing until so many pieces have left.

use slidegen_levels::Kind;

use super::{Mechanic, MustMatter, Needs, locks};
use crate::layouts::Draft;

pub(super) static DOOR_LOCKS: Mechanic = Mechanic {
    kinds: &[Kind::Doors],
    key: Some(|settings| &mut settings.door_locks),
    list: |layout| layout.doors.len(),
    is_at: |layout, door| layout.doors[door].conditions.locked_until > 0,
    add,
    remove: |layout, door| layout.doors[door].conditions.locked_until = 0,
    must_matter: Some(MustMatter {
        measure: "spare_door_locks",
        remark: "spare lock on door",
        name: Some(|_, door| (door + 1).into()),
        only_hinders: true,
        ..MustMatter::NEW
    }),
    // The first piece needs a door that is open.
    needs: |count| Needs { doors: count + 1, pieces: 2 },
    ..Mechanic::NEW
};

fn add(draft: &mut Draft) -> Option<()> {
    let doors = &draft.layout.doors;
    let open =
        Vec::from_iter((0..doors.len()).filter(|&door| doors[door].conditions.locked_until == 0));
    let door = *draft.dice.pick(&open).filter(|_| open.len() > 1)?;
    draft.layout.doors[door].conditions.locked_until = locks::any_wait(draft)?;
    Some(())
}
