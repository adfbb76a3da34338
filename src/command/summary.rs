//! What a command that makes levels says at its end.

use anyhow::Result;
use slidegen::folder::Saved;
use slidegen::recipe::Recipe;
use slidegen::{Destination, Grade, Pack, Shortfall, count};

use super::{Status, console, interrupt, settings};

const MOST_ROWS: u32 = 10;
const LONGEST_BAR: usize = 32;

/// Reports on a pack that was made whole, and gives the command's status.
pub fn conclude(saved: &Saved, destination: &Destination) -> Result<Status> {
    let name = destination.path.display();
    if saved.is_withheld {
        explain(&saved.shortfalls);
        console::note(format_args!(
            "{name} is left as it was, since an incomplete pack never replaces a complete one. \
             Choose another --out to keep what is found."
        ));
        return Ok(Status::No);
    }
    let verb = if saved.is_changed { "Wrote" } else { "Nothing new for" };
    report(&format!("{verb} {name}"), saved)
}

/// Describes a pack that is on disk, then what it lacks, and gives the command's status.
pub fn report(headline: &str, Saved { pack, shortfalls, .. }: &Saved) -> Result<Status> {
    let mut text = format!("{headline}: {}", count(pack.levels.len(), "level"));
    if pack.incomplete {
        text += ", marked incomplete";
    }
    if let Ok(Some(recipe)) = Recipe::of(pack) {
        text += &format!(", seed {}", recipe.seed());
    }
    let pars: Vec<u32> = pack.levels.iter().filter_map(|level| level.par).collect();
    let lengths: Vec<u32> = pack.levels.iter().filter_map(|level| level.length).collect();
    let sudokus = pack.levels.iter().filter_map(|level| level.puzzle.sudoku());
    let givens: Vec<u32> = sudokus.map(|board| board.filled() as u32).collect();
    let measures = [("par", pars), ("length", lengths), ("givens", givens)];
    let measured = measures.iter().filter(|(_, values)| !values.is_empty());
    let tables: Vec<String> = measured.map(|(name, values)| histogram(name, values)).collect();
    if !tables.is_empty() {
        text += &format!("\n\n{}\n  {}\n", tables.join("\n"), grades(pack));
    }
    if let Some(level) = pack.levels.iter().find(|level| level.length.is_some()) {
        let stars = if level.stars.is_some() { "" } else { ", so it sets no stars" };
        text += &format!("  A length is that of a solution not proven shortest{stars}.\n");
    }
    console::despite_closed_pipe(console::print(text))?;

    explain(shortfalls);
    if shortfalls.is_empty() {
        return Ok(Status::Done);
    }
    if interrupt::is_requested() {
        console::note("Run the same command again to finish the pack.");
    }
    Ok(Status::No)
}

/// Says what is missing, and which flags may help.
pub fn explain(shortfalls: &[Shortfall]) {
    for shortfall in shortfalls {
        let mut text = format!("{shortfall:#}.");
        if let Some(width) = shortfall.remedies.iter().map(|remedy| remedy.change.len()).max() {
            text += " Try:";
            for remedy in &shortfall.remedies {
                text +=
                    &format!("\n  {:width$}  {}", remedy.change, settings::place_of(remedy.key));
            }
        }
        console::note(text);
    }
}

/// A row for each range of pars, lengths or givens, the ranges being of a round width.
fn histogram(heading: &str, pars: &[u32]) -> String {
    let (low, high) =
        pars.iter().fold((u32::MAX, 0), |(low, high), &par| (low.min(par), high.max(par)));
    let mut widths = (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u32.pow(power)));
    let width = widths.find(|width| high / width - low / width < MOST_ROWS).unwrap_or(u32::MAX);
    let row = |index: u32| {
        let first = index * width;
        let (first, last) = (first.max(low), first.saturating_add(width - 1).min(high));
        let label = if first == last { first.to_string() } else { format!("{first}..{last}") };
        (label, pars.iter().filter(|&par| par / width == index).count())
    };
    let rows: Vec<(String, usize)> = (low / width..=high / width).map(row).collect();
    let column = rows.iter().map(|(label, _)| label.len()).fold(heading.len(), usize::max);
    let most = rows.iter().map(|&(_, levels)| levels).fold(LONGEST_BAR / 2, usize::max);

    let mut text = format!("  {heading:>column$}  levels\n");
    for (label, levels) in rows {
        let bar = "■".repeat((levels * LONGEST_BAR).div_ceil(most));
        text += &format!("  {label:>column$}  {}\n", format!("{bar} {levels}").trim_start());
    }
    text
}

fn grades(pack: &Pack) -> String {
    let tally = |&grade: &Grade| {
        let levels = pack.levels.iter().filter(|level| level.grade == Some(grade)).count();
        (levels > 0).then(|| format!("{levels} {grade}"))
    };
    Grade::ALL.iter().filter_map(tally).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_round_ranges_cut_to_the_pars_that_occur() {
        let rows = [
            "     par  levels",
            "    6..9  ■■■■ 2",
            "  10..14  0",
            "  15..19  ■■ 1",
            "  20..24  0",
            "  25..29  0",
            "      30  ■■ 1",
        ];
        assert_eq!(Vec::from_iter(histogram("par", &[6, 9, 17, 30]).lines()), rows);
    }

    #[test]
    fn any_pars_fit_in_a_few_short_rows() {
        let text = histogram("par", &[vec![0; 5000], vec![u32::MAX]].concat());
        assert!(text.lines().count() <= 11 && text.lines().all(|row| row.chars().count() < 80));
    }
}
