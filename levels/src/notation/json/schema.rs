//! The JSON Schema of a pack.
//!
//! It takes what slidegen writes, less the keys that input may leave out. It is stricter than the
//! reader, which forgives letter case and nulls, because a game's own reader will not.

use serde_json::{Map, Value, json};

use crate::layout::{Layout, MAX_SIDE, Metric, Motion, Piece, Shape};
use crate::mechanics::{self, Key, LEVEL, Presence};
use crate::{Grade, Kind, Pack, Pin, tiles};

/// The text of the JSON Schema for a pack or a lone level.
pub fn schema() -> String {
    let mut types = Types::default();
    let levels = Vec::from_iter(Kind::ALL.iter().map(|&kind| types.level(kind)));
    let level =
        types.name("Level", json!({"description": "A level of any kind.", "oneOf": levels}));
    let pack = types.pack(&level);
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "slidegen pack",
        "description": "A pack of puzzle levels, or a lone level in its place. Unknown keys are allowed everywhere.",
        "anyOf": [pack, level],
        "$defs": types.0,
    });
    format!("{schema:#}\n")
}

/// An object's schema, key by key.
struct Object(Value);

impl Object {
    fn new(about: &str) -> Self {
        Self(json!({"description": about, "type": "object", "properties": {}, "required": []}))
    }

    fn optional(mut self, key: &str, about: &str, mut schema: Value) -> Self {
        schema["description"] = about.into();
        self.0["properties"][key] = schema;
        self
    }

    fn required(self, key: &str, about: &str, schema: Value) -> Self {
        self.optional(key, about, schema).requiring(key)
    }

    fn requiring(mut self, key: &str) -> Self {
        self.0["required"].as_array_mut().expect("it is a list").push(key.into());
        self
    }

    fn with_extra(self) -> Self {
        self.optional("extra", "The game's own data, of any type.", json!({}))
    }

    /// Adds `x` and `y`, for the cell that is `what`.
    fn at(self, what: &str) -> Self {
        self.required(
            "x",
            &format!("The column of {what}, from 0 at the left."),
            number(0, MAX_SIDE - 1),
        )
        .required(
            "y",
            &format!("The row of {what}, from 0 at the top."),
            number(0, MAX_SIDE - 1),
        )
    }

    fn sized(self, least: u8, most: u8) -> Self {
        self.required("width", "The number of columns.", number(least, most)).required(
            "height",
            "The number of rows.",
            number(least, most),
        )
    }
}

fn number(least: u8, most: u8) -> Value {
    json!({"type": "integer", "minimum": least, "maximum": most})
}

fn count() -> Value {
    json!({"type": "integer", "minimum": 0})
}

fn text() -> Value {
    json!({"type": "string"})
}

fn label() -> Value {
    json!({"type": "string", "minLength": 1})
}

fn matching(pattern: &str) -> Value {
    json!({"type": "string", "pattern": pattern})
}

fn one_of(words: &[&str]) -> Value {
    json!({"type": "string", "enum": words})
}

fn list(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

/// The types that have names, from which tools make classes.
#[derive(Default)]
struct Types(Map<String, Value>);

impl Types {
    /// Gives `schema` a name, and returns the reference to it.
    fn name(&mut self, name: &str, schema: Value) -> Value {
        self.0.insert(name.into(), schema);
        json!({"$ref": format!("#/$defs/{name}")})
    }

    fn pack(&mut self, level: &Value) -> Value {
        let chapter = Object::new("A named part of the pack, such as a world.").required(
            "name",
            "What its levels give as their `chapter`.",
            text(),
        );
        let chapters = list(self.name("Chapter", chapter.with_extra().0));
        let recipe = json!({"type": "object", "properties": {"seed": text()}});
        let pack = Object::new("Levels in playing order.")
            .required(
                "format",
                "The highest pack format among its levels.",
                number(1, Pack::FORMAT as u8),
            )
            .optional("name", "A name for people.", text())
            .optional(
                "incomplete",
                "Whether it has fewer levels than its recipe asks for.",
                json!({"type": "boolean"}),
            )
            .optional(
                "recipe",
                "The generator's record of how it made the pack. A game can ignore it.",
                recipe,
            )
            .optional("chapters", "The parts that its levels name, in playing order.", chapters)
            .required("levels", "The levels, in playing order.", list(level.clone()));
        self.name("Pack", pack.with_extra().0)
    }

    fn level(&mut self, kind: Kind) -> Value {
        let (name, about) = match kind {
            Kind::Blocks => {
                ("BlockLevel", "Rigid pieces slide into free cells until every goal holds at once.")
            }
            Kind::Doors => (
                "DoorLevel",
                "Coloured pieces slide into free cells, and leave through doors of their colour.",
            ),
            Kind::Ice => ("IceLevel", "Pieces slide until something stops them."),
            Kind::Tiles => ("TileLevel", "A numbered tile puzzle."),
            Kind::Sudoku => {
                ("SudokuLevel", "Each row, column and box must come to hold 1 to 9 once.")
            }
        };
        let mut level = Object::new(about)
            .required("kind", "The kind of puzzle.", json!({"type": "string", "const": kind}))
            .optional(
                "id",
                "What a game keys saves on. Where it is left out, it is a hash of the puzzle.",
                label(),
            )
            .optional("name", "A name for people.", text())
            .optional("chapter", "The name of its chapter.", text())
            .optional(
                "date",
                "The day on which it is the daily puzzle.",
                matching("^[0-9]{4}-[0-9]{2}-[0-9]{2}$"),
            )
            .optional("grade", "How hard it is.", one_of(Grade::NAMES))
            .optional(
                "pinned",
                "What a designer has set, and so does not follow from its par. A game can ignore it.",
                list(one_of(Pin::NAMES)),
            )
            .optional("thumbnail", "The path of its picture, from the folder of this file.", text())
            .with_extra();
        if kind.has_par() {
            let stars = Object::new("The most moves that earn each number of stars.")
                .required("three", "The most moves for three stars.", count())
                .required("two", "The most moves for two stars.", count())
                .required("one", "The most moves for one star.", count());
            let most = json!({"type": "integer", "minimum": 1});
            let limits = Object::new("The most that a player may take before the level is lost.")
                .optional("moves", "The most moves.", most.clone())
                .optional("seconds", "The most seconds.", most);
            level = level
                .optional("par", "The fewest moves that solve it.", count())
                .optional(
                    "length",
                    "In place of `par`: the moves of its solution, which are not proven the fewest.",
                    count(),
                )
                .optional("at_least", "Beside `length`: no solution has fewer moves.", count())
                .optional("stars", "What earns stars.", self.name("Stars", stars.0))
.optional("limits", "What a player may take.", self.name("Limits", limits.0));
        }
        let level = match kind {
            Kind::Tiles => tile_keys(level),
            Kind::Sudoku => level
                .required(
                    "givens",
                    "The cells, row by row, with a full stop for an empty one.",
                    matching("^[.0-9]{81}$"),
                )
                .optional("answer", "The filled grid, row by row.", matching("^[1-9]{81}$")),
            _ => self.board_keys(level, kind),
        };
        self.name(name, level.0)
    }

    fn board_keys(&mut self, level: Object, kind: Kind) -> Object {
        let later =
            Vec::from_iter(mechanics::of(kind).filter(|it| it.format > 1).map(|it| it.name));
        let mut level = self.keys(level.sized(1, MAX_SIDE), kind, LEVEL);
        if !later.is_empty() {
            level = level
                .optional("format", "2 if it has `mechanics`.", number(1, Pack::FORMAT as u8))
                .optional(
                    "mechanics",
                    "Those of its mechanics that format 1 lacks.",
                    list(one_of(&later)),
                );
        }
        let solution = Object::new("One piece sliding along a path.")
            .optional("piece", "The id of the piece. A tilt has none.", label())
            .required(
                "path",
                "One of U, D, L and R for each cell travelled. A tilt has one.",
                matching("^[UDLR]+$"),
            );
        level = level.optional(
            "solution",
            "A solution in `par` moves, or else in `length`.",
            list(self.name("Move", solution.0)),
        );
        level.0["allOf"] = rules_for_moves(kind);
        if kind == Kind::Doors {
            level = level.optional(
                "detours",
                "The moves of its solution by which no piece leaves or loses a layer.",
                count(),
            );
        } else if kind == Kind::Blocks {
            let keys = &mut level.0["properties"];
            keys["pieces"]["contains"] =
                json!({"type": "object", "properties": {"type": {"const": "ruby"}}});
            (keys["pieces"]["maxContains"], keys["goals"]["minItems"]) = (1.into(), 1.into());
            level = level.requiring("goals");
        }
        level
    }

    /// Adds the keys that the mechanics of `kind` give to this `owner`.
    fn keys(&mut self, object: Object, kind: Kind, owner: &str) -> Object {
        let keys = mechanics::of(kind).flat_map(|it| it.keys).filter(|key| key.owner == owner);
        keys.fold(object, |object, key| match (&key.value, key.presence) {
            (mechanics::Value::Cell { .. }, _) => object.at(key.about),
            (_, Presence::Required) => object.required(key.name, key.about, self.value(key, kind)),
            _ => object.optional(key.name, key.about, self.value(key, kind)),
        })
    }

    fn value(&mut self, key: &Key, kind: Kind) -> Value {
        use mechanics::Value as Type;
        let cell = self.name("Cell", Object::new("A square of the board.").at("the square").0);
        match key.value {
            Type::Number { least, most, .. } => number(least, most),
            Type::Word { words, get, .. } => {
                let mut schema = one_of(&words(kind));
                if key.presence == Presence::Optional {
                    schema["default"] = get(&blank(kind), 0).into();
                }
                schema
            }
            Type::Flag { .. } => json!({"type": "boolean"}),
            Type::Text { pattern, .. } => pattern.map_or_else(label, matching),
            Type::Names { most, .. } => {
                json!({"type": "array", "items": label(), "maxItems": most})
            }
            Type::Colour { .. } | Type::Id => label(),
            Type::Cell { .. } => cell,
            Type::Cells { .. } => list(cell),
            Type::Shape => json!({"type": "array", "items": cell, "minItems": 1}),
            Type::List { noun, most, .. } => {
                let article = if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "An" } else { "A" };
                let item = self.keys(Object::new(&format!("{article} {noun}.")), kind, key.name);
                let name = match (noun, kind) {
                    ("piece", Kind::Doors) => "DoorPiece".into(),
                    ("piece", Kind::Ice) => "IcePiece".into(),
                    ("painted cell", _) => "Paint".into(),
                    _ => noun[..1].to_uppercase() + &noun[1..],
                };
                json!({"type": "array", "items": self.name(&name, item.0), "maxItems": most})
            }
            Type::Goals => {
                let goal = Object::new("Where a piece must end.").required(
                    "piece",
                    "The id of the piece.",
                    label(),
                );
                list(self.name("Goal", goal.at("its top-left corner").0))
            }
        }
    }
}

/// A layout with one piece, on which every key has its default.
fn blank(kind: Kind) -> Layout {
    let mut layout = Layout::new(kind, 1, 1, Metric::Slide);
    layout.pieces.extend(layout.cells().map(|cell| Piece::new("", Shape::single(), cell)));
    layout
}

fn tile_keys(level: Object) -> Object {
    let numbers = json!({"type": "array", "items": count(), "minItems": 4, "uniqueItems": true});
    level
        .sized(tiles::MIN_SIDE, tiles::MAX_SIDE)
        .required("tiles", "The tiles, row by row, with 0 for the blank.", numbers.clone())
        .optional(
            "target",
            "How the tiles must end, if not as 1, 2, ... with the blank last.",
            numbers,
        )
        .optional(
            "moves",
            "A solution: for each move, the way that the tile goes.",
            matching("^[UDLR]*$"),
        )
}

/// Holds each move of a solution to the form that the level's metric or motion gives it.
fn rules_for_moves(kind: Kind) -> Value {
    let moves = |required: &[&str], pattern| {
        let each = json!({"type": "object", "properties": {"path": matching(pattern)}, "required": required});
        json!({"properties": {"solution": list(each)}})
    };
    let has =
        |key: &str, word: &str| json!({"properties": {key: {"const": word}}, "required": [key]});
    let (step, straight) = ("^[UDLR]$", moves(&["piece"], "^(U+|D+|L+|R+)$"));
    match kind {
        Kind::Ice => {
            let single = json!({"if": {"required": ["arrows"]}, "then": moves(&["piece"], "^[UDLR]+$"), "else": straight});
            json!([{"if": has("motion", Motion::Tilt.name()), "then": moves(&[], step), "else": single}])
        }
        _ => json!([
            moves(&["piece"], "^[UDLR]+$"),
            {"if": has("metric", Metric::Step.name()), "then": moves(&[], step)},
            {"if": has("metric", Metric::Slide.name()), "then": straight},
        ]),
    }
}
