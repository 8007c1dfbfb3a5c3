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
    NSRegularExpression *address = [NSRegularExpression regularExpressionWithPattern:@"^[\\w-\\.]+@\\w+$" options:0 error:NULL];
    IS(@"1", @"%lu", [address numberOfMatchesInString:@"a-b.c@d" options:0 range:WHOLE(@"a-b.c@d")]);
    NSError *error;
    IS(@"(null)", @"%@", [NSRegularExpression regularExpressionWithPattern:@"(a" options:0 error:&error]);
    IS(@"2048", @"%ld", error.code);
}

static void checkRunsOfAttributes(void) {
    NSMutableAttributedString *text = [[NSMutableAttributedString alloc] initWithString:@"abcdef"];
    [text addAttribute:@"bold" value:@YES range:(NSRange){1, 4}];
    [text addAttribute:@"red" value:@YES range:(NSRange){2, 1}];
    NSRange run;
    [text attribute:@"bold" atIndex:2 longestEffectiveRange:&run inRange:WHOLE(text)];
    IS(@"{1, 4} 0", @"%@ %d", NSStringFromRange(run), [text isEqual:[[NSAttributedString alloc] initWithString:@"abcdef"]]);

    NSMutableString *starts = [NSMutableString new];
    [text enumerateAttribute:@"bold" inRange:WHOLE(text) options:NSAttributedStringEnumerationReverse usingBlock:^(id value, NSRange range, BOOL *stop) {
        [starts appendString:@(range.location).stringValue];
    }];
    IS(@"510", @"%@", starts);
    [text enumerateAttribute:@"bold" inRange:WHOLE(text) options:0 usingBlock:^(id value, NSRange range, BOOL *stop) {
        [text replaceCharactersInRange:range withString:value ? @"*" : @"--"];
    }];
    IS(@"--*--", @"%@", text.string);
}

static void checkJSON(void) {
    NSData *wide = [@"{\"id\":[18446744073709551615]}" dataUsingEncoding:NSUTF16LittleEndianStringEncoding];
    id read = [NSJSONSerialization JSONObjectWithData:wide options:0 error:NULL];
    NSData *written = [NSJSONSerialization dataWithJSONObject:read options:NSJSONWritingPrettyPrinted error:NULL];
    IS(@"{\n  \"id\" : [\n    18446744073709551615\n  ]\n}", @"%@", [[NSString alloc] initWithData:written encoding:NSUTF8StringEncoding]);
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
    IS(@"2024-03-10 07:00:00 +0000", @"%@", [formatter.timeZone nextDaylightSavingTimeTransitionAfterDate:DAY]);
}

static void checkNumbers(void) {
    IS(@"$1,234.50", @"%@", [NSNumberFormatter localizedStringFromNumber:@1234.5 numberStyle:NSNumberFormatterCurrencyStyle]);
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"], formatter.numberStyle = NSNumberFormatterDecimalStyle;
    IS(@"1.234,5 0.25", @"%@ %@", [formatter stringFromNumber:@1234.5], [formatter numberFromString:@"0,25"]);
    IS(@"1.5 MB", @"%@", [NSByteCountFormatter stringFromByteCount:1500000 countStyle:NSByteCountFormatterCountStyleFile]);
    formatter.roundingIncrement = @0.25, formatter.formatWidth = 6, formatter.paddingCharacter = @"*";
    IS(@"**1,25", @"%@", [formatter stringFromNumber:@1.3]);
}

static void checkUnits(void) {
    NSMeasurement *pressure = [[NSMeasurement alloc] initWithDoubleValue:1 unit:NSUnitPressure.bars];
    IS(@"1000", @"%g", [pressure measurementByConvertingToUnit:NSUnitPressure.hectopascals].doubleValue);
    NSLengthFormatter *heights = [NSLengthFormatter new];
    heights.forPersonHeightUse = YES, heights.numberFormatter.maximumFractionDigits = 0;
    IS(@"5 ft, 11 in", @"%@", [heights stringFromMeters:1.8]);
    NSMassFormatter *masses = [NSMassFormatter new];
    masses.unitStyle = NSFormattingUnitStyleLong;
    IS(@"1 kilogram", @"%@", [masses stringFromValue:1 unit:NSMassFormatterUnitKilogram]);
}

static void checkCollections(void) {
    IS(@"1", @"%d", [[NSNull performSelector:@selector(allocWithZone:) withObject:nil] isEqual:NSNull.null]);
    IS(@"1 0", @"%d %d", [@[] conformsToProtocol:@protocol(NSMutableCopying)], [[NSObject new] conformsToProtocol:@protocol(NSCopying)]);
    IS(@"2", @"%lu", [[[[NSCountedSet alloc] initWithArray:@[ @1, @1 ]] copy] countForObject:@1]);
    NSData *data = [NSData dataWithBytes:"abcde" length:5];
    IS(@"{length = 5, bytes = 0x6162636465} <61626364 65>", @"%@ %@", data, data.debugDescription);
    NSMapTable *table = [NSMapTable mapTableWithKeyOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality valueOptions:0];
    [table setObject:@"kept" forKey:(__bridge id)(void *)8];
    IS(@"1", @"%lu", table.count);
    NSComparator order = ^(NSNumber *one, NSNumber *other) { return [one compare:other]; };
    IS(@"2", @"%lu", [@[ @1, @3, @5 ] indexOfObject:@4 inSortedRange:(NSRange){0, 3} options:NSBinarySearchingInsertionIndex usingComparator:order]);
}

static void checkArchives(void) {
    NSMutableAttributedString *text = [[NSMutableAttributedString alloc] initWithString:@"abc"];
    [text addAttribute:@"bold" value:@YES range:(NSRange){1, 1}];
    NSDictionary *cookie = @{@"Name": @"a", @"Value": @"b", @"Domain": @"example.com", @"Path": @"/"};
    NSArray *values = @[
        text, [NSTimeZone timeZoneWithName:@"Europe/Paris"], [NSIndexPath indexPathWithIndex:3], [NSIndexSet indexSetWithIndex:4],
        [NSValue valueWithRange:(NSRange){1, 2}], [NSHTTPCookie cookieWithProperties:cookie],
    ];
    for (id value in values) {
        id read = [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:value]];
        IS([NSStringFromClass([value class]) stringByAppendingString:@" 1"], @"%@ %d", [read class], [read isEqual:value]);
    }
    NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:[NSError errorWithDomain:@"shop" code:-3 userInfo:nil]];
    IS(@"-3", @"%ld", [(NSError *)[NSKeyedUnarchiver unarchiveObjectWithData:archive] code]);

    NSString *path = [NSTemporaryDirectory() stringByAppendingPathComponent:@"once"];
    BOOL wasWritten = [archive writeToFile:path options:NSDataWritingWithoutOverwriting error:NULL];
    IS(@"1 0", @"%d %d", wasWritten, [archive writeToFile:path options:NSDataWritingWithoutOverwriting error:NULL]);
    IS(@"com.apple.Foundation", @"%@", [NSBundle bundleForClass:NSArray.class].bundleIdentifier);
}

int main(void) {
    checkText(), checkRunsOfAttributes(), checkJSON(), checkDates(), checkNumbers(), checkUnits(), checkCollections();
    checkArchives();
    IS(@"It's Non-Stop_Fun 1St", @"%@", @"it's NON-stop_fun 1st".capitalizedString);
    IS(@"1e-05 0.0001 1e+16", @"%@ %@ %@", @1e-5, @1e-4, @1e16);

    IS(@"The file doesn’t exist.", @"%@", [NSError errorWithDomain:NSCocoaErrorDomain code:4 userInfo:nil].localizedDescription);
    IS(@"The operation couldn’t be completed. File exists", @"%@", [NSError errorWithDomain:NSPOSIXErrorDomain code:17 userInfo:nil].localizedDescription);
    NSDateFormatter *feed = [NSDateFormatter new];
    feed.dateFormat = @"d MMM yyyy HH:mm zzz";
    IS(@"0", @"%.0f", [[feed dateFromString:@"15 Jan 2025 02:41 PDT"] timeIntervalSinceDate:[feed dateFromString:@"15 Jan 2025 09:41 GMT"]]);
}
