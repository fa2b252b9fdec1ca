//! The bodies of the Keeper's sheets.

use std::rc::Rc;

use super::{
    map::Map,
    map_model::MapModel,
    pieces::{BoardPiece, format_location, list_pieces},
    rich_text::render_spans,
    scenario::Scenario,
    sheet::KeeperSheet,
};
use crate::{
    engine::GameRules,
    games::mansions::{
        rules::{
            Task,
            keeper::{Keeper, KeeperAction, Weapon, stock::WeaponKind},
        },
        ui::{
            game_sheet::{GameSheet, SheetName},
            sheets::{render_monster, render_sheet as render_table_sheet},
            table_session::{TableHost, get_table_session},
            turn::{SkillPicker, render_party},
        },
    },
    ui::prelude::*,
};

fn render_closing_button(
    session: SessionHandle<Keeper>,
    keeper: &Keeper,
    button: Button,
    action: KeeperAction,
) -> Element {
    button.dimmed(keeper.validate_action(&action).is_err()).on_tap(session.bind_action_and_close(action))
}

/// Renders the name and the location of the piece at `index`.
fn render_piece_entry(scenario: &Scenario, pieces: &[BoardPiece], index: usize) -> Element {
    let piece = &pieces[index];
    rsx! { {render_icon(piece.sprite_id)} span { class: "entry", b { "{piece.name} " } small { {format_location(scenario, pieces, index)} } } }
}

/// Renders the board for laying it out again: the map, then each tile and token.
pub(super) fn render_board(scenario: &Scenario, keeper: &Keeper) -> Element {
    let (pieces, unfocused) = (list_pieces(scenario, keeper), Keeper { dialog: None, ..keeper.clone() });
    let Some(model) = MapModel::new(scenario, &unfocused, &pieces, &|_| false) else { return VNode::empty() };
    rsx! {
        div { class: "keeper board",
            Map { model: Rc::new(model) }
            ul { class: "list", for index in 0..pieces.len() { li { {render_piece_entry(scenario, &pieces, index)} } } }
        }
    }
}

/// Renders the map as a list: the tokens to tap, then the other pieces.
fn render_piece_list(session: SessionHandle<Keeper>, scenario: &Scenario, keeper: &Keeper) -> Element {
    let pieces = list_pieces(scenario, keeper);
    let (clickable, other): (Vec<_>, Vec<_>) =
        (0..pieces.len()).partition(|index| pieces[*index].component.is_clickable);
    let render_token = |index: usize| {
        let button = Button::new(String::new()).named_content(render_piece_entry(scenario, &pieces, index));
        render_closing_button(
            session,
            keeper,
            button,
            KeeperAction::Activate { name: pieces[index].component.name.clone() },
        )
    };
    rsx! {
        div { class: "list", {clickable.into_iter().map(render_token)} }
        ul { class: "list", for index in other { li { {render_piece_entry(scenario, &pieces, index)} } } }
    }
}

fn render_monster_sheet(
    session: SessionHandle<Keeper>,
    scenario: &Scenario,
    keeper: &Keeper,
    monster_id: u16,
) -> Option<Element> {
    let (table, game, (index, _)) =
        (get_table_session::<Keeper>(), keeper.to_table_game(), keeper.find_monster(monster_id)?);
    let render_action =
        |label, action| render_closing_button(session, keeper, Button::new(label).class("half"), action);
    let render_weapon = |weapon: Weapon| {
        let label = if weapon.item_id.is_empty() {
            t!("mom-keeper-weapon" / weapon.kind)
        } else {
            scenario.localize_name(&weapon.item_id)
        };
        render_action(label, KeeperAction::Attack { monster_id, weapon })
    };
    let [other_weapons @ .., unarmed] = WeaponKind::ALL.map(|kind| Weapon { kind, item_id: String::new() });
    let type_id = keeper.find_tracked_monster(monster_id).map_or("", |monster| &monster.type_id);
    let info = scenario.create_context(keeper).format_key(&format!("{type_id}.info"));
    let checks = [
        render_action(t!("mom-keeper-evade-check"), KeeperAction::Evade { monster_id }),
        render_action(t!("mom-keeper-horror-check"), KeeperAction::CheckHorror { monster_id }),
    ];
    Some(rsx! {
        div { class: "dossier", {render_party(table, &game)} }
        {render_choices(&t!("mom-keeper-attack-with"), keeper.list_held_weapons().into_iter().chain([unarmed]).map(render_weapon))}
        {render_choices(&t!("mom-keeper-checks"), checks)}
        {render_choices(&t!("mom-keeper-other-weapon"), other_weapons.map(render_weapon))}
        {scenario.render_portrait(type_id)}
        if !info.is_empty() { p { class: "narration", {render_spans(&info)} } }
        {render_monster(table, &game, index, &game.table.monsters[usize::from(index)])}
    })
}

/// The table's skills. It closes its sheet once a roll has started.
#[component]
fn TestSheet(session: SessionHandle<Keeper>) -> Element {
    let is_rolling =
        move || session.with_session(|session| matches!(session.game().game.task, Task::Roll(_)));
    use_effect(move || {
        if is_rolling() {
            navigate_back();
        }
    });
    let table = get_table_session::<Keeper>();
    rsx! { div { class: "dossier", {render_party(table, &table.get_game())} } SkillPicker { session: table } }
}

/// Renders the body of `sheet`, or `None` if its monster has left the board.
pub(super) fn render_sheet(
    session: SessionHandle<Keeper>,
    scenario: &Scenario,
    keeper: &Keeper,
    sheet: KeeperSheet,
) -> Option<Element> {
    let table = get_table_session::<Keeper>();
    let render_inspect_button = |item_id: &String| {
        let action = KeeperAction::Inspect { item_id: item_id.clone() };
        render_closing_button(
            session,
            keeper,
            Button::new(keeper.format_action(&action)).icon("mom-keeper-search"),
            action,
        )
    };
    let body = match sheet {
        KeeperSheet::Map => render_piece_list(session, scenario, keeper),
        KeeperSheet::Test => rsx! { TestSheet { session } },
        KeeperSheet::Monster { id } => render_monster_sheet(session, scenario, keeper, id)?,
        KeeperSheet::Table(sheet @ GameSheet::Named(SheetName::Cards)) => rsx! {
            {keeper.quest.inspect_events.keys().map(render_inspect_button)}
            {render_table_sheet(table, sheet)}
        },
        KeeperSheet::Table(sheet) => render_table_sheet(table, sheet),
    };
    Some(rsx! { div { class: "contents keeper", {body} } })
}
