//! The rules reference, and the messages of events.

use std::{collections::BTreeMap, fs::read_to_string};

use fluent_syntax::{
    ast::{Entry, Pattern, PatternElement},
    parser,
};

use crate::fixtures::*;

/// The headings of the Polish rulebook's glossary.
const GLOSSARY: &str = "akcja, akcja ataku, akcja eksploracji, akcja kradzieży, akcja oddziaływania, akcja \
    odepchnięcia, akcja podpalenia, akcja przekazywania, akcja przeszukiwania, akcja ruchu, \
    akcje specjalne, aplikacja, badacz, barykada, cechy, cel, ciemność, drzwi, dwustronne \
    karty, dziennik komunikatów, ekwipunek, etap potworów, etap przerażenia, etap wydarzeń, \
    faza badaczy, faza mitów, granica, kafelek mapy, kość, losowy, łamigłówka, łamigłówka \
    obrazkowa, łamigłówka ryglowa, łamigłówka szyfrowa, menedżer kolekcji, menu gry, \
    najbliższy, najdalszy, nieprzekraczalna granica, obrażenia i przerażenie, ranny, \
    obłąkany, obszar, oddalić się od, odrzucić, odwrócić, ogień, osoba, plansza, \
    poczytalność, podnieść, pole, poświęcić, potwór, przedmiot powszechny, przedmiot \
    unikatowy, przedmioty, przegrana, przemieszczanie się, przerażenie, ruch łamigłówki, \
    runda, sąsiedni, sprzątanie planszy, stan, strony świata, symbol akcji, ściana, tajne \
    przejście, test, test przerażenia, test uniku, tura, umiejętności, umieścić, upuścić, \
    usunięcie z planszy, w kierunku, wewnętrzne, wskazówka, wydarzenie mitów, wyeliminowany, \
    wyposażenie, zaklęcie, zakładka potworów, zapis i wyjście, zapobiega, zasięg, zdrowie i \
    poczytalność, zewnętrzne, zmarnowana, znaczniki specjalne, zyskać, zwycięstwo i \
    przegrana, żeton eksploracji, żeton obserwacji, żeton oddziaływania, żeton \
    przeszukiwania";

/// The rulebook's exceptions: the topic that must state each, and its sentence in English and in Polish.
const EXCEPTIONS: [(&str, [&str; 2]); 4] = [
    (
        "golden-rules",
        [
            "A card or the app beats the rulebook, and “cannot” is final unless another effect expressly lifts it",
            "Karta lub aplikacja jest ważniejsza od instrukcji, a zakaz „nie wolno” ustępuje tylko efektowi, który \
             wprost go uchyla",
        ],
    ),
    (
        "secret-passage",
        [
            "All spaces with one are adjacent to each other",
            "Wszystkie pola z tym znacznikiem sąsiadują ze sobą",
        ],
    ),
    (
        "cards",
        [
            "You may read the back of a two-sided card, except on Spells and on conditions other than your own Insane",
            "Rewers dwustronnej karty wolno czytać, z wyjątkiem Zaklęć i stanów innych niż własny Obłąkany",
        ],
    ),
    (
        "barricade",
        [
            "A blocked monster rolls its brawn, adjusted by any effects, with no rerolls or Clues",
            "Zablokowany potwór rzuca za tężyznę z modyfikatorami, bez przerzutów i Wskazówek",
        ],
    ),
];

/// A Fluent message, with its placeables omitted.
struct Message {
    id: String,
    text: String,
    attributes: BTreeMap<String, String>,
}

fn extract_text(pattern: &Pattern<&str>) -> String {
    let get_text = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some((*value).to_owned()),
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.iter().filter_map(get_text).collect()
}

/// Parses the game's locale files for `language`, keeping the order of messages.
fn load_messages(language: &str) -> Vec<Message> {
    let read_file =
        |extension| read_to_string(format!("assets/locales/{language}/{}.{extension}", Game::ID)).unwrap();
    let source = read_file("ftl") + &read_file("rules.ftl");
    let resource = parser::parse(source.as_str()).expect("valid Fluent syntax");
    let convert_entry = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let attributes = message.attributes.iter();
        Some(Message {
            id: message.id.name.to_owned(),
            text: message.value.as_ref().map(extract_text).unwrap_or_default(),
            attributes: attributes
                .map(|attribute| (attribute.id.name.to_owned(), extract_text(&attribute.value)))
                .collect(),
        })
    };
    resource.body.iter().filter_map(convert_entry).collect()
}

#[track_caller]
fn get_message<'a>(messages: &'a [Message], id: &str) -> &'a Message {
    messages.iter().find(|message| message.id == id).unwrap_or_else(|| panic!("no message has the id {id}"))
}

#[test]
fn every_glossary_heading_matches_an_entry() {
    let messages = load_messages("pl");
    let search_terms: Vec<_> = messages
        .iter()
        .filter(|message| message.id.starts_with("mom-rule-"))
        .flat_map(|message| [&message.text].into_iter().chain(message.attributes.get("terms")))
        .map(|text| text.to_lowercase())
        .collect();
    let missing: Vec<_> = GLOSSARY
        .split(", ")
        .filter(|heading| !search_terms.iter().any(|terms| terms.contains(heading)))
        .collect();
    assert!(missing.is_empty(), "headings with no entry: {missing:?}");
}

#[test]
fn every_entry_is_listed_and_every_event_has_a_message_and_a_tip() {
    let messages = load_messages("en");
    let topics: Vec<_> = messages.iter().filter_map(|message| message.id.strip_prefix("mom-rule-")).collect();
    assert_eq!(topics, TOPICS);
    for kind in EventKind::ALL {
        get_message(&messages, &format!("mom-event-{}", <&str>::from(kind)));
        if let Some(topic) = kind.get_topic() {
            let entry = get_message(&messages, &format!("mom-rule-{topic}"));
            assert!(entry.attributes.contains_key("tip"), "topic {topic} of {kind:?} has no tip");
        }
    }
}

#[test]
fn each_rulebook_exception_is_a_whole_sentence_of_its_entry() {
    for (language_index, language) in ["en", "pl"].into_iter().enumerate() {
        let messages = load_messages(language);
        for (topic, translations) in EXCEPTIONS {
            assert!(TOPICS.contains(&topic), "the reference does not list topic {topic}");
            let text = &get_message(&messages, &format!("mom-ref-{topic}")).text;
            let sentences: Vec<_> = text.split('.').map(str::trim).collect();
            let expected = translations[language_index];
            assert!(
                sentences.contains(&expected),
                "{language}, topic {topic}: {expected:?} is not in {sentences:?}"
            );
        }
    }
}

/// The other exceptions concern card text and the map, which the rules do not model.
#[test]
fn the_rules_follow_the_barricade_exception() {
    let mut game = create_game(2);
    let test =
        SkillTest { modifier: -1, ..SkillTest::new(Skill::Strength, Goal::BreakBarricade { index: 0 }) };
    apply_and_list_kinds(
        &mut game,
        &[AdjustClues { delta: 2 }, create_spawn_action("Thing", 1, 1), StartTest(test)],
    );
    // Brawn 3 with a modifier of -1 is 2 dice.
    assert_eq!(expect_rule_error(&game, RecordRoll([1, 1, 1].into())), RuleError::InvalidValue);
    apply_and_list_kinds(&mut game, &[RecordRoll([1, 1, 0].into())]);
    assert_eq!(game.legal_actions(), [AcceptRoll { clue_count: 0 }]);
    let kinds = apply_and_list_kinds(&mut game, &[AcceptRoll { clue_count: 0 }]);
    assert_eq!(kinds, [EventKind::BarricadeHeld]);
    assert_eq!(kinds[0].get_topic(), Some("barricade"));
}
