//! A privacy policy, against the ways in which apps let private data out.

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

@interface Old : NSObject <CLLocationManagerDelegate> @property CLLocationManager *manager; @end
@implementation Old
- (instancetype)init { _manager = [CLLocationManager new]; _manager.delegate = self; return self; }
- (void)locationManager:(id)manager didChangeAuthorizationStatus:(int)status { if (status == 3) [manager startUpdatingLocation]; }
- (void)locationManager:(id)manager didUpdateToLocation:(CLLocation *)location fromLocation:(id)old { fetch(@(location.coordinate.latitude)); }
@end

@interface Root : UIViewController @property id kept; @end
"#;

const REASON: &str = "<key>NSLocationWhenInUseUsageDescription</key><string>Why</string>";

/// Each case is what a button does, the steps after its tap, and the outcome with its cause.
#[track_caller]
fn check(policy: &str, cases: &[(&str, &str, &str)]) {
    let (mut methods, mut plan) = (String::new(), format!("privacy {{ {policy} }}\n"));
    for (at, (body, steps, _)) in cases.iter().enumerate() {
        methods += &format!("- (void)do{at} {{ {body} }}\n");
        plan += &format!("test \"{at}\" {{\n tap \"do{at}\"\n {steps}\n}}\n");
    }
    let source = format!(
        r#"{PRELUDE} @implementation Root {methods}
        - (void)viewDidLoad {{ for (int at = 0; at < {}; at++) {{
            UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
            button.frame = CGRectMake(20, 120 + 50 * at, 200, 40);
            [button setTitle:[NSString stringWithFormat:@"do%d", at] forState:UIControlStateNormal];
            [button addTarget:self action:NSSelectorFromString(button.currentTitle) forControlEvents:UIControlEventTouchUpInside];
            [self.view addSubview:button];
        }} }}
        - (void)flush {{ fetch(AD_ID); }}
        - (void)flushAt:(NSString *)event {{ [NSNotificationCenter.defaultCenter addObserver:self selector:@selector(flush) name:event object:nil]; }}
        @end"#,
        cases.len()
    );
    let project = Project::written(&plan);
    let fails = cases.iter().any(|case| case.2.starts_with("failed"));
    let app = App::with_root("Root", &source).info(REASON).build();
    project.replay_on(&app, "--no-coverage").exits(fails.into());
    for (test, (body, _, expected)) in
        project.json("run.json")["tests"].as_array().unwrap().iter().zip(cases)
    {
        let causes = [&test["problems"][0]["message"], &test["doubts"][0]["reason"]];
        let cause = causes.into_iter().find_map(|it| it.as_str()).unwrap_or("clean");
        let told = format!("{}: {cause}", test["outcome"].as_str().unwrap());
        assert!(told.starts_with(expected), "{body}\n{told}");
    }
    assert_eq!(project.outcomes().len(), cases.len());
}

#[test]
fn what_is_sent_late_is_seen() {
    let sent = "failed: ad-id was sent to a.test";
    check(
        "send pasteboard",
        &[
            ("after(5, ^{ [self flush]; });", "relaunch", sent),
            ("after(60, ^{ [self flush]; });", "", sent),
            ("after(60, ^{ [self flush]; });", "relaunch", sent),
            (r#"[self flushAt:@"UIApplicationDidEnterBackgroundNotification"];"#, "", sent),
            (r#"[self flushAt:@"UIApplicationWillTerminateNotification"];"#, "", sent),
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
fn a_location_is_followed_or_else_the_pass_is_unconfirmed() {
    check(
        "send pasteboard",
        &[
            (
                "Old *old = self.kept = [Old new]; [old.manager requestAlwaysAuthorization];",
                "",
                "failed: location was sent",
            ),
            (
                "Old *old = self.kept = [Old new]; [old.manager startUpdatingLocation];",
                "",
                "passed: location was not given",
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
            (&with(r#"[Adjust trackEvent:@"here"];"#), answer, "passed: clean"),
            (r#"fetch(@"weight=47.613");"#, "", "passed: clean"),
        ],
    );
}

#[test]
fn data_with_no_mark_leaves_a_pass_unconfirmed_once_anything_is_sent() {
    let (read, both) = ("char it[1280]; uname(it);", "char it[1280]; uname(it); fetch(@(it));");
    check(
        "send pasteboard",
        &[(read, "", "passed: clean"), (both, "", "passed: fingerprint was accessed")],
    );
    check("send fingerprint", &[(both, "", "passed: clean")]);
}

#[test]
fn a_directed_test_that_sees_no_such_use_is_unconfirmed() {
    let project = Project::compiled("--target privacy:contacts");
    project.replay("--update --strict --no-coverage").exits(0);
    let without = App::shop().define("WITHOUT_CONTACTS").build();
    let told = "no access to contacts was seen";
    project.replay_on(&without, "--update --no-coverage").exits(0).prints(told);
    project.replay_on(&without, "--strict --no-coverage").exits(3).prints(told);
}
