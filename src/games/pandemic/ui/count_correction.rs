//! The sheets that correct one location or one investigator with a single tap.

use super::{
    names::{format_cultist_count_name, format_investigator, format_location},
    sheet_address::GameSheet,
};
use crate::{
    engine::GameRules,
    games::pandemic::rules::{
        Action, Game, Investigator, Location, MAX_CULTISTS_PER_LOCATION, MAX_SANITY, SHOGGOTH_COUNT, Table,
    },
    ui::prelude::*,
};

/// Returns the correction that applies `edit` to the table of `game`.
pub(super) fn build_correction(game: &Game, edit: &dyn Fn(&mut Table)) -> Action {
    let mut table = game.table.clone();
    edit(&mut table);
    Action::CorrectTable(Box::new(table))
}

/// Renders a button for each count up to `max_count`, which dispatches the correction that `set_count` makes.
fn render_count_picker(
    session: SessionHandle<Game>,
    game: &Game,
    name: String,
    (current_count, max_count): (u8, u8),
    set_count: &dyn Fn(&mut Table, u8),
) -> Element {
    let render_button = |count: u8| {
        let correction = build_correction(game, &|table| set_count(table, count));
        let button = Button::new(format!("{name}: {count}"))
            .class("large")
            .content(render_text(count))
            .pressed(count == current_count)
            .dimmed(game.validate_action(&correction).is_err());
        if count == current_count {
            button.on_tap(navigate_back)
        } else {
            button.on_tap(session.bind_action_and_close(correction))
        }
    };
    let buttons = render_group("choices", (0..=max_count).map(render_button));
    render_group("count-picker", [render_hint(name.clone()), buttons])
}

fn render_counts(session: SessionHandle<Game>, title: String, pickers: Vec<Element>) -> Element {
    let form_button = Button::new(t!("pan-fix-more"))
        .icon("fix")
        .on_tap(session.bind_sheet_replacement(GameSheet::Correction));
    render_section(title, render_all(pickers.into_iter().chain([form_button])))
}

pub(super) fn render_location_counts(
    session: SessionHandle<Game>,
    game: &Game,
    location: Location,
) -> Element {
    let cultist_range = (game.table.count_cultists_at(location), MAX_CULTISTS_PER_LOCATION);
    let shoggoth_range = (game.table.count_shoggoths_at(location), SHOGGOTH_COUNT);
    let pickers = vec![
        render_count_picker(
            session,
            game,
            format_cultist_count_name(game),
            cultist_range,
            &|table, count| table.cultist_counts[location as usize] = count,
        ),
        render_count_picker(session, game, t!("pan-shoggoths"), shoggoth_range, &|table, count| {
            table.set_shoggoths_at(location, count)
        }),
    ];
    render_counts(session, format_location(location), pickers)
}

/// Renders the sanity of `investigator`, or of the first player if it is not in the team.
pub(super) fn render_sanity_count(
    session: SessionHandle<Game>,
    game: &Game,
    investigator: Investigator,
) -> Element {
    let player = game.table.get_player(investigator);
    let picker =
        render_count_picker(session, game, t!("pan-sanity"), (player.sanity, MAX_SANITY), &|table, count| {
            table.get_player_mut(investigator).sanity = count
        });
    render_counts(session, format_investigator(player.investigator), vec![picker])
}
