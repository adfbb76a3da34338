//! `slidegen edit`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use slidegen::recipe::{Key, Settings, Topic};
use slidegen::{Destination, Edited, Level, Stars, count, folder};

use super::console::{self, despite_closed_pipe};
use super::extend::without_default;
use super::search::Search;
use super::settings::{Keys, TakesKeys};
use super::{Status, input, interrupt, progress, summary};

const EXAMPLES: &str = "\
LEVELS is a list of numbers, ranges, ids and names, as in 5,12..14. A replacement is made by its
chapter's recipe at the same par, unless flags say otherwise, and takes the old level's place,
chapter, date, name and extra. What is replaced or removed never comes back. An edit is made whole
or not at all.

--apply takes the table of `export --to csv`, or any with an id column. Its levels take each other's
places in the order of its rows. The columns name, chapter, date, grade, three_stars, two_stars,
one_star, limit_moves, limit_seconds and extra.KEY set those values.

Examples:
  slidegen edit my-pack --replace 37
  slidegen edit my-pack --replace 5,12..14 --par 20..25
  slidegen edit my-pack --remove 8
  slidegen edit my-pack --move 49 --to 3
  slidegen edit my-pack --insert drawn.txt --at 1
  slidegen edit my-pack --insert changed.txt --instead 12
  slidegen edit my-pack --insert hard.txt --proof solvable
  slidegen edit my-pack --rename 50 --name 'The vault'
  slidegen edit my-pack --date 12 --to 2027-12-24
  slidegen edit my-pack --apply levels.csv
  slidegen edit my-pack --undo";

/// An edit of more levels than this lists only so many.
const MOST_LISTED: usize = 20;

/// Replace, remove, move, insert, rename or retune levels, and leave the rest as they are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(without_default), mut_arg("bands", |it| it.hide(true)))]
#[command(mut_arg("limits", |it| it.hide(true)))]
#[command(mut_arg("seed", |it| it.help("Any text, to get other replacements")))]
#[command(mut_arg("preset", |it| it.help("Start from this preset, not from the chapter's recipe")))]
pub struct Edit {
    /// The pack's folder
    dir: PathBuf,
    #[command(flatten)]
    action: Action,
    /// The number that the first of the moved levels gets, or as near as they fit; or with --date
    /// the day, as in 2027-01-31, or '' for none
    #[arg(long, value_name = "N|DATE")]
    to: Option<String>,
    /// The number that the first of the inserted levels gets, if they are not to come last
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// The level that the one inserted level replaces; its name, date, chapter and extra stay
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["at", "chapter"])]
    instead: Option<String>,
    /// The chapter that moved or inserted levels join, if not the one in which they land
    #[arg(long, value_name = "NAME")]
    chapter: Option<String>,
    /// The new name, or '' for none
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Insert a level even if it was replaced or removed before
    #[arg(long)]
    force: bool,
    /// Draw no thumbnails for new levels, even if the pack has them
    #[arg(long)]
    no_thumbnails: bool,
    #[command(flatten)]
    own: input::OwnFiles,
    #[command(flatten)]
    keys: Keys<Self>,
    #[command(flatten)]
    search: Search,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Action {
    /// Make other levels in the stead of these
    #[arg(long, value_name = "LEVELS")]
    replace: Option<String>,
    /// Take these levels out
    #[arg(long, value_name = "LEVELS")]
    remove: Option<String>,
    /// Move these levels, in this order, with --to
    #[arg(long = "move", value_name = "LEVELS", requires = "to")]
    moved: Option<String>,
    /// Prove, grade and add the levels of a file, a folder, - or a one-line board
    #[arg(long, value_name = "INPUT")]
    insert: Option<PathBuf>,
    /// Name this level, with --name
    #[arg(long, value_name = "LEVEL", requires = "name")]
    rename: Option<String>,
    /// Give this level the day --to; a level that had that day gets this one's
    #[arg(long, value_name = "LEVEL", requires = "to")]
    date: Option<String>,
    /// Reorder and retune levels as a CSV file, or - for standard input, says
    #[arg(long, value_name = "FILE")]
    apply: Option<PathBuf>,
    /// Take back the last edit or extension; again, the one before it
    #[arg(long)]
    undo: bool,
    /// Make the edit that was last taken back again
    #[arg(long)]
    redo: bool,
}

impl TakesKeys for Edit {
    fn takes(key: &Key) -> bool {
        key.name == "seed" || !matches!(key.topic, Topic::Pack | Topic::Order)
    }
}

impl Edit {
    pub fn run(self) -> Result<Status> {
        let mut destination = Destination::new(&self.dir);
        destination.thumbnails = !self.no_thumbnails;
        let name = self.dir.display();
        let Some((verb, mut edit)) = self.asked()? else { return self.retrace(&destination) };
        (edit.chapter, edit.force) = (self.chapter, self.force);
        edit.options = self.search.start()?;
        interrupt::listen()?;
        let edited = progress::shown(|control| folder::edit(&destination, &edit, control))?;
        if edited.status != Status::Done {
            summary::explain(&edited.shortfalls);
            edited.refusal.iter().for_each(|why| console::note(format_args!("Refused: {why}.")));
            console::note(format_args!("{name} is left as it was."));
            return Ok(edited.status);
        }
        let (levels, held) = (count(edited.numbers.len(), "level"), edited.pack.levels.len());
        let text = match edited.numbers.is_empty() {
            true if self.instead.is_some() => {
                format!(
                    "That level has this board already; {name} is left as it was. To change only its \
                     keys, use --rename, --date or --apply"
                )
            }
            true => format!("{name} is as the table says already"),
            false => format!("{verb} {levels}; {name} has {held}{}", listing(&edited)),
        };
        despite_closed_pipe(console::print(text)).map(|()| Status::Done)
    }

    /// Undoes or redoes an edit.
    fn retrace(&self, destination: &Destination) -> Result<Status> {
        let (verb, what, pack) = progress::shown(|control| match self.action.undo {
            true => ("Took back", folder::to_undo(destination), folder::undo(destination, control)),
            false => ("Redid", folder::to_redo(destination), folder::redo(destination, control)),
        });
        let (name, held) = (self.dir.display(), count(pack?.levels.len(), "level"));
        let text = format!("{verb} the last edit of {name} ({}): {held}", what.unwrap_or_default());
        despite_closed_pipe(console::print(text)).map(|()| Status::Done)
    }

    /// The edit, and the verb that tells of it; `None` for `--undo` and `--redo`.
    fn asked(&self) -> Result<Option<(&'static str, slidegen::Edit)>> {
        let mut changes = self.keys.settings()?;
        let Action { replace, remove, moved, insert, rename, date, apply, undo, redo } =
            &self.action;
        let proof = changes.proof.take_if(|_| insert.is_some() || apply.is_some());
        for (is_given, flags, is_taken, action) in [
            (
                changes != Settings::default(),
                "a flag for making levels",
                replace.is_some(),
                "--replace",
            ),
            (self.to.is_some(), "--to", moved.is_some() || date.is_some(), "--move and --date"),
            (self.at.is_some(), "--at", insert.is_some(), "--insert"),
            (self.own.is_given(), "a flag for reading levels", insert.is_some(), "--insert"),
            (self.instead.is_some(), "--instead", insert.is_some(), "--insert"),
            (self.force, "--force", insert.is_some(), "--insert"),
            (self.name.is_some(), "--name", rename.is_some(), "--rename"),
            (self.chapter.is_some(), "--chapter", !undo && !redo, "--move and --insert"),
        ] {
            ensure!(!is_given || is_taken, "{flags} is only for {action}");
        }
        Ok(Some(if let Some(levels) = replace {
            ("Replaced", slidegen::Edit::replace(levels, changes))
        } else if let Some(levels) = remove {
            ("Removed", slidegen::Edit::remove(levels))
        } else if let Some((levels, to)) = moved.as_ref().zip(self.to.as_ref()) {
            let to =
                to.parse().map_err(|_| anyhow!("--to must be a level's number, not {to:?}"))?;
            ("Moved", slidegen::Edit::move_to(levels, to))
        } else if let Some(path) = insert {
            let mut levels = self.own.pack(path)?.levels;
            let (verb, mut edit) = match &self.instead {
                Some(level) => {
                    let (name, held) = (path.display(), count(levels.len(), "level"));
                    ensure!(levels.len() == 1, "--instead takes one level, but {name} has {held}");
                    ("Replaced", slidegen::Edit::substitute(level, levels.remove(0)))
                }
                None => ("Inserted", slidegen::Edit::insert(levels, self.at)),
            };
            edit.proof = proof;
            (verb, edit)
        } else if let Some((level, name)) = rename.as_ref().zip(self.name.as_ref()) {
            ("Renamed", slidegen::Edit::rename(level, name))
        } else if let Some((level, day)) = date.as_ref().zip(self.to.as_deref().map(str::trim)) {
            let day = (!day.is_empty()).then(|| day.parse()).transpose().context("--to")?;
            ("Dated", slidegen::Edit::date(level, day))
        } else if let Some(path) = apply {
            let mut edit = slidegen::Edit::apply(input::table(path)?);
            edit.proof = proof;
            ("Changed", edit)
        } else {
            return Ok(None);
        }))
    }
}

/// A line for each level that the edit concerned.
fn listing(Edited { pack, numbers, removed, earlier, .. }: &Edited) -> String {
    let line = |(index, &number): (usize, &usize)| {
        let level = removed.get(index).unwrap_or_else(|| &pack.levels[number - 1]);
        let facts = [
            level.par.map(|par| format!("par {par}")),
            level.length.map(|length| format!("length {length}")),
            level.grade.map(|grade| grade.to_string()),
            level.limits.any().map(|limits| format!("within {limits}")),
            level.chapter.as_ref().map(|name| format!("in {name:?}")),
            level.date.map(|date| format!("on {date}")),
        ];
        let changes = earlier.get(index).into_iter().flat_map(|old| changes(old, level));
        let facts = facts.into_iter().flatten().chain(changes).map(|fact| format!(", {fact}"));
        format!("\n  {}{}", level.label(number), String::from_iter(facts))
    };
    let more = numbers.len().checked_sub(MOST_LISTED).filter(|&more| more > 0);
    let lines = numbers.iter().enumerate().take(MOST_LISTED).map(line);
    lines.chain(more.map(|more| format!("\n  ... and {more} more"))).collect()
}

/// What has become of a level's stars and extra, where that differs from the `old`.
fn changes(old: &Level, new: &Level) -> Vec<String> {
    let stars = (old.stars != new.stars).then(|| match new.stars {
        Some(Stars { three, two, one }) => format!("stars at {three}/{two}/{one}"),
        None => "no stars".into(),
    });
    let [old, new] = [old, new].map(|level| {
        let keys = level.extras.extra().into_iter().flatten();
        BTreeMap::from_iter(keys.map(|(key, value)| (key, value.get().to_owned())))
    });
    let set = new.iter().filter(|(key, value)| old.get(*key) != Some(value));
    let set = set.map(|(key, value)| format!("extra.{} {value}", key.escape_debug()));
    let gone = old.keys().filter(|key| !new.contains_key(*key));
    let gone = gone.map(|key| format!("no extra.{}", key.escape_debug()));
    stars.into_iter().chain(set).chain(gone).collect()
}
