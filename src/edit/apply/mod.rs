//! Making a pack follow a table: the order of its rows, and the values in its columns.
//!
//! A cell that still shows what the level has changes nothing. So the export of a pack leaves that
//! pack as it is, and only what a designer has typed is pinned. The cells are held against a level
//! once it is in its new chapter, so a table that is applied again changes nothing.

pub(crate) mod extra;
mod scoring;

use std::collections::{HashMap, HashSet};

use slidegen_generator::Editor;
use slidegen_levels::spreadsheet::{inert, unguarded};
use slidegen_levels::words::count;

use super::{Edit, chapters};
use crate::error::{Result, bail, ensure};
use crate::table::Row;
use crate::{Control, Level, Pack, Table};

/// A row, and the index of its level.
type Listed<'a> = (&'a Row, usize);

/// Gives the indices of the levels that have changed or moved.
pub(super) fn apply(
    editor: &mut Editor,
    pack: &Pack,
    table: &Table,
    edit: &Edit,
    control: &Control,
) -> Result<Vec<usize>> {
    let [name, chapter, date] = table.columns(["name", "chapter", "date"])?;
    let (scores, extras) = (table.columns(scoring::HEADINGS)?, extra::columns(table)?);
    let settable = [name, chapter, date].into_iter().chain(scores).flatten();
    let settable = Vec::from_iter(settable.chain(extras.iter().map(|it| it.0)));
    let listed = listed(table, &pack.levels, &settable)?;
    let tuned = scoring::read(editor, table, &listed, scores, edit, control)?;

    if let Some(column) = name {
        for &(row, index) in &listed {
            let level = &mut editor.levels()[index];
            level.name = text(row, column, &level.name);
        }
    }
    if let Some(column) = date {
        let rows = Vec::from_iter(listed.iter().map(|&(row, it)| (row, pack.levels[it].date)));
        for (&(row, index), date) in listed.iter().zip(table.dates(&rows, column)?) {
            editor.levels()[index].date = date;
            check_room(table, row, &pack.levels[index], date.map(|_| "date"))?;
        }
    }
    extra::set(editor.levels(), table, &listed, &extras)?;

    let order = Vec::from_iter(listed.iter().map(|it| it.1));
    editor.reorder(&order);
    let mut places = order.clone();
    places.sort_unstable();
    let placed = Vec::from_iter(listed.iter().zip(&places).map(|(it, &place)| (it.0, place)));
    if let Some(column) = chapter {
        set_chapters(editor, table, &placed, column)?;
    }
    let mut kept = Vec::new();
    for (&(row, place), tuned) in placed.iter().zip(tuned) {
        let standard = editor.standard(place);
        let level = &mut editor.levels()[place];
        kept.push(tuned.set(level, &standard).map_err(|cause| table.fault(row, cause))?);
        let has = [("limits", level.limits.any().is_some()), ("pinned", !level.pinned.is_empty())];
        check_room(table, row, level, has.into_iter().filter(|it| it.1).map(|it| it.0))?;
    }

    let levels = editor.levels();
    let pairs =
        Vec::from_iter(order.iter().zip(&places).map(|(&a, &b)| (&pack.levels[a], &levels[b])));
    let [.., moves, seconds] = scores;
    warn_of_losses(&pairs, [moves, seconds].map(|it| it.is_some()), control);
    scoring::warn_of_kept(&kept, control);
    places.retain(|&place| levels[place] != pack.levels[place]);
    Ok(places)
}

/// The level of each row. A row with no id is passed over, unless it has a `settable` value.
fn listed<'a>(table: &'a Table, levels: &[Level], settable: &[usize]) -> Result<Vec<Listed<'a>>> {
    // An id that several levels have names none of them.
    let mut by_id = HashMap::new();
    for (index, level) in levels.iter().enumerate() {
        let written = unguarded(&inert(&level.id)).trim().to_owned();
        by_id.entry(written).and_modify(|it| *it = None).or_insert(Some(index));
    }
    let (mut listed, mut seen) = (Vec::new(), HashSet::new());
    let (mut unknown, mut repeated) = (Vec::new(), Vec::new());
    for row in &table.rows {
        let id = table.id(row);
        match by_id.get(&id) {
            None if id.is_empty() && settable.iter().all(|&it| row.cell(it).is_empty()) => {}
            None if id.is_empty() => return Err(table.fault(row, "the row has no id")),
            None => unknown.push(row),
            Some(None) => {
                return Err(table.fault(row, format_args!("several levels have the id {id:?}")));
            }
            Some(&Some(index)) if seen.insert(index) => listed.push((row, index)),
            Some(_) => repeated.push(row),
        }
    }
    let name = &table.name;
    let faults =
        [("ids that no level has", &unknown), ("ids that are in an earlier row too", &repeated)];
    let faults = faults.iter().filter(|it| !it.1.is_empty());
    let faults =
        Vec::from_iter(faults.map(|(what, rows)| format!("{what}: {}", table.list_ids(rows))));
    if !faults.is_empty() {
        let is_mangled = unknown.iter().any(|row| table.id(row).contains("E+"));
        let advice =
            if is_mangled { ". Have the spreadsheet open that column as text" } else { "" };
        bail!("{name} has {}{advice}", faults.join("; and "));
    }
    ensure!(!listed.is_empty(), "{name} has no rows under its headings");
    Ok(listed)
}

/// The text that a cell sets, in place of a level's `own`.
fn text(row: &Row, column: usize, own: &Option<String>) -> Option<String> {
    match row.shows(column, own.as_deref().unwrap_or_default()) {
        true => own.clone(),
        false => Some(row.text(column)).filter(|text| !text.trim().is_empty()),
    }
}

/// A key can occur only once, so one of the game's own leaves no room for slidegen's of that name.
fn check_room<'a>(
    table: &Table,
    row: &Row,
    level: &Level,
    keys: impl IntoIterator<Item = &'a str>,
) -> Result<()> {
    match keys.into_iter().find(|key| !level.extras.lacks(key)) {
        Some(key) => Err(table.fault(
            row,
            format_args!("its level has a {key:?} of your own; move that under \"extra\""),
        )),
        None => Ok(()),
    }
}

fn set_chapters(editor: &mut Editor, table: &Table, rows: &[Listed], column: usize) -> Result<()> {
    let own = Vec::from_iter(editor.levels().iter().map(|level| level.chapter.clone()));
    let mut wanted = own.clone();
    for &(row, index) in rows {
        wanted[index] = text(row, column, &own[index]);
        check_room(table, row, &editor.levels()[index], wanted[index].as_ref().map(|_| "chapter"))?;
    }
    chapters::assign(editor, wanted);
    Ok(())
}

/// Says what empty cells took away, since they may have been meant to change nothing. Each pair is
/// a level as it was, and as it is. A limit that the table has no column for can go only with the
/// level's chapter.
fn warn_of_losses(pairs: &[(&Level, &Level)], [moves, seconds]: [bool; 2], control: &Control) {
    let limits = |it: &Level| {
        let held = [("moves", moves, it.limits.moves), ("seconds", seconds, it.limits.seconds)];
        held.into_iter().filter(|it| it.1 && it.2.is_some()).map(|it| it.0.to_owned()).collect()
    };
    let one = |is_held: bool| Vec::from_iter(is_held.then(String::new));
    // Each gives the keys of a level's values.
    type Held<'a> = &'a dyn Fn(&Level) -> Vec<String>;
    let things: [(&str, Held); 5] = [
        ("name", &|it| one(it.name.is_some())),
        ("chapter", &|it| one(it.chapter.is_some())),
        ("date", &|it| one(it.date.is_some())),
        ("limits", &limits),
        ("extra keys", &|it| it.extras.extra().into_iter().flatten().map(|it| it.0).collect()),
    ];
    for (thing, held) in things {
        let loses = |(old, new): &&(&Level, &Level)| {
            !HashSet::<String>::from_iter(held(old)).is_subset(&HashSet::from_iter(held(new)))
        };
        let levels = pairs.iter().filter(loses).count();
        if levels > 0 {
            control
                .warn(format_args!("empty cells take the {thing} from {}", count(levels, "level")));
        }
    }
}
