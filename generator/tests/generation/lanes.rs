//! Levels whose pieces keep to their lanes.

use slidegen_generator::{Control, Hunt};
use slidegen_levels::board::{Axis, Cell};

use crate::levels::{boards, check};
use crate::orders::{on_threads, pack, pars, recipe};

#[test]
fn rare_pars_are_sound_and_the_same_on_any_threads_in_chapters_that_share_a_survey() {
    let keys = "preset = 'rush'; blockers = 0; chapters = [{ count = 2, par = 38 }, { count = 1, par = 41 }]";
    let [one, three] = [1, 3].map(|threads| on_threads(threads, || pack(keys)));
    assert_eq!(one.to_json(), three.to_json());
    assert_eq!(pars(&one), [38, 38, 41]);
    assert!(boards(&one).all(|board| board.blockers.is_empty()));
    check(&one);
}

#[test]
fn they_keep_to_a_template_to_counts_of_shapes_and_to_the_rubys_axis() {
    let pack = pack(
        "preset = 'rush'; count = 4; par = '14..20'; metric = 'step'; blockers = 2;
         template = '~????/?????/?????/?????/????#/?????'; ruby = 'x/x'; ruby_axis = 'vertical';
         goal = 'bottom'; shapes = [{ cells = 'xx', axis = 'horizontal', turn = true }, \
         { cells = 'xxx', axis = 'horizontal', turn = true, count = 2 }]",
    );
    check(&pack);
    for board in boards(&pack) {
        assert_eq!((&board.outside[..], board.blockers.len()), (&[Cell::new(0, 0)][..], 3));
        assert!(board.blockers.contains(&Cell::new(4, 4)));
        assert_eq!(board.pieces.iter().filter(|it| it.cells().count() == 3).count(), 2);
        assert_eq!(board.ruby().axis, Axis::Vertical);
    }
}

#[test]
fn a_large_lot_is_crowded_and_has_no_frozen_car() {
    let pack = pack("preset = 'rush'; size = 8; count = 2; par = 20");
    for board in boards(&pack) {
        assert!(board.empty_cells() < 24 && !crate::plain::has_frozen(board), "{board:?}");
    }
}

#[test]
fn a_short_hunt_finds_an_expert_level() {
    let hunt = Hunt::new(&recipe("preset = 'rush'")).unwrap();
    let found = hunt.run(Some(40_000), &Control::default(), &mut |_| {}).unwrap().pack;
    assert!(pars(&found)[0] >= 40, "{:?}", pars(&found));
    check(&found);
}
