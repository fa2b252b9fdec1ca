//! Localized names of fighters, components and actions.

use crate::{
    games::claustrophobia::rules::{
        Action, Card, CardId, ComponentValue, Counter, EffectSource, Fighter, Foe, Game, Question, Scenario,
        Stage, Task,
    },
    ui::prelude::*,
};

/// Returns the name of a fighter or group.
pub(super) fn format_fighter_name(game: &Game, fighter: Fighter) -> String {
    match fighter {
        Fighter::Warrior(index) => format_warrior_name(game, index),
        Fighter::AllWarriors => t!("cla-target-warriors"),
        Fighter::Troglodytes => t!("cla-troglodytes"),
        Fighter::ToughTroglodytes => t!("cla-tough"),
        Fighter::Demon(index) if game.setup.scenario == Scenario::Possessed => {
            format!("{} {}", t!("cla-demon-possessed"), u16::from(index) + 1)
        }
        Fighter::Demon(_) => t!("cla-demon" / game.setup.scenario),
    }
}

/// Returns the name of the warrior at `index`, numbered if another has the same kind.
pub(super) fn format_warrior_name(game: &Game, index: u8) -> String {
    let Some(warrior) = game.table.get_warrior(index) else { return t!("cla-target-warrior") };
    let same_kind_indices = game.table.list_warriors_where(|other| other.kind == warrior.kind);
    let number = same_kind_indices.partition_point(|other_index| *other_index <= index);
    let name = t!("cla-kind" / warrior.kind);
    if same_kind_indices.len() > 1 { format!("{name} {number}") } else { name }
}

/// Returns the faces of `dice`, separated by commas.
pub(super) fn format_dice(dice: &[u8]) -> String {
    join_with_commas(dice.iter().map(u8::to_string))
}

/// Returns the name of the card, space or rule that an effect comes from.
pub(super) fn format_source_name(game: &Game, source: EffectSource) -> String {
    match source {
        EffectSource::Card(id) => format_card_id(id),
        EffectSource::PlayedCard(index) => {
            game.get_played_card(index).map_or_else(|| t!("cla-tray-card"), |card| card.title.clone())
        }
        EffectSource::Ability => t!("cla-demon" / game.setup.scenario),
        EffectSource::Space(space) => t!("cla-space" / space),
        EffectSource::Blessing => t!("cla-blessing"),
        EffectSource::TrappedTunnel => t!("cla-tile-trapped"),
        EffectSource::OneOff => t!("cla-sheet-spot"),
    }
}

fn format_card_id(id: CardId) -> String {
    match id {
        CardId::Item(item) => t!("cla-item" / item),
        CardId::Gift(gift) => t!("cla-gift" / gift),
        CardId::Deck(side) => t!("cla-deck" / side),
    }
}

/// Returns the name of the count `counter`.
pub(super) fn format_counter_name(game: &Game, counter: Counter) -> String {
    match counter {
        Counter::Threat => t!("cla-threat"),
        Counter::Track => t!("cla-track" / game.setup.scenario),
        Counter::Seals => t!("cla-seals"),
        Counter::DestinyDice => t!("cla-next-destiny"),
        Counter::Foe(demon @ Fighter::Demon(_)) => {
            t!("cla-wounds-of", name = format_fighter_name(game, demon))
        }
        Counter::Foe(group) => format_fighter_name(game, group),
    }
}

fn format_answer(question: Question, answer: u8) -> String {
    match (question, answer) {
        (Question::EntryDistance, Question::NO_ENTRY) => t!("cla-no-entry"),
        (Question::EntryDistance, Question::MAX_DISTANCE) => t!("cla-distance-or-more", count = answer),
        (Question::EntryDistance, _) => t!("cla-distance", count = answer),
        (Question::WarriorAtOpening, 0) => t!("cla-no"),
        (Question::WarriorAtOpening, _) => t!("cla-yes"),
        (Question::NearTroglodytes, Question::MAX_NEAR_COUNT) => t!("cla-near-or-more", count = answer),
        (Question::NearTroglodytes, _) => t!("cla-near", count = answer),
        (Question::TileCapacity, 1) => t!("cla-yes"),
        (Question::TileCapacity, _) => t!("cla-no"),
    }
}

fn format_card_name(card: &Card) -> String {
    match card.id {
        CardId::Deck(side) if card.title.is_empty() => t!("cla-new" / side),
        CardId::Deck(_) => card.title.clone(),
        id => format_card_id(id),
    }
}

/// Returns the name of the component that prints `value`.
pub(super) fn format_value_name(value: &ComponentValue) -> String {
    match value {
        ComponentValue::WarriorBoard { kind, .. } => t!("cla-kind" / kind),
        ComponentValue::Foe { foe: Foe::Troglodyte, .. } => t!("cla-troglodytes"),
        ComponentValue::Foe { foe: Foe::ToughTroglodyte, .. } => t!("cla-tough"),
        ComponentValue::Foe { foe: Foe::Demon(scenario), .. } => t!("cla-demon" / scenario),
        ComponentValue::DestinyBoard(_) => t!("cla-rule-destiny"),
        ComponentValue::Card(card) => format_card_name(card),
        ComponentValue::Abilities(abilities) => {
            t!("cla-abilities-of", name = t!("cla-demon" / abilities.scenario))
        }
        ComponentValue::NewCards(_) => String::new(),
    }
}

/// Returns what `action` does in the state `game`, as a button label and a step name.
pub(super) fn format_action_label(game: &Game, action: &Action) -> String {
    let (scenario, task) = (game.setup.scenario, game.get_current_task());
    let format_warrior = |index| format_warrior_name(game, index);
    match *action {
        Action::Continue if task.is_some() => t!("cla-pass"),
        Action::Continue => match game.stage {
            Stage::AssignDice => t!("cla-next-assign"),
            Stage::HumanActions => t!("cla-next-humans"),
            Stage::Reinforcements => t!("cla-next-reinforcements"),
            Stage::DemonActions => t!("cla-next-demons"),
            _ => t!("cla-next-set-up"),
        },
        Action::RollDice(ref dice) => t!("cla-rolled", dice = format_dice(dice)),
        Action::ReportHits { hit_count } => t!("cla-hits", count = hit_count),
        Action::AssignDie { warrior_index, die } => {
            t!("cla-give", name = format_warrior(warrior_index), die = die)
        }
        Action::Bless { warrior_index, is_combat } => {
            let bonus = if is_combat { t!("cla-bless-combat") } else { t!("cla-bless-movement") };
            format!("{}: {bonus}", format_warrior(warrior_index))
        }
        Action::UseGift(gift) => t!("cla-use-gift", gift = t!("cla-gift" / gift)),
        Action::Attack(attack) if game.find_conditional_ability(attack).is_some() => t!(
            "cla-declare-attack",
            name = format_fighter_name(game, attack.attacker),
            target = format_fighter_name(game, attack.target)
        ),
        Action::Attack(attack) => t!(
            "cla-attack",
            name = format_fighter_name(game, attack.attacker),
            target = format_fighter_name(game, attack.target),
            count = game.get_attack_roll(attack).die_count
        ),
        Action::ChooseLine { warrior_index, line } => match task {
            Some(Task::HealLine(_)) => t!("cla-heal", name = format_warrior(warrior_index), line = line),
            _ => t!("cla-cancel", name = format_warrior(warrior_index), line = line),
        },
        Action::Confirm(is_confirmed) => match (task, is_confirmed) {
            (Some(Task::RevealTreasure { .. }), true) => t!("cla-real-loot"),
            (Some(Task::RevealTreasure { .. }), false) => t!("cla-false-loot"),
            (Some(Task::ConfirmRemovedAttacked { .. }), true) => t!("cla-had-fought"),
            (Some(Task::ConfirmRemovedAttacked { .. }), false) => t!("cla-had-not-fought"),
            (Some(Task::ConfirmAbility { .. }), true) => t!("cla-yes"),
            (Some(Task::ConfirmAbility { .. }), false) => t!("cla-no"),
            (_, true) => t!("cla-in-hungry"),
            (_, false) => t!("cla-not-hungry"),
        },
        Action::KillTroglodytes { count } => t!("cla-kill", count = count),
        Action::ChooseFighter(fighter) => format_fighter_name(game, fighter),
        Action::FreePossessed(kind) => t!("cla-kind" / kind),
        Action::PlaceDice { space, ref dice } => {
            format!("{}: {}", t!("cla-space" / space), format_dice(dice))
        }
        Action::BuyTroglodytes { count } => t!("cla-buy-troglodytes", count = count),
        Action::BuyDemon => t!("cla-buy-demon", name = t!("cla-demon" / scenario)),
        Action::LayTile(tile) => t!("cla-laid", tile = t!("cla-tile" / tile)),
        Action::FollowTrack if scenario == Scenario::Hurts => t!("cla-follow-hurts"),
        Action::FollowTrack => t!("cla-follow-survivors"),
        Action::ReachGoal { warrior_index } => {
            let name = format_warrior(warrior_index);
            if game.table.get_warrior(warrior_index).is_some_and(|warrior| warrior.is_at_shaft) {
                t!("cla-leave-shaft", name = name)
            } else if scenario == Scenario::Invasion {
                t!("cla-reach-shaft", name = name)
            } else {
                t!("cla-get-out", name = name)
            }
        }
        Action::EnterPentacleRoom { takes_seal: true } => t!("cla-breach-seal"),
        Action::EnterPentacleRoom { takes_seal: false } => t!("cla-breach-open"),
        Action::PlayCard(ref card) => format_card_name(card),
        Action::ApplyEffect(_) => t!("cla-sheet-spot"),
        Action::EndGame => t!("cla-stop"),
        Action::SetValue(ref value) => format_value_name(value),
        Action::CorrectTable(_) => t!("sheet-fix"),
        Action::SetSolo(_) => t!("cla-solo"),
        Action::AnswerQuestion(answer) => match task {
            Some(&Task::AskQuestion(question)) => format_answer(question, answer),
            _ => answer.to_string(),
        },
        Action::RedirectHits { hit_count } => t!("cla-redirect", count = hit_count),
        Action::SetRealDice(_) => t!("real-dice"),
        Action::SetScreenRotation(_) => t!("cla-screen-rotation"),
    }
}
