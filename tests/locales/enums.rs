//! Finds the enums that convert into a string, and the string of each variant.

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::{Attribute, ItemEnum, Meta, visit::Visit};

/// An enum that derives strum's `IntoStaticStr` or `Display`, directly or through `named_enum!`.
pub struct NamedEnum {
    pub name: String,
    pub variants: Vec<Variant>,
}

pub struct Variant {
    pub identifier: String,
    /// What the variant converts into: its `#[strum]` name up to any slash, or else its identifier in kebab case.
    pub suffix: String,
}

/// Returns the named enums that `file` declares.
pub fn find_named_enums(file: &syn::File) -> Vec<NamedEnum> {
    let mut collector = Collector(Vec::new());
    collector.visit_file(file);
    collector.0
}

struct Collector(Vec<NamedEnum>);

impl Collector {
    fn add_enum(&mut self, item: &ItemEnum) {
        let variants = item.variants.iter().map(|variant| {
            let identifier = variant.ident.to_string();
            let suffix = find_strum_name(&variant.attrs).unwrap_or_else(|| to_kebab_case(&identifier));
            Variant { identifier, suffix }
        });
        self.0.push(NamedEnum { name: item.ident.to_string(), variants: variants.collect() });
    }
}

impl Visit<'_> for Collector {
    fn visit_item_enum(&mut self, item: &ItemEnum) {
        let derives = list_arguments(&item.attrs, "derive");
        if derives.iter().any(|token| matches!(token.to_string().as_str(), "IntoStaticStr" | "Display")) {
            self.add_enum(item);
        }
    }

    fn visit_macro(&mut self, invocation: &syn::Macro) {
        if invocation.path.segments.last().is_some_and(|segment| segment.ident == "named_enum") {
            // The arguments end with the name and the variants.
            let mut tokens = Vec::from_iter(invocation.tokens.clone());
            tokens.insert(tokens.len() - 2, Ident::new("enum", invocation.bang_token.span).into());
            self.add_enum(
                &syn::parse2(TokenStream::from_iter(tokens)).expect("the arguments of named_enum!"),
            );
        }
    }
}

/// Returns the tokens inside each of `attributes` that is called `name`.
fn list_arguments(attributes: &[Attribute], name: &str) -> Vec<TokenTree> {
    let lists = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident(name) => Some(list.tokens.clone()),
        _ => None,
    });
    lists.flatten().collect()
}

fn find_strum_name(attributes: &[Attribute]) -> Option<String> {
    list_arguments(attributes, "strum").array_windows().find_map(|[key, _, value]| {
        matches!(key.to_string().as_str(), "serialize" | "to_string").then(|| {
            value
                .to_string()
                .chars()
                .skip(1)
                .take_while(|character| !matches!(character, '"' | '/'))
                .collect()
        })
    })
}

fn to_kebab_case(identifier: &str) -> String {
    let mut name = String::new();
    for character in identifier.chars() {
        name.extend((character.is_uppercase() && !name.is_empty()).then_some('-'));
        name.push(character.to_ascii_lowercase());
    }
    name
}
