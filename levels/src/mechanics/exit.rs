//! The exit: an opening that is drawn in the frame, beside the ruby's goal.

use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::Mechanic;
use crate::Kind;
use crate::layout::{Layout, Side};

pub(super) const EXIT: Mechanic = Mechanic {
    name: "exit",
    kinds: &[Kind::Blocks],
    is_used: |layout| layout.exit.is_some(),
    is_decoration: true,
    keys: &[Key {
        name: "exit",
        owner: LEVEL,
        about: "The side of the frame that is drawn open beside the ruby's goal. It changes no rule.",
        presence: Presence::Rare,
        value: Value::Word {
            words: |_| Side::NAMES.into(),
            get: |layout, _| layout.exit.map(Side::name),
            set: |layout, _, word| read(layout, word),
        },
    }],
    lines: &[Line {
        key: "exit",
        is_list: true,
        read,
        write: |layout| layout.exit.map(|side| side.to_string()),
    }],
    check: |layout| match layout.exit.filter(|&side| layout.exit_cells(side).is_none()) {
        Some(side) => Err(format!(
            "the ruby's goal does not lie against the frame on the {side}, where the exit is"
        )),
        None => Ok(()),
    },
    turn: |layout, turn| layout.exit = layout.exit.map(|side| turn.symmetry.side(side)),
    ..Mechanic::ORIGINAL
};

fn read(layout: &mut Layout, word: &str) -> Result<(), String> {
    let side = word.trim().trim_matches('"').parse();
    let side = side.map_err(|_| "an exit is top, right, bottom or left")?;
    match layout.exit.replace(side).filter(|&other| other != side) {
        Some(other) => Err(format!("the exit is on the {other}")),
        None => Ok(()),
    }
}
