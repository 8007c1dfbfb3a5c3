//! Foundation's functions for names and ranges, `NSAutoreleasePool` and `NSUUID`.

use super::collection::hash_of;
use crate::emulator::objc::{Address, Id, Library, Range, Result, Runtime, Selector};

#[derive(Default)]
struct Pool(usize);

#[derive(Clone, Copy, Default, PartialEq, Hash)]
struct Uuid(u128);

pub(super) fn define(library: &mut Library) {
    library.function("NSClassFromString", |rt, name: String| Ok(rt.class(&name)));
    library.function("NSStringFromClass", |rt, class: Id| {
        Ok(class.non_nil().map(|class| rt.class_name(class).to_string()))
    });
    library.function("NSSelectorFromString", |rt, name: Option<String>| {
        Ok(name.map_or(Selector(0), |name| rt.selector(&name)))
    });
    library.function("NSStringFromSelector", |rt, selector: Selector| {
        Ok((!selector.is_null()).then(|| rt.selector_name(selector).to_string()))
    });
    library.function("NSProtocolFromString", |rt, name: String| Ok(rt.protocol(&name)));
    library.function("NSStringFromProtocol", |rt, protocol: Id| Ok(rt.protocol_name(protocol)));
    library.function("NSStringFromRange", |_, range: Range| {
        Ok(format!("{{{}, {}}}", range.location, range.length))
    });
    library.function("NSUnionRange", |_, (one, other): (Range, Range)| {
        let location = one.location.min(other.location);
        Ok(Range { location, length: one.end().max(other.end()) - location })
    });
    library.function("NSIntersectionRange", |_, (one, other): (Range, Range)| {
        let location = one.location.max(other.location);
        Ok(one
            .end()
            .min(other.end())
            .checked_sub(location)
            .map_or(Range::default(), |length| Range { location, length }))
    });
    // As on iOS 17.
    library.constant("NSFoundationVersionNumber", || 2048.0);
    library.constant("kCFCoreFoundationVersionNumber", || 2048.0);

    let class = library.class("NSAutoreleasePool", "NSObject");
    class.method("init", |rt, this, ()| {
        *rt.state(this) = Pool(rt.push_pool());
        Ok(this)
    });
    class.methods(&["drain", "dealloc"], |rt, this, ()| {
        let pool = rt.state::<Pool>(this).0;
        rt.pop_pool(pool).and_then(|()| rt.dispose(this))
    });

    let class = library.class("NSUUID", "NSObject");
    class.initializer("init", "UUID", |rt, this, ()| {
        // Version 4, and the variant of RFC 4122.
        let bits = rt.random().u128(..) & !(0xf << 76 | 0x3 << 62) | 0x4 << 76 | 0x2 << 62;
        set_uuid(rt, this, bits)
    });
    class.method("initWithUUIDString:", |rt, this, text: String| {
        match u128::from_str_radix(&text.replace('-', ""), 16) {
            Ok(bits) if text.len() == 36 => set_uuid(rt, this, bits),
            _ => Ok(Id::NIL),
        }
    });
    class.methods(&["UUIDString", "description"], |rt, this, ()| {
        let mut text = format!("{:032X}", rt.state::<Uuid>(this).0);
        [20, 16, 12, 8].into_iter().for_each(|index| text.insert(index, '-'));
        Ok(text)
    });
    class.method("getUUIDBytes:", |rt, this, buffer: Address| {
        let bytes = rt.state::<Uuid>(this).0.to_be_bytes();
        Ok(rt.memory.write(buffer, &bytes)?)
    });
    class.method("isEqual:", |rt, this, other: Id| Ok(rt.peek::<Uuid>(this) == rt.peek(other)));
    class.method("hash", |rt, this, ()| Ok(hash_of(rt.state::<Uuid>(this))));
    class.method("copyWithZone:", |_, this, ()| Ok(this));
}

fn set_uuid(rt: &mut Runtime, this: Id, bits: u128) -> Result<Id> {
    *rt.state(this) = Uuid(bits);
    Ok(this)
}
