//! What the commonest regions do, in their main language. The facts are CLDR's.

pub(super) struct Region {
    pub code: &'static str,
    pub name: &'static str,
    pub language: &'static str,
    pub decimal: &'static str,
    pub grouping: &'static str,
    pub currency: &'static str,
    pub symbol: &'static str,
    /// How a sum is written, with `¤` for the symbol and `#` for the number.
    pub money: &'static str,
    /// Sunday is 1.
    pub first_weekday: i64,
    /// Of the year's first week.
    pub least_days: i64,
}

const BEFORE: &str = "¤#";
const SPACED: &str = "¤\u{a0}#";
const AFTER: &str = "#\u{a0}¤";
const SPACE: &str = "\u{a0}";

macro_rules! regions {
    ($($code:ident $name:literal $language:ident $decimal:literal $grouping:expr, $currency:ident $symbol:literal $money:ident $first:literal $least:literal;)*) => {
        &[$(Region {
            code: stringify!($code), name: $name, language: stringify!($language), decimal: $decimal, grouping: $grouping,
            currency: stringify!($currency), symbol: $symbol, money: $money, first_weekday: $first, least_days: $least,
        }),*]
    };
}

/// A language's first region stands for it when a locale names none.
pub(super) static REGIONS: &[Region] = regions! {
    US "United States" en "." ",", USD "$" BEFORE 1 1;
    GB "United Kingdom" en "." ",", GBP "£" BEFORE 2 4;
    CA "Canada" en "." ",", CAD "$" BEFORE 1 1;
    AU "Australia" en "." ",", AUD "$" BEFORE 2 1;
    NZ "New Zealand" en "." ",", NZD "$" BEFORE 2 1;
    IE "Ireland" en "." ",", EUR "€" BEFORE 2 4;
    SG "Singapore" en "." ",", SGD "$" BEFORE 1 1;
    DE "Germany" de "," ".", EUR "€" AFTER 2 4;
    FR "France" fr "," "\u{202f}", EUR "€" AFTER 2 4;
    ES "Spain" es "," ".", EUR "€" AFTER 2 4;
    MX "Mexico" es "." ",", MXN "$" BEFORE 1 1;
    IT "Italy" it "," ".", EUR "€" AFTER 2 4;
    BR "Brazil" pt "," ".", BRL "R$" SPACED 1 1;
    NL "Netherlands" nl "," ".", EUR "€" SPACED 2 4;
    SE "Sweden" sv "," SPACE, SEK "kr" AFTER 2 4;
    PL "Poland" pl "," SPACE, PLN "zł" AFTER 2 4;
    CZ "Czechia" cs "," SPACE, CZK "Kč" AFTER 2 4;
    RU "Russia" ru "," SPACE, RUB "₽" AFTER 2 4;
    UA "Ukraine" uk "," SPACE, UAH "₴" AFTER 2 1;
    TR "Türkiye" tr "," ".", TRY "₺" BEFORE 2 1;
    CN "China mainland" zh "." ",", CNY "¥" BEFORE 2 1;
    TW "Taiwan" zh "." ",", TWD "$" BEFORE 1 1;
    JP "Japan" ja "." ",", JPY "¥" BEFORE 1 1;
    KR "South Korea" ko "." ",", KRW "₩" BEFORE 1 1;
    VN "Vietnam" vi "," ".", VND "₫" AFTER 2 1;
    TH "Thailand" th "." ",", THB "฿" BEFORE 1 1;
    ID "Indonesia" id "," ".", IDR "Rp" BEFORE 1 1;
};

pub(super) const LANGUAGES: [(&str, &str); 21] = [
    ("ar", "Arabic"),
    ("cs", "Czech"),
    ("de", "German"),
    ("en", "English"),
    ("es", "Spanish"),
    ("fr", "French"),
    ("he", "Hebrew"),
    ("hi", "Hindi"),
    ("id", "Indonesian"),
    ("it", "Italian"),
    ("ja", "Japanese"),
    ("ko", "Korean"),
    ("nl", "Dutch"),
    ("pl", "Polish"),
    ("pt", "Portuguese"),
    ("ru", "Russian"),
    ("sv", "Swedish"),
    ("th", "Thai"),
    ("tr", "Turkish"),
    ("uk", "Ukrainian"),
    ("zh", "Chinese"),
];

/// How a currency is written away from home. Any other goes by its code.
pub(super) const FOREIGN_SYMBOLS: [(&str, &str); 12] = [
    ("USD", "$"),
    ("EUR", "€"),
    ("GBP", "£"),
    ("JPY", "¥"),
    ("INR", "₹"),
    ("KRW", "₩"),
    ("VND", "₫"),
    ("CNY", "CN¥"),
    ("CAD", "CA$"),
    ("AUD", "A$"),
    ("BRL", "R$"),
    ("MXN", "MX$"),
];

/// The currencies that have no smaller unit.
pub(super) const WHOLE_CURRENCIES: [&str; 5] = ["JPY", "KRW", "VND", "CLP", "ISK"];
