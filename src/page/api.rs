//! What the page asks of the solver and the generator. Requests and answers are JSON.

use serde::Deserialize;
use slidegen_generator::Standard;
use slidegen_levels::notation::json::wire;

use crate::error::{Context, Result, bail};
use crate::keys::Keys;
use crate::recipe::{Preset, Recipe, Settings, Size};
use crate::{
    Answer, Control, Game, Grade, Level, Notation, Options, Outcome, ReadError, kinds, prove,
};

/// Answers for the one level in `request`. A board that breaks the rules is no bad request, since
/// arranging one passes through such boards.
pub fn solve(request: &[u8], options: &Options, control: &Control) -> Result<String> {
    let game = match crate::read_as(request, Notation::Json) {
        Ok(reading) => match <[Level; 1]>::try_from(reading.pack.levels) {
            Ok([level]) => Game::new(Level::new(level.puzzle)),
            Err(_) => bail!("send one level"),
        },
        Err(ReadError::Invalid(levels)) => {
            return Ok(refusal("invalid", &levels.faults[0].cause));
        }
        Err(error) => bail!("{error}"),
    };
    let answer = Answer::new(1, game.level(), game.solve(options, control));
    let why = answer.why_unproven().unwrap_or_default();
    let reason = match answer.outcome {
        Outcome::Limit { at_least, .. } => {
            let why = format!("the search gave up. Any solution takes at least {at_least} moves");
            return Ok(refusal("limit", &why));
        }
        Outcome::Unsolvable => return Ok(refusal("unsolvable", &why)),
        Outcome::Found(_) if answer.is_ambiguous() => Some(format!("it has {why}.")),
        Outcome::Found(_) => Some("the fewest moves are out of reach.".into()),
        Outcome::Solved(_) => None,
    };
    let mut level = prove::marked(&answer, &Standard::usual(game.level()));
    // One of several answers still lets the player finish.
    level.solution = answer.solution().cloned();
    let steps = Some(kinds::of(game.position()).next_steps()).filter(|steps| !steps.is_empty());
    Ok(solved(&level).with("reason", reason).with("steps", steps).to_json())
}

/// Makes one level of the preset, and of any grade and size, that `request` names.
pub fn generate(request: &[u8], seed: &str, control: &Control) -> Result<String> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Wanted {
        preset: Preset,
        grade: Option<Grade>,
        size: Option<Size>,
    }

    let Wanted { preset, grade, size } = serde_json::from_slice(request).context("the request")?;
    let mut settings = Settings::default();
    (settings.preset, settings.grade, settings.size) = (Some(preset), grade, size);
    settings.count = Some(1);
    let made = crate::generate(&Recipe::new(&settings, seed)?, None, control)?;
    Ok(match made.pack.levels.first() {
        Some(level) => solved(level).to_json(),
        None => refusal("limit", "no such level was found in time. Try again, or an easier grade"),
    })
}

fn solved(level: &Level) -> Keys {
    Keys::default().with("status", "solved").with("level", wire::Level::from(level))
}

fn refusal(status: &str, reason: &str) -> String {
    Keys::default().with("status", status).with("reason", format!("{reason}.")).to_json()
}
