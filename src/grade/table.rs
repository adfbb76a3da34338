//! Reports as a table for people. Each kind of puzzle has columns of its own.

use serde_json::Value;

use super::Report;
use crate::measures::Column;
use crate::{Stars, kinds};

const FIRST: [Column; 2] = [Column::number("level", "level", 5), Column::text("grade", "grade", 6)];
const SURPRISE: Column = Column::number("surprise", "surprise", 8);

impl Report<'_> {
    /// The headings of a table of levels of this kind.
    pub fn table_heading(&self) -> String {
        self.line(|column| column.heading.into()) + "name or id"
    }

    /// The level's row in that table, with the quality rules that it breaks.
    pub fn table_row(&self) -> String {
        let level = self.answer.level;
        let title = level.name.as_ref().unwrap_or(&level.id).replace('\n', " ");
        let mut remarks = Vec::from_iter(self.answer.why_unproven());
        if let Some(measures) = &self.measures {
            let open = measures.undecided.join(", ");
            remarks.extend(measures.remarks.iter().cloned());
            remarks.extend((!open.is_empty()).then(|| format!("undecided: {open}")));
        }
        let colon = if remarks.is_empty() { "" } else { ": " };
        self.line(|column| self.cell(column)) + &title + colon + &remarks.join("; ")
    }

    fn line(&self, text: impl Fn(&Column) -> String) -> String {
        let columns = FIRST.iter().chain(kinds::of(&self.answer.level.puzzle).columns());
        let columns = columns.chain(self.has_plays.then_some(&SURPRISE));
        let padded = columns.map(|column @ &Column { width, is_number, .. }| match is_number {
            true => format!("{:>width$}  ", text(column)),
            false => format!("{:<width$}  ", text(column)),
        });
        padded.collect()
    }

    /// `?` stands for a count that reached its limit, and `-` for what the level cannot have.
    fn cell(&self, &Column { key, is_number, .. }: &Column) -> String {
        let (width, height) = self.answer.level.puzzle.size();
        let over = || self.measure(&format!("{key}_over")).map(|it| format!(">{}", figure(&it)));
        match (key, self.stars, self.measure(key)) {
            ("size", ..) => format!("{width}x{height}"),
            ("stars", Some(Stars { three, two, one }), _) => format!("{three}/{two}/{one}"),
            ("grade", ..) => self.grade.map_or("-".into(), |it| it.to_string()),
            ("surprise", _, value) => {
                value.and_then(|it| it.as_f64()).map_or("-".into(), |it| format!("{it:.2}"))
            }
            (.., Some(value)) => figure(&value),
            _ if is_number && key != "par" && self.measures.is_some() => {
                over().unwrap_or("?".into())
            }
            _ => "-".into(),
        }
    }
}

fn figure(value: &Value) -> String {
    match value.as_u64() {
        Some(u64::MAX) => format!(">{:.1e}", u64::MAX),
        Some(number @ 1_000_000_000..) => format!("{number:.1e}"),
        _ => value.as_str().map_or_else(|| value.to_string(), String::from),
    }
}
