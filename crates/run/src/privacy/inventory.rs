//! Where a whole app sends what: every host, from which screen and tap, and by which library.
//!
//! Each of a plan's tests is run and audited. If it ends on a form that asks for something private,
//! it is run again for each of the form's buttons, with the form filled in.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use cydios_core::model::{Finding, FindingKind, Privacy};
use cydios_core::sdk::privacy::manifest;
use cydios_core::ui::{Role, Widget};
use cydios_device::{Device, DeviceError, Input, Screen};
use cydios_plan::plan::{Step, Test};
use serde::Serialize;

use super::audit::{Audit, Flow, may_hide_a_leak};
use super::tape::Recorder;
use super::trial::{Moment, Stage};
use super::typed;
use crate::driver::{Driver, RunOptions, Script};
use crate::events::{Problem, StepRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Inventory {
    pub tests: usize,
    /// By name.
    pub destinations: Vec<Destination>,
    /// The tests that did not get to their end.
    pub unreached: Vec<Unreached>,
    /// Why more could have been sent than is listed.
    pub doubts: BTreeSet<String>,
    /// The calls that the device does not model, any of which may hide a request.
    pub gaps: BTreeSet<String>,
    /// How many launches were followed after a test, if the app saves something new at each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub launches_followed: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Destination {
    /// A host, a tracking SDK, a URL scheme or a part of the system.
    pub to: String,
    pub is_host: bool,
    pub plain_http: bool,
    /// Whether a manifest lists it as one.
    pub tracking_domain: bool,
    /// Of every request, with private data or without.
    pub origins: BTreeSet<Origin>,
    pub data: BTreeSet<Transfer>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Transfer {
    pub category: String,
    pub encoding: String,
    pub plain_http: bool,
    #[serde(flatten)]
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Origin {
    /// `None` at a launch.
    pub screen: Option<String>,
    /// The last that was taken, as a plan writes it.
    pub step: String,
    /// `None` for the app's own code.
    pub library: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Unreached {
    pub test: String,
    pub reason: String,
}

/// Each takes a launch and its trials. A form's own buttons come soon after its fields.
const MOST_BUTTONS: usize = 5;
/// For the keyboard to come or go, or a tap to have its effect.
const PAUSE: Duration = Duration::from_secs(1);

/// The way to send a form off.
#[derive(Clone, Copy)]
enum Submit {
    /// The button at this place among [`buttons`].
    Button(usize),
    ReturnKey,
}

struct Survey<'a> {
    device: &'a mut dyn Device,
    privacy: &'a Privacy,
    run_options: &'a RunOptions,
    destinations: BTreeMap<String, Destination>,
    inventory: Inventory,
    /// The screens whose forms have been filled in.
    forms: BTreeSet<String>,
    has_launched: bool,
}

/// How far one run got.
struct Visit {
    problem: Option<Box<Problem>>,
    /// The name and the number of buttons of the form that it ended on.
    form: Option<(String, usize)>,
}

/// `advance` is called after each test. The error is one that keeps any test from running.
pub fn take_inventory(
    device: &mut dyn Device,
    tests: &[(&Test, Script)],
    privacy: &Privacy,
    run_options: &RunOptions,
    advance: &dyn Fn(&Test),
) -> Result<Inventory, Box<Problem>> {
    let inventory = Inventory { tests: tests.len(), ..Inventory::default() };
    let (destinations, forms) = Default::default();
    let mut survey = Survey {
        device,
        privacy,
        run_options,
        destinations,
        inventory,
        forms,
        has_launched: false,
    };
    for (test, script) in tests {
        survey.test(test, script)?;
        survey.has_launched = true;
        advance(test);
    }
    Ok(Inventory { destinations: survey.destinations.into_values().collect(), ..survey.inventory })
}

impl Inventory {
    /// What was seen, held against the manifests of the app and all its libraries.
    pub fn findings(&self, privacy: &Privacy) -> Vec<Finding> {
        let declared: BTreeSet<&String> =
            privacy.manifests.iter().flat_map(|file| &file.collected_data_types).collect();
        let mut findings = Vec::new();
        for Destination { to, tracking_domain, is_host, data, .. } in &self.destinations {
            let is_sdk = privacy.uses.iter().any(|used| used.sdk.as_ref() == Some(to));
            for Transfer { category, plain_http, .. } in data.iter().filter(|_| *is_host || is_sdk)
            {
                let mut add = |kind, key: &str, file| {
                    let finding = Finding::new(kind, category, key, file);
                    findings.push(Finding { detail: Some(to.clone()), ..finding });
                };
                let types = manifest::data_types_for(category);
                if !types.is_empty() && !types.iter().any(|name| declared.contains(name)) {
                    add(FindingKind::UndeclaredDataType, &types[0], manifest::FILE);
                }
                if category == "ad-id" && *is_host && !tracking_domain {
                    add(FindingKind::UndeclaredTrackingDomain, to, manifest::FILE);
                }
                if *plain_http {
                    add(FindingKind::PlainHttp, to, "Info.plist");
                }
            }
        }
        findings.sort_by_cached_key(|found| {
            (found.kind, found.key.clone(), found.category.clone(), found.detail.clone())
        });
        findings.dedup();
        findings
    }

    /// Whether every test ran to its end, with nothing in doubt.
    pub fn is_whole(&self) -> bool {
        self.unreached.is_empty() && self.doubts.is_empty() && self.gaps.is_empty()
    }
}

impl Survey<'_> {
    fn test(&mut self, test: &Test, script: &Script) -> Result<(), Box<Problem>> {
        let mut first_problem = None;
        for path in &test.paths {
            let Visit { problem, form } = self.visit(test, script, &path.steps, None);
            if let Some(problem) = problem {
                let never_launched =
                    !self.has_launched && problem.step.as_deref() == Some("launch");
                if problem.ends_the_session() || never_launched {
                    return Err(problem);
                }
                first_problem.get_or_insert(problem.message);
                continue;
            }
            if let Some((_, buttons)) = form.filter(|(name, _)| self.forms.insert(name.clone())) {
                for submit in (0..buttons).map(Submit::Button).chain([Submit::ReturnKey]) {
                    self.visit(test, script, &path.steps, Some(submit));
                }
            }
            return Ok(());
        }
        let reason = script.secrets().mask(first_problem.as_deref().unwrap_or("it has no path"));
        self.inventory.unreached.push(Unreached { test: test.name.value.clone(), reason });
        Ok(())
    }

    fn visit(
        &mut self,
        test: &Test,
        script: &Script,
        path: &[Step],
        submit: Option<Submit>,
    ) -> Visit {
        let mut recorder = Recorder::new(self.device);
        let mut driver = Driver::new(&mut recorder, script, self.run_options);
        let mut outcome = driver.follow(path, test.target.as_ref());
        let screen = driver.screen();
        let name = driver.names().first().map(ToString::to_string);
        if submit.is_none() {
            outcome = outcome.and_then(|()| driver.run(&test.then));
        }
        let mut steps = driver.into_journal().steps;
        if let Some(submit) = submit.filter(|_| outcome.is_ok()) {
            // A crash on the way is in the tape, and the audit tells of it.
            let _ = Form { recorder: &mut recorder, name: &name, steps: &mut steps }.send(submit);
        }
        let tape = recorder.into_tape();
        let alert_rules = &script.settings().alerts;
        let interrupt = &self.run_options.interrupt;
        let mut stage = Stage { device: self.device, alert_rules, interrupt };
        let audit = Audit::of(&tape, &mut stage, &|_| true);
        audit.flows.iter().for_each(|flow| self.add(flow, &steps, script));
        self.inventory.doubts.extend(audit.losses.iter().map(|loss| script.secrets().mask(loss)));
        let followed = [self.inventory.launches_followed, audit.launches_followed];
        self.inventory.launches_followed = followed.into_iter().flatten().min();
        let gaps = audit.gaps.into_iter().filter(|gap| may_hide_a_leak(gap, script));
        self.inventory.gaps.extend(gaps.map(|gap| gap.api));
        let form = name.filter(|_| !private_fields(&screen).is_empty());
        Visit { problem: outcome.err(), form: form.map(|name| (name, buttons(&screen).len())) }
    }

    fn add(&mut self, flow: &Flow, steps: &[StepRecord], script: &Script) {
        let message = &flow.message;
        let library = self.privacy.library_behind(&message.callers);
        let last_action = steps.iter().map(|step| step.actions_so_far).max().unwrap_or_default();
        let (screen, step) = match flow.moment {
            // An app that sends something at each launch is listed for it once.
            Moment::LaterLaunch(1) => (None, "the next launch".to_owned()),
            Moment::LaterLaunch(_) => (None, "a later launch".to_owned()),
            Moment::Action(action) => cause(steps, action, ""),
            Moment::Later => cause(steps, last_action, "some time after "),
        };
        let origin =
            Origin { screen, step, library: library.map(|library| library.title().to_owned()) };
        let url = message.url.as_deref().unwrap_or_default().to_lowercase();
        let plain_http = ["http://", "ws://"].iter().any(|scheme| url.starts_with(scheme));
        let to = script.secrets().mask(&message.to);
        let destination = self.destinations.entry(to.clone()).or_insert_with(|| Destination {
            is_host: message.url.is_some() && !to.ends_with(':'),
            tracking_domain: self.privacy.is_tracking_domain(&to),
            to,
            ..Destination::default()
        });
        destination.plain_http |= plain_http;
        for (category, encoding) in message.found.iter().cloned() {
            let origin = origin.clone();
            destination.data.insert(Transfer { category, encoding, plain_http, origin });
        }
        destination.origins.insert(origin);
    }
}

/// The screen and the step of an action. The answer to a system alert is put down to what raised it.
fn cause(steps: &[StepRecord], action: u64, when: &str) -> (Option<String>, String) {
    let Some(place) = Moment::Action(action).step_in(steps) else { return (None, "launch".into()) };
    let is_own = |step: &&StepRecord| !step.step.starts_with("answer ");
    let step = steps[..=place].iter().rfind(is_own).unwrap_or(&steps[place]);
    let screen = step.on.clone().filter(|_| step.step != "launch");
    (screen, format!("{when}{}", step.step))
}

/// A form, filled in by touch: its fields are known only now, so no plan names them.
struct Form<'f, 'a> {
    recorder: &'f mut Recorder<'a>,
    name: &'f Option<String>,
    steps: &'f mut Vec<StepRecord>,
}

impl Form<'_, '_> {
    fn send(&mut self, submit: Submit) -> Result<(), DeviceError> {
        let count = fields(&self.look()?).len();
        for number in 0..count {
            self.recorder.send(&Input::HideKeyboard)?;
            let screen = self.look()?;
            let Some(&field) = fields(&screen).get(number) else { break };
            let widget = &screen.widgets[field];
            let is_filled = widget.value.value().is_some_and(|value| !value.is_empty());
            if !is_filled && self.tap(&screen, field)? {
                let text = typed::example(&screen, field).unwrap_or_else(|| other(&screen, field));
                // A field that takes no keys, such as one with a picker, is left as it is.
                let _ = self.recorder.send(&Input::Keys(text.to_owned()));
                self.note(format!("type into \"{}\"", title(widget)));
            }
        }
        match submit {
            Submit::ReturnKey => {
                self.recorder.send(&Input::Keys("\n".into()))?;
                self.note("press Return".into());
            }
            Submit::Button(number) => {
                self.recorder.send(&Input::HideKeyboard)?;
                let screen = self.look()?;
                if let Some(&button) = buttons(&screen).get(number) {
                    self.tap(&screen, button)?;
                    self.note(format!("tap \"{}\"", title(&screen.widgets[button])));
                }
            }
        }
        self.look().map(drop)
    }

    /// Returns whether the widget could be reached.
    fn tap(&mut self, screen: &Screen, widget: usize) -> Result<bool, DeviceError> {
        let mut point = screen.touch_point(widget).ok();
        if let Some(drag) = screen.scroll_toward(widget).filter(|_| point.is_none()) {
            self.recorder.send(&drag)?;
            let moved = self.look()?;
            let instance = screen.places[widget].instance;
            let place = moved.places.iter().position(|place| place.instance == instance);
            point = place.and_then(|place| moved.touch_point(place).ok());
        }
        let Some(point) = point else { return Ok(false) };
        self.recorder.send(&Input::Tap(point))?;
        self.look().map(|_| true)
    }

    fn look(&mut self) -> Result<Screen, DeviceError> {
        let end = self.recorder.now() + PAUSE;
        while self.recorder.now() < end {
            self.recorder.wait(end - self.recorder.now())?;
        }
        Ok(Screen::read(&self.recorder.dump()?))
    }

    fn note(&mut self, step: String) {
        let on = self.name.clone();
        let actions_so_far = self.recorder.actions();
        self.steps.push(StepRecord { step, on, actions_so_far, ..StepRecord::default() });
    }
}

fn fields(screen: &Screen) -> Vec<usize> {
    let is_field = |place: &usize| {
        matches!(screen.widgets[*place].role, Role::Field | Role::SecureField | Role::TextView)
    };
    (0..screen.widgets.len()).filter(is_field).filter(|place| screen.is_present(*place)).collect()
}

fn private_fields(screen: &Screen) -> Vec<usize> {
    fields(screen).into_iter().filter(|field| typed::example(screen, *field).is_some()).collect()
}

/// Those after the first field, where a form has its own, and then those before it.
fn buttons(screen: &Screen) -> Vec<usize> {
    let first_field = fields(screen).first().copied().unwrap_or_default();
    let is_button = |place: &usize| {
        let known = &screen.places[*place];
        screen.widgets[*place].role == Role::Button
            && screen.is_present(*place)
            && !known.is_back
            && !known.is_part
    };
    (first_field..screen.widgets.len())
        .chain(0..first_field)
        .filter(is_button)
        .take(MOST_BUTTONS)
        .collect()
}

/// For a field that asks for nothing private, but that the form may insist on.
fn other(screen: &Screen, field: usize) -> &'static str {
    if screen.places[field].keyboard.as_deref() == Some("number") { "12345" } else { "Test" }
}

fn title(widget: &Widget) -> &str {
    let names = [&widget.text, &widget.placeholder, &widget.id, &widget.near, &widget.image];
    names.into_iter().find_map(|name| name.value()).map_or(widget.role.name(), String::as_str)
}
