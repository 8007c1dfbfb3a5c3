//! Machine code as a small language-neutral IR, one function at a time.

mod graph;
mod ir;
mod lift;

pub use graph::{Block, BlockId, Exit, Function};
pub use ir::{Comparison, Condition, Op, Operand, Operator, Register};
