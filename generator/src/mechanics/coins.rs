//! Coins. One matters if it takes the solution out of its way.

use super::{Mechanic, MustMatter, ground};

pub(crate) static COINS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.coins),
    list: |layout| layout.coins.len(),
    add: |draft| ground::any_site(draft).map(|cell| draft.layout.coins.push(cell)),
    remove: |layout, index| _ = layout.coins.remove(index),
    change_weight: |draft| 1 + draft.layout.coins.len(),
    reserve: |draft, cells| cells.remove(draft.layout.coins.iter().copied()),
    floor_cells: |layout, index| vec![layout.coins[index]],
    must_matter: Some(MustMatter {
        measure: "spare_coins",
        remark: "spare coin",
        ..MustMatter::NEW
    }),
    ..ground::ON_ICE
};
