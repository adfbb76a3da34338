//! A JSON object that several modules each add keys to.

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::Level;

/// Keys in the order of adding. What is not known is left out, and never written as `null`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keys(Vec<(&'static str, Box<RawValue>)>);

impl Keys {
    /// Those by which a level is known.
    pub fn naming(Level { id, name, chapter, date, .. }: &Level) -> Self {
        Self::default()
            .with("id", id)
            .with("name", name)
            .with("chapter", chapter)
            .with("date", date)
    }

    pub fn with(mut self, key: &'static str, value: impl Serialize) -> Self {
        let value = to_raw_value(&value).expect("the value is plain data");
        if value.get() != "null" {
            self.0.push((key, value));
        }
        self
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn get(&self, key: &str) -> Option<Value> {
        serde_json::from_str(self.0.iter().find(|it| it.0 == key)?.1.get()).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("the keys are text")
    }
}

impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
