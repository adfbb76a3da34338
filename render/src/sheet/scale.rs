//! The upright axis of the difficulty curve.

/// The most steps between the lowest mark and the highest.
const MAX_INTERVALS: usize = 4;
/// The scale is logarithmic once the highest value is this many times the lowest, since a linear
/// one would flatten the low values.
const LOG_SCALE_RATIO: usize = 30;

pub struct Scale {
    /// The heights that get a line, from the lowest up.
    marks: Vec<usize>,
    is_logarithmic: bool,
}

impl Scale {
    /// A scale that covers `heights`. One that `may_be_logarithmic` is logarithmic if they are far apart, as a
    /// par and the length of a large board's solution are.
    pub fn new(heights: impl Iterator<Item = usize> + Clone, may_be_logarithmic: bool) -> Self {
        let [lowest, highest] =
            [heights.clone().min(), heights.max()].map(|it| it.unwrap_or(0).max(1));
        let is_logarithmic = may_be_logarithmic && highest / lowest >= LOG_SCALE_RATIO;
        let marks = if is_logarithmic {
            let (first, last) = (lowest.ilog10(), (highest - 1).ilog10() + 1);
            let rise = (last - first).div_ceil(MAX_INTERVALS as u32);
            let steps = 0..=(last - first).div_ceil(rise);
            steps.map(|step| 10_usize.saturating_pow(first + step * rise)).collect()
        } else {
            let rise = round_step(highest, MAX_INTERVALS);
            (0..=highest.next_multiple_of(rise)).step_by(rise).collect()
        };
        Self { marks, is_logarithmic }
    }

    /// A scale with a mark for each rank from 1 to `count`.
    pub fn of_ranks(count: usize) -> Self {
        Self { marks: (1..=count).collect(), is_logarithmic: false }
    }

    pub fn marks(&self) -> &[usize] {
        &self.marks
    }

    /// How far up `height` is: 0 at the lowest mark and 1 at the highest.
    pub fn share(&self, height: usize) -> f32 {
        let place = |it: usize| if self.is_logarithmic { octaves(it.max(1)) } else { it as f32 };
        let (low, high) = (place(self.marks[0]), place(self.marks[self.marks.len() - 1]));
        (place(height) - low) / (high - low)
    }
}

/// A mark's label, with `k` for round thousands and `M` for round millions.
pub fn abridged(mark: usize) -> String {
    let mut units = [(1_000_000, 'M'), (1000, 'k')].into_iter();
    match units.find(|&(unit, _)| mark > 0 && mark.is_multiple_of(unit)) {
        Some((unit, letter)) => format!("{}{letter}", mark / unit),
        None => mark.to_string(),
    }
}

/// The logarithm to base 2, within 0.01. `log2` would not round alike on every platform.
fn octaves(number: usize) -> f32 {
    let whole = number.ilog2();
    let rest = number as f32 / (1_usize << whole) as f32 - 1.0;
    whole as f32 + rest + 0.346 * rest * (1.0 - rest)
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `range` in at most `steps` steps.
pub fn round_step(range: usize, steps: usize) -> usize {
    let decades = std::iter::successors(Some(1_usize), |decade| decade.checked_mul(10));
    let mut round = decades.flat_map(|decade| [1, 2, 5].map(|it| decade.saturating_mul(it)));
    round.find(|&step| range.div_ceil(step) <= steps).unwrap_or(range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_bends_only_for_heights_that_are_far_apart() {
        assert_eq!(Scale::new([7, 64].into_iter(), true).marks(), [0, 20, 40, 60, 80]);
        assert_eq!(Scale::new([1, 200].into_iter(), false).marks(), [0, 50, 100, 150, 200]);
        let bent = Scale::new([20, 3_000_000].into_iter(), true);
        assert_eq!(bent.marks(), [10, 1000, 100_000, 10_000_000]);
        assert!((bent.share(10_000) - 0.5).abs() < 0.002);
    }

    #[test]
    fn only_round_marks_are_abridged() {
        assert_eq!([0, 1500, 20_000, 100_000_000].map(abridged), ["0", "1500", "20k", "100M"]);
    }
}
