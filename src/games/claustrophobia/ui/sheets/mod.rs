//! The content of the game's own sheets.

mod cards;
mod fighter;
mod leave;

use self::{
    cards::{render_card_list, render_new_card_form},
    fighter::render_fighter_sheet,
    leave::LeaveQueryForm,
};
use super::{
    forms::{CorrectionForm, OneOffEffectForm},
    game_sheet::{FIGHTERS, GameSheet},
    labels::format_action_label,
    pictures::get_symbol_id,
};
use crate::{
    engine::GameRules,
    games::claustrophobia::rules::{Action, Game, Side, Tile},
    ui::prelude::*,
};

/// Renders the body of `sheet`.
pub(super) fn render_game_sheet(session: SessionHandle<Game>, sheet: GameSheet) -> Element {
    let game = session.get_game();
    let render_values = |index| {
        session.render_values_sheet(&game.values, index, |index| GameSheet::Value { index }, Action::SetValue)
    };
    match sheet {
        GameSheet::Correction => rsx! { CorrectionForm { session } },
        GameSheet::Fighter { index } => match FIGHTERS.get(index) {
            Some(fighter) => render_fighter_sheet(session, &game, *fighter),
            None => rsx! { CorrectionForm { session } },
        },
        GameSheet::Gifts => render_legal_actions(session, &game, t!("cla-gifts-how"), |action| {
            matches!(action, Action::UseGift(_))
        }),
        GameSheet::LeaveQuery => rsx! { LeaveQueryForm { session } },
        GameSheet::OneOffEffect => rsx! { OneOffEffectForm { session } },
        GameSheet::Options => render_options(session, &game),
        GameSheet::Values => render_values(None),
        GameSheet::Value { index } => render_values(Some(index)),
        GameSheet::Cards => render_card_list(session, &game),
        GameSheet::NewAdvantage => render_new_card_form(session, Side::Humans),
        GameSheet::NewEvent => render_new_card_form(session, Side::Demons),
        GameSheet::Tiles => render_tile_list(session),
        GameSheet::Blessing => render_legal_actions(session, &game, t!("cla-bless-how"), |action| {
            matches!(action, Action::Bless { .. })
        }),
        GameSheet::ReachGoal => {
            render_legal_actions(session, &game, t!("cla-goal" / game.setup.scenario), |action| {
                matches!(action, Action::ReachGoal { .. })
            })
        }
    }
}

fn render_options(session: SessionHandle<Game>, game: &Game) -> Element {
    let Game { has_real_dice, has_screen_rotation, .. } = *game;
    rsx! {
        {session.render_switch(t!("real-dice"), has_real_dice, Action::SetRealDice(!has_real_dice))}
        {session.render_switch(t!("cla-screen-rotation"), has_screen_rotation, Action::SetScreenRotation(!has_screen_rotation))}
        {render_hint(t!("cla-chance-how"))}
        {session.render_switch(t!("cla-solo"), game.solo.is_some(), Action::SetSolo(game.solo.is_none()))}
        {render_hint(t!("cla-solo-how"))}
    }
}

fn render_tile_list(session: SessionHandle<Game>) -> Element {
    let buttons = Tile::SPECIAL.map(|tile| {
        create_entry_button(
            Some(&get_symbol_id(tile.into())),
            t!("cla-tile" / tile),
            t!("cla-tile-effect" / tile),
        )
        .on_tap(session.bind_action_and_close(Action::LayTile(tile)))
    });
    render_group("list", buttons)
}

/// Renders `hint` and a button for each legal action that satisfies `predicate`.
fn render_legal_actions(
    session: SessionHandle<Game>,
    game: &Game,
    hint: String,
    predicate: fn(&Action) -> bool,
) -> Element {
    let buttons = game.legal_actions().into_iter().filter(predicate).map(|action| {
        Button::new(format_action_label(game, &action))
            .class("half")
            .on_tap(session.bind_action_and_close(action))
    });
    rsx! { {render_hint(hint)} div { class: "choices", {buttons} } }
}
