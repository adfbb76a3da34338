//! A legend to start from, for a grid that no reader knows.

use std::collections::BTreeMap;

use super::{Class, Legend};
use crate::layout::MAX_SIDE;
use crate::notation::lines::TELLING_LINES;
use crate::text::quoted;

/// A text with more different marks is no grid of a game's.
const MAX_MARKS: usize = 60;

/// Advice with a legend for the marks of `text`, if some of its lines look like a grid.
pub(in crate::notation) fn starter(text: &str) -> Option<String> {
    let lines = Vec::from_iter(text.lines().take(TELLING_LINES));
    let with_spaces =
        Legend { marks: [(" ".into(), vec![Class::Empty.into()])].into(), ..Legend::default() };
    // Spaces part the cells, unless the rows line up better with them as cells.
    let [parted, packed] = [Legend::default(), with_spaces].map(|legend| {
        let rows = Vec::from_iter(lines.iter().map(|line| legend.cells(line).marks));
        let runs = rows.chunk_by(|one, next| one.len() == next.len());
        let is_grid = |run: &&[Vec<&str>]| {
            run.len() > 1
                && (2..=MAX_SIDE.into()).contains(&run[0].len())
                && run.iter().flatten().all(|it| it.chars().count() <= 3)
        };
        Vec::from_iter(runs.filter(is_grid).flatten().cloned())
    });
    let mut counts = BTreeMap::<&str, usize>::new();
    let rows = if packed.len() > parted.len() { packed } else { parted };
    rows.into_iter().flatten().for_each(|mark| *counts.entry(mark).or_default() += 1);
    if !(2..=MAX_MARKS).contains(&counts.len()) {
        return None;
    }
    let word = |mark: &str| match mark {
        "" | " " | "." => "empty",
        "#" => "blocker",
        _ => "?",
    };
    let marks = counts.keys().map(|mark| format!("\n  {} = \"{}\"", quoted(mark), word(mark)));
    Some(format!(
        "\nIf it is a grid of your game's own marks, say what they mean in a legend, and give that with \
         --legend FILE. Here is one to start from:\n\n  kind = \"blocks\"    # or \"doors\" or \"ice\"\n  \
         [marks]            # each ? is a word such as blocker, outside, piece, block, ruby, goal or exit{}",
        String::from_iter(marks)
    ))
}
