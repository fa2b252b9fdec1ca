//! The "Fix the table" sheet, which edits a copy of the table and submits it as one correction.

use super::{
    icons::{create_investigator_button, format_sprite_id},
    map::{create_location_button, render_map},
    names::{format_cultist_count_name, format_investigator, format_location, format_old_one},
};
use crate::{
    games::pandemic::rules::{
        Action, Game, Gate, Location, MAX_ACTION_COUNT, MAX_CULTISTS_PER_LOCATION, MAX_SANITY, OldOne,
        Player, Relic, SHOGGOTH_COUNT, Table,
    },
    ui::prelude::*,
};

#[component]
pub(super) fn CorrectionForm(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    let binding = Binding::from_signal(use_draft("correction", || game.table.clone()));
    let mut selected_location = use_signal(|| game.table.get_active_player().location);
    let render_location = |location| {
        create_location_button(&game.setup, &binding.value, location, "")
            .pressed(location == selected_location())
            .on_tap(move || selected_location.set(location))
    };
    let correction = Action::CorrectTable(Box::new(binding.value.clone()));
    rsx! {
        div { class: "location-picker", {render_map(&render_location)} }
        {render_location_section(&binding, &game, selected_location())}
        {render_players_section(&binding, &game)}
        {render_cards_section(&binding, &game)}
        {session.render_correction_button(correction, binding.value != game.table)}
    }
}

/// Writes a count into the table. It is boxed so that the stepper is compiled once.
type CountSetter = Box<dyn Fn(&mut Table, u8)>;

fn render_count_stepper(
    binding: &Binding<Table>,
    label: String,
    count: u8,
    max_count: u8,
    set_count: CountSetter,
) -> Element {
    render_stepper(&label, None, binding.project_value(count, set_count), 0..=max_count)
}

fn render_location_section(binding: &Binding<Table>, game: &Game, location: Location) -> Element {
    let (table, town) = (&binding.value, location.get_town());
    let cultist_stepper = render_count_stepper(
        binding,
        format_cultist_count_name(game),
        table.count_cultists_at(location),
        MAX_CULTISTS_PER_LOCATION,
        Box::new(move |table, count| table.cultist_counts[location as usize] = count),
    );
    let shoggoth_stepper = render_count_stepper(
        binding,
        t!("pan-shoggoths"),
        table.count_shoggoths_at(location),
        SHOGGOTH_COUNT,
        Box::new(move |table, count| table.set_shoggoths_at(location, count)),
    );
    let render_player_button = |&player: &Player| {
        create_investigator_button(&player.investigator).pressed(player.location == location).on_tap(
            binding.bind_edit(move |table| table.get_player_mut(player.investigator).location = location),
        )
    };
    let render_gate_button = |gate: Gate| {
        Button::new(t!("pan-gate" / gate))
            .icon(&format_sprite_id(gate.into()))
            .pressed(table.get_gate(town) == gate)
            .on_tap(binding.bind_edit(move |table| table.gates[town as usize] = gate))
    };
    let is_discarded = binding.project_value(
        table.summoning_deck.discards.contains(&location),
        move |table, is_discarded| {
            table.summoning_deck.move_card(location, is_discarded);
        },
    );
    render_section(
        format_location(location),
        rsx! {
            {cultist_stepper}
            {shoggoth_stepper}
            if !game.setup.is_summoning_only {
                {render_choices(&t!("pan-fix-here"), table.players.iter().map(render_player_button))}
            }
            if location.has_gate() { div { class: "choices", {Gate::ALL.into_iter().map(render_gate_button)} } }
            {render_switch(t!("pan-fix-discarded"), is_discarded)}
        },
    )
}

fn render_players_section(binding: &Binding<Table>, game: &Game) -> Element {
    let table = &binding.value;
    let render_sanity_stepper = |&Player { investigator, sanity, .. }: &Player| {
        render_count_stepper(
            binding,
            t!("pan-sanity-of", who = format_investigator(investigator)),
            sanity,
            MAX_SANITY,
            Box::new(move |table, sanity| table.get_player_mut(investigator).sanity = sanity),
        )
    };
    let render_active_button = |(index, player): (u8, &Player)| {
        let game = game.clone();
        create_investigator_button(&player.investigator)
            .pressed(table.active_index == index)
            .on_tap(binding.bind_edit(move |table| game.reassign_turn(table, index)))
    };
    let action_stepper = render_count_stepper(
        binding,
        t!("actions-left"),
        table.count_remaining_actions(),
        MAX_ACTION_COUNT,
        Box::new(Table::set_remaining_actions),
    );
    render_section(
        t!("pan-rule-investigators"),
        rsx! {
            if !game.setup.is_summoning_only { {table.players.iter().map(render_sanity_stepper)} }
            {render_choices(&t!("whose-turn"), (0..).zip(&table.players).map(render_active_button))}
            if !game.setup.is_summoning_only { {action_stepper} }
        },
    )
}

fn render_cards_section(binding: &Binding<Table>, game: &Game) -> Element {
    let (table, deck) = (&binding.value, &binding.value.player_deck);
    let (card_count, evil_stirs_count) = (deck.count_cards(), deck.count_evil_stirs());
    let card_stepper = render_count_stepper(
        binding,
        t!("pan-deck"),
        card_count,
        game.build_initial_player_deck().count_cards(),
        Box::new({
            let game = game.clone();
            move |table, count| table.player_deck = game.rebuild_player_deck(count, evil_stirs_count)
        }),
    );
    let evil_stirs_stepper = render_count_stepper(
        binding,
        t!("pan-stirs-left"),
        evil_stirs_count,
        deck.get_max_evil_stirs_count(),
        Box::new({
            let game = game.clone();
            move |table, count| table.player_deck = game.rebuild_player_deck(card_count, count)
        }),
    );
    let warded_turn_stepper = render_count_stepper(
        binding,
        t!("pan-fix-ward"),
        table.warded_turn_count,
        table.get_max_warded_turn_count(),
        Box::new(|table, count| table.warded_turn_count = count),
    );
    let render_awakened_button = |old_one: OldOne| {
        Button::new(format_old_one(old_one))
            .class("small")
            .pressed(table.awakened_old_ones.contains(&old_one))
            .on_tap(binding.bind_edit(move |table| table.toggle_awakened(old_one)))
    };
    let is_cthulhu_awake = game.table.awakened_old_ones.contains(&OldOne::Cthulhu);
    let old_ones = OldOne::iter_shuffled().chain(is_cthulhu_awake.then_some(OldOne::Cthulhu));
    let render_cancelled_button = |old_one: OldOne| {
        let is_cancelled = table.cancelled_old_one == Some(old_one);
        Button::new(format_old_one(old_one)).pressed(is_cancelled).on_tap(
            binding.bind_edit(move |table| table.cancelled_old_one = (!is_cancelled).then_some(old_one)),
        )
    };
    let cancelled_buttons: Vec<_> = table.iter_ongoing_old_ones().map(render_cancelled_button).collect();
    let create_relic_button = |relic: Relic| Button::new(t!("pan-relic" / relic)).class("half");
    let played_relics = binding.project_field(|table| &mut table.played_relics);
    let is_eye_pending = binding.project_field(|table| &mut table.is_mi_go_eye_pending);
    let is_statue_pending = binding.project_field(|table| &mut table.is_bizarre_statue_pending);
    render_section(
        t!("pan-fix-cards"),
        rsx! {
            if !game.setup.is_summoning_only { {card_stepper} {evil_stirs_stepper} }
            {render_choices(&t!("pan-old-ones"), old_ones.map(render_awakened_button))}
            if !cancelled_buttons.is_empty() { {render_choices(&t!("pan-relic-seal-of-leng"), cancelled_buttons)} }
            {render_multi_picker(&t!("pan-played"), played_relics, &Relic::ALL, &create_relic_button)}
            {render_switch(t!("pan-fix-waiting", relic = t!("pan-relic-mi-go-eye")), is_eye_pending)}
            {render_switch(t!("pan-fix-waiting", relic = t!("pan-relic-bizarre-statue")), is_statue_pending)}
            {warded_turn_stepper}
        },
    )
}
