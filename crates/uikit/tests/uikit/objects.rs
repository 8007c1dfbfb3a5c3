//! Key-value coding and observing, invocations, operations and archives.

use super::phone::Phone;

const DECLARATIONS: &str = r#"
@interface NSObject (Undeclared)
+ (id)sortDescriptorWithKey:(id)key ascending:(BOOL)ascending;
+ (id)blockOperationWithBlock:(void (^)(void))block;
+ (id)archivedDataWithRootObject:(id)root;
+ (id)unarchiveObjectWithData:(id)data;
+ (id)dataWithPropertyList:(id)list format:(NSUInteger)format options:(NSUInteger)options error:(id *)error;
+ (id)propertyListWithData:(id)data options:(NSUInteger)options format:(NSUInteger *)format error:(id *)error;
- (id)sortedArrayUsingDescriptors:(id)descriptors;
- (id)methodSignatureForSelector:(SEL)selector;
- (void)invokeWithTarget:(id)target;
- (void)addOperation:(id)operation;
- (void)addDependency:(id)operation;
- (void)encodeObject:(id)object forKey:(id)key;
- (void)encodeDouble:(double)number forKey:(id)key;
- (id)decodeObjectForKey:(id)key;
- (double)decodeDoubleForKey:(id)key;
@end
#define APPLE(name) ((id)NSClassFromString(@#name))
@interface Pot : NSObject { NSInteger _cracks; }
@property(copy) NSString *name;
@property double size;
@property Pot *lid;
@end
@implementation Pot
+ (Pot *)named:(NSString *)name size:(double)size { Pot *pot = [self new]; pot.name = name; pot.size = size; return pot; }
- (void)encodeWithCoder:(id)coder {
    [coder encodeObject:_name forKey:@"name"];
    [coder encodeObject:_lid forKey:@"lid"];
    [coder encodeDouble:_size forKey:@"size"];
}
- (id)initWithCoder:(id)coder {
    self = [super init];
    _name = [coder decodeObjectForKey:@"name"];
    _lid = [coder decodeObjectForKey:@"lid"];
    _size = [coder decodeDoubleForKey:@"size"];
    return self;
}
@end
@interface CALayer : NSObject @end
@interface Dial : CALayer
@property double angle;
@property(getter=isLit) BOOL lit;
@property Pot *pot;
@end
@implementation Dial
@dynamic angle, lit, pot;
@end
@interface Agent : NSObject
@property Pot *pot;
@end
@implementation Agent
- (id)methodSignatureForSelector:(SEL)selector { return [_pot methodSignatureForSelector:selector]; }
- (void)forwardInvocation:(id)invocation { [invocation invokeWithTarget:_pot]; }
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    say([NSString stringWithFormat:@"%@:%@>%@", path, change[@"old"], change[@"new"]]);
}
@end
#define SAY(...) say([NSString stringWithFormat:__VA_ARGS__])
"#;

#[track_caller]
fn check(body: &str, expected: &str) {
    let source = format!(
        "{DECLARATIONS} @implementation Root - (void)viewDidAppear:(BOOL)animated {{
            Pot *pot = [Pot named:@\"jug\" size:2], *cup = [Pot named:@\"cup\" size:1]; {body} }} @end"
    );
    assert_eq!(Phone::running(&source).heard(), expected);
}

#[test]
fn keys_reach_accessors_variables_and_the_members_of_collections() {
    check(
        r#"[pot setValue:@2.5 forKey:@"size"]; [pot setValue:@3 forKey:@"cracks"];
        SAY(@"%g %@ %@", pot.size, [pot valueForKey:@"cracks"], [@[pot, cup] valueForKeyPath:@"@sum.size"]);
        id bySize = [APPLE(NSSortDescriptor) sortDescriptorWithKey:@"size" ascending:YES];
        say([[[@[pot, cup] sortedArrayUsingDescriptors:@[bySize]] valueForKey:@"name"] componentsJoinedByString:@","]);
        @try { [pot valueForKey:@"spout"]; } @catch (NSException *exception) { say(exception.name); }"#,
        "2.5 3 3.5 cup,jug NSUnknownKeyException",
    );
}

#[test]
fn an_observer_follows_its_key_path_until_it_is_removed() {
    check(
        r#"Agent *agent = [Agent new];
        pot.lid = cup;
        [pot addObserver:agent forKeyPath:@"lid.name" options:3 context:NULL];
        cup.name = @"mug"; pot.lid = [Pot named:@"cap" size:0]; cup.name = @"unheard"; pot.lid.name = @"top";
        [pot removeObserver:agent forKeyPath:@"lid.name"];
        pot.lid = cup;"#,
        "lid.name:cup>mug lid.name:mug>cap lid.name:cap>top",
    );
}

#[test]
fn a_message_is_forwarded_as_an_invocation() {
    check(
        r#"Agent *agent = [Agent new]; agent.pot = pot;
        ((Pot *)agent).size = 7.5;
        SAY(@"%g %@", ((Pot *)agent).size, ((Pot *)agent).name);"#,
        "7.5 jug",
    );
}

#[test]
fn an_operation_runs_later_and_after_those_it_depends_on() {
    check(
        r#"id first = [APPLE(NSBlockOperation) blockOperationWithBlock:^{ say(pot.name); }];
        id second = [APPLE(NSBlockOperation) blockOperationWithBlock:^{ say(cup.name); }];
        [second addDependency:first];
        [NSOperationQueue.mainQueue addOperation:second]; [NSOperationQueue.mainQueue addOperation:first];
        say(@"queued");"#,
        "queued jug cup",
    );
}

#[test]
fn archives_and_property_lists_give_back_what_went_in() {
    check(
        r#"pot.lid = cup; cup.lid = pot;
        id archive = [APPLE(NSKeyedArchiver) archivedDataWithRootObject:@{@"pots": @[pot]}];
        Pot *copy = [APPLE(NSKeyedUnarchiver) unarchiveObjectWithData:archive][@"pots"][0];
        SAY(@"%@ %g %d %d", copy.lid.name, copy.size, copy.lid.lid == copy, copy == pot);
        id lists = APPLE(NSPropertyListSerialization), list = @{@"a": @[@1, @2.5, @"b"]};
        id data = [lists dataWithPropertyList:list format:100 options:0 error:NULL];
        SAY(@"%d", [[lists propertyListWithData:data options:0 format:NULL error:NULL] isEqual:list]);
        SAY(@"%d", [lists dataWithPropertyList:@[pot] format:100 options:0 error:NULL] == nil);"#,
        "cup 2 1 0 1 1",
    );
}

#[test]
fn a_layer_keeps_its_dynamic_properties() {
    check(
        r#"Dial *dial = [Dial new], *other = [Dial new];
        [dial setValue:@1.5 forKey:@"angle"]; dial.lit = YES;
        @autoreleasepool { dial.pot = [Pot named:@"urn" size:0]; }
        SAY(@"%g %d %@ %g", dial.angle, dial.lit, dial.pot.name, other.angle);
        other.angle = 2; SAY(@"%@", [other valueForKey:@"angle"]);"#,
        "1.5 1 urn 0 2",
    );
}

#[test]
fn colours_fonts_and_points_come_back_from_an_archive() {
    let mut phone = Phone::running(
        r#"@protocol Coder
        + (id)archivedDataWithRootObject:(id)root;
        + (id)unarchiveObjectWithData:(id)data;
        - (void)encodeCGPoint:(CGPoint)point forKey:(id)key;
        - (CGPoint)decodeCGPointForKey:(id)key;
        @end
        @interface Pin : NSObject
        @property CGPoint place;
        @end
        @implementation Pin
        - (void)encodeWithCoder:(id<Coder>)coder { [coder encodeCGPoint:CGPointMake(3, 4) forKey:@"place"]; }
        - (id)initWithCoder:(id<Coder>)coder { _place = [coder decodeCGPointForKey:@"place"]; return self; }
        @end
        @implementation Root
        - (void)viewDidLoad {
            NSArray *saved = @[UIColor.whiteColor, [UIFont systemFontOfSize:9], [Pin new]];
            id data = [(Class<Coder>)NSClassFromString(@"NSKeyedArchiver") archivedDataWithRootObject:saved];
            NSArray *read = [(Class<Coder>)NSClassFromString(@"NSKeyedUnarchiver") unarchiveObjectWithData:data];
            id size = [read[1] valueForKey:@"pointSize"];
            say([NSString stringWithFormat:@"%d %@ %g", [read[0] isEqual:saved[0]], size, [read[2] place].y]);
        } @end"#,
    );
    assert_eq!(phone.heard(), "1 9 4");
}

#[test]
fn an_observer_of_a_layers_bounds_hears_of_its_views_new_size() {
    let mut phone = Phone::running(
        r#"@implementation Root
        - (void)viewDidLoad {
            UIView *box = [UIView new];
            [self.view addSubview:box];
            [[box valueForKey:@"layer"] addObserver:self forKeyPath:@"bounds" options:0 context:0];
            box.frame = CGRectMake(0, 0, 10, 10);
            box.frame = CGRectMake(5, 5, 10, 10);
        }
        - (void)observeValueForKeyPath:(NSString *)path ofObject:(id)layer change:(id)change context:(void *)context {
            say(path);
        } @end"#,
    );
    assert_eq!(phone.heard(), "bounds");
}

#[test]
fn images_and_colours_are_equal_by_name_and_fonts_by_size_and_style() {
    let mut phone = Phone::running(
        r#"@protocol Makers
        + (id)systemImageNamed:(id)name;
        + (id)colorNamed:(id)name;
        + (id)boldSystemFontOfSize:(CGFloat)size;
        @end
        @implementation Root
        - (void)viewDidLoad {
            Class<Makers> images = NSClassFromString(@"UIImage"), fonts = NSClassFromString(@"UIFont");
            id star = [images systemImageNamed:@"star"], bold = [fonts boldSystemFontOfSize:9];
            for (id other in @[[images systemImageNamed:@"star"], [images systemImageNamed:@"moon"]]) say([star isEqual:other] ? @"same" : @"other");
            for (id other in @[[fonts boldSystemFontOfSize:9], [UIFont systemFontOfSize:9]]) say([bold isEqual:other] ? @"same" : @"other");
            Class<Makers> colors = NSClassFromString(@"UIColor");
            for (id name in @[@"sky", @"sea"]) say([[colors colorNamed:@"sky"] isEqual:[colors colorNamed:name]] ? @"same" : @"other");
        } @end"#,
    );
    assert_eq!(phone.heard(), "same other same other same other");
}

#[test]
fn a_text_view_shows_what_is_done_to_its_storage() {
    let mut phone = Phone::running(
        r#"@protocol Storage
        - (void)replaceCharactersInRange:(NSRange)range withString:(id)text;
        @end
        @implementation Root
        - (void)viewDidLoad {
            UIView *notes = [[NSClassFromString(@"UITextView") alloc] initWithFrame:CGRectMake(0, 100, 300, 100)];
            [self.view addSubview:notes];
            id<Storage> storage = [notes valueForKey:@"textStorage"];
            [notes setValue:@"milk" forKey:@"text"];
            [storage replaceCharactersInRange:(NSRange){0, 1} withString:@"s"];
            say([notes valueForKey:@"text"]);
        } @end"#,
    );
    assert_eq!(phone.heard(), "silk");
}

#[test]
fn an_error_page_is_no_image_and_closed_parts_of_a_page_have_no_text() {
    let declarations = r#"
    @interface NSObject (Reading)
    - (id)initWithData:(id)data options:(id)options documentAttributes:(void *)attributes error:(void *)error;
    @end
    #define DATA(text) SEND(id, (id)text, dataUsingEncoding:, 4UL)
    "#;
    super::cases::check(
        declarations,
        &[
            (
                r#"id page = DATA(@"<h1>Gone</h1>"); SAY(@"%@", SEND(id, APPLE(UIImage), imageWithData:, page));"#,
                "(null)",
            ),
            (
                r#"id page = DATA(@"<details><summary>a</summary>b</details><dialog>c</dialog>");
                id options = @{NAMED(NSDocumentTypeDocumentAttribute): NAMED(NSHTMLTextDocumentType)};
                id text = [[APPLE(NSAttributedString) alloc] initWithData:page options:options documentAttributes:0 error:0];
                SAY(@"%@", SEND(id, text, string));"#,
                "a",
            ),
        ],
    );
}
