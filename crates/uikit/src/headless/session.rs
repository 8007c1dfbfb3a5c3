//! One app in one emulator, launched any number of times.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use cydios_app::bundle::Bundle;
use cydios_core::traffic::Probe;
use cydios_core::ui::{Point, printable};
use cydios_device::{Access, Gap, Sending, Trace};
use cydios_device::{BackEnd, Device, DeviceInfo};
use cydios_device::{Crash, DeviceError};
use cydios_device::{Dump, Instance};
use cydios_device::{Input, Launch, Reset};
use cydios_runtime::objc::{self, Library, LoadError, Runtime, Stop};
use cydios_runtime::{foundation, frameworks, system};

use super::reading;
use crate::app::orientation::rotate;
use crate::app::user_activity::open_universal_link;
use crate::events::double_touches::pinch;
use crate::events::touch::Tapping;
use crate::view::presented::as_presented;
use crate::{Layouts, input};

/// How long a tap holds the finger down, and how long each part of a drag takes.
const TOUCH: Duration = Duration::from_millis(50);
/// Between two keys, so that a field which passes the focus on after a moment has done so.
const KEY_PRESS: Duration = Duration::from_millis(50);
const DRAG_STEPS: u32 = 4;
/// In points a second.
const SWIPE_SPEED: f64 = 1500.0;
/// The least that the clock moves in a wait.
const TICK: Duration = Duration::from_millis(1);
/// For which an app runs on when it is quit. SDKs commonly send their events once a minute.
const SECONDS_IN_BACKGROUND: u32 = 60;

const USE_A_SIMULATOR: &str = "Run it in a Simulator: start Appium on a Mac, and pass --device http://HOST:4723 (see docs/devices.md)";
const LIMITS: [&str; 2] = [
    "It draws nothing, so it cannot see pixels or colours, and text has fixed metrics.",
    "Only the plan's stubs answer the app's requests.",
];

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut library = frameworks::library();
    crate::define(&mut library);
    library
});

pub struct Headless {
    runtime: Runtime,
    info: DeviceInfo,
    layouts: Layouts,
    /// The time that earlier launches took, since each starts the app's clock again.
    earlier: Duration,
    /// Why the app is not running.
    ended: Option<DeviceError>,
}

impl Headless {
    pub fn open(app: &Bundle) -> Result<Self, DeviceError> {
        Self::with_libraries(app, &[])
    }

    /// `inserted` are dynamic libraries, by name, to load into the app.
    pub fn with_libraries(app: &Bundle, inserted: &[(&str, &[u8])]) -> Result<Self, DeviceError> {
        let runtime = Runtime::load(Arc::new(app.clone()), &LIBRARY, inserted).map_err(
            |error| match error {
                LoadError::Binary(error) => DeviceError::Misconfigured(error.to_string()),
                LoadError::Pack(error) => DeviceError::Refused(error.to_string()),
                error => DeviceError::Refused(format!(
                    "{}. {USE_A_SIMULATOR}",
                    error.to_string().trim_end_matches('.')
                )),
            },
        )?;
        let info = DeviceInfo {
            back_end: BackEnd::Headless,
            name: "headless".into(),
            model: "iPhone".into(),
            ios_major: system::IOS_MAJOR,
            sees_privacy: true,
            sees_sendings: true,
            limits: LIMITS.map(str::to_owned).into(),
        };
        let ended = Some(DeviceError::Unsupported("the app has not been launched".into()));
        Ok(Self { runtime, info, layouts: Layouts::default(), earlier: Duration::ZERO, ended })
    }

    pub fn runtime(&mut self) -> &mut Runtime {
        &mut self.runtime
    }

    /// Runs the app's code. Once that has stopped, the app stays stopped.
    fn run<T>(
        &mut self,
        work: impl FnOnce(&mut Runtime) -> objc::Result<T>,
    ) -> Result<T, DeviceError> {
        match &self.ended {
            Some(error) => Err(error.clone()),
            None => {
                work(&mut self.runtime).map_err(|stop| self.ended.insert(error_for(stop)).clone())
            }
        }
    }

    /// One turn of the run loop, and all that it makes due at once.
    fn turn<T>(
        &mut self,
        work: impl FnOnce(&mut Runtime) -> objc::Result<T>,
    ) -> Result<T, DeviceError> {
        self.run(|rt| rt.turn(crate::hosted::announce_input))?;
        let result = self.run(|rt| rt.turn(work))?;
        self.run(|rt| advance(rt, Duration::ZERO)).map(|()| result)
    }

    fn touch(
        &mut self,
        from: Point,
        to: Point,
        hold: Duration,
        speed: f64,
    ) -> Result<(), DeviceError> {
        let across = to.x - from.x;
        let down = to.y - from.y;
        let scale = if from == to { 0.0 } else { speed / across.hypot(down) };
        let velocity = Point { x: across * scale, y: down * scale };
        self.turn(|rt| input::touch_down(rt, from))?;
        self.run(|rt| advance(rt, hold))?;
        for step in (1..=DRAG_STEPS).filter(|_| from != to) {
            let share = f64::from(step) / f64::from(DRAG_STEPS);
            let at = Point { x: from.x + across * share, y: from.y + down * share };
            self.turn(|rt| input::touch_move(rt, at, velocity))?;
        }
        self.turn(|rt| input::touch_up(rt, to, velocity))
    }

    fn is_in_front(&mut self) -> Result<bool, DeviceError> {
        self.run(|rt| Ok(rt.system_prompt().is_none() && crate::inspect::left_for(rt).is_none()))
    }
}

impl Device for Headless {
    fn info(&self) -> &DeviceInfo {
        &self.info
    }

    fn launch(&mut self, launch: &Launch) -> Result<(), DeviceError> {
        self.earlier = self.now();
        self.layouts = self.layouts.for_locale(launch.locale.as_deref());
        self.ended = None;
        let layouts = self.layouts.clone();
        self.run(|rt| rt.launch(settings(launch)))?;
        self.runtime.await_postponed_launch();
        self.turn(|rt| crate::start(rt, layouts))
    }

    fn dump(&mut self) -> Result<Dump, DeviceError> {
        self.run(|rt| {
            rt.turn(|rt| input::lay_out_windows(rt).and_then(|()| as_presented(rt, reading::dump)))
        })
    }

    fn send(&mut self, given: &Input) -> Result<(), DeviceError> {
        let require = |holds: bool, otherwise: String| {
            holds.then_some(()).ok_or(DeviceError::Unsupported(otherwise))
        };
        match given {
            Input::AnswerSystemAlert(title) => {
                let pressed = self.turn(|rt| rt.answer_prompt(title))?;
                require(pressed, format!("no system alert has a button \"{}\"", printable(title)))
            }
            Input::OpenUrl(url) => {
                let opened =
                    self.turn(|rt| Ok(open_universal_link(rt, url)? || crate::open_url(rt, url)?))?;
                require(
                    opened,
                    format!("neither the app nor the system opens \"{}\"", printable(url)),
                )
            }
            Input::Rotate { is_landscape } => self.turn(|rt| rotate(rt, *is_landscape)),
            Input::Home => self.turn(crate::app::application::go_home),
            Input::Activate => self.turn(crate::activate),
            // What is in front of the app takes the input.
            _ if !self.is_in_front()? => Ok(()),
            Input::Tap(at) => self.touch(*at, *at, TOUCH, 0.0),
            Input::DoubleTap(at) => {
                let tapped =
                    [Tapping::First, Tapping::Second].into_iter().try_for_each(|tapping| {
                        *self.runtime.global() = tapping;
                        self.touch(*at, *at, TOUCH, 0.0)
                    });
                *self.runtime.global() = Tapping::Once;
                tapped
            }
            Input::Pinch(at, factor) => {
                let took = self.turn(|rt| {
                    let touched = input::hit_test(rt, *at)?;
                    Ok(!touched.is_nil() && pinch(rt, touched, *at, *factor)?)
                })?;
                let why = "only a pinch recogniser or a scroll view that zooms takes a pinch here, and there is neither";
                require(took, why.into())
            }
            Input::LongPress(at, time) => self.touch(*at, *at, *time, 0.0),
            Input::Drag { from, to } => self.touch(*from, *to, TOUCH, 0.0),
            Input::Swipe { from, to } => self.touch(*from, *to, Duration::ZERO, SWIPE_SPEED),
            Input::Keys(keys) => keys.chars().try_for_each(|key| {
                let was_taken = self.turn(|rt| input::press_key(rt, key))?;
                self.run(|rt| advance(rt, KEY_PRESS))?;
                require(was_taken, "no field has the keyboard".into())
            }),
            Input::Adjust { at, value } => {
                let took = self.turn(|rt| input::adjust(rt, *at, value))?;
                require(
                    took,
                    format!("no slider or picker there can be set to \"{}\"", printable(value)),
                )
            }
            Input::HideKeyboard => self.turn(input::hide_keyboard),
        }
    }

    fn hit_test(&mut self, point: Point) -> Result<Option<Instance>, DeviceError> {
        self.run(|rt| rt.turn(|rt| input::hit_test(rt, point))).map(reading::instance)
    }

    fn unseen_rows(&mut self, table: Instance) -> Result<Vec<cydios_device::RawView>, DeviceError> {
        self.run(|rt| rt.turn(|rt| reading::unseen_rows(rt, objc::Id(table.0))))
    }

    fn now(&self) -> Duration {
        self.earlier + self.runtime.now()
    }

    fn wait(&mut self, limit: Duration) -> Result<(), DeviceError> {
        self.run(|rt| {
            let next = rt.next_due().map_or(limit, |due| due.saturating_sub(rt.now()));
            advance(rt, next.min(limit).max(TICK))
        })
    }

    fn quit(&mut self) -> Result<(), DeviceError> {
        self.turn(crate::enter_background)?;
        // A turn has a budget, which an app with timers would spend.
        for _ in 0..SECONDS_IN_BACKGROUND {
            self.run(|rt| advance(rt, Duration::from_secs(1)))?;
        }
        self.turn(crate::announce_termination)?;
        self.ended = Some(DeviceError::Unsupported("the app has been quit".into()));
        Ok(())
    }

    fn probe(&mut self, probe: &Probe) {
        self.runtime.probe(probe);
    }

    fn saved_data(&mut self) -> Option<u64> {
        Some(self.runtime.saved_data())
    }

    fn focused_content_type(&mut self) -> Option<String> {
        let ask = |rt: &mut Runtime| {
            let field = crate::events::responder::first_responder(rt);
            let content_type = rt.send_if_responds(field, "textContentType", ())?;
            Ok(content_type.and_then(|content_type| rt.string(content_type)))
        };
        self.run(|rt| rt.turn(ask)).ok()?
    }

    fn take_trace(&mut self) -> Trace {
        let rt = &mut self.runtime;
        let traffic = rt.take_traffic();
        let sendings: BTreeSet<_> = traffic.messages.iter().flat_map(Sending::all_in).collect();
        Trace {
            gaps: (rt.take_gaps().into_iter())
                .map(|gap| Gap::new(gap.api, gap.count, gap.scope))
                .collect(),
            methods: rt.take_methods(),
            accesses: (rt.take_accesses().into_iter())
                .map(|access| Access {
                    category: access.category,
                    api: access.api,
                    image: access.image,
                    arguments: access.arguments,
                })
                .collect(),
            sendings: sendings.into_iter().collect(),
            traffic,
            log: rt.take_log(),
            work: rt.take_work(),
        }
    }
}

/// Lets `time` pass. As in Core Animation, the windows are laid out before the next task runs.
fn advance(rt: &mut Runtime, time: Duration) -> objc::Result<()> {
    let end = rt.now().saturating_add(time);
    rt.turn(|rt| {
        rt.with_pool(input::lay_out_windows)?;
        while rt.run_next(end)? {
            rt.with_pool(input::lay_out_windows)?;
        }
        rt.run_until(end)
    })
}

fn settings(launch: &Launch) -> foundation::Settings {
    foundation::Settings {
        model: launch.model,
        situation: launch.situation,
        locale: launch.locale.clone(),
        arguments: launch.arguments.clone(),
        environment: launch.environment.clone(),
        stubs: launch.stubs.clone(),
        is_offline: launch.is_offline,
        keep_data: launch.reset == Reset::None,
    }
}

fn error_for(stop: Stop) -> DeviceError {
    let told =
        |objc::Crash { kind, message, frames }| Crash { kind, message, frames, report: None };
    match (stop.crash(), stop) {
        (Some(crash), _) => DeviceError::Crashed(told(crash)),
        (None, Stop::Exception(doubtful)) => DeviceError::MayHaveCrashed(told(doubtful.crash)),
        (None, Stop::Runaway(reason)) => DeviceError::Runaway(reason),
        (None, stop) => DeviceError::Unsupported(stop.to_string()),
    }
}
