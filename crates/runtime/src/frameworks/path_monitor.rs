//! The C interface of `NWPathMonitor`, and the system's proxies, of which there are none.

use crate::foundation::Settings;
use crate::objc::{Block, Id, Library, Runtime, Strong};

/// `nw_interface_type_wifi`
const WIFI: u32 = 1;

pub(super) fn define(library: &mut Library) {
    for name in ["OS_nw_path_monitor", "OS_nw_path", "OS_nw_interface"] {
        library.class(name, "NSObject");
    }
    library.function("nw_path_monitor_create", |rt, ()| Ok(rt.make("OS_nw_path_monitor")));
    library.alias("nw_path_monitor_create", &["nw_path_monitor_create_with_type"]);
    library.function("nw_path_monitor_set_queue", |rt, (monitor, queue): (Id, Id)| {
        Ok(rt.store_objects(monitor, &[("queue", queue)]))
    });
    library.function(
        "nw_path_monitor_set_update_handler",
        |rt, (monitor, handler): (Id, Block)| {
            rt.store(monitor, "handler", handler);
            Ok(())
        },
    );
    library.function("nw_path_monitor_cancel", |rt, monitor: Id| {
        rt.store(monitor, "handler", Block::default());
        Ok(())
    });
    library.function("nw_path_monitor_start", |rt, monitor: Strong| {
        rt.dispatch_async(rt.stored_object(monitor.id(), "queue"), move |rt| {
            let path = rt.make("OS_nw_path");
            rt.stored::<Block>(monitor.id(), "handler").unwrap_or_default().call(rt, path)
        })
    });
    // Satisfied, or unsatisfied.
    library.function("nw_path_get_status", |rt, ()| Ok(if is_online(rt) { 1 } else { 2 }));
    library.function("nw_path_uses_interface_type", |rt, (_, kind): (Id, u32)| {
        Ok(kind == WIFI && is_online(rt))
    });
    library.function("nw_path_has_ipv4", |rt, ()| Ok(is_online(rt)));
    library.alias("nw_path_has_ipv4", &["nw_path_has_dns"]);
    library.ignore_functions(&[
        "nw_path_is_expensive",
        "nw_path_is_constrained",
        "nw_path_has_ipv6",
        "nw_path_get_unsatisfied_reason",
    ]);
    library.function("nw_path_enumerate_interfaces", |rt, (_, visit): (Id, Block)| {
        let interface = rt.make("OS_nw_interface");
        if is_online(rt) { visit.call::<()>(rt, interface) } else { Ok(()) }
    });
    library.function("nw_interface_get_type", |_, ()| Ok(WIFI));
    library.function("nw_interface_get_name", |rt, ()| Ok(rt.c_name("en0")));
    library.alias("objc_retain", &["nw_retain"]);
    library.alias("objc_release", &["nw_release"]);
    library.function("CFNetworkCopySystemProxySettings", |rt, ()| Ok(rt.new_dictionary(&[])));
}

fn is_online(rt: &mut Runtime) -> bool {
    !rt.global::<Settings>().stubs.is_empty()
}
