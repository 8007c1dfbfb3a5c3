//! Plans that use the whole language, and ways for people to have written them.

use std::time::Duration;

use cydios_core::network::{Fault, Wanted};
use cydios_core::situation::Situation;
use cydios_core::ui::{Direction, Locator, Pattern, Role, ScreenId, Signature};
use cydios_plan::plan::*;

use super::tape::Tape;

/// Pieces that one notation or the other could take for something else.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "Cart", "Log in", "YES", "no", "null", "~", "00005", "1.10", "1e3", "0x1F", "price[0] $", "#", " #",
    ": ", ":", "-", "- ", "->", "{", "}", "[", "]", ",", ";", "\"", "'", "\\", "\n", "\r\n", "\t", " ",
    "*", "&", "!", "|", ">", "%", "@", "`", "?", "---", "é", "e\u{301}", "购物车", "🛒", "\u{1b}[2J",
    "\u{a0}", "\u{85}", "\u{2028}", "\u{feff}", "\u{202e}", "\0", "${USER}", "secret", "back", "into",
    "row", "on", "true", "</script>", "“x”", "<<",
];

pub struct Author(pub Tape);

impl Author {
    pub fn plan(&mut self) -> Plan {
        let flows = self.numbered(|it, name| Flow { name: name.into(), steps: it.steps(&[]) });
        let names: Vec<_> = flows.iter().map(|flow| flow.name.clone()).collect();
        Plan {
            app: self.maybe(|it| it.text().into()),
            include: self.rarely(|it| it.text().into()),
            compile: CompileOptions {
                targets: self.rarely(|it| it.text().into()),
                exclude: self.rarely(|it| it.text().into()),
                paths: self.maybe(|it| it.0.usize(1..9)),
                cover: self.pick(&[Cover::Screens, Cover::Transitions]),
                controls: self.0.bool(),
                simulated: self.0.bool(),
            },
            settings: self.settings(&names),
            without: self.rarely(|it| it.text().into()),
            avoid: self.rarely(Self::locator),
            screens: self.numbered(|it, name| it.screen_rule(name, &names)),
            tests: self.numbered(|it, name| it.test(name, &names)),
            flows,
        }
    }

    /// Changes a few parts of `plan`, as the tool or a person might.
    pub fn change(&mut self, plan: &mut Plan) {
        let flows: Vec<_> = plan.flows.iter().map(|flow| flow.name.clone()).collect();
        for round in 0..self.0.usize(1..4) {
            let fresh = self.test(format!("new {round}"), &flows);
            let at = self.0.usize(..=plan.tests.len());
            match (self.0.usize(..12), plan.tests.get_mut(at)) {
                (0, Some(_)) => drop(plan.tests.remove(at)),
                (1, Some(test)) => test.prove(self.0.usize(..3)),
                (2, Some(test)) => test.add_found(self.steps(&flows)),
                (3, Some(test)) => test.set_skip(DeviceKind::Headless, self.maybe(Self::reason)),
                (4, Some(test)) => test.paths = fresh.paths,
                (5, Some(test)) => *test = fresh,
                (6, Some(test)) => test.then.insert(0, self.step(&flows)),
                (7, _) => plan.settings = self.settings(&flows),
                (8, _) => plan.screens = self.numbered(|it, name| it.screen_rule(name, &flows)),
                (9, _) => plan.steps_mut().step_by(3).for_each(|step| step.reach = None),
                _ => plan.tests.insert(at, fresh),
            }
        }
    }

    /// `text` with comments and blank lines all over, and perhaps as Windows would save it.
    pub fn annotate(&mut self, text: &str) -> String {
        let mut lines = Vec::new();
        for (number, line) in text.lines().chain([""]).enumerate() {
            if self.0.one_in(8) {
                lines.push(String::new());
            }
            while self.0.one_in(6) {
                lines.push(format!("{}# above {number}: \"é\" {{", " ".repeat(self.0.usize(..9))));
            }
            let beside = (self.0.one_in(6)).then(|| format!("  # beside {number}"));
            lines.push(format!("{line}{}", beside.unwrap_or_default()));
        }
        self.pick(&["", "", "\u{feff}"]).to_owned() + &lines.join(self.pick(&["\n", "\n", "\r\n"]))
    }

    pub fn text(&mut self) -> String {
        let text: String = (0..self.0.usize(1..4)).map(|_| self.pick(PIECES)).collect();
        if text.trim().is_empty() { "x".to_owned() } else { text }
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())].clone()
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.0.one_in(4)).then(|| make(self))
    }

    fn several<T>(&mut self, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.0.usize(..4)).map(|_| make(self)).collect()
    }

    fn rarely<T>(&mut self, make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        self.maybe(|it| it.several(make)).unwrap_or_default()
    }

    /// Each is made from a name of its own.
    fn numbered<T>(&mut self, mut make: impl FnMut(&mut Self, String) -> T) -> Vec<T> {
        let names: Vec<_> =
            (0..self.0.usize(..4)).map(|at| format!("{}{at}", self.text())).collect();
        names.into_iter().map(|name| make(self, name)).collect()
    }

    fn reason(&mut self) -> String {
        format!("{} why", self.text())
    }

    fn screen(&mut self) -> Spanned<ScreenId> {
        ScreenId::new(self.text()).into()
    }

    fn duration(&mut self) -> Duration {
        Duration::from_millis(self.pick(&[0, 1, 500, 2000, 61_500]))
    }

    fn secret_or_text(&mut self) -> Text {
        let texts =
            [Text::Plain(self.text()), Text::Plain(String::new()), Text::Secret("no".into())];
        self.pick(&texts)
    }

    fn some_flows(&mut self, flows: &[Spanned<String>]) -> Vec<Spanned<String>> {
        flows.iter().filter(|_| self.0.one_in(3)).cloned().collect()
    }

    fn locator(&mut self) -> Locator {
        let mut locator = Locator::named(self.text());
        if self.0.bool() {
            return locator;
        }
        let Locator {
            name, text, id, near, below, within, image, class, action, outlet, path, ..
        } = &mut locator;
        for key in [name, text, id, near, below, within, image, class, action, outlet, path] {
            *key = self.maybe(Self::text).filter(|_| self.0.bool());
        }
        Locator {
            role: self.maybe(|it| it.pick(Role::ALL)),
            section: self.maybe(|it| it.0.usize(..3)),
            row: Some(self.0.usize(..3)),
            index: self.maybe(|it| it.0.usize(..3)),
            matches: self.maybe(|it| Pattern::new(it.pick(&[r"^\d+ '\w'$", r#"\d"{2}"#])).unwrap()),
            ..locator
        }
    }

    fn steps(&mut self, flows: &[Spanned<String>]) -> Vec<Step> {
        self.several(|it| it.step(flows))
    }

    fn step(&mut self, flows: &[Spanned<String>]) -> Step {
        let action = match self.0.usize(..25) {
            0 => Action::LongPress { on: self.locator(), duration: self.maybe(Self::duration) },
            1 => Action::Type {
                text: self.secret_or_text(),
                into: self.maybe(Self::locator),
                submit: self.0.bool(),
            },
            2 => Action::Clear(self.locator()),
            3 => Action::Set { widget: self.locator(), to: self.text() },
            4 => Action::Swipe {
                direction: self.pick(&[
                    Direction::Up,
                    Direction::Down,
                    Direction::Left,
                    Direction::Right,
                ]),
                on: self.maybe(Self::locator),
                times: self.0.usize(1..3),
            },
            5 => Action::ScrollTo(self.locator()),
            6 => Action::Back,
            7 => Action::HideKeyboard,
            8 => Action::Answer(self.text()),
            9 => Action::Open(self.text()),
            10 => Action::Relaunch,
            11 => Action::Wait(self.duration()),
            12 => Action::See {
                widget: self.locator(),
                value: self.maybe(Self::text),
                enabled: self.maybe(|it| it.0.bool()),
                selected: self.maybe(|it| it.0.bool()),
                count: self.maybe(|it| it.0.usize(1..9)),
            },
            13 => Action::NotSee(self.locator()),
            14 => Action::Reach(self.screen()),
            15 => Action::Snapshot {
                name: format!("s{}", self.text().replace(['/', '\\'], "")),
                masks: self.several(Self::locator),
            },
            16 if !flows.is_empty() => Action::Run(self.pick(flows)),
            17 => Action::SeeRequest {
                wanted: self.wanted(),
                count: self.maybe(|it| it.0.usize(..3)),
            },
            18 => Action::Remember { widget: self.locator(), name: "when".into() },
            19..=21 => Action::Gesture(self.gesture()),
            22 => Action::GoThrough(self.screen()),
            _ => Action::Tap(self.locator()),
        };
        let is_run = matches!(action, Action::Run(_));
        let names = ["with", "secret"].into_iter().filter(|_| is_run);
        Step {
            with: names
                .filter_map(|name| self.maybe(|it| (name.to_owned(), it.secret_or_text())))
                .collect(),
            when: self.rarely(Self::locator).pop().map(Box::new),
            repeat: self.rarely(|it| it.0.usize(1..3)).pop(),
            reach: self.maybe(Self::screen).filter(|_| !matches!(action, Action::Reach(_))),
            timeout: self.maybe(Self::duration),
            optional: self.0.one_in(6),
            ..Step::new(action)
        }
    }

    fn gesture(&mut self) -> Gesture {
        let spot = Spot::parse(self.pick(&["0, 0", "12.5, 100%", "50%,300"])).unwrap();
        match self.0.usize(..7) {
            0 => Gesture::DoubleTap(self.locator()),
            1 => Gesture::TapAt(spot, self.maybe(Self::locator)),
            2 => Gesture::Drag {
                widget: self.locator(),
                onto: Some(self.locator().into()),
                to: None,
            },
            3 => Gesture::Drag {
                widget: self.locator(),
                onto: self.maybe(Self::locator).map(Box::new),
                to: Some(spot),
            },
            4 => Gesture::Pinch(self.pick(&[0.5, 2.0]), self.maybe(Self::locator)),
            5 => Gesture::Rotate { is_landscape: self.0.bool() },
            _ => Gesture::Background(self.duration()),
        }
    }

    fn wanted(&mut self) -> Wanted {
        Wanted { url: self.text(), method: self.maybe(Self::text), sent: self.maybe(Self::text) }
    }

    fn settings(&mut self, flows: &[Spanned<String>]) -> Settings {
        let devices = [Some(DeviceKind::WebDriver), None, Some(DeviceKind::Headless)];
        let skip = |device| self.maybe(|it| Skip { device, reason: it.reason() });
        let skips = devices.into_iter().filter_map(skip).collect();
        let pairs = |it: &mut Self| it.numbered(|it, name| (name, it.text()));
        let stub = |it: &mut Self| Stub {
            wants: it.wanted(),
            times: it.maybe(|it| it.0.usize(1..4)),
            delay: it.maybe(Self::duration),
            fault: None,
            status: it.pick(&[200, 404]),
            headers: pairs(it),
            body: it.maybe(|_| Body::File("a b/c.json".into())).unwrap_or(Body::Text(it.text())),
            span: Span::default(),
        };
        let stub = |it: &mut Self| match it.0.usize(..6) {
            0 => Stub {
                fault: Some(it.pick(&Fault::NAMES).1),
                body: Body::Text(String::new()),
                ..stub(it)
            },
            1 => Stub { body: Body::Har("a.har".into()), ..stub(it) },
            _ => stub(it),
        };
        let categories = |it: &mut Self| it.several(|it| it.text().into());
        Settings {
            tags: self.rarely(Self::text),
            skips,
            setup: self.some_flows(flows),
            reset: self.maybe(|it| it.pick(&[Reset::Data, Reset::None])),
            locale: self.maybe(Self::text),
            device: self.maybe(|_| cydios_core::ui::DeviceModel::IPhone13Mini),
            timeout: self.maybe(Self::duration),
            situation: Situation {
                is_dark: self.maybe(|it| it.0.bool()),
                clock: self.maybe(|it| it.pick(&[0, 1_900_000_000, u32::MAX])),
                location: self.maybe(|it| it.pick(&[[0, 1], [-33_868_820, 151_209_296]])),
                knows_face: self.maybe(|it| it.0.bool()),
            },
            defaults: self.maybe(pairs).unwrap_or_default(),
            arguments: self.rarely(Self::text),
            environment: (self.maybe(|it| it.numbered(|it, name| (name, it.secret_or_text()))))
                .unwrap_or_default(),
            variables: self.maybe(|it| ("on".to_owned(), it.text())).into_iter().collect(),
            secrets: self.rarely(|_| "PIN".to_owned()),
            alerts: self.rarely(|it| AlertRule { when: it.maybe(Self::text), answer: it.text() }),
            network: self.maybe(|it| it.pick(&[Network::Online, Network::Offline])),
            row: None,
            harmless: self.rarely(Self::text),
            stubs: self.rarely(stub),
            masks: self.rarely(Self::locator),
            privacy: Policy { access: self.maybe(categories), send: self.maybe(categories) },
        }
    }

    fn screen_rule(&mut self, name: String, flows: &[Spanned<String>]) -> ScreenRule {
        let signature = self.maybe(|it| Signature {
            title: Some(it.text()),
            tab: it.maybe(Self::text),
            ids: it.several(Self::text),
            texts: it.several(Self::text),
            only: it.several(|it| Role::ALL[it.0.usize(..Role::ALL.len())]).into_iter().collect(),
        });
        ScreenRule {
            inputs: self.steps(flows),
            requires: self.some_flows(flows),
            swiftui: self.0.bool(),
            generated: signature.as_ref().and_then(|_| self.maybe(Self::text)),
            signature,
            ..ScreenRule::new(ScreenId::new(name))
        }
    }

    fn test(&mut self, name: String, flows: &[Spanned<String>]) -> Test {
        let mut test = Test {
            name: name.into(),
            target: self.maybe(Self::screen),
            covers: self.maybe(Self::text),
            generated: self.maybe(Self::text),
            settings: self.maybe(|it| it.settings(flows)).unwrap_or_default(),
            paths: self.several(|it| Path::new(it.steps(flows))),
            table: self.rarely(|it| it.text().into()).pop(),
            rows: self
                .rarely(|it| vec![("row".to_owned(), it.text()), ("B".to_owned(), it.text())]),
            then: self.steps(flows),
            controls: self.rarely(|it| Step::new(Action::Tap(it.locator()))),
            span: Span::default(),
        };
        test.paths.extend(self.maybe(|it| Path { found: true, ..Path::new(it.steps(flows)) }));
        test.prove(self.0.usize(..6));
        test
    }
}
