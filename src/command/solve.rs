//! `slidegen solve`.

use anyhow::Result;
use slidegen::board::Metric;
use slidegen::{Answer, Question, answer_each};

use super::input::Levels;
use super::search::{Proving, Search, one_of};
use super::{Status, console, progress};

const EXAMPLES: &str = "\
Examples:
  slidegen solve my-pack --level 3 --explain
  slidegen solve my-pack --level 3 --after 'a:R b:DD'
  slidegen solve IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM
  slidegen solve '8 6 7/2 5 4/3 0 1' --after '5 4'
  slidegen solve tiles.txt --algorithm rows --explain
  slidegen solve sudoku.txt --level 2 --after 'r1c3=4 r2c2=7' --explain
  slidegen solve level.json --metric drag --max-memory 8GB
  slidegen solve giant.json --quick --max-seconds 10
  cat boards.txt | slidegen solve - --json";

/// Find a shortest solution of each level, or the answer of a Sudoku
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    levels: Levels,
    /// Count moves this way instead of the level's own, where its kind has a choice: one cell, one
    /// straight line or one path
    #[arg(long, ignore_case = true, value_parser = one_of::<Metric>(Metric::NAMES))]
    metric: Option<Metric>,
    /// Play these moves first and answer from there: 'a:R b:DD', or JSON as in a solution; for
    /// tiles, 'ULD' or '6 5 4'; for Sudoku, 'r1c3=4 r2c2=7'
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    /// Tell the solution in words: a few stages with a purpose for blocks, doors and ice, the
    /// reasoning for a Sudoku, and for tiles the stages of --algorithm rows or else each move
    #[arg(long)]
    explain: bool,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    search: Search,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let ((selection, _), mut question) = (self.levels.read()?, Question::default());
        (question.metric, question.after) = (self.metric, self.after);
        (question.explain, question.options) = (self.explain, self.search.start()?);
        question.proof = self.proving.proof.unwrap_or_default();
        let mut gap = "";
        let print = |answer: &Answer| match self.json {
            true => console::print(answer.to_json()),
            false => {
                let gap = std::mem::replace(&mut gap, "\n");
                console::print(format_args!("{gap}{answer}"))
            }
        };
        progress::shown(|control| answer_each(selection, &question, control, print))
    }
}
