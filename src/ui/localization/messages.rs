//! The Fluent resources, which are loaded when a screen first needs them, and message lookup.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::language::get_language;
use crate::device::fetch_asset;

type Arguments<'a> = [(&'static str, FluentValue<'a>)];

struct LanguageBundle {
    language: &'static str,
    resource_names: Vec<String>,
    bundle: FluentBundle<FluentResource>,
}

thread_local! {
    static BUNDLES: RefCell<Vec<LanguageBundle>> = const { RefCell::new(Vec::new()) };
}

/// Returns whether [`load_resource`] has succeeded with these arguments.
pub fn is_resource_loaded(language: &str, name: &str) -> bool {
    BUNDLES.with_borrow(|bundles| {
        bundles.iter().any(|loaded| {
            loaded.language == language && loaded.resource_names.iter().any(|other| other == name)
        })
    })
}

/// Returns the path in `assets/` of the resource `name`.
pub fn get_resource_path(language: &str, name: &str) -> String {
    format!("locales/{language}/{name}.ftl")
}

/// Adds the resource `name` to the bundle of `language`. Returns `None` if it cannot be downloaded or parsed.
pub async fn load_resource(language: &'static str, name: &str) -> Option<()> {
    if is_resource_loaded(language, name) {
        return Some(());
    }
    let resource = FluentResource::try_new(fetch_asset(&get_resource_path(language, name)).await?).ok()?;
    BUNDLES.with_borrow_mut(|bundles| {
        if bundles.iter().all(|loaded| loaded.language != language) {
            let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundles.push(LanguageBundle { language, resource_names: Vec::new(), bundle });
        }
        let loaded = bundles.iter_mut().find(|loaded| loaded.language == language)?;
        loaded.bundle.add_resource_overriding(resource);
        loaded.resource_names.push(name.to_owned());
        Some(())
    })
}

/// Removes the characters that change the direction of the text after them, such as a right-to-left override.
pub fn strip_bidi_controls(mut text: String) -> String {
    text.retain(|character| !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'));
    text
}

/// Formats the message `id` in `language`, or with a dot in `id` one of its attributes.
pub fn find_message(language: &str, id: &str, arguments: &Arguments) -> Option<String> {
    BUNDLES.with_borrow(|bundles| {
        let bundle = &bundles.iter().find(|loaded| loaded.language == language)?.bundle;
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        Some(strip_bidi_controls(
            bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
        ))
    })
}

/// Formats the message `id` in the current language. A missing one gives `⟦id⟧`, which fails the browser tests.
pub fn format_message(id: &str, arguments: &Arguments) -> String {
    find_message(get_language(), id, arguments).unwrap_or_else(|| format!("⟦{id}⟧"))
}

/// Formats the message `<prefix>-<name>`.
pub fn format_named_message(prefix: &str, name: &str, arguments: &Arguments) -> String {
    format_message(&format!("{prefix}-{name}"), arguments)
}
