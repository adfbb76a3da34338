//! A game in progress: its count, its legal moves, undoing and hints.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slidegen::board::Metric;
use slidegen::{Control, Game, Hint, Options, Outcome, Pack};

fn game(text: &str) -> Game {
    Game::new(slidegen::read(text.as_bytes()).unwrap().pack.levels.remove(0))
}

fn play(game: &mut Game, moves: &str) {
    game.play(&game.read_moves(moves).unwrap()).unwrap();
}

fn hint(game: &Game) -> Outcome<Hint> {
    game.hint(&Options::default(), &Control::default())
}

fn moves(game: &Game) -> String {
    Vec::from_iter(game.moves().map(ToString::to_string)).join(" ")
}

#[test]
fn moves_are_counted_by_the_metric_however_they_are_given() {
    for (metric, counted, legal) in
        [("step", "R:R R:R R:D", 2), ("slide", "R:RR R:D", 3), ("drag", "R:RRD", 5)]
    {
        for given in ["R:RRD", "R:R R:R R:D"] {
            let mut game = game(&format!("R../..* metric: {metric}"));
            assert_eq!(game.legal_moves().len(), legal);
            play(&mut game, given);
            assert_eq!((moves(&game).as_str(), game.is_won()), (counted, true));
        }
    }
}

#[test]
fn a_piece_that_is_dragged_back_has_made_no_move() {
    let mut game = game("R../a.* metric: drag");
    play(&mut game, "a:R R:R R:L");
    assert_eq!(moves(&game), "a:R");
}

#[test]
fn a_hint_that_takes_back_the_last_drag_takes_it_off_the_count() {
    for (board, played, hinted, to_go) in [
        ("R.*/#a#", "a:U", "a:D R:RR", 0),
        // With `a` back, the ruby's own drag goes on.
        ("R..*/##a#", "R:R a:U", "a:D R:RR", -1),
        // Dragging it on to the other side is as short, but would still count.
        ("#a#/R.*/#.#", "a:D", "a:U R:RR", 0),
        ("#.#/R.*/#a#", "a:U", "a:D R:RR", 0),
    ] {
        let mut game = game(&format!("{board} metric: drag"));
        play(&mut game, played);
        let (hint, before) = (hint(&game).solved().unwrap(), game.count() as i32);
        let words = Vec::from_iter(hint.moves.iter().map(ToString::to_string)).join(" ");
        assert_eq!((words.as_str(), hint.to_go), (hinted, to_go), "{board}");
        game.play(&hint.moves).unwrap();
        assert_eq!((game.is_won(), game.count() as i32), (true, before + to_go));
    }
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let mut game = game("R../a.*");
    let illegal = game.play(&game.read_moves("R:R a:RU").unwrap()).unwrap_err();
    assert_eq!((illegal.number, game.count()), (2, 0));
}

#[test]
fn a_sudoku_takes_digits_but_keeps_its_givens() {
    let level = Pack::starters().into_iter().flat_map(|pack| pack.levels);
    let mut game = Game::new(level.into_iter().find(|it| it.puzzle.sudoku().is_some()).unwrap());
    let right = hint(&game).solved().unwrap().moves;
    let wrong = game.legal_moves().into_iter().find(|it| !right.contains(it)).unwrap();
    game.play(&[wrong]).unwrap();
    assert_eq!(hint(&game), Outcome::Unsolvable);

    game.undo().unwrap();
    game.play(&right).unwrap();
    assert!(game.is_won());
    let rubbed_out = game.legal_moves().len();
    assert_eq!(rubbed_out, 81 - game.level().puzzle.sudoku().unwrap().filled());
}

#[test]
fn a_tile_puzzle_too_large_to_prove_still_gets_a_way_home() {
    let tiles = Vec::from_iter((0..49).rev().map(|tile| tile.to_string()));
    let (mut game, mut options) = (game(&tiles.join(" ")), Options::default());
    options.limits.max_states = Some(1000);
    let Outcome::Found(hint) = game.hint(&options, &Control::default()) else { panic!() };
    play(&mut game, &Vec::from_iter(hint.moves.iter().map(ToString::to_string)).join(" "));
    assert!(game.is_won() && game.count() as i32 == hint.to_go);
}

#[test]
fn in_a_dead_end_a_game_says_how_many_moves_to_undo() {
    let mut game =
        game("kind: ice\nedge: open\nwalls: bottom 3,2; top 3,0\n\n.....\nR.*a.\n.....\n.....");
    let to_undo = |game: &Game| game.moves_to_undo(&Options::default(), &Control::default());
    assert_eq!(to_undo(&game), None);
    for (moves, count) in [("a:D", 1), ("a:UU", 2), ("a:DD", 3)] {
        play(&mut game, moves);
        assert_eq!((hint(&game), to_undo(&game)), (Outcome::Unsolvable, Some(count)));
    }
}

/// The fewest moves that a win can add to the count, by trying every way to go on.
fn plain_to_go(game: &Game) -> i32 {
    let par = |game: &Game| {
        slidegen::solve(game.position(), &Options::default()).solved().unwrap().length() as i32
    };
    let free = game.legal_moves().into_iter().filter_map(|action| {
        let mut next = game.clone();
        next.play(&[action]).unwrap();
        (next.count() <= game.count()).then(|| par(&next) - (game.count() - next.count()) as i32)
    });
    free.fold(par(game), i32::min)
}

#[test]
fn after_any_moves_a_hint_wins_in_the_fewest_that_count_and_all_can_be_undone() {
    let (mut random, mut free_hints) = (ChaCha8Rng::seed_from_u64(1), 0);
    for metric in Metric::ALL.iter().cycle().take(60) {
        let mut game = game(&format!("Raa./b..c/b.dc/...* metric: {metric}"));
        for _ in 0..random.random_range(1..8) {
            let mut legal = game.legal_moves();
            game.play(&[legal.swap_remove(random.random_range(..legal.len()))]).unwrap();
        }
        let (hint, before) = (hint(&game).solved().unwrap(), game.count());
        // After taking a move back, it may even go on with the one before.
        assert!(hint.to_go <= plain_to_go(&game), "{metric}: {}", moves(&game));
        free_hints += usize::from(hint.to_go < hint.moves.len() as i32);

        game.play(&hint.moves).unwrap();
        assert!(game.is_won() && game.count() as i32 == before as i32 + hint.to_go);
        while game.undo().is_some() {}
        assert_eq!(game.position(), &game.level().puzzle);
    }
    assert!(free_hints > 5, "{free_hints}");
}

/// Red `a` and blue `b` under a door each, with these `lines` too.
fn pair(lines: &str) -> Game {
    let doors = "doors: red top 0,0 1; blue top 1,0 2\ncolours: red a; blue b";
    game(&format!("kind: doors\n{doors}\n{lines}\n\nab.\n...\n"))
}

#[test]
fn joined_pieces_count_as_one_until_a_step_into_a_door() {
    let mut game = pair("joined: pair a b");
    play(&mut game, "a:D b:R");
    assert_eq!(moves(&game), "b:DR");
    play(&mut game, "a:LU");
    assert_eq!(game.count(), 0);
    play(&mut game, "a:R b:U a:LU");
    assert_eq!((moves(&game).as_str(), game.is_won()), ("b:RU a:LU", true));
}

#[test]
fn losing_a_layer_ends_a_move() {
    let mut game = pair("layers: b blue");
    play(&mut game, "b:R b:U b:U");
    assert_eq!(moves(&game), "b:RU b:U");
}

#[test]
fn with_any_mechanic_a_hint_wins_in_the_count_that_it_gives_or_undoing_leads_to_one() {
    let (mut random, mut dead_ends) = (ChaCha8Rng::seed_from_u64(2), 0);
    let mechanics = [
        "joined: pair a b",
        "joined: pair a b\nlayers: a blue\nmetric: slide",
        "layers: a blue; b red",
        "layers: b red\npaint: blue 1,0 1,1",
        "door cycles: red 10",
        "bombs: a 1\nlayers: b blue",
    ];
    for lines in mechanics.iter().cycle().take(120) {
        let mut game = pair(lines);
        for _ in 0..random.random_range(1..4) {
            let mut legal = game.legal_moves();
            if !legal.is_empty() {
                game.play(&[legal.swap_remove(random.random_range(..legal.len()))]).unwrap();
            }
        }
        if let Some(undo) = game.moves_to_undo(&Options::default(), &Control::default()) {
            dead_ends += 1;
            for _ in 0..undo {
                assert_eq!(hint(&game), Outcome::Unsolvable, "{lines}: {}", moves(&game));
                game.undo();
            }
        }
        let (hint, before) = (hint(&game).solved().expect(lines), game.count());
        game.play(&hint.moves).unwrap();
        assert!(game.is_won(), "{lines}");
        assert_eq!(game.count() as i32, before as i32 + hint.to_go, "{lines}: {}", moves(&game));
    }
    assert!(dead_ends > 0);
}
