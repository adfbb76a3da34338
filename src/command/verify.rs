//! `slidegen verify`.

use anyhow::Result;
use slidegen::{Findings, Verification, count, verify_each};

use super::console::{self, despite_closed_pipe};
use super::input::Levels;
use super::search::{Proving, Search};
use super::{Status, progress};

const EXAMPLES: &str = "\
It replays each solution and proves each par again. It also reports invalid levels, stars below par
or out of order, repeated ids and, given a folder, missing thumbnails. A level with a length and no
par is replayed, and searched briefly for a solution below its at_least. A Sudoku must have just one
answer, and the grade of the hardest technique that it needs.

It warns of a level that repeats another, a grade that the pack's recipe contradicts, a chapter
that the pack does not list, a day with two levels or none, and an empty or incomplete pack.
Warnings change the exit code only under --strict.

Examples:
  slidegen verify my-pack
  slidegen verify my-pack --strict --json
  slidegen verify my-pack --level 12,40..
  slidegen verify boards.txt --max-memory 8GB";

/// Check all that a pack claims, and list every fault
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    #[command(flatten)]
    levels: Levels,
    /// Count every warning as a fault
    #[arg(long)]
    strict: bool,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    search: Search,
}

impl Verify {
    pub fn run(self) -> Result<Status> {
        let Levels { input, level, chapter } = self.levels;
        let (reading, name) = input.source().map(|source| (source.read(), source.name))?;
        let mut verification = Verification::default();
        verification.folder = Some(input.input).filter(|it| it.is_dir() && it.as_os_str() != "-");
        (verification.level, verification.strict) = (level, self.strict);
        verification.chapter = chapter;
        verification.name = Some(name.clone());
        (verification.options, verification.proof) = (self.search.start()?, self.proving.proof);

        let print = |text: &str| despite_closed_pipe(console::print(text));
        let [mut levels, mut faults, mut warnings, mut unproven] = [0; 4];
        let report = |found: &Findings| {
            if self.json {
                return print(&found.to_json());
            }
            levels += usize::from(found.level.is_some());
            (faults, warnings) = (faults + found.faults.len(), warnings + found.warnings.len());
            unproven += usize::from(found.unproven.is_some());
            let place = found.level.as_ref().map_or(name.clone(), |it| format!("{name}, {it}"));
            found.warnings.iter().for_each(|it| console::warn(format!("{place}: {}", it.message)));
            let mut texts = found.faults.iter().map(|it| &it.message).chain(&found.unproven);
            texts.try_for_each(|text| print(&format!("{place}: {text}")))
        };
        let status =
            progress::shown(|control| verify_each(reading, &verification, control, report))?;

        let verdict = match (faults, unproven) {
            _ if self.json => return Ok(status),
            (0, 0) => "no faults".into(),
            (0, _) => format!("{unproven} not proven"),
            (_, 0) => count(faults, "fault"),
            _ => format!("{}, {unproven} not proven", count(faults, "fault")),
        };
        print(&format!("{name}: {} checked, {verdict}", count(levels, "level")))?;
        if warnings > 0 {
            let warnings = count(warnings, "warning");
            console::note(format_args!("{warnings}, which --strict would count among the faults"));
        }
        Ok(status)
    }
}
