//! From a model to a plan: targets, routes, locators and signatures, merged into what people wrote.

mod controls;
mod destructive;
mod goals;
mod graph;
mod locate;
mod merge;
mod names;
mod needs;
mod obstacles;
mod onboarding;
mod phantoms;
mod rename;
mod routes;
mod signatures;
mod steps;
mod targets;
mod unplaced;

pub use controls::list_controls;
pub use destructive::{seems_destructive, spaced_words};
pub use goals::covered_categories;
pub use graph::{Edge, Graph, Place, Surroundings};
pub use locate::{lands_on, locate};
pub use merge::{CompileError, Compiled, Request, compile, is_untouched, refuse_mismatch};
pub use names::{Names, test_name};
pub use needs::note_needs;
pub use onboarding::leads_aside;
pub use phantoms::{leave_out_phantoms, told};
pub use rename::{Renames, renamed_screens};
pub use routes::Routes;
pub use targets::{Target, TargetError};
