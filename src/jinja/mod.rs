//! Writing levels in a shape of a game's own, by a Jinja template.
//!
//! `helpers` are the filters that a template gets, and `escape` keeps text as text in its output.
//! The engine is built without `include`, `import` and `extends`, so a template reads no file.

mod escape;
mod helpers;

use std::path::Path;
use std::thread;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, ErrorKind, UndefinedBehavior, Value, context};

use self::escape::Escape;
use crate::error::{Context, Result};
use crate::{Error, Pack, Source};

/// The endings that mark a template, and are not those of its output.
const OWN_ENDINGS: [&str; 3] = ["jinja", "jinja2", "j2"];
/// A template may take this many steps for any pack. To make or write 64 bytes is a step too.
const BASE_BUDGET: u64 = 5_000_000;
/// And this many more for each byte of the pack's JSON.
const BUDGET_A_BYTE: u64 = 20;
/// The engine takes room on the stack for each list within a list, of which a loop can make many.
const STACK_BYTES: usize = 512 << 20;

/// A Jinja template, which makes one file of `pack` and `levels`, or one of each `level`.
///
/// ```
/// use slidegen::export::{Export, Format, Jinja};
/// use slidegen::{Control, Source};
///
/// let text = "{% for it in levels %}{{ it | rows | join('/') }} in {{ it.par }}{% endfor %}";
/// let (mut export, mut out) = (Export::new(Format::Jinja), vec![]);
/// export.jinja = Some(Jinja::read(&Source::stream("list.txt.jinja", text.as_bytes())?)?);
/// export.write(slidegen::read(b"R.*/#..")?.pack.into(), &mut out, &Control::default())?;
/// assert_eq!(out, b"R.*/#.. in 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Jinja {
    name: String,
    text: String,
    /// Whether it uses `level`, and so makes a file of each.
    pub(crate) is_for_each: bool,
}

/// What a template made of one level.
pub(crate) struct Rendered {
    /// The name that it gave the file with `{% set file %}`.
    pub file: Option<String>,
    pub text: String,
}

impl Jinja {
    /// Checks the template in `source`. A name such as `level.tres.jinja` gives its output's type.
    pub fn read(source: &Source) -> Result<Self> {
        let (name, text) = (source.name.clone(), source.text()?.into_owned());
        let jinja = Self { name, text, is_for_each: false };
        jinja.engine(Escape::Plain, 0)?;
        let (engine, plain) = (Environment::new(), without_slices(&jinja.text));
        let used = engine.template_from_str(&plain).map(|it| it.undeclared_variables(false));
        Ok(Self { is_for_each: used.is_ok_and(|it| it.contains("level")), ..jinja })
    }

    /// The ending of its output's name, if its own tells that.
    pub(crate) fn ending(&self) -> Option<&str> {
        let path = Path::new(&self.name);
        let is_own = ending(path).is_some_and(|it| OWN_ENDINGS.contains(&&*it.to_lowercase()));
        if is_own { ending(path.file_stem()?.as_ref()) } else { ending(path) }
    }

    /// The one file for a `pack`, which will be at `path`.
    pub(crate) fn whole(&self, pack: &Pack, path: Option<&Path>) -> Result<String> {
        let (escape, (pack, budget)) = (self.escape(path), value_of(pack));
        let (engine, levels) = (self.engine(escape, budget)?, pack.get_attr("levels").ok());
        Ok(with_room(|| self.render(&engine, context! { pack, levels }, escape, ""))?.text)
    }

    /// A file for each level of a `pack`, which have these `numbers`. A lone one may have a `path`.
    pub(crate) fn each(
        &self,
        pack: &Pack,
        numbers: &[usize],
        path: Option<&Path>,
    ) -> Result<Vec<Rendered>> {
        let (escape, (pack, budget)) = (self.escape(path), value_of(pack));
        let share = BASE_BUDGET + budget / numbers.len().max(1) as u64;
        let (engine, levels) =
            (self.engine(escape, share)?, pack.get_attr("levels").unwrap_or_default());
        let each = |(index, &number): (usize, &usize)| {
            let (level, pack, levels) =
                (levels.get_item_by_index(index).ok(), pack.clone(), levels.clone());
            let values = context! { pack, levels, level, number };
            self.render(&engine, values, escape, &format!(", level {number}"))
        };
        with_room(|| numbers.iter().enumerate().map(each).collect())
    }

    fn escape(&self, path: Option<&Path>) -> Escape {
        Escape::of(path.and_then(ending).into_iter().chain(self.ending()))
    }

    fn engine(&self, escape: Escape, budget: u64) -> Result<Environment<'_>> {
        let mut engine = Environment::new();
        let syntax = SyntaxConfig::builder().keep_trailing_newline(true).build();
        engine.set_syntax(syntax.map_err(|it| self.fault(&it, ""))?);
        // A misspelt key must not become an empty place in a game's file.
        engine.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        engine.set_fuel(Some(budget));
        engine.set_debug(false);
        escape.install(&mut engine);
        helpers::install(&mut engine);
        engine.add_template("template", &self.text).map_err(|it| self.fault(&it, ""))?;
        Ok(engine)
    }

    fn render(
        &self,
        engine: &Environment,
        values: Value,
        escape: Escape,
        at: &str,
    ) -> Result<Rendered> {
        let done = engine.get_template("template").and_then(|it| it.render_captured(values));
        let done = done.map_err(|it| self.fault(&it, at))?;
        let file = done
            .state()
            .lookup("file")
            .filter(|it| it.is_number() || it.as_str().is_some())
            .map(|it| Escape::Plain.finish(&it.to_string()));
        Ok(Rendered { file, text: escape.finish(done.output()) })
    }

    fn fault(&self, error: &minijinja::Error, at: &str) -> Error {
        let line = error.line().map(|line| format!(", line {line}")).unwrap_or_default();
        let code = error.range().and_then(|it| self.text.get(it)).filter(|it| it.len() < 80);
        let detail = error.detail().map(|it| format!(": {it}")).unwrap_or_default();
        let cause = match error.kind() {
            ErrorKind::OutOfFuel => {
                "it was stopped, since it runs or writes far more than these levels call for".into()
            }
            ErrorKind::UndefinedError => format!(
                "{} uses a key that is not there; mend its spelling or, for a key that some levels lack, add \
                 | default(\"\")",
                code.map_or("it".into(), |it| format!(
                    "{:?}",
                    it.trim_start_matches(['{', '-', ' '])
                ))
            ),
            ErrorKind::SyntaxError
                if ["include", "import", "extends", "from"]
                    .iter()
                    .any(|it| detail.ends_with(it)) =>
            {
                "a template can read no other file; copy that text into it".into()
            }
            ErrorKind::InvalidOperation if !detail.is_empty() => detail[2..].into(),
            kind => format!("{kind}{detail}"),
        };
        Error::new(format!("{}{line}{at}: {cause}", self.name))
    }
}

/// `text` with an index for each slice, since the engine does not list a name that is only sliced.
fn without_slices(text: &str) -> String {
    let plain = |part: &str| match part.split_once(']') {
        Some((within, rest)) if within.contains(':') && !within.contains(['{', '}', '"', '\'']) => {
            format!("0]{rest}")
        }
        _ => part.into(),
    };
    Vec::from_iter(text.split('[').map(plain)).join("[")
}

fn with_room<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let done = worker.context("cannot start the template")?.join();
        done.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn ending(path: &Path) -> Option<&str> {
    path.extension()?.to_str().filter(|it| it.chars().all(char::is_alphanumeric))
}

/// A `pack` as in its file, and the budget for it.
fn value_of(pack: &Pack) -> (Value, u64) {
    let json = pack.to_json();
    let value: serde_json::Value = serde_json::from_str(&json).unwrap_or_default();
    (Serde(value).into(), BASE_BUDGET + BUDGET_A_BYTE * json.len() as u64)
}
