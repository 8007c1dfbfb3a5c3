//! No form of a secret is written out. All the values here are made up.

use std::fs;

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};

use super::{app, compiled, files, project};
use crate::replaying::Project;
use crate::support::Output;

/// Shows, and gives a tracking SDK, each text in `FORMS`, and the typed value as Foundation writes it.
const ECHO: &str = r#"
@interface FIRAnalytics : NSObject @end
@implementation FIRAnalytics + (void)logEventWithName:(NSString *)name parameters:(NSDictionary *)all {} @end
@implementation Home { UITextField *_value; }
- (void)viewDidLoad {
    [super viewDidLoad];
    _value = [self field:@"Value"];
    _value.secureTextEntry = YES;
    [self button:@"Continue" action:@selector(go)];
}
- (void)go {
    [self.view endEditing:YES];
    NSString *typed = _value.text;
    NSData *json = [NSJSONSerialization dataWithJSONObject:@{@"password" : typed} options:0 error:NULL];
    NSArray *own = @[
        [typed stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLQueryAllowedCharacterSet],
        [[NSString alloc] initWithData:json encoding:NSUTF8StringEncoding],
        [json base64EncodedStringWithOptions:0],
    ];
    NSArray *given = [NSProcessInfo.processInfo.environment[@"FORMS"] componentsSeparatedByString:@"|"];
    [FIRAnalytics logEventWithName:@"login" parameters:@{@"password" : typed}];
    for (NSArray *forms in @[ own, given ?: @[] ]) for (NSString *form in forms) {
        [FIRAnalytics logEventWithName:@"form" parameters:@{@"text" : form}];
        [self label:[NSString stringWithFormat:@"<%@>", form]];
    }
}
@end"#;

#[track_caller]
fn assert_nowhere(project: &Project, output: &Output, piece: &str) {
    for file in files(&project.path("")) {
        let text = fs::read_to_string(&file).unwrap();
        assert!(!text.contains(piece), "{piece} is in {}:\n{text}", file.display());
    }
    assert!(!output.stdout.contains(piece) && !output.stderr.contains(piece), "{output:?}");
}

/// `pieces` must be in no output, and each form on the screen must have been masked.
#[track_caller]
fn check(secret: &str, forms: &[String], pieces: &[&str]) {
    let project = project(
        "environment: {FORMS: '${FORMS}'}\ntests:\n  - name: T\n    \
         steps: [{type: {secret: HIDDEN}, into: Value}, {tap: Continue}, {snapshot: after}]\n",
    );
    let replay = project.command("replay plan.yaml --no-coverage --update --artifacts kept");
    let replay = replay.env("HIDDEN", secret).env("FORMS", forms.join("|"));
    let output = replay.option("--app", app(ECHO).build()).run();
    output.exits(0);
    let snapshot = project.read("snapshots/plan/headless-iPhone-ios17-default/after.txt");
    let shown: Vec<_> = snapshot.lines().filter(|line| line.contains("\"<")).collect();
    assert_eq!(shown.len(), forms.len() + 3, "{snapshot}");
    assert!(shown.iter().all(|line| line.contains("(secret)")), "{snapshot}");
    let whole = forms.iter().map(String::as_str);
    whole.chain(pieces.iter().copied()).for_each(|piece| assert_nowhere(&project, &output, piece));
}

#[test]
fn a_grouped_secret_is_masked() {
    let forms = ["9024 7718 3365 0412", "9024-771833-650412", "(902) 477\u{a0}1833.650412"];
    check("9024771833650412", &forms.map(String::from), &["7718"]);
    check("9024 7718 3365", &["902477183365".into()], &["7718"]);
}

#[test]
fn an_escaped_secret_is_masked() {
    let forms = [
        "vK3qd8%20Tz%2F%22%C3%A9%26%F0%9F%94%91Hb72n",
        "vK3qd8+Tz/%22%c3%a9&\u{1f511}%48b72n",
        "vK3qd8%2520Tz%252F%2522%25C3%25A9%2526%25F0%259F%2594%2591Hb72n",
        "vK3qd8 Tz/\"%E9%26\u{1f511}Hb72n",
        r#"vK3qd8 Tz\/\"\u00e9&\ud83d\udd11Hb72n"#,
        r#"vK3qd8 Tz\\/\\\"\\U00e9&\\Ud83d\\Udd11Hb72n"#,
        "vK3qd8 Tz/&quot;&#233;&amp;&#x1F511;Hb72n",
        "vK3qd8 Tz/\"e\u{301}&\u{1f511}Hb72n",
    ];
    check("vK3qd8 Tz/\"é&\u{1f511}Hb72n", &forms.map(String::from), &["vK3qd8", "b72n"]);
}

#[test]
fn a_secret_is_masked_inside_base64_at_any_offset() {
    let secret = "Zx81Qw77~?>LmNp4Rs9";
    let mut forms = Vec::new();
    for user in ["", "a:", "al:", "ada:"] {
        forms.push(format!("Basic {}", BASE64_STANDARD.encode(format!("{user}{secret}"))));
        forms.push(format!("t{}", BASE64_URL_SAFE_NO_PAD.encode(format!("{user}{secret}&next"))));
    }
    forms
        .push(BASE64_STANDARD.encode(format!("b{secret}")).replace('+', "%2B").replace('=', "%3D"));
    forms.push("{length = 19, bytes = 0x5a783831 51773737 7e3f3e4c 6d4e7034 527339}".into());
    let middles: Vec<_> =
        forms.iter().map(|form| &form[14..22]).filter(|part| !part.contains(' ')).collect();
    check(secret, &forms, &middles);
}

#[test]
fn a_password_that_a_search_finds_becomes_a_secret_that_later_runs_find_again() {
    let app = app(r#"
        SCREEN(Inbox)
        @implementation Home { UITextField *_password; UILabel *_status; }
        - (void)viewDidLoad {
            [super viewDidLoad];
            _password = [self field:@"Password"];
            _password.secureTextEntry = YES;
            [self button:@"Log in" action:@selector(logIn)];
            _status = [self label:nil];
        }
        - (void)logIn {
            [self.view endEditing:YES];
            if ([_password.text isEqualToString:@"marzipan42"]) [self push:[Inbox new]];
            else _status.text = @"That is not the password";
        }
        @end"#)
    .build();
    let (replayed, explored) = (compiled(&app), Project::empty("plan.yaml"));
    let search = explored.command("explore -o plan.yaml --json run.json --html run.html").arg(&app);
    let outputs = [replayed.replay_on(&app, "--update --artifacts kept"), search.run()];
    for (project, output) in [replayed, explored].iter().zip(outputs) {
        assert_nowhere(project, output.exits(0), "marzipan42");
        assert!(project.read("plan.yaml").contains("type: { secret: FOUND_"));
        assert_nowhere(project, project.replay_on(&app, "--no-explore").exits(0), "marzipan42");
        assert!(project.outcomes().contains(&"Inbox passed".to_owned()));
    }
}

#[test]
fn a_code_is_typed_into_slow_boxes_and_masked_in_them() {
    let app = app(r#"
        @implementation Home { NSMutableArray<UITextField *> *_boxes; UILabel *_status; }
        - (void)viewDidLoad {
            [super viewDidLoad];
            _status = [self label:@"Enter the code"];
            _boxes = [NSMutableArray new];
            for (int at = 0; at < 4; at++) {
                UITextField *box = [self field:nil];
                box.frame = CGRectMake(20 + 60 * at, 200, 50, 50);
                [box addTarget:self action:@selector(typed:) forControlEvents:UIControlEventEditingChanged];
                [_boxes addObject:box];
            }
        }
        - (void)typed:(UITextField *)box {
            if (box != _boxes.lastObject) {
                [_boxes[[_boxes indexOfObject:box] + 1] performSelector:@selector(becomeFirstResponder) withObject:nil afterDelay:0.3];
            } else if ([box.text isEqual:@"0"]) {
                for (UITextField *each in _boxes) each.text = @"";
                _status.text = @"Wrong code";
            }
        }
        @end"#);
    let project = project(
        "variables: {CODE: '${A}${B}', A: '79', B: '35'}\ntests:\n  - name: Right\n    \
         steps: [{type: {secret: CODE}, into: {index: 0}}, {snapshot: boxes}]\n  - name: Wrong\n    \
         steps: [{type: '1230', into: {index: 0}}, {see: Wrong code}]\n",
    );
    project.replay_on(&app.build(), "--no-coverage --update --html run.html").exits(0);
    let snapshot = project.read("snapshots/plan/headless-iPhone-ios17-default/boxes.txt");
    assert_eq!(snapshot.matches("field value=\"(secret)\"").count(), 4, "{snapshot}");
}
