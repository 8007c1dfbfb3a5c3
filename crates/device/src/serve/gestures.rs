//! Clicking, typing and scrolling, as XCUITest does them to an element.

use std::time::Duration;

use cydios_core::ui::{Direction, Point, Rect, Role};

use super::error::{Code, Error, Result};
use super::session::{Session, View};
use super::tree::Subject;
use crate::{Input, Obstacle};

/// Enough drags to pass every row that a table lists.
const MOST_SCROLLS: usize = 100;
/// The share of an element that a swipe crosses.
const SWIPE: f64 = 0.6;

impl Session {
    /// Like XCUITest, it first scrolls to the element, and then taps even if that will do nothing.
    pub(super) fn click(&mut self, id: &str) -> Result<()> {
        let (view, at) = self.reveal(id)?;
        let node = &view.tree.nodes[at];
        match &node.subject {
            Subject::Key(key) => self.phone.send(&Input::Keys(key.to_string())),
            Subject::Answer(title) => self.phone.send(&Input::AnswerSystemAlert(title.clone())),
            _ => self.phone.send(&Input::Tap(view.touch_point(at)?)),
        }
    }

    /// A tap that may fall on a key or on the system's alert, which are no views of the app.
    pub(super) fn tap(&mut self, point: Point) -> Result<()> {
        let view = self.look()?;
        let mut here = view.tree.nodes.iter().filter(|node| node.rect.contains(point));
        let special = here.find_map(|node| match &node.subject {
            Subject::Key(key) => Some(Input::Keys(key.to_string())),
            Subject::Answer(title) => Some(Input::AnswerSystemAlert(title.clone())),
            _ => None,
        });
        self.phone.send(&special.unwrap_or(Input::Tap(point)))
    }

    /// Scrolls until the element can be touched, or until nothing more can be done.
    pub(super) fn reveal(&mut self, id: &str) -> Result<(View, usize)> {
        for _ in 0..MOST_SCROLLS {
            let (view, at) = self.look_at(id)?;
            match view.scroll_toward(at) {
                Some(drag) => self.phone.send(&drag)?,
                None => return Ok((view, at)),
            }
        }
        self.look_at(id)
    }

    /// Turns a wheel, moves a slider, or types.
    pub(super) fn set_value(&mut self, id: &str, text: &str) -> Result<()> {
        let (view, at) = self.reveal(id)?;
        let node = &view.tree.nodes[at];
        if matches!(node.kind, "PickerWheel" | "Slider") {
            return self
                .phone
                .send(&Input::Adjust { at: node.rect.center(), value: text.to_owned() });
        }
        self.focus(id)?;
        self.phone.send(&Input::Keys(typed(text)?))
    }

    pub(super) fn clear(&mut self, id: &str) -> Result<()> {
        let (view, at) = self.look_at(id)?;
        let Subject::Widget(widget) = view.tree.nodes[at].subject else { return Ok(()) };
        let widget = &view.screen.widgets[widget];
        let length = widget
            .value
            .value()
            .filter(|_| widget.role.is_field())
            .map_or(0, |text| text.chars().count());
        if length == 0 {
            return Ok(());
        }
        self.focus(id)?;
        self.phone.send(&Input::Keys("\u{8}".repeat(length)))
    }

    fn focus(&mut self, id: &str) -> Result<()> {
        let (view, at) = self.look_at(id)?;
        if view.tree.subtree(at).any(|inner| view.tree.nodes[inner].focused) {
            Ok(())
        } else {
            self.click(id)
        }
    }

    /// Shows the next page of the element's scroll view, or else of the screen's largest.
    pub(super) fn scroll(&mut self, view: &View, at: usize, finger: Direction) -> Result<()> {
        let drag = match view.scroller_for(at) {
            Some(scroller) => view.screen.scroll_page(scroller, finger),
            None => view.stroke(at, finger).map(|(from, to)| Input::Drag { from, to }),
        };
        // At its end, a scroll view only bounces.
        drag.map_or(Ok(()), |drag| self.phone.send(&drag))
    }

    pub(super) fn swipe(&mut self, view: &View, at: usize, finger: Direction) -> Result<()> {
        let (from, to) =
            view.stroke(at, finger).ok_or_else(|| out_of_reach("it is off the screen"))?;
        self.phone.send(&Input::Swipe { from, to })
    }

    pub(super) fn go_back(&mut self) -> Result<()> {
        let View { screen, .. } = self.look()?;
        let mut buttons = (0..screen.widgets.len()).rev().filter(|&at| screen.places[at].is_back);
        // With nowhere to go back to, Appium does nothing either.
        buttons
            .find_map(|at| screen.touch_point(at).ok())
            .map_or(Ok(()), |point| self.phone.send(&Input::Tap(point)))
    }

    /// An iPhone's keyboard has no key that hides it, so Appium presses Return.
    pub(super) fn hide_keyboard(&mut self) -> Result<()> {
        if self.look()?.screen.keyboard.is_some() {
            self.phone.send(&Input::Keys("\n".to_owned()))?;
        }
        match self.look()?.screen.keyboard {
            None => Ok(()),
            Some(_) => Err(Code::InvalidElementState.because(
                "the keyboard stays after Return; dismiss it in the way that the app supports",
            )),
        }
    }

    pub(super) fn press(&mut self, point: Point, time: Duration) -> Result<()> {
        /// `UILongPressGestureRecognizer`'s `minimumPressDuration`.
        const LONG_PRESS: Duration = Duration::from_millis(500);
        if time < LONG_PRESS {
            self.tap(point)
        } else {
            self.phone.send(&Input::LongPress(point, time))
        }
    }
}

impl View {
    /// Where a finger meets the element, or else the middle of what shows of it.
    pub(super) fn touch_point(&self, at: usize) -> Result<Point> {
        let node = &self.tree.nodes[at];
        if let Subject::Widget(widget) = node.subject {
            match self.screen.touch_point(widget) {
                Ok(point) => return Ok(point),
                Err(Obstacle::Keyboard) => return Err(out_of_reach("the keyboard covers it")),
                Err(Obstacle::Modal) if self.screen.system_alert.is_some() => {
                    return Err(out_of_reach("the system's alert covers it"));
                }
                Err(_) => {}
            }
        }
        self.on_screen(at)
            .map(|part| part.center())
            .ok_or_else(|| out_of_reach("it is off the screen"))
    }

    /// `None` if it can be touched, or no drag would bring it nearer.
    fn scroll_toward(&self, at: usize) -> Option<Input> {
        let node = &self.tree.nodes[at];
        let widget = match node.subject {
            Subject::Widget(widget) | Subject::Wheel { picker: widget, .. } => widget,
            // It lies in a row that is out of sight, and so has no widget yet.
            Subject::Area if node.identity.in_row.is_some() => {
                let table = self.scroller_for(at)?;
                let is_below = node.rect.y > self.screen.viewport(table)?.center().y;
                return self
                    .screen
                    .scroll_page(table, if is_below { Direction::Up } else { Direction::Down });
            }
            _ => return None,
        };
        let is_away = matches!(
            self.screen.touch_point(widget),
            Err(Obstacle::OffScreen | Obstacle::Covered(_) | Obstacle::Keyboard)
        );
        is_away.then(|| self.screen.scroll_toward(widget)).flatten()
    }

    /// The widget that scrolls for an element: itself, one around it, or the largest inside it.
    fn scroller_for(&self, at: usize) -> Option<usize> {
        let widget_of = |at: usize| match self.tree.nodes[at].subject {
            Subject::Widget(widget) => Some(widget),
            _ => None,
        };
        let scrolls = |&widget: &usize| {
            self.screen.widgets[widget].role.scrolls()
                || self.screen.widgets[widget].role == Role::Web
        };
        let inside: Vec<usize> = self.tree.subtree(at).filter_map(widget_of).collect();
        let around = self.tree.lineage(at).filter_map(widget_of).find(scrolls);
        around.or_else(|| {
            self.screen.scrollers().into_iter().find(|scroller| inside.contains(scroller))
        })
    }

    fn stroke(&self, at: usize, finger: Direction) -> Option<(Point, Point)> {
        let area = self.on_screen(at)?;
        let (across, down) = match finger {
            Direction::Up => (0.0, -area.height),
            Direction::Down => (0.0, area.height),
            Direction::Left => (-area.width, 0.0),
            Direction::Right => (area.width, 0.0),
        };
        let along = |share: f64| Point {
            x: area.center().x + across * share,
            y: area.center().y + down * share,
        };
        Some((along(-SWIPE / 2.0), along(SWIPE / 2.0)))
    }

    fn on_screen(&self, at: usize) -> Option<Rect> {
        self.tree.nodes[at].rect.intersection(&self.screen.bounds)
    }
}

/// WebDriver's special keys, which lie in Unicode's private area, as the keyboard's own.
pub fn typed(text: &str) -> Result<String> {
    let key = |key: char| match key {
        '\u{e000}' => None,
        '\u{e003}' | '\u{e017}' | '\u{7f}' => Some(Ok('\u{8}')),
        '\u{e004}' => Some(Ok('\t')),
        '\u{e006}' | '\u{e007}' | '\r' => Some(Ok('\n')),
        '\u{e00d}' => Some(Ok(' ')),
        '\u{e001}'..='\u{e05d}' => {
            Some(Err(Error::unsupported(&format!("the key {}", key.escape_unicode()))))
        }
        other => Some(Ok(other)),
    };
    text.chars().filter_map(key).collect()
}

fn out_of_reach(reason: &str) -> Error {
    Code::ElementNotInteractable.because(format!("the element cannot be touched, because {reason}"))
}
