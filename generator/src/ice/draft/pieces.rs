//! A draft's pieces and their goals.

use slidegen_levels::board::{Cell, Direction, Edge, Piece, Wall};

use super::{Draft, TRIES, straddles};
use crate::blocks::shapes::{Form, PieceRule};
use crate::dice::Dice;
use crate::ice::family::single;
use crate::ice::template::colour;

impl Draft<'_> {
    /// Adds pieces until so many have a goal, are marbles and are stoppers.
    pub(super) fn place_pieces(
        &mut self,
        [goals, marbles, stoppers]: [usize; 3],
        colours: usize,
        dice: &mut Dice,
    ) -> Option<()> {
        let count = |draft: &Self, is_such: fn(&Piece) -> bool| {
            draft.layout.pieces.iter().filter(|it| is_such(it)).count()
        };
        for number in count(self, |it| it.goal.is_some())..goals {
            let form = if number == 0 { self.family.ruby.clone() } else { self.any_form(dice) };
            let mut piece = piece_of(form?);
            piece.goal = Some(piece.corner);
            self.add_piece(piece, dice)?;
        }
        for number in count(self, |it| it.colour.is_some())..marbles {
            let mut piece = Piece::new("", single(), Cell::new(0, 0));
            piece.colour = Some(colour(number % colours));
            self.add_piece(piece, dice)?;
        }
        for _ in count(self, Piece::is_stopper)..stoppers {
            self.add_piece(piece_of(self.any_form(dice)?), dice)?;
        }
        (0..self.layout.pieces.len()).try_for_each(|index| self.place_goal(index, dice))
    }

    /// A form by the weights of the shapes, or first one of which there are too few.
    fn any_form(&self, dice: &mut Dice) -> Option<Form> {
        let (rules, ruby) = (&self.family.rules, self.layout.ruby_index());
        let tally = |rule: &PieceRule| {
            let others = (0..)
                .zip(&self.layout.pieces)
                .filter(|it| Some(it.0) != ruby && it.1.colour.is_none());
            others.filter(|it| rule.covers(it.1)).count()
        };
        let weights = Vec::from_iter(
            rules.iter().map(|it| if tally(it) < *it.count.end() { it.weight } else { 0 }),
        );
        let lacking = rules.iter().position(|rule| tally(rule) < *rule.count.start());
        let rule = &rules[lacking.or_else(|| dice.weighted(&weights))?];
        dice.pick(&rule.forms).cloned()
    }

    fn add_piece(&mut self, piece: Piece, dice: &mut Dice) -> Option<()> {
        let piece = self.fitted(piece, |draft| draft.any_cell(dice))?;
        self.layout.pieces.push(piece);
        Some(())
    }

    /// `piece` on the first of some corners at which it may start.
    fn fitted(
        &self,
        mut piece: Piece,
        mut next_corner: impl FnMut(&Self) -> Cell,
    ) -> Option<Piece> {
        let free = self.uncovered(self.family.open);
        for _ in 0..TRIES {
            piece.corner = next_corner(self);
            let is_barred = match piece.is_single() {
                true => self.layout.holes.iter().any(|hole| hole.cell == piece.corner),
                false => self.layout.walls.iter().any(|&wall| straddles(&piece, wall)),
            };
            if !is_barred && piece.cells().all(|cell| free.contains(cell)) {
                return Some(piece);
            }
        }
        None
    }

    /// The index of any piece that the template does not pin.
    fn any_loose_piece(&self, dice: &mut Dice) -> usize {
        dice.between(self.family.bare.pieces.len(), self.layout.pieces.len() - 1)
    }

    /// Puts a piece on the first of some corners at which it may start.
    fn relocate(&mut self, index: usize, next_corner: impl FnMut(&Self) -> Cell) -> Option<()> {
        let piece = self.layout.pieces.remove(index);
        let from = piece.corner;
        let piece = self.fitted(piece, next_corner).filter(|it| it.corner != from)?;
        self.layout.pieces.insert(index, piece);
        Some(())
    }

    pub(super) fn move_piece(&mut self, dice: &mut Dice) -> Option<()> {
        self.relocate(self.any_loose_piece(dice), |draft| draft.any_cell(dice))
    }

    /// Draws a piece back from something that it lies against, as if it had yet to slide there. A
    /// hard position always leads to one that is nearly as hard.
    pub(super) fn take_back_a_move(&mut self, dice: &mut Dice) -> Option<()> {
        let (layout, free) = (&self.layout, self.uncovered(self.family.floor));
        let (index, corners) = (0..TRIES).find_map(|_| {
            let (index, way) = (self.any_loose_piece(dice), dice.below(4));
            let piece = &layout.pieces[index];
            let is_free = |cell: Cell| free.contains(cell) || piece.cells().any(|it| it == cell);
            let is_stopped = |corner: Cell, way: Direction, by_edge: bool| {
                piece.shape.at(corner).any(|cell| {
                    let ahead =
                        cell.step(way).filter(|it| it.x < layout.width && it.y < layout.height);
                    ahead.map_or(by_edge, |it| !is_free(it))
                        || layout.walls.contains(&Wall::ahead_of(cell, way))
                })
            };
            let (way, back) = (Direction::ALL[way], Direction::ALL[way ^ 1]);
            let before =
                |&corner: &Cell| corner.step(back).filter(|_| !is_stopped(corner, back, true));
            let corners = Vec::from_iter(std::iter::successors(before(&piece.corner), before));
            (is_stopped(piece.corner, way, layout.edge == Edge::Wall) && !corners.is_empty())
                .then_some((index, corners))
        })?;
        self.relocate(index, |_| corners[dice.below(corners.len())])
    }

    pub(super) fn move_goal(&mut self, dice: &mut Dice) -> Option<()> {
        let pieces = &self.layout.pieces;
        let with_goals = Vec::from_iter((0..pieces.len()).filter(|&it| pieces[it].goal.is_some()));
        self.place_goal(*dice.pick(&with_goals)?, dice)
    }

    /// Puts the goal of a piece, if it has one, anywhere that it may be.
    fn place_goal(&mut self, index: usize, dice: &mut Dice) -> Option<()> {
        let goal = if self.layout.ruby_index() == Some(index) {
            let sites = self.family.goal_sites.iter().copied().filter(|&it| self.is_goal_site(it));
            *dice.pick(&Vec::from_iter(sites))?
        } else {
            let (layout, shape) = (&self.layout, &self.layout.pieces[index].shape);
            let mut up_to = |last: u8| dice.between(0, last.into()) as u8;
            Cell::new(up_to(layout.width - shape.width()), up_to(layout.height - shape.height()))
        };
        self.layout.pieces[index].goal.iter_mut().for_each(|own| *own = goal);
        Some(())
    }
}

fn piece_of(Form { shape, axis }: Form) -> Piece {
    let mut piece = Piece::new("", shape, Cell::new(0, 0));
    piece.axis = axis;
    piece
}
