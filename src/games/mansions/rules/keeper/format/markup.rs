//! Scenario text as styled spans. Only bold, italic and colour take effect, and no span holds markup.

/// The icons in the order of their private-use characters from U+F200, by the name of their placeholder.
pub const ICON_NAMES: [&str; 9] =
    ["strength", "agility", "observation", "lore", "influence", "will", "success", "clue", "action"];
const FIRST_ICON: u32 = 0xf200;

/// The icons of products, which are shown as their codes.
const PRODUCT_ICONS: [(char, &str); 9] = [
    ('\u{f209}', "MAD20"),
    ('\u{f20a}', "MAD01"),
    ('\u{f20b}', "MAD06"),
    ('\u{f20c}', "MAD09"),
    ('\u{f20d}', "MAD23"),
    ('\u{f20e}', "MAD25"),
    ('\u{f20f}', "MAD26"),
    ('\u{f480}', "MAD27"),
    ('\u{f481}', "MAD28"),
];

/// The layout tags of Unity's rich text, which are removed with no effect.
const IGNORED_TAGS: &str = "align alpha cspace font indent line-height margin mark material nobr pos quad s size \
                            smallcaps space sprite style sub sup u uppercase voffset width";

const NAMED_COLORS: &str = "aqua:00ffff black:000000 blue:0000ff brown:a52a2a cyan:00ffff darkblue:0000a0 \
    fuchsia:ff00ff gray:808080 green:008000 grey:808080 lightblue:add8e6 lime:00ff00 magenta:ff00ff maroon:800000 \
    navy:000080 olive:808000 orange:ffa500 purple:800080 red:ff0000 silver:c0c0c0 teal:008080 white:ffffff \
    yellow:ffff00";

/// The maximum length of a tag or a placeholder, in bytes.
const MAX_TAG_BYTES: usize = 64;

/// The style of a span.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub is_bold: bool,
    pub is_italic: bool,
    /// As `0xRRGGBB`.
    pub color: Option<u32>,
}

/// A part of a text.
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Text(String, Style),
    /// One of [`ICON_NAMES`].
    Icon(&'static str),
}

/// Parses a colour name, `#RRGGBB` or `#RRGGBBAA` as `0xRRGGBB`.
pub fn parse_color(text: &str) -> Option<u32> {
    let text = text.trim().trim_matches('"').to_ascii_lowercase();
    let find_named =
        || NAMED_COLORS.split(' ').find_map(|entry| entry.strip_prefix(&text)?.strip_prefix(':'));
    let digits = text.strip_prefix('#').or_else(find_named).filter(|digits| matches!(digits.len(), 6 | 8))?;
    u32::from_str_radix(digits.get(..6)?, 16).ok()
}

/// Returns the icon that `character` encodes.
fn decode_icon(character: char) -> Option<&'static str> {
    ICON_NAMES.get(u32::from(character).checked_sub(FIRST_ICON)? as usize).copied()
}

#[derive(Default)]
struct Parser {
    spans: Vec<Span>,
    bold_depth: u32,
    italic_depth: u32,
    colors: Vec<Option<u32>>,
}

impl Parser {
    fn append_text(&mut self, text: &str) {
        let color = self.colors.last().copied().flatten();
        let style = Style { is_bold: self.bold_depth > 0, is_italic: self.italic_depth > 0, color };
        match self.spans.last_mut() {
            Some(Span::Text(previous, previous_style)) if *previous_style == style => previous.push_str(text),
            _ => self.spans.push(Span::Text(text.to_owned(), style)),
        }
    }

    /// Applies the tag `body` that follows `opener`. Returns `false`, changing nothing, if it is unknown.
    fn apply_tag(&mut self, opener: char, body: &str) -> bool {
        let (is_closing, tag) = body.strip_prefix('/').map_or((false, body), |tag| (true, tag));
        let (name, argument) = tag.split_once('=').unwrap_or((tag, ""));
        let adjust_depth =
            |depth: &mut u32| *depth = depth.saturating_add_signed(if is_closing { -1 } else { 1 });
        match (opener, name.to_ascii_lowercase().as_str()) {
            ('{', _) if let Some(icon) = ICON_NAMES.iter().find(|icon| **icon == body) => {
                self.spans.push(Span::Icon(icon));
            }
            ('{', _) if body.len() == 5 && body.starts_with("MAD") => self.append_text(&format!("({body})")),
            ('<' | '[', "b") | ('[', "u") => adjust_depth(&mut self.bold_depth),
            ('<' | '[', "i") => adjust_depth(&mut self.italic_depth),
            ('<', "color") if is_closing => _ = self.colors.pop(),
            ('<', "color") => self.colors.push(parse_color(argument)),
            ('<', "br") => self.append_text("\n"),
            ('<', name) => return IGNORED_TAGS.split(' ').any(|ignored| ignored == name),
            _ => return false,
        }
        true
    }

    fn append_character(&mut self, character: char) {
        if let Some(icon) = decode_icon(character) {
            self.spans.push(Span::Icon(icon));
        } else if let Some((_, code)) = PRODUCT_ICONS.iter().find(|(icon, _)| *icon == character) {
            self.append_text(&format!("({code})"));
        } else if !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            self.append_text(character.encode_utf8(&mut [0; 4]));
        }
    }
}

/// Parses `text`, whose references are already expanded. An unknown tag stays as literal text.
pub fn parse_spans(text: &str) -> Vec<Span> {
    let (mut parser, mut rest) = (Parser::default(), text.trim());
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        let closer =
            [('<', b'>'), ('[', b']'), ('{', b'}')].into_iter().find(|(opener, _)| *opener == character);
        let length =
            closer.and_then(|(_, closer)| rest.bytes().take(MAX_TAG_BYTES).position(|byte| byte == closer));
        match length {
            Some(length) if parser.apply_tag(character, &rest[..length]) => rest = &rest[length + 1..],
            _ => parser.append_character(character),
        }
    }
    parser.spans
}

/// Joins `spans` without their styles, with the result of `format_icon` for each icon.
pub fn join_spans(spans: &[Span], format_icon: &dyn Fn(&'static str) -> String) -> String {
    let format_span = |span: &Span| match span {
        Span::Text(text, _) => text.clone(),
        Span::Icon(name) => format_icon(name),
    };
    spans.iter().map(format_span).collect()
}
