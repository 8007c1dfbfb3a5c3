//! The rules by which an import that the pack lacks gets a stand-in.
//!
//! No list of Apple's Swift API is ever complete: the usual app imports a dozen symbols that no other
//! does. Most are harmless to leave out, and the name says enough to do so safely. A library's
//! types are resilient, so the app asks for their layout and any type will serve. A function's
//! result says what it must leave in registers. What the app has compiled in cannot be stood in for:
//! a frozen type, an inlinable modifier, a generic result. Those have no rule.

use cydios_app::binary::swift::{Kind, Nominal, Role, Symbol, Type};
use cydios_app::binary::{self, Program};
use cydios_core::sdk::GapScope;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::machine::Address;
use crate::pack;

const VALUE: &str = "_StandIn";
const CLASS: &str = "_StandInClass";
const PROTOCOL: &str = "_StandInProtocol";

/// The endings of the descriptors of a protocol's methods, associated types and base conformances.
const REQUIREMENTS: [&str; 4] = ["Tq", "Tl", "Tn", "Tb"];

/// What these compute is the app's data, so to skip one of their functions would only mislead.
const EXACT_MODULES: [&str; 5] = ["Swift", "_Concurrency", "Foundation", "Dispatch", "Combine"];

/// Results that come in registers, and for which zero is a value.
const PLAIN_TYPES: [&str; 9] =
    ["Bool", "Int", "UInt", "Double", "Float", "CGFloat", "CGPoint", "CGSize", "CGRect"];

/// Types whose `nil` is zero in registers, as a class's is.
const NULLABLE_TYPES: [&str; 4] = ["String", "Array", "Dictionary", "Set"];

pub enum Rule {
    /// Metadata of a stand-in's, or null.
    Address(Address),
    /// A constant that starts with this word.
    Word(u64),
    /// A gap, and then this function of the pack's.
    Call { function: String, gap: String, scope: GapScope },
}

pub struct Rules {
    /// All that no library defines.
    lacking: FxHashSet<String>,
    /// The types and protocols among them that can have a stand-in, by module and path.
    types: FxHashSet<(String, String)>,
    known_modules: FxHashSet<String>,
    known_protocols: FxHashSet<String>,
    /// SwiftUI's views that are one optional pointer, and show nothing when it is nil.
    erased_views: FxHashSet<(String, String)>,
    /// The stand-ins' metadata, by owner, name and the ending of the symbol.
    metadata: FxHashMap<[String; 3], Address>,
}

impl Rules {
    pub fn survey(program: &Program) -> Self {
        let names = program.imports().map(|import| import.name.to_string());
        let lacking: FxHashSet<_> = names.filter(|name| name.starts_with("$s")).collect();
        let system = || program.images().iter().filter(|image| image.role == binary::Role::System);
        let protocols = system().filter_map(|image| image.section("__swift5_protos"));
        let protocols = protocols.flat_map(|list| program.slots(list, 4));
        let name_of = |slot| program.c_string(program.relative(program.relative(slot)? + 8)?);
        let stand_ins = system().filter(|image| pack::STAND_INS.contains(&&*image.path));
        let metadata = stand_ins.flat_map(|image| image.symbols()).filter_map(|(address, name)| {
            let symbol = Symbol::parse(name)?;
            let owner = symbol.owner.as_ref()?.name()?;
            Some(([owner, &symbol.name, ending(name)].map(str::to_owned), Address(address.0)))
        });
        let swiftui = system().filter(|image| image.path == "SwiftUI.dylib");
        let names = swiftui.flat_map(|image| image.symbols()).map(|(_, name)| name);
        let conformances = names.filter(|name| ending(name) == "Mc").filter_map(Symbol::parse);
        let erased = conformances.filter(|conformance| &*conformance.name == "_ErasedView");
        Self {
            erased_views: erased.filter_map(|it| Some(key(it.owner?.nominal()?))).collect(),
            types: lacking.iter().filter_map(|name| resilient_type(name, &lacking)).collect(),
            known_modules: system().map(|image| image.path.replace(".dylib", "")).collect(),
            known_protocols: protocols.filter_map(name_of).map(str::to_owned).collect(),
            metadata: metadata.collect(),
            lacking,
        }
    }

    pub fn rule_for(&self, name: &str) -> Option<Rule> {
        // Swift skips a witness whose requirement is null, as it does on an older iOS.
        if REQUIREMENTS.contains(&ending(name)) {
            return Some(Rule::Address(Address::NULL));
        }
        let symbol = Symbol::parse(name)?;
        let owner = symbol.owner.as_ref();
        let stand_in = owner.and_then(|owner| self.stand_in_for(owner));
        match symbol.role {
            // A key path's view of a property, where zero leaves everything to the app's own.
            _ if ending(name) == "MV" => Some(Rule::Word(0)),
            Role::Descriptor | Role::MetadataAccessor => self.find(stand_in?, "", name),
            Role::Conformance if !self.known_protocols.contains(&*symbol.name) => {
                self.find(VALUE, PROTOCOL, name)
            }
            Role::Conformance => self.find(stand_in?, &symbol.name, name),
            // No value of the stand-in has this tag, so a `switch` never looks for a payload.
            Role::EnumCase => stand_in.map(|_| Rule::Word(1)),
            Role::OpaqueDescriptor => {
                let function = format!("_passThrough{}", generic_parameters(&symbol));
                self.find(owner?.name()?, &function, name)
            }
            Role::Function | Role::Getter | Role::Setter => {
                let function = self.function_for(name, &symbol, stand_in.is_some())?;
                let gap = format!("{}.{}", symbol.module, symbol.key());
                Some(Rule::Call { scope: self.scope_of(&symbol), function, gap })
            }
            _ => None,
        }
    }

    fn find(&self, owner: &str, member: &str, import: &str) -> Option<Rule> {
        let key = [owner, member, ending(import)].map(str::to_owned);
        self.metadata.get(&key).copied().map(Rule::Address)
    }

    fn stand_in_for(&self, lacking: &Type) -> Option<&'static str> {
        let nominal = lacking.nominal()?;
        // An app can use a class and never name its metadata.
        let is_foreign_class = nominal.kind == Kind::Class
            && &*nominal.module != "__C"
            && !self.known_modules.contains(&*nominal.module);
        (is_foreign_class || self.types.contains(&key(nominal))).then_some(match nominal.kind {
            Kind::Class => CLASS,
            Kind::Protocol => PROTOCOL,
            _ => VALUE,
        })
    }

    fn function_for(&self, name: &str, symbol: &Symbol, is_stand_ins: bool) -> Option<String> {
        let declaration = name.trim_end_matches("Tu").trim_end_matches("Tj").trim_end_matches('Z');
        let throws = declaration.ends_with("KF") || declaration.ends_with("KcfC");
        let is_async = name.ends_with("Tu") || self.lacking.contains(&format!("{name}Tu"));
        let result = result_of(symbol);
        let is_void = result.is_none_or(|result| *result == Type::Tuple(Vec::new()));
        let stand_in = result.and_then(|result| self.stand_in_for(result));
        if EXACT_MODULES.contains(&&*symbol.module) && !is_stand_ins && stand_in.is_none() {
            return None;
        }
        let function = match (result, stand_in) {
            _ if is_async && throws => "cydios_throw_async",
            _ if is_async && (is_void || stand_in == Some(VALUE)) => "cydios_return_async",
            _ if is_async => return None,
            _ if is_void => "cydios_return_zero",
            (_, Some(VALUE)) => "cydios_return_zero",
            (_, Some(CLASS)) if declaration.ends_with("fc") => "cydios_return_self",
            (_, Some(CLASS)) => "cydios_return_object",
            _ if throws => "cydios_throw",
            // Where the app does not import the result's descriptor, it knows the real type.
            (Some(Type::Opaque { .. }), _) => {
                let descriptor = format!("{name}QOMQ");
                self.rule_for(self.lacking.get(&descriptor)?)?;
                return Some(format!("cydios_pass_through_{}", generic_parameters(symbol)));
            }
            (result, _) => self.blank(result?.nominal()?)?,
        };
        Some(function.to_owned())
    }

    /// The function that returns nothing much of a type that the pack has.
    fn blank(&self, result: &Nominal) -> Option<&'static str> {
        match (&*result.module, &*result.name, result.arguments.as_slice()) {
            ("Swift" | "CoreGraphics" | "__C", name, []) if PLAIN_TYPES.contains(&name) => {
                Some("cydios_return_zero")
            }
            _ if self.erased_views.contains(&key(result)) => Some("cydios_return_empty_view"),
            ("Swift", "String", []) => Some("cydios_return_string"),
            ("Swift", "Array", _) => Some("cydios_return_array"),
            ("Swift", "Optional", [wrapped]) if self.stand_in_for(wrapped) == Some(VALUE) => {
                Some("cydios_return_no_value")
            }
            ("Swift", "Optional", [wrapped]) => {
                let wrapped = wrapped.nominal()?;
                let is_standard =
                    &*wrapped.module == "Swift" && NULLABLE_TYPES.contains(&&*wrapped.name);
                (wrapped.kind == Kind::Class || is_standard).then_some("cydios_return_zero")
            }
            _ => None,
        }
    }

    /// A blank value and a modifier that is given only values change no more than a screen's looks.
    fn scope_of(&self, symbol: &Symbol) -> GapScope {
        let is_blank = result_of(symbol).is_some_and(|result| {
            matches!(result, Type::Opaque { .. }) || self.stand_in_for(result) == Some(VALUE)
        });
        let is_a_way_back = |part: &Type| {
            matches!(part, Type::Function { .. } | Type::Existential { .. })
                || part.nominal().is_some_and(|it| it.kind == Kind::Class || &*it.name == "Binding")
        };
        let has_a_way_back = symbol.parameters().iter().flat_map(parts).any(is_a_way_back);
        if is_blank && !has_a_way_back { GapScope::Screen } else { GapScope::Test }
    }
}

/// The letters that say what kind of symbol it is.
fn ending(name: &str) -> &str {
    name.get(name.len().saturating_sub(2)..).unwrap_or_default()
}

fn key(nominal: &Nominal) -> (String, String) {
    (nominal.module.to_string(), nominal.path())
}

/// The type that an import describes, unless the app may have its layout compiled in. That is so if
/// it takes the metadata with no accessor, and for the underscored types of inlinable code.
fn resilient_type(name: &str, lacking: &FxHashSet<String>) -> Option<(String, String)> {
    let stem = ["Mn", "Ma", "Mp"].iter().find_map(|ending| name.strip_suffix(ending))?;
    let symbol = Symbol::parse(name)?;
    let nominal = symbol.owner.as_ref()?.nominal()?;
    let is_frozen = nominal.name.starts_with('_') || lacking.contains(&format!("{stem}N"));
    (nominal.kind == Kind::Protocol || !is_frozen).then(|| key(nominal))
}

/// `None` for a setter.
fn result_of(symbol: &Symbol) -> Option<&Type> {
    let is_called = symbol.role == Role::Function || &*symbol.name == "subscript";
    match symbol.signature.as_ref().filter(|_| symbol.role != Role::Setter)? {
        Type::Function { result, .. } if is_called => Some(result),
        property => Some(property),
    }
}

/// Of a method in a protocol's extension: `Self`, and then its own.
fn generic_parameters(symbol: &Symbol) -> u32 {
    let own = symbol.signature.iter().flat_map(parts).filter_map(|part| match part {
        Type::Parameter { depth: 1, index } => Some(index.saturating_add(2)),
        _ => None,
    });
    own.max().unwrap_or(1)
}

/// A type, and every type in it.
fn parts(whole: &Type) -> Vec<&Type> {
    let inner: Vec<&Type> = match whole {
        Type::Nominal(nominal) => nominal.arguments.iter().chain(&nominal.parent).collect(),
        Type::Tuple(elements) => elements.iter().collect(),
        Type::Function { parameters, result } => parameters.iter().chain([&**result]).collect(),
        Type::Metatype(inner) | Type::Member { base: inner, .. } => vec![inner],
        _ => Vec::new(),
    };
    std::iter::once(whole).chain(inner.into_iter().flat_map(parts)).collect()
}
