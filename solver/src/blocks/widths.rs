//! Choosing the narrowest compiled search that a board fits.

/// Evaluates `$body` with `$space` bound to the [`Space`](super::space::Space) of `$board` and
/// `$limits` reduced by its size; or `$too_large`, if its tables alone exceed them.
macro_rules! with_space {
    ($board:expr, $limits:ident, |$space:ident| $body:expr, $too_large:expr) => {
        // The last pair holds 255 pieces of 10 bits, and 1,024 cells with the wall.
        $crate::widths::by_target!(
            with_space!(@try $board, $limits, $space, $body, $too_large, (1 1) (2 1) (3 1) (2 2) (5 3) (11 6) (43 17)),
            with_space!(@try $board, $limits, $space, $body, $too_large, (2 1) (5 3) (43 17)),
        )
    };
    (@try $board:expr, $limits:ident, $space:ident, $body:expr, $too_large:expr, $(($k:literal $m:literal))+) => {{
        use $crate::blocks::{analysis::BoardAnalysis, space::Space};
        let analysis = BoardAnalysis::of($board);
        $(if analysis.key_words <= $k && analysis.cell_words <= $m {
            let $limits = $limits.less(Space::<$k, $m>::bytes(&analysis));
            if $limits.max_memory == 0 {
                $too_large
            } else {
                let $space = Space::<$k, $m>::new($board, &analysis);
                $body
            }
        } else)+ {
            unreachable!("the widest search holds any board")
        }
    }};
}

pub(super) use with_space;
