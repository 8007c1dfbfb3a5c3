//! The unified log. Nothing reads it. An app still works out each message that iOS would keep,
//! since that is its own code, and can crash.

use crate::objc::{Address, Library};

/// `OS_LOG_TYPE_DEBUG`, which iOS keeps only while something is watching.
const DEBUG: u32 = 2;

pub(super) fn define(library: &mut Library) {
    library.class("OS_os_log", "NSObject");
    library.static_object("_os_log_default", "OS_os_log");
    library.static_object("_os_log_disabled", "OS_os_log");
    library.function("os_log_create", |rt, ()| Ok(rt.make("OS_os_log")));
    library.function("os_log_type_enabled", |rt, (log, kind): (Address, u32)| {
        Ok(kind & 0xff != DEBUG && Some(log) != rt.imported("_os_log_disabled"))
    });
    library.function("os_signpost_enabled", |_, ()| Ok(false));
}
