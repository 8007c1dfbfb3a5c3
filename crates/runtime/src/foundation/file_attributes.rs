//! A file's attributes, as `NSFileManager` gives them and as the resource values of an `NSURL`.

use std::collections::BTreeMap;

use plist::{Dictionary, Value};

use super::file_contents::path_of;
use super::file_errors::found;
use crate::objc::{Address, Id, Library, Result, Runtime};
use crate::system::{DISK_SIZE, FREE_SPACE, in_bundle, normalize};

const MODIFIED: [&str; 2] = ["NSFileModificationDate", "NSURLContentModificationDateKey"];

/// What the app has set, by path.
#[derive(Default)]
struct Assigned(BTreeMap<String, Dictionary>);

pub(super) fn define(library: &mut Library) {
    for kind in [
        "NSURLFileResourceTypeRegular",
        "NSURLFileResourceTypeDirectory",
        "NSURLFileResourceTypeSymbolicLink",
    ] {
        library.string_constant(kind, kind);
    }
    let class = library.extend("NSFileManager");
    class.method("attributesOfItemAtPath:error:", |rt, _, (path, error): (String, Address)| {
        of_item(rt, &path, error)
    });
    class.method("attributesOfFileSystemForPath:error:", |rt, _, ()| {
        let sizes = [("NSFileSystemSize", DISK_SIZE), ("NSFileSystemFreeSize", FREE_SPACE)];
        rt.object_from_plist(&Dictionary::from_iter(sizes).into())
    });
    class.method(
        "setAttributes:ofItemAtPath:error:",
        |rt, _, (values, path, error): (Id, Id, Address)| assign(rt, path, (values, error)),
    );

    let class = library.extend("NSDictionary");
    class.methods(&["fileSize", "filePosixPermissions"], |rt, this, ()| {
        attribute(rt, this, ())
            .and_then(|number| rt.send::<u64>(number, "unsignedLongLongValue", ()))
    });
    class.methods(&["fileType", "fileCreationDate", "fileModificationDate"], attribute);

    let class = library.extend("NSURL");
    class.method("checkResourceIsReachableAndReturnError:", |rt, this, error: Address| {
        found(rt, &path_of(rt, this), error)
    });
    class.method("resourceValuesForKeys:error:", resource_values);
    class.method(
        "getResourceValue:forKey:error:",
        |rt, this, (slot, key, error): (Address, String, Address)| {
            let values = resource_values(rt, this, (vec![key.clone()], error))?;
            let value = rt.lookup(values, &key)?;
            rt.write(slot, value).map(|()| !values.is_nil())
        },
    );
    class.method("setResourceValues:error:", assign);
    class.method(
        "setResourceValue:forKey:error:",
        |rt, this, (value, key, error): (Id, String, Address)| {
            let values = if value.is_nil() { Id::NIL } else { rt.new_dictionary(&[(&key, value)]) };
            assign(rt, this, (values, error))
        },
    );
    class.method("startAccessingSecurityScopedResource", |_, _, ()| Ok(true));
    class.ignore(&[
        "stopAccessingSecurityScopedResource",
        "removeAllCachedResourceValues",
        "removeCachedResourceValueForKey:",
    ]);
}

pub(super) fn of_item(rt: &mut Runtime, path: &str, error: Address) -> Result<Id> {
    if !found(rt, path, error)? {
        return Ok(Id::NIL);
    }
    let size = rt.link_target(path).map(|target| target.len()).or_else(|| rt.file_size(path));
    let (kind, mode) = match size {
        _ if rt.link_target(path).is_some() => ("NSFileTypeSymbolicLink", 0o755),
        Some(_) => ("NSFileTypeRegular", 0o644),
        None => ("NSFileTypeDirectory", 0o755),
    };
    let mut values = Dictionary::from_iter([
        ("NSFileType", Value::from(kind)),
        ("NSFileSize", (size.unwrap_or(0) as u64).into()),
        ("NSFilePosixPermissions", mode.into()),
        ("NSFileReferenceCount", 1.into()),
        ("NSFileSystemFileNumber", crc32fast::hash(rt.locate(path).as_bytes()).into()),
        ("NSFileCreationDate", date(rt, path, Runtime::created)?),
        (MODIFIED[0], date(rt, path, Runtime::modified)?),
    ]);
    values.extend(
        assigned(rt, path).clone().into_iter().filter(|(key, _)| key.starts_with("NSFile")),
    );
    rt.object_from_plist(&values.into())
}

/// `fileType` reads `NSFileType`, and so on.
fn attribute(rt: &mut Runtime, this: Id, (): ()) -> Result<Id> {
    rt.lookup(this, &rt.current_selector().replacen("file", "NSFile", 1))
}

fn assigned<'a>(rt: &'a mut Runtime, path: &str) -> &'a mut Dictionary {
    rt.kept::<Assigned>().0.entry(normalize(path)).or_default()
}

/// A URL and a file manager have different names for one date.
fn stored_key(key: &str) -> &str {
    if key == "NSURLCreationDateKey" { "NSFileCreationDate" } else { key }
}

fn date(rt: &mut Runtime, path: &str, which: fn(&mut Runtime, &str) -> f64) -> Result<Value> {
    let time = which(rt, path);
    let date = rt.send_class("NSDate", "dateWithTimeIntervalSince1970:", time)?;
    Ok(rt.plist_of(date)?.unwrap_or(time.into()))
}

fn assign(rt: &mut Runtime, place: Id, (values, error): (Id, Address)) -> Result<bool> {
    let path = path_of(rt, place);
    if !found(rt, &path, error)? {
        return Ok(false);
    }
    for (key, value) in rt.dictionary(values)? {
        let key = rt.string(key).unwrap_or_default();
        if MODIFIED.contains(&key.as_str()) {
            let time = rt.send(value, "timeIntervalSince1970", ())?;
            rt.set_modified(&path, time);
        } else if let Some(value) = rt.plist_of(value)? {
            assigned(rt, &path).insert(stored_key(&key).to_owned(), value);
        }
    }
    Ok(true)
}

fn resource_values(rt: &mut Runtime, url: Id, (keys, error): (Vec<String>, Address)) -> Result<Id> {
    let path = path_of(rt, url);
    if !found(rt, &path, error)? {
        return Ok(Id::NIL);
    }
    let mut values = Dictionary::new();
    for key in keys {
        let value = match assigned(rt, &path).get(stored_key(&key)) {
            Some(value) => Some(value.clone()),
            None => resource_value(rt, &path, &key)?,
        };
        values.extend(value.map(|value| (key, value)));
    }
    rt.object_from_plist(&values.into())
}

fn resource_value(rt: &mut Runtime, path: &str, key: &str) -> Result<Option<Value>> {
    let size = rt.file_size(path).map(|size| size as u64);
    let is_link = rt.link_target(path).is_some();
    let name = path.rsplit('/').next().unwrap_or(path);
    Ok(Some(match key.trim_start_matches("NSURL").trim_end_matches("Key") {
        "Name" | "LocalizedName" => name.into(),
        "_NSURLPath" | "CanonicalPath" => path.into(),
        "IsDirectory" => (size.is_none() && !is_link).into(),
        "IsRegularFile" => (size.is_some() && !is_link).into(),
        "IsHidden" => name.starts_with('.').into(),
        "IsReadable" => true.into(),
        "IsWritable" => in_bundle(path).is_none().into(),
        "IsSymbolicLink" | "IsAliasFile" => is_link.into(),
        "FileResourceType" if is_link => "NSURLFileResourceTypeSymbolicLink".into(),
        "FileResourceType" if size.is_some() => "NSURLFileResourceTypeRegular".into(),
        "FileResourceType" => "NSURLFileResourceTypeDirectory".into(),
        "TypeIdentifier" if size.is_none() => "public.folder".into(),
        "TypeIdentifier" => {
            let Some((_, extension)) = name.rsplit_once('.') else {
                return Ok(Some("public.data".into()));
            };
            let kind = rt.send_class("UTType", "typeWithFilenameExtension:", extension)?;
            rt.send::<String>(kind, "identifier", ())?.into()
        }
        "IsPackage" | "IsUbiquitousItem" | "IsExcludedFromBackup" => false.into(),
        "FileSize" | "TotalFileSize" => return Ok(size.map(Value::from)),
        "FileAllocatedSize" | "TotalFileAllocatedSize" => {
            return Ok(size.map(|size| size.next_multiple_of(4096).into()));
        }
        "CreationDate" | "AddedToDirectoryDate" => date(rt, path, Runtime::created)?,
        "ContentModificationDate" | "ContentAccessDate" | "AttributeModificationDate" => {
            date(rt, path, Runtime::modified)?
        }
        "VolumeTotalCapacity" => DISK_SIZE.into(),
        other if other.starts_with("VolumeAvailableCapacity") => FREE_SPACE.into(),
        _ => {
            rt.note_gap(&format!("the resource value {key}"));
            return Ok(None);
        }
    }))
}
