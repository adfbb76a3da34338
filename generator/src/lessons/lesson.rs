//! The settings of one lesson: those of its chapter, cut down to a tiny board with one idea.
//!
//! The rules of the chapter stay, such as its ruby, its motion and its stars. Not every idea can
//! matter on the very smallest board, so a lesson has several [`Form`]s, to be tried in order.

use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Metric, Shape};

use super::idea::{self, Counted, Idea, allows, upright};
use super::outline;
use crate::dice::Dice;
use crate::mechanics::ground;
use crate::{GoalArea, Requirements, Settings, ShapeRule, Size, Span};

/// A door of this width has room for a mark, such as a lock, and still fits a tiny board.
const DOOR_WIDTH: u32 = 2;
/// No lesson lies more steps than this beyond the shortest that there could be.
const HIGHEST_STEP: u32 = 5;

pub(super) struct Lesson<'a> {
    pub chapter: &'a Settings,
    /// All that the chapter teaches, of which the other ideas are kept off the board.
    pub ideas: &'a [Idea],
    pub idea: &'a Idea,
    /// How far it lies beyond the first lesson on its idea.
    pub step: u32,
}

/// One way to make a lesson.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Form {
    size: Size,
    /// The moves beyond the fewest, or for doors the pieces and detours by turns.
    step: u32,
    stops: Stops,
}

/// What a lesson on ice may have for its pieces to stop at, if its chapter has that.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stops {
    None,
    Rocks,
    RocksAndAPiece,
}

impl Lesson<'_> {
    /// Its forms, the plainest first.
    pub fn forms(&self) -> Vec<Form> {
        let stops: &[Stops] = match (self.chapter.kind(), self.idea) {
            // A ruby alone on bare ice is no puzzle, and a tilt shows only with two pieces.
            (Kind::Ice, Idea::Basics | Idea::Ruby(_) | Idea::RubyAxis) => {
                &[Stops::Rocks, Stops::RocksAndAPiece, Stops::None]
            }
            (Kind::Ice, Idea::Tilting) => &[Stops::RocksAndAPiece],
            (Kind::Ice, _) => &[Stops::None, Stops::Rocks, Stops::RocksAndAPiece],
            _ => &[Stops::None],
        };
        let mut forms = Vec::new();
        let mut add = |widths: &[i8], steps: &[u32]| {
            for &stops in stops {
                for size in widths.iter().map(|&wider| self.size(wider)) {
                    for form in steps.iter().map(|&step| Form { size, step, stops }) {
                        forms.extend((!forms.contains(&form)).then_some(form));
                    }
                }
            }
        };
        // Where blocks have much room, they may never be in each other's way.
        let tiny: &[i8] = if self.chapter.kind() == Kind::Blocks { &[0, -1, 1] } else { &[0, 1] };
        let (easier, harder) = ((0..self.step).rev(), self.step + 2..=HIGHEST_STEP);
        add(tiny, &[self.step, self.step + 1]);
        add(tiny, &Vec::from_iter(easier.chain(harder)));
        add(&[2, 3], &[self.step + 1, HIGHEST_STEP]);
        forms
    }

    /// The settings of a chapter of this one lesson. `dice` choose its outline, if it needs one.
    pub fn settings(&self, form: Form, dice: &mut Dice) -> Settings {
        let (mut settings, Form { size, step, stops }) = (self.bare(), form);
        settings.size = Some(size.into());
        match self.idea {
            Idea::Counted(counted @ Counted { key, plain, .. }) => {
                let most = if *plain == 0 { 1 + step.min(self.step) / 2 } else { 0 };
                *key(&mut settings) = up_to(plain + 1, most, Some(counted.range(self.chapter)));
            }
            Idea::Opals => settings.opals = Some(100),
            Idea::Outline => settings.template = Some(outline::any(size, dice).into()),
            _ => {}
        }
        match settings.kind() {
            Kind::Doors => self.fit_doors(&mut settings, step),
            Kind::Ice => self.fit_ice(&mut settings, step, stops),
            _ => self.fit_blocks(&mut settings, step, size),
        }
        settings
    }

    /// The chapter's rules, and the shapes that the lesson needs, with nothing optional.
    fn bare(&self) -> Settings {
        let chapter = self.chapter;
        let mut settings = Settings {
            count: None,
            effort: None,
            strategy: None,
            require: None,
            template: None,
            outlines: None,
            symmetric_starts: None,
            symmetry: None,
            empty: None,
            opals: None,
            decoys: None,
            doors: None,
            mechanics: None,
            fixed_doors: None,
            holes: None,
            fixed_walls: None,
            ruby: idea::ruby(chapter).map(crate::Drawing),
            shapes: Some(self.shapes()),
            ..chapter.of_the_boards()
        };
        // Every part of a lesson matters, whatever its chapter allows.
        settings.retain(|key| !key.name.starts_with("allow_"));
        for Counted { key, plain, .. } in Counted::all(chapter.kind()) {
            *key(&mut settings) = Some(Span::only(plain));
        }
        // Cells that the chapter names may lie beyond the lesson's board.
        settings.goal.take_if(|it| matches!(it, GoalArea::Cells(_) | GoalArea::Anywhere));
        if idea::has_exit(chapter) {
            settings.goal.get_or_insert(GoalArea::Edge);
        }
        settings
    }

    /// The chapter's plainest shapes, and the one that the lesson is about, if any.
    fn shapes(&self) -> Vec<ShapeRule> {
        let all = || idea::shapes(self.chapter);
        let cells = |rule: &ShapeRule| rule.cells.0.cells().len();
        let oddity = |rule: &ShapeRule| {
            let is_new = self.ideas.contains(&Idea::Shape(upright(&rule.cells.0)));
            (!rule.cells.0.is_connected(), rule.axis != Axis::Both, is_new, cells(rule).max(2))
        };
        let is_taught = |rule: &&ShapeRule| match self.idea {
            Idea::Axes => rule.axis != Axis::Both,
            Idea::Shape(shape) => upright(&rule.cells.0) == *shape,
            _ => false,
        };
        // Of two that are as plain, the larger shows an axis better.
        let taught = all().filter(is_taught).min_by_key(|it| (oddity(it), cells(it) == 1));
        let plainest = all().map(oddity).min();
        let is_like_taught = |rule: &ShapeRule| {
            taught.is_some_and(|it| {
                upright(&it.cells.0) == upright(&rule.cells.0)
                    && (it.axis == Axis::Both) == (rule.axis == Axis::Both)
            })
        };
        let freed = |rule: &ShapeRule| ShapeRule {
            count: None,
            min_board: None,
            weight: cells(rule).min(2) as u16,
            ..rule.clone()
        };
        let plain = all().filter(|it| Some(oddity(it)) == plainest && !is_like_taught(it));
        let plain = Vec::from_iter(plain.map(freed));
        // Where a rule for each way up is listed, as for cars, the others may be needed too.
        let mut turns = Vec::from_iter(all().filter(|it| is_like_taught(it)).map(freed));
        if let [only] = &mut turns[..] {
            let is_alone = plain.iter().all(|it| Some(oddity(it)) > taught.map(oddity));
            let most = if is_alone { 4 } else { 1 + self.step / 2 };
            only.count = up_to(1, most, taught.and_then(|it| it.count));
        }
        [turns, plain].concat()
    }

    /// A square that is so much `wider` than usual, or as much of it as lies within the chapter's
    /// board.
    fn size(&self, wider: i8) -> Size {
        let Size { width, height } = idea::largest_size(self.chapter);
        let usual = if self.chapter.kind() == Kind::Ice { 5 } else { 4 };
        // It should be plainly smaller than the levels that follow, but a large piece needs room.
        let side = (width.max(height) - 1).clamp(usual - 1, usual);
        let shapes = self.shapes().into_iter().map(|it| it.cells.0).chain(idea::ruby(self.chapter));
        let longest = shapes.map(|it| it.width().max(it.height())).max().unwrap_or(1);
        let least = if *self.idea == Idea::Outline { 4 } else { 3 };
        // A ruby that keeps to its lane needs room there for itself, its goal and a piece between.
        let lane = match (self.chapter.ruby_axis, idea::ruby(self.chapter)) {
            (Some(Axis::Horizontal), Some(ruby)) => 2 * ruby.width() + 1,
            (Some(Axis::Vertical), Some(ruby)) => 2 * ruby.height() + 1,
            _ => 0,
        };
        let side = side.saturating_add_signed(wider.min(0)).max(longest + 1).max(least).max(lane);
        let side = side.saturating_add_signed(wider.max(0));
        Size { width: width.min(side), height: height.min(side) }
    }

    fn fit_blocks(&self, settings: &mut Settings, step: u32, size: Size) {
        let goals = settings.goals.map_or(1, Span::low);
        let par = match settings.metric {
            Some(Metric::Step) => 3 + goals + u32::from(size.area() > 12),
            _ => 1 + goals,
        };
        let cells = |shape: &Shape| shape.cells().len();
        let outside = idea::templates(settings).iter().map(|it| it.cells("~").len()).sum::<usize>();
        let ruby = idea::ruby(self.chapter).as_ref().map_or(1, cells);
        let room = size.area().saturating_sub(outside + ruby) as u32;
        // The other pieces are about as large as dominoes, but one may be of the largest shape.
        let others = 2 + step.div_ceil(2);
        let largest = settings.shapes.iter().flatten().map(|it| cells(&it.cells.0)).max();
        let filled = 2 * (others - 1) + largest.unwrap_or(0) as u32 + 1;
        settings.par = Some(Span::only(par + step));
        settings.empty = Some(Span::new(room.saturating_sub(filled).max(1), Some(room.max(1))));
        settings.require = Some(pieces(Span::new(2, Some(1 + others))));
        settings.open_goal = Some(true);
    }

    fn fit_doors(&self, settings: &mut Settings, step: u32) {
        let is_colourful = allows(self.chapter.colours, 2) || self.has_fixed_colours();
        settings.colours = Some(Span::only(1 + u32::from(is_colourful)));
        // With one colour, pieces cross each other's way only if there are two ways out.
        let may_have_two = self.chapter.doors.is_none() || allows(self.chapter.doors, 2);
        settings.doors = Some(Span::only(2)).filter(|_| !is_colourful && may_have_two);
        settings.detours = Some(Span::only(step / 2));
        settings.require = Some(pieces(Span::only(3 + step.div_ceil(2))));
        let shapes = settings.shapes.iter().flatten().map(|it| &it.cells.0);
        let breadth = shapes.map(|it| it.width().min(it.height())).max().unwrap_or(1);
        let width = if allows(self.chapter.door_width, DOOR_WIDTH) { DOOR_WIDTH } else { 1 };
        settings.door_width = Some(Span::new(width, Some(width.max(breadth.into()))));
    }

    fn has_fixed_colours(&self) -> bool {
        let doors = self.chapter.fixed_doors.as_deref();
        let doors = doors.and_then(|it| slidegen_levels::notation::grid::read_doors(it).ok());
        doors.is_some_and(|doors| doors.iter().any(|it| it.colour != doors[0].colour))
    }

    fn fit_ice(&self, settings: &mut Settings, step: u32, stops: Stops) {
        let least = |range: Option<Span>| range.map_or(0, Span::low);
        let has_ruby = settings.ruby.is_some();
        let colours = least(settings.colours);
        let needs_marbles = !has_ruby || colours > 1 || least(settings.marbles) > 0;
        settings.marbles = Some(Span::only(if needs_marbles { colours } else { 0 }));
        settings.holes = settings.marbles;
        settings.goals = settings.goals.filter(|_| has_ruby).or(Some(Span::only(0)));
        if matches!(self.idea, Idea::Axes | Idea::Shape(_)) {
            settings.stoppers = Some(Span::only(1));
        }

        let offers = idea::offers(self.chapter);
        let has = |name: &str| {
            offers.iter().any(|it| matches!(it.idea, Idea::Counted(it) if it.name == name))
        };
        if stops >= Stops::Rocks && has("blockers") {
            let needs_one = matches!(self.idea, Idea::Basics | Idea::Ruby(_));
            let least = least(settings.blockers).max(needs_one.into());
            settings.blockers = up_to(least, 3 + step / 2, self.chapter.blockers);
        }
        if stops == Stops::RocksAndAPiece {
            let two = Some(Span::only(2));
            if has("stoppers") {
                let most = (1 + step / 2).min(2);
                settings.stoppers = up_to(1, most, self.chapter.stoppers);
            } else if has("goals") {
                settings.goals = two;
            } else if needs_marbles && allows(self.chapter.marbles, 2) {
                settings.marbles = two;
            }
        }
        let aims = least(settings.goals) + least(settings.marbles);
        let others = least(settings.stoppers).min(1);
        // Two moves would be spent on the new thing, and leave nothing to find.
        let is_on_the_floor = matches!(
            self.idea,
            Idea::Counted(Counted { mechanic: Some(it), .. }) if ground::includes(it)
        );
        settings.par = Some(Span::only(1 + aims + others + u32::from(is_on_the_floor) + step));
    }
}

/// The range from `least` to `most`, or to the most that the chapter has `allowed`.
fn up_to(least: u32, most: u32, allowed: Option<Span>) -> Option<Span> {
    let most = allowed.and_then(Span::high).map_or(most, |high| high.min(most));
    Some(Span::new(least, Some(most.max(least))))
}

/// The requirement that a level has so many pieces.
fn pieces(range: Span) -> Requirements {
    Requirements([("pieces".into(), range)].into())
}
