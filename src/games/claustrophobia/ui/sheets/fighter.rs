//! One fighter: what applies to it, and the correction of its wounds or its number.

use crate::{
    games::claustrophobia::{
        rules::{ComponentValue, Counter, Fighter, Game, Side, Warrior},
        ui::{
            descriptions::{describe_modifier, describe_printed_ability, describe_value},
            forms::create_face_button,
            labels::format_counter_name,
            pictures::build_fighter_card,
        },
    },
    ui::prelude::*,
};

/// Renders the card, modifiers and abilities of `fighter`, above controls that correct it at once.
pub(super) fn render_fighter_sheet(session: SessionHandle<Game>, game: &Game, fighter: Fighter) -> Element {
    let (label, content) = build_fighter_card(game, fighter);
    let modifiers = game.table.modifiers.iter().filter(|modifier| modifier.holder.includes(fighter));
    let mut lines = vec![label];
    lines.extend(modifiers.map(|modifier| describe_modifier(game, *modifier)));
    if matches!(fighter, Fighter::Demon(_)) {
        lines.extend(
            game.get_abilities()
                .map(|abilities| describe_value(&ComponentValue::Abilities(abilities.clone()))),
        );
        lines.extend(describe_printed_ability(game.setup.scenario));
    }
    if game.is_combat_open()
        && fighter.get_side() == game.stage.get_active_side()
        && game.get_health(fighter) > 0
    {
        lines.extend(game.validate_attacker(fighter).err().map(|error| game.format_error(&error)));
    }
    let controls = match fighter {
        Fighter::Warrior(index) => render_line_toggles(session, game, index),
        _ if fighter.is_troglodyte() => render_all(
            [Fighter::Troglodytes, Fighter::ToughTroglodytes]
                .map(|group| render_foe_stepper(session, game, group)),
        ),
        _ => render_foe_stepper(session, game, fighter),
    };
    rsx! {
        {session.render_pending_moves()}
        div { class: if fighter.get_side() == Side::Humans { "card" } else { "card foes" },
            div { class: "fighter", aria_hidden: true, {content} }
            for line in lines { p { {line} } }
        }
        {controls}
    }
}

fn render_foe_stepper(session: SessionHandle<Game>, game: &Game, fighter: Fighter) -> Element {
    let counter = Counter::Foe(fighter);
    let corrections = [-1, 1].map(|delta| game.build_count_correction(counter, delta));
    session.render_count_stepper(
        &format_counter_name(game, counter),
        None,
        game.get_count(counter).into(),
        corrections,
    )
}

fn render_line_toggles(session: SessionHandle<Game>, game: &Game, index: u8) -> Element {
    let Some(warrior) = game.table.get_warrior(index) else { return VNode::empty() };
    let toggles = (1..=Warrior::LINE_COUNT).map(|line| {
        let correction = game.build_correction(|table| table.warriors[usize::from(index)].toggle_line(line));
        create_face_button(line)
            .pressed(warrior.cancelled_lines.contains(&line))
            .disabled(correction.is_none())
            .on_tap(move || _ = correction.clone().map(|action| session.dispatch_action(action)))
    });
    rsx! {
        h3 { {t!("cla-cancelled")} }
        div { class: "choices", role: "group", aria_label: t!("cla-cancelled"), {toggles} }
    }
}
