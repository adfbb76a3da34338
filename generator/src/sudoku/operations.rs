//! Sudoku, as the rest of the generator sees it.

use slidegen_levels::Level;
use slidegen_levels::board::Cell;

use super::fingerprint;
use super::groups::{GRID, sets};
use super::maker::SudokuMaker;
use crate::maker::Maker;
use crate::operations::{BatchCache, ForeignValue, Operations};
use crate::{Preset, RecipeError, Repeats, Settings, Span, Symmetry};

pub(crate) struct Sudoku;

impl Operations for Sudoku {
    fn instead_of(&self, key: &str) -> Option<&'static str> {
        match key {
            "bands" | "stars" => {
                Some("it has no par, and is graded by the reasoning that it needs")
            }
            "pars" | "rhythm" => Some("it has no par, so list the levels' `grades`"),
            _ => None,
        }
    }

    fn usage(&self) -> Option<&'static str> {
        Some("use `grade` or `givens` to say how hard, and `symmetry` for the pattern")
    }

    fn take_foreign_values(&self, settings: &mut Settings) -> Vec<ForeignValue> {
        let size = settings.size.take_if(|size| **size != [GRID]).map(|_| ForeignValue {
            what: "that size",
            instead: "the grid is always 9x9, so leave it out",
        });
        let instead = "nothing moves, so use identical or mirror";
        size.into_iter().chain(ForeignValue::take_repeats_by_moves(settings, instead)).collect()
    }

    fn settings_like(&self, _: &Level) -> Settings {
        Settings { preset: Some(Preset::Sudoku), ..Settings::default() }
    }

    /// As many givens, in as regular a pattern.
    fn settings_for_variants(&self, level: &Level) -> Result<Settings, RecipeError> {
        let mut settings = self.settings_like(level);
        if let Some(board) = level.puzzle.sudoku() {
            let is_given = |cell: &Cell| board.digits()[usize::from(cell.y * 9 + cell.x)] != 0;
            let is_uniform =
                |set: &Vec<Cell>| set.iter().all(|it| is_given(it) == is_given(&set[0]));
            let kept = Symmetry::ALL.iter().filter(|it| sets(**it).iter().all(is_uniform));
            settings.symmetry = kept.min_by_key(|it| sets(**it).len()).copied();
            settings.givens = Some(Span::only(board.filled() as u32));
        }
        Ok(settings)
    }

    fn maker(
        &self,
        settings: &Settings,
        count: usize,
        effort: u64,
        _: &mut BatchCache,
    ) -> Result<Box<dyn Maker>, RecipeError> {
        Ok(Box::new(SudokuMaker::new(settings, count, effort)?))
    }

    fn usual_repeats(&self) -> Repeats {
        fingerprint::USUAL_REPEATS
    }
}
