//! Reading a record that a newer slidegen wrote, and writing it back whole.
//!
//! Each key that stops the record from being read is set aside, along with where it stood.

use serde::Deserialize;
use serde_json::Value;
use serde_path_to_error::Segment;

use super::{Recipe, VERSION};

/// Each attempt reads the whole record again, so this keeps the cost linear.
const MAX_ATTEMPTS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct UnknownKeys(Vec<UnknownKey>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct UnknownKey {
    /// A JSON pointer to the object that held it.
    parent: String,
    key: String,
    value: Value,
}

impl UnknownKeys {
    /// Reads `json` without the keys that this version does not know. A value that cannot be read
    /// counts as unknown only in a newer generator's batch. Anywhere else it is damage.
    pub fn read_around(json: &str) -> Option<Recipe> {
        let (mut record, mut unknown) =
            (serde_json::from_str::<Value>(json).ok()?, Self::default());
        for _ in 0..MAX_ATTEMPTS {
            let error = match serde_path_to_error::deserialize::<_, Recipe>(&record) {
                Ok(recipe) => return Some(Recipe { unknown, ..recipe }),
                Err(error) => error,
            };
            let mut path = Vec::from_iter(error.path());
            let is_unknown_key = error.inner().to_string().starts_with("unknown field");
            if !is_unknown_key && !is_in_newer_batch(&record, &path) {
                return None;
            }
            while let Some(Segment::Seq { .. }) = path.last() {
                path.pop();
            }
            let before = unknown.0.len();
            unknown.take(&mut record, String::new(), &path, is_unknown_key);
            if unknown.0.len() == before {
                return None;
            }
        }
        None
    }

    /// Moves the key at `path` out of `value`, which is at `pointer`. With `from_every_item`, each
    /// index in the path stands for all the items of its list.
    fn take(
        &mut self,
        value: &mut Value,
        pointer: String,
        path: &[&Segment],
        from_every_item: bool,
    ) {
        match (path, value) {
            ([Segment::Map { key }], Value::Object(keys)) => {
                let taken = keys.remove_entry(key);
                self.0.extend(taken.map(|(key, value)| UnknownKey { parent: pointer, key, value }));
            }
            ([Segment::Map { key }, rest @ ..], Value::Object(keys)) => {
                if let Some(inner) = keys.get_mut(key) {
                    self.take(inner, format!("{pointer}/{key}"), rest, from_every_item);
                }
            }
            ([Segment::Seq { index }, rest @ ..], Value::Array(items)) => {
                for (at, item) in items.iter_mut().enumerate() {
                    if from_every_item || at == *index {
                        self.take(item, format!("{pointer}/{at}"), rest, from_every_item);
                    }
                }
            }
            _ => {}
        }
    }

    /// Puts each key back into `record`.
    pub fn restore(&self, record: &mut Value) {
        // A key may have been taken from within one that was taken later.
        for UnknownKey { parent, key, value } in self.0.iter().rev() {
            if let Some(Value::Object(keys)) = record.pointer_mut(parent) {
                keys.entry(key).or_insert_with(|| value.clone());
            }
        }
    }

    /// The name of the first key, if there is any.
    pub fn first(&self) -> Option<&str> {
        self.0.first().map(|it| it.key.as_str())
    }
}

fn is_in_newer_batch(record: &Value, path: &[&Segment]) -> bool {
    let [Segment::Map { key }, Segment::Seq { index }, _, ..] = path else { return false };
    key == "batches"
        && u32::deserialize(&record[key][index]["generator"]).is_ok_and(|it| it > VERSION)
}
