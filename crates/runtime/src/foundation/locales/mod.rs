//! Locales, and all that depends on one but dates.
//!
//! Each region in [`regions`] has its separators, its currency and its week, and many languages have
//! their plural rules. Words are English. Whatever iOS would write otherwise counts as a gap.

mod digits;
mod locale;
mod number_formatter;
mod plurals;
mod regions;
mod word_formatters;

pub(super) use digits::spell_out;
pub(super) use locale::{
    note_unless_american, note_unless_english, or_current, preferred_language, week,
};
pub(super) use plurals::{format, plural_entry};

use crate::objc::Library;

pub(super) fn define(library: &mut Library) {
    for define in [locale::define, number_formatter::define, word_formatters::define] {
        define(library);
    }
}
