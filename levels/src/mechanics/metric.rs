//! The metric: how far one move takes a piece that the player drags.

use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Mechanic, ensure, set_word};
use crate::Kind;

pub(super) const METRIC: Mechanic = Mechanic {
    name: "metric",
    kinds: &[Kind::Blocks, Kind::Doors],
    is_used: |layout| layout.kind != Kind::Ice || layout.metric != crate::layout::Metric::Slide,
    keys: &[Key {
        name: "metric",
        owner: LEVEL,
        about: "How far one move takes a piece: one cell (step), straight on (slide) or by any path \
                (drag).",
        presence: Presence::Required,
        value: Value::Word {
            words: |kind| kind.metrics().iter().map(|metric| metric.name()).collect(),
            get: |layout, _| Some(layout.metric.name()),
            set: |layout, _, word| set_word(&mut layout.metric, word),
        },
    }],
    lines: &[Line {
        key: "metric",
        is_list: false,
        read: |layout, word| set_word(&mut layout.metric, word),
        write: |layout| Some(layout.metric.to_string()),
    }],
    check: |layout| {
        let is_allowed = layout.kind.metrics().contains(&layout.metric);
        ensure!(is_allowed, "the metric of doors is drag or slide, not step");
        Ok(())
    },
    describe: |layout, id| id.heading += &format!(" {}", layout.metric),
    ..Mechanic::ORIGINAL
};
