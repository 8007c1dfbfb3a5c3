//! One Mach-O file, placed at an address.

use std::ffi::CStr;
use std::ops::Range;
use std::sync::OnceLock;

use object::LittleEndian as LE;
use object::macho::{LinkeditDataCommand, SymtabCommand};

use super::address::Address;
use super::budget::Budget;
use super::error::Fault;
use super::fixups::{Fixups, Import};
use super::load_commands::{LoadCommands, Platform, Section, Segment};
use super::symbols;
use crate::bundle::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Executable,
    /// Since Xcode 16, debug builds keep the app's own code here, and the executable is a stub.
    DebugDylib,
    Framework,
    /// Not the app's: it stands for a library of iOS.
    System,
}

pub struct Image {
    /// In the bundle.
    pub path: String,
    /// Where its resources are: its framework's folder, or empty for the app's.
    pub folder: String,
    pub role: Role,
    pub header: Address,
    /// What was added to the addresses in the file.
    pub slide: u64,
    pub platform: Platform,
    /// The oldest iOS that it runs on, as major, minor and patch. Zeros before iOS 12.
    pub deployment_target: [u32; 3],
    pub segments: Vec<Segment>,
    pub sections: Vec<Section>,
    pub entry: Option<Address>,
    /// The install names of the libraries that it links.
    pub libraries: Vec<String>,
    pub(super) foreign_platform: Option<&'static str>,
    pub(super) file_type: u32,
    pub(super) weak_libraries: Vec<String>,
    pub(super) run_paths: Vec<String>,
    pub(super) fixups: Fixups,
    bytes: Bytes,
    exports: Range<usize>,
    function_table: Option<LinkeditDataCommand<LE>>,
    function_starts: OnceLock<Vec<Address>>,
    symbol_table: Option<SymtabCommand<LE>>,
    symbols: OnceLock<Vec<(u64, Range<usize>)>>,
}

impl Image {
    pub fn section(&self, name: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.name == name)
    }

    /// What the file holds of `segment`, with no fixups applied.
    pub fn segment_bytes(&self, segment: &Segment) -> &[u8] {
        self.bytes.get(segment.file_range.clone()).unwrap_or_default()
    }

    /// Sorted. Stripping leaves these in place.
    pub fn function_starts(&self) -> &[Address] {
        self.function_starts.get_or_init(|| {
            let table = self.function_table.as_ref();
            let starts = table.and_then(|table| table.function_starts(LE, &*self.bytes, 0).ok());
            let starts = starts.into_iter().flatten().map_while(Result::ok);
            let starts = starts.map(|offset| self.header + offset);
            let code = || self.sections.iter().filter(|section| section.has_code);
            starts.filter(|&start| code().any(|section| section.contains(start))).collect()
        })
    }

    /// `name` is as C spells it.
    pub fn export(&self, name: &str) -> Option<Address> {
        let trie = self.bytes.get(self.exports.clone())?;
        Some(self.header + symbols::export(trie, format!("_{name}").as_bytes())?)
    }

    /// All that it takes from other images and from the system.
    pub fn imports(&self) -> &[Import] {
        &self.fixups.imports
    }

    /// What stripping has left of its symbols, in address order, as C spells them.
    pub fn symbols(&self) -> impl Iterator<Item = (Address, &str)> {
        self.sorted_symbols().iter().filter_map(|(unslid, name)| {
            Some((Address(*unslid) + self.slide, self.symbol_name(name)?))
        })
    }

    /// Whether any of its code was written in Swift.
    pub fn uses_swift(&self) -> bool {
        self.fixups.imports.iter().any(|import| import.library.contains("/libswift"))
    }

    /// Whether it is likely to be a vendor's SDK: an app's own modules are mostly in Swift.
    pub fn is_objc_framework(&self) -> bool {
        self.role == Role::Framework && !self.uses_swift()
    }

    pub(super) fn parse(
        path: &str,
        role: Role,
        bytes: Bytes,
        header: Address,
    ) -> Result<Self, Fault> {
        let commands = LoadCommands::parse(&bytes, header)?;
        let folder = path.rsplit_once('/').map(|(folder, _)| folder);
        Ok(Self {
            path: path.into(),
            folder: folder
                .filter(|name| name.ends_with(".framework"))
                .unwrap_or_default()
                .replacen("ReexportedBinaries/", "Frameworks/", 1),
            role,
            header,
            fixups: Fixups::parse(&bytes, &commands, header)?,
            slide: commands.slide,
            platform: commands.platform,
            deployment_target: commands.deployment_target,
            foreign_platform: commands.foreign_platform,
            file_type: commands.file_type,
            segments: commands.segments,
            sections: commands.sections,
            entry: commands.entry,
            libraries: commands.libraries,
            weak_libraries: commands.weak_libraries,
            run_paths: commands.run_paths,
            bytes,
            exports: commands.exports,
            function_table: commands.function_starts,
            function_starts: OnceLock::new(),
            symbol_table: commands.symbols,
            symbols: OnceLock::new(),
        })
    }

    pub(super) fn bytes_from(&self, address: Address) -> Option<&[u8]> {
        let segment = self.segments.iter().find(|segment| segment.contains(address))?;
        self.segment_bytes(segment).get((address - segment.address) as usize..)
    }

    pub(super) fn symbol(&self, address: Address) -> Option<&str> {
        let symbols = self.sorted_symbols();
        let unslid = address.0.wrapping_sub(self.slide);
        let (found, name) = symbols.get(symbols.partition_point(|(start, _)| *start < unslid))?;
        self.symbol_name(name).filter(|_| *found == unslid)
    }

    fn sorted_symbols(&self) -> &[(u64, Range<usize>)] {
        let read = |table| symbols::defined(&self.bytes, table);
        self.symbols.get_or_init(|| self.symbol_table.as_ref().map(read).unwrap_or_default())
    }

    fn symbol_name(&self, place: &Range<usize>) -> Option<&str> {
        let name =
            CStr::from_bytes_until_nul(self.bytes.get(place.clone())?).ok()?.to_str().ok()?;
        Some(name.strip_prefix('_').unwrap_or(name))
    }

    pub(super) fn budget(&self) -> Budget {
        Budget::for_image_of(self.bytes.len())
    }
}
