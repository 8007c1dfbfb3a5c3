//! What compiled Objective-C gets from Foundation's text, date and file classes.

use std::sync::{Arc, LazyLock};

use cydios_app::bundle::Bundle;
use cydios_runtime::foundation::Settings;
use cydios_runtime::frameworks;
use cydios_runtime::objc::{Library, Runtime};
use cydios_testkit::App;

const PRELUDE: &str = r#"
#import <Foundation/Formatting.h>
#define JOINED(list) [list componentsJoinedByString:@"|"]
#define HOLDS(object, ...) @([[NSPredicate predicateWithFormat:__VA_ARGS__] evaluateWithObject:object])
#define RAISED(call) ({ NSString *name; @try { call; } @catch (NSException *it) { name = it.name; } name; })
// Wednesday 31 January 2024, 15:04:05
#define DAY [NSDate dateWithTimeIntervalSince1970:1706713445]
#define CALENDAR NSCalendar.currentCalendar
static NSDateFormatter *pattern(NSString *format) {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.dateFormat = format;
    return formatter;
}
static id json(NSString *text) {
    return [NSJSONSerialization JSONObjectWithData:[text dataUsingEncoding:4] options:0 error:NULL];
}
static NSString *written(id object) {
    return [[NSString alloc] initWithData:[NSJSONSerialization dataWithJSONObject:object options:2 error:NULL] encoding:4];
}
static NSString *home(NSString *path) { return [NSHomeDirectory() stringByAppendingPathComponent:path]; }
int main(void) { return 0; }
"#;

static LIBRARY: LazyLock<Library> = LazyLock::new(frameworks::library);

/// Each expression is an object, which is described. None may fall into a gap.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let functions = cases.iter().enumerate().map(|(at, (expression, _))| {
        format!("NSString *case{at}(void) {{ return [NSString stringWithFormat:@\"%@\", {expression}]; }}\n")
    });
    let app = App::objc(&format!("{PRELUDE}{}", functions.collect::<String>())).build();
    let mut rt = Runtime::load(Arc::new(Bundle::open(&app).unwrap()), &LIBRARY, &[]).unwrap();
    rt.launch(Settings::default()).unwrap();
    for (at, (expression, expected)) in cases.iter().enumerate() {
        let function = rt.symbol(&format!("case{at}")).unwrap();
        assert_eq!(
            rt.turn(|rt| rt.call::<String>(function, ())).unwrap(),
            *expected,
            "{expression}"
        );
        assert_eq!(rt.take_gaps(), [], "{expression}");
    }
}

#[test]
fn strings() {
    check(&[
        (r#"@(@"a😀".length)"#, "3"),
        (r#"@(@" 42nd".integerValue)"#, "42"),
        (r#"@(@"1.5e1x".doubleValue)"#, "15"),
        (r#"@"éCLAIR au lait".capitalizedString"#, "Éclair Au Lait"),
        (r#"JOINED([@",a,,b" componentsSeparatedByString:@","])"#, "|a||b"),
        (r#"[@"aaa" stringByReplacingOccurrencesOfString:@"aa" withString:@"b"]"#, "ba"),
        (r#"@([@"abcABC" rangeOfString:@"b" options:1 | 4].location)"#, "4"),
        (r#"@([@"é 12" rangeOfString:@"\\d+" options:1024].location)"#, "2"),
        (r#"@([@"a" containsString:@""])"#, "0"),
        (r#"@([@"Row 9" localizedStandardCompare:@"row 10"])"#, "-1"),
        (
            r#"[@"  a b " stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet]"#,
            "a b",
        ),
        (
            r#"JOINED([@"1-2" componentsSeparatedByCharactersInSet:NSCharacterSet.decimalDigitCharacterSet.invertedSet])"#,
            "1|2",
        ),
        (
            r#"[@"é &" stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLQueryAllowedCharacterSet]"#,
            "%C3%A9%20&",
        ),
        (r#"@"/a/b.tar.gz/".pathExtension"#, "gz"),
        (r#"@"/a".stringByDeletingLastPathComponent"#, "/"),
        (r#"RAISED([@"a" substringFromIndex:2])"#, "NSRangeException"),
        (r#"RAISED([@"a" stringByAppendingString:nil])"#, "NSInvalidArgumentException"),
    ]);
}

#[test]
fn patterns() {
    check(&[
        (
            r#"[[NSRegularExpression regularExpressionWithPattern:@"(\\w)@(\\w)" options:0 error:NULL]
                stringByReplacingMatchesInString:@"é a@b" options:0 range:NSMakeRange(0, 5) withTemplate:@"$2\\$$1"]"#,
            "é b$a",
        ),
        (
            r##"({ unsigned colour; NSScanner *it = [NSScanner scannerWithString:@" #FF0z"];
                [it scanString:@"#" intoString:NULL]; [it scanHexInt:&colour]; @((int)colour); })"##,
            "4080",
        ),
        (r#"HOLDS(@"a@b.c", @"SELF MATCHES %@", @"\\w+@\\w+\\.\\w+")"#, "1"),
        (r#"HOLDS(@"a@b.c!", @"SELF MATCHES %@", @"\\w+@\\w+\\.\\w+")"#, "0"),
        (r#"HOLDS(@"Café", @"self contains[cd] 'CAFE' AND NOT (SELF IN {'a', 'b'})")"#, "1"),
        (r#"HOLDS(@"Café", @"SELF BEGINSWITH 'c' OR SELF LIKE 'C?f'")"#, "0"),
        (r#"HOLDS(@{@"age": @17}, @"%K >= %d", @"age", 18)"#, "0"),
        (r#"HOLDS(@[@1], @"ANY SELF == 1")"#, "1"),
    ]);
}

#[test]
fn dates_and_numbers() {
    check(&[
        (
            r#"[pattern(@"EEE d MMMM ''yy 'at' h:mm a Z") stringFromDate:DAY]"#,
            "Wed 31 January '24 at 3:04 PM +0000",
        ),
        (
            r#"[NSDateFormatter localizedStringFromDate:DAY dateStyle:2 timeStyle:0]"#,
            "Jan 31, 2024",
        ),
        (
            r#"@([[pattern(@"yyyyMMdd'T'HH:mm:ssZ") dateFromString:@"20240131T16:04:05+01:00"] isEqual:DAY])"#,
            "1",
        ),
        (r#"[pattern(@"yyyy-MM-dd") dateFromString:@"2023-02-29"]"#, "(null)"),
        (r#"@([CALENDAR components:512 fromDate:DAY].weekday)"#, "4"),
        (
            r#"[pattern(@"M/d") stringFromDate:[CALENDAR dateByAddingUnit:8 value:1 toDate:DAY options:0]]"#,
            "2/29",
        ),
        (
            r#"@([CALENDAR components:8 | 16 fromDate:DAY toDate:[CALENDAR dateByAddingUnit:16 value:40 toDate:DAY options:0] options:0].day)"#,
            "11",
        ),
        (r#"[NSNumberFormatter localizedStringFromNumber:@-1234.5 numberStyle:2]"#, "-$1,234.50"),
        (
            r#"[NSNumberFormatter localizedStringFromNumber:@1234567.125 numberStyle:1]"#,
            "1,234,567.125",
        ),
        (r#"[NSNumberFormatter localizedStringFromNumber:@0.256 numberStyle:3]"#, "26%"),
        (r#"[[NSNumberFormatter new] numberFromString:@"12"]"#, "12"),
        (r#"[[NSNumberFormatter new] numberFromString:@"12 pears"]"#, "(null)"),
    ]);
}

#[test]
fn json_and_files() {
    check(&[
        (
            r#"written(json(@"{\"b\": [true, 1, 1.5, null], \"a\": \"x/y\"}"))"#,
            r#"{"a":"x\/y","b":[true,1,1.5,null]}"#,
        ),
        (r#"json(@"3")"#, "(null)"),
        (r#"RAISED(written(@[DAY]))"#, "NSInvalidArgumentException"),
        (
            r#"@([@"kept" writeToFile:home(@"Documents/a") atomically:YES encoding:4 error:NULL])"#,
            "1",
        ),
        (
            r#"@([NSFileManager.defaultManager moveItemAtPath:home(@"Documents") toPath:home(@"tmp/D") error:NULL])"#,
            "1",
        ),
        (r#"[NSString stringWithContentsOfFile:home(@"tmp/D/a") encoding:4 error:NULL]"#, "kept"),
        (r#"@([NSFileManager.defaultManager fileExistsAtPath:home(@"Documents/a")])"#, "0"),
        (r#"@([@"x" writeToFile:home(@"../outside") atomically:YES encoding:4 error:NULL])"#, "0"),
    ]);
}
