//! Reading what players did on each level.

use std::collections::{HashMap, HashSet};

use super::fit::Sample;
use crate::error::{Result, ensure};
use crate::table::Row;
use crate::{Control, Level, Table};

const HEADINGS: [&str; 4] = ["attempts", "wins", "seconds", "moves"];
/// What exports of analytics have where there is no figure.
const NO_FIGURE: [&str; 8] = ["-", "–", "na", "n/a", "#n/a", "nan", "null", "#div/0!"];
/// No figure is larger, so that sums of them stay exact enough.
const MAX_FIGURE: f64 = 1e15;

/// The figures of one level. The seconds and the moves are those of a win.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    attempts: Option<f64>,
    wins: Option<f64>,
    seconds: Option<f64>,
    moves: Option<f64>,
}

impl Tally {
    /// What one win costs, in wins that came at the first attempt. A lost attempt counts as half.
    /// One win is added, so that a level which nobody has won has a figure too.
    pub fn tries(self) -> Option<Sample> {
        match self {
            Self { attempts: Some(all), wins: Some(won), .. } => {
                Sample::new(1.0 + (all - won) / 2.0 / (won + 1.0), Some(all))
            }
            // Beside those, a lone count says only how far to trust them.
            Self { seconds: Some(_), .. } | Self { moves: Some(_), .. } => None,
            Self { attempts: Some(all), .. } => Sample::new(all, None),
            Self { wins, .. } => Sample::new(1.0 / (wins? + 1.0), None),
        }
    }

    pub fn seconds(self) -> Option<Sample> {
        Sample::new(self.seconds?, self.timed())
    }

    pub fn moves(self) -> Option<Sample> {
        Sample::new(self.moves?, self.timed())
    }

    /// The number of plays behind its seconds and moves.
    fn timed(self) -> Option<f64> {
        self.wins.or(self.attempts)
    }

    /// The tally of two rows, such as those of two days.
    fn and(self, other: Self) -> Self {
        let sum = |a: Option<f64>, b: Option<f64>| a.zip(b).map(|(a, b)| a + b).or(a).or(b);
        let [ours, theirs] = [self, other].map(|it| it.timed().unwrap_or(1.0));
        let mean = |a: Option<f64>, b: Option<f64>| match a.zip(b) {
            Some((a, b)) if ours + theirs > 0.0 => Some((a * ours + b * theirs) / (ours + theirs)),
            _ => a.or(b),
        };
        Self {
            attempts: sum(self.attempts, other.attempts),
            wins: sum(self.wins, other.wins),
            seconds: mean(self.seconds, other.seconds),
            moves: mean(self.moves, other.moves),
        }
    }
}

/// The tally of each id that both the `table` and the `levels` have.
pub(super) fn read(
    table: &Table,
    levels: &[Level],
    control: &Control,
) -> Result<HashMap<String, Tally>> {
    let (name, columns) = (&table.name, table.columns(HEADINGS)?);
    ensure!(
        columns.iter().any(Option::is_some),
        "{name} has none of the columns attempts, wins, seconds and moves"
    );
    let ids: HashSet<&str> = levels.iter().map(|level| level.id.as_str()).collect();
    let (mut rows, mut unknown, mut repeated) = (HashMap::<_, Vec<Tally>>::new(), vec![], vec![]);
    // A row without an id is a total, or a note.
    for (id, row) in table.rows.iter().map(|it| (table.id(it), it)).filter(|it| !it.0.is_empty()) {
        if !ids.contains(id.as_str()) {
            unknown.push(row);
            continue;
        }
        let own = rows.entry(id).or_default();
        own.push(tally(table, row, columns)?);
        repeated.extend((own.len() == 2).then_some(row));
    }
    let [unknown, repeated] = [unknown, repeated].map(|it| table.list_ids(&it));
    ensure!(!rows.is_empty() || !unknown.is_empty(), "{name} has no rows under its headings");
    ensure!(!rows.is_empty(), "{name} has only ids that no level has: {unknown}");
    if !unknown.is_empty() {
        control
            .warn(format_args!("{name} has ids that no level has, which are left out: {unknown}"));
    }
    if !repeated.is_empty() {
        control
            .warn(format_args!("{name} has ids in several rows, which are added up: {repeated}"));
    }
    Ok(rows.into_iter().map(|(id, rows)| (id, total(&rows))).collect())
}

/// Where an id has several rows and they give no counts, each is one play.
fn total(rows: &[Tally]) -> Tally {
    let is_counted = rows.iter().any(|it| it.timed().is_some());
    let counted =
        |&row: &Tally| if is_counted { row } else { Tally { attempts: Some(1.0), ..row } };
    match rows {
        [only] => *only,
        _ => rows.iter().map(counted).reduce(Tally::and).unwrap_or_default(),
    }
}

fn tally(table: &Table, row: &Row, columns: [Option<usize>; 4]) -> Result<Tally> {
    let has_counts = columns[0].and(columns[1]).is_some();
    let mut figures = [None; 4];
    for (index, column) in columns.into_iter().enumerate().filter_map(|(at, it)| Some((at, it?))) {
        if !NO_FIGURE.contains(&row.cell(column).to_lowercase().as_str()) {
            figures[index] = table.number(row, column, has_counts && index < 2)?;
        }
        if figures[index].is_some_and(|it| !(0.0..=MAX_FIGURE).contains(&it)) {
            return Err(table.must_be(row, column, "a number from 0 to 1e15"));
        }
    }
    let [attempts, wins, seconds, moves] = figures;
    if let Some((attempts, wins)) = attempts.zip(wins).filter(|(all, won)| won > all) {
        return Err(table.fault(row, format_args!("it has {wins} wins in {attempts} attempts")));
    }
    // Where nobody has won, those are often given as 0.
    let [seconds, moves] = [seconds, moves].map(|it| it.filter(|&figure| figure > 0.0));
    Ok(Tally { attempts, wins, seconds, moves })
}
