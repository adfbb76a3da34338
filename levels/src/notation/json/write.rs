//! Writes a pack with one level a line, so that a diff shows which levels changed.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::wire;
use crate::Pack;

impl Pack {
    /// The text of `pack.json`.
    pub fn to_json(&self) -> String {
        let mut bytes = Vec::new();
        self.write_json(&mut bytes).expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }

    /// Writes [`Self::to_json`] a level at a time. Give it a buffered writer.
    pub fn write_json(&self, mut to: impl Write) -> io::Result<()> {
        let mut serializer = Serializer::with_formatter(&mut to, LevelALine::default());
        wire::Pack::from(self).serialize(&mut serializer)?;
        to.write_all(b"\n")
    }
}

/// Breaks lines between the pack's keys and between its levels, and nowhere deeper.
#[derive(Default)]
struct LevelALine {
    open_objects: usize,
}

impl LevelALine {
    fn in_pack(&self, there: &'static str, deeper: &'static str) -> &'static [u8] {
        if self.open_objects == 1 { there.as_bytes() } else { deeper.as_bytes() }
    }
}

impl Formatter for LevelALine {
    fn begin_object<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        self.open_objects += 1;
        to.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        let end = self.in_pack("\n}", "}");
        self.open_objects -= 1;
        to.write_all(end)
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        to.write_all(if first { self.in_pack("\n  ", "") } else { self.in_pack(",\n  ", ",") })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        to.write_all(self.in_pack(": ", ":"))
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        to.write_all(if first { self.in_pack("\n    ", "") } else { self.in_pack(",\n    ", ",") })
    }

    fn end_array<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        to.write_all(self.in_pack("\n  ]", "]"))
    }
}
