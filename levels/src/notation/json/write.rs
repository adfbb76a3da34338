//! Writes a pack with one level a line, so that a diff shows which levels changed, and a lone
//! level with one piece or move a line.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::wire;
use crate::Pack;

impl Pack {
    /// The text of `pack.json`.
    pub fn to_json(&self) -> String {
        text(&wire::Pack::from(self))
    }

    /// Writes [`Self::to_json`] a few levels at a time.
    pub fn write_json(&self, mut to: impl Write) -> io::Result<()> {
        write_buffered(self, &mut to)
    }
}

/// It is not generic, so that it is optimised with this crate, and not as its caller is.
fn write_buffered(pack: &Pack, to: &mut dyn Write) -> io::Result<()> {
    let mut to = BufWriter::with_capacity(1 << 16, to);
    write(&wire::Pack::from(pack), &mut to).and_then(|()| to.flush())
}

impl wire::Level<'_> {
    /// The text of a file that holds this level alone.
    pub fn to_json(&self) -> String {
        text(self)
    }
}

fn text(top: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    write(top, &mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

fn write(top: &impl Serialize, mut to: impl Write) -> io::Result<()> {
    top.serialize(&mut Serializer::with_formatter(&mut to, ItemALine::default()))?;
    to.write_all(b"\n")
}

/// Breaks lines between the top object's keys and the items of its lists, and nowhere deeper.
#[derive(Default)]
struct ItemALine {
    open_objects: usize,
    /// Whether the last thing written opened a list.
    is_list_empty: bool,
}

impl ItemALine {
    fn at_top(&self, there: &'static str, deeper: &'static str) -> &'static [u8] {
        if self.open_objects == 1 { there.as_bytes() } else { deeper.as_bytes() }
    }
}

impl Formatter for ItemALine {
    fn begin_object<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        self.open_objects += 1;
        to.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        let end = self.at_top("\n}", "}");
        self.open_objects -= 1;
        to.write_all(end)
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        to.write_all(if first { self.at_top("\n  ", "") } else { self.at_top(",\n  ", ",") })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        to.write_all(self.at_top(": ", ":"))
    }

    fn begin_array<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        self.is_list_empty = true;
        to.write_all(b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        self.is_list_empty = false;
        to.write_all(if first { self.at_top("\n    ", "") } else { self.at_top(",\n    ", ",") })
    }

    fn end_array<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        let is_empty = std::mem::take(&mut self.is_list_empty);
        to.write_all(if is_empty { b"]" } else { self.at_top("\n  ]", "]") })
    }
}
