//! Locks, axes and missing colours, which a draft deals among its pieces.

use slidegen_levels::board::{Axis, Piece};

use super::Draft;
use crate::blocks::shapes::Form;
use crate::doors::plan::Plan;

/// What a plan gives to a certain number of pieces.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    Colourless,
    Lock,
    Axis,
}

pub(super) const FEATURES: [Feature; 3] = [Feature::Colourless, Feature::Lock, Feature::Axis];

impl Feature {
    pub fn planned(self, plan: &Plan) -> usize {
        [plan.colourless, plan.locks, plan.axes][self as usize]
    }
}

impl Draft<'_> {
    /// The indices of the pieces that have a `feature`.
    pub(super) fn with(&self, feature: Feature) -> Vec<usize> {
        let has = |piece: &Piece| match feature {
            Feature::Colourless => piece.colour.is_none(),
            Feature::Lock => piece.locked_until > 0,
            Feature::Axis => {
                let is_own = |form: &Form| form.axis == piece.axis && form.shape == piece.shape;
                piece.axis != Axis::Both
                    && !self.plan.rules.iter().flat_map(|it| &it.forms).any(is_own)
            }
        };
        (0..).zip(&self.layout.pieces).filter(|it| has(it.1)).map(|it| it.0).collect()
    }

    /// Takes a feature from one piece, for [`Self::deal_features`] to give to another.
    pub(super) fn drop_feature(&mut self) {
        let all =
            FEATURES.iter().flat_map(|&it| self.with(it).into_iter().map(move |index| (it, index)));
        let all = Vec::from_iter(all);
        match self.dice.pick(&all) {
            Some(&(Feature::Colourless, index)) => self.recolour(index),
            Some(&(Feature::Lock, index)) => self.layout.pieces[index].locked_until = 0,
            Some(&(Feature::Axis, index)) => self.layout.pieces[index].axis = Axis::Both,
            None => {}
        }
    }

    /// Gives random pieces the features of which there are too few.
    pub(super) fn deal_features(&mut self) {
        let count = self.layout.pieces.len();
        for feature in FEATURES.into_iter().filter(|it| it.planned(self.plan) > 0 && count > 1) {
            for _ in self.with(feature).len()..feature.planned(self.plan) {
                let piece = &mut self.layout.pieces[self.dice.below(count)];
                match feature {
                    Feature::Colourless => (piece.colour, piece.locked_until) = (None, 0),
                    Feature::Lock if piece.colour.is_some() => {
                        piece.locked_until = self.dice.between(1, count / 2) as u8;
                    }
                    Feature::Axis if piece.axis == Axis::Both => {
                        piece.axis = [Axis::Horizontal, Axis::Vertical][self.dice.below(2)];
                    }
                    _ => {}
                }
            }
        }
    }
}
