//! A recipe's file, as people write and paste it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use slidegen_levels::notation::{self, ReadError};

use super::fences::unfenced;
use super::{Recipe, RecipeError, Settings};

/// What a recipe's file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecipeFile {
    /// Settings in TOML.
    Settings(Box<Settings>),
    /// The recipe that a pack records in JSON, alone or within its pack.
    Recorded(Box<Recipe>),
}

impl RecipeFile {
    /// Reads TOML or JSON, either of which may stand in a Markdown fence.
    ///
    /// ```
    /// use slidegen_generator::RecipeFile;
    /// assert!(RecipeFile::read("# Nothing yet")?.is_empty());
    /// assert!(RecipeFile::read("R./.*").is_err_and(|it| it.to_string().contains("not a recipe")));
    /// # Ok::<(), slidegen_generator::RecipeError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, RecipeError> {
        let bare = unfenced(text);
        let file = match bare.trim_start().starts_with('{') {
            true => recorded(&bare).map(|it| Self::Recorded(it.into())),
            false => Settings::from_toml(text).map(|it| Self::Settings(it.into())),
        };
        // A picture whose rows all start with a blocker is valid TOML, of nothing but comments.
        if file.as_ref().map_or(true, Self::is_empty) && is_level(&bare) {
            return Err(RecipeError::new(
                "it holds a level, not a recipe; a recipe has lines such as count = 10",
            ));
        }
        file
    }

    /// Whether it sets no key, so that every one takes its default.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Settings(settings) if **settings == Settings::default())
    }
}

impl Settings {
    /// Reads a recipe written in TOML, which may stand in a Markdown fence.
    pub fn from_toml(text: &str) -> Result<Self, RecipeError> {
        // A string of several lines may hold what looks like a fence.
        Self::from_bare_toml(text).or_else(|_| Self::from_bare_toml(&unfenced(text)))
    }

    fn from_bare_toml(text: &str) -> Result<Self, RecipeError> {
        toml::from_str(text).map_err(|error| {
            let cause = RecipeError::from_serde(error.message());
            let Some(before) = error.span().and_then(|span| text.as_bytes().get(..span.start))
            else {
                return cause;
            };
            let index = before.iter().filter(|&&byte| byte == b'\n').count();
            let mended = text.lines().nth(index).and_then(mended);
            let cause = mended.map_or(cause, |it| RecipeError::new(format!("write it as {it}")));
            cause.within(&format!("line {}", index + 1))
        })
    }
}

/// A `line` as TOML needs it, if it has one of two common slips: a range or a size without quotes,
/// or single brackets around `chapters`.
fn mended(line: &str) -> Option<String> {
    let line = line.split('#').next()?.trim();
    if line == "[chapters]" {
        return Some("[[chapters]]".into());
    }
    let (key, value) = line.split_once('=').map(|(key, value)| (key.trim(), value.trim()))?;
    let is_bare = value.chars().all(|it| it.is_ascii_digit() || ".x".contains(it))
        && (value.contains("..") || value.contains('x'))
        && key.chars().all(|it| it.is_ascii_lowercase() || it == '_');
    (is_bare && line.len() < 80).then(|| format!("{key} = \"{value}\""))
}

fn recorded(text: &str) -> Result<Recipe, RecipeError> {
    /// Enough of a JSON file to tell a pack from a bare recipe.
    #[derive(Deserialize)]
    struct Top<'a> {
        #[serde(borrow)]
        recipe: Option<&'a RawValue>,
        levels: Option<IgnoredAny>,
    }

    match serde_json::from_str(text) {
        Ok(Top { recipe: Some(recipe), levels: None }) => Recipe::from_json(recipe.get()),
        Ok(Top { recipe: Some(recipe), .. }) => {
            Recipe::from_json(recipe.get())?.with_source(|| {
                let reading = notation::read(text.as_bytes());
                reading.map(|it| it.pack).map_err(|error| RecipeError::new(error.to_string()))
            })
        }
        Ok(Top { levels: Some(_), .. }) => Err(RecipeError::new("this pack records no recipe")),
        Ok(_) => Recipe::from_json(text),
        Err(error) => Err(RecipeError::new(format!("it is not valid JSON: {error}"))),
    }
}

/// Whether `text` is levels outside a pack, valid or not, rather than a recipe with a slip in it.
fn is_level(text: &str) -> bool {
    let is_setting = |line: &str| {
        line.split_once('=').is_some_and(|(key, _)| {
            !key.trim().is_empty() && key.trim().chars().all(|it| it.is_alphanumeric() || it == '_')
        })
    };
    let is_pack = text.contains("\"format\"") && text.contains("\"levels\"");
    !is_pack
        && !text.lines().any(is_setting)
        && match notation::read(text.as_bytes()) {
            Ok(reading) => !reading.pack.levels.is_empty(),
            Err(error) => matches!(error, ReadError::Invalid(_)),
        }
}
