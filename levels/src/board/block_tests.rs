use super::*;

fn fault(change: impl FnOnce(&mut Layout)) -> String {
    let mut layout = sketch("RRa/#.a/-.b", (1, 1), Metric::Step).into_layout();
    change(&mut layout);
    Board::new(layout).unwrap_err().to_string()
}

#[test]
fn misplaced_pieces_are_named() {
    let moved = |x, y| fault(|layout| layout.pieces[2].corner = Cell::new(x, y));
    assert_eq!(moved(2, 1), r#"pieces "a" and "b" both cover (2, 1)"#);
    assert_eq!(moved(3, 0), r#"piece "b" covers (3, 0), which is off the 3×3 board"#);
    assert_eq!(moved(0, 1), r#"piece "b" covers the blocker at (0, 1)"#);
    assert!(moved(0, 2).contains("the gate at (0, 2)"));
    assert!(moved(255, 255).contains("off the 3×3 board"));
}

#[test]
fn a_goal_must_hold_its_piece() {
    let aimed = |piece: usize, x, y| fault(|it| it.pieces[piece].goal = Some(Cell::new(x, y)));
    assert!(aimed(0, 2, 0).starts_with(r#"the goal at (2, 0) cannot hold piece "R""#));
    assert!(aimed(0, 0, 1).ends_with("the blocker at (0, 1)"));
    assert!(aimed(2, 0, 2).contains("only the ruby may"));
    assert_eq!(aimed(2, 1, 1), r#"the goals of pieces "R" and "b" both cover (1, 1)"#);
}

#[test]
fn there_is_exactly_one_ruby_and_it_has_a_goal() {
    assert!(fault(|it| it.pieces[0].is_ruby = false).contains("no ruby"));
    assert!(fault(|it| it.pieces[1].is_ruby = true).contains("both rubies"));
    assert!(fault(|it| it.pieces[0].goal = None).contains("has no goal"));
}

#[test]
fn a_board_has_only_the_mechanics_of_its_kind() {
    let wall = Wall::new(Cell::new(0, 0), Side::Top);
    assert_eq!(fault(|it| it.walls.push(wall)), "a blocks level has no walls");
    assert_eq!(fault(|it| it.pieces[1].conditions.locked_until = 1), "a blocks level has no locks");
}

#[test]
fn sizes_ids_and_fixtures_are_checked() {
    assert!(fault(|it| it.width = 33).contains("1 to 32"));
    assert!(fault(|it| it.height = 0).contains("1 to 32"));
    assert!(fault(|it| it.pieces[1].id = "b".into()).contains(r#"two pieces have the id "b""#));
    assert!(fault(|it| it.gates.push(Cell::new(0, 1))).contains("both a blocker and a gate"));
    assert!(fault(|it| it.blockers.push(Cell::new(0, 3))).contains("off the 3×3 board"));
}

#[test]
fn ids_are_fixed_for_ever() {
    let smallest = sketch("R./#.", (1, 1), Metric::Step);
    assert_eq!(
        smallest.description(),
        "blocks 2x2 step\nblockers 0,1\ngates\nruby both 0,0 goal 1,1\n"
    );
    assert_eq!(smallest.id(), "d009a7a24fd2e939");

    let mut layout = sketch("o.oa/#RRa/-#..", (2, 2), Metric::Drag).into_layout();
    layout.pieces[1].axis = Axis::Vertical;
    layout.pieces[0].goal = Some(Cell::new(1, 0));
    assert_eq!(Board::new(layout).unwrap().id(), "453e49284ef203ce");
}

#[test]
fn labels_and_order_do_not_count() {
    let mut layout = sketch("Rxy/#.#", (1, 1), Metric::Step).into_layout();
    layout.pieces.reverse();
    layout.blockers.reverse();
    assert_eq!(Board::new(layout).unwrap().id(), sketch("Rba/#.#", (1, 1), Metric::Step).id());
}

#[test]
fn goal_and_metric_count() {
    let id = |goal, metric| sketch("R./..", goal, metric).id();
    assert_ne!(id((1, 1), Metric::Step), id((1, 0), Metric::Step));
    assert_ne!(id((1, 1), Metric::Step), id((1, 1), Metric::Drag));
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|it| Move::from_letters(&it[..1], &it[1..]).unwrap()).collect()
}

fn refusal(board: &Board, text: &str) -> String {
    board.replay(&moves(text)).unwrap_err().to_string()
}

#[test]
fn the_metric_decides_what_one_move_is() {
    let board = |metric| sketch("R../##.", (2, 1), metric);
    assert_eq!(board(Metric::Step).replay(&moves("RR RR RD")), Ok(()));
    assert!(refusal(&board(Metric::Step), "RRR RD").contains("not one move in the step metric"));
    assert_eq!(board(Metric::Slide).replay(&moves("RRR RD")), Ok(()));
    assert!(refusal(&board(Metric::Slide), "RRRD").contains("not one move"));
    assert_eq!(board(Metric::Drag).replay(&moves("RRRD")), Ok(()));
    assert!(refusal(&board(Metric::Drag), "R").contains("is empty"));
}

#[test]
fn whatever_stops_a_piece_is_named() {
    let board = sketch("Ra./#-.", (2, 1), Metric::Drag);
    assert_eq!(
        refusal(&board, "RR"),
        r#"move 1 is illegal: piece "R" cannot go right: piece "a" is at (1, 0)"#
    );
    assert!(refusal(&board, "RD").contains("(0, 1) is a blocker"));
    assert!(refusal(&board, "aD").contains("only the ruby"));
    assert!(refusal(&board, "aR aR").starts_with("move 2 is illegal"));
    assert!(refusal(&board, "RU").contains("leave the board"));
    assert!(refusal(&board, "zU").contains(r#"no piece "z""#));
    assert!(refusal(&board, "aR").contains("off its goal"));
    assert_eq!(board.replay(&moves("aR RRDR")), Ok(()));
}

#[test]
fn an_opals_cells_move_together_and_jump_nothing() {
    let board = sketch("oRo./....", (3, 1), Metric::Drag);
    assert!(refusal(&board, "oR").contains(r#"piece "R" is at (1, 0)"#));
    assert_eq!(board.after(&moves("RD oR")), Ok(sketch(".o.o/.R..", (3, 1), Metric::Drag)));
}

#[test]
fn a_piece_keeps_to_its_axis() {
    let mut layout = sketch("R./..", (1, 0), Metric::Step).into_layout();
    layout.pieces[0].axis = Axis::Horizontal;
    let board = Board::new(layout).unwrap();
    assert!(refusal(&board, "RD").contains("its axis is horizontal"));
    assert_eq!(board.replay(&moves("RR")), Ok(()));
}

fn board(outside: &[(u8, u8)], exit: Option<Side>) -> Result<Board, String> {
    let mut layout = sketch("R..#/R..#/#...", (2, 0), Metric::Step).into_layout();
    layout.outside = outside.iter().map(|&(x, y)| Cell::new(x, y)).collect();
    layout.exit = exit;
    Board::new(layout).map_err(|error| error.to_string())
}

#[test]
fn an_outside_cell_is_a_blocker_and_is_listed_once() {
    assert!(board(&[(1, 1)], None).unwrap_err().contains("(1, 1) is not among the blockers"));
    assert!(board(&[(9, 9)], None).unwrap_err().contains("not among the blockers"));
    assert!(board(&[(3, 0), (3, 0)], None).unwrap_err().contains("listed twice"));
}

#[test]
fn an_exit_needs_the_frame_along_the_whole_side_of_the_goal() {
    assert!(board(&[], Some(Side::Top)).is_ok());
    assert!(board(&[(3, 0), (3, 1)], Some(Side::Right)).is_ok());
    assert!(board(&[(3, 0)], Some(Side::Right)).unwrap_err().contains("on the right"));
    assert!(board(&[], Some(Side::Bottom)).is_err());
}

#[test]
fn both_turn_with_the_board_and_leave_its_id_alone() {
    let plain = board(&[], None).unwrap();
    for side in [Side::Top, Side::Right] {
        let shaped = board(&[(3, 0), (3, 1)], Some(side)).unwrap();
        for symmetry in Symmetry::all() {
            let image = Board::new(shaped.seen_through(symmetry).into_layout()).unwrap();
            let cells = shaped.exit_cells(side).unwrap().into_iter();
            let mut cells: Vec<Cell> = cells.map(|it| symmetry.cell(it, 4, 3)).collect();
            cells.sort();
            assert_eq!(image.exit_cells(image.exit.unwrap()), Some(cells));
            assert_eq!(image.id(), plain.seen_through(symmetry).id());
        }
    }
}

#[test]
fn the_eight_images_are_valid_and_include_mirror_and_turn() {
    let board = sketch("RRa/.aa/#../-..", (1, 3), Metric::Step);
    let images: Vec<Board> = Symmetry::all().map(|it| board.seen_through(it)).collect();
    assert_eq!(images[0], board);
    assert!(images.iter().all(|image| Board::new(image.clone().into_layout()).is_ok()));
    let ids: Vec<String> = images.iter().map(Board::id).collect();
    assert!(ids.contains(&sketch("aRR/aa./..#/..-", (0, 3), Metric::Step).id()));
    assert!(ids.contains(&sketch("-#.R/..aR/..aa", (0, 1), Metric::Step).id()));
}
