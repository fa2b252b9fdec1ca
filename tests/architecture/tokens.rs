//! Finds paths in the arguments of macros and attributes, which have no syntax tree.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use crate::symbols::{Namespace, Reference};

/// The keys of `#[serde(...)]` whose string value is a path.
const SERDE_PATH_KEYS: [&str; 8] = [
    "with",
    "serialize_with",
    "deserialize_with",
    "default",
    "skip_serializing_if",
    "from",
    "try_from",
    "into",
];

/// Returns the paths in `stream`, with those that its string literals interpolate.
///
/// Fields, methods, keys, element names and the variables of `for`, `let` and closures are omitted.
pub fn find_references(stream: TokenStream) -> Vec<Reference> {
    let mut references = Vec::new();
    scan_stream(stream, None, &mut Vec::new(), &mut references);
    references
}

/// `literal_line` is the line of the string literal that `stream` was parsed from, if any.
fn scan_stream(
    stream: TokenStream,
    literal_line: Option<usize>,
    locals: &mut Vec<String>,
    references: &mut Vec<Reference>,
) {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let line = literal_line.unwrap_or_else(|| token.span().start().line);
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        locals.extend(list_identifiers(find_pattern(token, after)).into_iter().map(|(name, _)| name));
        index += 1;
        match token {
            TokenTree::Group(group) => scan_stream(group.stream(), literal_line, locals, references),
            TokenTree::Literal(literal) => {
                let syn::Lit::Str(string) = syn::Lit::new(literal.clone()) else { continue };
                for stream in
                    extract_code(&string.value(), before).iter().filter_map(|code| code.parse().ok())
                {
                    scan_stream(stream, Some(line), locals, references);
                }
            }
            TokenTree::Ident(first) if first == "crate" || !is_member_or_metavariable(before) => {
                let mut segments = vec![first.to_string()];
                while let [left, right, TokenTree::Ident(next), ..] = &tokens[index..]
                    && is_punct(left, ':')
                    && is_punct(right, ':')
                {
                    segments.push(next.to_string());
                    index += 3;
                }
                let namespaces = infer_namespaces(&segments, &tokens[index..], locals);
                references.push(Reference { segments, namespaces, line });
            }
            _ => {}
        }
    }
}

/// Returns the namespaces of the path `segments`, given the tokens `after` it. None means that it is no item.
fn infer_namespaces(segments: &[String], after: &[TokenTree], locals: &[String]) -> &'static [Namespace] {
    match (segments, after) {
        (_, [bang, TokenTree::Group(_), ..]) if is_punct(bang, '!') => &[Namespace::Macro],
        ([name], _) if name.starts_with(char::is_lowercase) => {
            let is_key_or_element = match after.first() {
                Some(TokenTree::Punct(punct)) => {
                    matches!(punct.as_char(), ':' | '=') && punct.spacing() == Spacing::Alone
                }
                Some(TokenTree::Group(group)) => group.delimiter() == Delimiter::Brace,
                _ => false,
            };
            if is_key_or_element || locals.contains(name) { &[] } else { &[Namespace::Value] }
        }
        _ => &[Namespace::Type, Namespace::Value],
    }
}

/// Returns the pattern at the start of `after` if `token` is `for`, `let` or the first `|` of a closure.
fn find_pattern<'a>(token: &TokenTree, after: &'a [TokenTree]) -> &'a [TokenTree] {
    let length = match token {
        TokenTree::Ident(keyword) if keyword == "for" => after.iter().position(|next| is_ident(next, "in")),
        TokenTree::Ident(keyword) if keyword == "let" => after.iter().position(|next| is_punct(next, '=')),
        _ if is_punct(token, '|') => after
            .iter()
            .position(|next| is_punct(next, '|'))
            .filter(|length| !after[..*length].array_windows().any(is_call)),
        _ => None,
    };
    &after[..length.unwrap_or(0)]
}

/// Returns the code in the string literal `text`: all of it for a serde path, or else what is in braces.
fn extract_code(text: &str, before: &[TokenTree]) -> Vec<String> {
    if let [.., key, equals] = before
        && is_punct(equals, '=')
        && SERDE_PATH_KEYS.iter().any(|name| is_ident(key, name))
    {
        return vec![text.to_owned()];
    }
    let text = text.replace("{{", "");
    let placeholders = text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    let strip_format_spec = |code: &str| match code.rsplit_once(':') {
        Some((expression, _)) if !expression.ends_with(':') => expression.to_owned(),
        _ => code.to_owned(),
    };
    placeholders.map(|(code, _)| strip_format_spec(code)).collect()
}

/// Returns the names that a macro invocation in item position appears to define: its first identifier, as in
/// `named_enum!`, and each one after an item keyword, as in `thread_local!`.
pub fn list_defined_names(stream: TokenStream) -> Vec<String> {
    let to_name = |token| if let TokenTree::Ident(ident) = token { Some(ident.to_string()) } else { None };
    let names: Vec<_> = stream.into_iter().filter_map(to_name).collect();
    let is_keyword = |name: &str| matches!(name, "static" | "const" | "struct" | "enum" | "type" | "fn");
    let declared = names.array_windows().filter(|[keyword, _]| is_keyword(keyword)).map(|[_, name]| name);
    names.first().into_iter().chain(declared).cloned().collect()
}

/// Returns each identifier in `tokens`, at any depth, with its line.
pub fn list_identifiers(tokens: &[TokenTree]) -> Vec<(String, usize)> {
    let list_in_token = |token: &TokenTree| match token {
        TokenTree::Ident(ident) => vec![(ident.to_string(), ident.span().start().line)],
        TokenTree::Group(group) => list_identifiers(&Vec::from_iter(group.stream())),
        _ => Vec::new(),
    };
    tokens.iter().flat_map(list_in_token).collect()
}

fn is_member_or_metavariable(before: &[TokenTree]) -> bool {
    match before {
        [.., left, right] if is_punct(left, '.') && is_punct(right, '.') => false,
        [.., last] => is_punct(last, '.') || is_punct(last, '$'),
        [] => false,
    }
}

fn is_call(pair: &[TokenTree; 2]) -> bool {
    matches!(pair, [TokenTree::Ident(_), TokenTree::Group(_)])
}

fn is_ident(token: &TokenTree, name: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == name)
}

fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}
