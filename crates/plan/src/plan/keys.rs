//! The words of the language, each list in the order that it is written in.

pub const VERSION: u32 = 1;

pub const PLAN: &[&str] =
    &["version", "app", "compile", "without", "avoid", "flows", "screens", "tests"];
pub const COMPILE: &[&str] = &["targets", "exclude", "paths", "cover", "controls", "simulated"];
pub const SCREEN: &[&str] = &["swiftui", "signature", "requires", "inputs"];
pub const SIGNATURE: &[&str] = &["title", "tab", "ids", "texts", "only", "generated"];
pub const TEST: &[&str] = &[
    "name",
    "target",
    "covers",
    "generated",
    "proven",
    "steps",
    "paths",
    "found",
    "then",
    "controls",
];
pub const PATH: &[&str] = &["proven", "steps"];
pub const ALERT: &[&str] = &["when", "answer"];
pub const STUB: &[&str] = &["url", "method", "status", "headers", "body", "file"];
pub const PRIVACY: &[&str] = &["access", "send"];
pub const SKIP: &[&str] = &["all", "headless", "webdriver"];

/// For a plan and for a test.
pub const SETTINGS: &[&str] = &[
    "tags",
    "skip",
    "setup",
    "reset",
    "locale",
    "device",
    "timeout",
    "arguments",
    "environment",
    "variables",
    "secrets",
    "alerts",
    "network",
    "stubs",
    "mask",
    "privacy",
    "harmless",
];

pub const LOCATOR: &[&str] = &[
    "name", "text", "id", "role", "near", "below", "within", "image", "class", "action", "outlet",
    "section", "row", "index", "path", "matches",
];

/// What any step may have.
pub const STEP: &[&str] = &["reach", "timeout", "optional"];

pub const VERBS: &[Verb] = &[
    Verb::new("tap", Subject::Widget, &[]),
    Verb::new("long press", Subject::Widget, &["for"]),
    Verb::new("type", Subject::Text, &["into", "submit"]),
    Verb::new("clear", Subject::Widget, &[]),
    Verb::new("set", Subject::Widget, &["to"]),
    Verb::new("swipe", Subject::Word, &["on", "times"]),
    Verb::new("scroll to", Subject::Widget, &[]),
    Verb::new("back", Subject::Nothing, &[]),
    Verb::new("hide keyboard", Subject::Nothing, &[]),
    Verb::new("answer", Subject::Text, &[]),
    Verb::new("open", Subject::Text, &[]),
    Verb::new("relaunch", Subject::Nothing, &[]),
    Verb::new("wait", Subject::Word, &[]),
    Verb::new("see", Subject::Widget, &["value", "enabled", "selected"]),
    Verb::new("not see", Subject::Widget, &[]),
    Verb::new("reach", Subject::Word, &[]),
    Verb::new("snapshot", Subject::Text, &["mask"]),
    Verb::new("run", Subject::Word, &[]),
];

pub struct Verb {
    pub name: &'static str,
    pub subject: Subject,
    pub options: &'static [&'static str],
}

/// What follows a verb.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Nothing,
    Widget,
    Text,
    /// A name, a direction or a duration, which the DSL writes without quotes.
    Word,
}

impl Verb {
    const fn new(name: &'static str, subject: Subject, options: &'static [&'static str]) -> Self {
        Self { name, subject, options }
    }

    pub fn named(name: &str) -> Option<&'static Verb> {
        VERBS.iter().find(|verb| verb.name == name)
    }

    pub fn names() -> Vec<&'static str> {
        VERBS.iter().map(|verb| verb.name).collect()
    }
}
