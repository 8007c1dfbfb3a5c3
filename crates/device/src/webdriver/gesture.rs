//! Touches as W3C actions, the one form that every version of WebDriverAgent, Appium and Grid take.

use std::time::Duration;

use cydios_core::ui::Point;
use serde_json::{Value, json};

const TAP: Duration = Duration::from_millis(50);
const SWIPE: Duration = Duration::from_millis(150);
const DRAG: Duration = Duration::from_millis(600);
/// The finger rests before it lifts, so that a drag has no momentum.
const REST: Duration = Duration::from_millis(250);
/// How far each finger of a pinch is from its middle, at the widest.
const REACH: f64 = 100.0;

pub fn tap(at: Point) -> Value {
    press(at, TAP)
}

pub fn press(at: Point, duration: Duration) -> Value {
    touch(at, [pause(duration)])
}

pub fn drag(from: Point, to: Point) -> Value {
    touch(from, [move_to(to, DRAG), pause(REST)])
}

pub fn swipe(from: Point, to: Point) -> Value {
    touch(from, [move_to(to, SWIPE)])
}

pub fn pinch(at: Point, factor: f64) -> Value {
    let start = REACH / factor.max(1.0);
    let finger_to = |id, side: f64| {
        let point = |distance: f64| Point { x: (at.x + side * distance).max(0.0), ..at };
        finger(id, point(start), [move_to(point(start * factor), DRAG)])
    };
    json!({ "actions": [finger_to("finger", -1.0), finger_to("thumb", 1.0)] })
}

fn touch(from: Point, while_down: impl IntoIterator<Item = Value>) -> Value {
    json!({ "actions": [finger("finger", from, while_down)] })
}

fn finger(id: &str, from: Point, while_down: impl IntoIterator<Item = Value>) -> Value {
    let down = json!({ "type": "pointerDown", "button": 0 });
    let mut actions = vec![move_to(from, Duration::ZERO), down];
    actions.extend(while_down);
    actions.push(json!({ "type": "pointerUp", "button": 0 }));
    json!({
        "type": "pointer",
        "id": id,
        "parameters": { "pointerType": "touch" },
        "actions": actions,
    })
}

fn move_to(point: Point, duration: Duration) -> Value {
    // Whole numbers, which some servers insist on.
    let (x, y) = (point.x.floor() as i64, point.y.floor() as i64);
    json!({ "type": "pointerMove", "duration": duration.as_millis() as u64, "x": x, "y": y })
}

fn pause(duration: Duration) -> Value {
    json!({ "type": "pause", "duration": duration.as_millis() as u64 })
}
