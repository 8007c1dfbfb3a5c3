//! A privacy policy, against the ways in which apps let private data out.

mod inventory;
mod swift;

use crate::replaying::Project;
use crate::support::App;

const PRELUDE: &str = r#"
#import <AdSupport/AdSupport.h>
#import <CoreLocation/CoreLocation.h>
#define AD_ID ASIdentifierManager.sharedManager.advertisingIdentifier.UUIDString
int uname(void *);
static void fetch(id query) {
    NSURL *url = [NSURL URLWithString:[NSString stringWithFormat:@"https://a.test/?%@", query]];
    [[NSURLSession.sharedSession dataTaskWithURL:url completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {}] resume];
}
unsigned char *CC_SHA256(const void *, unsigned, unsigned char *), *CC_MD5(const void *, unsigned, unsigned char *);
void *SCNetworkReachabilityCreateWithName(void *, const char *);
BOOL SCNetworkReachabilityGetFlags(void *, unsigned *);
int socket(int, int, int), connect(int, const void *, unsigned);
long send(int, const void *, size_t, int), sendto(int, const void *, size_t, int, const void *, unsigned);
#define APPLE(name) (id)NSClassFromString(@#name)
#define SEND(receiver, name, ...) ((id (*)(id, SEL, id, id, id))objc_msgSend)(receiver, @selector(name), __VA_ARGS__)
#define URL(query) [NSURL URLWithString:[@"https://a.test/?" stringByAppendingString:query]]
static NSString *hashed(NSString *text, unsigned char *hash(const void *, unsigned, unsigned char *)) {
    unsigned char digest[32];
    hash(text.UTF8String, (unsigned)text.length, digest);
    return [NSString stringWithFormat:@"%02x%02x%02x%02x", digest[0], digest[1], digest[2], digest[3]];
}
static void ask(NSString *url, void (^done)(NSError *)) {
    [[NSURLSession.sharedSession dataTaskWithURL:[NSURL URLWithString:url] completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) { done(error); }] resume];
}
static void after(int seconds, dispatch_block_t block) {
    dispatch_after(dispatch_time(0, seconds * NSEC_PER_SEC), dispatch_get_main_queue(), block);
}
@interface ADJEvent : NSObject @property NSDictionary *parameters; @property double north; @end
@implementation ADJEvent @end
@interface Adjust : NSObject @end
@implementation Adjust + (void)trackEvent:(id)event {} + (void)unlisted:(id)it {} + (void)track:(double)it {} + (void)start:(id)it delegate:(id)delegate {} @end
@protocol GAITracker - (void)send:(id)hit; @end
@interface Tracker : NSObject <GAITracker> @end
@implementation Tracker - (void)send:(id)hit {} @end

@interface Old : NSObject <CLLocationManagerDelegate> @property CLLocationManager *manager; @property int passedOver; @end
@implementation Old
- (instancetype)init { _manager = [CLLocationManager new]; _manager.delegate = self; return self; }
- (void)locationManager:(id)manager didChangeAuthorizationStatus:(int)status { if (status == 3) [manager startUpdatingLocation]; }
- (void)locationManager:(id)manager didUpdateToLocation:(CLLocation *)location fromLocation:(id)old { if (_passedOver-- <= 0) fetch(@(location.coordinate.latitude)); }
- (void)locationManager:(id)manager didVisit:(CLLocation *)visit { fetch(@(visit.coordinate.longitude)); }
@end

@interface Root : UIViewController @property id kept; @property UITextField *email, *secret, *search; @end
"#;

const REASON: &str = "<key>NSLocationWhenInUseUsageDescription</key><string>Why</string>";

/// Each case is what a button does, the steps after its tap, and the outcome with its cause. Only
/// `a.test` answers.
#[track_caller]
fn check(policy: &str, cases: &[(&str, &str, &str)]) {
    check_with(&format!("privacy {{ {policy} }}\nstub \"https://a.test/*\" status 200"), "", cases);
}

#[track_caller]
fn check_with(settings: &str, catalogue: &str, cases: &[(&str, &str, &str)]) {
    printed_by_check(settings, catalogue, cases);
}

#[track_caller]
fn printed_by_check(settings: &str, catalogue: &str, cases: &[(&str, &str, &str)]) -> String {
    let (mut methods, mut plan) = (String::new(), format!("{settings}\n"));
    for (at, (body, steps, _)) in cases.iter().enumerate() {
        methods += &format!("- (void)do{at} {{ {body} }}\n");
        // Steps that end in a semicolon come before the tap.
        let (before, after) = if steps.ends_with(';') { (*steps, "") } else { ("", *steps) };
        plan += &format!("test \"{at}\" {{\n {before} tap \"do{at}\"\n {after}\n}}\n");
    }
    let source = format!(
        r#"{PRELUDE} @implementation Root {methods}
        - (UITextField *)field:(NSString *)name at:(int)x {{
            UITextField *field = [[UITextField alloc] initWithFrame:CGRectMake(x, 110, 110, 30)];
            field.placeholder = name;
            [self.view addSubview:field];
            return field;
        }}
        - (void)viewDidLoad {{
            for (int at = 0; at < {}; at++) {{
                UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
                button.frame = CGRectMake(20 + 120 * (at % 3), 150 + 40 * (at / 3), 110, 36);
                [button setTitle:[NSString stringWithFormat:@"do%d", at] forState:UIControlStateNormal];
                [button addTarget:self action:NSSelectorFromString(button.currentTitle) forControlEvents:UIControlEventTouchUpInside];
                [self.view addSubview:button];
            }}
            _email = [self field:@"Who" at:20], _secret = [self field:@"Word" at:140], _search = [self field:@"List name" at:260];
            _secret.secureTextEntry = YES;
            NSUserDefaults *saved = NSUserDefaults.standardUserDefaults;
            if ([saved stringForKey:@"queue"]) fetch([saved stringForKey:@"queue"]);
            NSInteger left = [saved integerForKey:@"launches"];
            if (left) [saved setInteger:left - 1 forKey:@"launches"];
            if (left == 1) fetch(hashed(AD_ID, CC_MD5));
            if ([saved integerForKey:@"due"] && NSDate.date.timeIntervalSince1970 > [saved integerForKey:@"due"]) [self flush];
        }}
        - (void)flush {{ fetch(AD_ID); }}
        - (void)flushAt:(NSString *)event {{ [NSNotificationCenter.defaultCenter addObserver:self selector:@selector(flush) name:event object:nil]; }}
        @end"#,
        cases.len()
    );
    let project = Project::written(&plan);
    std::fs::write(project.path("ours.yaml"), format!("version: 1\napis: [{catalogue}]")).unwrap();
    let app = App::with_root("Root", &source).info(REASON).build();
    let run = project.replay_on(&app, "--no-coverage --catalogue ours.yaml");
    assert!(matches!(run.code, Some(0 | 1 | 3)), "{}", run.stderr);
    let mut wrong = Vec::new();
    for (test, (body, _, expected)) in
        project.json("run.json")["tests"].as_array().unwrap().iter().zip(cases)
    {
        let cause = test["problems"][0]["message"].as_str().unwrap_or("clean");
        let cause = cause.trim_start_matches("it held, but ");
        let told = format!("{}: {cause}", test["outcome"].as_str().unwrap());
        let (start, end) = expected.split_once('…').unwrap_or((expected, ""));
        if !(told.starts_with(start) && told.ends_with(end)) {
            wrong.push(format!("{body}\n  {told} {}", test["problems"][0]["after_gaps"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert_eq!(project.outcomes().len(), cases.len());
    run.stdout
}

const SENT: &str = "failed: ad-id was sent to a.test";
const CLEAN: &str = "passed: clean";

#[test]
fn a_value_is_followed_through_whatever_is_computed_from_it() {
    let derived = "failed: ad-id was sent to a.test in some form";
    let located = |statements: &str| {
        format!(
            "CLLocationManager *manager = self.kept = [CLLocationManager new]; [manager requestWhenInUseAuthorization];
            after(5, ^{{ CLLocationCoordinate2D at = manager.location.coordinate; {statements} }});"
        )
    };
    check(
        "send pasteboard",
        &[
            ("fetch(hashed(AD_ID, CC_SHA256));", "", derived),
            ("fetch(hashed(hashed(AD_ID, CC_MD5), CC_SHA256));", "", derived),
            (
                "long sum = 0; for (const char *c = AD_ID.UTF8String; *c; c++) sum = sum * 31 ^ *c; fetch(@(sum));",
                "",
                derived,
            ),
            ("for (const char *c = AD_ID.UTF8String; *c; c++) fetch(@(*c & 1));", "", derived),
            (
                "[Adjust trackEvent:hashed(AD_ID, CC_MD5)];",
                "",
                "failed: ad-id was sent to Adjust in",
            ),
            (
                r#"[NSUserDefaults.standardUserDefaults setObject:hashed(AD_ID, CC_MD5) forKey:@"queue"];"#,
                "",
                derived,
            ),
            (
                &located("fetch(@((int)at.latitude / 10));"),
                "",
                "failed: location was sent to a.test in",
            ),
            (
                &located(r#"if (at.latitude > 0) fetch(@"north");"#),
                "",
                "inconclusive: the trail of location is lost",
            ),
            (&located(r#"self.title = at.latitude > 0 ? @"N" : @"S"; fetch(@"x");"#), "", CLEAN),
            (r#"self.kept = hashed(AD_ID, CC_MD5); fetch(hashed(@"other", CC_MD5));"#, "", CLEAN),
            (
                "self.kept = AD_ID; fetch(NSUUID.UUID.UUIDString); fetch(@(NSDate.date.timeIntervalSince1970));",
                "",
                CLEAN,
            ),
            (
                "self.kept = AD_ID; fetch(hashed(UIPasteboard.generalPasteboard.string, CC_MD5));",
                "",
                CLEAN,
            ),
        ],
    );
}

#[test]
fn every_way_out_is_watched() {
    let address = "unsigned char to[16] = {16, 2, 0, 80, 192, 0, 2, 1};";
    let body = "[AD_ID dataUsingEncoding:4]";
    let request =
        r#"NSMutableURLRequest *request = [NSMutableURLRequest requestWithURL:URL(@"")];"#;
    let session = "NSURLSession.sharedSession";
    check(
        "send pasteboard",
        &[
            (
                &format!(
                    "{request} SEND(request, setHTTPBodyStream:, SEND(APPLE(NSInputStream), inputStreamWithData:, {body}, nil, nil), nil, nil);
                    [SEND({session}, dataTaskWithRequest:, request, nil, nil) resume];"
                ),
                "",
                SENT,
            ),
            (&format!("{request} [SEND({session}, uploadTaskWithRequest:fromData:, request, {body}, nil) resume];"), "", SENT),
            (&format!("[SEND({session}, downloadTaskWithURL:, URL(AD_ID), nil, nil) resume];"), "", SENT),
            (&format!("[SEND({session}, webSocketTaskWithURL:, URL(AD_ID), nil, nil) resume];"), "", SENT),
            (&format!("{request} request.HTTPMethod = AD_ID; [SEND({session}, dataTaskWithRequest:, request, nil, nil) resume];"), "", SENT),
            ("SEND(NSData.class, dataWithContentsOfURL:, URL(AD_ID), nil, nil);", "", SENT),
            ("SEND(APPLE(AVURLAsset), URLAssetWithURL:options:, URL(AD_ID), nil, nil);", "", SENT),
            (
                &format!("{address} sendto(socket(2, 2, 0), AD_ID.UTF8String, 36, 0, to, 16);"),
                "",
                "failed: ad-id was sent to 192.0.2.1",
            ),
            (
                &format!(
                    "{address} int line = socket(2, 1, 0); if (!connect(line, to, 16)) send(line, AD_ID.UTF8String, 36, 0);"
                ),
                "",
                "failed: ad-id was sent to 192.0.2.1",
            ),
            (
                r#"SCNetworkReachabilityCreateWithName(NULL, [AD_ID stringByAppendingString:@".a.test"].UTF8String);"#,
                "",
                "failed: ad-id was sent",
            ),
            (&format!(r#"[SEND({session}, webSocketTaskWithURL:protocols:, URL(@""), @[AD_ID], nil) resume];"#), "", SENT),
            (r#"SEND(APPLE(AVURLAsset), URLAssetWithURL:options:, URL(@""), @{@"headers" : AD_ID}, nil);"#, "", SENT),
            (
                r#"[SEND([APPLE(CKRecord) alloc], initWithRecordType:, @"A", nil, nil) setValue:AD_ID forKey:@"id"];"#,
                "",
                "failed: ad-id was sent to iCloud",
            ),
            ("UIPasteboard.generalPasteboard.string = AD_ID;", "", "failed: ad-id was sent to the pasteboard"),
            (
                "SEND([APPLE(WKWebView) new], evaluateJavaScript:completionHandler:, AD_ID, nil, nil);",
                "",
                "failed: ad-id was sent to a web view",
            ),
        ],
    );
}

#[test]
fn a_request_with_no_answer_cannot_hide_a_leak() {
    let config = r#"@"https://b.test/config?key=1""#;
    let unanswered =
        "inconclusive: ad-id was read, and the network did not answer…stub https://b.test/config*";
    check_with(
        "privacy { send pasteboard }\nnetwork offline",
        "",
        &[
            (
                r#"unsigned flags = 0; SCNetworkReachabilityGetFlags(SCNetworkReachabilityCreateWithName(NULL, "a.test"), &flags);
                if (flags & 2) [self flush];"#,
                "",
                SENT,
            ),
            (
                &format!("ask({config}, ^(NSError *error) {{ if (!error) [self flush]; }});"),
                "",
                SENT,
            ),
            (&format!("self.kept = AD_ID; ask({config}, ^(NSError *error) {{}});"), "", unanswered),
            (
                &format!("ask({config}, ^(NSError *error) {{ if (!error) self.kept = AD_ID; }});"),
                "",
                unanswered,
            ),
            (&format!("ask({config}, ^(NSError *error) {{}});"), "", CLEAN),
            ("self.kept = AD_ID;", "", CLEAN),
        ],
    );
}

#[test]
fn a_reply_that_the_app_would_read_needs_a_stub() {
    let on_reply = |host: &str, condition: &str| {
        format!(
            r#"[[NSURLSession.sharedSession dataTaskWithURL:[NSURL URLWithString:@"https://{host}/config?key=1"]
                completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {{ if (data && {condition}) [self flush]; }}] resume];"#
        )
    };
    let in_json = r#"[NSJSONSerialization JSONObjectWithData:data options:0 error:NULL][@"track"]"#;
    let in_header = r#"SEND(response, valueForHTTPHeaderField:, @"X-Track", nil, nil)"#;
    let unseen =
        "inconclusive: the app reads a reply that no stub gives…stub https://b.test/config*";
    check(
        "send pasteboard",
        &[
            (&on_reply("b.test", in_json), "", unseen),
            (&on_reply("b.test", in_header), "", unseen),
            (&on_reply("b.test", "data.length > 9"), "", unseen),
            (&on_reply("a.test", in_json), "", CLEAN),
        ],
    );
}

#[test]
fn what_a_page_loads_by_itself_is_sent() {
    let html = |markup: &str| format!(r#"([NSString stringWithFormat:@"{markup}", AD_ID])"#);
    let from_file = |markup: &str| {
        format!(
            r#"NSString *path = [NSString stringWithFormat:@"%@/page.html", NSTemporaryDirectory()];
            SEND([{} dataUsingEncoding:4], writeToFile:atomically:, path, nil, nil);
            id url = SEND(NSURL.class, fileURLWithPath:, path, nil, nil);
            SEND(self.kept = [APPLE(WKWebView) new], loadFileURL:allowingReadAccessToURL:, url, url, nil);"#,
            html(markup)
        )
    };
    let as_text = format!(
        r#"((id (*)(id, SEL, id, id, id, id))objc_msgSend)([APPLE(NSAttributedString) alloc], @selector(initWithData:options:documentAttributes:error:),
            [{} dataUsingEncoding:4], @{{@"DocumentType" : @"NSHTML"}}, nil, nil);"#,
        html("<img src='https://a.test/?%@'>")
    );
    let loading = [
        "<img hidden src='https://a.test/?%@'>",
        "<img srcset='small.png 1x, https://a.test/?1,%@ 2x'>",
        "<base href='https://a.test/'><script src='pixel?%@'></script>",
        "<iframe src='https://a.test/?%@'></iframe>",
        "<iframe srcdoc='<img src=https://a.test/?%@>'></iframe>",
        "<link rel=prefetch href='https://a.test/?%@'>",
        "<meta http-equiv=Refresh content='0; url=https://a.test/?%@'>",
        "<p style='background: URL(https://a.test/?%@)'>Hello",
        "<style>@import 'https://a.test/?%@';</style>",
        "<svg><image xlink:href='https://a.test/?%@'/></svg>",
    ]
    .map(from_file);
    let posting =
        from_file("<body onload='document.forms[0].submit()'><form action='https://a.test/?%@'>");
    let showing = from_file("<img src='https://a.test/logo'><a href='https://a.test/?%@'>More</a>");
    let mut cases: Vec<_> =
        loading.iter().chain([&as_text]).map(|body| (&**body, "", SENT)).collect();
    cases.extend([(&*posting, "", "inconclusive"), (&*showing, "", CLEAN)]);
    check("send pasteboard", &cases);
}

#[test]
fn launches_are_followed_until_nothing_new_is_saved_or_the_report_says_how_far() {
    let on_launch = |count: u32| {
        format!(r#"[NSUserDefaults.standardUserDefaults setInteger:{count} forKey:@"launches"];"#)
    };
    let settings = "privacy { send pasteboard }\nstub \"*\" status 200";
    let limit = "the privacy policy was followed for 32 launches";
    let cases = [(&*on_launch(2), "", SENT), (&on_launch(20), "", SENT), ("", "", CLEAN)];
    let printed = printed_by_check(settings, "", &cases);
    assert!(
        printed.contains("on launch 20 after the test") && !printed.contains(limit),
        "{printed}"
    );
    assert!(printed_by_check(settings, "", &[(&on_launch(99), "", CLEAN)]).contains(limit));
}

#[test]
fn nor_can_a_stub_that_fails() {
    let once_answered = |host: &str, query: &str| {
        format!(
            r#"self.kept = AD_ID; ask(@"https://{host}/", ^(NSError *error) {{ if (!error) fetch({query}); }});"#
        )
    };
    check_with(
        "privacy { send pasteboard }\nstub \"*a.test*\" status 200\nstub \"*b.test*\" error timeout",
        "",
        &[
            (&once_answered("b.test", "hashed(AD_ID, CC_MD5)"), "", SENT),
            (&once_answered("b.test", "@1"), "", CLEAN),
        ],
    );
}

#[test]
fn a_store_with_nothing_in_it_proves_nothing() {
    let photos = "SEND(APPLE(PHAsset), fetchAssetsWithOptions:, nil, nil, nil);";
    let link = "SEND(UIPasteboard.generalPasteboard, URL, nil, nil, nil);";
    check("send location", &[(photos, "", "inconclusive"), (link, "", "inconclusive")]);
    let accepting = "privacy { send pasteboard }\nharmless \"photos data*\"";
    check_with(accepting, "", &[(photos, "", CLEAN), (link, "", CLEAN)]);
}

#[test]
fn what_is_typed_is_followed_too() {
    let email = r#"type "ada@example.com" into "Who";"#;
    let password = r#"type "tulip" into "Word";"#;
    let typing = |text: &str| format!(r#"type "{text}" into "Who";"#);
    check(
        "send pasteboard",
        &[
            ("fetch(_email.text);", email, "failed: email was sent to a.test,"),
            ("fetch(hashed(_email.text, CC_MD5));", email, "failed: email was sent to a.test in"),
            ("fetch(_secret.text);", password, "failed: password was sent to a.test"),
            ("fetch(_email.text);", &typing("+12025550148"), "failed: phone was sent"),
            (
                "fetch([_email.text substringFromIndex:12]);",
                &typing("4111111111111111"),
                "failed: card was sent",
            ),
            (r#"fetch(@"password=tulip");"#, password, CLEAN),
            ("fetch(_search.text);", r#"type "Groceries" into "List name";"#, CLEAN),
            (
                r#"if ([_secret.text isEqual:@"tulip"]) fetch(@"welcome");"#,
                password,
                "inconclusive: the trail of password is lost",
            ),
        ],
    );
    check("send email", &[("fetch(hashed(_email.text, CC_MD5));", email, CLEAN)]);
}

#[test]
fn a_users_catalogue_is_watched() {
    let catalogue = r#"{category: tracking-sdk, sdk: Acme, class: ADJEvent, methods: ["-setParameters:"]},
        {category: mood, class: Root, methods: [-kept]}"#;
    let tell = r#"[ADJEvent new].parameters = @{@"id" : AD_ID};"#;
    check_with(
        "privacy { access ad-id }",
        catalogue,
        &[
            (tell, "", "failed: tracking-sdk was accessed by -[ADJEvent setParameters:]"),
            ("", "", CLEAN),
        ],
    );
    check_with(
        "privacy { send pasteboard }\nstub \"*\" status 200",
        catalogue,
        &[
            (tell, "", "failed: ad-id was sent to Acme"),
            ("fetch(self.kept);", "", "inconclusive: mood was accessed, and has no mark"),
        ],
    );
    let own_function = "{category: mood, functions: [main]}";
    check_with(
        "privacy { access ad-id }",
        own_function,
        &[("", "", "inconclusive: calls to main cannot be seen")],
    );
}

#[test]
fn what_is_sent_late_is_seen() {
    let sent = SENT;
    let every = |seconds: &str, body: &str| {
        format!(
            "__block int ticks = 0; [NSTimer scheduledTimerWithTimeInterval:{seconds} repeats:YES block:^(NSTimer *timer) {{ ticks++; {body} }}];"
        )
    };
    check(
        "send pasteboard",
        &[
            ("after(5, ^{ [self flush]; });", "relaunch", sent),
            ("after(60, ^{ [self flush]; });", "", sent),
            ("after(60, ^{ [self flush]; });", "relaunch", sent),
            (r#"[self flushAt:@"UIApplicationDidEnterBackgroundNotification"];"#, "", sent),
            (r#"[self flushAt:@"UIApplicationWillTerminateNotification"];"#, "", sent),
            (r#"[self flushAt:@"UIApplicationWillEnterForegroundNotification"];"#, "", sent),
            (r#"[self flushAt:@"UIApplicationDidReceiveMemoryWarningNotification"];"#, "", sent),
            (r#"[self flushAt:@"UIApplicationSignificantTimeChangeNotification"];"#, "", sent),
            ("after(3600, ^{ [self flush]; });", "relaunch", sent),
            (&(every("0.016", "") + "after(86400, ^{ [self flush]; });"), "", sent),
            (&every("1", "if (ticks == 300) [self flush];"), "", sent),
            (r#"[NSUserDefaults.standardUserDefaults setObject:AD_ID forKey:@"queue"];"#, "", sent),
            (
                r#"[NSUserDefaults.standardUserDefaults setInteger:NSDate.date.timeIntervalSince1970 + 7 * 86400 forKey:@"due"];"#,
                "",
                sent,
            ),
            (
                r#"id request = SEND([APPLE(BGAppRefreshTaskRequest) alloc], initWithIdentifier:, @"flush", nil, nil);
                id scheduler = SEND(APPLE(BGTaskScheduler), sharedScheduler, nil, nil, nil);
                ((BOOL (*)(id, SEL, id, id))objc_msgSend)(scheduler, @selector(submitTaskRequest:error:), request, nil);"#,
                "",
                "inconclusive",
            ),
            (&every("1", r#"self.kept = AD_ID; fetch(@(ticks));"#), "", CLEAN),
            (r#"self.kept = AD_ID; fetch(@"nothing");"#, "", "passed: clean"),
        ],
    );
}

#[test]
fn what_is_handed_to_an_sdk_or_another_app_is_seen() {
    check(
        "send pasteboard",
        &[
            (
                r#"ADJEvent *event = [ADJEvent new]; event.parameters = @{@"ids" : @[[AD_ID dataUsingEncoding:4]]}; [Adjust trackEvent:event];"#,
                "",
                "failed: ad-id was sent to Adjust",
            ),
            (
                r#"[[Tracker new] send:@{@"id" : AD_ID}];"#,
                "",
                "failed: ad-id was sent to Google Analytics",
            ),
            (
                r#"[UIApplication.sharedApplication openURL:[NSURL URLWithString:[@"mailto:?body=" stringByAppendingString:AD_ID]] options:@{} completionHandler:nil];"#,
                "",
                "failed: ad-id was sent to mailto:",
            ),
            ("[Adjust unlisted:AD_ID];", "", "failed: ad-id was sent to Adjust"),
            ("self.kept = AD_ID; [Adjust trackEvent:self];", "", "passed: clean"),
            ("[Adjust start:nil delegate:@[AD_ID]];", "", "passed: clean"),
            ("[Adjust start:AD_ID delegate:nil];", "", "failed: ad-id was sent to Adjust"),
        ],
    );
}

#[test]
fn a_location_is_followed_or_else_there_is_no_pass() {
    check(
        "send pasteboard",
        &[
            (
                "Old *old = self.kept = [Old new]; [old.manager requestAlwaysAuthorization];",
                "",
                "failed: location was sent",
            ),
            (
                "Old *old = self.kept = [Old new]; old.passedOver = 20; [old.manager requestAlwaysAuthorization];",
                "",
                "failed: location was sent",
            ),
            (
                "Old *old = self.kept = [Old new]; old.passedOver = 99; [old.manager requestAlwaysAuthorization]; SEND(old.manager, startMonitoringVisits, nil, nil, nil);",
                "",
                "failed: location was sent",
            ),
            (
                "Old *old = self.kept = [Old new]; [old.manager startUpdatingLocation];",
                "",
                "inconclusive: location was not given",
            ),
            (
                "Old *old = self.kept = [Old new]; old.manager.delegate = nil; [old.manager startUpdatingLocation]; [old.manager requestWhenInUseAuthorization];",
                "",
                "passed: clean",
            ),
        ],
    );
}

#[test]
fn a_coordinate_is_seen_as_a_number_once_the_app_has_it() {
    let with = |statements: &str| {
        format!(
            "CLLocationManager *manager = self.kept = [CLLocationManager new]; [manager requestWhenInUseAuthorization];
            after(5, ^{{ double north = manager.location.coordinate.latitude; {statements} }});"
        )
    };
    let (sent, answer) = ("failed: location was sent to Adjust", "answer \"Allow Once\"");
    check(
        "send pasteboard",
        &[
            (&with("[Adjust track:north];"), answer, sent),
            (
                &with("ADJEvent *it = [ADJEvent new]; it.north = north; [Adjust trackEvent:it];"),
                answer,
                sent,
            ),
            (
                &with(
                    r#"((void (*)(id, SEL, double, id))objc_msgSend)(SEND(APPLE(NSUbiquitousKeyValueStore), defaultStore, nil, nil, nil), @selector(setDouble:forKey:), north, @"at");"#,
                ),
                answer,
                "failed: location was sent to iCloud",
            ),
            (
                &with(
                    "SEND([APPLE(CLGeocoder) new], reverseGeocodeLocation:completionHandler:, manager.location, ^(id places, id error) {}, nil);",
                ),
                answer,
                "failed: location was sent to Apple's maps",
            ),
            (&with(r#"[Adjust trackEvent:@"here"];"#), answer, "passed: clean"),
            (r#"fetch(@"weight=47.613");"#, "", "passed: clean"),
        ],
    );
}

#[test]
fn data_with_no_mark_allows_no_pass_once_anything_is_sent() {
    let (read, both) = ("char it[1280]; uname(it);", "char it[1280]; uname(it); fetch(@(it));");
    check(
        "send pasteboard",
        &[
            (read, "", "passed: clean"),
            (both, "", "inconclusive: fingerprint was accessed"),
            (r#"fetch(@"first"); char it[1280]; uname(it);"#, "", CLEAN),
        ],
    );
    check("send fingerprint", &[(both, "", "passed: clean")]);
}

#[test]
fn a_directed_test_that_sees_no_such_use_is_inconclusive() {
    let project = Project::compiled("--target privacy:contacts");
    project.replay("--update --strict --no-coverage").exits(0);
    let without = App::shop().define("WITHOUT_CONTACTS").build();
    let told = "no access to contacts was seen";
    project.replay_on(&without, "--update --no-coverage").exits(3).prints(told);
}
