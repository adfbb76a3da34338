//! The starter packs.

use crate::{Pack, notation};

impl Pack {
    /// The packs that come with slidegen, which its generator made.
    pub fn starters() -> Vec<Self> {
        let files: [&[u8]; 15] = [
            include_bytes!("../packs/ruby.json"),
            include_bytes!("../packs/corners.json"),
            include_bytes!("../packs/klotski.json"),
            include_bytes!("../packs/rush.json"),
            include_bytes!("../packs/tiles.json"),
            include_bytes!("../packs/sudoku.json"),
            include_bytes!("../packs/vaults.json"),
            include_bytes!("../packs/jam.json"),
            include_bytes!("../packs/doors.json"),
            include_bytes!("../packs/parking.json"),
            include_bytes!("../packs/ice.json"),
            include_bytes!("../packs/maze.json"),
            include_bytes!("../packs/tilt.json"),
            include_bytes!("../packs/robots.json"),
            include_bytes!("../packs/lockout.json"),
        ];
        files.map(|file| notation::read(file).expect("starter packs are tested").pack).into()
    }
}
