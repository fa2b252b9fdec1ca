//! Collects the bindings and references of one file.

use proc_macro2::TokenStream;
use syn::{
    Ident, Item, UseTree, Visibility,
    visit::{self, Visit},
};

use crate::{
    symbols::{Binding, BindingKind, Module, ModulePath, Modules, Namespace, Reference},
    tokens,
};

/// Adds the module in `file`, a path that starts with `src/`, and its inline modules to `modules`.
///
/// # Panics
/// If `stream` is not a Rust file.
pub fn parse_file(file: &str, stream: TokenStream, modules: &mut Modules) {
    let syntax: syn::File = syn::parse2(stream).unwrap_or_else(|error| panic!("{file}: {error}"));
    let segments = file.trim_end_matches(".rs").split('/').skip(1);
    let module_path = segments.filter(|name| !matches!(*name, "mod" | "lib")).map(str::to_owned).collect();
    let mut collector = Collector { file, module_path, modules, locals: Vec::new() };
    collector.get_module().file = file.to_owned();
    collector.visit_file(&syntax);
}

struct Collector<'a> {
    file: &'a str,
    module_path: ModulePath,
    modules: &'a mut Modules,
    /// The variables in scope, which shadow imported names.
    locals: Vec<String>,
}

impl Collector<'_> {
    fn get_module(&mut self) -> &mut Module {
        self.modules.entry(self.module_path.clone()).or_default()
    }

    /// Every restriction but `pub(super)` counts as crate-wide.
    fn get_scope(&self, visibility: &Visibility) -> ModulePath {
        let depth = match visibility {
            Visibility::Inherited => self.module_path.len(),
            Visibility::Restricted(restricted) if restricted.path.is_ident("super") => {
                self.module_path.len() - 1
            }
            _ => 0,
        };
        self.module_path[..depth].to_vec()
    }

    fn add_binding(&mut self, name: Option<String>, kind: BindingKind, visibility: &Visibility, line: usize) {
        let scope = self.get_scope(visibility);
        self.get_module().bindings.push(Binding { name, kind, scope, line });
    }

    fn add_definition(&mut self, name: &Ident, kind: BindingKind, visibility: &Visibility) {
        self.add_binding(Some(name.to_string()), kind, visibility, name.span().start().line);
    }

    fn add_use_tree(&mut self, tree: &UseTree, prefix: &[String], visibility: &Visibility) {
        let append = |ident: &Ident| {
            let is_prefix_itself = ident == "self" && !prefix.is_empty();
            prefix.iter().cloned().chain((!is_prefix_itself).then(|| ident.to_string())).collect::<Vec<_>>()
        };
        match tree {
            UseTree::Path(path) => self.add_use_tree(&path.tree, &append(&path.ident), visibility),
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.add_use_tree(tree, prefix, visibility));
            }
            UseTree::Name(leaf) => {
                let (segments, line) = (append(&leaf.ident), leaf.ident.span().start().line);
                self.add_binding(segments.last().cloned(), BindingKind::Use(segments), visibility, line);
            }
            UseTree::Rename(leaf) => {
                self.add_definition(&leaf.rename, BindingKind::Use(append(&leaf.ident)), visibility);
            }
            UseTree::Glob(glob) => {
                let line = glob.star_token.span.start().line;
                self.add_binding(None, BindingKind::Use(prefix.to_vec()), visibility, line);
            }
        }
    }

    fn add_module(&mut self, item: &syn::ItemMod) {
        self.add_definition(&item.ident, BindingKind::Module, &item.vis);
        self.module_path.push(item.ident.to_string());
        self.get_module().is_macro_use |= item.attrs.iter().any(|attr| attr.path().is_ident("macro_use"));
        if let Some((_, items)) = &item.content {
            self.get_module().file = self.file.to_owned();
            items.iter().for_each(|item| self.visit_item(item));
        }
        self.module_path.pop();
    }

    fn add_macro_definitions(&mut self, item: &syn::ItemMacro) {
        let public = Visibility::Public(Default::default());
        if let Some(name) = &item.ident {
            return self.add_definition(name, BindingKind::Item(Namespace::Macro), &Visibility::Inherited);
        }
        for name in tokens::list_defined_names(item.mac.tokens.clone()) {
            for namespace in [Namespace::Type, Namespace::Value] {
                let line = item.mac.bang_token.span.start().line;
                self.add_binding(Some(name.clone()), BindingKind::Item(namespace), &public, line);
            }
        }
    }

    fn add_reference(&mut self, reference: Reference) {
        if !matches!(&reference.segments[..], [name] if self.locals.contains(name)) {
            self.get_module().references.push(reference);
        }
    }

    fn add_path(&mut self, path: &syn::Path, namespaces: &'static [Namespace]) {
        let segments = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        let line = path.segments[0].ident.span().start().line;
        self.add_reference(Reference { segments, namespaces, line });
        visit::visit_path(self, path);
    }

    fn add_token_references(&mut self, stream: &TokenStream) {
        tokens::find_references(stream.clone()).into_iter().for_each(|path| self.add_reference(path));
    }

    /// Runs `visit_children`, then drops the variables that it declared.
    fn visit_scope(&mut self, visit_children: impl FnOnce(&mut Self)) {
        let local_count = self.locals.len();
        visit_children(self);
        self.locals.truncate(local_count);
    }
}

impl<'ast> Visit<'ast> for Collector<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        use Namespace::{Type, Value};
        let mut define = |name, visibility, namespaces: &[Namespace]| {
            for namespace in namespaces {
                self.add_definition(name, BindingKind::Item(*namespace), visibility);
            }
        };
        match item {
            Item::Const(item) => define(&item.ident, &item.vis, &[Value]),
            Item::Static(item) => define(&item.ident, &item.vis, &[Value]),
            Item::Fn(item) => define(&item.sig.ident, &item.vis, &[Value]),
            Item::Struct(item) => define(&item.ident, &item.vis, &[Type, Value]),
            Item::Enum(item) => define(&item.ident, &item.vis, &[Type]),
            Item::Trait(item) => define(&item.ident, &item.vis, &[Type]),
            Item::Type(item) => define(&item.ident, &item.vis, &[Type]),
            Item::Macro(item) => self.add_macro_definitions(item),
            Item::Use(item) => return self.add_use_tree(&item.tree, &[], &item.vis),
            Item::Mod(item) => return self.add_module(item),
            _ => {}
        }
        self.visit_scope(|collector| visit::visit_item(collector, item));
    }

    fn visit_impl_item(&mut self, item: &'ast syn::ImplItem) {
        self.visit_scope(|collector| visit::visit_impl_item(collector, item));
    }

    fn visit_block(&mut self, block: &'ast syn::Block) {
        self.visit_scope(|collector| visit::visit_block(collector, block));
    }

    /// The initializer is visited first, because the variables that it initializes are not in scope in it.
    fn visit_local(&mut self, local: &'ast syn::Local) {
        local.init.iter().for_each(|init| self.visit_local_init(init));
        self.visit_pat(&local.pat);
    }

    fn visit_pat_ident(&mut self, pattern: &'ast syn::PatIdent) {
        if pattern.ident.to_string().starts_with(char::is_uppercase) {
            self.add_path(&pattern.ident.clone().into(), &[Namespace::Value]);
        } else {
            self.locals.push(pattern.ident.to_string());
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_expr_path(&mut self, expression: &'ast syn::ExprPath) {
        expression.qself.iter().for_each(|qself| self.visit_qself(qself));
        self.add_path(&expression.path, &[Namespace::Value]);
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        self.add_path(path, &[Namespace::Type]);
    }

    fn visit_macro(&mut self, invocation: &'ast syn::Macro) {
        self.add_path(&invocation.path, &[Namespace::Macro]);
        self.add_token_references(&invocation.tokens);
    }

    fn visit_attribute(&mut self, attribute: &'ast syn::Attribute) {
        if attribute.path().segments.len() > 1 {
            self.add_path(attribute.path(), &[Namespace::Macro]);
        }
        if let syn::Meta::List(list) = &attribute.meta {
            self.add_token_references(&list.tokens);
        }
    }

    /// The path in `pub(in path)` is no import.
    fn visit_visibility(&mut self, _: &'ast Visibility) {}
}
