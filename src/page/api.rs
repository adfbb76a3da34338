//! What the page asks of the solver and the generator. Requests and answers are JSON.

use serde::Deserialize;
use serde_json::value::RawValue;
use slidegen_generator::Standard;
use slidegen_levels::notation::json::wire;

use crate::error::{Context, Result, bail};
use crate::keys::Keys;
use crate::recipe::{Preset, Recipe, Settings, Size};
use crate::{
    Action, Answer, Control, Game, Grade, Level, Notation, Options, Outcome, ReadError, kinds,
    prove,
};

/// How many difficulties within its grade a new level may have.
const SPREAD: usize = 12;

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
        Outcome::Limit { at_least, .. } => return Ok(gave_up(at_least)),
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

/// The way on from a `level` `after` some moves that adds the least to their count. Its first move
/// may only lengthen the last of those.
pub fn hint(request: &[u8], options: &Options, control: &Control) -> Result<String> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Asked<'a> {
        #[serde(borrow)]
        level: &'a RawValue,
        #[serde(borrow)]
        after: &'a RawValue,
    }
    let Asked { level, after } = serde_json::from_slice(request).context("the request")?;
    let reading = crate::read_as(level.get().as_bytes(), Notation::Json).context("the level")?;
    let Ok([level]) = <[Level; 1]>::try_from(reading.pack.levels) else { bail!("send one level") };
    let mut game = Game::new(level);
    game.play(&game.read_moves(after.get())?).context("the moves")?;
    let (hint, is_shortest) = match game.hint(options, control) {
        Outcome::Solved(hint) => (hint, true),
        Outcome::Found(hint) => (hint, false),
        Outcome::Unsolvable => {
            let dead_end = game.dead_end(options, control);
            let reason =
                dead_end.map_or("there is no solution from here".into(), |it| it.to_string());
            let keys = Keys::default().with("status", "unsolvable").with("reason", reason + ".");
            return Ok(keys.with("undo", dead_end.map(|it| it.undo)).to_json());
        }
        Outcome::Limit { at_least, .. } => return Ok(gave_up(at_least)),
    };
    let moves = hint.moves.iter().filter_map(|action| match action {
        Action::Slide(slide) => Some(wire::Move::from(slide)),
        Action::Enter(..) => None,
    });
    let keys = Keys::default().with("status", "solved").with("isShortest", is_shortest);
    Ok(keys.with("moves", Vec::from_iter(moves)).to_json())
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
    // A lone level would always get the middle par of its grade. So this is any one of a pack that
    // spreads over the grade, but for the upper half of expert, which takes too long to find.
    settings.count = Some(SPREAD);
    let choices = if grade == Some(Grade::Expert) { SPREAD / 2 } else { SPREAD };
    let slot = format!("{}/{SPREAD}", 1 + crc32fast::hash(seed.as_bytes()) as usize % choices);
    let made =
        crate::generate(&Recipe::new(&settings, seed)?.sharded(slot.parse()?)?, None, control)?;
    Ok(match made.pack.levels.first() {
        Some(level) => solved(level).to_json(),
        None => refusal("limit", "no such level was found in time. Try again, or an easier grade"),
    })
}

fn solved(level: &Level) -> Keys {
    Keys::default().with("status", "solved").with("level", wire::Level::from(level))
}

fn gave_up(at_least: u32) -> String {
    refusal("limit", &format!("the search gave up. Any solution takes at least {at_least} moves"))
}

fn refusal(status: &str, reason: &str) -> String {
    Keys::default().with("status", status).with("reason", format!("{reason}.")).to_json()
}
