//! "Fix the table", which also enters a game in progress.

use super::page::{PageInput, render_page_form};
use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::{
        rules::{
            Action, Colour, CorrectionDraft, Game, Location, NECRONOMICON_SIZE, Page, PageSlot, Phase, Piece,
            Portals, Seat, Table, Task, Tentacle, TownId, Track, Turn, TurnPosition,
        },
        ui::{names, pictures},
    },
    ui::prelude::*,
};

/// Edits a copy of the table of `game`, one location at a time, and submits it as a correction.
#[component]
pub fn CorrectionForm(game: Game, on_submit: EventHandler<Action>) -> Element {
    let mut draft = use_draft("correction", || CorrectionDraft::new(&game));
    // `None` selects the fields of the turn position.
    let selected_location = use_signal(|| Some(Location::Town(game.get_active_town())));
    // The town whose page is being entered, and the input so far.
    let mut page_entry = use_draft("correction-page", || None::<(TownId, PageInput)>);
    let submit_page = use_callback(move |page: Page| {
        if let Some((town, _)) = page_entry.take() {
            let mut draft = draft.write();
            draft.table[town].page = PageSlot::Open(page);
            draft.last_open_pages[town.index()] = Some(page);
        }
    });
    if let Some((town, input)) = page_entry() {
        let input = Binding::new(input, move |input| { page_entry }.set(Some((town, input))));
        let cancel_button = Button::new(t!("cancel")).on_tap(move || page_entry.set(None));
        return render_page_form(input, Vec::new(), t!("box-confirm"), submit_page, cancel_button);
    }

    let draft = Binding::from_signal(draft);
    let binding = draft.project_field(|draft| &mut draft.table);
    let correction = game.build_correction(
        binding.value.clone(),
        draft.value.lost_page_count.into(),
        draft.value.position,
    );
    let bag_note = rsx! { span { class: "muted", {t!("tec-fix-bag")} } " " {pictures::render_pile_counts(correction.table.bag)} };
    let action = Action::Correct(Box::new(correction));
    let error = game.validate_action(&action).err().map(|error| game.format_error(&error));

    let locations = TownId::ALL
        .map(Location::Town)
        .into_iter()
        .chain(game.setup.iter_seats().map(Location::Character))
        .chain([
            Location::OldOne,
            Location::Necronomicon,
            Location::ShamblerMat,
            Location::Discard,
            Location::Supply,
        ]);
    let is_joining_phase_two = game.get_current_task() == Task::Join && binding.value.phase == Phase::Sealing;
    let locations = locations.filter(|location| !is_joining_phase_two || *location != Location::Necronomicon);
    let options: Vec<_> = locations.map(Some).chain([None]).collect();
    let create_button = |location: &Option<Location>| {
        Button::new(
            location.map_or_else(|| t!("whose-turn"), |location| names::format_location(&game, location)),
        )
        .class("small")
    };
    let fields = match selected_location() {
        Some(Location::Town(town)) => {
            let input =
                draft.value.last_open_pages[town.index()].map(PageInput::from_page).unwrap_or_default();
            render_town_fields(&game, &binding, town, move || page_entry.set(Some((town, input.clone()))))
        }
        Some(Location::Character(seat)) => render_character_fields(&game, &binding, seat),
        Some(Location::OldOne) => render_old_one_fields(&game, &draft),
        Some(Location::Necronomicon) => render_necronomicon_fields(&draft),
        Some(location) => render_tentacle_fields(&game, &binding, location),
        None => render_position_fields(&game, &draft.project_field(|draft| &mut draft.position)),
    };
    rsx! {
        // A game that is being joined starts with its phase, which decides what else there is to enter.
        if game.get_current_task() == Task::Join { {render_phase_picker(&draft)} }
        {render_picker(&t!("tec-fix-place"), Binding::from_signal(selected_location), &options, &create_button)}
        {fields}
        {SubmitBar::new(t!("fix-done")).note(Some(bag_note)).error(error).on_submit(move || on_submit(action.clone()))}
    }
}

fn render_tentacle_fields(game: &Game, table: &Binding<Table>, location: Location) -> Element {
    let render_count = |tentacle: Tentacle| {
        let count = table.project_value(table.value.get_pile(location)[tentacle], move |table, count| {
            if let Some(pile) = table.get_pile_mut(location) {
                pile[tentacle] = count;
            }
        });
        let icon = render_icon(&pictures::get_tentacle_sprite(tentacle));
        render_stepper(
            &names::format_tentacle(tentacle),
            Some(icon),
            count,
            0..=game.get_max_tentacles(location, tentacle),
        )
    };
    render_all(
        Tentacle::ALL
            .into_iter()
            .filter(|tentacle| game.get_max_tentacles(location, *tentacle) > 0)
            .map(render_count),
    )
}

fn render_town_picker(game: &Game, town: Binding<TownId>) -> Element {
    render_picker(&t!("tec-town"), town, &TownId::ALL, &|town| {
        Button::new(names::format_town(game, *town)).class("small")
    })
}

fn create_piece_button(game: &Game, piece: Option<Piece>) -> Button {
    match piece {
        Some(piece) => pictures::create_icon_button(
            names::format_piece(game, piece, 1),
            &pictures::get_piece_sprite(game, piece),
        ),
        None => pictures::create_icon_button(t!("tec-empty"), "tec-space"),
    }
}

fn render_town_fields(
    game: &Game,
    table: &Binding<Table>,
    town: TownId,
    open_page_form: impl FnMut() + 'static,
) -> Element {
    let shambler_options: Vec<_> = [None].into_iter().chain(Colour::ALL.map(Some)).collect();
    let render_space = |space: u8| {
        let shambler = table.project_field(move |table| &mut table[town].shamblers[usize::from(space)]);
        render_picker(&t!("tec-fix-space", number = space + 1), shambler, &shambler_options, &|colour| {
            create_piece_button(game, colour.map(Piece::Shambler))
        })
    };
    let create_slot_button = |slot: &PageSlot| {
        Button::new(if *slot == PageSlot::Hidden { t!("tec-page-hidden") } else { t!("tec-none") })
    };
    let open_page_button = match table.value[town].page {
        PageSlot::Open(page) => {
            Button::new(names::format_page(page)).content(pictures::render_page_card(page)).pressed(true)
        }
        _ => Button::new(t!("tec-page-open")),
    };
    rsx! {
        {render_tentacle_fields(game, table, Location::Town(town))}
        {(0..game.find_track_capacity(Track::Shamblers(town)).unwrap_or(0)).map(render_space)}
        if table.value.phase == Phase::Translating || game.get_current_task() != Task::Join {
            {render_picker(&t!("tec-page"), table.project_field(move |table| &mut table[town].page), &[PageSlot::Empty, PageSlot::Hidden], &create_slot_button)}
            {open_page_button.on_tap(open_page_form)}
        }
    }
}

fn render_character_fields(game: &Game, table: &Binding<Table>, seat: Seat) -> Element {
    let character = table.project_field(move |table| &mut table[seat]);
    let render_rune_count = |colour| {
        render_stepper(
            &names::format_piece(game, Piece::Rune(colour), 1),
            Some(render_icon(&pictures::get_sprite("rune", colour))),
            character.project_field(move |character| &mut character.runes[colour]),
            0..=Page::COUNT_IN_BOX,
        )
    };
    let delirium = character.project_field(|character| &mut character.delirium);
    rsx! {
        {render_town_picker(game, character.project_field(|character| &mut character.town))}
        {render_tentacle_fields(game, table, Location::Character(seat))}
        {render_stepper(&t!("tec-delirium"), Some(render_icon("tec-delirium")), delirium, 0..=game.get_max_delirium(seat))}
        {Colour::ALL.into_iter().map(render_rune_count)}
    }
}

fn render_old_one_fields(game: &Game, draft: &Binding<CorrectionDraft>) -> Element {
    let table = &draft.project_field(|draft| &mut draft.table);
    let phase = table.value.phase;
    let render_slot = |(colour, slot): (Colour, usize)| {
        let label = t!("tec-field-location", colour = names::format_colour(colour), location = slot);
        let seal = table.project_field(move |table| &mut table.portals[colour][slot]);
        let options: Vec<_> = [None].into_iter().chain(Portals::list_valid_seals(colour).map(Some)).collect();
        render_picker(&label, seal, &options, &|seal| create_piece_button(game, seal.map(Piece::Tentacle)))
    };
    let slots = Colour::ALL
        .into_iter()
        .flat_map(|colour| [(colour, 0), (colour, 1)])
        .filter(|_| phase == Phase::Sealing);
    let strength = table.project_field(|table| &mut table.strength);
    rsx! {
        {render_town_picker(game, table.project_field(|table| &mut table.old_one))}
        {render_stepper(&t!("tec-strength"), Some(render_icon("tec-strength")), strength, 0..=game.get_max_strength(phase))}
        {render_tentacle_fields(game, table, Location::OldOne)}
        if game.get_current_task() != Task::Join { {render_phase_picker(draft)} }
        {slots.map(render_slot)}
    }
}

fn render_phase_picker(draft: &Binding<CorrectionDraft>) -> Element {
    let phase = draft.project_value(draft.value.table.phase, CorrectionDraft::set_phase);
    render_picker(&t!("tec-phase"), phase, &Phase::ALL, &|phase| {
        pictures::create_number_button(&phase.to_number())
    })
}

fn render_necronomicon_fields(draft: &Binding<CorrectionDraft>) -> Element {
    let lost_page_count = draft.project_field(|draft| &mut draft.lost_page_count);
    let render_row = |index: usize| {
        let token_count = draft.project_value(draft.value.table.necronomicon[index], move |draft, count| {
            draft.set_necronomicon_row(index, count)
        });
        render_stepper(&t!("tec-fix-row", number = index + 1), None, token_count, 0..=NECRONOMICON_SIZE)
    };
    rsx! {
        {(0..NECRONOMICON_SIZE.into()).map(render_row)}
        {render_stepper(&t!("tec-fix-lost"), None, lost_page_count, 0..=Page::COUNT_IN_BOX)}
    }
}

fn render_position_fields(game: &Game, position: &Binding<TurnPosition>) -> Element {
    let turn_order = game.setup.seating.get_turn_order();
    let round_indices: Vec<_> = (0..turn_order.len() as u8).collect();
    let create_turn_button = |index: &u8| {
        Button::new(format!(
            "{}. {}",
            index + 1,
            names::format_character(game, turn_order[usize::from(*index)])
        ))
        .class("half")
    };
    let action_counts: Vec<_> = [None].into_iter().chain((0..=Turn::ACTION_COUNT).rev().map(Some)).collect();
    let create_count_button = |count: &Option<u8>| {
        Button::new(count.map_or_else(|| t!("tec-before-spin"), |count| count.to_string()))
    };
    rsx! {
        {render_picker(&t!("whose-turn"), position.project_field(|position| &mut position.round_index), &round_indices, &create_turn_button)}
        if game.is_player(turn_order[usize::from(position.value.round_index)]) {
            {render_picker(&t!("actions-left"), position.project_field(|position| &mut position.actions_left), &action_counts, &create_count_button)}
        }
    }
}
