//! The sheet of the monsters on the board.

use crate::{
    games::mansions::{
        rules::{Action, Game, Monster},
        ui::{
            controls::{render_action_button, render_closing_button},
            game_sheet::{GameSheet, SheetName},
            table_session::TableSession,
            text::{format_monster_name, format_ratings},
        },
    },
    ui::prelude::*,
};

/// The largest damage that has a button.
const MAX_BUTTON_DAMAGE: u8 = 6;

/// Each monster with its controls, and which of those nearby to evade or to face in a horror check.
#[component]
pub(super) fn MonstersSheet(session: TableSession) -> Element {
    let (game, mut nearby_ids) = (session.get_game(), use_signal(Vec::<u16>::new));
    let iter_monsters = || (0_u8..).zip(&game.table.monsters);
    let nearby_indices: Vec<_> = iter_monsters()
        .filter(|(_, monster)| nearby_ids.read().contains(&monster.id))
        .map(|(index, _)| index)
        .collect();
    let render_nearby_toggle = |(index, monster): (u8, &Monster)| {
        let id = monster.id;
        Button::new(format_monster_name(monster))
            .pressed(nearby_indices.contains(&index))
            .on_tap(move || toggle_item(&mut nearby_ids.write(), id))
    };
    let open_spawn_sheet = session.bind_sheet_replacement(GameSheet::Named(SheetName::Spawn));
    rsx! {
        if game.table.monsters.len() > 1 {
            {render_choices(&t!("mom-nearby"), iter_monsters().map(render_nearby_toggle))}
            div { role: "status",
                {render_targets(t!("mom-evade-targets"), game.table.find_evade_targets(&nearby_indices))}
                {render_targets(t!("mom-horror-check-targets"), game.table.find_horror_check_targets(&nearby_indices))}
            }
        }
        div { class: "cards", for (index, monster) in iter_monsters() { {render_monster(session, &game, index, monster)} } }
        {Button::new(t!("mom-sheet-spawn")).class("big").on_tap(open_spawn_sheet)}
    }
}

fn render_targets(label: String, targets: Vec<&Monster>) -> Element {
    let names: Vec<_> = targets.into_iter().map(format_monster_name).collect();
    let text = if names.is_empty() { "–".to_owned() } else { names.join(&format!(" {} ", t!("mom-or"))) };
    render_labeled_value(label, rsx! { b { {text} } })
}

/// Renders the ratings of the monster at `index`, with its damage and Fire controls.
pub fn render_monster(session: TableSession, game: &Game, index: u8, monster: &Monster) -> Element {
    let damage_buttons = (1..=MAX_BUTTON_DAMAGE).map(|damage| {
        render_closing_button(
            session,
            Button::new(damage.to_string()),
            Action::DamageMonster { index, damage },
        )
    });
    let render_fire_button = |button, is_in_fire| {
        render_action_button(session, button, Action::SetMonsterInFire { index, is_in_fire })
    };
    let mut fire_buttons = Vec::new();
    if game.table.has_fire() {
        let button = Button::new(t!("mom-into-fire")).icon("mom-burning").pressed(monster.is_in_fire);
        fire_buttons.push(render_fire_button(button, true));
    }
    if monster.is_in_fire {
        fire_buttons.push(render_fire_button(Button::new(t!("mom-move-out")), false));
    }
    let body = rsx! {
        {render_hint(format_ratings(&monster.species))}
        {render_choices(&t!("mom-deal-damage"), damage_buttons)}
        div { class: "choices", {fire_buttons.into_iter()} }
    };
    let health = game.table.compute_health(&monster.species);
    render_card(format!("{} · {}/{health}", format_monster_name(monster), monster.damage), body)
}
