//! The dice of a skill test, their entry and the advice on Clues. Nothing here depends on a game's state.

use std::rc::Rc;

use super::text::format_sprite_id;
use crate::{
    games::mansions::rules::{Dice, DieFace, RollAdvice},
    ui::prelude::*,
};

/// Renders a button for each of `dice`. If `is_selectable`, a tap toggles its index in `selection`.
pub(super) fn render_dice(dice: Dice, is_selectable: bool, selection: &Binding<Vec<u8>>) -> Element {
    let render_die = |(index, face): (u8, DieFace)| {
        Button::new(t!("mom-face" / face))
            .content(render_icon(&format_sprite_id(face)))
            .pressed(is_selectable && selection.value.contains(&index))
            .disabled(!is_selectable)
            .on_tap(selection.bind_edit(move |indices| toggle_item(indices, index)))
    };
    render_group("dice", (0..).zip(dice.iter_faces()).map(render_die))
}

/// Returns `advice` as a sentence.
pub(super) fn format_advice(advice: RollAdvice) -> String {
    match advice {
        RollAdvice::NoTarget => t!("mom-advice-resist"),
        RollAdvice::Passes { clue_count, required_successes } => {
            t!("mom-advice-clues", count = clue_count, needed = required_successes)
        }
        RollAdvice::FailsInDarkness => t!("mom-error-darkness"),
        RollAdvice::Fails { required_successes } => t!("mom-advice-short", needed = required_successes),
    }
}

/// Asks for the successes, which `selection` then holds, and for the investigation results of `pool_size` dice.
pub(super) fn render_dice_entry(
    pool_size: u8,
    selection: &Binding<Vec<u8>>,
    on_enter: Rc<dyn Fn(Dice)>,
) -> Element {
    let successes = selection.value.first().copied();
    let bind_entry = |dice: Option<Dice>| {
        let on_enter = on_enter.clone();
        move || dice.into_iter().for_each(&*on_enter)
    };
    let success_buttons = (0..=pool_size).map(|count| {
        let button = Button::new(count.to_string());
        if count == pool_size {
            button.on_tap(bind_entry(Dice::from_pool(pool_size, count, 0)))
        } else {
            button
                .pressed(successes == Some(count))
                .on_tap(selection.bind_edit(move |selected| *selected = vec![count]))
        }
    });
    let investigation_buttons = (0..=pool_size).map(|count| {
        let dice = successes.and_then(|successes| Dice::from_pool(pool_size, successes, count));
        Button::new(count.to_string()).disabled(dice.is_none()).on_tap(bind_entry(dice))
    });
    render_group(
        "dice-entry",
        [
            render_choices(&t!("mom-successes"), success_buttons),
            render_choices(&t!("mom-investigations"), investigation_buttons),
        ],
    )
}

/// Creates a button named `label` that spends `clue_count` Clues. It shows only that count if `option_count`
/// such labels would not fit one row.
pub(super) fn create_clue_button(label: String, clue_count: u8, option_count: usize) -> Button {
    let button = Button::new(label);
    if option_count <= 2 {
        button.class("half")
    } else {
        button.named_content(rsx! { "{clue_count}" {render_icon("mom-clue")} })
    }
}
