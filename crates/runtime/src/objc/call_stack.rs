//! The calls that are under way.

use crate::machine::{Address, Area, MAIN_STACK_SIZE, THREAD_DATA_SIZE};

pub(super) struct Calls {
    /// Below everything that is in use on the guest's stack.
    pub stack: Address,
    /// The guest's calls into the host that have not returned: where to, outermost first.
    pub callers: Vec<Address>,
    /// The innermost function of the app's that the host has called.
    pub entered: Option<Address>,
    /// The selector that the innermost host method was declared under.
    pub selector: &'static str,
    pub depth: usize,
    /// Where the host's stack stood when the turn began.
    pub host_stack: usize,
}

impl Default for Calls {
    fn default() -> Self {
        Self::below(Area::Stack.start() + MAIN_STACK_SIZE)
    }
}

impl Calls {
    /// None yet, on the stack that ends at `top`.
    pub fn below(top: Address) -> Self {
        // Variadic functions may read a little past the arguments that they were given.
        let stack = top - THREAD_DATA_SIZE - 256;
        Self { stack, callers: Vec::new(), entered: None, selector: "", depth: 0, host_stack: 0 }
    }
}
