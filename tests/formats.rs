//! Packs as each release stored them. The files in `formats/` must never be made again: whatever a
//! release has written has to open, whole, in every later one.

use serde_json::Value;
use slidegen::recipe::{Recipe, Settings};
use slidegen::{Control, Kind};

/// Each pack, and the levels that its recipe asks for.
const STORED: [(&[u8], usize); 4] = [
    // Blocks, tiles and Sudoku; a target, a length, an exclusion and an extension.
    (include_bytes!("formats/1.json"), 7),
    // Doors and ice too; chapters, dates, an outline, gates, a second goal, a skin and edits.
    (include_bytes!("formats/1-generator-2.json"), 14),
    // Levels of blocks and doors that have a length in place of a par.
    (include_bytes!("formats/1-lengths.json"), 4),
    // Every mechanic; limits, and what a designer has pinned.
    (include_bytes!("formats/2.json"), 8),
];

#[test]
fn a_stored_pack_opens_whole() {
    for (bytes, _) in STORED {
        let reading = slidegen::read(bytes).unwrap();
        assert_eq!(reading.warnings, [""; 0]);
        let written: Value = serde_json::from_str(&reading.pack.to_json()).unwrap();
        assert_eq!(written, serde_json::from_slice::<Value>(bytes).unwrap());
        for level in &reading.pack.levels {
            assert_eq!(level.puzzle.id(), level.id);
            assert_eq!(level.puzzle.replay(level.solution.as_ref().unwrap()), Ok(()));
        }
    }
}

#[test]
fn its_recipe_is_read_and_extended() {
    for (bytes, wanted) in STORED {
        let pack = slidegen::read(bytes).unwrap().pack;
        assert_eq!(Recipe::of(&pack).unwrap().unwrap().wanted(), wanted);
        let (one_more, control) = (Settings::from_toml("count = 1").unwrap(), Control::default());
        let grown = slidegen_generator::extend(pack.clone(), &one_more, &[], "", &control);
        let mut levels = grown.unwrap().pack.levels;
        assert_eq!(levels.pop().map(|level| level.puzzle.kind()), Some(Kind::Sudoku));
        assert_eq!(levels, pack.levels);
    }
}
