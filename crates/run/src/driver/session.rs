//! A device, its latest screen, and waiting on its clock.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cydios_core::network::Request;
use cydios_core::ui::ScreenId;
use cydios_device::{Device, Dump, Input, Launch, Recognition, Reset, Screen};

use super::gaps::GapLedger;
use super::journal::Journal;
use super::looks::looks_the_same;
use super::request_record;
use super::script::Script;
use super::secrets::Secrets;
use super::system_alerts;
use crate::events::{Cause, Problem, StepRecord};

pub type Judged<T = ()> = Result<T, Box<Problem>>;

/// Says whether a widget of a screen may be touched.
pub type Guard<'a> = &'a dyn Fn(&Screen, usize) -> Judged;

/// How a whole run is driven.
#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    /// Whether each step keeps a screenshot or a wireframe.
    pub pictures: bool,
    pub interrupt: Interrupt,
}

/// Raised by Ctrl-C. Every driver stops at its next input or wait.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub struct Session<'a> {
    pub device: &'a mut dyn Device,
    pub script: &'a Script<'a>,
    pub run_options: &'a RunOptions,
    pub journal: Journal,
    pub screen: Rc<Screen>,
    /// The screens that are surely showing, the one that names the screen first.
    pub names: Vec<ScreenId>,
    /// The screen just before the current step's own input.
    pub before: Option<Rc<Screen>>,
    /// The record of the current step.
    pub step: Option<usize>,
    /// For the current step.
    pub guard: Option<Guard<'a>>,
    /// Whether a drag has moved anything since the launch.
    pub has_scrolled: bool,
    /// Whether the current step is an optional control, whose widget may well not exist.
    pub is_guessing: bool,
    /// The script's, and whatever else has been typed as one.
    pub secrets: Secrets,
    /// Since the app was installed, and not masked.
    pub requests: Vec<Request>,
    gaps: GapLedger,
}

/// A screen has settled once it has stayed the same for this long.
const QUIET: Duration = Duration::from_millis(500);
/// An app with a spinner is always busy, so a step waits no longer than this for calm.
const PATIENCE: Duration = Duration::from_secs(3);
/// The least and the most time between two dumps, while waiting.
const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// For one step of a report.
const MOST_LOG_LINES: usize = 200;
/// In one wait. An app may ask again without end.
const MAX_SYSTEM_ALERTS: usize = 20;

impl<'a> Session<'a> {
    pub fn new(
        device: &'a mut dyn Device,
        script: &'a Script<'a>,
        run_options: &'a RunOptions,
    ) -> Self {
        Self {
            device,
            script,
            run_options,
            journal: Journal::default(),
            screen: Rc::new(Screen::read(&Dump::default())),
            names: Vec::new(),
            before: None,
            step: None,
            guard: None,
            has_scrolled: false,
            is_guessing: false,
            secrets: script.secrets().clone(),
            requests: Vec::new(),
            gaps: GapLedger::default(),
        }
    }

    pub fn launch(&mut self, reset: Reset) -> Judged {
        self.heed_interrupt()?;
        self.collect_trace();
        if reset == Reset::Data {
            self.gaps = GapLedger::default();
            self.requests.clear();
        }
        self.screen = Rc::new(Screen::read(&Dump::default()));
        self.names = Vec::new();
        self.before = None;
        self.has_scrolled = false;
        self.journal.note_launch();
        self.journal.actions += 1;
        let mut launch = Launch { reset, ..self.script.launch.clone() };
        // A server does not start its replies again because the app has.
        for at in self.requests.iter().filter_map(|request| request.stub) {
            let times = &mut launch.stubs[at].times;
            *times = times.map(|times| times.saturating_sub(1));
        }
        self.device.launch(&launch)?;
        self.look()
    }

    /// Sends the input that a step is about, as against those that prepare for it.
    pub fn act(&mut self, input: &Input) -> Judged {
        self.before = Some(self.screen.clone());
        self.send(input)
    }

    pub fn send(&mut self, input: &Input) -> Judged {
        self.heed_interrupt()?;
        self.journal.actions += 1;
        self.device.send(input)?;
        self.look()
    }

    pub fn deadline(&self, timeout: Duration) -> Duration {
        self.device.now().saturating_add(timeout)
    }

    /// Looks until `met` gives a value, or the deadline passes. A system alert is answered only
    /// while it is in the way, so that an `answer` step comes before any rule.
    pub fn until<T>(
        &mut self,
        deadline: Duration,
        mut met: impl FnMut(&Self) -> Option<T>,
    ) -> Judged<Option<T>> {
        let mut answered = 0;
        loop {
            if let Some(value) = met(self) {
                return Ok(Some(value));
            }
            if let Some(title) = self.due_answer().filter(|_| answered < MAX_SYSTEM_ALERTS) {
                answered += 1;
                self.note_answer(&title);
                self.send(&Input::AnswerSystemAlert(title))?;
            } else if self.device.now() >= deadline {
                return Ok(None);
            } else {
                self.pause(deadline)?;
            }
        }
    }

    pub fn wait(&mut self, time: Duration) -> Judged {
        self.until(self.deadline(time), |_| None::<()>).map(drop)
    }

    /// Waits for transitions to end, and answers any system alert.
    pub fn calm(&mut self) -> Judged {
        self.calm_unless(|_| false)
    }

    /// As [`Session::calm`], but stops as soon as `is_enough`.
    pub fn calm_unless(&mut self, is_enough: impl Fn(&Self) -> bool) -> Judged {
        let is_calm = |session: &Self| !session.screen.busy && session.due_answer().is_none();
        self.until(self.deadline(PATIENCE), |session| {
            (is_calm(session) || is_enough(session)).then_some(())
        })
        .map(drop)
    }

    /// Waits until the screen has stayed the same for a while. Returns whether it did.
    pub fn settle(&mut self, deadline: Duration) -> Judged<bool> {
        self.settle_by(deadline, &looks_the_same)
    }

    pub fn settle_by(
        &mut self,
        deadline: Duration,
        is_same: &dyn Fn(&Screen, &Screen) -> bool,
    ) -> Judged<bool> {
        loop {
            self.calm()?;
            let start = self.screen.clone();
            let changed = |session: &Self| (!is_same(&start, &session.screen)).then_some(());
            if self.until(self.deadline(QUIET), changed)?.is_none() {
                return Ok(true);
            }
            if self.device.now() >= deadline {
                return Ok(false);
            }
        }
    }

    /// Lets the app run a little, and looks again.
    fn pause(&mut self, deadline: Duration) -> Judged {
        let limit = deadline.min(self.deadline(LONGEST_PAUSE));
        let soonest = limit.min(self.deadline(SHORTEST_PAUSE));
        while self.device.now() < soonest {
            self.heed_interrupt()?;
            self.device.wait(limit.saturating_sub(self.device.now()))?;
        }
        self.look()
    }

    pub fn recognise(&self, screen: &Screen, id: &ScreenId) -> Recognition {
        screen.recognise(id, self.script.signatures())
    }

    /// For people: the screen's name, and whatever is in front of it.
    pub fn whereabouts(&self) -> Option<String> {
        let screen = &self.screen;
        if let Some(elsewhere) = &screen.left_for {
            return Some(format!("outside the app, at {elsewhere}"));
        }
        let under =
            |kind: &str, text: &str| format!("under {kind} \"{}\"", text.replace('\n', ": "));
        let front =
            (screen.system_alert.as_ref().map(|alert| under("the system alert", &alert.text)))
                .or_else(|| screen.alert.as_ref().map(|alert| under("the alert", &alert.text)));
        let parts: Vec<_> =
            self.names.first().map(ScreenId::to_string).into_iter().chain(front).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    pub fn record(&mut self) -> Option<&mut StepRecord> {
        self.journal.steps.get_mut(self.step?)
    }

    /// Puts what the app has done down to the current step, or else the last.
    pub fn collect_trace(&mut self) {
        let mut trace = self.device.take_trace();
        // A gap's name may quote the app's own text.
        self.secrets.mask_all(trace.gaps.iter_mut().map(|gap| &mut gap.api));
        let made = std::mem::take(&mut trace.traffic.requests);
        let told: Vec<_> = made
            .iter()
            .map(|request| request_record::record(request, self.script, &self.secrets))
            .collect();
        self.requests.extend(made);
        let at = self.step.or(self.journal.steps.len().checked_sub(1));
        if let Some(record) = at.and_then(|at| self.journal.steps.get_mut(at)) {
            let room = if self.run_options.pictures { MOST_LOG_LINES } else { 0 };
            record.log.extend(trace.log.into_iter().take(room.saturating_sub(record.log.len())));
            record.accesses.extend(trace.accesses);
            record.sendings.extend(trace.sendings);
            record.requests.extend(told);
        }
        for gap in trace.gaps.iter().filter(|gap| !self.script.is_harmless(&gap.api)) {
            self.gaps.add(gap);
        }
        self.journal.work += trace.work;
        self.journal.gaps.extend(trace.gaps);
        self.journal.visited.methods.extend(trace.methods);
    }

    /// Closes the account of the step before.
    pub fn begin_step(&mut self) {
        self.collect_trace();
        self.gaps.begin_step(self.names.first());
    }

    /// The calls that were not modelled, and could have changed what the current step saw.
    pub fn gaps(&self) -> BTreeSet<String> {
        self.gaps.counting()
    }

    fn look(&mut self) -> Judged {
        self.screen = Rc::new(Screen::read(&self.device.dump()?));
        self.names = self.screen.names(self.script.signatures());
        self.gaps.note_screen(self.names.first());
        self.journal.note_screen(&self.screen, &self.names);
        Ok(())
    }

    fn due_answer(&self) -> Option<String> {
        let alert = self.screen.system_alert.as_ref()?;
        system_alerts::answer(alert, &self.script.settings().alerts).cloned()
    }

    fn note_answer(&mut self, title: &str) {
        let record = StepRecord {
            step: format!("answer \"{title}\""),
            depth: self.record().map_or(0, |step| step.depth + 1),
            on: self.whereabouts(),
            actions_so_far: self.journal.actions + 1,
            ..StepRecord::default()
        };
        self.journal.steps.push(record);
    }

    fn heed_interrupt(&self) -> Judged {
        if self.run_options.interrupt.is_raised() {
            return Err(Problem::new(Cause::Interrupted, "the run was interrupted"));
        }
        Ok(())
    }
}
