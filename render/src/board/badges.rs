//! The small signs that pieces, doors and crates carry. Each mechanic draws its own, and this gives
//! them places beside each other.
//!
//! A badge keeps the place that it had at the start, also when its neighbours are gone. So each
//! depends only on a state of its own, and the page needs few drawings.

use slidegen_levels::board::{Conditions, Cycle, Name, Piece};

use super::doorway::Doorway;
use super::mechanics::{bombs, cycles, keys, layers, locks, star_pieces};
use super::scene::{Scene, StyledPiece};
use super::spots::{self, Spot};
use crate::canvas::{Canvas, State};

#[derive(Clone, Copy)]
pub enum Badge<'a> {
    /// A padlock with this count.
    Lock(State<'a>),
    /// The lock that this key opens.
    Keyhole(&'a Name),
    Key(&'a Name),
    Bomb(State<'a>),
    Star,
    Beats(Cycle),
    /// The window onto this piece's next layer.
    Window(&'a StyledPiece<'a>),
}

impl<'a> Badge<'a> {
    /// Those of something that had these conditions `at_start`, and whose `lock` counts down.
    pub fn of_conditions(scene: &'a Scene, at_start: &'a Conditions, lock: State<'a>) -> Vec<Self> {
        let lock = (at_start.locked_until > 0).then_some(Self::Lock(lock));
        let mut needs = Vec::from_iter(at_start.missing_keys(&scene.start.pieces));
        needs.sort_unstable();
        lock.into_iter().chain(needs.into_iter().map(Self::Keyhole)).collect()
    }

    fn of_piece(scene: &'a Scene, stone: &'a StyledPiece) -> Vec<Self> {
        let StyledPiece { piece, at_start, .. } = stone;
        if !has_any(piece) {
            return Vec::new();
        }
        let count = |name, now| State::counting_down(name, &piece.id, now);
        let lock = count("lock", piece.conditions.locked_until);
        let mut all = Vec::from_iter((!at_start.layers.is_empty()).then_some(Self::Window(stone)));
        all.extend(Self::of_conditions(scene, &at_start.conditions, lock));
        all.extend(piece.conditions.cycle.map(Self::Beats));
        all.extend(piece.key.as_ref().map(Self::Key));
        all.extend(piece.has_star.then_some(Self::Star));
        all.extend((piece.leave_by > 0).then(|| Self::Bomb(count("bomb", piece.leave_by))));
        all
    }

    /// Draws it for as long as it holds. A screen reader is told of a lock on a `holder`, such as
    /// "The red door". The page itself describes pieces.
    pub fn draw(self, canvas: &mut Canvas, scene: &Scene, spot: Spot, holder: Option<&str>) {
        let theme = scene.theme;
        let told = |canvas: &mut Canvas, what: &str, draw: &dyn Fn(&mut Canvas)| match holder {
            Some(holder) => canvas.labelled(|| format!("{holder} {what}"), draw),
            None => draw(canvas),
        };
        canvas.layer(self.layer(), |canvas| match self {
            Self::Lock(state) => canvas.counting(state, |canvas, count| {
                let what = "is locked until {count} more have left";
                told(canvas, what, &|canvas| locks::draw_padlock(canvas, theme, spot, count));
            }),
            Self::Keyhole(name) => canvas.within(keys::on_board(scene, name), 1..=1, |canvas| {
                let what = format!("needs the key {name}");
                told(canvas, &what, &|canvas| keys::draw_lock(canvas, scene, spot, name));
            }),
            Self::Key(name) => keys::draw_key(canvas, scene, spot, name),
            Self::Bomb(state) => {
                canvas.counting(state, |canvas, count| bombs::draw(canvas, theme, spot, count))
            }
            Self::Star => star_pieces::draw(canvas, theme, spot),
            Self::Beats(cycle) => cycles::draw_dial(canvas, scene, spot, cycle),
            Self::Window(stone) => layers::draw_window(canvas, scene, spot, stone),
        });
    }

    fn layer(self) -> &'static str {
        match self {
            Self::Lock(_) => "padlock",
            Self::Keyhole(_) => "keyhole",
            Self::Key(_) => "key",
            Self::Bomb(_) => "bomb",
            Self::Star => "star",
            Self::Beats(_) => "beats",
            Self::Window(_) => "layer",
        }
    }
}

/// Whether a `piece` may show any badge.
pub fn has_any(piece: &Piece) -> bool {
    keeps_any(piece) || !piece.layers.is_empty() || piece.conditions != Conditions::default()
}

/// Whether it has one that stays for as long as the piece does.
fn keeps_any(piece: &Piece) -> bool {
    piece.key.is_some() || piece.has_star || piece.leave_by > 0 || piece.conditions.cycle.is_some()
}

/// The state that is 1 while something with these `conditions` waits for a count or a key.
pub fn waits<'a>(
    scene: &Scene,
    name: &'static str,
    subject: &'a str,
    conditions: &Conditions,
) -> State<'a> {
    let needs_a_key = conditions.missing_keys(&scene.board.pieces).next().is_some();
    State::counting_down(name, subject, (conditions.locked_until > 0 || needs_a_key).into())
}

/// The spots on a piece's first part: that of its symbol, if it has a colour, and then its badges'.
fn spots_on(stone: &StyledPiece, badges: usize) -> Vec<Spot> {
    let count = badges + usize::from(stone.piece.colour.is_some());
    spots::on(&stone.region.parts()[0], stone.piece.axis, count)
}

pub fn draw_on_pieces(canvas: &mut Canvas, scene: &Scene) {
    for stone in &scene.pieces {
        let badges = Badge::of_piece(scene, stone);
        if !badges.is_empty() {
            let spots = spots_on(stone, badges.len());
            for (badge, &spot) in badges.iter().zip(&spots[spots.len() - badges.len()..]) {
                stone.carry(canvas, |canvas| badge.draw(canvas, scene, spot, None));
            }
        }
    }
}

/// Has `draw` draw on each part of a coloured piece, at the spot for its symbol. That gives way to
/// the piece's badges for as long as any shows.
pub fn at_symbol(
    canvas: &mut Canvas,
    scene: &Scene,
    stone: &StyledPiece,
    draw: impl Fn(&mut Canvas, Spot),
) {
    let piece = stone.piece;
    let middle = |part| spots::on(part, piece.axis, 1)[0];
    let parts = stone.region.parts();
    let aside = |canvas: &mut Canvas| {
        draw(canvas, spots_on(stone, Badge::of_piece(scene, stone).len())[0]);
    };
    if keeps_any(piece) || !stone.layers.is_empty() {
        aside(canvas);
    } else {
        let waits = waits(scene, "waits", &piece.id, &piece.conditions);
        canvas.within(waits, 1..=1, aside);
        canvas.within(waits, 0..=0, |canvas| draw(canvas, middle(&parts[0])));
    }
    parts[1..].iter().for_each(|part| canvas.part(|canvas| draw(canvas, middle(part))));
}

/// Has `draw` draw for the badges that stand beside a door's symbol, and for whether the door waits
/// for a count or a key.
pub fn in_each_door_row(
    canvas: &mut Canvas,
    scene: &Scene,
    doorway: &Doorway,
    draw: impl Fn(&mut Canvas, &[Badge], bool),
) {
    let (subject, door) = (doorway.door.to_string(), &scene.board.doors[doorway.door]);
    canvas.in_each(waits(scene, "door_waits", &subject, &door.conditions), |canvas, waits| {
        let lock = State::counting_down("door_lock", &subject, door.conditions.locked_until);
        let mut row = match waits {
            0 => Vec::new(),
            _ => Badge::of_conditions(scene, &scene.start.doors[doorway.door].conditions, lock),
        };
        row.extend(door.has_star.then_some(Badge::Star));
        draw(canvas, &row, waits > 0);
    });
}

pub fn draw_on_doors(canvas: &mut Canvas, scene: &Scene) {
    if scene.board.doors.iter().all(|it| !it.has_star && it.conditions == Conditions::default()) {
        return;
    }
    Doorway::each(canvas, scene, |canvas, doorway| {
        let holder = format!("The {} door", scene.board.doors[doorway.door].colour.name());
        in_each_door_row(canvas, scene, doorway, |canvas, row, _| {
            let (centres, room) = doorway.row(canvas, 1 + row.len());
            for (badge, &centre) in row.iter().zip(&centres[1..]) {
                badge.draw(canvas, scene, (centre, room / spots::ROOM), Some(&holder));
            }
        });
    });
}
