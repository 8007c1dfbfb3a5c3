//! `NSTimeZone`, as a fixed offset. The device is on GMT, and a named zone is a gap.

use crate::objc::{Id, Library, Result, Runtime};

#[derive(Clone, Default)]
struct Zone {
    name: Option<String>,
    seconds_east: i64,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSTimeZone", "NSObject");
    class.class_methods(&["systemTimeZone", "localTimeZone", "defaultTimeZone"], |rt, _, ()| {
        gmt(rt)
    });
    class.class_method("timeZoneForSecondsFromGMT:", |rt, _, seconds_east: i64| {
        let is_possible = seconds_east.unsigned_abs() <= 18 * 3600;
        Ok(if is_possible {
            rt.make_with("NSTimeZone", Zone { name: None, seconds_east })
        } else {
            Id::NIL
        })
    });
    class.initializer("initWithName:", "timeZoneWithName:", named);
    class.class_method("timeZoneWithAbbreviation:", |rt, _, name: String| {
        let zone = rt.make("NSTimeZone");
        named(rt, zone, name)
    });
    class.methods(
        &["name", "abbreviation", "abbreviationForDate:", "description"],
        |rt, this, ()| {
            let Zone { name, seconds_east } = rt.state::<Zone>(this).clone();
            Ok(name.unwrap_or_else(|| match seconds_east {
                0 => "GMT".to_owned(),
                _ => format!("GMT{}", written_offset(seconds_east, "")),
            }))
        },
    );
    class.methods(&["secondsFromGMT", "secondsFromGMTForDate:"], |rt, this, ()| {
        Ok(seconds_east(rt, this))
    });
    class.methods(&["isDaylightSavingTime", "isDaylightSavingTimeForDate:"], |_, _, ()| Ok(false));
    class.methods(&["copy", "copyWithZone:"], |_, this, ()| Ok(this));
}

pub(super) fn gmt(rt: &mut Runtime) -> Result<Id> {
    rt.singleton("NSTimeZone", |rt| Ok(rt.make("NSTimeZone")))
}

/// Zero for nil.
pub(super) fn seconds_east(rt: &Runtime, zone: Id) -> i64 {
    rt.peek::<Zone>(zone).map_or(0, |zone| zone.seconds_east)
}

pub(super) fn written_offset(seconds_east: i64, separator: &str) -> String {
    let (sign, minutes) = (if seconds_east < 0 { '-' } else { '+' }, seconds_east.abs() / 60);
    format!("{sign}{:02}{separator}{:02}", minutes / 60, minutes % 60)
}

fn named(rt: &mut Runtime, this: Id, name: String) -> Result<Id> {
    if !matches!(name.as_str(), "GMT" | "UTC" | "Etc/GMT" | "Etc/UTC") {
        rt.note_gap(&format!("NSTimeZone named {name}"));
    }
    rt.state::<Zone>(this).name = Some(name);
    Ok(this)
}
