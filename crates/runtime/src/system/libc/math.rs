//! `<math.h>`.

use crate::objc::Library;

/// Each function for doubles, and for floats under its name with an `f`.
macro_rules! define_both {
    ($library:ident, $($name:literal |$($argument:ident),*| $value:expr;)*) => {$(
        $library.function($name, |_, ($($argument,)*): ($(define_both!(@ $argument f64),)*)| Ok::<f64, _>($value));
        $library.function(concat!($name, "f"), |_, ($($argument,)*): ($(define_both!(@ $argument f32),)*)| {
            $(let $argument = f64::from($argument);)*
            Ok($value as f32)
        });
    )*};
    (@ $argument:ident $type:ty) => { $type };
}

pub(super) fn define(library: &mut Library) {
    define_both! { library,
        "sin" |x| x.sin(); "cos" |x| x.cos(); "tan" |x| x.tan();
        "asin" |x| x.asin(); "acos" |x| x.acos(); "atan" |x| x.atan(); "atan2" |y, x| y.atan2(x);
        "sinh" |x| x.sinh(); "cosh" |x| x.cosh(); "tanh" |x| x.tanh();
        "exp" |x| x.exp(); "exp2" |x| x.exp2(); "__exp10" |x| 10_f64.powf(x); "pow" |x, y| x.powf(y);
        "log" |x| x.ln(); "log2" |x| x.log2(); "log10" |x| x.log10();
        "sqrt" |x| x.sqrt(); "cbrt" |x| x.cbrt(); "hypot" |x, y| x.hypot(y);
        "floor" |x| x.floor(); "ceil" |x| x.ceil(); "trunc" |x| x.trunc(); "round" |x| x.round();
        "rint" |x| x.round_ties_even(); "fabs" |x| x.abs(); "fmin" |x, y| x.min(y); "fmax" |x, y| x.max(y);
        "fmod" |x, y| std::ops::Rem::rem(x, y);
    }
    library.function("lround", |_, x: f64| Ok(x.round() as i64));
    library.function("lroundf", |_, x: f32| Ok(x.round() as i64));
    library.function("ldexp", |_, (x, power): (f64, i32)| Ok(x * 2_f64.powi(power)));
    library.function("modf", |rt, (x, whole): (f64, _)| {
        rt.write(whole, x.trunc()).map(|()| x.fract())
    });
    library.function("modff", |rt, (x, whole): (f32, _)| {
        rt.write(whole, x.trunc()).map(|()| x.fract())
    });
    library.function("__sincos_stret", |_, x: f64| Ok(x.sin_cos()));
    library.function("__sincosf_stret", |_, x: f32| Ok(x.sin_cos()));
}
