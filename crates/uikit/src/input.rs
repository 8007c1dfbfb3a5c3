//! What a finger and the keyboard do, and the layout that follows each turn of the run loop.

use cydios_core::ui::Point;
use cydios_runtime::objc::{Id, Result, Runtime};

use super::app::application::application;
use super::app::window::shown_windows;
use super::controls::control::is_enabled;
use super::events::delivery::{begin, carry_on, new_event};
use super::events::responder::first_responder;
use super::events::touch::Phase;
use super::layout::pass::lay_out;
use super::text::keyboard::keyboard_window;
use super::view::drawing::draw_due_views;
use super::view::interruption::blocks_touches;
use super::view::state::{LayoutDue, convert, lineage};

/// The app's windows that show and then the keyboard's, back to front.
pub fn screen_windows(rt: &Runtime) -> Vec<Id> {
    shown_windows(rt).into_iter().chain(keyboard_window(rt).non_nil()).collect()
}

/// Lays the windows out, and draws them, which may call for more layout.
pub fn lay_out_windows(rt: &mut Runtime) -> Result<()> {
    lay_out_if_due(rt)?;
    if draw_due_views(rt)? { lay_out_if_due(rt) } else { Ok(()) }
}

fn lay_out_if_due(rt: &mut Runtime) -> Result<()> {
    if std::mem::take(&mut rt.global::<LayoutDue>().0) {
        screen_windows(rt).into_iter().try_for_each(|window| lay_out(rt, window))?;
    }
    Ok(())
}

/// The view that a touch would go to, or nil.
pub fn hit_test(rt: &mut Runtime, at: Point) -> Result<Id> {
    let event = new_event(rt);
    hit_test_for(rt, at, event)
}

pub fn touch_down(rt: &mut Runtime, at: Point) -> Result<()> {
    let event = new_event(rt);
    match hit_test_for(rt, at, event)?.non_nil() {
        Some(touched) if lineage(rt, touched).any(|view| blocks_touches(rt, view)) => Ok(()),
        Some(touched) if application(rt).ignoring == 0 => begin(rt, event, touched, at),
        _ => Ok(()),
    }
}

/// `velocity` is in points a second.
pub fn touch_move(rt: &mut Runtime, to: Point, velocity: Point) -> Result<()> {
    carry_on(rt, Phase::Moved, to, velocity)
}

pub fn touch_up(rt: &mut Runtime, at: Point, velocity: Point) -> Result<()> {
    carry_on(rt, Phase::Ended, at, velocity)
}

/// Whether a field had the keyboard. `\u{8}` deletes.
pub fn press_key(rt: &mut Runtime, key: char) -> Result<bool> {
    let responder = first_responder(rt);
    let sent = match key {
        '\u{8}' => rt.send_if_responds::<()>(responder, "deleteBackward", ())?,
        _ => rt.send_if_responds::<()>(responder, "insertText:", key.to_string())?,
    };
    Ok(sent.is_some())
}

pub fn hide_keyboard(rt: &mut Runtime) -> Result<()> {
    rt.send::<bool>(first_responder(rt), "resignFirstResponder", ()).map(drop)
}

/// Whether a slider or a picker there took the value.
pub fn adjust(rt: &mut Runtime, at: Point, value: &str) -> Result<bool> {
    let touched = hit_test(rt, at)?;
    for view in lineage(rt, touched).filter(|view| is_enabled(rt, *view)).collect::<Vec<_>>() {
        let inside = convert(rt, at, Id::NIL, view);
        if let Some(took) = rt.send_if_responds(view, "_hostAdjustTo:at:", (value, inside))? {
            return Ok(took);
        }
    }
    Ok(false)
}

fn hit_test_for(rt: &mut Runtime, at: Point, event: Id) -> Result<Id> {
    for window in screen_windows(rt).into_iter().rev() {
        let inside = convert(rt, at, Id::NIL, window);
        if let Some(touched) =
            rt.send::<Id>(window, "hitTest:withEvent:", (inside, event))?.non_nil()
        {
            return Ok(touched);
        }
    }
    Ok(Id::NIL)
}
