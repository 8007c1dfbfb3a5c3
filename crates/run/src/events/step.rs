//! One step, as it ran.

use std::time::Duration;

use cydios_core::ui::{Rect, Role};
use cydios_device::{Access, Sending};
use serde::Serialize;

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
    #[serde(skip)]
    pub picture: Option<Picture>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepStatus {
    #[default]
    Done,
    /// It is optional, and could not be done.
    Skipped,
    Failed,
}

/// The screen after a step.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Png(Vec<u8>),
    /// Back to front.
    Wireframe {
        screen: Rect,
        shapes: Vec<Shape>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shape {
    pub role: Role,
    pub frame: Rect,
    pub text: String,
    pub enabled: bool,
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
            picture,
        } = self;
        let shapes = match picture {
            Some(Picture::Wireframe { shapes, .. }) => &mut shapes[..],
            Some(Picture::Png(_)) | None => &mut [],
        };
        (std::iter::once(step).chain(on).chain(screen).chain(widget))
            .chain(accesses.iter_mut().flat_map(|access| &mut access.arguments))
            .chain(sendings.iter_mut().map(|sending| &mut sending.to))
            .chain(shapes.iter_mut().map(|shape| &mut shape.text))
    }
}
