//! Verifying all that a file holds, invalid levels too.

use std::path::PathBuf;

use serde::Serialize;

use crate::answer::stopped;
use crate::error::{Message, bail, message};
use crate::keys::Keys;
use crate::selection::{Choice, Entry};
use crate::{
    Answer, Control, Error, InvalidLevel, Level, LevelLabel, Options, Outcome, Phase, ReadError,
    Reading, Status, Verifier, files, search, suitability,
};

/// What to verify, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Verification {
    /// What errors call the input.
    pub name: Option<String>,
    /// The pack's folder, in which to look for its thumbnails.
    pub folder: Option<PathBuf>,
    /// Only these levels, as [`Selection::only`](crate::Selection::only) reads them.
    pub level: Option<String>,
    /// Only the levels of this chapter, and any invalid ones, whose chapter cannot be known.
    pub chapter: Option<String>,
    /// Whether to count every warning as a fault.
    pub strict: bool,
    /// How to search.
    pub options: Options,
}

/// A fault or a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// A name for its kind that will not change, as in `wrong_par`.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
}

/// All that was found in one level, or in the input as a whole.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// The level, unless this is about the whole.
    pub level: Option<LevelLabel>,
    /// What is wrong.
    pub faults: Vec<Finding>,
    /// What is seldom meant.
    pub warnings: Vec<Finding>,
    /// Why its claims are not all proven.
    pub unproven: Option<String>,
    /// A valid level's id, name, chapter and date.
    identity: Keys,
}

impl Findings {
    /// Whether all is well, something is wrong, or something is not proven.
    pub fn status(&self) -> Status {
        match (&self.faults[..], &self.unproven) {
            ([], None) => Status::Done,
            ([], Some(_)) => Status::Limit,
            _ => Status::No,
        }
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        let status = match self.status() {
            Status::Done => "ok",
            Status::Limit => "unproven",
            Status::No => "fault",
        };
        let keys = Keys::default().with("level", self.level.as_ref().map(|label| label.number));
        let keys = keys.and(self.identity.clone()).with("status", status);
        let keys = keys.with("faults", &self.faults).with("warnings", &self.warnings);
        keys.with("unproven", &self.unproven).to_json()
    }

    fn of_invalid(InvalidLevel { level, cause, .. }: InvalidLevel) -> Self {
        Self { level: Some(level), faults: vec![finding("invalid", cause)], ..Self::default() }
    }
}

/// Proves each par again, and gives `take` the findings on each level in order, after any on the
/// whole. `reading` is what [`read`](crate::read) gave.
///
/// ```
/// use slidegen::{Control, Status, Verification, verify_each};
///
/// let reading = slidegen::read(b"5 ..B.....B...AAB.....................");
/// let status = verify_each(reading, &Verification::default(), &Control::default(), |found| {
///     assert_eq!(found.faults[0].code, "wrong_par");
///     Ok::<_, slidegen::Error>(())
/// })?;
/// assert_eq!(status, Status::No);
/// # Ok::<(), slidegen::Error>(())
/// ```
pub fn verify_each<E: From<Error> + Send>(
    reading: Result<Reading, ReadError>,
    Verification { name, folder, level: wanted, chapter, strict, options }: &Verification,
    control: &Control,
    mut take: impl FnMut(&Findings) -> Result<(), E> + Send,
) -> Result<Status, E> {
    let name = name.as_deref().unwrap_or("the input");
    let mut of_whole = Findings::default();
    of_whole.warnings.extend(files::warnings(&reading).iter().map(|it| finding("reading", it)));
    let (numbers, levels, mut invalid, mut verifier): (Vec<usize>, Vec<Level>, _, _);
    let mut chapters = Vec::new();
    match reading {
        Ok(Reading { pack, .. }) => {
            (verifier, invalid) = (Verifier::for_pack(&pack, folder.as_deref()), Vec::new());
            (numbers, levels) = (1..).zip(pack.levels).unzip();
            chapters = pack.chapters;
        }
        Err(ReadError::Invalid(read)) => {
            (verifier, invalid) = (Verifier::new(folder.as_deref()), read.faults);
            (numbers, levels) = read.valid.into_iter().unzip();
        }
        Err(error) => bail!("{name}: {error}"),
    }
    of_whole.warnings.extend(verifier.pack_warnings().iter().map(|it| finding(it.code(), it)));

    let mut choice = choice(name, &numbers, &levels, &invalid);
    if let Some(chapter) = chapter {
        choice = choice.chapter(chapter, &chapters)?;
    }
    if let Some(wanted) = wanted {
        choice = choice.only(wanted)?;
    }
    let chosen = choice.numbers;
    let is_chosen = |number: &usize| chosen.binary_search(number).is_ok();
    invalid.retain(|it| is_chosen(&it.level.number));
    let (checked, skipped): (Vec<_>, Vec<_>) =
        numbers.into_iter().zip(levels).partition(|(number, _)| is_chosen(number));
    let (numbers, levels): (Vec<usize>, Vec<Level>) = checked.into_iter().unzip();
    suitability::algorithm(options.algorithm, &levels, control)?;

    let mut status = Status::Done;
    let mut report = |mut findings: Findings| {
        if *strict {
            findings.faults.append(&mut findings.warnings);
        }
        status = status.max(findings.status());
        take(&findings)
    };
    if !of_whole.warnings.is_empty() {
        report(of_whole)?;
    }
    // Repeats are looked for by one thread, while the others go on solving.
    let mut share = options.limits;
    share.max_memory /= options.threads.max(1) as u64;
    let mut invalid = invalid.into_iter().peekable();
    let mut skipped = skipped.iter().peekable();
    control.begin(Phase::Verifying, levels.len());
    search::each(&levels, &numbers, Verifier::without_search, options, control, |answer| {
        let Answer { number, level, ref outcome, .. } = answer;
        while let Some(earlier) = invalid.next_if(|it| it.level.number < number) {
            report(Findings::of_invalid(earlier))?;
        }
        while let Some((earlier, level)) = skipped.next_if(|(it, _)| *it < number) {
            verifier.skip(*earlier, level);
        }
        let faults = verifier.check(number, level, outcome);
        let warnings = verifier.warnings(number, level, outcome, &share);
        report(Findings {
            level: Some(answer.label()),
            faults: faults.iter().map(|it| finding(it.code(), it)).collect(),
            warnings: warnings.iter().map(|it| finding(it.code(), it)).collect(),
            unproven: doubt(&answer).map(|it| it.spelled(control.spelling)),
            identity: Keys::naming(level),
        })
    })?;
    invalid.map(Findings::of_invalid).try_for_each(report)?;
    Ok(status)
}

fn finding(code: &'static str, message: impl ToString) -> Finding {
    Finding { code, message: message.to_string() }
}

/// A choice of every level, valid or not.
fn choice<'a>(
    name: &'a str,
    numbers: &[usize],
    levels: &'a [Level],
    invalid: &'a [InvalidLevel],
) -> Choice<'a> {
    let valid = numbers.iter().copied().zip(levels.iter().map(Entry::Valid));
    let invalid = invalid.iter().map(|it| (it.level.number, Entry::Invalid(&it.level)));
    let mut all = Vec::from_iter(valid.chain(invalid));
    all.sort_by_key(|&(number, _)| number);
    let (numbers, entries) = all.into_iter().unzip();
    Choice { name, entries, numbers }
}

/// Why the `answer` does not prove all that its level claims.
fn doubt(answer: &Answer) -> Option<Message> {
    match answer.outcome {
        Outcome::Limit { at_least, limit } => Some(stopped(at_least, limit)),
        Outcome::Found(_) => answer.level.par.map(|par| {
            let algorithm = answer.algorithm;
            message!(
                "its par of {par} is not proven; leave out `algorithm {algorithm}` to prove it"
            )
        }),
        Outcome::Solved(_) | Outcome::Unsolvable => None,
    }
}
