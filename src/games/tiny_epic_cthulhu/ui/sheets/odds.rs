//! The contents of the bag, and the odds of the legal actions and the next spin.

use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::{
        rules::{Action, ComponentValue, Danger, Game, Pile, PlayerAction},
        ui::{labels, names, pictures, sheet_address::GameSheet, values},
    },
    ui::prelude::*,
};

/// Renders each kind of tentacle in `bag` with its count and its probability.
pub fn render_bag(bag: Pile) -> Element {
    let render_row = |(tentacle, count): (_, u8)| {
        let probability = f64::from(count) / f64::from(bag.count_all());
        rsx! {
            li {
                span { class: "bag-icons", {pictures::render_tentacles(std::iter::repeat_n(tentacle, count.into()))} }
                span { "{names::format_tentacle(tentacle)} " b { "{count}" } " · {format_percent(probability)}" }
            }
        }
    };
    rsx! { h3 { {t!("tec-odds-bag", count = bag.count_all())} } ul { class: "bag", {bag.iter_counts().map(render_row)} } }
}

pub(super) fn render_odds(session: SessionHandle<Game>, game: &Game) -> Element {
    if let Some(mat) = game.find_seat_without_delirium_track().and_then(|seat| game.find_mat(seat)) {
        let value = ComponentValue::Mat(mat.clone());
        let index = game
            .components
            .list_editable_values()
            .iter()
            .position(|other| *other == value)
            .unwrap_or_default();
        let button = Button::new(values::format_name(&value))
            .on_tap(session.bind_sheet(GameSheet::ValueForm { index }));
        return rsx! { {render_bag(game.table.bag)} {render_hint(t!("tec-odds-need-track"))} {button} };
    }
    let (mut move_meters, mut roll_meters, mut is_exact) = (Vec::new(), Vec::new(), true);
    for action in game.legal_actions() {
        let Action::Act(action) = action else { continue };
        let label = render_text(labels::format_player_action(game, action));
        match action {
            PlayerAction::Move(_) => move_meters.extend(game.compute_move_odds(action).map(|odds| {
                is_exact &= odds.is_exact;
                render_probability_meter(label, odds.values[Danger::AnyCurse as usize])
            })),
            PlayerAction::Banish(_) | PlayerAction::Seal { .. } => {
                roll_meters.push(match game.compute_success_odds(action) {
                    Some(odds) => {
                        is_exact &= odds.is_exact;
                        render_probability_meter(label, odds.values[0])
                    }
                    None => render_meter(label, 0.0, t!("tec-odds-no-dice")),
                })
            }
            _ => {}
        }
    }
    let has_actions = !move_meters.is_empty() || !roll_meters.is_empty();
    rsx! {
        {render_bag(game.table.bag)}
        if !move_meters.is_empty() { h3 { {t!("tec-odds-moves")} } div { {move_meters.into_iter()} } }
        if !roll_meters.is_empty() { h3 { {t!("tec-odds-rolls")} } div { {roll_meters.into_iter()} } }
        if has_actions { {render_probability_note(is_exact)} }
        h3 { {t!("tec-odds-spin", name = names::format_seat(game, game.get_next_seat()))} }
        if let Some(odds) = game.compute_spin_odds() {
            div { id: "spin-odds",
                for (danger, probability) in Danger::ALL.into_iter().zip(odds.values) { {render_probability_meter(render_text(t!("tec-danger" / danger)), probability)} }
            }
            {render_probability_note(odds.is_exact)}
        } else {
            {render_hint(t!("tec-odds-later"))}
        }
    }
}
