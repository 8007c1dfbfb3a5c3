//! Paging through lists for a widget that is not there yet: they make their rows only as those
//! come into sight.
//!
//! The cheap places come first, so that a search disturbs as little as it can: each list down and
//! back, then the carousels inside the main one. Last, `scroll to` waits at the main list's end for
//! pages that load late, and then at its start, where a chat loads its older ones.

use std::time::Duration;

use cydios_core::ui::{Direction, Point, Rect, Role, Row};
use cydios_device::{Input, Instance, Screen};

use super::session::{Judged, Session};

/// A feed never ends, and each drag takes time on a real device.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(120);
/// Added for each screenful that a list is known to hold. A drag takes the headless device a tenth
/// of it, which leaves room for rows that turn out taller than their estimates.
const TIME_FOR_A_PAGE: Duration = Duration::from_secs(1);
/// Ten thousand rows, each as tall as the screen.
const MAX_PAGES: f64 = 10_000.0;
/// The wait for so many late pages is not counted against a search.
const LATE_PAGES: usize = 100;
const MAX_LISTS: usize = 6;
/// For an optional control: down a long form and back. A list of hundreds of rows can take minutes,
/// and a screen may have many controls that are not there.
const PAGES_FOR_A_GUESS: usize = 24;
/// How far a finger pulls past a list's end, where a footer that loads more may wait for that.
const PULL: f64 = 120.0;

/// A scroll view, known well enough to be found again on later screens.
#[derive(Clone, Copy, PartialEq)]
struct List {
    instance: Option<Instance>,
    frame: Option<Rect>,
    /// That of the cell around it. Cells are reused, and their carousels with them.
    row: Option<Row>,
}

struct Search<'s, 'a> {
    session: &'s mut Session<'a>,
    is_found: &'s dyn Fn(&Screen) -> bool,
    deadline: Duration,
    pages_left: usize,
}

/// Stops once `is_found`. `patience` is how long to wait for each late page. Returns whether it ran out
/// of time, with more still to be seen.
pub fn search(
    session: &mut Session,
    is_found: &dyn Fn(&Screen) -> bool,
    patience: Option<Duration>,
) -> Judged<bool> {
    let screen = session.screen.clone();
    let scrollers: Vec<usize> = screen.scrollers().into_iter().take(MAX_LISTS).collect();
    let pages: f64 = scrollers.iter().map(|&at| page_count(&screen, at)).sum();
    let time = MAX_SEARCH_TIME.max(patience.unwrap_or_default());
    let deadline = session.deadline(time.saturating_add(TIME_FOR_A_PAGE.mul_f64(pages)));
    let lists: Vec<List> = scrollers.iter().map(|&at| List::of(&screen, at)).collect();
    let pages_left = if session.is_guessing { PAGES_FOR_A_GUESS } else { usize::MAX };
    let mut search = Search { session, is_found, deadline, pages_left };
    let mut tall = Vec::new();
    for &list in &lists {
        if search.page_on(list)? | search.page(list, Direction::Down)? {
            tall.push(list);
        }
        search.page(list, Direction::Left)?;
        search.page(list, Direction::Right)?;
    }
    if let Some(&main) = tall.first() {
        search.look_in_carousels(main)?;
    }
    let mut is_cut_short = search.is_late();
    if let Some((&main, patience)) = tall.first().or(lists.first()).zip(patience) {
        for finger in [Direction::Up, Direction::Down] {
            is_cut_short |= search.await_pages(main, finger, patience)?;
        }
    }
    Ok(is_cut_short)
}

/// Returns whether anything moved.
pub fn drag(session: &mut Session, input: &Input) -> Judged<bool> {
    let before = session.screen.clone();
    session.send(input)?;
    session.calm()?;
    let offsets = |screen: &Screen| -> Vec<_> {
        screen.places.iter().filter_map(|place| Some(place.scroll?.offset)).collect()
    };
    let moved =
        before.widgets != session.screen.widgets || offsets(&before) != offsets(&session.screen);
    session.has_scrolled |= moved;
    Ok(moved)
}

impl Search<'_, '_> {
    fn is_over(&self) -> bool {
        (self.is_found)(&self.session.screen) || self.is_late() || self.pages_left == 0
    }

    fn is_late(&self) -> bool {
        self.session.device.now() >= self.deadline
    }

    /// To the list's end. Returns whether it moved.
    fn page(&mut self, list: List, finger: Direction) -> Judged<bool> {
        let mut has_moved = false;
        while !self.is_over() && self.turn_page(list, finger)? {
            has_moved = true;
        }
        Ok(has_moved)
    }

    /// As [`Search::page`] downwards, going on for as long as more rows come promptly.
    fn page_on(&mut self, list: List) -> Judged<bool> {
        let mut has_moved = false;
        while self.page(list, Direction::Up)? {
            has_moved = true;
            if !self.is_over() {
                self.session.settle(self.session.device.now())?;
            }
        }
        Ok(has_moved)
    }

    fn turn_page(&mut self, list: List, finger: Direction) -> Judged<bool> {
        let screen = self.session.screen.clone();
        let Some(at) = list.find(&screen) else { return Ok(false) };
        let is_offset_known = screen.places[at].scroll.is_some();
        // Where the offset cannot be seen, a needless drag may refresh a list or open a row's
        // actions.
        let is_safe = is_offset_known
            || match finger {
                Direction::Up => true,
                Direction::Down => self.session.has_scrolled,
                Direction::Left | Direction::Right => screen.widgets[at].role != Role::Table,
            };
        let Some(input) = screen.scroll_page(at, finger).filter(|_| is_safe) else {
            return Ok(false);
        };
        self.pages_left = self.pages_left.saturating_sub(1);
        match input {
            _ if drag(self.session, &input)? => Ok(true),
            // A carousel that snaps to its cards may go back to the same one after a slow drag.
            Input::Drag { from, to } if is_offset_known => {
                drag(self.session, &Input::Swipe { from, to })
            }
            _ => Ok(false),
        }
    }

    /// Goes down `outer` again, and through each list inside it that scrolls sideways.
    fn look_in_carousels(&mut self, outer: List) -> Judged {
        let mut searched = vec![outer];
        while !self.is_over() {
            let screen = self.session.screen.clone();
            let is_carousel = |&at: &usize| match screen.places[at].scroll {
                Some(scroll) => scroll.most.x > scroll.least.x,
                None => screen.widgets[at].role != Role::Table,
            };
            let carousels = screen.scrollers().into_iter().filter(is_carousel);
            let mut carousels = carousels.map(|at| List::of(&screen, at));
            if let Some(carousel) =
                carousels.find(|carousel| !searched.iter().any(|old| old.is(carousel)))
            {
                searched.push(carousel);
                self.page(carousel, Direction::Left)?;
                self.page(carousel, Direction::Right)?;
            } else if !self.turn_page(outer, Direction::Up)? {
                break;
            }
        }
        self.page(outer, Direction::Down).map(drop)
    }

    /// Returns whether pages were still coming when the time ran out.
    fn await_pages(&mut self, list: List, finger: Direction, patience: Duration) -> Judged<bool> {
        let mut limit: Option<Duration> = None;
        let mut pages = 0;
        while !self.is_over() {
            let start = self.session.screen.clone();
            let has_moved = self.page(list, finger)?;
            if let Some(limit) = limit.filter(|_| has_moved) {
                pages += 1;
                if pages <= LATE_PAGES {
                    self.deadline += (self.session.device.now() + patience).saturating_sub(limit);
                }
            }
            match limit.filter(|_| !has_moved) {
                Some(limit) if self.session.device.now() >= limit => break,
                Some(limit) => {
                    _ = self
                        .session
                        .until(limit, |session| (session.screen != start).then_some(()))?
                }
                None => {
                    limit = Some(self.session.deadline(patience));
                    // A pull at the start would refresh the list.
                    if finger == Direction::Up {
                        self.pull_past_end(list)?;
                    }
                }
            }
        }
        Ok(pages > 0 && self.is_late())
    }

    fn pull_past_end(&mut self, list: List) -> Judged {
        let screen = &self.session.screen;
        let is_list = |&at: &usize| {
            screen.places[at].scroll.is_some_and(|scroll| scroll.most.y > scroll.least.y)
        };
        let open = list.find(screen).filter(is_list).and_then(|at| screen.viewport(at));
        let Some(open) = open.filter(|_| !self.is_over()) else { return Ok(()) };
        let from = open.center();
        let to = Point { y: (from.y - PULL).max(open.y), ..from };
        drag(self.session, &Input::Drag { from, to }).map(drop)
    }
}

impl List {
    fn of(screen: &Screen, at: usize) -> Self {
        let row = screen.ancestors(at).find_map(|above| screen.widgets[above].row.value().copied());
        Self { instance: screen.places[at].instance, frame: screen.widgets[at].frame, row }
    }

    fn is(&self, other: &Self) -> bool {
        match self.instance {
            Some(_) => (self.instance, self.row) == (other.instance, other.row),
            None => self.frame == other.frame,
        }
    }

    fn find(&self, screen: &Screen) -> Option<usize> {
        screen.scrollers().into_iter().find(|&at| self.is(&Self::of(screen, at)))
    }
}

/// How many screenfuls a scroll view holds, where that can be seen.
fn page_count(screen: &Screen, at: usize) -> f64 {
    let Some((scroll, open)) = screen.places[at].scroll.zip(screen.viewport(at)) else {
        return 0.0;
    };
    let across = scroll.most.x - scroll.least.x;
    let down = scroll.most.y - scroll.least.y;
    let pages = across / open.width + down / open.height;
    if pages > 0.0 { pages.min(MAX_PAGES) } else { 0.0 }
}
