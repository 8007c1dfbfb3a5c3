//! Test plans: one syntax tree, two notations, and rewriting that keeps what people wrote.

mod settings;
mod span;
mod step;
mod tree;
mod variables;

pub use settings::{AlertRule, Body, DeviceKind, Policy, Reset, Settings, Skip, Stub};
pub use span::{Span, Spanned};
pub use step::{Action, Step, Text};
pub use tree::{CompileOptions, Cover, Flow, Path, Plan, ScreenRule, Test};
pub use variables::{UnsetVariable, Variables, literal};
