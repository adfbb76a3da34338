//! Contact sheets.

use slidegen_levels::board::{Metric, sketch};
use slidegen_levels::{Grade, Level};
use slidegen_render::{Picture, Sheet, Style};

fn levels(count: u32) -> Vec<Level> {
    let level = |par| {
        let mut level = Level::from(sketch("R./..", (1, 1), Metric::Step));
        (level.par, level.grade) = (Some(par), Some(Grade::Easy));
        level
    };
    (0..count).map(level).collect()
}

fn sheet(levels: &[Level]) -> Sheet<'_> {
    Sheet::new(levels, &Style::new(32).unwrap()).unwrap()
}

/// Whether the pictures differ above and below the last 100 rows, where the last captions are.
fn differences(one: &Picture, other: &Picture) -> [bool; 2] {
    let cut = (4 * one.width() * (one.height() - 100)) as usize;
    let (one, other) = (one.rgba().split_at(cut), other.rgba().split_at(cut));
    [one.0 != other.0, one.1 != other.1]
}

#[test]
fn par_and_grade_show_in_the_curve_and_the_caption() {
    let plain = sheet(&levels(3)).picture(0);
    let changes: [fn(&mut Level); 2] = [|it| it.par = Some(2), |it| it.grade = Some(Grade::Hard)];
    for change in changes {
        let mut levels = levels(3);
        change(&mut levels[1]);
        assert_eq!(differences(&plain, &sheet(&levels).picture(0)), [true, true]);
    }
}

#[test]
fn a_title_shows_above_and_a_remark_below() {
    let levels = levels(3);
    let changed = |it: Sheet| differences(&sheet(&levels).picture(0), &it.picture(0));
    assert_eq!(changed(sheet(&levels).with_title("Première")), [true, false]);
    assert_eq!(changed(sheet(&levels).with_title("华容道")), [false, false]);
    assert_eq!(changed(sheet(&levels).with_remarks([(1, "unsolvable".into())])), [false, true]);
}

#[test]
fn any_number_of_levels_fills_pages_of_a_hundred() {
    for (count, pages) in [(0, 1), (1, 1), (2, 1), (100, 1), (101, 2), (5001, 51)] {
        let levels = levels(count);
        assert_eq!(sheet(&levels).pages(), pages);
        let last = sheet(&levels).picture(pages - 1);
        assert!(last.width().max(last.height()) < 1500, "{last:?}");
    }
}

#[test]
fn levels_with_grades_but_no_pars_still_have_a_curve() {
    let mut levels = levels(3);
    levels.iter_mut().for_each(|level| level.par = None);
    let graded = sheet(&levels).picture(0).height();
    levels.iter_mut().for_each(|level| level.grade = None);
    assert!(graded > sheet(&levels).picture(0).height() + 100);
}

#[test]
fn large_pictures_get_more_pages_or_a_refusal() {
    let levels = levels(100);
    assert!(Sheet::new(&levels, &Style::new(1024).unwrap()).unwrap().pages() > 1);
    assert!(Sheet::new(&levels, &Style::new(8000).unwrap()).is_err());
}

#[test]
fn a_length_shows_in_the_curve_and_the_caption_but_not_as_a_par() {
    let with = |par, length| {
        let mut levels = levels(3);
        (levels[1].par, levels[1].length) = (par, length);
        sheet(&levels).picture(0)
    };
    for other in [with(Some(40), None), with(None, Some(u32::MAX)), with(None, None)] {
        assert_eq!(differences(&with(None, Some(40)), &other), [true, true]);
    }
}
