//! What the engine and a simulator say to each other.

/// A value that can be rebuilt outside the engine.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sample {
    Integer(u64),
    Text(String),
    Number(i64),
    List(Vec<Sample>),
    /// By the name that the runtime has for it.
    Class(String),
    /// An instance of that class, whose state does not matter.
    Instance(String),
}

/// Runs real code, to find the result of a message that value flow could not work out.
pub trait Simulator {
    /// The object that the message returns. `None` if it did not run to the end, or met something
    /// that is not modelled.
    fn send(&mut self, receiver: &Sample, selector: &str, arguments: &[Sample]) -> Option<Sample>;
}
