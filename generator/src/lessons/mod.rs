//! Lessons: the tiny levels that open a chapter and teach what it brings.
//!
//! Each thing that a player must learn is an `idea`. The `syllabus` compares a chapter's keys with
//! those of earlier chapters to find its new ones. A `lesson` is an ordinary level, made by the
//! chapter's own kind from settings that are cut down to one idea. It is kept only if there is
//! `evidence` that the idea matters in it. The `maker` fills a chapter's first slots with lessons,
//! and its other levels come `after` those.
//!
//! A mechanic that has a recipe key is an idea without being named here.

mod after;
mod evidence;
mod idea;
mod lesson;
mod maker;
mod outline;
mod syllabus;

pub(crate) use after::AfterLessons;
pub(crate) use maker::LessonMaker;
pub(crate) use syllabus::Syllabus;
