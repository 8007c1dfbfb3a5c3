//! `NSFileManager`, the standard folders, and reading and writing strings and data. Each method
//! takes a path or a file URL alike. There are no links or attributes.

use crate::emulator::objc::{Address, Id, Library, Result, Runtime};
use crate::emulator::system::HOME_PATH;

// Codes in `NSCocoaErrorDomain`.
const NO_SUCH_FILE: i64 = 260;
const CANNOT_WRITE: i64 = 512;

pub fn define(library: &mut Library) {
    library.function("NSHomeDirectory", |_, ()| Ok(HOME_PATH));
    library.function("NSTemporaryDirectory", |_, ()| Ok(format!("{HOME_PATH}/tmp/")));
    library.function("NSSearchPathForDirectoriesInDomains", |rt, kind: u64| {
        Ok(vec![rt.new_string(&folder(kind))])
    });
    define_contents(library);

    let class = library.class("NSFileManager", "NSObject");
    class.class_method("defaultManager", |rt, _, ()| {
        rt.singleton("NSFileManager", |rt| Ok(rt.make("NSFileManager")))
    });
    class.method("URLsForDirectory:inDomains:", |rt, _, kind: u64| {
        Ok(vec![rt.new_file_url(&folder(kind))])
    });
    class.method("URLForDirectory:inDomain:appropriateForURL:create:error:", |rt, _, kind: u64| {
        rt.create_folder(&folder(kind), true);
        Ok(rt.new_file_url(&folder(kind)))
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
        Ok(rt.write_file(&path, &contents(rt, data)))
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

fn define_contents(library: &mut Library) {
    let class = library.extend("NSData");
    class.class_methods(
        &["dataWithContentsOfFile:", "dataWithContentsOfURL:"],
        |rt, _, place: Id| read_data(rt, place, Address::default()),
    );
    class.methods(&["initWithContentsOfFile:", "initWithContentsOfURL:"], |rt, _, place: Id| {
        read_data(rt, place, Address::default())
    });
    class.class_methods(
        &["dataWithContentsOfFile:options:error:", "dataWithContentsOfURL:options:error:"],
        |rt, _, (place, _, error): (Id, u64, Address)| read_data(rt, place, error),
    );
    class.methods(&["writeToFile:atomically:", "writeToURL:atomically:"], |rt, this, place: Id| {
        write_data(rt, this, place, Address::default())
    });
    class.methods(
        &["writeToFile:options:error:", "writeToURL:options:error:"],
        |rt, this, (place, _, error): (Id, u64, Address)| write_data(rt, this, place, error),
    );

    let class = library.extend("NSString");
    class.initializer(
        "initWithContentsOfFile:encoding:error:",
        "stringWithContentsOfFile:encoding:error:",
        read_string,
    );
    class.initializer(
        "initWithContentsOfURL:encoding:error:",
        "stringWithContentsOfURL:encoding:error:",
        read_string,
    );
    class.methods(
        &["writeToFile:atomically:encoding:error:", "writeToURL:atomically:encoding:error:"],
        |rt, this, (place, _, encoding, error): (Id, bool, u64, Address)| {
            let data = rt.send(this, "dataUsingEncoding:", encoding)?;
            write_data(rt, data, place, error)
        },
    );
}

/// By `NSSearchPathDirectory`.
fn folder(kind: u64) -> String {
    let name = match kind {
        5 => "Library",
        13 => "Library/Caches",
        14 => "Library/Application Support",
        _ => "Documents",
    };
    format!("{HOME_PATH}/{name}")
}

fn path_of(rt: &Runtime, place: Id) -> String {
    rt.string(place).or_else(|| rt.file_path(place)).unwrap_or_default()
}

fn contents(rt: &Runtime, data: Id) -> Vec<u8> {
    rt.data(data).unwrap_or_default().to_vec()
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

fn read_data(rt: &mut Runtime, place: Id, error: Address) -> Result<Id> {
    let is_remote = rt.url(place).is_some_and(|url| !url.starts_with("file:"));
    let data = if is_remote {
        let request: Id = rt.send_class("NSURLRequest", "requestWithURL:", place)?;
        let arguments = (request, Address::default(), Address::default());
        rt.send_class(
            "NSURLConnection",
            "sendSynchronousRequest:returningResponse:error:",
            arguments,
        )?
    } else {
        let path = path_of(rt, place);
        rt.read_file(&path).map_or(Id::NIL, |contents| rt.new_data(contents))
    };
    outcome(rt, !data.is_nil(), NO_SUCH_FILE, error).map(|_| data)
}

fn read_string(
    rt: &mut Runtime,
    this: Id,
    (place, encoding, error): (Id, u64, Address),
) -> Result<Id> {
    let Some(data) = read_data(rt, place, error)?.non_nil() else { return Ok(Id::NIL) };
    rt.send(this, "initWithData:encoding:", (data, encoding))
}

fn write_data(rt: &mut Runtime, data: Id, place: Id, error: Address) -> Result<bool> {
    let path = path_of(rt, place);
    let is_written = rt.write_file(&path, &contents(rt, data));
    outcome(rt, is_written, CANNOT_WRITE, error)
}

fn outcome(rt: &mut Runtime, has_worked: bool, code: i64, error: Address) -> Result<bool> {
    if has_worked {
        Ok(true)
    } else {
        rt.fail_with(error, code, "The operation couldn\u{2019}t be completed.")
    }
}
