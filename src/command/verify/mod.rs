//! `slidegen verify`.

mod report;

use anyhow::{Context, Result};
use slidegen::{InvalidLevel, Level, Outcome, Pack, ReadError, Solution, Verifier};

use super::Status;
use super::console::{Progress, count};
use super::input::{self, Input};
use super::search::{self, Search};
use super::watch;
use report::{Finding, Findings, Report, Style};

const EXAMPLES: &str = "\
It replays each solution and proves each par again. It also reports invalid levels, stars below par
or out of order, repeated ids and, given a folder, missing thumbnails. A tile puzzle with a length
and no par is only replayed. A Sudoku must have just one answer, and the grade of the hardest
technique that it needs.

It warns of a level that repeats another, a grade that the pack's recipe contradicts, and an empty
or incomplete pack. Warnings change the exit code only under --strict.

Examples:
  slidegen verify my-pack
  slidegen verify my-pack --strict --json
  slidegen verify my-pack --level 12
  slidegen verify boards.txt --max-memory 8GB";

/// Check all that a pack claims, and list every fault
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    #[command(flatten)]
    input: Input,
    /// Only the level with this number (from 1), id or name
    #[arg(long)]
    level: Option<String>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    search: Search,
}

impl Verify {
    pub fn run(self) -> Result<Status> {
        let source = self.input.source()?;
        let (name, folder) = (source.name.clone(), self.input.folder());
        let mut of_input = Findings::default();
        let read = source.read_with(|text| of_input.warnings.push(Finding::new("reading", text)));
        drop(source);
        let (numbers, levels, mut invalid, mut verifier): (Vec<usize>, Vec<Level>, _, _);
        match read {
            Ok(pack) => {
                (verifier, invalid) = (Verifier::for_pack(&pack, folder), Vec::new());
                Pack { levels, .. } = pack;
                numbers = (1..=levels.len()).collect();
            }
            Err(ReadError::Invalid(read)) => {
                (verifier, invalid) = (Verifier::new(folder), read.faults);
                (numbers, levels) = read.valid.into_iter().unzip();
            }
            Err(error) => return Err(input::explain(&name, error)),
        }

        let mut chosen = 0..levels.len();
        if let Some(wanted) = &self.level {
            let number = find(wanted, &numbers, &levels, &invalid).with_context(|| {
                let held = count(levels.len() + invalid.len(), "level");
                format!("{name} has {held}, and none with the number, id or name {wanted:?}")
            })?;
            chosen = numbers.partition_point(|&it| it < number)
                ..numbers.partition_point(|&it| it <= number);
            invalid.retain(|it| it.level.number == number);
        }
        (0..chosen.start).for_each(|index| verifier.skip(numbers[index], &levels[index]));
        let (numbers, levels) = (&numbers[chosen.clone()], &levels[chosen]);

        self.search.check(levels)?;
        let options = self.search.start()?;
        // Repeats are looked for by one thread, while the others go on solving.
        let mut share = options.limits;
        share.max_memory /= options.threads as u64;
        let progress = Progress::new("Verifying", levels.len());
        let mut report = Report::new(name, self.style, &progress);
        of_input.warnings.extend(verifier.pack_warnings().iter().map(Finding::from));
        report.input(of_input)?;
        let mut invalid = invalid.into_iter().peekable();
        watch::solve_unknown(
            levels,
            Verifier::without_search,
            |index| numbers[index],
            &options,
            &progress,
            |index, outcome| {
                let (number, level) = (numbers[index], &levels[index]);
                while let Some(earlier) = invalid.next_if(|it| it.level.number < number) {
                    report.invalid(&earlier)?;
                }
                let faults = verifier.check(number, level, &outcome);
                let warnings = verifier.warnings(number, level, &outcome, &share);
                let findings = Findings {
                    faults: faults.iter().map(Finding::from).collect(),
                    warnings: warnings.iter().map(Finding::from).collect(),
                    unproven: doubt(level, &outcome),
                };
                progress.advance();
                report.level(number, level, findings)
            },
        )?;
        invalid.try_for_each(|later| report.invalid(&later))?;
        report.finish()
    }
}

/// The number of the level, valid or not, that `--level` names.
fn find(
    wanted: &str,
    numbers: &[usize],
    levels: &[Level],
    invalid: &[InvalidLevel],
) -> Option<usize> {
    let by_number = (1..=levels.len() + invalid.len()).find(|number| number.to_string() == wanted);
    let valid = levels.iter().position(|it| it.id == wanted || it.name.as_deref() == Some(wanted));
    let invalid = invalid.iter().find(|it| it.level.title.as_deref() == Some(wanted));
    by_number.or(valid.map(|index| numbers[index])).or(invalid.map(|it| it.level.number))
}

/// Why the `outcome` does not prove all that the level claims.
fn doubt(level: &Level, outcome: &Outcome<Solution>) -> Option<String> {
    match *outcome {
        Outcome::Limit { at_least, limit } => Some(search::stopped(at_least, limit)),
        Outcome::Found(_) => level.par.map(|par| {
            format!("its par of {par} is not proven; leave out --algorithm rows to prove it")
        }),
        Outcome::Solved(_) | Outcome::Unsolvable => None,
    }
}
