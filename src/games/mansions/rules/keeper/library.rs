//! The packages that are open on this thread.
//!
//! A state names its package by the digest of its bytes, so this cache cannot change what a state means. While its
//! package is absent, a state is valid but accepts no action that depends on the scenario.

use std::{cell::RefCell, rc::Rc};

use super::format::Package;

/// Beyond this number, the package that was registered first is closed.
const MAX_OPEN_COUNT: usize = 3;

thread_local! {
    static PACKAGES: RefCell<Vec<Rc<Package>>> = const { RefCell::new(Vec::new()) };
    static BUILT_IN_PACKAGE: Rc<Package> = {
        let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/built-in.valkyrie"));
        Rc::new(Package::open(bytes.to_vec()).expect("the built-in package is valid"))
    };
}

/// Makes `package` available to the games that name it.
pub fn register_package(package: Package) -> Rc<Package> {
    let package = Rc::new(package);
    PACKAGES.with_borrow_mut(|packages| {
        packages.retain(|other| other.id != package.id);
        packages.drain(..packages.len().saturating_sub(MAX_OPEN_COUNT - 1));
        packages.push(package.clone());
    });
    package
}

/// Returns this build's version of our own scenario.
pub fn get_built_in_package() -> Rc<Package> {
    BUILT_IN_PACKAGE.with(Rc::clone)
}

/// Returns the package `id` if it is registered or built in.
pub fn find_package(id: &str) -> Option<Rc<Package>> {
    let registered =
        PACKAGES.with_borrow(|packages| packages.iter().find(|package| package.id == id).cloned());
    registered.or_else(|| Some(get_built_in_package()).filter(|package| package.id == id))
}
