//! How sure a reader is that a text is in its notation.

/// How much a text looks like a notation, whether or not it is valid in it. Of two readers, the
/// one with the greater likeness gets the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// It resembles the notation, as files in some unknown ones do too.
    Faint,
    /// It is in the notation, but for a slip or two.
    Strong,
    /// It has a syntax that no other notation has, but may be another program's file in that syntax.
    SyntaxOnly,
    /// It has keys that only this notation has.
    Certain,
}

impl Likeness {
    /// Whether a fault in the text is a slip in the notation, rather than a sign of another one.
    pub fn is_sure(self) -> bool {
        matches!(self, Self::Strong | Self::Certain)
    }
}
