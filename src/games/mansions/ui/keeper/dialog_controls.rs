//! The controls of the open dialog.

use super::{
    labels::format_button_label,
    rich_text::{format_tint, render_spans},
    scenario::Scenario,
};
use crate::{
    engine::GameRules,
    games::mansions::{
        rules::{
            Action, Possession,
            keeper::{Dialog, Keeper, KeeperAction, format::Quota},
        },
        ui::controls::render_host_button,
    },
    ui::prelude::*,
};

/// The largest damage to a monster that has a button.
const MAX_BUTTON_DAMAGE: u8 = 9;

/// Renders a button for each of `counts`, which dispatches the result of `create_action`.
fn render_number_row(
    session: SessionHandle<Keeper>,
    label: String,
    counts: std::ops::RangeInclusive<u8>,
    selected_count: Option<u8>,
    create_action: &dyn Fn(u8) -> KeeperAction,
) -> Element {
    let render_count = |count: u8| {
        let button = Button::new(count.to_string());
        let button =
            if selected_count.is_some() { button.pressed(selected_count == Some(count)) } else { button };
        button.on_tap(session.bind_action(create_action(count)))
    };
    rsx! { div { class: "numbers", role: "group", aria_label: label.clone(), span { aria_hidden: true, "{label}" } div { {counts.map(render_count)} } } }
}

/// Renders each starting item as a button that passes it to the next investigator.
pub(super) fn render_starting_items(
    session: SessionHandle<Keeper>,
    scenario: &Scenario,
    keeper: &Keeper,
) -> Element {
    let table = &keeper.game.table;
    let render_item = |(index, possession): (u8, &Possession)| {
        let next_seat = possession.holder.map_or(0, |seat| (seat + 1) % table.investigators.len() as u8);
        let holder = possession.holder.map_or(String::new(), |seat| table.get_short_name(seat).to_owned());
        let content = rsx! { {render_icon("mom-possession")} b { {scenario.localize_name(&possession.name)} } " " span { "→ {holder}" } };
        let action = Action::TransferPossession { index, holder: Some(next_seat) };
        Button::new(String::new()).named_content(content).on_tap(session.bind_action(action.into()))
    };
    render_group("starting-items", (0..).zip(&table.possessions).map(render_item))
}

fn list_entry_rows(
    session: SessionHandle<Keeper>,
    scenario: &Scenario,
    keeper: &Keeper,
    has_tests: bool,
) -> Vec<Element> {
    let (mut rows, quota) = (Vec::new(), keeper.find_quota(&scenario.quest));
    match &keeper.dialog {
        Some(Dialog::Encounter(dialog)) if keeper.uses_weapon_damage() && !keeper.is_practice => {
            let create_action = |damage| KeeperAction::SetWeaponDamage { damage };
            let (label, counts) = (t!("mom-keeper-weapon-damage"), 0..=Keeper::MAX_WEAPON_DAMAGE);
            rows.push(render_number_row(session, label, counts, dialog.weapon_damage, &create_action));
        }
        Some(Dialog::Passage { is_attack: true, .. })
            if let Some((index, _)) = keeper.find_active_monster() =>
        {
            let create_action = |damage| Action::DamageMonster { index, damage }.into();
            rows.push(render_number_row(
                session,
                t!("mom-deal-damage"),
                1..=MAX_BUTTON_DAMAGE,
                None,
                &create_action,
            ));
        }
        Some(Dialog::Event(dialog))
            if keeper.find_open_event(&scenario.quest).is_some_and(|(_, script)| script.has_selection()) =>
        {
            let render_seat = |(seat, _)| {
                let button = Button::new(keeper.game.table.get_short_name(seat).to_owned());
                button
                    .pressed(dialog.selected_seats.contains(&seat))
                    .on_tap(session.bind_action(KeeperAction::ToggleSeat { seat }))
            };
            rows.push(render_choices(
                &t!("mom-keeper-choose"),
                keeper.game.table.iter_seats().map(render_seat),
            ));
        }
        _ => {}
    }
    let is_encounter_test = has_tests && matches!(keeper.dialog, Some(Dialog::Encounter(_)));
    if (quota.is_some() || is_encounter_test) && !keeper.needs_weapon_damage() {
        let is_free_number = matches!(quota, Some(Quota::Variable(_))) && !has_tests;
        let label = if is_free_number { t!("mom-keeper-number") } else { t!("mom-keeper-successes") };
        rows.push(render_number_row(session, label, 0..=Keeper::MAX_RESULT, None, &|count| {
            KeeperAction::EnterResult { count }
        }));
    }
    rows
}

/// Renders the entries, the choices and the main button of the dialog, whose suggested action is `suggestion`.
pub(super) fn render_dialog_controls(
    session: SessionHandle<Keeper>,
    scenario: &Scenario,
    keeper: &Keeper,
    suggestion: KeeperAction,
) -> Element {
    if keeper.error.is_some() {
        return render_footer(Vec::new(), session.render_primary(suggestion));
    }
    let render_action = |action: KeeperAction| {
        render_host_button(session, Button::new(keeper.format_action(&action)), action)
    };
    let test_count = keeper.list_dialog_tests(&scenario.quest).len() as u8;
    let mut actions: Vec<_> = (0..test_count).map(|index| KeeperAction::Roll { index }).collect();
    actions.push(KeeperAction::Continue);
    if keeper.dialog == Some(Dialog::Outcome) {
        actions.extend([true, false].map(|is_won| Action::EndGame { is_won }.into()));
    }
    let is_alternative =
        |action: &KeeperAction| *action != suggestion && keeper.validate_action(action).is_ok();
    let mut choices: Vec<_> = actions.into_iter().filter(is_alternative).map(render_action).collect();
    if let Some((dialog, script)) =
        keeper.find_open_event(&scenario.quest).filter(|(_, script)| script.quota.is_none())
    {
        for button in
            dialog.buttons.iter().filter(|button| suggestion != KeeperAction::Press { index: button.index })
        {
            let tint =
                format_tint(script.buttons.get(usize::from(button.index)).and_then(|button| button.color));
            let label = rsx! { span { class: "tinted", style: tint, {render_spans(&format_button_label(scenario, keeper, button.index))} } };
            let control = Button::new(String::new()).named_content(label).disabled(!button.is_enabled);
            choices.push(control.on_tap(session.bind_action(KeeperAction::Press { index: button.index })));
        }
    }
    let cancel_button = Some(KeeperAction::Cancel).filter(is_alternative).map(render_action);
    // The main button must not enter a value that only the players know.
    let primary_button = match &suggestion {
        KeeperAction::SetWeaponDamage { .. } if !keeper.is_practice => {
            render_primary_button(t!("mom-keeper-error-unknown-weapon-damage"), false, || ())
        }
        KeeperAction::ToggleSeat { .. } if !keeper.is_practice => {
            render_primary_button(t!("mom-keeper-choose"), false, || ())
        }
        _ => session.render_primary(suggestion.clone()),
    };
    rsx! {
        {list_entry_rows(session, scenario, keeper, test_count > 0).into_iter()}
        {render_group("choices options", choices)}
        {render_footer(Vec::from_iter(cancel_button), primary_button)}
    }
}
