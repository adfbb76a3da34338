//! How hard a level is, and how many moves earn its stars.

use serde::{Deserialize, Serialize};

use crate::layout::{Edge, Layout, Metric, Motion};

/// How hard a level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// A warm-up.
    Easy,
    /// Needs a plan.
    Medium,
    /// Needs a plan with detours.
    Hard,
    /// For devotees.
    Expert,
}

crate::named!(Grade, "grade", { Easy => "easy", Medium => "medium", Hard => "hard", Expert => "expert" });

/// The lowest par of each grade above easy. For doors they count detours instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Thresholds", into = "Thresholds")]
pub struct Bands([u32; 3]);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Thresholds {
    #[serde(deserialize_with = "crate::words::number")]
    medium: u32,
    #[serde(deserialize_with = "crate::words::number")]
    hard: u32,
    #[serde(deserialize_with = "crate::words::number")]
    expert: u32,
}

/// Grade bands, star factors or limits that make no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ScaleError(pub(crate) String);

impl Bands {
    /// Bands in which medium, hard and expert start at these pars, which must rise from 2 or more.
    pub fn new(medium: u32, hard: u32, expert: u32) -> Result<Self, ScaleError> {
        if 1 < medium && medium < hard && hard < expert {
            return Ok(Self([medium, hard, expert]));
        }
        Err(ScaleError(format!(
            "grade bands must rise from 2 or more, but medium starts at {medium}, hard at {hard} \
             and expert at {expert}"
        )))
    }

    /// The default bands for block levels counted in `metric`.
    pub fn of(metric: Metric) -> Self {
        Self(match metric {
            Metric::Step => [15, 30, 60],
            Metric::Slide => [10, 20, 35],
            Metric::Drag => [12, 25, 50],
        })
    }

    /// The default bands for tile puzzles of this size. Small boards have no long solutions, so
    /// their bands are lower, to leave each grade some boards.
    pub fn of_tiles(width: u8, height: u8) -> Self {
        Self(match u16::from(width) * u16::from(height) {
            ..=4 => [3, 5, 6],
            5..=6 => [7, 12, 17],
            7..=9 => [12, 19, 25],
            10..=12 => [15, 27, 38],
            _ => [20, 35, 50],
        })
    }

    /// The default bands for door puzzles, which count detours.
    pub fn of_detours() -> Self {
        Self([3, 6, 10])
    }

    /// The default bands for mazes: one piece on ice, with a goal that catches it.
    pub fn of_mazes() -> Self {
        Self([10, 18, 28])
    }

    /// The default bands for ice puzzles with these rules and this size. A move is harder to find
    /// where there are more to choose from, and there are never more than three tilts.
    pub fn of_ice(layout: &Layout) -> Self {
        if layout.is_maze() {
            return Self::of_mazes();
        }
        Self(match (layout.motion, layout.edge) {
            (Motion::Tilt, _) => [10, 18, 26],
            (_, Edge::Open) => [5, 8, 11],
            _ if u16::from(layout.width) * u16::from(layout.height) > 100 => [6, 9, 12],
            _ => [7, 12, 17],
        })
    }

    /// The grade of a level with this par, or with so many detours. [`Puzzle::grade`] takes the par
    /// of any kind.
    ///
    /// [`Puzzle::grade`]: crate::Puzzle::grade
    pub fn grade(self, par: u32) -> Grade {
        Grade::ALL[self.0.iter().filter(|&&lowest| par >= lowest).count()]
    }

    /// The lowest and highest par of `grade`. Expert has no highest.
    pub fn pars(self, grade: Grade) -> (u32, Option<u32>) {
        let band = grade as usize;
        let lowest = band.checked_sub(1).map_or(1, |below| self.0[below]);
        (lowest, self.0.get(band).map(|next| next - 1))
    }
}

impl TryFrom<Thresholds> for Bands {
    type Error = ScaleError;

    fn try_from(from: Thresholds) -> Result<Self, ScaleError> {
        Self::new(from.medium, from.hard, from.expert)
    }
}

impl From<Bands> for Thresholds {
    fn from(Bands([medium, hard, expert]): Bands) -> Self {
        Self { medium, hard, expert }
    }
}

impl std::str::FromStr for Bands {
    type Err = ScaleError;

    /// Reads the lowest medium, hard and expert pars, as in `15,30,60`.
    fn from_str(text: &str) -> Result<Self, ScaleError> {
        let pars: Result<Vec<u32>, _> = text.split(',').map(|par| par.trim().parse()).collect();
        match pars.as_deref() {
            Ok(&[medium, hard, expert]) => Self::new(medium, hard, expert),
            _ => Err(ScaleError(
                "give the lowest medium, hard and expert pars, as in 15,30,60".into(),
            )),
        }
    }
}

/// The most moves that earn each number of stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    /// The most moves for three stars.
    pub three: u32,
    /// The most moves for two stars.
    pub two: u32,
    /// The most moves for one star.
    pub one: u32,
}

/// The multiples of par that earn three, two and one stars.
///
/// They are held in thousandths, so that 1.1 × 10 is exactly 11 on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Factors", into = "Factors")]
pub struct StarFactors([u32; 3]);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Factors {
    #[serde(deserialize_with = "crate::words::number")]
    three: f64,
    #[serde(deserialize_with = "crate::words::number")]
    two: f64,
    #[serde(deserialize_with = "crate::words::number")]
    one: f64,
}

impl StarFactors {
    /// Takes factors from 1 to 100, each at least the one before, and rounds them to three
    /// decimals.
    pub fn new(three: f64, two: f64, one: f64) -> Result<Self, ScaleError> {
        if 1.0 <= three && three <= two && two <= one && one <= 100.0 {
            return Ok(Self([three, two, one].map(thousandths)));
        }
        Err(ScaleError(format!(
            "star factors must lie from 1 to 100 and not fall from three stars to one, but they \
             are {three}, {two} and {one}"
        )))
    }

    /// The stars of a level with this par, rounded up.
    pub fn stars(self, par: u32) -> Stars {
        let [three, two, one] = self.0.map(|factor| multiple(par, factor));
        Stars { three, two, one }
    }

    /// The factors for three, two and one stars.
    pub fn factors(self) -> [f64; 3] {
        self.0.map(|thousandths| f64::from(thousandths) / 1000.0)
    }
}

pub(crate) fn thousandths(factor: f64) -> u32 {
    (factor * 1000.0).round() as u32
}

/// So many `thousandths` of `par`, rounded up.
pub(crate) fn multiple(par: u32, thousandths: u32) -> u32 {
    let product = (u64::from(par) * u64::from(thousandths)).div_ceil(1000);
    u32::try_from(product).unwrap_or(u32::MAX)
}

impl Default for StarFactors {
    /// Par, 1.5 × par and 2.5 × par: people's median wins take 1.3 to 2 times par.
    fn default() -> Self {
        Self([1000, 1500, 2500])
    }
}

impl TryFrom<Factors> for StarFactors {
    type Error = ScaleError;

    fn try_from(from: Factors) -> Result<Self, ScaleError> {
        Self::new(from.three, from.two, from.one)
    }
}

impl From<StarFactors> for Factors {
    fn from(from: StarFactors) -> Self {
        let [three, two, one] = from.factors();
        Self { three, two, one }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grade_begins_at_its_threshold() {
        let bands: Bands = "15, 30, 60".parse().unwrap();
        let grades = [0, 14, 15, 29, 30, 59, 60].map(|par| bands.grade(par).name());
        assert_eq!(grades, ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]);
        assert_eq!(bands.pars(Grade::Easy), (1, Some(14)));
        assert_eq!(bands.pars(Grade::Expert), (60, None));
    }

    #[test]
    fn scales_that_do_not_rise_are_refused() {
        assert!(Bands::new(10, 10, 20).is_err());
        assert!("10,20".parse::<Bands>().is_err());
        assert!(StarFactors::new(1.0, 2.0, 1.5).is_err());
        assert!(StarFactors::new(f64::NAN, 2.0, 3.0).is_err());
    }

    #[test]
    fn stars_round_up_without_float_error() {
        assert_eq!(StarFactors::default().stars(7), Stars { three: 7, two: 11, one: 18 });
        assert_eq!(StarFactors::new(1.1, 1.1, 1.1).unwrap().stars(50).three, 55);
    }
}
