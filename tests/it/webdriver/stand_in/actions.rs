//! W3C actions, checked as WebDriverAgent checks them, and read as one input.

use std::time::Duration;

use cydios_core::ui::Point;
use cydios_device::Input;
use serde_json::Value;

const LONG_PRESS: Duration = Duration::from_millis(500);

pub fn read(body: &Value) -> Result<Input, &'static str> {
    let [source] = &body["actions"].as_array().ok_or("no actions")?[..] else {
        return Err("one input source is expected");
    };
    if source["id"].as_str().is_none_or(str::is_empty) {
        return Err("the mandatory action id field is missing or empty");
    }
    if source["type"] != "pointer" || source["parameters"]["pointerType"] != "touch" {
        return Err("only pointer type 'touch' is supported");
    }
    let (mut at, mut down, mut rest) = (None, None, Duration::ZERO);
    for item in source["actions"].as_array().ok_or("no action items")? {
        match item["type"].as_str().unwrap_or_default() {
            "pointerMove" => {
                let (x, y) =
                    item["x"].as_f64().zip(item["y"].as_f64()).ok_or("both x and y are needed")?;
                (at, rest) = (Some(Point { x, y }), Duration::ZERO);
            }
            "pointerDown" => down = Some(at.ok_or("pointerDown must be preceded by pointerMove")?),
            "pause" => rest += Duration::from_millis(item["duration"].as_u64().unwrap_or(0)),
            "pointerUp" => {
                let (from, to) = down.zip(at).ok_or("pointerUp must not be the first action")?;
                return Ok(match (from == to, rest) {
                    (true, held) if held >= LONG_PRESS => Input::LongPress(from, held),
                    (true, _) => Input::Tap(from),
                    (false, Duration::ZERO) => Input::Swipe { from, to },
                    (false, _) => Input::Drag { from, to },
                });
            }
            _ => return Err("unknown action item type"),
        }
    }
    Err("the finger is never lifted")
}
