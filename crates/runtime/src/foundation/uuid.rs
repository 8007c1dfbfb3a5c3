//! `NSUUID`.

use super::collection::hash_of;
use crate::objc::{Address, Id, Library, Result, Runtime};

#[derive(Clone, Copy, Default, PartialEq, Hash)]
struct Uuid(u128);

pub(super) fn define(library: &mut Library) {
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
