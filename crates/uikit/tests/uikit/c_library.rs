//! The C library and Core Graphics' geometry, as an app calls them on the headless device.

use cydios_app::bundle::Bundle;
use cydios_core::ui::Role;
use cydios_device::{Device, Launch, Screen};
use cydios_testkit::App;
use cydios_uikit::headless::Headless;

const DECLARATIONS: &str = "
    int snprintf(char *, unsigned long, const char *, ...), sscanf(const char *, const char *, ...);
    char *strstr(const char *, const char *), *strdup(const char *), *getenv(const char *);
    void *realloc(void *, unsigned long), qsort(void *, unsigned long, unsigned long, int (*)(int *, int *));
    long strtol(const char *, char **, int);
    double pow(double, double);
    CGRect CGRectUnion(CGRect, CGRect), CGRectIntersection(CGRect, CGRect);
    NSString *NSStringFromCGRect(CGRect);
    static int ascending(int *a, int *b) { return *a - *b; }
    #define SAY(...) [said addObject:[NSString stringWithFormat:__VA_ARGS__]]
";

/// Each is some statements, and the line that they say.
const CASES: &[(&str, &str)] = &[
    (
        r#"SAY(@"%05d|%-4x|%+.2f|%3s|%lu|%hhd|%%", -42, 255, 2.5, "ab", -1L, 511)"#,
        "-0042|ff  |+2.50| ab|18446744073709551615|-1|%",
    ),
    (r#"SAY(@"%2$@ %1$@", nil, @"one")"#, "one (null)"),
    (r#"char text[4]; int n = snprintf(text, 4, "%d", 12345); SAY(@"%s %d", text, n)"#, "123 5"),
    (
        r#"int a; float b; int n = sscanf("7, 1.5", "%d,%f", &a, &b); SAY(@"%d %d %g", n, a, b)"#,
        "2 7 1.5",
    ),
    (r#"char *rest; long n = strtol("0x1fz", &rest, 0); SAY(@"%ld %s", n, rest)"#, "31 z"),
    (r#"SAY(@"%s", strstr(realloc(strdup("haystack"), 999), "st"))"#, "stack"),
    (r#"int v[] = {3, 1, 2}; qsort(v, 3, 4, ascending); SAY(@"%d%d%d", v[0], v[1], v[2])"#, "123"),
    (r#"SAY(@"%g %s", pow(2, 10), getenv("MODE"))"#, "1024 test"),
    (
        r#"SAY(@"%@", NSStringFromCGRect(CGRectUnion(CGRectMake(4, 4, -2, 1), CGRectMake(0, 0, 1, 1))))"#,
        "{{0, 0}, {4, 5}}",
    ),
    (
        r#"SAY(@"%g", CGRectIntersection(CGRectMake(0, 0, 1, 1), CGRectMake(5, 5, 1, 1)).origin.x)"#,
        "inf",
    ),
];

#[test]
fn functions_give_what_they_give_on_ios() {
    let statements: String = CASES.iter().map(|(code, _)| format!("{{ {code}; }}\n")).collect();
    let source = format!(
        "{DECLARATIONS} @interface Root : UIViewController @end @implementation Root
        - (void)viewDidLoad {{
            NSMutableArray *said = [NSMutableArray new];
            {statements}
            self.title = [said componentsJoinedByString:@\"\\n\"];
        }} @end"
    );
    let app = App::with_root("Root", &source).flag("-O0").build();
    let mut headless = Headless::open(&Bundle::open(&app).unwrap()).unwrap();
    let environment = [("MODE".to_owned(), "test".to_owned())].into();
    headless.launch(&Launch { environment, ..Launch::default() }).unwrap();
    let widgets = Screen::read(&headless.dump().unwrap()).widgets;
    let title = widgets
        .iter()
        .find(|widget| widget.role == Role::NavigationBar)
        .unwrap()
        .text
        .value()
        .unwrap();
    assert_eq!(Vec::from_iter(title.lines()), Vec::from_iter(CASES.iter().map(|(_, line)| *line)));
}
