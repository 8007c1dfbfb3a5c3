//! The keys of the language, with the shape and meaning of each.
//!
//! The reader refuses any other key, and the JSON Schema is made from these tables. Each is in the
//! order that it is written in.

use Shape::{Choice, Flag, Integer, List, Map, Named, Record, Text};

use super::limits::TIMES;

pub const VERSION: u32 = 1;

pub struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub about: &'static str,
    pub is_required: bool,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Nothing,
    Flag,
    Text,
    /// The least and the most.
    Integer(usize, usize),
    Choice(&'static [&'static str]),
    /// Where one item needs no list around it.
    List(&'static Shape),
    /// With keys of the author's own.
    Map(&'static Shape),
    Record(&'static [Key]),
    /// One of the schema's definitions.
    Named(&'static str),
}

pub struct Verb {
    /// With the shape of what follows it.
    pub key: Key,
    pub subject: Subject,
    pub options: &'static [Key],
}

/// What follows a verb in the DSL.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Nothing,
    Widget,
    Text,
    /// A name, a direction or a duration, which goes without quotes.
    Word,
}

const TEXTS: Shape = List(&Text);
const COUNT: Shape = Integer(1, TIMES);
const PLACE: Shape = Integer(0, usize::MAX);
const DURATION: Shape = Named("duration");
const SECRET_OR_TEXT: Shape = Named("secretOrText");
const WIDGET: Shape = Named("locator");
const STEPS: Shape = List(&Named("step"));

const MASK: Key = key("mask", List(&WIDGET), "Widgets whose text snapshots leave out.");
const METHOD: Key = key("method", Text, "Such as GET; any by default.");
const SENT: Key = key("sent", Text, "A part of the request's body, or members of its JSON.");
const ON: Key = key("on", WIDGET, "The widget; the whole screen by default.");
const TALLY: Key = key("count", PLACE, "How many there must be.");

#[rustfmt::skip]
pub const PLAN: &[Key] = &[
    key("version", Integer(1, VERSION as usize), "The plan language's version."),
    key("app", Text, "The app's bundle identifier."),
    key("include", TEXTS, "Other plans, whose settings, flows and screens hold here too."),
    key("compile", Record(COMPILE), "What `compile` does on every run."),
    key("without", TEXTS, "Embedded libraries that the headless device replaces with inert stand-ins."),
    key("avoid", List(&WIDGET), "Widgets that exploration and compiled controls keep off."),
    key("flows", Map(&STEPS), "Named steps, for `run`, `setup` and `requires`."),
    key("screens", Map(&Record(SCREEN)), "What holds for each screen, in every test."),
    key("tests", List(&Named("test")), "The tests."),
];

pub const COMPILE: &[Key] = &[
    key("targets", TEXTS, "Screens, globs, privacy or privacy:CATEGORY; all by default."),
    key("exclude", TEXTS, "Screens and globs that get no test."),
    key("paths", Integer(1, 100), "The most paths for each test."),
    key("cover", Choice(&["screens", "transitions"]), "What each must have a test."),
    key("controls", Flag, "Whether each screen's test lists its controls."),
    key("simulated", Flag, "Written by `compile`: the analysis ran the app's code."),
];

pub const SCREEN: &[Key] = &[
    key("swiftui", Flag, "Written by `compile`: it has no controller of its own."),
    key("signature", Record(SIGNATURE), "How WebDriver recognises the screen."),
    key("requires", TEXTS, "Flows that run after launch, before any path through this screen."),
    key("inputs", STEPS, "Done whenever the screen shows."),
];

pub const SIGNATURE: &[Key] = &[
    key("title", Text, "The navigation bar's title."),
    key("tab", Text, "The selected tab."),
    key("ids", TEXTS, "Accessibility identifiers."),
    key("texts", TEXTS, "Fixed texts."),
    key("only", List(&Named("role")), "Every role in the screen's content, bars aside."),
    key("generated", Text, "While this hash matches, the signature follows the app."),
];

pub const TEST: &[Key] = &[
    required("name", Text, "No other test has it."),
    key("target", Text, "The screen that every path must end on."),
    key("covers", Text, "Written by `compile`: what the test is for."),
    key("generated", Text, "While this hash matches, the paths follow the app."),
    key("table", Text, "A CSV file, for each of whose rows the test runs."),
    key("rows", List(&Map(&Text)), "Variables and their values, for each run of the test."),
    key("proven", Flag, "Its steps arrived in an accepted run."),
    key("steps", STEPS, "Its one path."),
    key("paths", List(&Record(PATH)), "Its paths, shortest first."),
    key("found", List(&Record(PATH)), "Routes that exploration found."),
    key("then", STEPS, "Run after whichever path arrived."),
    key("controls", STEPS, "Taps, each made after an arrival of its own."),
];

pub const PATH: &[Key] = &[
    key("proven", Flag, "It arrived in an accepted run."),
    key("steps", STEPS, "From launch to the target."),
];

pub const ALERT: &[Key] = &[
    key("when", Text, "A part of the alert's text."),
    required("answer", Text, "The button to press."),
];

#[rustfmt::skip]
pub const STUB: &[Key] = &[
    required("url", Text, "A whole URL, in which * stands for anything."),
    METHOD,
    SENT,
    key("times", COUNT, "How many requests it answers; all by default."),
    key("delay", DURATION, "How late the reply is."),
    key("error", Choice(&["offline", "timeout", "lost", "host", "certificate"]), "In place of a reply."),
    key("status", Integer(100, 599), "200 by default."),
    key("headers", Map(&Text), "The reply's headers."),
    key("body", Text, "The reply."),
    key("file", Text, "A file with the reply, relative to the plan."),
    key("har", Text, "An HTTP archive with the replies, relative to the plan."),
];

pub const PRIVACY: &[Key] = &[
    key("access", TEXTS, "The categories that the app may read."),
    key("send", TEXTS, "The categories that it may send."),
];

pub const SECRET: &[Key] = &[required("secret", Text, "The variable that holds it.")];

pub const SKIP: &[Key] = &[
    key("all", Text, "Why it runs on no device."),
    key("headless", Text, "Why it does not run on the headless device."),
    key("webdriver", Text, "Why it does not run through WebDriver."),
];

/// For a plan and for a test.
pub const SETTINGS: &[Key] = &[
    key("tags", TEXTS, "Names for `replay --tag`."),
    key("skip", Named("skip"), "Why it is not run, on any device or on one kind."),
    key("setup", TEXTS, "Flows that run after launch, before each path."),
    key("reset", Choice(&["data", "none"]), "Whether each path starts from a fresh install."),
    key("locale", Text, "Such as en_US."),
    key("device", Named("device"), "The model that the headless device is."),
    key("appearance", Choice(&["light", "dark"]), "The headless device's."),
    key("clock", Text, "When each launch starts, such as 2030-01-31T09:00:00Z."),
    key("location", Text, "The headless device's latitude and longitude: 48.85, 2.35."),
    key("face", Choice(&["known", "unknown"]), "Whether Face ID knows the user."),
    key("timeout", DURATION, "For each step that has none of its own."),
    key("arguments", TEXTS, "The app's launch arguments."),
    key("defaults", Map(&Text), "What the app's user defaults give for these keys."),
    key("environment", Map(&SECRET_OR_TEXT), "The app's environment."),
    key("variables", Map(&Text), "Values for the ${VARIABLES} that the environment lacks."),
    key("secrets", TEXTS, "The variables whose values no output may show."),
    key("alerts", List(&Record(ALERT)), "How system alerts are answered."),
    key("network", Choice(&["online", "offline"]), "What the headless device tells the app."),
    key("stubs", List(&Record(STUB)), "Replies that stand in for the network."),
    MASK,
    key("privacy", Record(PRIVACY), "Which private data the app may touch."),
    key("harmless", TEXTS, "Calls that are not modelled and that change no verdict."),
];

pub const LOCATOR: &[Key] = &[
    key("name", Text, "Its text or accessibility identifier."),
    key("text", Text, "Its text."),
    key("id", Text, "Its accessibility identifier."),
    key("role", Named("role"), "What it is."),
    key("near", Text, "The label beside it."),
    key("below", Text, "The widget above it."),
    key("within", Text, "The widget, or row, around it."),
    key("image", Text, "Its image's name. Needs the observer."),
    key("class", Text, "Its class. Needs the observer."),
    key("action", Text, "The selector that it sends. Needs the observer."),
    key("outlet", Text, "Its outlet. Needs the observer."),
    key("section", PLACE, "Its row's section, from 0."),
    key("row", PLACE, "Its row, from 0."),
    key("index", PLACE, "Which of the matches, from 0, in reading order."),
    key("path", Text, "Its class path. Needs the observer."),
    key("matches", Text, "A regular expression for its text."),
];

/// What any step may have.
pub const STEP: &[Key] = &[
    key("reach", Text, "The screen that this step must lead to."),
    key("when", WIDGET, "Do the step only if this widget shows."),
    key("repeat", COUNT, "How many times to do the step; with `when`, the most."),
    key("timeout", DURATION, "How long the step may wait."),
    key("optional", Flag, "Go on if the step cannot be done."),
];

/// One that starts with another comes before it, since the DSL takes the first that fits.
#[rustfmt::skip]
pub const VERBS: &[Verb] = &[
    of_text("tap at", Text, "Taps a point: 120, 300 or 50%, 90%.", &[ON]),
    of_widget("tap", "Taps a control with this text, or else the place of that label.", &[]),
    of_widget("double tap", "Taps a widget twice, quickly.", &[]),
    of_widget("long press", "Touches and holds a widget.", &[key("for", DURATION, "How long to hold.")]),
    of_text("type", SECRET_OR_TEXT, "Types this text.", &[
        key("into", WIDGET, "The field; the focused one by default."),
        key("submit", Flag, "Press Return afterwards."),
    ]),
    of_widget("clear", "Empties a field.", &[]),
    of_widget("set", "Sets a switch, slider, picker or date.", &[
        required("to", Text, "For `set`, a value; for `drag`, a point."),
    ]),
    of_word("swipe", Choice(&["up", "down", "left", "right"]), "The way that the finger moves.", &[
        ON,
        key("times", COUNT, "How many swipes."),
    ]),
    of_widget("drag", "Drags a widget slowly.", &[
        key("onto", WIDGET, "The widget that it ends on."),
        key("to", Text, "The point that it ends at."),
    ]),
    of_word("pinch", Text, "Moves two fingers to this multiple of their distance.", &[ON]),
    of_widget("scroll to", "Scrolls until the widget shows.", &[]),
    alone("back", "Goes back one screen."),
    alone("hide keyboard", "Puts the keyboard away."),
    of_word("go through", Text, "Pages through this screen, an onboarding, until it has gone.", &[]),
    of_text("answer", Text, "Presses this button of the alert that shows.", &[]),
    of_text("open", Text, "Opens this link in the app.", &[]),
    of_word("rotate", Choice(&["portrait", "landscape"]), "Turns the device.", &[]),
    of_word("background", DURATION, "Leaves the app for this long, and returns.", &[]),
    alone("relaunch", "Starts the app again, keeping its data."),
    of_word("wait", DURATION, "Lets the app run for this long.", &[]),
    of_text("see request", Text, "Checks that the app asked for this URL.", &[METHOD, SENT, TALLY]),
    of_widget("see", "Checks that the widget shows.", &[
        key("value", Text, "Its value."),
        key("enabled", Flag, "Whether it is enabled."),
        key("selected", Flag, "Whether it is selected."),
        TALLY,
    ]),
    of_widget("not see", "Checks that no such widget shows, once the screen has settled.", &[]),
    of_word("reach", Text, "The screen that must show.", &[]),
    of_text("snapshot", Text, "Compares the screen with the snapshot of this name.", &[MASK]),
    of_widget("remember", "Keeps the widget's value or text.", &[required("as", Text, "The variable.")]),
    of_word("run", Text, "Runs this flow.", &[key("with", Map(&SECRET_OR_TEXT), "The flow's variables.")]),
];

impl Verb {
    pub fn named(name: &str) -> Option<&'static Verb> {
        VERBS.iter().find(|verb| verb.key.name == name)
    }

    pub fn names() -> Vec<&'static str> {
        VERBS.iter().map(|verb| verb.key.name).collect()
    }
}

pub fn names(tables: &[&[Key]]) -> Vec<&'static str> {
    tables.iter().copied().flatten().map(|key| key.name).collect()
}

pub fn has(table: &[Key], name: &str) -> bool {
    table.iter().any(|key| key.name == name)
}

type Word = &'static str;

const fn key(name: Word, shape: Shape, about: Word) -> Key {
    Key { name, shape, about, is_required: false }
}

const fn required(name: Word, shape: Shape, about: Word) -> Key {
    Key { name, shape, about, is_required: true }
}

const fn alone(name: Word, about: Word) -> Verb {
    Verb { key: key(name, Shape::Nothing, about), subject: Subject::Nothing, options: &[] }
}

const fn of_widget(name: Word, about: Word, options: &'static [Key]) -> Verb {
    Verb { key: key(name, WIDGET, about), subject: Subject::Widget, options }
}

const fn of_text(name: Word, shape: Shape, about: Word, options: &'static [Key]) -> Verb {
    Verb { key: key(name, shape, about), subject: Subject::Text, options }
}

const fn of_word(name: Word, shape: Shape, about: Word, options: &'static [Key]) -> Verb {
    Verb { key: key(name, shape, about), subject: Subject::Word, options }
}
