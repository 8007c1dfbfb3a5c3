//! Between `NSDate`'s seconds and a Gregorian calendar's fields.

use chrono::{DateTime, NaiveDate, NaiveDateTime, TimeDelta};

use super::date::REFERENCE_DATE;

/// `None` for a date that is thousands of centuries away.
pub(super) fn civil(seconds: f64, seconds_east: i64) -> Option<NaiveDateTime> {
    let milliseconds = ((seconds + REFERENCE_DATE + seconds_east as f64) * 1000.0).round();
    Some(DateTime::from_timestamp_millis(milliseconds as i64)?.naive_utc())
}

pub(super) fn seconds(civil: NaiveDateTime, seconds_east: i64) -> f64 {
    civil.and_utc().timestamp_millis() as f64 / 1000.0 - REFERENCE_DATE - seconds_east as f64
}

/// Fields that are out of range carry over, so that day 0 is the last of the month before.
pub(super) fn carried([year, month, day, hour, minute, second]: [i64; 6]) -> Option<NaiveDateTime> {
    let months = year.checked_mul(12)?.checked_add(month)?.checked_sub(1)?;
    let year = months.div_euclid(12).try_into().ok()?;
    let first = NaiveDate::from_ymd_opt(year, months.rem_euclid(12) as u32 + 1, 1)?;
    let parts = [
        TimeDelta::try_days(day.checked_sub(1)?)?,
        TimeDelta::try_hours(hour)?,
        TimeDelta::try_minutes(minute)?,
        TimeDelta::try_seconds(second)?,
    ];
    parts.into_iter().try_fold(first.into(), NaiveDateTime::checked_add_signed)
}
