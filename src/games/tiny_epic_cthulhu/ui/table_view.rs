//! Read-only cards for the pieces on the table.

use super::{names, pictures, values};
use crate::{
    games::tiny_epic_cthulhu::rules::{
        Colour, Game, Location, NECRONOMICON_SIZE, PageSlot, Phase, Piece, Seat, Tentacle, TownId, Track,
    },
    ui::prelude::*,
};

/// Renders a card for every town, character and mat.
pub fn render_table(game: &Game) -> Element {
    let shambler_counts = game.count_shamblers_on_mat();
    let shamblers = Colour::ALL.map(|colour| (Piece::Shambler(colour), shambler_counts[colour]));
    let render_mat = |location| {
        let body = rsx! {
            {render_tentacle_row(game, location)}
            if location == Location::ShamblerMat { {render_labeled_value(t!("tec-shamblers"), render_counts(game, shamblers))} }
        };
        render_card(names::format_location(game, location), body)
    };
    rsx! {
        div { class: "cards",
            {TownId::ALL.into_iter().map(|town_id| render_town(game, town_id))}
            {game.setup.iter_seats().map(|seat| render_character(game, seat))}
            {render_old_one(game)}
            {render_necronomicon(game)}
            {[Location::Bag, Location::Discard, Location::ShamblerMat, Location::Supply].into_iter().map(render_mat)}
        }
    }
}

/// Renders the Necronomicon, the face-up pages, the runes and the Great Old One's mat.
pub fn render_goal(game: &Game) -> Element {
    let render_open_page = |town_id: TownId| {
        let page =
            game.table[town_id].page.get_open_page().filter(|_| game.table.phase == Phase::Translating)?;
        Some(render_labeled_value(names::format_town(game, town_id), pictures::render_page_card(page)))
    };
    let pages: Vec<_> = TownId::ALL.into_iter().filter_map(render_open_page).collect();
    let render_rune_row =
        |seat| render_labeled_value(names::format_seat(game, seat), render_runes(game, seat));
    rsx! {
        div { class: "cards",
            {render_necronomicon(game)}
            if !pages.is_empty() { {render_card(t!("tec-pages"), render_all(pages))} }
            {render_card(t!("tec-runes"), render_all(game.setup.iter_seats().map(render_rune_row)))}
            {render_old_one(game)}
        }
    }
}

/// Renders the mat of `seat`.
pub fn render_character(game: &Game, seat: Seat) -> Element {
    let (character, mat, track) = (game.table[seat], game.find_mat(seat), game.find_delirium_track(seat));
    let body = rsx! {
        {render_labeled_value(t!("tec-town"), render_text(names::format_town(game, character.town)))}
        {render_tentacle_row(game, Location::Character(seat))}
        {render_labeled_value(t!("tec-runes"), render_runes(game, seat))}
        {render_number_row(t!("tec-delirium"), character.delirium, track.map(<[u8]>::len))}
        if track.is_some() { {render_number_row(t!("tec-rerolls"), game.count_rerolls(seat), None)} }
        if let Some(ability) = mat.and_then(|mat| mat.ability).filter(|ability| ability.has_ability_in(game.table.phase)) { p { {t!("tec-ability" / ability)} } }
    };
    render_card(names::format_character(game, seat), body)
}

fn render_town(game: &Game, town_id: TownId) -> Element {
    let (town, figures) = (game.table[town_id], game.list_figures(town_id));
    let capacity = game.find_track_capacity(Track::Shamblers(town_id)).unwrap_or(0).into();
    let render_space = |space: Option<Colour>| match space {
        Some(colour) => render_piece(game, Piece::Shambler(colour)),
        None => render_picture("tec-space", &t!("tec-empty")),
    };
    let page = match town.page {
        PageSlot::Open(page) => pictures::render_page_card(page),
        PageSlot::Hidden => render_text(t!("tec-page-hidden")),
        PageSlot::Empty => render_text(t!("tec-none")),
    };
    let steps = game.components.towns.get(town_id.index()).and_then(|side| side.action.as_deref());
    let body = rsx! {
        if !figures.is_empty() { {render_labeled_value(t!("tec-figures"), render_all(figures.iter().map(|figure| render_piece(game, *figure))))} }
        {render_tentacle_row(game, Location::Town(town_id))}
        {render_labeled_value(t!("tec-shamblers-upwards"), render_all(town.shamblers.into_iter().take(capacity).map(render_space)))}
        {render_labeled_value(t!("tec-page"), page)}
        {steps.map(|steps| render_labeled_value(t!("tec-action"), render_text(values::format_town_action(steps))))}
    };
    render_card(names::format_town(game, town_id), body)
}

/// Renders the Great Old One's mat.
pub fn render_old_one(game: &Game) -> Element {
    let (table, side) = (&game.table, game.find_old_one_side());
    let render_slot = |(colour, slot): (Colour, u8)| {
        let content = match table.portals[colour][usize::from(slot)] {
            Some(seal) => render_piece(game, Piece::Tentacle(seal)),
            None => render_text(t!("tec-open")),
        };
        render_labeled_value(names::format_portal_slot(game, colour, slot), content)
    };
    let body = rsx! {
        {render_number_row(t!("tec-phase"), table.phase.to_number(), None)}
        {render_number_row(t!("tec-strength"), table.strength, side.map(|side| side.draws.len()))}
        {game.find_draw_count().map(|count| render_number_row(t!("tec-draws"), count, None))}
        {render_number_row(t!("tec-energy"), table.energy[Tentacle::Eldritch], side.map(|side| side.energy_track.into()))}
        if table.phase == Phase::Sealing { {game.list_portal_slots().into_iter().map(render_slot)} }
    };
    render_card(names::format_location(game, Location::OldOne), body)
}

fn render_necronomicon(game: &Game) -> Element {
    let table = &game.table;
    let body = rsx! {
        for (number, token_count) in (1..).zip(table.necronomicon) {
            div { class: "necronomicon-row", role: "img", aria_label: t!("tec-fix-row", number = number) + &format!(": {token_count}"),
                for space in 0..NECRONOMICON_SIZE { {render_icon(&if space < token_count { format!("tec-token-{number}") } else { "tec-space".to_owned() })} }
            }
        }
        {render_labeled_value(t!("tec-tentacles"), render_counts(game, [(Piece::Tentacle(Tentacle::Chaos), table.count_necronomicon_chaos())]))}
        {render_number_row(names::format_location(game, Location::Deck), table.deck_size, None)}
    };
    render_card(names::format_location(game, Location::Necronomicon), body)
}

fn render_piece(game: &Game, piece: Piece) -> Element {
    render_picture(&pictures::get_piece_sprite(game, piece), &names::format_piece(game, piece, 1))
}

fn render_counts(game: &Game, counts: impl IntoIterator<Item = (Piece, u8)>) -> Element {
    let create_chip = |(piece, count): (Piece, u8)| {
        Chip::from_count(
            pictures::get_piece_sprite(game, piece),
            count.into(),
            names::format_piece(game, piece, count.into()),
        )
    };
    let chips: Vec<_> = counts.into_iter().filter(|(_, count)| *count > 0).map(create_chip).collect();
    if chips.is_empty() { render_text(t!("tec-none")) } else { render_chips(&chips) }
}

fn render_runes(game: &Game, seat: Seat) -> Element {
    render_counts(game, Colour::ALL.map(|colour| (Piece::Rune(colour), game.table[seat].runes[colour])))
}

fn render_tentacle_row(game: &Game, location: Location) -> Element {
    let counts = game
        .table
        .get_pile(location)
        .iter_counts()
        .map(|(tentacle, count)| (Piece::Tentacle(tentacle), count));
    render_labeled_value(t!("tec-tentacles"), render_counts(game, counts))
}

fn render_number_row(label: String, value: u8, max: Option<usize>) -> Element {
    render_labeled_value(label, rsx! { "{value}" {max.map(|max| format!(" / {max}"))} })
}
