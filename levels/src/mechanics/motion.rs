//! The motion and the edge of an ice board: what a move sets going, and whether the edge stops it.

use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Mechanic, ensure, set_word};
use crate::Kind;
use crate::layout::{Edge, Motion};

pub(super) const MOTION: Mechanic = Mechanic {
    name: "motion",
    kinds: &[Kind::Ice],
    is_used: |layout| (layout.motion, layout.edge) != Default::default(),
    keys: &[
        Key {
            name: "motion",
            owner: LEVEL,
            about: "Whether a move sends one piece (single) or all of them (tilt).",
            presence: Presence::Optional,
            value: Value::Word {
                words: |_| Motion::NAMES.into(),
                get: |layout, _| Some(layout.motion.name()),
                set: |layout, _, word| set_word(&mut layout.motion, word),
            },
        },
        Key {
            name: "edge",
            owner: LEVEL,
            about: "Whether the edge stops a piece (wall), no move may depend on it (open), or a piece \
                    comes back in on the other side (wrap, which needs format 2).",
            presence: Presence::Optional,
            value: Value::Word {
                words: |_| Edge::NAMES.into(),
                get: |layout, _| Some(layout.edge.name()),
                set: |layout, _, word| set_word(&mut layout.edge, word),
            },
        },
    ],
    lines: &[
        Line {
            key: "motion",
            is_list: false,
            read: |layout, word| set_word(&mut layout.motion, word),
            write: |layout| (layout.motion != Motion::Single).then(|| layout.motion.to_string()),
        },
        Line {
            key: "edge",
            is_list: false,
            read: |layout, word| set_word(&mut layout.edge, word),
            write: |layout| (layout.edge != Edge::Wall).then(|| layout.edge.to_string()),
        },
    ],
    check: |layout| {
        ensure!(
            (layout.motion, layout.edge) != (Motion::Tilt, Edge::Open),
            "a board that tilts cannot have an open edge"
        );
        Ok(())
    },
    describe: |layout, id| id.heading += &format!(" {} {}", layout.motion, layout.edge),
    ..Mechanic::ORIGINAL
};
