//! The fields of each kind of component value.

use std::rc::Rc;

use super::{abilities::render_ability_fields, card::render_card_fields};
use crate::{
    games::claustrophobia::{
        rules::{ComponentValue, DestinyBoard, Foe, Space, Stat, Stats, Talent, Warrior},
        ui::pictures::{get_die_symbol_id, get_symbol_id},
    },
    ui::prelude::*,
};

/// The sentinel for a cell that has not been entered. It is outside every printed range.
const EMPTY_CELL: u8 = 9;
const LINE_COUNT: usize = Warrior::LINE_COUNT as usize;
const CELLS_PER_LINE: usize = Stat::ALL.len();

/// Renders the fields of the component that `binding` holds.
pub fn render_value_fields(binding: &Binding<ComponentValue>) -> Element {
    match binding.value.clone() {
        ComponentValue::WarriorBoard { kind, mut lines, talents } => {
            lines.resize(LINE_COUNT, Stats::new(EMPTY_CELL, EMPTY_CELL, EMPTY_CELL));
            let fields = binding.project_value((lines, talents), move |value, (lines, talents)| {
                *value = ComponentValue::WarriorBoard { kind, lines, talents };
            });
            let lines = fields.project_field(|(lines, _)| lines);
            render_all([
                render_hint(t!("cla-board-how")),
                render_with_binding(0, move |cursor| render_line_grid(lines.clone(), cursor)),
                render_talent_picker(fields.project_field(|(_, talents)| talents), &Talent::ALL),
            ])
        }
        ComponentValue::Foe { foe, health, stats, talents } => {
            let fields =
                binding.project_value((health, stats, talents), move |value, (health, stats, talents)| {
                    *value = ComponentValue::Foe { foe, health, stats, talents };
                });
            let health = fields.project_field(|(health, ..)| health);
            let stat_steppers = foe.list_unknown_stats().iter().map(|&stat| {
                render_stepper(
                    &t!("cla-change" / stat),
                    Some(render_icon(&get_symbol_id(stat.into()))),
                    fields.project_field(move |(_, stats, _)| &mut stats[stat]),
                    stat.get_printed_range(),
                )
            });
            rsx! {
                {render_hint(t!("cla-reported"))}
                if matches!(foe, Foe::Demon(_)) {
                    {render_stepper(&t!("cla-health"), None, health, 1..=foe.get_max_health())}
                }
                {stat_steppers}
                {render_talent_picker(fields.project_field(|(.., talents)| talents), foe.list_possible_talents())}
            }
        }
        ComponentValue::DestinyBoard(board) => render_destiny_fields(
            binding.project_value(board, |value, board| *value = ComponentValue::DestinyBoard(board)),
        ),
        ComponentValue::Abilities(abilities) => render_ability_fields(
            binding
                .project_value(abilities, |value, abilities| *value = ComponentValue::Abilities(abilities)),
        ),
        ComponentValue::NewCards(_) => VNode::empty(),
        ComponentValue::Card(card) => {
            render_card_fields(binding.project_value(card, |value, card| *value = ComponentValue::Card(card)))
        }
    }
}

fn render_talent_picker(binding: Binding<Vec<Talent>>, options: &[Talent]) -> Element {
    render_multi_picker(&t!("cla-rule-talents"), binding, options, &|talent| {
        Button::new(t!("cla-talent" / talent)).icon(&get_symbol_id(talent.into()))
    })
}

/// Returns the line index and the statistic of a cell. Cells are numbered in row-major order.
fn locate_cell(cell_index: usize) -> (usize, Stat) {
    (cell_index / CELLS_PER_LINE, Stat::ALL[cell_index % CELLS_PER_LINE])
}

/// Renders a board's cells and a keypad. A key writes the cell at `cursor` and advances the cursor.
fn render_line_grid(lines: Binding<Vec<Stats>>, cursor: Binding<usize>) -> Element {
    let render_cell = |cell_index: usize| {
        let (line_index, stat) = locate_cell(cell_index);
        let text = match lines.value[line_index][stat] {
            EMPTY_CELL => "–".to_owned(),
            value => value.to_string(),
        };
        Button::new(t!(
            "cla-cell",
            line = line_index + 1,
            stat = t!("cla-change" / stat),
            value = text.clone()
        ))
        .pressed(cell_index == cursor.value)
        .content(render_text(text))
        .on_tap(cursor.bind_edit(move |cursor| *cursor = cell_index))
    };
    let (cursor_line_index, cursor_stat) = locate_cell(cursor.value);
    let keys = (0..=6).map(|digit: u8| {
        let write_cell = lines.bind_edit(move |lines| lines[cursor_line_index][cursor_stat] = digit);
        let advance_cursor =
            cursor.bind_edit(|cursor| *cursor = (*cursor + 1) % (LINE_COUNT * CELLS_PER_LINE));
        Button::new(digit.to_string()).disabled(!cursor_stat.get_printed_range().contains(&digit)).on_tap(
            move || {
                write_cell();
                advance_cursor();
            },
        )
    });
    rsx! {
        div { class: "cla-grid",
            for _ in 0..2 { span {} for stat in Stat::ALL { span { {t!("cla-change" / stat)} } } }
            for line_index in 0..LINE_COUNT {
                {render_icon(&get_die_symbol_id(line_index as u8 + 1))}
                {(CELLS_PER_LINE * line_index..CELLS_PER_LINE * (line_index + 1)).map(render_cell)}
            }
        }
        div { class: "tray", {keys} }
    }
}

fn render_destiny_fields(binding: Binding<DestinyBoard>) -> Element {
    let red_toggles = Space::ALL.map(|space| {
        Button::new(t!("cla-space" / space))
            .pressed(binding.value.is_red(space))
            .class("half")
            .on_tap(binding.bind_edit(move |board| board.red_flags[space as usize] ^= true))
    });
    let total_pickers = Space::ALL.into_iter().filter_map(|space| {
        let current_total = binding.value.get_total(space)?;
        let buttons = DestinyBoard::TOTALS
            .map(|total| Button::new(t!("cla-total", total = total)).pressed(total == current_total));
        let total = binding.project_value(current_total, move |board, total| board.set_total(space, total));
        let on_select = Rc::new(move |index: usize| total.set(DestinyBoard::TOTALS[index]));
        Some(render_button_group(&t!("cla-space" / space), buttons.into(), on_select))
    });
    rsx! {
        {render_choices(&t!("cla-red-spaces"), red_toggles)}
        {render_hint(t!("cla-totals-how"))}
        {total_pickers}
    }
}
