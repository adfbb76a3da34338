//! The measures of a block level, and its columns in the table.

use serde::Serialize;
use slidegen::Limits;
use slidegen::blocks::{Board, Move};
use slidegen_generator::blocks as generator;
use slidegen_levels::notation::grid;

use crate::command::console::count;

/// A measure is `None` where its search reached a limit.
#[derive(Serialize)]
pub struct Measures {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positions: Option<u64>,
    #[serde(skip)]
    positions_over: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest_solutions: Option<u64>,
    pub pieces_moved: usize,
    pub ruby_moves_away: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spare: Option<Vec<String>>,
    pub walled_off: usize,
}

impl Measures {
    pub fn of(board: &Board, shortest: &[Move], limits: &Limits, most_positions: u64) -> Self {
        let measures = generator::Measures::of(board, shortest, limits, most_positions);
        Self {
            positions: measures.positions,
            positions_over: measures.positions_over,
            shortest_solutions: measures.shortest_solutions,
            pieces_moved: measures.pieces_moved,
            ruby_moves_away: measures.ruby_moves_away,
            frozen: measures.frozen,
            spare: measures.spare,
            walled_off: measures.walled_off,
        }
    }

    /// The quality rules that the level breaks.
    pub fn remarks(&self) -> Vec<String> {
        let pieces = |what: &str, ids: &Option<Vec<String>>| {
            let labels: Vec<_> = ids.iter().flatten().map(|id| grid::label(id)).collect();
            (!labels.is_empty()).then(|| format!("{what} {}", labels.join(" ")))
        };
        let remarks = [
            pieces("frozen", &self.frozen),
            pieces("spare", &self.spare),
            (self.walled_off > 0).then(|| format!("{} walled off", count(self.walled_off, "cell"))),
        ];
        remarks.into_iter().flatten().collect()
    }

    /// The quality rules that could not be decided.
    pub fn undecided(&self) -> Vec<&'static str> {
        let rules = [("frozen", &self.frozen), ("spare", &self.spare)];
        rules.into_iter().filter(|(_, pieces)| pieces.is_none()).map(|(rule, _)| rule).collect()
    }
}

pub fn headings() -> String {
    columns(["metric", "stars", "positions", "solutions", "moved", "away"])
}

pub fn cells(board: &Board, stars: &str, measures: Option<&Measures>) -> String {
    let [positions, solutions, moved, away] = measures.map_or(["-"; 4].map(String::from), |it| {
        let (moved, away) = (it.pieces_moved as u64, it.ruby_moves_away as u64);
        let positions = it.positions_over.map(|over| format!(">{}", figure(Some(over))));
        let [solutions, moved, away] = [it.shortest_solutions, Some(moved), Some(away)].map(figure);
        [positions.unwrap_or_else(|| figure(it.positions)), solutions, moved, away]
    });
    columns([board.metric.name(), stars, &positions, &solutions, &moved, &away])
}

fn columns([metric, stars, positions, solutions, moved, away]: [&str; 6]) -> String {
    format!("{metric:<6}  {stars:<11}  {positions:>9}  {solutions:>9}  {moved:>5}  {away:>4}")
}

fn figure(measure: Option<u64>) -> String {
    match measure {
        None => "?".into(),
        Some(u64::MAX) => format!(">{:.1e}", u64::MAX),
        Some(number @ 1_000_000_000..) => format!("{number:.1e}"),
        Some(number) => number.to_string(),
    }
}
