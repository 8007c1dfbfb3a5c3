//! The operations that value flow understands. Whatever else an instruction does is forgotten.

use cydios_app::binary::Address;

/// `x0` to `x30`, the stack pointer, a few of our own, and the halves of the vector registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(Register),
    Integer(u64),
    Address(Address),
}

/// A `narrow` operation works on the low 32 bits, and clears the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Move {
        to: Register,
        from: Operand,
    },
    Forget(Register),
    Binary {
        to: Register,
        operator: Operator,
        left: Register,
        right: Operand,
        narrow: bool,
    },
    /// `to` becomes `then` if `test` is not zero, and `otherwise` if it is.
    Select {
        to: Register,
        test: Register,
        then: Register,
        otherwise: Register,
    },
    Load {
        to: Register,
        base: Register,
        offset: i32,
        size: u8,
    },
    Store {
        from: Register,
        base: Register,
        offset: i32,
        size: u8,
    },
    /// `site` counts bytes from the start of the function.
    Call {
        target: Operand,
        site: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideSigned,
    /// The high half of an unsigned product, by which compilers divide.
    MultiplyHigh,
    MultiplyHighSigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    RotateRight,
    /// Repeats the top one of the low `right` bits.
    SignExtend,
    /// The NZCV flags of `left - right`.
    Compare,
    /// The NZCV flags of `left + right`.
    CompareSum,
    /// 1 if the flags in `left` meet the [`Condition`] in `right`, and otherwise 0.
    Meets,
}

/// Arm's four-bit condition code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition(pub u8);

/// What a taken branch says about a register, so that each side can narrow its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub register: Register,
    pub with: u64,
    pub condition: Condition,
    pub narrow: bool,
}

impl Register {
    /// Where a large result is to be written.
    pub const INDIRECT_RESULT: Self = Self(8);
    /// Swift's `self`, or a closure's context.
    pub const CONTEXT: Self = Self(20);
    pub const STACK: Self = Self(31);
    pub const ZERO: Self = Self(32);
    pub const FLAGS: Self = Self(33);
    pub const SCRATCH: [Self; 3] = [Self(34), Self(35), Self(36)];
    /// How many come before the vector registers.
    pub const SCALARS: usize = 37;

    /// The low (0) or high (1) eight bytes of a vector register.
    pub fn vector(number: u16, half: u8) -> Self {
        Self(Self::SCALARS as u8 + (number as u8 & 31) * 2 + (half & 1))
    }

    /// Whether a callee must leave it as it was.
    pub fn is_preserved(self) -> bool {
        let floats = Self::vector(8, 0).0..=Self::vector(15, 1).0;
        matches!(self.0, 19..=29 | 31 | 32) || floats.contains(&self.0)
    }
}

impl Op {
    pub fn reads(&self, register: Register) -> bool {
        let operand = Operand::Register(register);
        match *self {
            Op::Move { from, .. } | Op::Call { target: from, .. } => from == operand,
            Op::Forget(_) => false,
            Op::Binary { left, right, .. } => left == register || right == operand,
            Op::Select { test, then, otherwise, .. } => [test, then, otherwise].contains(&register),
            Op::Load { base, .. } => base == register,
            Op::Store { from, base, .. } => from == register || base == register,
        }
    }

    pub fn written(&self) -> Option<Register> {
        match *self {
            Op::Move { to, .. }
            | Op::Forget(to)
            | Op::Binary { to, .. }
            | Op::Select { to, .. }
            | Op::Load { to, .. } => Some(to),
            Op::Store { .. } | Op::Call { .. } => None,
        }
    }
}

impl Condition {
    pub const EQUAL: Self = Self(0);
    pub const NOT_EQUAL: Self = Self(1);
    pub const LOWER: Self = Self(3);
    pub const LOWER_OR_SAME: Self = Self(9);

    pub fn inverse(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn is_met_by(self, flags: u64) -> bool {
        let [negative, zero, carry, overflow] = [8, 4, 2, 1].map(|bit| flags & bit != 0);
        let holds = match self.0 >> 1 {
            0 => zero,
            1 => carry,
            2 => negative,
            3 => overflow,
            4 => carry && !zero,
            5 => negative == overflow,
            6 => negative == overflow && !zero,
            _ => return true,
        };
        holds != (self.0 & 1 == 1)
    }
}
