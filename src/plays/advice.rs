//! What to do about players' data: the levels that stand out, and a better order.

use slidegen_levels::spreadsheet::inert;

use super::{Plays, SPIKE, verdict};
use crate::error::Result;
use crate::recipe::Recipe;
use crate::{Level, Selection, table};

/// A summary names this many levels of each sort, and lists an order of this many.
const MAX_NAMED: usize = 20;
const MAX_ORDERED: usize = 100;

impl Plays {
    /// The numbers of the selected levels, in the order in which their measured effort rises within
    /// each world. A lesson keeps its place, and so does a level with no plays.
    pub fn order(&self, selection: &Selection) -> Vec<usize> {
        let recipe = Recipe::bare(selection.pack()).ok().flatten().unwrap_or_default();
        let lessons = recipe.lessons();
        let effort = |level: &Level| {
            Some(self.0.get(&level.id)?.effort).filter(|_| !lessons.contains(level.id.as_str()))
        };
        let (levels, mut order) = (Vec::from_iter(selection.numbered()), Vec::new());
        for world in levels.chunk_by(|a, b| a.1.chapter == b.1.chapter) {
            let mut movable =
                Vec::from_iter(world.iter().filter_map(|it| Some((effort(it.1)?, it.0))));
            movable.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut movable = movable.into_iter();
            let next = |&(own, level): &(usize, &Level)| {
                effort(level).and_then(|_| movable.next()).map_or(own, |(_, number)| number)
            };
            order.extend(world.iter().map(next));
        }
        order
    }

    /// That order as a CSV file, for [`Edit::apply`](crate::Edit::apply).
    pub fn order_table(&self, selection: &Selection) -> Result<Vec<u8>> {
        let row = |number: usize| {
            let level = &selection.pack().levels[number - 1];
            let surprise = self.surprise(level).map(|it| it.to_string()).unwrap_or_default();
            vec![number.to_string(), inert(&level.id), surprise]
        };
        let headings = ["level", "id", "surprise"].map(String::from).into();
        table::write(&Vec::from_iter(
            [headings].into_iter().chain(self.order(selection).into_iter().map(row)),
        ))
    }

    /// Paragraphs that name the spikes and the walk-overs among the selected levels, the most
    /// surprising first, and give their [order](Self::order) unless they are in it.
    pub fn summary(&self, selection: &Selection) -> String {
        let named = |sort: &str, heading: String| {
            let all = selection
                .numbered()
                .filter_map(|(at, it)| Some((self.surprise(it)?, it.label(at))));
            let mut own = Vec::from_iter(all.filter(|it| verdict(it.0) == Some(sort)));
            own.sort_by(|a, b| b.0.ln().abs().total_cmp(&a.0.ln().abs()));
            let lines = own.iter().take(MAX_NAMED).map(|it| format!("\n  {:.2}  {}", it.0, it.1));
            let more = own.len().checked_sub(MAX_NAMED).filter(|&more| more > 0);
            match own.len() {
                0 => format!("No level is a {sort}."),
                _ => {
                    heading
                        + &String::from_iter(
                            lines.chain(more.map(|it| format!("\n  ... and {it} more"))),
                        )
                }
            }
        };
        let order = self.order(selection);
        let moved = order.iter().zip(selection.numbers()).filter(|(new, old)| new != old).count();
        let order = match moved {
            0 => "The measured effort rises within each world.".into(),
            _ if order.len() > MAX_ORDERED => {
                format!(
                    "For the measured effort to rise within each world, {moved} levels would move."
                )
            }
            _ => {
                let numbers = Vec::from_iter(order.iter().map(usize::to_string)).join(",");
                format!(
                    "In this order the measured effort would rise within each world:\n  {numbers}"
                )
            }
        };
        let spikes = format!("Spikes, which take {SPIKE} times the effort of their like, or more:");
        let walk_overs = "Walk-overs, which take two thirds of it, or less:".into();
        [named("spike", spikes), named("walk-over", walk_overs), order].join("\n\n")
    }
}
