//! XCUITest's tree, and each way to find an element in it.

use serde_json::json;

use super::server::{Served, error_of};
use crate::support::App;

const FORM: &str = r#"
@interface Form : UIViewController
@end
@implementation Form
- (void)viewDidLoad {
    self.title = @"Form";
    NSArray *texts = @[ @"Café <b>&\"", @"Total: 12", @"Hidden", @"Bell\a" ];
    for (int at = 0; at < 4; at++) {
        UILabel *label = [[UILabel alloc] initWithFrame:CGRectMake(20, 120 + 40 * at, 100 + 50 * at, 30)];
        label.text = texts[at];
        label.hidden = at == 2;
        [self.view addSubview:label];
    }
    UIButton *pay = [UIButton buttonWithType:UIButtonTypeSystem];
    [pay setTitle:@"Pay" forState:UIControlStateNormal];
    pay.frame = CGRectMake(20, 400, 100, 44);
    pay.accessibilityIdentifier = @"pay-now";
    pay.enabled = NO;
    [self.view addSubview:pay];
}
@end
"#;

#[test]
fn each_strategy_finds_what_it_does_on_ios() {
    let server = Served::start(&App::with_root("Form", FORM).build(), "");
    let session = server.session();
    let (predicate, chain, css) = ("-ios predicate string", "-ios class chain", "css selector");
    let cafe = "Café <b>&\"";
    let cases: &[(&str, &str, &[&str])] = &[
        ("accessibility id", "pay-now", &["pay-now"]),
        ("accessibility id", "Pay", &["Pay"]),
        ("accessibility id", "Hidden", &[]),
        ("class name", "XCUIElementTypeButton", &["pay-now"]),
        ("class name", "UIANavigationBar", &["Form"]),
        (predicate, "label == 'Pay' AND type == \"XCUIElementTypeButton\"", &["pay-now"]),
        (predicate, "name BEGINSWITH[cd] 'cafe' || wdName ENDSWITH '12'", &[cafe, "Total: 12"]),
        (predicate, "name BEGINSWITH 'cafe'", &[]),
        (predicate, r"value MATCHES 'Total: \\d+'", &["Total: 12"]),
        (predicate, "value MATCHES 'Total'", &[]),
        (predicate, "name LIKE 'T?tal*' and visible == 1", &["Total: 12"]),
        (predicate, "NOT (enabled == true)", &["pay-now"]),
        (
            predicate,
            "rect.width BETWEEN {140, 160} AND name IN {'Total: 12', 'Pay'}",
            &["Total: 12"],
        ),
        (chain, "**/XCUIElementTypeButton/XCUIElementTypeStaticText", &["Pay"]),
        (chain, "**/XCUIElementTypeStaticText[`name CONTAINS ':' OR name == 'Pay'`][-1]", &["Pay"]),
        (chain, "**/XCUIElementTypeButton[$label == 'Pay'$]", &["pay-now"]),
        (chain, "XCUIElementTypeButton", &[]),
        ("xpath", "//XCUIElementTypeStaticText[@name='Pay']/..", &["pay-now"]),
        ("xpath", "//*[starts-with(@name, 'Caf')]/following-sibling::*[1]", &["Total: 12"]),
        ("xpath", "//UIAButton[@enabled='false']", &["pay-now"]),
        (css, "#pay-now", &["pay-now"]),
        (css, "button > staticText[value^=\"Pa\"]", &["Pay"]),
    ];
    for (using, selector, expected) in cases {
        let names: Vec<_> = session
            .all(using, selector)
            .iter()
            .map(|element| session.attribute(element, "name"))
            .collect();
        assert_eq!(names, *expected, "{using}: {selector}");
    }

    let nested = format!("{}name == 'a'{}", "(".repeat(500), ")".repeat(500));
    let unreadable = [
        (predicate, "nmae == 'Pay'"),
        (predicate, "name == "),
        (predicate, "name == 'Pay"),
        (predicate, "name MATCHES '('"),
        (predicate, &nested),
        (chain, "**/Button"),
        (chain, "**/*[0]"),
        (chain, "**/*[`name == 'é'"),
        ("xpath", "//*["),
        ("xpath", "count(//*)"),
        (css, "button[colour=red]"),
        ("-image", "AAAA"),
        ("accessibility id", &"a".repeat(10_000)),
    ];
    for (using, selector) in unreadable {
        let reply = session.post("/elements", json!({ "using": using, "value": selector }));
        assert_eq!(error_of(reply), "invalid selector", "{using}: {selector:.40}");
    }

    let source = session.get("/source").unwrap();
    let source = source.as_str().unwrap();
    assert!(source.contains("<AppiumAUT>") && source.contains("name=\"Bell\""), "{source}");
    assert!(source.contains("&lt;b") && !source.contains("<b>"), "{source}");
}
