//! Which moments of a solution become frames, and how long each is shown.

const MAX_FRAMES: usize = 1500;

/// How long a frame of smooth motion is shown. The next three are in milliseconds too.
const FRAME_MILLISECONDS: u16 = 30;
/// No glide is over sooner, however few frames it gets.
const SHORTEST_GLIDE: u16 = 90;
const PAUSE_AT_START: u16 = 1000;
const PAUSE_AT_END: u16 = 2000;

/// One frame: `done` glides are over and the next has gone `share` of its way. A *glide* is one
/// unbroken motion of a piece.
#[derive(Debug, PartialEq)]
pub struct FrameTime {
    pub done: usize,
    pub share: f32,
    pub milliseconds: u16,
}

/// The frames for glides of these lengths in cells.
///
/// Where smooth motion would take too many, every glide gives up frames in proportion. Where even
/// one each is too many, positions are skipped evenly.
pub fn plan(glides: &[usize]) -> Vec<FrameTime> {
    // A long glide is faster than a short one, as a hand's is.
    let between = |cells: usize| 1 + (7.0 * (cells as f32).sqrt()) as usize;
    let wanted: usize = glides.iter().copied().map(between).sum();
    let stops = glides.len().min(MAX_FRAMES - 1);
    let spare = (MAX_FRAMES - 1 - stops).min(wanted);

    let mut moments = vec![FrameTime { done: 0, share: 0.0, milliseconds: PAUSE_AT_START }];
    for stop in 1..=stops {
        let done = stop * glides.len() / stops;
        let frames = 1 + between(glides[done - 1]) * spare / wanted;
        let milliseconds = FRAME_MILLISECONDS.max(SHORTEST_GLIDE / frames as u16);
        let share = |frame| eased(frame as f32 / frames as f32);
        moments.extend((1..frames).map(share).map(|share| FrameTime {
            done: done - 1,
            share,
            milliseconds,
        }));
        let milliseconds = if stop == stops { PAUSE_AT_END } else { milliseconds };
        moments.push(FrameTime { done, share: 0.0, milliseconds });
    }
    moments
}

/// Starts and ends at rest.
fn eased(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glide_is_fastest_in_its_middle() {
        let places: Vec<f32> = plan(&[4]).iter().map(|it| it.done as f32 + it.share).collect();
        let speeds: Vec<f32> = places.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let (first, middle, last) = (speeds[0], speeds[speeds.len() / 2], speeds[speeds.len() - 1]);
        assert!(first > 0.0 && last > 0.0 && middle > 4.0 * first.max(last), "{speeds:?}");
    }

    #[test]
    fn any_solution_runs_forward_to_its_end_within_the_bound() {
        for count in [0, 1, 100, 200, 1498, 1499, 1500, 100_000] {
            let moments = plan(&Vec::from_iter((0..count).map(|glide| 1 + glide % 5)));
            assert!(moments.len() <= MAX_FRAMES && moments.len() > count.min(MAX_FRAMES - 1));
            assert!(moments.is_sorted_by(|a, b| (a.done, a.share) < (b.done, b.share)));
            assert_eq!(moments.last().map(|it| (it.done, it.share)), Some((count, 0.0)));
        }
    }
}
