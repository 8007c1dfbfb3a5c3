//! `NSCalendar` and `NSDateComponents`. Only the Gregorian calendar, with weeks from Sunday.

use chrono::{Datelike, Months, NaiveDateTime, TimeDelta, Timelike};

use super::civil_time::{carried, civil, seconds};
use super::time_zone;
use crate::objc::{Id, Library, Range, Result, Runtime, Strong};

/// `NSDateComponentUndefined`
const UNDEFINED: i64 = i64::MAX;

// Bits of `NSCalendarUnit`.
const ERA: u32 = 1;
const YEAR: u32 = 2;
const MONTH: u32 = 3;
const DAY: u32 = 4;
const HOUR: u32 = 5;
const MINUTE: u32 = 6;
const SECOND: u32 = 7;
const WEEK: u32 = 8;
const WEEKDAY: u32 = 9;
const WEEKDAY_ORDINAL: u32 = 10;
const WEEK_OF_MONTH: u32 = 12;
const WEEK_OF_YEAR: u32 = 13;
const UNITS: usize = 16;

/// The units of a fixed length, longest first.
const LENGTHS: [(u32, i64); 7] = [
    (WEEK_OF_YEAR, 604_800),
    (WEEK_OF_MONTH, 604_800),
    (WEEK, 604_800),
    (DAY, 86_400),
    (HOUR, 3600),
    (MINUTE, 60),
    (SECOND, 1),
];

#[derive(Clone, Copy)]
struct Components([i64; UNITS]);

#[derive(Default)]
struct Zoned(Strong);

pub(super) fn define(library: &mut Library) {
    define_components(library);
    library.string_constant("NSCalendarIdentifierGregorian", "gregorian");
    library.string_constant("NSGregorianCalendar", "gregorian");
    let class = library.class("NSCalendar", "NSObject");
    class.class_methods(&["currentCalendar", "autoupdatingCurrentCalendar"], |rt, _, ()| {
        Ok(rt.make("NSCalendar"))
    });
    class.initializer(
        "initWithCalendarIdentifier:",
        "calendarWithIdentifier:",
        |rt, this, name: String| {
            if name != "gregorian" {
                rt.note_gap(&format!("NSCalendar {name}"));
            }
            Ok(this)
        },
    );
    class.method("calendarIdentifier", |_, _, ()| Ok("gregorian"));
    class.method("firstWeekday", |_, _, ()| Ok(1_u64));
    class.stored_object("locale");
    class.property("timeZone", |zoned: &mut Zoned| &mut zoned.0);
    class.method("timeZone", |rt, this, ()| match rt.state::<Zoned>(this).0.id().non_nil() {
        Some(zone) => Ok(zone),
        None => time_zone::gmt(rt),
    });
    class.method("components:fromDate:", |rt, this, (units, date): (u64, Id)| {
        let Some(time) = local(rt, this, date) else { return Ok(Id::NIL) };
        let all = fields(time).0;
        let asked =
            std::array::from_fn(|unit| if units >> unit & 1 == 1 { all[unit] } else { UNDEFINED });
        Ok(rt.make_with("NSDateComponents", Components(asked)))
    });
    class.method("component:fromDate:", |rt, this, (unit, date): (u64, Id)| {
        Ok(local(rt, this, date).map_or(0, |time| fields(time).get(unit.trailing_zeros(), 0)))
    });
    class.method("dateFromComponents:", |rt, this, components: Id| {
        let given = *rt.state::<Components>(components);
        let parts = [(YEAR, 1), (MONTH, 1), (DAY, 1), (HOUR, 0), (MINUTE, 0), (SECOND, 0)];
        Ok(date(rt, this, carried(parts.map(|(unit, usual)| given.get(unit, usual)))))
    });
    class.method(
        "dateByAddingComponents:toDate:options:",
        |rt, this, (components, start): (Id, Id)| {
            let amounts = *rt.state::<Components>(components);
            let time = local(rt, this, start).and_then(|time| added(time, amounts));
            Ok(date(rt, this, time))
        },
    );
    class.method(
        "dateByAddingUnit:value:toDate:options:",
        |rt, this, (unit, value, start): (u64, i64, Id)| {
            let amounts = Components(std::array::from_fn(|at| {
                if unit >> at & 1 == 1 { value } else { UNDEFINED }
            }));
            let time = local(rt, this, start).and_then(|time| added(time, amounts));
            Ok(date(rt, this, time))
        },
    );
    class.method(
        "components:fromDate:toDate:options:",
        |rt, this, (units, from, to): (u64, Id, Id)| {
            let times = local(rt, this, from).zip(local(rt, this, to));
            let between = times.and_then(|(from, to)| difference(units, from, to));
            Ok(between.map_or(Id::NIL, |between| rt.make_with("NSDateComponents", between)))
        },
    );
    class.method("startOfDayForDate:", |rt, this, day: Id| {
        let start = local(rt, this, day).map(|time| time.date().into());
        Ok(date(rt, this, start))
    });
    class.method("isDate:inSameDayAsDate:", |rt, this, (a, b): (Id, Id)| {
        Ok(days_apart(rt, this, a, b) == Some(0))
    });
    class.method("isDateInToday:", |rt, this, day: Id| is_days_from_today(rt, this, day, 0));
    class.method("isDateInYesterday:", |rt, this, day: Id| is_days_from_today(rt, this, day, -1));
    class.method("isDateInTomorrow:", |rt, this, day: Id| is_days_from_today(rt, this, day, 1));
    class.method("rangeOfUnit:inUnit:forDate:", range_of_unit);
}

fn define_components(library: &mut Library) {
    let class = library.class("NSDateComponents", "NSObject");
    class.property("era", unit::<ERA>);
    class.property("year", unit::<YEAR>);
    class.property("month", unit::<MONTH>);
    class.property("day", unit::<DAY>);
    class.property("hour", unit::<HOUR>);
    class.property("minute", unit::<MINUTE>);
    class.property("second", unit::<SECOND>);
    class.property("week", unit::<WEEK>);
    class.property("weekday", unit::<WEEKDAY>);
    class.property("weekdayOrdinal", unit::<WEEKDAY_ORDINAL>);
    class.property("weekOfMonth", unit::<WEEK_OF_MONTH>);
    class.property("weekOfYear", unit::<WEEK_OF_YEAR>);
    class.stored_object("calendar");
    class.method("date", |rt, this, ()| {
        let calendar = rt.get(this, "calendar")?;
        rt.send::<Id>(calendar, "dateFromComponents:", this)
    });
    class.method("copyWithZone:", |rt, this, ()| {
        let components = *rt.state::<Components>(this);
        Ok(rt.make_with("NSDateComponents", components))
    });
}

impl Default for Components {
    fn default() -> Self {
        Self([UNDEFINED; UNITS])
    }
}

impl Components {
    fn get(&self, unit: u32, usual: i64) -> i64 {
        self.0.get(unit as usize).copied().filter(|value| *value != UNDEFINED).unwrap_or(usual)
    }
}

fn unit<const UNIT: u32>(components: &mut Components) -> &mut i64 {
    &mut components.0[UNIT as usize]
}

fn offset(rt: &Runtime, calendar: Id) -> i64 {
    rt.peek::<Zoned>(calendar).map_or(0, |zoned| time_zone::seconds_east(rt, zoned.0.id()))
}

fn local(rt: &Runtime, calendar: Id, date: Id) -> Option<NaiveDateTime> {
    civil(rt.date(date)?, offset(rt, calendar))
}

fn date(rt: &mut Runtime, calendar: Id, time: Option<NaiveDateTime>) -> Id {
    let offset = offset(rt, calendar);
    time.map_or(Id::NIL, |time| rt.new_date(seconds(time, offset)))
}

fn fields(time: NaiveDateTime) -> Components {
    let weekday = time.weekday().num_days_from_sunday();
    let week = |day_from_zero: u32| (day_from_zero + 6 - weekday) / 7 + 1;
    // The week that holds 1 January is the first of the new year.
    let ends_year = time.month() == 12 && time.day() + 6 - weekday > 31;
    let week_of_year = if ends_year { 1 } else { week(time.ordinal0()) };
    let mut all = Components::default();
    for (unit, value) in [
        (ERA, u32::from(time.year_ce().0)),
        (YEAR, time.year_ce().1),
        (MONTH, time.month()),
        (DAY, time.day()),
        (HOUR, time.hour()),
        (MINUTE, time.minute()),
        (SECOND, time.second()),
        (WEEK, week_of_year),
        (WEEKDAY, weekday + 1),
        (WEEKDAY_ORDINAL, time.day0() / 7 + 1),
        (WEEK_OF_MONTH, week(time.day0())),
        (WEEK_OF_YEAR, week_of_year),
    ] {
        all.0[unit as usize] = value.into();
    }
    all
}

fn add_months(time: NaiveDateTime, months: i64) -> Option<NaiveDateTime> {
    let count = Months::new(months.unsigned_abs().try_into().ok()?);
    if months < 0 { time.checked_sub_months(count) } else { time.checked_add_months(count) }
}

fn added(time: NaiveDateTime, amounts: Components) -> Option<NaiveDateTime> {
    let months = amounts.get(YEAR, 0).checked_mul(12)?.checked_add(amounts.get(MONTH, 0))?;
    let mut lengths = LENGTHS.into_iter().chain([(WEEKDAY, 86_400)]);
    lengths.try_fold(add_months(time, months)?, |time, (unit, length)| {
        time.checked_add_signed(TimeDelta::try_seconds(amounts.get(unit, 0).checked_mul(length)?)?)
    })
}

fn difference(units: u64, from: NaiveDateTime, to: NaiveDateTime) -> Option<Components> {
    let is_asked = |unit: u32| units >> unit & 1 == 1;
    let mut months =
        i64::from(to.year() - from.year()) * 12 + i64::from(to.month()) - i64::from(from.month());
    let overshoot = add_months(from, months)?.cmp(&to) as i64;
    months -= if overshoot == months.signum() { overshoot } else { 0 };
    let mut between = Components::default();
    let mut taken = 0;
    for (unit, length) in [(YEAR, 12), (MONTH, 1)].into_iter().filter(|(unit, _)| is_asked(*unit)) {
        between.0[unit as usize] = (months - taken) / length;
        taken += between.0[unit as usize] * length;
    }
    let mut left = (to - add_months(from, taken)?).num_seconds();
    for (unit, length) in LENGTHS.into_iter().filter(|(unit, _)| is_asked(*unit)) {
        (between.0[unit as usize], left) = (left / length, left % length);
    }
    Some(between)
}

fn days_apart(rt: &Runtime, calendar: Id, later: Id, earlier: Id) -> Option<i64> {
    Some((local(rt, calendar, later)?.date() - local(rt, calendar, earlier)?.date()).num_days())
}

fn is_days_from_today(rt: &mut Runtime, calendar: Id, day: Id, days: i64) -> Result<bool> {
    let now = rt.send_class("NSDate", "date", ())?;
    Ok(days_apart(rt, calendar, day, now) == Some(days))
}

fn range_of_unit(rt: &mut Runtime, this: Id, (part, whole, day): (u64, u64, Id)) -> Result<Range> {
    let Some(time) = local(rt, this, day) else { return Ok(Range::NOWHERE) };
    let days = time.num_days_in_month();
    let length = match (part.trailing_zeros(), whole.trailing_zeros()) {
        (DAY, MONTH) => days.into(),
        (MONTH, YEAR) => 12,
        (WEEKDAY, _) => 7,
        (WEEK_OF_MONTH, MONTH) => {
            time.with_day(days.into()).map_or(0, |last| fields(last).get(WEEK_OF_MONTH, 0) as u64)
        }
        _ => {
            rt.note_gap(&format!("-[NSCalendar rangeOfUnit:{part} inUnit:{whole} forDate:]"));
            return Ok(Range::NOWHERE);
        }
    };
    Ok(Range { location: 1, length })
}
