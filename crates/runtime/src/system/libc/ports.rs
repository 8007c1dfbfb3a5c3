//! Mach ports, as far as a crash reporter needs them to install its exception handler.
//!
//! A port is only a name. Nothing is delivered to one, since a crash ends the launch at once, and so
//! rights and port sets need no record.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::objc::{Address, Library, Result, Runtime};

/// Above the names of the host, the task and its threads.
const FIRST_NAME: u32 = 0x10_0003;
/// `KERN_INVALID_ADDRESS`
const INVALID_ADDRESS: i32 = 1;
const PAGE_SIZE: u64 = 0x4000;
/// The low byte of a name is its generation.
const NAME_STEP: u32 = 0x100;

#[derive(Default)]
struct NamesGiven(u32);

/// Where the memory starts that each port stands for.
#[derive(Default)]
struct MemoryEntries(BTreeMap<u32, Address>);

pub(super) fn define(library: &mut Library) {
    library.function("mach_port_allocate", |rt, (_, _, name): (u32, u32, Address)| {
        let new = new_name(rt);
        rt.write(name, new).map(|()| 0)
    });
    library.function(
        "mach_make_memory_entry_64",
        |rt, (_, _, start, _, name): (u32, Address, Address, i32, Address)| {
            if rt.memory.bytes(start, 1).is_err() {
                return Ok(INVALID_ADDRESS);
            }
            let new = new_name(rt);
            rt.global::<MemoryEntries>().0.insert(new, start);
            rt.write(name, new).map(|()| 0)
        },
    );
    library.function("vm_map", map);
    library.alias("vm_map", &["mach_vm_map"]);
    // An app walks its memory's regions until there is no next one, so a blank success would never end.
    library.function("vm_region_64", |rt, ()| {
        rt.note_gap("the regions of the app's memory");
        Ok(INVALID_ADDRESS)
    });
    library.alias(
        "vm_region_64",
        &["mach_vm_region", "vm_region_recurse_64", "mach_vm_region_recurse"],
    );
    library.ignore_functions(&[
        "mach_port_deallocate",
        "mach_port_insert_right",
        "mach_port_mod_refs",
        "mach_port_move_member",
        "task_set_exception_ports",
    ]);
    // Each of these answers with what was installed before, which is nothing.
    library.function("mach_port_request_notification", seventh_is_zero);
    library.function("task_swap_exception_ports", seventh_is_zero);
    library
        .function("task_get_exception_ports", |rt, (_, _, _, count): (u32, u32, u64, Address)| {
            rt.write(count, 0_u32).map(|()| 0)
        });
    library.function("mach_msg", message);
}

fn new_name(rt: &mut Runtime) -> u32 {
    let given = &mut rt.global::<NamesGiven>().0;
    *given = given.wrapping_add(NAME_STEP);
    FIRST_NAME.wrapping_add(*given)
}

/// A crash reporter maps the pages of each image, to read them with no risk of a fault. It gets a copy.
fn map(
    rt: &mut Runtime,
    (_, slot, size, _, flags, entry, offset): (u32, Address, u64, u64, i32, u32, u64),
) -> Result<i32> {
    /// `VM_FLAGS_ANYWHERE`
    const ANYWHERE: i32 = 1;
    if flags & ANYWHERE != 0 {
        let memory = rt.allocate_aligned(size, PAGE_SIZE)?;
        rt.write(slot, memory)?;
    }
    let target = rt.memory.pointer(slot)?;
    let Some(source) = rt.global::<MemoryEntries>().0.get(&entry).copied() else { return Ok(0) };
    rt.spend(size / 16)?;
    for page in (0..size).step_by(PAGE_SIZE as usize) {
        let length = PAGE_SIZE.min(size - page);
        if let Ok(bytes) = rt.memory.bytes(source + offset + page, length).map(<[u8]>::to_vec) {
            rt.memory.write(target + page, &bytes)?;
        }
    }
    Ok(0)
}

/// Succeeds, with zero in the result that the seventh argument points to.
fn seventh_is_zero(
    rt: &mut Runtime,
    (.., result): (u32, u32, u32, u32, u32, u64, Address),
) -> Result<i32> {
    rt.write(result, 0_u32).map(|()| 0)
}

/// No message ever arrives, so a crash reporter's thread waits as it does while nothing crashes.
fn message(
    rt: &mut Runtime,
    (_, options, _, _, port, milliseconds): (Address, u32, u32, u32, u32, u32),
) -> Result<u32> {
    const SEND: u32 = 1;
    const RECEIVE: u32 = 2;
    const RECEIVE_TIMEOUT: u32 = 0x100;
    const TIMED_OUT: u32 = 0x1000_4003;

    if options & SEND != 0 {
        rt.note_gap("sending with mach_msg");
    }
    if options & RECEIVE == 0 {
        return Ok(0);
    }
    let deadline = (options & RECEIVE_TIMEOUT != 0)
        .then(|| rt.now() + Duration::from_millis(milliseconds.into()));
    rt.wait_until(port.into(), deadline, &mut |_| Ok(false)).map(|_| TIMED_OUT)
}
