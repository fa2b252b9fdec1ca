//! Translating a page, and the start of phase 2 (p. 15).

use super::payment::{Payer, apply_payment, list_payments};
use crate::games::tiny_epic_cthulhu::rules::{
    Action, EventKind, Game, Investigator, Location, NECRONOMICON_SIZE, Page, PageSlot, Payment, Phase,
    Piece, Rule, RuleError, Seat, Tentacle, TentacleFilter, TownId,
};

/// Checks that `payer` can reach and pay for the page of `town`.
pub fn validate_translate(game: &Game, payer: Payer, town: TownId) -> Result<(), RuleError> {
    (game.table.phase == Phase::Translating).ok_or(RuleError::PhaseOneOnly)?;
    let max_distance = game.can_use_ability(payer.seat, Investigator::Historian).into();
    (game.table[payer.seat].town.get_distance(town) <= max_distance).ok_or(RuleError::OutOfReach)?;
    game.table[town].page.get_open_page().ok_or(RuleError::NoPage)?;
    (!list_translate_options(game, payer, town).is_empty()).ok_or(RuleError::CannotPay)
}

/// Returns the payments for the page of `town`, or none if it is not face up or it is phase 2.
pub fn list_translate_options(game: &Game, payer: Payer, town: TownId) -> Vec<Action> {
    let (PageSlot::Open(page), Phase::Translating) = (game.table[town].page, game.table.phase) else {
        return Vec::new();
    };
    let cost = page.cost.iter_colours().map(|colour| TentacleFilter::Only(colour.into()));
    list_payments(game, payer, cost, Rule::Translate).into_iter().map(Action::Pay).collect()
}

/// Applies `payment`, gives the page of `town` to `seat` as a rune, and adds its tokens to the Necronomicon.
pub fn translate_page(game: &mut Game, seat: Seat, town: TownId, payment: &Payment) {
    let page = game.table[town].page.get_open_page().expect("a payment is offered only for a face-up page");
    let rule = if game.is_player(seat) { Rule::Translate } else { Rule::AssistantTranslate };
    apply_payment(game, payment, rule);
    game.table[seat].runes[page.rune] += 1;
    game.emit_move(rule, Piece::Rune(page.rune), Location::Town(town), Location::Character(seat));
    deal_page(game, town, rule);
    add_page_tokens(game, page);
    if game.table.is_necronomicon_complete() {
        start_phase_two(game);
    }
}

fn deal_page(game: &mut Game, town: TownId, rule: Rule) {
    if game.table.deck_size == 0 {
        game.table[town].page = PageSlot::Empty;
        return;
    }
    game.table.deck_size -= 1;
    game.table[town].page = PageSlot::Hidden;
    game.table[town].pages_dealt = game.table[town].pages_dealt.saturating_add(1);
    game.emit_move(rule, Piece::NewPage, Location::Deck, Location::Town(town));
}

/// Adds the tokens of `page` that fit, and discards the chaos of each row and column that they complete.
fn add_page_tokens(game: &mut Game, page: Page) {
    let chaos_before = game.table.count_necronomicon_chaos();
    for number in page.iter_numbers() {
        let token_count = &mut game.table.necronomicon[usize::from(number - 1)];
        if *token_count < NECRONOMICON_SIZE {
            *token_count += 1;
            game.emit_move(
                Rule::Necronomicon,
                Piece::Token { number },
                Location::OutOfPlay,
                Location::Necronomicon,
            );
        }
    }
    let released_count = chaos_before - game.table.count_necronomicon_chaos();
    game.move_tentacles(
        Tentacle::Chaos,
        released_count,
        Location::Necronomicon,
        Location::Discard,
        Rule::Necronomicon,
    );
}

/// Turns the Great Old One's mat over, and empties the discard mat and the energy track into the bag.
pub fn start_phase_two(game: &mut Game) {
    game.table.phase = Phase::Sealing;
    game.table.strength = 0;
    game.emit_event(
        Rule::PhaseTwo,
        EventKind::MarkerMoved { piece: Piece::Flipped, location: Location::OldOne, delta: 1 },
    );
    game.move_all_tentacles(Location::Discard, Location::Bag, Rule::PhaseTwo);
    game.move_all_tentacles(Location::OldOne, Location::Bag, Rule::PhaseTwo);
}
