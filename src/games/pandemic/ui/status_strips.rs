//! The rows below the map: the team of a tracked game, or the gates and shoggoths of a summoning-only one.

use super::{
    action_labels::format_board_report,
    count_correction::build_correction,
    icons::format_sprite_id,
    names::{format_investigator, format_short_location, format_town},
    sheet_address::GameSheet,
};
use crate::{
    games::pandemic::rules::{Action, BoardReport, Game, Gate, Location, Player, Town},
    ui::prelude::*,
};

fn render_icon_count(sprite_id: &str, count: impl ToString) -> Element {
    render_all([render_icon(sprite_id), render_text(count)])
}

/// Renders each investigator's sanity, the player deck and the awakened Old Ones. Each opens its correction.
pub(super) fn render_team_strip(session: SessionHandle<Game>, game: &Game) -> Element {
    let table = &game.table;
    let render_player = |&player: &Player| {
        let name = t!("pan-sanity-of", who = format_investigator(player.investigator));
        Button::new(t!("count-correct", name = name))
            .class(if player == table.get_active_player() { "count active" } else { "count" })
            .named_content(render_icon_count(&format_sprite_id(player.investigator.into()), player.sanity))
            .on_tap(session.bind_sheet(GameSheet::SanityCorrection(player.investigator)))
    };
    let deck_count = session.render_count(
        t!("pan-deck"),
        render_icon_count("pan-cards", table.player_deck.count_cards()),
        |game| game.table.player_deck.count_cards().into(),
        |game, delta| {
            let deck = &game.table.player_deck;
            let card_count = deck.count_cards().checked_add_signed(delta)?;
            let deck = game.rebuild_player_deck(card_count, deck.count_evil_stirs());
            Some(build_correction(game, &|table| table.player_deck = deck.clone()))
        },
    );
    let old_one_count = Button::new(t!("pan-old-ones"))
        .class("count")
        .named_content(render_icon_count("pan-old-one", table.awakened_old_ones.len()))
        .on_tap(session.bind_sheet(GameSheet::OldOnes));
    render_group("team", table.players.iter().map(render_player).chain([deck_count, old_one_count]))
}

/// Renders each gate, which a tap seals, and each shoggoth, which a tap defeats.
pub(super) fn render_board_strip(session: SessionHandle<Game>, game: &Game) -> Element {
    let create_button = |name: String, sprite_name: &str, label: String, town: Town| {
        Button::new(name)
            .class(town.into())
            .content(rsx! { {render_icon(&format_sprite_id(sprite_name))} {label} })
    };
    let render_gate = |town: Town| {
        let (gate, report) = (game.table.get_gate(town), BoardReport::SealGate(town));
        if gate == Gate::Open {
            create_button(format_board_report(report), gate.into(), format_town(town), town)
                .on_tap(session.bind_action(Action::Report(report)))
        } else {
            create_button(
                format!("{}, {}", format_town(town), t!("pan-gate" / gate)),
                gate.into(),
                format_town(town),
                town,
            )
            .on_tap(session.bind_sheet(GameSheet::Correction))
        }
    };
    let render_shoggoth = |&location: &Location| {
        let report = BoardReport::DefeatShoggoth(location);
        create_button(
            format_board_report(report),
            "shoggoth",
            format_short_location(location),
            location.get_town(),
        )
        .on_tap(session.bind_action(Action::Report(report)))
    };
    let shoggoths = game.table.shoggoths.iter().map(render_shoggoth);
    render_group("kept-pieces", Town::ALL.into_iter().map(render_gate).chain(shoggoths))
}
