//! What a dump means, worked out once for every back end.

mod controllers;
mod labels;
mod reading;
mod recognition;
mod scrolling;
mod touch;
mod views;

pub use reading::Screen;
pub use recognition::Recognition;
pub use touch::Obstacle;
pub use views::Visibility;

#[cfg(test)]
mod tests;
