//! `NSLocale`: an identifier and its parts. There is no locale data, so formatters write `en_US`.

use super::launch::Settings;
use crate::objc::{Id, Library, Runtime};

#[derive(Default)]
struct Identifier(Option<String>);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSLocale", "NSObject");
    class.class_methods(
        &["currentLocale", "autoupdatingCurrentLocale", "systemLocale"],
        |rt, _, ()| rt.singleton("NSLocale", |rt| Ok(rt.make("NSLocale"))),
    );
    class.initializer(
        "initWithLocaleIdentifier:",
        "localeWithLocaleIdentifier:",
        |rt, this, name: String| {
            rt.state::<Identifier>(this).0 = Some(name);
            Ok(this)
        },
    );
    class.class_method("preferredLanguages", |rt, _, ()| {
        let tag = identifier(rt, Id::NIL).replace('_', "-");
        Ok(vec![rt.new_string(&tag)])
    });
    class.method("localeIdentifier", |rt, this, ()| Ok(identifier(rt, this)));
    class.method("languageCode", |rt, this, ()| Ok(language(&identifier(rt, this)).to_owned()));
    class.methods(&["countryCode", "regionCode"], |rt, this, ()| {
        Ok(country(&identifier(rt, this)).map(str::to_owned))
    });
    class.method("currencySymbol", |rt, this, ()| Ok(american(rt, this, "$")));
    class.method("currencyCode", |rt, this, ()| Ok(american(rt, this, "USD")));
    class.method("decimalSeparator", |rt, this, ()| Ok(american(rt, this, ".")));
    class.method("groupingSeparator", |rt, this, ()| Ok(american(rt, this, ",")));
    class.method("objectForKey:", |rt, this, key: String| {
        // A key that is not declared reads as its own name, such as `NSLocaleCountryCode`.
        let getter = match key.strip_prefix("NSLocale") {
            Some("Identifier") => "localeIdentifier",
            Some("LanguageCode") => "languageCode",
            Some("CountryCode") => "countryCode",
            Some("CurrencySymbol") => "currencySymbol",
            Some("CurrencyCode") => "currencyCode",
            Some("DecimalSeparator") => "decimalSeparator",
            Some("GroupingSeparator") => "groupingSeparator",
            _ => {
                rt.note_gap(&format!("-[NSLocale objectForKey:{key}]"));
                return Ok(Id::NIL);
            }
        };
        rt.get(this, getter)
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));
}

/// Counts a gap where `class` would write otherwise on iOS. Nil is the device's locale.
pub(super) fn note_unless_american(rt: &mut Runtime, locale: Id, class: &str) {
    let identifier = identifier(rt, locale);
    if language(&identifier) != "en" || country(&identifier).is_some_and(|it| it != "US") {
        rt.note_gap(&format!("{class} in the locale {identifier}"));
    }
}

fn identifier(rt: &mut Runtime, locale: Id) -> String {
    let own = rt.state::<Identifier>(locale).0.clone();
    own.or_else(|| rt.global::<Settings>().locale.clone()).unwrap_or("en_US".to_owned())
}

fn language(identifier: &str) -> &str {
    identifier.split(['_', '-']).next().unwrap_or_default()
}

fn country(identifier: &str) -> Option<&str> {
    identifier.split(['_', '-']).skip(1).find(|part| part.len() == 2)
}

fn american(rt: &mut Runtime, locale: Id, value: &'static str) -> &'static str {
    note_unless_american(rt, locale, "NSLocale");
    value
}
