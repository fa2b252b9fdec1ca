//! One form for the owner's wheel and the towns' edges, with one tap for each symbol and one for each town.

use serde::{Deserialize, Serialize};

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Colour, Symbol, TownId, TownSide, Wheel,
            spinner::{Spinner, SpinnerAction, WheelLayout, list_edge_orders},
        },
        ui::{names, pictures, values},
    },
    ui::prelude::*,
};

/// The initial number of symbols on each edge of the wheel.
const DEFAULT_EDGE_LENGTH: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Draft {
    /// The symbols of each edge of the wheel, clockwise.
    edges: Vec<Vec<Symbol>>,
    /// The index of the edge that touches town 0. `None` while it is unknown for a wheel that was entered earlier.
    facing: Option<u8>,
    /// The number of symbols after which the next edge is selected.
    edge_length: u8,
    town_edges: Vec<Vec<Colour>>,
    /// The selected row: an edge of the wheel, or from [`TownId::COUNT`] on a town.
    row_index: usize,
    /// Whether a town's colours are entered one at a time.
    is_irregular: bool,
}

/// Renders the form. A printed wheel that `spinner` already has needs only its facing.
pub fn render_wheel_form(session: SessionHandle<Spinner>, spinner: &Spinner) -> Element {
    let components = &spinner.components;
    let known_edges =
        if let Some(Wheel::Printed(edges)) = components.find_wheel() { Some(edges.clone()) } else { None };
    let mut town_edges: Vec<_> = components.towns.iter().map(|side| side.edge.clone()).collect();
    town_edges.resize(TownId::COUNT, Vec::new());
    let draft = Draft {
        facing: if known_edges.is_some() { components.facing } else { Some(0) },
        row_index: if known_edges.is_some() { TownId::COUNT } else { 0 },
        edges: known_edges.unwrap_or_else(|| vec![Vec::new(); TownId::COUNT]),
        edge_length: DEFAULT_EDGE_LENGTH,
        town_edges,
        is_irregular: false,
    };
    render_with_draft("wheel", draft, move |draft| {
        let Draft { edges, facing, town_edges, .. } = draft.value.clone();
        let layout = WheelLayout { wheel: Wheel::Printed(edges), facing: facing.unwrap_or(0), town_edges };
        let is_valid = facing.is_some() && layout.apply_to(&Default::default()).is_some();
        let primary = render_primary_button(
            t!("jtw-wheel-done"),
            is_valid,
            session.bind_action(SpinnerAction::CopyWheel(layout)),
        );
        let cancel = Button::new(t!("tec-even-short"))
            .on_tap(session.bind_action(SpinnerAction::SelectWheel { is_even: true }));
        rsx! {
            if facing.is_some() { {render_rows(&draft)} {render_palette(&draft)} } else { {render_facing(&draft)} }
            {render_footer(vec![cancel], primary)}
        }
    })
}

fn format_symbols(symbols: &[Symbol]) -> String {
    names::format_list(symbols.iter().map(|symbol| t!("tec-symbol" / symbol)))
}

fn format_colours(colours: &[Colour]) -> String {
    names::format_list(colours.iter().copied().map(names::format_colour))
}

fn render_facing(draft: &Binding<Draft>) -> Element {
    let render_edge = |(index, symbols): (u8, &Vec<Symbol>)| {
        let button = Button::new(format_symbols(symbols))
            .content(values::render_wheel_edge(symbols))
            .class("large wide");
        button.on_tap(draft.bind_edit(move |draft| draft.facing = Some(index)))
    };
    render_choices(
        &t!("tec-ask-facing", town = t!("tec-town-unnamed", number = 1)),
        (0..).zip(&draft.value.edges).map(render_edge),
    )
}

/// Returns the index of the wheel's edge that touches the town at `town_index`.
fn get_edge_index(draft: &Draft, town_index: usize) -> usize {
    (town_index + usize::from(draft.facing.unwrap_or(0))) % TownId::COUNT
}

/// Renders what has been entered for each town. A tap on a cell clears and selects it.
fn render_rows(draft: &Binding<Draft>) -> Element {
    let render_row = |index: usize| {
        let (town, edge_index) =
            (t!("tec-town-unnamed", number = index + 1), get_edge_index(&draft.value, index));
        let (symbols, colours) = (&draft.value.edges[edge_index], &draft.value.town_edges[index]);
        let symbols_button =
            Button::new(t!("jtw-wheel-at", town = town.as_str(), symbols = format_symbols(symbols)))
                .content(values::render_wheel_edge(symbols));
        let colours_button =
            Button::new(t!("jtw-edge-of", town = town.as_str(), colours = format_colours(colours)))
                .content(values::render_colour_marks(colours));
        let select_symbols = move |draft: &mut Draft| {
            draft.row_index = index;
            draft.edges[edge_index].clear();
        };
        let select_colours = move |draft: &mut Draft| {
            draft.row_index = TownId::COUNT + index;
            draft.town_edges[index].clear();
        };
        rsx! {
            b { "{index + 1}" }
            {symbols_button.pressed(draft.value.row_index == index).on_tap(draft.bind_edit(select_symbols))}
            {colours_button.pressed(draft.value.row_index == TownId::COUNT + index).on_tap(draft.bind_edit(select_colours))}
        }
    };
    render_group("wheel-rows", (0..TownId::COUNT).map(render_row))
}

/// Selects the first empty row, or none if every row is filled.
fn select_next_row(draft: &mut Draft) {
    let edges = (0..TownId::COUNT).map(|index| draft.edges[get_edge_index(draft, index)].is_empty());
    let next_index = edges.chain(draft.town_edges.iter().map(Vec::is_empty)).position(|is_empty| is_empty);
    draft.row_index = next_index.unwrap_or(2 * TownId::COUNT);
}

fn render_palette(draft: &Binding<Draft>) -> Element {
    let row_index = draft.value.row_index;
    let town = t!("tec-town-unnamed", number = row_index % TownId::COUNT + 1);
    match row_index / TownId::COUNT {
        0 => render_symbol_palette(draft, town),
        1 => render_colour_palette(draft, row_index - TownId::COUNT, town),
        _ => render_hint(t!("jtw-wheel-check")),
    }
}

fn render_symbol_palette(draft: &Binding<Draft>, town: String) -> Element {
    let edge_index = get_edge_index(&draft.value, draft.value.row_index);
    let advance_if_full = move |draft: &mut Draft| {
        if draft.edges[edge_index].len() >= draft.edge_length.into() {
            select_next_row(draft);
        }
    };
    let render_symbol = |symbol: Symbol| {
        pictures::create_symbol_button(&symbol).on_tap(draft.bind_edit(move |draft| {
            draft.edges[edge_index].push(symbol);
            advance_if_full(draft);
        }))
    };
    let edge_length = draft.project_value(draft.value.edge_length, move |draft, length| {
        draft.edge_length = length;
        advance_if_full(draft);
    });
    rsx! {
        {render_choices(&t!("jtw-wheel-symbols", town = town), Symbol::ALL.map(render_symbol))}
        {render_stepper(&t!("jtw-edge-length"), None, edge_length, 1..=Wheel::MAX_EDGE_LENGTH as u8)}
    }
}

fn render_colour_palette(draft: &Binding<Draft>, town_index: usize, town: String) -> Element {
    let edge = &draft.value.town_edges[town_index];
    let render_order = |colours: Vec<Colour>| {
        let button = Button::new(format_colours(&colours))
            .content(values::render_colour_marks(&colours))
            .class("third");
        button.on_tap(draft.bind_edit(move |draft| {
            draft.town_edges[town_index].clone_from(&colours);
            select_next_row(draft);
        }))
    };
    let render_colour = |colour: Colour| {
        let button =
            pictures::create_colour_button(&colour).disabled(edge.len() >= TownSide::MAX_EDGE_LENGTH);
        button.on_tap(draft.bind_edit(move |draft| draft.town_edges[town_index].push(colour)))
    };
    let buttons: Vec<_> = if draft.value.is_irregular {
        let next = Button::new(t!("jtw-next-town"))
            .disabled(edge.is_empty())
            .on_tap(draft.bind_edit(select_next_row));
        Colour::ALL.into_iter().map(render_colour).chain([next]).collect()
    } else {
        list_edge_orders().into_iter().map(render_order).collect()
    };
    rsx! {
        {render_choices(&t!("jtw-wheel-colours", town = town), buttons)}
        {render_switch(t!("jtw-irregular-edge"), draft.project_field(|draft| &mut draft.is_irregular))}
    }
}
