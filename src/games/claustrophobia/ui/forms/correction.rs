//! "Fix the table".

use std::ops::RangeInclusive;

use super::face_picker::render_face_picker;
use crate::{
    games::claustrophobia::{
        rules::{Action, Fighter, Game, Scenario, Stage, Table, Warrior},
        ui::{
            descriptions::describe_modifier,
            labels::{format_fighter_name, format_warrior_name},
        },
    },
    ui::prelude::*,
};

/// The form that edits a copy of the table and submits it as a correction.
#[component]
pub fn CorrectionForm(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    let binding = Binding::from_signal(use_draft("correction", || game.table.clone()));
    let table = &binding.value;
    let warrior_sections = (0..table.warriors.len()).map(|index| {
        let fields =
            render_warrior_fields(&game, &binding.project_field(move |table| &mut table.warriors[index]));
        render_section(format_warrior_name(&game, index as u8), fields)
    });
    let modifier_buttons = table.modifiers.iter().enumerate().map(|(index, modifier)| {
        Button::new(describe_modifier(&game, *modifier))
            .icon("delete")
            .on_tap(binding.bind_edit(move |table| _ = table.modifiers.remove(index)))
    });
    let reset_button = Button::new(t!("cla-refresh"))
        .disabled(!table.has_spent_attacks_or_gifts())
        .on_tap(binding.bind_edit(Table::reset_attacks_and_gifts));
    rsx! {
        {render_counter_steppers(&game, &binding)}
        if game.setup.scenario.has_goal_tile() {
            {render_switch(t!("cla-found"), binding.project_field(|table| &mut table.is_goal_tile_found))}
        }
        {render_switch(t!("cla-hungry-laid"), binding.project_field(|table| &mut table.has_hungry_tunnel))}
        {render_switch(t!("cla-blessing-used"), binding.project_field(|table| &mut table.is_blessing_used))}
        {warrior_sections}
        if !table.modifiers.is_empty() { {render_fieldset(&t!("cla-modifiers"), "list", render_all(modifier_buttons))} }
        {reset_button}
        {Button::new(t!("cla-stop")).class("danger").on_tap(session.bind_action_and_close(Action::EndGame))}
        {session.render_correction_button(Action::CorrectTable(Box::new(table.clone())), *table != game.table)}
    }
}

fn render_counter_steppers(game: &Game, binding: &Binding<Table>) -> Element {
    let (table, scenario, mut steppers) = (&binding.value, game.setup.scenario, Vec::new());
    let mut add_stepper = |label: String, value: Binding<u8>, range: RangeInclusive<u8>| {
        steppers.push(render_stepper(&label, None, value, range));
    };
    add_stepper(t!("cla-threat"), binding.project_field(|table| &mut table.threat), 0..=Table::MAX_THREAT);
    add_stepper(
        t!("cla-troglodytes"),
        binding.project_field(|table| &mut table.troglodyte_count),
        0..=Table::MAX_TROGLODYTES,
    );
    add_stepper(t!("cla-tough"), binding.project_field(|table| &mut table.tough_count), 0..=Table::MAX_TOUGH);
    add_stepper(
        t!("cla-demons-come"),
        binding.project_value(table.demon_wounds.len() as u8, |table, count| {
            table.demon_wounds.resize(count.into(), 0);
        }),
        0..=scenario.get_demon_limit() as u8,
    );
    for index in 0..table.demon_wounds.len() {
        add_stepper(
            t!("cla-wounds-of", name = format_fighter_name(game, Fighter::Demon(index as u8))),
            binding.project_field(move |table| &mut table.demon_wounds[index]),
            0..=game.get_max_demon_wounds(),
        );
    }
    if let Some(limit) = scenario.get_track_limit() {
        add_stepper(t!("cla-track" / scenario), binding.project_field(|table| &mut table.track), 1..=limit);
    }
    if let limit @ 1.. = scenario.get_seal_limit() {
        add_stepper(t!("cla-seals"), binding.project_field(|table| &mut table.seal_count), 0..=limit);
    }
    add_stepper(
        t!("cla-next-destiny"),
        binding.project_value(table.count_destiny_dice(), Table::set_destiny_dice),
        0..=Table::MAX_DICE,
    );
    for index in 0..table.dice_pool.len() {
        let die = binding.project_field(move |table| &mut table.dice_pool[index]);
        add_stepper(t!("cla-pool-die", number = index + 1), die, 1..=6);
    }
    render_all(steppers)
}

fn render_warrior_fields(game: &Game, binding: &Binding<Warrior>) -> Element {
    let scenario = game.setup.scenario;
    let die_stepper = binding.value.die.map(|die| {
        let die = binding.project_value(die, |warrior, die| warrior.set_die(Some(die)));
        render_stepper(&t!("cla-action-die"), None, die, 1..=6)
    });
    rsx! {
        {render_face_picker(&t!("cla-cancelled"), binding.project_field(|warrior| &mut warrior.cancelled_lines))}
        {die_stepper}
        if game.stage != Stage::SetUp {
            {render_switch(t!("cla-exhausted"), binding.project_field(|warrior| &mut warrior.is_exhausted))}
        }
        if scenario == Scenario::Invasion {
            {render_switch(t!("cla-at-shaft"), binding.project_field(|warrior| &mut warrior.is_at_shaft))}
        }
        if scenario.allows_escape() {
            {render_switch(t!("cla-is-out"), binding.project_field(|warrior| &mut warrior.has_escaped))}
        }
    }
}
