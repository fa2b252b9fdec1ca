//! The lookups, string literals and named enums of the source. Comments and outer attributes are ignored.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::enums::{NamedEnum, Variant, find_named_enums};

/// The name of the scope of every file outside `src/games/<name>/`.
const SHARED_SCOPE: &str = "";

/// What one game declares, or what the shared code does.
#[derive(Default)]
pub struct Scope {
    /// The string literals, split at spaces and slashes.
    pub literals: BTreeSet<String>,
    pub enums: Vec<NamedEnum>,
}

/// A `t!("id")` or a `t!("prefix" / name)`.
pub struct Lookup {
    /// The id, or the prefix if `is_prefix`.
    pub id: String,
    pub is_prefix: bool,
    pub scope: String,
    /// The file and the line.
    pub position: String,
    arms: EnclosingArms,
}

/// The paths in the patterns of every `match` around a lookup, each as its last one or two segments.
#[derive(Clone, Default)]
struct EnclosingArms {
    /// From the arms that contain the lookup.
    own_paths: Vec<String>,
    /// From the arms before those, except arms with a guard.
    earlier_paths: Vec<String>,
}

impl Lookup {
    /// Returns `false` if an enclosing `match` sends `variant` of `owner` to another arm.
    pub fn is_reached_by(&self, owner: &NamedEnum, variant: &Variant) -> bool {
        let is_listed = |paths: &[String], Variant { identifier, .. }: &Variant| {
            let spellings =
                [format!("{}::{identifier}", owner.name), format!("Self::{identifier}"), identifier.clone()];
            spellings.iter().any(|spelling| paths.contains(spelling))
        };
        if owner.variants.iter().any(|variant| is_listed(&self.arms.own_paths, variant)) {
            is_listed(&self.arms.own_paths, variant)
        } else {
            !is_listed(&self.arms.earlier_paths, variant)
        }
    }
}

#[derive(Default)]
pub struct SourceIndex {
    /// By the name of the game's module.
    pub scopes: BTreeMap<String, Scope>,
    pub lookups: Vec<Lookup>,
}

impl SourceIndex {
    /// Indexes `text`, the contents of `path`, which starts with `src`.
    ///
    /// # Panics
    /// If `text` is not a Rust file.
    pub fn add_file(&mut self, path: &Path, text: &str) {
        let scope = match path.iter().filter_map(|part| part.to_str()).collect::<Vec<_>>()[..] {
            ["src", "games", game, _, ..] => game,
            _ => SHARED_SCOPE,
        };
        let stream: TokenStream = text.parse().unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let file = syn::parse2(stream.clone()).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        self.scopes.entry(scope.to_owned()).or_default().enums.extend(find_named_enums(&file));
        self.add_tokens(stream, path, scope, &EnclosingArms::default());
    }

    /// Returns the scope called `name` and the shared scope.
    pub fn iter_visible_scopes(&self, name: &str) -> impl Iterator<Item = &Scope> + Clone {
        self.scopes
            .iter()
            .filter(move |(key, _)| *key == name || *key == SHARED_SCOPE)
            .map(|(_, scope)| scope)
    }

    fn add_tokens(&mut self, stream: TokenStream, path: &Path, scope: &str, outer_arms: &EnclosingArms) {
        let tokens = Vec::from_iter(stream);
        let (mut arms, mut pattern_start, mut is_guarded) = (outer_arms.clone(), 0, false);
        for index in 0..tokens.len() {
            match &tokens[..=index] {
                [.., last] if is_punct(last, ',') => pattern_start = index + 1,
                [.., equals, greater] if is_punct(equals, '=') && is_punct(greater, '>') => {
                    let previous_paths = arms.own_paths.split_off(outer_arms.own_paths.len());
                    if !is_guarded {
                        arms.earlier_paths.extend(previous_paths);
                    }
                    let pattern = &tokens[pattern_start..index];
                    is_guarded =
                        pattern.iter().any(|token| matches!(token, TokenTree::Ident(name) if name == "if"));
                    add_paths(pattern, &mut arms.own_paths);
                }
                [.., hash, TokenTree::Group(_)] if is_punct(hash, '#') => {}
                [before @ .., TokenTree::Group(group)] => {
                    match before {
                        [.., TokenTree::Ident(name), bang] if name == "t" && is_punct(bang, '!') => {
                            self.add_lookup(&Vec::from_iter(group.stream()), path, scope, &arms);
                        }
                        // An arm whose body is a block needs no comma.
                        [.., last] if is_punct(last, '>') && group.delimiter() == Delimiter::Brace => {
                            pattern_start = index + 1;
                        }
                        _ => {}
                    }
                    self.add_tokens(group.stream(), path, scope, &arms);
                }
                [.., last] => {
                    let text = parse_string(last).unwrap_or_default();
                    let words = text.split([' ', '/']).filter(|word| !word.is_empty()).map(str::to_owned);
                    self.scopes.entry(scope.to_owned()).or_default().literals.extend(words);
                }
                [] => {}
            }
        }
    }

    fn add_lookup(&mut self, arguments: &[TokenTree], path: &Path, scope: &str, arms: &EnclosingArms) {
        let Some(id) = arguments.first().and_then(parse_string) else { return };
        self.lookups.push(Lookup {
            id,
            is_prefix: arguments.get(1).is_some_and(|token| is_punct(token, '/')),
            scope: scope.to_owned(),
            position: format!("{}:{}", path.display(), arguments[0].span().start().line),
            arms: arms.clone(),
        });
    }
}

/// Appends each identifier in `pattern` to `paths`, with the preceding path segment if there is one.
fn add_paths(pattern: &[TokenTree], paths: &mut Vec<String>) {
    for index in 0..pattern.len() {
        match &pattern[..=index] {
            [.., owner, left, right, TokenTree::Ident(name)]
                if is_punct(left, ':') && is_punct(right, ':') =>
            {
                paths.push(format!("{owner}::{name}"));
            }
            [.., TokenTree::Ident(name)]
                if !pattern.get(index + 1).is_some_and(|next| is_punct(next, ':')) =>
            {
                paths.push(name.to_string());
            }
            [.., TokenTree::Group(group)] => add_paths(&Vec::from_iter(group.stream()), paths),
            _ => {}
        }
    }
}

fn parse_string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    if let syn::Lit::Str(string) = syn::Lit::new(literal.clone()) { Some(string.value()) } else { None }
}

fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}
