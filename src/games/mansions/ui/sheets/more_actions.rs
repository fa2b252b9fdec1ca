//! The sheet of less frequent actions.

use crate::{
    games::mansions::{
        rules::{Action, SkillTest, TurnAction},
        ui::{
            controls::render_closing_button,
            table_session::TableSession,
            test_fields::{format_odds, render_modifier_field},
            text::format_test,
        },
    },
    ui::prelude::*,
};

/// Fire, the tests that the rulebook defines, physical dice and the end of the game.
#[component]
pub(super) fn MoreActionsSheet(session: TableSession) -> Element {
    let game = session.get_game();
    let (own_modifier, opponent_modifier, monster_modifier) =
        (use_signal(|| 0), use_signal(|| 0), use_signal(|| 0));
    let render_actions = |label: String, actions: &[Action]| {
        let render_button = |action: &Action| {
            render_closing_button(
                session,
                Button::new(game.format_action(action)).class("half"),
                action.clone(),
            )
        };
        render_choices(&label, actions.iter().map(render_button))
    };
    let mut unopposed_group =
        vec![render_modifier_field(t!("mom-modifier"), Binding::from_signal(own_modifier))];
    let mut opposed_group =
        vec![render_modifier_field(t!("mom-opposed"), Binding::from_signal(opponent_modifier))];
    let mut monster_group =
        vec![render_modifier_field(t!("mom-monster-roll"), Binding::from_signal(monster_modifier))];
    for test in game.list_rulebook_tests() {
        let (group, modifier, opponent_modifier) = match test.goal {
            goal if goal.is_for_monster() => (&mut monster_group, monster_modifier(), 0),
            goal if goal.get_opponent().is_some() => {
                (&mut opposed_group, own_modifier(), opponent_modifier())
            }
            _ => (&mut unopposed_group, own_modifier(), 0),
        };
        let test = SkillTest { modifier, opponent_modifier, ..test };
        let label = format!("{} {}", format_test(&game, test), format_odds(&game, test));
        let button = Button::new(label.trim_end().to_owned()).class("half");
        group.push(render_closing_button(session, button, Action::StartTest(test)));
    }
    let fire_actions = [
        Action::SpendAction(TurnAction::MoveIntoFire),
        Action::SpendAction(TurnAction::Move),
        Action::SpendAction(TurnAction::SetFireHere),
        Action::SpendAction(TurnAction::SetFire),
        Action::EnterFire,
        Action::AddFire,
    ];
    let toggle_dice = Action::SetPhysicalDice { is_enabled: !game.uses_physical_dice };
    rsx! {
        {render_actions(t!("mom-rule-fire"), &fire_actions)}
        {render_choices(&t!("mom-tested-actions", name = &game.get_selected_investigator().card.name), unopposed_group)}
        if opposed_group.len() > 1 { {render_choices(&t!("mom-opposed"), opposed_group)} }
        if monster_group.len() > 1 { {render_choices(&t!("mom-monster-roll"), monster_group)} }
        {Button::new(t!("real-dice")).class("switch").pressed(game.uses_physical_dice).on_tap(session.bind_action(toggle_dice))}
        {render_actions(t!("mom-end-game"), &[true, false].map(|is_won| Action::EndGame { is_won }))}
    }
}
