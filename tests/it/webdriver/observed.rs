//! The observer's own arm64 code, loaded into the headless runtime beside the sample app. This
//! tests its logic, and not iOS.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cydios_app::bundle::Bundle;
use cydios_device::observer::{Observer, Reply};
use cydios_device::{
    BackEnd, Device, DeviceError, DeviceInfo, Dump, Input, Launch, RawView, Screen,
};
use cydios_plan::plan::Document;
use cydios_run::explore::Guide;
use cydios_run::replay::{Options, Replay, Slot, Snapshots};
use cydios_uikit::headless::Headless;

use super::stand_in::{Agent, Hosted, Kind, Mac, Phone};
use crate::observer::library;
use crate::support::{App, cydios};

/// The headless device, which holds each new dump of its own against the observer's.
struct Witness {
    headless: Headless,
    observer: Observer,
    last: Dump,
    findings: Arc<Mutex<Findings>>,
}

#[derive(Default)]
struct Findings {
    dumps: usize,
    controllers: BTreeSet<String>,
    differences: BTreeSet<String>,
}

const PORT: u16 = 4000;

fn shop() -> PathBuf {
    App::shop().flag("--simulator").build()
}

fn with_observer(app: &Path) -> Headless {
    let library = std::fs::read(library()).unwrap();
    Headless::with_libraries(&Bundle::open(app).unwrap(), &[("Observer.dylib", &library)]).unwrap()
}

fn observer() -> Observer {
    Observer::new("Observer.dylib", Some(PORT), Duration::MAX).unwrap()
}

fn ask(headless: &mut Headless, observer: &Observer) -> Reply {
    Reply::parse(&headless.converse(PORT, &format!("{} dump\n", observer.token())).unwrap())
        .unwrap()
}

/// Instances are left out, since each side numbers them in its own way. So are outlets: the observer
/// names any variable of a controller's, and headless only those that a nib connects.
fn lines(dump: &Dump) -> BTreeMap<String, usize> {
    fn add(view: &RawView, above: &str, lines: &mut Vec<String>) {
        let Some(class) = &view.class else { return };
        let path = format!("{above}/{class}");
        let RawView {
            role, frame, hidden, interactive, enabled, selected, focused, opaque, ..
        } = view;
        let RawView {
            text,
            identifier,
            placeholder,
            value,
            options,
            actions,
            image,
            row,
            scroll,
            ..
        } = view;
        let text = text.as_ref().or(view.accessibility_label.as_ref());
        let state = (hidden, interactive, enabled, selected, focused, opaque);
        let facts = (text, identifier, placeholder, value, options, actions, image, row, scroll);
        lines.push(format!("{path} {role} {frame:.1?} {state:?} {facts:.1?}"));
        view.children.iter().for_each(|child| add(child, &path, lines));
    }
    let controllers = dump.controllers.as_ref().unwrap();
    let class = |instance| {
        &controllers.iter().find(|controller| controller.instance == instance).unwrap().class
    };
    let mut lines: Vec<String> = (controllers.iter())
        .map(|controller| {
            let children: Vec<_> = controller.children.iter().map(|&child| class(child)).collect();
            let links = (children, controller.presented.map(class), controller.view.is_some());
            format!(
                "{} {:?} {:?} {links:?}",
                controller.class, controller.container, controller.scene
            )
        })
        .collect();
    lines.push(format!("on top: {:?}", Screen::read(dump).top().map(|top| &top.class)));
    dump.windows.iter().for_each(|window| add(&window.view, "", &mut lines));
    let mut counts = BTreeMap::new();
    lines.into_iter().for_each(|line| *counts.entry(line).or_default() += 1);
    counts
}

impl Device for Witness {
    fn info(&self) -> &DeviceInfo {
        self.headless.info()
    }

    fn launch(&mut self, launch: &Launch) -> Result<(), DeviceError> {
        let mut launch = launch.clone();
        self.observer.add_to(&mut launch.environment);
        self.headless.launch(&launch)
    }

    fn dump(&mut self) -> Result<Dump, DeviceError> {
        let ours = self.headless.dump()?;
        if std::mem::replace(&mut self.last, ours.clone()) != ours {
            let theirs = ask(&mut self.headless, &self.observer).dump.unwrap();
            let mut findings = self.findings.lock().unwrap();
            findings.dumps += 1;
            findings.controllers.extend(Screen::read(&theirs).top().map(|top| top.class.clone()));
            let (ours, theirs) = (lines(&ours), lines(&theirs));
            for (side, one, other) in [("headless", &ours, &theirs), ("observer", &theirs, &ours)] {
                let own = one.iter().filter(|(line, count)| other.get(*line) != Some(count));
                findings.differences.extend(own.map(|(line, _)| format!("{line} ({side})")));
            }
        }
        Ok(ours)
    }

    fn send(&mut self, input: &Input) -> Result<(), DeviceError> {
        self.headless.send(input)
    }

    fn now(&self) -> Duration {
        self.headless.now()
    }

    fn wait(&mut self, limit: Duration) -> Result<(), DeviceError> {
        self.headless.wait(limit)
    }
}

#[test]
fn it_reports_the_controllers_and_views_that_headless_does() {
    let (app, folder, findings) = (shop(), tempfile::tempdir().unwrap(), Arc::default());
    let plan = folder.path().join("plan.yaml");
    cydios("compile").arg(&app).option("-o", &plan).run().exits(0);
    let shared = Arc::<Mutex<Findings>>::clone(&findings);
    let open = Box::new(move || {
        let (headless, findings) = (with_observer(&app), shared.clone());
        let witness = Witness { headless, observer: observer(), last: Dump::default(), findings };
        Ok(Box::new(witness) as Box<dyn Device>)
    });
    let slots = [Slot { name: "witness".into(), back_end: BackEnd::Headless, open }];
    let (document, snapshots) = (Document::open(&plan).unwrap(), Snapshots::of(&plan));
    let (tests, options) = (Vec::from_iter(&document.plan().tests), Options::default());
    let replay = Replay::new(&document, folder.path(), &snapshots, &tests, &[], &slots, &options);
    replay.unwrap().run(&Guide::default, &mut |_| {});

    let findings = findings.lock().unwrap();
    let differences = Vec::from_iter(findings.differences.iter().map(String::as_str));
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    println!("{} dumps of {} screens were the same", findings.dumps, findings.controllers.len());
    assert!(findings.controllers.len() >= 14, "{:?}", findings.controllers);
}

#[test]
fn it_lets_a_replay_use_classes_and_privacy_rules() {
    let (app, folder, mac) = (shop(), tempfile::tempdir().unwrap(), Mac::with_simulator());
    let plan = "version: 1
tests:
  - name: Help
    steps:
      - { tap: { text: Help, class: UIButton }, reach: HelpViewController }
  - name: Stores
    privacy: { access: [] }
    steps: [tap: Account, tap: Stores, tap: Find nearest store]
";
    std::fs::write(folder.path().join("plan.yaml"), plan).unwrap();
    let hosted = app.clone();
    let phone = move || Phone::new(&hosted, Box::new(with_observer(&hosted)));
    let agent = Agent::start(Kind::Simulator(Some(mac.clone())), phone);
    let device = format!("{}?observerPort={}", agent.url(), agent.forward_port());
    let replay = |words: &str| {
        let replay = cydios(&format!("replay plan.yaml --no-explore --device {device} {words}"));
        mac.runs(replay).option("--app", &app).within(&folder)
    };
    let output = replay("").option("--observer", library()).run();
    output.exits(1).prints("passed  Help").prints("CLLocationManager");
    replay("--test Stores").run().exits(3).prints("1 inconclusive");
}

#[test]
fn it_answers_only_on_loopback_and_only_to_its_token() {
    let (mut headless, observer) = (with_observer(&shop()), observer());
    let request = format!("{} dump\n", observer.token());
    let mut launch = Launch::default();
    headless.launch(&launch).unwrap();
    assert_eq!(headless.converse(PORT, &request), None);

    observer.add_to(&mut launch.environment);
    headless.launch(&launch).unwrap();
    let everywhere = SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, PORT);
    assert_eq!(headless.runtime().converse(everywhere, request.as_bytes()).unwrap(), None);
    for wrong in
        [&request[1..], &request.replacen(&request[..1], "x", 1), " dump\n", "\n", &"a".repeat(999)]
    {
        assert_eq!(headless.converse(PORT, wrong), Some(Vec::new()), "{wrong}");
    }
    assert!(Reply::parse(&headless.converse(PORT, &request).unwrap()).unwrap().dump.is_some());
}

#[test]
fn it_reports_the_methods_that_ran_and_the_sensitive_calls() {
    let source = r#"
        int uname(void *names);
        @interface Root : UIViewController @end
        @implementation Root
        - (CGRect)grow:(CGRect)rect by:(double)amount { rect.size.width += amount; return rect; }
        - (void)unused {}
        - (void)viewDidLoad {
            char names[1280];
            uname(names);
            NSUUID *vendor = UIDevice.currentDevice.identifierForVendor;
            CGRect grown = [self grow:CGRectMake(1, 2, 3, 4) by:5];
            self.title = [NSString stringWithFormat:@"%s %g %d", names, grown.size.width, vendor != nil];
        }
        @end"#;
    let mut headless = with_observer(&App::with_root("Root", source).build());
    let (observer, mut launch) = (observer(), Launch::default());
    observer.add_to(&mut launch.environment);
    headless.launch(&launch).unwrap();
    let first = ask(&mut headless, &observer);
    // Arguments and results pass through the stubs unharmed.
    let titles: Vec<_> =
        Screen::read(&first.dump.unwrap()).widgets.into_iter().map(|widget| widget.text).collect();
    assert!(
        titles.iter().any(|title| title.value().is_some_and(|text| text == "Darwin 8 1")),
        "{titles:?}"
    );
    let own: Vec<_> = first.trace.methods.iter().filter(|method| method.contains("Root")).collect();
    assert_eq!(own, ["-[Root grow:by:]", "-[Root viewDidLoad]"]);
    let calls: Vec<_> =
        first.trace.accesses.iter().map(|access| (&*access.category, &*access.api)).collect();
    assert_eq!(calls, [("fingerprint", "uname"), ("device-id", "-[UIDevice identifierForVendor]")]);
    assert_eq!(ask(&mut headless, &observer).trace, Default::default());
}
