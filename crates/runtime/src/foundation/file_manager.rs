//! `NSFileManager` and the standard folders. Each method takes a path or a file URL alike. There are
//! no links.

use super::enumeration::enumerator;
use super::file_contents::{CANNOT_WRITE, NO_SUCH_FILE, outcome, path_of, read_data};
use crate::objc::{Address, Id, Library, Result, Runtime};
use crate::system::HOME_PATH;

pub(super) fn define(library: &mut Library) {
    library.function("NSHomeDirectory", |_, ()| Ok(HOME_PATH));
    library.function("NSTemporaryDirectory", |_, ()| Ok(format!("{HOME_PATH}/tmp/")));
    library.function("NSSearchPathForDirectoriesInDomains", |rt, kind: u64| {
        Ok(vec![folder(rt, kind)])
    });
    define_listing(library);

    let class = library.class("NSFileManager", "NSObject");
    class.class_method("defaultManager", |rt, _, ()| {
        rt.singleton("NSFileManager", |rt| Ok(rt.make("NSFileManager")))
    });
    class.method("URLsForDirectory:inDomains:", |rt, _, kind: u64| {
        let path = folder(rt, kind);
        Ok(vec![rt.new_file_url(&path)])
    });
    class.method("URLForDirectory:inDomain:appropriateForURL:create:error:", |rt, _, kind: u64| {
        let path = folder(rt, kind);
        rt.create_folder(&path, true);
        Ok(rt.new_file_url(&path))
    });
    class
        .method("temporaryDirectory", |rt, _, ()| Ok(rt.new_file_url(&format!("{HOME_PATH}/tmp"))));
    class.methods(&["fileExistsAtPath:", "isReadableFileAtPath:"], |rt, _, path: String| {
        Ok(rt.path_exists(&path))
    });
    class.method("fileExistsAtPath:isDirectory:", |rt, _, (path, answer): (String, Address)| {
        let is_folder = rt.is_folder(&path);
        rt.write(answer, is_folder).map(|()| rt.path_exists(&path))
    });
    class.methods(
        &[
            "createDirectoryAtPath:withIntermediateDirectories:attributes:error:",
            "createDirectoryAtURL:withIntermediateDirectories:attributes:error:",
        ],
        |rt, _, (place, with_parents, _, error): (Id, bool, Id, Address)| {
            let is_made = rt.create_folder(&path_of(rt, place), with_parents);
            outcome(rt, is_made, CANNOT_WRITE, error)
        },
    );
    class.method("createFileAtPath:contents:attributes:", |rt, _, (path, data): (String, Id)| {
        let bytes = rt.data(data).unwrap_or_default().to_vec();
        Ok(rt.write_file(&path, &bytes))
    });
    class.method("contentsAtPath:", |rt, _, place: Id| read_data(rt, place, Address::default()));
    class.methods(
        &["removeItemAtPath:error:", "removeItemAtURL:error:"],
        |rt, _, (place, error): (Id, Address)| {
            let is_removed = rt.remove_path(&path_of(rt, place));
            outcome(rt, is_removed, NO_SUCH_FILE, error)
        },
    );
    class.methods(
        &["copyItemAtPath:toPath:error:", "copyItemAtURL:toURL:error:"],
        |rt, _, (from, to, error): (Id, Id, Address)| {
            let is_copied = copy(rt, from, to)?;
            outcome(rt, is_copied, CANNOT_WRITE, error)
        },
    );
    class.methods(
        &["moveItemAtPath:toPath:error:", "moveItemAtURL:toURL:error:"],
        |rt, _, (from, to, error): (Id, Id, Address)| {
            let is_moved = copy(rt, from, to)? && rt.remove_path(&path_of(rt, from));
            outcome(rt, is_moved, CANNOT_WRITE, error)
        },
    );
    class.method("contentsOfDirectoryAtPath:error:", |rt, _, (path, error): (String, Address)| {
        let is_there = rt.is_folder(&path);
        let mut names = rt.paths_below(&path);
        names.retain(|name| !name.contains('/'));
        Ok(if outcome(rt, is_there, NO_SUCH_FILE, error)? {
            rt.new_strings(&names)
        } else {
            Id::NIL
        })
    });
}

fn define_listing(library: &mut Library) {
    let class = library.extend("NSFileManager");
    class.method("attributesOfItemAtPath:error:", attributes);
    class.method("setAttributes:ofItemAtPath:error:", |rt, _, (_, path): (Id, String)| {
        Ok(rt.path_exists(&path))
    });
    class.methods(
        &["subpathsAtPath:", "subpathsOfDirectoryAtPath:error:"],
        |rt, _, path: String| Ok(rt.paths_below(&path)),
    );
    class.method("enumeratorAtPath:", |rt, _, path: String| {
        let names = rt.paths_below(&path).iter().map(|name| rt.new_string(name)).collect();
        Ok(enumerator(rt, "NSDirectoryEnumerator", names))
    });
    class.method(
        "enumeratorAtURL:includingPropertiesForKeys:options:errorHandler:",
        |rt, _, url: Id| {
            let urls = urls_below(rt, url, true);
            Ok(enumerator(rt, "NSDirectoryEnumerator", urls))
        },
    );
    class.method(
        "contentsOfDirectoryAtURL:includingPropertiesForKeys:options:error:",
        |rt, _, url: Id| Ok(urls_below(rt, url, false)),
    );
    library.extend("NSDictionary").method("fileSize", |rt, this, ()| {
        let size = rt.lookup(this, "NSFileSize")?;
        rt.send::<u64>(size, "unsignedLongLongValue", ())
    });
    library.extend("NSURL").method("checkResourceIsReachableAndReturnError:", |rt, this, ()| {
        Ok(rt.file_path(this).is_some_and(|path| rt.path_exists(&path)))
    });
}

/// By `NSSearchPathDirectory`.
fn folder(rt: &mut Runtime, kind: u64) -> String {
    let name = match kind {
        5 => "Library",
        13 => "Library/Caches",
        14 => "Library/Application Support",
        9 => "Documents",
        _ => {
            rt.note_gap(&format!("the search path directory {kind}"));
            "Documents"
        }
    };
    format!("{HOME_PATH}/{name}")
}

fn copy(rt: &mut Runtime, from: Id, to: Id) -> Result<bool> {
    let (from, to) = (path_of(rt, from), path_of(rt, to));
    let mut is_copied = !rt.path_exists(&to);
    let below = rt.paths_below(&from).into_iter().map(|path| format!("/{path}"));
    for path in std::iter::once(String::new()).chain(below) {
        rt.spend(10_000)?;
        let (from, to) = (format!("{from}{path}"), format!("{to}{path}"));
        is_copied = is_copied
            && match rt.read_file(&from) {
                Some(contents) => rt.write_file(&to, &contents),
                None => rt.is_folder(&from) && rt.create_folder(&to, false),
            };
    }
    Ok(is_copied)
}

fn urls_below(rt: &mut Runtime, folder: Id, is_deep: bool) -> Vec<Id> {
    let folder = rt.file_path(folder).unwrap_or_default();
    let names = rt.paths_below(&folder).into_iter().filter(|name| is_deep || !name.contains('/'));
    names.map(|name| rt.new_file_url(&format!("{folder}/{name}"))).collect()
}

/// Files keep no times, so each is as old as this launch.
fn attributes(rt: &mut Runtime, _: Id, (path, error): (String, Address)) -> Result<Id> {
    if !rt.path_exists(&path) {
        return rt.fail_with(error, NO_SUCH_FILE, "The file doesn’t exist.");
    }
    let size = rt.read_file(&path).map(|bytes| bytes.len());
    let kind =
        rt.new_string(if size.is_some() { "NSFileTypeRegular" } else { "NSFileTypeDirectory" });
    let (size, date) =
        (rt.new_number(size.unwrap_or(0)), rt.new_date(rt.current_date() - rt.now().as_secs_f64()));
    Ok(rt.new_dictionary(&[
        ("NSFileType", kind),
        ("NSFileSize", size),
        ("NSFileCreationDate", date),
        ("NSFileModificationDate", date),
    ]))
}
