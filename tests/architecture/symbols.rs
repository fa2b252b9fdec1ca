//! What each module defines, imports and refers to.

use std::collections::BTreeMap;

/// The segments of a module's path, without the leading `crate`.
pub type ModulePath = Vec<String>;

/// Every module of the crate, inline modules included.
pub type Modules = BTreeMap<ModulePath, Module>;

/// One of Rust's namespaces. A module, a function and a macro may have the same name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Namespace {
    Type,
    Value,
    Macro,
}

impl Namespace {
    pub const ALL: &[Self] = &[Self::Type, Self::Value, Self::Macro];
}

/// The contents of one module. Items and `use` declarations inside functions count as the module's own.
#[derive(Default)]
pub struct Module {
    pub file: String,
    /// Whether it is declared with `#[macro_use]`, so that other files invoke its macros without a path.
    pub is_macro_use: bool,
    pub bindings: Vec<Binding>,
    pub references: Vec<Reference>,
}

/// A definition, or one leaf of a `use` tree.
pub struct Binding {
    /// `None` for a glob.
    pub name: Option<String>,
    pub kind: BindingKind,
    /// The module within which the binding is visible.
    pub scope: ModulePath,
    pub line: usize,
}

pub enum BindingKind {
    Module,
    Item(Namespace),
    /// An import of the path with these segments.
    Use(Vec<String>),
}

/// A path that occurs outside a `use` declaration.
pub struct Reference {
    pub segments: Vec<String>,
    /// The namespaces that the last segment may be in.
    pub namespaces: &'static [Namespace],
    pub line: usize,
}
