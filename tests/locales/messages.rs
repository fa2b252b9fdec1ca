//! Parses the Fluent files of one language.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

/// Messages by `id`, and their attributes by `id.attribute`.
pub type Messages = BTreeMap<String, Message>;

/// The parts of a message that translations must agree on.
#[derive(Default)]
pub struct Message {
    pub variables: BTreeSet<String>,
    /// The variant keys of each select expression.
    pub selector_keys: Vec<BTreeSet<String>>,
}

impl Message {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            if let InlineExpression::VariableReference { id } = inline {
                self.variables.insert(id.name.to_owned());
            }
            if let Expression::Select { variants, .. } = expression {
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                        key.to_owned()
                    }
                });
                self.selector_keys.push(keys.collect());
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }
}

/// Returns every file under `directory`, at any depth.
pub fn list_files(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { list_files(&path) } else { vec![path] }).collect()
}

/// Returns the messages of every file in `language_directory`.
///
/// # Panics
/// If a file does not parse, or an id is defined twice.
pub fn load_messages(language_directory: &Path) -> Messages {
    let mut messages = Messages::new();
    for path in list_files(language_directory) {
        let text = fs::read_to_string(&path).unwrap();
        let resource =
            parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in &resource.body {
            let Entry::Message(entry) = entry else { continue };
            let id = entry.id.name;
            let value = entry.value.iter().map(|pattern| (id.to_owned(), pattern));
            let attributes = entry
                .attributes
                .iter()
                .map(|attribute| (format!("{id}.{}", attribute.id.name), &attribute.value));
            for (id, pattern) in value.chain(attributes) {
                let mut message = Message::default();
                message.add_pattern(pattern);
                assert!(messages.insert(id.clone(), message).is_none(), "{path:?} repeats {id}");
            }
        }
    }
    messages
}
