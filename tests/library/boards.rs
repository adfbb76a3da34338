//! Lists of boards, outlines and symmetry.

#[path = "../../benches/doors/looks.rs"]
mod looks;

use std::collections::HashSet;

use slidegen::board::{Axis, Board, Cell};
use slidegen::recipe::{Recipe, Settings};
use slidegen::{Control, Level, Options};

fn recipe(keys: &str) -> Result<Recipe, String> {
    let settings = Settings::from_toml(&keys.replace("; ", "\n"));
    settings.and_then(|it| Recipe::new(&it, "seed")).map_err(|error| error.to_string())
}

fn levels(keys: &str) -> Vec<Level> {
    let made = slidegen::generate(&recipe(keys).unwrap(), None, &Control::default()).unwrap();
    assert_eq!(made.shortfalls, [], "{keys}");
    made.pack.levels
}

fn boards(keys: &str) -> Vec<Board> {
    levels(keys).iter().map(|level| level.puzzle.board().unwrap().clone()).collect()
}

#[test]
fn jam_has_the_figures_of_hand_made_levels() {
    for row in looks::table(&levels("preset = 'jam'; count = 48; detours = '2..7'")) {
        assert!(row.holds(), "{}: {}", row.name, row.value);
    }
}

#[test]
fn the_other_door_presets_keep_their_boards_and_get_the_same_looks() {
    for (preset, side) in [("doors", 6), ("parking", 8)] {
        let boards = boards(&format!("preset = '{preset}'; count = 12; detours = '0..3'"));
        assert!(boards.iter().all(|it| (it.width, it.height) == (side, side)));
        assert!((7..=10).contains(&boards.iter().filter(|it| !it.outside.is_empty()).count()));
        assert!(
            (2..=6).contains(&boards.iter().filter(|it| looks::has_symmetric_start(it)).count())
        );
        assert!(!boards.iter().any(looks::has_rubble));
        assert!(preset == "parking" || !boards.iter().any(looks::is_lopsided));
    }
}

#[test]
fn an_axis_on_a_door_piece_matters() {
    let play = |board: &Board| {
        let par = slidegen::solve(&Level::from(board.clone()).puzzle, &Options::default())
            .map(|it| it.length());
        (par.solved(), slidegen_solver::doors::opening(board))
    };
    for board in boards("preset = 'doors'; count = 6; detours = '0..4'; axes = 2") {
        let on_axes = (0..board.pieces.len()).filter(|&it| board.pieces[it].axis != Axis::Both);
        assert_eq!(on_axes.clone().count(), 2);
        for piece in on_axes {
            let mut free = board.clone().into_layout();
            free.pieces[piece].axis = Axis::Both;
            assert_ne!(play(&Board::new(free).unwrap()), play(&board));
        }
    }
}

#[test]
fn door_starts_have_the_symmetry_that_is_stated() {
    let turned = |cell: Cell| Cell::new(5 - cell.y, cell.x);
    let keys = "preset = 'doors'; count = 3; detours = '0..2'; symmetric_starts = 100";
    for board in boards(&format!("{keys}; symmetry = 'quarter-turn'")) {
        let cells = |turn: fn(Cell) -> Cell| {
            let sorted = |mut cells: Vec<Cell>| {
                cells.sort_unstable();
                cells
            };
            let pieces = board.pieces.iter().map(|it| sorted(it.cells().map(turn).collect()));
            HashSet::<Vec<Cell>>::from_iter(pieces)
        };
        assert_eq!(cells(turned), cells(|cell| cell));
        assert!(looks::has_symmetric_start(&board));
    }
}

#[test]
fn each_level_draws_one_of_the_listed_boards() {
    for preset in ["ruby", "doors", "ice", "tiles"] {
        let keys = format!("preset = '{preset}'; count = 6; grade = 'easy'; size = ['4x4', '5x4']");
        let sizes = Vec::from_iter(levels(&keys).iter().map(|level| level.puzzle.size()));
        let count = |size| sizes.iter().filter(|&&it| it == size).count();
        assert!(count((4, 4)) >= 2 && count((5, 4)) >= 2 && count((4, 4)) + count((5, 4)) == 6);
    }
    let drawn =
        boards("count = 4; par = '5..8'; template = ['~???/????/????', '????/????/????/??~~']");
    let shapes = HashSet::from_iter(drawn.iter().map(|it| (it.height, it.outside.len())));
    assert_eq!(shapes, HashSet::<_>::from([(3, 1), (4, 2)]));
}

#[test]
fn a_level_that_one_board_cannot_have_goes_to_another() {
    assert!(boards("count = 2; par = 30; size = '2x3, 5x5'").iter().all(|it| it.width == 5));
}

#[test]
fn a_recipe_that_says_what_the_floor_is_gets_no_outline_from_its_preset() {
    let fixed = "fixed_doors = 'red top 0,0 3; blue right 5,0 3'".replace("; ", ";");
    for keys in ["blockers = 0", "template = '?????/?????/?????/?????'", &fixed] {
        let boards = boards(&format!("preset = 'doors'; count = 5; detours = 0; {keys}"));
        assert!(boards.iter().all(|it| it.outside.is_empty()), "{keys}");
    }
    let asked = "preset = 'doors'; count = 3; detours = 0; blockers = 0; outlines = 100";
    assert!(boards(asked).iter().all(|it| !it.outside.is_empty() && it.outside == it.blockers));
}

#[test]
fn a_symmetric_start_has_the_images_of_what_a_template_draws() {
    let keys = "count = 2; par = '6..14'; symmetric_starts = 100";
    let boards = boards(&format!("{keys}; template = 'R????/?#???/?????/?????'"));
    assert!(boards.iter().all(looks::has_symmetric_start));
    assert!(boards.iter().all(|it| it.ruby().corner == Cell::new(0, 0)));
}

#[test]
fn a_frame_with_room_for_few_doors_gets_few_colours() {
    let boards = boards("preset = 'doors'; count = 4; detours = '0..3'; door_width = 4");
    assert!(boards.iter().all(|it| it.colours().len() == 3));
}

#[test]
fn a_key_that_can_have_no_effect_is_refused() {
    let lopsided = "template = '~????/?????/?????/????#'";
    for (keys, cause) in [
        ("preset = 'lockout'; blockers = 0; symmetry = 'mirror'", "would have no effect"),
        ("blockers = 0; symmetric_starts = 0; symmetry = 'rotational'", "would have no effect"),
        (&format!("{lopsided}; symmetric_starts = 50"), "no start can be symmetric"),
        ("symmetry = 'none'; symmetric_starts = 50", "no start can be symmetric"),
        ("size = '2x3'; par = 2; outlines = 50", "no outline leaves room"),
        ("preset = 'klotski'; symmetry = 'rotational'", "no start can have it"),
        ("outlines = 101", "percentage"),
        ("size = [5, 4]", "one size or several"),
        ("size = []", "the list is empty"),
        ("preset = 'doors'; size = ['6x6', '40x40']", "size 40x40: "),
        ("size = ['5x4', '6x6']; template = '?????/?????/?????/?????'", "leave the size out"),
    ] {
        let error = recipe(keys).unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
    // A preset's shares give way, and so does a key that another chapter has a use for.
    recipe(&format!("preset = 'doors'; {lopsided}")).unwrap();
    let chapters = "[[chapters]]; blockers = 0; [[chapters]]; blockers = 2";
    recipe(&format!("symmetric_starts = 0; symmetry = 'mirror'; {chapters}")).unwrap();
}
