//! The filters that turn a level into what a game's own file holds.

use std::collections::{BTreeMap, HashSet};

use minijinja::value::{Kwargs, StringInput, ValueKind};
use minijinja::{Environment, Error, ErrorKind, State, Value, context, filters};
use slidegen_levels::notation::json;
use slidegen_levels::notation::legend::{Class, parts};
use slidegen_levels::words::closest;

use super::escape::Escape;
use crate::Puzzle;
use crate::board::Layout;

/// The marks that need not be given. Other pieces have a letter each.
const USUAL: [(Class, &str); 4] =
    [(Class::Empty, "."), (Class::Blocker, "#"), (Class::Ruby, "R"), (Class::Goal, "*")];

/// No level has lists within lists so deep.
const MAX_DEPTH: usize = 100;

type Marks = BTreeMap<Class, Value>;

pub(super) fn install(engine: &mut Environment) {
    engine.add_filter("grid", grid);
    engine.add_filter("rows", rows);
    engine.add_filter("box", bounds);
    engine.add_filter("join", join);
    engine.add_filter("tojson", |state: &State, value: &Value, indent, named| {
        weigh(state, value, 0)?;
        // What a macro or a `set` block has printed still has its values between marks.
        let printed = value.as_str().filter(|_| value.is_safe()).map(|it| Escape::Plain.finish(it));
        filters::tojson(&printed.map_or(value.clone(), Value::from), indent, named)
    });
}

/// Pays for all that is in a `value`, before it is printed. The engine pays afterwards, but a list
/// that holds another twice, which does so too, is cheap to make and may never end.
pub(super) fn weigh(state: &State, value: &Value, depth: usize) -> Result<(), Error> {
    state.consume_fuel(1 + value.as_str().map_or(0, str::len) as u64 / 64)?;
    if value.is_undefined() && depth > 0 {
        return Err(ErrorKind::UndefinedError.into());
    }
    let is_map = value.kind() == ValueKind::Map;
    if !is_map && !matches!(value.kind(), ValueKind::Seq | ValueKind::Iterable) {
        return Ok(());
    } else if depth == MAX_DEPTH {
        return Err(misuse(format!("it prints lists within lists, over {MAX_DEPTH} deep")));
    }
    value.try_iter()?.try_for_each(|item| {
        weigh(state, &if is_map { value.get_item(&item)? } else { item }, depth + 1)
    })
}

/// A `value` as JSON.
pub(super) fn to_json(state: &State, value: &Value) -> Result<String, Error> {
    weigh(state, value, 0)?;
    serde_json::to_string(value).map_err(|error| misuse(error.to_string()))
}

fn misuse(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidOperation, cause.into())
}

/// The mark of each cell, row by row: that of the uppermost thing on it that has one.
fn grid(state: &State, level: &Value, given: Kwargs) -> Result<Vec<Vec<Value>>, Error> {
    let mut marks = Marks::new();
    for word in given.args() {
        let class = word.parse().map_err(|_| {
            let meant = closest(word, Class::NAMES.iter().copied())
                .map(|it| format!("; did you mean {it}?"));
            misuse(format!("no cell has a {word:?}{}", meant.unwrap_or_default()))
        })?;
        let class = match class {
            Class::Block | Class::Opal => Class::Piece,
            Class::Floor => Class::Empty,
            Class::Door | Class::Exit | Class::Number => {
                return Err(misuse(format!("a {word} takes no mark")));
            }
            class => class,
        };
        let mark: Value = given.get(word)?;
        weigh(state, &mark, 0)?;
        marks.insert(class, mark);
    }
    let numbers = |cells: Vec<u16>, width: u8| {
        let mark =
            |&it: &u16| marks.get(&Class::Empty).filter(|_| it == 0).cloned().unwrap_or(it.into());
        cells.chunks(width.into()).map(|row| row.iter().map(mark).collect()).collect()
    };
    let puzzle = puzzle(state, level)?;
    let width = puzzle.size().0;
    Ok(match (puzzle.board(), puzzle.tiles(), puzzle.sudoku()) {
        (Some(board), ..) => board_grid(board, marks),
        (_, Some(tiles), _) => numbers(tiles.tiles().to_vec(), width),
        (.., sudoku) => {
            numbers(sudoku.iter().flat_map(|it| it.digits()).map(|&it| it.into()).collect(), width)
        }
    })
}

fn board_grid(board: &Layout, mut marks: Marks) -> Vec<Vec<Value>> {
    marks.extend(Vec::from_iter(
        USUAL.iter().filter(|it| !marks.contains_key(&it.0)).map(|&(class, it)| (class, it.into())),
    ));
    let outside = marks.get(&Class::Outside).unwrap_or(&marks[&Class::Blocker]);
    let mut rows =
        vec![vec![marks[&Class::Empty].clone(); board.width.into()]; board.height.into()];
    let taken = HashSet::<String>::from_iter(marks.values().map(Value::to_string));
    let ids = HashSet::<&str>::from_iter(board.pieces.iter().map(|it| &*it.id));
    let letters =
        ('a'..='z').chain('A'..='Z').chain('À'..).filter(|it| it.is_alphabetic()).map(String::from);
    let mut free = letters.filter(|it| !taken.contains(it) && !ids.contains(&**it));
    for part in parts(board) {
        let id = part.thing.get("id").filter(|it| it.chars().count() == 1 && !taken.contains(*it));
        let mark = match (part.thing.class, marks.get(&part.thing.class)) {
            (Class::Goal, _)
                if part.thing.get("piece").is_some() && board.ruby_index().is_some() =>
            {
                None
            }
            (_, Some(mark)) => Some(mark.clone()),
            (Class::Piece, None) => id.map(String::from).or_else(|| free.next()).map(Value::from),
            _ => None,
        };
        for (&(x, y), mark) in part.spots.iter().zip(mark.iter().cycle()) {
            let cell = rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
            cell.into_iter().for_each(|cell| *cell = mark.clone());
        }
    }
    board
        .outside
        .iter()
        .for_each(|it| rows[usize::from(it.y)][usize::from(it.x)] = outside.clone());
    rows
}

/// The same, with each row as one text. Marks that are not all one character are parted by spaces.
fn rows(state: &State, level: &Value, given: Kwargs) -> Result<Vec<String>, Error> {
    let grid = grid(state, level, given)?;
    let texts =
        Vec::from_iter(grid.iter().map(|row| Vec::from_iter(row.iter().map(Value::to_string))));
    state.consume_fuel(texts.iter().flatten().map(|it| it.len() as u64).sum())?;
    let is_packed = texts.iter().flatten().all(|it| it.chars().count() == 1);
    Ok(texts.iter().map(|row| row.join(if is_packed { "" } else { " " })).collect())
}

fn puzzle(state: &State, level: &Value) -> Result<Puzzle, Error> {
    let (text, no_level) = (to_json(state, level)?, || misuse("rows and grid take a level"));
    state.consume_fuel(text.len() as u64)?;
    let reading = json::read(&text).map_err(|_| no_level())?;
    let [level] = <[_; 1]>::try_from(reading.pack.levels).map_err(|_| no_level())?;
    Ok(level.puzzle)
}

/// The rectangle around a piece, a crate or a list of cells.
fn bounds(state: &State, item: &Value) -> Result<Value, Error> {
    let own = item.get_attr("cells").ok().filter(|it| !it.is_undefined());
    let mut ends: Option<[i64; 4]> = None;
    for cell in own.as_ref().unwrap_or(item).try_iter()? {
        state.consume_fuel(1)?;
        let at = |key| cell.get_attr(key).ok().and_then(|it| i32::try_from(it).ok());
        let (x, y) = at("x").zip(at("y")).ok_or(misuse("box takes a piece, or a list of cells"))?;
        let [x, y] = [x, y].map(i64::from);
        let [left, top, right, bottom] = ends.unwrap_or([x, y, x, y]);
        ends = Some([left.min(x), top.min(y), right.max(x), bottom.max(y)]);
    }
    let [x, y, right, bottom] = ends.ok_or(misuse("box takes at least one cell"))?;
    Ok(context! { x, y, width => right - x + 1, height => bottom - y + 1 })
}

/// Jinja's own, but with commas or tabs it makes a list of values, each of which is escaped by itself,
/// and not one text: `[{{ row | join(",") }}]`.
fn join(
    state: &mut State,
    items: &Value,
    joiner: Option<Value>,
    attribute: Option<&str>,
    named: Kwargs,
) -> Result<Value, Error> {
    weigh(state, items, 1)?;
    let is_list = |text: &&str| {
        text.contains([',', ';', '\t'])
            && text.chars().all(|it| it.is_whitespace() || ",;".contains(it))
    };
    let listed = joiner.as_ref().and_then(Value::as_str).filter(is_list);
    let joiner =
        listed.map(|it| Value::from_safe_string(it.into())).or(joiner).unwrap_or("".into());
    filters::join(state, items, Some(StringInput::new(state, &joiner)?), attribute, named)
}
