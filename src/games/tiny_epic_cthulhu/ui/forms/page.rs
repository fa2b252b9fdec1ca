//! The form for a page card.

use serde::{Deserialize, Serialize};

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Colour, Page},
        ui::{names, pictures},
    },
    ui::prelude::*,
};

/// The number of matching cards that fit on the screen below the fields.
const MAX_MATCHES: usize = 6;
const MAX_PAGE_NUMBERS: usize = 7;

/// The values entered so far, in the order of entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct PageInput {
    cost: Vec<Colour>,
    numbers: Vec<u8>,
    rune: Option<Colour>,
}

impl PageInput {
    pub(super) fn from_page(page: Page) -> Self {
        Self {
            cost: page.cost.iter_colours().collect(),
            numbers: page.iter_numbers().collect(),
            rune: Some(page.rune),
        }
    }

    fn to_page(&self, rune: Colour) -> Page {
        Page::from_printed_values(&self.cost, &self.numbers, rune)
    }

    fn matches(&self, page: &Page) -> bool {
        page.is_superset_of(&self.to_page(self.rune.unwrap_or(page.rune)))
    }
}

/// The form of [`render_page_form`], with its input in the draft `draft_name`.
#[component]
pub(super) fn PageForm(
    draft_name: String,
    initial_page: Option<Page>,
    known_pages: Vec<Page>,
    label: String,
    on_submit: EventHandler<Page>,
    extra_buttons: Element,
) -> Element {
    let input = use_draft(&draft_name, || initial_page.map(PageInput::from_page).unwrap_or_default());
    render_page_form(Binding::from_signal(input), known_pages, label, on_submit, extra_buttons)
}

/// Edits `input`, and offers those of `known_pages` that match it so far.
pub(super) fn render_page_form(
    input: Binding<PageInput>,
    known_pages: Vec<Page>,
    label: String,
    on_submit: EventHandler<Page>,
    extra_buttons: Element,
) -> Element {
    let matching_pages: Vec<_> = known_pages.into_iter().filter(|page| input.value.matches(page)).collect();
    let entered_page = input.value.rune.map(|rune| input.value.to_page(rune)).filter(Page::is_valid);
    let render_match = |&page: &Page| {
        Button::new(names::format_page(page))
            .class("half")
            .content(pictures::render_page_card(page))
            .on_tap(move || on_submit(page))
    };
    let create_rune_button = |rune: &Option<Colour>| {
        let colour = rune.unwrap_or(Colour::Fear);
        pictures::create_icon_button(
            t!("tec-piece-rune", count = 1, colour = <&str>::from(colour)),
            &pictures::get_sprite("rune", colour),
        )
    };
    let create_cost_button = |colour: &Colour| pictures::create_tentacle_button((*colour).into());
    let create_token_button =
        |number: &u8| pictures::create_icon_button(number.to_string(), &format!("tec-token-{number}"));
    let submit_page = move || {
        if let Some(page) = entered_page {
            on_submit(page);
        }
    };
    rsx! {
        div { class: "page-form",
            {render_picker(&t!("tec-field-rune"), input.project_field(|input| &mut input.rune), &Colour::ALL.map(Some), &create_rune_button)}
            {render_sequence_editor(&t!("tec-field-cost"), input.project_field(|input| &mut input.cost), &Colour::ALL, Page::MAX_COST as usize, &create_cost_button)}
            {render_sequence_editor(&t!("tec-field-numbers"), input.project_field(|input| &mut input.numbers), &[1, 2, 3, 4, 5], MAX_PAGE_NUMBERS, &create_token_button)}
        }
        if !matching_pages.is_empty() {
            {render_choices(&t!("tec-known-pages", count = matching_pages.len()), matching_pages.iter().take(MAX_MATCHES).map(render_match))}
        }
        {extra_buttons}
        {render_primary_button(label, entered_page.is_some(), submit_page)}
    }
}
