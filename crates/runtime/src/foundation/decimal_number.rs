//! `NSDecimalNumber`, to 15 significant digits where Apple's has 38.

use super::number::Number;
use crate::objc::{Id, Library, Result, Runtime};

#[derive(Clone, Copy, Default)]
struct Rounding {
    mode: u64,
    scale: i16,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSDecimalNumber", "NSNumber");
    class.initializer("initWithString:", "decimalNumberWithString:", parse);
    class.initializer("initWithString:locale:", "decimalNumberWithString:locale:", parse);
    class.initializer(
        "initWithMantissa:exponent:isNegative:",
        "decimalNumberWithMantissa:exponent:isNegative:",
        |rt, _, (mantissa, exponent, is_negative): (u64, i16, bool)| {
            decimal(
                rt,
                mantissa as f64
                    * 10_f64.powi(exponent.into())
                    * if is_negative { -1.0 } else { 1.0 },
            )
        },
    );
    class.class_method("zero", |rt, _, ()| decimal(rt, 0.0));
    class.class_method("one", |rt, _, ()| decimal(rt, 1.0));
    class.class_method("notANumber", |rt, _, ()| decimal(rt, f64::NAN));
    for operation in ["Adding", "Subtracting", "MultiplyingBy", "DividingBy"] {
        class.method(&format!("decimalNumberBy{operation}:"), |rt, this, other: Id| {
            calculate(rt, this, (other, Id::NIL))
        });
        class.method(&format!("decimalNumberBy{operation}:withBehavior:"), calculate);
    }
    class.method("decimalNumberByMultiplyingByPowerOf10:", |rt, this, power: i16| {
        decimal(rt, of(rt, this) * 10_f64.powi(power.into()))
    });
    class.method("decimalNumberByRoundingAccordingToBehavior:", round);

    let class = library.class("NSDecimalNumberHandler", "NSObject");
    class.initializer(
        "initWithRoundingMode:scale:raiseOnExactness:raiseOnOverflow:raiseOnUnderflow:raiseOnDivideByZero:",
        "decimalNumberHandlerWithRoundingMode:scale:raiseOnExactness:raiseOnOverflow:raiseOnUnderflow:raiseOnDivideByZero:",
        |rt, this, (mode, scale): (u64, i16)| {
            *rt.state(this) = Rounding { mode, scale };
            Ok(this)
        },
    );
}

fn of(rt: &Runtime, number: Id) -> f64 {
    rt.number(number).map_or(f64::NAN, Number::as_f64)
}

/// Without the noise that binary arithmetic leaves in the last digits.
fn tidy(value: f64) -> f64 {
    format!("{value:.14e}").parse().unwrap_or(value)
}

fn decimal(rt: &mut Runtime, value: f64) -> Result<Id> {
    Ok(rt.make_with("NSDecimalNumber", Number::Double(tidy(value))))
}

fn parse(rt: &mut Runtime, _: Id, text: Id) -> Result<Id> {
    let has_digits = rt.string(text).is_some_and(|text| {
        text.trim_start_matches([' ', '-', '+', '.']).starts_with(char::is_numeric)
    });
    let value = if has_digits { rt.send(text, "doubleValue", ())? } else { f64::NAN };
    decimal(rt, value)
}

fn calculate(rt: &mut Runtime, this: Id, (other, behavior): (Id, Id)) -> Result<Id> {
    let (one, other) = (of(rt, this), of(rt, other));
    let value = match rt.current_selector().trim_start_matches("decimalNumberBy").chars().next() {
        Some('A') => one + other,
        Some('S') => one - other,
        Some('M') => one * other,
        _ if other == 0.0 => {
            let name = "NSDecimalNumberDivideByZeroException";
            return Err(rt.raise(name, "NSDecimalNumber divide by zero exception"));
        }
        _ => one / other,
    };
    let result = decimal(rt, value)?;
    round(rt, result, behavior)
}

fn round(rt: &mut Runtime, this: Id, behavior: Id) -> Result<Id> {
    let Some(&Rounding { mode, scale }) = rt.peek(behavior) else { return Ok(this) };
    let unit = 10_f64.powi(scale.clamp(-100, 100).into());
    // Plain, down, up and bankers'.
    let modes = [f64::round, f64::floor, f64::ceil, f64::round_ties_even];
    decimal(rt, modes[mode as usize % modes.len()](tidy(of(rt, this) * unit)) / unit)
}
