//! The state that the parts of the turn screen share during one step.

use crate::{
    games::claustrophobia::rules::{Action, Attack, Fighter, Game, Side, Space, Stage},
    ui::prelude::*,
};

/// The part of an action that the player has selected so far.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Selection {
    pub attacker: Option<Fighter>,
    pub target: Option<Fighter>,
    /// The number of figures that roll together, at least 1.
    pub figure_count: u8,
    /// A space that accepts several subsets of the dice.
    pub space: Option<Space>,
}

impl Selection {
    /// Nothing is selected.
    pub const EMPTY: Self = Self { attacker: None, target: None, figure_count: 1, space: None };
}

impl From<Attack> for Selection {
    fn from(Attack { attacker, target, figure_count }: Attack) -> Self {
        Self { attacker: Some(attacker), target: Some(target), figure_count, space: None }
    }
}

/// The inputs of each part of the turn screen.
pub(super) struct TurnContext {
    pub session: SessionHandle<Game>,
    pub game: Game,
    /// Empty unless the prompt is a choice.
    pub legal_actions: Vec<Action>,
    pub selection: Signal<Selection>,
}

impl TurnContext {
    /// Returns whether the screen shows the solo demon player's priority list.
    pub fn has_priority_list(&self) -> bool {
        let game = &self.game;
        game.solo.is_some()
            && game.stage == Stage::DemonActions
            && game.tasks.is_empty()
            && !game.list_fighters(Side::Demons).is_empty()
    }

    /// Returns a tap handler that replaces the selection with `selection`.
    pub fn bind_selection(&self, selection: Selection) -> impl FnMut() + use<> {
        let mut signal = self.selection;
        move || signal.set(selection)
    }

    /// Renders the button that clears the selection.
    pub fn render_cancel_button(&self) -> Element {
        Button::new(t!("cancel")).on_tap(self.bind_selection(Selection::EMPTY))
    }
}
