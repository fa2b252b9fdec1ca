//! The immediate effects of Old Ones. Each ongoing effect is enforced where it applies, through
//! `Table::is_in_effect`.

use super::{CardPurpose, Event, Game, LoggedMove, OldOne, Task, Town};

impl Game {
    pub(super) fn awaken_old_one(&mut self, old_one: OldOne, events: &mut Vec<Event>) {
        self.table.awakened_old_ones.push(old_one);
        events.push(Event::OldOneAwakened(old_one));
        match old_one {
            OldOne::AtlachNacha => {
                let players = self.table.list_players_from_active();
                self.tasks
                    .extend(players.iter().rev().map(|player| Task::ResolveAtlachNacha(player.investigator)));
            }
            OldOne::Dagon => {
                self.push_tasks(&Town::ALL.map(|town| Task::AddCultist(town.get_gate_location())))
            }
            OldOne::Hastur => {
                self.push_tasks(&[Task::RevealCard(CardPurpose::Shoggoth), Task::AdvanceAllShoggoths])
            }
            OldOne::ShubNiggurath => self.push_tasks(&[Task::RevealCard(CardPurpose::Cultist); 4]),
            OldOne::ShuddeMell => {
                let amount = self.table.count_players() + 1;
                if self.setup.is_summoning_only {
                    events.push(Event::TeamSanityLost(amount));
                    self.log_move(LoggedMove::TeamSanityLoss(amount));
                } else {
                    self.tasks.push(Task::ResolveShuddeMell { remaining_count: amount });
                }
            }
            OldOne::Tsathoggua => self.tasks.push(Task::ResolveTsathoggua),
            _ => {}
        }
    }
}
