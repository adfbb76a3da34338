//! What levels of each difficulty take, and how far one level is from that.
//!
//! Effort grows about as a power of difficulty, so a line is fitted through their logarithms. A level
//! counts for more the more it was played. One that is far from the line counts for less, since
//! spikes would otherwise draw the line towards themselves and hide.

/// The plays at which a level's own figure is trusted as much as the line.
const TELLING_PLAYS: f64 = 10.0;
/// Beyond this distance from the line, a level pulls no harder. It is about a third more effort.
const MAX_PULL: f64 = 0.3;
const ROUNDS: usize = 20;

/// One figure of one level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    /// The logarithm of the figure.
    value: f64,
    /// From 0 to 1.
    trust: f64,
}

impl Sample {
    /// A `figure` from so many `plays`. Where their number is not known, it is trusted.
    pub fn new(figure: f64, plays: Option<f64>) -> Option<Self> {
        let trust = plays.map_or(1.0, |plays| plays / (plays + TELLING_PLAYS));
        (figure > 0.0 && trust > 0.0).then(|| Self { value: figure.ln(), trust })
    }
}

/// One level's place by one figure, in logarithms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fitted {
    /// What the line gives for its difficulty.
    pub usual: f64,
    /// How much more it takes, as far as its plays show. Without a sample that is not known.
    pub excess: Option<f64>,
}

/// Fits the `samples` of levels of these `difficulties`, unless there are none.
pub(super) fn fit(difficulties: &[u32], samples: &[Option<Sample>]) -> Option<Vec<Fitted>> {
    let across = Vec::from_iter(difficulties.iter().map(|&it| f64::from(it).ln_1p()));
    let points = Vec::from_iter(across.iter().zip(samples).filter_map(|(&x, &it)| Some((x, it?))));
    points.first()?;
    let mut line = least_squares(&points, |_, sample| sample.trust);
    for _ in 0..ROUNDS {
        let distance = |x: f64, sample: Sample| (sample.value - line.0 - line.1 * x).abs();
        line = least_squares(&points, |x, it| it.trust * (MAX_PULL / distance(x, it)).min(1.0));
    }
    let fitted = |(x, sample): (&f64, &Option<Sample>)| {
        let usual = line.0 + line.1 * x;
        Fitted { usual, excess: sample.map(|it| (it.value - usual) * it.trust) }
    };
    Some(across.iter().zip(samples).map(fitted).collect())
}

/// The height at 0 and the slope of the line that is nearest to the `points`.
fn least_squares(points: &[(f64, Sample)], weight: impl Fn(f64, Sample) -> f64) -> (f64, f64) {
    let weighed = Vec::from_iter(points.iter().map(|&(x, it)| (x, it.value, weight(x, it))));
    let total: f64 = weighed.iter().map(|it| it.2).sum();
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        weighed.iter().map(|&(x, y, weight)| of(x, y) * weight).sum::<f64>() / total
    };
    let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
    let spread = mean(&|x, _| (x - mean_x).powi(2));
    // Levels that are all of one difficulty give no slope.
    let slope =
        if spread > 1e-12 { mean(&|x, y| (x - mean_x) * (y - mean_y)) / spread } else { 0.0 };
    (mean_y - slope * mean_x, slope)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The surprises of levels of par 5 to 24 that take its square, but for the tenth.
    fn surprises(factor: f64, plays: f64) -> Vec<f64> {
        let pars = Vec::from_iter(5..25);
        let sample = |&par: &u32| match f64::from(par + 1).powi(2) {
            usual if par == 14 => Sample::new(usual * factor, Some(plays)),
            usual => Sample::new(usual, Some(1000.0)),
        };
        let fitted = fit(&pars, &Vec::from_iter(pars.iter().map(sample))).unwrap();
        fitted.iter().map(|it| it.excess.unwrap().exp()).collect()
    }

    #[test]
    fn a_spike_stands_out_and_leaves_the_others_as_they_are() {
        let mut all = surprises(8.0, 1000.0);
        assert!((7.5..8.0).contains(&all.remove(9)));
        assert!(all.iter().all(|it| (0.97..1.03).contains(it)), "{all:?}");
    }

    #[test]
    fn few_plays_say_little() {
        assert!((1.1..1.3).contains(&surprises(8.0, 1.0)[9]));
        assert!((0.75..0.9).contains(&surprises(1.0 / 8.0, 1.0)[9]));
    }
}
