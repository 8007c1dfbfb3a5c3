//! `NSFileManager` and the standard folders. Each method takes a path or a file URL alike.

use std::collections::VecDeque;

use super::file_contents::{path_of, read_data};
use super::file_errors::{FileError, found, last_name, written};
use crate::objc::{Address, Block, Id, Library, Result, Runtime};
use crate::system::{HOME_PATH, in_bundle, normalize};

// `NSDirectoryEnumerationOptions`
const SKIPS_DESCENDANTS: u64 = 1;
const SKIPS_HIDDEN: u64 = 4;

#[derive(Default)]
struct Listing {
    folder: String,
    gives_urls: bool,
    /// Each is a path within the folder.
    latest: String,
    rest: VecDeque<String>,
}

pub(super) fn define(library: &mut Library) {
    library.function("NSHomeDirectory", |_, ()| Ok(HOME_PATH));
    library.function("NSTemporaryDirectory", |_, ()| Ok(format!("{HOME_PATH}/tmp/")));
    library.function("NSUserName", |_, ()| Ok("mobile"));
    library.function("NSSearchPathForDirectoriesInDomains", |rt, kind: u64| {
        Ok(vec![folder(rt, kind)])
    });

    let class = library.class("NSFileManager", "NSObject");
    class.class_method("defaultManager", |rt, _, ()| {
        rt.singleton("NSFileManager", |rt| Ok(rt.make("NSFileManager")))
    });
    class.method("URLsForDirectory:inDomains:", |rt, _, kind: u64| {
        let path = folder(rt, kind);
        Ok(vec![rt.new_file_url(&format!("{path}/"))])
    });
    class.method(
        "URLForDirectory:inDomain:appropriateForURL:create:error:",
        |rt, _, (kind, _, _, creates): (u64, u64, Id, bool)| {
            let path = folder(rt, kind);
            if creates {
                rt.create_folder(&path, true);
            }
            Ok(rt.new_file_url(&format!("{path}/")))
        },
    );
    class
        .method("temporaryDirectory", |rt, _, ()| Ok(rt.new_file_url(&format!("{HOME_PATH}/tmp"))));
    class.method("containerURLForSecurityApplicationGroupIdentifier:", |rt, _, group: String| {
        let path = format!("{HOME_PATH}/Shared/{group}");
        rt.create_folder(&format!("{path}/Library/Caches"), true);
        Ok(rt.new_file_url(&path))
    });
    // Nobody is signed in to iCloud.
    class.ignore(&[
        "ubiquityIdentityToken",
        "URLForUbiquityContainerIdentifier:",
        "isUbiquitousItemAtURL:",
    ]);
    class.method("currentDirectoryPath", |_, _, ()| Ok("/"));
    class.method("displayNameAtPath:", |rt, _, path: Id| rt.get(path, "lastPathComponent"));
    class.method("fileSystemRepresentationWithPath:", |rt, _, path: Id| {
        rt.send::<Address>(path, "UTF8String", ())
    });
    class.method(
        "stringWithFileSystemRepresentation:length:",
        |rt, _, (start, length): (Address, u64)| {
            Ok(String::from_utf8_lossy(rt.memory.bytes(start, length)?).into_owned())
        },
    );
    class.methods(&["fileExistsAtPath:", "isReadableFileAtPath:"], |rt, _, path: String| {
        Ok(!path.is_empty() && rt.path_exists(&path))
    });
    class.methods(&["isWritableFileAtPath:", "isDeletableFileAtPath:"], |rt, _, path: String| {
        Ok(rt.path_exists(&path) && in_bundle(&normalize(&path)).is_none())
    });
    class.method("fileExistsAtPath:isDirectory:", |rt, _, (path, answer): (String, Address)| {
        let is_folder = rt.is_folder(&path);
        rt.write(answer, is_folder).map(|()| rt.path_exists(&path))
    });
    class.method("contentsAtPath:", |rt, _, place: Id| read_data(rt, place, Address::default()));
    class.method("contentsEqualAtPath:andPath:", |rt, _, (one, other): (String, String)| {
        Ok(rt.read_file(&one).is_some_and(|one| Some(one) == rt.read_file(&other)))
    });
    define_changes(library);
    define_listing(library);
    define_coordinator(library);
}

fn define_changes(library: &mut Library) {
    let class = library.extend("NSFileManager");
    class.methods(
        &[
            "createDirectoryAtPath:withIntermediateDirectories:attributes:error:",
            "createDirectoryAtURL:withIntermediateDirectories:attributes:error:",
        ],
        |rt, _, (place, with_parents, _, error): (Id, bool, Id, Address)| {
            let path = path_of(rt, place);
            let is_made = rt.create_folder(&path, with_parents);
            made(rt, is_made, &path, error)
        },
    );
    class.method("createFileAtPath:contents:attributes:", |rt, _, (path, data): (String, Id)| {
        let bytes = rt.data(data).unwrap_or_default().to_vec();
        Ok(rt.write_file(&path, &bytes))
    });
    class.methods(
        &["removeItemAtPath:error:", "removeItemAtURL:error:"],
        |rt, _, (place, error): (Id, Address)| {
            let path = path_of(rt, place);
            if place.is_nil() || rt.unlink_path(&path) {
                return Ok(true);
            }
            let failure =
                if rt.path_exists(&path) { FileError::Forbidden } else { FileError::Missing };
            failure.report_as(
                rt,
                &format!("“{}” couldn’t be removed.", last_name(&path)),
                &path,
                error,
            )
        },
    );
    class.methods(
        &["copyItemAtPath:toPath:error:", "copyItemAtURL:toURL:error:"],
        |rt, _, places| transfer(rt, places, FileError::NothingToRead, copy),
    );
    class.methods(
        &["moveItemAtPath:toPath:error:", "moveItemAtURL:toURL:error:"],
        |rt, _, places| {
            transfer(rt, places, FileError::Missing, |rt, from, to| Ok(rt.rename_path(from, to)))
        },
    );
    class.method(
        "replaceItemAtURL:withItemAtURL:backupItemName:options:resultingItemURL:error:",
        |rt, _, (old, new, _, _, result, error): (Id, Id, Id, u64, Address, Address)| {
            let path = path_of(rt, new);
            rt.write(result, old)?;
            Ok(rt.rename_path(&path, &path_of(rt, old))
                || FileError::Missing.report(rt, &path, error)?)
        },
    );
    class.methods(
        &[
            "createSymbolicLinkAtPath:withDestinationPath:error:",
            "createSymbolicLinkAtURL:withDestinationURL:error:",
        ],
        |rt, _, (place, target, error): (Id, Id, Address)| {
            let path = path_of(rt, place);
            let is_made = rt.create_link(&path, &path_of(rt, target));
            made(rt, is_made, &path, error)
        },
    );
    class.method(
        "destinationOfSymbolicLinkAtPath:error:",
        |rt, _, (path, error): (String, Address)| match rt.link_target(&path) {
            None if found(rt, &path, error)? => FileError::Unreadable.report(rt, &path, error),
            target => Ok(target),
        },
    );
}

fn define_listing(library: &mut Library) {
    let class = library.extend("NSFileManager");
    class.methods(
        &["subpathsAtPath:", "subpathsOfDirectoryAtPath:error:"],
        |rt, _, path: String| Ok(rt.paths_below(&path)),
    );
    class.method("enumeratorAtPath:", |rt, _, path: Id| Ok(listing(rt, path, 0)));
    class.method(
        "enumeratorAtURL:includingPropertiesForKeys:options:errorHandler:",
        |rt, _, (url, _, options): (Id, Id, u64)| Ok(listing(rt, url, options)),
    );
    class.method("contentsOfDirectoryAtPath:error:", |rt, _, (path, error): (Id, Address)| {
        children(rt, path, 0, error)
    });
    class.method(
        "contentsOfDirectoryAtURL:includingPropertiesForKeys:options:error:",
        |rt, _, (url, _, options, error): (Id, Id, u64, Address)| children(rt, url, options, error),
    );

    let class = library.class("NSDirectoryEnumerator", "NSEnumerator");
    class.method("nextObject", |rt, this, ()| {
        let listing = rt.state::<Listing>(this);
        let Some(name) = listing.rest.pop_front() else { return Ok(Id::NIL) };
        listing.latest.clone_from(&name);
        let path = listing.gives_urls.then(|| listing.latest_path());
        Ok(match path {
            Some(path) => rt.new_file_url(&path),
            None => rt.new_string(&name),
        })
    });
    class.methods(&["skipDescendants", "skipDescendents"], |rt, this, ()| {
        let listing = rt.state::<Listing>(this);
        let folder = format!("{}/", listing.latest);
        listing.rest.retain(|name| !name.starts_with(&folder));
        Ok(())
    });
    class.method("level", |rt, this, ()| Ok(rt.state::<Listing>(this).latest.split('/').count()));
    class.method("fileAttributes", |rt, this, ()| {
        let path = rt.state::<Listing>(this).latest_path();
        super::file_attributes::of_item(rt, &path, Address::default())
    });
}

/// No other process has the files, so access is given at once.
fn define_coordinator(library: &mut Library) {
    let class = library.class("NSFileCoordinator", "NSObject");
    class.method("initWithFilePresenter:", |_, this, ()| Ok(this));
    class.ignore_class_methods(&["addFilePresenter:", "removeFilePresenter:"]);
    class.methods(
        &[
            "coordinateReadingItemAtURL:options:error:byAccessor:",
            "coordinateWritingItemAtURL:options:error:byAccessor:",
        ],
        |rt, _, (url, _, _, accessor): (Id, u64, Address, Block)| accessor.call::<()>(rt, url),
    );
    class.methods(
        &[
            "coordinateReadingItemAtURL:options:writingItemAtURL:options:error:byAccessor:",
            "coordinateWritingItemAtURL:options:writingItemAtURL:options:error:byAccessor:",
        ],
        |rt, _, (first, _, second, _, _, accessor): (Id, u64, Id, u64, Address, Block)| {
            accessor.call::<()>(rt, (first, second))
        },
    );
    class.ignore(&["itemAtURL:willMoveToURL:", "itemAtURL:didMoveToURL:", "cancel"]);
}

impl Listing {
    fn latest_path(&self) -> String {
        format!("{}/{}", self.folder, self.latest)
    }
}

/// By `NSSearchPathDirectory`.
fn folder(rt: &mut Runtime, kind: u64) -> String {
    let name = match kind {
        5 => "Library",
        9 => "Documents",
        12 => "Desktop",
        13 => "Library/Caches",
        14 => "Library/Application Support",
        15 => "Downloads",
        17 => "Movies",
        18 => "Music",
        19 => "Pictures",
        99 => "tmp",
        _ => {
            rt.note_gap(&format!("the search path directory {kind}"));
            "Documents"
        }
    };
    format!("{HOME_PATH}/{name}")
}

/// The outcome of making something that must not be there yet.
fn made(rt: &mut Runtime, has_worked: bool, path: &str, error: Address) -> Result<bool> {
    if !has_worked && rt.name_exists(path) {
        return FileError::Exists.report(rt, path, error);
    }
    written(rt, has_worked, path, error)
}

fn transfer(
    rt: &mut Runtime,
    (from, to, error): (Id, Id, Address),
    when_missing: FileError,
    carry: fn(&mut Runtime, &str, &str) -> Result<bool>,
) -> Result<bool> {
    let from = path_of(rt, from);
    let to = path_of(rt, to);
    if !rt.name_exists(&from) {
        return when_missing.report(rt, &from, error);
    }
    let has_worked = !rt.name_exists(&to) && carry(rt, &from, &to)?;
    made(rt, has_worked, &to, error)
}

fn copy(rt: &mut Runtime, from: &str, to: &str) -> Result<bool> {
    let below = if rt.link_target(from).is_some() { Vec::new() } else { rt.paths_below(from) };
    let below = below.into_iter().map(|path| format!("/{path}"));
    for path in std::iter::once(String::new()).chain(below) {
        rt.spend(10_000)?;
        let from = format!("{from}{path}");
        let to = format!("{to}{path}");
        let is_copied = if let Some(target) = rt.link_target(&from) {
            rt.create_link(&to, &target)
        } else if let Some(contents) = rt.read_file(&from) {
            rt.write_file(&to, &contents)
        } else {
            rt.create_folder(&to, false)
        };
        if !is_copied {
            return Ok(false);
        }
    }
    Ok(true)
}

fn listing(rt: &mut Runtime, place: Id, options: u64) -> Id {
    let folder = path_of(rt, place);
    let is_listed = |name: &String| {
        (options & SKIPS_DESCENDANTS == 0 || !name.contains('/'))
            && (options & SKIPS_HIDDEN == 0 || !name.split('/').any(|part| part.starts_with('.')))
    };
    let rest = rt.paths_below(&folder).into_iter().filter(is_listed).collect();
    let gives_urls = rt.url(place).is_some();
    rt.make_with(
        "NSDirectoryEnumerator",
        Listing { folder, gives_urls, latest: String::new(), rest },
    )
}

fn children(rt: &mut Runtime, place: Id, options: u64, error: Address) -> Result<Id> {
    let path = path_of(rt, place);
    if !found(rt, &path, error)? {
        return Ok(Id::NIL);
    } else if !rt.is_folder(&path) {
        return FileError::Unreadable.report(rt, &path, error);
    }
    let listing = listing(rt, place, options | SKIPS_DESCENDANTS);
    rt.get(listing, "allObjects")
}
