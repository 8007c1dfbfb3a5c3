//! One step, as it ran.

use std::time::Duration;

use cydios_core::ui::Rect;
use cydios_device::{Access, Sending};
use serde::Serialize;

use super::picture::Scene;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct StepRecord {
    /// As a plan writes it.
    pub step: String,
    pub line: Option<usize>,
    /// How many flows and screens' inputs it is inside.
    pub depth: usize,
    pub status: StepStatus,
    #[serde(rename = "seconds", serialize_with = "super::seconds")]
    pub duration: Duration,
    /// The launches and inputs sent by its end, since its attempt or search began.
    pub actions_so_far: u64,
    /// The screen that it started on.
    pub on: Option<String>,
    /// The screen that it ended on.
    pub screen: Option<String>,
    /// The widget that it acted on.
    pub widget: Option<String>,
    pub accesses: Vec<Access>,
    pub sendings: Vec<Sending>,
    pub requests: Vec<RequestRecord>,
    /// What the app printed or logged, a line each.
    #[serde(skip)]
    pub log: Vec<String>,
    /// Where `widget` was.
    #[serde(skip)]
    pub touched: Option<Rect>,
    #[serde(skip)]
    pub scene: Option<Box<Scene>>,
}

/// One request that the app made of the network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RequestRecord {
    pub method: String,
    pub url: String,
    /// The start of it.
    pub body: String,
    /// Where the stub that answered is written: `plan.yaml:12`.
    pub stub: Option<String>,
    /// `None` if it failed.
    pub status: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepStatus {
    #[default]
    Done,
    /// It is optional and could not be done, or its `when` did not hold.
    Skipped,
    Failed,
}

impl StepRecord {
    /// Every text that may hold what the app or the environment said.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let Self {
            line: _,
            depth: _,
            status: _,
            duration: _,
            actions_so_far: _,
            step,
            on,
            screen,
            widget,
            accesses,
            sendings,
            requests,
            log,
            touched: _,
            scene,
        } = self;
        (std::iter::once(step).chain(on).chain(screen).chain(widget))
            .chain(accesses.iter_mut().flat_map(|access| &mut access.arguments))
            .chain(requests.iter_mut().flat_map(|request| [&mut request.url, &mut request.body]))
            .chain(sendings.iter_mut().map(|sending| &mut sending.to))
            .chain(log)
            .chain(scene.iter_mut().flat_map(|scene| scene.texts_mut()))
    }
}
