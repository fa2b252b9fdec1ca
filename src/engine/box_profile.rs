//! The box profile ("My box"): the values that an owner has read off their own components.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{LoadError, Persistable, from_json, to_json};

/// A value printed on a component.
pub trait BoxValue: Persistable {
    /// Whether a game with this type of value has a box profile.
    const HAS_PROFILE: bool = true;

    /// Returns whether both values belong to the same component, so that one replaces the other.
    fn is_same_component(&self, other: &Self) -> bool;

    /// Returns whether a component could print this value.
    fn is_valid(&self) -> bool;

    /// Returns `false` for a choice that is stored only for "Same as last time", and is not shared.
    fn is_printed(&self) -> bool {
        true
    }

    /// Returns this value with the fields that its format version lacked filled in. It must be idempotent.
    fn to_migrated(&self) -> Self {
        self.clone()
    }
}

/// For a game that has no box profile.
impl BoxValue for () {
    const HAS_PROFILE: bool = false;

    fn is_same_component(&self, (): &()) -> bool {
        true
    }

    fn is_valid(&self) -> bool {
        false
    }

    fn is_printed(&self) -> bool {
        false
    }
}

/// At most one value for each component, in the order of entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BoxProfile<V>(Vec<V>);

/// One component in the checklist of a whole box.
#[derive(Clone, Debug, PartialEq)]
pub struct ChecklistItem<V> {
    /// The stored value, or else the initial value of its form.
    pub value: V,
    /// Completes the message id `<prefix>-group-`.
    pub group: &'static str,
    /// Whether the profile has a value for the component.
    pub is_stored: bool,
    /// Whether a game could still have to ask for any part of the value.
    pub is_incomplete: bool,
}

/// The effect of inserting one value from another profile.
#[derive(Clone, Debug, PartialEq)]
pub struct BoxValueChange<V> {
    /// The value that would be replaced.
    pub old: Option<V>,
    pub new: V,
}

/// One idempotent change to a profile.
#[derive(Clone, Debug, PartialEq)]
pub enum BoxEdit<V> {
    /// Stores the whole value.
    Insert(V),
    /// Stores only the fields in which `new` differs from `old`, a game's copy that may be out of date.
    Update { old: V, new: V },
    /// Removes the value of this component.
    Remove(V),
}

impl<V> Default for BoxProfile<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<V: BoxValue> BoxProfile<V> {
    /// The limit on a profile's length, far above what any box prints.
    pub const MAX_VALUES: usize = 1000;

    /// Deserializes an untrusted profile and validates each value.
    pub fn from_json(json: Value) -> Result<Self, LoadError> {
        let Value::Array(values) = json else { return Err(LoadError::UnknownFormat) };
        let parse_value = |(number, json)| {
            let value: V =
                from_json(&json).map_err(|error| LoadError::InvalidBoxField { number, path: error.path })?;
            (value.is_valid() && number <= Self::MAX_VALUES)
                .then_some(value)
                .ok_or(LoadError::InvalidBoxValue(number))
        };
        (1..).zip(values).map(parse_value).collect::<Result<_, _>>().map(Self)
    }

    /// Serializes the profile as an array.
    pub fn to_json(&self) -> Value {
        to_json(self)
    }

    /// Returns whether [`Self::from_json`] would accept this profile.
    pub fn is_valid(&self) -> bool {
        self.0.len() <= Self::MAX_VALUES && self.0.iter().all(V::is_valid)
    }

    /// Returns the values in the order of entry.
    pub fn values(&self) -> &[V] {
        &self.0
    }

    /// Returns the stored value of the component that `key` belongs to.
    pub fn get(&self, key: &V) -> Option<&V> {
        self.0.iter().find(|stored| stored.is_same_component(key))
    }

    /// Returns the checklist item of the component that `initial_value` belongs to.
    pub fn build_checklist_item(&self, group: &'static str, initial_value: V) -> ChecklistItem<V> {
        let stored = self.get(&initial_value).cloned();
        let is_stored = stored.is_some();
        ChecklistItem { group, is_stored, is_incomplete: !is_stored, value: stored.unwrap_or(initial_value) }
    }

    /// Stores `value`, replacing any value of the same component.
    pub fn insert(&mut self, value: V) {
        match self.0.iter_mut().find(|stored| stored.is_same_component(&value)) {
            Some(stored) => *stored = value,
            None => self.0.push(value),
        }
    }

    /// Removes the value of the component that `key` belongs to.
    pub fn remove(&mut self, key: &V) {
        self.0.retain(|stored| !stored.is_same_component(key));
    }

    /// Applies `edit`. An update stores its whole value if the component has none, or the merged one is invalid.
    pub fn apply_edit(&mut self, edit: &BoxEdit<V>) {
        match edit {
            BoxEdit::Insert(value) => self.insert(value.clone()),
            BoxEdit::Remove(key) => self.remove(key),
            BoxEdit::Update { old, new } => {
                let merged = self.get(new).and_then(|stored| {
                    let [stored, old, new] = [stored, old, new].map(|value| to_json(&value.to_migrated()));
                    from_json::<V>(&merge_fields(stored, &old, new)).ok()
                });
                let merged = merged.filter(|merged| merged.is_valid() && merged.is_same_component(new));
                self.insert(merged.unwrap_or_else(|| new.clone()));
            }
        }
    }

    /// Returns the stored value of the component that `value` belongs to, if the two differ.
    pub fn find_different(&self, value: &V) -> Option<&V> {
        self.get(value).filter(|stored| stored.to_migrated() != value.to_migrated())
    }

    /// Inserts the values of `other` whose component has none, and with `replace` the rest too.
    /// Choices kept for "Same as last time" are taken only with `include_choices`, and never replace one.
    pub fn merge_from(&mut self, other: &Self, replace: bool, include_choices: bool) {
        for value in &other.0 {
            let is_new = self.get(value).is_none();
            let is_taken = if value.is_printed() { is_new || replace } else { is_new && include_choices };
            if is_taken {
                self.insert(value.clone());
            }
        }
    }

    /// Returns what inserting every printed value of `other` would add or replace.
    pub fn compute_changes_from(&self, other: &Self) -> Vec<BoxValueChange<V>> {
        let build_change = |new: &V| BoxValueChange { old: self.get(new).cloned(), new: new.clone() };
        let is_change = |new: &&V| self.get(new).is_none() || self.find_different(new).is_some();
        other.0.iter().filter(|new| new.is_printed()).filter(is_change).map(build_change).collect()
    }
}

/// Returns `new`, with the value in `stored` for each field that is equal in `old` and `new`.
///
/// All three are one serialized enum variant. A list of numbers counts as a single field.
fn merge_fields(stored: Value, old: &Value, mut new: Value) -> Value {
    if *old == new {
        return stored;
    }
    for (variant, content) in new.as_object_mut().into_iter().flatten() {
        let (stored, old) = (&stored[variant], &old[variant]);
        match content {
            Value::Object(fields) => {
                let is_edited = |name: &String| fields.get(name) != old.get(name);
                let stored_fields = stored.as_object().into_iter().flatten();
                let kept = stored_fields.filter(|(name, _)| !is_edited(name));
                let edited = fields.iter().filter(|(name, _)| is_edited(name));
                *fields = kept.chain(edited).map(|(name, field)| (name.clone(), field.clone())).collect();
            }
            Value::Array(fields) if !fields.iter().all(Value::is_number) => {
                for (index, field) in fields.iter_mut().enumerate().filter(|(index, it)| **it == old[*index])
                {
                    field.clone_from(&stored[index]);
                }
            }
            _ => {}
        }
    }
    new
}

impl<V: BoxValue> FromIterator<V> for BoxProfile<V> {
    fn from_iter<I: IntoIterator<Item = V>>(values: I) -> Self {
        let mut profile = Self::default();
        values.into_iter().for_each(|value| profile.insert(value));
        profile
    }
}
