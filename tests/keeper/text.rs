//! References, fallback languages, and the tests that a text asks for.

use pnakotic::games::mansions::rules::{
    Goal, Harm, Skill, SkillTest,
    keeper::{
        detect_tests,
        format::markup::{join_spans, parse_spans},
    },
};

use crate::support::TestGame;

fn format_text(game: &TestGame, language: &str, text: &str) -> String {
    let (_, quest) = game.keeper().find_scenario().unwrap();
    join_spans(&game.keeper().create_text_context(&quest, language).format_text(text), &|icon| {
        format!("<{icon}>")
    })
}

#[test]
fn references_expand_with_a_fallback_for_blank_translations() {
    let files: [(&str, &[u8]); 2] = [
        ("en.txt", b".,English\nA,one\nB,two {qst:A}\nC,{0} waits\nCustomMonsterB.monstername,Moth"),
        ("pl.txt", b".,Polish\nA,jeden\nB, \nD,\xff"),
    ];
    let sections = "[SpawnA]|trigger=EventStart|monster=CustomMonsterB|operations=x,=,2.5|[CustomMonsterB]";
    let game = TestGame::from_files(sections, &files, "TEST");
    let cases = [
        ("{qst:B} {qst:Lost} {qst:D}", "two jeden Lost \u{fffd}"),
        ("{qst:C:{0}:{qst:A}}", "jeden waits"),
        ("{type} {c:SpawnA} {var:x} {var:y} {will} {other}", "Moth Moth 2.5 0 <will> {other}"),
        ("{ffg:UNIQUE_ITEM_NEW_THING}", "New Thing"),
    ];
    for (text, expected) in cases {
        assert_eq!(format_text(&game, "Polish", text), expected);
    }
}

#[test]
fn a_random_investigator_is_recorded_for_later_events() {
    let mut game = TestGame::with_text(
        "[EventA]|trigger=EventStart|event1=EventB|[EventB]",
        "EventA.text,{rnd:hero} trips.",
    );
    let name = format_text(&game, "English", "{rnd:hero}");
    assert_eq!(name, game.keeper().game.get_selected_investigator().card.name);
    game.press(0);
    assert_eq!(format_text(&game, "English", "{c:EventA}"), name);
}

#[test]
fn recursive_references_are_bounded() {
    let game = TestGame::with_text("", &format!("A,{}", "{qst:A}ż".repeat(5000)));
    assert!(format_text(&game, "English", "{qst:A}").len() <= 32 << 10);
}

#[test]
fn tests_are_detected_with_their_modifier_and_goal() {
    let negates = Goal::Negates { harm: Harm::Horror, is_face_up: false, count: 2 };
    let cases = [
        ("Skocz ({agility}; 2).", vec![(Skill::Agility, 0, Goal::Difficulty { count: 2 })]),
        (
            "<i>Pull</i> ({strength}-1;3) or test {lore}.",
            vec![(Skill::Strength, -1, Goal::Difficulty { count: 3 }), (Skill::Lore, 0, Goal::Tally)],
        ),
        ("Suffer 2 facedown Horror ({will}+1 negates).", vec![(Skill::Will, 1, negates)]),
        ("Suffer 1 Damage and 1 Horror ({will} negates).", vec![(Skill::Will, 0, Goal::Tally)]),
        ("The investigator with the lowest {will} gains 1 {clue}.", vec![]),
    ];
    for (text, expected) in cases {
        let expected = expected
            .into_iter()
            .map(|(skill, modifier, goal)| SkillTest { modifier, ..SkillTest::new(skill, goal) });
        assert_eq!(detect_tests(&parse_spans(text)), Vec::from_iter(expected), "{text}");
    }
}
