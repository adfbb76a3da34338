//! Reads a block, door or ice level, by the keys that its mechanics declare.

pub(super) mod draft;

use super::cells::{cells, coordinates};
use super::object::{Foreign, Notes, Object};
use super::value::Value;
use super::{moves, wire};
use crate::board::{Board, Colour, Layout, MAX_PIECES, MAX_SIDE, Metric, Shape};
use crate::mechanics::{self, Key, LEVEL, Mechanic, Presence};
use crate::{Kind, Place, Puzzle, Solution};

/// The keys of one kind in one pack format.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub kind: Kind,
    pub format: u32,
}

impl Reader {
    /// The keys of the level, beside those that every level has.
    pub fn names(self) -> Vec<&'static str> {
        let mut names = names(&self.keys(LEVEL));
        names.extend(["width", "height", "solution"]);
        names.extend((self.kind == Kind::Doors).then_some("detours"));
        names
    }

    /// `unknown` are the level's keys that are not among [`Self::names`].
    pub fn read(
        self,
        object: &Object,
        unknown: &mut Foreign,
        notes: &mut Notes,
    ) -> Result<(Puzzle, Option<Solution>), String> {
        let side = |key| object.required(key)?.number(1, MAX_SIDE);
        let mut layout = Layout::new(self.kind, side("width")?, side("height")?, Metric::Slide);
        self.fill(&self.keys(LEVEL), object, &mut layout, 0, notes)?;
        let mut board = Board::new(layout).map_err(|error| error.to_string())?;
        // The keys of a later format have not been read, but a key may have a later value.
        if let Some(Mechanic { name, format, .. }) =
            board.in_use().find(|it| it.format > self.format)
        {
            return Err(format!(
                r#"{name:?} is a rule only in format {format}; add "format": {format}"#
            ));
        }
        for key in mechanics::of(self.kind).filter(|it| self.is_doubtful(it)).flat_map(|it| it.keys)
        {
            board = unknown
                .claim(key.name, notes, |it| self.with_key(&board, key, it))
                .unwrap_or(board);
        }
        notes.warnings.extend(board.doubts());
        let solution = object.optional("solution", |list| moves::list(list, &board, notes))?;
        Ok((Puzzle::Board(board), solution.map(Solution::Moves)))
    }

    /// Block levels were stored before they had an outline or an exit, so a key of such a name may
    /// be the game's own.
    fn is_doubtful(self, mechanic: &Mechanic) -> bool {
        mechanic.is_decoration && self.kind == Kind::Blocks
    }

    /// `board` with the `value` of a doubtful `key`, if that fits and would be written back the same.
    fn with_key(self, board: &Board, key: &Key, value: Value) -> Result<Board, String> {
        let mut layout = board.clone().into_layout();
        self.set(key, value, &mut layout, 0, &mut Notes::default())?;
        let board = Board::new(layout).map_err(|error| error.to_string())?;
        match serde_json::from_str(value.raw.get()).ok() == Some(wire::value_of(&board, key)) {
            true => Ok(board),
            false => Err(value.must_be("just as slidegen writes it")),
        }
    }

    fn keys(self, owner: &str) -> Vec<&'static Key> {
        let known =
            mechanics::of(self.kind).filter(|it| it.format <= self.format && !self.is_doubtful(it));
        known.flat_map(|it| it.keys).filter(|key| key.owner == owner).collect()
    }

    /// Reads the `keys` of an `object`, which is the level or the `item` of one of its lists.
    fn fill(
        self,
        keys: &[&Key],
        object: &Object,
        layout: &mut Layout,
        item: usize,
        notes: &mut Notes,
    ) -> Result<(), String> {
        for key in keys {
            if let mechanics::Value::Cell { set, .. } = key.value {
                set(layout, item, coordinates(object)?);
            } else if key.presence == Presence::Required {
                self.set(key, object.required(key.name)?, layout, item, notes)?;
            } else if let Some(value) = object.get(key.name) {
                self.set(key, value, layout, item, notes)?;
            }
        }
        Ok(())
    }

    fn set(
        self,
        key: &Key,
        value: Value,
        layout: &mut Layout,
        item: usize,
        notes: &mut Notes,
    ) -> Result<(), String> {
        use mechanics::Value as Type;
        match key.value {
            Type::Number { least, most, set, .. } => set(layout, item, value.number(least, most)?),
            Type::Word { set, .. } => set(layout, item, &value.text()?)?,
            Type::Flag { raise, .. } if value.flag()? => raise(layout, item),
            Type::Flag { .. } => {}
            Type::Text { set, .. } => set(layout, item, &value.text()?)?,
            Type::Names { add, .. } => {
                let names: Vec<String> = serde_json::from_str(value.raw.get())
                    .map_err(|_| value.must_be("a list of names in quotes"))?;
                names.iter().for_each(|name| add(layout, item, name));
            }
            Type::Colour { set, .. } => set(layout, item, Colour::new(&value.text()?)),
            Type::Cell { .. } => unreachable!("a cell has two keys, and `fill` reads those"),
            Type::Cells { noun, place, set, .. } => {
                set(layout, item, cells(value, noun, place, notes)?)
            }
            Type::List { noun, add, place, .. } => {
                let keys = self.keys(key.name);
                let names = names(&keys);
                value.each_object(noun, |item, object| {
                    let unknown = object.check(&names)?;
                    add(layout);
                    self.fill(&keys, &object, layout, item, notes)?;
                    notes.keep(|| place(layout, item), unknown);
                    Ok(())
                })?;
            }
            Type::Id => layout.pieces[item].id = value.text()?,
            Type::Shape => set_shape(value, layout, item, notes)?,
            // Too many pieces, or no ruby, is the cause worth naming whatever the goals say.
            Type::Goals if layout.pieces.len() > MAX_PIECES => {}
            Type::Goals if self.kind == Kind::Blocks && layout.ruby_index().is_none() => {}
            Type::Goals => _ = value.each_object("goal", |_, it| set_goal(&it, layout, notes))?,
        }
        Ok(())
    }
}

fn names(keys: &[&Key]) -> Vec<&'static str> {
    let names = |key: &&Key| match key.value {
        mechanics::Value::Cell { .. } => vec!["x", "y"],
        _ => vec![key.name],
    };
    keys.iter().flat_map(names).collect()
}

fn set_shape(
    list: Value,
    layout: &mut Layout,
    piece: usize,
    notes: &mut Notes,
) -> Result<(), String> {
    let (piece, cells) = (&mut layout.pieces[piece], cells(list, "cell", Place::Cell, notes)?);
    let listed = cells.len();
    (piece.shape, piece.corner) = Shape::of(cells).ok_or("\"cells\" is empty")?;
    if piece.shape.cells().len() < listed {
        notes.warnings.push(format!("piece {:?} lists a cell twice", piece.id));
    }
    Ok(())
}

fn set_goal(object: &Object, layout: &mut Layout, notes: &mut Notes) -> Result<(), String> {
    let unknown = object.check(&["piece", "x", "y"])?;
    let id = object.required("piece")?.text()?;
    notes.keep(|| Place::Goal(id.clone()), unknown);
    let Some(piece) = layout.pieces.iter_mut().find(|piece| piece.id == id) else {
        return Err(format!("there is no piece {id:?}"));
    };
    match piece.goal.replace(coordinates(object)?) {
        Some(_) => Err(format!("piece {id:?} already has a goal")),
        None => Ok(()),
    }
}

/// `detours` follows from the par or the `length`, and so is not kept.
pub(super) fn check_detours(
    object: &Object,
    board: &Board,
    length: Option<u32>,
    notes: &mut Notes,
) -> Result<(), String> {
    let number = |key| object.optional(key, |value| value.number(0, u32::MAX));
    let moves = number("par")?.map(|it| ("par", it)).or(length.map(|it| ("length", it)));
    if let (Some(claimed), Some((key, moves))) = (number("detours")?, moves)
        && let detours = board.detours(moves)
        && detours != claimed
    {
        let truth = format!("{key} {moves} makes it {detours}");
        notes.warnings.push(format!("\"detours\" is {claimed}, but {truth}"));
    }
    Ok(())
}
