//! Writing zip archives and loose files, to be read as apps.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use cydios_app::bundle::{Bundle, Bytes};
use zip::write::SimpleFileOptions;

pub const INFO: &str = "<plist><dict><key>CFBundleExecutable</key><string>Run</string>
    <key>CFBundleDevelopmentRegion</key><string>fr</string></dict></plist>";

/// Contents that begin with `-> ` make a link.
pub fn zipped(files: &[(&str, &[u8])], options: SimpleFileOptions) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        match contents.strip_prefix(b"-> ") {
            Some(target) => {
                zip.add_symlink(*name, str::from_utf8(target).unwrap(), options).unwrap()
            }
            None => {
                zip.start_file(*name, options).unwrap();
                zip.write_all(contents).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

pub fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    zipped(files, SimpleFileOptions::default())
}

pub fn write(root: &Path, name: &str, contents: &[u8]) -> PathBuf {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// The app at `path`, with one file replaced or added.
pub fn changed(path: &Path, file: &str, change: impl FnOnce(&mut Vec<u8>)) -> Bundle {
    let bundle = Bundle::open(path).unwrap();
    let mut contents = bundle.read(file).map(|bytes| bytes.to_vec()).unwrap_or_default();
    change(&mut contents);
    let files = bundle.files().map(|name| (name.to_owned(), bundle.read(name).unwrap()));
    Bundle::from_files(files.chain([(file.to_owned(), Bytes::from(contents))])).unwrap()
}

/// `new` is as long as `old`.
pub fn replace(code: &mut [u8], old: &str, new: &str) {
    let at = code.windows(old.len()).position(|window| window == old.as_bytes()).expect(old);
    code[at..at + old.len()].copy_from_slice(new.as_bytes());
}
