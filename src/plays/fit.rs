//! What levels of each difficulty take, and how far one level is from that.
//!
//! Effort grows about as a power of difficulty, so a line is fitted through their logarithms. A level
//! counts for more the more it was played. Spikes must not draw the line towards themselves and hide,
//! as one at the end of a small pack easily would. So the line starts from medians, and is then refined
//! with weights that fall to nothing for levels far from it (Tukey's biweight).

/// The plays at which a level's own figure is trusted as much as the line.
const TELLING_PLAYS: f64 = 10.0;
/// A level has no weight from this many times the median distance from the line. For normal noise
/// that is the biweight's usual 4.685 standard deviations.
const CUTOFF_IN_MEDIANS: f64 = 6.95;
/// Each difficulty's slopes are taken to about so many others at most.
const MAX_SLOPES: usize = 200;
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

#[derive(Clone, Copy)]
struct Line {
    /// At 0.
    height: f64,
    slope: f64,
}

impl Line {
    fn at(self, x: f64) -> f64 {
        self.height + self.slope * x
    }
}

/// Fits the `samples` of levels of these `difficulties`, unless there are none.
pub(super) fn fit(difficulties: &[u32], samples: &[Option<Sample>]) -> Option<Vec<Fitted>> {
    let across = Vec::from_iter(difficulties.iter().map(|&it| f64::from(it).ln_1p()));
    let mut points =
        Vec::from_iter(across.iter().zip(samples).filter_map(|(&x, &it)| Some((x, it?))));
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let distance = |line: Line, x: f64, sample: Sample| (sample.value - line.at(x)).abs();
    let mut line = through_medians(&points)?;
    let usual = median(points.iter().map(|&(x, it)| (distance(line, x, it), it.trust)))?;
    let cutoff = (CUTOFF_IN_MEDIANS * usual).max(min_cutoff(points.len()));
    for _ in 0..ROUNDS {
        let nearness = |x, it| (1.0 - (distance(line, x, it) / cutoff).powi(2)).max(0.0);
        line = least_squares(&points, line.slope, |x, it| it.trust * nearness(x, it).powi(2));
    }
    let fitted = |(x, sample): (&f64, &Option<Sample>)| {
        let usual = line.at(*x);
        Fitted { usual, excess: sample.map(|it| (it.value - usual) * it.trust) }
    };
    Some(across.iter().zip(samples).map(fitted).collect())
}

/// The least distance from which a level has no weight, among so many `levels`. Among few, a spike
/// must have none. Among many, none can bend the line much, and the harder ones are part of what is
/// usual.
fn min_cutoff(levels: usize) -> f64 {
    (0.14 * (levels as f64).sqrt()).clamp(0.4, 1.0)
}

/// Siegel's repeated median, for `points` that are sorted by difficulty: each difficulty has a median
/// slope to the others, and the line has the median of those.
fn through_medians(points: &[(f64, Sample)]) -> Option<Line> {
    let merged = |same: &[(f64, Sample)]| {
        let value = median(same.iter().map(|(_, it)| (it.value, it.trust)))?;
        Some((same[0].0, value, same.iter().map(|it| it.1.trust).sum::<f64>()))
    };
    let steps = Vec::from_iter(points.chunk_by(|a, b| a.0 == b.0).filter_map(merged));
    let slope_from = |&(x, y, weight): &(f64, f64, f64)| {
        let others = steps.iter().step_by(steps.len().div_ceil(MAX_SLOPES)).filter(|it| it.0 != x);
        Some((median(others.map(|it| ((it.1 - y) / (it.0 - x), it.2)))?, weight))
    };
    // Levels that are all of one difficulty give no slope.
    let slope = median(steps.iter().filter_map(slope_from)).unwrap_or(0.0);
    let height = median(points.iter().map(|(x, it)| (it.value - slope * x, it.trust)))?;
    Some(Line { height, slope })
}

/// The median of `values`, each of which comes with its weight.
fn median(values: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let half = values.iter().map(|it| it.1).sum::<f64>() / 2.0;
    let value_at = |weight: f64| {
        let mut passed = 0.0;
        let reaches = |it: &&(f64, f64)| {
            passed += it.1;
            passed >= weight
        };
        values.iter().find(reaches).map(|it| it.0)
    };
    // Where the halves balance but for rounding, the median lies between them.
    Some(f64::midpoint(value_at(half * (1.0 - 1e-9))?, value_at(half * (1.0 + 1e-9))?))
}

/// The line that is nearest to the `points`. It keeps this `slope` if all that have any weight are of
/// one difficulty.
fn least_squares(
    points: &[(f64, Sample)],
    slope: f64,
    weight: impl Fn(f64, Sample) -> f64,
) -> Line {
    let weighed = Vec::from_iter(points.iter().map(|&(x, it)| (x, it.value, weight(x, it))));
    let total: f64 = weighed.iter().map(|it| it.2).sum();
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        weighed.iter().map(|&(x, y, weight)| of(x, y) * weight).sum::<f64>() / total
    };
    let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
    let spread = mean(&|x, _| (x - mean_x).powi(2));
    let slope =
        if spread > 1e-12 { mean(&|x, y| (x - mean_x) * (y - mean_y)) / spread } else { slope };
    Line { height: mean_y - slope * mean_x, slope }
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
        assert!((7.5..8.01).contains(&all.remove(9)));
        assert!(all.iter().all(|it| (0.97..1.03).contains(it)), "{all:?}");
    }

    #[test]
    fn few_plays_say_little() {
        assert!((1.1..1.3).contains(&surprises(8.0, 1.0)[9]));
        assert!((0.75..0.9).contains(&surprises(1.0 / 8.0, 1.0)[9]));
    }
}
