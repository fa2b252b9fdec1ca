//! The parsers on generated input: no panic, and each dialect's invariants.

use pnakotic::{
    engine::GameRules,
    games::mansions::rules::keeper::{
        TextContext, Variables, detect_tests,
        format::{
            Package,
            expression::{Condition, Operation},
            ini::parse_sections,
            localization::Dictionary,
            markup::{Span, parse_spans},
        },
        library::get_built_in_package,
    },
};
use proptest::prelude::*;

use crate::support::{TestGame, build_archive, build_quest};

/// Generates text from the `|`-separated `fragments` of a dialect, mixed with arbitrary characters.
fn generate_text(fragments: &'static str) -> impl Strategy<Value = String> {
    let fragment = prop::sample::select(Vec::from_iter(fragments.split('|'))).prop_map(str::to_owned);
    let part = prop_oneof![6 => fragment, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(part, 0..60).prop_map(|parts| parts.concat())
}

/// Generates well-formed sections that refer to each other at random.
fn generate_sections() -> impl Strategy<Value = String> {
    const NAMES: &str =
        "(EventA|EventB|TokenC|SpawnD|PuzzleE|UIF|QItemG|TileH|CustomMonsterI|quest\\.ini|#monsters)";
    let line = format!(
        "((add|remove|event1|event2|monster|inspect|activation|itemname|hero)={NAMES}( {NAMES})?\
         |(buttons|quota|minhero|maxhero|puzzlelevel|puzzlealtlevel|health|uniquehealth)=-?[0-9]{{1,2}}\
         |trigger=(EventStart|Mythos|StartRound|EndRound|Varx|DefeatedSpawnD)|display=false|class=(code|image|tower)\
         |(operations|conditions)=(x|@x|\\$fire|\\$restock|\\$mythosDeadly),(=|/|>),(0|1|#rand3)|traits=(beast|weapon)\
         |effects=(damage:9|burning|drop))\n"
    );
    let body = prop::collection::vec(prop::string::string_regex(&line).unwrap(), 0..7)
        .prop_map(|lines| lines.concat());
    prop::collection::vec(body, 9).prop_map(|bodies| {
        NAMES[1..].split('|').zip(bodies).map(|(name, body)| format!("[{name}]\n{body}")).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn ini_names_and_keys_are_distinct(text in generate_text("[|]|[A]|[B]|=|\"|;|#|\n|\r| |key|\u{feff}")) {
        let sections = parse_sections(&text);
        for (index, section) in sections.iter().enumerate() {
            prop_assert!(sections[..index].iter().all(|other| other.name != section.name));
            for (key, value) in &section.entries {
                prop_assert_eq!(section.get(key), Some(*value));
                prop_assert!(!key.contains(['=', '\n']) && !value.starts_with('"'));
            }
        }
    }

    #[test]
    fn localization_values_never_exceed_the_file(text in generate_text("\"|\"\"|,|\\n|\n|\r|//|key| ").prop_map(|text| text.replace("//", "|||"))) {
        let mut dictionary = Dictionary::default();
        dictionary.add_file(&text);
        prop_assert!(dictionary.iter_keys().map(|key| dictionary.get(key).unwrap().len()).sum::<usize>() <= text.len());
    }

    #[test]
    fn a_quoted_value_round_trips(value in "[a-zż\",\n ]{0,30}") {
        let mut dictionary = Dictionary::default();
        dictionary.add_file(&format!(".,English\nkey,\"{}\"\nnext,1", value.replace('"', "\"\"")));
        prop_assert_eq!((dictionary.get("key"), dictionary.get("next")), (Some(&*value), Some("1")));
    }

    #[test]
    fn an_expression_evaluates_or_names_its_token(
        text in generate_text(" VarOperation:|x,|,|==,|/,|%,|0|-1e99|#rand|#rand0|4294967295| VarTestsParenthesis:( | VarTestsParenthesis:) | VarTestsLogicalOperator:OR ")
    ) {
        match Condition::parse(&text) {
            Ok(condition) => prop_assert_eq!(condition.evaluate(&mut Variables::default()), condition.evaluate(&mut Variables::default())),
            Err(token) => prop_assert!(text.contains(token) && token.matches(',').count() < 2),
        }
        for operation in Operation::parse_list(&text).unwrap_or_default() {
            let value = operation.compute_assignment(&mut Variables::default());
            prop_assert!(value.is_none() || !operation.variable.starts_with('#'));
        }
    }

    #[test]
    fn text_has_no_empty_span(text in generate_text("{|}|{qst:|{ffg:|{c:|{var:|:|{0}|CONTINUE|<|>|</|<b>|<color=|#ff|[i]|{will}|; 2|-|1 horror (| negates")) {
        let spans = TextContext::new(&get_built_in_package().root, "Polish").format_text(&text);
        prop_assert!(detect_tests(&spans).len() <= spans.len());
        prop_assert!(parse_spans(&text).iter().all(|span| !matches!(span, Span::Text(text, _) if text.is_empty())));
    }

    #[test]
    fn a_damaged_archive_opens_whole_or_not_at_all(index: prop::sample::Index, byte: u8) {
        let mut bytes = build_archive(&[("quest.ini", build_quest("[EventA]|[EventB]").as_bytes())]);
        *index.get_mut(&mut bytes) = byte;
        prop_assert!(Package::open(bytes).ok().is_none_or(|package| package.root.components.len() == 2));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(100) })]

    #[test]
    fn a_generated_scenario_keeps_the_state_valid(sections in generate_sections(), choices: [prop::sample::Index; 30]) {
        let mut game = TestGame::new(&format!("[EventFirst]\ntrigger=EventStart\nadd=TokenC\nevent1=SpawnD\n{sections}"));
        for choice in choices {
            let actions = game.keeper().legal_actions();
            if !actions.is_empty() {
                game.apply(choice.get(&actions).clone());
            }
        }
    }
}
