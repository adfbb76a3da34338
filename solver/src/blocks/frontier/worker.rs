//! One thread of a breadth-first search: it expands positions, and sorts what it finds by part.

use std::sync::Mutex;

use crate::blocks::expander::Expander;
use crate::blocks::last_move::{LastMove, Successor};
use crate::blocks::layer::{Layer, part_of};
use crate::blocks::mirrors::Mirrors;
use crate::blocks::space::Space;

/// The blocks of a layer that are yet to be expanded: the last moves of its first so many.
pub(super) type Queue<const M: usize> = Mutex<Vec<Box<[LastMove<M>]>>>;

pub(super) struct Worker<'a, const K: usize, const M: usize> {
    pub expander: Expander<'a, K, M>,
    /// The block in hand, its last moves, and the position in it to expand next.
    block: usize,
    last_moves: Box<[LastMove<M>]>,
    next: usize,
    /// How many of the expander's successors, from the first, are yet to be dealt with.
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
        Self { expander, block: 0, last_moves, next: 0, pending: 0, mailboxes, freed: 0 }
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
            let batch = self.next..self.last_moves.len().min(self.next + self.expander.batch);
            let keys = &layer.blocks[self.block][batch.clone()];
            self.next = batch.end;
            self.pending = self.expander.expand(keys, &self.last_moves[batch], |_| u64::MAX).len();
            mirrors.turn(&mut self.expander, keys.len());
            if self.next == self.last_moves.len() {
                self.freed += size_of_val(&*std::mem::take(&mut self.last_moves));
            }
        }
        true
    }

    /// Puts what is pending into the mailboxes, until one is full. Says whether all of it fitted.
    #[inline(never)]
    pub fn post(&mut self) -> bool {
        let (expander, mailboxes) = (&self.expander, &mut self.mailboxes[..]);
        for (index, &key) in expander.successors()[..self.pending].iter().enumerate().rev() {
            let mailbox = &mut mailboxes[part_of(key, mailboxes.len())];
            let successor = (key, expander.last_move(index));
            if mailbox.len() == mailbox.capacity() {
                self.pending = index + 1;
                return false;
            }
            mailbox.push(successor);
        }
        self.pending = 0;
        true
    }
}
