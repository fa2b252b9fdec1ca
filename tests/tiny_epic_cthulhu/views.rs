//! The views that the screens display.

use pnakotic::engine::BoxProfile;

use crate::fixtures::*;

fn create_side(name: &str) -> TownSide {
    TownSide { edge: vec![Fear], ..TownSide::from_reported_values(name.to_owned()) }
}

fn create_profile() -> BoxProfile<ComponentValue> {
    let towns = ["A", "Docks"].map(create_side).map(ComponentValue::Town);
    towns
        .into_iter()
        .chain([ComponentValue::LastTowns(["Docks", "A", "B", "C", "D"].map(String::from).into())])
        .collect()
}

#[test]
fn progress_gives_each_count_with_its_limit() {
    let game = create_game(|table| {
        table.set_phase(Phase::Sealing);
        (table.strength, table.energy[ELDRITCH], table[ASSISTANT].delirium) = (5, 1, 2);
        table[TOWNS[1]].shamblers[..3].fill(Some(Fear));
        table.portals[Rage][1] = Some(CHAOS);
    });
    let Progress { strength, energy, shamblers, delirium, pages, seals } = game.compute_progress();
    let gauges = [strength, energy, shamblers, delirium, pages, seals[Fear], seals[Rage]];
    assert_eq!(
        gauges.map(|gauge| (gauge.value, gauge.max)),
        [(5, 8), (1, 2), (3, 15), (2, 4), (25, 25), (0, 2), (1, 2)]
    );
}

#[test]
fn spin_entry_asks_only_for_fields_that_differ_and_affect_the_task() {
    let spins: Vec<_> = practice::create_components(&Setup::default())
        .list_spins()
        .into_iter()
        .map(|(spin, _)| spin)
        .collect();
    assert_eq!(SpinField::find_next(Task::Spin, &spins), Some(SpinField::Front));
    let groups = SpinField::Front.group_spins(&spins);
    assert_eq!(groups.iter().map(|group| group[0].front).collect::<Vec<_>>(), TOWNS);
    let next_fields = [Task::Spin, Task::PlaceShambler, Task::PlaceOldOne]
        .map(|task| SpinField::find_next(task, &groups[0]));
    assert_eq!(next_fields, [Some(SpinField::Symbol), Some(SpinField::Colour), None]);
    assert_eq!(SpinField::find_next(Task::Spin, &spins[..1]), None);
}

#[test]
fn a_town_name_is_unique_ignoring_case_and_a_blank_one_takes_a_default() {
    let resolve_side = |name: &str, previous: &TownSide| {
        profile::resolve_town_side(create_side(name), previous, &create_profile(), &[create_side("Town A")])
    };
    let blank = TownSide::from_reported_values(String::new());
    assert_eq!(["docks", "Karta A", "Mill"].map(|name| resolve_side(name, &blank).1), [true, true, false]);
    assert_eq!(resolve_side(" ", &blank).0.get_default_letter(), Some("B"));
    assert_eq!(resolve_side(" Mill ", &blank).0.name, "Mill");
    assert!(!resolve_side("docks", &create_side("Docks")).1);
}

#[test]
fn the_last_towns_are_offered_only_if_all_are_available() {
    let (box_profile, current_sides) = (create_profile(), ["A", "B", "C", "D"].map(create_side));
    let available_sides = profile::list_available_towns(&box_profile, &current_sides, false);
    assert_eq!(available_sides, ["A", "B", "C", "D", "Docks"].map(create_side));
    assert_eq!(
        profile::find_last_towns(&box_profile, &available_sides).unwrap(),
        ["Docks", "A", "B", "C", "D"].map(create_side)
    );
    assert_eq!(profile::list_available_towns(&box_profile, &current_sides, true), current_sides);
    assert_eq!(profile::find_last_towns(&box_profile, &current_sides), None);
}

#[test]
fn a_revealed_page_is_not_offered_again() {
    let pages = [create_page([1, 0, 0]), create_page([0, 1, 0])];
    let game = create_game(|table| table[TOWNS[0]].page = PageSlot::Open(pages[0]));
    assert_eq!(
        profile::list_unrevealed_pages(&pages.map(ComponentValue::Page).into_iter().collect(), &game),
        pages[1..]
    );
}

#[test]
fn editing_a_town_can_rename_it() {
    let mut game = create_game(|_| ());
    let side =
        ComponentValue::Town(TownSide { name: "Mill".into(), ..game.components.towns[2].to_migrated() });
    apply_actions(&mut game, [Action::EnterValue(side.clone())]);
    let values = game.components.list_editable_values();
    assert_eq!((&values[2], values.last()), (&side, Some(&ComponentValue::CollectIndex(3))));
}

#[test]
fn changing_the_phase_and_back_leaves_a_correction_unchanged() {
    let translating = create_game(|table| table.necronomicon = [2; 5]);
    let mut draft = CorrectionDraft::new(&translating);
    draft.set_phase(Phase::Sealing);
    assert_eq!(draft.table.necronomicon, [5; 5]);
    draft.set_phase(Phase::Translating);
    assert_eq!(draft.table, translating.table);

    let sealing = create_game(|table| {
        table.set_phase(Phase::Sealing);
        table.portals[Rage][1] = Some(CHAOS);
    });
    let mut draft = CorrectionDraft::new(&sealing);
    draft.set_phase(Phase::Translating);
    draft.set_phase(Phase::Sealing);
    assert_eq!(draft.table, sealing.table);
    draft.set_necronomicon_row(3, 4);
    draft.set_necronomicon_row(3, 5);
    assert_eq!(draft.table, sealing.table);
}
