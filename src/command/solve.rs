//! `slidegen solve`.

use anyhow::Result;
use serde::Serialize;
use slidegen::blocks::{Metric, Move};
use slidegen::{Level, Outcome, Puzzle, Solution};
use slidegen_levels::notation::{grid, json::wire};

use super::Status;
use super::answer::{self, Answer};
use super::input::Selection;
use super::search::{self, Search, one_of};

const EXAMPLES: &str = "\
Examples:
  slidegen solve my-pack --level 3
  slidegen solve IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM
  slidegen solve level.json --metric drag --max-memory 8GB
  cat boards.txt | slidegen solve - --json";

/// Find a shortest solution of each level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    selection: Selection,
    /// Count moves this way instead of the level's own: one cell, one straight line or one path
    #[arg(long, ignore_case = true, value_parser = one_of::<Metric>(Metric::NAMES))]
    metric: Option<Metric>,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: Search,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let mut selected = self.selection.read()?;
        if let Some(metric) = self.metric {
            selected.levels.iter_mut().for_each(|level| recount(level, metric));
        }
        answer::print_each(&selected, &self.search.start()?, |answer| {
            if self.json {
                return answer.json(Solved::new);
            }
            let gap = if answer.number == selected.first { "" } else { "\n" };
            Ok(format!("{gap}{}", text(answer)))
        })
    }
}

/// The level keeps its id, which is how the user knows it, but its par says nothing any more.
fn recount(level: &mut Level, metric: Metric) {
    if level.puzzle.metric() != metric {
        level.puzzle = level.puzzle.clone().with_metric(metric);
        level.par = None;
    }
}

#[derive(Serialize)]
struct Solved<'a> {
    par: u32,
    solution: Vec<wire::Move<'a>>,
}

impl<'a> Solved<'a> {
    fn new(solution: &'a Solution) -> Self {
        let Solution::Blocks(moves) = solution;
        Self { par: solution.length(), solution: moves.iter().map(wire::Move::from).collect() }
    }
}

fn text(Answer { number, level, outcome }: &Answer) -> String {
    let label = level.label(*number);
    let solution = match *outcome {
        Outcome::Solved(ref solution) => solution,
        Outcome::Unsolvable => return format!("{label}: unsolvable"),
        Outcome::Limit { at_least, limit } => {
            return format!("{label}: {}", search::stopped(at_least, limit));
        }
    };
    let par = solution.length();
    let mut text = format!("{label}: par {par} in the {} metric", level.puzzle.metric());
    if let Some(claimed) = level.par.filter(|&claimed| claimed != par) {
        text += &format!(", though the input says {claimed}");
    }
    // The moves name pieces, so they mean little without the board.
    let (Puzzle::Blocks(board), Solution::Blocks(moves)) = (&level.puzzle, solution);
    text.push('\n');
    text.extend(grid::picture(board).lines().map(|row| format!("\n  {row}")));
    if moves.is_empty() { text } else { format!("{text}\n{}", list(moves)) }
}

fn list(moves: &[Move]) -> String {
    let digits = moves.len().to_string().len();
    let line = |(number, it): (usize, &Move)| {
        format!("\n  {number:digits$}. {} {}", grid::label(&it.piece), it.words())
    };
    (1..).zip(moves).map(line).collect()
}
