//! The stages of `explain`, held to what a replay under the plain rules shows.

use std::collections::HashSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use slidegen::board::{Board, Cell, Metric, Move};
use slidegen::{Action, Control, Game, Level, Pack, Question, answer_each};

fn explained(board: &Board) -> Value {
    let (mut question, mut line) = (Question::default(), String::new());
    question.explain = true;
    let pack = Pack::new(vec![Level::from(board.clone())]);
    let keep = |answer: &slidegen::Answer| {
        line = answer.to_json();
        Ok::<_, slidegen::Error>(())
    };
    answer_each(pack.into(), &question, &Control::default(), keep).unwrap();
    serde_json::from_str(&line).unwrap()
}

fn moves(list: &Value) -> Vec<Move> {
    let read = |it: &Value| Move::from_letters(it["piece"].as_str()?, it["path"].as_str()?);
    list.as_array().unwrap().iter().map(|it| read(it).unwrap()).collect()
}

fn cells(board: &Board, id: &str) -> HashSet<Cell> {
    board.pieces.iter().find(|it| it.id == id).unwrap().cells().collect()
}

/// Every cell that the piece `id` covers on its way during `moves`.
fn way(board: &Board, id: &str, moves: &[Move]) -> HashSet<Cell> {
    let (mut board, mut way) = (board.clone(), HashSet::new());
    for (piece, &step) in
        moves.iter().flat_map(|it| it.path.iter().map(move |step| (&it.piece, step)))
    {
        board = board.after(&[Move { piece: piece.clone(), path: vec![step] }]).unwrap();
        if piece == id {
            way.extend(cells(&board, id));
        }
    }
    way
}

/// The ruby's steps to its goal with the board to itself.
fn distance(board: &Board) -> u32 {
    let mut alone = board.clone().with_metric(Metric::Step).into_layout();
    alone.pieces.retain(|it| it.is_ruby);
    let puzzle = Level::from(Board::new(alone).unwrap()).puzzle;
    slidegen::solve(&puzzle, &Default::default()).solved().unwrap().length()
}

/// Checks what a `stage` claims, given the board at its start and the moves `later` than it.
fn check(stage: &Value, start: &Board, later: &[Move]) {
    let (own, text) = (moves(&stage["solution"]), stage["text"].as_str().unwrap());
    let (end, ruby) = (start.after(&own).unwrap(), start.ruby().id.as_str());
    let pieces =
        Vec::from_iter(stage["pieces"].as_array().unwrap().iter().filter_map(Value::as_str));
    let moves_in = |moves: &[Move], id: &str| moves.iter().any(|it| it.piece == id);
    let stand_on = |way: &HashSet<Cell>| pieces.iter().all(|id| !cells(start, id).is_disjoint(way));
    assert!(pieces.iter().all(|id| moves_in(&own, id)), "{stage}");
    assert_eq!(stage["count"], own.len());
    assert_eq!(stage["moves"], String::from_iter(own.iter().map(Move::letters)));

    let (mut subject, mut from, mut path) = (ruby, start, &own[..]);
    let holds = match stage["purpose"].as_str().unwrap() {
        "finish" => {
            !moves_in(later, ruby) && distance(&end) == 0 && stand_on(&way(start, ruby, &own))
        }
        "advance" => distance(&end) < distance(start) && stand_on(&way(start, ruby, &own)),
        "give_way" => {
            let enters = |id: &&str| !way(start, id, &own).is_disjoint(&cells(start, ruby));
            let is_away = distance(&end) > distance(start);
            distance(&end) >= distance(start)
                && text.contains("away from") == is_away
                && pieces.iter().all(enters)
        }
        "clear" => {
            let waits = later.iter().take_while(|it| it.piece != ruby).count();
            let runs = later[waits..].iter().take_while(|it| it.piece == ruby).count();
            (from, path) = (&end, &later[..waits + runs]);
            let way = way(from, ruby, path);
            !moves_in(&own, ruby)
                && stand_on(&way)
                && pieces.iter().all(|id| cells(&end, id).is_disjoint(&way))
        }
        "home" => {
            subject = pieces[0];
            let mut named = end.pieces.iter().filter(|it| pieces.contains(&it.id.as_str()));
            named.all(|it| it.goal == Some(it.corner) && !moves_in(later, &it.id))
        }
        "free" => {
            return assert!(stand_on(&way(start, &own[own.len() - 1].piece, &own)), "{stage}");
        }
        other => return assert_eq!(other, "rearrange"),
    };
    assert!(holds, "{stage}");

    let corner = |board: &Board| board.pieces.iter().find(|it| it.id == subject).unwrap().corner;
    let (a, b) = (corner(from), corner(&from.after(path).unwrap()));
    for (word, is_so) in
        [(" up", b.y < a.y), (" down", b.y > a.y), (" left", b.x < a.x), (" right", b.x > a.x)]
    {
        assert!(text.contains(word) == is_so || text.ends_with("their goals"), "{stage}");
    }
    let way = way(from, ruby, path);
    assert!(!text.contains("gate") || start.gates.iter().any(|gate| way.contains(gate)), "{stage}");
}

/// Checks each stage of the solution of `board`, and gives their purposes.
fn check_all(board: &Board) -> Vec<String> {
    let line = explained(board);
    let (solution, stages) = (moves(&line["solution"]), line["stages"].as_array().unwrap());
    assert_eq!(Vec::from_iter(stages.iter().flat_map(|it| moves(&it["solution"]))), solution);
    assert!(stages.len() <= if solution.len() <= 4 { 1 } else { 7 }, "{line}");
    assert!(stages.len() >= 2 || solution.len() < 15, "{line}");
    let mut done = 0;
    for stage in stages {
        let start = board.after(&solution[..done]).unwrap();
        done += moves(&stage["solution"]).len();
        check(stage, &start, &solution[done..]);
    }
    stages.iter().map(|it| it["purpose"].as_str().unwrap().into()).collect()
}

#[test]
fn stages_make_up_the_solution_and_claim_only_what_is_so() {
    let (mut random, mut purposes) = (ChaCha8Rng::seed_from_u64(15), HashSet::new());
    for level in Pack::starters().iter().flat_map(|pack| pack.levels.iter().step_by(2)) {
        let Some(solution) = level.solution.as_ref().and_then(|it| it.moves()) else { continue };
        if level.puzzle.kind() != slidegen::Kind::Blocks {
            continue;
        }
        let played = &solution[..random.random_range(0..=solution.len() / 2)];
        let board = level.puzzle.board().unwrap().after(played).unwrap();
        let metric = [Metric::Step, Metric::Slide, Metric::Drag].choose(&mut random).unwrap();
        let mut board = board.with_metric(*metric);
        for _ in 0..3 {
            let legal = Game::new(board.clone().into()).legal_moves();
            let Some(Action::Slide(next)) = legal.choose(&mut random) else { break };
            board = board.after(std::slice::from_ref(next)).unwrap();
        }
        purposes.extend(check_all(&board));
    }
    for purpose in ["finish", "advance", "give_way", "clear", "home", "free"] {
        assert!(purposes.contains(purpose), "{purpose} was never checked");
    }
}

#[test]
fn so_do_those_of_random_boards_with_opals_gates_and_second_goals() {
    let (mut random, mut checked) = (ChaCha8Rng::seed_from_u64(16), 0);
    for _ in 0..1500 {
        let mut marks: Vec<char> = "Rabcdd#-....".chars().collect();
        marks.shuffle(&mut random);
        let rows = Vec::from_iter(marks.chunks(4).map(String::from_iter)).join("/");
        let mut goal = || format!("{},{}", random.random_range(0..4), random.random_range(0..3));
        let goals = format!("R {} a {}", goal(), goal());
        let metric = Metric::NAMES.choose(&mut random).unwrap();
        let text = format!("{rows} goals: {goals}; metric: {metric}");
        let Ok(reading) = slidegen::read(text.as_bytes()) else { continue };
        let puzzle = &reading.pack.levels[0].puzzle;
        if slidegen::solve(puzzle, &Default::default()).solved().is_some() {
            check_all(puzzle.board().unwrap());
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn a_long_solution_has_a_few_stages_and_a_solved_board_none() {
    let board = |text: &str| {
        slidegen::read(text.as_bytes()).unwrap().pack.levels[0].puzzle.board().unwrap().clone()
    };
    assert!(check_all(&board("aRRb/aRRb/cdde/cfge/h..i goal: 1,3")).len() >= 4);
    assert_eq!(check_all(&board("R..../####* metric: step")), ["finish"]);
    assert!(check_all(&board("R./.. goal: 0,0")).is_empty());
}
