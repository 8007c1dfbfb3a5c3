//! The steps that only people write: rarer touches, and what is done to the device itself.

use std::fmt;
use std::time::Duration;

use cydios_core::ui::{Locator, Point, Rect};

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    DoubleTap(Locator),
    /// In that widget, or else in the screen.
    TapAt(Spot, Option<Locator>),
    Drag {
        widget: Locator,
        /// The screen, if `None`.
        onto: Option<Box<Locator>>,
        /// The middle, if `None`.
        to: Option<Spot>,
    },
    /// By this factor, about the middle of that widget or of the screen.
    Pinch(f64, Option<Locator>),
    Rotate {
        is_landscape: bool,
    },
    Background(Duration),
}

/// A place from an area's top left corner: `120, 300` in points, or `50%, 90%` of its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot([(f64, bool); 2]);

impl Gesture {
    pub fn widgets(&self) -> [Option<&Locator>; 2] {
        match self {
            Self::DoubleTap(widget) => [Some(widget), None],
            Self::TapAt(_, on) | Self::Pinch(_, on) => [on.as_ref(), None],
            Self::Drag { widget, onto, .. } => [Some(widget), onto.as_deref()],
            Self::Rotate { .. } | Self::Background(_) => [None, None],
        }
    }

    pub(super) fn widgets_mut(&mut self) -> Vec<&mut Locator> {
        match self {
            Self::DoubleTap(widget) => vec![widget],
            Self::TapAt(_, on) | Self::Pinch(_, on) => on.iter_mut().collect(),
            Self::Drag { widget, onto, .. } => {
                std::iter::once(widget).chain(onto.as_deref_mut()).collect()
            }
            Self::Rotate { .. } | Self::Background(_) => Vec::new(),
        }
    }
}

impl Spot {
    pub fn parse(text: &str) -> Option<Self> {
        let offset = |text: &str| {
            let share = text.trim().strip_suffix('%');
            let amount: f64 = share.unwrap_or(text).trim().parse().ok()?;
            let most = if share.is_some() { 100.0 } else { 100_000.0 };
            (0.0..=most).contains(&amount).then_some((amount, share.is_some()))
        };
        let (x, y) = text.split_once(',')?;
        Some(Self([offset(x)?, offset(y)?]))
    }

    /// `None` if that is outside `area`. 100% is just inside.
    pub fn within(self, area: Rect) -> Option<Point> {
        let along = |(amount, is_share): (f64, bool), length: f64| match is_share {
            true => Some((length * amount / 100.0).min(length - 1.0).max(0.0)),
            false => (amount < length).then_some(amount),
        };
        let [x, y] = self.0;
        Some(Point { x: area.x + along(x, area.width)?, y: area.y + along(y, area.height)? })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [x, y] =
            self.0.map(|(amount, is_share)| format!("{amount}{}", if is_share { "%" } else { "" }));
        write!(out, "{x}, {y}")
    }
}
