//! The pack as one file: a zip archive of its folder, which has no folders in it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use cydios_runtime::pack;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::cannot;
use crate::cli::exit::Failure;

/// A pack unpacks to about a twentieth of this.
const SIZE_LIMIT: u64 = 1 << 30;

/// Longer than any stamp.
const STAMP_LIMIT: u64 = 100;

/// The same pack gives the same bytes. A file that is there is replaced only by a whole one.
pub fn write(folder: &Path, output: &Path) -> Result<(), Failure> {
    let parent = output.parent().filter(|parent| !parent.as_os_str().is_empty());
    let write = || -> io::Result<()> {
        let scratch = tempfile::tempdir_in(parent.unwrap_or(Path::new(".")))?;
        let draft = scratch.path().join("pack");
        let mut archive = ZipWriter::new(File::create(&draft)?);
        let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            archive.start_file(entry.file_name().to_string_lossy(), SimpleFileOptions::DEFAULT)?;
            archive.write_all(&fs::read(entry.path())?)?;
        }
        archive.finish()?;
        fs::rename(draft, output)
    };
    write().map_err(cannot("write", output))
}

/// The pack that is there stays until the new one has been unpacked whole.
pub fn install(file: &Path, folder: &Path) -> Result<(), Failure> {
    let source = File::open(file).map_err(cannot("read", file))?;
    let refuse = |reason: &dyn std::fmt::Display| {
        Failure::bad_input(format!("{} is not a runtime pack: {reason}", file.display()))
    };
    let mut archive = ZipArchive::new(source).map_err(|error| refuse(&error))?;
    if let Some(name) = pack::REQUIRED.iter().find(|name| archive.index_for_name(name).is_none()) {
        return Err(refuse(&format!("it holds no {name}")));
    }
    let stamp = stamp_of(&mut archive).map_err(|error| refuse(&error))?;
    if !pack::accepts(&stamp) {
        return Err(Failure::bad_input(format!(
            "{} was made for cydios {}, and this is {}. Use the pack of this version, or run \
             `cydios runtime build`",
            file.display(),
            stamp.trim(),
            super::stamp()
        )));
    }
    let scratch =
        tempfile::tempdir_in(pack::cache()).map_err(cannot("write in", &pack::cache()))?;
    let fresh = scratch.path().join("new");
    extract(&mut archive, &fresh).map_err(cannot("unpack", file))?;
    if folder.exists() {
        fs::rename(folder, scratch.path().join("old")).map_err(cannot("replace", folder))?;
    }
    fs::rename(fresh, folder).map_err(cannot("write", folder))
}

fn stamp_of(archive: &mut ZipArchive<File>) -> io::Result<String> {
    io::read_to_string(archive.by_name(pack::STAMP)?.take(STAMP_LIMIT))
}

fn extract(archive: &mut ZipArchive<File>, into: &Path) -> io::Result<()> {
    fs::create_dir(into)?;
    let mut room = SIZE_LIMIT;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = entry.enclosed_name().filter(|name| name.components().count() == 1);
        let name = name.ok_or_else(|| io::Error::other("it holds a file in a folder"))?;
        let size = entry.size();
        room =
            room.checked_sub(size).ok_or_else(|| io::Error::other("it holds more than 1 GiB"))?;
        // Reading to the end is what checks the sum.
        if io::copy(&mut entry.take(size + 1), &mut File::create(into.join(name))?)? != size {
            return Err(io::Error::other("a file in it is not of the size that it gives"));
        }
    }
    Ok(())
}
