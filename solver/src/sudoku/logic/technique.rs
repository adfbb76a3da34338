//! The techniques, from easy to hard.

use slidegen_levels::Grade;

/// A kind of reasoning. They compare from easy to hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A house has one empty cell.
    FullHouse,
    /// A digit has one place left in a box.
    BoxSingle,
    /// A digit has one place left in a row or column.
    LineSingle,
    /// Pointing that leaves a hidden single in a box, and so needs no pencil marks.
    DirectPointing,
    /// A hidden pair that leaves a hidden single in its house.
    DirectHiddenPair,
    /// A cell has one digit left.
    NakedSingle,
    /// A hidden triple that leaves a hidden single in its house.
    DirectHiddenTriple,
    /// A digit's places in a box lie in one line.
    Pointing,
    /// A digit's places in a line lie in one box.
    Claiming,
    /// Two cells of a house have only two digits between them.
    NakedPair,
    /// A digit's places in two rows lie in two columns, or the other way round.
    XWing,
    /// Two digits have only two places in a house.
    HiddenPair,
    /// As a naked pair, but with three digits.
    NakedTriple,
    /// As an x-wing, but with three lines.
    Swordfish,
    /// As a hidden pair, but with three digits.
    HiddenTriple,
    /// Two parallel lines have two places each for a digit, and a place in one sees a place in the
    /// other.
    Skyscraper,
    /// As a skyscraper, but with a row and a column.
    TwoStringKite,
    /// As a skyscraper, but with a box as one of the houses.
    TurbotFish,
    /// A cell of two digits makes one of two others take a third.
    XyWing,
    /// A turbot fish or kite in which a group of cells stands for one.
    EmptyRectangle,
    /// An xy-wing whose first cell may take the third digit too.
    XyzWing,
    /// Four cells may not be left with two digits that could swap.
    UniqueRectangle,
    /// As a unique rectangle, but with six or eight cells.
    UniqueLoop,
    /// As a naked pair, but with four digits.
    NakedQuad,
    /// As an x-wing, but with four lines.
    Jellyfish,
    /// As a hidden pair, but with four digits.
    HiddenQuad,
    /// Two cells have the same two digits, and cannot both take one of them.
    WWing,
    /// A digit leads, single by single, to a contradiction.
    ForcingChain,
    /// Nothing else helps, and only trying every way tells a cell's digit.
    Search,
}

slidegen_levels::named!(Technique, "technique", {
    FullHouse => "full house",
    BoxSingle => "hidden single in a box",
    LineSingle => "hidden single in a line",
    DirectPointing => "direct pointing",
    DirectHiddenPair => "direct hidden pair",
    NakedSingle => "naked single",
    DirectHiddenTriple => "direct hidden triple",
    Pointing => "pointing",
    Claiming => "claiming",
    NakedPair => "naked pair",
    XWing => "x-wing",
    HiddenPair => "hidden pair",
    NakedTriple => "naked triple",
    Swordfish => "swordfish",
    HiddenTriple => "hidden triple",
    Skyscraper => "skyscraper",
    TwoStringKite => "two-string kite",
    TurbotFish => "turbot fish",
    XyWing => "xy-wing",
    EmptyRectangle => "empty rectangle",
    XyzWing => "xyz-wing",
    UniqueRectangle => "unique rectangle",
    UniqueLoop => "unique loop",
    NakedQuad => "naked quad",
    Jellyfish => "jellyfish",
    HiddenQuad => "hidden quad",
    WWing => "w-wing",
    ForcingChain => "forcing chain",
    Search => "search",
});

impl Technique {
    /// The grade of a puzzle that needs this and nothing harder.
    pub fn grade(self) -> Grade {
        match self {
            Self::FullHouse | Self::BoxSingle => Grade::Easy,
            _ if self <= Self::NakedSingle => Grade::Medium,
            _ if self <= Self::UniqueLoop => Grade::Hard,
            _ => Grade::Expert,
        }
    }

    /// Those of this grade and the grades below.
    pub(super) fn up_to(grade: Grade) -> &'static [Self] {
        &Self::ALL[..Self::ALL.partition_point(|it| it.grade() <= grade)]
    }
}
