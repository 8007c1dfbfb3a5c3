//! The registers and the stack of one path through the code.
//!
//! A callee runs on its caller's state, as on a real processor. So no calling convention is
//! assumed of the app's own code, and outlined helpers need no treatment of their own.

use std::rc::Rc;

use super::memory::Memory;
use super::value::{Atom, Reason, Value};
use crate::code::Register;

/// Paths share the stack in pieces of this many bytes, until one of them writes to a piece.
const PIECE: u32 = 256;

/// As large as the main thread's stack.
const MAX_STACK: u32 = 1 << 20;

/// Room above the first frame, for arguments that are passed on the stack.
const FIRST_FRAME: i32 = -256;

#[derive(Clone, PartialEq)]
pub struct State {
    scalars: [Value; Register::SCALARS],
    /// The few that are known.
    vectors: Vec<(Register, Value)>,
    /// From the top down.
    stack: Vec<Option<Rc<Memory>>>,
    /// How many branches this path took that a fresh install would not.
    pub unlikely_branches: u8,
}

impl State {
    pub fn new() -> Self {
        let scalars = [const { Value::INPUT }; Register::SCALARS];
        let mut state =
            Self { scalars, vectors: Vec::new(), stack: Vec::new(), unlikely_branches: 0 };
        state.set(Register::ZERO, Value::NIL);
        state.set(Register::STACK, Atom::Stack(FIRST_FRAME).into());
        state
    }

    pub fn get(&self, register: Register) -> &Value {
        self.scalars.get(usize::from(register.0)).unwrap_or_else(|| {
            let known = self.vectors.iter().find(|(vector, _)| *vector == register);
            known.map_or(const { &Value::COMPUTED }, |(_, value)| value)
        })
    }

    pub fn set(&mut self, register: Register, value: Value) {
        if let Some(scalar) = self.scalars.get_mut(usize::from(register.0)) {
            *scalar = value;
            return;
        }
        self.vectors.retain(|(vector, _)| *vector != register);
        if !value.atoms().is_empty() {
            self.vectors.push((register, value));
        }
    }

    /// Forgets the registers that a callee may change.
    pub fn clobber(&mut self, reason: Reason) {
        self.scalars[..19].fill(Value::unknown(reason));
        self.vectors.retain(|(vector, _)| vector.is_preserved());
    }

    pub fn stack_pointer(&self) -> Option<i32> {
        match self.get(Register::STACK).exact() {
            Some(Atom::Stack(offset)) => Some(offset),
            _ => None,
        }
    }

    pub fn load(&self, offset: i32, size: u8) -> Option<Value> {
        self.stack.get(piece_of(offset)?)?.as_ref()?.load(offset, size)
    }

    pub fn store(&mut self, offset: i32, size: u8, value: Value) {
        let Some(piece) = piece_of(offset) else { return };
        if self.stack.len() <= piece {
            self.stack.resize(piece + 1, None);
        }
        Rc::make_mut(self.stack[piece].get_or_insert_default()).store(offset, size, value);
    }

    pub fn clear_stack(&mut self) {
        self.stack.clear();
    }

    /// Forgets the frames of functions that have returned.
    pub fn drop_dead_frames(&mut self) {
        let Some(top) = self.stack_pointer() else { return };
        let Some(piece) = piece_of(top) else { return };
        self.stack.truncate(piece + 1);
        if let Some(Some(memory)) = self.stack.get_mut(piece)
            && memory.has_cells_below(top)
        {
            Rc::make_mut(memory).clear_below(top);
        }
    }

    /// Becomes a state that stands for both paths.
    pub fn join(&mut self, other: &State) {
        match self.unlikely_branches.cmp(&other.unlikely_branches) {
            std::cmp::Ordering::Less => self.merge(other, &Value::or_later),
            std::cmp::Ordering::Equal => self.merge(other, &Value::or),
            std::cmp::Ordering::Greater => self.merge(other, &|own, other| other.or_later(own)),
        }
        self.unlikely_branches = self.unlikely_branches.min(other.unlikely_branches);
    }

    /// Stands for every later round of a loop, given the round before: counters become unknown.
    pub fn widen(&mut self, before: &State) {
        self.merge(before, &|now, before| {
            if now == before {
                return now.clone();
            }
            now.or(before).map(|atom| match atom {
                Atom::Integer(_) => None,
                Atom::Object(object, offset) if offset != 0 => Some(Atom::Within(object)),
                _ => Some(atom),
            })
        });
    }

    fn merge(&mut self, other: &State, merge: &dyn Fn(&Value, &Value) -> Value) {
        // Paths that allocated different amounts of stack go on below both.
        let lowest = self.stack_pointer().zip(other.stack_pointer()).map(|(a, b)| a.min(b));
        for (own, other) in self.scalars.iter_mut().zip(&other.scalars) {
            if own != other {
                *own = merge(own, other);
            }
        }
        if let Some(lowest) = lowest {
            self.set(Register::STACK, Atom::Stack(lowest).into());
        }
        for (register, own) in &mut self.vectors {
            *own = merge(own, other.get(*register));
        }
        if self.stack.len() < other.stack.len() {
            self.stack.resize(other.stack.len(), None);
        }
        for (own, other) in self.stack.iter_mut().zip(&other.stack) {
            match (&mut *own, other) {
                (Some(own), Some(other)) if !Rc::ptr_eq(own, other) => {
                    Rc::make_mut(own).merge(other, merge);
                }
                (None, _) => own.clone_from(other),
                _ => {}
            }
        }
    }
}

fn piece_of(offset: i32) -> Option<usize> {
    let depth = u32::try_from(-1 - offset).ok().filter(|depth| *depth < MAX_STACK)?;
    Some((depth / PIECE) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    const X0: Register = Register(0);

    fn holding(value: Value, unlikely_branches: u8) -> State {
        let mut state = State::new();
        state.set(X0, value.clone());
        state.store(-512, 8, value);
        State { unlikely_branches, ..state }
    }

    #[test]
    fn a_join_expects_what_the_likelier_path_holds() {
        for (unlikely_branches, expected) in
            [(0, "0x1 | (0x2)"), (1, "0x1 | 0x2"), (2, "0x2 | (0x1)")]
        {
            let mut state = holding(Value::integer(1), unlikely_branches);
            state.join(&holding(Value::integer(2), 1));
            assert_eq!(state.get(X0).to_string(), expected);
            assert_eq!(state.load(-512, 8).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn widening_forgets_a_counter_and_keeps_what_did_not_change() {
        let mut state = holding(Value::integer(2), 0);
        let mut before = holding(Value::integer(1), 0);
        [&mut state, &mut before].into_iter().for_each(|it| it.set(Register(1), Value::integer(9)));
        state.widen(&before);
        assert!(state.get(X0).atoms().is_empty());
        assert_eq!(*state.get(Register(1)), Value::integer(9));
    }
}
