//! Why the coach chose an action: a fact about the table or about the rest of its plan.
//!
//! It reads only face-up pages and entered town actions, so it states no guess.

use super::features::{TownEffect, count_new_tokens};
use crate::{
    engine::GameRules,
    games::tiny_epic_cthulhu::rules::{
        Action, AssistantAction, AssistantOrder, Colour, Game, OldOne, PageSlot, Phase, Pile, PlayerAction,
        RollPurpose, Seat, Table, Task, Tentacle, TownId, TownStep, Track,
    },
};

/// The main merit of an action.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// It provides the rest of the cost of this town's page, which the plan translates in this turn.
    PaysForPage(TownId),
    /// It provides the rest of the cost of this town's page, for a later turn.
    SavesForPage(TownId),
    /// It provides a part of the cost of this town's page.
    PaysTowardsPage(TownId),
    PaysForSeal,
    PaysForBanish,
    /// It takes a piece off a full track of the town.
    PreventsCurse,
    LongerMoves,
    StrongerBanishes,
    LargerCollects,

    /// The plan translates a page after this move.
    ToTranslate,
    ToSeal,
    ToCollect,
    ToBanish,
    ToUseTown,
    RevealsPage,
    ApproachesOldOne,
    LeavesPowerRange,
    /// The player and their assistant end in one town.
    JoinsAssistant,
    ForcedMove,

    CompletesNecronomicon,
    /// The page adds this many tokens, and a rune.
    AddsTokens(u8),
    GainsRune,
    /// The seal rolls `dice_count` dice for a sum of at least `target`.
    SealRoll {
        dice_count: u8,
        target: u8,
    },
    /// Tentacles leave the shambler mat, and so return to the bag later.
    RefillsBag,
    RemovesShambler,
    GainsTentacles,
    ReducesDelirium,
    Travels,

    NoActionsLeft,
    /// The turn ends with chaos that could buy an action.
    KeepsChaos,
    /// The turn ends with free actions left.
    NothingHelps,
    /// The payment has no chaos, whereas another one has.
    SavesChaos,
    CostTooHigh,
    RerollHelps,
    /// No single fact explains the choice.
    BestChance,
}

/// Returns the reason for the first action of `line`, which is the coach's plan from `game` with each resulting state.
pub fn find_reason(game: &Game, line: &[(&Action, &Game)]) -> Reason {
    let Some((&(action, after), rest)) = line.split_first() else { return Reason::BestChance };
    let plan = Plan { game, after, rest };
    let (player, task) = (game.get_active_seat(), game.get_current_task());
    let reason = match *action {
        Action::Act(PlayerAction::Move(town)) => plan.explain_move(player, town),
        Action::Act(PlayerAction::Collect(_) | PlayerAction::CollectMore(_)) => plan.explain_gain(),
        Action::Act(PlayerAction::Banish(_)) => Some(explain_banish(game, game.get_active_town())),
        Action::Act(PlayerAction::Translate(town)) => explain_translation(game, town),
        Action::Act(PlayerAction::Seal { colour, slot }) => Some(Reason::SealRoll {
            dice_count: game.count_seal_dice(player, colour),
            target: game.get_seal_number(colour, slot),
        }),
        Action::Act(PlayerAction::UseTown) => explain_town_action(game),
        Action::Order(AssistantOrder { assistant, action, .. }) => match (action, after.get_current_task()) {
            (AssistantAction::Move(town), _) => plan.explain_move(assistant, town),
            (AssistantAction::Translate, _) => explain_translation(game, game.table[assistant].town),
            (AssistantAction::Banish, _) => Some(explain_banish(game, game.table[assistant].town)),
            (AssistantAction::Seal, Task::Roll(roll)) => match roll.purpose {
                RollPurpose::Seal { colour, slot } => Some(Reason::SealRoll {
                    dice_count: roll.dice_left,
                    target: game.get_seal_number(colour, slot),
                }),
                _ => None,
            },
            (AssistantAction::Seal, _) => None,
        },
        Action::NextTurn if game.turn.actions_left > 0 => Some(Reason::NothingHelps),
        Action::NextTurn if game.table[player].tentacles[Tentacle::Chaos] > 0 => Some(Reason::KeepsChaos),
        Action::NextTurn => Some(Reason::NoActionsLeft),
        Action::Town(town) if game.tasks.contains(&Task::TownStep(TownStep::Travel)) => {
            plan.explain_move(player, town)
        }
        Action::Town(town) if game.tasks.contains(&Task::TownStep(TownStep::Banish)) => {
            (game.table[town].count_shamblers() > 0).then(|| explain_banish(game, town))
        }
        Action::Colour(_) if matches!(task, Task::TownStep(_)) => plan.explain_gain(),
        Action::Colour(_) | Action::Banish { .. }
            if after.table.shambler_mat.count_all() < game.table.shambler_mat.count_all() =>
        {
            Some(Reason::RefillsBag)
        }
        Action::Banish { .. } => Some(Reason::RemovesShambler),
        Action::Direction(_) => {
            matches!(after.get_current_task(), Task::Reveal(_)).then_some(Reason::RevealsPage)
        }
        Action::Pay(ref payment) if payment.count_chaos() == 0 => {
            let spends_chaos =
                |other: &Action| matches!(other, Action::Pay(other) if other.count_chaos() > 0);
            game.legal_actions().iter().any(spends_chaos).then_some(Reason::SavesChaos)
        }
        Action::Reroll(_) => Some(Reason::RerollHelps),
        Action::Decline => game
            .legal_actions()
            .iter()
            .any(|other| matches!(other, Action::Banish { .. }))
            .then_some(Reason::CostTooHigh),
        _ => None,
    };
    reason.unwrap_or(Reason::BestChance)
}

/// The states before and after the advised action, and the actions planned after it.
struct Plan<'a> {
    game: &'a Game,
    after: &'a Game,
    rest: &'a [(&'a Action, &'a Game)],
}

impl Plan<'_> {
    /// Explains the move of `seat` to `town`.
    fn explain_move(&self, seat: Seat, town: TownId) -> Option<Reason> {
        let (game, table) = (self.game, &self.game.table);
        let is_player = game.is_player(seat);
        // What `seat` does before it moves again.
        let mut purposes = Vec::new();
        for (action, _) in self.rest {
            purposes.push(match **action {
                Action::Act(action) if is_player => match action {
                    PlayerAction::Move(_) => break,
                    PlayerAction::Translate(_) => Reason::ToTranslate,
                    PlayerAction::Seal { .. } => Reason::ToSeal,
                    PlayerAction::Banish(_) => Reason::ToBanish,
                    PlayerAction::UseTown => Reason::ToUseTown,
                    PlayerAction::Collect(_) | PlayerAction::CollectMore(_) => Reason::ToCollect,
                },
                Action::Order(order) if order.assistant == seat => match order.action {
                    AssistantAction::Move(_) => break,
                    AssistantAction::Translate => Reason::ToTranslate,
                    AssistantAction::Seal => Reason::ToSeal,
                    AssistantAction::Banish => Reason::ToBanish,
                },
                _ => continue,
            });
            if purposes.last() == Some(&Reason::ToUseTown) {
                break;
            }
        }
        let distances = [table[seat].town, town].map(|town| town.get_distance(table.old_one));
        let player = game.get_active_seat();
        let is_joining = if is_player {
            game.setup.iter_assistants(player).any(|assistant| table[assistant].town == town)
        } else {
            table[player].town == town
        };
        let facts = [
            (game.can_reveal_page(town), Reason::RevealsPage),
            (table.phase == Phase::Sealing && distances[1] < distances[0], Reason::ApproachesOldOne),
            (
                game.setup.old_one != OldOne::Nyarlathotep && distances[0] <= 1 && distances[1] > 1,
                Reason::LeavesPowerRange,
            ),
            (is_player && game.is_move_forced(), Reason::ForcedMove),
            (is_joining, Reason::JoinsAssistant),
        ];
        let goal = purposes.iter().find(|purpose| matches!(purpose, Reason::ToTranslate | Reason::ToSeal));
        goal.or(purposes.first())
            .copied()
            .or(facts.into_iter().find_map(|(is_true, reason)| is_true.then_some(reason)))
    }

    /// Explains the madness that the action gives to the player.
    fn explain_gain(&self) -> Option<Reason> {
        let (game, player) = (self.game, self.game.get_active_seat());
        let (before, after) = (game.table[player], self.after.table[player]);
        let gained: Vec<_> = Colour::ALL
            .into_iter()
            .filter(|colour| after.tentacles[*colour] > before.tentacles[*colour])
            .collect();
        let count_shortfall = |town: TownId, held: Pile| {
            let page =
                game.table[town].page.get_open_page().filter(|_| game.table.phase == Phase::Translating)?;
            Some(
                Colour::ALL
                    .into_iter()
                    .map(|colour| page.cost[colour].saturating_sub(held[colour]))
                    .sum::<u8>(),
            )
        };
        let is_helped = |town: &TownId| {
            count_shortfall(*town, after.tentacles) < count_shortfall(*town, before.tentacles)
        };
        let planned = self.rest.iter().find_map(|(action, _)| match **action {
            Action::Act(PlayerAction::Translate(town)) if is_helped(&town) => Some(Reason::PaysForPage(town)),
            Action::Act(PlayerAction::Seal { colour, .. }) if gained.contains(&colour) => {
                Some(Reason::PaysForSeal)
            }
            Action::Act(PlayerAction::Banish(colour)) if gained.contains(&colour) => {
                Some(Reason::PaysForBanish)
            }
            _ => None,
        });
        let find_later_page = || {
            let towns = TownId::ALL.into_iter().filter(is_helped);
            let town = towns.min_by_key(|town| {
                (count_shortfall(*town, after.tentacles), town.get_distance(before.town))
            })?;
            let is_affordable = count_shortfall(town, after.tentacles) == Some(0);
            Some(if is_affordable { Reason::SavesForPage(town) } else { Reason::PaysTowardsPage(town) })
        };
        let find_for_colour = |reason: Reason, is_true: &dyn Fn(Colour) -> bool| {
            gained.iter().any(|colour| is_true(*colour)).then_some(reason)
        };
        planned
            .or_else(find_later_page)
            .or(find_for_colour(Reason::PaysForSeal, &|colour| {
                game.table.phase == Phase::Sealing
                    && before.runes[colour] > 1
                    && !game.table.is_portal_closed(colour)
            }))
            .or(find_for_colour(Reason::PreventsCurse, &|colour| {
                let track = Track::Madness { town: before.town, colour };
                game.is_track_full(track) && !self.after.is_track_full(track)
            }))
            .or(gained.last().map(|colour| match colour {
                Colour::Fear => Reason::LongerMoves,
                Colour::Rage => Reason::StrongerBanishes,
                Colour::Greed => Reason::LargerCollects,
            }))
    }
}

fn explain_banish(game: &Game, town: TownId) -> Reason {
    if game.is_track_full(Track::Shamblers(town)) {
        Reason::PreventsCurse
    } else if game.table[town].iter_shamblers().any(|(_, colour)| game.table.shambler_mat[colour] > 0) {
        Reason::RefillsBag
    } else {
        Reason::RemovesShambler
    }
}

fn explain_translation(game: &Game, town: TownId) -> Option<Reason> {
    let PageSlot::Open(page) = game.table[town].page else { return None };
    Some(match count_new_tokens(&game.table, page) {
        0 => Reason::GainsRune,
        count if game.table.count_page_tokens() + u32::from(count) == Table::PAGE_TOKEN_COUNT => {
            Reason::CompletesNecronomicon
        }
        count => Reason::AddsTokens(count),
    })
}

fn explain_town_action(game: &Game) -> Option<Reason> {
    let steps = game.get_town_side(game.get_active_town()).action.as_deref()?;
    Some(match steps.iter().copied().find_map(TownEffect::from_step)? {
        TownEffect::Gain | TownEffect::Draw => Reason::GainsTentacles,
        TownEffect::Travel => Reason::Travels,
        TownEffect::Banish => Reason::RemovesShambler,
        TownEffect::ReduceDelirium if game.table[game.get_active_seat()].delirium == 0 => return None,
        TownEffect::ReduceDelirium => Reason::ReducesDelirium,
        TownEffect::EmptyShamblerMat => Reason::RefillsBag,
    })
}
