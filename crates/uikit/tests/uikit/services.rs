//! The keychain, Core Foundation, permissions and the network.

use cydios_core::network::{Stub, Wanted};
use cydios_device::{Device, Input, Reset};

use super::cases::{Cases, check};
use super::phone::Phone;

const KEYCHAIN: &str = r#"
int SecItemAdd(id, void *), SecItemCopyMatching(id, void *), SecItemUpdate(id, id), SecItemDelete(id);
static id item(NSDictionary *more) {
    NSMutableDictionary *item = [more mutableCopy];
    item[NAMED(kSecClass)] = NAMED(kSecClassGenericPassword);
    item[NAMED(kSecAttrAccount)] = @"ann";
    return item;
}
static id secret(NSString *text) { return @{NAMED(kSecValueData) : [text dataUsingEncoding:4]}; }
static void find(void) {
    void *data = NULL;
    int status = SecItemCopyMatching(item(@{NAMED(kSecReturnData) : @YES}), &data);
    SAY(@"%d(%@)", status, [[NSString alloc] initWithData:(__bridge_transfer id)data encoding:4]);
}
"#;

#[test]
fn keychain_items_are_added_changed_and_deleted() {
    check(
        KEYCHAIN,
        &[
            (
                r#"find(); SAY(@"%d %d", SecItemAdd(item(secret(@"one")), NULL), SecItemAdd(item(secret(@"two")), NULL)); find();
            SecItemUpdate(item(@{}), secret(@"three")); find(); SecItemDelete(item(@{})); find();"#,
                "-25300() 0 -25299 0(one) 0(three) -25300()",
            ),
            (
                r#"SAY(@"%d %d", SecItemAdd(secret(@"of no class"), NULL), SecItemDelete(@{}));"#,
                "-50 -50",
            ),
            (
                r#"void *added = NULL; SecItemAdd(item(@{NAMED(kSecReturnAttributes) : @YES}), &added);
            say(((__bridge_transfer NSDictionary *)added)[NAMED(kSecAttrAccount)]);"#,
                "ann",
            ),
        ],
    );
}

#[test]
fn the_keychain_lasts_until_a_reset() {
    let body = r#"find(); SecItemAdd(item(secret(@"kept")), NULL);"#;
    let mut cases = Cases::new(KEYCHAIN, "", [body]);
    assert_eq!(cases.run(body).unwrap(), "-25300()");
    let usual = std::mem::replace(&mut cases.launch.reset, Reset::None);
    assert_eq!(cases.run(body).unwrap(), "0(kept)");
    cases.launch.reset = usual;
    assert_eq!(cases.run(body).unwrap(), "-25300()");
}

#[test]
fn core_foundation_shares_its_objects_with_foundation() {
    let declarations = r#"
        #define OWNED __attribute__((ns_returns_retained)) id
        OWNED CFStringCreateWithCString(void *, const char *, unsigned);
        OWNED CFURLCreateStringByAddingPercentEscapes(void *, id, id, id, unsigned);
        OWNED CFUUIDCreate(void *); OWNED CFUUIDCreateString(void *, id);
        BOOL CFStringGetCString(id, char *, long, unsigned), CFEqual(id, id);
        id CFArrayGetValueAtIndex(id, long), CFDictionaryGetValue(id, id), CFBundleGetMainBundle(void), CFBundleGetValueForInfoDictionaryKey(id, id);
        void *CFDataCreate(void *, const char *, long), CFRelease(void *);
        long CFDataGetLength(void *), CFGetRetainCount(void *);
        extern void *const kCFAllocatorSystemDefault;
        #define UTF8 0x08000100
    "#;
    check(
        declarations,
        &[
            (
                r#"say(CFStringCreateWithCString(kCFAllocatorSystemDefault, "caf\xe9", 0x201));"#,
                "café",
            ),
            (
                r#"char text[4]; SAY(@"%d %d %d %s", CFStringGetCString(@"four", text, 4, UTF8), CFStringGetCString(@"é", text, 4, 0x600), CFStringGetCString(@"one", text, 4, UTF8), text);"#,
                "0 0 1 one",
            ),
            (
                r#"say(CFURLCreateStringByAddingPercentEscapes(0, @"a b&[é]", @"[", @"&", UTF8));"#,
                "a%20b%26[%C3%A9%5D",
            ),
            (r#"SAY(@"%lu", [CFUUIDCreateString(0, CFUUIDCreate(0)) length]);"#, "36"),
            (
                r#"SAY(@"%@ %@ %d", CFArrayGetValueAtIndex(@[@1, @2], 1), CFDictionaryGetValue(@{@"a" : @3}, @"a"), CFEqual(NAMED(kCFBooleanTrue), @YES));"#,
                "2 3 1",
            ),
            (
                "say(CFBundleGetValueForInfoDictionaryKey(CFBundleGetMainBundle(), NAMED(kCFBundleExecutableKey)));",
                "App",
            ),
            (
                r#"void *data; @autoreleasepool { data = CFDataCreate(0, "abc", 3); }
            SAY(@"%ld %ld", CFDataGetLength(data), CFGetRetainCount(data)); CFRelease(data);"#,
                "3 1",
            ),
        ],
    );
}

#[test]
fn a_prompt_is_answered_once() {
    let declarations = r#"
        #define GRANTED ^(BOOL is_granted) { SAY(@"%d", is_granted); }
        #define STATUS ^(long status) { SAY(@"%ld", status); }
        @interface Root (Location) @end
        @implementation Root (Location)
        - (void)locationManager:(id)manager didUpdateLocations:(NSArray *)all { SAY(@"%lu", all.count); }
        - (void)locationManager:(id)manager didFailWithError:(NSError *)error { SAY(@"error %ld", error.code); }
        @end
    "#;
    let refuse = "Don\u{2019}t Allow";
    let table = [
        (
            "SEND(void, APPLE(AVCaptureDevice), requestAccessForMediaType:completionHandler:, NAMED(AVMediaTypeVideo), GRANTED);",
            [("OK", "1"), (refuse, "0")],
        ),
        (
            "SEND(void, [APPLE(CNContactStore) new], requestAccessForEntityType:completionHandler:, nil, GRANTED);",
            [("OK", "1"), (refuse, "0")],
        ),
        (
            "SEND(void, APPLE(PHPhotoLibrary), requestAuthorization:, STATUS);",
            [("Allow Full Access", "3"), (refuse, "2")],
        ),
        (
            "SEND(void, APPLE(ATTrackingManager), requestTrackingAuthorizationWithCompletionHandler:, STATUS);",
            [("Allow", "3"), ("Ask App Not to Track", "2")],
        ),
        (
            r#"static id manager; manager = [APPLE(CLLocationManager) new]; [manager setValue:self forKey:@"delegate"];
            SEND(void, manager, requestWhenInUseAuthorization); SEND(void, manager, startUpdatingLocation);"#,
            [("Allow While Using App", "1"), (refuse, "error 1")],
        ),
    ];
    let reasons = ["Camera", "Contacts", "PhotoLibrary", "UserTracking", "LocationWhenInUse"]
        .map(|subject| format!("<key>NS{subject}UsageDescription</key><string>Why</string>"));
    let mut cases = Cases::new(declarations, &reasons.concat(), table.map(|case| case.0));
    for (body, answers) in table {
        for (button, expected) in answers {
            assert_eq!(cases.run(body).unwrap(), "", "{body}");
            cases.phone.send(Input::AnswerSystemAlert(button.into()));
            assert_eq!(cases.phone.heard(), expected, "{body}");
            let usual = std::mem::replace(&mut cases.launch.reset, Reset::None);
            assert_eq!(
                (cases.run(body).unwrap().as_str(), cases.gaps()),
                (expected, vec![]),
                "{body}"
            );
            cases.launch.reset = usual;
        }
    }
}

const NETWORK: &str = r#"
#define URL [NSURL URLWithString:@"https://a.test/list"]
#define REQUEST [NSURLRequest requestWithURL:URL]
void *SCNetworkReachabilityCreateWithName(void *, const char *);
BOOL SCNetworkReachabilityGetFlags(void *, unsigned *);
@interface Root (Network) @end
@implementation Root (Network)
- (void)connection:(id)connection didReceiveData:(NSData *)data { SAY(@"%lu", data.length); }
- (void)connectionDidFinishLoading:(id)connection { say(@"done"); }
- (void)connection:(id)connection didFailWithError:(NSError *)error { SAY(@"%ld", error.code); }
- (void)URLSession:(id)session dataTask:(id)task didReceiveData:(NSData *)data { SAY(@"%lu", data.length); }
- (void)URLSession:(id)session task:(id)task didCompleteWithError:(NSError *)error { SAY(@"%ld", error.code); }
@end
#define SESSION SEND(id, NSURLSession.class, sessionWithConfiguration:delegate:delegateQueue:, nil, self)
"#;

#[test]
fn only_a_stubbed_url_answers() {
    let table = [
        (
            r#"[[NSURLSession.sharedSession dataTaskWithURL:URL completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
            SAY(@"%ld %lu %ld", ((NSHTTPURLResponse *)response).statusCode, data.length, error.code); }] resume];"#,
            "0 0 -1009",
            "201 48 0",
        ),
        ("[SEND(id, SESSION, dataTaskWithURL:, URL) resume];", "-1009", "48 0"),
        (
            "id task = SEND(id, SESSION, dataTaskWithURL:, URL); [task resume]; SEND(void, task, cancel);",
            "-999",
            "-999",
        ),
        (
            "SEND(id, APPLE(NSURLConnection), connectionWithRequest:delegate:, REQUEST, self);",
            "-1009",
            "48 done",
        ),
        (
            r#"SAY(@"%lu", SEND(NSData *, NSData.class, dataWithContentsOfURL:, URL).length);"#,
            "0",
            "48",
        ),
        (
            r#"SAY(@"%@", SEND(NSArray *, NSArray.class, arrayWithContentsOfURL:, URL).firstObject);"#,
            "(null)",
            "a",
        ),
        (
            r#"unsigned flags; SCNetworkReachabilityGetFlags(SCNetworkReachabilityCreateWithName(0, "a.test"), &flags); SAY(@"%u", flags);"#,
            "0",
            "2",
        ),
    ];
    let stub = Stub {
        wants: Wanted::url("https://a.test/*"),
        status: 201,
        body: "<plist><array><string>a</string></array></plist>".as_bytes().into(),
        ..Stub::default()
    };
    let mut cases = Cases::new(NETWORK, "", table.map(|case| case.0));
    for (body, offline, online) in table {
        for (stubs, expected) in [(vec![], offline), (vec![stub.clone()], online)] {
            cases.launch.is_offline = stubs.is_empty();
            cases.launch.stubs = stubs;
            assert_eq!(
                (cases.run(body).unwrap().as_str(), cases.gaps()),
                (expected, vec![]),
                "{body}"
            );
        }
    }
}

#[test]
fn private_data_is_seen_however_it_is_read() {
    let declarations = "
        #define MANAGER SEND(id, APPLE(ASIdentifierManager), sharedManager)
        #define GETTER NSSelectorFromString(@\"advertisingIdentifier\")
        #define CALL(function) ((id (*)(id, SEL))function)(MANAGER, GETTER)
    ";
    let bodies = [
        "[MANAGER performSelector:GETTER];",
        r#"[MANAGER valueForKey:@"advertisingIdentifier"];"#,
        "CALL(SEND(void *, MANAGER, methodForSelector:, GETTER));",
        "[MANAGER performSelector:GETTER withObject:nil afterDelay:0];",
    ];
    let mut cases = Cases::new(declarations, "", bodies);
    for body in bodies {
        cases.run(body).unwrap();
        let accesses = cases.phone.device.take_trace().accesses;
        assert!(
            accesses.iter().any(|access| access.api.contains("advertisingIdentifier")),
            "{body}"
        );
    }
}

#[test]
fn a_tail_call_is_put_down_to_its_image() {
    let source = "@implementation Root
        - (void)viewDidLoad { [self performSelector:@selector(read) withObject:nil afterDelay:0]; }
        - (id)read { return UIPasteboard.generalPasteboard.string; }
        @end";
    let mut phone = Phone::launching(&Phone::app(source).flag("-Os"));
    let accesses = phone.device.take_trace().accesses;
    assert_eq!(accesses.iter().map(|access| &access.image).collect::<Vec<_>>(), ["App"]);
}

#[test]
fn private_data_is_seen_however_it_leaves() {
    let declarations = r#"
        #define URL [NSURL URLWithString:[@"https://a.test/?" stringByAppendingString:UIPasteboard.generalPasteboard.string]]
    "#;
    let bodies = [
        "[UIApplication.sharedApplication openURL:URL options:@{} completionHandler:nil];",
        "SEND(id, [APPLE(WKWebView) new], loadRequest:, [NSURLRequest requestWithURL:URL]);",
        "SEND(void *, [APPLE(SFSafariViewController) new], initWithURL:, URL);",
        "SEND(id, NSDictionary.class, dictionaryWithContentsOfURL:, URL);",
    ];
    let mut cases = Cases::new(declarations, "", bodies);
    for body in bodies {
        cases.run(body).unwrap();
        let sendings = cases.phone.device.take_trace().sendings;
        let sendings: Vec<_> =
            sendings.iter().map(|sending| (&*sending.category, &*sending.to)).collect();
        assert_eq!(sendings, [("pasteboard", "a.test")], "{body}");
    }
}
