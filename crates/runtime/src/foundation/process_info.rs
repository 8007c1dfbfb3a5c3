//! `NSProcessInfo`.

use crate::objc::{Address, Id, Library};
use crate::system::PROCESS_ID;
use crate::system::libc::Environment;

pub(super) fn define(library: &mut Library) {
    // Swift's `CommandLine` reads these.
    library.function("_NSGetArgc", |rt, ()| {
        let count = rt.process_arguments().len() as u64;
        Ok(rt.static_words(&[count]))
    });
    library.function("_NSGetArgv", |rt, ()| {
        let arguments = rt.process_arguments();
        let pointers: Vec<_> = arguments.iter().map(|text| rt.c_name(text).0).chain([0]).collect();
        let list = rt.static_words(&pointers);
        Ok(rt.static_words(&[list.0]))
    });
    let class = library.class("NSProcessInfo", "NSObject");
    class.class_method("processInfo", |rt, _, ()| {
        rt.singleton("process info", |rt| Ok(rt.make("NSProcessInfo")))
    });
    class.method("processName", |rt, _, ()| Ok(rt.bundle().info().executable.clone()));
    class.method("arguments", |rt, _, ()| {
        let arguments = rt.process_arguments();
        Ok(rt.new_strings(&arguments))
    });
    class.method("environment", |rt, _, ()| {
        let environment = rt.global::<Environment>().0.clone();
        let entries: Vec<_> =
            environment.iter().map(|(name, value)| (name.as_str(), rt.new_string(value))).collect();
        Ok(rt.new_dictionary(&entries))
    });
    class.method("globallyUniqueString", |rt, _, ()| {
        let unique = rt.new_object("NSUUID")?;
        rt.get(unique, "UUIDString")
    });
    class.raw_method("operatingSystemVersion", |rt, frame| {
        let parts = rt.ios_version().map(|part| u64::from(part).to_le_bytes());
        Ok(rt.memory.write(Address(frame.registers.x[8]), parts.as_flattened())?)
    });
    class.method("isOperatingSystemAtLeastVersion:", |rt, _, version: Address| {
        let part = |at: u64| rt.memory.word(version + 8 * at).map(|word| word as i64);
        Ok(rt.ios_version().map(i64::from) >= [part(0)?, part(1)?, part(2)?])
    });
    class.method("operatingSystemVersionString", |rt, _, ()| {
        Ok(format!("Version {}", rt.ios_version_text()))
    });
    class.method("systemUptime", |rt, _, ()| Ok(rt.uptime().as_secs_f64()));
    class.method("processIdentifier", |_, _, ()| Ok(PROCESS_ID));
    class.method("hostName", |_, _, ()| Ok("localhost"));
    class.method("physicalMemory", |_, _, ()| Ok(4_u64 << 30));
    // Apps size their queues by this, as in `count / 2`. `sysctl` says 1, so that locks do not spin.
    class.methods(&["processorCount", "activeProcessorCount"], |_, _, ()| Ok(6_u64));
    class.method("beginActivityWithOptions:reason:", |rt, _, ()| Ok::<Id, _>(rt.make("NSObject")));
    class.ignore(&[
        "endActivity:",
        "isLowPowerModeEnabled",
        "thermalState",
        "isMacCatalystApp",
        "isiOSAppOnMac",
    ]);
}
