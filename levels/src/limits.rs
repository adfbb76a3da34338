//! How many moves, and how long, a player may take over a level.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ScaleError;
use crate::grade::{multiple, thousandths};

/// The most that a player may spend on a level before it is lost. A level may have either limit,
/// both or neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PlayLimits {
    /// The most moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// The most seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
}

impl PlayLimits {
    /// These limits, unless there is neither.
    pub fn any(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }
}

/// As in `27 moves, 53 seconds`.
impl fmt::Display for PlayLimits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let limits = [(self.moves, "move"), (self.seconds, "second")].into_iter();
        let words =
            limits.filter_map(|(most, unit)| Some(crate::words::count(most? as usize, unit)));
        f.write_str(&Vec::from_iter(words).join(", "))
    }
}

impl FromStr for PlayLimits {
    type Err = ScaleError;

    /// Reads what they display as.
    fn from_str(text: &str) -> Result<Self, ScaleError> {
        let limits = by_unit(text).filter(|limits| !limits.contains(&Some(0)));
        let [moves, seconds] = limits
            .ok_or_else(|| ScaleError("give the limits as in 27 moves, 53 seconds".into()))?;
        Ok(Self { moves, seconds })
    }
}

/// The multiples of par that give a level its [`PlayLimits`]. The default gives none.
///
/// They are held in thousandths, as [star factors](crate::StarFactors) are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Factors", into = "Factors")]
pub struct LimitFactors([Option<u32>; 2]);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, as in { moves = 1.8, seconds = 3.5 }")]
struct Factors {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<Factor>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seconds: Option<Factor>,
}

#[derive(Serialize, Deserialize)]
struct Factor(#[serde(deserialize_with = "crate::words::number")] f64);

impl LimitFactors {
    /// Takes the moves, from 1 to 10, and the seconds, from 0.1 to 50, that are allowed for each
    /// move of par. A higher number is most likely meant for the whole level.
    pub fn new(moves: Option<f64>, seconds: Option<f64>) -> Result<Self, ScaleError> {
        let checked = |factor: Option<f64>, unit, least, most| match factor {
            Some(factor) if !(least..=most).contains(&factor) => Err(ScaleError(format!(
                "limits are multiples of par, so {unit} must lie from {least} to {most}, not {factor}"
            ))),
            _ => Ok(factor.map(thousandths)),
        };
        Ok(Self([checked(moves, "moves", 1.0, 10.0)?, checked(seconds, "seconds", 0.1, 50.0)?]))
    }

    /// The limits of a level with this par, rounded up.
    pub fn limits(self, par: u32) -> PlayLimits {
        let [moves, seconds] = self.0.map(|factor| Some(multiple(par, factor?).max(1)));
        PlayLimits { moves, seconds }
    }
}

impl FromStr for LimitFactors {
    type Err = ScaleError;

    /// Reads `moves=1.8,seconds=3.5`, either of the two, or `none`.
    fn from_str(text: &str) -> Result<Self, ScaleError> {
        match by_unit(text) {
            Some([moves, seconds]) => Self::new(moves, seconds),
            None if text.trim().eq_ignore_ascii_case("none") => Ok(Self::default()),
            None => Err(ScaleError(
                "give multiples of par, as in moves=1.8,seconds=3.5, or none".into(),
            )),
        }
    }
}

impl TryFrom<Factors> for LimitFactors {
    type Error = ScaleError;

    fn try_from(Factors { moves, seconds }: Factors) -> Result<Self, ScaleError> {
        Self::new(moves.map(|it| it.0), seconds.map(|it| it.0))
    }
}

impl From<LimitFactors> for Factors {
    fn from(LimitFactors(factors): LimitFactors) -> Self {
        let [moves, seconds] = factors.map(|it| Some(Factor(f64::from(it?) / 1000.0)));
        Self { moves, seconds }
    }
}

/// The moves and the seconds in a list whose items each have a unit and a number, in either order.
fn by_unit<T: FromStr>(list: &str) -> Option<[Option<T>; 2]> {
    let mut values = [None, None];
    for item in list.split([',', ';']) {
        let words = item.split([' ', '\t', '=']).filter(|word| !word.is_empty());
        let (unit, number) = match Vec::from_iter(words.take(3))[..] {
            [unit, number] if unit.starts_with(char::is_alphabetic) => (unit, number),
            [number, unit] => (unit, number),
            _ => return None,
        };
        let unit = unit.trim_end_matches(['s', 'S']);
        let index = ["move", "second"].iter().position(|it| it.eq_ignore_ascii_case(unit))?;
        if values[index].replace(number.parse().ok()?).is_some() {
            return None;
        }
    }
    Some(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_round_up_without_float_error() {
        let factors: LimitFactors = "moves=1.1, seconds=3.7".parse().unwrap();
        assert_eq!(factors.limits(50), PlayLimits { moves: Some(55), seconds: Some(185) });
        assert_eq!(factors.limits(3).to_string(), "4 moves, 12 seconds");
        assert_eq!("none".parse::<LimitFactors>().unwrap().limits(3).any(), None);
    }

    #[test]
    fn what_is_no_limit_is_refused() {
        for text in ["moves=0.9", "seconds=NaN", "moves=1,8", "moves=2,moves=3", "lives=3", ""] {
            assert!(text.parse::<LimitFactors>().is_err(), "{text}");
        }
        assert!("0 moves".parse::<PlayLimits>().is_err());
        assert_eq!("1 second".parse(), Ok(PlayLimits { moves: None, seconds: Some(1) }));
    }
}
