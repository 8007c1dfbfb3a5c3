//! One playing of a tape from a fresh install, which goes on for longer than the test did.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use cydios_core::network::{Stub, Wanted};
use cydios_core::traffic::{Holdings, Message, Probe};
use cydios_device::{Access, Device, DeviceError, Gap, Input, Launch, Reset};
use cydios_plan::plan::AlertRule;

use super::tape::{Call, Shape, Tape};
use super::typed;
use crate::driver::{Interrupt, answer};
use crate::events::StepRecord;

/// What trials are run on.
pub struct Stage<'a> {
    pub device: &'a mut dyn Device,
    /// For the system alerts that come after the test's end.
    pub alert_rules: &'a [AlertRule],
    pub interrupt: &'a Interrupt,
}

/// How a trial differs from its test.
#[derive(Debug, Default)]
pub(super) struct Conditions {
    /// The categories whose values are replaced by others.
    pub varied: BTreeSet<String>,
    /// Whether the requests that no stub answers, or answers with a failure, get an empty success.
    pub is_online: bool,
    /// How many launches follow the test, for a trial that is to be compared with another.
    pub later_launches: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    /// After this many of the test's launches and inputs.
    Action(u64),
    /// As the timers ran that the test left pending, or as the app was left.
    Later,
    /// In this one of the launches that follow the test, counted from 1.
    LaterLaunch(u32),
}

#[derive(Debug, Default)]
pub(super) struct Trial {
    pub messages: Vec<(Moment, Message)>,
    pub accesses: Vec<(Moment, Access)>,
    pub unanswered: BTreeSet<String>,
    /// The URLs of the replies that the app looked into.
    pub replies_read: BTreeSet<String>,
    pub holdings: Holdings,
    pub gaps: Vec<Gap>,
    /// One for each look that the test took.
    pub shapes: Vec<Shape>,
    /// What first ended the app before its time.
    pub stop: Option<(Moment, DeviceError)>,
    pub later_launches: u32,
    /// Whether the last of those changed what the app has saved, so that one more might differ.
    pub is_unsettled: bool,
    /// The instructions that the app has run.
    work: u64,
}

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A timer that is set for later than this is taken to be parked.
const HORIZON: Duration = DAY.saturating_mul(32);
/// For this many ticks, of a second or more each, no timer misses its turn unless it repeats faster.
/// An SDK that counts seconds to its next upload commonly counts to 60, and seldom past 300.
const TICKS: u32 = 320;
const SECOND: Duration = Duration::from_secs(1);
/// An app may ask again without end.
const MAX_SYSTEM_ALERTS: usize = 10;
/// An app that counts its launches acts on the 3rd, 5th, 10th or 20th, and seldom past the 30th.
const MOST_LAUNCHES: u32 = 32;
/// A slow app gets this many, and more only until they have cost a second or two of one core.
const LEAST_LAUNCHES: u32 = 4;
const WORK_OF_LAUNCHES: u64 = 400_000_000;

struct Player<'s, 'a> {
    stage: &'s mut Stage<'a>,
    conditions: &'s Conditions,
    moment: Moment,
    is_running: bool,
    trial: Trial,
}

impl Moment {
    /// `count` is that of a [`Moment::LaterLaunch`].
    pub fn name_of_launch(count: u32) -> String {
        match count {
            1 => "the next launch".to_owned(),
            _ => format!("launch {count} after the test"),
        }
    }

    /// The place of the step that it falls in, if it is during the test.
    pub fn step_in(self, steps: &[StepRecord]) -> Option<usize> {
        let Moment::Action(action) = self else { return None };
        // A flow ends with its last action, and so does the step inside it that took that action.
        let later = steps.iter().enumerate().filter(|(_, step)| step.actions_so_far >= action);
        let (first, step) = later.min_by_key(|(_, step)| step.actions_so_far)?;
        let is_inside = |inner: &&StepRecord| inner.depth > step.depth;
        let inner = steps[first + 1..].iter().take_while(is_inside).collect::<Vec<_>>();
        let taker = inner.iter().position(|inner| inner.actions_so_far == step.actions_so_far);
        Some(taker.map_or(first, |offset| first + 1 + offset))
    }
}

impl Stage<'_> {
    pub(super) fn play(&mut self, tape: &Tape, conditions: &Conditions) -> Trial {
        let moment = Moment::Action(0);
        let trial = Trial::default();
        let mut player = Player { stage: self, conditions, moment, is_running: false, trial };
        let mut actions = 0;
        for call in &tape.0 {
            if call.is_action() {
                actions += 1;
                player.moment = Moment::Action(actions);
            }
            player.attempt(|player| player.repeat(call, actions == 1));
        }
        player.moment = Moment::Later;
        player.attempt(Player::run_out);
        if let Some(launch) = tape.first_launch() {
            player.launch_until_settled(launch);
        }
        player.trial
    }
}

impl Player<'_, '_> {
    /// A launch that leaves the saved data as it found it would be repeated by all that follow it.
    fn launch_until_settled(&mut self, launch: &Launch) {
        let budget = self.trial.work + WORK_OF_LAUNCHES;
        let mut saved = self.stage.device.saved_data();
        for count in 1..=MOST_LAUNCHES {
            self.moment = Moment::LaterLaunch(count);
            // Much is sent once a day or once a month, by the date of the last time.
            self.stage.device.probe(&Probe::PostponeLaunch(HORIZON * 2 * count));
            self.attempt(|player| player.launch(launch, false).and_then(|()| player.run_out()));
            let found = std::mem::replace(&mut saved, self.stage.device.saved_data());
            let trial = &mut self.trial;
            trial.later_launches = count;
            trial.is_unsettled = found != saved;
            let is_last = match self.conditions.later_launches {
                Some(wanted) => count >= wanted,
                None => !trial.is_unsettled || (count >= LEAST_LAUNCHES && trial.work > budget),
            };
            if is_last || trial.stop.is_some() {
                break;
            }
        }
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), DeviceError>) {
        if self.stage.interrupt.is_raised() {
            let error = DeviceError::Unsupported("the run was interrupted".into());
            self.trial.stop.get_or_insert((self.moment, error));
            return;
        }
        if let Err(error) = work(self) {
            self.is_running = false;
            self.trial.stop.get_or_insert((self.moment, error));
        }
        let trace = self.stage.device.take_trace();
        let moment = self.moment;
        let trial = &mut self.trial;
        trial.messages.extend(trace.traffic.messages.into_iter().map(|sent| (moment, sent)));
        trial.accesses.extend(trace.accesses.into_iter().map(|access| (moment, access)));
        trial.unanswered.extend(trace.traffic.unanswered);
        trial.replies_read.extend(trace.traffic.replies_read);
        trial.work += trace.work;
        trial.holdings.marked.extend(trace.traffic.holdings.marked);
        trial.holdings.unmarked.extend(trace.traffic.holdings.unmarked);
        trial.holdings.withheld = trace.traffic.holdings.withheld;
        trial.holdings.unwatched = trace.traffic.holdings.unwatched;
        trial.gaps.extend(trace.gaps);
    }

    fn repeat(&mut self, call: &Call, is_first: bool) -> Result<(), DeviceError> {
        let device = &mut *self.stage.device;
        match call {
            Call::Launch(launch) => self.launch(launch, is_first || launch.reset == Reset::Data)?,
            _ if !self.is_running => {}
            Call::Dump(_) => self.trial.shapes.push(Shape::of(&device.dump()?)),
            Call::Send(input) => self.send(input),
            Call::Type { category, text } => {
                let is_varied = self.conditions.varied.contains(*category);
                let text = if is_varied { typed::twin(category, text) } else { text.clone() };
                device.probe(&Probe::Typed { category: category.to_string(), text: text.clone() });
                self.send(&Input::Keys(text));
            }
            Call::HitTest(point) => _ = device.hit_test(*point)?,
            Call::Wait(time) => self.wait(*time)?,
            Call::Quit => {
                self.moment = Moment::Later;
                self.run_out()?;
            }
        }
        Ok(())
    }

    fn launch(&mut self, launch: &Launch, is_fresh: bool) -> Result<(), DeviceError> {
        let device = &mut *self.stage.device;
        if is_fresh {
            device.probe(&Probe::BeginTrial { varied: self.conditions.varied.clone() });
        }
        let mut launch = Launch { reset: Reset::None, ..launch.clone() };
        launch.is_offline &= !self.conditions.is_online;
        if self.conditions.is_online {
            launch.stubs.retain(|stub| !is_failure(stub));
            launch.stubs.push(any_url());
        }
        self.is_running = true;
        device.launch(&launch)
    }

    /// An input that finds nothing to act on is lost, as it would be. If it ended the app, the next
    /// look says so.
    fn send(&mut self, input: &Input) {
        let _ = self.stage.device.send(input);
    }

    fn wait(&mut self, time: Duration) -> Result<(), DeviceError> {
        let device = &mut *self.stage.device;
        let end = device.now() + time;
        while device.now() < end {
            device.wait(end - device.now())?;
        }
        Ok(())
    }

    /// Gives the app every occasion to send what it holds, and quits it.
    fn run_out(&mut self) -> Result<(), DeviceError> {
        if !self.is_running {
            return Ok(());
        }
        self.send(&Input::Activate);
        self.wait(SECOND)?;
        self.answer_alerts()?;
        self.stage.device.probe(&Probe::Travel);
        self.run_timers()?;
        self.answer_alerts()?;
        self.send(&Input::OpenUrl("app-settings:".into()));
        self.wait(SECOND)?;
        self.stage.device.probe(&Probe::Wake);
        self.wait(SECOND)?;
        self.send(&Input::Activate);
        self.wait(SECOND)?;
        self.is_running = false;
        self.stage.device.quit()
    }

    fn answer_alerts(&mut self) -> Result<(), DeviceError> {
        for _ in 0..MAX_SYSTEM_ALERTS {
            let alert = self.stage.device.dump()?.system_alert;
            let title = alert.as_ref().and_then(|alert| answer(alert, self.stage.alert_rules));
            let Some(title) = title else { break };
            self.send(&Input::AnswerSystemAlert(title.clone()));
            self.wait(SECOND)?;
        }
        Ok(())
    }

    /// Every timer that falls due within the horizon fires at least once. One that repeats would
    /// never let the clock get there, so the phone sleeps for ever longer, and it misses its turns.
    fn run_timers(&mut self) -> Result<(), DeviceError> {
        let device = &mut *self.stage.device;
        let end = device.now() + HORIZON;
        let mut tick = 0;
        let mut least = SECOND;
        while device.now() < end {
            let start = device.now();
            device.wait(end - start)?;
            device.probe(&Probe::Sleep(least.saturating_sub(device.now() - start)));
            tick += 1;
            if tick >= TICKS {
                least *= 2;
            }
        }
        self.wait(SECOND)
    }
}

pub(super) fn is_failure(stub: &Stub) -> bool {
    stub.fault.is_some() || stub.status >= 400
}

fn any_url() -> Stub {
    Stub {
        wants: Wanted::url("*"),
        status: 200,
        headers: BTreeMap::from([("Content-Type".into(), "application/json".into())]),
        body: Arc::from(&b"{}"[..]),
        ..Stub::default()
    }
}
