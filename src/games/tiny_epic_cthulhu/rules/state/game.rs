//! The state of a game, and the primitive operations on which the rules are built.

use std::{
    hash::{Hash, Hasher},
    rc::Rc,
};

use serde::{Deserialize, Serialize};

use crate::games::tiny_epic_cthulhu::rules::{
    ChoiceKind, Components, Event, EventKind, Location, Page, Piece, Rule, Setup, Table, Task, Tentacle, Turn,
};

/// One game of Tiny Epic Cthulhu. Change it only through its `GameRules` implementation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub setup: Setup,
    pub components: Rc<Components>,
    /// For each `Stream`, whether the players use the physical component.
    #[serde(rename = "real")]
    pub physical_streams: [bool; 3],
    /// Whether the phone alone keeps every mat but the players' own. See [`Self::is_on_table`].
    #[serde(rename = "phone-mats", default, skip_serializing_if = "std::ops::Not::not")]
    pub has_phone_mats: bool,
    /// The choices that always take their suggestion.
    #[serde(rename = "automatic", default, skip_serializing_if = "Vec::is_empty")]
    pub automatic_choices: Vec<ChoiceKind>,
    pub table: Table,
    pub turn: Turn,
    /// The pages revealed so far.
    #[serde(rename = "turned")]
    pub revealed_pages: Rc<Vec<Page>>,
    /// The task stack, with the current task last. The first is `Act`, `BetweenTurns` or `Join`.
    #[serde(rename = "pending")]
    pub(in super::super) tasks: Vec<Task>,
    /// The output buffer while an action is applied. Empty otherwise.
    #[serde(skip)]
    pub(in super::super) events: Vec<Event>,
}

/// Hashes only the fields that differ between the nodes of a probability query.
impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.table, &self.turn, &self.tasks).hash(state);
    }
}

impl Game {
    /// Pushes `tasks`, to run in the given order before any task that is already pending.
    pub(in super::super) fn push_tasks(
        &mut self,
        tasks: impl IntoIterator<Item = Task, IntoIter: DoubleEndedIterator>,
    ) {
        self.tasks.extend(tasks.into_iter().rev());
    }

    pub(in super::super) fn emit_event(&mut self, rule: Rule, kind: EventKind) {
        self.events.push(Event { rule, kind });
    }

    /// Emits the move of one `piece`, without changing the table.
    pub(in super::super) fn emit_move(&mut self, rule: Rule, piece: Piece, from: Location, to: Location) {
        self.emit_event(rule, EventKind::Moved { piece, count: 1, from, to });
    }

    /// Moves up to `max_count` tentacles, ignoring track capacities, and returns the number moved.
    ///
    /// The caller updates a location that stores no pile.
    pub(in super::super) fn move_tentacles(
        &mut self,
        tentacle: impl Into<Tentacle>,
        max_count: u8,
        from: Location,
        to: Location,
        rule: Rule,
    ) -> u8 {
        let tentacle = tentacle.into();
        let count = self.table.get_pile_mut(from).map_or(max_count, |pile| {
            let count = max_count.min(pile[tentacle]);
            pile[tentacle] -= count;
            count
        });
        if let Some(pile) = self.table.get_pile_mut(to) {
            pile[tentacle] += count;
        }
        if count > 0 {
            self.emit_event(rule, EventKind::Moved { piece: Piece::Tentacle(tentacle), count, from, to });
        }
        count
    }

    pub(in super::super) fn move_all_tentacles(&mut self, from: Location, to: Location, rule: Rule) {
        for (tentacle, count) in self.table.get_pile(from).iter_counts() {
            self.move_tentacles(tentacle, count, from, to, rule);
        }
    }
}
