//! What an image's header says: its segments, its libraries, and where its tables are.

use std::ops::Range;

use object::LittleEndian as LE;
use object::macho::{self, DyldInfoCommand, LinkeditDataCommand, MachHeader64, SymtabCommand};
use object::read::macho::{LoadCommandData, MachHeader, Section as _, Segment as _};

use super::address::{Address, IMAGE_SPAN};
use super::error::Fault;

/// Symbols number their section in one byte, and fixups their segment in less.
const MAX_SECTIONS: usize = 255;
/// The largest apps link some hundreds of libraries.
const MAX_LIBRARIES: usize = 4096;
/// By their numbers in `<mach-o/loader.h>`.
const FOREIGN_PLATFORMS: [(u32, &str); 8] = [
    (1, "macOS"),
    (3, "tvOS"),
    (4, "watchOS"),
    (6, "Mac Catalyst"),
    (8, "the tvOS Simulator"),
    (9, "the watchOS Simulator"),
    (11, "visionOS"),
    (12, "the visionOS Simulator"),
];

#[derive(Clone, Debug)]
pub struct Segment {
    pub name: String,
    pub address: Address,
    /// In memory. What the file does not hold is zero.
    pub size: u64,
    pub readable: bool,
    pub writable: bool,
    pub executable: bool,
    pub(super) file_range: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Section {
    pub segment: String,
    pub name: String,
    pub address: Address,
    pub size: u64,
    pub(super) has_code: bool,
    pub(super) kind: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    Device,
    Simulator,
    #[default]
    Other,
}

#[derive(Default)]
pub struct LoadCommands {
    pub slide: u64,
    pub platform: Platform,
    pub deployment_target: [u32; 3],
    /// The system that it is built for, if that is none that runs iOS apps.
    pub foreign_platform: Option<&'static str>,
    /// `MH_EXECUTE`, `MH_DYLIB` or another.
    pub file_type: u32,
    /// Without `__PAGEZERO`.
    pub segments: Vec<Segment>,
    /// How many segments come before the first of `segments`, in the numbering of fixups.
    pub skipped_segments: usize,
    pub sections: Vec<Section>,
    /// Install names, in the order that binds number them.
    pub libraries: Vec<String>,
    /// Those that dyld launches the app without.
    pub weak_libraries: Vec<String>,
    /// The folders that `@rpath` stands for.
    pub run_paths: Vec<String>,
    pub entry: Option<Address>,
    pub dyld_info: Option<DyldInfoCommand<LE>>,
    pub chained_fixups: Option<LinkeditDataCommand<LE>>,
    pub function_starts: Option<LinkeditDataCommand<LE>>,
    pub symbols: Option<SymtabCommand<LE>>,
    pub exports: Range<usize>,
}

impl Segment {
    pub fn contains(&self, address: Address) -> bool {
        address - self.address < self.size
    }
}

impl Section {
    pub fn contains(&self, address: Address) -> bool {
        address - self.address < self.size
    }
}

impl LoadCommands {
    /// `header` is where the image is to be loaded.
    pub fn parse(bytes: &[u8], header: Address) -> Result<Self, Fault> {
        let start = MachHeader64::<LE>::parse(bytes, 0)?;
        let mut parsed = Self { file_type: start.filetype(LE).0, ..Self::default() };
        for command in start.load_commands(LE, bytes, 0)? {
            parsed.add(command?, bytes, header)?;
        }
        if parsed.segments.is_empty() {
            return Err(Fault::damaged("it has no segments"));
        }
        Ok(parsed)
    }

    fn add(
        &mut self,
        command: LoadCommandData<'_, LE>,
        bytes: &[u8],
        header: Address,
    ) -> Result<(), Fault> {
        let range = |start: u32, size: u32| start as usize..start as usize + size as usize;
        if let Some((segment, sections)) = command.segment_64()? {
            self.add_segment(segment, sections, bytes, header)?;
        } else if let Some(library) = command.dylib()? {
            let name = text(command.string(LE, library.dylib.name)?);
            // From iOS 18, a flag may stand for the command of its own.
            let flags = command.dylib_use_flags(LE, library)?.map_or(0, |flags| flags.0);
            if command.cmd() == macho::LC_LOAD_WEAK_DYLIB
                || flags & macho::DYLIB_USE_WEAK_LINK.0 != 0
            {
                self.weak_libraries.push(name.clone());
            }
            self.libraries.push(name);
            if self.libraries.len() > MAX_LIBRARIES {
                return Err(Fault::Damaged(format!(
                    "it links more than {MAX_LIBRARIES} libraries"
                )));
            }
        } else if command.cmd() == macho::LC_RPATH && self.run_paths.len() < MAX_LIBRARIES {
            let folder = command.data::<macho::RpathCommand<LE>>()?.path;
            self.run_paths.push(text(command.string(LE, folder)?));
        } else if let Some(info) = command.dyld_info()? {
            self.exports = range(info.export_off.get(LE), info.export_size.get(LE));
            self.dyld_info = Some(*info);
        } else if let Some(trie) = command.dyld_exports_trie()? {
            self.exports = range(trie.dataoff.get(LE), trie.datasize.get(LE));
        } else if let Some(entry) = command.entry_point()? {
            self.entry = Some(header + entry.entryoff.get(LE));
        }
        match command.cmd() {
            macho::LC_DYLD_CHAINED_FIXUPS => self.chained_fixups = Some(*command.data()?),
            macho::LC_FUNCTION_STARTS => self.function_starts = Some(*command.data()?),
            macho::LC_SYMTAB => self.symbols = Some(*command.data()?),
            // The Simulator ran arm64 only after this command had been replaced.
            macho::LC_VERSION_MIN_IPHONEOS => self.platform = Platform::Device,
            macho::LC_BUILD_VERSION => {
                let version: &macho::BuildVersionCommand<LE> = command.data()?;
                let oldest = version.minos.get(LE);
                self.deployment_target =
                    [oldest.major().into(), oldest.minor().into(), oldest.update().into()];
                let platform = version.platform.get(LE);
                let foreign = FOREIGN_PLATFORMS.iter().find(|(known, _)| *known == platform.0);
                self.foreign_platform = foreign.map(|(_, name)| *name);
                self.platform = match platform {
                    macho::PLATFORM_IOS => Platform::Device,
                    macho::PLATFORM_IOSSIMULATOR => Platform::Simulator,
                    _ => Platform::Other,
                };
            }
            macho::LC_ENCRYPTION_INFO_64 => {
                let encryption: &macho::EncryptionInfoCommand64<LE> = command.data()?;
                if encryption.cryptid.get(LE) != 0 {
                    return Err(Fault::Encrypted);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_segment(
        &mut self,
        segment: &macho::SegmentCommand64<LE>,
        sections: &[u8],
        bytes: &[u8],
        header: Address,
    ) -> Result<(), Fault> {
        let size = segment.vmsize.get(LE);
        let protection = segment.initprot.get(LE).0;
        let contents = segment
            .data(LE, bytes)
            .map_err(|_| Fault::damaged("it ends before its last segment does"))?;
        if self.segments.is_empty() {
            if contents.is_empty() {
                self.skipped_segments += 1;
                return Ok(());
            }
            self.slide = header.0.wrapping_sub(segment.vmaddr.get(LE));
        }
        let address = Address(segment.vmaddr.get(LE)) + self.slide;
        if (address - header).saturating_add(size) > IMAGE_SPAN {
            return Err(Fault::damaged("a segment lies more than 4 GB from its header"));
        }
        let start = if contents.is_empty() { 0 } else { segment.fileoff.get(LE) as usize };
        let added = Segment {
            name: text(segment.name()),
            address,
            size,
            readable: protection & macho::VM_PROT_READ.0 != 0,
            writable: protection & macho::VM_PROT_WRITE.0 != 0,
            executable: protection & macho::VM_PROT_EXECUTE.0 != 0,
            file_range: start..start + contents.len().min(size as usize),
        };
        for section in segment.sections(LE, sections)? {
            let flags = section.flags.get(LE).0;
            let code = macho::S_ATTR_PURE_INSTRUCTIONS.0 | macho::S_ATTR_SOME_INSTRUCTIONS.0;
            let address = Address(section.addr.get(LE)) + self.slide;
            let size = section.size.get(LE);
            if (address - added.address).saturating_add(size) > added.size {
                return Err(Fault::damaged("a section lies outside its segment"));
            }
            self.sections.push(Section {
                segment: added.name.clone(),
                name: text(section.name()),
                address,
                size,
                has_code: flags & code != 0,
                kind: flags as u8,
            });
        }
        self.segments.push(added);
        if self.segments.len().max(self.sections.len()) > MAX_SECTIONS {
            return Err(Fault::damaged("it has more segments or sections than Mach-O allows"));
        }
        Ok(())
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
