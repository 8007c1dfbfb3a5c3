//! Machine code as a small language-neutral IR, one function at a time.

mod graph;
mod ir;
mod lift;
mod listing;
mod site;

pub use graph::{Block, BlockId, Exit, Function};
pub use ir::{Comparison, Condition, Op, Operand, Operator, Register};
pub use listing::listing;
pub use site::code_site;
