//! Mach ports, as far as a crash reporter needs them to install its exception handler.
//!
//! A port is only a name. Nothing is delivered to one, since a crash ends the launch at once, and so
//! rights and port sets need no record.

use std::time::Duration;

use crate::objc::{Address, Library, Result, Runtime};

/// Above the names of the host, the task and its threads.
const FIRST_NAME: u32 = 0x10_0003;
/// The low byte of a name is its generation.
const NAME_STEP: u32 = 0x100;

#[derive(Default)]
struct NamesGiven(u32);

pub(super) fn define(library: &mut Library) {
    library.function("mach_port_allocate", |rt, (_, _, name): (u32, u32, Address)| {
        let given = &mut rt.global::<NamesGiven>().0;
        *given = given.wrapping_add(NAME_STEP);
        let new = FIRST_NAME.wrapping_add(*given);
        rt.write(name, new).map(|()| 0)
    });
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
