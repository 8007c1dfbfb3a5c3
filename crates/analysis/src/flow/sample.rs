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

/// A message, all of whose parts are constants.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub receiver: Sample,
    pub selector: String,
    pub arguments: Vec<Sample>,
}

/// Runs real code, to find the result of a message that value flow could not work out.
pub trait Simulator {
    /// The object that the message returns. `None` if it did not run to the end, or met something
    /// that is not modelled.
    fn answer(&mut self, question: &Question) -> Option<Sample>;
}
