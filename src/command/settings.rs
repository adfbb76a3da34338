//! The flags that stand for a recipe's keys. They are made from the library's list of keys.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use slidegen::recipe::{Flag, Key, Settings, Topic};
use slidegen::{Kind, Source};

const BLANK_FIRST: &str = "blank_first";

/// A subcommand that has flags for some of a recipe's keys.
pub trait TakesKeys {
    fn takes(key: &Key) -> bool;
}

/// The flags for the keys that the subcommand `C` takes.
pub struct Keys<C>(ArgMatches, PhantomData<C>);

impl<C: TakesKeys> Keys<C> {
    /// The settings that the flags give.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        for (key, flag) in Self::all() {
            if let Flag::File = flag {
                let Some(values) = self.0.get_many::<PathBuf>(key.name) else { continue };
                let pictures: Result<Vec<_>> = values.map(|value| picture(key, value)).collect();
                settings.set(key, &pictures?.join(","))?;
            } else if let Some(values) = self.0.get_many::<String>(key.name) {
                settings.set(key, &Vec::from_iter(values.cloned()).join(","))?;
            } else if key.name == "target" && self.0.get_flag(BLANK_FIRST) {
                settings.set(key, "blank-first")?;
            }
        }
        Ok(settings)
    }

    /// The keys with their flags, in the order of the help.
    fn all() -> Vec<(&'static Key, Flag)> {
        let keys = Settings::KEYS.iter().filter(|key| C::takes(key));
        let mut keys = Vec::from_iter(keys.filter_map(|key| Some((key, key.flag?))));
        keys.sort_by_key(|(key, _)| (key.topic, only_kind(key).map(Kind::name)));
        keys
    }
}

impl<C: TakesKeys> clap::Args for Keys<C> {
    fn augment_args(command: Command) -> Command {
        Self::all().into_iter().fold(command, |command, (key, flag)| {
            let command = command.arg(argument(key, flag));
            if key.name != "target" {
                return command;
            }
            let shorthand = Arg::new(BLANK_FIRST).long("blank-first").action(ArgAction::SetTrue);
            let shorthand = shorthand.help("The same as --target blank-first");
            command.arg(
                shorthand.conflicts_with(key.name).help_heading(heading(key)).hide_short_help(true),
            )
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C> clap::FromArgMatches for Keys<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone(), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|keys| *self = keys)
    }
}

/// The picture that a `value` of the flag for `key` gives: itself if it has cells to fill, and else
/// the text of the file that it names.
fn picture(key: &Key, value: &Path) -> Result<String> {
    let text = match value.to_str().filter(|it| it.contains('?') && !value.exists()) {
        Some(rows) => rows.to_owned(),
        None => Source::file(value)?.text()?.to_string(),
    };
    Settings::default().set(key, &text).with_context(|| value.display().to_string())?;
    Ok(text)
}

fn argument(key: &'static Key, flag: Flag) -> Arg {
    let checked = move |text: &str| Settings::default().set(key, text).map(|()| text.to_owned());
    let argument = Arg::new(key.name)
        .long(key.name.replace('_', "-"))
        .visible_aliases(key.alias)
        .help(help(key))
        .help_heading(heading(key))
        .hide_short_help(!key.is_common)
        .groups((key.topic == Topic::Difficulty).then_some("how hard"))
        .conflicts_with_all(key.conflicts)
        .value_parser(checked);
    match flag {
        Flag::Text(value) => argument.value_name(value).allow_negative_numbers(true),
        Flag::List(value) => argument.value_name(value).action(ArgAction::Append),
        Flag::Word(words) => argument
            .value_name(key.name.to_uppercase())
            .value_parser(PossibleValuesParser::new(words))
            .ignore_case(true),
        Flag::File => argument
            .value_name("FILE|ROWS")
            .value_parser(value_parser!(PathBuf))
            .action(ArgAction::Append),
        Flag::Switch => argument
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
    }
}

fn help(key: &Key) -> String {
    let mut help = key.help.trim().trim_end_matches('.').to_owned();
    if only_kind(key).is_none() && !key.is_common && key.kinds != Kind::ALL {
        let kinds = Vec::from_iter(key.kinds.iter().map(|kind| kind.name()));
        help += &format!(" [for: {}]", kinds.join(", "));
    }
    help + &key.default.map(|it| format!(" [default: {it}]")).unwrap_or_default()
}

fn heading(key: &Key) -> Option<&'static str> {
    Some(match (key.topic, only_kind(key)) {
        (Topic::Pack, _) => return None,
        (Topic::Difficulty | Topic::Search, _) => "Difficulty",
        (Topic::Order, _) => "Order",
        (_, Some(Kind::Blocks)) => "Sliding blocks",
        (_, Some(Kind::Doors)) => "Doors",
        (_, Some(Kind::Ice)) => "Ice",
        (_, Some(Kind::Tiles)) => "Tile puzzles",
        (_, Some(Kind::Sudoku)) => "Sudoku",
        _ => "Boards",
    })
}

/// The kind under whose heading the help lists `key`, if it is about the boards of just one.
fn only_kind(key: &Key) -> Option<Kind> {
    (key.topic == Topic::Boards && key.kinds.len() == 1).then(|| key.kinds[0])
}

/// Where a user sets the recipe's key with this `name`.
pub fn place_of(name: &str) -> String {
    match Settings::KEYS.iter().any(|key| key.name == name && key.flag.is_none()) {
        true => format!("{name}, in a --recipe"),
        false => format!("--{}", name.replace('_', "-")),
    }
}
