//! The arrangements of a lane, and the moves between them.

use std::sync::OnceLock;

use slidegen_levels::board::Metric;

use super::lane::Lane;

/// A set of arrangements is the bits of a word.
const MAX_ARRANGEMENTS: usize = 64;

/// The table of every lane that a board may have. Each is built when it is first needed.
pub struct Tables {
    metric: Metric,
    /// For rows and for columns, by [`Lane::contents`].
    tables: [Vec<OnceLock<Option<Table>>>; 2],
}

/// A *crossing* is the cells of the lane that blockers and the pieces of other lanes cover.
pub(super) struct Table {
    pub arrangements: Vec<Lane>,
    /// For each crossing, the arrangements that it leaves room for.
    pub fitting: Vec<u64>,
    /// For each arrangement and then each crossing, those that one move leads to.
    pub moves: Vec<u64>,
    /// Whether one move does all that two in a row could.
    pub needs_one_move: bool,
}

impl Tables {
    /// For boards of this width and height.
    pub fn new(sides: [u8; 2], metric: Metric) -> Self {
        Self { metric, tables: sides.map(|side| (0..2 << side).map(|_| OnceLock::new()).collect()) }
    }

    /// `None` if the lane has too many arrangements.
    pub(super) fn of(&self, lane: Lane, is_column: bool) -> Option<&Table> {
        let tables = &self.tables[usize::from(is_column)];
        let cells = tables.len().ilog2() as u8 - 1;
        let table = tables.get(usize::from(lane.contents()))?;
        table.get_or_init(|| Table::new(lane, cells, self.metric)).as_ref()
    }
}

impl Table {
    fn new(lane: Lane, cells: u8, metric: Metric) -> Option<Self> {
        let mut arrangements = vec![Lane::default()];
        for length in lane.lengths() {
            let after = |lane: Lane| {
                let end = (u16::BITS - lane.cells.leading_zeros()) as u8;
                (end..=cells - length).map(move |start| lane.with(start, length))
            };
            arrangements = arrangements.into_iter().flat_map(after).collect();
        }
        if arrangements.len() > MAX_ARRANGEMENTS {
            return None;
        }
        // For each crossing, those of some arrangements whose cells it leaves clear.
        let by_crossing = |needs: Vec<(usize, u16)>| {
            (0..1 << cells).map(move |crossing: u16| {
                needs.iter().map(|&(to, cells)| u64::from(cells & crossing == 0) << to).sum::<u64>()
            })
        };
        let moves_from = |&from: &Lane| {
            let to = arrangements.iter().enumerate();
            by_crossing(to.filter_map(|(at, &to)| Some((at, swept(from, to, metric)?))).collect())
        };
        Some(Self {
            fitting: by_crossing(arrangements.iter().map(|it| it.cells).enumerate().collect())
                .collect(),
            moves: arrangements.iter().flat_map(moves_from).collect(),
            arrangements,
            needs_one_move: metric != Metric::Step && lane.pieces().count() == 1,
        })
    }
}

/// The cells that a piece passes over, if one move leads `from` one arrangement `to` another.
fn swept(from: Lane, to: Lane, metric: Metric) -> Option<u16> {
    let mut moved = from.pieces().zip(to.pieces()).filter(|(from, to)| from != to);
    let ((from, length), (to, _)) = moved.next()?;
    let is_a_move = moved.next().is_none() && (metric != Metric::Step || from.abs_diff(to) == 1);
    is_a_move.then(|| Lane::cells_of(from.min(to), from.abs_diff(to) + length))
}
