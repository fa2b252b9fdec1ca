//! The screen of a packed game.

use crate::{
    games::mansions::{
        rules::Action,
        ui::{
            game_sheet::{GameSheet, SheetName},
            table_session::TableSession,
        },
    },
    ui::prelude::*,
};

/// Renders the confirmation that the game is packed, and `table` to lay out.
pub(super) fn render_packed_screen(session: TableSession, table: Element) -> Element {
    let open_pack_sheet = session.bind_sheet(GameSheet::Named(SheetName::Pack));
    rsx! {
        div { class: "body", tabindex: 0,
            div { class: "packed",
                {render_icon("mom-pack")}
                h2 { tabindex: -1, {t!("mom-event-packed")} }
                p { {t!("mom-packed-about")} }
                div { class: "row",
                    {Button::new(t!("mom-edit-notes")).on_tap(open_pack_sheet)}
                    {Button::new(t!("mom-close-game")).on_tap(navigate_back)}
                }
            }
            {session.render_pending_report()}
            h3 { {t!("lay-out")} }
            p { {t!("mom-lay-out-about")} }
            {table}
            {session.render_primary(Action::Unpack)}
        }
    }
}
