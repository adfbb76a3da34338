//! Slides on a floor with rough patches, arrows, portals, coins or an edge that wraps.
//!
//! Such a slide may turn, jump or never end, so no table of straight runs can give it. It is followed
//! a cell at a time instead. Most slides meet no other piece, so each is remembered as it goes on an
//! empty board. The coins that are left are bits in the lanes of a position that follow
//! its pieces, so every search takes them in without knowing of them.

use std::sync::OnceLock;

use slidegen_levels::board::{Axis, Direction, Edge, Layout, Piece};

use super::floor::{BLOCKER, Corner, Floor, GONE, HOLE, OFF_THE_BOARD, holes_for};
use super::space::Space;

/// What a cell does to a piece that enters it.
#[derive(Clone, Copy)]
enum Tile {
    Ice,
    Rough,
    /// With an index of [`Direction::ALL`].
    Arrow(u8),
    Portal(Corner),
}

/// The floor, by the cells' indices.
pub(super) struct Ground {
    tiles: Vec<Tile>,
    /// The bit of the coin on each.
    coins: Vec<u32>,
    /// A bit for each. On a large board, some share one.
    marks: Vec<u128>,
    edge: Edge,
    /// What a step adds in each direction instead, where the edge wraps.
    wraps: [Corner; 4],
    /// For each class of pieces.
    pub riders: Vec<Rider>,
}

/// How the floor bears on like pieces.
pub(super) struct Rider {
    pub footing: Vec<u8>,
    /// For each direction, what the cells that a step brings it onto add to its corner.
    fronts: [Vec<Corner>; 4],
    /// The holes that take it.
    holes: Vec<Corner>,
    /// The directions in which it may be sent.
    ways: [bool; 4],
    follows_arrows: bool,
    is_single: bool,
    takes_coins: bool,
    /// For each corner and direction, once it has been sent that way.
    lone_slides: Vec<[OnceLock<LoneSlide>; 4]>,
}

/// A slide on a board with no other piece.
struct LoneSlide {
    /// The [`Ground::marks`] of the cells on which one would change it.
    crossed: u128,
    end: Option<(Corner, u32)>,
}

/// Where a slide has got to.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// After a fall, that of the hole.
    pub corner: Corner,
    /// The direction of the step that led there.
    pub way: usize,
}

impl Ground {
    /// `None` for plain ice.
    pub fn new(layout: &Layout, floor: &Floor) -> Option<Self> {
        if !layout.has_ground() {
            return None;
        }
        let (mut tiles, mut coins) = (vec![Tile::Ice; floor.len()], vec![0; floor.len()]);
        let index = |cell| usize::from(floor.corner(cell));
        layout.rough.iter().for_each(|&cell| tiles[index(cell)] = Tile::Rough);
        layout.arrows.iter().for_each(|it| tiles[index(it.cell)] = Tile::Arrow(it.way as u8));
        for portal in &layout.portals {
            tiles[index(portal.cell)] = Tile::Portal(floor.corner(portal.to));
        }
        layout.coins.iter().zip(0..).for_each(|(&cell, bit)| coins[index(cell)] = 1 << bit);
        let mut marks = vec![0; floor.len()];
        layout.cells().zip(0..).for_each(|(cell, it)| marks[index(cell)] = 1 << (it % u128::BITS));
        Some(Self {
            tiles,
            coins,
            marks,
            edge: layout.edge,
            wraps: floor.wraps(),
            riders: Vec::new(),
        })
    }
}

impl Rider {
    pub fn new(piece: &Piece, layout: &Layout, floor: &Floor) -> Self {
        let cells = piece.shape.cells();
        let front = |way: Direction| {
            let leads =
                cells.iter().filter(|cell| cell.step(way).is_none_or(|it| !cells.contains(&it)));
            leads.map(|&cell| floor.offset(cell)).collect()
        };
        Self {
            footing: floor.footing(piece),
            fronts: Direction::ALL.map(front),
            holes: holes_for(layout, piece).map(|hole| floor.corner(hole.cell)).collect(),
            ways: Direction::ALL.map(|way| piece.axis.allows(way)),
            follows_arrows: piece.axis == Axis::Both,
            is_single: piece.is_single(),
            takes_coins: piece.goal.is_some(),
            // A lone piece is sent from each corner only once.
            lone_slides: (0..if layout.pieces.len() > 1 { floor.len() } else { 0 })
                .map(|_| Default::default())
                .collect(),
        }
    }
}

impl Space {
    /// The cells of all pieces but one.
    #[inline(always)]
    pub fn cells_beside(&self, at: &[Corner], piece: usize) -> impl Iterator<Item = Corner> {
        let others = self.cells.iter().filter(move |it| it.0 != piece && at[it.0] != GONE);
        others.map(|&(owner, offset)| at[owner] + offset as Corner)
    }

    /// What [`Self::follow`] gives for each way that a `piece` may be sent from `at`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn ends(&self, ground: &Ground, at: &[Corner], piece: usize) -> [Option<(Corner, u32)>; 4] {
        let (class, corner, mut ends) = (self.pieces[piece].class, at[piece], [None; 4]);
        let mark = |cell: Corner| ground.marks[usize::from(cell)];
        let taken = self.cells_beside(at, piece).fold(0, |all, cell| all | mark(cell));
        let lone_slides = ground.riders[class].lone_slides.get(usize::from(corner));
        for (way, end) in ends.iter_mut().enumerate() {
            let start = Place { corner, way };
            let alone = || {
                let mut crossed = 0;
                let is_taken = |cell| {
                    crossed |= mark(cell);
                    false
                };
                let end = self.follow(ground, class, start, is_taken, |_| {});
                LoneSlide { crossed, end }
            };
            let is_taken =
                |cell| taken & mark(cell) != 0 && self.cells_beside(at, piece).any(|it| it == cell);
            *end = match lone_slides.map(|slides| slides[way].get_or_init(alone)) {
                Some(slide) if slide.crossed & taken == 0 => slide.end,
                _ => self.follow(ground, class, start, is_taken, |_| {}),
            };
        }
        ends
    }

    /// Where a piece of this `class` ends that is sent on from a place, and the coins that it takes, if
    /// that is a move. `pass` is given each place that it comes to.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn follow(
        &self,
        ground: &Ground,
        class: usize,
        Place { corner: mut here, mut way }: Place,
        mut is_taken: impl FnMut(Corner) -> bool,
        mut pass: impl FnMut(Place),
    ) -> Option<(Corner, u32)> {
        let rider = &ground.riders[class];
        if here == GONE || !rider.ways[way] {
            return None;
        }
        let (mut steps, mut coins, mut landmark) = (0_u32, 0, (here, way));
        while rider.footing[usize::from(here)] & 1 << way == 0 {
            let mut next = here.wrapping_add(self.steps[way]);
            if ground.edge == Edge::Wrap && rider.footing[usize::from(next)] & OFF_THE_BOARD != 0 {
                // On a board that is one cell across, it would not even enter a cell.
                next = Some(here.wrapping_add(ground.wraps[way])).filter(|&it| it != here)?;
            }
            let ahead = rider.footing[usize::from(next)];
            let (mut is_stopped, mut tile, mut passed) = (ahead & BLOCKER != 0, Tile::Ice, 0);
            for &offset in &rider.fronts[way] {
                let cell = usize::from(next + offset);
                is_stopped |= is_taken(next + offset);
                passed |= ground.coins[cell];
                if rider.is_single || matches!(ground.tiles[cell], Tile::Rough) {
                    tile = ground.tiles[cell];
                }
            }
            if is_stopped {
                break;
            } else if ahead & OFF_THE_BOARD != 0 {
                return (ground.edge == Edge::Wall && steps > 0).then_some((here, coins));
            }
            if let Tile::Portal(to) = tile {
                if is_taken(to) {
                    break;
                }
                (next, passed) = (to, passed | ground.coins[usize::from(to)]);
            }
            coins |= if rider.takes_coins { passed } else { 0 };
            let falls = ahead & HOLE != 0 && rider.is_single;
            if falls && !rider.holes.contains(&next) {
                return None;
            }
            pass(Place { corner: next, way });
            match tile {
                _ if falls => return Some((GONE, coins)),
                Tile::Rough | Tile::Portal(_) => return Some((next, coins)),
                Tile::Arrow(new) if rider.follows_arrows => way = new.into(),
                _ => {}
            }
            // Brent's method: a slide that never ends comes back to some landmark.
            (here, steps) = (next, steps + 1);
            if (here, way) == landmark {
                return None;
            } else if steps.is_power_of_two() {
                landmark = (here, way);
            }
        }
        (steps > 0).then_some((here, coins))
    }
}
