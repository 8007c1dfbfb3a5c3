//! Finding the arm64 code in a thin or fat file.

use object::macho::{self, CpuType};
use object::read::macho::{FatArch, MachOFatFile32, MachOFatFile64};

use super::error::Fault;
use crate::bundle::Bytes;

const ARCHITECTURES: [(CpuType, &str); 4] = [
    (macho::CPU_TYPE_ARM, "32-bit ARM"),
    (macho::CPU_TYPE_ARM64_32, "arm64_32"),
    (macho::CPU_TYPE_X86, "i386"),
    (macho::CPU_TYPE_X86_64, "x86_64"),
];

pub fn arm64(file: &Bytes) -> Result<Bytes, Fault> {
    match **file {
        [0xca, 0xfe, 0xba, 0xbe, ..] => of_fat(file, MachOFatFile32::parse(&**file)?.arches()),
        [0xca, 0xfe, 0xba, 0xbf, ..] => of_fat(file, MachOFatFile64::parse(&**file)?.arches()),
        [0xce | 0xcf, 0xfa, 0xed, 0xfe, a, b, c, d, ..] => {
            match CpuType(u32::from_le_bytes([a, b, c, d])) {
                macho::CPU_TYPE_ARM64 => Ok(file.clone()),
                other => Err(no_arm64([other])),
            }
        }
        _ => Err(Fault::damaged("it is not a Mach-O file")),
    }
}

fn of_fat(file: &Bytes, slices: &[impl FatArch]) -> Result<Bytes, Fault> {
    // Plain arm64 has the lowest subtype, and so comes before arm64e.
    let candidates = slices.iter().filter(|slice| slice.cputype() == macho::CPU_TYPE_ARM64);
    let Some(slice) = candidates.min_by_key(|slice| slice.cpusubtype().0 & 0xff) else {
        return Err(no_arm64(slices.iter().map(FatArch::cputype)));
    };
    let (start, length) = slice.file_range();
    file.slice(start, length).ok_or_else(|| Fault::damaged("it ends before its arm64 code does"))
}

fn no_arm64(processors: impl IntoIterator<Item = CpuType>) -> Fault {
    let name = |processor| ARCHITECTURES.iter().find(|(known, _)| *known == processor);
    let mut names: Vec<_> = processors
        .into_iter()
        .map(|processor| name(processor).map_or("an unknown architecture", |(_, name)| name))
        .collect();
    names.sort_unstable();
    names.dedup();
    if names.is_empty() {
        return Fault::damaged("it holds no code");
    }
    Fault::NoArm64(names.into_iter().map(String::from).collect())
}
