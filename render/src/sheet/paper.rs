//! Sizes of paper.

/// A little more than a printer's 72, so that three rows fit on either paper.
pub(super) const POINTS_AN_INCH: f32 = 78.0;

/// What a sheet is broken into pages of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

slidegen_levels::named!(Paper, "paper", { A4 => "a4", Letter => "letter" });

impl Paper {
    /// Its width and height, in the points of a sheet.
    pub(super) fn points(self) -> [f32; 2] {
        self.millimetres().map(|it| it * POINTS_AN_INCH / 25.4)
    }

    pub(super) fn millimetres(self) -> [f32; 2] {
        match self {
            Self::A4 => [210.0, 297.0],
            Self::Letter => [215.9, 279.4],
        }
    }
}
