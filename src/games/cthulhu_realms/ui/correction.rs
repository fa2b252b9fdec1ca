//! "Fix the table": a form for the players' values, the active seat and the conjuring power.

use super::{locations, text};
use crate::{
    games::cthulhu_realms::rules::{Action, Game, Location, LocationKind, Player, Seat},
    ui::prelude::*,
};

/// The initial value of a Location that the form adds.
const DEFAULT_LOCATION: Location = Location::new(LocationKind::Plain, 4);

/// Edits a copy of the table, and submits it as one correction.
#[component]
pub(super) fn CorrectionForm(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    let table = Binding::from_signal(use_draft("correction", || game.table.clone()));
    let seats: Vec<_> = game.table.iter_seats().collect();
    let neighbours = table.value.list_neighbours();
    let create_seat_button = |seat: &Seat| Button::new(text::format_player(&game, *seat));
    let render_player_card = |seat: Seat| {
        let player = table.project_field(move |table| &mut table[seat]);
        render_card(
            text::format_player(&game, seat),
            render_player_fields(&player, neighbours.contains(&seat)),
        )
    };
    rsx! {
        {render_hint(t!("cr-fix-about"))}
        {render_picker(&t!("whose-turn"), table.project_field(|table| &mut table.active_seat), &seats, &create_seat_button)}
        {render_counter(&t!("cr-rule-power"), &table.project_field(|table| &mut table.power))}
        {game.table.iter_seats().map(render_player_card)}
        {session.render_correction_button(Action::CorrectTable(table.value.clone()), table.value != game.table)}
    }
}

fn render_player_fields(player: &Binding<Player>, is_neighbour: bool) -> Element {
    let add_location = player.bind_edit(|player| player.locations.push(DEFAULT_LOCATION));
    rsx! {
        {render_counter(&t!("cr-sanity"), &player.project_field(|player| &mut player.sanity))}
        if is_neighbour { {render_counter(&t!("cr-incoming"), &player.project_field(|player| &mut player.incoming_loss))} }
        {(0..player.value.locations.len()).map(|index| render_location_fields(player, index))}
        {Button::new(t!("cr-add-title")).icon("plus").disabled(!player.value.can_add_location()).on_tap(add_location)}
        {render_counter(&t!("cr-games-won"), &player.project_field(|player| &mut player.win_count))}
        {render_text_field(&t!("cr-name"), player.project_field(|player| &mut player.name), Player::MAX_NAME_LENGTH)}
    }
}

fn render_location_fields(player: &Binding<Player>, index: usize) -> Element {
    let location = player.value.locations[index];
    let kind = player.project_field(move |player| &mut player.locations[index].kind);
    let sanity = player.project_field(move |player| &mut player.locations[index].sanity);
    let damage = player.project_field(move |player| &mut player.locations[index].damage);
    let remove_location = player.bind_edit(move |player| _ = player.locations.remove(index));
    rsx! {
        {locations::render_kind_picker(kind)}
        {render_stepper(&t!("cr-printed"), None, sanity, location.get_sanity_range())}
        {render_stepper(&t!("cr-damage"), None, damage, location.get_damage_range())}
        {Button::new(t!("cr-remove", location = text::format_location(location))).class("danger").on_tap(remove_location)}
    }
}

/// Renders a stepper with no upper limit, and with steps of 1 and 5.
fn render_counter(label: &str, count: &Binding<u32>) -> Element {
    let render_step = |delta: i32| {
        let delta_text = format_signed(delta.into());
        Button::new(format!("{label} {delta_text}"))
            .content(render_text(delta_text))
            .disabled(delta < 0 && count.value == 0)
            .on_tap(count.bind_edit(move |value| *value = value.saturating_add_signed(delta)))
    };
    let controls = rsx! { {render_step(-5)} {render_step(-1)} output { "{count.value}" } {render_step(1)} {render_step(5)} };
    render_fieldset(label, "counter", controls)
}
