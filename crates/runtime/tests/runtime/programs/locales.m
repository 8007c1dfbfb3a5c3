// Dates, numbers, lists and durations in several locales. The expected texts are CLDR's.
#import "prelude.h"

// Wednesday 31 January 2024, 15:04:05 UTC.
#define DAY [NSDate dateWithTimeIntervalSince1970:1706713445]
#define LOCALE(name) [NSLocale localeWithLocaleIdentifier:name]

static NSDateFormatter *dates(NSString *locale, NSString *format) {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.locale = LOCALE(locale), formatter.dateFormat = format;
    return formatter;
}

static NSString *styled(NSString *locale, long date, long time) {
    NSDateFormatter *formatter = dates(locale, nil);
    formatter.dateStyle = date, formatter.timeStyle = time;
    return [formatter stringFromDate:DAY];
}

static NSString *asked(NSString *locale, NSString *template) {
    return [dates(locale, [NSDateFormatter dateFormatFromTemplate:template options:0 locale:LOCALE(locale)]) stringFromDate:DAY];
}

static NSString *number(NSString *locale, long style, double value) {
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    formatter.locale = LOCALE(locale), formatter.numberStyle = style;
    return [formatter stringFromNumber:@(value)];
}

int main(void) {
    IS(@"Jan 31, 2024 at 3:04\u202fPM", @"%@", styled(@"en_US", 2, 1));
    IS(@"31/01/2024, 15:04", @"%@", styled(@"en_GB", 1, 1));
    IS(@"Mittwoch, 31. Januar 2024 um 15:04", @"%@", styled(@"de", 4, 1));
    IS(@"2024年1月31日", @"%@", styled(@"zh_TW", 3, 0));
    IS(@"3:04 PM", @"%@", [dates(@"en_US_POSIX", @"h:mm a") stringFromDate:DAY]);
    IS(@"31 января, январь", @"%@", [dates(@"ru_RU", @"d MMMM, LLLL") stringFromDate:DAY]);
    IS(@"1706659200", @"%.0f", [dates(@"tr_TR", @"d MMMM y") dateFromString:@"31 Ocak 2024"].timeIntervalSince1970);
    NSDateFormatter *own = dates(@"en", @"EEE a");
    own.shortWeekdaySymbols = @[ @"1", @"2", @"3", @"4", @"5", @"6", @"7" ], own.PMSymbol = @"late";
    IS(@"4 late", @"%@", [own stringFromDate:DAY]);

    IS(@"Wednesday, January 31, 2024", @"%@", asked(@"en_US", @"yMMMMEEEEd"));
    IS(@"01/31/24, 03:04\u202fPM", @"%@", asked(@"en_US", @"yyMMddjjmm"));
    IS(@"Wed 3\u202fPM|January|04:05", @"%@|%@|%@", asked(@"en_US", @"Ej"), asked(@"en_US", @"MMMM"), asked(@"en_US", @"mmss"));
    IS(@"31 de enero de 2024|1月31日|15:04", @"%@|%@|%@", asked(@"es_ES", @"yMMMMd"), asked(@"ja_JP", @"MMMMd"), asked(@"fr_FR", @"jm"));

    IS(@"1.234,50\u00a0€|R$\u00a01.234,50", @"%@|%@", number(@"de_DE", 2, 1234.5), number(@"pt_BR", 2, 1234.5));
    IS(@"₹12,34,567.00|¥1,234|%25", @"%@|%@|%@", number(@"en_IN", 2, 1234567), number(@"ja_JP", 2, 1234), number(@"tr_TR", 3, 0.25));
    IS(@"1234|12.345", @"%@|%@", number(@"es_ES", 1, 1234), number(@"es_ES", 1, 12345));
    NSLocale *english = LOCALE(@"en_US");
    IS(@"Kenya|Welsh|Swiss Franc", @"%@|%@|%@", [english localizedStringForCountryCode:@"KE"],
       [english localizedStringForLanguageCode:@"cy"], [english localizedStringForCurrencyCode:@"CHF"]);

    NSListFormatter *lists = [NSListFormatter new];
    IS(@"a, b, and c", @"%@", [lists stringFromItems:(@[ @"a", @"b", @"c" ])]);
    lists.locale = LOCALE(@"de_DE");
    IS(@"a, b und c", @"%@", [lists stringFromItems:(@[ @"a", @"b", @"c" ])]);
    NSRelativeDateTimeFormatter *relative = [NSRelativeDateTimeFormatter new];
    relative.locale = LOCALE(@"ru_RU");
    IS(@"21 минуту назад|через 3 дня|через 5 дней", @"%@|%@|%@", [relative localizedStringFromTimeInterval:-21 * 60],
       [relative localizedStringFromTimeInterval:3 * 86400], [relative localizedStringFromTimeInterval:5 * 86400]);
    NSDateComponentsFormatter *durations = [NSDateComponentsFormatter new];
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:@"gregorian"];
    calendar.locale = LOCALE(@"de_DE");
    durations.calendar = calendar, durations.unitsStyle = 3;
    IS(@"1 Stunde, 5 Minuten", @"%@", [durations stringFromTimeInterval:3900]);

    NSLocale *turkish = [NSLocale localeWithLocaleIdentifier:@"tr_TR"], *japanese = [NSLocale localeWithLocaleIdentifier:@"ja_JP"];
    IS(@"İZMİR ısparta", @"%@ %@", [@"izmir" uppercaseStringWithLocale:turkish], [@"ISPARTA" lowercaseStringWithLocale:turkish]);
    IS(@"M月d日(EEE)", @"%@", [NSDateFormatter dateFormatFromTemplate:@"MMMdEEE" options:0 locale:japanese]);
}
