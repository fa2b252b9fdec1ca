//! Both sides' fighters, and the selection of an attack: attacker, target, roll.

use super::{
    context::{Selection, TurnContext},
    counters::render_counters,
};
use crate::{
    engine::LastOperation,
    games::claustrophobia::{
        rules::{Action, Attack, AttackRoll, Fighter, Game, Side},
        ui::{game_sheet::GameSheet, labels::format_fighter_name, pictures::build_fighter_card},
    },
    ui::prelude::*,
};

/// The highest hit count whose probability fits in the title.
const MAX_DISPLAYED_HITS: u8 = 3;

/// Returns the number of rows in the taller column of [`render_roster`].
pub(super) fn count_roster_rows(game: &Game) -> usize {
    game.list_fighters(Side::Humans).len().max(game.list_fighters(Side::Demons).len() + 1)
}

/// Renders a column of fighters for each side. The counts head the demons' column.
pub(super) fn render_roster(context: &TurnContext) -> Element {
    let [warriors, foes] = Side::ALL.map(|side| context.game.list_fighters(side));
    rsx! {
        div { class: "roster",
            div { class: "side", role: "group", aria_label: t!("cla-side-humans"),
                for fighter in warriors { {render_fighter(context, fighter)} }
            }
            div { class: "side foes", role: "group", aria_label: t!("cla-side-demons"),
                {render_counters(context)}
                for fighter in &foes { {render_fighter(context, *fighter)} }
                if foes.is_empty() { div { class: "darkness", {render_picture("cla-emblem", &t!("cla-nobody"))} } }
            }
        }
    }
}

fn render_fighter(context: &TurnContext, fighter: Fighter) -> Element {
    let (TurnContext { session, game, legal_actions, .. }, selection) = (context, (context.selection)());
    let (label, content) = build_fighter_card(game, fighter);
    let is_choosable = legal_actions.contains(&Action::ChooseFighter(fighter));
    let button = Button::new(label)
        .named_content(content)
        .class(match (is_choosable || game.can_attack(fighter), game.has_spent_all_attacks(fighter)) {
            (true, _) => "fighter ready",
            (_, true) => "fighter spent",
            _ => "fighter",
        })
        .pressed([selection.attacker, selection.target].contains(&Some(fighter)));
    match selection.attacker {
        _ if is_choosable => button.on_tap(session.bind_action(Action::ChooseFighter(fighter))),
        Some(attacker) if attacker == fighter => button.on_tap(context.bind_selection(Selection::EMPTY)),
        // Real dice need no button for the roll, so the tap on the target declares the attack.
        Some(attacker) if attacker.is_enemy_of(fighter) && game.has_real_dice => {
            let attack = Attack { attacker, target: fighter, figure_count: selection.figure_count };
            button.on_tap(session.bind_action(Action::Attack(attack)))
        }
        Some(attacker) if attacker.is_enemy_of(fighter) => {
            button.on_tap(context.bind_selection(Selection { target: Some(fighter), ..selection }))
        }
        _ if game.can_attack(fighter) => {
            let target = game.find_only_target(fighter).filter(|_| !game.has_real_dice);
            button.on_tap(context.bind_selection(Selection {
                attacker: Some(fighter),
                target,
                ..Selection::EMPTY
            }))
        }
        _ => button.on_tap(session.bind_sheet(GameSheet::for_fighter(fighter))),
    }
}

/// Returns the attack that the last operation undid, if it undid one.
pub(super) fn find_undone_attack(session: SessionHandle<Game>) -> Option<Attack> {
    let undone_step = session.with_session(|session| {
        let journal = session.journal();
        matches!(journal.last_operation(), LastOperation::Undo(_))
            .then(|| session.get_step(journal.current_index() + 1))
    });
    let Action::Attack(attack) = undone_step?.ok()?.action? else { return None };
    Some(attack.clamp_figure_count())
}

/// Renders the controls that complete the attack, or returns `None` if no attacker is selected.
pub(super) fn render_attack_controls(context: &TurnContext) -> Option<Element> {
    let (TurnContext { session, game, .. }, selection) = (context, (context.selection)());
    let attacker = selection.attacker?;
    let first_target = *game.list_targets(attacker).first()?;
    let attack = Attack {
        attacker,
        target: selection.target.unwrap_or(first_target),
        figure_count: selection.figure_count,
    };
    let title = match selection.target {
        Some(_) => render_roll_summary(game.get_attack_roll(attack)),
        None => render_text(t!("cla-ask-target", name = format_fighter_name(game, attacker))),
    };
    // In a practice game the main button always offers a legal action.
    let primary_button = if selection.target.is_some() || game.setup.is_practice {
        session.render_primary(Action::Attack(attack))
    } else {
        render_primary_button(t!("cla-tap-target"), false, || ())
    };
    let correction_button = Button::new(t!("count-correct", name = format_fighter_name(game, attacker)))
        .class("plain")
        .content(render_icon("fix"))
        .on_tap(session.bind_sheet(GameSheet::for_fighter(attacker)));
    Some(rsx! {
        if !context.has_priority_list() {
            div { class: "aim", {render_question(title, render_figure_count_buttons(context, attacker))} {correction_button} }
        }
        {render_footer(vec![context.render_cancel_button()], primary_button)}
    })
}

/// Renders a button for each number of figures that can roll together, or none if there is no choice.
fn render_figure_count_buttons(context: &TurnContext, attacker: Fighter) -> Vec<Element> {
    let (TurnContext { session, game, .. }, selection) = (context, (context.selection)());
    let render_button = |figure_count: u8| {
        let attack = selection.target.map(|target| Attack { attacker, target, figure_count });
        let percentage = attack
            .filter(|_| SETTINGS.read().odds)
            .map(|attack| format_percent(game.get_attack_roll(attack).compute_hit_probability(1)));
        let button = Button::new(t!("cla-together", count = figure_count))
            .named_content(rsx! { span { class: "odds", b { "×{figure_count}" } small { {percentage} } } });
        match attack {
            Some(attack) => button.on_tap(session.bind_action(Action::Attack(attack))),
            None => button
                .pressed(figure_count == selection.figure_count)
                .on_tap(context.bind_selection(Selection { figure_count, ..selection })),
        }
    };
    match game.count_max_attackers(attacker) {
        0 | 1 => Vec::new(),
        max_count => (1..=max_count).map(render_button).collect(),
    }
}

fn render_roll_summary(roll: AttackRoll) -> Element {
    let probabilities: Vec<_> = (1..=roll.die_count.min(MAX_DISPLAYED_HITS))
        .filter(|_| SETTINGS.read().odds)
        .map(|count| {
            t!("cla-at-least", count = count, chance = format_percent(roll.compute_hit_probability(count)))
        })
        .collect();
    rsx! {
        span { class: "entry",
            span { {t!("cla-hits-on", defence = roll.defence)} if roll.is_frantic { " · " {t!("cla-talent-frantic")} } }
            small { {probabilities.join(" · ")} }
        }
    }
}
