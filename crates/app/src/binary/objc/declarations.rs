//! Classes, categories and protocols as plain data.

use std::sync::Arc;

use crate::binary::address::Address;
use crate::binary::fixups::Pointer;

#[derive(Clone, Debug)]
pub struct Class {
    /// As the runtime has it: mangled, for most Swift classes.
    pub name: Arc<str>,
    /// Without a Swift module.
    pub short_name: Arc<str>,
    pub address: Address,
    pub metaclass: Address,
    pub superclass: Option<ClassRef>,
    pub methods: Vec<Method>,
    pub class_methods: Vec<Method>,
    pub ivars: Vec<Ivar>,
    pub properties: Vec<Property>,
    /// The names of those that it declares itself.
    pub protocols: Vec<Arc<str>>,
    /// Where its own ivars begin and end, going by the superclass that the compiler saw.
    pub instance_start: u32,
    pub instance_size: u32,
    pub is_swift: bool,
    /// Whether it implements `+load`.
    pub has_load: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ClassRef {
    /// In one of the app's images.
    Defined(Address),
    External(Arc<str>),
}

#[derive(Clone, Debug)]
pub struct Category {
    pub name: Arc<str>,
    pub address: Address,
    pub class: ClassRef,
    pub methods: Vec<Method>,
    pub class_methods: Vec<Method>,
    pub properties: Vec<Property>,
    pub protocols: Vec<Arc<str>>,
}

/// Each image that uses a protocol has its own copy.
#[derive(Clone, Debug)]
pub struct Protocol {
    pub name: Arc<str>,
    pub address: Address,
    /// Those that it inherits from.
    pub protocols: Vec<Arc<str>>,
    pub methods: Vec<MethodDeclaration>,
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug)]
pub struct Method {
    pub selector: Arc<str>,
    pub types: Arc<str>,
    pub implementation: Address,
}

#[derive(Clone, Debug)]
pub struct MethodDeclaration {
    pub selector: Arc<str>,
    pub types: Arc<str>,
    pub is_class_method: bool,
}

#[derive(Clone, Debug)]
pub struct Ivar {
    pub name: Arc<str>,
    /// Empty in a Swift class.
    pub type_encoding: Arc<str>,
    /// The global that code reads the offset from, and that the runtime slides.
    pub offset_variable: Address,
    pub offset: u32,
    pub size: u32,
    /// In bytes.
    pub alignment: u32,
}

#[derive(Clone, Debug)]
pub struct Property {
    pub name: Arc<str>,
    /// As `property_getAttributes` gives them: `T@"UIButton",W,N,V_payButton`.
    pub attributes: Arc<str>,
}

/// The class, or the metaclass, that a pointer leads to. An address is taken on trust.
pub fn class_ref(pointer: Pointer<'_>) -> Option<ClassRef> {
    match pointer {
        Pointer::Address(address) => Some(ClassRef::Defined(address)),
        Pointer::Import { import, .. } => {
            let name = import.name.strip_prefix("OBJC_CLASS_$_");
            let name = name.or_else(|| import.name.strip_prefix("OBJC_METACLASS_$_"))?;
            Some(ClassRef::External(name.into()))
        }
    }
}

impl Ivar {
    pub fn class_name(&self) -> Option<&str> {
        declared_class(&self.type_encoding)
    }
}

impl Property {
    pub fn type_encoding(&self) -> &str {
        self.attribute('T').unwrap_or_default()
    }

    pub fn class_name(&self) -> Option<&str> {
        declared_class(self.type_encoding())
    }

    pub fn getter(&self) -> &str {
        self.attribute('G').unwrap_or(&self.name)
    }

    /// `None` if it is read-only.
    pub fn setter(&self) -> Option<String> {
        if self.attribute('R').is_some() {
            return None;
        }
        let mut name = self.name.chars();
        let usual = format!("set{}{}:", name.next()?.to_ascii_uppercase(), name.as_str());
        Some(self.attribute('S').map_or(usual, String::from))
    }

    /// The name of the ivar behind it, if it is synthesized.
    pub fn ivar(&self) -> Option<&str> {
        self.attribute('V')
    }

    fn attribute(&self, code: char) -> Option<&str> {
        self.attributes.split(',').find_map(|attribute| attribute.strip_prefix(code))
    }
}

/// The class in an encoding such as `@"UIView<Dimmable>"`.
fn declared_class(encoding: &str) -> Option<&str> {
    encoding.strip_prefix("@\"")?.split(['"', '<']).next().filter(|name| !name.is_empty())
}
