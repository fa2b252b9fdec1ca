//! Location badges, and the sheet that adds, damages and destroys one player's Locations.

use super::text;
use crate::{
    games::cthulhu_realms::rules::{Action, Game, Location, LocationKind, Seat},
    ui::prelude::*,
};

/// The highest sanity on the sheet's keypad. The correction form accepts higher values.
const MAX_KEYPAD_SANITY: u8 = 12;

pub(super) fn get_sprite_id(kind: LocationKind) -> String {
    format!("cr-{}", if kind == LocationKind::Plain { "location" } else { kind.into() })
}

/// Renders the kind and the remaining sanity of `location`. `is_targeted` if the best split destroys it.
pub(super) fn render_badge(location: Location, is_targeted: bool) -> Element {
    let state_class = if is_targeted {
        "targeted"
    } else if location.damage > 0 {
        "damaged"
    } else {
        ""
    };
    let description = format!("{} {}", t!("cr-kind" / location.kind), location.get_remaining_sanity());
    rsx! {
        span { class: "badge {state_class}", role: "img", aria_label: "{description}",
            {render_icon(&get_sprite_id(location.kind))} "{location.get_remaining_sanity()}" }
    }
}

pub(super) fn render_kind_picker(selected_kind: Binding<LocationKind>) -> Element {
    let create_button =
        |kind: &LocationKind| Button::new(t!("cr-kind" / kind)).icon(&get_sprite_id(*kind)).class("half");
    render_picker(&t!("cr-kind-label"), selected_kind, &LocationKind::ALL, &create_button)
}

/// The sheet for the Locations of `seat`, which must exist.
#[component]
pub(super) fn LocationsSheet(session: SessionHandle<Game>, seat: Seat) -> Element {
    let selected_kind = use_signal(|| LocationKind::Plain);
    let game = session.get_game();
    let player = &game.table[seat];
    let targets = rsx! {
        if player.locations.is_empty() { {render_hint(t!("cr-no-locations"))} }
        {(0..player.locations.len() as u8).map(|index| render_location_row(session, &game, seat, index))}
        if let Some(delta) = player.compute_direct_loss_delta() {
            div { class: "row",
                {Button::new(t!("cr-deal-rest", count = player.incoming_loss))
                    .dimmed(game.table.validate_sanity_change(seat, delta).is_err())
                    .on_tap(session.bind_action_and_close(Action::ChangeSanity { seat, delta }))}
                {Button::new(t!("cr-pass")).on_tap(session.bind_action_and_close(Action::PassTurn))}
            }
        }
    };
    let render_key = |sanity: u8| {
        let action = Action::AddLocation { seat, location: Location::new(selected_kind(), sanity) };
        Button::new(game.format_action(&action))
            .content(render_text(sanity))
            .on_tap(session.bind_action_and_close(action))
    };
    rsx! {
        {render_card(text::format_player(&game, seat), targets)}
        h3 { {t!("cr-add-title")} }
        {render_kind_picker(Binding::from_signal(selected_kind))}
        {render_fieldset(&t!("cr-add-sanity"), "keys", render_all((1..=MAX_KEYPAD_SANITY).map(render_key)))}
    }
}

fn render_location_row(session: SessionHandle<Game>, game: &Game, seat: Seat, index: u8) -> Element {
    let table = &game.table;
    let location = table[seat].locations[usize::from(index)];
    let render_button = |name: String, label: String, action: Action, is_dimmed: bool| {
        Button::new(name).content(render_text(label)).dimmed(is_dimmed).on_tap(session.bind_action(action))
    };
    let (damage, destruction) =
        (table.compute_location_damage(seat, index), Action::DestroyLocation { seat, index });
    let damage_label = t!("cr-deal-some", count = damage.unwrap_or(0));
    let damage_name = t!(
        "cr-deal-to",
        label = &damage_label,
        location = text::format_location(location),
        name = text::format_player(game, seat)
    );
    rsx! {
        div { class: "target",
            span { {render_badge(location, false)} span { aria_hidden: true, {t!("cr-kind" / location.kind)} } }
            if seat != table.active_seat {
                {render_button(damage_name, damage_label, Action::DamageLocation { seat, index }, damage.is_err())}
            }
            {render_button(game.format_action(&destruction), t!("cr-destroy"), destruction, table.validate_target(seat).is_err())}
        }
    }
}
