//! The unified log. Nothing reads it, so no kind of message is enabled, and apps format none.

use crate::objc::Library;

pub(super) fn define(library: &mut Library) {
    library.class("OS_os_log", "NSObject");
    library.static_object("_os_log_default", "OS_os_log");
    library.static_object("_os_log_disabled", "OS_os_log");
    library.function("os_log_create", |rt, ()| Ok(rt.make("OS_os_log")));
    library.function("os_log_type_enabled", |_, ()| Ok(false));
    library.alias("os_log_type_enabled", &["os_signpost_enabled"]);
}
