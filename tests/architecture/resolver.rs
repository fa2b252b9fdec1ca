//! Resolves paths through imports, re-exports and globs.

use crate::symbols::{BindingKind, ModulePath, Modules, Namespace};

/// What a path refers to.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Module(ModulePath),
    /// An item, or a member of an item, that this module defines.
    Item(ModulePath),
    /// Anything else, by the first segment of its path: another crate, a primitive type, a generic parameter.
    External(String),
}

/// A path has several targets where `cfg` conditions choose between definitions.
pub struct Resolver<'a> {
    modules: &'a Modules,
    /// The lookups in progress. Imports may refer to each other, so a repeated lookup finds nothing.
    stack: Vec<(ModulePath, String, Namespace)>,
}

impl<'a> Resolver<'a> {
    pub fn new(modules: &'a Modules) -> Self {
        Self { modules, stack: Vec::new() }
    }

    /// Returns the targets of the path `segments` as written in `origin`, with its last segment in `namespace`.
    pub fn resolve_path(
        &mut self,
        origin: &[String],
        segments: &[String],
        namespace: Namespace,
    ) -> Vec<Target> {
        let Some((name, prefix)) = segments.split_last() else { return Vec::new() };
        if prefix.is_empty() {
            return self.resolve_first_segment(origin, name, namespace);
        }
        let mut targets = Vec::new();
        for parent in self.resolve_path(origin, prefix, Namespace::Type) {
            match parent {
                Target::Module(module) if name == "super" => targets.extend(get_parent(&module)),
                Target::Module(module) => targets.extend(self.look_up_name(&module, name, namespace, origin)),
                owner => targets.push(owner),
            }
        }
        targets
    }

    fn resolve_first_segment(&mut self, origin: &[String], name: &str, namespace: Namespace) -> Vec<Target> {
        let targets = match (name, namespace) {
            ("crate" | "pnakotic", Namespace::Type) => vec![Target::Module(Vec::new())],
            ("self", Namespace::Type) => vec![Target::Module(origin.to_vec())],
            ("super", Namespace::Type) => Vec::from_iter(get_parent(origin)),
            _ => self.look_up_name(origin, name, namespace, origin),
        };
        match namespace {
            Namespace::Type if targets.is_empty() => vec![Target::External(name.to_owned())],
            Namespace::Macro if targets.is_empty() => {
                let exporters = self.modules.iter().filter(|(_, module)| module.is_macro_use);
                exporters.flat_map(|(path, _)| self.look_up_name(path, name, namespace, path)).collect()
            }
            _ => targets,
        }
    }

    /// Returns the targets of `name` among those bindings of `module` that are visible in `viewer`.
    pub fn look_up_name(
        &mut self,
        module: &[String],
        name: &str,
        namespace: Namespace,
        viewer: &[String],
    ) -> Vec<Target> {
        let lookup = (module.to_vec(), name.to_owned(), namespace);
        if self.stack.contains(&lookup) {
            return Vec::new();
        }
        let bindings = &self.modules[module].bindings;
        let (mut targets, mut imports, mut globs) = (Vec::new(), Vec::new(), Vec::new());
        for binding in bindings.iter().filter(|binding| binding.name.as_ref().is_none_or(|own| own == name)) {
            // `macro_rules!` has no visibility of its own: a `use` in the same module exports it.
            let is_macro = matches!(binding.kind, BindingKind::Item(Namespace::Macro));
            match &binding.kind {
                _ if !is_macro && !viewer.starts_with(&binding.scope) => {}
                BindingKind::Module if namespace == Namespace::Type => {
                    targets.push(Target::Module([module, &[name.to_owned()]].concat()));
                }
                BindingKind::Item(own) if *own == namespace => targets.push(Target::Item(module.to_vec())),
                BindingKind::Use(segments) if binding.name.is_some() => imports.push(segments),
                BindingKind::Use(segments) => globs.push(segments),
                _ => {}
            }
        }
        self.stack.push(lookup);
        if targets.is_empty() {
            targets.extend(imports.iter().flat_map(|path| self.resolve_path(module, path, namespace)));
        }
        if targets.is_empty() {
            for segments in globs {
                targets.extend(self.look_up_in_glob(module, segments, name, namespace));
            }
        }
        self.stack.pop();
        targets
    }

    /// Returns the targets of `name` that `use segments::*` imports into `module`.
    fn look_up_in_glob(
        &mut self,
        module: &[String],
        segments: &[String],
        name: &str,
        namespace: Namespace,
    ) -> Vec<Target> {
        // Resolving a glob's own path through the other globs would take factorial time.
        let is_bound =
            self.modules[module].bindings.iter().any(|binding| binding.name.as_ref() == segments.first());
        if !is_bound && !matches!(segments[0].as_str(), "crate" | "self" | "super") {
            return Vec::new();
        }
        let mut targets = Vec::new();
        for source in self.resolve_path(module, segments, Namespace::Type) {
            if let Target::Module(source) = source {
                targets.extend(self.look_up_name(&source, name, namespace, module));
            }
        }
        targets
    }
}

fn get_parent(module: &[String]) -> Option<Target> {
    module.split_last().map(|(_, parent)| Target::Module(parent.to_vec()))
}
