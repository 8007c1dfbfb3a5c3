//! `privacy --run`: which data goes to which host, from where, and by whose code.

use serde_json::Value;

use crate::support::{App, cydios, shop_ipa};

const SHARED: &str = r#"
static void fetch(NSString *url) {
    [[NSURLSession.sharedSession dataTaskWithURL:[NSURL URLWithString:url] completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {}] resume];
}"#;

const KIT: &str = r#"
#import <AdSupport/AdSupport.h>
void startKit(void) {
    NSString *ad = ASIdentifierManager.sharedManager.advertisingIdentifier.UUIDString;
    fetch([@"https://eu.ads.test/?" stringByAppendingString:ad]);
    fetch([@"https://other.test/?" stringByAppendingString:ad]);
}"#;

const SCREENS: &str = r#"
void startKit(void);
@interface Login : UIViewController @property UITextField *email, *password; @end
@implementation Login
- (UITextField *)field:(NSString *)name at:(int)y {
    UITextField *field = [[UITextField alloc] initWithFrame:CGRectMake(20, y, 300, 30)];
    field.placeholder = name;
    [self.view addSubview:field];
    return field;
}
- (void)viewDidLoad {
    _email = [self field:@"E-mail" at:120], _password = [self field:@"Password" at:160];
    _password.secureTextEntry = YES;
    UIButton *button = [UIButton buttonWithType:UIButtonTypeSystem];
    button.frame = CGRectMake(20, 200, 300, 40);
    [button setTitle:@"<b>Sign in" forState:UIControlStateNormal];
    [button addTarget:self action:@selector(send) forControlEvents:UIControlEventTouchUpInside];
    [self.view addSubview:button];
}
- (void)send { fetch([NSString stringWithFormat:@"http://login.test/?%@&%@", _email.text, _password.text]); }
@end
@interface Root : UIViewController @end
@implementation Root
- (void)viewDidLoad {
    startKit();
    fetch(@"https://news.test/");
    self.navigationItem.rightBarButtonItem = [[UIBarButtonItem alloc] initWithTitle:@"Go" style:0 target:self action:@selector(go)];
}
- (void)go { [self.navigationController pushViewController:[Login new] animated:YES]; }
@end"#;

const MANIFEST: &str = "<plist><dict><key>NSPrivacyTracking</key><true/>
<key>NSPrivacyTrackingDomains</key><array><string>ads.test</string></array>
<key>NSPrivacyCollectedDataTypes</key><array><dict>
<key>NSPrivacyCollectedDataType</key><string>NSPrivacyCollectedDataTypeDeviceID</string>
<key>NSPrivacyCollectedDataTypeLinked</key><true/><key>NSPrivacyCollectedDataTypeTracking</key><true/>
<key>NSPrivacyCollectedDataTypePurposes</key><array><string>NSPrivacyCollectedDataTypePurposeOther</string></array>
</dict></array></dict></plist>";

fn app() -> App {
    App::with_root("Root", &format!("{SHARED}{SCREENS}"))
        .framework("Kit", &format!("{SHARED}{KIT}"))
        .file("Frameworks/Kit.framework/PrivacyInfo.xcprivacy", MANIFEST)
        .info(
            "<key>NSUserTrackingUsageDescription</key><string>Why</string>
            <key>NSAppTransportSecurity</key><dict><key>NSAllowsArbitraryLoads</key><true/></dict>",
        )
}

fn each<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    value[key].as_array().unwrap().iter()
}

fn line(value: &Value, keys: &[&str]) -> String {
    keys.iter().map(|key| value[key].as_str().unwrap_or("-")).collect::<Vec<_>>().join(" | ")
}

fn transfers(report: &Value) -> Vec<String> {
    let lines = each(&report["inventory"], "destinations").flat_map(|destination| {
        let to = line(destination, &["to"]);
        each(destination, "data").map(move |data| {
            format!("{to} | {}", line(data, &["category", "screen", "step", "library"]))
        })
    });
    lines.filter(|line| !line.contains("next launch")).collect()
}

#[test]
fn each_host_is_listed_with_its_data_and_held_against_the_manifests() {
    let app = app().build();
    let report = cydios("privacy --run --check --format json").arg(&app).run().exits(1).json();
    assert_eq!(
        transfers(&report),
        [
            "eu.ads.test | ad-id | - | launch | Kit",
            r#"login.test | email | Login | tap "<b>Sign in" | -"#,
            r#"login.test | password | Login | tap "<b>Sign in" | -"#,
            "other.test | ad-id | - | launch | Kit",
        ]
    );
    let hosts = |key: &str| -> Vec<String> {
        let hosts = each(&report["inventory"], "destinations").filter(|host| host[key] == true);
        hosts.map(|host| line(host, &["to"])).collect()
    };
    assert_eq!(hosts("is_host"), ["eu.ads.test", "login.test", "news.test", "other.test"]);
    assert_eq!(hosts("plain_http"), ["login.test"]);
    assert_eq!(hosts("tracking_domain"), ["eu.ads.test"]);
    let findings = each(&report, "findings").map(|found| line(found, &["kind", "category", "key"]));
    assert_eq!(
        findings.collect::<Vec<_>>(),
        [
            "undeclared-data-type | email | NSPrivacyCollectedDataTypeEmailAddress",
            "undeclared-tracking-domain | ad-id | other.test",
            "plain-http | email | login.test",
            "plain-http | password | login.test",
        ]
    );

    let text = cydios("privacy --run").arg(&app).run();
    text.exits(0)
        .prints("login.test plain HTTP\n")
        .prints("password was sent to login.test over plain HTTP");
    let page = cydios("privacy --run --format html").arg(&app).run();
    page.exits(0).prints("<td>password</td>").prints("&lt;b&gt;Sign in");
    assert!(!page.stdout.contains("<b>") && !page.stdout.contains("passw0rd"));
}

#[test]
fn the_shops_directed_tests_show_where_its_data_goes() {
    let report = cydios("privacy --run --format json").arg(shop_ipa()).run().exits(0).json();
    let sent = transfers(&report).join("\n");
    assert!(
        sent.contains(r#"contacts | InviteViewController | tap "Invite my contacts""#),
        "{sent}"
    );
    assert!(sent.contains("Firebase Analytics | ad-id | OffersViewController"), "{sent}");
    assert!(!sent.contains("password"), "{sent}");
}
