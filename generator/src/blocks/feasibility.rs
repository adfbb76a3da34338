//! Refusing at once, with the cause, a family that plainly has no level.

use std::collections::BTreeSet;

use slidegen_levels::board::{CellSet, Direction, Piece};

use super::family::Family;
use super::ruby::{free_at_start, is_barred_by};
use crate::layouts::{Floor, Measure, PieceRule, walled_off};
use crate::recipe::{Drawing, RecipeError, Span, require};

impl Family {
    pub fn check(&self) -> Result<(), RecipeError> {
        for &(measure, span) in &self.required.0 {
            require!(
                measure != Measure::Used || span.low() <= 100,
                "used is a percentage, so it cannot be {span}"
            );
            let can_be_zero =
                matches!(measure, Measure::RubyMovesAway | Measure::WalledOff | Measure::Detours);
            require!(can_be_zero || span.high() != Some(0), "{measure} is never 0");
        }
        self.check_room()?;
        self.check_template()?;
        self.check_goal()?;
        self.check_symmetry()?;
        let least = |measure| self.required.range(measure).map_or(0, |it| it.low() as usize);
        let pieces = least(Measure::Pieces).max(least(Measure::PiecesMoved));
        require!(
            pieces <= self.most_pieces(),
            "a {} board cannot hold {pieces} pieces",
            self.floor.size
        );
        require!(
            least(Measure::WalledOff) == 0 || self.allows_walled,
            "walled_off is always 0 unless allow_walled is set"
        );
        Ok(())
    }

    /// Checks that some par of `pars` is long enough for the rest of the request.
    pub fn check_pars(&self, pars: Span) -> Result<(), RecipeError> {
        let (high, least) = (pars.high().unwrap_or(u32::MAX), self.least_par());
        require!(
            least <= high,
            "the ruby starts {least} steps from its goal, so par cannot be {pars}"
        );
        for measure in [Measure::Detours, Measure::RubyMovesAway, Measure::PiecesMoved] {
            let least = self.required.range(measure).map_or(0, Span::low);
            require!(least <= high, "no solution of par {pars} has {measure} of {least}");
        }
        Ok(())
    }

    fn most_pieces(&self) -> usize {
        1 + self.room(*self.blockers.start()) - self.least_empty
    }

    /// The cells that the pieces beside the ruby cover at least.
    fn least_piece_cells(&self) -> usize {
        let pinned = &self.floor.pinned;
        let unpinned = |rule: &PieceRule| rule.count.start().saturating_sub(rule.tally(pinned));
        let counted: usize = self.floor.rules.iter().map(|it| unpinned(it) * it.cells()).sum();
        counted + pinned.iter().flat_map(Piece::cells).count()
    }

    fn check_room(&self) -> Result<(), RecipeError> {
        let (size, least_empty, blockers) =
            (self.floor.size, &self.least_empty, *self.blockers.start());
        require!(
            self.stated_most_empty != Some(0),
            "nothing can move without an empty cell; make empty 1 or more"
        );
        let (room, pieces) =
            (self.floor.cells() - self.floor.ruby.cells(), self.least_piece_cells());
        let others = [(*self.gates.start(), "gates"), (pieces, "cells of pieces")];
        let others =
            others.iter().filter(|it| it.0 > 0).map(|(cells, what)| format!(", {cells} {what}"));
        require!(
            least_empty + pieces <= self.room(blockers),
            "a {size} board has {room} cells beside the ruby, too few for {least_empty} empty{} \
             and {blockers} blockers",
            String::from_iter(others)
        );
        let left = self
            .most_piece_cells()
            .map_or(0, |most| self.room(*self.blockers.end()).saturating_sub(most));
        let left = left.saturating_sub(self.gates.end() - self.gates.start()).max(*least_empty);
        require!(
            self.stated_most_empty.is_none_or(|most| left <= most),
            "at least {left} cells stay empty, which is more than empty allows; widen that range"
        );
        let sums = self.floor.blocker_sets.iter().fold(vec![self.drawn_blockers()], |sums, set| {
            let more = sums.iter().map(|sum| sum + set.len());
            Vec::from_iter(BTreeSet::from_iter(sums.iter().copied().chain(more)))
        });
        require!(
            sums.iter().any(|sum| self.blockers.contains(sum)),
            "no pattern of {blockers} blockers fits the template and the symmetry; widen the \
             range of blockers"
        );
        require!(
            *self.goals.start() <= self.most_pieces(),
            "goals is more than the pieces that a {size} board can hold"
        );
        Ok(())
    }

    fn check_template(&self) -> Result<(), RecipeError> {
        let Floor { bare, pinned, buildable, .. } = &self.floor;
        if let Some(cell) = walled_off(bare).first().filter(|_| !self.allows_walled) {
            return Err(RecipeError::new(format!(
                "the template cuts {cell} off from the rest of the board; mark it # or ~, or set \
                 allow_walled"
            )));
        }
        for rule in &self.floor.rules {
            let (drawn, name) =
                (rule.tally(pinned), Drawing(rule.forms[0].shape.clone()).to_string());
            require!(
                drawn <= *rule.count.end(),
                "the template has {drawn} pieces of the shape {name:?}, more than its count"
            );
        }
        let mut open = CellSet::from_iter(bare.cells());
        open.remove(bare.blockers.iter().chain(&bare.gates).copied());
        for piece in pinned.iter().filter(|_| !self.allows_frozen) {
            let corners = open.corners_for(&piece.shape);
            let mut steps = Direction::ALL.into_iter().filter(|&way| piece.axis.allows(way));
            require!(
                steps.any(|way| piece.corner.step(way).is_some_and(|it| corners.contains(it))),
                "the template's piece {:?} can never move; draw it as #, or set allow_frozen",
                piece.id
            );
        }
        let added =
            self.blockers.start() - self.drawn_blockers() + self.gates.start() - bare.gates.len();
        require!(
            added <= buildable.len(),
            "the template has too few ? cells for the blockers and gates"
        );
        require!(
            self.floor.fixes_start().then(|| buildable.len()) != Some(0)
                || self.floor.ruby_start.is_none(),
            "the template has no ? cell, so there is nothing to generate; `slidegen export` \
             proves a finished level"
        );
        Ok(())
    }

    fn check_symmetry(&self) -> Result<(), RecipeError> {
        let Floor { goals, ruby_start, .. } = &self.floor;
        let free = free_at_start(&self.floor);
        let has_start = |&goal| !self.ruby_starts(goal, u32::MAX, &free).is_empty();
        require!(
            !self.is_symmetric() || ruby_start.is_some() || goals.iter().any(has_start),
            "the ruby has no place in a start with this symmetry"
        );
        Ok(())
    }

    fn check_goal(&self) -> Result<(), RecipeError> {
        let Floor { ruby, goals, pinned, .. } = &self.floor;
        for piece in pinned {
            let covers = |&goal| ruby.shape.at(goal).any(|cell| piece.cells().any(|it| it == cell));
            require!(
                self.open_goal != Some(true) || !goals.iter().all(covers),
                "the template's piece {:?} starts on the goal, so open_goal cannot hold",
                piece.id
            );
            require!(
                !is_barred_by(&self.floor, piece),
                "the template's piece {:?} can never leave the ruby's way, since both keep to \
                 one lane",
                piece.id
            );
        }
        Ok(())
    }
}
