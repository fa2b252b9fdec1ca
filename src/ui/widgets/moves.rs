//! Pieces as pictures, grouped by location.

use dioxus::prelude::*;

use super::{format_signed, join_with_commas, render_icon};

/// One kind of piece with its quantity.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    /// The id of the piece's sprite.
    pub symbol: String,
    /// Such as "+2". Empty for a single piece that goes to this location.
    pub quantity: String,
    /// The accessible name.
    pub description: String,
}

impl Chip {
    /// Creates a chip for adding or removing `delta` pieces called `name`.
    pub fn from_delta(symbol: String, delta: i32, name: String) -> Self {
        let quantity = format_signed(delta.into());
        Self { symbol, description: format!("{quantity} {name}"), quantity }
    }

    /// Creates a chip for a total of `count` pieces called `name`.
    pub fn from_count(symbol: String, count: i32, name: String) -> Self {
        Self { symbol, description: format!("{count} {name}"), quantity: count.to_string() }
    }
}

/// The pieces of one location.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveRow {
    /// The name of the location on the table.
    pub place: String,
    pub chips: Vec<Chip>,
    /// What the location holds once the moves are made.
    pub totals: Vec<Chip>,
    /// An instruction in words, after the chips.
    pub note: String,
    /// The sprite that identifies the location, before its name.
    pub icon: Option<String>,
    /// The end of the address of the sheet that a tap on the totals opens, to correct them.
    pub correction_sheet: Option<String>,
    /// Whether the players make this move before they tap, so that only Undo and Redo list it.
    pub is_already_made: bool,
}

impl MoveRow {
    /// Creates the row of the location named `place`.
    pub fn new(place: String, chips: Vec<Chip>) -> Self {
        Self { place, chips, ..Self::default() }
    }

    /// Sets [`Self::totals`].
    pub fn with_totals(self, totals: Vec<Chip>) -> Self {
        Self { totals, ..self }
    }

    /// Sets [`Self::note`].
    pub fn with_note(self, note: String) -> Self {
        Self { note, ..self }
    }

    /// Sets [`Self::is_already_made`].
    pub fn already_made(self) -> Self {
        Self { is_already_made: true, ..self }
    }

    /// Sets [`Self::icon`].
    pub fn with_icon(self, sprite_id: String) -> Self {
        Self { icon: Some(sprite_id), ..self }
    }

    /// Sets [`Self::correction_sheet`] to one of the game's sheets.
    pub fn with_correction_sheet(self, sheet: impl ToString) -> Self {
        Self { correction_sheet: Some(sheet.to_string()), ..self }
    }
}

/// Renders `chips` inline.
pub fn render_chips(chips: &[Chip]) -> Element {
    rsx! { for chip in chips { {render_chip(chip, &chip.quantity)} } }
}

fn render_chip(chip: &Chip, quantity: &str) -> Element {
    rsx! {
        span { class: if chip.quantity.starts_with('−') { "chip less" } else { "chip" }, role: "img", aria_label: "{chip.description}",
            span { {quantity} }
            {render_icon(&chip.symbol)}
        }
    }
}

/// Renders the location and the instruction of `row`. Chips with a signed quantity are grouped after a verb.
pub fn render_instruction(row: &MoveRow) -> Element {
    let render_signed_chips = |sign: char, class: &'static str, verb: String| {
        let chips = row.chips.iter().filter_map(|chip| Some((chip, chip.quantity.strip_prefix(sign)?)));
        rsx! {
            if chips.clone().next().is_some() {
                i { class, aria_hidden: true, {verb} }
                for (chip, quantity) in chips { {render_chip(chip, if quantity == "1" { "" } else { quantity })} }
            }
        }
    };
    rsx! {
        b { {row.icon.as_deref().map(render_icon)} "{row.place}" }
        {render_signed_chips('−', "take", t!("move-take"))}
        {render_signed_chips('+', "put", t!("move-put"))}
        for chip in row.chips.iter().filter(|chip| !chip.quantity.starts_with(['+', '−'])) { {render_chip(chip, &chip.quantity)} }
        if !row.note.is_empty() { span { "{row.note}" } }
    }
}

/// Renders `#moves` with no controls, as for a set-up. A screen has at most one `#moves`.
pub fn render_moves(rows: &[MoveRow]) -> Element {
    render_rows(Some("moves"), rows)
}

/// Renders pieces by location in the style of [`render_moves`], for any other list, such as one in a sheet.
pub fn render_piece_list(rows: &[MoveRow]) -> Element {
    render_rows(None, rows)
}

fn render_rows(id: Option<&'static str>, rows: &[MoveRow]) -> Element {
    rsx! { ul { id, class: "moves", for row in rows { li { {render_instruction(row)} } } } }
}

/// Returns `rows` as sentences for a screen reader.
pub fn format_moves(rows: &[MoveRow]) -> String {
    let format_row = |row: &MoveRow| {
        let descriptions = row.chips.iter().map(|chip| &chip.description).chain([&row.note]);
        format!(
            "{}: {}. ",
            row.place,
            join_with_commas(descriptions.filter(|text| !text.is_empty()).cloned())
        )
    };
    rows.iter().map(format_row).collect()
}
