//! One thread of a breadth-first search: it expands positions, and sorts what it finds by part.

use std::sync::Mutex;

use crate::bits::Bits;
use crate::blocks::expander::Expander;
use crate::blocks::last_move::{LastMove, Successor};
use crate::blocks::layer::{Layer, part_of};
use crate::blocks::mirrors::Mirrors;
use crate::blocks::move_table::MoveTable;
use crate::blocks::space::Space;

/// A table of moves is worth building once a block has so many positions.
const TABLE_BLOCK: usize = 8;

/// The blocks of a layer that are yet to be expanded: the last moves of its first so many.
pub(super) type Queue<const M: usize> = Mutex<Vec<Box<[LastMove<M>]>>>;

pub(super) struct Worker<'a, const K: usize, const M: usize> {
    pub expander: Expander<'a, K, M>,
    /// What takes the expander's place, if the board allows; and whether that is yet to be tried.
    table: Option<Box<MoveTable<K, M>>>,
    may_have_table: bool,
    /// The block in hand, its last moves, and the position in it to expand next.
    block: usize,
    last_moves: Box<[LastMove<M>]>,
    next: usize,
    /// How many of its successors, from the first, are yet to be dealt with.
    pub pending: usize,
    /// What it has found for each part in this round. None grows beyond its capacity.
    pub mailboxes: Vec<Vec<Successor<K, M>>>,
    /// The bytes of last moves that it has used and freed.
    pub freed: usize,
}

impl<'a, const K: usize, const M: usize> Worker<'a, K, M> {
    pub fn new(space: &'a Space<K, M>, mirrors: &Mirrors) -> Self {
        let mut expander = Expander::new(space);
        expander.ranks[..mirrors.ranks.len()].copy_from_slice(&mirrors.ranks);
        let (last_moves, mailboxes) = Default::default();
        // Wider boards have too many moves, and the code is left out for them.
        let may_have_table = M == 1 && mirrors.ranks.is_empty();
        Self {
            expander,
            table: None,
            may_have_table,
            block: 0,
            last_moves,
            next: 0,
            pending: 0,
            mailboxes,
            freed: 0,
        }
    }

    /// Whether it has a block or successors in hand.
    pub fn is_busy(&self) -> bool {
        !self.last_moves.is_empty() || self.pending > 0
    }

    pub fn mailbox_bytes(&self) -> usize {
        let each = self.mailboxes.first().map_or(0, Vec::capacity);
        self.mailboxes.len() * each * size_of::<Successor<K, M>>()
    }

    /// Empties its mailboxes, and makes them so many, each of this capacity.
    pub fn open_mailboxes(&mut self, count: usize, capacity: usize) {
        self.mailboxes.truncate(count);
        self.mailboxes.retain(|it| it.capacity() == capacity);
        self.mailboxes.iter_mut().for_each(Vec::clear);
        self.mailboxes.resize_with(count, || Vec::with_capacity(capacity));
    }

    /// Expands positions of `layer` until some successors are pending. Says whether any are.
    pub fn fetch(&mut self, layer: &Layer<K>, queue: &Queue<M>, mirrors: &Mirrors) -> bool {
        while self.pending == 0 {
            if self.last_moves.is_empty() {
                let mut queue = queue.lock().expect("no thread panics with the queue");
                let Some(last_moves) = queue.pop() else { return false };
                (self.block, self.last_moves, self.next) = (queue.len(), last_moves, 0);
                continue;
            }
            if M == 1
                && self.last_moves.len() >= TABLE_BLOCK
                && std::mem::take(&mut self.may_have_table)
            {
                self.table = MoveTable::new(self.expander.space);
            }
            let batch = self.next..self.last_moves.len().min(self.next + self.expander.batch);
            let (keys, last_moves) =
                (&layer.blocks[self.block][batch.clone()], &self.last_moves[batch]);
            self.next += keys.len();
            if let Some(table) = self.table.as_mut().filter(|_| M == 1) {
                self.pending = table.expand(keys, last_moves);
            } else {
                self.pending = self.expander.expand(keys, last_moves, |_| u64::MAX).len();
                mirrors.turn(&mut self.expander, keys.len());
            }
            if self.next == self.last_moves.len() {
                self.freed += size_of_val(&*std::mem::take(&mut self.last_moves));
            }
        }
        true
    }

    /// Those that are pending.
    #[inline(always)]
    pub fn successors(&self) -> &[Bits<K>] {
        let table = self.table.as_ref().filter(|_| M == 1);
        &table.map_or(self.expander.successors(), |it| it.successors())[..self.pending]
    }

    /// The move to the successor at `index`.
    #[inline(always)]
    pub fn last_move(&self, index: usize) -> LastMove<M> {
        match &self.table {
            Some(table) if M == 1 => table.last_move(index),
            _ => self.expander.last_move(index),
        }
    }

    /// Puts what is pending into the mailboxes, until one is full. Says whether all of it fitted.
    #[inline(never)]
    pub fn post(&mut self) -> bool {
        let mut mailboxes = std::mem::take(&mut self.mailboxes);
        let parts = mailboxes.len();
        let left = self.successors().iter().enumerate().rposition(|(index, &key)| {
            let (mailbox, successor) =
                (&mut mailboxes[part_of(key, parts)], (key, self.last_move(index)));
            let is_full = mailbox.len() == mailbox.capacity();
            if !is_full {
                mailbox.push(successor);
            }
            is_full
        });
        (self.mailboxes, self.pending) = (mailboxes, left.map_or(0, |index| index + 1));
        left.is_none()
    }
}
