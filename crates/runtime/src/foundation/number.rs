//! `NSNumber` and `NSNull`.

use std::cmp::Ordering;

use crate::objc::{ClassBuilder, FromGuest, Id, Library, Result, Runtime};

#[derive(Clone, Copy, Debug)]
pub enum Number {
    Bool(bool),
    Integer(i128),
    Float(f32),
    Double(f64),
}

const BOOLEAN_CLASS: &str = "__NSCFBoolean";

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSNumber", "NSValue");
    class.class_method("numberWithBool:", |rt, _, value: bool| Ok(rt.new_number(value)));
    class.method("initWithBool:", |rt, _, value: bool| Ok(rt.new_number(value)));
    constructors::<i8>(class, &["Char"]);
    constructors::<u8>(class, &["UnsignedChar"]);
    constructors::<i16>(class, &["Short"]);
    constructors::<u16>(class, &["UnsignedShort"]);
    constructors::<i32>(class, &["Int"]);
    constructors::<u32>(class, &["UnsignedInt"]);
    constructors::<i64>(class, &["Long", "LongLong", "Integer"]);
    constructors::<u64>(class, &["UnsignedLong", "UnsignedLongLong", "UnsignedInteger"]);
    constructors::<f32>(class, &["Float"]);
    constructors::<f64>(class, &["Double"]);
    class.method("boolValue", |rt, this, ()| Ok(of(rt, this).as_bool()));
    class.method("charValue", |rt, this, ()| Ok(of(rt, this).as_i64() as i8));
    class.method("unsignedCharValue", |rt, this, ()| Ok(of(rt, this).as_i64() as u8));
    class.method("shortValue", |rt, this, ()| Ok(of(rt, this).as_i64() as i16));
    class.method("unsignedShortValue", |rt, this, ()| Ok(of(rt, this).as_i64() as u16));
    class.method("intValue", |rt, this, ()| Ok(of(rt, this).as_i64() as i32));
    class.method("unsignedIntValue", |rt, this, ()| Ok(of(rt, this).as_i64() as u32));
    class.methods(
        &[
            "longValue",
            "longLongValue",
            "integerValue",
            "unsignedLongValue",
            "unsignedLongLongValue",
            "unsignedIntegerValue",
        ],
        |rt, this, ()| Ok(of(rt, this).as_i64()),
    );
    class.method("floatValue", |rt, this, ()| Ok(of(rt, this).as_f64() as f32));
    class.method("doubleValue", |rt, this, ()| Ok(of(rt, this).as_f64()));
    class.methods(&["stringValue", "description", "descriptionWithLocale:"], |rt, this, ()| {
        let number = of(rt, this);
        let is_decimal = rt.is_kind_of(this, "NSDecimalNumber");
        Ok(number.with_exponent().filter(|_| !is_decimal).unwrap_or_else(|| number.to_string()))
    });
    class.method("objCType", |rt, this, ()| Ok(rt.c_name(of(rt, this).encoding())));
    class.method("hash", |rt, this, ()| Ok(of(rt, this).as_i64()));
    class.methods(&["isEqual:", "isEqualToNumber:", "isEqualToValue:"], |rt, this, other: Id| {
        Ok(rt.number(other).is_some_and(|other| of(rt, this).compare(other).is_eq()))
    });
    class.method("compare:", |rt, this, other: Id| match rt.number(other) {
        Some(other) => Ok(of(rt, this).compare(other) as i64),
        None => Err(rt.raise("NSInvalidArgumentException", "-[NSNumber compare:]: no number")),
    });

    for name in [
        BOOLEAN_CLASS,
        "NSConstantIntegerNumber",
        "NSConstantFloatNumber",
        "NSConstantDoubleNumber",
    ] {
        library.class(name, "NSNumber");
    }
    library.static_object("__kCFBooleanTrue", BOOLEAN_CLASS);
    library.static_object("__kCFBooleanFalse", BOOLEAN_CLASS);
    library.object_constant("kCFBooleanTrue", |rt| Ok(rt.new_number(true)));
    library.object_constant("kCFBooleanFalse", |rt| Ok(rt.new_number(false)));

    let class = library.class("NSNull", "NSObject");
    // Swift's `NSNull()` sends the last of these.
    class.class_methods(&["null", "alloc", "allocWithZone:"], |rt, _, ()| rt.null());
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.method("description", |_, _, ()| Ok("<null>"));
    library.object_constant("kCFNull", Runtime::null);
}

/// Gives a number that the compiler laid out its state.
pub(super) fn read_literal(rt: &mut Runtime, literal: Id) -> Result<()> {
    let fields = literal.address() + 8;
    *rt.state(literal) = match &*rt.class_name_of(literal) {
        "NSConstantFloatNumber" => Number::Float(rt.read(fields)?),
        "NSConstantDoubleNumber" => Number::Double(rt.read(fields)?),
        "NSConstantIntegerNumber" => match rt.memory.c_bytes(rt.memory.pointer(fields)?)? {
            b"Q" => rt.read::<u64>(fields + 8)?.into(),
            _ => rt.read::<i64>(fields + 8)?.into(),
        },
        _ => return Ok(()),
    };
    Ok(())
}

impl Runtime {
    pub fn new_number(&mut self, value: impl Into<Number>) -> Id {
        match value.into() {
            Number::Bool(value) => boolean(self, value),
            number => self.make_with("NSNumber", number),
        }
    }

    pub fn number(&self, object: Id) -> Option<Number> {
        self.peek::<Number>(object).copied().or_else(|| {
            let is_true = || self.imported("__kCFBooleanTrue") == Some(object.address());
            self.is_kind_of(object, BOOLEAN_CLASS).then(|| Number::Bool(is_true()))
        })
    }

    pub fn null(&mut self) -> Result<Id> {
        self.singleton("NSNull", |rt| Ok(rt.make("NSNull")))
    }
}

impl Number {
    pub fn as_f64(self) -> f64 {
        match self {
            Self::Bool(value) => value.into(),
            Self::Integer(value) => value as f64,
            Self::Float(value) => value.into(),
            Self::Double(value) => value,
        }
    }

    pub fn as_i64(self) -> i64 {
        if let Self::Integer(value) = self { value as i64 } else { self.as_f64() as i64 }
    }

    pub fn as_bool(self) -> bool {
        self.as_f64() != 0.0
    }

    pub fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Integer(one), Self::Integer(other)) => one.cmp(&other),
            _ => (self.as_f64() + 0.0).total_cmp(&(other.as_f64() + 0.0)),
        }
    }

    pub(super) fn encoding(self) -> &'static str {
        match self {
            Self::Bool(_) => "c",
            Self::Integer(value) if value > i64::MAX.into() => "Q",
            Self::Integer(_) => "q",
            Self::Float(_) => "f",
            Self::Double(_) => "d",
        }
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::Integer(0)
    }
}

impl Number {
    /// As `%0.16g` writes a double, and `%0.7g` a float. `None` where they use no exponent.
    fn with_exponent(self) -> Option<String> {
        let digits: usize = match self {
            Self::Float(_) => 7,
            Self::Double(_) => 16,
            _ => return None,
        };
        let text = format!("{:.*e}", digits - 1, self.as_f64());
        let (mantissa, exponent) = text.split_once('e')?;
        let exponent: i32 = exponent.parse().ok()?;
        let mantissa = mantissa.trim_end_matches('0').trim_end_matches('.');
        (!(-4..digits as i32).contains(&exponent)).then(|| format!("{mantissa}e{exponent:+03}"))
    }
}

impl std::fmt::Display for Number {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Bool(value) => u8::from(value).fmt(formatter),
            Self::Integer(value) => value.fmt(formatter),
            _ if self.as_f64().is_nan() => "nan".fmt(formatter),
            Self::Float(value) => value.fmt(formatter),
            // Apple prints 16 significant digits, which hides the noise in 0.1 + 0.2.
            Self::Double(value) => format!("{value:.15e}").parse().unwrap_or(value).fmt(formatter),
        }
    }
}

macro_rules! conversions {
    ($($variant:ident: $($type:ty)*;)*) => {$($(
        impl From<$type> for Number {
            fn from(value: $type) -> Self {
                Self::$variant(value as _)
            }
        }
    )*)*};
}

conversions! {
    Bool: bool;
    Integer: i8 u8 i16 u16 i32 u32 i64 u64 usize;
    Float: f32;
    Double: f64;
}

fn of(rt: &Runtime, number: Id) -> Number {
    rt.number(number).unwrap_or_default()
}

fn constructors<T: FromGuest + Into<Number> + 'static>(class: &mut ClassBuilder, kinds: &[&str]) {
    let make = |rt: &mut Runtime, class: Id, value: T| {
        let number = if rt.is_class(class) { rt.instantiate(class) } else { class };
        *rt.state::<Number>(number) = value.into();
        Ok(number)
    };
    for kind in kinds {
        class.class_method(&format!("numberWith{kind}:"), make);
        class.method(&format!("initWith{kind}:"), make);
    }
}

/// Apps compare these by address, so there is one of each: the app's own import if it has one.
fn boolean(rt: &mut Runtime, value: bool) -> Id {
    let symbol = if value { "__kCFBooleanTrue" } else { "__kCFBooleanFalse" };
    let imported = rt.imported(symbol).map(|address| Id(address.0));
    let object = imported
        .or_else(|| rt.singleton(symbol, |rt| Ok(rt.make(BOOLEAN_CLASS))).ok())
        .unwrap_or_default();
    *rt.state(object) = Number::Bool(value);
    object
}
