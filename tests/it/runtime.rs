//! Real compiled Objective-C, run against the runtime and Foundation.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use cydios::bundle::Bundle;
use cydios::emulator::foundation::Settings;
use cydios::emulator::frameworks;
use cydios::emulator::objc::{Library, Runtime, Stop};

use crate::support::*;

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

const FAULTY: &str = r#"
@interface NSObject (Missing) - (void)noSuchMethod; - (id)scriptingProperties; @end
@interface Faulty : NSObject @end
@implementation Faulty
- (void)raise { (void)@[][0]; say(@"never"); }
- (void)fault { *(volatile int *)8 = 1; say(@"never"); }
- (void)spin { for (volatile int i = 0;;) i++; }
- (void)recurse { [self recurse]; say(@"never"); }
- (void)reenter { [@[ @1 ] enumerateObjectsUsingBlock:^(id o, NSUInteger i, BOOL *s) { [self reenter]; }]; }
- (void)grow { NSMutableString *text = [@"x" mutableCopy]; for (;;) [text appendString:text]; }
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
    rt.set_instruction_limit(3_000_000);
    for selector in ["spin", "recurse", "reenter", "grow"] {
        let stop = provoke(&mut rt, selector).unwrap_err();
        assert!(matches!(stop, Stop::Runaway(_)), "{selector}: {stop}");
        assert_eq!(run(&mut rt).unwrap(), "fine");
    }
}

#[test]
fn a_gap_is_counted_and_is_never_a_crash() {
    let mut rt = load(&app(FAULTY, ""));
    let stop = provoke(&mut rt, "unknown").unwrap_err();
    assert!(
        matches!(&stop, Stop::Unsupported(reason) if reason.contains("-[Faulty noSuchMethod]"))
    );
    provoke(&mut rt, "unmodelled").unwrap();
    let gaps: Vec<_> =
        rt.take_gaps().into_iter().map(|gap| (gap.api, gap.count, gap.inert)).collect();
    assert_eq!(gaps, [("-[NSObject scriptingProperties]".to_owned(), 1, false)]);
}
