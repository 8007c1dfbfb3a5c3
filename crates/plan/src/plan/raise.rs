//! From the syntax tree to texts, lists and maps, in their one tidy form.

use std::time::Duration;

use chrono::{DateTime, SecondsFormat};
use cydios_core::network::{Fault, Wanted};
use cydios_core::situation::Situation;
use cydios_core::ui::{Direction, Key, Locator, Signature};

use super::gesture::Gesture;
use super::keys;
use super::node::{Entry, Node, Value};
use super::settings::{Body, DeviceKind, Network, Reset, Settings, Skip, Stub};
use super::span::{Span, Spanned};
use super::step::{Action, Step, Text};
use super::tree::{CompileOptions, Cover, Path, Plan, ScreenRule, Test};

/// `spells_out` says which tests keep `paths` although they have only one.
pub fn plan(plan: &Plan, spells_out: &dyn Fn(&Test) -> bool) -> Node {
    let flows = plan.flows.iter().map(|flow| Entry::new(flow.name.as_str(), steps(&flow.steps)));
    // Its place is what tells a screen that was renamed from a new one.
    let screens = (plan.screens.iter())
        .map(|rule| Entry { key_span: rule.id.span, ..Entry::new(rule.id.as_str(), screen(rule)) });
    Record::default()
        .with("version", Node::word(keys::VERSION))
        .text("app", plan.app.as_deref())
        .filled("include", names(&plan.include))
        .filled("compile", compile_options(&plan.compile))
        .settings(&plan.settings)
        .filled("without", names(&plan.without))
        .filled("avoid", locators(&plan.avoid))
        .filled("flows", Node::map(flows))
        .filled("screens", Node::map(screens))
        .filled("tests", Node::list(plan.tests.iter().map(|each| test(each, spells_out(each)))))
        .node()
}

pub fn steps(steps: &[Step]) -> Node {
    Node::list(steps.iter().map(step))
}

pub fn step(step: &Step) -> Node {
    let arguments = step.with.iter().map(|(name, value)| Entry::new(name, typed(value)));
    let record = action(&step.action)
        .filled("with", Node::map(arguments).compacted())
        .text("reach", step.reach.as_ref().map(|screen| screen.as_str()))
        .maybe("when", step.when.as_deref().map(locator))
        .maybe("repeat", step.repeat.map(Node::word))
        .maybe("timeout", step.timeout.map(duration))
        .flag("optional", step.optional);
    match &record.0[..] {
        [lone] if lone.node.value == Value::Empty => Node::word(&lone.key),
        _ => record.node(),
    }
}

pub fn signature(signature: &Signature, generated: Option<&str>) -> Node {
    Record::default()
        .text("title", signature.title.as_ref())
        .text("tab", signature.tab.as_ref())
        .filled("ids", texts(&signature.ids))
        .filled("texts", texts(&signature.texts))
        .filled("only", texts(&Vec::from_iter(signature.only.iter().map(|kind| kind.to_string()))))
        .text("generated", generated)
        .node()
        .compacted()
}

/// A map that leaves out what has its default value.
#[derive(Default)]
struct Record(Vec<Entry>);

impl Record {
    fn with(mut self, key: &str, node: Node) -> Self {
        self.0.push(Entry::new(key, node));
        self
    }

    fn maybe(mut self, key: &str, node: Option<Node>) -> Self {
        self.0.extend(node.map(|node| Entry::new(key, node)));
        self
    }

    fn text(self, key: &str, text: Option<impl Into<String>>) -> Self {
        self.maybe(key, text.map(Node::text))
    }

    fn flag(self, key: &str, is_set: bool) -> Self {
        self.maybe(key, is_set.then(|| Node::word(true)))
    }

    fn filled(self, key: &str, node: Node) -> Self {
        let is_filled = node.as_text().is_some() || !node.entries().is_empty();
        self.maybe(key, is_filled.then_some(node))
    }

    fn settings(self, settings: &Settings) -> Self {
        let reset = settings.reset.map(|reset| if reset == Reset::Data { "data" } else { "none" });
        let network = (settings.network)
            .map(|network| if network == Network::Online { "online" } else { "offline" });
        let environment =
            settings.environment.iter().map(|(name, value)| Entry::new(name, typed(value)));
        let alerts = settings.alerts.iter().map(|rule| {
            let record = Record::default().text("when", rule.when.as_ref());
            record.with("answer", Node::text(&rule.answer)).node()
        });
        let privacy = Record::default()
            .maybe("access", settings.privacy.access.as_deref().map(names))
            .maybe("send", settings.privacy.send.as_deref().map(names));
        self.filled("tags", texts(&settings.tags))
            .filled("skip", skips(&settings.skips))
            .filled("setup", flows(&settings.setup))
            .text("reset", reset)
            .text("locale", settings.locale.as_ref())
            .text("device", settings.device.map(cydios_core::ui::DeviceModel::name))
            .situation(settings.situation)
            .maybe("timeout", settings.timeout.map(duration))
            .filled("arguments", texts(&settings.arguments))
            .filled("defaults", pairs(&settings.defaults))
            .filled("environment", Node::map(environment))
            .filled("variables", pairs(&settings.variables))
            .filled("secrets", texts(&settings.secrets))
            .filled("alerts", Node::list(alerts))
            .text("network", network)
            .filled("stubs", Node::list(settings.stubs.iter().map(stub)))
            .filled("mask", locators(&settings.masks))
            .filled("privacy", privacy.node())
            .filled("harmless", Node::list(settings.harmless.iter().map(Node::text)))
    }

    fn situation(self, situation: Situation) -> Self {
        let clock = situation.clock.and_then(|seconds| DateTime::from_timestamp(seconds.into(), 0));
        self.text(
            "appearance",
            situation.is_dark.map(|is_dark| if is_dark { "dark" } else { "light" }),
        )
        .text("clock", clock.map(|time| time.to_rfc3339_opts(SecondsFormat::Secs, true)))
        .text("location", situation.degrees().map(|[north, east]| format!("{north}, {east}")))
        .text("face", situation.knows_face.map(|knows| if knows { "known" } else { "unknown" }))
    }

    fn wanted(self, key: &str, Wanted { url, method, sent }: &Wanted) -> Self {
        self.with(key, Node::text(url)).text("method", method.as_ref()).text("sent", sent.as_ref())
    }

    fn route(self, path: &Path) -> Self {
        self.flag("proven", path.proven).with("steps", steps(&path.steps))
    }

    fn node(self) -> Node {
        Node::map(self.0)
    }
}

fn compile_options(options: &CompileOptions) -> Node {
    Record::default()
        .filled("targets", names(&options.targets))
        .filled("exclude", names(&options.exclude))
        .maybe("paths", options.paths.map(Node::word))
        .text("cover", (options.cover == Cover::Transitions).then_some("transitions"))
        .flag("controls", options.controls)
        .flag("simulated", options.simulated)
        .node()
}

fn screen(rule: &ScreenRule) -> Node {
    let generated = rule.generated.as_deref();
    Record::default()
        .flag("swiftui", rule.swiftui)
        .maybe("signature", rule.signature.as_ref().map(|marks| signature(marks, generated)))
        .filled("requires", flows(&rule.requires))
        .filled("inputs", steps(&rule.inputs))
        .node()
}

fn test(test: &Test, spells_out: bool) -> Node {
    let paths = |found| {
        let paths = test.paths.iter().filter(|path| path.found == found);
        Node::list(paths.map(|path| Record::default().route(path).node()))
    };
    let record = Record::default()
        .with("name", Node::text(test.name.as_str()))
        .text("target", test.target.as_ref().map(|screen| screen.as_str()))
        .text("covers", test.covers.as_ref())
        .text("generated", test.generated.as_ref())
        .settings(&test.settings)
        .text("table", test.table.as_deref())
        .filled("rows", Node::list(test.rows.iter().map(|row| pairs(row).compacted())));
    let record = match test.listed_paths().collect::<Vec<_>>()[..] {
        [only] if !spells_out && !only.steps.is_empty() => record.route(only),
        _ => record.filled("paths", paths(false)),
    };
    record
        .filled("found", paths(true))
        .filled("then", steps(&test.then))
        .filled("controls", steps(&test.controls))
        .node()
}

fn gesture(gesture: &Gesture) -> Record {
    let verb = |name, subject| Record::default().with(name, subject);
    match gesture {
        Gesture::DoubleTap(widget) => verb("double tap", locator(widget)),
        Gesture::TapAt(spot, on) => {
            verb("tap at", Node::text(spot.to_string())).maybe("on", on.as_ref().map(locator))
        }
        Gesture::Drag { widget, onto, to } => verb("drag", locator(widget))
            .maybe("onto", onto.as_deref().map(locator))
            .text("to", to.map(|spot| spot.to_string())),
        Gesture::Pinch(factor, on) => {
            verb("pinch", Node::word(factor)).maybe("on", on.as_ref().map(locator))
        }
        Gesture::Rotate { is_landscape } => {
            verb("rotate", Node::word(if *is_landscape { "landscape" } else { "portrait" }))
        }
        Gesture::Background(time) => verb("background", duration(*time)),
    }
}

fn action(action: &Action) -> Record {
    let verb = |name, subject| Record::default().with(name, subject);
    let lone = |name| verb(name, Node::new(Value::Empty, Span::default()));
    match action {
        Action::Tap(widget) => verb("tap", locator(widget)),
        Action::LongPress { on, duration: time } => {
            verb("long press", locator(on)).maybe("for", time.map(duration))
        }
        Action::Type { text, into, submit } => verb("type", typed(text))
            .maybe("into", into.as_ref().map(locator))
            .flag("submit", *submit),
        Action::Clear(widget) => verb("clear", locator(widget)),
        Action::Set { widget, to } => verb("set", locator(widget)).with("to", Node::text(to)),
        Action::Swipe { direction: way, on, times } => verb("swipe", direction(*way))
            .maybe("on", on.as_ref().map(locator))
            .maybe("times", (*times != 1).then(|| Node::word(times))),
        Action::Gesture(made) => gesture(made),
        Action::ScrollTo(widget) => verb("scroll to", locator(widget)),
        Action::Back => lone("back"),
        Action::HideKeyboard => lone("hide keyboard"),
        Action::Answer(button) => verb("answer", Node::text(button)),
        Action::Open(url) => verb("open", Node::text(url)),
        Action::Relaunch => lone("relaunch"),
        Action::Wait(time) => verb("wait", duration(*time)),
        Action::See { widget, value, enabled, selected, count } => verb("see", locator(widget))
            .text("value", value.as_ref())
            .maybe("enabled", enabled.map(Node::word))
            .maybe("selected", selected.map(Node::word))
            .maybe("count", count.map(Node::word)),
        Action::SeeRequest { wanted, count } => {
            Record::default().wanted("see request", wanted).maybe("count", count.map(Node::word))
        }
        Action::Remember { widget, name } => {
            verb("remember", locator(widget)).with("as", Node::text(name))
        }
        Action::NotSee(widget) => verb("not see", locator(widget)),
        Action::GoThrough(screen) => verb("go through", Node::text(screen.as_str())),
        Action::Reach(screen) => verb("reach", Node::text(screen.as_str())),
        Action::Snapshot { name, masks } => {
            verb("snapshot", Node::text(name)).filled("mask", locators(masks))
        }
        Action::Run(flow) => verb("run", Node::text(flow.as_str())),
    }
}

fn locator(locator: &Locator) -> Node {
    let entry = |(key, value): (Key, String)| {
        let is_number = matches!(key, Key::Section | Key::Row | Key::Index);
        Entry::new(key.name(), Node { compact: is_number, ..Node::text(value) })
    };
    match &locator.entries()[..] {
        [(Key::Name, name)] => Node::text(name),
        entries => Node::map(entries.iter().cloned().map(entry)).compacted(),
    }
}

fn locators(locators: &[Locator]) -> Node {
    Node::list(locators.iter().map(locator))
}

fn skips(skips: &[Skip]) -> Node {
    let entry = |skip: &Skip| {
        Entry::new(skip.device.map_or("all", DeviceKind::name), Node::text(&skip.reason))
    };
    match skips {
        [Skip { device: None, reason }] => Node::text(reason),
        _ => Node::map(skips.iter().map(entry)),
    }
}

fn stub(stub: &Stub) -> Node {
    let record = Record::default()
        .wanted("url", &stub.wants)
        .maybe("times", stub.times.map(Node::word))
        .maybe("delay", stub.delay.map(duration))
        .text("error", stub.fault.map(Fault::name))
        .maybe("status", (stub.status != 200).then(|| Node::word(stub.status)))
        .filled("headers", pairs(&stub.headers));
    match &stub.body {
        Body::Text(text) => record.text("body", Some(text).filter(|text| !text.is_empty())).node(),
        Body::Har(file) => record.with("har", Node::text(file)).node(),
        Body::File(file) => record.with("file", Node::text(file)).node(),
    }
}

fn typed(text: &Text) -> Node {
    match text {
        Text::Plain(text) => Node::text(text),
        Text::Secret(name) => Node::map([Entry::new("secret", Node::text(name))]).compacted(),
    }
}

fn direction(direction: Direction) -> Node {
    Node::word(match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    })
}

fn duration(duration: Duration) -> Node {
    Node::word(match duration.as_millis() {
        millis if millis % 1000 == 0 => format!("{}s", millis / 1000),
        millis => format!("{millis}ms"),
    })
}

fn pairs(pairs: &[(String, String)]) -> Node {
    Node::map(pairs.iter().map(|(name, value)| Entry::new(name, Node::text(value))))
}

fn texts(texts: &[String]) -> Node {
    Node::list(texts.iter().map(Node::text)).compacted()
}

fn names(names: &[Spanned<String>]) -> Node {
    Node::list(names.iter().map(|name| Node::text(name.as_str()))).compacted()
}

fn flows(flows: &[Spanned<String>]) -> Node {
    match flows {
        [only] => Node::text(only.as_str()),
        _ => names(flows),
    }
}
