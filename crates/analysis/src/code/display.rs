//! The IR as text, for `CYDIOS_LOG=cydios_analysis=trace`.

use std::fmt;

use super::graph::{Exit, Function};
use super::ir::{Op, Operand, Register};

impl fmt::Display for Register {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self, usize::from(self.0).checked_sub(Self::SCALARS)) {
            (Self::STACK, _) => formatter.write_str("sp"),
            (Self::ZERO, _) => formatter.write_str("zero"),
            (Self::FLAGS, _) => formatter.write_str("flags"),
            (_, Some(half)) => write!(formatter, "v{}.{}", half / 2, half % 2),
            _ if Self::SCRATCH.contains(self) => {
                write!(formatter, "t{}", self.0 - Self::SCRATCH[0].0)
            }
            (Self(number), None) => write!(formatter, "x{number}"),
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Register(register) => register.fmt(formatter),
            Self::Integer(integer) => write!(formatter, "{}", *integer as i64),
            Self::Address(address) => write!(formatter, "@{:#x}", address.0),
        }
    }
}

impl fmt::Display for Op {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { to, from } => write!(formatter, "{to} = {from}"),
            Self::Forget(to) => write!(formatter, "{to} = ?"),
            Self::Binary { to, operator, left, right, narrow } => {
                let width = if *narrow { "32" } else { "" };
                write!(formatter, "{to} = {operator:?}{width}({left}, {right})")
            }
            Self::Select { to, test, then, otherwise } => {
                write!(formatter, "{to} = if {test} then {then} else {otherwise}")
            }
            Self::Load { to, base, offset, size } => {
                write!(formatter, "{to} = [{base}{offset:+}]:{size}")
            }
            Self::Store { from, base, offset, size } => {
                write!(formatter, "[{base}{offset:+}]:{size} = {from}")
            }
            Self::Call { target, .. } => write!(formatter, "call {target}"),
        }
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jump(next) => write!(formatter, "goto b{next}"),
            Self::Branch { test, taken, other, .. } => {
                write!(formatter, "if {test} goto b{taken} else b{other}")
            }
            Self::Table(target) => write!(formatter, "switch {target}"),
            Self::TailCall(target) => write!(formatter, "return call {target}"),
            Self::Return => formatter.write_str("return"),
            Self::Trap => formatter.write_str("trap"),
        }
    }
}

impl fmt::Display for Function {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "function @{:#x}", self.start.0)?;
        for (id, block) in self.blocks.iter().enumerate() {
            write!(formatter, "\nb{id}:")?;
            for op in &self.ops[block.ops.clone()] {
                write!(formatter, "\n    {op}")?;
            }
            write!(formatter, "\n    {}  @{:#x}", block.exit, block.end.0)?;
        }
        Ok(())
    }
}
