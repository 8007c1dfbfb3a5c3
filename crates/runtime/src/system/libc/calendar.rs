//! `struct tm`, in UTC.

use chrono::{DateTime, Datelike, NaiveDate, Timelike};

use crate::objc::{Address, Library, Result, Runtime};

/// Nine `int`s, and then the zone's offset and name.
const SIZE: usize = 56;

pub(super) fn define(library: &mut Library) {
    library.function("gmtime_r", split);
    library.alias("gmtime_r", &["localtime_r"]);
    library.function("gmtime", |rt, time: Address| {
        let fields = rt.temporary(&[0; SIZE])?;
        split(rt, (time, fields))
    });
    library.alias("gmtime", &["localtime"]);
    library.function("timegm", |rt, fields: Address| {
        let bytes = rt.memory.bytes(fields, SIZE as u64)?.as_chunks::<4>().0;
        Ok(join(std::array::from_fn(|index| i32::from_le_bytes(bytes[index]).into())).unwrap_or(-1))
    });
    library.alias("timegm", &["mktime"]);
}

fn split(rt: &mut Runtime, (time, fields): (Address, Address)) -> Result<Address> {
    let Some(at) = DateTime::from_timestamp(rt.memory.word(time)? as i64, 0) else {
        return Ok(Address::NULL);
    };
    let (year, weekday) = ((at.year() - 1900) as u32, at.weekday().num_days_from_sunday());
    let numbers = [
        at.second(),
        at.minute(),
        at.hour(),
        at.day(),
        at.month0(),
        year,
        weekday,
        at.ordinal0(),
        0,
        0,
        0,
        0,
    ];
    rt.memory.write(fields, numbers.map(u32::to_le_bytes).as_flattened())?;
    let zone = rt.c_name("UTC");
    rt.write(fields + 48, zone).map(|()| fields)
}

/// A field that is out of its range carries over.
fn join([second, minute, hour, day, month, year]: [i64; 6]) -> Option<i64> {
    let year = i32::try_from(1900 + year + month.div_euclid(12)).ok()?;
    let first =
        NaiveDate::from_ymd_opt(year, month.rem_euclid(12) as u32 + 1, 1)?.and_hms_opt(0, 0, 0)?;
    Some(first.and_utc().timestamp() + (((day - 1) * 24 + hour) * 60 + minute) * 60 + second)
}
