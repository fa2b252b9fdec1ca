//! A value with its setter, so that a form is a plain function of the value.

use std::rc::Rc;

use dioxus::prelude::*;

/// A snapshot of an editable value, and the function that replaces it.
#[derive(Clone)]
pub struct Binding<T> {
    pub value: T,
    setter: Rc<dyn Fn(T)>,
}

impl<T: Clone + 'static> Binding<T> {
    /// Binds `value` to `setter`.
    pub fn new(value: T, setter: impl Fn(T) + 'static) -> Self {
        Self { value, setter: Rc::new(setter) }
    }

    /// Binds the value of `signal`, and subscribes the calling component.
    pub fn from_signal(signal: Signal<T>) -> Self {
        Self::new(signal(), move |value| { signal }.set(value))
    }

    /// Replaces the bound value. This snapshot keeps the old one.
    pub fn set(&self, value: T) {
        (self.setter)(value);
    }

    /// Returns a tap handler that applies `edit` to the value.
    pub fn bind_edit<F: Fn(&mut T) + 'static>(&self, edit: F) -> impl Fn() + use<T, F> {
        let binding = self.clone();
        move || {
            let mut value = binding.value.clone();
            edit(&mut value);
            binding.set(value);
        }
    }

    /// Returns a binding of the field that `select_field` selects.
    pub fn project_field<U: Clone + 'static>(
        &self,
        select_field: impl Fn(&mut T) -> &mut U + 'static,
    ) -> Binding<U> {
        self.project_boxed_field(Box::new(select_field))
    }

    fn project_boxed_field<U: Clone + 'static>(
        &self,
        select_field: Box<dyn Fn(&mut T) -> &mut U>,
    ) -> Binding<U> {
        let value = select_field(&mut self.value.clone()).clone();
        self.project_value(value, move |parent, field| *select_field(parent) = field)
    }

    /// Returns a binding of the derived `value`, whose changes `write_back` applies to this one.
    pub fn project_value<U: Clone + 'static>(
        &self,
        value: U,
        write_back: impl Fn(&mut T, U) + 'static,
    ) -> Binding<U> {
        let binding = self.clone();
        Binding::new(value, move |derived| {
            let mut parent = binding.value.clone();
            write_back(&mut parent, derived);
            binding.set(parent);
        })
    }
}
