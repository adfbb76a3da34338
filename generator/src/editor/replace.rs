//! Making levels in the stead of others.
//!
//! The new levels are a small batch that is never recorded. It has a chapter for each of the pack's
//! that loses a level, and that chapter lists the pars that were lost.

use slidegen_levels::{Kind, Level, Pack, Proof};

use super::Editor;
use crate::batch::append;
use crate::recipe::{Batch, Pars, require};
use crate::reusable::ReusableLevels;
use crate::{
    Control, Generated, Recipe, RecipeError, Settings, Shortfall, Standard, keep_labels, kinds,
};

/// How many times the usual effort it may take to find a par that the chapter is known to have. A
/// long chapter had about so much, and has taken the levels that were easiest to find.
const EFFORT_FOR_A_KNOWN_PAR: u32 = 8;

/// What a replacement takes from the pack, whatever is asked for.
const FIXED_KEYS: &[&str] = &[
    "name",
    "extra",
    "level_extra",
    "count",
    "lessons",
    "order",
    "first_date",
    "bands",
    "stars",
    "limits",
    "chapters",
];

/// New levels, each with the index of the one that it is like; or what could not be found.
type Others = Result<Vec<(usize, Level)>, Vec<Shortfall>>;

/// Levels whose replacements have the same settings.
struct Group {
    settings: Settings,
    indices: Vec<usize>,
}

impl Editor {
    /// Replaces levels by others of their chapters that are as hard, unless `changes` say
    /// otherwise. If any cannot be found, this gives the shortfalls and changes nothing.
    pub fn replace(
        &mut self,
        indices: &[usize],
        changes: &Settings,
        control: &Control,
    ) -> Result<Vec<Shortfall>, RecipeError> {
        match self.make_others(indices, changes, control)? {
            Ok(levels) => levels.into_iter().for_each(|(index, level)| self.put(index, level)),
            Err(shortfalls) => return Ok(shortfalls),
        }
        Ok(Vec::new())
    }

    /// The levels that would [replace](Self::replace) those at these `indices`, each with its index.
    pub fn make_others(
        &self,
        indices: &[usize],
        changes: &Settings,
        control: &Control,
    ) -> Result<Others, RecipeError> {
        if let Some(key) =
            changes.given_keys().map(|key| key.name).find(|key| FIXED_KEYS.contains(key))
        {
            return Err(RecipeError::new(crate::message!(
                "a replacement takes no `{key}`; leave it out"
            )));
        }
        let (lessons, others): (Vec<usize>, Vec<usize>) =
            indices.iter().partition(|&&index| self.lesson(index, changes).is_some());
        let groups = self.groups(&others, changes)?;
        let chapters = groups.iter().map(|group| group.settings.clone()).collect();
        let mut batch = Batch::of(chapters);
        batch.excluded =
            self.recipe.batches.last().map(|it| it.excluded.clone()).unwrap_or_default();
        // Its chapters are not the pack's, so an error must not number them.
        for chapter in &batch.chapters {
            Batch::of(vec![chapter.clone()]).checked()?;
        }
        let seed = changes.seed.as_ref().unwrap_or(&self.recipe.seed);
        let first = indices.first().map_or(String::new(), |&it| self.pack.levels[it].puzzle.id());
        let recipe = Recipe {
            seed: format!("{seed} {} {first}", self.record.count),
            batches: vec![batch],
            edits: Some(self.record.clone()),
            ..Recipe::default()
        };

        self.recipe.warn_of_unknown_keys(control);
        control.announce(indices.len());
        let (earlier, held) = (Pack::new(self.pack.levels.clone()), self.pack.levels.len());
        let replaced = Vec::from_iter(groups.into_iter().map(|group| group.indices));
        let mut made = match replaced.is_empty() {
            true => Generated { pack: earlier, shortfalls: Vec::new() },
            false => {
                append(earlier, recipe.clone(), ReusableLevels::default(), &replaced, control)?
            }
        };
        for &index in &lessons {
            made = self.another_lesson(index, changes, &recipe, made, control)?;
        }
        if !made.shortfalls.is_empty() {
            return Ok(Err(made.shortfalls));
        }
        let places = replaced.into_iter().flatten().chain(lessons);
        Ok(Ok(places.zip(made.pack.levels.drain(held..)).collect()))
    }

    fn put(&mut self, index: usize, mut level: Level) {
        let old = &self.pack.levels[index];
        (level.chapter, level.date) = (old.chapter.clone(), old.date);
        // They are those of the settings that made it, which may be another preset's.
        level.limits = Default::default();
        keep_labels(old, &mut level);
        self.record.retire(old);
        // In an unfinished batch it takes over the slot, so that the rest fall into place around
        // it.
        let (old_id, mut made) =
            (old.puzzle.id(), self.recipe.batches.iter_mut().flat_map(|it| &mut it.made).flatten());
        if let Some(origin) = made.find(|origin| origin.id == old_id) {
            (origin.id, origin.replaced) = (level.id.clone(), true);
        }
        let lessons = self.recipe.batches.iter_mut().flat_map(|it| &mut it.lessons);
        for lesson in lessons.filter(|origin| origin.id == old_id) {
            (lesson.id, lesson.replaced) = (level.id.clone(), true);
        }
        self.chapters[index] = self.grade_beside(index, &mut level);
        self.pack.levels[index] = level;
    }

    fn groups(&self, indices: &[usize], changes: &Settings) -> Result<Vec<Group>, RecipeError> {
        let mut groups: Vec<Group> = Vec::new();
        let asked = asked_pars(changes, indices.len())?;
        for (position, &index) in indices.iter().enumerate() {
            let level = &self.pack.levels[index];
            let mut settings = self.settings(index, changes)?;
            let is_same_kind = settings.kind() == level.puzzle.kind();
            let (par, grade) = match (&asked, &changes.grades) {
                (Some(pars), _) => (Some(pars[position]), None),
                (_, Some(grades)) => (None, grades.iter().copied().cycle().nth(position)),
                _ if changes.has_difficulty() || !is_same_kind => (None, None),
                _ if level.puzzle.kind().has_par() => {
                    if changes.require.is_none() {
                        kinds::of(settings.kind()).keep_difficulty(level, &mut settings);
                    }
                    (level.par.or(length(level)).filter(|&moves| moves > 0), None)
                }
                _ => (None, level.grade),
            };
            // The lists are filled below, once levels that differ only in them are together.
            (settings.pars, settings.grades) = (par.map(|_| vec![]), grade.map(|_| vec![]));
            // A preset's own difficulty holds only where nothing else gives one.
            let is_open = par.is_none() && grade.is_none() && !changes.has_difficulty();
            settings.par = changes.par.or(settings.par.filter(|_| is_open));
            (settings.curve, settings.grade, settings.count) = (None, changes.grade, None);
            settings.detours = changes.detours;
            let is_same = |group: &Group| {
                let lists = (settings.pars.is_some(), settings.grades.is_some());
                lists == (group.settings.pars.is_some(), group.settings.grades.is_some())
                    && Settings { count: None, ..group.settings.of_the_boards() }
                        == settings.of_the_boards()
            };
            let found = groups.iter().position(is_same).unwrap_or_else(|| {
                groups.push(Group { settings, indices: Vec::new() });
                groups.len() - 1
            });
            let Group { settings, indices } = &mut groups[found];
            indices.push(index);
            settings.count = Some(indices.len());
            settings.pars.iter_mut().for_each(|pars| pars.extend(par));
            settings.grades.iter_mut().for_each(|grades| grades.extend(grade));
        }
        Ok(groups)
    }

    /// The settings of the boards of a level's replacement: `changes` over those of its chapter, or
    /// over a preset that they name.
    fn settings(&self, index: usize, changes: &Settings) -> Result<Settings, RecipeError> {
        let (level, boards) = (&self.pack.levels[index], changes.of_the_boards());
        let chapter = self.chapters[index].map(|it| self.lookup.settings(it));
        let mut settings = match chapter.filter(|it| it.kind() == level.puzzle.kind()) {
            _ if changes.preset.is_some() => boards.spelt_out(),
            // A chapter is complete. What its preset has gained since would not suit its levels.
            Some(chapter) => boards.over(&chapter.of_the_boards()),
            None => {
                let kind = kinds::of(level.puzzle.kind());
                boards.over(&kind.settings_to_replace(level, &self.pack.levels)?).spelt_out()
            }
        };
        settings.proof = match settings.kind() {
            kind if !Kind::BOARDS.contains(&kind) => None,
            _ => changes.proof.or(length(level).map(|_| Proof::Solvable)).or(settings.proof),
        };
        if changes.given_keys().all(|key| key.name == "seed") {
            settings.effort = settings.effort.max(Some(EFFORT_FOR_A_KNOWN_PAR));
        }
        Ok(settings)
    }
}

/// The length of a block, door or ice level whose par was out of reach, as its replacement's will be.
fn length(level: &Level) -> Option<u32> {
    level.length.filter(|_| level.par.is_none() && level.puzzle.board().is_some())
}

/// The par of each of so many replacements, if `changes` give a curve or a list to run through
/// them.
fn asked_pars(changes: &Settings, count: usize) -> Result<Option<Vec<u32>>, RecipeError> {
    changes.check_pacing(count)?;
    if changes.curve.is_none() && changes.pars.is_none() {
        require!(changes.rhythm.is_none(), "a `rhythm` for replacements needs a `curve`");
        return Ok(None);
    }

    Ok(Some(Pars::new(changes, count, Standard::unused_bands(), (1, 1))?.in_playing_order()))
}
