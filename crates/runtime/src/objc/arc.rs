//! The functions that the compiler calls for reference counting, properties and common messages.

use super::frame::Frame;
use super::ids::{Id, Weak};
use super::library::Library;
use super::runtime::Runtime;
use super::stop::Result;
use crate::machine::{Address, Register};

/// Declares `objc_retain_x19` and its kin, which take their object in a register of their own.
macro_rules! in_registers {
    ($library:ident: $($number:literal)*) => {$(
        $library.raw_function(concat!("objc_retain_x", $number), retain_register::<$number>);
        $library.raw_function(concat!("objc_release_x", $number), release_register::<$number>);
    )*};
}

pub(super) fn define(library: &mut Library) {
    define_counting(library);
    define_weak_references(library);
    define_properties(library);
    define_shortcuts(library);
}

fn define_counting(library: &mut Library) {
    library.raw_function("objc_retain", retain);
    library.alias(
        "objc_retain",
        &[
            "objc_retainAutoreleasedReturnValue",
            "objc_claimAutoreleasedReturnValue",
            "CFRetain",
            "os_retain",
            "dispatch_retain",
        ],
    );
    library.raw_function("objc_release", release);
    library.alias("objc_release", &["CFRelease", "os_release", "dispatch_release"]);
    library.function("objc_autorelease", |rt, object: Id| Ok(rt.autorelease(object)));
    library.alias(
        "objc_autorelease",
        &["objc_autoreleaseReturnValue", "_objc_rootAutorelease", "CFAutorelease"],
    );
    library.function("objc_retainAutorelease", |rt, object: Id| Ok(rt.strong(object)));
    library.alias("objc_retainAutorelease", &["objc_retainAutoreleaseReturnValue"]);
    library.raw_function("objc_unsafeClaimAutoreleasedReturnValue", |_, _| Ok(()));
    library.alias(
        "objc_unsafeClaimAutoreleasedReturnValue",
        &[
            "objc_retainedObject",
            "objc_unretainedObject",
            "objc_unretainedPointer",
            "CFMakeCollectable",
        ],
    );
    library
        .function("objc_storeStrong", |rt, (slot, object): (Address, Id)| store(rt, slot, object));
    // A token of zero would mean that there is no pool.
    library.function("objc_autoreleasePoolPush", |rt, ()| Ok(rt.push_pool() + 1));
    library
        .function("objc_autoreleasePoolPop", |rt, token: usize| rt.pop_pool(token.wrapping_sub(1)));
    in_registers!(library: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 19 20 21 22 23 24 25 26 27 28);
}

fn define_weak_references(library: &mut Library) {
    library.function("objc_storeWeak", |rt, (slot, object): (Address, Id)| {
        rt.memory.set_word(slot, object.0)?;
        Ok(rt.upgrade(Weak::new(object)))
    });
    library.alias("objc_storeWeak", &["objc_initWeak"]);
    library.function("objc_loadWeak", |rt, slot: Address| Ok(rt.strong(load_weak(rt, slot)?)));
    library
        .function("objc_loadWeakRetained", |rt, slot: Address| Ok(rt.retain(load_weak(rt, slot)?)));
    library.function("objc_copyWeak", |rt, (to, from): (Address, Address)| {
        Ok(rt.memory.set_word(to, rt.memory.word(from)?)?)
    });
    library.alias("objc_copyWeak", &["objc_moveWeak"]);
    library.ignore_functions(&["objc_destroyWeak"]);
}

fn define_properties(library: &mut Library) {
    library.function("objc_getProperty", |rt, (this, _, offset): (Address, u64, u64)| {
        Ok(rt.strong(Id(rt.memory.word(this + offset)?)))
    });
    library.function(
        "objc_setProperty",
        |rt, (this, _, offset, value, _, copy): (Address, u64, u64, Id, bool, i8)| {
            let value = match copy {
                0 => value,
                2 => rt.get(value, "mutableCopy")?,
                _ => rt.get(value, "copy")?,
            };
            store(rt, this + offset, value)
        },
    );
    library.function(
        "objc_setProperty_atomic",
        |rt, (this, _, value, offset): (Address, u64, Id, u64)| store(rt, this + offset, value),
    );
    library.alias("objc_setProperty_atomic", &["objc_setProperty_nonatomic"]);
    library.function(
        "objc_setProperty_atomic_copy",
        |rt, (this, _, value, offset): (Address, u64, Id, u64)| {
            let copy = rt.get(value, "copy")?;
            store(rt, this + offset, copy)
        },
    );
    library.alias("objc_setProperty_atomic_copy", &["objc_setProperty_nonatomic_copy"]);
    library.function("objc_copyStruct", |rt, (to, from, size): (Address, Address, u64)| {
        let bytes = rt.memory.bytes(from, size)?.to_vec();
        Ok(rt.memory.write(to, &bytes)?)
    });
}

fn define_shortcuts(library: &mut Library) {
    library.raw_function("objc_alloc", |rt, frame| send(rt, frame, "alloc"));
    library.raw_function("objc_allocWithZone", |rt, frame| send(rt, frame, "allocWithZone:"));
    library.raw_function("objc_alloc_init", |rt, frame| {
        frame.registers.x[1] = rt.selector("alloc").0;
        rt.send_frame(frame)?;
        send(rt, frame, "init")
    });
    library.raw_function("objc_opt_new", |rt, frame| send(rt, frame, "new"));
    library.raw_function("objc_opt_self", |rt, frame| send(rt, frame, "self"));
    library.raw_function("objc_opt_class", |rt, frame| send(rt, frame, "class"));
    library.raw_function("objc_opt_isKindOfClass", |rt, frame| send(rt, frame, "isKindOfClass:"));
    library.raw_function("objc_opt_respondsToSelector", |rt, frame| {
        send(rt, frame, "respondsToSelector:")
    });
    library.function("objc_enumerationMutation", |rt, collection: Id| {
        let class = rt.class_name_of(collection);
        Err::<(), _>(rt.raise(
            "NSGenericException",
            format!("*** Collection <{class}> was mutated while being enumerated."),
        ))
    });
}

/// Turns `function(receiver, argument)` into a message.
fn send(rt: &mut Runtime, frame: &mut Frame, selector: &str) -> Result<()> {
    frame.registers.x[2] = frame.registers.x[1];
    frame.registers.x[1] = rt.selector(selector).0;
    rt.resend(frame)
}

fn store(rt: &mut Runtime, slot: Address, object: Id) -> Result<()> {
    let old = Id(rt.memory.word(slot)?);
    rt.retain(object);
    rt.memory.set_word(slot, object.0)?;
    rt.release(old)
}

fn load_weak(rt: &Runtime, slot: Address) -> Result<Id> {
    Ok(rt.upgrade(Weak::new(Id(rt.memory.word(slot)?))))
}

/// The guest may balance this with a call straight to Swift, so Swift counts it even in a `deinit`.
fn retain(rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
    if rt.is_counted_by_swift(frame.receiver()) {
        frame.jump_to(rt.loaded.swift.retain);
    } else {
        rt.retain(frame.receiver());
    }
    Ok(())
}

fn release(rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
    if rt.is_counted_by_swift(frame.receiver()) {
        frame.jump_to(rt.loaded.swift.release);
        return Ok(());
    }
    rt.release(frame.receiver())
}

fn retain_register<const NUMBER: u8>(rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
    frame.registers.x[0] = rt.cpu.get(Register::X(NUMBER));
    retain(rt, frame)
}

fn release_register<const NUMBER: u8>(rt: &mut Runtime, frame: &mut Frame) -> Result<()> {
    frame.registers.x[0] = rt.cpu.get(Register::X(NUMBER));
    release(rt, frame)
}
