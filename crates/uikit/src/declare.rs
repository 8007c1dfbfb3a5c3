//! Shorthands for declaring classes and for calling back into the app.

use cydios_runtime::objc::{ClassBuilder, Id, Insets, Result, Runtime, Size, Strong};

/// Properties that only change how something is drawn. They keep their values, and do no more.
/// Each takes names with spaces between them.
pub(super) trait Cosmetic {
    fn objects(&mut self, names: &'static str);
    fn integers(&mut self, names: &'static str);
    fn reals(&mut self, names: &'static str);
    fn flags(&mut self, initially: bool, names: &'static str);
    fn sizes(&mut self, names: &'static str);
    fn insets(&mut self, names: &'static str);
}

impl Cosmetic for ClassBuilder {
    fn objects(&mut self, names: &'static str) {
        for name in names.split_whitespace() {
            self.stored_object(name);
        }
    }

    fn integers(&mut self, names: &'static str) {
        for name in names.split_whitespace() {
            self.stored(name, 0_i64);
        }
    }

    fn reals(&mut self, names: &'static str) {
        for name in names.split_whitespace() {
            self.stored(name, 0.0_f64);
        }
    }

    fn flags(&mut self, initially: bool, names: &'static str) {
        for name in names.split_whitespace() {
            self.stored(name, initially);
        }
    }

    fn sizes(&mut self, names: &'static str) {
        for name in names.split_whitespace() {
            self.stored(name, Size::default());
        }
    }

    fn insets(&mut self, names: &'static str) {
        for name in names.split_whitespace() {
            self.stored(name, Insets::default());
        }
    }
}

pub(super) fn ids(objects: &[Strong]) -> Vec<Id> {
    objects.iter().map(Strong::id).collect()
}

/// `+alloc`, by the class's name.
pub(super) fn alloc(rt: &mut Runtime, class: &str) -> Result<Id> {
    let class = rt.class(class);
    rt.alloc(class)
}

/// The object that a property makes the first time that it is asked for.
pub(super) fn lazily<T: Default + 'static>(
    rt: &mut Runtime,
    owner: Id,
    field: fn(&mut T) -> &mut Strong,
    make: impl FnOnce(&mut Runtime) -> Result<Id>,
) -> Result<Id> {
    if field(rt.state(owner)).is_nil() {
        let made = make(rt)?;
        let made = rt.strong(made);
        *field(rt.state(owner)) = made;
    }
    Ok(field(rt.state(owner)).id())
}
