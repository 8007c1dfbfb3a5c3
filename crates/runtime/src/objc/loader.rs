//! Maps an app's images, binds their imports to the host, and registers their classes.

use std::rc::Rc;
use std::sync::Arc;

use cydios_app::binary::objc::{self, ClassRef};
use cydios_app::binary::{self, Image, Limit, Pointer, Program, Role};
use cydios_app::bundle::Bundle;
use cydios_core::sdk;
use rustc_hash::{FxHashMap, FxHashSet};

use super::class_table::{Class, Ivar, Method, Property};
use super::ids::{Id, Selector};
use super::library::Library;
use super::loaded::{Loaded, UnknownImport};
use super::runtime::{Runtime, Symbol};
use super::stop::Result;
use crate::machine::{Address, Area, IMAGES, Memory};

/// How much an app's segments may take in all. The largest apps take a few hundred megabytes.
const IMAGE_SIZE_LIMIT: u64 = 2 << 30;

/// Unicorn slows down, and then gives up, with many more regions than this.
const SEGMENT_LIMIT: usize = 900;

const INHERITANCE_LIMIT: usize = 200;

const PAGE_SIZE: u64 = 0x1000;

/// Room for the largest struct that an unknown constant might be.
const UNKNOWN_CONSTANT_SIZE: u64 = 128;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Binary(#[from] binary::Error),
    #[error("the app needs the Swift runtime, which the headless device lacks")]
    NeedsSwift,
    #[error("{0}")]
    NoCode(String),
    #[error("the app cannot be loaded: {0}")]
    Unloadable(&'static str),
}

struct Linker<'a> {
    rt: &'a mut Runtime,
    program: &'a Program,
    loaded: Loaded,
    registered: FxHashSet<Id>,
}

impl Runtime {
    /// `inserted` are libraries to load beside the app, by name and contents.
    pub fn load(
        bundle: Arc<Bundle>,
        library: &'static Library,
        inserted: &[(&str, &[u8])],
    ) -> std::result::Result<Self, LoadError> {
        let program = Program::load_with(&bundle, inserted)?;
        if program.needs_swift_runtime() {
            return Err(LoadError::NeedsSwift);
        }
        if program.entry().is_none() {
            let reason = program.limits().first().map(Limit::to_string);
            return Err(LoadError::NoCode(reason.unwrap_or("the app has no entry point".into())));
        }
        Self::with_program(bundle, Arc::new(program), library)
    }

    /// Nothing runs until [`Runtime::restart`] has been called.
    pub fn with_program(
        bundle: Arc<Bundle>,
        program: Arc<Program>,
        library: &'static Library,
    ) -> std::result::Result<Self, LoadError> {
        let memory = map_images(&program)?;
        let mut rt = Self::new(memory, library.host(), Loaded::new(&bundle, &program))
            .ok_or(LoadError::Unloadable("its segments overlap, or memory is short"))?;
        let loaded = Loaded::new(&bundle, &program);
        let linker =
            Linker { rt: &mut rt, program: &program, loaded, registered: FxHashSet::default() };
        let mut loaded = linker.link();
        if rt.is_out_of_memory {
            return Err(LoadError::Unloadable("it has too many imports and selectors"));
        }
        (loaded.classes, loaded.closure_count) = (rt.classes.clone(), rt.closures.len());
        rt.loaded = Rc::new(loaded);
        rt.selectors.keep_recent();
        rt.memory.save();
        Ok(rt)
    }

    pub fn bundle(&self) -> Arc<Bundle> {
        self.loaded.bundle.clone()
    }

    pub fn program(&self) -> &Program {
        &self.loaded.program
    }

    pub fn image_at(&self, address: Address) -> Option<&Image> {
        self.program().image_at(binary::Address(address.0))
    }

    pub fn literals(&self) -> Vec<Id> {
        self.loaded.literals.clone()
    }

    /// Where a symbol of the host's is, if the app imports it.
    pub fn imported(&self, name: &str) -> Option<Address> {
        self.loaded.symbols.get(name).copied()
    }

    /// Where a symbol of the app's or the host's is, if it is a function or has been imported.
    pub fn symbol(&self, name: &str) -> Option<Address> {
        let exported = self.program().export(name).map(|address| Address(address.0));
        exported.or_else(|| self.imported(name)).or_else(|| self.library.function_address(name))
    }

    /// Runs each image's `+load` methods and initialisers, libraries first.
    pub fn run_initializers(&mut self) -> Result<()> {
        let loaded = self.loaded.clone();
        let (libraries, own): (Vec<_>, Vec<_>) =
            loaded.program.images().iter().rev().partition(|image| image.role == Role::Framework);
        for image in libraries.into_iter().chain(own) {
            for (class, method) in &loaded.load_methods {
                if self.image_at(*method).is_some_and(|owner| owner.header == image.header) {
                    let selector = self.selector("load");
                    self.note_method_run(*method);
                    self.call::<()>(*method, (*class, selector))?;
                }
            }
            for initializer in loaded.program.initializers(image) {
                self.call::<()>(Address(initializer.0), ())?;
            }
        }
        Ok(())
    }

    pub(super) fn set_variables(&mut self) -> Result<()> {
        for (address, name) in self.loaded.variables.clone() {
            let Some(Symbol::Variable(make)) = self.library.symbols.get(name) else { continue };
            let object = make(self)?;
            self.make_immortal(object);
            self.memory.set_word(address, object.0)?;
        }
        Ok(())
    }
}

fn map_images(program: &Program) -> std::result::Result<Memory, LoadError> {
    let short = |_| LoadError::Unloadable("memory is short");
    let mut memory = Memory::new().map_err(short)?;
    let (mut total, mut count) = (0_u64, 0);
    for image in program.images() {
        let segments = image.segments.iter().filter(|segment| segment.readable && segment.size > 0);
        for segment in segments.filter(|segment| segment.name != "__LINKEDIT") {
            (total, count) = (total.saturating_add(segment.size), count + 1);
            let is_inside = IMAGES.contains(&segment.address.0)
                && IMAGES.contains(&segment.address.0.saturating_add(segment.size));
            if total > IMAGE_SIZE_LIMIT || count > SEGMENT_LIMIT || !is_inside {
                return Err(LoadError::Unloadable("its segments are too many or too large"));
            }
            let (start, size) =
                (Address(segment.address.0), segment.size.next_multiple_of(PAGE_SIZE));
            memory
                .map(start, size, image.segment_bytes(segment), segment.executable)
                .map_err(short)?;
        }
    }
    Ok(memory)
}

impl Linker<'_> {
    fn link(mut self) -> Loaded {
        let program = self.program;
        for image in program.images() {
            self.bind(image);
        }
        for class in &program.objc().classes {
            self.register(class, 0);
        }
        for category in &program.objc().categories {
            self.attach(category);
        }
        self.loaded
    }

    fn bind(&mut self, image: &Image) {
        let program = self.program;
        for (slot, pointer) in program.fixups(image) {
            let value = match pointer {
                Pointer::Address(address) => address.0,
                Pointer::Import { import, addend } => {
                    if import.name.starts_with("OBJC_CLASS_$_NSConstant") {
                        self.loaded.literals.push(Id(slot.0));
                    }
                    self.import(import).0.wrapping_add_signed(addend)
                }
            };
            self.set_word(slot, value);
        }
        for section in image.sections.iter().filter(|section| section.name == "__objc_selrefs") {
            for slot in program.slots(section, 8) {
                if let Some(name) = program.address_at(slot).and_then(|name| program.c_string(name))
                {
                    let selector = self.rt.selector(name);
                    self.set_word(slot, selector.0);
                }
            }
        }
    }

    fn set_word(&mut self, slot: binary::Address, value: u64) {
        // A fixup outside the writable segments is malformed, and faults if the app uses it.
        let _ = self.rt.memory.set_word(Address(slot.0), value);
    }

    fn import(&mut self, import: &binary::Import) -> Address {
        if let Some(address) = self.loaded.symbols.get(&import.name) {
            return *address;
        }
        let address = self.host_symbol(&import.name).unwrap_or_else(|| self.unknown_symbol(import));
        let address = self.watched(&import.name, address);
        self.loaded.symbols.insert(import.name.clone(), address);
        address
    }

    fn host_symbol(&mut self, name: &str) -> Option<Address> {
        let rt = &mut *self.rt;
        if let Some((kind, class)) = name.split_once("_$_") {
            let class = rt.imported_class(class);
            return Some(match kind {
                "OBJC_CLASS" => class.address(),
                "OBJC_METACLASS" => rt.class_of(class).address(),
                "OBJC_EHTYPE" => rt.static_words(&[0, 0, class.0]),
                // An ivar of one of Apple's classes.
                _ => rt.static_words(&[0]),
            });
        }
        let (name, symbol) = rt.library.symbols.get_key_value(name)?;
        Some(match symbol {
            Symbol::Function(address) => *address,
            Symbol::Bytes(bytes) => rt.static_bytes(bytes),
            Symbol::String(text) => {
                let string = rt.constant_string(text);
                rt.static_words(&[string.0])
            }
            Symbol::Variable(_) => {
                let address = rt.static_words(&[0]);
                self.loaded.variables.push((address, name));
                address
            }
            Symbol::Object(class) => {
                let class = rt.imported_class(class);
                rt.static_words(&[class.0, 0, 0, 0])
            }
            Symbol::Class(class) => rt.imported_class(class).address(),
        })
    }

    /// Nothing says whether an import is code or data, so it is made to serve as both: words
    /// that hold its name as a string, and that lead to a stub if they are jumped to. Either use
    /// is a gap.
    fn unknown_symbol(&mut self, import: &binary::Import) -> Address {
        let name = import.name.clone();
        let text = self.rt.constant_string(&name);
        let data = self.rt.memory.claim(Area::Watched, UNKNOWN_CONSTANT_SIZE).unwrap_or_default();
        self.rt.is_out_of_memory |= self.rt.memory.set_word(data, text.0).is_err();
        let inert = sdk::is_inert_function(&name);
        let stub = self.rt.new_function(move |rt, frame| {
            rt.gaps.count(&name, inert);
            frame.return_zero();
            Ok(())
        });
        self.loaded.unknown_imports.insert(data, UnknownImport { name: import.name.clone(), stub });
        data
    }

    fn watched(&mut self, name: &Arc<str>, function: Address) -> Address {
        let watcher = self.rt.library.watcher.filter(|watcher| (watcher.wants_function)(name));
        let (Some(watcher), name) = (watcher, name.clone()) else { return function };
        self.rt.new_function(move |rt, frame| {
            frame.jump_to(function);
            (watcher.on_function)(rt, &name, frame)
        })
    }

    fn resolve(&mut self, class: &ClassRef, depth: usize) -> Id {
        match class {
            ClassRef::External(name) => self.rt.imported_class(name),
            ClassRef::Defined(address) => {
                if let Some(class) = self.program.objc().class_at(*address) {
                    self.register(class, depth + 1);
                }
                Id(address.0)
            }
        }
    }

    fn register(&mut self, declared: &objc::Class, depth: usize) {
        let id = Id(declared.address.0);
        if depth > INHERITANCE_LIMIT || !self.registered.insert(id) {
            return;
        }
        let superclass =
            declared.superclass.as_ref().map_or(Id::NIL, |parent| self.resolve(parent, depth));
        // A class that is its own ancestor has no superclass yet, and gets none.
        let superclass = if self.rt.is_class(superclass) { superclass } else { Id::NIL };
        // A second record at one address could make a ring of superclasses.
        if self.rt.is_class(id)
            || self.rt.is_class(Id(declared.metaclass.0))
            || declared.metaclass == declared.address
        {
            return;
        }
        let inherited = self.rt.class_info(superclass).map_or(0, |parent| parent.instance_size);
        let (ivars, slide) = self.slide_ivars(declared, inherited);
        let overrides =
            |selector| declared.methods.iter().any(|method| &*method.selector == selector);
        let class = Class {
            id,
            name: Rc::from(&*declared.name),
            superclass,
            is_app: true,
            counts_itself: overrides("retain") || overrides("release"),
            instance_size: (u64::from(declared.instance_size) + slide).max(inherited).max(8),
            methods: Rc::new(self.methods(id, &declared.name, '-', &declared.methods)),
            ivars: Rc::new(ivars),
            properties: Rc::new(declared.properties.iter().map(property).collect()),
            protocols: Rc::new(declared.protocols.iter().map(|name| Rc::from(&**name)).collect()),
            ..Class::default()
        };
        let methods = Rc::new(self.methods(id, &declared.name, '+', &declared.class_methods));
        self.rt.register_class(
            class,
            Class { id: Id(declared.metaclass.0), methods, ..Class::default() },
        );
    }

    /// Moves a class's ivars past its superclass's, which may have grown since it was compiled.
    fn slide_ivars(&mut self, class: &objc::Class, inherited: u64) -> (Vec<Ivar>, u64) {
        let slide = inherited.saturating_sub(class.instance_start.into()).next_multiple_of(16);
        let ivars = class.ivars.iter().map(|ivar| {
            let offset = u64::from(ivar.offset) + slide;
            // The variable is read-only when the compiler knew the whole layout, and so the slide.
            let _ = self.rt.memory.set_integer(Address(ivar.offset_variable.0), 4, offset);
            Ivar { name: Rc::from(&*ivar.name), types: Rc::from(&*ivar.type_encoding), offset }
        });
        (ivars.collect(), slide)
    }

    fn attach(&mut self, category: &objc::Category) {
        let class = self.resolve(&category.class, 0);
        let name = self.rt.class_name(class);
        let sides = [
            (class, '-', &category.methods),
            (self.rt.class_of(class), '+', &category.class_methods),
        ];
        for (target, sign, methods) in sides {
            let methods = self.methods(class, &name, sign, methods);
            if let Some(info) = self.rt.class_info_mut(target) {
                Rc::make_mut(&mut info.methods).extend(methods);
            }
        }
        if let Some(info) = self.rt.class_info_mut(class) {
            Rc::make_mut(&mut info.properties).extend(category.properties.iter().map(property));
            Rc::make_mut(&mut info.protocols)
                .extend(category.protocols.iter().map(|name| Rc::from(&**name)));
        }
    }

    fn methods(
        &mut self,
        class: Id,
        name: &str,
        sign: char,
        methods: &[objc::Method],
    ) -> FxHashMap<Selector, Method> {
        let is_watched = self.rt.library.watcher.is_some_and(|it| (it.wants_class)(name));
        let methods = methods.iter().map(|method| {
            let implementation = Address(method.implementation.0);
            let full_name = format!("{sign}[{name} {}]", method.selector);
            self.loaded.method_names.entry(implementation).or_insert(full_name.into());
            if sign == '+' && &*method.selector == "load" {
                self.loaded.load_methods.push((class, implementation));
            }
            let selector = self.rt.selector(&method.selector);
            if is_watched && method.selector.contains(':') {
                self.rt.selectors.watched.insert(selector);
            }
            (selector, Method { implementation, types: Rc::from(&*method.types) })
        });
        methods.collect()
    }
}

fn property(declared: &objc::Property) -> Property {
    Property { name: Rc::from(&*declared.name), attributes: Rc::from(&*declared.attributes) }
}
