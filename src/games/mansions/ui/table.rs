//! Read-only views of the table and of component values.

use super::{
    moves::create_count_chip,
    puzzle_text::describe_puzzle,
    text::{format_monster_name, format_ratings, format_sprite_id},
};
use crate::{
    games::mansions::rules::{
        ComponentValue, Game, Harm, Investigator, Monster, PackingItem, Phase, Piece, Skill, Table,
    },
    ui::prelude::*,
};

/// Renders the numbers of `value` on one line.
pub(super) fn render_component_value(value: &ComponentValue) -> Element {
    match value {
        ComponentValue::Card(card) => {
            let limit_chips = Harm::ALL.map(|harm| {
                let limit = card.limits[harm as usize];
                Chip::from_count(format_sprite_id(harm), limit.into(), t!("mom-limit" / harm))
            });
            let skill_chips = Skill::ALL.map(|skill| {
                let value = card.skills[skill as usize];
                Chip::from_count(format_sprite_id(skill), value.into(), t!("mom-skill" / skill))
            });
            let chips: Vec<_> = limit_chips.into_iter().chain(skill_chips).collect();
            rsx! { span { class: "card-values", {render_chips(&chips)} } }
        }
        ComponentValue::Species(species) => {
            let health =
                t!("mom-summary-health", base = species.base_health, each = species.health_per_investigator);
            rsx! { {health} " · " {format_ratings(species)} }
        }
        ComponentValue::Possession(_) | ComponentValue::EntryLog(_) => VNode::empty(),
    }
}

/// Renders the cards of `harm`, with their total and its limit.
pub(super) fn render_track(investigator: &Investigator, harm: Harm) -> Element {
    let track = investigator.get_track(harm);
    let mut chips = Vec::from([true, false].map(|is_face_up| {
        create_count_chip(Piece::HarmCard { harm, is_face_up }, track.count_side(is_face_up))
    }));
    chips.extend(track.has_condition.then(|| create_count_chip(Piece::HarmCondition(harm), 1)));
    let label = format!("{} {}/{}", t!("mom-harm" / harm), track.count_all(), investigator.get_limit(harm));
    render_labeled_value(label, render_chips(&chips))
}

/// Renders nothing if `text` is empty.
fn render_optional_text(label: String, text: String) -> Element {
    if text.is_empty() { VNode::empty() } else { render_labeled_value(label, render_text(text)) }
}

/// Renders the recorded `location` of `item`, with its round if the figure may have moved since.
fn render_location(table: &Table, item: PackingItem<'_>, location: &str) -> Element {
    let label = match table.packed_round.filter(|_| table.is_location_stale(item)) {
        Some(round) => t!("mom-where-earlier", round = round),
        None => t!("mom-where"),
    };
    render_optional_text(label, location.to_owned())
}

fn render_count(label: String, piece: Piece<'_>, count: u8) -> Element {
    render_labeled_value(label, render_chips(&[create_count_chip(piece, count)]))
}

fn render_round(game: &Game) -> Element {
    let table = &game.table;
    let acting_seat = game.last_acting_seat.filter(|seat| table.count_available_actions(*seat) > 0);
    let body = rsx! {
        {render_optional_text(t!("mom-phase"), t!("mom-phase" / table.phase))}
        if let Some(seat) = acting_seat { {render_optional_text(t!("mom-acting"), table[seat].card.name.clone())} }
        if let Some(round) = table.get_last_round() { p { class: "error", {t!("mom-reminder-eliminated", round = round)} } }
        if !table.notes.is_empty() { {render_hint(t!("mom-notes"))} p { "{table.notes}" } }
    };
    render_card(t!("mom-status-round", round = table.round, practice = 0), body)
}

fn render_investigator(table: &Table, seat: u8) -> Element {
    let investigator = &table[seat];
    let body = if investigator.is_in_play() {
        let flags = investigator.iter_flags().map(|flag| t!("mom-flag" / flag));
        let possessions = table.iter_possessions(Some(seat)).map(|(_, possession)| possession.name.clone());
        let item = PackingItem::Investigator { name: &investigator.card.name };
        let format_count_if =
            |is_shown: bool, count: u8| if is_shown { count.to_string() } else { String::new() };
        let allowance = investigator.extinguish_allowance;
        render_all([
            render_location(table, item, &investigator.location),
            render_track(investigator, Harm::Damage),
            render_track(investigator, Harm::Horror),
            render_count(t!("mom-clues"), Piece::Clue, investigator.clue_count),
            render_optional_text(
                t!("actions-left"),
                format_count_if(table.phase == Phase::Investigators, investigator.actions_left),
            ),
            render_optional_text(t!("mom-extinguish-allowance"), format_count_if(allowance > 0, allowance)),
            render_optional_text(t!("mom-conditions"), join_with_commas(flags)),
            render_optional_text(t!("mom-possessions"), join_with_commas(possessions)),
        ])
    } else {
        render_hint(t!("mom-eliminated"))
    };
    render_card(investigator.card.name.clone(), body)
}

fn render_monster(table: &Table, monster: &Monster) -> Element {
    let damage = format!("{}/{}", monster.damage, table.compute_health(&monster.species));
    let body = rsx! {
        {render_location(table, PackingItem::Monster(monster), &monster.location)}
        {render_optional_text(t!("mom-harm-damage"), damage)}
        if monster.is_in_fire { {render_labeled_value(t!("mom-flag-burning"), render_icon("mom-burning"))} }
        {render_hint(format_ratings(&monster.species))}
    };
    render_card(format_monster_name(monster), body)
}

fn render_board(table: &Table) -> Element {
    let body = rsx! {
        {render_count(t!("mom-fire-spaces"), Piece::Fire, table.fire_count)}
        for (_, possession) in table.iter_possessions(None) {
            {render_labeled_value(possession.name.clone(), render_text(&possession.location))}
        }
    };
    render_card(t!("mom-board"), body)
}

/// Renders everything needed to set up the physical table again and continue the round.
pub(super) fn render_table(game: &Game) -> Element {
    let (table, mut cards) = (&game.table, vec![render_round(game)]);
    cards.extend(table.iter_seats().map(|(seat, _)| render_investigator(table, seat)));
    cards.extend(table.monsters.iter().map(|monster| render_monster(table, monster)));
    cards.push(render_board(table));
    for (index, puzzle) in (0..).zip(&game.puzzles).filter(|(_, puzzle)| !puzzle.is_solved()) {
        let (title, details) = describe_puzzle(game, index, puzzle);
        cards.push(render_card(title, rsx! { p { {details} } }));
    }
    render_group("cards", cards)
}
