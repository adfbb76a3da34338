//! The flags that say what INPUT itself does not.

use slidegen::{Notation, ReadOptions};

use crate::command::search::one_of;

#[derive(clap::Args, Default)]
pub struct ReadFlags {
    /// The notation of INPUT [default: told from its content]
    #[arg(long, value_name = "NOTATION", ignore_case = true)]
    #[arg(value_parser = one_of::<Notation>(Notation::NAMES))]
    from: Option<Notation>,
    /// The red car of each Rush Hour board [default: told by its letter, row and place]
    #[arg(long = "ruby", value_name = "LETTER")]
    red_car: Option<String>,
    /// How numbered tiles must end: blank-last, blank-first, snail, or a board such as
    /// '1 2 3/8 0 4/7 6 5' [default: as INPUT says, or else blank-last]
    #[arg(long = "target", value_name = "TARGET")]
    tile_target: Option<String>,
    /// The same as --target blank-first
    #[arg(long, conflicts_with = "tile_target")]
    blank_first: bool,
}

impl ReadFlags {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.notation = self.from;
        options.ruby = self.red_car.clone();
        options.target =
            self.tile_target.clone().or_else(|| self.blank_first.then(|| "blank-first".into()));
        options
    }
}
