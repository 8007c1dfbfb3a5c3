//! `NSNumberFormatter`, in the plain, decimal, currency and percent styles of `en_US`.

use super::locale;
use crate::objc::{Id, Library, Result, Runtime, Strong};

// `NSNumberFormatterStyle`
const DECIMAL: u64 = 1;
const CURRENCY: u64 = 2;
const PERCENT: u64 = 3;
/// A double has no more, whatever an app asks for.
const MOST_DIGITS: usize = 340;

/// `None` is the style's own value.
#[derive(Default)]
struct Formatter {
    style: u64,
    least_fraction: Option<usize>,
    most_fraction: Option<usize>,
    least_integer: usize,
    groups: Option<bool>,
    grouping_separator: Option<String>,
    decimal_separator: Option<String>,
    currency_symbol: Option<String>,
    locale: Strong,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSNumberFormatter", "NSFormatter");
    class.property("numberStyle", |it: &mut Formatter| &mut it.style);
    class.property("locale", |it: &mut Formatter| &mut it.locale);
    class.property("minimumIntegerDigits", |it: &mut Formatter| &mut it.least_integer);
    class.property("groupingSeparator", |it: &mut Formatter| &mut it.grouping_separator);
    class.property("decimalSeparator", |it: &mut Formatter| &mut it.decimal_separator);
    class.property("currencySymbol", |it: &mut Formatter| &mut it.currency_symbol);
    class.stored("formatterBehavior", 0_u64);
    class.method("setMinimumFractionDigits:", |rt, this, digits: usize| {
        rt.state::<Formatter>(this).least_fraction = Some(digits.min(MOST_DIGITS));
        Ok(())
    });
    class.method("setMaximumFractionDigits:", |rt, this, digits: usize| {
        rt.state::<Formatter>(this).most_fraction = Some(digits.min(MOST_DIGITS));
        Ok(())
    });
    class.method("setUsesGroupingSeparator:", |rt, this, groups: bool| {
        rt.state::<Formatter>(this).groups = Some(groups);
        Ok(())
    });
    class.methods(&["stringFromNumber:", "stringForObjectValue:"], string_from_number);
    class.class_method(
        "localizedStringFromNumber:numberStyle:",
        |rt, _, (number, style): (Id, u64)| {
            let formatter =
                rt.make_with("NSNumberFormatter", Formatter { style, ..Formatter::default() });
            string_from_number(rt, formatter, number)
        },
    );
    class.method("numberFromString:", |rt, this, text: String| {
        Ok(match rt.state::<Formatter>(this).parse(&text) {
            Some(number) if number.fract() == 0.0 => rt.new_number(number as i64),
            Some(number) => rt.new_number(number),
            None => Id::NIL,
        })
    });
}

fn string_from_number(rt: &mut Runtime, this: Id, number: Id) -> Result<Option<String>> {
    let formatter = rt.state::<Formatter>(this);
    let (style, locale) = (formatter.style, formatter.locale.id());
    let separators = formatter.separator().len() * MOST_DIGITS / 3;
    rt.reserve(separators as u64)?;
    match style {
        0 => {}
        DECIMAL | CURRENCY | PERCENT => {
            locale::note_unless_american(rt, locale, "NSNumberFormatter")
        }
        _ => rt.note_gap(&format!("NSNumberFormatter in style {style}")),
    }
    let number = rt.number(number).map(|number| number.as_f64());
    Ok(number.map(|number| rt.state::<Formatter>(this).format(number)))
}

impl Formatter {
    fn format(&self, number: f64) -> String {
        let (least, most) = match self.style {
            DECIMAL => (0, 3),
            CURRENCY => (2, 2),
            _ => (0, 0),
        };
        let least = self.least_fraction.unwrap_or(least.min(self.most_fraction.unwrap_or(least)));
        let most = self.most_fraction.unwrap_or(most).max(least);
        let digits = format!("{:.most$}", number.abs() * self.scale());
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let whole = format!("{whole:0>width$}", width = self.least_integer.min(MOST_DIGITS));
        let fraction =
            &fraction[..fraction.trim_end_matches('0').len().max(least).min(fraction.len())];
        let groups: Vec<_> =
            whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        let (prefix, suffix) = self.affixes();
        let sign = if number < 0.0 { "-" } else { "" };
        let point = if fraction.is_empty() { "" } else { self.point() };
        format!("{sign}{prefix}{}{point}{fraction}{suffix}", groups.join(self.separator()))
    }

    fn parse(&self, text: &str) -> Option<f64> {
        let (sign, text) =
            text.trim().strip_prefix('-').map_or((1.0, text.trim()), |rest| (-1.0, rest));
        let (prefix, suffix) = self.affixes();
        let digits = text.strip_prefix(prefix)?.strip_suffix(suffix)?;
        let number: f64 =
            digits.replace(self.separator(), "").replace(self.point(), ".").parse().ok()?;
        number.is_finite().then_some(sign * number / self.scale())
    }

    fn scale(&self) -> f64 {
        if self.style == PERCENT { 100.0 } else { 1.0 }
    }

    fn point(&self) -> &str {
        self.decimal_separator.as_deref().unwrap_or(".")
    }

    fn separator(&self) -> &str {
        let groups = self.groups.unwrap_or(self.style != 0);
        if groups { self.grouping_separator.as_deref().unwrap_or(",") } else { "" }
    }

    fn affixes(&self) -> (&str, &str) {
        match self.style {
            CURRENCY => (self.currency_symbol.as_deref().unwrap_or("$"), ""),
            PERCENT => ("", "%"),
            _ => ("", ""),
        }
    }
}
