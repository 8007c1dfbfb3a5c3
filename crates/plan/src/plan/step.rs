//! One thing that a person would do, or look for.

use std::time::Duration;

use cydios_core::network::Wanted;
use cydios_core::ui::{Direction, Locator, ScreenId};

use super::gesture::Gesture;
use super::span::{Span, Spanned};

/// Its texts may hold `${VARIABLES}`, which [`super::Variables`] fills in.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub action: Action,
    /// Where the action must lead. It holds only if that screen was not already showing, or is a
    /// new instance, or visibly changed.
    pub reach: Option<Spanned<ScreenId>>,
    /// It is done only if this widget shows.
    pub when: Option<Box<Locator>>,
    /// How many times it is done. With `when`, that is the most.
    pub repeat: Option<usize>,
    /// The variables that the flow of a `run` is given.
    pub with: Vec<(String, Text)>,
    pub timeout: Option<Duration>,
    /// The test goes on if this step cannot be done.
    pub optional: bool,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Tap(Locator),
    LongPress {
        on: Locator,
        duration: Option<Duration>,
    },
    Type {
        text: Text,
        /// The focused field, if `None`.
        into: Option<Locator>,
        /// Whether Return is pressed afterwards.
        submit: bool,
    },
    Clear(Locator),
    /// `on` or `off` for a switch, 0 to 1 for a slider, a title for a picker, ISO 8601 for a date.
    Set {
        widget: Locator,
        to: String,
    },
    Swipe {
        /// The way that the finger moves.
        direction: Direction,
        /// The middle of the screen, if `None`.
        on: Option<Locator>,
        times: usize,
    },
    Gesture(Gesture),
    ScrollTo(Locator),
    Back,
    HideKeyboard,
    /// Pages through an onboarding for as long as this screen shows, whatever its buttons are called.
    GoThrough(Spanned<ScreenId>),
    /// Presses the button with this title on the alert that shows, the app's or the system's.
    Answer(String),
    /// Opens a link in the app.
    Open(String),
    /// Starts the app again, keeping its data.
    Relaunch,
    Wait(Duration),
    See {
        widget: Locator,
        value: Option<String>,
        enabled: Option<bool>,
        selected: Option<bool>,
        /// How many such widgets must show.
        count: Option<usize>,
    },
    /// Checks what the app has asked of the network since it was first launched.
    SeeRequest {
        wanted: Wanted,
        /// Any but none, if `None`.
        count: Option<usize>,
    },
    /// Keeps a widget's value or text in a variable, for the rest of the test.
    Remember {
        widget: Locator,
        name: String,
    },
    NotSee(Locator),
    /// Waits until the screen shows. Standing alone, it also holds if it was showing already.
    Reach(Spanned<ScreenId>),
    Snapshot {
        /// Safe as a file's name: no separator, and no leading dot.
        name: String,
        /// In addition to those of the plan and the test.
        masks: Vec<Locator>,
    },
    Run(Spanned<String>),
}

/// What is typed, or given to the app in its environment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    Plain(String),
    /// The name of a variable whose value no output may show.
    Secret(String),
}

impl Step {
    pub fn new(action: Action) -> Self {
        Self {
            action,
            reach: None,
            when: None,
            repeat: None,
            with: Vec::new(),
            timeout: None,
            optional: false,
            span: Span::default(),
        }
    }

    /// Whether a test can pass without it.
    pub fn may_be_left_out(&self) -> bool {
        self.optional || self.when.is_some()
    }

    /// Every screen that it names.
    pub fn screens(&self) -> impl Iterator<Item = &Spanned<ScreenId>> {
        let own = match &self.action {
            Action::Reach(screen) | Action::GoThrough(screen) => Some(screen),
            _ => None,
        };
        own.into_iter().chain(&self.reach)
    }

    /// The screen that shows after this step, if the step names one.
    pub fn destination(&self) -> Option<&Spanned<ScreenId>> {
        match &self.action {
            Action::Reach(screen) => Some(screen),
            _ => self.reach.as_ref(),
        }
    }
}

impl Action {
    /// The widget that it acts on or looks for.
    pub fn locator(&self) -> Option<&Locator> {
        match self {
            Action::Tap(widget)
            | Action::LongPress { on: widget, .. }
            | Action::Clear(widget)
            | Action::Set { widget, .. }
            | Action::ScrollTo(widget)
            | Action::See { widget, .. }
            | Action::Remember { widget, .. }
            | Action::NotSee(widget) => Some(widget),
            Action::Type { into: widget, .. } | Action::Swipe { on: widget, .. } => widget.as_ref(),
            Action::Gesture(gesture) => gesture.widgets()[0],
            _ => None,
        }
    }

    /// Whether it looks at the app and leaves it as it is.
    pub fn is_check(&self) -> bool {
        use Action::*;
        matches!(self, See { .. } | SeeRequest { .. } | NotSee(_) | Reach(_) | Snapshot { .. })
    }
}
