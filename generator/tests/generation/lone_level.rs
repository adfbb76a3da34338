//! One level, made without its pack.

use slidegen_generator::{Control, lone_level};

use crate::orders::{attempt, recipe};

#[test]
fn a_lone_level_is_the_one_that_its_slot_has_in_a_pack() {
    for preset in ["ruby", "doors", "lockout", "tiles", "sudoku"] {
        let recipe = recipe(&format!("preset = '{preset}'; count = 12; grade = 'easy'"));
        let shard = recipe.sharded("5/12".parse().unwrap()).unwrap();
        let level = lone_level(&shard, &[], &Control::default()).unwrap().unwrap();
        assert_eq!(attempt(&shard).pack.levels, [level], "{preset}");
    }
}
