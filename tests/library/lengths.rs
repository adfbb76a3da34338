//! Levels with a length in place of a par, in the library and in the runtime's calls.

use serde_json::{Value, json};
use slidegen::{Control, Game, Grading, Level, Options, Outcome, Pack, Proof, Status};

const OPEN_BOARD: &str = "RRaab.c/RRd.bec/ffd.ge./h.iigjj/hkk.l../.m.nloo/.mpn...";
const POSITIONS: u64 = 40_000;

fn drawn() -> Pack {
    let metric = slidegen::board::Metric::Step;
    Pack::new(vec![slidegen_levels::board::sketch(OPEN_BOARD, (5, 5), metric).into()])
}

fn with_length() -> Level {
    let mut grading = Grading::default();
    (grading.proof, grading.options.limits.max_states) = (Some(Proof::Solvable), Some(POSITIONS));
    let (mut pack, status) =
        slidegen::prove(drawn().into(), &grading, &Control::default()).unwrap();
    assert_eq!(status, Status::Done);
    pack.levels.remove(0)
}

#[test]
fn hints_follow_the_solution_and_find_a_way_from_beside_it() {
    let (mut game, length) = (Game::new(with_length()), with_length().length.unwrap());
    let hint = |game: &Game| match game.hint(&Options::default(), &Control::default()) {
        Outcome::Found(hint) | Outcome::Solved(hint) => hint,
        other => panic!("{other:?}"),
    };
    let first = hint(&game).moves.remove(0);
    let mut astray = game.clone();
    astray.play(&[game.legal_moves().into_iter().rfind(|it| *it != first).unwrap()]).unwrap();
    astray.play(&hint(&astray).moves).unwrap();
    assert!(astray.is_won());

    for made in 0..length {
        let hint = hint(&game);
        assert_eq!(hint.to_go as u32, length - made);
        game.play(&hint.moves[..1]).unwrap();
    }
    assert!(game.is_won());
}

#[test]
fn the_calls_take_a_proof() {
    let as_json =
        |pack: Pack| serde_json::from_str::<Value>(&pack.to_json()).unwrap()["levels"][0].take();
    let call = |name: &str, proof: &str| {
        let level = as_json(drawn());
        let request =
            json!({"call": name, "level": level, "proof": proof, "max_states": POSITIONS});
        serde_json::from_str::<Value>(&slidegen::call(request.to_string().as_bytes())).unwrap()
    };
    let level = as_json(Pack::new(vec![with_length()]));
    assert!(level["par"].is_null() && level["at_least"].as_u64() < level["length"].as_u64());
    assert_eq!(call("prove", "solvable")["level"], level);
    assert_eq!(call("solve", "solvable")["length"], level["length"]);
    assert_eq!(call("hint", "solvable")["shortest"], false);
    let refused = call("prove", "shortest");
    assert!(refused["reason"].as_str().unwrap().contains(r#""proof": "solvable""#), "{refused}");
    assert!(call("prove", "perhaps")["error"].as_str().unwrap().contains("solvable"));
}
