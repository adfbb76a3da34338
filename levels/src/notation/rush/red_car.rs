//! Tells the red car from the others by its letter, its row and its place in that row.
//!
//! Most people call it `X`, some `r`, `R` or `P`, and Fogleman's database `A`. Each of those is
//! also an ordinary car's letter somewhere, so a car in line with the exit goes before any other.

use super::lot::{Lot, length};
use crate::board::{Board, Piece};

/// What the form of a board says of the car with the label `A`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum CarA {
    /// A grid or a table, in which `A` is as a rule just the first car.
    JustFirst,
    /// A line, in which `A` may be the red car of any row.
    MaybeRed,
    /// A board with `o` for its empty cells, as in the database and as slidegen writes it.
    Red,
}

/// How much a car's label says that it is the red one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// A red car's letter, which may be there only because the alphabet got that far.
    Weak,
    A,
    /// A red car's letter, out of the alphabet's turn.
    Strong,
}

/// The board of `lot`. `ruby` is the user's choice, and any doubt goes to `warnings`.
pub(super) fn board(
    lot: Lot,
    ruby: Option<&str>,
    car_a: CarA,
    warnings: &mut Vec<String>,
) -> Result<Board, String> {
    let (red, doubt) = match ruby {
        Some(label) => (named(&lot, label)?, None),
        None => guess(&lot, car_a)?,
    };
    let index = lot.cars().iter().position(|car| car.id == red.id).expect("it is one of them");
    let is_exit_assumed = lot.marked_exit.is_none() && red.id != "A";
    warnings.extend(doubt.map(|doubt| {
        format!("{:?} is taken for the red car, {doubt}; --ruby LETTER decides", red.id)
    }));
    let board = lot.into_board(index)?;
    if is_exit_assumed && board.is_solved() {
        warnings.push("the exit is taken to be on the right, where the red car already is".into());
    }
    Ok(board)
}

/// Whether `car` has one of the red car's labels.
pub(super) fn has_claim(lot: &Lot, car: &Piece) -> bool {
    claim(lot, car).is_some()
}

fn named<'a>(lot: &'a Lot, label: &str) -> Result<&'a Piece, String> {
    lot.car(label)
        .or_else(|| lot.cars().iter().find(|car| car.id.eq_ignore_ascii_case(label)))
        .ok_or_else(|| format!("there is no car {label:?}, which --ruby names"))
}

fn claim(lot: &Lot, car: &Piece) -> Option<Claim> {
    let (faces_exit, is_short) = (lot.exit().faces(car), length(car) == 2);
    let follows = |labels: &[&str]| labels.iter().any(|label| lot.car(label).is_some());
    let is_strong = match &*car.id {
        "A" => return Some(Claim::A),
        "P" if lot.marked_exit.is_some() => true,
        "X" => !follows(&["W"]),
        // Lower-case x is also a blocker, so it never outweighs an A.
        "x" => !follows(&["w", "A"]),
        // ThinkFun's set has trucks P and R, of three cells.
        "r" if is_short => !follows(&["q"]),
        "R" if is_short => !follows(&["Q"]),
        "P" if is_short => !follows(&["O", "N"]),
        "a" if is_short => false,
        "#" | "*" => true,
        label if label.eq_ignore_ascii_case("red") => true,
        _ => return None,
    };
    if is_strong { Some(Claim::Strong) } else { faces_exit.then_some(Claim::Weak) }
}

/// The red car, and why it could be another.
fn guess(lot: &Lot, car_a: CarA) -> Result<(&Piece, Option<String>), String> {
    let exit = lot.exit();
    let trusted_a = lot.car("A").filter(|a| car_a > CarA::JustFirst && exit.suits(a));
    let is_ordinary = |car: &Piece, claim| {
        claim == Claim::Weak && trusted_a.is_some() && !car.id.eq_ignore_ascii_case("x")
    };
    let claims: Vec<(&Piece, Claim)> = (lot.cars().iter())
        .filter_map(|car| Some((car, claim(lot, car)?)))
        .filter(|&(car, claim)| !is_ordinary(car, claim))
        .collect();
    // With the exit marked, a strong claim stands even out of line, which is then the board's fault.
    let is_marked = |claim| lot.marked_exit.is_some() && claim == Claim::Strong;
    let best = (claims.iter().copied())
        .filter(|&(car, claim)| exit.suits(car) || is_marked(claim))
        .max_by_key(|&(car, claim)| {
            (is_marked(claim), exit.faces(car), !lot.is_shut_in(car), claim)
        });
    let next_to_exit =
        lot.cars().iter().find(|car| exit.faces(car) && length(car) == 2 && !lot.is_shut_in(car));
    let by_place = |car| Ok((car, Some("since it is in line with the exit".into())));
    let against = |red, rival: Option<&Piece>| {
        Ok((red, rival.map(|rival| format!("though it could be {:?}", rival.id))))
    };

    let Some((red, claim)) = best else {
        // A red car that cannot leave gets an error of its own.
        let sideways = |least| claims.iter().find(|it| it.1 >= least).map(|it| Ok((it.0, None)));
        return (sideways(Claim::Strong).or(next_to_exit.map(by_place)).or(sideways(Claim::A)))
            .unwrap_or_else(|| {
                Err("there is no ruby; write the red car as X or A, or name it with --ruby".into())
            });
    };
    let others = || claims.iter().filter(|it| it.0.id != red.id);
    if exit.faces(red) {
        let is_rival = |&&(car, other): &&(&Piece, Claim)| match claim {
            Claim::Strong => other == Claim::Strong && exit.faces(car),
            // Lines of the database have an upright R or P among many cars, but never an X or r.
            Claim::A => {
                other == Claim::Strong && (exit.suits(car) || matches!(&*car.id, "X" | "r"))
            }
            Claim::Weak => other == Claim::Strong || Some(car) == trusted_a,
        };
        // A car in its way that is not shut in itself may be the red one under another letter.
        let in_the_way = next_to_exit.filter(|car| car.id != red.id && claim < Claim::Strong);
        return against(red, others().find(is_rival).map(|it| it.0).or(in_the_way));
    }
    let strong = others().find(|it| it.1 == Claim::Strong).map(|it| it.0);
    match (claim, car_a, next_to_exit) {
        (Claim::A, CarA::JustFirst, Some(car)) => by_place(car),
        (Claim::A, CarA::Red, _) => against(red, strong),
        (Claim::A, CarA::MaybeRed, _) => against(red, strong.or(next_to_exit)),
        _ => match strong.or(next_to_exit).or(trusted_a) {
            None => Ok((red, Some("and the exit to be at the right end of its row".into()))),
            rival => against(red, rival),
        },
    }
}
