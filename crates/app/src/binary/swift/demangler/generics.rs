//! The operators for generic parameters, arguments and requirements, and for opaque types.
//!
//! Requirements and conformances are parsed only to keep the stack and the substitutions in step.

use super::stack::{Demangler, Node};
use crate::binary::swift::tree::{Kind, Nominal, OpaqueDeclaration, Type};

impl Demangler<'_> {
    pub fn generic(&mut self, operator: u8) -> Option<()> {
        match operator {
            b'G' => {
                let levels = self.pop_arguments()?;
                let bound = bound(self.pop_type()?, &levels);
                self.push_substitutable(Node::Type(bound))
            }
            b'H' => self.conformance(),
            b'Q' => self.dependent(),
            b'R' => self.requirement(),
            b'g' => {
                self.scanner.index()?;
                self.pop_conformance()?;
                self.push(Node::Retroactive)
            }
            b'l' | b'r' => {
                // The number of parameters at each depth comes between `r` and `l`.
                while operator == b'r' && self.scanner.byte()? != b'l' {}
                while self.pop_if(|node| matches!(node, Node::Requirement)).is_some() {}
                self.push(Node::Signature)
            }
            b'u' => {
                self.pop_signature();
                Some(())
            }
            b'q' => {
                let parameter = self.parameter()?;
                self.push_type(parameter)
            }
            _ => self.push_type(Type::Parameter { depth: 0, index: 0 }),
        }
    }

    pub fn pop_associated_name(&mut self) -> Option<std::sync::Arc<str>> {
        self.pop_if(|node| matches!(node, Node::Type(ty) if is_protocol(ty)));
        self.pop_identifier()
    }

    fn parameter(&mut self) -> Option<Type> {
        let (depth, index) = self.scanner.parameter()?;
        Some(Type::Parameter { depth, index })
    }

    /// The arguments of each enclosing declaration, innermost first.
    fn pop_arguments(&mut self) -> Option<Vec<Vec<Type>>> {
        while self.pop_if(|node| matches!(node, Node::Retroactive)).is_some() {}
        let mut levels = Vec::new();
        loop {
            let mut level: Vec<_> = std::iter::from_fn(|| self.pop_type()).collect();
            level.reverse();
            levels.push(level);
            if self.pop_empty_list() {
                return Some(levels);
            }
            self.pop_first_element().then_some(())?;
        }
    }

    fn dependent(&mut self) -> Option<()> {
        let operator = self.scanner.byte()?;
        let ty = match operator {
            b'O' => {
                let Node::Entity(symbol) = self.pop()? else { return None };
                return self.push(Node::Opaque(OpaqueDeclaration::Symbol(symbol.into())));
            }
            b'o' => {
                let ordinal = self.scanner.index()?;
                let arguments = self.pop_arguments()?.into_iter().rev().flatten().collect();
                let Node::Opaque(declaration) = self.pop()? else { return None };
                Type::Opaque { declaration, ordinal, arguments }
            }
            b'r' | b'R' => {
                let ordinal =
                    if operator == b'r' { 0 } else { self.scanner.index()?.checked_add(1)? };
                let declaration = OpaqueDeclaration::Unknown;
                return self.push_type(Type::Opaque {
                    declaration,
                    ordinal,
                    arguments: Vec::new(),
                });
            }
            b'a' | b'x' | b'X' => self.member(None, operator == b'X')?,
            b'y' | b'Y' => {
                let base = self.parameter()?;
                self.member(Some(base), operator == b'Y')?
            }
            b'z' | b'Z' => {
                self.member(Some(Type::Parameter { depth: 0, index: 0 }), operator == b'Z')?
            }
            // A parameter pack, and its expansion.
            b'P' => {
                let elements = self.pop_list(Self::pop_type)?;
                return self.push_type(Type::Tuple(elements));
            }
            b'p' => return self.pop_type().map(drop),
            _ => return None,
        };
        self.push_substitutable(Node::Type(ty))
    }

    /// An associated type of `base`, or of the type on the stack. A path has several steps.
    fn member(&mut self, base: Option<Type>, is_path: bool) -> Option<Type> {
        const MAX_PATH: usize = 16;
        let names = match is_path {
            true => {
                self.pop_list(Self::pop_associated_name).filter(|names| names.len() <= MAX_PATH)?
            }
            false => vec![self.pop_associated_name()?],
        };
        let base = base.or_else(|| self.pop_type())?;
        Some(names.into_iter().fold(base, |base, name| Type::Member { base: base.into(), name }))
    }

    fn requirement(&mut self) -> Option<()> {
        let letter = self.scanner.peek()?;
        let letter = if self.scanner.eat_any(b"VvcCbBtTsSmMlLpPQhiI") { letter } else { b' ' };
        if matches!(letter, b'i' | b'I') {
            self.scanner.index()?;
        }
        match letter {
            b'B' | b'S' | b'L' | b'Q' | b'I' => drop(self.pop_type()?),
            b'c' | b't' | b'm' | b'p' | b'C' | b'T' | b'M' | b'P' => {
                let base = self.parameter()?;
                let member = self.member(Some(base), letter.is_ascii_uppercase())?;
                self.push_substitutable(Node::Type(member))?;
                self.pop();
            }
            _ => drop(self.parameter()?),
        }
        match letter.to_ascii_lowercase() {
            b' ' | b'p' | b'q' => drop(self.pop_protocol()?),
            b'm' | b'l' => drop(self.scanner.byte()?),
            b'i' => {}
            _ if letter == b'v' => {}
            _ => drop(self.pop_type()?),
        }
        self.push(Node::Requirement)
    }

    fn conformance(&mut self) -> Option<()> {
        let operator = self.scanner.byte()?;
        if matches!(operator, b'A' | b'D' | b'I') {
            self.scanner.index()?;
        }
        if matches!(operator, b'A' | b'D' | b'I' | b'P' | b'p') {
            self.pop_protocol()?;
        }
        if matches!(operator, b'C' | b'X') {
            self.pop_list(Self::pop_conformance)?;
        }
        if operator == b'C'
            && self.pop_if(|node| matches!(node, Node::ConformanceReference)).is_none()
        {
            self.pop_identifier()?;
            self.pop_protocol()?;
        }
        if matches!(operator, b'A' | b'C' | b'D' | b'O') {
            self.pop_type()?;
        }
        if matches!(operator, b'A' | b'I' | b'O') {
            self.pop_conformance()?;
        }
        self.push(if matches!(operator, b'P' | b'p') {
            Node::ConformanceReference
        } else {
            Node::Conformance
        })
    }

    fn pop_conformance(&mut self) -> Option<Node> {
        self.pop_if(|node| matches!(node, Node::Conformance))
    }
}

fn is_protocol(ty: &Type) -> bool {
    ty.nominal().is_some_and(|nominal| nominal.kind == Kind::Protocol)
}

/// `levels` has the arguments of `ty`, then those of each type around it.
fn bound(ty: Type, levels: &[Vec<Type>]) -> Type {
    let (Type::Nominal(nominal), [own, outer @ ..]) = (&ty, levels) else { return ty };
    let mut nominal = Nominal::clone(nominal);
    nominal.arguments.clone_from(own);
    nominal.parent = nominal.parent.map(|parent| bound(parent, outer));
    nominal.into()
}
