//! The contract between a game's rules and the rest of the app.

use std::fmt::Debug;

use super::{BoxEdit, BoxProfile, BoxValue, GameMetadata, GameResult, Persistable};

/// The input that a game needs next. `A` is its action type and `K` its component key.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt<A, K> {
    /// A decision among [`GameRules::legal_actions`].
    Choice {
        /// The index of the player or side that decides, or `None` if the group decides together.
        player: Option<u8>,
    },
    /// A spin, draw or roll.
    Chance {
        /// The seeded stream that picks the outcome unless `is_physical`.
        stream: &'static str,
        /// Whether the players use the physical component and enter its result.
        is_physical: bool,
        /// At least one action, each with a weight above zero.
        outcomes: Vec<(A, u32)>,
    },
    /// A value that only the players can see, such as a card or a number printed on a mat.
    ComponentValue(K),
    /// The game has ended. Only corrections may still be accepted.
    GameOver(GameResult),
}

/// The state of one game, as a state machine with no randomness and no I/O.
///
/// Pending work is part of the state, so a game can be saved at any [`Prompt`].
pub trait GameRules: Persistable {
    /// Identifies the game in saves, addresses and the names of locale files.
    const ID: &'static str;

    /// A player's decision, a chance outcome, an entered value or a correction.
    type Action: Persistable;
    /// One thing that happened while an action was applied.
    type Event: Persistable;
    /// The reason why an action or a state is invalid.
    type Error: Clone + Debug + PartialEq;
    /// One value printed on a component, as the box profile stores it.
    type BoxValue: BoxValue;
    /// Identifies what [`Prompt::ComponentValue`] asks for.
    type ComponentKey: Clone + Debug + PartialEq;

    /// Returns the input that the game needs next.
    fn current_prompt(&self) -> Prompt<Self::Action, Self::ComponentKey>;

    /// Returns at least one action at a [`Prompt::Choice`], and none at any other prompt.
    ///
    /// Each passes [`Self::validate_action`]. Corrections and free-form amounts may be valid without being listed.
    fn legal_actions(&self) -> Vec<Self::Action>;

    /// Returns one of [`Self::legal_actions`] at a [`Prompt::Choice`], and `None` at any other prompt.
    fn suggest_action(&self) -> Option<Self::Action>;

    /// Checks whether `action` may be applied to this state.
    fn validate_action(&self, action: &Self::Action) -> Result<(), Self::Error>;

    /// Applies `action` and runs the game up to its next prompt, appending to `events`.
    ///
    /// `action` must pass [`Self::validate_action`]. Otherwise this may panic or leave an invalid state.
    fn apply_action_unchecked(&mut self, action: &Self::Action, events: &mut Vec<Self::Event>);

    /// Validates `action`, then applies it. On an error, the state and `events` are unchanged.
    fn apply_action(
        &mut self,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Error> {
        self.validate_action(action)?;
        self.apply_action_unchecked(action, events);
        Ok(())
    }

    /// Checks whether this state is possible on a physical table.
    ///
    /// It guards saves, links and corrections, so no method may panic on a state that it accepts.
    fn validate_state(&self) -> Result<(), Self::Error>;

    /// Returns what the lists of games and the history show.
    fn build_metadata(&self) -> GameMetadata;

    /// Returns whether the players update the physical table at this prompt. Until then, moves accumulate.
    fn is_settled(&self) -> bool {
        true
    }

    /// Returns whether `action` copies the physical table, and so leaves nothing to move.
    fn is_correction(action: &Self::Action) -> bool;

    /// Returns one action equal to `earlier` followed by `later`, if the two should be a single undo step.
    fn merge_actions(_earlier: &Self::Action, _later: &Self::Action) -> Option<Self::Action> {
        None
    }

    /// Returns the component values that `action` carries, for the box profile to store.
    fn extract_box_values(_action: &Self::Action) -> Vec<Self::BoxValue> {
        Vec::new()
    }

    /// Returns the changes to `profile` when `action` is applied to this state, in the save `save_id`.
    fn list_box_edits(
        &self,
        action: &Self::Action,
        _profile: &BoxProfile<Self::BoxValue>,
        _save_id: &str,
    ) -> Vec<BoxEdit<Self::BoxValue>> {
        Self::extract_box_values(action).into_iter().map(BoxEdit::Insert).collect()
    }

    /// Returns this game before its first step, with the same set-up and box values.
    fn create_initial_state(&self) -> Self;

    /// Returns the initial state that "Same deal" shares. `history` yields the states from the start to this one.
    fn create_deal_state(&self, _history: impl Iterator<Item = Self>) -> Self {
        self.create_initial_state()
    }

    /// Returns the id of the reference entry that explains `event`.
    fn get_topic(event: &Self::Event) -> Option<&'static str>;
}

/// Returns whether no two of `items` are equal. It takes quadratic time, so `items` should be short.
pub fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    (0..items.len()).all(|index| !items[..index].contains(&items[index]))
}
