//! The auction, the warband's limits and the handicaps.

use crate::support::*;

/// Creates the rulebook's warband for a bid of 17.
fn create_example_setup() -> Setup {
    let redeemer = WarbandMember { kind: WarriorKind::Redeemer, items: Vec::new() };
    let brute = WarbandMember { kind: WarriorKind::Brute, items: vec![Item::Shield] };
    Setup {
        bid: Some(17),
        warband: vec![redeemer, brute.clone(), brute],
        gifts: vec![Gift::Courage, Gift::Healing],
        advantage_count: 3,
        ..Setup::new(Scenario::Survivors)
    }
}

#[test]
fn the_rulebooks_warband_costs_17_and_handicaps_are_free() {
    let setup = Setup {
        has_extra_threat: true,
        has_extra_advantage: true,
        extra_gift: Some(Gift::Rally),
        ..create_example_setup()
    };
    assert_eq!((setup.compute_cost(), setup.validate()), (17, Ok(())));
    assert_eq!((setup.count_all_advantages(), setup.list_all_gifts().len()), (4, 3));
    assert_eq!(Game::new(setup, Vec::new()).table.threat, 7);
}

#[test]
fn each_limit_is_validated() {
    let get_error = |edit: fn(&mut Setup)| {
        let mut setup = create_example_setup();
        edit(&mut setup);
        setup.validate().unwrap_err()
    };
    assert_eq!(get_error(|setup| setup.advantage_count = 4), RuleError::BidMismatch);
    assert_eq!(get_error(|setup| setup.set_warrior_count(WarriorKind::Brute, 3)), RuleError::InvalidWarband);
    assert_eq!(
        get_error(|setup| setup.set_warrior_count(WarriorKind::Redeemer, 0)),
        RuleError::InvalidWarband
    );
    assert_eq!(get_error(|setup| setup.gifts = Gift::ALL[..5].to_vec()), RuleError::InvalidGifts);
    assert_eq!(get_error(|setup| setup.extra_gift = Some(Gift::Courage)), RuleError::InvalidGifts);
    assert_eq!(get_error(|setup| setup.warband[1].items = vec![Item::Blunderbuss]), RuleError::InvalidItems);
    assert_eq!(get_error(|setup| setup.bid = None), RuleError::InvalidState);
}

#[test]
fn an_auction_opens_at_the_cost_of_the_printed_forces() {
    let mut setup = Setup::new(Scenario::Survivors);
    setup.set_auction(true);
    assert_eq!((setup.bid, setup.validate()), (Some(16), Ok(())));
}

#[test]
fn the_possessed_need_two_of_the_four_condemned_figures() {
    let mut setup = Setup::new(Scenario::Possessed);
    setup.set_auction(true);
    assert_eq!(setup.validate(), Ok(()));
    setup.set_warrior_count(WarriorKind::Blade, 2);
    setup.bid = Some(setup.compute_cost() as u8);
    assert_eq!(setup.validate(), Err(RuleError::NoSpareFigure));
}

#[test]
fn toggling_the_auction_or_reselecting_the_scenario_keeps_the_other_choices() {
    let mut setup = Setup::new(Scenario::Survivors);
    setup.extra_gift = setup.list_extra_gift_options().first().copied();
    let original = setup.clone();
    setup.set_auction(true);
    assert_eq!((setup.extra_gift, setup.validate()), (Some(original.extra_gift.unwrap()), Ok(())));
    setup.bid = Some(19);
    setup.select_scenario(Scenario::Survivors);
    assert_eq!(setup.bid, Some(19));
    setup.set_auction(false);
    assert_eq!(setup, original);
}

#[test]
fn the_six_item_cards_limit_the_copies_of_each_item() {
    let equip_warriors = |items: &[Item]| {
        let mut setup = Setup::new(Scenario::Survivors);
        (setup.gifts, setup.advantage_count) = (Vec::new(), 0);
        for (index, member) in setup.warband.iter_mut().enumerate() {
            member.items = Vec::from_iter(items.get(index).copied());
        }
        Setup { bid: Some(setup.compute_cost() as u8), ..setup }
    };
    use Item::*;
    for (items, expected) in [
        (&[Sceptre; 4][..], Err(RuleError::TooManyCopies)),
        (&[Hammer; 3], Err(RuleError::TooManyCopies)),
        (&[Shield; 4], Err(RuleError::TooManyCopies)),
        (&[Blunderbuss, Blunderbuss, Hammer, Hammer], Err(RuleError::TooManyCopies)),
        (&[Sceptre, Sceptre], Ok(Some(Sceptre))),
        (&[Shield; 3], Ok(Some(Shield))),
        (&[Sceptre, Blunderbuss, Shield, Shield], Ok(None)),
    ] {
        let setup = equip_warriors(items);
        assert_eq!(setup.validate().map(|()| setup.find_unconfirmed_item()), expected, "{items:?}");
    }
    let saved_game = Game::new(equip_warriors(&[Sceptre; 4]), Vec::new());
    assert_eq!(saved_game.validate_state(), Ok(()), "a save of format version 1 still opens");
}
