//! The effects of laying a special tile.

use super::{
    Change, Effect, EffectSource, EffectTarget, EventKind, Expiry, Game, Remark, Rule, Scenario, Side, Task,
    Tile,
};

impl Game {
    /// Applies the immediate effect of `tile`, if it has one.
    pub(super) fn lay_tile(&mut self, tile: Tile) {
        self.is_initiative_open = false;
        self.emit_event(Rule::Tiles, EventKind::TileLaid(tile));
        match tile {
            Tile::Stash => self.resolve_stash(),
            Tile::Trapped => self.tasks.push(Task::RollTrap),
            Tile::Mechanism => self.add_destiny_dice(Rule::Tiles, 1),
            Tile::Hungry => self.table.has_hungry_tunnel = true,
            _ => {}
        }
    }

    fn resolve_stash(&mut self) {
        let rule = self.get_scenario_rule();
        match self.setup.scenario {
            Scenario::Survivors => self.draw_cards(rule, Side::Humans, 1),
            Scenario::Invasion if !self.table.is_goal_tile_found => {
                self.table.is_goal_tile_found = true;
                self.tasks.push(Task::ChooseShaftWarrior);
            }
            Scenario::Hurts => self.spawn_troglodytes(rule, 2),
            Scenario::Possessed => self.spawn_demon(rule),
            Scenario::Dares => self.table.is_goal_tile_found = true,
            _ => self.emit_remark(rule, Remark::NoEffect),
        }
    }

    /// Applies the row for `die` in the Trapped Tunnel's table.
    pub(super) fn resolve_trap_roll(&mut self, die: u8) {
        let create_hits =
            |hit_count| [Effect::new(Change::Hit(hit_count), EffectTarget::Warrior, Expiry::Never)];
        self.emit_event(Rule::Tiles, EventKind::Rolled { dice: vec![die] });
        match die {
            2 | 3 => self.push_effects(EffectSource::TrappedTunnel, &create_hits(1)),
            4 => self.emit_remark(Rule::Tiles, Remark::MovementEnded),
            5 => self.spawn_troglodytes(Rule::Tiles, 1),
            6 => self.push_effects(EffectSource::TrappedTunnel, &create_hits(2)),
            _ => self.emit_remark(Rule::Tiles, Remark::NoEffect),
        }
    }
}
