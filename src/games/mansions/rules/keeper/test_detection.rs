//! Finds the skill tests that a scenario's text asks for. The format has no key for them.

use super::format::markup::Span;
use crate::games::mansions::rules::{Goal, Harm, Skill, SkillTest};

const MAX_TEST_COUNT: usize = 4;
/// The words before a skill's icon that compare investigators instead of asking for a test.
const COMPARISON_WORDS: [&str; 8] =
    ["highest", "lowest", "most", "least", "higher", "lower", "best", "worst"];

pub(super) fn find_skill(span: &Span) -> Option<Skill> {
    Skill::ALL.into_iter().find(|skill| *span == Span::Icon(skill.into()))
}

/// Returns the lower-case text of `spans` up to the first icon.
fn join_text<'a>(spans: impl Iterator<Item = &'a Span>) -> Vec<String> {
    spans
        .map_while(|span| if let Span::Text(text, _) = span { Some(text.to_lowercase()) } else { None })
        .collect()
}

/// Parses a leading digit from 1 to 9 that no other digit follows, and returns the rest.
fn parse_count(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.find(|next: char| !next.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok().filter(|count| Goal::COUNT_RANGE.contains(count))?, rest))
}

/// Parses the end of "suffer 2 facedown Horror (".
fn parse_negated_harm(preceding_words: &[&str]) -> Option<Goal> {
    let (harm, words) = preceding_words.split_first()?;
    let harm = Harm::ALL.into_iter().find(|other| <&str>::from(other) == *harm)?;
    let side_word_count = words.iter().take_while(|word| ["facedown", "face", "down"].contains(word)).count();
    let (count, _) = parse_count(words.get(side_word_count)?)?;
    // In "1 Damage and 1 Horror", the successes are shared between two kinds of card.
    (words.get(side_word_count + 1) != Some(&"and")).then_some(Goal::Negates {
        harm,
        is_face_up: side_word_count == 0,
        count,
    })
}

fn parse_test(skill: Skill, preceding_text: &str, following_text: &str) -> Option<SkillTest> {
    let words = preceding_text.rsplit(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty());
    let preceding_words: Vec<_> = words.take(5).collect();
    if preceding_words.first().is_some_and(|word| COMPARISON_WORDS.contains(word)) {
        return None;
    }
    let parse_modifier = |signs: &[char], sign: i8| {
        let (count, rest) = parse_count(following_text.trim_start().strip_prefix(signs)?.trim_start())?;
        Some((sign * (count as i8).min(*SkillTest::MODIFIER_RANGE.end()), rest))
    };
    let (modifier, rest) =
        parse_modifier(&['+'], 1).or(parse_modifier(&['-', '–', '−'], -1)).unwrap_or((0, following_text));
    let rest = rest.trim_start();
    let goal = match rest.strip_prefix([';', ':', ',']).and_then(|rest| parse_count(rest.trim_start())) {
        Some((count, _)) => Some(Goal::Difficulty { count }),
        None => parse_negated_harm(&preceding_words).filter(|_| rest.starts_with("negate")),
    };
    Some(SkillTest { modifier, ..SkillTest::new(skill, goal.unwrap_or(Goal::Tally)) })
}

/// Returns a test for each distinct skill icon in `spans`, with the modifier and the difficulty that follow it.
///
/// `({will}-1; 2)` is read in any language, and `2 Horror ({will} negates)` in English. Any other test has the goal
/// [`Goal::Tally`].
pub fn detect_tests(spans: &[Span]) -> Vec<SkillTest> {
    let mut tests = Vec::new();
    for (index, span) in spans.iter().enumerate() {
        let Some(skill) = find_skill(span).filter(|_| tests.len() < MAX_TEST_COUNT) else { continue };
        let preceding_text: String = join_text(spans[..index].iter().rev()).into_iter().rev().collect();
        let test = parse_test(skill, &preceding_text, &join_text(spans[index + 1..].iter()).concat());
        tests.extend(test.filter(|test| !tests.contains(test)));
    }
    tests
}
