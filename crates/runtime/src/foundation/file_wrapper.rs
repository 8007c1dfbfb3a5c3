//! `NSFileWrapper`: a file or a folder in memory, as documents are read and written.

use std::collections::BTreeMap;

use super::file_contents::path_of;
use super::file_errors::{FileError, written};
use crate::objc::{Address, Id, Library, Result, Runtime, Strong};

const CLASS: &str = "NSFileWrapper";

/// By name. A regular file has `None`.
#[derive(Default)]
struct Children(Option<BTreeMap<String, Strong>>);

pub(super) fn define(library: &mut Library) {
    let class = library.class(CLASS, "NSObject");
    class.stored_objects(&["filename", "preferredFilename", "regularFileContents"]);
    class.method("initRegularFileWithContents:", |rt, this, contents: Id| {
        Ok(rt.store_objects(this, &[("regularFileContents", contents)]))
    });
    class.method("initDirectoryWithFileWrappers:", |rt, this, wrappers: Id| {
        *rt.state(this) = Children(Some(BTreeMap::new()));
        for (name, child) in rt.dictionary(wrappers)? {
            rt.store_object(child, "preferredFilename", name);
            add_child(rt, this, child)?;
        }
        Ok(this)
    });
    class.method("initWithURL:options:error:", read);
    class.method("writeToURL:options:originalContentsURL:error:", write);
    class.method("isDirectory", |rt, this, ()| Ok(rt.state::<Children>(this).0.is_some()));
    class.method("isRegularFile", |rt, this, ()| Ok(rt.state::<Children>(this).0.is_none()));
    class.method("isSymbolicLink", |_, _, ()| Ok(false));
    class.method("fileWrappers", |rt, this, ()| {
        let children = children(rt, this)?.clone();
        let entries = children.iter().map(|(name, child)| (name.as_str(), child.id()));
        Ok(rt.new_dictionary(&Vec::from_iter(entries)))
    });
    class.method("addFileWrapper:", add_child);
    class.method(
        "addRegularFileWithContents:preferredFilename:",
        |rt, this, (contents, name): (Id, Id)| {
            let values = [("regularFileContents", contents), ("preferredFilename", name)];
            let child = rt.make_storing(CLASS, &values);
            add_child(rt, this, child)
        },
    );
    class.method("removeFileWrapper:", |rt, this, child: Id| {
        children(rt, this)?.retain(|_, other| other.id() != child);
        Ok(())
    });
    class.method("keyForFileWrapper:", |rt, this, child: Id| {
        let mut entries = children(rt, this)?.iter();
        Ok(entries.find(|(_, other)| other.id() == child).map(|(name, _)| name.clone()))
    });
}

fn children(rt: &mut Runtime, this: Id) -> Result<&mut BTreeMap<String, Strong>> {
    if rt.state::<Children>(this).0.is_none() {
        let reason = "this method is only for directory type NSFileWrappers";
        return Err(rt.raise("NSInternalInconsistencyException", reason));
    }
    Ok(rt.state::<Children>(this).0.get_or_insert_default())
}

/// Gives the child's name, which is the one that it prefers unless that is taken.
fn add_child(rt: &mut Runtime, this: Id, child: Id) -> Result<String> {
    let Some(wanted) = rt.string(rt.stored_object(child, "preferredFilename")) else {
        return Err(rt.raise("NSInvalidArgumentException", "a child has no preferredFilename"));
    };
    let child = rt.strong(child);
    let children = children(rt, this)?;
    let mut name = wanted.clone();
    for number in 1.. {
        if !children.contains_key(&name) {
            break;
        }
        name = format!("{number}__#$!@%!#__{wanted}");
    }
    children.insert(name.clone(), child);
    Ok(name)
}

fn read(rt: &mut Runtime, this: Id, (url, _, error): (Id, u64, Address)) -> Result<Id> {
    let path = path_of(rt, url);
    let name = rt.get(url, "lastPathComponent")?;
    rt.store_objects(this, &[("filename", name), ("preferredFilename", name)]);
    if let Some(contents) = rt.read_file(&path) {
        let contents = rt.new_data(contents);
        return Ok(rt.store_objects(this, &[("regularFileContents", contents)]));
    }
    if !rt.is_folder(&path) {
        return FileError::NothingToRead.report(rt, &path, error);
    }
    *rt.state(this) = Children(Some(BTreeMap::new()));
    for name in rt.paths_below(&path).iter().filter(|name| !name.contains('/')) {
        let url = rt.new_file_url(&format!("{path}/{name}"));
        let child = rt.make(CLASS);
        // By message, which bounds how deep folders nest.
        let child = rt.send(child, "initWithURL:options:error:", (url, 0_u64, error))?;
        add_child(rt, this, child)?;
    }
    Ok(this)
}

fn write(rt: &mut Runtime, this: Id, (url, _, _, error): (Id, u64, Id, Address)) -> Result<bool> {
    let path = path_of(rt, url);
    let Some(children) = rt.state::<Children>(this).0.clone() else {
        let contents = rt.stored_object(this, "regularFileContents");
        let contents = rt.data(contents).unwrap_or_default().to_vec();
        let is_written = rt.write_file(&path, &contents);
        return written(rt, is_written, &path, error);
    };
    rt.remove_path(&path);
    let mut is_written = rt.create_folder(&path, false);
    for (name, child) in children {
        let arguments = (rt.new_file_url(&format!("{path}/{name}")), 0_u64, Id::NIL, error);
        is_written = is_written && rt.send(child.id(), rt.current_selector(), arguments)?;
    }
    written(rt, is_written, &path, error)
}
