//! `NSDateFormatter` and `NSISO8601DateFormatter`. Names and styles are those of `en_US`.

use super::civil_time::{civil, seconds};
use super::date_pattern::{self, MONTHS, WEEKDAYS};
use super::{locale, time_zone};
use crate::objc::{Id, Library, Result, Runtime, Strong};

// By `NSDateFormatterStyle`: none, short, medium, long and full.
const DATE_STYLES: [&str; 5] = ["", "M/d/yy", "MMM d, y", "MMMM d, y", "EEEE, MMMM d, y"];
const TIME_STYLES: [&str; 5] = ["", "h:mm a", "h:mm:ss a", "h:mm:ss a z", "h:mm:ss a zzzz"];

#[derive(Default)]
struct Formatter {
    pattern: Option<String>,
    date_style: usize,
    time_style: usize,
    zone: Strong,
    locale: Strong,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSDateFormatter", "NSFormatter");
    class.property("dateFormat", |it: &mut Formatter| &mut it.pattern);
    class.method("dateFormat", |rt, this, ()| Ok(rt.state::<Formatter>(this).pattern()));
    class.getter("dateStyle", |it: &mut Formatter| &mut it.date_style);
    class.getter("timeStyle", |it: &mut Formatter| &mut it.time_style);
    class.method("setDateStyle:", |rt, this, style: usize| {
        let formatter = rt.state::<Formatter>(this);
        (formatter.date_style, formatter.pattern) = (style, None);
        Ok(())
    });
    class.method("setTimeStyle:", |rt, this, style: usize| {
        let formatter = rt.state::<Formatter>(this);
        (formatter.time_style, formatter.pattern) = (style, None);
        Ok(())
    });
    class.property("timeZone", |it: &mut Formatter| &mut it.zone);
    class.property("locale", |it: &mut Formatter| &mut it.locale);
    class.stored_object("calendar");
    class.stored("formatterBehavior", 0_u64);
    class.methods(&["stringFromDate:", "stringForObjectValue:"], string_from_date);
    class.method("dateFromString:", date_from_string);
    class.class_method(
        "localizedStringFromDate:dateStyle:timeStyle:",
        |rt, _, (date, date_style, time_style): (Id, usize, usize)| {
            let formatter = Formatter { date_style, time_style, ..Formatter::default() };
            let formatter = rt.make_with("NSDateFormatter", formatter);
            string_from_date(rt, formatter, date)
        },
    );
    class.methods(&["monthSymbols", "standaloneMonthSymbols"], |rt, _, ()| {
        Ok(symbols(rt, &MONTHS, 9))
    });
    class.method("shortMonthSymbols", |rt, _, ()| Ok(symbols(rt, &MONTHS, 3)));
    class.method("weekdaySymbols", |rt, _, ()| Ok(symbols(rt, &WEEKDAYS, 9)));
    class.method("shortWeekdaySymbols", |rt, _, ()| Ok(symbols(rt, &WEEKDAYS, 3)));
    class.method("veryShortWeekdaySymbols", |rt, _, ()| Ok(symbols(rt, &WEEKDAYS, 1)));

    let class = library.class("NSISO8601DateFormatter", "NSFormatter");
    class.method("init", |rt, this, ()| {
        rt.state::<Formatter>(this).pattern = Some("yyyy-MM-dd'T'HH:mm:ssXXXXX".to_owned());
        Ok(this)
    });
    class.property("timeZone", |it: &mut Formatter| &mut it.zone);
    class.method("stringFromDate:", string_from_date);
    class.method("dateFromString:", date_from_string);
}

impl Formatter {
    fn pattern(&self) -> String {
        let date = DATE_STYLES.get(self.date_style).copied().unwrap_or_default();
        let time = TIME_STYLES.get(self.time_style).copied().unwrap_or_default();
        let joint = match self.date_style {
            _ if date.is_empty() || time.is_empty() => "",
            1 => ", ",
            _ => " 'at' ",
        };
        self.pattern.clone().unwrap_or_else(|| format!("{date}{joint}{time}"))
    }
}

/// The pattern, and the zone's seconds east.
fn settings(rt: &mut Runtime, this: Id) -> (String, i64) {
    let formatter = rt.state::<Formatter>(this);
    let (pattern, zone, locale) = (formatter.pattern(), formatter.zone.id(), formatter.locale.id());
    if formatter.pattern.is_none() || pattern.contains("MMM") || pattern.contains(['E', 'a']) {
        locale::note_unless_american(rt, locale, "NSDateFormatter");
    }
    (pattern, time_zone::seconds_east(rt, zone))
}

fn string_from_date(rt: &mut Runtime, this: Id, date: Id) -> Result<Option<String>> {
    let (pattern, seconds_east) = settings(rt, this);
    let Some(time) = rt.date(date).and_then(|date| civil(date, seconds_east)) else {
        return Ok(None);
    };
    Ok(Some(date_pattern::format(&pattern, time, seconds_east).unwrap_or_else(|letter| {
        rt.note_gap(&format!("NSDateFormatter with the field {letter}"));
        String::new()
    })))
}

fn date_from_string(rt: &mut Runtime, this: Id, text: String) -> Result<Id> {
    let (pattern, usual) = settings(rt, this);
    if let Some(letter) = date_pattern::unreadable_field(&pattern) {
        rt.note_gap(&format!("NSDateFormatter with the field {letter}"));
    }
    let parsed = date_pattern::parse(&pattern, &text);
    Ok(parsed.map_or(Id::NIL, |(time, east)| rt.new_date(seconds(time, east.unwrap_or(usual)))))
}

fn symbols(rt: &mut Runtime, names: &[&str], letters: usize) -> Vec<Id> {
    names.iter().map(|name| rt.new_string(name.get(..letters).unwrap_or(name))).collect()
}
