//! The outputs of the state machine.

use serde::{Deserialize, Serialize};

use crate::engine::named_enum;

/// One thing that happened while an action was applied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredEvent", into = "StoredEvent")]
pub struct Event {
    pub kind: EventKind,
    /// The name of the investigator, species or possession concerned, or an empty string.
    pub subject: String,
    /// The numbers that the variant of `kind` documents, padded with zeros.
    pub arguments: [u8; 3],
}

type StoredEvent = (EventKind, String, [u8; 3]);

impl From<StoredEvent> for Event {
    fn from((kind, subject, arguments): StoredEvent) -> Self {
        Self { kind, subject, arguments }
    }
}

impl From<Event> for StoredEvent {
    fn from(event: Event) -> Self {
        (event.kind, event.subject, event.arguments)
    }
}

impl Event {
    /// Creates an event, padding `arguments` with zeros.
    pub(super) fn new<const N: usize>(kind: EventKind, subject: &str, arguments: [u8; N]) -> Self {
        const { assert!(N <= 3, "an event has at most 3 arguments") };
        let arguments = std::array::from_fn(|index| arguments.get(index).copied().unwrap_or(0));
        Self { kind, subject: subject.to_owned(), arguments }
    }

    /// Creates an event with an empty subject.
    pub(super) fn without_subject<const N: usize>(kind: EventKind, arguments: [u8; N]) -> Self {
        Self::new(kind, "", arguments)
    }

    /// Returns `None` unless the subject is a monster. Otherwise returns its ID token, or 0 for none.
    ///
    /// Format version 1 used [`EventKind::Burned`] and [`EventKind::Rolled`] for monsters too, so their subject
    /// is a monster if `is_investigator` rejects its name.
    pub fn get_monster_token(&self, is_investigator: impl Fn(&str) -> bool) -> Option<u8> {
        match self.kind {
            EventKind::MonsterBurned
            | EventKind::Spawned
            | EventKind::MonsterDamaged
            | EventKind::Defeated => Some(self.arguments[2]),
            EventKind::MonsterRolled => Some(0),
            EventKind::Burned if !is_investigator(&self.subject) => Some(self.arguments[2]),
            EventKind::Rolled if !is_investigator(&self.subject) => Some(0),
            _ => None,
        }
    }
}

named_enum! {
    /// The type of an [`Event`]. Each variant lists its [`Event::arguments`], if it has any.
    EventKind {
        /// `[actions_left]`
        #[serde(rename = "acted")]
        ActionSpent,
        TurnEnded,
        /// `[round]`
        #[serde(rename = "round")]
        RoundStarted,
        EventStep,
        MonsterStep,
        HorrorStep,
        /// The rest of the mythos phase is skipped.
        NoMonsters,
        /// `[card_count, harm, is_face_up]`
        Suffered,
        /// `[card_count, harm, is_face_up]`
        Flipped,
        /// `[card_count, harm, is_face_up]`
        Healed,
        /// `[new_clue_count]`
        #[serde(rename = "clues")]
        CluesChanged,
        /// `[is_set]`
        #[serde(rename = "condition")]
        ConditionChanged,
        /// `[is_set]`
        #[serde(rename = "darkness")]
        DarknessChanged,
        /// `[is_set]`
        #[serde(rename = "in-fire")]
        InFireChanged,
        Gained,
        /// `[has_holder]`
        #[serde(rename = "handed")]
        Transferred,
        Discarded,
        /// `[discarded_count, damage, health]`
        Wounded,
        /// `[discarded_count, horror, sanity]`
        Insane,
        Eliminated,
        /// The last investigator phase starts.
        LastPhase,
        /// `[is_won]`
        #[serde(rename = "ended")]
        GameEnded,
        /// `[successes, investigations, blanks]`
        Rolled,
        /// `[successes, investigations, blanks]`
        MonsterRolled,
        /// `[die_count]`
        Rerolled,
        /// `[die_count]`
        Converted,
        /// `[clue_count]`
        SpentClues,
        /// `[result, required_successes]`
        Passed,
        /// `[result, required_successes]`
        Failed,
        /// The opponent's `[result]` in an opposed test.
        Resisted,
        /// The `[result]` of a test with no difficulty.
        Tallied,
        /// `[result, remaining_card_count]`
        Negated,
        /// `[result, required_successes]`
        Pushed,
        /// `[result, required_successes]`
        NotPushed,
        /// `[result, possession_count]`
        Stole,
        /// `[result, required_successes]`
        #[serde(rename = "unblocked")]
        BarricadeMoved,
        /// `[result, required_successes]`
        #[serde(rename = "smashed")]
        BarricadeBroken,
        /// `[result, required_successes]`
        #[serde(rename = "held")]
        BarricadeHeld,
        /// `[result, extinguishable_count]`
        #[serde(rename = "doused")]
        ExtinguishTested,
        /// `[remaining_allowance]`
        #[serde(rename = "put-out")]
        FireExtinguished,
        /// `[new_fire_count]`
        FirePlaced,
        /// `[new_fire_count]`
        FireSpread,
        Burned,
        /// `[0, 0, token]`
        MonsterBurned,
        /// `[health, 0, token]`
        Spawned,
        /// `[damage, remaining_health, token]`
        #[serde(rename = "hurt")]
        MonsterDamaged,
        /// `[0, 0, token]`
        Defeated,
        /// `[move_count]`
        #[serde(rename = "attempt")]
        AttemptStarted,
        /// `[exact_count, misplaced_count]`
        Guessed,
        Swapped,
        Slid,
        Stacked,
        Solved,
        /// An attempt ended with its puzzle unsolved.
        #[serde(rename = "kept")]
        PuzzleSuspended,
        Packed,
        #[serde(rename = "by-hand")]
        Corrected,
    }
}
