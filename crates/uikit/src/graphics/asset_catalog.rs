//! The names and sizes of the images, the colours and the data sets in an `Assets.car`.
//!
//! The file is a BOM store: numbered blocks, some of them named, holding B-trees. The store is
//! big-endian, and what the catalogue keeps in it is little-endian.

use std::collections::BTreeMap;

use cydios_runtime::frameworks::lzfse;
use cydios_runtime::objc::Size;

/// The attribute that ties a name to its renditions.
const IDENTIFIER: usize = 17;
/// The attribute that says whether a rendition is for dark mode.
const APPEARANCE: usize = 7;
/// Real trees are two or three levels deep.
const MAX_TREE_DEPTH: usize = 16;
// Places in a rendition's header, whose tags are written backwards.
const FORMAT: usize = 24;
const PROPERTIES_SIZE: usize = 168;
const HEADER_SIZE: usize = 184;

/// Red, green, blue and alpha.
#[derive(Clone, Copy, Default)]
pub struct Shades {
    pub light: Option<[f64; 4]>,
    pub dark: Option<[f64; 4]>,
}

/// Sizes are in points. `None` if the file is damaged.
pub fn image_sizes(file: &[u8]) -> Option<BTreeMap<String, Size>> {
    let store = Store::parse(file)?;
    let mut sizes = BTreeMap::new();
    for (identifier, header) in store.renditions()? {
        let [width, height, percent] =
            [12, 16, 20].map(|at| little(header, at).unwrap_or(0) as f64);
        let scale = percent.max(100.0) / 100.0;
        let size: &mut Size = sizes.entry(identifier).or_default();
        if width > 0.0 {
            *size = Size { width: width / scale, height: height / scale };
        }
    }
    let names = store.names()?.into_iter();
    Some(names.filter_map(|(name, identifier)| Some((name, *sizes.get(&identifier)?))).collect())
}

/// By name. `None` if the file is damaged.
pub fn colors(file: &[u8]) -> Option<BTreeMap<String, Shades>> {
    let store = Store::parse(file)?;
    let appearances = store.tree(b"APPEARANCEKEYS").unwrap_or_default();
    let dark = appearances.iter().find(|(name, _)| *name == b"UIAppearanceDark");
    let dark = dark.and_then(|(_, number)| short(number, 0));
    let mut shades = BTreeMap::<usize, Shades>::new();
    let appearances = store.renditions_by(APPEARANCE).unwrap_or_default();
    for (index, (identifier, rendition)) in store.renditions()?.into_iter().enumerate() {
        let Some(rgba) = color_components(rendition) else { continue };
        let known = shades.entry(identifier).or_default();
        let is_dark =
            dark.is_some_and(|dark| appearances.get(index).is_some_and(|(own, _)| *own == dark));
        if is_dark { &mut known.dark } else { &mut known.light }.get_or_insert(rgba);
    }
    let names = store.names()?.into_iter();
    Some(names.filter_map(|(name, identifier)| Some((name, *shades.get(&identifier)?))).collect())
}

/// After a rendition's header and properties: a tag, a version, a colour space, a count and the doubles.
fn color_components(rendition: &[u8]) -> Option<[f64; 4]> {
    let start = HEADER_SIZE + little(rendition, PROPERTIES_SIZE)?;
    let body = rendition.get(start..)?.strip_prefix(b"RLOC")?;
    let doubles = body.get(12..)?.as_chunks::<8>().0.get(..little(body, 8)?)?;
    match *doubles {
        [white, alpha] => Some([white, white, white, alpha].map(f64::from_le_bytes)),
        [red, green, blue, alpha] => Some([red, green, blue, alpha].map(f64::from_le_bytes)),
        _ => None,
    }
}

/// The contents of a data set. `None` if there is none of that name, or the file is damaged.
pub fn data_set(file: &[u8], name: &str) -> Option<Vec<u8>> {
    let store = Store::parse(file)?;
    let wanted = *store.names()?.get(name)?;
    let (_, rendition) = store.renditions()?.into_iter().find(|(identifier, rendition)| {
        *identifier == wanted && rendition.get(FORMAT..FORMAT + 4) == Some(b"ATAD")
    })?;
    raw_contents(rendition)
}

/// After a rendition's header and properties: a tag, whether it is compressed, a length and the bytes.
fn raw_contents(rendition: &[u8]) -> Option<Vec<u8>> {
    let start = HEADER_SIZE + little(rendition, PROPERTIES_SIZE)?;
    let body = rendition.get(start..)?.strip_prefix(b"DWAR")?;
    let bytes = body.get(8..)?.get(..little(body, 4)?)?;
    if little(body, 0)? == 0 { Some(bytes.to_vec()) } else { lzfse::decompress(bytes) }
}

struct Store<'a> {
    file: &'a [u8],
    index: &'a [u8],
}

impl<'a> Store<'a> {
    fn parse(file: &'a [u8]) -> Option<Self> {
        Some(Self { file, index: file.get(big(file.strip_prefix(b"BOMStore")?, 8)?..)? })
    }

    /// Each with its asset's identifier.
    fn renditions(&self) -> Option<Vec<(usize, &'a [u8])>> {
        self.renditions_by(IDENTIFIER)
    }

    /// Each with one attribute of its key.
    fn renditions_by(&self, attribute: usize) -> Option<Vec<(usize, &'a [u8])>> {
        let format = self.named(b"KEYFORMAT")?.get(12..)?.as_chunks::<4>().0;
        let column = format.iter().position(|bytes| little(bytes, 0) == Some(attribute))?;
        let renditions = self.tree(b"RENDITIONS")?.into_iter();
        renditions.map(|(key, rendition)| Some((short(key, column * 2)?, rendition))).collect()
    }

    /// Each asset's identifier, by its name.
    fn names(&self) -> Option<BTreeMap<String, usize>> {
        let facets = self.tree(b"FACETKEYS")?.into_iter().filter_map(|(name, facet)| {
            let mut attributes = facet.get(6..)?.as_chunks::<4>().0.iter();
            let identifier =
                attributes.find(|attribute| short(*attribute, 0) == Some(IDENTIFIER))?;
            Some((String::from_utf8_lossy(name).into_owned(), short(identifier, 2)?))
        });
        Some(facets.collect())
    }

    fn block(&self, number: usize) -> Option<&'a [u8]> {
        let entry = 4 + number * 8;
        self.file.get(big(self.index, entry)?..)?.get(..big(self.index, entry + 4)?)
    }

    fn named(&self, name: &[u8]) -> Option<&'a [u8]> {
        let mut variables = self.file.get(big(self.file, 24)? + 4..)?;
        loop {
            let (entry, rest) = variables.split_at_checked(5 + usize::from(*variables.get(4)?))?;
            if &entry[5..] == name {
                return self.block(big(entry, 0)?);
            }
            variables = rest;
        }
    }

    /// The keys and values in a tree's leaves, which are linked in order.
    fn tree(&self, name: &[u8]) -> Option<Vec<(&'a [u8], &'a [u8])>> {
        let root = self.block(big(self.named(name)?, 8)?)?;
        let mut descent = std::iter::successors(Some(root), |node| self.block(big(node, 12)?))
            .take(MAX_TREE_DEPTH);
        let mut leaf = descent.find(|node| node.starts_with(&[0, 1]))?;
        let mut entries = Vec::new();
        // Leaves that link in a ring would list more entries than the file has room for.
        let mut room = self.file.len() / 8;
        loop {
            let count = big(leaf, 0)? & 0xffff;
            room = room.checked_sub(count + 1)?;
            for at in (12..).step_by(8).take(count) {
                entries.push((self.block(big(leaf, at + 4)?)?, self.block(big(leaf, at)?)?));
            }
            match big(leaf, 4)? {
                0 => return Some(entries),
                next => leaf = self.block(next)?,
            }
        }
    }
}

fn big(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

fn little(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

fn short(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_grey_or_has_four_components() {
        let rendition = |count: u8, doubles: &[f64]| {
            let doubles: Vec<u8> = doubles.iter().flat_map(|double| double.to_le_bytes()).collect();
            let fields = [1, 0, 0, 0, 1, 0, 0, 0, count, 0, 0, 0];
            color_components(&[&[0; HEADER_SIZE], &b"RLOC"[..], &fields, &doubles].concat())
        };
        assert_eq!(rendition(4, &[1.0, 0.5, 0.0, 1.0]), Some([1.0, 0.5, 0.0, 1.0]));
        assert_eq!(rendition(2, &[0.5, 1.0]), Some([0.5, 0.5, 0.5, 1.0]));
        assert_eq!(rendition(4, &[0.5, 1.0]), None);
    }

    #[test]
    fn raw_contents_are_plain_or_compressed() {
        let rendition = |is_compressed: u8, bytes: &[u8]| {
            let mut header = vec![0; HEADER_SIZE + 4];
            header[PROPERTIES_SIZE] = 4;
            let lengths = [is_compressed, 0, 0, 0, bytes.len() as u8, 0, 0, 0];
            [&header, &b"DWAR"[..], &lengths, bytes].concat()
        };
        let plain = Some(b"{}".to_vec());
        assert_eq!(raw_contents(&rendition(0, b"{}")), plain);
        assert_eq!(raw_contents(&rendition(1, b"bvx-\x02\0\0\0{}bvx$")), plain);
        assert_eq!(raw_contents(&rendition(1, b"bvx2")), None);
        assert_eq!(raw_contents(&rendition(0, b"{}")[..HEADER_SIZE + 17]), None);
    }
}
