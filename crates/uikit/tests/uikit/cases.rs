//! One app that runs any of several pieces of code as its view loads, so that it is built once.

use cydios_device::{Device, DeviceError, Launch};

use super::phone::Phone;

const PRELUDE: &str = r#"
#define APPLE(name) ((id)NSClassFromString(@#name))
#define SAY(...) say([NSString stringWithFormat:__VA_ARGS__])
#define NAMED(name) ({ extern NSString *const name; name; })
// Sends any message of up to three arguments, and gives its result as `type`.
#define SEND(type, receiver, name, ...) SEND_(type, receiver, name, ##__VA_ARGS__, nil, nil, nil)
#define SEND_(type, receiver, name, a, b, c, ...) ((type (*)(id, SEL, __typeof__(a), __typeof__(b), __typeof__(c)))objc_msgSend)(receiver, @selector(name), a, b, c)
"#;

pub struct Cases {
    pub phone: Phone,
    /// For the next launch.
    pub launch: Launch,
    bodies: Vec<&'static str>,
}

impl Cases {
    /// `info` is a run of Info.plist's keys and values.
    pub fn new(
        declarations: &str,
        info: &str,
        bodies: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        let bodies = Vec::from_iter(bodies);
        let branches =
            (1..).zip(&bodies).map(|(at, body)| format!("if (chosen == {at}) {{ {body} }}\n"));
        let source = format!(
            "{PRELUDE}{declarations} @implementation Root - (void)viewDidLoad {{
                NSInteger chosen = NSProcessInfo.processInfo.environment[@\"CASE\"].integerValue;
                {} }} @end",
            branches.collect::<String>()
        );
        let phone = Phone::launching(&Phone::app(&source).info(info).flag("-O0"));
        Self { phone, launch: Launch::default(), bodies }
    }

    /// What the app says when it runs `body`.
    pub fn run(&mut self, body: &str) -> Result<String, DeviceError> {
        let at = self.bodies.iter().position(|known| *known == body).unwrap() + 1;
        self.launch.environment.insert("CASE".into(), at.to_string());
        self.phone.relaunch(&self.launch).map(|()| self.phone.heard())
    }

    /// Those that are not inert.
    pub fn gaps(&mut self) -> Vec<String> {
        let gaps = self.phone.device.take_trace().gaps.into_iter();
        gaps.filter(|gap| !gap.inert).map(|gap| gap.api).collect()
    }
}

/// Each body says its line, and falls into no gap.
#[track_caller]
pub fn check(declarations: &str, table: &[(&'static str, &str)]) {
    let mut cases = Cases::new(declarations, "", table.iter().map(|case| case.0));
    let found = table.iter().map(|(body, _)| {
        (*body, cases.run(body).unwrap_or_else(|error| error.to_string()), cases.gaps())
    });
    let wrong =
        found.zip(table).filter(|((_, said, gaps), case)| said != case.1 || !gaps.is_empty());
    let wrong: Vec<_> = wrong.map(|(found, _)| found).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
