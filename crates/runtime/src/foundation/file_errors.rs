//! The errors of `NSCocoaErrorDomain` about files. Apps show their descriptions in alerts.

use crate::objc::{Address, Id, Library, Result, Runtime};
use crate::system::{HOME_PATH, libc};

/// Each is its code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileError {
    Missing = 4,
    Unreadable = 256,
    Corrupt = 259,
    NothingToRead = 260,
    WrongEncoding = 261,
    Unwritable = 512,
    Forbidden = 513,
    Exists = 516,
}

pub(super) fn define(library: &mut Library) {
    library.string_constant("NSFilePathErrorKey", "NSFilePath");
    library.string_constant("NSURLErrorKey", "NSURL");
}

impl FileError {
    /// Why nothing could be made at `path`.
    pub fn of_writing(rt: &mut Runtime, path: &str) -> Self {
        let folder = rt.real_path(&format!("{path}/.."));
        if !folder.starts_with(HOME_PATH) {
            Self::Forbidden
        } else if rt.is_folder(&folder) {
            Self::Unwritable
        } else {
            Self::Missing
        }
    }

    /// Fills an `NSError **`, and returns the zero that goes with it.
    pub fn report<T: Default>(self, rt: &mut Runtime, path: &str, slot: Address) -> Result<T> {
        self.report_as(rt, &self.description(path), path, slot)
    }

    pub fn report_as<T: Default>(
        self,
        rt: &mut Runtime,
        description: &str,
        path: &str,
        slot: Address,
    ) -> Result<T> {
        let cause = self.errno().map_or(Id::NIL, |number| {
            let reason = format!("The operation couldn’t be completed. {}", libc::explain(number));
            rt.new_error("NSPOSIXErrorDomain", number.into(), &reason)
        });
        let mut entries = vec![
            ("NSLocalizedDescription", rt.new_string(description)),
            ("NSFilePath", rt.new_string(path)),
        ];
        entries.extend(cause.non_nil().map(|cause| ("NSUnderlyingError", cause)));
        let info = rt.new_dictionary(&entries);
        let error = rt.new_error_with("NSCocoaErrorDomain", self as i64, info);
        rt.write(slot, error).map(|()| T::default())
    }

    fn errno(self) -> Option<i32> {
        match self {
            Self::Missing | Self::NothingToRead => Some(libc::NO_SUCH_FILE),
            Self::Forbidden => Some(libc::NOT_PERMITTED),
            Self::Exists => Some(libc::EXISTS),
            _ => None,
        }
    }

    fn description(self, path: &str) -> String {
        let name = last_name(path);
        let folder = path.trim_end_matches('/').rsplit('/').nth(1).unwrap_or_default();
        let unopened = format!("The file “{name}” couldn’t be opened");
        let unsaved = format!("The file “{name}” couldn’t be saved in the folder “{folder}”");
        match self {
            Self::Missing => format!("The file “{name}” doesn’t exist."),
            Self::Unreadable => format!("{unopened}."),
            Self::Corrupt => {
                "The file couldn’t be opened because it isn’t in the correct format.".into()
            }
            Self::NothingToRead => format!("{unopened} because there is no such file."),
            Self::WrongEncoding => format!("{unopened} using the specified text encoding."),
            Self::Unwritable => format!("{unsaved}."),
            Self::Forbidden => format!(
                "You don’t have permission to save the file “{name}” in the folder “{folder}”."
            ),
            Self::Exists => format!("{unsaved} because a file with the same name already exists."),
        }
    }
}

/// True if something was made at `path`. Otherwise it reports why not.
pub(super) fn written(
    rt: &mut Runtime,
    has_worked: bool,
    path: &str,
    slot: Address,
) -> Result<bool> {
    if has_worked { Ok(true) } else { FileError::of_writing(rt, path).report(rt, path, slot) }
}

/// True if something is at `path`. Otherwise it reports that.
pub(super) fn found(rt: &mut Runtime, path: &str, slot: Address) -> Result<bool> {
    if rt.name_exists(path) { Ok(true) } else { FileError::NothingToRead.report(rt, path, slot) }
}

pub(super) fn last_name(path: &str) -> &str {
    path.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
}
