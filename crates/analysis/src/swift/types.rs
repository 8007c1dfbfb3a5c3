//! Type metadata as values.
//!
//! Where the file holds a type's metadata complete, that is its value. For any other type we make up
//! an imported symbol, and answer the loads from it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use cydios_app::binary::swift::abi::witness::{EXTRA_INHABITANT_COUNT, FLAGS, SIZE};
use cydios_app::binary::swift::{self, KeyPathPattern, Kind, Role, Type, TypeDescriptor};
use cydios_app::binary::{Address, Program};
use rustc_hash::FxHashMap;

use super::frozen_views;
use super::layout::{ExtraInhabitants, Layout, Measurer};
use crate::flow::{Atom, Callee, Engine, Symbol, Value};

/// Generic code that recurses can name ever larger types.
const MAX_NESTING: usize = 160;

/// The types of stored properties, with their offsets.
pub type Fields = Rc<[(u64, Type)]>;

#[derive(Clone)]
pub(super) struct KeyPath {
    pub pattern: Rc<KeyPathPattern>,
    pub root: Type,
    pub value: Type,
}

#[derive(Default)]
pub struct Types {
    metadata: RefCell<FxHashMap<Type, Atom>>,
    types: RefCell<FxHashMap<Atom, Option<Type>>>,
    layouts: RefCell<FxHashMap<Type, Layout>>,
    pub(super) class_fields: RefCell<FxHashMap<Type, Fields>>,
    offsets: RefCell<FxHashMap<Type, Vec<u64>>>,
    /// By its address, each key path's pattern, with the generic arguments that it was last given.
    pub(super) key_paths: RefCell<FxHashMap<Address, Option<KeyPath>>>,
    /// The type that each imported or made-up symbol is the value witness table of, if it is one.
    tables: RefCell<FxHashMap<Symbol, Option<Type>>>,
    /// What each mangled name in the app stands for, in its context.
    names: RefCell<FxHashMap<(Address, Option<Address>), Type>>,
    /// What was loaded from the metadata that we make up, by its symbol, the offset and the size.
    pub(super) loaded: RefCell<FxHashMap<(Symbol, i32, u8), Option<Value>>>,
    /// By its accessor, each of the app's value types that the runtime has to lay out.
    accessors: OnceCell<FxHashMap<Address, Type>>,
    /// The words of each generic class's metadata, by their offsets.
    pub(super) members: RefCell<FxHashMap<Type, Vec<(u64, Value)>>>,
    /// Whether each of the app's functions is the compiler's helper for naming a type.
    pub(super) helpers: RefCell<FxHashMap<Address, bool>>,
}

impl Types {
    /// The type that `metadata` is, if it can be only one.
    pub fn type_of(&self, engine: &mut Engine, metadata: &Value) -> Option<Type> {
        let mut pointers = metadata.atoms().iter().filter(|atom| atom.integer().is_none());
        let only = pointers.next().filter(|_| pointers.next().is_none())?;
        self.type_of_atom(engine, *only)
    }

    pub fn metadata(&self, engine: &mut Engine, ty: &Type) -> Value {
        if let Some(known) = self.metadata.borrow().get(ty) {
            return (*known).into();
        }
        if nesting(ty) > MAX_NESTING {
            return Value::COMPUTED;
        }
        let atom = self.existing_metadata(engine, ty).unwrap_or_else(|| {
            let name = format!("metadata {}", self.metadata.borrow().len());
            let name = engine.intern(&name);
            let descriptor = engine.program.swift().descriptor_of(ty);
            let class = descriptor.and_then(|descriptor| engine.classes.at(descriptor.address));
            engine.specialisations.extend(class.map(|class| (name, class)));
            Atom::Import(name, 0)
        });
        self.metadata.borrow_mut().insert(ty.clone(), atom);
        self.types.borrow_mut().insert(atom, Some(ty.clone()));
        atom.into()
    }

    pub fn layout(&self, engine: &mut Engine, ty: &Type) -> Layout {
        self.measure(engine, |measurer| measurer.layout(ty))
    }

    /// Those of a tuple, of one of the app's structs, or of a frozen one of SwiftUI's.
    pub fn field_offsets(&self, engine: &mut Engine, ty: &Type) -> Vec<u64> {
        if let Some(offsets) = self.offsets.borrow().get(ty) {
            return offsets.clone();
        }
        let program = engine.program;
        let descriptor = engine.program.swift().descriptor_of(ty);
        let offsets = self.measure(engine, |measurer| match (ty, descriptor) {
            (Type::Tuple(elements), _) => measurer.record(elements, &[]).1,
            (_, Some(descriptor)) => measurer.structure(ty, descriptor).1,
            _ => measurer.record(&frozen_views::fields(program, ty).unwrap_or_default(), &[]).1,
        });
        self.offsets.borrow_mut().insert(ty.clone(), offsets.clone());
        offsets
    }

    /// The parts of a tuple, of a frozen type of SwiftUI's or of a `some` type, with their offsets,
    /// as far as those are sure.
    pub fn view_fields(&self, engine: &mut Engine, ty: &Type) -> Vec<(u64, Type)> {
        let fields = match ty {
            Type::Tuple(elements) => elements.clone(),
            _ => frozen_views::fields(engine.program, ty).unwrap_or_default(),
        };
        let offsets = self.field_offsets(engine, ty);
        let sure = self.sure_size(engine, ty);
        offsets.into_iter().zip(fields).filter(|(offset, _)| *offset <= sure).collect()
    }

    /// Less than its layout's size, where that is made up.
    pub fn sure_size(&self, engine: &mut Engine, ty: &Type) -> u64 {
        self.layout(engine, ty).sure
    }

    /// `None` where its size is made up.
    pub fn exact_size(&self, engine: &mut Engine, ty: &Type) -> Option<u64> {
        let layout = self.layout(engine, ty);
        (!layout.is_guessed()).then_some(layout.size)
    }

    pub fn copy(&self, engine: &mut Engine, ty: &Type, to: &Value, from: &Value) {
        let size = self.sure_size(engine, ty);
        engine.copy_bytes(to, from, size);
    }

    /// The type that `accessor` gives. Following it would give that or its unset cache, and then no
    /// size or offset would be exact.
    pub(super) fn completed_by(&self, program: &Program, accessor: Address) -> Option<Type> {
        let accessors = self.accessors.get_or_init(|| {
            let types =
                program.swift().types.iter().filter(|descriptor| descriptor.kind != Kind::Class);
            let types = types.filter(|descriptor| {
                !descriptor.is_generic && descriptor.incomplete_metadata.is_some()
            });
            types
                .filter_map(|descriptor| Some((descriptor.accessor?, descriptor.ty.clone())))
                .collect()
        });
        accessors.get(&accessor).cloned()
    }

    /// The type in register `number`.
    pub(super) fn argument(&self, engine: &mut Engine, number: u8) -> Option<Type> {
        let metadata = engine.register(number);
        self.type_of(engine, &metadata)
    }

    pub(super) fn type_of_atom(&self, engine: &mut Engine, atom: Atom) -> Option<Type> {
        if let Some(known) = self.types.borrow().get(&atom) {
            return known.clone();
        }
        let program = engine.program;
        let ty = match atom {
            Atom::Static(address) => program
                .swift()
                .type_with_metadata(program, address)
                .map(|descriptor| descriptor.ty.clone()),
            // The symbols of `Any`, `AnyObject` and `()` start at their value witnesses, a word early.
            Atom::Import(name, 0 | 8) => swift::Symbol::parse(&engine.name(name))
                .filter(|symbol| symbol.role == Role::Metadata)
                .and_then(|symbol| symbol.owner),
            _ => None,
        };
        let ty = ty.or_else(|| {
            let class = engine.as_class(atom)?;
            Some(Type::named(Kind::Class, "__C", engine.classes.name(class), Vec::new()))
        });
        self.types.borrow_mut().insert(atom, ty.clone());
        ty
    }

    pub(super) fn witness_table(&self, engine: &mut Engine, ty: Type) -> Value {
        let Some(Atom::Import(metadata, _)) =
            self.metadata(engine, &ty).exact().filter(|_| !is_class(&ty))
        else {
            // That of `Builtin.NativeObject`.
            return Atom::Import(engine.intern("$sBoWV"), 0).into();
        };
        let name = engine.intern(&format!("witnesses of {}", engine.name(metadata)));
        self.tables.borrow_mut().insert(name, Some(ty));
        Atom::Import(name, 0).into()
    }

    /// The type whose value witness table `name` is.
    pub(super) fn witnessed(&self, engine: &Engine, name: Symbol) -> Option<Type> {
        let parse = || {
            let name = Some(engine.name(name)).filter(|name| name.ends_with("WV"))?;
            swift::Symbol::parse(&name)?.owner
        };
        self.tables.borrow_mut().entry(name).or_insert_with(parse).clone()
    }

    /// The type whose mangled name is at `name`, within the declaration that `context` describes.
    pub(super) fn named(&self, program: &Program, name: Address, context: Option<Address>) -> Type {
        let parse = || match context {
            Some(context) => Type::in_context(program, name, context),
            None => Type::at(program, name),
        };
        self.names.borrow_mut().entry((name, context)).or_insert_with(parse).clone()
    }

    pub(super) fn measure<T>(
        &self,
        engine: &mut Engine,
        work: impl FnOnce(&mut Measurer) -> T,
    ) -> T {
        let program = engine.program;
        let mut fixed = |descriptor: &TypeDescriptor| self.fixed_layout(engine, descriptor);
        work(&mut Measurer::new(program, &mut fixed, &self.layouts))
    }

    fn fixed_layout(&self, engine: &mut Engine, descriptor: &TypeDescriptor) -> Option<Layout> {
        let metadata = Some(descriptor)
            .filter(|descriptor| is_complete(descriptor))
            .map(|descriptor| self.metadata(engine, &descriptor.ty))?;
        let Atom::Static(_) = metadata.exact()? else { return None };
        let table = engine.load(&metadata, -8, 8);
        let mut field = |offset, size| engine.load(&table, offset, size).expected_integer();
        let size = field(SIZE, 8)?;
        let flags = field(FLAGS, 4)?;
        let count = field(EXTRA_INHABITANT_COUNT, 4)?;
        let spare =
            ExtraInhabitants { offset: size.saturating_sub(1), size: 1, first: 0xff, count: 1 };
        Some(Layout {
            size,
            alignment: (flags & 0xff) + 1,
            sure: size,
            spare: (count > 0).then_some(spare),
        })
    }

    fn existing_metadata(&self, engine: &mut Engine, ty: &Type) -> Option<Atom> {
        let descriptor = engine.program.swift().descriptor_of(ty);
        if let Some(nominal) = ty.nominal().filter(|nominal| nominal.kind == Kind::Class) {
            let class = match descriptor {
                Some(own) if own.is_generic || engine.classes.at(own.address).is_some() => {
                    return None;
                }
                Some(TypeDescriptor { incomplete_metadata: Some(at), .. }) => {
                    return Some(Atom::Static(*at));
                }
                _ if &*nominal.module == "__C" => engine
                    .classes
                    .find(&nominal.name)
                    .or_else(|| Some(engine.classes.external(&nominal.name))),
                _ => engine.classes.find(&format!("{}.{}", nominal.module, nominal.path())),
            };
            if let Some(class) = class {
                return Some(engine.class_object(class));
            }
        }
        let accessor = descriptor.filter(|descriptor| is_complete(descriptor))?.accessor?;
        call_accessor(engine, accessor).sole().filter(|atom| matches!(atom, Atom::Static(_)))
    }
}

pub fn is_class(ty: &Type) -> bool {
    ty.nominal().is_some_and(|nominal| nominal.kind == Kind::Class)
}

fn is_complete(descriptor: &TypeDescriptor) -> bool {
    !descriptor.is_generic && descriptor.incomplete_metadata.is_none()
}

/// Leaves the registers of the call that is being modelled as they were.
fn call_accessor(engine: &mut Engine, accessor: Address) -> Value {
    let saved: Vec<_> = (0..19).map(|number| engine.register(number)).collect();
    let callee = Callee::Code { function: Atom::Static(accessor).into(), context: Value::NIL };
    let metadata = engine.invoke(&callee, &[Value::NIL]);
    (0..).zip(saved).for_each(|(number, value)| engine.set_register(number, value));
    metadata
}

fn nesting(ty: &Type) -> usize {
    let parts = if let Type::Tuple(elements) = ty { elements } else { ty.arguments() };
    1 + parts.iter().map(nesting).max().unwrap_or(0)
}
