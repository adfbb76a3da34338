//! Printing and counting what `verify` finds, as text or as JSON.

use anyhow::Result;
use serde::Serialize;
use slidegen::{Fault, InvalidLevel, Level, Warning};

use crate::command::Status;
use crate::command::console::{self, Progress, count, heard_or_not};

#[derive(Clone, Copy, clap::Args)]
pub struct Style {
    /// Count every warning as a fault
    #[arg(long)]
    strict: bool,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub struct Finding {
    code: &'static str,
    message: String,
}

impl Finding {
    pub fn new(code: &'static str, message: impl ToString) -> Self {
        Self { code, message: message.to_string() }
    }
}

impl From<&Fault> for Finding {
    fn from(fault: &Fault) -> Self {
        Self::new(fault.code(), fault)
    }
}

impl From<&Warning> for Finding {
    fn from(warning: &Warning) -> Self {
        Self::new(warning.code(), warning)
    }
}

/// All that was found in one level, or in the input as a whole.
#[derive(Default, Serialize)]
pub struct Findings {
    pub faults: Vec<Finding>,
    pub warnings: Vec<Finding>,
    /// Why its claims are not all proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unproven: Option<String>,
}

/// The keys of `--json` that say which level a line is about.
#[derive(Default, Serialize)]
struct Subject<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    subject: Subject<'a>,
    status: &'static str,
    #[serde(flatten)]
    findings: Findings,
}

pub struct Report<'a> {
    name: String,
    style: Style,
    progress: &'a Progress,
    levels: usize,
    faults: usize,
    warnings: usize,
    unproven: usize,
}

impl<'a> Report<'a> {
    /// For the input called `name`.
    pub fn new(name: String, style: Style, progress: &'a Progress) -> Self {
        Self { name, style, progress, levels: 0, faults: 0, warnings: 0, unproven: 0 }
    }

    /// Reports on the input as a whole, if there is anything to say.
    pub fn input(&mut self, findings: Findings) -> Result<()> {
        if findings.warnings.is_empty() {
            return Ok(());
        }
        self.add(self.name.clone(), Subject::default(), findings)
    }

    pub fn level(&mut self, number: usize, level: &Level, findings: Findings) -> Result<()> {
        let subject =
            Subject { level: Some(number), id: Some(&level.id), name: level.name.as_deref() };
        self.add(format!("{}, {}", self.name, level.label(number)), subject, findings)
    }

    pub fn invalid(&mut self, InvalidLevel { level, cause, .. }: &InvalidLevel) -> Result<()> {
        let subject = Subject { level: Some(level.number), ..Subject::default() };
        let findings =
            Findings { faults: vec![Finding::new("invalid", cause)], ..Findings::default() };
        self.add(format!("{}, {level}", self.name), subject, findings)
    }

    /// `place` starts each line of text, and `subject` the line of JSON.
    fn add(&mut self, place: String, subject: Subject, mut findings: Findings) -> Result<()> {
        if self.style.strict {
            findings.faults.append(&mut findings.warnings);
        }
        self.levels += usize::from(subject.level.is_some());
        self.faults += findings.faults.len();
        self.warnings += findings.warnings.len();
        self.unproven += usize::from(findings.unproven.is_some());
        if self.style.json {
            let status = match (&findings.faults[..], &findings.unproven) {
                ([], None) => "ok",
                ([], Some(_)) => "unproven",
                _ => "fault",
            };
            let line = serde_json::to_string(&Line { subject, status, findings })?;
            return heard_or_not(self.progress.print(line));
        }
        for text in findings.faults.iter().map(|it| &it.message).chain(&findings.unproven) {
            heard_or_not(self.progress.print(format_args!("{place}: {text}")))?;
        }
        for warning in findings.warnings {
            console::warn(format_args!("{place}: {}", warning.message));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Status> {
        let Self { name, style, progress, levels, faults, warnings, unproven } = self;
        progress.clear();
        let (status, verdict) = match (faults, unproven) {
            (0, 0) => (Status::Done, "no faults".into()),
            (0, _) => (Status::Limit, format!("{unproven} not proven")),
            (_, 0) => (Status::No, count(faults, "fault")),
            _ => (Status::No, format!("{}, {unproven} not proven", count(faults, "fault"))),
        };
        if !style.json {
            let levels = count(levels, "level");
            heard_or_not(console::print(format_args!("{name}: {levels} checked, {verdict}")))?;
            if warnings > 0 {
                let warnings = count(warnings, "warning");
                console::note(format_args!(
                    "{warnings}, which --strict would count among the faults"
                ));
            }
        }
        Ok(status)
    }
}
