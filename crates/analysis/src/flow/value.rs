//! What a register or a memory cell may hold.

use std::fmt;
use std::rc::Rc;

use cydios_app::binary::Address;
use smallvec::SmallVec;

use super::symbol::Symbol;

/// A set stops growing here, and says that it may hold more.
pub const MAX_ATOMS: usize = 48;

/// A bounded set of [`Atom`]s, which may be open to others that we do not know.
///
/// The first few atoms may be *expected*: they are what a fresh install holds. The others need
/// something else to have happened first, so paths that depend on them are followed but marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    atoms: Atoms,
    /// Zero where nothing can be expected.
    expected: u8,
    open: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Atom {
    /// Nil is the integer 0.
    Integer(u64),
    /// Code or data in one of the app's images. Swift may set the top bits.
    Static(Address),
    /// The address of something in a system library, plus an offset.
    Import(Symbol, i32),
    /// What a system library's variable holds.
    Constant(Symbol),
    /// Bytes from the top of the stack, so never positive.
    Stack(i32),
    /// An allocation, plus an offset.
    Object(ObjectId, i32),
    /// Somewhere in an allocation.
    Within(ObjectId),
    /// A pointer with a tag in its top byte, where Swift keeps the case of an enum whose payloads
    /// are references. What it points to may be unknown.
    Tagged(Option<ObjectId>, u8),
    /// A string object, or a selector that was made from one.
    Text(Symbol),
    /// A boxed integer.
    Number(i64),
    /// An object of which only the class is known.
    Instance(ClassId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub(super) u32);

/// Why a value may hold something that we do not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The system or the user supplies it.
    Input,
    /// A function or selector that is not modelled returned it.
    Result(Symbol),
    /// No code that was followed has set the variable.
    Unset,
    /// Other code changes the variable.
    Changing,
    /// Arithmetic that is not followed, or memory behind an unknown pointer.
    Computed,
    TooMany,
    /// The call that returned it was not followed, because of a limit.
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Atoms {
    None,
    One(Atom),
    Many(Rc<Vec<Atom>>),
}

/// Gathers alternatives into one value.
#[derive(Default)]
pub struct Union {
    expected: SmallVec<[Atom; 4]>,
    others: SmallVec<[Atom; 4]>,
    open: Option<Reason>,
    expects_anything: bool,
}

impl Value {
    pub const NIL: Self = Self::integer(0);
    pub const INPUT: Self = Self::unknown(Reason::Input);
    pub const COMPUTED: Self = Self::unknown(Reason::Computed);
    /// Zero on a fresh install, though code that was not followed may have set it.
    pub const UNSET: Self =
        Self { atoms: Atoms::One(Atom::Integer(0)), expected: 1, open: Some(Reason::Unset) };

    pub const fn of(atom: Atom) -> Self {
        Self { atoms: Atoms::One(atom), expected: 1, open: None }
    }

    pub const fn integer(integer: u64) -> Self {
        Self::of(Atom::Integer(integer))
    }

    pub const fn unknown(reason: Reason) -> Self {
        Self { atoms: Atoms::None, expected: 0, open: Some(reason) }
    }

    /// Any of `values`, none more likely than another.
    pub fn any_of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Self {
        let mut union = Union::default();
        values.into_iter().for_each(|value| union.add(value, true));
        union.finish()
    }

    pub fn atoms(&self) -> &[Atom] {
        match &self.atoms {
            Atoms::None => &[],
            Atoms::One(atom) => std::slice::from_ref(atom),
            Atoms::Many(atoms) => atoms,
        }
    }

    /// Each atom, and whether a fresh install may hold it.
    pub fn alternatives(&self) -> impl Iterator<Item = (Atom, bool)> {
        let expected = if self.expected == 0 { usize::MAX } else { self.expected.into() };
        self.atoms().iter().enumerate().map(move |(index, atom)| (*atom, index < expected))
    }

    /// The one thing that it can be.
    pub fn exact(&self) -> Option<Atom> {
        match self.atoms {
            Atoms::One(atom) if self.open.is_none() => Some(atom),
            _ => None,
        }
    }

    /// The one thing that it is on a fresh install.
    pub fn expected(&self) -> Option<Atom> {
        (self.expected == 1).then(|| self.atoms()[0])
    }

    pub fn expected_integer(&self) -> Option<u64> {
        self.expected()?.integer()
    }

    /// Whether even a fresh install may hold something that is not listed.
    pub fn expects_anything(&self) -> bool {
        self.expected == 0
    }

    pub fn open(&self) -> Option<Reason> {
        self.open
    }

    /// The allocations that it may point at the start of.
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        self.atoms().iter().filter_map(|atom| atom.object())
    }

    /// Its only atom other than nil.
    pub fn sole(&self) -> Option<Atom> {
        match *self.atoms() {
            [only] | [Atom::NIL, only] | [only, Atom::NIL] if only != Atom::NIL => Some(only),
            _ => None,
        }
    }

    pub fn has_pointer(&self) -> bool {
        self.atoms().iter().any(|atom| atom.integer().is_none())
    }

    /// The same, though something else may turn up later.
    pub fn opened(mut self, reason: Reason) -> Self {
        self.open.get_or_insert(reason);
        self
    }

    pub fn or(&self, other: &Value) -> Value {
        match (&self.atoms, &other.atoms) {
            _ if self == other => self.clone(),
            (_, Atoms::None) => {
                Self { expected: 0, open: self.open.or(other.open), ..self.clone() }
            }
            _ => Value::any_of([self, other]),
        }
    }

    /// As [`Value::or`], where a fresh install does not hold `other`.
    pub fn or_later(&self, other: &Value) -> Value {
        if self == other {
            return self.clone();
        }
        if other.atoms == Atoms::None {
            return Self { open: self.open.or(other.open), ..self.clone() };
        }
        let mut union = Union::default();
        union.add(self, true);
        union.add(other, false);
        union.finish()
    }

    /// Replaces each atom by a value.
    pub fn flat_map(&self, mut replace: impl FnMut(Atom) -> Value) -> Value {
        match (&self.atoms, self.open) {
            (Atoms::None, _) => return self.clone(),
            (Atoms::One(atom), None) => return replace(*atom),
            (Atoms::One(atom), open) => {
                let replaced = replace(*atom);
                let expected = if self.expected == 0 { 0 } else { replaced.expected };
                return Self { atoms: replaced.atoms, expected, open };
            }
            (Atoms::Many(_), _) => {}
        }
        let mut union = Union::default();
        for (atom, is_expected) in self.alternatives() {
            union.add(&replace(atom), is_expected);
        }
        union.add_rest_of(self);
        union.finish()
    }

    /// Replaces each atom by another, or by an unknown.
    pub fn map(&self, mut replace: impl FnMut(Atom) -> Option<Atom>) -> Value {
        self.flat_map(|atom| replace(atom).map_or(Value::COMPUTED, Value::of))
    }

    pub fn filter(&self, mut keeps: impl FnMut(Atom) -> bool) -> Value {
        let mut union = Union::default();
        for (atom, is_expected) in self.alternatives().filter(|(atom, _)| keeps(*atom)) {
            union.add(&Value::of(atom), is_expected);
        }
        union.add_rest_of(self);
        union.finish()
    }

    /// Whether it can be non-zero (`true`) or zero (`false`), and if so whether that is expected.
    pub fn can_be(&self, truth: bool) -> Option<bool> {
        let agrees = |atom| matches!(atom, Atom::Constant(_)) || (atom != Atom::NIL) == truth;
        let listed = self.alternatives().find(|(atom, _)| agrees(*atom));
        listed.map(|(_, is_expected)| is_expected).or(self.open.map(|_| self.expected == 0))
    }
}

impl Union {
    pub fn add(&mut self, value: &Value, is_expected: bool) {
        // A value's own atoms differ from each other.
        let is_first = self.expected.is_empty() && self.others.is_empty();
        let mut place = 0;
        for (atom, is_expected_there) in value.alternatives() {
            if self.open == Some(Reason::TooMany) && self.expected.len() == MAX_ATOMS {
                self.expects_anything = true;
                break;
            }
            if !is_first && is_among(atom, &self.expected, &mut place) {
                continue;
            }
            if is_expected && is_expected_there {
                self.others.retain(|other| *other != atom);
                self.expected.push(atom);
            } else if is_first || !self.others.contains(&atom) {
                self.others.push(atom);
            }
            if self.expected.len() + self.others.len() > MAX_ATOMS {
                self.expects_anything |= self.others.pop().is_none();
                self.expected.truncate(MAX_ATOMS);
                self.open = Some(Reason::TooMany);
            }
        }
        self.open = self.open.or(value.open);
        self.expects_anything |= is_expected && value.expected == 0;
    }

    /// Takes over whatever `value` may hold besides its atoms.
    pub fn add_rest_of(&mut self, value: &Value) {
        self.open = value.open.or(self.open);
        self.expects_anything |= value.expected == 0;
    }

    pub fn finish(self) -> Value {
        let Union { expected: mut atoms, others, open, expects_anything } = self;
        let mut expected = if expects_anything { 0 } else { atoms.len() };
        atoms.extend(others);
        if open.is_none() && expected == 0 {
            expected = atoms.len();
        }
        let (atoms, open) = match atoms[..] {
            [] => (Atoms::None, open.or(Some(Reason::Computed))),
            [atom] => (Atoms::One(atom), open),
            _ => (Atoms::Many(Rc::new(atoms.into_vec())), open),
        };
        Value { atoms, expected: expected as u8, open }
    }
}

/// Sets that meet have mostly grown from one set, so the search starts at the `place` after the
/// last atom that was found.
fn is_among(atom: Atom, atoms: &[Atom], place: &mut usize) -> bool {
    let found = (*place..atoms.len()).chain(0..*place).find(|&at| atoms.get(at) == Some(&atom));
    found.inspect(|at| *place = at + 1).is_some()
}

impl Atom {
    pub const NIL: Self = Atom::Integer(0);

    pub fn integer(self) -> Option<u64> {
        match self {
            Atom::Integer(integer) => Some(integer),
            _ => None,
        }
    }

    pub fn object(self) -> Option<ObjectId> {
        match self {
            Atom::Object(object, 0) => Some(object),
            _ => None,
        }
    }
}

impl From<Atom> for Value {
    fn from(atom: Atom) -> Self {
        Self::of(atom)
    }
}

impl From<ObjectId> for Value {
    fn from(object: ObjectId) -> Self {
        Self::of(Atom::Object(object, 0))
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::integer(truth.into())
    }
}

impl fmt::Display for Atom {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => write!(formatter, "{integer:#x}"),
            Self::Static(address) => write!(formatter, "@{:#x}", address.0),
            Self::Import(name, offset) => write!(formatter, "import {name}{offset:+}"),
            Self::Constant(name) => write!(formatter, "constant {name}"),
            Self::Stack(offset) => write!(formatter, "stack{offset:+}"),
            Self::Object(object, 0) => write!(formatter, "#{}", object.0),
            Self::Object(object, offset) => write!(formatter, "#{}{offset:+}", object.0),
            Self::Within(object) => write!(formatter, "#{}+?", object.0),
            Self::Tagged(Some(object), tag) => write!(formatter, "#{} tagged {tag:#x}", object.0),
            Self::Tagged(None, tag) => write!(formatter, "? tagged {tag:#x}"),
            Self::Text(text) => write!(formatter, "text {text}"),
            Self::Number(number) => write!(formatter, "number {number}"),
            Self::Instance(class) => write!(formatter, "instance of class {}", class.0),
        }
    }
}

/// Alternatives stand between bars, with those that a fresh install does not hold in parentheses.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.spelt(&|atom| atom.to_string()))
    }
}

impl Value {
    pub(super) fn spelt(&self, spell: &dyn Fn(Atom) -> String) -> String {
        let rest = self.open.map(|reason| (format!("?{reason:?}"), self.expects_anything()));
        let atoms = self.alternatives().map(|(atom, is_expected)| (spell(atom), is_expected));
        let part = |(text, is_expected)| if is_expected { text } else { format!("({text})") };
        atoms.chain(rest).map(part).collect::<Vec<_>>().join(" | ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn integers(integers: impl IntoIterator<Item = u64>) -> Value {
        Value::any_of(&integers.into_iter().map(Value::integer).collect::<Vec<_>>())
    }

    #[test]
    fn a_join_keeps_what_a_fresh_install_holds_apart() {
        let (one, two) = (Value::integer(1), Value::integer(2));
        assert_eq!(one.or(&two).to_string(), "0x1 | 0x2");
        assert_eq!(one.or_later(&two).to_string(), "0x1 | (0x2)");
        assert_eq!(one.or_later(&two).or(&two).to_string(), "0x1 | 0x2");
        assert_eq!(one.or(&Value::INPUT).to_string(), "0x1 | ?Input");
        assert_eq!(one.or_later(&Value::INPUT).to_string(), "0x1 | (?Input)");
    }

    #[test]
    fn the_shortcuts_agree_with_a_whole_union() {
        let values = [
            Value::NIL,
            Value::UNSET,
            Value::INPUT,
            integers([1, 2]),
            integers([1]).or(&Value::COMPUTED),
        ];
        for (left, right) in values.iter().flat_map(|left| values.iter().map(move |it| (left, it)))
        {
            assert_eq!(left.or(right), Value::any_of([left, right]), "{left} or {right}");
            let mut union = Union::default();
            union.add(left, true);
            union.add(right, false);
            assert_eq!(left.or_later(right), union.finish(), "{left} or later {right}");
        }
    }

    #[test]
    fn a_full_set_says_that_it_may_hold_more() {
        let full = integers(0..MAX_ATOMS as u64 + 1);
        assert_eq!((full.atoms().len(), full.open()), (MAX_ATOMS, Some(Reason::TooMany)));
        assert!(full.expects_anything());
    }

    #[test]
    fn an_open_value_takes_both_sides_of_a_branch_and_expects_one() {
        assert_eq!([true, false].map(|it| Value::UNSET.can_be(it)), [Some(false), Some(true)]);
        assert_eq!([true, false].map(|it| Value::NIL.can_be(it)), [None, Some(true)]);
    }
}
