//! The words that every other module shares, and the only matcher.
//!
//! A widget found by analysis and a widget seen on a device are both a [`Widget`], so a
//! [`Locator`] means the same to `compile`, `check` and `replay`.

mod class_name;
mod device_model;
mod geometry;
mod locator;
mod matcher;
mod neighbour;
mod screen_id;
mod signature;
mod text;
mod widget;

pub use class_name::{plain_class_name, qualified_class_name};
pub use device_model::{DeviceModel, ScreenMetrics};
pub use geometry::{Direction, Point, Rect};
pub use locator::{Key, Locator, Pattern};
pub use matcher::{Found, Purpose, find, matching};
pub use neighbour::naming_label;
pub use screen_id::ScreenId;
pub use signature::{Signature, shape};
pub use text::{as_read, as_typed, is_obeyed, nearest, printable, same_text};
pub use widget::{Fact, Role, Row, Widget};
