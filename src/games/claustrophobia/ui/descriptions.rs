//! Localized descriptions of effects, component values, events and prompts.

use super::labels::{format_dice, format_fighter_name, format_source_name, format_warrior_name};
use crate::{
    games::claustrophobia::rules::{
        AbilityKind, Card, CardId, Change, ComponentValue, DestinyBoard, Effect, EventKind, Fighter, Game,
        Modifier, PrintedAbility, Scenario, Side, Space, Stage, Stats, Talent, Task,
    },
    ui::prelude::*,
};

/// Returns the name of `change` with its amount or talent.
pub(super) fn describe_change(change: Change) -> String {
    let name = t!("cla-change" / change);
    match (change.get_amount(), change) {
        (Some(amount), _) => format!("{name} {}", format_signed(amount.into())),
        (_, Change::GainTalent(talent) | Change::LoseTalent(talent)) => {
            format!("{name} {}", t!("cla-talent" / talent))
        }
        _ => name,
    }
}

/// Describes an effect of the card `card_id`, with its target and expiry where they apply.
pub(super) fn describe_effect(card_id: CardId, Effect { change, target, expiry }: Effect) -> String {
    match describe_change(change) {
        text if !change.has_target() || card_id.is_passive() => text,
        text if change.is_modifier() => {
            format!("{}: {text}, {}", t!("cla-target" / target), t!("cla-expiry" / expiry))
        }
        text => format!("{}: {text}", t!("cla-target" / target)),
    }
}

/// Describes the activation faces and the effects of `card`.
pub(super) fn describe_card(card: &Card) -> String {
    let mut parts: Vec<_> = card.effects.iter().map(|effect| describe_effect(card.id, *effect)).collect();
    if parts.is_empty() {
        parts.push(t!("cla-no-effects"));
    }
    if !card.activation_faces.is_empty() {
        parts.insert(0, t!("cla-on-numbers", dice = format_dice(&card.activation_faces)));
    }
    parts.join("; ")
}

/// Describes the holder, change, expiry and source of a modifier.
pub(super) fn describe_modifier(
    game: &Game,
    Modifier { source, change, holder, expiry }: Modifier,
) -> String {
    format!(
        "{}: {}, {} ({})",
        format_fighter_name(game, holder),
        describe_change(change),
        t!("cla-expiry" / expiry),
        format_source_name(game, source)
    )
}

/// Returns each statistic with its abbreviation.
pub(super) fn describe_stats(Stats { movement, combat, defence }: Stats) -> String {
    t!("cla-stats", movement = movement, combat = combat, defence = defence)
}

/// Returns the three numbers alone, as in `2·1·3`.
pub(super) fn format_compact_stats(Stats { movement, combat, defence }: Stats) -> String {
    format!("{movement}·{combat}·{defence}")
}

/// Describes the dice that `space` requires.
pub(super) fn describe_requirement(board: &DestinyBoard, space: Space) -> String {
    board.get_total(space).map_or_else(|| t!("cla-needs" / space), |total| t!("cla-total", total = total))
}

/// Describes the ability `kind` with its `amount`.
pub(super) fn describe_ability(kind: AbilityKind, amount: u8) -> String {
    t!("cla-ability" / kind, count = amount)
}

/// Describes the ability that the rulebook gives to the demon of `scenario`, if any.
pub(super) fn describe_printed_ability(scenario: Scenario) -> Option<String> {
    PrintedAbility::find(scenario).map(|ability| t!("cla-printed" / ability))
}

/// Summarizes what a component prints. Empty for a new deck card.
pub(super) fn describe_value(value: &ComponentValue) -> String {
    let append_talents = |mut parts: Vec<String>, talents: &[Talent]| {
        parts.extend(talents.iter().map(|talent| t!("cla-talent" / talent)));
        parts.join(", ")
    };
    match value {
        ComponentValue::WarriorBoard { lines, talents, .. } => {
            append_talents(lines.iter().copied().map(format_compact_stats).collect(), talents)
        }
        ComponentValue::Foe { health, stats, talents, .. } => {
            append_talents(vec![format!("{} {health}", t!("cla-health")), describe_stats(*stats)], talents)
        }
        ComponentValue::DestinyBoard(board) => {
            let red_count = Space::ALL.iter().filter(|space| board.is_red(**space)).count();
            t!("cla-board-summary", count = red_count, totals = format_dice(&board.totals))
        }
        ComponentValue::Card(card) if card.id.is_deck_card() && card.title.is_empty() => String::new(),
        ComponentValue::Card(card) => describe_card(card),
        ComponentValue::Abilities(abilities) if abilities.entries.is_empty() => t!("cla-no-abilities"),
        ComponentValue::Abilities(abilities) => {
            let descriptions = abilities.entries.iter().map(|&(kind, amount)| describe_ability(kind, amount));
            Vec::from_iter(descriptions).join("; ")
        }
        ComponentValue::NewCards(_) => String::new(),
    }
}

/// Describes an event in one or two sentences.
pub(super) fn describe_event(game: &Game, kind: &EventKind) -> String {
    let format_fighter = |fighter| format_fighter_name(game, fighter);
    let format_warrior = |index| format_warrior_name(game, index);
    match *kind {
        EventKind::Rolled { ref dice } => t!("cla-rolled", dice = format_dice(dice)) + ".",
        EventKind::Rerolled { ref dice } => t!("cla-event-rerolled", dice = format_dice(dice)),
        EventKind::DieAssigned { warrior_index, die } => {
            t!("cla-give", name = format_warrior(warrior_index), die = die) + "."
        }
        EventKind::Exhausted { warrior_index } => {
            t!("cla-event-exhausted", name = format_warrior(warrior_index))
        }
        EventKind::Attacked { attack, die_count, defence } => t!(
            "cla-event-attacked",
            name = format_fighter(attack.attacker),
            target = format_fighter(attack.target),
            count = die_count,
            defence = defence
        ),
        EventKind::HitsScored { hit_count } => t!("cla-hits", count = hit_count) + ".",
        EventKind::Wounded { fighter, wound_count } => {
            t!("cla-event-wounded", name = format_fighter(fighter), count = wound_count)
        }
        EventKind::Killed { fighter, figure_count } if fighter.is_troglodyte() => {
            t!("cla-event-troglodytes-die", count = figure_count)
        }
        EventKind::Killed { fighter, .. } => t!("cla-event-dies", name = format_fighter(fighter)),
        EventKind::LineCancelled { warrior_index, line } => {
            t!("cla-event-cancelled", name = format_warrior(warrior_index), line = line)
        }
        EventKind::LineHealed { warrior_index, line } => {
            t!("cla-event-healed", name = format_warrior(warrior_index), line = line)
        }
        EventKind::ModifierAdded(modifier) => describe_modifier(game, modifier) + ".",
        EventKind::ModifierExpired(Modifier { holder, change, .. }) => {
            t!("cla-event-expired", name = format_fighter(holder), change = describe_change(change))
        }
        EventKind::ThreatChanged { delta } => describe_change(Change::Threat(delta)) + ".",
        EventKind::Spawned { fighter, figure_count } => match fighter {
            Fighter::Troglodytes => t!("cla-event-troglodytes-come", count = figure_count),
            Fighter::Warrior(_) => t!("cla-event-freed", name = format_fighter(fighter)),
            _ => t!("cla-event-comes", name = format_fighter(fighter)),
        },
        EventKind::CardsDrawn { side, card_count } => t!("cla-draw" / side, count = card_count),
        EventKind::DicePlaced { space, ref dice } => {
            format!("{}: {}.", t!("cla-space" / space), format_dice(dice))
        }
        EventKind::TileLaid(tile) => format!("{}. {}", t!("cla-tile" / tile), t!("cla-tile-effect" / tile)),
        EventKind::TrackAdvanced { value } => t!("cla-event-track", track = value),
        EventKind::Escaped { warrior_index } => t!("cla-get-out", name = format_warrior(warrior_index)) + ".",
        EventKind::SealTaken { seal_count } => t!("cla-event-seal", seals = seal_count),
        EventKind::CardPlayed(ref card) => t!("cla-played" / card.side, title = card.title.as_str()),
        EventKind::AbilityApplied { kind, amount } => {
            format!("{}: {}.", t!("cla-demon" / game.setup.scenario), describe_ability(kind, amount))
        }
        EventKind::Remark(remark) => t!("cla-remark" / remark),
        EventKind::GameEnded(ending) => t!("cla-end" / ending) + ".",
    }
}

/// Returns the instruction for the current prompt, or the empty string if it has none.
pub(super) fn describe_prompt(game: &Game) -> String {
    match (game.get_current_task(), game.stage) {
        _ if game.ending.is_some() || game.find_missing_component().is_some() => String::new(),
        (Some(Task::RollAttack { attack, .. }), _) => {
            let roll = game.get_attack_roll(*attack);
            let question = t!("cla-ask-hits", count = roll.die_count, defence = roll.defence);
            if roll.is_frantic { format!("{} {question}", t!("cla-ask-frantic")) } else { question }
        }
        _ if game.count_pending_dice() > 0 => t!("cla-ask-dice", count = game.count_pending_dice()),
        (Some(&Task::ConfirmHungryTunnel { target, .. }), _) => {
            t!("cla-ask-hungry", name = format_fighter_name(game, target))
        }
        (Some(Task::KillTroglodytes { .. }), _) => t!("cla-ask-kill-count"),
        (Some(Task::ConfirmRemovedAttacked { .. }), _) => t!("cla-ask-removed-attacked"),
        (Some(task @ &Task::CancelLines { warrior_index, .. }), _) => {
            let name = format_warrior_name(game, warrior_index);
            if game.get_deciding_side() == Some(Side::Demons) {
                t!("cla-ask-freed", name = name)
            } else {
                t!("cla-ask-wound", name = name, count = task.count_pending_wounds())
            }
        }
        (Some(&Task::ApplyEffect { source, effect }), _) => {
            t!(
                "cla-ask-effect-target",
                source = format_source_name(game, source),
                change = describe_change(effect.change)
            )
        }
        (Some(Task::HealLine(_)), _) => t!("cla-ask-heal"),
        (Some(Task::ChooseShaftWarrior), _) => t!("cla-ask-shaft"),
        (Some(&Task::RevealTreasure { warrior_index }), _) => {
            t!("cla-ask-treasure", name = format_warrior_name(game, warrior_index))
        }
        (Some(Task::FreePossessed), _) => t!("cla-ask-free"),
        (Some(Task::ConfirmAbility { kind: AbilityKind::RangedImmunity, .. }), _) => t!("cla-ask-ranged"),
        (Some(Task::ConfirmAbility { .. }), _) => t!("cla-ask-group"),
        (Some(&Task::RedirectHits { target, hit_count, .. }), _) => {
            let name = format_fighter_name(game, game.find_foe_bodyguard(target).unwrap_or(target));
            if game.solo.is_some() {
                t!("cla-ask-guard-count")
            } else {
                t!("cla-ask-redirect", name = name, count = hit_count)
            }
        }
        (Some(&Task::AskQuestion(question)), _) => t!("cla-question" / question),
        (None, Stage::Reinforcements) if game.solo.is_some() => match game.setup.scenario {
            Scenario::Ritual => t!("cla-solo-entry-ritual"),
            _ => t!("cla-solo-entry"),
        },
        (None, Stage::DemonActions) if game.list_fighters(Side::Demons).is_empty() => t!("cla-nobody"),
        (None, Stage::DemonActions) if game.solo.is_some() => t!("cla-ask-solo-attacks"),
        (None, Stage::HumanActions) if game.list_fighters(Side::Demons).is_empty() => t!("cla-ask-explore"),
        (None, Stage::AssignDice) => t!("cla-ask-assign"),
        (None, Stage::PlaceDice) => t!("cla-ask-place"),
        (None, Stage::Reinforcements) => t!("cla-ask-reinforcements", cost = Game::DEMON_COST),
        (None, Stage::HumanActions | Stage::DemonActions) => t!("cla-ask-attacker"),
        _ => String::new(),
    }
}
