//! Applies the box profile edits that follow from Undo and Redo.

use crate::{
    games::mansions::{rules::Game, ui::table_session::TableSession},
    ui::{data::edit_box_profile, prelude::*},
};

/// Renders nothing. It runs after each change of the session.
#[component]
pub(super) fn BoxSync(session: TableSession) -> Element {
    use_effect(move || {
        let (game, save_id) = (session.get_game(), session.get_save_id());
        // A task does not subscribe to the profile, so two tabs at different steps cannot trigger each other.
        spawn(async move {
            let edits = game.list_history_edits(&get_box_profile::<Game>(), &save_id);
            if !edits.is_empty() {
                edit_box_profile::<Game>(move |profile| {
                    edits.iter().for_each(|edit| profile.apply_edit(edit))
                });
            }
        });
    });
    VNode::empty()
}
