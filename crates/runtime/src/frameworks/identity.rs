//! `UIDevice` and `ASIdentifierManager`: what the device says of itself.

use super::consents::TRACKING;
use super::marks::{ADVERTISING_ID, BATTERY_LEVEL, DEVICE_NAME, VENDOR_ID};
use crate::objc::{Id, Library, Result, Runtime};

const NO_ID: &str = "00000000-0000-0000-0000-000000000000";

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIDevice", "NSObject");
    class.class_method("currentDevice", |rt, _, ()| {
        rt.singleton("UIDevice", |rt| Ok(rt.make("UIDevice")))
    });
    class.method("name", |rt, _, ()| Ok(DEVICE_NAME.give(rt)));
    class.methods(&["model", "localizedModel"], |_, _, ()| Ok("iPhone"));
    class.method("systemName", |_, _, ()| Ok("iOS"));
    class.method("systemVersion", |rt, _, ()| Ok(rt.ios_version_text()));
    class.method("identifierForVendor", |rt, _, ()| {
        let text = VENDOR_ID.give(rt);
        uuid(rt, text)
    });
    class.method("userInterfaceIdiom", |_, _, ()| Ok(0_i64));
    class.method("orientation", |_, _, ()| Ok(1_i64));
    class.method("batteryLevel", |rt, _, ()| Ok(BATTERY_LEVEL.give(rt)));
    // `UIDeviceBatteryStateUnplugged`, or else unknown.
    class.method("batteryState", |rt, this, ()| {
        Ok(i64::from(rt.send::<bool>(this, "isBatteryMonitoringEnabled", ())?))
    });
    class.stored("isProximityMonitoringEnabled", false);
    class.method("proximityState", |_, _, ()| Ok(false));
    class.method("isMultitaskingSupported", |_, _, ()| Ok(true));
    class.stored("isBatteryMonitoringEnabled", false);
    class.ignore(&[
        "beginGeneratingDeviceOrientationNotifications",
        "endGeneratingDeviceOrientationNotifications",
    ]);

    // iOS gives zeros until tracking is allowed. Here only a refusal does, so that a test sees
    // where the identifier would go.
    let class = library.class("ASIdentifierManager", "NSObject");
    class.class_method("sharedManager", |rt, _, ()| Ok(rt.make("ASIdentifierManager")));
    class
        .method("isAdvertisingTrackingEnabled", |rt, _, ()| Ok(TRACKING.answer(rt) != Some(false)));
    class.method("advertisingIdentifier", |rt, _, ()| {
        let text = if TRACKING.answer(rt) == Some(false) { NO_ID } else { ADVERTISING_ID.give(rt) };
        uuid(rt, text)
    });
}

fn uuid(rt: &mut Runtime, text: &str) -> Result<Id> {
    let object = rt.make("NSUUID");
    rt.send(object, "initWithUUIDString:", text)
}
