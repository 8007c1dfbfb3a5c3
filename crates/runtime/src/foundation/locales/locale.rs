//! `NSLocale`, and which one the device has.

use super::regions::{LANGUAGES, REGIONS, Region};
use crate::foundation::launch::Settings;
use crate::objc::{Id, Library, Result, Runtime};

/// Each key, as its constant ends, and the property that answers it.
const KEYS: [(&str, &str); 12] = [
    ("Identifier", "localeIdentifier"),
    ("LanguageCode", "languageCode"),
    ("CountryCode", "countryCode"),
    ("ScriptCode", "scriptCode"),
    ("VariantCode", "variantCode"),
    ("CurrencySymbol", "currencySymbol"),
    ("CurrencyCode", "currencyCode"),
    ("DecimalSeparator", "decimalSeparator"),
    ("GroupingSeparator", "groupingSeparator"),
    ("QuotationBeginDelimiterKey", "quotationBeginDelimiter"),
    ("QuotationEndDelimiterKey", "quotationEndDelimiter"),
    ("UsesMetricSystem", "usesMetricSystem"),
];

#[derive(Default)]
struct Identifier(String);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSLocale", "NSObject");
    class.class_methods(
        &["currentLocale", "autoupdatingCurrentLocale", "systemLocale"],
        |rt, _, ()| or_current(rt, Id::NIL),
    );
    class.initializer(
        "initWithLocaleIdentifier:",
        "localeWithLocaleIdentifier:",
        |rt, this, name: String| {
            *rt.state(this) = Identifier(name);
            Ok(this)
        },
    );
    class.class_method("preferredLanguages", |rt, _, ()| {
        Ok(languages_argument(rt)
            .unwrap_or_else(|| vec![identifier(rt, Id::NIL).replace('_', "-")]))
    });
    class.class_method("canonicalLocaleIdentifierFromString:", |_, _, name: String| Ok(name));
    class.class_method("canonicalLanguageIdentifierFromString:", |_, _, name: String| {
        Ok(name.replace('_', "-"))
    });
    // Left to right, or right to left.
    class.class_method("characterDirectionForLanguage:", |_, _, name: String| {
        Ok(1 + u64::from(["ar", "he", "fa", "ur"].contains(&language(&name))))
    });
    class.class_method("componentsFromLocaleIdentifier:", |rt, _, name: String| {
        let parts = [
            ("NSLocaleLanguageCode", Some(language(&name))),
            ("NSLocaleCountryCode", country(&name)),
            ("NSLocaleScriptCode", script(&name)),
        ];
        let entries =
            parts.map(|(key, part)| (key, part.map_or(Id::NIL, |part| rt.new_string(part))));
        Ok(rt.new_dictionary(&entries))
    });
    class.class_method("availableLocaleIdentifiers", |rt, _, ()| {
        Ok(shortened(rt, |region| format!("{}_{}", region.language, region.code)))
    });
    class.class_method("ISOCountryCodes", |rt, _, ()| {
        Ok(shortened(rt, |region| region.code.into()))
    });
    class.class_method("ISOLanguageCodes", |rt, _, ()| {
        Ok(shortened(rt, |region| region.language.into()))
    });
    class.class_methods(&["ISOCurrencyCodes", "commonISOCurrencyCodes"], |rt, _, ()| {
        Ok(shortened(rt, |region| region.currency.into()))
    });
    class.methods(&["localeIdentifier", "description"], |rt, this, ()| Ok(identifier(rt, this)));
    class.method("languageIdentifier", |rt, this, ()| Ok(identifier(rt, this).replace('_', "-")));
    class.method("languageCode", |rt, this, ()| Ok(language(&identifier(rt, this)).to_owned()));
    class.methods(&["countryCode", "regionCode"], |rt, this, ()| {
        Ok(country(&identifier(rt, this)).map(String::from))
    });
    class.method("scriptCode", |rt, this, ()| Ok(script(&identifier(rt, this)).map(String::from)));
    class.ignore(&["variantCode", "collationIdentifier"]);
    class.method("calendarIdentifier", |_, _, ()| Ok("gregorian"));
    class.method("currencySymbol", |rt, this, ()| Ok(region(rt, this, "NSLocale").symbol));
    class.method("currencyCode", |rt, this, ()| Ok(region(rt, this, "NSLocale").currency));
    class.method("decimalSeparator", |rt, this, ()| Ok(region(rt, this, "NSLocale").decimal));
    class.method("groupingSeparator", |rt, this, ()| Ok(region(rt, this, "NSLocale").grouping));
    class.method("usesMetricSystem", |rt, this, ()| {
        Ok(country(&identifier(rt, this)) != Some("US"))
    });
    class.method("quotationBeginDelimiter", |_, _, ()| Ok("\u{201c}"));
    class.method("quotationEndDelimiter", |_, _, ()| Ok("\u{201d}"));
    class.method("objectForKey:", |rt, this, key: String| {
        // A key that is not declared reads as its own name, such as `NSLocaleCountryCode`.
        match (
            key.as_str(),
            KEYS.iter().find(|(ending, _)| key.strip_prefix("NSLocale") == Some(ending)),
        ) {
            (_, Some((_, getter))) => rt.send::<Id>(this, "valueForKey:", *getter),
            ("NSLocaleCalendar", _) => rt.send_class("NSCalendar", "currentCalendar", ()),
            _ => {
                rt.note_gap(&format!("-[NSLocale objectForKey:{key}]"));
                Ok(Id::NIL)
            }
        }
    });
    class.methods(
        &[
            "localizedStringForCountryCode:",
            "localizedStringForLanguageCode:",
            "localizedStringForLocaleIdentifier:",
            "localizedStringForCurrencyCode:",
        ],
        display_name,
    );
    class.method("displayNameForKey:value:", |rt, this, (_, code): (Id, String)| {
        display_name(rt, this, code)
    });
    class.method("isEqual:", |rt, this, other: Id| {
        Ok(rt.is_kind_of(other, "NSLocale") && identifier(rt, this) == identifier(rt, other))
    });
    class.method("hash", |rt, this, ()| {
        Ok(crate::foundation::collection::hash_of(&identifier(rt, this)))
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));
}

/// The language that bundles are read in, if the launch chooses one.
pub fn preferred_language(rt: &Runtime) -> Option<String> {
    languages_argument(rt)
        .and_then(|languages| languages.into_iter().next())
        .or_else(|| rt.peek_global::<Settings>()?.locale.clone())
}

pub fn or_current(rt: &mut Runtime, locale: Id) -> Result<Id> {
    locale.non_nil().map_or_else(|| rt.singleton("NSLocale", |rt| Ok(rt.make("NSLocale"))), Ok)
}

/// Counts a gap where `what` would be written otherwise on iOS. Nil is the device's locale.
pub fn note_unless_american(rt: &mut Runtime, locale: Id, what: &str) {
    let identifier = identifier(rt, locale);
    if language(&identifier) != "en" || country(&identifier).is_some_and(|country| country != "US")
    {
        rt.note_gap(&format!("{what} in the locale {identifier}"));
    }
}

pub fn note_unless_english(rt: &mut Runtime, locale: Id, what: &str) {
    if language(&identifier(rt, locale)) != "en" {
        note_unless_american(rt, locale, what);
    }
}

/// The first day of the week, and how many days the year's first week must have.
pub fn week(rt: &Runtime, locale: Id) -> (i64, i64) {
    let identifier = identifier(rt, locale);
    let region = country(&identifier).map_or(known_region(&identifier), |code| {
        REGIONS.iter().find(|region| region.code == code)
    });
    region.map_or((2, 1), |region| (region.first_weekday, region.least_days))
}

/// America's, and a gap, if the locale is not in the table.
pub(super) fn region(rt: &mut Runtime, locale: Id, what: &str) -> &'static Region {
    known_region(&identifier(rt, locale)).unwrap_or_else(|| {
        note_unless_american(rt, locale, what);
        &REGIONS[0]
    })
}

/// The device's, for nil.
pub(super) fn identifier(rt: &Runtime, locale: Id) -> String {
    let own = rt.peek::<Identifier>(locale).map(|own| own.0.clone()).filter(|own| !own.is_empty());
    let chosen =
        || argument(rt, "-AppleLocale").or_else(|| rt.peek_global::<Settings>()?.locale.clone());
    // With only a language chosen, the region is still the device's.
    let implied = || {
        preferred_language(rt)
            .map(|name| format!("{}_{}", language(&name), country(&name).unwrap_or("US")))
    };
    own.or_else(chosen).or_else(implied).unwrap_or("en_US".to_owned())
}

pub(super) fn language(identifier: &str) -> &str {
    identifier.split(['_', '-', '@']).next().unwrap_or_default()
}

fn country(identifier: &str) -> Option<&str> {
    identifier.split(['_', '-', '@']).skip(1).find(|part| part.len() == 2)
}

fn script(identifier: &str) -> Option<&str> {
    identifier.split(['_', '-', '@']).nth(1).filter(|part| part.len() == 4)
}

/// On iOS numbers follow the region, whatever the language is.
fn known_region(identifier: &str) -> Option<&'static Region> {
    REGIONS.iter().find(|region| {
        country(identifier)
            .map_or(region.language == language(identifier), |code| region.code == code)
    })
}

fn argument(rt: &Runtime, flag: &str) -> Option<String> {
    rt.peek_global::<Settings>()?
        .arguments
        .windows(2)
        .rfind(|pair| pair[0] == flag)
        .map(|pair| pair[1].clone())
}

/// `-AppleLanguages (de, "en-GB")`, as Xcode passes it.
fn languages_argument(rt: &Runtime) -> Option<Vec<String>> {
    let list = argument(rt, "-AppleLanguages")?;
    Some(
        list.split(|character: char| !character.is_alphanumeric() && !"-_".contains(character))
            .filter(|name| !name.is_empty())
            .map(String::from)
            .collect(),
    )
}

/// A list that is far longer on iOS.
fn shortened(rt: &mut Runtime, entry: fn(&Region) -> String) -> Vec<String> {
    rt.note_gap(&format!("+[NSLocale {}]", rt.current_selector()));
    REGIONS.iter().map(entry).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

fn display_name(rt: &mut Runtime, this: Id, code: String) -> Result<String> {
    note_unless_english(rt, this, "the names of places and languages");
    let place =
        |code: &str| REGIONS.iter().find(|region| region.code == code).map(|region| region.name);
    let tongue =
        LANGUAGES.iter().find(|(known, _)| *known == language(&code)).map(|(_, name)| *name);
    let name = match (tongue, country(&code)) {
        (Some(tongue), Some(country)) => place(country).map(|place| format!("{tongue} ({place})")),
        _ => tongue.or(place(&code)).map(String::from),
    };
    Ok(name.unwrap_or_else(|| {
        rt.note_gap("the name of a place, a language or a currency");
        code
    }))
}
