#import "prelude.h"

#define URL(text) [NSURL URLWithString:text]
#define WHOLE(text) ((NSRange){0, text.length})
// Wednesday 31 January 2024, 15:04:05 UTC
#define DAY [NSDate dateWithTimeIntervalSince1970:1706713445]

static void checkText(void) {
    IS(@"(null) (null)", @"%@ %@", URL(@"https://exa mple.com/"), URL(@"https://example.com:abc/"));
    IS(@"me 8443 /a b", @"%@ %@ %@", URL(@"https://me:pw@[::1]:8443/").user, URL(@"https://example.com:8443").port, URL(@"https://example.com/a b").path);
    IS(@"-1 0", @"%ld %ld", [@"Émile" localizedCompare:@"Frank"], [@"café" compare:@"cafe" options:NSDiacriticInsensitiveSearch]);
    IS(@"+10", @"%@", [@"010" stringByReplacingOccurrencesOfString:@"0" withString:@"+" options:NSAnchoredSearch range:WHOLE(@"010")]);

    NSString *text = @"Pay $15 at www.example.com.";
    NSRegularExpression *price = [NSRegularExpression regularExpressionWithPattern:@"(?<=\\$)(?<sum>\\d+)" options:0 error:NULL];
    IS(@"15", @"%@", [text substringWithRange:[[price firstMatchInString:text options:0 range:WHOLE(text)] rangeWithName:@"sum"]]);
    NSDataDetector *links = [NSDataDetector dataDetectorWithTypes:NSTextCheckingTypeLink error:NULL];
    IS(@"http://www.example.com", @"%@", [links firstMatchInString:text options:0 range:WHOLE(text)].URL);
}

static void checkDates(void) {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.timeZone = [NSTimeZone timeZoneWithName:@"America/New_York"];
    formatter.dateFormat = @"EEE d MMM yyyy HH:mm ZZZZZ";
    IS(@"Wed 31 Jan 2024 10:04 -05:00", @"%@", [formatter stringFromDate:DAY]);
    IS(@"1720108800", @"%.0f", [formatter dateFromString:@"Thu 4 Jul 2024 12:00 -04:00"].timeIntervalSince1970);
    [formatter setLocalizedDateFormatFromTemplate:@"yMMMd"];
    IS(@"Jan 31, 2024", @"%@", [formatter stringFromDate:DAY]);

    NSCalendar *calendar = NSCalendar.currentCalendar;
    NSDate *later = [calendar dateByAddingUnit:NSCalendarUnitMonth value:1 toDate:DAY options:0];
    IS(@"2024-02-29T15:04:05Z", @"%@", [[NSISO8601DateFormatter new] stringFromDate:later]);
    IS(@"29", @"%ld", [calendar components:NSCalendarUnitDay fromDate:DAY toDate:later options:0].day);
    IS(@"4 weeks ago", @"%@", [[NSRelativeDateTimeFormatter new] localizedStringFromTimeInterval:-28 * 86400]);
}

static void checkNumbers(void) {
    IS(@"$1,234.50", @"%@", [NSNumberFormatter localizedStringFromNumber:@1234.5 numberStyle:NSNumberFormatterCurrencyStyle]);
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"], formatter.numberStyle = NSNumberFormatterDecimalStyle;
    IS(@"1.234,5 0.25", @"%@ %@", [formatter stringFromNumber:@1234.5], [formatter numberFromString:@"0,25"]);
    IS(@"1.5 MB", @"%@", [NSByteCountFormatter stringFromByteCount:1500000 countStyle:NSByteCountFormatterCountStyleFile]);
}

static void checkCollections(void) {
    NSMapTable *table = [NSMapTable mapTableWithKeyOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality valueOptions:0];
    [table setObject:@"kept" forKey:(__bridge id)(void *)8];
    IS(@"1", @"%lu", table.count);
    NSComparator order = ^(NSNumber *one, NSNumber *other) { return [one compare:other]; };
    IS(@"2", @"%lu", [@[ @1, @3, @5 ] indexOfObject:@4 inSortedRange:(NSRange){0, 3} options:NSBinarySearchingInsertionIndex usingComparator:order]);
}

int main(void) {
    checkText(), checkDates(), checkNumbers(), checkCollections();
}
