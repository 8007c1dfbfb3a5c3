//! The system's prompts for private data, and what the user has answered.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{Hash, Hasher};
use std::time::Duration;

use crate::objc::{Block, Id, Result, Runtime, Stop};

const MAX_WAITING: usize = 10_000;
/// An app that was linked against an older one need give no reasons.
const FIRST_SDK_WITH_REASONS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub title: String,
    pub message: String,
    pub buttons: Vec<String>,
}

/// Something that an app must ask for.
pub(super) struct Permission {
    /// Follows the app's name in the prompt's title.
    pub wish: &'static str,
    /// The key in Info.plist whose text the prompt shows. iOS ends an app that lacks it.
    pub usage: Option<&'static str>,
    pub refusal: &'static str,
    pub consents: &'static [&'static str],
}

type Listener = Box<dyn FnOnce(&mut Runtime, bool) -> Result<()>>;

#[derive(Default)]
struct Answers(BTreeMap<&'static str, bool>);

#[derive(Default)]
struct Waiting(VecDeque<(&'static Permission, Listener)>);

impl Runtime {
    pub(crate) fn hash_permissions(&mut self, hasher: &mut impl Hasher) {
        self.kept::<Answers>().0.hash(hasher);
    }

    /// The prompt that is over the app.
    pub fn system_prompt(&self) -> Option<Prompt> {
        let (permission, _) = self.peek_global::<Waiting>()?.0.front()?;
        let buttons = permission.consents.iter().chain([&permission.refusal]);
        Some(Prompt {
            title: format!("\u{201c}{}\u{201d} {}", self.bundle().info().name, permission.wish),
            message: permission.reason(self).unwrap_or_default(),
            buttons: buttons.map(|title| (*title).to_owned()).collect(),
        })
    }

    /// Returns whether a prompt with that button was showing.
    pub fn answer_prompt(&mut self, title: &str) -> Result<bool> {
        let waiting = &mut self.global::<Waiting>().0;
        let Some(&(asked, _)) = waiting.front() else { return Ok(false) };
        let is_granted = asked.consents.contains(&title);
        if !is_granted && title != asked.refusal {
            return Ok(false);
        }
        let (answered, others) =
            waiting.drain(..).partition(|(waiter, _)| waiter.wish == asked.wish);
        *waiting = others;
        self.kept::<Answers>().0.insert(asked.wish, is_granted);
        for (_, listener) in answered {
            self.schedule(Duration::ZERO, move |rt| listener(rt, is_granted));
        }
        Ok(true)
    }
}

impl Permission {
    /// `None` until the user has been asked.
    pub fn answer(&self, rt: &mut Runtime) -> Option<bool> {
        rt.kept::<Answers>().0.get(self.wish).copied()
    }

    /// As most frameworks number it: not determined, denied or authorised.
    pub fn status(&self, rt: &mut Runtime) -> i64 {
        self.answer(rt).map_or(0, status)
    }

    pub fn reason(&self, rt: &Runtime) -> Option<String> {
        Some(rt.bundle().info().values.get(self.usage?)?.as_string()?.to_owned())
    }

    /// iOS ends an app that uses private data and does not say why.
    pub fn require_reason(&self, rt: &mut Runtime) -> Result<()> {
        let Some(key) = self.usage.filter(|_| self.reason(rt).is_none()) else { return Ok(()) };
        if rt.linked_sdk().is_some_and(|sdk| sdk >= FIRST_SDK_WITH_REASONS) {
            let message =
                format!("the app asked for private data, and its Info.plist has no {key}");
            return Err(Stop::signal("SIGABRT", message));
        }
        rt.note_gap(&format!(
            "a request for private data with no {key}, for which iOS may end the app"
        ));
        Ok(())
    }

    /// Prompts unless there is an answer already, and calls `listener` later in either case.
    pub fn ask(
        &'static self,
        rt: &mut Runtime,
        listener: impl FnOnce(&mut Runtime, bool) -> Result<()> + 'static,
    ) -> Result<()> {
        self.require_reason(rt)?;
        match self.answer(rt) {
            Some(is_granted) => _ = rt.schedule(Duration::ZERO, move |rt| listener(rt, is_granted)),
            None if rt.global::<Waiting>().0.len() >= MAX_WAITING => {
                return Err(Stop::Runaway(format!(
                    "it asked for permission {MAX_WAITING} times at once"
                )));
            }
            None => rt.global::<Waiting>().0.push_back((self, Box::new(listener))),
        }
        Ok(())
    }

    /// For a handler that takes whether access was granted, and perhaps an error.
    pub fn ask_granted(&'static self, rt: &mut Runtime, handler: Block) -> Result<()> {
        self.ask(rt, move |rt, is_granted| rt.call_back(handler, &[Id(is_granted.into())]))
    }

    /// For a handler that takes the new status.
    pub fn ask_status(&'static self, rt: &mut Runtime, handler: Block) -> Result<()> {
        self.ask(rt, move |rt, is_granted| rt.call_back(handler, &[Id(status(is_granted) as u64)]))
    }
}

fn status(is_granted: bool) -> i64 {
    if is_granted { 3 } else { 2 }
}
