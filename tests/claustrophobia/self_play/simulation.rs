//! One game with positions. The rules resolve everything that they hold, and this module stands for the table.
//!
//! The humans follow one script under every policy: each warrior heads for the goal, and attacks if he can. Cards
//! have no effect, no attack has range, and the only special tiles are those that the scenario's goal needs.

use pnakotic_testing::TestRng;

use super::map::Map;
use crate::support::*;

/// The number of rounds after which the humans give up.
const MAX_ROUNDS: u16 = 40;

/// How the demons are played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DemonPolicy {
    /// The solo demon player and its priority list.
    Solo,
    /// Uniformly random placements, purchases and targets. Figures enter and move by the priority list.
    RandomChoices,
    /// The same, with uniformly random entry tiles and steps as well.
    RandomChoicesAndMoves,
}

pub struct Outcome {
    pub winner: Option<Side>,
    pub round_count: u32,
    /// The questions that the solo demon player asked.
    pub question_count: u32,
}

#[derive(Clone, Copy, PartialEq)]
struct Figure {
    id: usize,
    fighter: Fighter,
    tile: usize,
}

struct Simulation {
    game: Game,
    policy: DemonPolicy,
    dice_rng: TestRng,
    map_rng: TestRng,
    choice_rng: TestRng,
    map: Map,
    figures: Vec<Figure>,
    next_figure_id: usize,
    /// The tile on which the current action takes place.
    current_tile: usize,
    /// The tile that the humans explore from or, once it is found, the goal tile.
    lead_tile: usize,
    /// The numbers of explored tiles at which a Stash is drawn.
    stash_indices: Vec<usize>,
    /// The tiles next to the Pentacle Room whose passage has a seal.
    sealed_tiles: Vec<usize>,
    question_count: u32,
}

/// Plays `scenario` with the practice box's values. Equal seeds give equal streams of dice and tiles.
pub fn simulate_game(scenario: Scenario, policy: DemonPolicy, seed: u64) -> Outcome {
    let mut simulation = Simulation::new(scenario, policy, seed);
    while simulation.game.ending.is_none() {
        match simulation.game.stage {
            _ if simulation.game.round > MAX_ROUNDS => simulation.apply_action(EndGame),
            Stage::HumanActions => simulation.play_human_actions(),
            Stage::PlaceDice | Stage::Reinforcements => simulation.play_threat_choice(),
            Stage::DemonActions => simulation.play_demon_actions(),
            _ => simulation.apply_action(Continue),
        }
    }
    let Simulation { game, question_count, .. } = simulation;
    Outcome {
        winner: game.ending.and_then(Ending::get_winner),
        round_count: game.round.into(),
        question_count,
    }
}

impl Simulation {
    fn new(scenario: Scenario, policy: DemonPolicy, seed: u64) -> Self {
        let mut game = Game::new(Setup::new(scenario), practice::create_values());
        game.apply_actions(&[SetSolo(policy == DemonPolicy::Solo)]);
        let [dice_rng, mut map_rng, choice_rng] = [0, 1, 2].map(|stream| TestRng::new(3 * seed + stream));
        let stash_indices = match scenario {
            Scenario::Invasion => vec![map_rng.pick_item(&[13, 14, 15, 16])],
            Scenario::Possessed => vec![map_rng.pick_item(&[4, 5, 6]), map_rng.pick_item(&[7, 8, 9])],
            // The first of two Stashes among four tiles.
            Scenario::Dares => vec![map_rng.pick_weighted(&[(9, 3), (10, 2), (11, 1)])],
            _ => Vec::new(),
        };
        let map = if scenario == Scenario::Ritual { Map::create_ritual_map() } else { Map::new() };
        let sealed_tiles = map.get_neighbours(0).to_vec();
        let create_figure = |(id, fighter)| Figure {
            id,
            fighter,
            tile: if sealed_tiles.is_empty() { 0 } else { sealed_tiles[id % 3] },
        };
        let figures: Vec<_> =
            game.list_fighters(Side::Humans).into_iter().enumerate().map(create_figure).collect();
        Self {
            next_figure_id: figures.len(),
            game,
            policy,
            dice_rng,
            map_rng,
            choice_rng,
            map,
            figures,
            stash_indices,
            sealed_tiles,
            current_tile: 0,
            lead_tile: 0,
            question_count: 0,
        }
    }

    /// Applies `action`, unless the game is over, and then every roll and task that follows it.
    fn apply_action(&mut self, action: Action) {
        let mut next_action = self.game.ending.is_none().then_some(action);
        while let Some(action) = next_action {
            assert_eq!(self.game.apply_action(&action, &mut Vec::new()), Ok(()), "{action:?}");
            self.synchronize_figures();
            next_action = match (self.game.current_prompt(), self.game.get_current_task()) {
                (Prompt::Chance { outcomes, .. }, _) => Some(self.dice_rng.pick_weighted(&outcomes)),
                (Prompt::Choice { .. }, Some(task)) => Some(self.resolve_task(task.clone())),
                _ => None,
            };
        }
    }

    fn resolve_task(&mut self, task: Task) -> Action {
        let (actions, tile) = (self.game.legal_actions(), self.current_tile);
        let is_random =
            self.policy != DemonPolicy::Solo && self.game.get_deciding_side() == Some(Side::Demons);
        let troglodyte_count =
            self.list_figures(|figure| figure.tile == tile && figure.fighter == TROGLODYTES).len();
        match task {
            Task::AskQuestion(question) => {
                self.question_count += 1;
                AnswerQuestion(self.answer_question(question))
            }
            Task::KillTroglodytes { .. } => actions[troglodyte_count.clamp(1, actions.len()) - 1].clone(),
            Task::ConfirmAbility { .. } => Confirm(self.count_side(Side::Humans, tile) > 1),
            Task::RedirectHits { target, .. } => {
                let guard = self.game.find_foe_bodyguard(target);
                let guard_count =
                    self.list_figures(|figure| figure.tile == tile && Some(figure.fighter) == guard).len();
                let max_hit_count =
                    if guard == Some(TROGLODYTES) || guard_count == 0 { guard_count } else { usize::MAX };
                let actions = &actions[..=max_hit_count.min(actions.len() - 1)];
                if is_random {
                    self.choice_rng.pick_item(actions)
                } else {
                    actions[actions.len() - 1].clone()
                }
            }
            Task::ChooseShaftWarrior => {
                ChooseFighter(self.list_figures(|figure| figure.tile == tile)[0].fighter)
            }
            // The real treasure is handed on, so the first warrior in play by index carries it.
            Task::RevealTreasure { warrior_index } => {
                Confirm(Some(&warrior_index) == self.game.table.list_warriors_in_play().first())
            }
            Task::ConfirmRemovedAttacked { .. } => Confirm(false),
            _ if is_random => self.choice_rng.pick_item(&actions),
            _ => self.game.suggest_action().unwrap(),
        }
    }

    fn answer_question(&self, question: Question) -> u8 {
        let distances = self.compute_warrior_distances();
        match question {
            Question::EntryDistance => {
                let distance = self
                    .list_entry_tiles(TROGLODYTES, false, false)
                    .iter()
                    .map(|tile| distances[*tile])
                    .min();
                distance.map_or(Question::NO_ENTRY, |distance| distance.min(Question::MAX_DISTANCE))
            }
            Question::WarriorAtOpening => self
                .list_entry_tiles(TROGLODYTES, true, false)
                .iter()
                .any(|tile| distances[*tile] == 0)
                .into(),
            Question::NearTroglodytes => {
                let figures =
                    self.list_figures(|figure| figure.fighter == TROGLODYTES && distances[figure.tile] <= 1);
                (figures.len() as u8).min(Question::MAX_NEAR_COUNT)
            }
            Question::TileCapacity => Tile::CAPACITIES[1],
        }
    }

    /// Adds and removes figures until they match the game, preferring `current_tile` for both.
    fn synchronize_figures(&mut self) {
        let warriors = (0..Table::MAX_WARRIORS).map(Fighter::Warrior);
        for fighter in [DEMON, Fighter::Demon(1), TROGLODYTES].into_iter().chain(warriors) {
            let health = self.game.get_health(fighter);
            let expected_count = usize::from(if fighter == TROGLODYTES { health } else { health.min(1) });
            let mut figures = self.list_figures(|figure| figure.fighter == fighter);
            figures.sort_by_key(|figure| figure.tile == self.current_tile);
            self.figures.retain(|figure| !figures[expected_count.min(figures.len())..].contains(figure));
            for _ in figures.len()..expected_count {
                let is_reinforcement = self.game.stage == Stage::Reinforcements;
                match if is_reinforcement { self.choose_entry_tile(fighter) } else { Some(self.current_tile) }
                {
                    Some(tile) => self.figures.push(Figure { id: self.next_figure_id, fighter, tile }),
                    // A figure that fits on no tile is lost, with its cost.
                    None if fighter == TROGLODYTES => self.game.table.troglodyte_count -= 1,
                    None => _ = self.game.table.demon_wounds.pop(),
                }
                self.next_figure_id += 1;
            }
        }
    }

    fn list_figures(&self, predicate: impl Fn(&Figure) -> bool) -> Vec<Figure> {
        self.figures.iter().copied().filter(predicate).collect()
    }

    fn count_side(&self, side: Side, tile: usize) -> u8 {
        self.figures.iter().filter(|figure| figure.tile == tile && figure.fighter.get_side() == side).count()
            as u8
    }

    fn compute_warrior_distances(&self) -> Vec<u8> {
        let warriors = self.list_figures(|figure| figure.fighter.get_side() == Side::Humans);
        self.map.compute_distances(&Vec::from_iter(warriors.iter().map(|figure| figure.tile)))
    }

    /// Returns whether `tile` is the Exit or Pentacle Room that the scenario's rules refer to.
    fn is_goal_room(&self, tile: usize) -> bool {
        match self.game.setup.scenario {
            Scenario::Ritual => tile == 0,
            Scenario::Survivors | Scenario::Hurts => {
                self.game.table.is_goal_tile_found && tile == self.lead_tile
            }
            _ => false,
        }
    }

    fn get_capacity(&self, tile: usize) -> u8 {
        Tile::CAPACITIES[if tile == 0 || self.is_goal_room(tile) { 2 } else { 1 }]
    }

    fn list_entry_tiles(&self, fighter: Fighter, has_blood: bool, has_burrowing: bool) -> Vec<usize> {
        let is_allowed = |&tile: &usize| {
            (has_burrowing || self.map.has_opening(tile))
                && (has_blood || self.count_side(Side::Humans, tile) == 0)
                && self.count_side(Side::Demons, tile) < self.get_capacity(tile)
                && !(self.is_goal_room(tile) && self.game.is_barred_from_room(fighter))
        };
        (0..self.map.count_tiles()).filter(is_allowed).collect()
    }

    fn list_current_entry_tiles(&self, fighter: Fighter) -> Vec<usize> {
        let [has_blood, has_burrowing] =
            [Space::Blood, Space::Burrowing].map(|space| self.game.is_space_filled(space));
        self.list_entry_tiles(fighter, has_blood, has_burrowing)
    }

    fn choose_entry_tile(&mut self, fighter: Fighter) -> Option<usize> {
        let tiles = self.list_current_entry_tiles(fighter);
        if self.policy == DemonPolicy::RandomChoicesAndMoves && !tiles.is_empty() {
            return Some(self.choice_rng.pick_item(&tiles));
        }
        let distances = self.compute_goal_distances(fighter);
        tiles.into_iter().min_by_key(|tile| distances[*tile])
    }

    /// Makes one uniformly random legal choice in the threat phase, among those that the map has room for.
    fn play_threat_choice(&mut self) {
        let tiles = self.list_current_entry_tiles(TROGLODYTES).into_iter();
        let free_count: usize = tiles
            .map(|tile| usize::from(self.get_capacity(tile) - self.count_side(Side::Demons, tile)))
            .sum();
        let mut actions = self.game.legal_actions();
        actions.retain(|action| match *action {
            Action::BuyTroglodytes { count } => usize::from(count) <= free_count,
            BuyDemon => free_count > 0,
            Action::PlaceDice { .. } | Continue => true,
            _ => false,
        });
        let action = self.choice_rng.pick_item(&actions);
        self.apply_action(action);
    }

    /// Returns the distance from each tile to where the figures of `fighter` head.
    fn compute_goal_distances(&self, fighter: Fighter) -> Vec<u8> {
        let demon = self.figures.iter().find(|figure| matches!(figure.fighter, Fighter::Demon(_)));
        let targets = match (fighter.get_side(), self.game.setup.scenario, demon) {
            (Side::Humans, Scenario::Possessed, Some(demon)) => vec![demon.tile],
            (Side::Humans, ..) => vec![self.lead_tile],
            _ => match self.game.get_move_priority(fighter) {
                MovePriority::Shaft => vec![self.lead_tile],
                MovePriority::NearestSeal => self.sealed_tiles.clone(),
                MovePriority::PentacleRoom => vec![0],
                MovePriority::NearestWarrior | MovePriority::Stationary => {
                    return self.compute_warrior_distances();
                }
            },
        };
        self.map.compute_distances(&targets)
    }

    /// Returns whether the rules let `figure` step to `destination`, which may be a tile that is not laid yet.
    fn can_step(&self, figure: Figure, destination: usize) -> bool {
        let others = self.list_figures(|other| other.tile == figure.tile && other.id != figure.id);
        let query = LeaveQuery {
            other_figures: others.iter().map(|other| other.fighter).collect(),
            destination_capacity: self.get_capacity(destination),
            destination_ally_count: self.count_side(figure.fighter.get_side(), destination),
            is_into_room: self.is_goal_room(destination),
            ..LeaveQuery::new(figure.fighter)
        };
        self.game.evaluate_leave_query(&query).is_allowed()
    }

    /// Returns the figure `id`, or `None` if it has left play or the game is over.
    fn find_figure(&self, id: usize) -> Option<Figure> {
        self.figures.iter().copied().find(|figure| figure.id == id && self.game.ending.is_none())
    }

    fn move_figure(&mut self, id: usize, tile: usize) {
        self.current_tile = tile;
        self.figures.iter_mut().filter(|figure| figure.id == id).for_each(|figure| figure.tile = tile);
    }

    /// Returns the legal step that brings `figure` closer to its goal, if there is one.
    fn find_step(&self, figure: Figure) -> Option<usize> {
        let distances = self.compute_goal_distances(figure.fighter);
        let mut neighbours = self.map.get_neighbours(figure.tile).iter().copied();
        neighbours.find(|tile| distances[*tile] < distances[figure.tile] && self.can_step(figure, *tile))
    }

    /// Attacks with the figure `id` if an enemy is on its tile. Returns whether it did.
    fn attack_enemy(&mut self, id: usize) -> bool {
        let Some(Figure { fighter, tile, .. }) = self.find_figure(id) else { return false };
        let enemies = self.list_figures(|other| other.tile == tile && other.fighter.is_enemy_of(fighter));
        if enemies.is_empty() || !self.game.can_attack(fighter) {
            return false;
        }
        let mut targets = match fighter.get_side() {
            Side::Demons => self.game.rank_targets(),
            Side::Humans if matches!(self.game.setup.scenario, Scenario::Hurts | Scenario::Possessed) => {
                vec![DEMON, Fighter::Demon(1), TROGLODYTES]
            }
            Side::Humans => self.game.list_fighters(Side::Demons),
        };
        targets.retain(|target| enemies.iter().any(|enemy| enemy.fighter == *target));
        let is_random = fighter.get_side() == Side::Demons && self.policy != DemonPolicy::Solo;
        let target = if is_random { self.choice_rng.pick_item(&targets) } else { targets[0] };
        self.current_tile = tile;
        self.apply_action(declare_attack(fighter, target));
        true
    }

    /// Activates each figure of `side`, nearest to its goal first: an attack, then `take_step` for each MVT.
    fn activate_figures(&mut self, side: Side, take_step: fn(&mut Self, Figure) -> bool) {
        let mut figures = self.list_figures(|figure| figure.fighter.get_side() == side);
        figures.sort_by_cached_key(|figure| self.compute_goal_distances(figure.fighter)[figure.tile]);
        for Figure { id, fighter, .. } in figures {
            let has_attacked = self.attack_enemy(id);
            for _ in 0..self.game.compute_stats(fighter).movement {
                if !self.find_figure(id).is_some_and(|figure| take_step(self, figure)) {
                    break;
                }
            }
            if !has_attacked {
                self.attack_enemy(id);
            }
        }
        self.apply_action(Continue);
    }

    fn play_human_actions(&mut self) {
        if let Some(gift) = self.game.legal_actions().into_iter().find(|action| matches!(action, UseGift(_)))
        {
            self.apply_action(gift);
        }
        self.activate_figures(Side::Humans, Self::step_warrior);
    }

    /// Moves `figure` one tile, exploring if it is at the lead tile. Returns whether it may move on.
    fn step_warrior(&mut self, figure: Figure) -> bool {
        let (scenario, Fighter::Warrior(index)) = (self.game.setup.scenario, figure.fighter) else {
            return false;
        };
        let is_exploring = !self.game.table.is_goal_tile_found
            && (scenario != Scenario::Possessed || self.game.list_demons().is_empty());
        match self.find_step(figure) {
            _ if scenario == Scenario::Ritual => return false,
            Some(tile) => self.move_figure(figure.id, tile),
            None if is_exploring
                && figure.tile == self.lead_tile
                && self.can_step(figure, self.map.count_tiles()) =>
            {
                self.explore_opening(figure);
            }
            None => return false,
        }
        let has_arrived = self.current_tile == self.lead_tile
            && self.game.table.is_goal_tile_found
            && !self.game.table.warriors[usize::from(index)].is_at_shaft;
        if has_arrived && scenario != Scenario::Hurts {
            self.apply_action(reach_goal(index));
        }
        true
    }

    fn explore_opening(&mut self, figure: Figure) {
        let tile = self.map.explore_opening(figure.tile, &mut self.map_rng);
        self.move_figure(figure.id, tile);
        self.lead_tile = tile;
        if self.game.setup.scenario.get_track_limit().is_some() {
            self.apply_action(FollowTrack);
        } else if self.stash_indices.contains(&tile) {
            self.apply_action(LayTile(Tile::Stash));
        }
        if self.game.table.is_goal_tile_found {
            return;
        }
        if self.policy != DemonPolicy::Solo && self.game.allows_troglodyte_purchase() {
            let max_count = Tile::CAPACITIES[1]
                .min(self.game.table.threat)
                .min(self.game.table.count_spare_troglodytes());
            if let count @ 1.. = self.choice_rng.pick_item(&Vec::from_iter(0..=max_count)) {
                self.apply_action(buy_troglodytes(count));
            }
        }
        let distances = self.map.compute_distances(&[tile]);
        let open_tiles = (0..self.map.count_tiles()).filter(|tile| self.map.has_opening(*tile));
        self.lead_tile = open_tiles.min_by_key(|tile| distances[*tile]).unwrap();
    }

    fn play_demon_actions(&mut self) {
        self.activate_figures(Side::Demons, Self::step_foe);
    }

    /// Moves `figure`, which belongs to the demons, one tile. Returns whether it may move on.
    fn step_foe(&mut self, figure: Figure) -> bool {
        let priority = self.game.get_move_priority(figure.fighter);
        let destination = match priority {
            _ if self.policy == DemonPolicy::RandomChoicesAndMoves => {
                let tiles =
                    self.map.get_neighbours(figure.tile).iter().filter(|tile| self.can_step(figure, **tile));
                let options: Vec<_> = tiles.copied().map(Some).chain([None]).collect();
                self.choice_rng.pick_item(&options)
            }
            MovePriority::Stationary => None,
            MovePriority::NearestSeal if self.sealed_tiles.contains(&figure.tile) => {
                self.can_step(figure, 0).then_some(0)
            }
            // The Pentacle Room is the only way between two arms, so a troglodyte takes the passage of its own.
            _ => self.find_step(figure),
        };
        let Some(tile) = destination else { return false };
        self.move_figure(figure.id, tile);
        if self.game.setup.scenario == Scenario::Ritual && tile == 0 {
            let takes_seal = self.sealed_tiles.extract_if(.., |tile| *tile == figure.tile).count() > 0;
            self.apply_action(Action::EnterPentacleRoom { takes_seal });
        }
        true
    }
}
