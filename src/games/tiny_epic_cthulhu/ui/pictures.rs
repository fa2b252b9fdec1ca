//! The sprite ids of `pictures.svg`, and icons and buttons that use them.

use super::names;
use crate::{
    games::tiny_epic_cthulhu::rules::{Colour, Game, Page, Piece, Pile, Seat, Symbol, Tentacle},
    ui::prelude::*,
};

/// Returns the sprite id of `name` in the family `kind`.
pub fn get_sprite(kind: &str, name: impl Into<&'static str>) -> String {
    format!("tec-{kind}-{}", name.into())
}

/// Returns the sprite id of `tentacle`.
pub fn get_tentacle_sprite(tentacle: impl Into<Tentacle>) -> String {
    get_sprite("tentacle", tentacle.into())
}

/// Returns the sprite id of the figure of `seat`.
pub fn get_figure_sprite(game: &Game, seat: Seat) -> String {
    get_sprite("figure", game.setup.get_investigator(seat))
}

/// Returns the sprite id of `piece`.
pub fn get_piece_sprite(game: &Game, piece: Piece) -> String {
    match piece {
        Piece::Tentacle(tentacle) => get_tentacle_sprite(tentacle),
        Piece::Shambler(colour) => get_sprite("shambler", colour),
        Piece::Rune(colour) => get_sprite("rune", colour),
        Piece::Figure(seat) => get_figure_sprite(game, seat),
        Piece::Token { number } => format!("tec-token-{number}"),
        Piece::OldOne => get_sprite("old-one", game.setup.old_one),
        Piece::NewPage => "tec-page-hidden".into(),
        Piece::OpenPage(_) => "tec-page-open".into(),
        Piece::Strength => "tec-strength".into(),
        Piece::Delirium => "tec-delirium".into(),
        Piece::Flipped => "tec-flip".into(),
    }
}

/// Renders one chip with a count for each kind of tentacle in `pile`.
pub fn render_pile_counts(pile: Pile) -> Element {
    let create_chip = |(tentacle, count): (Tentacle, u8)| {
        Chip::from_count(get_tentacle_sprite(tentacle), count.into(), names::format_tentacle(tentacle))
    };
    render_chips(&pile.iter_counts().map(create_chip).collect::<Vec<_>>())
}

/// Renders `count` inside the shape of `tentacle`. Zero is a faint mark with no digit.
pub fn render_pip(tentacle: impl Into<Tentacle>, count: u8, class: &str) -> Element {
    let tentacle = tentacle.into();
    rsx! {
        b { class: "pip {<&str>::from(tentacle)} {class}", role: "img", aria_label: "{count} {names::format_tentacle(tentacle)}", if count > 0 { "{count}" } }
    }
}

/// Renders one decorative icon for each of `tentacles`.
pub fn render_tentacles(tentacles: impl Iterator<Item = Tentacle>) -> Element {
    rsx! { for tentacle in tentacles { {render_icon(&get_tentacle_sprite(tentacle))} } }
}

/// Renders one decorative icon for each tentacle in `pile`.
pub fn render_pile_icons(pile: Pile) -> Element {
    render_tentacles(
        pile.iter_counts().flat_map(|(tentacle, count)| std::iter::repeat_n(tentacle, count.into())),
    )
}

/// Renders one decorative icon for each tentacle that `page` costs.
pub fn render_page_cost(page: Page) -> Element {
    render_tentacles(page.cost.iter_colours().map(Tentacle::from))
}

/// Renders one labelled die for each of `values`.
pub fn render_dice(values: &[u8]) -> Element {
    rsx! { for value in values { {render_picture(&format!("tec-die-{value}"), &t!("tec-die", value = *value))} } }
}

/// Renders the cost, page numbers and rune of `page` as one labelled image.
pub fn render_page_card(page: Page) -> Element {
    rsx! {
        span { class: "page-card", role: "img", aria_label: names::format_page(page),
            span { {render_page_cost(page)} }
            span { for number in page.iter_numbers() { {render_icon(&format!("tec-token-{number}"))} } }
            {render_icon(&get_sprite("rune", page.rune))}
        }
    }
}

/// Creates a button that shows `sprite` and has the accessible name `name`.
pub fn create_icon_button(name: String, sprite: &str) -> Button {
    Button::new(name).content(render_icon(sprite))
}

/// Creates a button that shows `tentacle`.
pub fn create_tentacle_button(tentacle: Tentacle) -> Button {
    create_icon_button(names::format_tentacle(tentacle), &get_tentacle_sprite(tentacle))
}

/// Creates a button that shows the mark of `colour`.
pub fn create_colour_button(colour: &Colour) -> Button {
    create_icon_button(names::format_colour(*colour), &get_sprite("mark", *colour))
}

/// Creates a button that shows a symbol of the wheel.
pub fn create_symbol_button(symbol: &Symbol) -> Button {
    create_icon_button(t!("tec-symbol" / symbol), &get_sprite("symbol", symbol))
}

/// Creates a button that shows a die with `value`.
pub fn create_die_button(value: &u8) -> Button {
    create_icon_button(t!("tec-die", value = *value), &format!("tec-die-{value}"))
}

/// Creates a button that shows `number` as text.
pub fn create_number_button(number: &u8) -> Button {
    Button::new(number.to_string())
}
