//! Checking all that a file claims about its levels, and reporting the invalid ones too.

mod claims;
mod findings;
mod review;

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use crate::error::bail;
use crate::plan::Plan;
use crate::selection::{Choice, Entry};
use crate::{
    Control, Error, Level, Options, Phase, Proof, ReadError, Reading, Status, files, search,
    suitability,
};
pub use findings::{Fault, Finding, Findings};
use review::Review;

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
    /// What must be proven, as in [`Grading::proof`](crate::Grading::proof). A par that a level
    /// claims must always be.
    pub proof: Option<Proof>,
    /// How to search.
    pub options: Options,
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
    Verification { name, folder, level: wanted, chapter, strict, proof, options }: &Verification,
    control: &Control,
    mut take: impl FnMut(&Findings) -> Result<(), E> + Send,
) -> Result<Status, E> {
    let name = name.as_deref().unwrap_or("the input");
    let mut of_whole = Findings::default();
    files::warnings(&reading).iter().for_each(|it| of_whole.warn("reading", it));
    let mut review = Review::new(reading.as_ref().ok().map(|it| &it.pack), &mut of_whole);
    let (valid, mut invalid, chapters) = match reading {
        Ok(Reading { pack, .. }) => ((1..).zip(pack.levels).collect(), Vec::new(), pack.chapters),
        Err(ReadError::Invalid(read)) => (read.valid, read.faults, Vec::new()),
        Err(error) => bail!("{name}: {error}"),
    };

    let entries = valid.iter().map(|(number, level)| (*number, Entry::Valid(level)));
    let entries =
        entries.chain(invalid.iter().map(|it| (it.level.number, Entry::Invalid(&it.level))));
    let (numbers, entries) = BTreeMap::from_iter(entries).into_iter().unzip();
    let mut choice = Choice { name, entries, numbers };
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
        valid.into_iter().partition(|(number, _)| is_chosen(number));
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
    let by_recipe = Vec::from_iter(numbers.iter().map(|&number| review.proof(number)));
    let plan = |index: usize| Plan::to_verify(&levels[index], *proof, by_recipe[index]);
    let check = |_, answer| (claims::check(&answer), answer);
    search::each(&levels, &numbers, plan, options, control, check, |(mut found, answer)| {
        while let Some(earlier) = invalid.next_if(|it| it.level.number < answer.number) {
            report(Findings::of_invalid(earlier))?;
        }
        while let Some((earlier, level)) = skipped.next_if(|it| it.0 < answer.number) {
            review.add(*earlier, level, None);
        }
        review.check(&answer, share, control, &mut found);
        if let (Some(folder), Some(path)) = (folder, &answer.level.thumbnail)
            && !holds(folder, Path::new(path))
        {
            let message = format!("its thumbnail {path:?} is missing from the pack's folder");
            found.fault(Fault::MissingThumbnail, message);
        }
        report(found)
    })?;
    invalid.map(Findings::of_invalid).try_for_each(report)?;
    Ok(status)
}

/// A file outside the folder would not ship with it, and an empty one is no picture.
fn holds(folder: &Path, path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        && folder.join(path).metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}
