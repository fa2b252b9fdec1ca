//! The data that the parts of the turn screen share.

use crate::{
    engine::Moves,
    games::tiny_epic_cthulhu::rules::{Action, Game, Location, Piece},
    ui::prelude::*,
};

/// The data of one render of the turn screen.
pub(super) struct TurnContext {
    pub session: SessionHandle<Game>,
    /// While the wheel spins, the state before the spin.
    pub game: Game,
    /// Empty unless the prompt is a choice, and while the wheel spins.
    pub legal_actions: Vec<Action>,
    /// The changes of the last step, on the table or on the phone. Empty while the wheel spins.
    pub moves: Moves<Location, Piece>,
}

impl TurnContext {
    /// Returns the CSS class that highlights `piece` at `location` if the last step changed it.
    pub fn get_piece_class(&self, location: Location, piece: Piece) -> &'static str {
        let is_changed = |(moved, changes): &(Location, Vec<(Piece, i32)>)| {
            *moved == location && changes.iter().any(|(changed, _)| *changed == piece)
        };
        if self.moves.iter().any(is_changed) { "marked" } else { "" }
    }

    /// Returns the CSS class that highlights `location` if the last step changed it.
    pub fn get_location_class(&self, location: Location) -> &'static str {
        if self.moves.iter().any(|(moved, _)| *moved == location) { "marked" } else { "" }
    }
}
