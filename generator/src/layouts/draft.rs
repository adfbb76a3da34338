//! A layout that is being built or changed, and the ways to place its pieces.

use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Cell, CellSet, Colour, Layout, MAX_PIECES, Piece, Shape, Wall};

use super::Mirror;
use super::floor::Floor;
use super::shapes::{Form, PieceRule};
use crate::dice::Dice;
use crate::mechanics::ground;

/// A layout that is always valid but for its ids, and the means to change it.
pub(crate) struct Draft<'a> {
    pub floor: &'a Floor,
    pub layout: Layout,
    pub dice: &'a mut Dice,
    /// The colours that its pieces, doors and holes are to have.
    pub colours: &'a [Colour],
    /// The cells on which nothing may be put, although nothing is there.
    pub kept_empty: CellSet,
    /// A piece is put, moved and lifted together with its images under this.
    pub mirror: Mirror,
}

impl<'a> Draft<'a> {
    pub fn new(floor: &'a Floor, layout: Layout, dice: &'a mut Dice) -> Self {
        Self {
            floor,
            layout,
            dice,
            colours: &[],
            kept_empty: floor.kept_empty,
            mirror: floor.mirror,
        }
    }

    /// The cells on which a piece may be put.
    pub fn free_cells(&self) -> CellSet {
        let Layout { blockers, gates, pieces, .. } = &self.layout;
        let mut free = self.floor.playable;
        free.remove(blockers.iter().chain(gates).copied());
        pieces.iter().for_each(|piece| free.remove(piece.cells()));
        if !self.kept_empty.is_empty() {
            free.remove(self.kept_empty.cells());
        }
        free
    }

    /// The corners at which a piece of this `shape` may start, if it must lie within `free`.
    pub fn places(&self, shape: &Shape, free: &CellSet) -> Vec<Cell> {
        let mut corners = free.corners_for(shape).cells();
        corners.retain(|&corner| {
            !self.is_barred(shape, corner)
                && self.mirror.pieces_needed(shape, corner, free).is_some()
        });
        corners
    }

    /// Adds `piece` at one of its [places](Self::places), and after it any images. Those have only
    /// its form: they have no colour and no goal, and none is the ruby.
    pub fn put(&mut self, piece: Piece) {
        let (mirror, first) = (self.mirror, self.layout.pieces.len());
        let pieces = &mut self.layout.pieces;
        pieces.push(piece);
        for turn in mirror.turns() {
            let piece = &pieces[first];
            if mirror.twin(turn, piece, &pieces[first..]).is_none() {
                let form = Form { shape: piece.shape.clone(), axis: piece.axis }.seen_through(turn);
                pieces.push(form.at(mirror.corner(turn, &piece.shape, piece.corner)));
            }
        }
    }

    /// The indices of the piece at `index` and of its images, rising.
    pub fn twins(&self, index: usize) -> Vec<usize> {
        self.mirror.twins(index, &self.layout.pieces)
    }

    /// Takes away the piece at `index` and its images. The pieces before them keep their indices.
    pub fn lift(&mut self, index: usize) {
        self.twins(index).into_iter().rev().for_each(|it| drop(self.layout.pieces.swap_remove(it)));
    }

    /// Whether a piece of this `shape` would fall into a hole at `corner`, lie across a wall, or hide
    /// anything on the floor of ice.
    fn is_barred(&self, shape: &Shape, corner: Cell) -> bool {
        let cannot_stand = match shape.cells().len() {
            1 => self.layout.holes.iter().any(|hole| hole.cell == corner),
            _ => self.layout.walls.iter().any(|&wall| straddles(shape, corner, wall)),
        };
        cannot_stand
            || ground::cells(&self.layout).any(|cell| shape.at(corner).any(|it| it == cell))
    }

    /// How many of its pieces count toward `rule`. The ruby and marbles count toward none, and a
    /// piece that was dealt an axis still counts toward the rule of its shape.
    pub fn tally(&self, rule: &PieceRule) -> usize {
        let (kind, ruby) = (self.layout.kind, self.layout.ruby_index());
        let is_of = |piece: &Piece, form: &Form| {
            (form.axis == piece.axis || kind == Kind::Doors && form.axis == Axis::Both)
                && form.shape == piece.shape
        };
        let counts = |&(index, piece): &(usize, &Piece)| {
            piece.shape.cells().len() == rule.cells()
                && Some(index) != ruby
                && (kind != Kind::Ice || piece.colour.is_none())
                && rule.forms.iter().any(|form| is_of(piece, form))
        };
        self.layout.pieces.iter().enumerate().filter(counts).count()
    }

    /// Adds the pieces that the shapes' counts call for, the largest first, and leaves so many
    /// cells `empty`.
    pub fn add_counted_pieces(&mut self, empty: usize) -> Option<()> {
        for rule in self.floor.rules.iter().filter(|rule| *rule.count.start() > 0) {
            while self.tally(rule) < *rule.count.start() {
                self.add_piece(std::slice::from_ref(rule), &mut [1], empty, None)?;
            }
        }
        Some(())
    }

    /// Adds one piece, with its images, that leaves so many cells `empty`, and lies `across` those cells if they are
    /// given. Rules that turn out not to fit lose their weight.
    pub fn add_piece(
        &mut self,
        rules: &[PieceRule],
        weights: &mut [usize],
        empty: usize,
        across: Option<&CellSet>,
    ) -> Option<()> {
        let room = empty_cells(&self.layout).checked_sub(empty).filter(|&room| room > 0)?;
        let free = self.free_cells();
        while self.layout.pieces.len() < MAX_PIECES {
            let index = self.dice.weighted(weights)?;
            let (rule, mut places) = (&rules[index], Vec::new());
            let allowed = match *rule.count.end() {
                usize::MAX => usize::MAX,
                most => most.saturating_sub(self.tally(rule)),
            };
            let most = allowed.min(room / rule.cells()).min(MAX_PIECES - self.layout.pieces.len());
            if most > 0 {
                for form in &rule.forms {
                    let corners = self.places(&form.shape, &free).into_iter();
                    let suits = |&corner: &Cell| {
                        across.is_none_or(|it| form.shape.at(corner).any(|cell| it.contains(cell)))
                            && self.mirror.pieces_needed(&form.shape, corner, &free) <= Some(most)
                    };
                    places.extend(corners.filter(suits).map(|corner| (form, corner)));
                }
            }
            if let Some(&(form, corner)) = self.dice.pick(&places) {
                self.put(form.at(corner));
                return Some(());
            }
            weights[index] = 0;
        }
        None
    }

    /// The index of any piece that `suits`.
    pub fn any_piece(&mut self, suits: fn(&Piece) -> bool) -> Option<usize> {
        let pieces = &self.layout.pieces;
        self.dice.pick(&Vec::from_iter((0..pieces.len()).filter(|&it| suits(&pieces[it])))).copied()
    }

    /// The index of any piece that the template does not draw. Those come first.
    pub fn any_loose_piece(&mut self) -> Option<usize> {
        let loose = self.floor.drawn_pieces()..self.layout.pieces.len();
        (!loose.is_empty()).then(|| loose.start + self.dice.below(loose.len()))
    }

    /// Puts the piece at `index` on another of these `corners`, if it may start on any. Its images
    /// go with it.
    pub fn move_piece(&mut self, index: usize, corners: impl Iterator<Item = Cell>) -> Option<()> {
        let (mirror, mut free, pieces) = (self.mirror, self.free_cells(), &self.layout.pieces);
        let Piece { shape, corner, .. } = pieces[index].clone();
        let twin = |turn| Some((turn, mirror.twin(turn, &pieces[index], pieces)?));
        let twins = Vec::from_iter(mirror.turns().filter_map(twin));
        free.insert(shape.at(corner));
        twins.iter().for_each(|&(_, twin)| free.insert(pieces[twin].cells()));
        let fits = free.corners_for(&shape);
        // A piece that is its own image must stay so, and no other may become so.
        let keeps_twins = |to: Cell| {
            mirror.pieces_needed(&shape, to, &free).is_some()
                && twins.iter().all(|&(turn, twin)| {
                    let image = shape.at(to).map(|cell| mirror.cell(turn, cell));
                    (twin == index) == image.take(1).all(|cell| shape.at(to).any(|it| it == cell))
                })
        };
        let is_place = |&to: &Cell| {
            to != corner && fits.contains(to) && !self.is_barred(&shape, to) && keeps_twins(to)
        };
        let places = Vec::from_iter(corners.filter(is_place));
        let to = *self.dice.pick(&places)?;
        for (turn, twin) in twins {
            self.layout.pieces[twin].corner = mirror.corner(turn, &shape, to);
        }
        self.layout.pieces[index].corner = to;
        Some(())
    }

    /// Any cell of the board's rectangle.
    pub fn any_cell(&mut self) -> Cell {
        let [x, y] = [self.layout.width, self.layout.height].map(|it| self.dice.below(it.into()));
        Cell::new(x as u8, y as u8)
    }
}

/// `layout` with ids that tell its pieces apart. Any will do until a level is finished.
pub(crate) fn numbered(mut layout: Layout) -> Layout {
    for (index, piece) in layout.pieces.iter_mut().enumerate() {
        piece.id.clear();
        piece.id.push(char::from(index as u8));
    }
    layout
}

/// The cells with nothing on them: no piece, blocker or gate.
pub(crate) fn empty_cells(layout: &Layout) -> usize {
    let is_covered = |cell| layout.pieces.iter().any(|it| it.is_ruby && it.covers(cell));
    layout.empty_cells() - layout.gates.iter().filter(|&&gate| !is_covered(gate)).count()
}

/// The open cells that blockers cut off from the largest open region.
pub(crate) fn walled_off(layout: &Layout) -> Vec<Cell> {
    let mut open = CellSet::from_iter(layout.cells());
    open.remove(layout.blockers.iter().copied());
    let mut regions = open.groups();
    regions.sort_by_key(|region| std::cmp::Reverse(region.len()));
    regions.into_iter().skip(1).flatten().collect()
}

/// Whether a piece of this `shape` at `corner` has a cell on each side of `wall`.
pub(crate) fn straddles(shape: &Shape, corner: Cell, wall: Wall) -> bool {
    let covers = |cell| shape.at(corner).any(|it| it == cell);
    covers(wall.cell) && wall.cell.step(wall.side.direction()).is_some_and(covers)
}
