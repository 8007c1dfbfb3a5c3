//! Values that would make the host loop, recurse or allocate without end. Each ends its own launch.

use cydios_device::DeviceError;

use super::cases::{Cases, check};

const DECLARATIONS: &str = r#"
void dispatch_apply(unsigned long, id, id);
Class objc_allocateClassPair(void *, const char *, long);
@interface Endless : NSSet @end
@implementation Endless
- (NSUInteger)count { return -1; }
- (id)objectEnumerator { return nil; }
@end
@interface Shrinking : NSObject @property NSMutableString *text; @end
@implementation Shrinking
- (BOOL)characterIsMember:(unsigned short)unit { SEND(void, _text, setString:, @""); return YES; }
@end
static NSString *large(void) { NSMutableString *text = [@"x" mutableCopy]; for (int i = 0; i < 20; i++) [text appendString:text]; return text; }
static NSArray *many(id one) { NSMutableArray *all = [NSMutableArray new]; for (int i = 0; i < 1000; i++) [all addObject:one]; return all; }
"#;

#[test]
fn endless_work_is_a_runaway() {
    let bodies = [
        "dispatch_apply(-1, nil, nil);",
        "SEND(id, [Endless new], allObjects);",
        "[NSJSONSerialization dataWithJSONObject:many(many(large())) options:0 error:NULL];",
        r#"[NSUserDefaults.standardUserDefaults setObject:many(many(large())) forKey:@"all"];"#,
        r#"[many(large()) componentsJoinedByString:@""];"#,
        "NSString *text = large(); for (int i = 0; i < 1000; i++) { UILabel *label = [UILabel new]; label.text = text; }",
        r#"[large() rangeOfString:[[large() substringToIndex:500000] stringByAppendingString:@"y"]];"#,
        "id all = SEND(id, APPLE(NSPredicate), predicateWithValue:, 1L);
         for (int i = 0; i < 64; i++) all = SEND(id, APPLE(NSCompoundPredicate), andPredicateWithSubpredicates:, (@[all, all]));
         SEND(BOOL, all, evaluateWithObject:);",
        "UIViewController *inner = [UIViewController new];
         for (int i = 0; i < 200; i++) { UIViewController *outer = [UIViewController new]; [outer addChildViewController:inner]; inner = outer; }",
    ];
    let mut cases = Cases::new(DECLARATIONS, "", bodies);
    cases.phone.device.runtime().set_instruction_limit(2_000_000);
    for body in bodies {
        let outcome = cases.run(body);
        assert!(matches!(outcome, Err(DeviceError::Runaway(_))), "{body}: {outcome:?}");
    }
}

#[test]
fn long_work_is_a_runaway_only_on_the_main_thread() {
    let declarations = "#define SPIN ^{ for (volatile int i = 0;;) i++; }
        @interface Root (Spin) @end @implementation Root (Spin) - (void)spin { SPIN(); } @end";
    let table = [
        ("dispatch_async(dispatch_get_main_queue(), SPIN);", true),
        ("dispatch_sync(dispatch_get_global_queue(0, 0), SPIN);", true),
        (
            "SEND(void, SEND(id, APPLE(NSOperationQueue), mainQueue), addOperationWithBlock:, SPIN);",
            true,
        ),
        ("dispatch_async(dispatch_get_global_queue(0, 0), SPIN);", false),
        ("SEND(void, [APPLE(NSOperationQueue) new], addOperationWithBlock:, SPIN);", false),
        ("SEND(void, APPLE(NSThread), detachNewThreadWithBlock:, SPIN);", false),
        ("SEND(void, self, performSelectorInBackground:withObject:, @selector(spin));", false),
    ];
    let mut cases = Cases::new(declarations, "", table.map(|case| case.0));
    cases.phone.device.runtime().set_instruction_limit(2_000_000);
    for (body, is_on_main) in table {
        match (cases.run(body), is_on_main) {
            (Err(DeviceError::Runaway(_)), true) | (Err(DeviceError::Unsupported(_)), false) => {}
            (outcome, _) => panic!("{body}: {outcome:?}"),
        }
    }
}

#[test]
fn rings_and_wild_values_are_survived() {
    check(
        DECLARATIONS,
        &[
            (
                r#"UITabBarController *tabs = [UITabBarController new]; NSMutableArray *all = [NSMutableArray new];
            for (int i = 0; i < 5; i++) [all addObject:[Page new]];
            [all addObject:tabs];
            @try { tabs.viewControllers = all; } @catch (NSException *it) { say(it.name); }"#,
                "NSInvalidArgumentException",
            ),
            (
                r#"dispatch_async(dispatch_get_main_queue(), ^{
                Page *modal = [Page new];
                [self presentViewController:modal animated:NO completion:^{
                    @try { [modal presentViewController:self.navigationController animated:NO completion:nil]; }
                    @catch (NSException *it) { say(it.name); }
                }];
            });"#,
                "NSInvalidArgumentException",
            ),
            (r#"SAY(@"%d", !objc_allocateClassPair((void *)16, "Orphan", 0));"#, "1"),
            (
                r#"Shrinking *set = [Shrinking new]; set.text = [@"abc" mutableCopy];
            SAY(@"%lu", SEND(NSArray *, set.text, componentsSeparatedByCharactersInSet:, set).count);"#,
                "4",
            ),
            (
                r#"UIView *outer = [UIView new], *inner = [UIView new];
            [self.view addSubview:outer]; [outer addSubview:inner]; SEND(void, inner, addLayoutGuide:, outer);
            inner.translatesAutoresizingMaskIntoConstraints = NO;
            [inner.topAnchor constraintEqualToAnchor:self.view.topAnchor constant:1e308].active = YES;
            say(@"laid");"#,
                "laid",
            ),
        ],
    );
}
