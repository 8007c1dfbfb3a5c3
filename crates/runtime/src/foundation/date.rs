//! `NSDate`.

use crate::objc::{Id, Library, Result, Runtime};

/// Seconds from 1970 to 2001, which is where dates count from.
pub const REFERENCE_DATE: f64 = 978_307_200.0;

#[derive(Default)]
struct Date(f64);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSDate", "NSObject");
    class.initializer("init", "date", |rt, this, ()| {
        rt.poll()?;
        set(rt, this, rt.current_date())
    });
    class.class_method("now", |rt, _, ()| Ok(rt.new_date(rt.current_date())));
    class.initializer(
        "initWithTimeIntervalSinceReferenceDate:",
        "dateWithTimeIntervalSinceReferenceDate:",
        set,
    );
    class.initializer(
        "initWithTimeIntervalSinceNow:",
        "dateWithTimeIntervalSinceNow:",
        |rt, this, interval: f64| set(rt, this, rt.current_date() + interval),
    );
    class.initializer(
        "initWithTimeIntervalSince1970:",
        "dateWithTimeIntervalSince1970:",
        |rt, this, interval: f64| set(rt, this, interval - REFERENCE_DATE),
    );
    class.initializer(
        "initWithTimeInterval:sinceDate:",
        "dateWithTimeInterval:sinceDate:",
        |rt, this, (interval, date): (f64, Id)| set(rt, this, of(rt, date) + interval),
    );
    class.class_method("distantFuture", |rt, _, ()| Ok(rt.new_date(63_113_904_000.0)));
    class.class_method("distantPast", |rt, _, ()| Ok(rt.new_date(-63_114_076_800.0)));
    class.class_method("timeIntervalSinceReferenceDate", |rt, _, ()| Ok(rt.current_date()));
    class.method("timeIntervalSinceReferenceDate", |rt, this, ()| Ok(of(rt, this)));
    class.method("timeIntervalSince1970", |rt, this, ()| Ok(of(rt, this) + REFERENCE_DATE));
    class.method("timeIntervalSinceNow", |rt, this, ()| {
        rt.poll().map(|()| of(rt, this) - rt.current_date())
    });
    class.method("timeIntervalSinceDate:", |rt, this, other: Id| Ok(of(rt, this) - of(rt, other)));
    class.methods(&["dateByAddingTimeInterval:", "addTimeInterval:"], |rt, this, interval: f64| {
        Ok(rt.new_date(of(rt, this) + interval))
    });
    class.method("compare:", |rt, this, other: Id| {
        Ok(of(rt, this).total_cmp(&of(rt, other)) as i64)
    });
    class.method("earlierDate:", |rt, this, other: Id| {
        Ok(if of(rt, other) < of(rt, this) { other } else { this })
    });
    class.method("laterDate:", |rt, this, other: Id| {
        Ok(if of(rt, other) > of(rt, this) { other } else { this })
    });
    class.methods(&["isEqual:", "isEqualToDate:"], |rt, this, other: Id| {
        Ok(rt.date(this) == rt.date(other))
    });
    class.method("hash", |rt, this, ()| Ok(of(rt, this).to_bits()));
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    library.function("CFAbsoluteTimeGetCurrent", |rt, ()| rt.poll().map(|()| rt.current_date()));
    library.constant("kCFAbsoluteTimeIntervalSince1970", || REFERENCE_DATE);
}

impl Runtime {
    /// In seconds since 2001, as every date is.
    pub fn current_date(&self) -> f64 {
        self.wall_clock() - REFERENCE_DATE
    }

    pub fn new_date(&mut self, seconds: f64) -> Id {
        self.make_with("NSDate", Date(seconds))
    }

    pub fn date(&self, object: Id) -> Option<f64> {
        self.peek::<Date>(object).map(|date| date.0)
    }
}

fn of(rt: &Runtime, date: Id) -> f64 {
    rt.date(date).unwrap_or_default()
}

fn set(rt: &mut Runtime, this: Id, seconds: f64) -> Result<Id> {
    *rt.state(this) = Date(seconds);
    Ok(this)
}
