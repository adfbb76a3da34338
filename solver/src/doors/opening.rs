//! What can be done before any detour.

use slidegen_levels::board::Layout;
use slidegen_levels::sorting::Arrange;

use super::gate::Clock;
use super::route::Play;
use super::space::{Space, with_space};

/// The indices of the pieces that can leave or lose a layer before any detour, in waves: those that
/// can at once, those that can once these have, and so on. A piece is listed for each door move.
///
/// Where one door move can spoil another, the pieces of a wave go in the reading order of the cells
/// that they start on, each to its first doorway in reading order. One that no longer can is left
/// out of that wave. So the waves are a legal game, whatever the order of the list of pieces.
///
/// `layout` must be valid but for its ids.
pub fn opening(layout: &Layout) -> Vec<Vec<usize>> {
    with_space!(layout, |space| {
        let mut play = Play::new(&space, Clock::Running);
        std::iter::from_fn(|| next_wave(&space, &mut play)).collect()
    })
}

/// The number of pieces that leave in the [`opening`].
pub(super) fn free_pieces<const N: usize>(space: &Space<N>) -> u32 {
    let mut play = Play::new(space, Clock::Running);
    match space.is_plain {
        true => space.settle(&mut play.at, &mut play.crowd),
        false => while next_wave(space, &mut play).is_some() {},
    }
    play.crowd.exits
}

fn next_wave<const N: usize>(space: &Space<N>, play: &mut Play<N>) -> Option<Vec<usize>> {
    let mut wave = play.passers();
    if space.is_plain {
        wave.iter().for_each(|&piece| play.remove(piece));
    } else {
        wave.arrange_by(|&piece| space.cells(piece, space.start[piece]).ones().next());
        wave.retain(|&piece| {
            let step = space.door_moves_of(piece, &play.at, &play.crowd).next();
            step.map(|step| play.make(step)).is_some()
        });
        wave.arrange();
    }
    (!wave.is_empty()).then_some(wave)
}
