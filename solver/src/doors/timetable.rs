//! When pieces may leave, as far as cycles and bombs go.
//!
//! Each exit has a *turn*: the number of exits before it. A piece can take only a turn at which it
//! and one of its doors are open and its bomb is not overdue, and no two pieces take the same. So a
//! position is lost, however much room it has, if its pieces cannot be matched with the turns left.

use slidegen_levels::board::Layout;

use super::form::Form;
use super::gate::{Clock, Gate};
use super::space::{Crowd, PieceSet};
use crate::bits::Bits;

/// A set of turns.
type Turns = Bits<4>;

pub(super) struct Timetable {
    /// The pieces that have a cycle, or a door with one in any of their colours.
    pub cyclic: PieceSet,
    /// The pieces with a bomb that can go off.
    pub bombs: PieceSet,
    /// That of each piece, if there are any cycles or bombs.
    entries: Vec<Entry>,
    /// The number of all turns.
    exits: u32,
    /// The coloured pieces that cannot take just any turn.
    restricted: PieceSet,
    /// Whether a bomb will go off on a piece that can never leave.
    is_hopeless: bool,
}

struct Entry {
    /// It must be among so many first exits.
    deadline: u32,
    turns: Turns,
    /// The pieces whose keys it needs to move.
    keys: PieceSet,
}

impl Timetable {
    /// `forms` gives those of a piece, from its outer colour inward.
    pub fn new<'a, const N: usize, I>(layout: &Layout, forms: impl Fn(usize) -> I) -> Self
    where
        I: Iterator<Item = &'a Form<N>>,
    {
        let (pieces, exits) = (&layout.pieces, layout.coloured().count() as u32);
        let is_coloured = |piece: usize| pieces[piece].colour.is_some();
        let has_bomb = |&piece: &usize| {
            (1..exits + u32::from(!is_coloured(piece))).contains(&pieces[piece].leave_by.into())
        };
        let bombs: PieceSet = (0..pieces.len()).filter(has_bomb).collect();
        let cyclic: PieceSet =
            (0..pieces.len()).filter(|&piece| forms(piece).any(Form::has_cycle)).collect();
        let entry = |piece: usize| {
            let form = forms(piece).last().expect("a piece has a form");
            let deadline =
                if bombs.contains(piece) { pieces[piece].leave_by.into() } else { exits };
            let open = |gate: &Gate| -> Turns {
                let turns = (gate.from..deadline).filter(|&turn| gate.is_on_beat(turn));
                turns.map(|turn| turn as usize).collect()
            };
            let doors = match form.exits.iter().all(|it| it.is_zero()) {
                true => form.gated_exits.iter().fold(Turns::ZERO, |all, it| all | open(&it.2)),
                false => !Turns::ZERO,
            };
            Entry { deadline, turns: open(&form.gate) & doors, keys: form.gate.keys }
        };
        let count = if (bombs | cyclic).is_zero() { 0 } else { pieces.len() };
        let entries = Vec::from_iter((0..count).map(entry));
        let is_restricted = |&it: &usize| is_coloured(it) && entries[it].turns.count() < exits;
        let restricted = (0..count).filter(is_restricted).collect();
        let is_hopeless = !bombs.ones().all(is_coloured);
        Self { cyclic, bombs, entries, exits, restricted, is_hopeless }
    }

    /// The pieces that an exit of another can harm.
    #[inline(always)]
    pub fn timed(&self) -> PieceSet {
        self.cyclic | self.bombs
    }

    /// Among how many first exits a piece must be. It is only for a board with a timed piece.
    pub fn deadline(&self, piece: usize) -> u32 {
        self.entries[piece].deadline
    }

    /// Whether the bomb of another piece is due, so that this one may not leave.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn bars<const N: usize>(&self, piece: usize, crowd: &Crowd<N>) -> bool {
        let is_due = |other| other != piece && self.deadline(other) <= crowd.exits + 1;
        !self.entries.is_empty()
            && crowd.clock == Clock::Running
            && (self.bombs & crowd.pieces).ones().any(is_due)
    }

    /// Whether no cycle or bomb of the `others` suffers if the `leavers` go first.
    pub fn is_harmless(&self, leavers: PieceSet, others: PieceSet) -> bool {
        let can_wait = |bomb| leavers.ones().all(|it| self.deadline(it) <= self.deadline(bomb));
        !others.intersects(self.cyclic) && (others & self.bombs).ones().all(can_wait)
    }

    /// Whether the pieces of `crowd` cannot each have a turn.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn rules_out<const N: usize>(&self, crowd: &Crowd<N>) -> bool {
        !self.entries.is_empty() && crowd.clock == Clock::Running && !self.has_matching(crowd)
    }

    fn has_matching<const N: usize>(&self, crowd: &Crowd<N>) -> bool {
        let (mut takers, mut taken) = ([0; 256], Turns::ZERO);
        // The other pieces take whichever turns are left.
        !self.is_hopeless
            && (self.restricted & crowd.pieces).ones().all(|piece| {
                self.find_turn(piece, crowd, &mut takers, &mut taken, &mut { Turns::ZERO })
            })
    }

    /// Gives a piece a turn that has not been `tried`, for which others may have to change theirs.
    fn find_turn<const N: usize>(
        &self,
        piece: usize,
        crowd: &Crowd<N>,
        takers: &mut [u8; 256],
        taken: &mut Turns,
        tried: &mut Turns,
    ) -> bool {
        let Entry { turns, keys, .. } = self.entries[piece];
        let earliest = (crowd.exits + (keys & crowd.pieces).count()).min(self.exits);
        let turns = turns & (!Turns::ZERO).shifted_far_up(earliest as usize) & !*tried;
        *tried |= turns;
        let turn = (turns & !*taken).ones().next().or_else(|| {
            turns.ones().find(|&it| self.find_turn(takers[it].into(), crowd, takers, taken, tried))
        });
        let Some(turn) = turn else { return false };
        takers[turn] = piece as u8;
        taken.insert(turn);
        true
    }
}
