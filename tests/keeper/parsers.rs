//! The INI, localization, expression and markup dialects.

use pnakotic::games::mansions::rules::keeper::{
    Variables,
    format::{
        expression::Condition,
        ini::parse_sections,
        localization::Dictionary,
        markup::{Span, Style, parse_color, parse_spans},
    },
};

#[test]
fn ini_keeps_the_first_duplicate_and_has_no_inline_comments() {
    let sections = parse_sections(
        "stray=1\n [A] \r\n; note\n# note\n   \nkey = \"a=b\" \nkey=2\nbare\nx=1 ; y\n[A]\nlost=1\n[B]",
    );
    assert_eq!(sections.iter().map(|section| section.name).collect::<Vec<_>>(), ["A", "B"]);
    assert_eq!(sections[0].entries, [("key", "a=b"), ("bare", ""), ("x", "1 ; y")]);
}

#[test]
fn an_unparsable_value_is_zero_or_false_instead_of_the_default() {
    let section = &parse_sections("[A]\nflag=yes\non=TRUE\nnumber=1,5\ncount=-2")[0];
    assert_eq!(["flag", "on", "absent"].map(|key| section.get_flag(key, true)), [false, true, true]);
    assert_eq!(["number", "absent"].map(|key| section.get_number(key, 4.0)), [0.0, 4.0]);
    assert_eq!(section.get_count("count", 4), 0);
}

#[test]
fn localization_decodes_quotes_bars_and_escapes() {
    let text = ".,English\n// a,comment\nplain, one, two\\nthree\nquoted,\"say \"\"hi\"\"\nthere\"\nbars,|||a \"\nb|||\nplain,late\nbare,6\" nail";
    for text in [text.to_owned(), text.replace('\n', "\r\n")] {
        let mut dictionary = Dictionary::default();
        dictionary.add_file(&text);
        let values = ["plain", "quoted", "bars", "bare"].map(|key| dictionary.get(key).unwrap());
        assert_eq!(values, [" one, two\nthree", "say \"hi\"\nthere", "a \"\nb", "6\" nail"]);
        assert_eq!(dictionary.iter_keys().count(), 4);
    }
}

#[test]
fn conditions_fold_from_left_to_right_without_precedence() {
    let evaluate = |text: &str| {
        let expand_token = |token| match token {
            "T" => "VarOperation:x,==,0".to_owned(),
            "F" => "VarOperation:x,>,0".to_owned(),
            "(" | ")" => format!("VarTestsParenthesis:{token}"),
            _ => format!("VarTestsLogicalOperator:{token}"),
        };
        let text: Vec<_> = text.split_whitespace().map(expand_token).collect();
        Condition::parse(&text.join(" ")).unwrap().evaluate(&mut Variables::default())
    };
    let cases = [
        ("", true),
        ("T OR T AND F", false),
        ("T OR ( T AND F )", true),
        ("F OR F T", true),
        ("T F", false),
        ("T AND ( F OR T", true),
        ("T ) F", true),
    ];
    for (text, expected) in cases {
        assert_eq!(evaluate(text), expected, "{text}");
    }
    assert_eq!(Condition::parse("VarOperation:x,=="), Err("x,=="));
}

#[test]
fn only_bold_italic_and_color_take_effect() {
    let create_span = |text: &str, is_bold, is_italic, color| {
        Span::Text(text.to_owned(), Style { is_bold, is_italic, color })
    };
    assert_eq!(
        parse_spans("[u]a[/u]<i><color=red>b</color><size=9>c</size></i><img src=x>{will}\u{f207}"),
        [
            create_span("a", true, false, None),
            create_span("b", false, true, Some(0xff_0000)),
            create_span("c", false, true, None),
            create_span("<img src=x>", false, false, None),
            Span::Icon("will"),
            Span::Icon("clue"),
        ]
    );
    assert_eq!(
        ["#102030ff", "red;background:url(x)", "#żółty"].map(parse_color),
        [Some(0x10_2030), None, None]
    );
}
