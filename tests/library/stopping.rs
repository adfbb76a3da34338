//! A `Control` stops the searches that follow a level's solving, too.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slidegen::{Control, Error, Grading, grade_each};

#[test]
fn grading_that_is_stopped_keeps_the_par_and_leaves_the_long_measures_out() {
    let positions = |stops_once_solved: bool| {
        let pack =
            slidegen::read(b"goal: 1,3\nmetric: drag\naRRb/aRRb/cdde/cfge/h..i").unwrap().pack;
        let is_stopped = AtomicBool::new(false);
        let (solved, stop) =
            (|| is_stopped.store(stops_once_solved, Relaxed), || is_stopped.load(Relaxed));
        let (mut control, mut positions) = (Control::default(), None);
        control.on_level = Some(&solved);
        control.stop = Some(&stop);
        grade_each(&pack.into(), &Grading::default(), &control, |report| {
            assert_eq!(report.measure("par"), Some(81.into()));
            positions = report.measure("positions");
            Ok::<_, Error>(())
        })
        .unwrap();
        positions
    };
    assert_eq!((positions(false), positions(true)), (Some(25_955.into()), None));
}
