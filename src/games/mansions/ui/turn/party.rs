//! The row of investigator tiles.

use crate::{
    games::mansions::{
        rules::{Action, Game, Harm, Investigator, Piece},
        ui::{moves::describe_piece, table_session::TableSession, text::format_sprite_id},
    },
    ui::prelude::*,
};

/// Renders a tile for each investigator. A tap selects one.
pub fn render_party(session: TableSession, game: &Game) -> Element {
    render_group("party", game.table.iter_seats().map(|(seat, _)| render_tile(session, game, seat)))
}

fn format_harm_ratio(investigator: &Investigator, harm: Harm) -> String {
    format!("{}/{}", investigator.get_track(harm).count_all(), investigator.get_limit(harm))
}

fn format_accessible_name(investigator: &Investigator, action_count: u8) -> String {
    let counters = t!(
        "mom-tile",
        name = &investigator.card.name,
        damage = format_harm_ratio(investigator, Harm::Damage),
        horror = format_harm_ratio(investigator, Harm::Horror),
        clues = investigator.clue_count,
        actions = action_count
    );
    let harm_conditions = Harm::ALL
        .into_iter()
        .filter(|harm| investigator.get_track(*harm).has_condition)
        .map(|harm| describe_piece(Piece::HarmCondition(harm)).1);
    join_with_commas(
        std::iter::once(counters)
            .chain(harm_conditions)
            .chain(investigator.iter_flags().map(|flag| t!("mom-flag" / flag)))
            .chain(investigator.elimination_round.map(|_| t!("mom-eliminated"))),
    )
}

fn render_tile(session: TableSession, game: &Game, seat: u8) -> Element {
    let (investigator, action_count) = (&game.table[seat], game.table.count_available_actions(seat));
    let conditions = Harm::ALL.into_iter().filter(|harm| investigator.get_track(*harm).has_condition);
    let content = rsx! {
        b { {game.table.get_short_name(seat)} }
        span { class: "pips",
            if investigator.is_in_play() {
                for _ in 0..action_count { i {} }
                for harm in conditions { {render_icon(&describe_piece(Piece::HarmCondition(harm)).0)} }
                for flag in investigator.iter_flags() { {render_icon(&format_sprite_id(flag))} }
            } else {
                {render_icon("mom-skull")}
            }
        }
        for harm in Harm::ALL {
            span { class: "gauge", style: "--count:{investigator.get_track(harm).count_all()};--limit:{investigator.get_limit(harm)}" }
        }
    };
    let is_selected = seat == game.selected_seat;
    Button::new(format_accessible_name(investigator, action_count))
        .content(content)
        .pressed(is_selected)
        .dimmed(!investigator.is_in_play())
        .on_tap(move || {
            if !is_selected {
                session.amend_last_step(Action::Select { seat });
            }
        })
}
