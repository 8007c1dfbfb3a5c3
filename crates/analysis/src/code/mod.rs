//! Machine code, in two forms. One function at a time is lifted to a small IR that is the same for
//! every language, when value flow first calls it. All functions at once are scanned for what they
//! mention, which says what each can reach.

mod display;
mod graph;
mod ir;
mod libraries;
mod lift;
mod listing;
mod mentions;
mod reach;
mod site;

pub use graph::{Block, BlockId, Exit, Function};
pub use ir::{Comparison, Condition, Op, Operand, Operator, Register};
pub use libraries::library_of;
pub use listing::listing;
pub use mentions::scan;
pub use reach::{NavigationCall, Reach, Relevance};
pub use site::code_site;
