//! The rules that the players must apply themselves at the current stage.

use super::{Game, Rule, Scenario, Side, Space, Stage};
use crate::engine::named_enum;

named_enum! {
    /// A rule that depends on positions. Its name completes the message id `cla-remind-`.
    Reminder {
        /// A warrior at the shaft can fire the charges.
        Charges,
        /// Warriors may swap treasure tokens.
        Treasure,
        /// The demons may buy troglodytes for each new tile.
        TilePurchase,
        /// They Are Legion pays threat points for the first kill.
        LegionThreat,
        /// The scenario closes a tile to the demons' side. Its message depends on the scenario.
        RestrictedTile,
        /// How the players lay tiles for the solo demon player.
        SoloTiles,
        /// How the players play the event cards of the solo demon player.
        SoloEvents,
    }
}

named_enum! {
    /// The tiles on which reinforcements may enter. Its name completes the message id `cla-entry-`.
    EntryRule {
        /// Those with an unexplored opening and no humans.
        Standard,
        /// With A Taste for Blood, those with an unexplored opening.
        AmongHumans,
        /// With Burrowing Monsters, those with no humans.
        WithoutOpening,
        /// With both of those spaces, every tile.
        Anywhere,
    }
}

impl Game {
    /// Returns where this round's reinforcements may enter.
    pub fn get_entry_rule(&self) -> EntryRule {
        match (self.is_space_filled(Space::Blood), self.is_space_filled(Space::Burrowing)) {
            (false, false) => EntryRule::Standard,
            (true, false) => EntryRule::AmongHumans,
            (false, true) => EntryRule::WithoutOpening,
            (true, true) => EntryRule::Anywhere,
        }
    }

    /// Returns the reminders that apply now, each with its reference entry. Empty while a task is pending.
    pub fn list_reminders(&self) -> Vec<(Reminder, Rule)> {
        let (table, scenario, scenario_rule) = (&self.table, self.setup.scenario, self.get_scenario_rule());
        let has_legion_threat = table.legion_threat > 0 && table.troglodyte_count > 0;
        let has_restricted_tile =
            self.list_fighters(Side::Demons).into_iter().any(|fighter| self.is_barred_from_room(fighter));
        let is_solo = self.solo.is_some();
        let played_event_count = self.played_cards.iter().filter(|card| card.side == Side::Demons).count();
        let has_solo_events =
            is_solo && usize::from(table.drawn_card_counts[Side::Demons as usize]) > played_event_count;
        [
            (Stage::AssignDice, table.is_shaft_occupied(), Reminder::Charges, scenario_rule),
            (Stage::AssignDice, scenario == Scenario::Dares, Reminder::Treasure, scenario_rule),
            (Stage::HumanActions, has_legion_threat, Reminder::LegionThreat, Rule::Destiny),
            (
                Stage::HumanActions,
                scenario == Scenario::Hurts && !is_solo,
                Reminder::TilePurchase,
                scenario_rule,
            ),
            (
                Stage::HumanActions,
                is_solo && self.round == 1 && scenario != Scenario::Ritual,
                Reminder::SoloTiles,
                Rule::Solo,
            ),
            (Stage::Reinforcements, has_solo_events, Reminder::SoloEvents, Rule::Solo),
            (Stage::DemonActions, has_restricted_tile, Reminder::RestrictedTile, scenario_rule),
        ]
        .into_iter()
        .filter(|&(stage, is_relevant, ..)| stage == self.stage && is_relevant && self.tasks.is_empty())
        .map(|(.., reminder, rule)| (reminder, rule))
        .collect()
    }
}
