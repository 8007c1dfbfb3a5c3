//! `UIDatePicker`, always as wheels. Its value is written and read as ISO 8601.

use cydios_core::ui::{Rect, Role};
use cydios_runtime::objc::{Id, Library, Result, Runtime, Strong};

use super::control::{control_face, fire_value_changed};
use super::picker_view::{WHEELS_SIZE, or_natural};
use crate::coder::decode_as;
use crate::declare::{Cosmetic, lazily};
use crate::geometry::within;
use crate::view_description::ViewDescription;

const DAY: &str = "yyyy-MM-dd";
const TIME: &str = "HH:mm";
const BOTH: &str = "yyyy-MM-dd'T'HH:mm";

struct DatePicker {
    /// `UIDatePickerMode`.
    mode: i64,
    date: Strong,
    earliest: Strong,
    latest: Strong,
}

impl Default for DatePicker {
    fn default() -> Self {
        Self {
            mode: 2,
            date: Strong::default(),
            earliest: Strong::default(),
            latest: Strong::default(),
        }
    }
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIDatePicker", "UIControl");
    class.method("initWithFrame:", |rt, this, frame: Rect| {
        rt.send_super::<Id>(this, "UIDatePicker", "initWithFrame:", or_natural(frame))
    });
    class.method("_hostDecode:", |rt, this, coder: Id| {
        decode_as(rt, this, coder, "UIDatePicker", |rt, this, saved| {
            saved.set_integers(rt, this, &[("UIDatePickerMode", "setDatePickerMode:")])
        })
    });
    class.method("_hostDescribe", |rt, this, ()| {
        let pattern =
            [TIME, DAY, BOTH].get(rt.state::<DatePicker>(this).mode as usize).unwrap_or(&TIME);
        let value = Some(write(rt, this, pattern)?);
        ViewDescription { value, ..control_face(rt, this, Role::DatePicker) }.report(rt)
    });
    class.method("_hostAdjustTo:at:", adjust);
    class.method("date", |rt, this, ()| date(rt, this));
    for name in ["setDate:", "setDate:animated:"] {
        class.method(name, set_date);
    }
    class.property("datePickerMode", |picker: &mut DatePicker| &mut picker.mode);
    class.property("minimumDate", |picker: &mut DatePicker| &mut picker.earliest);
    class.property("maximumDate", |picker: &mut DatePicker| &mut picker.latest);
    class.method("intrinsicContentSize", |_, _, ()| Ok(WHEELS_SIZE));
    class.method("sizeThatFits:", |_, _, ()| Ok(WHEELS_SIZE));
    class.objects("locale calendar timeZone");
    class.integers("minuteInterval preferredDatePickerStyle");
    class.reals("countDownDuration");
}

fn date(rt: &mut Runtime, this: Id) -> Result<Id> {
    lazily(
        rt,
        this,
        |picker: &mut DatePicker| &mut picker.date,
        |rt| rt.send_class("NSDate", "date", ()),
    )
}

fn set_date(rt: &mut Runtime, this: Id, date: Id) -> Result<()> {
    let state = rt.state::<DatePicker>(this);
    let (earliest, latest) = (state.earliest.id(), state.latest.id());
    if let Some(time) = rt.date(date) {
        let time = within(
            time,
            rt.date(earliest).unwrap_or(f64::MIN),
            rt.date(latest).unwrap_or(f64::MAX),
        );
        let date = rt.new_date(time);
        rt.state::<DatePicker>(this).date = rt.strong(date);
    }
    Ok(())
}

fn formatter(rt: &mut Runtime, pattern: &str) -> Result<Id> {
    let formatter = rt.new_object("NSDateFormatter")?;
    rt.tell(formatter, "setDateFormat:", pattern).map(|()| formatter)
}

fn write(rt: &mut Runtime, this: Id, pattern: &str) -> Result<String> {
    let (formatter, date) = (formatter(rt, pattern)?, date(rt, this)?);
    rt.send(formatter, "stringFromDate:", date)
}

/// A day alone keeps the time, and a time alone the day. Seconds are dropped: no wheel shows them.
fn adjust(rt: &mut Runtime, this: Id, wanted: String) -> Result<bool> {
    let (day, time) = match wanted.split_once(['T', ' ']) {
        Some((day, time)) => (day.to_owned(), time.to_owned()),
        None if wanted.contains(':') => (write(rt, this, DAY)?, wanted),
        None => (wanted, write(rt, this, TIME)?),
    };
    let text = format!("{day}T{}", time.get(..TIME.len()).unwrap_or(&time));
    let formatter = formatter(rt, BOTH)?;
    let Some(date) = rt.send::<Id>(formatter, "dateFromString:", text)?.non_nil() else {
        return Ok(false);
    };
    set_date(rt, this, date)?;
    fire_value_changed(rt, this).map(|()| true)
}
