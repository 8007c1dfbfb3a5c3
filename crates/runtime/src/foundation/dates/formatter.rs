//! `NSDateFormatter`, `NSISO8601DateFormatter` and `NSDateIntervalFormatter`. Names and styles are
//! those of `en_US`.

use super::gregorian::{Calendar, DAY};
use super::pattern::{self, MONTHS, QUARTERS, WEEKDAYS, abridged};
use super::{calendar, template, time_zone};
use crate::foundation::locales;
use crate::objc::{Address, ClassBuilder, Id, Library, Result, Runtime};

// By `NSDateFormatterStyle`: none, short, medium, long and full.
const DATE_STYLES: [&str; 5] = ["", "M/d/yy", "MMM d, y", "MMMM d, y", "EEEE, MMMM d, y"];
const TIME_STYLES: [&str; 5] = ["", "h:mm a", "h:mm:ss a", "h:mm:ss a z", "h:mm:ss a zzzz"];
/// `NSISO8601DateFormatWithInternetDateTime`
const INTERNET_DATE_TIME: u64 = 0x773;

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSDateFormatter", "NSFormatter");
    declare_settings(class);
    declare_symbols(class);
    class.stored("dateFormat", None::<String>);
    class.method("dateFormat", |rt, this, ()| Ok(pattern_of(rt, this, None)));
    class.methods(&["setDateStyle:", "setTimeStyle:"], |rt, this, style: usize| {
        rt.store(
            this,
            if rt.current_selector() == "setDateStyle:" { "dateStyle" } else { "timeStyle" },
            style,
        );
        rt.store(this, "dateFormat", None::<String>);
        Ok(())
    });
    class.stored("formatterBehavior", 0_u64);
    class.stored("formattingContext", 0_i64);
    class.stored("isLenient", false);
    class.stored("doesRelativeDateFormatting", false);
    class.stored("AMSymbol", "AM".to_owned());
    class.stored("PMSymbol", "PM".to_owned());
    class.method("setLocalizedDateFormatFromTemplate:", |rt, this, template: String| {
        locales::note_unless_american(rt, rt.stored_object(this, "locale"), "NSDateFormatter");
        rt.tell(this, "setDateFormat:", template::pattern_for(&template))
    });
    class.class_method(
        "dateFormatFromTemplate:options:locale:",
        |rt, _, (template, _, locale): (String, u64, Id)| {
            locales::note_unless_american(rt, locale, "NSDateFormatter");
            Ok(template::pattern_for(&template))
        },
    );
    class.methods(&["stringFromDate:", "stringForObjectValue:"], string_from_date);
    class.method("dateFromString:", |rt, this, text: String| {
        Ok(read(rt, this, &pattern_of(rt, this, None), &text))
    });
    class.method(
        "getObjectValue:forString:errorDescription:",
        |rt, this, (slot, text): (Address, String)| {
            let date = read(rt, this, &pattern_of(rt, this, None), &text);
            rt.write(slot, date).map(|()| !date.is_nil())
        },
    );
    class.class_method(
        "localizedStringFromDate:dateStyle:timeStyle:",
        |rt, _, (date, date_style, time_style): (Id, usize, usize)| {
            let formatter = rt.make("NSDateFormatter");
            rt.store(formatter, "dateStyle", date_style);
            rt.store(formatter, "timeStyle", time_style);
            string_from_date(rt, formatter, date)
        },
    );
    class.method("copyWithZone:", |rt, this, ()| Ok(rt.copy_stored(this, "NSDateFormatter")));
    library.extend("NSDate").methods(&["description", "descriptionWithLocale:"], |rt, this, ()| {
        let zone = rt.make("NSTimeZone");
        let formatter = rt.make_storing("NSDateFormatter", &[("timeZone", zone)]);
        Ok(write(rt, formatter, "yyyy-MM-dd HH:mm:ss Z", this))
    });
    define_iso_8601(library);
    define_intervals(library);
}

fn define_iso_8601(library: &mut Library) {
    let class = library.class("NSISO8601DateFormatter", "NSFormatter");
    class.stored("formatOptions", INTERNET_DATE_TIME);
    class.stored_object("timeZone");
    class.method("init", |rt, this, ()| {
        let parts = [
            ("timeZone", rt.make("NSTimeZone")),
            ("calendar", rt.send_class("NSCalendar", "calendarWithIdentifier:", "iso8601")?),
        ];
        Ok(rt.store_objects(this, &parts))
    });
    class.methods(&["stringFromDate:", "stringForObjectValue:"], |rt, this, date: Id| {
        Ok(write(rt, this, &iso_pattern(rt, this), date))
    });
    class.method("dateFromString:", |rt, this, text: String| {
        let pattern = iso_pattern(rt, this);
        // One that reads only a day takes no notice of a time after it.
        Ok(read(
            rt,
            this,
            &pattern,
            if pattern.contains('H') {
                &text
            } else {
                text.split(['T', ' ']).next().unwrap_or_default()
            },
        ))
    });
    class.class_method(
        "stringFromDate:timeZone:formatOptions:",
        |rt, _, (date, zone, options): (Id, Id, u64)| {
            let formatter = rt.new_object("NSISO8601DateFormatter")?;
            rt.store_object(formatter, "timeZone", zone);
            rt.store(formatter, "formatOptions", options);
            rt.send::<Id>(formatter, "stringFromDate:", date)
        },
    );
}

/// It writes both ends whole, where iOS leaves out what they share.
fn define_intervals(library: &mut Library) {
    let class = library.class("NSDateIntervalFormatter", "NSFormatter");
    declare_settings(class);
    class.method("stringFromDate:toDate:", |rt, this, (start, end): (Id, Id)| {
        rt.note_gap("NSDateIntervalFormatter");
        let [date, time] =
            ["dateStyle", "timeStyle"].map(|name| rt.stored::<usize>(this, name).unwrap_or(1));
        let pattern = styled(DATE_STYLES.get(date).unwrap_or(&""), date, time);
        Ok([start, end]
            .map(|date| write(rt, this, &pattern, date).unwrap_or_default())
            .join("\u{2009}\u{2013}\u{2009}"))
    });
}

fn declare_settings(class: &mut ClassBuilder) {
    class.stored("dateStyle", 0_usize);
    class.stored("timeStyle", 0_usize);
    class.stored_objects(&["timeZone", "locale", "calendar"]);
    class.method("timeZone", |rt, this, ()| {
        Ok(time_zone::or_default(rt, rt.stored_object(this, "timeZone")))
    });
    class
        .method("locale", |rt, this, ()| locales::or_current(rt, rt.stored_object(this, "locale")));
    class.method("calendar", |rt, this, ()| {
        rt.stored_object(this, "calendar")
            .non_nil()
            .map_or_else(|| rt.send_class("NSCalendar", "currentCalendar", ()), Ok)
    });
}

/// The lists of names that a formatter and a calendar both give.
pub(super) fn declare_symbols(class: &mut ClassBuilder) {
    for unit in ["Month", "Weekday", "Quarter"] {
        for prefix in
            ["", "standalone", "short", "shortStandalone", "veryShort", "veryShortStandalone"]
        {
            let unit = if prefix.is_empty() { unit.to_lowercase() } else { unit.to_owned() };
            class.method(&format!("{prefix}{unit}Symbols"), symbols);
        }
    }
    class.method("eraSymbols", |rt, _, ()| Ok(rt.new_strings(&["BC", "AD"])));
    class.method("longEraSymbols", |rt, _, ()| {
        Ok(rt.new_strings(&["Before Christ", "Anno Domini"]))
    });
    class.method("AMSymbol", |_, _, ()| Ok("AM"));
    class.method("PMSymbol", |_, _, ()| Ok("PM"));
}

fn symbols(rt: &mut Runtime, this: Id, (): ()) -> Result<Vec<String>> {
    locales::note_unless_english(
        rt,
        rt.stored_object(this, "locale"),
        "the names of days and months",
    );
    let selector = rt.current_selector().to_lowercase();
    let width = [("veryshort", 5), ("short", 3)]
        .into_iter()
        .find(|(prefix, _)| selector.starts_with(prefix))
        .map_or(4, |(_, width)| width);
    let names: &[&str] = match () {
        () if selector.contains("month") => &MONTHS,
        () if selector.contains("weekday") => &WEEKDAYS,
        () if width == 4 => &QUARTERS,
        () => return Ok((1..=4).map(|quarter| format!("Q{quarter}")).collect()),
    };
    Ok(names.iter().map(|name| abridged(name, width)).collect())
}

fn calendar_of(rt: &Runtime, formatter: Id) -> Calendar {
    Calendar {
        zone: time_zone::of(rt, rt.stored_object(formatter, "timeZone")),
        ..calendar::of(rt, rt.stored_object(formatter, "calendar"))
    }
}

fn styled(date: &str, date_style: usize, time_style: usize) -> String {
    let time = TIME_STYLES.get(time_style).copied().unwrap_or_default();
    let joint = match date_style {
        _ if date.is_empty() || time.is_empty() => "",
        1 => ", ",
        _ => " 'at' ",
    };
    format!("{date}{joint}{time}")
}

/// `day` is a word, such as Today, to stand for the date's part of a style.
fn pattern_of(rt: &Runtime, formatter: Id, day: Option<&str>) -> String {
    let [date, time] =
        ["dateStyle", "timeStyle"].map(|name| rt.stored::<usize>(formatter, name).unwrap_or(0));
    let day = day.filter(|_| date != 0).or(DATE_STYLES.get(date).copied()).unwrap_or_default();
    rt.stored(formatter, "dateFormat").flatten().unwrap_or_else(|| styled(day, date, time))
}

fn string_from_date(rt: &mut Runtime, this: Id, date: Id) -> Result<Option<String>> {
    let calendar = calendar_of(rt, this);
    let days_ahead = || {
        calendar
            .difference(
                1 << DAY,
                calendar.interval(DAY, rt.current_date())?.0,
                calendar.interval(DAY, rt.date(date)?)?.0,
            )?
            .get(DAY)
    };
    let days_ahead = if rt.stored(this, "doesRelativeDateFormatting") == Some(true) {
        days_ahead()
    } else {
        None
    };
    let day = days_ahead.and_then(|days| {
        ["'Yesterday'", "'Today'", "'Tomorrow'"].get(usize::try_from(days + 1).ok()?).copied()
    });
    let (pattern, locale) = (pattern_of(rt, this, day), rt.stored_object(this, "locale"));
    if rt.stored::<Option<String>>(this, "dateFormat").flatten().is_none() {
        locales::note_unless_american(rt, locale, "NSDateFormatter");
    }
    let periods =
        ["AM", "PM"].map(|usual| (usual, rt.stored::<String>(this, &format!("{usual}Symbol"))));
    Ok(write(rt, this, &pattern, date).map(|text| {
        periods.into_iter().fold(text, |text, (usual, own)| {
            own.map_or(text.clone(), |own| text.replace(usual, &own))
        })
    }))
}

fn note_words(rt: &mut Runtime, formatter: Id, pattern: &str) {
    if pattern::parts(pattern).iter().any(|part| {
        matches!(
            part,
            pattern::Part::Field('M' | 'L' | 'c' | 'e', 3..) | pattern::Part::Field('E' | 'a', _)
        )
    }) {
        locales::note_unless_english(rt, rt.stored_object(formatter, "locale"), "NSDateFormatter");
    }
}

fn write(rt: &mut Runtime, formatter: Id, pattern: &str, date: Id) -> Option<String> {
    note_words(rt, formatter, pattern);
    let (calendar, date) = (calendar_of(rt, formatter), rt.date(date)?);
    Some(pattern::format(pattern, &calendar, date, &calendar.fields(date)?).unwrap_or_else(
        |letter| {
            rt.note_gap(&format!("NSDateFormatter with the field {letter}"));
            String::new()
        },
    ))
}

fn read(rt: &mut Runtime, formatter: Id, pattern: &str, text: &str) -> Id {
    note_words(rt, formatter, pattern);
    if let Some(letter) = pattern::unreadable_field(pattern) {
        rt.note_gap(&format!("NSDateFormatter with the field {letter}"));
    }
    pattern::parse(pattern, &calendar_of(rt, formatter), text)
        .map_or(Id::NIL, |date| rt.new_date(date))
}

/// By the bits of `NSISO8601DateFormatOptions`.
fn iso_pattern(rt: &Runtime, formatter: Id) -> String {
    let options = rt
        .stored(formatter, "formatOptions")
        .filter(|options| *options != 0)
        .unwrap_or(INTERNET_DATE_TIME);
    let when = |bit: u32, text: &'static str| if options >> bit & 1 == 1 { text } else { "" };
    let date = match when(2, "'W'ww") {
        "" => [
            when(0, "yyyy"),
            when(1, "MM"),
            when(4, if when(1, "MM").is_empty() { "DDD" } else { "dd" }),
        ],
        week => [when(0, "YYYY"), week, when(4, "ee")],
    };
    let date =
        date.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(when(8, "-"));
    let time = if when(5, "time").is_empty() {
        String::new()
    } else {
        ["HH", "mm", "ss"].join(when(9, ":")) + when(11, ".SSS")
    };
    let joint = if date.is_empty() || time.is_empty() {
        ""
    } else if when(7, " ").is_empty() {
        "'T'"
    } else {
        " "
    };
    format!(
        "{date}{joint}{time}{}",
        when(6, if when(10, ":").is_empty() { "XXXX" } else { "XXXXX" })
    )
}
