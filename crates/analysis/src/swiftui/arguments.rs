//! The arguments of a call into SwiftUI, told apart by what they hold.
//!
//! Swift passes the formal arguments first, and then the metadata of each generic parameter. So no
//! signature's register layout has to be known.

use std::rc::Rc;

use cydios_app::binary::swift::{Symbol, Type};
use cydios_app::binary::{Address, Program};

use super::apis::closure_count;
use crate::flow::{Atom, Engine, Value};
use crate::swift::{self, Swift};

const ON_THE_STACK: usize = 10;
const MAX_GENERIC_PARAMETERS: usize = 4;

pub struct Arguments {
    /// The words of the formal arguments, perhaps with some left over from earlier calls.
    pub words: Vec<Value>,
    /// Those that are not nil.
    pub closures: Vec<Closure>,
    /// `Self` first, for a modifier. Witness tables follow, and read as `None`.
    pub types: Vec<Option<Type>>,
    /// What `self` points to.
    pub this: Value,
    /// Where an indirect result goes.
    pub result: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Closure {
    pub code: Address,
    pub context: Value,
}

impl Arguments {
    pub fn read(engine: &mut Engine, swift: &Swift, symbol: &Symbol) -> Self {
        let mut words: Vec<_> = (0..8).map(|number| engine.register(number)).collect();
        words.extend((0..ON_THE_STACK).map(|index| engine.stack_argument(index)));
        let (mut closures, mut types) = (Vec::new(), Vec::new());
        let (most, mut at) = (closure_count(symbol), 0);
        while at + 1 < words.len() && swift.type_of(engine, &words[at]).is_none() {
            match code_in(engine.program, &words[at]).filter(|_| closures.len() < most) {
                Some(code) => {
                    closures.push(Closure { code, context: words[at + 1].clone() });
                    at += 2;
                }
                None => at += 1,
            }
        }
        let is_code = |word: &Value| code_in(engine.program, word).is_some();
        let has_closure_last =
            symbol.parameters().last().is_some_and(|it| matches!(it, Type::Function { .. }));
        // This keeps each type in its place when an earlier one is not known.
        if let Some(last) = closures.last().filter(|_| has_closure_last) {
            let is_last =
                |word: &Value| is_code(word) && word.sole() == Some(Atom::Static(last.code));
            at = words[..at.min(words.len())]
                .iter()
                .rposition(is_last)
                .map_or(at, |index| index + 2);
        }
        for word in words.split_off(at.min(words.len())).iter().take(MAX_GENERIC_PARAMETERS) {
            types.push(swift.type_of(engine, word));
        }
        Self { words, closures, types, this: engine.register(20), result: engine.register(8) }
    }

    pub fn word(&self, index: usize) -> &Value {
        self.words.get(index).unwrap_or(const { &Value::COMPUTED })
    }

    pub fn ty(&self, index: usize) -> Option<&Type> {
        self.types.get(index)?.as_ref()
    }

    /// The first argument, if it is a string: directly, or behind a pointer where it is generic.
    pub fn string(&self, engine: &mut Engine, symbol: &Symbol) -> Option<Rc<str>> {
        match symbol.parameters().first()? {
            Type::Parameter { .. } => {
                let [first, second] = [0, 8].map(|offset| engine.load(self.word(0), offset, 8));
                swift::string(engine, &first, &second)
            }
            ty if ["String", "LocalizedStringKey", "Text"].contains(&ty.name()?) => {
                swift::string(engine, self.word(0), self.word(1))
            }
            _ => None,
        }
    }
}

/// The function that `word` points to. An `async` one is behind a record that starts with its offset.
pub fn code_in(program: &Program, word: &Value) -> Option<Address> {
    let Atom::Static(address) = word.sole()? else { return None };
    let is_function = |at: &Address| {
        program.is_code(*at) && program.function_at(*at).is_some_and(|it| it.start == *at)
    };
    Some(address).filter(is_function).or_else(|| {
        program.u32(address + 4).filter(|context_size| {
            context_size % 16 == 0 && (16..1 << 16).contains(context_size)
        })?;
        program.relative(address).filter(is_function)
    })
}
