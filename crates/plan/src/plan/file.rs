//! Reading a file up to a limit, replacing one so that it is never left half written, and
//! keeping its writers apart.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// Held by whoever changes a plan or its snapshots, from reading them to writing them. Another
/// writer waits. It is on the plan's folder, since the plan itself is replaced, and leaves no file.
pub struct WriteLock {
    _folder: File,
}

impl WriteLock {
    pub fn take(plan: &Path) -> io::Result<Self> {
        let plan = fs::canonicalize(plan).or_else(|_| std::path::absolute(plan))?;
        let folder = plan.parent().unwrap_or(&plan);
        fs::create_dir_all(folder)?;
        let folder = File::open(folder)?;
        // NFS cannot lock a folder. There a writer still refuses a plan that changed under it.
        if let Err(error) = folder.lock() {
            tracing::debug!("cannot lock the folder of {}: {error}", plan.display());
        }
        Ok(Self { _folder: folder })
    }
}

/// The first `limit` bytes and one more, which tells a file that is too long.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes beside the file and then renames. A link is followed, permissions are kept, and missing
/// folders are made.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = match fs::metadata(&path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not a file")),
        Ok(old) => {
            // Renaming asks only the folder's leave, so the system is asked about the file too.
            File::options().write(true).open(&path)?;
            Some(old.permissions())
        }
        Err(_) => None,
    };
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Made as any new file is, where a temporary one would be for its owner alone.
    let mut beside = tempfile::Builder::new()
        .prefix(".cydios-")
        .make_in(folder, |path| File::create_new(path))?;
    beside.write_all(bytes)?;
    if let Some(permissions) = permissions {
        beside.as_file().set_permissions(permissions)?;
    }
    beside.as_file().sync_all()?;
    beside.persist(&path).map(drop).map_err(|error| error.error)
}
