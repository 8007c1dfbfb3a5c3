//! What a dump means, worked out once for every back end.

mod controllers;
mod labels;
mod reading;
mod recognition;
mod scrolling;
mod touch;
mod views;

pub use controllers::Showing;
pub use reading::{Alert, Screen};
pub use recognition::Recognition;
pub use touch::Obstacle;
pub use views::{Place, Visibility};

#[cfg(test)]
mod tests;
