//! "Fix the table": a form that sets each count to match the physical table.

use crate::{
    games::mansions::{
        rules::{Action, Harm, Investigator, Monster, Phase, Piece, StatusFlag, Table},
        ui::{moves::describe_piece, table_session::TableSession, text::format_monster_name},
    },
    ui::prelude::*,
};

fn render_piece_stepper(piece: Piece<'_>, binding: Binding<u8>, max_count: u8) -> Element {
    let (sprite_id, name) = describe_piece(piece);
    render_stepper(&name, Some(render_icon(&sprite_id)), binding, 0..=max_count)
}

fn render_investigator_fields(binding: &Binding<Table>, seat: u8) -> Element {
    let (investigator, mut fields) = (&binding.value[seat], Vec::new());
    for harm in Harm::ALL {
        for is_face_up in [true, false] {
            fields.push(render_piece_stepper(
                Piece::HarmCard { harm, is_face_up },
                binding.project_field(move |table| table[seat].get_track_mut(harm).get_side_mut(is_face_up)),
                investigator.get_limit(harm),
            ));
        }
        fields.push(render_switch(
            describe_piece(Piece::HarmCondition(harm)).1,
            binding.project_field(move |table| &mut table[seat].get_track_mut(harm).has_condition),
        ));
    }
    let clue_count = binding.project_field(move |table| &mut table[seat].clue_count);
    fields.push(render_piece_stepper(Piece::Clue, clue_count, Investigator::MAX_CLUES));
    let actions_left = binding.project_field(move |table| &mut table[seat].actions_left);
    fields.push(render_stepper(&t!("actions-left"), None, actions_left, 0..=Investigator::MAX_ACTIONS));
    for flag in StatusFlag::ALL {
        let is_set = binding.project_field(move |table| &mut table[seat].flags[flag as usize]);
        fields.push(render_switch(t!("mom-flag" / flag), is_set));
    }
    let is_eliminated = binding.project_value(!investigator.is_in_play(), move |table, is_eliminated| {
        table.set_eliminated(seat, is_eliminated);
    });
    fields.push(render_switch(t!("mom-eliminated"), is_eliminated));
    render_all(fields)
}

fn render_monster_fields(binding: &Binding<Table>, index: usize) -> Element {
    let monster = &binding.value.monsters[index];
    let max_damage = binding.value.compute_max_damage(&monster.species);
    let damage = binding.project_field(move |table| &mut table.monsters[index].damage);
    let token = binding.project_field(move |table| &mut table.monsters[index].token);
    let is_in_fire = binding.project_field(move |table| &mut table.monsters[index].is_in_fire);
    let fields = [
        render_stepper(&t!("mom-harm-damage"), None, damage, 0..=max_damage),
        render_stepper(&t!("mom-id-token"), None, token, 0..=Monster::MAX_COUNT),
        render_switch(t!("mom-flag-burning"), is_in_fire),
        Button::new(t!("mom-discard"))
            .on_tap(binding.bind_edit(move |table| _ = table.monsters.remove(index))),
    ];
    render_card(format_monster_name(monster), render_all(fields))
}

fn render_board_fields(binding: &Binding<Table>) -> Element {
    let round = binding.project_value(binding.value.round as u8, |table, round| table.round = round.into());
    let create_phase_button = |phase: &Phase| Button::new(t!("mom-phase" / phase)).class("half");
    rsx! {
        {render_stepper(&t!("mom-round"), None, round, 1..=Table::MAX_ROUND as u8)}
        {render_picker(&t!("mom-phase"), binding.project_field(|table| &mut table.phase), &Phase::ALL, &create_phase_button)}
        {render_stepper(&t!("mom-fire-spaces"), None, binding.project_field(|table| &mut table.fire_count), 0..=Table::MAX_FIRE)}
        for index in 0..binding.value.monsters.len() { {render_monster_fields(binding, index)} }
    }
}

/// Edits a copy of the table, with one tab for each seat and a last one for the board.
#[component]
pub(super) fn CorrectionSheet(session: TableSession, initial_tab: u8) -> Element {
    let game = session.get_game();
    let table = Binding::from_signal(use_draft("correction", || game.table.clone()));
    let tab_index = Binding::from_signal(use_signal(|| initial_tab));
    let tab_indices: Vec<_> = (0..=table.value.investigators.len() as u8).collect();
    let create_tab_button = |index: &u8| {
        Button::new(match table.value.get_investigator(*index) {
            Some(_) => table.value.get_short_name(*index).to_owned(),
            None => t!("mom-board"),
        })
    };
    let fields = match table.value.get_investigator(tab_index.value) {
        Some(_) => render_investigator_fields(&table, tab_index.value),
        None => render_board_fields(&table),
    };
    let correction = Action::CorrectTable(Box::new(table.value.clone()));
    rsx! {
        {render_picker(&t!("mom-fix-what"), tab_index, &tab_indices, &create_tab_button)}
        {fields}
        {session.render_correction_button(correction, table.value != game.table)}
    }
}
