//! Controls that several questions and sheets share.

use std::rc::Rc;

use super::view::format_town_number;
use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Colour, Game, Pile, Tentacle, TownId},
        ui::{names, pictures},
    },
    ui::prelude::*,
};

/// Renders a button for each town, placed as on the table, round `centre`.
pub fn render_town_picker(
    game: &Game,
    label: String,
    selected: Option<TownId>,
    centre: Element,
    on_pick: impl Fn(TownId) + 'static,
) -> Element {
    let on_pick = Rc::new(on_pick);
    let render_town = |town: TownId| {
        let (name, on_pick) = (names::format_town(game, town), on_pick.clone());
        let name =
            if name == format_town_number(town) { t!("tec-town-unnamed", number = name) } else { name };
        let button = Button::new(name);
        let button = if let Some(selected) = selected { button.pressed(selected == town) } else { button };
        button.on_tap(move || on_pick(town))
    };
    render_fieldset(&label, "town-picker", rsx! { {TownId::ALL.into_iter().map(render_town)} {centre} })
}

/// Renders a button for each number up to `max_number`.
pub fn render_keypad(max_number: u8, on_pick: impl Fn(u8) + Clone + 'static) -> Element {
    let render_key = |number: u8| {
        let on_pick = on_pick.clone();
        pictures::create_number_button(&number).on_tap(move || on_pick(number))
    };
    render_group("keypad", (0..=max_number).map(render_key))
}

/// Renders one count for each kind of tentacle, and a keypad that sets the selected one and selects the next.
pub fn render_pile_editor(binding: Binding<(Pile, Tentacle)>) -> Element {
    let (pile, selected) = binding.value;
    let render_count = |tentacle: Tentacle| {
        let content =
            rsx! { {render_icon(&pictures::get_tentacle_sprite(tentacle))} b { "{pile[tentacle]}" } };
        let button = Button::new(names::format_tentacle(tentacle) + ":").named_content(content);
        button
            .pressed(tentacle == selected)
            .on_tap(binding.bind_edit(move |(_, selected)| *selected = tentacle))
    };
    let counts = render_group("tray", Tentacle::ALL.map(render_count));
    let set_count = move |count| {
        let mut pile = pile;
        pile[selected] = count;
        binding.set((pile, Tentacle::ALL.get(selected as usize + 1).copied().unwrap_or(selected)));
    };
    // The keys beyond 15 would add a row, so they appear only to extend a count of 15 or more.
    let max_count = if pile[selected] >= 15 { selected.count_in_box() } else { 15 };
    rsx! { {counts} {render_keypad(max_count, set_count)} }
}

/// Renders three buttons that append a colour, beside those appended so far. `family` selects their sprites.
pub fn render_colour_sequence(
    label: &str,
    binding: Binding<Vec<Colour>>,
    family: &'static str,
    max_length: usize,
) -> Element {
    let create_button = |colour: &Colour| {
        pictures::create_icon_button(names::format_colour(*colour), &pictures::get_sprite(family, colour))
    };
    render_group(
        "inline-sequence",
        [render_sequence_editor(label, binding, &Colour::ALL, max_length, &create_button)],
    )
}

/// Renders `title` and `body` as the question above the main button.
pub fn render_ask(title: Element, body: Element) -> Element {
    rsx! { div { class: "ask", h2 { tabindex: -1, {title} } {body} } }
}
