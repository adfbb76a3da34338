//! Sizes, themes and transparency.

use slidegen_levels::board::{Metric, sketch};
use slidegen_render::{Picture, Style, Theme, draw};

fn picture(style: &Style) -> Picture {
    draw(&sketch("Rao.o#/b-....", (5, 1), Metric::Step).into(), style)
}

#[test]
fn any_size_is_drawn_exactly() {
    for (width, height) in [(1, 1), (2, 500), (333, 7), (9000, 20)] {
        let picture = picture(&Style::sized(width, height).unwrap());
        assert_eq!((picture.width(), picture.height()), (width, height));
    }
}

#[test]
fn a_wide_board_fills_a_wide_picture_and_only_its_surround_is_clear() {
    let picture = picture(&Style::sized(320, 180).unwrap().with_transparency(true));
    let alpha = |x: usize, y: usize| picture.rgba()[4 * (y * 320 + x) + 3];
    assert!((12..308).all(|x| alpha(x, 90) == 255));
    assert!((0..320).all(|x| alpha(x, 10) == 0 && alpha(x, 170) == 0));
}

#[test]
fn colour_blind_has_many_spellings() {
    for name in ["colour-blind", "colorblind", "Color_Blind", "colourblind"] {
        assert_eq!(Theme::built_in(name), Ok(Theme::colour_blind()));
    }
}
