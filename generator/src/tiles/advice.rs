//! What to change when tile boards cannot be found.

use super::maker::TileMaker;
use crate::advice::{Advice, Miss};
use crate::recipe::Span;
use crate::{Repeats, Strategy};

/// For slots that would have taken any of `pars`.
pub(super) fn advise(maker: &TileMaker, pars: Span, miss: Miss) -> Advice {
    let (size, key) = (maker.family.size, maker.pars.key());
    let (low, high) = (pars.low(), pars.high().unwrap_or(u32::MAX));
    let (lower, larger) = ((key, "a lower par"), ("size", "a larger size"));
    if let Some(deepest) = maker.deepest().filter(|&deepest| low > deepest) {
        let mut advice = Advice::new("no such board exists", vec![lower, larger]);
        advice.figures = Some(format!("the hardest {size} boards take {deepest} moves"));
        return advice;
    }
    let mut remedies = vec![("count", "a lower count"), larger];
    if maker.has_difficulty {
        remedies.insert(1, (key, "a wider range of par"));
    }
    let is_mirror = maker.standard.repeats == Repeats::Mirror;
    if is_mirror {
        remedies.push(("repeats", "a looser rule for repeats"));
    }
    if let Some(count) = maker.table().count(low, high) {
        let mut advice = Advice::new("every such board is already used", remedies);
        let apart = if is_mirror { ", mirror images apart" } else { "" };
        advice.figures = Some(format!("{size} has only {count}{apart}"));
        return advice;
    }
    if miss == Miss::OnlyRepeats {
        return Advice::new(Advice::ONLY_REPEATS, remedies);
    }
    let mut remedies = vec![lower, larger, ("effort", "more effort")];
    if maker.strategy == Strategy::Random {
        remedies = vec![("strategy", "the guided strategy"), ("effort", "more effort")];
    }
    Advice::new("no board was found that is proven to have such a par", remedies)
}
