//! Making levels in the stead of others or beside them, once it is known how hard those are.

use slidegen_generator::{Editor, Standard, keep_labels};
use slidegen_levels::notation::json;

use super::insert::{Insertion, insert};
use super::{Attempt, Edit, Obstacle};
use crate::error::{Result, ensure};
use crate::recipe::Settings;
use crate::{Control, Level, Options, Pack, Phase, Pin, Proof, kinds, prove};

pub(super) fn replace(
    editor: &mut Editor,
    indices: Vec<usize>,
    changes: &Settings,
    edit: &Edit,
    control: &Control,
) -> Result<Attempt> {
    let old = Vec::from_iter(indices.iter().map(|&index| editor.levels()[index].clone()));
    let proof = changes.proof.or(edit.proof);
    for (index, proven) in proven_copies(editor, &indices, proof, &edit.options, control) {
        editor.levels()[index] = proven;
    }

    control.enter(Phase::Generating);
    let shortfalls = editor.replace(&indices, changes, control)?;
    if !shortfalls.is_empty() {
        return Ok(Err(Obstacle::Shortfalls(shortfalls)));
    }
    for (old, &index) in old.iter().zip(&indices) {
        check_own_keys(old, &editor.levels()[index], index)?;
        warn_of_loss(old, &editor.levels()[index], index, control);
    }
    Ok(Ok(indices))
}

/// Puts a new level after the one at `index`: the level that would replace it.
pub(super) fn add(
    editor: &mut Editor,
    index: usize,
    edit: &Edit,
    control: &Control,
) -> Result<Attempt> {
    let model = editor.levels()[index].clone();
    for (index, proven) in proven_copies(editor, &[index], edit.proof, &edit.options, control) {
        editor.levels()[index] = proven;
    }
    control.enter(Phase::Generating);
    let made = editor.make_others(&[index], &Settings::default(), control)?;
    editor.levels()[index] = model;
    match made {
        Ok(made) => {
            let levels = Vec::from_iter(made.into_iter().map(|(_, level)| level));
            insert(editor, &levels, Insertion::After(index + 1), edit, control)
        }
        Err(shortfalls) => Ok(Err(Obstacle::Shortfalls(shortfalls))),
    }
}

/// Replaces the level at `index` by a `new` one that is given, unless that has the same board.
pub(super) fn substitute(
    editor: &mut Editor,
    index: usize,
    new: &Level,
    edit: &Edit,
    control: &Control,
) -> Result<Attempt> {
    let (old, mut new) = (editor.levels()[index].clone(), new.clone());
    if new.puzzle.id() == old.puzzle.id() {
        return Ok(Ok(Vec::new()));
    }
    // A changed export still has the id, pins and limits that belong to the old board.
    if new.id == old.id {
        new.id = new.puzzle.id();
    }
    new.pinned = set_by_hand(&old, &new).collect();
    if !new.pinned.contains(&Pin::Limits) {
        new.limits = Default::default();
    }
    if let Some(name) =
        new.name.as_ref().filter(|it| old.name.as_ref().is_some_and(|old| old != *it))
    {
        control.warn(format_args!(
            "{} keeps its name, and is not called {name:?}",
            old.label(index + 1)
        ));
    }
    new.date = old.date;
    let attempt = insert(editor, &[new], Insertion::Instead(index + 1), edit, control)?;
    if attempt.is_ok() {
        editor.remove(&[index + 1]);
        let new = &mut editor.levels()[index];
        take_over_labels(&old, new, index, control);
        check_own_keys(&old, new, index)?;
        warn_of_loss(&old, new, index, control);
    }
    Ok(attempt)
}

/// What a designer has changed in an export of the `old` level. A level with another par has been
/// graded since, and so only what it pins is a person's.
fn set_by_hand(old: &Level, new: &Level) -> impl Iterator<Item = Pin> {
    let is_ungraded = new.par.is_none() || new.par == old.par && new.solution.is_none();
    let changes = [
        (Pin::Grade, new.grade.is_some() && new.grade != old.grade),
        (Pin::Stars, new.stars.is_some() && new.stars != old.stars),
        (Pin::Limits, new.limits.any().is_some() && new.limits != old.limits),
    ];
    let is_set = move |(pin, is_changed): &(Pin, bool)| {
        *is_changed && (is_ungraded || new.pinned.contains(pin))
    };
    changes.into_iter().filter(is_set).map(|it| it.0)
}

/// Gives the `new` level the name and the game's keys of the `old`. Its own fill any gaps.
fn take_over_labels(old: &Level, new: &mut Level, index: usize, control: &Control) {
    let (name, mut keys) = (new.name.take(), new.extras.clone());
    keep_labels(old, new);
    new.name = new.name.take().or(name);
    if !old.extras.lacks("extra") {
        keys.set_extra(&[]);
    }
    let mut all = new.extras.clone();
    match all.adopt(&keys) {
        Ok(()) => new.extras = all,
        Err(key) => control.warn(format_args!(
            "{} keeps its keys and takes none of the new level's, since their {key:?} differs",
            old.label(index + 1)
        )),
    }
}

/// A replacement takes over the game's keys. One such as `paint` is no rule in pack format 1, but is
/// in a level with mechanics, and would then change the puzzle or keep the pack from opening.
fn check_own_keys(old: &Level, new: &Level, index: usize) -> Result<()> {
    if new.extras.is_empty() {
        return Ok(());
    }
    ensure!(
        new.at_least.is_none() || new.can_hold_length(),
        "{} has a \"length\" or \"at_least\" of your own, and its replacement needs those keys; \
         move yours under \"extra\"",
        old.label(index + 1)
    );
    let again = json::read(&Pack::new(vec![new.clone()]).to_json()).map(|it| it.pack.levels);
    ensure!(
        again.is_ok_and(|it| it
            .iter()
            .all(|it| it.puzzle.id() == new.puzzle.id() && it.extras == new.extras)),
        "{} has a key of your own that its replacement's mechanics would take for a rule; move \
         your keys under \"extra\"",
        old.label(index + 1)
    );
    Ok(())
}

fn warn_of_loss(old: &Level, new: &Level, index: usize, control: &Control) {
    let mut both = new.extras.clone();
    let loses_keys = both.adopt(&old.extras).is_err() || both != new.extras;
    if old.id != old.puzzle.id() || loses_keys {
        control.warn(format_args!(
            "{} had an id of its own or keys on its parts, which its replacement lacks",
            old.label(index + 1)
        ));
    }
    if old.pinned.iter().any(|it| !new.pinned.contains(it))
        || old.limits.any().is_some() && new.limits.any().is_none()
    {
        control.warn(format_args!(
            "{} had a grade, stars or limits that were set for it, which its replacement lacks",
            old.label(index + 1)
        ));
    }
}

/// Solves those of the levels at `indices` that do not say how hard they are, and gives each with its
/// index, and with nothing pinned. One that has no solution still does not say.
pub(super) fn proven_copies(
    editor: &mut Editor,
    indices: &[usize],
    proof: Option<Proof>,
    options: &Options,
    control: &Control,
) -> Vec<(usize, Level)> {
    let is_unmarked = |level: &Level| match level.puzzle.kind().has_par() {
        true => level.graded_moves().is_none() && !kinds::of(&level.puzzle).is_out_of_reach(),
        false => level.grade.is_none() || level.pinned.contains(&Pin::Grade),
    };
    let levels = editor.levels();
    let unmarked = indices.iter().filter(|&&index| is_unmarked(&levels[index]));
    let (numbers, mut copies): (Vec<usize>, Vec<Level>) =
        unmarked.map(|&index| (index + 1, levels[index].clone())).unzip();
    let standard = |(number, level): (&usize, _)| editor.standard_beside(number - 1, level);
    let standards = Vec::from_iter(numbers.iter().zip(&copies).map(standard));
    copies.iter_mut().for_each(|level| level.pinned.clear());
    let answers = prove::solve(&copies, &numbers, &standards, proof, options, control);
    answers
        .iter()
        .map(|it| (it.number - 1, prove::marked(it, &Standard::usual(it.level))))
        .collect()
}
