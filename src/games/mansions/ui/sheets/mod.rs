//! The bodies of the game's own sheets.

mod cards;
mod correction;
mod harm;
mod monsters;
mod more_actions;
mod odds;
mod pack;
mod puzzles;
mod spawn;

pub(super) use self::{monsters::render_monster, odds::render_odds_table};
use super::game_sheet::{GameSheet, SheetName};
use crate::{
    games::mansions::{rules::Harm, ui::table_session::TableSession},
    ui::prelude::*,
};

/// Renders the body of `sheet`.
pub(super) fn render_sheet(session: TableSession, sheet: GameSheet) -> Element {
    let game = session.get_game();
    let render_values = |index| session.render_values_sheet(&game.table.list_component_values(), index);
    let render_correction = |initial_tab| {
        if game.can_correct_table() {
            rsx! { correction::CorrectionSheet { session, initial_tab } }
        } else {
            render_hint(t!("mom-fix-later"))
        }
    };
    match sheet {
        GameSheet::Correction { tab_index } => render_correction(tab_index),
        GameSheet::ValueForm { index } => render_values(Some(index)),
        GameSheet::SpeciesForm { index } => spawn::render_species_form(session, &game, index),
        GameSheet::Named(name) => match name {
            SheetName::Correction => render_correction(game.selected_seat),
            SheetName::Odds => render_odds_table(),
            SheetName::Values => render_values(None),
            SheetName::Damage => harm::render_harm_sheet(session, &game, Harm::Damage),
            SheetName::Horror => harm::render_harm_sheet(session, &game, Harm::Horror),
            SheetName::Cards => rsx! { cards::CardsSheet { session } },
            SheetName::Monsters => rsx! { monsters::MonstersSheet { session } },
            SheetName::Spawn => spawn::render_species_list(session, &game),
            SheetName::Puzzles => rsx! { puzzles::PuzzlesSheet { session } },
            SheetName::MoreActions => rsx! { more_actions::MoreActionsSheet { session } },
            SheetName::Pack => rsx! { pack::PackSheet { session } },
        },
    }
}
