//! The driver's state, and what its callers can ask of it.
//!
//! Its other methods are in `performing`, which does each kind of step; `inputs`, which fills in a
//! screen's form when that is due; `onboarding`, which does `go through`; and `reporting`, which keeps each step's record.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use cydios_core::ui::{Direction, Locator, Purpose, ScreenId};
use cydios_device::{Device, Instance, Screen};
use cydios_plan::plan::{Action, Span, Spanned, Step, Variables};

use super::journal::Journal;
use super::looks::looks_the_same;
use super::outline::outline;
use super::paging::drag;
use super::script::Script;
use super::session::{Guard, Judged, RunOptions, Session};
use super::{checks, misses, spread_secrets, tree};
use crate::events::{Doubt, Outline, Picture, StepRecord};

/// Secrets are masked in all that it hands out, but for the live screen.
pub struct Driver<'a> {
    pub(super) session: Session<'a>,
    /// The script's, and those that steps have given a value.
    pub(super) variables: Cow<'a, Variables>,
    pub(super) depth: usize,
    /// The screens now showing whose inputs have been given.
    pub(super) filled: BTreeSet<(ScreenId, Option<Instance>)>,
    /// The controls that the test itself has set there, which inputs leave alone.
    pub(super) set_by_test: Vec<(Locator, Purpose)>,
    pub(super) is_filling: bool,
    /// In place of the next step's own.
    pub(super) next_timeout: Option<Duration>,
    pub(super) guard: Option<Guard<'a>>,
}

/// How long the app is watched after the last step, for a late crash or a late use of private data.
const LAST_LOOK: Duration = Duration::from_secs(1);
/// Where waiting takes no real time.
const LAST_LOOK_IN_VIRTUAL_TIME: Duration = Duration::from_secs(3);

impl<'a> Driver<'a> {
    pub fn new(
        device: &'a mut dyn Device,
        script: &'a Script<'a>,
        run_options: &'a RunOptions,
    ) -> Self {
        let session = Session::new(device, script, run_options);
        Self {
            session,
            variables: Cow::Borrowed(&script.variables),
            depth: 0,
            filled: BTreeSet::new(),
            set_by_test: Vec::new(),
            is_filling: false,
            next_timeout: None,
            guard: None,
        }
    }

    /// The steps of flows and of screens' inputs are the plan's own, and are not held to `guard`.
    pub fn guarded_by(self, guard: Guard<'a>) -> Self {
        Self { guard: Some(guard), ..self }
    }

    /// Launches, and takes a path to its target.
    pub fn follow(&mut self, path: &[Step], target: Option<&Spanned<ScreenId>>) -> Judged {
        self.launch()?;
        self.run(&self.session.script.prelude(path, target))?;
        self.run(path)?;
        let Some(target) = target else { return Ok(()) };
        let reach = Step { span: target.span, ..Step::new(Action::Reach(target.clone())) };
        self.silently(&reach.to_string(), reach.span, &mut |driver| {
            driver.session.calm()?;
            driver.reach(target, None, driver.session.script.timeout(&reach))
        })
    }

    pub fn launch(&mut self) -> Judged {
        let reset = self.session.script.launch.reset;
        self.recorded("launch", Span::default(), &mut |driver| driver.start(reset))
    }

    pub fn run(&mut self, steps: &[Step]) -> Judged {
        steps.iter().try_for_each(|step| self.step(step))
    }

    pub fn run_within(&mut self, step: &Step, timeout: Duration) -> Judged {
        self.next_timeout = Some(timeout);
        self.step(step)
    }

    /// Gives no screen its `inputs`.
    pub fn run_without_inputs(&mut self, step: &Step, timeout: Duration) -> Judged {
        self.is_filling = true;
        let result = self.run_within(step, timeout);
        self.is_filling = false;
        result
    }

    /// Presses one of the controls of the screen `target`, which is given no inputs. For one that is
    /// optional, returns the `reach` that would hold, if it had any effect that can be seen.
    pub fn press(&mut self, control: &Step, target: Option<&ScreenId>) -> Judged<Option<ScreenId>> {
        let timeout = self.session.script.timeout(control);
        self.settle(timeout)?;
        let top_before = self.names().first().cloned();
        let step = match control.optional {
            true => Step { reach: None, optional: false, ..control.clone() },
            false => control.clone(),
        };
        self.session.is_guessing = control.optional;
        let pressed = self.run_without_inputs(&step, timeout);
        self.session.is_guessing = false;
        pressed?;
        let Some(before) = self.session.before.clone().filter(|_| control.optional) else {
            return Ok(None);
        };
        self.silently(&step.to_string(), step.span, &mut |driver| driver.session.wait(timeout))?;
        let session = &self.session;
        let new_top = (session.names.first())
            .filter(|&top| Some(top) != top_before.as_ref() && session.screen.alert.is_none());
        let mut candidates = control.reach.as_deref().into_iter().chain(new_top).chain(target);
        Ok(candidates.find(|id| checks::arrival(session, id, Some(&before)).is_ok()).cloned())
    }

    /// Lets the app run on after the last step.
    pub fn linger(&mut self) -> Judged {
        let has_policy = self.session.script.settings().privacy.is_stated();
        self.silently("after the last step", Span::default(), &mut |driver| match has_policy {
            true => driver.quit(),
            false => driver.session.wait(match driver.session.device.info().back_end {
                cydios_device::BackEnd::Headless => LAST_LOOK_IN_VIRTUAL_TIME,
                cydios_device::BackEnd::WebDriver => LAST_LOOK,
            }),
        })
    }

    /// Waits for the screen to stop changing, as part of the last step.
    pub fn settle(&mut self, limit: Duration) -> Judged {
        self.silently("after the last step", Span::default(), &mut |driver| {
            driver.session.settle(driver.session.deadline(limit)).map(drop)
        })
    }

    /// Waits for the screen to change, as part of the last step.
    pub fn await_change(&mut self, limit: Duration) -> Judged {
        let start = self.screen();
        self.silently("after the last step", Span::default(), &mut |driver| {
            let has_changed =
                |session: &Session| (!looks_the_same(&start, &session.screen)).then_some(());
            driver.session.until(driver.session.deadline(limit), has_changed)?;
            driver.session.calm()
        })
    }

    /// Shows the next page of one of the screen's lists. Returns whether anything moved.
    pub fn page(&mut self, list: usize, finger: Direction) -> Judged<bool> {
        let Some(input) = self.session.screen.scroll_page(list, finger) else { return Ok(false) };
        let mut has_moved = false;
        self.silently("scrolling", Span::default(), &mut |driver| {
            drag(&mut driver.session, &input).map(|moved| has_moved = moved)
        })?;
        Ok(has_moved)
    }

    pub fn screen(&self) -> Rc<Screen> {
        self.session.screen.clone()
    }

    /// The screen as it is now, in the form of a snapshot.
    pub fn snapshot(&self, masks: &[Locator]) -> Judged<String> {
        self.snapshot_of(&self.session.screen, masks)
    }

    /// The same of the screen just before the last step's own input, if it had one.
    pub fn snapshot_before(&self, masks: &[Locator]) -> Judged<Option<String>> {
        self.session.before.as_ref().map(|screen| self.snapshot_of(screen, masks)).transpose()
    }

    fn snapshot_of(&self, screen: &Screen, masks: &[Locator]) -> Judged<String> {
        let masks = [&self.session.script.masks, masks].concat();
        tree::snapshot(screen, &masks, &self.session.secrets).map_err(|keys| misses::unseen(&keys))
    }

    /// The calls that were not modelled, and could have changed what the last step saw.
    pub fn gaps(&self) -> BTreeSet<String> {
        self.session.gaps()
    }

    /// The screens that are surely showing, the one that names the screen first.
    pub fn names(&self) -> &[ScreenId] {
        &self.session.names
    }

    pub fn outline(&self) -> Outline {
        let screen = spread_secrets::masked(&self.session.screen, &self.session.secrets);
        let mut outline = outline(&screen, self.session.whereabouts());
        self.session.secrets.mask_all(outline.texts_mut());
        outline
    }

    pub fn journal(&self) -> &Journal {
        &self.session.journal
    }

    pub fn into_journal(mut self) -> Journal {
        self.session.collect_trace();
        let mut journal = self.session.journal;
        let texts = journal.steps.iter_mut().flat_map(StepRecord::texts_mut);
        let shots = journal.shots.iter_mut().flat_map(|shot| &mut shot.screen);
        let doubts = journal.doubts.iter_mut().flat_map(Doubt::texts_mut);
        let texts = texts.chain(journal.portraits.values_mut().flat_map(Picture::texts_mut));
        self.session.secrets.mask_all(texts.chain(shots).chain(doubts));
        journal
    }
}
