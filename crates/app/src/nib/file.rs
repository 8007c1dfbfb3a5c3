//! One compiled nib, with the translations of its text.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::archive::{Archive, Budget, Node};
use super::{keyed_archive, nib_archive};
use crate::bundle::{Resources, parse_plist};

/// Real ones take some tens of kilobytes.
const MAX_SIZE: usize = 16 << 20;

/// Clones share the archive.
#[derive(Clone)]
pub struct Nib(Arc<Contents>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NibError {
    #[error("the app has no {0}")]
    Missing(String),
    #[error("{path} cannot be read: {reason}. Build the app again")]
    Damaged { path: String, reason: String },
    #[error("{0} nests too deeply, or holds too much, to be a real layout")]
    TooLarge(String),
}

/// Where a nib's translations are: in the strings file named after it or its storyboard.
#[derive(Clone)]
pub(super) struct Table {
    pub resources: Arc<Resources>,
    pub name: String,
}

struct Contents {
    path: String,
    archive: Archive,
    table: Table,
    translations: BTreeMap<String, String>,
}

impl Nib {
    pub fn archive(&self) -> &Archive {
        &self.0.archive
    }

    /// A string or an attributed string of this nib, translated.
    pub fn text<'a>(&'a self, node: Node<'a>) -> Option<&'a str> {
        let translation = node.translation_key().and_then(|key| self.0.translations.get(key));
        node.spend(translation.map_or(0, String::len))?;
        translation.map(String::as_str).or_else(|| node.as_string())
    }

    /// The nib inside an archived `UINib`, such as a prototype cell's.
    pub fn nested(&self, node: Node) -> Result<Nib, NibError> {
        let bytes = node.object("archiveData").and_then(Node::as_bytes).unwrap_or_default();
        Nib::parse(&self.0.path, bytes, self.0.table.clone())
    }

    pub(super) fn parse(path: &str, bytes: &[u8], table: Table) -> Result<Nib, NibError> {
        let damaged = |reason: &str| NibError::Damaged { path: path.into(), reason: reason.into() };
        let too_large = || NibError::TooLarge(path.into());
        let archive = if bytes.len() > MAX_SIZE {
            return Err(too_large());
        } else if bytes.starts_with(nib_archive::MAGIC) {
            nib_archive::parse(bytes)
        } else {
            let plist = parse_plist(bytes).map_err(|_| damaged("it is not a compiled nib"))?;
            keyed_archive::convert(&plist)
        };
        let archive = archive.filter(Archive::is_sound);
        let archive = archive.ok_or_else(|| damaged("its archive is cut short or damaged"))?;
        let budget = Budget::default();
        let translations = (0..archive.objects.len())
            .filter_map(|index| archive.node(index).within(&budget).string("NSKey"))
            .filter_map(|key| Some((key.to_owned(), table.resources.string(&table.name, key)?)))
            .take_while(|(_, translation)| budget.spend(translation.len()).is_some())
            .collect();
        if budget.is_spent() {
            return Err(too_large());
        }
        Ok(Nib(Arc::new(Contents { path: path.into(), archive, table, translations })))
    }

    pub(super) fn too_large(&self) -> NibError {
        NibError::TooLarge(self.0.path.clone())
    }
}
