//! Real compiled Objective-C, run against the runtime and Foundation.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use cydios_app::bundle::Bundle;
use cydios_runtime::foundation::Settings;
use cydios_runtime::frameworks;
use cydios_runtime::objc::{Library, Runtime, Stop};
use cydios_testkit::*;

const PRELUDE: &str = r#"
#import <Foundation/Foundation.h>
void say(NSString *line);
#define SAY(...) say([NSString stringWithFormat:__VA_ARGS__])
"#;

#[derive(Default)]
struct Said(Vec<String>);

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut library = frameworks::library();
    library.function("say", |rt, line: String| {
        rt.global::<Said>().0.push(line);
        Ok(())
    });
    library
});

fn app(declarations: &str, body: &str) -> App {
    App::objc(&format!("{PRELUDE}{declarations}\nint main(void) {{ {body} return 0; }}"))
}

fn load(app: &App) -> Runtime {
    let bundle = Arc::new(Bundle::open(&app.build()).unwrap());
    Runtime::load(bundle, &LIBRARY, &[]).unwrap()
}

fn run(rt: &mut Runtime) -> Result<String, Stop> {
    rt.launch(Settings::default())?;
    rt.turn(|rt| rt.run_until(Duration::from_secs(10)))?;
    Ok(rt.global::<Said>().0.join("|"))
}

/// Optimised and not, twice each, with nothing left to the fallback.
#[track_caller]
fn check(declarations: &str, body: &str, expected: &str) {
    for level in ["-O0", "-Oz"] {
        let mut rt = load(&app(declarations, body).flag(level));
        for _ in 0..2 {
            assert_eq!(run(&mut rt).unwrap(), expected, "{level}");
            assert_eq!(rt.take_gaps(), []);
        }
    }
}

#[test]
fn classes_load_initialise_and_inherit() {
    check(
        r#"
        typedef struct { double a, b, c, d, e, f; } Six;
        @interface Base : NSObject @property int number; @property CGRect frame; @property Six six; @end
        @implementation Base
        + (void)load { say(@"load"); }
        + (void)initialize { SAY(@"initialize %@", self); }
        - (NSString *)description { return @"base"; }
        @end
        @interface Child : Base @property(copy) NSString *name; @end
        @implementation Child
        - (NSString *)description { return [super.description stringByAppendingString:self.name]; }
        @end
        @interface NSString (Shout) - (NSString *)shout; @end
        @implementation NSString (Shout) - (NSString *)shout { return self.uppercaseString; } @end
        __attribute__((constructor)) static void early(void) { say(@"constructor"); }
        "#,
        r#"
        Child *child = [Child new], *none = nil;
        child.number = 7; child.name = @"é".shout; child.frame = (CGRect){{1, 2}, {3, 4}};
        [child setValue:@8 forKey:@"number"];
        child.six = (Six){1, 2, 3, 4, 5, 6};
        SAY(@"%@ %d %g %g %g", child, child.number, child.frame.size.height, child.six.f, none.frame.size.width);
        "#,
        "load|constructor|initialize Base|initialize Child|baseÉ 8 4 6 0",
    );
}

#[test]
fn references_are_counted_through_blocks_and_collections() {
    check(
        r#"
        @interface Thing : NSObject @property id next; @end
        @implementation Thing - (void)dealloc { say(@"dealloc"); } @end
        "#,
        r#"
        __weak Thing *weak; __block int calls = 0;
        NSMutableArray *kept = [NSMutableArray array];
        @autoreleasepool {
            Thing *thing = [Thing new]; weak = thing; thing.next = [Thing new];
            [kept addObject:^{ calls += thing != nil; }];
        }
        @autoreleasepool { ((void (^)(void))kept[0])(); SAY(@"%d %d", calls, weak != nil); }
        @autoreleasepool { [kept removeAllObjects]; }
        SAY(@"%d", weak != nil);
        "#,
        "1 1|dealloc|dealloc|0",
    );
}

#[test]
fn exceptions_unwind_through_the_app_and_the_host() {
    check(
        r#"
        __attribute__((noinline)) static void fail(NSArray *array) {
            @try { [array enumerateObjectsUsingBlock:^(id o, NSUInteger i, BOOL *s) { (void)array[5]; }]; }
            @catch (NSString *wrong) { say(@"wrong"); }
            @finally { say(@"finally"); }
        }
        "#,
        r#"
        NSUInteger before = @"abc".length;
        @try { fail(@[ @1 ]); } @catch (NSException *e) { SAY(@"%@ %lu", e.name, before); }
        @try { @try { @throw @"text"; } @catch (id any) { @throw; } } @catch (NSString *text) { say(text); }
        @try { [NSException raise:@"Mine" format:@"%d", 4]; } @catch (NSException *e) { say(e.reason); }
        "#,
        "finally|NSRangeException 3|text|4",
    );
}

/// A function with no frame record has no compact encoding, and so is described in DWARF.
#[test]
fn exceptions_unwind_through_a_function_with_no_frame_pointer() {
    check(
        r#"
        void relay(void (*function)(void));
        __asm__(".text\n.globl _relay\n.p2align 2\n_relay:\n.cfi_startproc\n"
                "stp x19, x30, [sp, #-32]!\n.cfi_def_cfa_offset 32\n.cfi_offset w30, -24\n.cfi_offset w19, -32\n"
                "mov x19, #0\nblr x0\nldp x19, x30, [sp], #32\nret\n.cfi_endproc\n");
        static void fail(void) { @throw @"thrown"; }
        "#,
        r#"
        NSUInteger before = @"abc".length;
        @try { relay(fail); } @catch (NSString *text) { SAY(@"%@ %lu", text, before); }
        "#,
        "thrown 3",
    );
}

#[test]
fn methods_can_be_swizzled_and_forwarded() {
    check(
        r#"
        @interface NSArray (Twice) @end
        @implementation NSArray (Twice) - (NSUInteger)twice { return 2 * [self twice]; } @end
        @interface Relay : NSObject @end
        @implementation Relay - (id)forwardingTargetForSelector:(SEL)s { return @"four"; } @end
        "#,
        r#"
        method_exchangeImplementations(class_getInstanceMethod(NSArray.class, @selector(count)),
                                       class_getInstanceMethod(NSArray.class, @selector(twice)));
        id relay = [Relay new];
        objc_setAssociatedObject(relay, @selector(count), @"kept", 1);
        SAY(@"%lu %lu %@", @[ @1, @2, @3 ].count, ((NSString *)relay).length, objc_getAssociatedObject(relay, @selector(count)));
        "#,
        "6 4 kept",
    );
}

#[test]
fn collections_compare_by_value() {
    check(
        "@interface NSArray (More) - (NSArray *)sortedArrayUsingSelector:(SEL)s; @end",
        r#"
        NSMutableDictionary *all = [@{ @"a" : @1, @2 : @"two", @[ @1 ] : @YES } mutableCopy];
        all[@"a"] = nil;
        SAY(@"%lu %@ %@", all.count, all[@2.0], all[@[ @1 ]]);
        SAY(@"%lu", [NSSet setWithArray:@[ @"x", @"X".lowercaseString, @1 ]].count);
        say([[[NSArray arrayWithObjects:@3, @1.5, @2, nil] sortedArrayUsingSelector:@selector(compare:)] componentsJoinedByString:@","]);
        NSMutableArray *list = [@[ @1, @2 ] mutableCopy];
        @try { for (id item in list) [list removeObject:item]; } @catch (NSException *e) { say(e.name); }
        "#,
        "2 two 1|2|1.5,2,3|NSGenericException",
    );
}

#[test]
fn queues_and_timers_run_in_virtual_time() {
    check(
        "",
        r#"
        __block int ticks = 0;
        double start = NSDate.date.timeIntervalSince1970;
        [NSTimer scheduledTimerWithTimeInterval:1 repeats:YES block:^(NSTimer *timer) {
            SAY(@"tick %g", NSDate.date.timeIntervalSince1970 - start);
            if (++ticks == 2) [timer invalidate];
        }];
        dispatch_after(dispatch_time(0, 1500000000), dispatch_get_main_queue(), ^{ say(@"after"); });
        dispatch_async(dispatch_get_main_queue(), ^{ say(@"async"); });
        static dispatch_once_t token;
        for (int i = 0; i < 2; i++) dispatch_once(&token, ^{ say(@"once"); });
        "#,
        "once|async|tick 1|after|tick 2",
    );
}

#[test]
fn a_long_chain_of_objects_can_be_freed() {
    check(
        r#"
        static int freed;
        @interface Link : NSObject @property Link *next; @end
        @implementation Link - (void)dealloc { freed++; } @end
        "#,
        r#"
        @autoreleasepool {
            Link *head;
            for (int i = 0; i < 1000; i++) { Link *link = [Link new]; link.next = head; head = link; }
        }
        SAY(@"%d", freed);
        "#,
        "1000",
    );
}

/// The vectors are those of RFC 1321 and RFC 2202.
#[test]
fn digests_match_their_standards() {
    check(
        r#"
        void CC_MD5(const void *, unsigned, void *);
        void CCHmac(unsigned, const void *, unsigned long, const void *, unsigned long, void *);
        "#,
        r#"
        unsigned char out[20];
        CC_MD5("abc", 3, out); SAY(@"%02x%02x%02x", out[0], out[1], out[15]);
        CCHmac(0, "Jefe", 4, "what do ya want for nothing?", 28, out); SAY(@"%02x%02x%02x", out[0], out[1], out[19]);
        "#,
        "900172|effc79",
    );
}

#[test]
fn urls_and_decimals_are_taken_apart_and_put_together() {
    check(
        r#"
        @interface NSURLComponents : NSObject
        + (instancetype)componentsWithString:(NSString *)text;
        @property NSArray *queryItems; @property NSString *host; @property(readonly) NSURL *URL;
        @end
        @interface NSDecimalNumber : NSNumber
        + (instancetype)decimalNumberWithString:(NSString *)text;
        - (instancetype)decimalNumberByAdding:(id)other;
        @end
        "#,
        r#"
        NSURLComponents *parts = [NSURLComponents componentsWithString:@"https://a.test:81/x%20y/?q=1%262"];
        say([parts.queryItems[0] valueForKey:@"value"]);
        parts.host = @"b.test"; parts.queryItems = parts.queryItems;
        SAY(@"%@ %@", parts.URL, parts.URL.path);
        SAY(@"%@", [[NSDecimalNumber decimalNumberWithString:@"0.1"] decimalNumberByAdding:@0.2]);
        "#,
        "1&2|https://b.test:81/x%20y/?q=1%262 /x y|0.3",
    );
}

#[test]
fn files_are_private_and_last_until_a_fresh_install() {
    let app = app(
        "void *fopen(const char *, const char *); int fputs(const char *, void *), fclose(void *);",
        r#"
        NSString *path = [NSTemporaryDirectory() stringByAppendingPathComponent:@"log"];
        void *file = fopen(path.UTF8String, "a"); fputs("ab", file); fclose(file);
        NSString *note = [NSBundle.mainBundle pathForResource:@"note" ofType:@"txt"];
        SAY(@"%lu %lu", [NSData dataWithContentsOfFile:path].length, [NSData dataWithContentsOfFile:note].length);
        SAY(@"%d %d", !fopen(note.UTF8String, "w"), !fopen("/bin/sh", "r"));
        "#,
    );
    let mut rt = load(&app.file("note.txt", "hello"));
    for (keep_data, length) in [(false, 2), (true, 4), (false, 2)] {
        rt.launch(Settings { keep_data, ..Settings::default() }).unwrap();
        assert_eq!(rt.global::<Said>().0, [format!("{length} 5"), "1 1".to_owned()]);
    }
}

#[test]
fn every_way_of_linking_loads_a_framework_first() {
    let framework = format!(
        "{PRELUDE}@interface Kit : NSObject {{ long a, b; }} @end
        @implementation Kit + (void)load {{ say(@\"kit\"); }}
        - (id)init {{ self = [super init]; a = b = -1; return self; }} @end"
    );
    // The app's view of its superclass lacks the ivars, so its own have to slide.
    let app = app(
        r#"
        @interface Kit : NSObject @end
        @interface Own : Kit @property long number; @end
        @implementation Own + (void)load { say(@"app"); } @end
        "#,
        r#"SAY(@"%ld", [Own new].number);"#,
    );
    for (name, variant) in app.framework("Kit", &framework).variants() {
        assert_eq!(run(&mut load(&variant)).unwrap(), "kit|app|0", "{name}");
    }
}

#[test]
fn xml_and_calendar_fields_are_read() {
    check(
        r#"
        @interface NSXMLParser : NSObject - (id)initWithData:(NSData *)d; - (BOOL)parse; @property(weak) id delegate; @end
        @interface Reader : NSObject @end
        @implementation Reader
        - (void)parser:(id)p didStartElement:(id)name namespaceURI:(id)u qualifiedName:(id)q attributes:(NSDictionary *)all {
            SAY(@"%@ %@", name, all[@"k"]);
        }
        - (void)parser:(id)p foundCharacters:(NSString *)text { say(text); }
        @end
        int *gmtime(const long *); long timegm(int *);
        "#,
        r#"
        Reader *reader = [Reader new];
        for (NSString *text in @[ @"<a k='&lt;'>x&amp;</a>", @"<b k='1'>" ]) {
            NSXMLParser *parser = [[NSXMLParser alloc] initWithData:[text dataUsingEncoding:NSUTF8StringEncoding]];
            parser.delegate = reader;
            SAY(@"%d", [parser parse]);
        }
        long leap_day = 951782400; int *fields = gmtime(&leap_day);
        SAY(@"%d %d %d %ld", fields[3], fields[4], fields[5], timegm(fields) - leap_day);
        "#,
        "a <|x|&|1|b 1|0|29 1 100 0",
    );
}

const FAULTY: &str = r#"
@interface NSObject (Missing) - (void)noSuchMethod; - (id)scriptingProperties; @end
@interface Echo : NSObject @end
@implementation Echo - (id)forwardingTargetForSelector:(SEL)s { return [Echo new]; } @end
@interface Faulty : NSObject @end
@implementation Faulty
- (void)raise { (void)@[][0]; say(@"never"); }
- (void)fault { *(volatile int *)8 = 1; say(@"never"); }
- (void)spin { for (volatile int i = 0;;) i++; }
- (void)recurse { [self recurse]; say(@"never"); }
- (void)reenter { [@[ @1 ] enumerateObjectsUsingBlock:^(id o, NSUInteger i, BOOL *s) { [self reenter]; }]; }
- (void)grow { NSMutableString *text = [@"x" mutableCopy]; for (;;) [text appendString:text]; }
- (void)forward { [[Echo new] noSuchMethod]; }
- (void)unknown { [self noSuchMethod]; }
- (void)unmodelled { [self scriptingProperties]; }
@end
"#;

fn provoke(rt: &mut Runtime, selector: &str) -> Result<(), Stop> {
    rt.launch(Settings::default())?;
    rt.turn(|rt| rt.new_object("Faulty").and_then(|faulty| rt.tell(faulty, selector, ())))
}

#[test]
fn a_crash_names_its_kind_and_method_without_symbols() {
    let mut rt = load(&app(FAULTY, "").flag("--strip"));
    for (selector, kind) in [("raise", "NSRangeException"), ("fault", "SIGSEGV")] {
        let crash = provoke(&mut rt, selector).unwrap_err().crash().unwrap();
        let method = format!("-[Faulty {selector}]");
        assert_eq!((crash.kind.as_str(), &crash.frames[0]), (kind, &method));
        assert_eq!(Vec::from_iter(rt.take_methods()), [method]);
    }
}

#[test]
fn a_runaway_ends_only_its_own_launch() {
    let mut rt = load(&app(FAULTY, "say(@\"fine\");"));
    rt.set_instruction_limit(1_000_000);
    for selector in ["spin", "recurse", "reenter", "forward", "grow"] {
        let stop = provoke(&mut rt, selector).unwrap_err();
        assert!(matches!(stop, Stop::Runaway(_)), "{selector}: {stop}");
        assert_eq!(run(&mut rt).unwrap(), "fine");
    }
}

#[test]
fn a_gap_is_counted_and_is_never_a_crash() {
    let mut rt = load(&app(FAULTY, ""));
    assert_eq!(rt.take_gaps(), [], "binding an import is no use of it");
    let stop = provoke(&mut rt, "unknown").unwrap_err();
    assert!(
        stop.crash().is_none() && stop.to_string().contains("-[Faulty noSuchMethod]"),
        "{stop}"
    );
    provoke(&mut rt, "unmodelled").unwrap();
    let gaps: Vec<_> =
        rt.take_gaps().into_iter().map(|gap| (gap.api, gap.count, gap.inert)).collect();
    assert_eq!(gaps, [("-[NSObject scriptingProperties]".to_owned(), 1, false)]);
}
